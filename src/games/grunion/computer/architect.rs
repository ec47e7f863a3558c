//! The computer as architect. It weighs one place for its pair on each tick.

use core::cmp::Ordering;

use super::outlook::{Agenda, is_nearly_full};
use super::{Fingers, Level};
use crate::engine::{Buttons, Controls, Ticks};
use crate::games::grunion::rules::{
    Board, COLUMNS, Call, CellSet, Facing, Job, Pair, Piece, Pin, Placement, ROW_HEIGHT, Site, Spot,
};

const POSES: u8 = COLUMNS * Facing::ALL.len() as u8;
/// When a finished pattern has lain unused for this long, it says Go.
const NUDGE_AFTER: Ticks = Ticks::from_seconds(12);
/// It pins that pattern only this long after the last clear, so that waiting for it costs points.
const HINT_AFTER: Ticks = Ticks::from_seconds(30);
/// It stops pondering when the pair is this many rows above the tallest stack.
const HURRY_ROWS: u8 = 3;
/// After this long, pairs are left to drift, so that a slow builder is not buried.
const EASE_OFF_AFTER: Ticks = Ticks::from_seconds(4);
/// Presses after which a pair that is still not in place must be stuck.
const MAX_PRESSES: u8 = 10;

#[derive(Clone, Copy)]
struct Choice {
    column: u8,
    facing: Facing,
    outlook: i32,
}

#[derive(Default)]
pub struct Architect {
    /// The revision of the site that `agenda` and the search are about.
    revision: Option<u16>,
    agenda: Agenda,
    /// The pattern that the builder should clear next, if it is finished.
    finished: Option<Placement>,
    unused_for: Ticks,
    has_pair: bool,
    next_pose: u8,
    best: Option<Choice>,
    presses: u8,
    has_nudged: bool,
    /// Ticks until it moves this pair.
    ponder: u16,
}

impl Architect {
    pub fn think(&mut self, site: &Site, fingers: &mut Fingers) -> Controls {
        if self.revision != Some(site.revision) {
            self.survey(site, &fingers.level);
            return self.hang(site, &fingers.level).unwrap_or_default();
        }
        if self.finished.is_some() {
            self.unused_for.count_up();
        }
        let is_new = !core::mem::replace(&mut self.has_pair, site.pair.is_some());
        let Some(pair) = site.pair else { return Controls::IDLE };
        if is_new {
            self.ponder = fingers.level.reaction;
            if fingers.rng.percent(fingers.level.slip_percent.into()) {
                let column = fingers.rng.below(COLUMNS.into()) as u8;
                self.best = Some(Choice { column, facing: Facing::Up, outlook: i32::MAX });
            }
        }
        self.ponder = if is_low(pair, &site.board) { 0 } else { self.ponder.saturating_sub(1) };
        if fingers.are_ready()
            && let Some(spot) = self.remark(site, &fingers.level)
        {
            return fingers.click(spot);
        }
        if let Some(hang) = self.hang(site, &fingers.level) {
            return hang;
        }
        if self.next_pose < POSES {
            self.weigh_next_pose(pair, &site.board);
            return Controls::IDLE;
        }
        if self.ponder > 0 || !fingers.are_ready() {
            return Controls::IDLE;
        }
        if let Some(button) = self.best.and_then(|choice| steer(pair, choice))
            && self.presses < MAX_PRESSES
        {
            self.presses += 1;
            return fingers.tap(Controls::holding(button));
        }
        if self.eases_off(site, &fingers.level) {
            return Controls::IDLE;
        }
        Controls::holding(Buttons::DOWN)
    }

    fn survey(&mut self, site: &Site, level: &Level) {
        self.revision = Some(site.revision);
        self.agenda = Agenda::of(site);
        let finished = self.agenda.patterns().first().and_then(|&pattern| {
            let (placement, effort) =
                Placement::easiest(pattern, &site.board, &CellSet::default())?;
            (effort == 0).then_some(placement)
        });
        if finished.map(|now| now.pattern) != self.finished.map(|before| before.pattern) {
            (self.unused_for, self.has_nudged) = (Ticks::ZERO, false);
        }
        self.finished = finished;
        if let Some(pin) = site.pin
            && pin.by == Job::Builder
            && pin.placement.shortfall(&site.board).is_some()
            && finished.is_none_or(|done| done.pattern != pin.placement.pattern)
        {
            self.agenda.favour(pin.placement);
        }
        self.agenda.keep_first(level.foresight);
        self.next_pose = 0;
        self.best = None;
        self.presses = 0;
    }

    fn weigh_next_pose(&mut self, pair: Pair, board: &Board) {
        let facing = Facing::ALL[usize::from(self.next_pose / COLUMNS)];
        let column = self.next_pose % COLUMNS;
        self.next_pose += 1;
        let is_twin = pair.pieces[0] == pair.pieces[1];
        let mirrors_another = matches!(facing, Facing::Down | Facing::Left);
        if (is_twin && mirrors_another && facing != pair.facing)
            || !can_reach(pair, column, facing, board)
        {
            return;
        }
        let mut after = *board;
        for half in pair.posed(column, facing).halves() {
            after.drop(half.column, half.piece);
        }
        if pair.pieces[0] == Piece::Fire {
            after.remove_all(after.within_reach_of_fire(), &mut |_, _| {});
        }
        // Between equals, the one that takes fewer presses.
        let presses = column.abs_diff(pair.column) + u8::from(facing != pair.facing);
        let outlook = 8 * self.agenda.outlook(after) - i32::from(presses);
        if self.best.is_none_or(|best| outlook > best.outlook) {
            self.best = Some(Choice { column, facing, outlook });
        }
    }

    /// What to click, to take out a pin of its own that is spoilt or to help a builder who is lost.
    fn remark(&mut self, site: &Site, level: &Level) -> Option<Spot> {
        let card = |placement: Placement| site.slot_of(placement.pattern).map(Spot::Card);
        if let Some(Pin { placement, by: Job::Architect }) = site.pin {
            // A click moves the pin to a better place if there is one, and the next takes it out.
            return card(placement).filter(|_| !placement.is_matched(&site.board));
        }
        let finished = self.finished.filter(|_| level.hints && self.unused_for >= NUDGE_AFTER)?;
        if !core::mem::replace(&mut self.has_nudged, true) && !site.is_waiting() {
            return Some(Spot::Signal(Call::Go));
        }
        card(finished).filter(|_| site.lull >= HINT_AFTER && site.pin.is_none())
    }

    fn eases_off(&self, site: &Site, level: &Level) -> bool {
        let is_ahead = self.unused_for >= EASE_OFF_AFTER && level.stockpile == 0;
        site.is_told(Job::Architect, Call::Wait)
            || (is_ahead && !site.is_told(Job::Architect, Call::Go))
    }

    /// Holds the pair in the air, when to let it drift would risk a booch or waste a short supply.
    fn hang(&self, site: &Site, level: &Level) -> Option<Controls> {
        let is_dear = site.pairs_left.is_some() || is_nearly_full(&site.board);
        (is_dear && self.eases_off(site, level)).then_some(Controls::holding(Buttons::B))
    }
}

fn is_low(pair: Pair, board: &Board) -> bool {
    let row = (pair.altitude / ROW_HEIGHT) as u8;
    (0..COLUMNS).any(|column| board.height(column) + HURRY_ROWS > row)
}

/// Whether every stack on the way is lower than the pair will be by the time it passes.
fn can_reach(pair: Pair, column: u8, facing: Facing, board: &Board) -> bool {
    let other = column.wrapping_add_signed(facing.offset().0);
    if other >= COLUMNS {
        return false;
    }
    if (column, facing) == (pair.column, pair.facing) {
        return true;
    }
    const ROWS_LOST_ON_THE_WAY: u8 = 1;
    let row = ((pair.altitude / ROW_HEIGHT) as u8).saturating_sub(ROWS_LOST_ON_THE_WAY);
    let row = row.max(board.height(pair.column));
    let path = column.min(other).min(pair.column)..column.max(other).max(pair.column) + 1;
    path.into_iter().all(|column| board.height(column) <= row)
}

/// The next press that brings the pair to the chosen pose.
fn steer(pair: Pair, choice: Choice) -> Option<Buttons> {
    let turn = match (choice.facing as u8).wrapping_sub(pair.facing as u8) % 4 {
        0 => None,
        3 => Some(Buttons::B),
        _ => Some(Buttons::A),
    };
    let shift = match choice.column.cmp(&pair.column) {
        Ordering::Less => Some(Buttons::LEFT),
        Ordering::Equal => None,
        Ordering::Greater => Some(Buttons::RIGHT),
    };
    // One thumb on the pad and one on the buttons.
    [turn, shift].into_iter().flatten().reduce(Buttons::union)
}
