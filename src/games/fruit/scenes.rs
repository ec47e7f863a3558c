//! The fixed matches that `/BENCH` plays.

use super::computer::Level;
use super::garden::{Garden, MAX_PLANTS};
use super::rules::{Extras, FruitPopper, Settings};
use crate::engine::Ticks;
use crate::session::{Lineup, Scene, Stage};

pub const SCENES: &[Scene] = &[
    Scene::new("fruit", || Stage::new(&fruit(), Scene::SEED)),
    Scene::new("fruit-chaos", || Stage::new(&fruit_chaos(), Scene::SEED)),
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
