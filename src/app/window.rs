//! The town at night, where other people are still up too.

use crate::art::link::MOON;
use crate::gfx::palette::{DUSK, GOLD, INK, WHITE, WOOD};
use crate::gfx::{Canvas, Point, Rect, Surface};

/// The frame lies just outside `glass`.
pub fn paint(canvas: &mut Canvas, glass: Rect, has_moon: bool) {
    canvas.fill(glass.inset(-3), INK.shade(1));
    canvas.fill(glass.inset(-2), WOOD.shade(4));
    canvas.bevel(glass.inset(-2), WOOD.shade(6), WOOD.shade(2));
    paint_view(canvas, glass, has_moon);
    canvas.fill(Rect::new(glass.centre().x - 1, glass.top, 2, glass.height()), WOOD.shade(3));
}

/// The houses are in proportion to `area`.
pub fn paint_view(canvas: &mut Canvas, area: Rect, has_moon: bool) {
    canvas.within(area, |canvas| {
        canvas.gradient(area, DUSK, 0, 4);
        paint_stars(canvas, Rect { bottom: area.centre().y, ..area }, area.width() / 10);
        if has_moon {
            canvas.sprite(&MOON, Point::new(area.right - 13, area.top + 3));
        }
        paint_houses(canvas, area, 1 + area.height() / 60);
    });
}

pub fn paint_stars(canvas: &mut Canvas, area: Rect, count: i32) {
    for star in 0..count {
        let (x, y) = (star * star * 7 + star * 37 + 5, star * star * 3 + star * 11 + 3);
        canvas.plot(area.corner().offset(x % area.width(), y % area.height()), WHITE);
    }
}

/// Along the bottom of `area`.
pub fn paint_houses(canvas: &mut Canvas, area: Rect, scale: i32) {
    const HEIGHTS: [i32; 11] = [9, 14, 7, 11, 6, 13, 8, 10, 15, 7, 12];
    for index in 0..area.width() / (9 * scale) + 1 {
        let height = HEIGHTS[index as usize % HEIGHTS.len()] * scale;
        let house =
            Rect::new(area.left + index * 9 * scale, area.bottom - height, 9 * scale, height);
        canvas.fill(house, INK.shade(3 + index % 2));
        let columns = (house.width() - 1) / 4;
        for pane in 0..columns * (height / 6) {
            let corner = house.corner().offset(2 + pane % columns * 4, 2 + pane / columns * 6);
            let is_lit = (pane * pane + pane * 2 + index * 3) % 7 < 2;
            canvas.fill(Rect::at(corner, 2, 3), if is_lit { GOLD.shade(5) } else { INK.shade(2) });
        }
    }
}
