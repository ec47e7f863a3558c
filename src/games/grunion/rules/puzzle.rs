//! Chain puzzles: the architect places a fixed queue, then the builder must clear every card in
//! order. Wait takes a move back, and Go starts again.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::Material::{Cloth, Stone, Wood};
use super::architect::Phase;
use super::pattern::{FIRST_PUZZLE_SHAPE, Shape};
use super::{
    Board, Building, Call, Event, Grunion, Job, Ledger, Offers, Pattern, Piece, Placement, STAGES,
};
use crate::engine::{Events, Ticks};

include!(concat!(env!("OUT_DIR"), "/puzzles.rs"));

/// The one in the air and the two previews, so that the whole queue is on show.
const MAX_PAIRS: usize = 3;
const SET_UP_TIME: Ticks = Ticks::from_millis(250);

/// One of `assets/puzzles.txt`.
pub struct Puzzle {
    pub name: &'static str,
    /// Empty for most.
    pub tip: &'static str,
    board: &'static str,
    /// The pivot of each first.
    pub pairs: &'static [[Piece; 2]],
    /// Of its cards, in `PUZZLE_SHAPES`.
    first_shape: u16,
    pub card_count: u8,
}

impl Puzzle {
    /// Each quarter of the puzzles has its own.
    pub fn building(index: u8) -> Building {
        Building::ALL[usize::from(index) * Building::ALL.len() / PUZZLES.len()]
    }

    pub fn board(&self) -> Board {
        Board::from_picture(self.board)
    }

    /// In order. They stand for the last stages of `building`.
    pub fn cards(&self, building: Building) -> Offers {
        core::array::from_fn(|slot| {
            let stage = STAGES - self.card_count + slot as u8;
            let shape = FIRST_PUZZLE_SHAPE + self.first_shape + slot as u16;
            (stage < STAGES).then_some(Pattern { shape, stage, building })
        })
    }
}

/// How many of `cards` can be cleared one after another, and where the first goes to do it.
pub fn longest_run(cards: &[Option<Pattern>], board: &Board) -> (u8, Option<Placement>) {
    let Some((&card, rest)) = cards.split_first() else { return (0, None) };
    let Some(card) = card else { return longest_run(rest, board) };
    let mut best = (0, None);
    Placement::each_match(card, board, |placement| {
        let mut after = *board;
        after.clear(placement.cells(), &mut |_, _| {});
        let length = 1 + longest_run(rest, &after).0;
        if length > best.0 {
            best = (length, Some(placement));
        }
    });
    best
}

#[derive(Clone, Debug, Serialize)]
pub struct Attempt {
    pub index: u8,
    pub undos: u8,
    /// The board as each pair entered, and as the builder's run began.
    pub(super) boards: ArrayVec<Board, { MAX_PAIRS + 1 }>,
}

impl Attempt {
    pub(super) const fn new(index: u8) -> Self {
        Self { index, undos: 0, boards: ArrayVec::new_const() }
    }

    pub fn puzzle(&self) -> &'static Puzzle {
        &PUZZLES[usize::from(self.index)]
    }
}

impl Grunion {
    /// Lays out the site with `placed` pairs already on `board`.
    pub(super) fn set_puzzle(&mut self, puzzle: &Puzzle, placed: usize, board: Board) {
        let site = &mut self.site;
        site.board = board;
        site.pair = None;
        site.pin = None;
        site.offers = puzzle.cards(self.terms.building);
        site.pairs_left = Some((puzzle.pairs.len() - placed) as u8);
        site.previews = [0, 1].map(|ahead| puzzle.pairs[(placed + ahead) % puzzle.pairs.len()]);
        (site.is_spent, site.is_stuck) = (false, false);
        (site.built, site.last_stage) = (STAGES - puzzle.card_count, None);
        site.revise();
        self.plans.clear();
        self.ledger = Ledger::new(self.ledger.scoring);
        self.phase = Phase::Entering(SET_UP_TIME);
        self.hold(0);
    }

    pub(super) fn take_back(&mut self, by: Job, call: Call, events: &mut Events<Event>) {
        let Some(attempt) = &mut self.attempt else { return };
        // A builder may try the run again by itself.
        let only_the_run = by == Job::Builder && !self.ledger.clears().is_empty();
        let turn_has_begun = self.site.pair.is_some() || self.site.is_spent;
        let moves = attempt.boards.len() - usize::from(turn_has_begun && !only_the_run);
        let Some(last) = moves.checked_sub(1) else { return };
        let placed = if call == Call::Go { 0 } else { last };
        let (puzzle, board) = (attempt.puzzle(), attempt.boards[placed]);
        attempt.boards.truncate(placed);
        attempt.undos = attempt.undos.saturating_add(1);
        self.set_puzzle(puzzle, placed, board);
        events.push(Event::TookBack);
    }
}
