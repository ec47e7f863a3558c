//! The one picture that is needed when no other can be read, as the runs that the runtime draws.

use std::path::Path;

use crate::art::palette::Palette;
use crate::art::source::Sheet;

/// Outside the folder of the packs, which are overlays.
const FILE: &str = "assets/disk_request.art";

pub(crate) fn code(palette: &Palette) -> Result<String, String> {
    let sheet = Sheet::load(Path::new(FILE), palette)?;
    let image = &sheet.frames("REQUEST")?[0];
    let runs = image.pixels.chunk_by(u8::eq).flat_map(|run| run.chunks(u8::MAX.into()));
    let runs: Vec<_> = runs.map(|run| [run.len() as u8, run[0]]).collect();
    let (width, height, colours) = (image.width, image.height, &palette.colours);
    Ok(format!("DiskRequest::new({width}, {height}, &{runs:?}, &{colours:?})"))
}
