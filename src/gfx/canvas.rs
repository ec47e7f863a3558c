//! What stays: a picture that is painted once and remembers where it changed.

use alloc::vec::Vec;

use super::bitmap::Bitmap;
use super::dirty::DirtyRects;
use super::{Colour, PIXELS, Point, Ramp, Rect, Sprite, Stamp, Surface};

const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

pub struct Canvas {
    pub(super) bitmap: Bitmap,
    pub(super) dirty: DirtyRects,
    clip: Rect,
    /// The whole clip is dirty already, so painting need not mark anything.
    clip_is_marked: bool,
}

/// A piece of a canvas, kept to be put back.
pub struct Patch {
    area: Rect,
    pixels: Vec<u8>,
}

impl Canvas {
    pub(super) fn new() -> Self {
        let dirty = DirtyRects::default();
        Self { bitmap: Bitmap::new(), dirty, clip: Rect::SCREEN, clip_is_marked: false }
    }

    pub fn pixels(&self) -> &[u8; PIXELS] {
        self.bitmap.pixels()
    }

    /// Paints clipped to `area`, which is marked dirty once. The cheapest way to repaint a tile or
    /// a line of text.
    pub fn within(&mut self, area: Rect, paint: impl FnOnce(&mut Self)) {
        let outer = (self.clip, self.clip_is_marked);
        if let Some(area) = self.touch(area) {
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
        let Some(part) = self.touch(area) else { return };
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

    /// Squeezes or enlarges `sprite` to fill `area`. It costs several times a plain sprite.
    pub fn stretch(&mut self, sprite: &Sprite, area: Rect) {
        let Some(part) = self.touch(area) else { return };
        let step_x = (sprite.width() << 16) / area.width();
        let step_y = (sprite.height() << 16) / area.height();
        let first_y = (part.top - area.top) * step_y + step_y / 2;
        for x in part.left..part.right {
            let source_x = (((x - area.left) * step_x + step_x / 2) >> 16) as usize;
            let strip = &sprite.quads[source_x / 4 * sprite.height() as usize..];
            let mut source_y = first_y;
            for row in self.bitmap.rows_mut(x, &part) {
                match strip[(source_y >> 16) as usize][source_x % 4] {
                    0 => {}
                    colour => row[0] = colour,
                }
                source_y += step_y;
            }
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

    /// Allocates, so it is for menus and for setting a match up.
    pub fn save(&self, area: Rect) -> Patch {
        self.save_into(Vec::new(), area)
    }

    /// The whole canvas, or `None` if the heap has no room for it.
    pub fn try_save_all(&self) -> Option<Patch> {
        let mut pixels = Vec::new();
        pixels.try_reserve_exact(PIXELS).ok()?;
        Some(self.save_into(pixels, Rect::SCREEN))
    }

    fn save_into(&self, mut pixels: Vec<u8>, area: Rect) -> Patch {
        let area = Some(area.intersection(Rect::SCREEN)).filter(|it| !it.is_empty());
        let area = area.unwrap_or_default();
        pixels.reserve_exact((area.width() * area.height()) as usize);
        for row in self.bitmap.rows(area.left, &area) {
            pixels.extend_from_slice(&row[..area.width() as usize]);
        }
        Patch { area, pixels }
    }

    /// Inside [`Self::within`] it puts back just that part of the patch.
    pub fn restore(&mut self, patch: &Patch) {
        self.paste(patch, patch.area.corner());
    }

    /// Puts a patch down somewhere other than where it was taken.
    pub fn paste(&mut self, patch: &Patch, corner: Point) {
        let area = Rect::at(corner, patch.area.width(), patch.area.height());
        let Some(part) = self.touch(area) else { return };
        let (width, stride) = (part.width() as usize, patch.area.width() as usize);
        let offset = part.corner() - corner;
        let mut start = offset.y as usize * stride + offset.x as usize;
        for row in self.bitmap.rows_mut(part.left, &part) {
            row[..width].copy_from_slice(&patch.pixels[start..start + width]);
            start += stride;
        }
    }

    /// The part of `area` that may be painted, now marked dirty.
    fn touch(&mut self, area: Rect) -> Option<Rect> {
        let area = area.intersection(self.clip);
        if area.is_empty() {
            return None;
        }
        if !self.clip_is_marked {
            self.dirty.add(&area);
        }
        Some(area)
    }
}

impl Surface for Canvas {
    fn stamp(&mut self, stamp: Stamp) {
        if let Some(area) = self.touch(stamp.area) {
            self.bitmap.draw(&stamp, &area);
        }
    }
}
