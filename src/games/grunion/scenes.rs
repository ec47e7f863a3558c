//! The fixed matches that `/BENCH` plays.

use super::computer::Level;
use super::rules::{Difficulty, Grunion, HARBOURS, Settings};
use crate::engine::Seat;
use crate::session::{Lineup, Scene, Stage};

pub const SCENES: &[Scene] = &[
    Scene::new("grunion", || Stage::new(&grunion(), Scene::SEED)),
    Scene::new("grunion-voyage", || Stage::new(&voyage(), Scene::SEED)),
];

/// The last harbour has the most going on: a gale, rockfall and the tide, which gets ahead only of
/// a slow crew.
fn voyage() -> Lineup<Grunion> {
    let settings = Settings::harbour(Seat::One, HARBOURS.len() as u8 - 1);
    Lineup { settings, computers: [Some(Level::DECKHAND); 2], ..grunion() }
}

pub fn grunion() -> Lineup<Grunion> {
    let settings = Settings::new(Seat::One, Difficulty::Hard);
    Lineup::new(settings, ["Architect", "Builder"], [Some(Level::PARTNER); 2])
}
