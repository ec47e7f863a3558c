//! The title's background, which the screens that belong to no game share.

use crate::audio::Tune;
use crate::gfx::palette::BLUE;
use crate::gfx::{Canvas, HEIGHT, Point, Rect, Surface, WIDTH};
use crate::shell::{Flow, Shell};

/// The rays fan out from here.
const SUN: Point = Point::new(160, 230);
/// The sides of the dark rays right of the middle, as pixels across for 64 up.
const RAYS: [(i32, i32); 5] = [(4, 13), (22, 32), (44, 58), (76, 102), (142, 220)];

/// A new scene with the title's rays and tune, for the screens that lie behind it.
pub fn new_plain_scene(shell: &mut Shell) -> Flow<()> {
    shell.new_scene()?;
    shell.audio.play_tune(Tune::Title);
    paint_rays(&mut shell.screen.backdrop);
    Ok(())
}

pub fn paint_rays(canvas: &mut Canvas) {
    canvas.within(Rect::SCREEN, |canvas| {
        canvas.gradient(Rect::SCREEN, BLUE, 1, 4);
        for y in 0..HEIGHT {
            // Shaded in lines rather than dots, which a 386 paints three times as fast.
            let colour = BLUE.shade((y * 48 / HEIGHT + [0, 8, 4, 12][y as usize % 4]) / 16);
            let spread = |slope: i32| (SUN.y - y) * slope / 64;
            let rays = RAYS.iter().map(|&(inner, outer)| (spread(inner), spread(outer)));
            for (inner, outer) in rays.take_while(|&(inner, _)| inner < WIDTH / 2) {
                for left in [SUN.x + inner, SUN.x - outer] {
                    canvas.fill(Rect::new(left, y, outer - inner, 1), colour);
                }
            }
        }
    });
}
