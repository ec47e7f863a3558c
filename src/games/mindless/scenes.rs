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
    Lineup::new(settings, ["Hard 1", "Hard 2"], [Some(Level::Hard); 2])
}
