//! The countryside behind the menus, the poster and confetti.

use crate::art::fruit as art;
use crate::engine::Ticks;
use crate::games::fruit::rules::{Direction, Fruit, TILE_SIZE};
use crate::games::fruit::view::figure::{Act, Figure};
use crate::games::fruit::view::looks;
use crate::gfx::curves::sine;
use crate::gfx::palette::{BRICK, CYAN, DUSK, GOLD, GRASS, GREEN, MAGENTA, PINE, SKY, WHITE};
use crate::gfx::{Canvas, HEIGHT, Overlay, Point, Rect, Surface, WIDTH};

/// Where the lawn begins.
pub const LAWN_TOP: i32 = 128;
const BED_TOP: i32 = 160;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hour {
    Noon,
    Sunset,
}

pub fn paint(canvas: &mut Canvas, hour: Hour) {
    let sky = Rect::new(0, 0, WIDTH, LAWN_TOP);
    let (far, near) = if hour == Hour::Noon {
        canvas.gradient(sky, SKY, 2, 7);
        for (shape, x, y) in [(0, 6, 14), (1, 268, 8), (0, 250, 44), (1, 30, 52)] {
            canvas.sprite(&art::CLOUDS[shape], Point::new(x, y));
        }
        (PINE.shade(6), GRASS.shade(5))
    } else {
        canvas.gradient(sky, DUSK, 0, 8);
        canvas.ellipse(Rect::new(14, 70, 44, 38), DUSK.shade(7));
        (DUSK.shade(2), PINE.shade(3))
    };
    for (colour, level, wavelength, phase) in [(far, 96, 3, 20), (near, 110, 2, 150)] {
        for x in (0..WIDTH).step_by(2) {
            let top = level + sine(x * wavelength / 2 + phase, 7) + sine(x * 3 + phase, 2);
            canvas.fill(Rect::new(x, top, 2, LAWN_TOP - top), colour);
            canvas.fill(Rect::new(x, top, 2, 1), colour.lighter(1));
        }
    }
    canvas.tile(Rect { top: LAWN_TOP, bottom: HEIGHT, ..sky }, &art::ORCHARD_FLOOR[1]);
    for (number, x) in [4, 22, 47, 256, 281, 299].into_iter().enumerate() {
        canvas.sprite(&art::ORCHARD_PROPS[number % 2], Point::new(x, 99 + x % 5));
    }
    canvas.darken(Rect::new(0, LAWN_TOP, WIDTH, 3));
    for (number, x) in (0..WIDTH).step_by(TILE_SIZE as usize).enumerate() {
        canvas.sprite(&art::FENCE, Point::new(x, LAWN_TOP + 1 - art::FENCE.height()));
        canvas.sprite(&art::ORCHARD_SOIL[1], Point::new(x, BED_TOP + 4));
        canvas.sprite(looks::fresh(Fruit::BOTH[number % 2], false), Point::new(x, BED_TOP));
        canvas.sprite(&art::ORCHARD_LITTER[number % 4], Point::new(x + x % 7, 134 + x * 5 % 19));
    }
}

/// Pip pops a tomato, and Posy is not pleased.
pub fn paint_poster(canvas: &mut Canvas, area: Rect) {
    let at = |x, y| area.corner().offset(x, y);
    canvas.within(area, |canvas| {
        canvas.gradient(Rect { bottom: area.top + 28, ..area }, SKY, 3, 7);
        canvas.sprite(&art::CLOUDS[1], at(28, 2));
        canvas.tile(Rect { top: area.top + 28, ..area }, &art::ORCHARD_FLOOR[1]);
        for x in (-2..area.width()).step_by(TILE_SIZE as usize) {
            canvas.sprite(&art::FENCE, at(x, 15));
            canvas.sprite(&art::ORCHARD_SOIL[1], at(x, 46));
        }
        canvas.sprite(&art::BIG_FRUIT[0], at(-3, 0));
        canvas.sprite(&art::BIG_FRUIT[1], at(62, 0));
        canvas.sprite(&art::GRAPES[0], at(53, 45));
        canvas.sprite_centred(&art::POP[1], at(39, 50));
        canvas.sprite_centred(&art::PLUS_ONE, at(42, 33));
        Figure::new(0, Fruit::Tomato, Act::Stab(Direction::Right, Ticks::ZERO), 0)
            .draw(at(15, 51), canvas);
        Figure::new(1, Fruit::Grape, Act::Walk(Direction::Left, 0), 0).draw(at(80, 51), canvas);
    });
}

/// Scraps that flutter down `area`. Each moves on every third tick.
pub fn confetti(overlay: &mut Overlay, area: Rect, age: u32) {
    const SPACING: i32 = 5;
    let colours =
        [GOLD.shade(5), MAGENTA.shade(5), CYAN.shade(5), GREEN.shade(6), WHITE, BRICK.shade(6)];
    for scrap in 0..area.width() / SPACING {
        let step = (age as i32 % 0x10_0000 + scrap) / 3;
        let x = area.left + scrap * SPACING + 3 + sine(step * 9 + scrap * 50, 5);
        let y = area.top + (step * (2 + scrap % 2) + scrap * 67) % area.height();
        let (width, height) = [(3, 2), (2, 2), (2, 3), (3, 1)][(step / 2 + scrap) as usize % 4];
        overlay.fill(Rect::new(x, y, width, height), colours[scrap as usize % colours.len()]);
    }
}
