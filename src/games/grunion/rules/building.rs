//! The four buildings, and the order in which each goes up.

use serde::{Deserialize, Serialize};

use super::pattern::{STAGES, stage_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Building {
    Lighthouse,
    Windmill,
    Galleon,
    Fort,
}

/// For each building but the lighthouse, the name of each stage, and the lighthouse's stage whose
/// shapes stand for it.
static ORDERS: [[(&str, u8); STAGES as usize]; 3] = [
    [
        ("Footing", 0),
        ("Brickwork", 3),
        ("Door", 4),
        ("Sacks", 2),
        ("Millstone", 8),
        ("Gallery", 7),
        ("Boarding", 1),
        ("Curtains", 5),
        ("Cap", 10),
        ("Spars", 9),
        ("Sails", 6),
        ("Streamer", 11),
    ],
    [
        ("Slipway", 0),
        ("Keel", 1),
        ("Ballast", 3),
        ("Planking", 9),
        ("Cabin", 2),
        ("Cannons", 8),
        ("Railing", 7),
        ("Lanterns", 10),
        ("Mast", 4),
        ("Mainsail", 6),
        ("Topsail", 5),
        ("Pennant", 11),
    ],
    [
        ("Bedrock", 0),
        ("Rampart", 3),
        ("Gate", 4),
        ("Canopy", 6),
        ("Keep", 8),
        ("Gun deck", 1),
        ("Banners", 5),
        ("Turret", 10),
        ("Belfry", 9),
        ("Bell", 7),
        ("Spire", 2),
        ("Colours", 11),
    ],
];

impl Building {
    pub const ALL: [Self; 4] = [Self::Lighthouse, Self::Windmill, Self::Galleon, Self::Fort];

    pub const fn name(self) -> &'static str {
        ["Lighthouse", "Windmill", "Galleon", "Fort"][self as usize]
    }

    /// The name of a stage, counted from 0.
    pub fn stage_name(self, stage: u8) -> &'static str {
        match self {
            Self::Lighthouse => stage_name(stage),
            _ => ORDERS[self as usize - 1][stage as usize].0,
        }
    }

    pub(super) const fn shapes_for(self, stage: u8) -> u8 {
        match self {
            Self::Lighthouse => stage,
            _ => ORDERS[self as usize - 1][stage as usize].1,
        }
    }
}
