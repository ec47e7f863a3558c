//! What a tile can be.

use serde::{Deserialize, Serialize};

/// Those from `Ice` on are Party's gimmicks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ground {
    #[default]
    Floor,
    /// Floor with another look.
    Path,
    /// Where fruit grows.
    Soil,
    Wall,
    Water,
    /// A tree, a barrel or the like.
    Prop,
    Ice,
    StreamUp,
    StreamDown,
    StreamLeft,
    StreamRight,
    /// Leads to its twin: see [`super::Burrows`].
    Burrow,
    /// Open at first.
    Gate,
    /// Open while the others are shut.
    ShutGate,
}

/// Each with its character in a file, and its name.
const TABLE: [(Ground, char, &str); 14] = [
    (Ground::Floor, '.', "Floor"),
    (Ground::Path, '+', "Path"),
    (Ground::Soil, '*', "Soil"),
    (Ground::Wall, '#', "Wall"),
    (Ground::Water, '~', "Water"),
    (Ground::Prop, 'T', "Tree"),
    (Ground::Ice, '%', "Ice"),
    (Ground::StreamUp, '^', "Stream up"),
    (Ground::StreamDown, 'v', "Stream down"),
    (Ground::StreamLeft, '<', "Stream left"),
    (Ground::StreamRight, '>', "Stream right"),
    (Ground::Burrow, '@', "Burrow"),
    (Ground::Gate, '|', "Open gate"),
    (Ground::ShutGate, '!', "Shut gate"),
];

impl Ground {
    pub const ALL: [Self; TABLE.len()] = {
        let mut all = [Self::Floor; TABLE.len()];
        let mut number = 0;
        while number < TABLE.len() {
            all[number] = TABLE[number].0;
            assert!(all[number] as usize == number);
            number += 1;
        }
        all
    };

    /// In either letter case.
    pub fn from_letter(letter: char) -> Option<Self> {
        TABLE.iter().find(|it| it.1.eq_ignore_ascii_case(&letter)).map(|it| it.0)
    }

    pub const fn letter(self) -> char {
        TABLE[self as usize].1
    }

    pub const fn name(self) -> &'static str {
        TABLE[self as usize].2
    }

    /// For good. A gate is not, since it opens.
    pub const fn is_solid(self) -> bool {
        matches!(self, Self::Wall | Self::Water | Self::Prop)
    }

    pub const fn is_gimmick(self) -> bool {
        self as u8 >= Self::Ice as u8
    }

    /// What lies here in a match without gimmicks.
    pub const fn plain(self) -> Self {
        match self {
            Self::Ice | Self::Gate | Self::ShutGate => Self::Path,
            _ if self.is_gimmick() => Self::Floor,
            _ => self,
        }
    }

    /// As it is when left and right change places, or top and bottom, or both.
    pub const fn mirrored(self, across: bool, down: bool) -> Self {
        match self {
            Self::StreamLeft if across => Self::StreamRight,
            Self::StreamRight if across => Self::StreamLeft,
            Self::StreamUp if down => Self::StreamDown,
            Self::StreamDown if down => Self::StreamUp,
            _ => self,
        }
    }
}
