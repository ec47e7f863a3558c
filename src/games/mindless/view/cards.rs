//! How a tile looks, at any size and at any point of a flip.

use super::layout::LARGEST_PITCH;
use crate::art::mindless as art;
use crate::games::mindless::rules::{Face, IconSet, KINDS, Kind, Omen};
use crate::gfx::palette::{BLUE, CREAM, GOLD, NAVY, PINE, PURPLE, VIOLET, WINE, WOOD};
use crate::gfx::{Canvas, Colour, Rect, Sprite, Surface};

pub const SPECIALS: [Face; 3] = [Face::Hunter(Omen::Good), Face::Hunter(Omen::Bad), Face::Shuffler];
pub const FACES: usize = KINDS + SPECIALS.len();
pub const FELT: Colour = VIOLET.shade(2);
/// The colour of each design of back. They differ in brightness and in emblem too.
const BACK_COLOURS: [Colour; BACKS] =
    [WINE.shade(4), BLUE.shade(2), PINE.shade(4), PURPLE.shade(1), WOOD.shade(2)];
pub const BACKS: usize = 5;
pub const FLIP_STEPS: usize = 5;
/// The card's width at each step of a flip, in eighths.
const FLIP_WIDTHS: [i32; FLIP_STEPS + 1] = [8, 6, 3, 3, 6, 8];

/// A place on the board, as seen from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Empty,
    Back,
    Front(Face),
}

/// Numbers the faces in the order of the art.
pub const fn face_number(face: Face) -> usize {
    match face {
        Face::Icon(kind) => kind.0 as usize,
        Face::Hunter(omen) => KINDS + omen as usize,
        Face::Shuffler => KINDS + 2,
    }
}

pub fn all_faces() -> impl Iterator<Item = Face> {
    (0..KINDS as u8).map(|kind| Face::Icon(Kind(kind))).chain(SPECIALS)
}

/// Tiles of one size.
#[derive(Clone, Copy, Debug)]
pub struct Cards {
    /// Of the three in which the art is drawn.
    size: usize,
    /// An icon that fills its tile needs a dark ground, there being no room for its outline.
    dark: bool,
    icons: IconSet,
    back: usize,
}

impl Cards {
    pub const SMALL: Self = Self::at_pitch(0);
    pub const LARGE: Self = Self::at_pitch(LARGEST_PITCH);

    pub const fn at_pitch(pitch: i32) -> Self {
        let size = match pitch {
            21.. => 2,
            18.. => 1,
            _ => 0,
        };
        Self { size, dark: pitch < 14, icons: IconSet::Parlour, back: 0 }
    }

    pub const fn with_icons(self, icons: IconSet) -> Self {
        Self { icons, ..self }
    }

    /// One of the [`BACKS`] designs.
    pub const fn with_back(self, back: usize) -> Self {
        Self { back, ..self }
    }

    pub fn icon(self, face: Face) -> &'static Sprite {
        let frame = face_number(face) * 3 + self.size;
        match (self.icons, face) {
            (IconSet::ToyBox, Face::Icon(_)) => &art::TOYS[frame],
            _ => &art::ICONS[frame],
        }
    }

    pub fn paint(self, canvas: &mut Canvas, tile: Rect, side: Side) {
        self.paint_turning(canvas, tile, side, tile.width());
    }

    /// One step of a flip, from 0, face down, to [`FLIP_STEPS`], face up.
    pub fn paint_flip(self, canvas: &mut Canvas, tile: Rect, face: Face, step: usize) {
        let side = if step > FLIP_STEPS / 2 { Side::Front(face) } else { Side::Back };
        self.paint_turning(canvas, tile, side, tile.width() * FLIP_WIDTHS[step] / 8);
    }

    /// Paints all of `tile`, with the card foreshortened to `width`.
    pub fn paint_turning(self, canvas: &mut Canvas, tile: Rect, side: Side, width: i32) {
        let card =
            Rect::new(tile.left + (tile.width() - width) / 2, tile.top, width, tile.height());
        canvas.within(tile, |canvas| {
            if width < tile.width() || side == Side::Empty {
                canvas.fill(tile, FELT.lighter(-1));
            }
            let picture = match side {
                Side::Empty => return canvas.bevel(tile, FELT.lighter(-2), FELT.lighter(1)),
                Side::Back => self.paint_back(canvas, card),
                Side::Front(face) => self.paint_front(canvas, card, face),
            };
            if width == tile.width() {
                canvas.sprite_centred(picture, card.centre());
            } else {
                let narrowed = (picture.width() * width / tile.width()).max(1);
                canvas.squeeze(picture, card.centre(), narrowed);
            }
        });
    }

    fn paint_back(self, canvas: &mut Canvas, card: Rect) -> &'static Sprite {
        let colour = BACK_COLOURS[self.back];
        canvas.fill(card, colour);
        canvas.bevel(card, colour.lighter(2), colour.lighter(if self.back == 0 { -2 } else { -1 }));
        if self.size > 0 && card.width() > 6 {
            canvas.bevel(card.inset(2), GOLD.shade(3), GOLD.shade(2));
        }
        match self.back.checked_sub(1) {
            None => &art::EMBLEMS[self.size],
            Some(landmark) => &art::LANDMARKS[landmark * 2 + self.size.min(1)],
        }
    }

    fn paint_front(self, canvas: &mut Canvas, card: Rect, face: Face) -> &'static Sprite {
        // Specials get no colour of their own, or one glance would find them.
        let [light, dark] = [CREAM.shade(6), NAVY.shade(2)];
        canvas.fill(card, if self.dark { dark } else { light });
        if !self.dark {
            canvas.bevel(card, light.lighter(1), light.lighter(-2));
        }
        self.icon(face)
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::gfx::Point;

    #[test]
    fn any_two_faces_differ_in_outline_at_every_size() {
        let sizes = [(12, 8), (18, 16), (21, 24)].into_iter();
        let sets =
            sizes.flat_map(|size| [IconSet::Parlour, IconSet::ToyBox].map(|set| (set, size)));
        for (set, (pitch, least_difference)) in sets {
            let shape = |face| {
                let icon = Cards::at_pitch(pitch).with_icons(set).icon(face);
                assert!(icon.width().max(icon.height()) - 2 < pitch, "{face:?} is too large");
                let corner = icon.centred_on(Point::new(12, 12));
                let solid = |at| icon.pixel(Point::new(at % 25, at / 25) - corner).is_some();
                (face, (0..25 * 25).map(solid).collect::<Vec<_>>())
            };
            let shapes: Vec<_> = all_faces().map(shape).collect();
            for (number, (one, first)) in shapes.iter().enumerate() {
                for (other, second) in &shapes[..number] {
                    let difference = first.iter().zip(second).filter(|(a, b)| a != b).count();
                    assert!(difference >= least_difference, "{set:?}: {one:?}, {other:?}, {pitch}");
                }
            }
        }
    }
}
