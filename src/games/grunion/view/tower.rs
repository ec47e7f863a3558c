//! The building on the quay, which gains a part with each clear.

use super::layout::GROUND;
use crate::art::{
    grunion as art, grunion_fort as fort, grunion_galleon as galleon, grunion_mill as mill,
};
use crate::games::grunion::rules::{Building, STAGES};
use crate::gfx::palette::{GOLD, WHITE};
use crate::gfx::{Canvas, Point, Screen, Sprite, Surface};

/// The middle of its base, on the quay.
pub const FOOT: Point = Point::new(296, GROUND + 1);
/// From the foot to the top left corner of the frame that every building fits.
const TO_FRAME: Point = Point::new(-24, -116);
/// How long a cleared pattern's pieces take to fly to the tower.
pub const DELIVERY_TICKS: u8 = 44;
const FLASH_TICKS: u8 = 8;
/// Between parts that are due together, as they are when a puzzle is solved.
const HASTY_TICKS: u8 = 12;
const LANTERN_STAGE: u8 = 8;

/// A drawing, and its corner within the frame.
type Part = (&'static Sprite, u8, u8);

struct Elevation {
    outline: Part,
    /// The last is always the flag.
    parts: [Part; STAGES as usize],
}

static ELEVATIONS: [Elevation; Building::ALL.len()] = [
    Elevation {
        outline: (&art::TOWER_OUTLINE, 1, 12),
        parts: [
            (&art::FOUNDATION, 1, 107),
            (&art::FLOORING, 2, 103),
            (&art::DOORWAY, 8, 83),
            (&art::WALLS, 9, 69),
            (&art::STAIRS, 5, 59),
            (&art::WINDOWS, 12, 46),
            (&art::AWNING, 15, 85),
            (&art::BALCONY, 7, 36),
            (&art::LANTERN, 15, 25),
            (&art::RAFTERS, 12, 15),
            (&art::ROOF, 10, 12),
            (&art::FLAG[0], 23, 1),
        ],
    },
    Elevation {
        outline: (&mill::OUTLINE, 0, 0),
        parts: [
            (&mill::FOOTING, 1, 108),
            (&mill::BRICKWORK, 5, 84),
            (&mill::DOOR, 20, 98),
            (&mill::SACKS, 30, 102),
            (&mill::MILLSTONE, 4, 98),
            (&mill::GALLERY, 2, 76),
            (&mill::BOARDING, 9, 47),
            (&mill::CURTAINS, 11, 68),
            (&mill::CAP, 12, 32),
            (&mill::SPARS, 4, 24),
            (&mill::SAILS, 0, 20),
            (&art::FLAG[0], 23, 21),
        ],
    },
    Elevation {
        outline: (&galleon::OUTLINE, 0, 0),
        parts: [
            (&galleon::SLIPWAY, 1, 101),
            (&galleon::KEEL, 7, 84),
            (&galleon::BALLAST, 12, 96),
            (&galleon::PLANKING, 4, 83),
            (&galleon::CABIN, 5, 67),
            (&galleon::CANNONS, 11, 89),
            (&galleon::RAILING, 9, 60),
            (&galleon::LANTERNS, 2, 58),
            (&galleon::MAST, 10, 11),
            (&galleon::MAINSAIL, 2, 33),
            (&galleon::TOPSAIL, 10, 14),
            (&art::FLAG[0], 23, 0),
        ],
    },
    Elevation {
        outline: (&fort::OUTLINE, 0, 0),
        parts: [
            (&fort::BEDROCK, 0, 106),
            (&fort::RAMPART, 2, 83),
            (&fort::GATE, 17, 97),
            (&fort::CANOPY, 14, 91),
            (&fort::KEEP, 9, 55),
            (&fort::GUN_DECK, 1, 47),
            (&fort::BANNERS, 12, 61),
            (&fort::TURRET, 15, 39),
            (&fort::BELFRY, 13, 26),
            (&fort::BELL, 19, 29),
            (&fort::SPIRE, 11, 11),
            (&art::FLAG[0], 23, 0),
        ],
    },
];

fn placed((sprite, x, y): Part, foot: Point) -> (&'static Sprite, Point) {
    (sprite, (foot + TO_FRAME).offset(x.into(), y.into()))
}

fn part(building: Building, foot: Point, stage: u8) -> (&'static Sprite, Point) {
    placed(ELEVATIONS[building as usize].parts[usize::from(stage)], foot)
}

/// The middle of the part that the building gains at this stage.
pub fn place_of(building: Building, stage: u8) -> Point {
    let (sprite, corner) = part(building, FOOT, stage.min(STAGES - 1));
    sprite.area(corner).centre()
}

/// The first `built` parts, under the shadow of those to come. The flag is left to `animate`.
pub fn paint(canvas: &mut Canvas, building: Building, foot: Point, built: u8) {
    if built < STAGES {
        let (outline, corner) = placed(ELEVATIONS[building as usize].outline, foot);
        canvas.shadow(outline, corner);
    }
    (0..built).for_each(|stage| paint_part(canvas, building, foot, stage));
}

/// The whole building, with a flag that hangs still.
pub fn paint_finished(canvas: &mut Canvas, building: Building, foot: Point) {
    paint(canvas, building, foot, STAGES);
    let (flag, corner) = part(building, foot, STAGES - 1);
    canvas.sprite(flag, corner);
}

fn paint_part(canvas: &mut Canvas, building: Building, foot: Point, stage: u8) {
    if stage + 1 < STAGES {
        let (sprite, corner) = part(building, foot, stage);
        canvas.sprite(sprite, corner);
    }
}

/// Waves the flag of a finished building, and lights a lighthouse's lamp.
pub fn animate(screen: &mut Screen, building: Building, built: u8, time: u32) {
    if built < STAGES {
        return;
    }
    screen.overlay.sprite(&art::FLAG[time as usize / 16 % 2], part(building, FOOT, STAGES - 1).1);
    if building == Building::Lighthouse {
        let lamp = place_of(building, LANTERN_STAGE).offset(0, -2);
        match time / 8 % 12 {
            0 | 2 => screen.overlay.sprite_centred(&art::GLARE[0], lamp),
            1 => screen.overlay.sprite_centred(&art::GLARE[1], lamp),
            _ => {}
        }
    }
}

/// Follows the rules at a little distance, so that each part appears when its pieces arrive.
pub struct Tower {
    building: Building,
    painted: u8,
    wanted: u8,
    /// Ticks for which the rules have been ahead of the picture.
    behind_for: u8,
}

impl Tower {
    pub fn new(canvas: &mut Canvas, building: Building, built: u8) -> Self {
        paint(canvas, building, FOOT, built);
        Self { building, painted: built, wanted: built, behind_for: 0 }
    }

    /// Returns the stage whose pieces arrive on this tick.
    pub fn tick(&mut self, built: u8) -> Option<u8> {
        self.wanted = built;
        self.behind_for = if built > self.painted { self.behind_for.saturating_add(1) } else { 0 };
        (self.behind_for == DELIVERY_TICKS).then_some(self.painted)
    }

    pub fn draw(&mut self, screen: &mut Screen, time: u32) {
        if self.behind_for >= DELIVERY_TICKS + FLASH_TICKS {
            paint_part(&mut screen.backdrop, self.building, FOOT, self.painted);
            self.painted += 1;
            self.behind_for =
                if self.wanted > self.painted { DELIVERY_TICKS - HASTY_TICKS } else { 0 };
        } else if let Some(flash) = self.behind_for.checked_sub(DELIVERY_TICKS) {
            let (sprite, corner) = part(self.building, FOOT, self.painted);
            let colour = if flash < FLASH_TICKS / 2 { WHITE } else { GOLD.shade(5) };
            screen.overlay.silhouette(sprite, corner, colour);
        }
        animate(screen, self.building, self.painted, time);
    }

    /// Puts it back, after the sky behind it has been painted again.
    pub fn repaint(&self, canvas: &mut Canvas) {
        paint(canvas, self.building, FOOT, self.painted);
    }
}
