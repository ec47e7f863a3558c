//! Fruit flies and the locust swarm.

use serde::Serialize;

use super::{
    BODY_RADIUS, Direction, Event, Figures, Fruit, FruitPopper, Log, Loss, Plant, Spot, TILE_SIZE,
};
use crate::engine::{Rng, Seat, Ticks};
use crate::games::fruit::garden::{COLUMNS, ROWS, Tile};

pub const MAX_FLIES: usize = 2;
/// The standard height of the band that the locusts strip.
pub const SWARM_ROWS: u8 = 3;
/// The length of the cloud behind the swarm's front.
pub const SWARM_LENGTH: i32 = 4 * TILE_SIZE;

const GARDEN_WIDTH: i32 = COLUMNS as i32 * TILE_SIZE;
/// A player this far from a tile's centre is still off it after this tick's step.
const ONE_STEP_CLEAR: i32 = TILE_SIZE / 2 + BODY_RADIUS + 1;
/// The standard time from the warning to the swarm.
pub const SWARM_WARNING: Ticks = Ticks::from_seconds(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Errand {
    Seeking,
    /// Sitting on a fruit, for this much longer.
    Tugging(Ticks),
    Carrying {
        fruit: Fruit,
        golden: bool,
    },
    /// Flying on, until a fruit of the kind it wants turns up.
    Leaving,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Fly {
    /// The point on the ground below it, which may be a tile outside the garden.
    pub at: Spot,
    /// `Left` or `Right`.
    pub heading: Direction,
    pub errand: Errand,
    pub(super) wants: Fruit,
    pub(super) goal: Option<Tile>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Swarm {
    /// The first of [`Figures::swarm_rows`] rows.
    pub top_row: u8,
    /// `Left` or `Right`.
    pub heading: Direction,
    /// The time until it sets off.
    pub warning: Ticks,
    /// The x of its leading edge.
    pub front: i32,
}

/// When the next pests come, which no player can see.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(super) struct PestPlan {
    pub until_fly: Ticks,
    pub until_swarm: Ticks,
    /// Flies want each kind in turn.
    pub next_wants: Fruit,
}

impl PestPlan {
    pub fn new(figures: &Figures, rng: &mut Rng) -> Self {
        Self {
            until_fly: wait(figures.fly_interval, rng),
            until_swarm: wait(figures.swarm_interval, rng),
            next_wants: Fruit::BOTH[usize::from(rng.coin())],
        }
    }
}

fn wait(shortest: Ticks, rng: &mut Rng) -> Ticks {
    Ticks(rng.within(shortest.0..=2 * shortest.0))
}

/// A heading, and the x just outside the garden where a pest with that heading comes in.
fn entrance(rng: &mut Rng) -> (Direction, i32) {
    let margin = TILE_SIZE / 2;
    if rng.coin() { (Direction::Right, -margin) } else { (Direction::Left, GARDEN_WIDTH + margin) }
}

fn is_gone(x: i32, margin: i32) -> bool {
    x < -margin || x > GARDEN_WIDTH + margin
}

impl FruitPopper {
    pub(super) fn run_flies(&mut self, events: &mut Log) {
        if self.pests.until_fly.count_down() {
            self.pests.until_fly = wait(self.figures.fly_interval, &mut self.rng);
            self.release_fly(events);
        }
        for number in 0..MAX_FLIES {
            if let Some(mut fly) = self.flies[number] {
                self.run_fly(&mut fly, events);
                self.flies[number] = (!is_gone(fly.at.x, TILE_SIZE)).then_some(fly);
            }
        }
    }

    fn release_fly(&mut self, events: &mut Log) {
        let Some(place) = self.flies.iter_mut().find(|fly| fly.is_none()) else { return };
        let wants = self.pests.next_wants;
        self.pests.next_wants = wants.other();
        let (heading, x) = entrance(&mut self.rng);
        let y = Spot::centre_of(Tile::new(0, self.rng.below(ROWS as u32) as u8)).y;
        *place =
            Some(Fly { at: Spot { x, y }, heading, errand: Errand::Seeking, wants, goal: None });
        events.push(Event::FlyArrived);
    }

    fn run_fly(&mut self, fly: &mut Fly, events: &mut Log) {
        if let Errand::Carrying { .. } = fly.errand {
            // A laden fly is slow enough to catch.
            if self.timer.0.is_multiple_of(2) {
                fly.at = fly.at.moved(fly.heading, 1);
            }
            return;
        }
        let prize = fly.goal.and_then(|goal| Some((goal, self.crop.at(goal)?)));
        let Some((goal, Plant::Ripe { fruit, golden, .. })) = prize else {
            fly.goal = self.crop.ripe_of(fly.wants).pick(&mut self.rng);
            fly.errand = if fly.goal.is_some() { Errand::Seeking } else { Errand::Leaving };
            fly.at = fly.at.moved(fly.heading, 1);
            return;
        };
        let perch = Spot::centre_of(goal);
        if let Errand::Tugging(left) = &mut fly.errand {
            if left.count_down() {
                self.lose(goal, Loss::Stolen, events);
                fly.errand = Errand::Carrying { fruit, golden };
                let is_left = fly.at.x < GARDEN_WIDTH / 2;
                fly.heading = if is_left { Direction::Left } else { Direction::Right };
            }
        } else if fly.at == perch {
            fly.errand = Errand::Tugging(self.figures.tug);
        } else {
            for way in fly.at.ways_to(perch).into_iter().flatten() {
                fly.at = fly.at.moved(way, 1);
                if matches!(way, Direction::Left | Direction::Right) {
                    fly.heading = way;
                }
            }
        }
    }

    /// What the fly carries takes root again, if it falls on free soil.
    pub(super) fn swat(&mut self, by: Seat, number: usize, events: &mut Log) {
        let Some(fly) = self.flies[number].take() else { return };
        events.push(Event::Swatted { by, at: fly.at });
        if let Errand::Carrying { fruit, golden } = fly.errand
            && let Some(tile) = fly.at.tile()
            && self.soil.contains(tile)
            && self.crop.at(tile).is_none()
            && self
                .players
                .iter()
                .all(|player| !player.at.is_within(ONE_STEP_CLEAR, Spot::centre_of(tile)))
        {
            self.ripen(tile, fruit, golden, events);
        }
    }

    pub(super) fn run_swarm(&mut self, events: &mut Log) {
        let Some(mut swarm) = self.swarm else {
            if self.pests.until_swarm.count_down() {
                self.pests.until_swarm = wait(self.figures.swarm_interval, &mut self.rng);
                self.announce_swarm(events);
            }
            return;
        };
        if swarm.warning.count_down() {
            events.push(Event::SwarmArrived);
        } else if swarm.warning.is_zero() {
            for _ in 0..self.figures.swarm_speed {
                swarm.front += swarm.heading.delta().0;
                self.strip_column(&swarm, events);
            }
        }
        self.swarm = (!is_gone(swarm.front, SWARM_LENGTH)).then_some(swarm);
    }

    /// The swarm eats a column as its front passes the middle.
    fn strip_column(&mut self, swarm: &Swarm, events: &mut Log) {
        let front = Spot { x: swarm.front, y: 0 };
        if let Some(column) = front.tile().filter(|&tile| Spot::centre_of(tile).x == front.x) {
            for y in swarm.top_row..swarm.top_row + self.figures.swarm_rows {
                self.lose(Tile::new(column.x, y), Loss::Eaten, events);
            }
        }
    }

    fn announce_swarm(&mut self, events: &mut Log) {
        let Some(middle) = self.soil.pick(&mut self.rng) else { return };
        let Figures { swarm_rows: rows, swarm_warning: warning, .. } = self.figures;
        let top_row = middle.y.saturating_sub(rows / 2).min(ROWS as u8 - rows);
        let (heading, front) = entrance(&mut self.rng);
        self.swarm = Some(Swarm { top_row, heading, warning, front });
        events.push(Event::SwarmComing);
    }
}
