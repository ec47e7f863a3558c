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
pub const LEGS: RangeInclusive<u8> = 1..=2;
pub const LOOK_TIMES: RangeInclusive<u8> = 1..=30;
pub const HEAD_STARTS: RangeInclusive<u8> = 0..=99;
/// The most that [`Tuning::recent`] may be.
pub(super) const MAX_RECENT: usize = 12;

/// What a SneakAPeek uses up, besides its points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PeekCost {
    /// The rest of this turn.
    Turn,
    Try,
    /// The player carries on, and misses the next turn.
    NextTurn,
}

/// The pictures on the ordinary tiles. The rules are the same with each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum IconSet {
    Parlour,
    ToyBox,
}

/// What a match is played for. The rules are the same for each, but the pause menu is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Billing {
    /// Its settings can be changed, and a seat handed to a level or to one of the first `rivals`.
    Friendly { rivals: u8 },
    /// A rung of the ladder, a solo challenge or a bout of the Evening. Nothing can be changed.
    Contest,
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
    /// For each leg.
    pub round_limit: Option<u8>,
    /// Who starts the first leg.
    pub starter: Seat,
    pub legs: u8,
    /// The opening look, in units of [`Tuning::look`].
    pub look_time: u8,
    /// The handicap: the points with which each player begins.
    pub head_start: [u8; 2],
    /// The starter takes every turn, and the other seat's head start is the par.
    pub solo: bool,
    /// The computer always hurries, without being asked.
    pub quick_computer: bool,
    pub icons: IconSet,
    pub billing: Billing,
    /// Set for a replay of rules version 1, whose controls and checksum differ.
    pub is_version_1: bool,
    pub tuning: Tuning,
}

/// The figures that no menu offers. Lengths are in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tuning {
    pub tiles_per_kind: u8,
    pub fewest_kinds: u8,
    /// Rounds without a good find after which both images are drawn anew. With 0, one turn is enough.
    pub dry_rounds: u8,
    /// A new good image is that of one of this many tiles that were last covered again. With 0 it
    /// is any kind.
    pub recent: u8,
    /// One unit of the opening look.
    pub look: u8,
    /// One unit of the peek time.
    pub peek: u8,
    /// The last look at the first leg's board.
    pub interval: u8,
    /// How many times as fast a try plays out while its player holds `C`.
    pub hurry: u8,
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
            peek_points: 4,
            peek_time: 30,
            peek_cost: PeekCost::NextTurn,
            tries: 3,
            round_limit: Some(8),
            starter: Seat::One,
            legs: 2,
            look_time: 3,
            head_start: [0; 2],
            solo: false,
            quick_computer: false,
            icons: IconSet::Parlour,
            billing: Billing::Friendly { rivals: 0 },
            is_version_1: false,
            tuning: Tuning {
                tiles_per_kind: 6,
                fewest_kinds: 6,
                dry_rounds: 0,
                recent: 6,
                look: 70,
                peek: 4,
                interval: 175,
                hurry: 2,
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
        let kinds = self.tiles() / usize::from(self.tuning.tiles_per_kind);
        kinds.max(self.tuning.fewest_kinds.into()).min(KINDS)
    }

    pub fn specials(&self) -> usize {
        [self.good_hunters, self.bad_hunters, self.shufflers].into_iter().map(usize::from).sum()
    }

    pub fn most_specials(&self) -> usize {
        self.tiles() / 4
    }

    pub fn peek_ticks(&self) -> u8 {
        self.peek_time.saturating_mul(self.tuning.peek)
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
        require(LEGS.contains(&self.legs), "a match has 1 or 2 legs")?;
        require(LOOK_TIMES.contains(&self.look_time), "the look must be 1 to 30 seconds")?;
        require(
            self.head_start.iter().all(|each| HEAD_STARTS.contains(each)),
            "a head start must be 0 to 99",
        )?;
        require(self.tuning.fewest_kinds >= 2, "the tuning must deal at least 2 kinds")?;
        require(
            usize::from(self.tuning.recent) <= MAX_RECENT,
            "the tuning may draw from at most 12 recent tiles",
        )?;
        require(!self.tuning.figures().contains(&0), "no tuning figure may be 0")
    }
}

impl Tuning {
    /// Those that cannot be 0.
    fn figures(&self) -> [u8; 15] {
        [
            self.tiles_per_kind,
            self.look,
            self.peek,
            self.interval,
            self.hurry,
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
