//! The fixed matches that `/BENCH` plays.

use super::computer::Level;
use super::garden::{Garden, Ground, MAX_PLANTS};
use super::rules::{Extras, FruitPopper, Party, Settings};
use crate::engine::Ticks;
use crate::session::{Lineup, Scene, Stage};

pub const SCENES: &[Scene] = &[
    Scene::new("fruit", || Stage::new(&fruit(), Scene::SEED)),
    Scene::new("fruit-chaos", || Stage::new(&fruit_chaos(), Scene::SEED)),
    Scene::new("fruit-party", || Stage::new(&fruit_party(), Scene::SEED)),
];

/// A whole round, with its countdown, last seconds and ending.
pub fn fruit() -> Lineup<FruitPopper> {
    let settings = Settings { seconds: 45, ..Settings::on(Garden::built_in(0)) };
    Lineup::new(settings, ["Pip", "Posy"], [Some(Level::HARD); 2])
}

/// As full and as busy as a garden can be, with pests far more often than in play.
pub fn fruit_chaos() -> Lineup<FruitPopper> {
    let mut lineup = fruit();
    let settings = &mut lineup.settings;
    (settings.garden.plant_cap, settings.garden.first_plants) = (MAX_PLANTS, MAX_PLANTS);
    settings.extras = Extras::ALL;
    settings.figures.sprout_interval = Ticks::from_millis(200);
    settings.figures.fly_interval = Ticks::from_seconds(3);
    settings.figures.swarm_interval = Ticks::from_seconds(10);
    lineup
}

/// Every part of Party, with all four gimmicks in one garden.
pub fn fruit_party() -> Lineup<FruitPopper> {
    let mut lineup = fruit();
    let settings = &mut lineup.settings;
    (settings.party, settings.extras) = (Party::ALL, Extras::ALL);
    let middle = &mut settings.garden.ground[5];
    middle[3..7].fill(Ground::Ice);
    middle[13..17].fill(Ground::StreamLeft);
    (middle[8], middle[11]) = (Ground::Gate, Ground::ShutGate);
    lineup
}
