//! Writes the palette and the drawings as Rust, in the form that `gfx::Sprite` draws fastest.

use std::path::Path;

use crate::art::image::{CLEAR, Image};
use crate::art::palette::{Palette, SHADES};
use crate::art::source::{Drawing, Sheet};
use crate::art::{self, FOLDER};

pub fn palette_code(palette: &Palette) -> String {
    let mut code = format!("pub static COLOURS: [Rgb; 256] = {:?};\n", palette.colours);
    for (index, name) in palette.ramps.iter().enumerate() {
        let first = index * usize::from(SHADES);
        code += &format!("pub const {}: Ramp = Ramp({first});\n", name.to_uppercase());
    }
    code
}

/// One module for each `.art` file or folder.
pub fn art_code(palette: &Palette) -> Result<String, String> {
    let mut code = String::new();
    for path in art::entries(Path::new(FOLDER))? {
        if path.is_dir() || art::is_art(&path) {
            let module = path.file_stem().unwrap_or_default().to_string_lossy();
            code += &format!("pub mod {module} {{\nuse crate::gfx::Sprite;\n");
            let sheet = Sheet::load(&path, palette)?;
            code.extend(sheet.drawings.iter().filter(|it| !it.is_part).map(drawing_code));
            code += "}\n";
        }
    }
    Ok(code)
}

fn drawing_code(Drawing { name, frames, .. }: &Drawing) -> String {
    let sprites: Vec<String> = frames.iter().map(sprite_code).collect();
    match &sprites[..] {
        [only] => format!("pub static {name}: Sprite = {only};\n"),
        all => format!("pub static {name}: [Sprite; {}] = [{}];\n", all.len(), all.join(",\n")),
    }
}

fn sprite_code(image: &Image) -> String {
    let mut quads = Vec::new();
    for left in (0..image.width).step_by(4) {
        for y in 0..image.height {
            let pixels = [0, 1, 2, 3].map(|x| image.get(left + x, y));
            let solid = (0..4).filter(|&x| pixels[x] != CLEAR).map(|x| 1 << x).sum();
            quads.extend(pixels.into_iter().chain([solid]));
        }
    }
    let opaque = (0..image.width).all(|x| (0..image.height).all(|y| image.is_solid(x, y)));
    let bytes: String = quads.iter().map(|byte| format!("\\x{byte:02x}")).collect();
    format!("Sprite::new({}, {}, {opaque}, b\"{bytes}\")", image.width, image.height)
}
