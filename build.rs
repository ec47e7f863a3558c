//! Compiles the text sources under `assets/` and the number tables into the program.

#[path = "src/build/art/mod.rs"]
mod art;
#[path = "src/build/curves.rs"]
mod curves;
#[path = "src/build/patterns.rs"]
mod patterns;
#[path = "src/build/sound.rs"]
mod sound;
#[path = "src/build/sprites.rs"]
mod sprites;

use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

fn main() -> ExitCode {
    println!("cargo::rerun-if-changed=assets");
    match generate() {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            println!("cargo::error={cause}");
            ExitCode::FAILURE
        }
    }
}

fn generate() -> Result<(), String> {
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").ok_or("OUT_DIR is not set")?);
    let write = |name: &str, code: String| {
        fs::write(out_dir.join(name), code).map_err(|error| format!("{name}: {error}"))
    };
    let palette = art::load_palette()?;
    write("palette.rs", sprites::palette_code(&palette))?;
    write("art.rs", sprites::art_code(&palette)?)?;
    write("curves.rs", curves::code())?;
    write("patterns.rs", patterns::code()?)?;
    sound::build(&out_dir)?;
    Ok(())
}
