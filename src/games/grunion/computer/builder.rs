//! The computer as builder. It looks at one pattern, or weighs one match, on each tick.

use core::cmp::Ordering;

use arrayvec::ArrayVec;

use super::Fingers;
use super::outlook::{Agenda, is_nearly_full};
use crate::engine::{Buttons, Controls, Ticks};
use crate::games::grunion::rules::{Call, CellSet, Job, Piece, Placement, Site};

/// How long after a clear it will spare a pinned pattern: nearly all the time for a Supreme.
const TACT: Ticks = Ticks::from_seconds(11);
/// How long after a clear it leaves the architect to it before pinning a suggestion.
const SUGGEST_AFTER: Ticks = Ticks::from_seconds(3);
/// It moves its own pin when another place would take this much less effort.
const WORTH_REPINNING: u8 = 3;
/// In the units of an outlook: less than leaving the next pattern one piece short.
const DIAMOND_WORTH: i32 = 100;
const MAX_MATCHES: usize = 6;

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
    /// The pattern it has made up its mind to lay.
    intent: Option<Placement>,
}

impl Builder {
    pub fn think(&mut self, site: &Site, fingers: &mut Fingers) -> Controls {
        if self.search(site) {
            return Controls::IDLE;
        }
        let intent = self
            .best
            .filter(|&best| should_lay(best, site, fingers.level.patience))
            .map(|best| best.placement);
        if intent.is_some() && intent != self.intent {
            fingers.react();
        }
        self.intent = intent;
        if !fingers.are_ready() {
            return Controls::IDLE;
        }
        let button = match (intent, self.prospect) {
            (Some(placement), _) => Some(reach(site, placement).unwrap_or(Buttons::A)),
            (None, Some(placement)) => {
                let pins = self.is_worth_pinning && site.lull >= SUGGEST_AFTER;
                reach(site, placement).or(pins.then_some(Buttons::C))
            }
            (None, None) => None,
        };
        button.map_or(Controls::IDLE, |button| fingers.tap(Controls::holding(button)))
    }

    /// Does one tick's share of the search, or returns `false` if it is complete.
    fn search(&mut self, site: &Site) -> bool {
        if self.revision != Some(site.revision) {
            self.revision = Some(site.revision);
            self.agenda = Agenda::of(site);
            self.searched = 0;
            self.unweighed.clear();
            self.best = None;
            let next = self.agenda.patterns().first();
            let easiest =
                next.and_then(|&next| Placement::easiest(next, &site.board, &CellSet::default()));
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
        after.remove_all(placement.cells(), &mut |_, piece| {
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

fn should_lay(found: Match, site: &Site, patience: Ticks) -> bool {
    if site.is_told(Job::Builder, Call::Wait) {
        return false;
    }
    // One "go" excuses one clear out of turn, not all that it finds while the call lasts.
    let urged = site.is_told(Job::Builder, Call::Go) && site.lull >= site.signal_age;
    let hold_out = match found {
        Match { in_order: true, wrecks_pin: false, .. } => Ticks::ZERO,
        Match { in_order: true, .. } => TACT,
        _ => patience,
    };
    urged || site.lull >= hold_out || (found.in_order && is_nearly_full(&site.board))
}

/// Whether to show the architect where the next pattern could go. Their own pin is left alone.
fn should_pin(placement: Placement, effort: u8, site: &Site) -> bool {
    let is_stale = |pinned: Placement| {
        let shortfall = pinned.shortfall(&site.board);
        pinned.pattern != placement.pattern
            || shortfall.is_none_or(|shortfall| shortfall.effort() >= effort + WORTH_REPINNING)
    };
    effort > 0 && site.pin.is_none_or(|pin| pin.by == Job::Builder && is_stale(pin.placement))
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
