//! The fixed matches that `/BENCH` plays.

use super::computer::Level;
use super::rules::{Mindless, Settings};
use crate::session::{Lineup, Scene, Stage};

pub const SCENES: &[Scene] = &[Scene::new("mindless", || Stage::new(&mindless(), Scene::SEED))];

pub fn mindless() -> Lineup<Mindless> {
    let settings = Settings {
        width: 25,
        height: 12,
        good_hunters: 15,
        bad_hunters: 15,
        shufflers: 45,
        ..Default::default()
    };
    // Hard alone would keep clear of every shuffler.
    Lineup::new(settings, ["Mesmero", "Bungle"], [Some(Level::Hard), Some(Level::Clown)])
}
