//! The fixed matches that `/BENCH` plays.

use alloc::boxed::Box;

use crate::app::{Game, Lineup, Match, Stage};
use crate::engine::{Seat, Ticks};
use crate::games::fruit::garden::{Garden, MAX_PLANTS};
use crate::games::fruit::rules::{Extras, FruitPopper};
use crate::games::grunion::rules::{Difficulty, Grunion};
use crate::games::mindless::Mindless;
use crate::games::{fruit, grunion, mindless};

pub const SEED: u32 = 386;

pub struct Scene {
    pub name: &'static str,
    pub start: fn() -> Box<dyn Match>,
    /// The baseline: the whole screen is composed and copied for every frame.
    pub redraws_everything: bool,
}

pub const SCENES: [Scene; 5] = [
    Scene { name: "fruit", start: || stage(&fruit()), redraws_everything: false },
    Scene { name: "fruit-chaos", start: || stage(&fruit_chaos()), redraws_everything: false },
    Scene { name: "grunion", start: || stage(&grunion()), redraws_everything: false },
    Scene { name: "mindless", start: || stage(&mindless()), redraws_everything: false },
    Scene { name: "full-copy", start: || stage(&fruit()), redraws_everything: true },
];

fn stage<G: Game>(lineup: &Lineup<G>) -> Box<dyn Match> {
    Stage::new(lineup, SEED)
}

/// A whole round, with its countdown, last seconds and ending.
pub fn fruit() -> Lineup<FruitPopper> {
    let settings =
        fruit::rules::Settings { seconds: 45, ..fruit::rules::Settings::on(Garden::built_in(0)) };
    Lineup::new(settings, ["Pip", "Posy"], [Some(fruit::computer::Level::HARD); 2])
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

pub fn grunion() -> Lineup<Grunion> {
    let settings = grunion::rules::Settings::new(Seat::One, Difficulty::Hard);
    Lineup::new(settings, ["Architect", "Builder"], [Some(grunion::computer::Level::PARTNER); 2])
}

pub fn mindless() -> Lineup<Mindless> {
    let settings = mindless::rules::Settings {
        width: 25,
        height: 12,
        good_hunters: 15,
        bad_hunters: 15,
        shufflers: 45,
        ..Default::default()
    };
    Lineup::new(settings, ["Hard 1", "Hard 2"], [Some(mindless::computer::Level::Hard); 2])
}
