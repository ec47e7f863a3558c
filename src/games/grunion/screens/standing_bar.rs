//! A bar for the way to the next rank.

use crate::games::grunion::standing::{POINTS_PER_RANK, Standing};
use crate::gfx::palette::{BLUE, GREEN, INK, RED};
use crate::gfx::{Canvas, Rect, Surface};

/// What has just been gained or lost has a colour of its own.
pub fn paint(canvas: &mut Canvas, bar: Rect, [was, now]: [Standing; 2]) {
    let part = |standing: Standing| {
        let points = standing.points().saturating_sub(u16::from(now.rank()) * POINTS_PER_RANK);
        let width = points.min(POINTS_PER_RANK) * (bar.width() as u16 - 2) / POINTS_PER_RANK;
        Rect { right: bar.left + 1 + i32::from(width), ..bar.inset(1) }
    };
    canvas.fill(bar, INK.shade(1));
    canvas.fill(bar.inset(1), INK.shade(5));
    canvas.fill(part(now.max(was)), if now > was { GREEN.shade(6) } else { RED.shade(3) });
    canvas.fill(part(now.min(was)), BLUE.shade(5));
}
