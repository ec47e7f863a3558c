//! Compiles the text under `assets/` and the number tables into Rust, for the game's `build.rs`.
//!
//! Paths are relative to the project's root. An error names the file and line that are wrong.

#![allow(clippy::float_arithmetic, reason = "it runs on the host, and emits only integers")]

pub mod art;
mod curves;
mod disk_request;
pub mod patterns;
pub mod puzzles;
mod routines;
pub mod sound;
pub mod sprites;
mod strips;

use std::fs;
use std::path::{Path, PathBuf};

/// Writes every generated file in `out_dir`.
pub fn compile(out_dir: &Path) -> Result<(), String> {
    let write = |name: &str, code: String| {
        fs::write(out_dir.join(name), code).map_err(|error| format!("{name}: {error}"))
    };
    let palette = art::load_palette()?;
    write("palette.rs", sprites::palette_code(&palette))?;
    let art = sprites::code(&palette)?;
    write("art.rs", art.modules)?;
    write("font.rs", art.font)?;
    write("blocks.rs", art.blocks)?;
    write("routines.rs", art.routines)?;
    write("disk_request.rs", disk_request::code(&palette)?)?;
    write("curves.rs", curves::code())?;
    write("sound.rs", sound::code()?)?;
    write("puzzles.rs", puzzles::code()?)?;
    write("patterns.rs", patterns::code()?)
}

/// A byte string that `engine::Unpacker` turns back into `bytes`.
fn packed_code(name: &str, bytes: &[u8]) -> String {
    const TIGHTEST: u8 = 10;
    let packed = miniz_oxide::deflate::compress_to_vec(bytes, TIGHTEST);
    format!("crate::platform::stored!({name:?}, b\"{}\")", packed.escape_ascii())
}

/// Sorted, so that every machine builds the same program.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let mut paths = fs::read_dir(folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>())
        .map_err(|error| format!("{}: {error}", folder.display()))?;
    paths.sort();
    Ok(paths)
}
