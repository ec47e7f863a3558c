//! The harbour behind every screen of the game. Each building has its own weather.

use super::layout::{BOARD, GROUND};
use crate::art::grunion as art;
use crate::engine::Rng;
use crate::games::grunion::rules::Building;
use crate::gfx::palette::{BLUE, DUSK, INK, NAVY, PINE, PINK, SKY, SLATE, TEAL, VIOLET, WATER};
use crate::gfx::{Canvas, HEIGHT, Ink, Point, Ramp, Rect, Screen, Surface, WIDTH, curves};

const HORIZON: i32 = 116;
const SHORE: i32 = GROUND - 7;
const SUN: Rect = Rect::around(Point::new(24, HORIZON - 3), 38, 32);
/// The glints on the water are the only things in this ramp, and twinkle as it is cycled.
const GLINTS: Ramp = PINK;

#[derive(Clone, Copy)]
struct Weather {
    zenith: Ramp,
    air: Ramp,
    sea: Ramp,
}

impl Weather {
    const fn of(building: Building) -> Self {
        match building {
            Building::Lighthouse => Self { zenith: VIOLET, air: DUSK, sea: DUSK },
            Building::Windmill => Self { zenith: BLUE, air: SKY, sea: WATER },
            Building::Galleon => Self { zenith: PINE, air: TEAL, sea: TEAL },
            Building::Fort => Self { zenith: NAVY, air: SLATE, sea: SLATE },
        }
    }

    /// For scenery, which is drawn as it looks at dusk.
    fn light(self) -> Ink {
        if self.air == DUSK { Ink::Own } else { Ink::Tinted(self.air) }
    }
}

pub fn paint(canvas: &mut Canvas, building: Building) {
    canvas.within(Rect::SCREEN, |canvas| {
        paint_upper_sky(canvas, building);
        paint_lower_sky(canvas, Weather::of(building));
        paint_sea(canvas, Weather::of(building));
        canvas.tile(Rect::new(0, SHORE, WIDTH, HEIGHT - SHORE), &art::SEA_WALL);
        for x in (0..WIDTH).step_by(art::QUAY.width() as usize) {
            canvas.sprite(&art::QUAY, Point::new(x, SHORE));
        }
    });
}

/// The sky above this is bare.
const CLOUD_TOPS: i32 = 68;

pub fn paint_upper_sky(canvas: &mut Canvas, building: Building) {
    const ZENITH_ENDS: i32 = 28;
    let Weather { zenith, air, .. } = Weather::of(building);
    canvas.gradient(Rect::new(0, 0, WIDTH, ZENITH_ENDS), zenith, 1, 2);
    canvas.gradient(Rect { top: ZENITH_ENDS, bottom: CLOUD_TOPS, ..Rect::SCREEN }, air, 0, 2);
}

fn paint_lower_sky(canvas: &mut Canvas, weather: Weather) {
    canvas.gradient(Rect { top: CLOUD_TOPS, bottom: HORIZON, ..Rect::SCREEN }, weather.air, 2, 6);
    canvas.ellipse(SUN.inset(-3), weather.air.shade(6));
    canvas.ellipse(SUN, weather.air.shade(7));
    for (x, y) in [(-14, 70), (128, 58), (254, 64)] {
        canvas.inked(&art::CLOUD, Point::new(x, y), weather.light());
    }
    for (x, y) in [(44, 88), (-16, 99), (150, 92), (230, 95)] {
        canvas.inked(&art::WISP, Point::new(x, y), weather.light());
    }
    let headland = Point::new(WIDTH - art::HEADLAND.width(), HORIZON - 18);
    canvas.inked(&art::HEADLAND, headland, weather.light());
}

fn paint_sea(canvas: &mut Canvas, weather: Weather) {
    let depth = SHORE - HORIZON;
    canvas.gradient(Rect::new(0, HORIZON, WIDTH, depth), weather.sea, 3, 0);
    let mut rng = Rng::new(1);
    let mut below = |bound: i32| rng.below(bound as u32) as i32;
    for row in 0..depth {
        let y = HORIZON + row;
        for _ in 0..7 {
            let wave = Rect::new(below(WIDTH), y, 3 + below(4 + row / 2), 1);
            canvas.fill(wave, weather.sea.shade(4 - row * 3 / depth));
        }
        // The sun's path widens and breaks up as it comes nearer.
        let width = 2 + below(26 - row * 2 / 3);
        let x = SUN.centre().x - width / 2 + below(row + 2) - row / 2;
        canvas.fill(Rect::new(x, y, width, 1), weather.air.shade(7 - row * 3 / depth - row % 2));
        canvas.fill(Rect::new(below(WIDTH), y, 2 + row / 10, 1), GLINTS.shade(below(8)));
    }
    canvas.inked(&art::SHIP, Point::new(26, HORIZON - 13), weather.light());
}

/// The timber frame round the board.
pub fn paint_scaffold(canvas: &mut Canvas) {
    let post = art::POST.width();
    let deck = Rect::new(BOARD.left - post - 8, BOARD.bottom, BOARD.width() + 2 * post + 16, 4);
    canvas.tile(deck, &art::DECK);
    canvas.tile(Rect { top: 0, bottom: BOARD.top, ..BOARD }, &art::DECK);
    for x in [BOARD.left - post, BOARD.right] {
        canvas.tile(Rect::new(x, 0, post, BOARD.bottom), &art::POST);
    }
    canvas.fill(Rect { top: BOARD.top - 1, bottom: BOARD.top, ..BOARD }, INK.shade(1));
}

/// Makes the sea glitter, a gull glide by and now and then a grunion leap.
pub fn animate(screen: &mut Screen, time: u32) {
    const LEAP_EVERY: u32 = 512;
    const LEAP_TICKS: u32 = 48;
    /// It turns short of the plate that counts the pairs.
    const GULL_SWING: i32 = 23;
    screen.cycle(GLINTS, (time / 8) as u8);

    let turn = (time / 8 % 256) as i32;
    let gull =
        Point::new(GULL_SWING + curves::sine(turn, GULL_SWING), 84 + curves::cosine(2 * turn, 5));
    screen.overlay.sprite(&art::GULL[[0, 1, 2, 1][time as usize / 16 % 4]], gull);

    let leap = (time % LEAP_EVERY) & !1;
    if leap < LEAP_TICKS {
        let rise = curves::sine((leap * 128 / LEAP_TICKS) as i32, 15);
        let at = Point::new(2 + leap as i32 / 2, SHORE - 12 - rise);
        screen.overlay.sprite(&art::FISH[(leap * 3 / LEAP_TICKS) as usize], at);
    }
}
