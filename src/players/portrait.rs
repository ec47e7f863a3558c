//! The faces that players choose from.

use serde::{Deserialize, Serialize};

use crate::art::players::{FURRY_FACE, HEADS, LASHED_FACE, PLAIN_FACE, ROBOT_FACE};
use crate::engine::Seat;
use crate::gfx::palette::{
    CYAN, DUSK, GOLD, GRASS, INK, ORANGE, PINK, SKY, SLATE, TEAL, VIOLET, WATER, WOOD,
};
use crate::gfx::{Canvas, Point, Ramp, Rect, Sprite, Surface};

/// The face and the background for each of [`HEADS`].
static LOOKS: [(&[Sprite; 3], Ramp); 11] = [
    (&PLAIN_FACE, SKY),
    (&LASHED_FACE, TEAL),
    (&LASHED_FACE, PINK),
    (&PLAIN_FACE, ORANGE),
    (&LASHED_FACE, VIOLET),
    (&PLAIN_FACE, GOLD),
    (&PLAIN_FACE, WATER),
    (&FURRY_FACE, GRASS),
    (&FURRY_FACE, CYAN),
    (&PLAIN_FACE, DUSK),
    (&ROBOT_FACE, SLATE),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Glad,
    Sad,
}

impl Mood {
    pub fn after(winner: Option<Seat>, seat: Seat) -> Self {
        winner.map_or(Self::Calm, |winner| if winner == seat { Self::Glad } else { Self::Sad })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8")]
pub struct Portrait(u8);

/// Any number gives one, since it may come from a file or another PC.
impl From<u8> for Portrait {
    fn from(number: u8) -> Self {
        Self(number.min(Self::COMPUTER.0))
    }
}

impl Portrait {
    /// With its frame.
    pub const SIDE: i32 = 44;
    pub const COMPUTER: Self = Self(LOOKS.len() as u8 - 1);

    /// Those that a person can have.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COMPUTER.0).map(Self)
    }

    pub(super) fn stepped(self, step: i32) -> Self {
        Self((i32::from(self.0) + step).rem_euclid(Self::COMPUTER.0.into()) as u8)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    /// In a frame, on its own background.
    pub fn paint(self, canvas: &mut Canvas, corner: Point, mood: Mood) {
        let frame = Rect::at(corner, Self::SIDE, Self::SIDE);
        canvas.gradient(frame, LOOKS[usize::from(self.0)].1, 2, 6);
        self.draw_bust(canvas, corner.offset(2, 2), mood);
        canvas.border(frame, INK.shade(1));
        canvas.bevel(frame.inset(1), WOOD.shade(6), WOOD.shade(3));
    }

    /// Head and shoulders alone, 40 x 40 pixels.
    pub fn draw_bust(self, surface: &mut dyn Surface, corner: Point, mood: Mood) {
        let number = usize::from(self.0);
        surface.sprite(&HEADS[number], corner);
        surface.sprite(&LOOKS[number].0[mood as usize], corner.offset(10, 15));
    }
}
