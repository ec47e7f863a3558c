//! Turns the text under `assets/art` into pictures.

mod effects;
pub mod image;
pub mod palette;
pub mod source;

use std::fs;
use std::path::Path;

use palette::Palette;

pub(crate) const FOLDER: &str = "assets/art";

pub fn load_palette() -> Result<Palette, String> {
    let path = format!("{FOLDER}/palette.txt");
    let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    Palette::parse(&text).map_err(|cause| format!("{path} {cause}"))
}

pub(crate) fn is_art(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "art")
}
