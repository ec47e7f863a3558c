//! The computer as builder. It looks at one pattern, or weighs one match, on each tick.

use core::cmp::Ordering;

use arrayvec::ArrayVec;

use super::outlook::{Agenda, is_nearly_full};
use super::{Fingers, Level};
use crate::engine::{Buttons, Controls, Ticks};
use crate::games::grunion::rules::{
    Board, Call, CellSet, ENTRY_COLUMN, HIGH_WATER, Job, Pattern, Piece, Placement, ROWS, Site,
    Spot, longest_run,
};

/// How long after a clear it will spare a pin or a stockpile: nearly all the time for a Supreme.
const TACT: Ticks = Ticks::from_seconds(14);
/// How long after a clear it leaves the architect to it before pinning a suggestion.
const SUGGEST_AFTER: Ticks = Ticks::from_seconds(3);
/// It moves its own pin when another place would take this much less effort.
const WORTH_REPINNING: u8 = 3;
/// In the units of an outlook: less than leaving the next pattern one piece short.
const DIAMOND_WORTH: i32 = 100;
const MAX_MATCHES: usize = 6;
/// With the tide this near the mark, any clear is better than none.
const ALARMING_TIDE: u8 = HIGH_WATER - 2;
/// A piece in this row of the entry column sets off the warning of a booch.
const RISKY_ROW: u8 = ROWS - 5;
/// The beat of a puzzle's run: one to bring a card to its place, and one to lay it.
const RUN_BEAT: u16 = 22;

#[derive(Clone, Copy)]
struct Match {
    placement: Placement,
    in_order: bool,
    /// It would undo work on the architect's pinned pattern.
    wrecks_pin: bool,
    worth: i32,
}

#[derive(Default)]
pub struct Builder {
    /// The revision of the site that the rest is about.
    revision: Option<u16>,
    agenda: Agenda,
    /// How many patterns of the agenda have been looked for.
    searched: usize,
    /// Matches of the last of those, still to be weighed.
    unweighed: ArrayVec<Placement, MAX_MATCHES>,
    best: Option<Match>,
    /// Where the next pattern is nearest to being matched.
    prospect: Option<Placement>,
    is_worth_pinning: bool,
    /// Its own pin, if that should come out.
    bad_pin: Option<Placement>,
    /// Too few patterns are finished, for a crew that keeps a stockpile.
    is_short_of_stock: bool,
    /// The pattern that it is looking for or has seen, and whether it has.
    sought: Option<(Pattern, bool)>,
}

impl Builder {
    pub fn think(&mut self, site: &Site, fingers: &mut Fingers) -> Controls {
        let level = fingers.level;
        if self.search(site, &level) {
            return Controls::IDLE;
        }
        let lays = self.best.is_some_and(|best| self.should_lay(best, site, &level));
        // It brings the next card in order to its place even while it holds back.
        let intent = self.best.filter(|best| lays || best.in_order).map(|best| best.placement);
        if intent.map(|it| it.pattern) != self.sought.map(|(pattern, _)| pattern) {
            self.sought = intent.map(|it| (it.pattern, false));
            if intent.is_some() {
                fingers.react();
            }
        }
        if !fingers.are_ready() {
            return Controls::IDLE;
        }
        if let Some((pattern, is_seen @ false)) = &mut self.sought {
            let is_pinned = site.pin.is_some_and(|pin| pin.placement.pattern == *pattern);
            *is_seen = is_pinned || !fingers.rng.percent(level.oversight_percent.into());
            if !*is_seen {
                fingers.react();
                return Controls::IDLE;
            }
        }
        let spoilt = self.bad_pin;
        let button = match (intent, self.prospect.filter(|_| level.hints), spoilt) {
            (Some(placement), ..) => reach(site, placement).or(lays.then_some(Buttons::A)),
            (None, Some(placement), _) if spoilt.is_none() || self.is_worth_pinning => {
                let is_time = spoilt.is_some() || site.lull >= SUGGEST_AFTER;
                reach(site, placement).or((self.is_worth_pinning && is_time).then_some(Buttons::C))
            }
            (None, _, spoilt) => spoilt.map(|pinned| reach(site, pinned).unwrap_or(Buttons::C)),
        };
        button.map_or(Controls::IDLE, |button| fingers.tap(Controls::holding(button)))
    }

    /// Once the pairs are down, it makes the longest run that there is, with the mouse.
    pub fn run_puzzle(&mut self, site: &Site, fingers: &mut Fingers) -> Controls {
        if self.revision.replace(site.revision) != Some(site.revision) {
            self.prospect =
                site.is_spent.then(|| longest_run(&site.offers, &site.board).1).flatten();
            fingers.rest = RUN_BEAT;
        }
        let Some(next) = self.prospect.filter(|_| fingers.are_ready()) else {
            return Controls::IDLE;
        };
        fingers.rest = RUN_BEAT;
        let buttons = if site.held() == Some(next) { Buttons::A } else { Buttons::empty() };
        Controls::holding(buttons).aiming(Spot::Cell(next.centre()).into())
    }

    fn should_lay(&self, found: Match, site: &Site, level: &Level) -> bool {
        if site.is_told(Job::Builder, Call::Wait) {
            return false;
        }
        // One "go" excuses one clear out of turn, not all that it finds while the call lasts.
        let urged = site.is_told(Job::Builder, Call::Go) && site.lull >= site.signal_age;
        let is_last_chance =
            site.is_spent || site.tide.is_some_and(|tide| tide.rows() >= ALARMING_TIDE);
        if urged || is_last_chance || (found.in_order && is_nearly_full(&site.board)) {
            return true;
        }
        if self.is_short_of_stock && site.last_stage.is_none() {
            return false;
        }
        let hold_out = match found {
            Match { in_order: false, .. } => level.patience,
            Match { wrecks_pin, .. } if wrecks_pin || self.is_short_of_stock => TACT,
            _ => Ticks::ZERO,
        };
        site.lull >= hold_out
    }

    /// Does one tick's share of the search, or returns `false` if it is complete.
    fn search(&mut self, site: &Site, level: &Level) -> bool {
        if self.revision != Some(site.revision) {
            self.revision = Some(site.revision);
            self.agenda = Agenda::of(site);
            self.searched = 0;
            self.unweighed.clear();
            self.best = None;
            let own_pin = site.pin.filter(|pin| pin.by == Job::Builder).map(|pin| pin.placement);
            self.bad_pin = own_pin.filter(|&pinned| is_bad_advice(pinned, &site.board));
            let next = self.agenda.patterns().first();
            let mut risky = CellSet::default();
            risky[usize::from(ENTRY_COLUMN)] = risky_rows(&site.board);
            let easiest = next.and_then(|&next| Placement::easiest(next, &site.board, &risky));
            self.is_short_of_stock =
                level.stockpile > 0 && self.agenda.run_length(&site.board) < level.stockpile;
            self.prospect = easiest.map(|(placement, _)| placement);
            self.is_worth_pinning =
                easiest.is_some_and(|(at, effort)| should_pin(at, effort, site));
        } else if let Some(placement) = self.unweighed.pop() {
            let found = self.weigh(placement, site);
            let merit = |found: Match| (!found.wrecks_pin, found.worth);
            if self.best.is_none_or(|best| merit(found) > merit(best)) {
                self.best = Some(found);
            }
        } else if self.best.is_none()
            && let Some(&pattern) = self.agenda.patterns().get(self.searched)
        {
            self.searched += 1;
            Placement::each_match(pattern, &site.board, |placement| {
                let _ = self.unweighed.try_push(placement);
            });
        } else {
            return false;
        }
        true
    }

    fn weigh(&self, placement: Placement, site: &Site) -> Match {
        let mut after = site.board;
        let mut diamonds = 0;
        after.clear(placement.cells(), &mut |_, piece| {
            diamonds += i32::from(piece == Piece::Diamond);
        });
        let mut rest = self.agenda.clone();
        rest.strike(placement.pattern);
        let worth = rest.outlook(after) + diamonds * DIAMOND_WORTH;

        let wrecks_pin = site.pin.is_some_and(|pin| {
            let pinned = pin.placement;
            if pin.by == Job::Builder || pinned.pattern == placement.pattern {
                return false;
            }
            // The pinned pieces may only have fallen together, so look for them anywhere.
            let left = Placement::easiest(pinned.pattern, &after, &CellSet::default());
            let missing = |placement: Placement, board| Some(placement.shortfall(board)?.missing);
            let now = left.and_then(|(placement, _)| missing(placement, &after));
            missing(pinned, &site.board).is_some_and(|before| now.is_none_or(|now| now > before))
        });
        Match { placement, in_order: self.searched == 1, wrecks_pin, worth }
    }
}

/// Whether to show the architect where the next pattern could go. Their own pin is left alone.
fn should_pin(placement: Placement, effort: u8, site: &Site) -> bool {
    let is_stale = |pinned: Placement| {
        let shortfall = pinned.shortfall(&site.board);
        pinned.pattern != placement.pattern
            || is_bad_advice(pinned, &site.board)
            || shortfall.is_none_or(|shortfall| shortfall.effort() >= effort + WORTH_REPINNING)
    };
    effort > 0 && site.pin.is_none_or(|pin| pin.by == Job::Builder && is_stale(pin.placement))
}

/// The empty rows of the entry column that a hint must not ask for.
fn risky_rows(board: &Board) -> u16 {
    board.empty_rows(ENTRY_COLUMN) & u16::MAX << RISKY_ROW
}

/// Whether a pin is spoilt, or leads towards a booch.
fn is_bad_advice(pinned: Placement, board: &Board) -> bool {
    pinned.shortfall(board).is_none()
        || pinned.cells()[usize::from(ENTRY_COLUMN)] & risky_rows(board) != 0
}

/// The next press that brings `wanted` into the hand and to its place, unless it is there.
fn reach(site: &Site, wanted: Placement) -> Option<Buttons> {
    let held = site.held()?;
    if held.pattern != wanted.pattern {
        return Some(Buttons::B);
    }
    let towards = |order, less, more| match order {
        Ordering::Less => less,
        Ordering::Equal => Buttons::empty(),
        Ordering::Greater => more,
    };
    let buttons = towards(wanted.at.column.cmp(&held.at.column), Buttons::LEFT, Buttons::RIGHT)
        | towards(wanted.at.row.cmp(&held.at.row), Buttons::DOWN, Buttons::UP);
    (!buttons.is_empty()).then_some(buttons)
}
