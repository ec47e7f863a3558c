//! The lighthouse, which gains a part with each clear.

use super::layout::GROUND;
use crate::art::grunion as art;
use crate::games::grunion::rules::STAGES;
use crate::gfx::palette::{GOLD, WHITE};
use crate::gfx::{Canvas, Point, Screen, Sprite, Surface};

/// The middle of its base, on the quay.
pub const FOOT: Point = Point::new(296, GROUND + 1);
/// How long a cleared pattern's pieces take to fly to the tower.
pub const DELIVERY_TICKS: u8 = 44;
const FLASH_TICKS: u8 = 8;
const LANTERN_STAGE: u8 = 8;

/// Each part, how far its corner is to the left of the middle, and how far above the base.
static PARTS: [(&Sprite, i8, u8); STAGES as usize] = [
    (&art::FOUNDATION, 23, 9),
    (&art::FLOORING, 22, 13),
    (&art::DOORWAY, 16, 33),
    (&art::WALLS, 15, 47),
    (&art::STAIRS, 19, 57),
    (&art::WINDOWS, 12, 70),
    (&art::AWNING, 9, 31),
    (&art::BALCONY, 17, 80),
    (&art::LANTERN, 9, 91),
    (&art::RAFTERS, 12, 101),
    (&art::ROOF, 14, 104),
    (&art::FLAG[0], 1, 115),
];

fn part(foot: Point, stage: u8) -> (&'static Sprite, Point) {
    let (sprite, left, up) = PARTS[usize::from(stage)];
    (sprite, foot.offset(-i32::from(left), -i32::from(up)))
}

/// The middle of the part that the tower gains at this stage.
pub fn place_of(stage: u8) -> Point {
    let (sprite, corner) = part(FOOT, stage.min(STAGES - 1));
    sprite.area(corner).centre()
}

/// The first `built` parts, under the shadow of those to come. The flag is left to `animate`.
pub fn paint(canvas: &mut Canvas, foot: Point, built: u8) {
    if built < STAGES {
        canvas.shadow(&art::TOWER_OUTLINE, foot.offset(-23, -104));
    }
    (0..built).for_each(|stage| paint_part(canvas, foot, stage));
}

fn paint_part(canvas: &mut Canvas, foot: Point, stage: u8) {
    if stage + 1 < STAGES {
        let (sprite, corner) = part(foot, stage);
        canvas.sprite(sprite, corner);
    }
}

/// Lights the lamp and waves the flag, if they are there yet.
pub fn animate(screen: &mut Screen, built: u8, time: u32) {
    if built == STAGES {
        screen.overlay.sprite(&art::FLAG[time as usize / 16 % 2], part(FOOT, STAGES - 1).1);
        let lamp = place_of(LANTERN_STAGE).offset(0, -2);
        match time / 8 % 12 {
            0 | 2 => screen.overlay.sprite_centred(&art::GLARE[0], lamp),
            1 => screen.overlay.sprite_centred(&art::GLARE[1], lamp),
            _ => {}
        }
    }
}

/// Follows the rules at a little distance, so that each part appears when its pieces arrive.
pub struct Tower {
    painted: u8,
    /// Ticks for which the rules have been ahead of the picture.
    behind_for: u8,
}

impl Tower {
    pub fn new(canvas: &mut Canvas, built: u8) -> Self {
        paint(canvas, FOOT, built);
        Self { painted: built, behind_for: 0 }
    }

    /// Returns the stage whose pieces arrive on this tick.
    pub fn tick(&mut self, built: u8) -> Option<u8> {
        self.behind_for = if built > self.painted { self.behind_for.saturating_add(1) } else { 0 };
        (self.behind_for == DELIVERY_TICKS).then_some(self.painted)
    }

    pub fn draw(&mut self, screen: &mut Screen, time: u32) {
        if self.behind_for >= DELIVERY_TICKS + FLASH_TICKS {
            paint_part(&mut screen.backdrop, FOOT, self.painted);
            self.painted += 1;
            self.behind_for = 0;
        } else if let Some(flash) = self.behind_for.checked_sub(DELIVERY_TICKS) {
            let (sprite, corner) = part(FOOT, self.painted);
            let colour = if flash < FLASH_TICKS / 2 { WHITE } else { GOLD.shade(5) };
            screen.overlay.silhouette(sprite, corner, colour);
        }
        animate(screen, self.painted, time);
    }
}
