//! A screenful of pixels in RAM, and how a stamp is cut into strips for it.

use alloc::boxed::Box;
use alloc::vec;

use super::strips::{self, ALL_FOUR, LENGTH, Pixels, STRIDE, Strips};
use super::{Ink, PIXELS, Rect, Sprite, Stamp, Surface, WIDTH};

/// A masked dword may hang over the first pixel.
const LEAD: usize = 4;
/// Up to these widths, dword columns cost less than a `memcpy` or a `memset` for each row.
const NARROW_COPY: usize = 36;
const NARROW_FILL: usize = 12;

pub(super) struct Bitmap(Box<Pixels>);

impl Bitmap {
    pub fn new() -> Self {
        // Through a vector, so that 64 KB never passes over the stack.
        Self(vec![0; LENGTH].try_into().unwrap_or_else(|_| unreachable!()))
    }

    pub fn pixels(&self) -> &[u8; PIXELS] {
        self.0[LEAD..].first_chunk().unwrap_or_else(|| unreachable!())
    }

    /// One stride for each row of `area`, each beginning at `left`.
    pub fn rows(&self, left: i32, area: &Rect) -> &[[u8; STRIDE]] {
        &self.0[offset(left, area.top).into()..].as_chunks().0[..area.height() as usize]
    }

    pub fn rows_mut(&mut self, left: i32, area: &Rect) -> &mut [[u8; STRIDE]] {
        &mut self.0[offset(left, area.top).into()..].as_chunks_mut().0[..area.height() as usize]
    }

    /// `area` must be on screen, with edges on dword boundaries.
    pub fn copy_from(&mut self, source: &Self, area: &Rect) {
        let width = (area.width() as usize).min(STRIDE);
        if width <= NARROW_COPY {
            let corner = offset(area.left, area.top);
            return strips::copy(&mut self.0, &source.0, corner, width / 4, area.height() as usize);
        }
        for (to, from) in
            self.rows_mut(area.left, area).iter_mut().zip(source.rows(area.left, area))
        {
            to[..width].copy_from_slice(&from[..width]);
        }
    }

    /// Draws the part of `stamp` that lies in `area`, which must be on screen, not empty, and
    /// within the stamp's own area.
    #[inline(never)]
    pub fn draw(&mut self, stamp: &Stamp, area: &Rect) {
        match stamp.sprite {
            Some(sprite) => self.draw_sprite(sprite, stamp, area),
            None => self.draw_block(stamp.ink, area),
        }
    }

    /// Draws the part of `stamp` that lies in `window`, which must be on screen and overlap it.
    #[inline(always)]
    pub fn draw_within(&mut self, stamp: &Stamp, window: &Rect) {
        let area = &stamp.area;
        let is_inside = area.left >= window.left
            && area.right <= window.right
            && area.top >= window.top
            && area.bottom <= window.bottom;
        let cut;
        self.draw(
            stamp,
            if is_inside {
                area
            } else {
                cut = area.intersection(*window);
                &cut
            },
        );
    }

    fn draw_block(&mut self, ink: Ink, area: &Rect) {
        let (width, rows) = ((area.width() as usize).min(STRIDE), area.height() as usize);
        if let (Ink::Flat(colour), true) = (ink, width > NARROW_FILL) {
            return self
                .rows_mut(area.left, area)
                .iter_mut()
                .for_each(|row| row[..width].fill(colour.0));
        }
        let mut left = area.left;
        while left < area.right {
            let (at, visible) = (offset(left, area.top), first_of_four((area.right - left).min(4)));
            match ink {
                Ink::Flat(colour) => strips::fill(&mut self.0, at, rows, visible, colour.0),
                _ => strips::darken(&mut self.0, at, rows, visible),
            }
            left += 4;
        }
    }

    /// Most sprites are drawn whole and in their own colours, and need none of the cutting.
    #[inline(always)]
    fn draw_sprite(&mut self, sprite: &Sprite, stamp: &Stamp, area: &Rect) {
        let (width, rows) = (sprite.width(), sprite.height() as usize);
        if !matches!(stamp.ink, Ink::Own)
            || sprite.opaque
            || area.width() != width
            || area.height() as usize != rows
        {
            return self.draw_cut_sprite(sprite, stamp, area);
        }
        let (at, count) = (offset(area.left, area.top), (width as usize).div_ceil(4));
        strips::masked(
            &mut self.0,
            &Strips { at, quads: sprite.quads, rows, sprite_height: rows, count },
        );
    }

    /// In up to three runs: a strip that is cut on the left, whole strips, and one cut on the right.
    #[inline(never)]
    fn draw_cut_sprite(&mut self, sprite: &Sprite, stamp: &Stamp, area: &Rect) {
        let (mut from, mut to) = (area.left - stamp.corner.x, area.right - stamp.corner.x);
        if to == sprite.width() && !sprite.opaque {
            // The padding of the last strip is see-through.
            to = (to + 3) & !3;
        }
        while from < to {
            let left = from & !3;
            let mut strips = Strips {
                at: offset(stamp.corner.x + left, area.top),
                quads: &sprite.quads
                    [((left >> 2) * sprite.height() + area.top - stamp.corner.y) as usize..],
                rows: area.height() as usize,
                sprite_height: sprite.height() as usize,
                count: ((to - left) >> 2) as usize,
            };
            let mut visible = ALL_FOUR;
            if from != left || strips.count == 0 {
                visible = first_of_four((to - left).min(4)) & !first_of_four(from - left);
                strips.count = 1;
            }
            let pixels = &mut self.0;
            match stamp.ink {
                Ink::Own if visible != ALL_FOUR => {
                    strips::recoloured(pixels, &strips, visible, 0xFF, 0)
                }
                Ink::Own if sprite.opaque => strips::opaque(pixels, &strips),
                Ink::Own => strips::masked(pixels, &strips),
                Ink::Tinted(ramp) => {
                    strips::recoloured(pixels, &strips, visible, 7, ramp.shade(0).0)
                }
                Ink::Flat(colour) => strips::flat(pixels, &strips, visible, colour.0),
                Ink::Shadow => strips::shadow(pixels, &strips, visible),
            }
            from = left + 4 * strips.count as i32;
        }
    }
}

impl Surface for Bitmap {
    fn stamp(&mut self, stamp: Stamp) {
        let area = stamp.area.intersection(Rect::SCREEN);
        if !area.is_empty() {
            self.draw(&stamp, &area);
        }
    }
}

#[inline(always)]
fn offset(x: i32, y: i32) -> u16 {
    (LEAD as i32 + y * WIDTH + x) as u16
}

/// The bits for the first `count` pixels of a dword.
#[inline(always)]
fn first_of_four(count: i32) -> u8 {
    (1 << count) - 1
}
