//! Rule tests: a picture in, some presses, a picture out.

mod architect;
mod builder;
mod hazards;
mod lessons;
mod properties;
mod puzzles;
mod score;
mod strain;

use alloc::string::String;
use alloc::vec::Vec;

use super::*;
use crate::engine::{Buttons, Seat};

/// A match with the architect in seat one, and a record of its events.
pub struct Table {
    pub game: Grunion,
    pub events: Vec<Event>,
}

/// A stage's shape in the tutorials, which is small enough for a short picture.
pub fn easy(stage: u8) -> Pattern {
    Pattern::small(Difficulty::Easy, stage, 0)
}

pub fn pieces(letters: &str) -> [Piece; 2] {
    [0, 1].map(|index| Piece::from_letter(letters.as_bytes()[index]).unwrap())
}

impl Table {
    pub fn new(settings: &Settings, seed: u32) -> Self {
        Self { game: Grunion::new(settings, seed), events: Vec::new() }
    }

    /// On offer, from the left: `SSS`, `WWW`, `W. WS` and `S S S`. No pair ever enters.
    pub fn with_board(picture: &str) -> Self {
        let mut table = Self::new(&Settings::new(Seat::One, Difficulty::Easy), 1);
        table.game.site.board = Board::from_picture(picture);
        table.game.site.offers = [0, 1, 2, 3].map(|stage| Some(easy(stage)));
        table.game.phase = Phase::Entering(Ticks::ZERO);
        table
    }

    /// As `with_board`, but this pair, pivot first, has just become due.
    pub fn with_pair(picture: &str, letters: &str) -> Self {
        let mut table = Self::with_board(picture);
        table.game.site.previews[0] = pieces(letters);
        table.game.phase = Phase::Entering(Ticks(1));
        table.wait(1);
        table
    }

    pub fn site(&self) -> &Site {
        &self.game.site
    }

    pub fn pair(&self) -> Pair {
        self.site().pair.expect("a pair is falling")
    }

    pub fn tick(&mut self, controls: [Controls; 2]) {
        let mut events = Events::default();
        self.game.tick(controls, &mut events);
        self.events.extend(events.as_slice());
    }

    pub fn act(&mut self, job: Job, controls: Controls) {
        let mut both = [Controls::IDLE; 2];
        both[job.seat(self.site().architect)] = controls;
        self.tick(both);
    }

    pub fn hold(&mut self, job: Job, buttons: Buttons, ticks: u32) {
        (0..ticks).for_each(|_| self.act(job, Controls::holding(buttons)));
    }

    pub fn wait(&mut self, ticks: u32) {
        self.hold(Job::Architect, Buttons::empty(), ticks);
    }

    /// Taps a button for each of `<>^vABCD`.
    pub fn tap(&mut self, job: Job, keys: &str) {
        self.tap_holding(job, Buttons::empty(), keys);
    }

    /// Holds B until it talks, taps the keys, and lets go.
    pub fn say(&mut self, job: Job, keys: &str) {
        self.hold(job, Buttons::B, u32::from(TALK_HOLD) + 1);
        self.tap_holding(job, Buttons::B, keys);
        self.wait(1);
    }

    fn tap_holding(&mut self, job: Job, held: Buttons, keys: &str) {
        for key in keys.chars() {
            let button = Buttons::from_bits_retain(1 << "^v<>ABCD".find(key).unwrap());
            self.hold(job, held | button, 1);
            self.hold(job, held, 1);
        }
    }

    pub fn click(&mut self, job: Job, button: Buttons, spot: Spot) {
        self.act(job, Controls::holding(button).aiming(spot.into()));
        self.wait(1);
    }

    pub fn pin(&mut self, placement: Placement, by: Job) {
        self.game.site.pin = Some(Pin { placement, by });
    }

    pub fn wait_for_pair(&mut self) {
        for _ in 0..Ticks::from_seconds(5).0 {
            if self.site().pair.is_some() {
                return;
            }
            self.wait(1);
        }
        panic!("no pair came");
    }

    pub fn cleared_stages(&self) -> Vec<u8> {
        self.game.ledger.clears().iter().map(|clear| clear.stage).collect()
    }

    #[track_caller]
    pub fn assert_board(&self, picture: &str) {
        let expected: Vec<&str> = picture.split_whitespace().collect();
        let rows: Vec<String> = (0..ROWS)
            .rev()
            .map(|row| (0..COLUMNS).map(|column| self.letter(Cell { column, row })).collect())
            .skip_while(|row| row == "......")
            .collect();
        assert_eq!(rows, expected);
    }

    fn letter(&self, cell: Cell) -> char {
        let piece = self.site().board.piece_at(cell);
        if piece == Some(Piece::Water) {
            return '~';
        }
        ".SWCDFR".chars().find(|&letter| Piece::from_letter(letter as u8) == piece).unwrap()
    }
}
