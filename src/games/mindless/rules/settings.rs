//! Everything that is chosen before a match.

use core::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::board::{KINDS, MAX_HEIGHT, MAX_WIDTH};
use crate::engine::Seat;

pub const WIDTHS: RangeInclusive<u8> = 6..=MAX_WIDTH as u8;
pub const HEIGHTS: RangeInclusive<u8> = 6..=MAX_HEIGHT as u8;
pub const POINTS: RangeInclusive<u8> = 0..=99;
pub const PEEK_TIMES: RangeInclusive<u8> = 1..=30;
pub const TRIES: RangeInclusive<u8> = 1..=MAX_TRIES as u8;
pub const ROUND_LIMITS: RangeInclusive<u8> = 5..=99;
pub const MAX_TRIES: usize = 9;

const TICKS_PER_PEEK_UNIT: u8 = 4;
const FEWEST_KINDS: usize = 6;

/// What a SneakAPeek uses up, besides its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PeekCost {
    Turn,
    Try,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub width: u8,
    pub height: u8,
    pub good_hunters: u8,
    pub bad_hunters: u8,
    pub shufflers: u8,
    pub good_points: u8,
    pub bad_points: u8,
    pub peek_points: u8,
    pub peek_time: u8,
    pub peek_cost: PeekCost,
    pub tries: u8,
    pub round_limit: Option<u8>,
    pub starter: Seat,
    pub tuning: Tuning,
}

/// The figures that no menu offers. Lengths are in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tuning {
    pub tiles_per_kind: u8,
    /// Rounds without a good find after which both images are drawn anew.
    pub dry_rounds: u8,
    /// The opening look.
    pub look: u8,
    /// Turning every tile over, one way.
    pub wipe: u8,
    /// Drawing new images.
    pub draw: u8,
    /// Turning one tile over, one way.
    pub flip: u8,
    /// How long a tile stays up before it is covered again.
    pub show: u8,
    /// How long a tile stays up before it takes effect.
    pub find: u8,
    /// A hunter's flight to one image, or home.
    pub flight: u8,
    /// Each half of a shuffle: gathering the tiles, and dealing them.
    pub shuffle: u8,
    /// The pause between turns.
    pub handover: u8,
    pub repeat_delay: u8,
    pub repeat_interval: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            width: 10,
            height: 6,
            good_hunters: 1,
            bad_hunters: 1,
            shufflers: 1,
            good_points: 2,
            bad_points: 2,
            peek_points: 1,
            peek_time: 30,
            peek_cost: PeekCost::Turn,
            tries: 3,
            round_limit: Some(15),
            starter: Seat::One,
            tuning: Tuning {
                tiles_per_kind: 6,
                dry_rounds: 2,
                look: 210,
                wipe: 40,
                draw: 56,
                flip: 8,
                show: 56,
                find: 24,
                flight: 24,
                shuffle: 80,
                handover: 24,
                repeat_delay: 16,
                repeat_interval: 5,
            },
        }
    }
}

impl Settings {
    pub fn tiles(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    pub fn kinds(&self) -> usize {
        (self.tiles() / usize::from(self.tuning.tiles_per_kind)).clamp(FEWEST_KINDS, KINDS)
    }

    pub fn specials(&self) -> usize {
        [self.good_hunters, self.bad_hunters, self.shufflers].into_iter().map(usize::from).sum()
    }

    pub fn most_specials(&self) -> usize {
        self.tiles() / 4
    }

    pub fn peek_ticks(&self) -> u8 {
        self.peek_time * TICKS_PER_PEEK_UNIT
    }

    /// Takes specials away, the commonest first, until they fit the board.
    pub fn trim_specials(&mut self) {
        while self.specials() > self.most_specials() {
            let counts = [&mut self.good_hunters, &mut self.bad_hunters, &mut self.shufflers];
            if let Some(commonest) = counts.into_iter().max() {
                *commonest -= 1;
            }
        }
    }

    pub fn check(&self) -> Result<(), &'static str> {
        let require = |holds: bool, fault| if holds { Ok(()) } else { Err(fault) };
        let points = [self.good_points, self.bad_points, self.peek_points];
        require(WIDTHS.contains(&self.width), "the width must be 6 to 25")?;
        require(HEIGHTS.contains(&self.height), "the height must be 6 to 12")?;
        require(
            self.specials() <= self.most_specials(),
            "hunters and shufflers may fill at most a quarter of the board",
        )?;
        require(points.iter().all(|each| POINTS.contains(each)), "points must be 0 to 99")?;
        require(PEEK_TIMES.contains(&self.peek_time), "the peek time must be 1 to 30")?;
        require(TRIES.contains(&self.tries), "tries per turn must be 1 to 9")?;
        require(
            self.round_limit.is_none_or(|limit| ROUND_LIMITS.contains(&limit)),
            "the round limit must be 5 to 99, or off",
        )?;
        require(!self.tuning.figures().contains(&0), "no tuning figure may be 0")
    }
}

impl Tuning {
    fn figures(&self) -> [u8; 13] {
        [
            self.tiles_per_kind,
            self.dry_rounds,
            self.look,
            self.wipe,
            self.draw,
            self.flip,
            self.show,
            self.find,
            self.flight,
            self.shuffle,
            self.handover,
            self.repeat_delay,
            self.repeat_interval,
        ]
    }
}
