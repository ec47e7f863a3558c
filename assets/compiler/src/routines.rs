//! Turns the drawings that `compiled.txt` names into routines, for `gfx::routines`.

use std::fs;

use crate::art::FOLDER;
use crate::art::image::Image;
use crate::art::source::Sheet;

const LIST: &str = "compiled.txt";
const SCREEN_WIDTH: i32 = 320;
const SHADE_BITS: u32 = 0x0707_0707;

/// How a routine draws. The numbers are those of `gfx::Ink::kind`.
#[derive(Clone, Copy)]
pub enum Ink {
    Own = 0,
    Tinted = 2,
    Shadow = 3,
}

/// Sets `compiled` on the drawings in the list. Its lines are a pack, perhaps an ink, and some of
/// the pack's drawings.
pub(crate) fn mark(sheets: &mut [(String, Sheet)]) -> Result<(), String> {
    let path = format!("{FOLDER}/{LIST}");
    let text = fs::read_to_string(&path).map_err(|error| format!("{path}: {error}"))?;
    for (number, line) in (1..).zip(text.lines()) {
        let mut words = line.split_whitespace().peekable();
        let Some(pack) = words.next().filter(|word| !word.starts_with('#')) else { continue };
        let ink = match words.next_if(|word| ["tinted", "shadow"].contains(word)) {
            Some("tinted") => Ink::Tinted,
            Some(_) => Ink::Shadow,
            None => Ink::Own,
        };
        for name in words {
            let sheet = sheets.iter_mut().find(|(known, _)| known == pack);
            let drawings = sheet.into_iter().flat_map(|(_, sheet)| &mut sheet.drawings);
            // Scenery does not move, so its routines would only take up memory.
            (drawings.into_iter().find(|it| it.name == name && !it.is_scenery && !it.is_part))
                .ok_or_else(|| format!("{path} line {number}: {pack} has no sprite `{name}`"))?
                .compiled = Some(ink);
        }
    }
    Ok(())
}

/// A closure that draws the picture on the bytes that begin at the corner of its `bounds`.
pub(crate) fn code(image: &Image, [left, top, right, bottom]: [i32; 4], ink: Ink) -> String {
    // A shadow's last dword may hang over its right edge.
    let length = (bottom - top - 1).max(0) * SCREEN_WIDTH + right - left + 3;
    let ramp = if matches!(ink, Ink::Tinted) { "ramp" } else { "_" };
    let mut code = format!("|to, {ramp}| if let Some(to) = to.first_chunk_mut::<{length}>() {{\n");
    for y in top..bottom {
        let mut x = left;
        while x < right {
            let run = (x..right).take_while(|&x| image.is_solid(x, y)).count() as i32;
            let pixels: Vec<u8> = (x..x + run).map(|x| image.get(x, y)).collect();
            code += &run_code(&pixels, ((y - top) * SCREEN_WIDTH + x - left) as usize, ink);
            x += run + 1;
        }
        code.push('\n');
    }
    code + "}"
}

/// Draws solid pixels that lie side by side, from the offset `first`.
fn run_code(pixels: &[u8], first: usize, ink: Ink) -> String {
    let dword = |bytes: &[u8]| bytes.iter().rev().fold(0, |sum, &it| sum << 8 | u32::from(it));
    let parts =
        stores(pixels.len()).map(|(start, width)| (first + start, &pixels[start..][..width]));
    match ink {
        Ink::Own => parts.map(|(at, pixels)| format!("put(to, {at}, {pixels:?});")).collect(),
        Ink::Tinted => parts
            .map(|(at, it)| {
                format!("tint::<{}>(to, {at}, {:#x}, ramp);", it.len(), dword(it) & SHADE_BITS)
            })
            .collect(),
        // These may not overlap, as no pixel may be darkened twice.
        Ink::Shadow => (first..)
            .step_by(4)
            .zip(pixels.chunks(4))
            .map(|(at, it)| format!("darken(to, {at}, {:#x});", !dword(&vec![0xFF; it.len()])))
            .collect(),
    }
}

/// The start and width of the fewest stores of one, two or four bytes that cover a run. The last
/// may overlap the one before.
fn stores(run: usize) -> impl Iterator<Item = (usize, usize)> {
    let width = [4, 2].into_iter().find(|&width| width <= run).unwrap_or(1);
    (0..run).step_by(width).map(move |start| (start.min(run - width), width))
}
