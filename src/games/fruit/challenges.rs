//! The solo challenges: short rounds with a twist, played for a medal.

use super::computer::Level;
use super::garden::{Garden, MAX_PLANTS};
use super::rules::{Counted, Fruit, Settings, Trial};
use crate::engine::Ticks;

const SECONDS: u16 = 45;
/// Prickly Pete, who is the target when pricks are counted.
const TARGET_CHARACTER: u8 = 4;
/// How he plays. In the other challenges his seat is empty.
pub const TARGET_LEVEL: Level = Level { temper: 0, ..Level::step(9) };

pub struct Challenge {
    pub name: &'static str,
    pub task: &'static str,
    pub trial: Trial,
    /// The number of its built-in garden.
    garden: usize,
    twist: fn(&mut Settings),
}

const fn counting(counted: Counted, marks: [u16; 3]) -> Trial {
    Trial { counted, marks }
}

fn crowd(settings: &mut Settings) {
    (settings.garden.plant_cap, settings.garden.first_plants) = (MAX_PLANTS, MAX_PLANTS);
    settings.figures.sprout_interval = Ticks::from_millis(250);
}

fn with_gimmicks(settings: &mut Settings) {
    settings.party.gimmicks = true;
    settings.figures.sprout_interval = Ticks::from_millis(350);
}

/// Players' bests are kept by place in this list, so a new one goes at the end.
pub static CHALLENGES: [Challenge; 12] = [
    Challenge {
        name: "First Harvest",
        task: "The orchard is all yours. Pop tomatoes, and burst grapes to make room for more.",
        trial: counting(Counted::Pops, [12, 27, 38]),
        garden: 0,
        twist: |_| {},
    },
    Challenge {
        name: "Bumper Crop",
        task: "The grove is bursting with fruit. Cut a way through it.",
        trial: counting(Counted::Pops, [14, 31, 52]),
        garden: 6,
        twist: crowd,
    },
    Challenge {
        name: "Clean Hands",
        task: "A crowded green, where every grape that you burst costs three points.",
        trial: counting(Counted::CleanPops, [16, 34, 47]),
        garden: 12,
        twist: crowd,
    },
    Challenge {
        name: "Sour Grapes",
        task: "Only grapes count, burst or withered. Strike where they are thickest.",
        trial: counting(Counted::Spoiled, [28, 52, 72]),
        garden: 7,
        twist: crowd,
    },
    Challenge {
        name: "Heat Wave",
        task: "Fruit rots in four seconds. Be there when the flowers open.",
        trial: counting(Counted::Pops, [10, 21, 33]),
        garden: 2,
        twist: |it| {
            it.figures.shelf_life = Ticks::from_seconds(4);
            it.figures.overripe = Ticks::from_millis(1_500);
            it.figures.sprout_interval = Ticks::from_millis(250);
        },
    },
    Challenge {
        name: "Thin Ice",
        task: "The beds lie in a skating rink. Let go early, and stab as you slide by.",
        trial: counting(Counted::Pops, [14, 32, 52]),
        garden: 10,
        twist: with_gimmicks,
    },
    Challenge {
        name: "Gold Rush",
        task: "One fruit in six is golden. Let the crop build up before you pop one.",
        trial: counting(Counted::Pops, [42, 72, 90]),
        garden: 1,
        twist: |it| {
            crowd(it);
            (it.extras.golden_fruit, it.figures.golden_percent) = (true, 17);
        },
    },
    Challenge {
        name: "Rapids",
        task: "Ride the streams from bed to bed. Wading against them is slow.",
        trial: counting(Counted::Pops, [11, 23, 35]),
        garden: 13,
        twist: with_gimmicks,
    },
    Challenge {
        name: "Plague Year",
        task: "Flies and locusts come without rest. Get to the fruit before they do.",
        trial: counting(Counted::Pops, [10, 23, 34]),
        garden: 3,
        twist: |it| {
            (it.extras.flies, it.extras.locusts) = (true, true);
            it.figures.fly_interval = Ticks::from_seconds(1);
            it.figures.swarm_interval = Ticks::from_seconds(2);
            it.figures.sprout_interval = Ticks::from_millis(300);
        },
    },
    Challenge {
        name: "Down the Hole",
        task: "Burrows join the far beds, and pick-ups keep coming. Use both.",
        trial: counting(Counted::Pops, [12, 26, 40]),
        garden: 8,
        twist: |it| {
            with_gimmicks(it);
            it.party.pick_ups = true;
        },
    },
    Challenge {
        name: "Closing Time",
        task: "The market's gates swap every two seconds. Do not get shut in.",
        trial: counting(Counted::Pops, [10, 19, 29]),
        garden: 15,
        twist: |it| {
            with_gimmicks(it);
            it.party_figures.gate_interval = Ticks::from_seconds(2);
        },
    },
    Challenge {
        name: "Pincushion",
        task: "Hunt Prickly Pete. Each prick counts, then he is safe for two seconds.",
        trial: counting(Counted::Pricks, [8, 14, 17]),
        garden: 4,
        twist: |it| (it.figures.immunity, it.figures.push_distance) = (Ticks::from_seconds(2), 64),
    },
];

impl Challenge {
    pub fn settings(&self, character: u8) -> Settings {
        let mut settings = Settings {
            seconds: SECONDS,
            characters: [character, TARGET_CHARACTER],
            fruit: Some(Fruit::Tomato),
            trial: Some(self.trial),
            ..Settings::on(Garden::built_in(self.garden))
        };
        (self.twist)(&mut settings);
        settings
    }
}
