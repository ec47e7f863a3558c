//! Writes the palette and the drawings as Rust. `gfx::cache` describes the blocks and packs.

use std::collections::HashMap;
use std::fmt::Write;
use std::path::Path;

use crate::art::palette::{Palette, SHADES};
use crate::art::source::{Drawing, Sheet};
use crate::art::{self, FOLDER};
use crate::routines;
use crate::strips::{Pixels, Strips};

/// The memory for unpacked art. The game's smallest heap must grow with it.
const CACHE_KB: usize = 100;
/// How much of that is left for scenery when a match's art is unpacked.
const SCENERY_KB: usize = 16;
/// A block is closed once it has this many quads. Longer ones pack better, but a screen that wants
/// one picture has to unpack its whole block.
const BLOCK_QUADS: usize = 1024;
/// Four pixels and their mask.
const QUAD_BYTES: usize = 5;
/// `gfx` writes text itself, so this pack's names are its own.
const FONT: &str = "font";
/// The packs that any match may draw from.
const SHARED: [&str; 2] = [FONT, "ui"];

pub(crate) fn palette_code(palette: &Palette) -> String {
    let mut code = format!("pub static COLOURS: [Rgb; 256] = {:?};\n", palette.colours);
    for (index, name) in palette.ramps.iter().enumerate() {
        let first = index * usize::from(SHADES);
        code += &format!("pub const {}: Ramp = Ramp({first});\n", name.to_uppercase());
    }
    code
}

/// The Rust source of all the art.
pub struct Code {
    /// A module of sprites for each pack but the font's.
    pub modules: String,
    pub font: String,
    /// The packed pixels.
    pub blocks: String,
    pub routines: String,
}

/// Each `.art` file or folder is a pack.
pub(crate) fn code(palette: &Palette) -> Result<Code, String> {
    let mut sheets = Vec::new();
    for path in crate::entries(Path::new(FOLDER))? {
        if path.is_dir() || art::is_art(&path) {
            let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            sheets.push((name, Sheet::load(&path, palette)?));
        }
    }
    sheets.sort_by_key(|(name, _)| name != FONT);
    routines::mark(&mut sheets)?;
    compile(&sheets).map_err(|cause| format!("{FOLDER}/{cause}"))
}

/// `sheets` are the packs with their names.
pub fn compile(sheets: &[(String, Sheet)]) -> Result<Code, String> {
    let (mut modules, mut font, mut store) = (String::new(), String::new(), Store::default());
    for (pack, (name, sheet)) in sheets.iter().enumerate() {
        let mut statics = String::from("use crate::gfx::Sprite;\n");
        for drawing in sheet.drawings.iter().filter(|it| !it.is_part) {
            let is_shared = SHARED.contains(&name.as_str());
            let Drawing { is_scenery, file, .. } = *drawing;
            let shelf = Shelf { pack, is_shared, is_scenery, file: is_scenery.then_some(file) };
            statics += &drawing_code(drawing, shelf, &mut store)
                .map_err(|cause| format!("{name}: {}: {cause}", drawing.name))?;
        }
        match name.as_str() {
            FONT => font = statics,
            _ => modules += &format!("pub mod {name} {{\n{statics}}}\n"),
        }
    }
    for (pack, (name, _)) in sheets.iter().enumerate() {
        store.check_room(pack).map_err(|cause| format!("{name}: {cause}"))?;
    }
    let routines = format!(
        "static ROUTINES: [Routine; {}] = [{}];\n",
        store.routines.len(),
        store.routines.join(",\n")
    );
    Ok(Code { modules, font, blocks: store.code(sheets), routines })
}

fn drawing_code(drawing: &Drawing, shelf: Shelf, store: &mut Store) -> Result<String, String> {
    let Drawing { name, frames, .. } = drawing;
    let sprites: Vec<String> = frames
        .iter()
        .map(|image| {
            let picture = Strips::of(image)?;
            let routine =
                drawing.compiled.map(|ink| (routines::code(image, picture.bounds, ink), ink));
            store.add(shelf, picture, routine)
        })
        .collect::<Result<_, _>>()?;
    Ok(match &sprites[..] {
        [only] => format!("pub static {name}: Sprite = {only};\n"),
        all => format!("pub static {name}: [Sprite; {}] = [{}];\n", all.len(), all.join(",\n")),
    })
}

/// What the pictures of one block have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Shelf {
    pack: usize,
    is_shared: bool,
    is_scenery: bool,
    /// Scenery is kept by file, so that one tile set does not bring in a part of the next.
    file: Option<usize>,
}

struct Block {
    shelf: Shelf,
    quads: Vec<Pixels>,
}

/// The strips of all the art. Equal pictures on one shelf are kept once.
#[derive(Default)]
struct Store {
    blocks: Vec<Block>,
    /// A picture's block, and where it starts in that.
    places: HashMap<(Shelf, Vec<Pixels>), (usize, usize)>,
    sprites: Vec<String>,
    routines: Vec<String>,
}

impl Store {
    /// Returns the code of the picture's `Sprite`.
    fn add(
        &mut self,
        shelf: Shelf,
        picture: Strips,
        routine: Option<(String, routines::Ink)>,
    ) -> Result<String, String> {
        let Strips { width, height, bounds, quads } = picture;
        let kilobytes = (quads.len() + BLOCK_QUADS) * QUAD_BYTES / 1024;
        if kilobytes >= CACHE_KB {
            return Err(format!("it needs {kilobytes} KB unpacked, and must be under {CACHE_KB}"));
        }
        let blocks = &mut self.blocks;
        let &mut (block, start) = self.places.entry((shelf, quads.clone())).or_insert_with(|| {
            // Shared art is always needed whole.
            let is_open = |block: &Block| {
                block.shelf == shelf
                    && (block.quads.len() < BLOCK_QUADS || shelf.is_shared && !shelf.is_scenery)
            };
            let open = blocks.iter().position(is_open).unwrap_or_else(|| {
                blocks.push(Block { shelf, quads: Vec::new() });
                blocks.len() - 1
            });
            let start = blocks[open].quads.len();
            blocks[open].quads.extend(quads);
            (open, start)
        });
        let mut sprite =
            format!("Sprite::in_block({block}, {start}, {width}, {height}, {bounds:?})");
        if let Some((routine, ink)) = routine {
            self.routines.push(routine);
            let number = u8::try_from(self.routines.len())
                .map_err(|_| format!("no more than {} pictures can be compiled", u8::MAX))?;
            sprite += &format!(".with_routine({number}, {})", ink as u8);
        }
        self.sprites.push(sprite.clone());
        Ok(sprite)
    }

    /// All that a match may draw from `pack` has to fit at once, or it would be unpacked in play.
    fn check_room(&self, pack: usize) -> Result<(), String> {
        let is_needed = |it: Shelf| (it.pack == pack || it.is_shared) && !it.is_scenery;
        let needed = self.blocks.iter().filter(|block| is_needed(block.shelf));
        let quads: usize = needed.map(|block| block.quads.len()).sum();
        let (kilobytes, limit) = ((quads * QUAD_BYTES).div_ceil(1024), CACHE_KB - SCENERY_KB);
        if kilobytes <= limit {
            return Ok(());
        }
        Err(format!(
            "its sprites and the shared ones take {kilobytes} KB unpacked, and the limit is \
             {limit}. Write `scenery` for `sprite` where a drawing is not used in play"
        ))
    }

    fn code(&self, sheets: &[(String, Sheet)]) -> String {
        let mut code = format!("const CAPACITY: usize = {};\n", CACHE_KB * 1024 / QUAD_BYTES);
        let _ = writeln!(code, "static BLOCKS: [Block; {}] = [", self.blocks.len());
        for (number, Block { shelf, quads }) in self.blocks.iter().enumerate() {
            let Shelf { pack, is_shared, is_scenery, .. } = *shelf;
            let name = format!("art/{}/{number:03}", sheets[pack].0);
            let (length, packed) = (quads.len(), crate::packed_code(&name, quads.as_flattened()));
            let _ = writeln!(
                code,
                "Block {{ pack: {pack}, is_shared: {is_shared}, is_scenery: {is_scenery}, \
                 length: {length}, packed: {packed} }},"
            );
        }
        let sprites = self.sprites.join(",\n");
        code + &format!("];\n#[cfg(test)]\npub(super) static SPRITES: &[Sprite] = &[{sprites}];\n")
    }
}
