//! The players of the tournament: lazy ones, models of people, and the computer's partners.

use twoup::engine::{Buttons, Computer, Controls, Seat, Ticks};
use twoup::games::grunion::computer::{Level, Partner};
use twoup::games::grunion::rules::{Cell, Grunion, Job, ROWS, Site, Spot};

/// Plans for every card, and never slips or overlooks a match.
pub const EXPERT: Level = Level { hints: false, ..Level::SHIPWRIGHT };

/// Thinks for four seconds about each pair and only about the next card, and drops two pairs
/// in five with no plan. As builder, takes four seconds over a look and sees a match at one look in seven.
pub const NEWCOMER: Level = Level {
    reaction: 280,
    tap: 24,
    patience: Ticks::from_seconds(35),
    slip_percent: 40,
    foresight: 1,
    oversight_percent: 85,
    stockpile: 0,
    hints: false,
};

/// Plans for every card and keeps to the order, but takes about five seconds over a pair.
pub const PRACTISED: Level = Level { reaction: 280, tap: 24, patience: Ticks(u32::MAX), ..EXPERT };

#[derive(Clone, Copy)]
pub enum Player {
    Computer(Level),
    /// An architect who clicks the columns in a loop, one after each of these waits.
    Blind(Ticks),
    /// A builder who lays what the architect has pinned, and nothing else.
    PinFollower,
}

pub struct Playing {
    player: Player,
    partner: Partner,
    time: u32,
}

impl Computer<Grunion> for Playing {
    type Level = Player;

    fn new(&player: &Player, seat: Seat, seed: u32) -> Self {
        let level = if let Player::Computer(level) = player { level } else { EXPERT };
        // A stream of numbers that is not the game's.
        let seed = !seed.wrapping_add(seat.number().into());
        Self { player, partner: Partner::new(&level, seat, seed), time: 0 }
    }

    fn think(&mut self, site: &Site) -> Controls {
        /// The entry column comes last, which fills the board furthest.
        const LOOP: [u8; 6] = [0, 1, 2, 5, 4, 3];
        const CLICK_TICKS: u32 = 20;
        self.time += 1;
        let spot = match self.player {
            Player::Computer(_) => return self.partner.think(site),
            Player::Blind(Ticks(pace)) => self.time.is_multiple_of(pace).then(|| {
                Spot::Cell(Cell::new(LOOP[(self.time / pace) as usize % LOOP.len()], ROWS - 1))
            }),
            Player::PinFollower => site
                .pin
                .filter(|pin| pin.by == Job::Architect && self.time.is_multiple_of(CLICK_TICKS))
                .and_then(|pin| match site.slot_of(pin.placement.pattern)? {
                    slot if slot == site.slot => Some(Spot::Cell(pin.placement.centre())),
                    slot => Some(Spot::Card(slot)),
                }),
        };
        spot.map_or(Controls::IDLE, |spot| Controls::holding(Buttons::A).aiming(spot.into()))
    }
}
