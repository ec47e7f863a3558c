//! Drawing the good and the bad image.

use arrayvec::ArrayVec;

use super::{Cell, Face, Image, KINDS, Kind, Mindless, Omen, Phase};

impl Mindless {
    pub(super) fn note_recent(&mut self, cell: Cell) {
        let most = usize::from(self.table.settings.tuning.recent);
        self.recent.retain(|earlier| *earlier != cell);
        if most > 0 {
            if self.recent.len() == most {
                self.recent.remove(0);
            }
            self.recent.push(cell);
        }
    }

    pub(super) fn draw_images(&mut self, both: bool) -> Phase {
        let old_good = self.table.image(Omen::Good);
        let good = match old_good {
            Some(image) if !both => image,
            _ => {
                self.dry_turns = 0;
                self.draw_recent(old_good).unwrap_or_else(|| self.draw_other_than(old_good))
            }
        };
        self.table.images = Some([good, self.draw_other_than(Some(good))]);
        self.table.waiting.clear();
        Phase::Drawing { both }
    }

    /// The image of a tile that both players have just seen, so that on a board of any size
    /// there is something to find for whoever paid attention.
    fn draw_recent(&mut self, old: Option<Image>) -> Option<Image> {
        let mut choices = ArrayVec::<Image, KINDS>::new();
        for &cell in &self.recent {
            if let Face::Icon(kind) = self.faces.at(cell)
                && self.table.tiles.contains(cell)
                && old.is_none_or(|old| old.kind != kind)
            {
                choices.push(Image { kind, left: self.stock[usize::from(kind.0)] });
            }
        }
        // Picking from nothing would still use up a number.
        if choices.is_empty() { None } else { self.rng.pick(&choices).copied() }
    }

    /// At least two kinds are in stock, or the leg would be over.
    fn draw_other_than(&mut self, other: Option<Image>) -> Image {
        let mut choices = ArrayVec::<Image, KINDS>::new();
        for (&left, kind) in self.stock.iter().zip((0..).map(Kind)) {
            if left > 0 && other.is_none_or(|other| other.kind != kind) {
                choices.push(Image { kind, left });
            }
        }
        choices[self.rng.below(choices.len() as u32) as usize]
    }
}
