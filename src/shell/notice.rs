//! A line of news across the top of the screen, which goes away by itself.

use alloc::string::String;

use crate::engine::Ticks;
use crate::gfx::palette::{CREAM, INK};
use crate::gfx::{Font, Overlay, Pen, Point, Rect, Surface, WIDTH, rounded};

const LIFE: Ticks = Ticks::from_seconds(4);
const TIME_TO_READ: Ticks = Ticks::from_seconds(1);
const WIDEST: i32 = 296;

#[derive(Default)]
pub struct Notice {
    text: String,
    area: Rect,
    left: Ticks,
}

impl Notice {
    pub fn new(text: &str) -> Self {
        let width = Font::SMALL.width(text).min(WIDEST);
        let height = Font::SMALL.wrap(text, width).count() as i32 * Font::SMALL.line_height;
        let area = Rect::at(Point::new((WIDTH - width) / 2, 7), width, height - 1);
        Self { text: text.into(), area, left: LIFE }
    }

    pub fn pass(&mut self, ticks: u32) {
        self.left = self.left - Ticks(ticks);
    }

    pub(crate) fn dismiss_if_read(&mut self) {
        if self.left <= LIFE - TIME_TO_READ {
            self.left = Ticks::ZERO;
        }
    }

    pub fn draw(&self, overlay: &mut Overlay) {
        if !self.left.is_zero() {
            rounded(overlay, self.area.inset(-5), INK.shade(1));
            rounded(overlay, self.area.inset(-4), CREAM.shade(6));
            overlay.paragraph(&self.text, self.area, Pen::small(INK.shade(3)).centred());
        }
    }
}

#[test]
fn a_match_dismisses_only_a_notice_that_has_been_up_long_enough_to_read() {
    for (shown, stays) in [(TIME_TO_READ.0 - 1, true), (TIME_TO_READ.0, false)] {
        let mut notice = Notice::new("Saved");
        notice.pass(shown);
        notice.dismiss_if_read();
        assert_eq!(!notice.left.is_zero(), stays, "after {shown} ticks");
    }
}
