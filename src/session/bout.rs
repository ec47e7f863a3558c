//! What a game offers the Evening, and what a finished match tells it.

use serde::{Deserialize, Serialize};

pub const MAX_FEATS: usize = 4;

/// A kind of short match.
#[derive(Clone, Copy, Debug)]
pub struct Bout {
    /// Up to about 14 letters.
    pub name: &'static str,
    /// One line across the screen.
    pub about: &'static str,
}

/// How well the computer plays, in any game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skill {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// Something that a game counts. Whoever has more of it after an Evening may get its award.
#[derive(Clone, Copy, Debug)]
pub struct Feat {
    /// Such as "Sharpest tack".
    pub award: &'static str,
    /// Such as "pricks". Up to about 16 letters.
    pub counted: &'static str,
}

/// See `Game::stars` and `Game::feats`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Statistics {
    pub stars: u8,
    pub feats: [[u16; MAX_FEATS]; 2],
}
