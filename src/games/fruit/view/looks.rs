//! The pictures and colours that go with each fruit.

use crate::art::fruit as art;
use crate::games::fruit::rules::{Fruit, PickUp, Plant};
use crate::gfx::palette::{PURPLE, RED};
use crate::gfx::{Point, Ramp, Sprite, Surface};

pub struct Look {
    pub name: &'static str,
    pub ramp: Ramp,
    /// Plain and golden: fresh, then leaning each way.
    pub fruit: [&'static [Sprite; 3]; 2],
    pub bodies: &'static [Sprite],
    pub tacks: &'static [Sprite; 4],
}

static LOOKS: [Look; 2] = [
    Look {
        name: "Tomatoes",
        ramp: RED,
        fruit: [&art::TOMATO, &art::GOLDEN_TOMATO],
        bodies: &art::TOMATO_BODY,
        tacks: &art::TOMATO_TACK,
    },
    Look {
        name: "Grapes",
        ramp: PURPLE,
        fruit: [&art::GRAPES, &art::GOLDEN_GRAPES],
        bodies: &art::GRAPE_BODY,
        tacks: &art::GRAPE_TACK,
    },
];

pub fn of(fruit: Fruit) -> &'static Look {
    &LOOKS[fruit as usize]
}

/// Its name, and what it does.
pub const fn words(pick_up: PickUp) -> (&'static str, &'static str) {
    match pick_up {
        PickUp::LongTack => ("Long tack", "Reaches a tile further."),
        PickUp::Boots => ("Boots", "Run 50% faster."),
        PickUp::Shield => ("Shield", "Pricks bounce back, and juice runs off."),
        PickUp::Squirter => ("Squirter", "Your pops splash a rival within 3 tiles."),
        PickUp::Swap => ("Fruit swap", "Three of their fruit become yours."),
        PickUp::WateringCan => ("Watering can", "Four of your fruit spring up."),
    }
}

/// Draws a picture of juice in the fruit's colour.
pub fn juice(sprite: &'static Sprite, fruit: Fruit, centre: Point, surface: &mut dyn Surface) {
    surface.tinted(sprite, sprite.centred_on(centre), of(fruit).ramp);
}

pub fn fresh(fruit: Fruit, golden: bool) -> &'static Sprite {
    &of(fruit).fruit[usize::from(golden)][0]
}

/// Overripe fruit leans one way on even beats and the other way on odd ones.
pub fn plant(plant: Plant, beat: u32) -> &'static Sprite {
    match plant {
        Plant::Seedling => &art::SPROUTS[0],
        Plant::Shoot => &art::SPROUTS[1],
        Plant::Bud => &art::SPROUTS[2],
        Plant::Ripe { fruit, golden, overripe: false } => fresh(fruit, golden),
        Plant::Ripe { fruit, golden, .. } => {
            &of(fruit).fruit[usize::from(golden)][1 + beat as usize % 2]
        }
    }
}
