//! What grows in the garden, as a player sees it.

use serde::{Deserialize, Serialize};

use crate::engine::Target;
use crate::games::fruit::garden::{Board, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fruit {
    Tomato,
    Grape,
}

impl Fruit {
    /// From left to right, as they are offered.
    pub const BOTH: [Self; 2] = [Self::Tomato, Self::Grape];

    pub const fn other(self) -> Self {
        match self {
            Self::Tomato => Self::Grape,
            Self::Grape => Self::Tomato,
        }
    }

    /// For pointing at this fruit while choosing.
    pub const fn target(self) -> Target {
        Target(self as u16)
    }
}

/// A sprout has no kind: that is drawn from the bag as it ripens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Plant {
    Seedling,
    Shoot,
    /// About to ripen.
    Bud,
    Ripe {
        fruit: Fruit,
        golden: bool,
        /// About to rot.
        overripe: bool,
    },
}

/// Every plant, as bit boards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Crop {
    pub(super) sprouts: Board,
    pub(super) ripe: Board,
    /// Grapes among the ripe, and sprouts that are past the seedling stage.
    pub(super) variety: Board,
    /// Overripe fruit, and buds.
    pub(super) late: Board,
    pub(super) golden: Board,
}

impl Crop {
    pub fn at(&self, tile: Tile) -> Option<Plant> {
        let (variety, late) = (self.variety.contains(tile), self.late.contains(tile));
        if self.ripe.contains(tile) {
            let fruit = Fruit::BOTH[usize::from(variety)];
            return Some(Plant::Ripe { fruit, golden: self.golden.contains(tile), overripe: late });
        }
        self.sprouts.contains(tile).then_some(match (variety, late) {
            (false, _) => Plant::Seedling,
            (true, false) => Plant::Shoot,
            (true, true) => Plant::Bud,
        })
    }

    /// Becomes a copy of `new`, and adds the tiles where that changes [`Self::at`] to `changed`.
    /// A view keeps the crop that it last drew.
    pub fn catch_up(&mut self, new: &Self, changed: &mut Board) {
        let Self { sprouts, ripe, variety, late, golden } = self;
        sprouts.catch_up(&new.sprouts, changed);
        ripe.catch_up(&new.ripe, changed);
        variety.catch_up(&new.variety, changed);
        late.catch_up(&new.late, changed);
        golden.catch_up(&new.golden, changed);
    }

    pub const fn sprouts(&self) -> &Board {
        &self.sprouts
    }

    pub const fn ripe(&self) -> &Board {
        &self.ripe
    }

    pub const fn golden(&self) -> &Board {
        &self.golden
    }

    pub fn overripe(&self) -> Board {
        self.ripe & self.late
    }

    pub const fn overripe_in_row(&self, y: usize) -> u32 {
        self.ripe.row(y) & self.late.row(y)
    }

    pub fn ripe_of(&self, fruit: Fruit) -> Board {
        match fruit {
            Fruit::Tomato => self.ripe - self.variety,
            Fruit::Grape => self.ripe & self.variety,
        }
    }

    pub(super) fn set(&mut self, tile: Tile, plant: Option<Plant>) {
        let bits = match plant {
            None => [false; 5],
            Some(Plant::Ripe { fruit, golden, overripe }) => {
                [false, true, fruit == Fruit::Grape, overripe, golden]
            }
            Some(sprout) => [true, false, sprout != Plant::Seedling, sprout == Plant::Bud, false],
        };
        let Self { sprouts, ripe, variety, late, golden } = self;
        for (board, set) in [sprouts, ripe, variety, late, golden].into_iter().zip(bits) {
            if set { board.insert(tile) } else { board.remove(tile) }
        }
    }
}
