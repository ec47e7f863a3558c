//! Turns the drawings that `compiled.txt` names into routines, for `gfx::routines`.

use std::fmt::Write;
use std::fs;

use crate::art::FOLDER;
use crate::art::image::Image;
use crate::art::source::Sheet;

const LIST: &str = "compiled.txt";
const SCREEN_WIDTH: i32 = 320;

/// Sets `is_compiled` on the drawings in the list. Its lines are a pack and some of its drawings.
pub(crate) fn mark(sheets: &mut [(String, Sheet)]) -> Result<(), String> {
    let path = format!("{FOLDER}/{LIST}");
    let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    for (number, line) in (1..).zip(text.lines()) {
        let mut words = line.split_whitespace();
        let Some(pack) = words.next().filter(|word| !word.starts_with('#')) else { continue };
        for name in words {
            let sheet = sheets.iter_mut().find(|(known, _)| known == pack);
            sheet
                .and_then(|(_, sheet)| sheet.drawings.iter_mut().find(|it| it.name == name))
                .ok_or_else(|| format!("{path} line {number}: {pack} has no drawing `{name}`"))?
                .is_compiled = true;
        }
    }
    Ok(())
}

/// A closure that draws the picture on the bytes that begin at the corner of its `bounds`.
pub(crate) fn code(image: &Image, [left, top, right, bottom]: [i32; 4]) -> String {
    let length = (bottom - top - 1).max(0) * SCREEN_WIDTH + right - left;
    let mut code = format!("|to| if let Some(to) = to.first_chunk_mut::<{length}>() {{\n");
    for y in top..bottom {
        let mut x = left;
        while x < right {
            let run = (x..right).take_while(|&x| image.is_solid(x, y)).count() as i32;
            for (start, width) in stores(run) {
                let first = x + start;
                let pixels: Vec<u8> = (first..first + width).map(|x| image.get(x, y)).collect();
                let _ = write!(
                    code,
                    "put(to, {}, {pixels:?});",
                    (y - top) * SCREEN_WIDTH + first - left
                );
            }
            x += run + 1;
        }
        code.push('\n');
    }
    code + "}"
}

/// The start and width of the fewest stores of one, two or four bytes that cover a run. The last
/// may overlap the one before.
fn stores(run: i32) -> impl Iterator<Item = (i32, i32)> {
    let width = [4, 2].into_iter().find(|&width| width <= run).unwrap_or(1);
    (0..run).step_by(width as usize).map(move |start| (start.min(run - width), width))
}
