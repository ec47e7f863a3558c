//! Writes the palette and the drawings as Rust, in the form that `gfx::strips` describes.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

use crate::art::image::{CLEAR, Image};
use crate::art::palette::{Palette, SHADES};
use crate::art::source::{Drawing, Sheet};
use crate::art::{self, FOLDER};

const MAX_ROWS: usize = 16;

type Quad = [u8; 5];

pub fn palette_code(palette: &Palette) -> String {
    let mut code = format!("pub static COLOURS: [Rgb; 256] = {:?};\n", palette.colours);
    for (index, name) in palette.ramps.iter().enumerate() {
        let first = index * usize::from(SHADES);
        code += &format!("pub const {}: Ramp = Ramp({first});\n", name.to_uppercase());
    }
    code
}

/// One module for each `.art` file or folder, and the strips of them all.
pub fn art_code(palette: &Palette) -> Result<String, String> {
    let (mut code, mut store) = (String::new(), Store::default());
    for path in crate::entries(Path::new(FOLDER))? {
        if path.is_dir() || art::is_art(&path) {
            let module = path.file_stem().unwrap_or_default().to_string_lossy();
            code += &format!("pub mod {module} {{\nuse crate::gfx::Sprite;\n");
            for drawing in Sheet::load(&path, palette)?.drawings.iter().filter(|it| !it.is_part) {
                let named = |cause| format!("{}: {}: {cause}", path.display(), drawing.name);
                code += &drawing_code(drawing, &mut store).map_err(named)?;
            }
            code += "}\n";
        }
    }
    store.quads.extend([quad([CLEAR; 4]); MAX_ROWS]);
    let bytes = store.quads.as_flattened();
    let text: String = bytes.iter().map(|byte| format!("\\x{byte:02x}")).collect();
    Ok(code + &format!("pub(crate) static QUADS: [u8; {}] = *b\"{text}\";\n", bytes.len()))
}

fn drawing_code(
    Drawing { name, frames, .. }: &Drawing,
    store: &mut Store,
) -> Result<String, String> {
    let sprites: Vec<String> =
        frames.iter().map(|image| sprite_code(image, store)).collect::<Result<_, _>>()?;
    Ok(match &sprites[..] {
        [only] => format!("pub static {name}: Sprite = {only};\n"),
        all => format!("pub static {name}: [Sprite; {}] = [{}];\n", all.len(), all.join(",\n")),
    })
}

fn sprite_code(image: &Image, store: &mut Store) -> Result<String, String> {
    let (width, height) = (image.width, image.height);
    if width.max(height) > u8::MAX.into() {
        return Err(format!("it is {width} x {height}, and the limit is 255 each way"));
    }
    let columns = extent(0..width, |x| (0..height).any(|y| image.is_solid(x, y)));
    let rows = extent(0..height, |y| (0..width).any(|x| image.is_solid(x, y)));
    let bounds = [columns.start, rows.start, columns.end, rows.end];
    let start = store.add(strips(image, columns))?;
    Ok(format!("Sprite::new({start}, {width}, {height}, {bounds:?})"))
}

/// Each strip goes from its first solid row to its last.
fn strips(image: &Image, columns: Range<i32>) -> Vec<Quad> {
    let (mut quads, mut last_left) = (Vec::new(), 0);
    for left in columns.step_by(4) {
        let pixels = |y| [0, 1, 2, 3].map(|x| image.get(left + x, y));
        let shows = |y| pixels(y) != [CLEAR; 4];
        let mut below = 0;
        while let Some(top) = (below..image.height).find(|&y| shows(y)) {
            let rows = extent(top..top + MAX_ROWS as i32, shows);
            let is_solid = rows.clone().all(|y| !pixels(y).contains(&CLEAR));
            quads.push(quad([
                (left - last_left) as u8,
                top as u8,
                rows.len() as u8,
                is_solid.into(),
            ]));
            (last_left, below) = (left, rows.end);
            quads.extend(rows.map(|y| quad(pixels(y))));
        }
    }
    quads.push(quad([CLEAR; 4]));
    quads
}

/// Headings get a mask too, so that the packer can leave out every fifth byte.
fn quad([a, b, c, d]: [u8; 4]) -> Quad {
    [a, b, c, d, [a, b, c, d].iter().rfold(0, |mask, &pixel| mask << 1 | u8::from(pixel != CLEAR))]
}

/// From the first of `places` that `is_wanted` to the last.
fn extent(places: Range<i32>, is_wanted: impl Fn(i32) -> bool) -> Range<i32> {
    let wanted: Vec<i32> = places.filter(|&place| is_wanted(place)).collect();
    wanted.first().zip(wanted.last()).map_or(0..0, |(&first, &last)| first..last + 1)
}

/// The strips of all the art, with equal pictures kept once.
#[derive(Default)]
struct Store {
    quads: Vec<Quad>,
    starts: HashMap<Vec<Quad>, u16>,
}

impl Store {
    fn add(&mut self, picture: Vec<Quad>) -> Result<u16, String> {
        if let Some(&start) = self.starts.get(&picture) {
            return Ok(start);
        }
        let start = self.quads.len().try_into();
        let start = start.map_err(|_| "all the art together is limited to 65,536 quads")?;
        self.quads.extend(&picture);
        self.starts.insert(picture, start);
        Ok(start)
    }
}
