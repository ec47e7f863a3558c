//! What a harbour of the voyage can set against a crew: rubble, a short supply and the tide.

use core::num::NonZeroU8;

use serde::{Deserialize, Serialize};

use super::{
    Building, COLUMNS, ENTRY_COLUMN, Event, Grunion, Half, Piece, Placement, ROW_HEIGHT, ROWS,
    STAGES,
};
use crate::engine::{Events, Ticks};

/// The crew loses when the tide has risen this many rows.
pub const HIGH_WATER: u8 = 7;
const MAX_RUBBLE: u8 = 30;

/// How a match differs from the standard game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub building: Building,
    /// How many stages are left to build. The lower ones stand already.
    pub stages: u8,
    /// Lumps on the board at the start.
    pub rubble: u8,
    /// Another lump falls after every so many pairs.
    pub rockfall: Option<NonZeroU8>,
    /// All the pairs that there are.
    pub pairs: Option<NonZeroU8>,
    /// The seconds in which the tide rises a row. Each clear takes it down a row.
    pub tide: Option<NonZeroU8>,
    /// The score that makes an unbroken chain worth gold.
    pub gold: u16,
}

impl Terms {
    pub const NONE: Self = Self {
        building: Building::Lighthouse,
        stages: STAGES,
        rubble: 0,
        rockfall: None,
        pairs: None,
        tide: None,
        gold: 0,
    };

    pub const fn first_stage(&self) -> u8 {
        STAGES - self.stages
    }

    pub(super) const fn are_playable(&self) -> bool {
        matches!(self.stages, 1..=STAGES) && self.rubble <= MAX_RUBBLE
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Loss {
    Flooded,
    /// The pairs ran out, and no card matches.
    Stranded,
}

impl Loss {
    pub const fn word(self) -> &'static str {
        ["Flooded", "Stranded"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Tide {
    /// How long it has been rising, less what clears have won back.
    pub risen: Ticks,
    pub per_row: Ticks,
}

impl Tide {
    pub const fn rows(self) -> u8 {
        (self.risen.0 / self.per_row.0) as u8
    }

    pub(super) fn ebb(&mut self) {
        self.risen = self.risen - self.per_row;
    }
}

impl Grunion {
    /// Drops a lump anywhere but where the pairs enter.
    pub(super) fn drop_rubble(&mut self, events: &mut Events<Event>) {
        let column =
            (ENTRY_COLUMN + 1 + self.bag.rng.below(u32::from(COLUMNS) - 1) as u8) % COLUMNS;
        if let Some(cell) = self.site.board.drop(column, Piece::Rubble) {
            let altitude = u16::from(ROWS - 1) * ROW_HEIGHT;
            events.push(Event::Landed {
                half: Half { piece: Piece::Rubble, column, altitude },
                cell,
            });
            self.site.revise();
        }
    }

    pub(super) fn tick_tide(&mut self, events: &mut Events<Event>) {
        let site = &mut self.site;
        let Some(tide) = &mut site.tide else { return };
        tide.risen.count_up();
        let (rows, water) = (tide.rows(), site.board.water());
        let rose = rows > water;
        if rose {
            site.board.flood();
            if let Some(pair) = &mut site.pair {
                // A fall of nothing lifts it clear of a stack that has risen into it.
                pair.fall(0, &site.board);
            }
        } else if rows < water {
            site.board.ebb();
        } else {
            return;
        }
        let step = if rose { 1 } else { -1 };
        site.hand.row = site.hand.row.saturating_add_signed(step).min(ROWS - 1);
        if let Some(pin) = &mut site.pin {
            pin.placement.at.row = pin.placement.at.row.saturating_add_signed(step);
            pin.placement = Placement::near(pin.placement.pattern, pin.placement.at);
        }
        site.revise();
        events.push(Event::Tide { rose });
        if rows == HIGH_WATER {
            self.lose(Loss::Flooded, events);
        }
    }

    /// Once the last pair is down, play goes on only while a card matches.
    pub(super) fn check_for_dead_end(&mut self, events: &mut Events<Event>) {
        let site = &mut self.site;
        if !site.is_spent || site.is_complete() {
            return;
        }
        let mut cards = site.offers.iter().flatten().filter(|&&card| site.allows(card));
        if cards.any(|&card| Placement::is_anywhere(card, &site.board)) {
            return;
        }
        if site.is_puzzle {
            site.is_stuck = true;
            events.push(Event::Stuck);
        } else {
            self.lose(Loss::Stranded, events);
        }
    }

    fn lose(&mut self, loss: Loss, events: &mut Events<Event>) {
        self.site.loss = Some(loss);
        self.site.pair = None;
        // Nothing more is said, so no bubble hides the bad news.
        (self.site.talking, self.site.signal) = ([false; 2], None);
        events.push(Event::Lost(loss));
    }
}
