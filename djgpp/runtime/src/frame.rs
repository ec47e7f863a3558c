//! A picture in RAM, of which only what changed is copied to the screen.

use alloc::boxed::Box;
use alloc::vec;

use dos_platform::{PIT_HZ, PIXELS, Platform, Point, Rect, WIDTH};

/// A little longer than a refresh, so that a retrace that is missed costs one frame at most.
const LONGEST_WAIT: u32 = PIT_HZ / 60;

/// 320 by 200 pixels, each an index into the palette. Drawing is clipped to the screen.
pub struct Frame {
    pixels: Box<[u8; PIXELS]>,
    /// One rectangle round all that was drawn since the last [`Self::show`].
    changed: Option<Rect>,
}

impl Default for Frame {
    /// All in colour 0, like a screen that has just entered graphics.
    fn default() -> Self {
        // Through a vector, as the array is larger than the stack.
        let Ok(pixels) = vec![0; PIXELS].try_into() else { unreachable!() };
        Self { pixels, changed: None }
    }
}

impl Frame {
    /// Every pixel, row by row.
    pub fn pixels(&self) -> &[u8; PIXELS] {
        &self.pixels
    }

    /// Paints a rectangle in one colour.
    pub fn fill(&mut self, area: Rect, colour: u8) {
        self.for_rows(area, |_, row| row.fill(colour));
    }

    /// Draws a sprite from rows of `width` pixels, in which colour 0 is transparent.
    pub fn draw(&mut self, corner: Point, width: usize, sprite: &[u8]) {
        let height = sprite.len().checked_div(width).unwrap_or(0);
        self.for_rows(Rect::at(corner, width as i32, height as i32), |start, row| {
            let inside = start - corner;
            let source = &sprite[inside.y as usize * width + inside.x as usize..];
            for (pixel, &colour) in row.iter_mut().zip(source) {
                if colour != 0 {
                    *pixel = colour;
                }
            }
        });
    }

    /// Waits for the next retrace, 70 times a second, and copies what changed to the screen.
    pub fn show(&mut self, pc: &mut (impl Platform + ?Sized)) {
        let deadline = pc.now().plus(LONGEST_WAIT);
        pc.wait_for_retrace(deadline);
        if let Some(area) = self.take_changed() {
            pc.copy_to_screen(&self.pixels, area);
        }
    }

    /// Widened to whole double words.
    fn take_changed(&mut self) -> Option<Rect> {
        let area = self.changed.take()?;
        Some(Rect { left: area.left & !3, right: (area.right + 3) & !3, ..area })
    }

    /// Gives `paint` each row of the part that is on screen, with the row's first point.
    fn for_rows(&mut self, area: Rect, mut paint: impl FnMut(Point, &mut [u8])) {
        let area = area.intersection(Rect::SCREEN);
        if area.is_empty() {
            return;
        }
        self.changed.get_or_insert(area).include(&area);
        for y in area.top..area.bottom {
            let row = &mut self.pixels[(y * WIDTH + area.left) as usize..][..area.width() as usize];
            paint(Point::new(area.left, y), row);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sprite_is_clipped_and_lets_the_background_through() {
        let mut frame = Frame::default();
        frame.fill(Rect::new(-9, -9, 999, 999), 9);
        frame.draw(Point::new(-1, -1), 3, &[1, 1, 1, 1, 0, 2, 1, 3, 4]);
        frame.draw(Point::new(319, 199), 2, &[5, 6, 7, 8]);
        let pixels = frame.pixels();
        assert_eq!([&pixels[..3], &pixels[320..323]], [[9, 2, 9], [3, 4, 9]]);
        assert_eq!(pixels[PIXELS - 2..], [9, 5]);
    }

    #[test]
    fn what_changed_is_copied_once_in_whole_double_words() {
        let mut frame = Frame::default();
        frame.fill(Rect::new(5, 10, 1, 1), 1);
        frame.fill(Rect::new(9, 12, 1, 1), 1);
        frame.fill(Rect::new(400, 0, 5, 5), 1);
        assert_eq!(frame.take_changed(), Some(Rect::new(4, 10, 8, 3)));
        assert_eq!(frame.take_changed(), None);
    }
}
