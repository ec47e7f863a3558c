//! The fixed matches that `/BENCH` plays.

use super::computer::Level;
use super::rules::{Difficulty, Grunion, Settings};
use crate::engine::Seat;
use crate::session::{Lineup, Scene, Stage};

pub const SCENES: &[Scene] = &[Scene::new("grunion", || Stage::new(&grunion(), Scene::SEED))];

pub fn grunion() -> Lineup<Grunion> {
    let settings = Settings::new(Seat::One, Difficulty::Hard);
    Lineup::new(settings, ["Architect", "Builder"], [Some(Level::PARTNER); 2])
}
