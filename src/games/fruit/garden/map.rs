//! The `*.MAP` files of Gered King's Fruit Popper.

use alloc::format;

use super::{
    COLUMNS, Flaw, Garden, Ground, MAX_NAME_LENGTH, MAX_PLANTS, ROUND_SECONDS, ROWS, Tile,
};
use crate::platform::text_file::{self, CTRL_Z};
use crate::store::lexer;

const SIGNATURE: &[u8] = b"MAP";
const NAME_LENGTH: usize = 3;
const NAME: usize = 4;
const SECONDS: usize = 36;
const FIRST_PLANTS: usize = 38;
const PLANT_CAP: usize = 40;
const STARTS: [usize; 2] = [42, 46];
const TILES: usize = 50;
const SIZE: usize = TILES + COLUMNS * ROWS;

impl Garden {
    /// Reads a `*.MAP` file. Figures beyond this game's limits are brought within them, since
    /// a player cannot mend the file with a text editor.
    pub fn from_map(file: &[u8]) -> Result<Self, Flaw> {
        Self::from_map_with_note(file).map(|(garden, _)| garden)
    }

    /// The note tells of a name that is not UTF-8.
    pub(super) fn from_map_with_note(file: &[u8]) -> Result<(Self, Option<Flaw>), Flaw> {
        if !file.starts_with(SIGNATURE) {
            return Err(Flaw::of_file("not a Fruit Popper map: it does not begin with MAP"));
        }
        // Old transfer programs pad a file to a whole block.
        let is_padding = |rest: &[u8]| rest.iter().all(|&byte| byte == 0 || byte == CTRL_Z);
        if !file.get(SIZE..).is_some_and(is_padding) {
            return Err(Flaw::of_file(format!("has {} bytes, needs {SIZE}", file.len())));
        }
        let word = |at: usize| u16::from_le_bytes([file[at], file[at + 1]]);
        let small = |at: usize, most: u8| word(at).min(most.into()) as u8;
        let mut garden = Self {
            starts: STARTS.map(|at| Tile::new(small(at, u8::MAX), small(at + 2, u8::MAX))),
            plant_cap: small(PLANT_CAP, MAX_PLANTS).max(1),
            first_plants: small(FIRST_PLANTS, MAX_PLANTS),
            seconds: Some(word(SECONDS).clamp(*ROUND_SECONDS.start(), *ROUND_SECONDS.end())),
            ..Self::default()
        };
        let name_length = usize::from(file[NAME_LENGTH]).min(MAX_NAME_LENGTH);
        let (name, page) = text_file::read(&file[NAME..NAME + name_length]);
        garden.set_name(&name);
        for (tile, &number) in Tile::all().zip(&file[TILES..]) {
            garden.ground[usize::from(tile.y)][usize::from(tile.x)] = ground(number, tile);
        }
        garden
            .check_starts()
            .map_err(|(seat, cause)| Flaw::of_file(format!("player {}: {cause}", seat.number())))?;
        Ok((garden, page.map(|page| Flaw::of_file(lexer::assumption(&name, page)))))
    }
}

fn ground(number: u8, tile: Tile) -> Ground {
    let is_inside = tile.offset(-1, -1).is_some() && tile.offset(1, 1).is_some();
    match number {
        1..=14 => Ground::Path,
        15..=54 => Ground::Soil,
        70 if is_inside => Ground::Prop,
        70.. => Ground::Wall,
        _ => Ground::Floor,
    }
}
