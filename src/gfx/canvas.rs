//! What stays: a picture that is painted once and remembers where it changed.

use alloc::boxed::Box;

use super::bitmap::Bitmap;
use super::cache::Cache;
use super::dirty::DirtyRects;
use super::{Colour, PIXELS, Point, Ramp, Rect, Sprite, Stamp, Surface, strips};

const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

pub struct Canvas {
    pub(super) bitmap: Bitmap,
    /// The overlay draws from it too.
    pub(super) art: Cache,
    pub(super) dirty: Box<DirtyRects>,
    clip: Rect,
    /// The whole clip is dirty already, so painting need not mark anything.
    clip_is_marked: bool,
}

impl Canvas {
    pub(super) fn new() -> Self {
        Self {
            bitmap: Bitmap::new(),
            art: Cache::new(),
            dirty: Box::default(),
            clip: Rect::SCREEN,
            clip_is_marked: false,
        }
    }

    pub fn pixels(&self) -> &[u8; PIXELS] {
        self.bitmap.pixels()
    }

    /// Paints clipped to `area`, which is marked dirty once. The cheapest way to repaint a tile or
    /// a line of text.
    pub fn within(&mut self, area: Rect, paint: impl FnOnce(&mut Self)) {
        let outer = (self.clip, self.clip_is_marked);
        if let Some(area) = self.touch(&area) {
            (self.clip, self.clip_is_marked) = (area, true);
            paint(self);
            (self.clip, self.clip_is_marked) = outer;
        }
    }

    /// Repeats `sprite` over `area`, lined up with the screen's corner.
    pub fn tile(&mut self, area: Rect, sprite: &'static Sprite) {
        self.within(area, |canvas| {
            let (area, width, height) = (canvas.clip, sprite.width(), sprite.height());
            for y in (area.top / height * height..area.bottom).step_by(height as usize) {
                for x in (area.left / width * width..area.right).step_by(width as usize) {
                    canvas.sprite(sprite, Point::new(x, y));
                }
            }
        });
    }

    /// A dithered blend down `area`, from one shade of `ramp` to another.
    pub fn gradient(&mut self, area: Rect, ramp: Ramp, top: i32, bottom: i32) {
        let Some(part) = self.touch(&area) else { return };
        let width = part.width() as usize;
        for (y, row) in (part.top..).zip(self.bitmap.rows_mut(part.left, &part)) {
            let level =
                top * 16 + (bottom - top) * 16 * (y - area.top) / (area.height() - 1).max(1);
            let thresholds = &BAYER[y as usize % 4];
            let pattern = [0, 1, 2, 3]
                .map(|x| ramp.shade((level + thresholds[(part.left + x) as usize % 4]) >> 4).0);
            let (dwords, rest) = row[..width].as_chunks_mut();
            dwords.fill(pattern);
            rest.copy_from_slice(&pattern[..width % 4]);
        }
    }

    /// Narrows `sprite` to `width`. It costs several times a plain sprite.
    pub fn squeeze(&mut self, sprite: &Sprite, centre: Point, width: i32) {
        let area = Rect::around(centre, width, sprite.height());
        let Some(part) = self.touch(&area) else { return };
        let quads = self.art.quads(sprite);
        for x in part.left..part.right {
            let rows = self.bitmap.rows_mut(x, &part);
            let source_x = (2 * (x - area.left) + 1) * sprite.width() / (2 * width);
            strips::column(quads, source_x).for_each(|(y, colour)| {
                if let Some(row) = rows.get_mut((area.top + y - part.top) as usize) {
                    row[0] = colour.0;
                }
            });
        }
    }

    /// A filled ellipse that touches the sides of `area`.
    pub fn ellipse(&mut self, area: Rect, colour: Colour) {
        let (width, height) = (area.width(), area.height());
        self.within(area, |canvas| {
            for row in 0..height {
                let from_middle = 2 * row + 1 - height;
                let chord = ((height * height - from_middle * from_middle) << 8).isqrt();
                let margin = (width - chord * width / (height << 4)) / 2;
                let line = Rect::new(area.left + margin, area.top + row, width - 2 * margin, 1);
                canvas.fill(line, colour);
            }
        });
    }

    pub fn plot(&mut self, at: Point, colour: Colour) {
        self.fill(Rect::at(at, 1, 1), colour);
    }

    pub fn line(&mut self, from: Point, to: Point, colour: Colour) {
        let run = to - from;
        let steps = run.x.abs().max(run.y.abs()).max(1);
        let along = |length: i32, step: i32| (2 * length * step + steps).div_euclid(2 * steps);
        self.within(Rect::at(from, 1, 1).union(Rect::at(to, 1, 1)), |canvas| {
            for step in 0..=steps {
                canvas.plot(from.offset(along(run.x, step), along(run.y, step)), colour);
            }
        });
    }

    /// The part of `area` that may be painted, now marked dirty.
    pub(super) fn touch(&mut self, area: &Rect) -> Option<Rect> {
        let part = area.intersection(self.clip);
        if part.is_empty() {
            return None;
        }
        if !self.clip_is_marked {
            self.dirty.add(&part);
        }
        Some(part)
    }
}

impl Surface for Canvas {
    fn stamp(&mut self, stamp: Stamp) {
        if self.clip_is_marked {
            if stamp.area.overlaps(&self.clip) && !stamp.area.is_empty() {
                self.bitmap.draw_within(&stamp, &self.clip, &mut self.art);
            }
        } else if let Some(part) = self.touch(&stamp.area) {
            self.bitmap.draw_within(&stamp, &part, &mut self.art);
        }
    }
}
