//! The computer as architect. It weighs one place for its pair on each tick.

use core::cmp::Ordering;

use super::Fingers;
use super::outlook::Agenda;
use crate::engine::{Buttons, Controls, Ticks};
use crate::games::grunion::rules::{
    Board, COLUMNS, Call, CellSet, Facing, Job, Pair, Piece, Pin, Placement, ROW_HEIGHT, Site, Spot,
};

const POSES: u8 = COLUMNS * Facing::ALL.len() as u8;
/// A finished pattern that lies unused for this long is pinned, to show it to the builder.
const HINT_AFTER: Ticks = Ticks::from_seconds(7);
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
}

impl Architect {
    pub fn think(&mut self, site: &Site, fingers: &mut Fingers) -> Controls {
        if self.revision != Some(site.revision) {
            self.survey(site);
            return Controls::IDLE;
        }
        if self.finished.is_some() {
            self.unused_for.count_up();
        }
        let is_new = !core::mem::replace(&mut self.has_pair, site.pair.is_some());
        let Some(pair) = site.pair else { return Controls::IDLE };
        if is_new {
            fingers.react();
            if fingers.rng.percent(fingers.level.slip_percent.into()) {
                let column = fingers.rng.below(COLUMNS.into()) as u8;
                self.best = Some(Choice { column, facing: Facing::Up, outlook: i32::MAX });
            }
        }
        if self.next_pose < POSES {
            self.weigh_next_pose(pair, &site.board);
            return Controls::IDLE;
        }
        if !fingers.are_ready() {
            return Controls::IDLE;
        }
        if let Some(card) = self.hint(site) {
            return fingers.tap(Controls::holding(Buttons::A).aiming(card.into()));
        }
        if let Some(button) = self.best.and_then(|choice| steer(pair, choice))
            && self.presses < MAX_PRESSES
        {
            self.presses += 1;
            return fingers.tap(Controls::holding(button));
        }
        if site.is_told(Job::Architect, Call::Wait) || self.is_ahead(site) {
            return Controls::IDLE;
        }
        Controls::holding(Buttons::DOWN)
    }

    fn survey(&mut self, site: &Site) {
        self.revision = Some(site.revision);
        self.agenda = Agenda::of(site);
        let finished = self.agenda.patterns().first().and_then(|&pattern| {
            let (placement, effort) =
                Placement::easiest(pattern, &site.board, &CellSet::default())?;
            (effort == 0).then_some(placement)
        });
        if finished.map(|now| now.pattern) != self.finished.map(|before| before.pattern) {
            self.unused_for = Ticks::ZERO;
        }
        self.finished = finished;
        if let Some(pin) = site.pin
            && pin.by == Job::Builder
            && pin.placement.shortfall(&site.board).is_some()
            && finished.is_none_or(|done| done.pattern != pin.placement.pattern)
        {
            self.agenda.favour(pin.placement);
        }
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

    /// The card to click, if the builder seems not to have seen a finished pattern.
    fn hint(&self, site: &Site) -> Option<Spot> {
        let finished = self.finished.filter(|_| self.unused_for >= HINT_AFTER)?;
        let is_pinned = |pin: Pin| pin.by == Job::Builder || pin.placement == finished;
        if site.pin.is_some_and(is_pinned) {
            return None;
        }
        site.slot_of(finished.pattern).map(Spot::Card)
    }

    fn is_ahead(&self, site: &Site) -> bool {
        self.unused_for >= EASE_OFF_AFTER && !site.is_told(Job::Architect, Call::Go)
    }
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
