//! Bare soil, painted once. Plants change all the time, and composing the tile under one would cost
//! several times the plant.

use alloc::vec::Vec;

use super::terrain;
use crate::games::fruit::garden::{COLUMNS, Garden, ROWS, Tile};
use crate::gfx::{Canvas, Patch};

/// About 16 KB. Any further pictures are composed each time.
const MAX_PICTURES: usize = 36;

pub struct Soil {
    pictures: Vec<Patch>,
    /// Each tile's place in `pictures`, or a number beyond them.
    numbers: [[u8; COLUMNS]; ROWS],
}

impl Soil {
    /// `canvas` must show the bare garden.
    pub fn new(garden: &Garden, canvas: &Canvas) -> Self {
        let mut soil = Self { pictures: Vec::new(), numbers: [[u8::MAX; COLUMNS]; ROWS] };
        for tile in garden.fertile().tiles() {
            let picture = canvas.save(terrain::area_of(tile));
            let known = soil.pictures.iter().position(|known| *known == picture);
            let number = known.unwrap_or(soil.pictures.len());
            if known.is_none() && number < MAX_PICTURES {
                soil.pictures.push(picture);
            }
            soil.numbers[usize::from(tile.y)][usize::from(tile.x)] = number as u8;
        }
        soil
    }

    pub fn picture(&self, tile: Tile) -> Option<&Patch> {
        self.pictures.get(usize::from(self.numbers[usize::from(tile.y)][usize::from(tile.x)]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Screen;

    #[test]
    fn every_built_in_garden_is_remembered_as_it_was_painted() {
        for garden in (0..Garden::BUILT_IN_COUNT).map(Garden::built_in) {
            let mut canvas = Screen::default().backdrop;
            terrain::paint(&garden, &mut canvas);
            let soil = Soil::new(&garden, &canvas);
            for tile in garden.fertile().tiles() {
                let painted = canvas.save(terrain::area_of(tile));
                assert!(soil.picture(tile) == Some(&painted), "{}: {tile:?}", garden.name);
            }
        }
    }
}
