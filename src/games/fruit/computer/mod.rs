//! The computer player: a mind that notices and rates things, a planner that picks a goal and
//! finds the way, feet that follow it and hands that stab.

mod feet;
mod hands;
mod level;
mod mind;
mod planner;
#[cfg(test)]
mod tests;

pub use level::{Level, Manner, STEPS};
use mind::Mind;
use planner::Planner;

use super::garden::Tile;
use super::rules::{Direction, Flood, FruitPopper, Phase, Pose, Sight, Spot};
use crate::engine::{Buttons, Computer, Controls, Seat, Ticks};

/// The longest time between plans.
const PONDERING: Ticks = Ticks::from_millis(350);
/// Getting nowhere for this long is being stuck.
const STALL_LIMIT: Ticks = Ticks(20);
/// How long the rival is walked round after being in the way.
const WARINESS: Ticks = Ticks::from_seconds(2);
const CHOOSING_TIME: Ticks = Ticks::from_millis(700);

#[derive(Clone, Copy)]
enum Action {
    Walking,
    /// Turned to a fruit, with the time until the stab.
    Aiming(Direction, Tile, Ticks),
    /// Holding one direction, or none, for a time.
    Holding(Option<Direction>, Ticks),
}

pub struct Gardener {
    mind: Mind,
    planner: Planner,
    route: Option<Flood>,
    action: Action,
    /// The way it last walked.
    heading: Option<Direction>,
    hesitated_on: Option<Tile>,
    until_plan: Ticks,
    /// Where it last stood, and for how long it has failed to walk on from there.
    last_spot: Spot,
    stalled: Ticks,
    /// The time left of walking round the rival, and of leaving them in peace.
    wary: Ticks,
    calm: Ticks,
    /// The tile where it last looked for a fruit to pop in passing.
    looked_round: Option<Tile>,
    held: Buttons,
}

impl Computer<FruitPopper> for Gardener {
    type Level = Level;

    fn new(level: &Level, seat: Seat, seed: u32) -> Self {
        let mut mind = Mind::new(*level, seat, seed);
        let choosing = Ticks(mind.rng.within(CHOOSING_TIME.0..=2 * CHOOSING_TIME.0));
        let pointing = if mind.rng.coin() { Direction::Left } else { Direction::Right };
        Self {
            mind,
            planner: Planner::default(),
            route: None,
            action: Action::Holding(Some(pointing), choosing),
            heading: None,
            hesitated_on: None,
            until_plan: Ticks::ZERO,
            last_spot: Spot::default(),
            stalled: Ticks::ZERO,
            wary: Ticks::ZERO,
            calm: Ticks::ZERO,
            looked_round: None,
            held: Buttons::empty(),
        }
    }

    fn think(&mut self, sight: Sight<'_>) -> Controls {
        self.mind.watch(&sight);
        self.held = match (sight.phase, sight.players[self.mind.seat].at.tile()) {
            (Phase::Choosing, _) if self.mind.level.polite => Buttons::empty(),
            (Phase::Choosing, _) => self.hold().unwrap_or(Buttons::A - self.held),
            (phase, Some(here)) if phase.is_live() => self.play(&sight, here),
            _ => {
                self.route = None;
                self.mind.between_rounds();
                self.action = Action::Holding(None, self.mind.level.reaction);
                Buttons::empty()
            }
        };
        Controls::holding(self.held)
    }
}

impl Gardener {
    fn play(&mut self, sight: &Sight, here: Tile) -> Buttons {
        self.wary.count_down();
        self.calm.count_down();
        self.plan(sight, here);
        if let Pose::Pushed(_) = sight.players[self.mind.seat].pose() {
            self.action = Action::Holding(None, Ticks(self.mind.level.reaction.0 / 2));
            self.wary = WARINESS;
        }
        if let Some(buttons) = self.hold().or_else(|| self.jab(sight)) {
            return buttons;
        }
        if let Action::Walking = self.action {
            self.look_round(sight, here);
        }
        let way = match self.action {
            Action::Aiming(way, tile, left) if !left.is_zero() || !self.is_ready(sight) => {
                self.action = Action::Aiming(way, tile, left - Ticks(1));
                return way.button();
            }
            Action::Aiming(way, tile, _) => return self.strike(sight, way, tile),
            _ => self.follow_route(sight, here),
        };
        if way.is_some_and(|way| self.hesitates(way, here)) {
            return Buttons::empty();
        }
        self.mind_the_stall(sight, way.is_some());
        way.map_or(Buttons::empty(), Direction::button)
    }

    fn plan(&mut self, sight: &Sight, here: Tile) {
        self.until_plan.count_down();
        if self.planner.is_idle() {
            if self.route.is_none() || self.until_plan.is_zero() {
                self.planner.begin(&mut self.mind, sight, here, !self.wary.is_zero());
            }
            return;
        }
        let goal = self.route.as_ref().map(|route| route.origin);
        if let Some(route) = self.planner.work(&mut self.mind, sight, here, goal) {
            self.route = Some(*route);
            self.until_plan = self.mind.level.reaction.min(PONDERING);
        }
    }

    fn hold(&mut self) -> Option<Buttons> {
        let Action::Holding(way, left) = self.action else { return None };
        self.action =
            if left.is_zero() { Action::Walking } else { Action::Holding(way, left - Ticks(1)) };
        Some(way.map_or(Buttons::empty(), Direction::button))
    }
}
