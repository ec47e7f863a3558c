//! A whole match for two people, written out as keys and clicks. The simulated PC and the emulator
//! both perform it.
//!
//! The players take turns and pause after each drop, so the outcome does not depend on exact timing.

use twoup::engine::{Buttons, Computer, Controls, Events, Rules, Seat};
use twoup::games::grunion::computer::{Level, Partner};
use twoup::games::grunion::rules::{
    Difficulty, Facing, Grunion, Job, Piece, Placement, Settings, Timing,
};
use twoup::games::grunion::view::layout;
use twoup::gfx::Point;

/// Time for the first pair to enter, in ticks.
const OPENING: u32 = 90;
/// The script is planned at this pace, so that it holds at any quicker one.
const SLOWEST_PRESS: u32 = 22;
const AFTER_DROP: u32 = 20;
const AFTER_FIRE: u32 = 80;

#[derive(Clone, Copy, Debug)]
pub enum Move {
    /// Player 1 is the architect and player 2 the builder.
    Tap(Job, Buttons),
    Click(Point),
    Wait(u32),
}

pub struct Script {
    pub moves: Vec<Move>,
    game: Grunion,
}

impl Script {
    /// The builder uses keys for one pattern and the mouse for the next.
    pub fn for_seed(seed: u32) -> Self {
        Self::new(&Settings::new(Seat::One, Difficulty::Easy), seed)
    }

    pub fn new(settings: &Settings, seed: u32) -> Self {
        let game = Grunion::new(settings, seed);
        let mut script = Self { moves: Vec::new(), game };
        script.make(Move::Wait(OPENING));
        while !script.game.site().is_complete() {
            match script.next_match() {
                Some(found) if found.pattern.stage() % 2 == 0 => script.lay_by_keys(found),
                Some(found) => script.lay_by_mouse(found),
                None => script.drop_pair(),
            }
        }
        let clears = script.game.ledger().clears();
        assert!(clears[1..].iter().all(|clear| clear.timing == Timing::Supreme));
        script
    }

    pub fn score(&self) -> u32 {
        self.game.ledger().score()
    }

    fn next_match(&self) -> Option<Placement> {
        let site = self.game.site();
        let next = site.offers.iter().flatten().find(|pattern| pattern.stage() == site.built)?;
        let mut found = None;
        Placement::each_match(*next, &site.board, |placement| found = Some(placement));
        found
    }

    fn lay_by_keys(&mut self, wanted: Placement) {
        while let Some(held) = self.game.site().held().filter(|&held| held != wanted) {
            let button = match (held.at, wanted.at) {
                _ if held.pattern != wanted.pattern => Buttons::B,
                (at, to) if at.column < to.column => Buttons::RIGHT,
                (at, to) if at.column > to.column => Buttons::LEFT,
                (at, to) if at.row < to.row => Buttons::UP,
                _ => Buttons::DOWN,
            };
            self.make(Move::Tap(Job::Builder, button));
        }
        self.make(Move::Tap(Job::Builder, Buttons::A));
    }

    fn lay_by_mouse(&mut self, wanted: Placement) {
        let slot = self.game.site().slot_of(wanted.pattern).unwrap();
        self.make(Move::Click(layout::card(slot).centre()));
        self.make(Move::Click(layout::cell(wanted.centre()).centre()));
    }

    /// Puts the pair where the computer would.
    fn drop_pair(&mut self) {
        let mut trial = self.game.clone();
        let mut adviser = Partner::new(&Level::SHIPWRIGHT, Seat::One, 0);
        let mut chosen = trial.site().pair.expect("a pair is in the air");
        while let Some(pair) = trial.site().pair {
            chosen = pair;
            let controls = adviser.think(trial.sight());
            trial.tick([controls, Controls::IDLE], &mut Events::default());
        }
        let mut taps = match chosen.facing {
            Facing::Left => vec![Buttons::B],
            facing => vec![Buttons::A; facing as usize],
        };
        let from = self.game.site().pair.unwrap().column;
        let side = if chosen.column < from { Buttons::LEFT } else { Buttons::RIGHT };
        taps.extend(vec![side; chosen.column.abs_diff(from).into()]);
        for button in taps.into_iter().chain([Buttons::UP]) {
            self.make(Move::Tap(Job::Architect, button));
        }
        self.make(Move::Wait(if chosen.pieces[0] == Piece::Fire {
            AFTER_FIRE
        } else {
            AFTER_DROP
        }));
    }

    fn make(&mut self, step: Move) {
        self.moves.push(step);
        let mut controls = [Controls::IDLE; 2];
        let mut ticks = SLOWEST_PRESS;
        match step {
            Move::Tap(job, button) => controls[job.seat(Seat::One)].buttons = button,
            Move::Click(point) => {
                controls[1] = Controls::holding(Buttons::A).aiming(layout::spot_at(point).into());
            }
            Move::Wait(length) => ticks = length,
        }
        for _ in 0..ticks {
            self.game.tick(std::mem::take(&mut controls), &mut Events::default());
        }
    }
}
