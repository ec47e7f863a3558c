//! Turns the text under `assets/art` into pictures.

mod effects;
pub mod image;
pub mod palette;
pub mod source;

use std::fs;
use std::path::{Path, PathBuf};

use palette::Palette;

pub const FOLDER: &str = "assets/art";

pub fn load_palette() -> Result<Palette, String> {
    let path = format!("{FOLDER}/palette.txt");
    let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    Palette::parse(&text).map_err(|cause| format!("{path} {cause}"))
}

/// Sorted, so that every machine builds the same program.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let listing = fs::read_dir(folder).map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths: Vec<_> = listing.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

pub fn is_art(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "art")
}
