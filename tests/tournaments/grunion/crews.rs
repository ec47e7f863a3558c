//! The players of the tournament: lazy ones, models of people, and the computer's partners.

use twoup::engine::{Buttons, Computer, Controls, Rng, Seat, Ticks};
use twoup::games::grunion::computer::{Level, Partner};
use twoup::games::grunion::rules::{Cell, Grunion, Job, ROWS, Site, Spot};

use crate::guesser::{Manner, guess};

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
    /// A builder who never looks at the board, and presses after waits of about this long.
    Guesser(Manner, Ticks),
}

pub struct Playing {
    player: Player,
    partner: Partner,
    time: u32,
    guesses: u32,
    next_press: u32,
    rng: Rng,
}

impl Computer<Grunion> for Playing {
    type Level = Player;

    fn new(&player: &Player, seat: Seat, seed: u32) -> Self {
        let level = if let Player::Computer(level) = player { level } else { EXPERT };
        // A stream of numbers that is not the game's.
        let seed = !seed.wrapping_add(seat.number().into());
        let partner = Partner::new(&level, seat, seed);
        Self { player, partner, time: 0, guesses: 0, next_press: 0, rng: Rng::new(seed) }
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
            Player::Guesser(manner, Ticks(pace)) if self.time >= self.next_press => {
                // An even beat would fall in step with the rests, and try the same few places.
                let slack = pace / 3;
                self.next_press = self.time + pace - slack + self.rng.below(2 * slack + 1);
                return guess(manner, site, &mut self.guesses);
            }
            Player::Guesser(..) => None,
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
