//! Panels, key caps and the hint bar.

use crate::art::ui;
use crate::gfx::palette::{BLUE, GOLD, GREY, INK, NAVY, WHITE};
use crate::gfx::{Canvas, Colour, Font, Overlay, Pen, Point, Ramp, Rect, Surface, rounded};

/// The strip at the bottom of a screen that names its keys.
pub const HINT_BAR: Rect = Rect::new(0, 187, 320, 13);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub panel: Ramp,
    pub frame: Ramp,
    /// The chosen row or button.
    pub accent: Ramp,
}

impl Theme {
    pub const TITLE: Self = Self { panel: NAVY, frame: GOLD, accent: BLUE };

    /// The flat colour inside a panel.
    pub const fn paper(self) -> Colour {
        self.panel.shade(2)
    }
}

/// A framed panel that fills `area`, with a shadow just outside it. Its frame is 4 pixels wide.
pub fn panel(canvas: &mut Canvas, area: Rect, theme: Theme) {
    canvas.within(area.inset(-3), |canvas| {
        canvas.darken(Rect::new(area.right, area.top + 3, 3, area.height() - 3));
        canvas.darken(Rect::new(area.left + 3, area.bottom, area.width() - 1, 3));
        rounded(canvas, area, INK.shade(1));
        canvas.bevel(area.inset(1), theme.frame.shade(5), theme.frame.shade(2));
        canvas.bevel(area.inset(2), theme.frame.shade(3), theme.frame.shade(4));
        canvas.border(area.inset(3), theme.panel.shade(0));
        canvas.fill(area.inset(4), theme.paper());
        for x in [area.left + 1, area.right - 3] {
            for y in [area.top + 1, area.bottom - 3] {
                canvas.silhouette(&ui::STUD, Point::new(x, y), theme.frame.shade(7));
            }
        }
    });
}

/// A raised bar, as under the chosen row.
pub(crate) fn bar(canvas: &mut Canvas, area: Rect, ramp: Ramp) {
    rounded(canvas, area, ramp.shade(3));
    let line = Rect::new(area.left + 1, area.top, area.width() - 2, 1);
    canvas.fill(line, ramp.shade(5));
    canvas.fill(Rect { bottom: area.top + 4, ..line.offset(0, 1) }, ramp.shade(4));
    canvas.fill(line.offset(0, area.height() - 1), ramp.shade(1));
}

pub fn key_cap_width(legend: &str) -> i32 {
    Font::SMALL.width(legend) + 6
}

/// A key, 11 pixels tall. Returns its width.
pub fn key_cap(surface: &mut dyn Surface, legend: &str, corner: Point) -> i32 {
    let area = Rect::at(corner, key_cap_width(legend), 11);
    rounded(surface, area, GREY.shade(3));
    rounded(surface, Rect { bottom: area.bottom - 1, ..area }, GREY.shade(6));
    surface.fill(Rect::new(area.left + 1, area.top, area.width() - 2, 1), WHITE);
    surface.text(legend, corner.offset(3, 1), Pen::small(INK.shade(3)));
    area.width()
}

/// Fills [`HINT_BAR`] with keys and what they do.
pub fn hints(canvas: &mut Canvas, keys: &[(&str, &str)]) {
    const TO_MEANING: i32 = 4;
    let width = |&(key, meaning): &(&str, &str)| {
        key_cap_width(key) + TO_MEANING + Font::SMALL.width(meaning)
    };
    let (used, count) = (keys.iter().map(width).sum::<i32>(), keys.len() as i32);
    let gap = ((HINT_BAR.width() - used) / (count + 1)).min(14);
    let mut at = Point::new((HINT_BAR.width() - used - gap * (count - 1)) / 2, HINT_BAR.top + 1);
    canvas.within(HINT_BAR, |canvas| {
        canvas.fill(HINT_BAR, INK.shade(1));
        for hint @ (key, meaning) in keys {
            let cap = key_cap(canvas, key, at);
            canvas.text(meaning, at.offset(cap + TO_MEANING, 2), Pen::small(GREY.shade(5)));
            at.x += width(hint) + gap;
        }
    });
}

/// A line of text on a plate at the top of the screen, as over a replay.
pub fn caption(overlay: &mut Overlay, text: &str) {
    let plate = Rect::around(Point::new(HINT_BAR.centre().x, 8), Font::SMALL.width(text) + 10, 13);
    overlay.fill(plate, INK.shade(2));
    overlay.text(text, plate.corner().offset(5, 2), Pen::small(WHITE));
}
