//! A player: where they stand, what they hold down and what has been done to them.

use serde::Serialize;

use super::{BODY_RADIUS, Direction, Fruit, PickUp, Spot, tile_of_target};
use crate::engine::{Buttons, Controls, Ticks};
use crate::games::fruit::garden::Tile;

/// How long the tack is seen to be out.
pub const STAB_POSE: Ticks = Ticks(10);
/// How far to either side of the tack's line a target's centre may be, exclusive.
const TACK_SWATHE: i32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Standing,
    Walking,
    /// With the time since the stab, which is below [`STAB_POSE`].
    Stabbing(Ticks),
    Pushed(Direction),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Player {
    /// While choosing, the fruit pointed at.
    pub fruit: Fruit,
    pub score: u16,
    /// The centre of the body.
    pub at: Spot,
    pub facing: Direction,
    /// The distance walked, wrapping round: it drives the walk cycle.
    pub steps: u8,
    /// The time left at half speed.
    pub slowed: Ticks,
    /// The time left during which pricks do nothing.
    pub immune: Ticks,
    pub since_stab: Ticks,
    /// With the time that it has left.
    pub power: Option<(PickUp, Ticks)>,
    /// On ice: the direction and distance of the slide that stopping now would bring.
    pub glide: Option<(Direction, u8)>,
    /// The burrow that they have come out of and still stand on.
    pub(super) burrow: Option<Tile>,
    pub(super) walking: bool,
    /// The direction and the distance still to go.
    pub(super) push: Option<(Direction, u8)>,
    /// Progress towards the next step, which is taken at `TICKS_PER_SECOND`.
    pub(super) stride: u8,
}

impl Player {
    pub(super) fn new(fruit: Fruit, start: Tile, score: u16) -> Self {
        Self {
            fruit,
            score,
            at: Spot::centre_of(start),
            facing: Direction::Down,
            steps: 0,
            slowed: Ticks::ZERO,
            immune: Ticks::ZERO,
            since_stab: Ticks::from_seconds(600),
            power: None,
            glide: None,
            burrow: None,
            walking: false,
            push: None,
            stride: 0,
        }
    }

    pub fn pose(&self) -> Pose {
        match self.push {
            Some((direction, _)) => Pose::Pushed(direction),
            None if self.since_stab < STAB_POSE => Pose::Stabbing(self.since_stab),
            None if self.walking => Pose::Walking,
            None => Pose::Standing,
        }
    }

    pub fn has(&self, power: PickUp) -> bool {
        self.power.is_some_and(|(held, _)| held == power)
    }

    pub(super) fn earn(&mut self, points: u8) {
        self.score = self.score.saturating_add(points.into());
    }

    pub(super) fn run_timers(&mut self) {
        if self.power.as_mut().is_some_and(|(_, left)| left.count_down()) {
            self.power = None;
        }
        self.slowed.count_down();
        self.immune.count_down();
        self.since_stab.count_up();
    }
}

/// A stab, made or imagined.
#[derive(Clone, Copy, Debug)]
pub struct Thrust {
    pub from: Spot,
    pub towards: Direction,
    pub reach: u8,
}

impl Thrust {
    pub const fn tip(&self) -> Spot {
        self.from.moved(self.towards, BODY_RADIUS + self.reach as i32)
    }

    /// How far off a target centred on `target` is, if the tack hits it.
    pub fn distance_to(&self, target: Spot) -> Option<i32> {
        let ahead = self.from.ahead(self.towards, target);
        let aside = self.from.ahead(self.towards.clockwise(), target).abs();
        let in_range = (BODY_RADIUS..2 * BODY_RADIUS + i32::from(self.reach)).contains(&ahead);
        (in_range && aside < TACK_SWATHE).then_some(ahead + aside)
    }

    pub fn hits(&self, target: Spot) -> bool {
        self.distance_to(target).is_some()
    }
}

/// What a seat holds down, and in which order it was pressed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Hand {
    pub held: Buttons,
    pub newest_first: [Direction; 4],
    /// Version 1 only: the tile that the pointer leads the player straight to.
    pub goal: Option<Tile>,
}

impl Hand {
    /// `A` counts as held, so that the press which began the match does not also choose a fruit.
    pub const NEW: Self = Self { held: Buttons::A, newest_first: Direction::ALL, goal: None };

    /// Returns the buttons pressed on this tick.
    pub fn update(&mut self, controls: Controls, is_led: bool) -> Buttons {
        let pressed = controls.buttons.pressed_since(self.held);
        self.held = controls.buttons;
        if pressed.intersects(Buttons::DIRECTIONS) {
            for place in 1..self.newest_first.len() {
                if pressed.contains(self.newest_first[place].button()) {
                    self.newest_first[..=place].rotate_right(1);
                }
            }
        }
        if self.held.intersects(Buttons::DIRECTIONS) {
            self.goal = None;
        } else if is_led && let Some(tile) = controls.aim.and_then(tile_of_target) {
            self.goal = Some(tile);
        }
        pressed
    }

    pub fn forget_goal(&mut self) {
        self.goal = None;
    }

    /// The first and second choice of direction for a player at `at`.
    pub fn wishes(&self, at: Spot) -> [Option<Direction>; 2] {
        if let Some(goal) = self.goal {
            return at.ways_to(Spot::centre_of(goal));
        }
        let mut held = self.newest_first.iter().filter(|way| self.held.contains(way.button()));
        [held.next().copied(), held.next().copied()]
    }
}
