//! A screenful of pixels in RAM, and which loop draws a stamp on it.

use alloc::boxed::Box;
use alloc::vec;

use super::blit::{self, Cut, LENGTH, Pixels, STRIDE, first_of_four, four_of};
use super::cache::Cache;
use super::routines::Routine;
use super::strips::{MAX_ROWS, Quad};
use super::{Canvas, Colour, Ink, Overlay, PIXELS, Point, Rect, Stamp, WIDTH};

/// A masked dword may hang over the first pixel.
const LEAD: usize = 4;
/// Up to these widths, dword columns cost less than a `memcpy` or a `memset` for each row.
const NARROW_COPY: usize = 64;
const NARROW_FILL: usize = 12;
/// One no larger than this is drawn once for all the areas that it reaches.
const SMALL_STAMP: i32 = 24;
/// Clipping a sprite no wider than this costs more than drawing the rest of it.
const NARROW_SPRITE: i32 = 8;
/// Up to so many pixels, copying an area costs less than finding out whether a stamp reaches it.
const SMALL_AREA: i32 = 1024;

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
    #[inline(never)]
    pub fn copy_from(&mut self, source: &Self, area: &Rect) {
        let width = (area.width() as usize).min(STRIDE);
        if width <= NARROW_COPY {
            let mut top = area.top;
            while top < area.bottom {
                let rows = (area.bottom - top) as usize;
                blit::copy(&mut self.0, &source.0, offset(area.left, top), width / 4, rows);
                top += MAX_ROWS as i32;
            }
            return;
        }
        for (to, from) in
            self.rows_mut(area.left, area).iter_mut().zip(source.rows(area.left, area))
        {
            to[..width].copy_from_slice(&from[..width]);
        }
    }

    /// Makes those of `areas` that a stamp may reach show the overlay over `backdrop`, and sets
    /// `overlaid` for them. They must be sorted from the top. It may spoil any pixel outside them.
    #[inline(never)]
    pub fn compose(
        &mut self,
        backdrop: &mut Canvas,
        overlay: &Overlay,
        areas: &[Rect],
        overlaid: &mut [bool],
    ) {
        for (area, is_overlaid) in areas.iter().zip(overlaid) {
            *is_overlaid = area.width() * area.height() <= SMALL_AREA
                || overlay.stamps().any(|stamp| stamp.area.overlaps(area));
            if *is_overlaid {
                self.copy_from(&backdrop.bitmap, area);
            }
        }
        overlay.each_reaching(
            areas,
            #[inline(always)]
            |stamp, first| self.draw_over(stamp, first, areas, &mut backdrop.art),
        );
    }

    /// Draws what `areas` need of `stamp`, which overlaps `first` and perhaps others.
    #[inline(always)]
    fn draw_over(&mut self, stamp: &Stamp, first: &Rect, areas: &[Rect], art: &mut Cache) {
        match stamp.routine() {
            Some(routine) if Rect::SCREEN.holds(&stamp.area) => self.run(routine, stamp, art),
            _ if first.holds(&stamp.area) => self.draw_within(stamp, first, art),
            _ => self.draw_within_each(stamp, areas, art),
        }
    }

    #[inline(never)]
    fn draw_within_each(&mut self, stamp: &Stamp, areas: &[Rect], art: &mut Cache) {
        if stamp.is_whole && stamp.area.width() <= NARROW_SPRITE {
            return self.draw_within(stamp, &Rect::SCREEN, art);
        }
        // Areas may overlap, and no pixel may be darkened twice.
        let is_drawn_once =
            stamp.ink == Ink::Shadow || stamp.area.width().max(stamp.area.height()) <= SMALL_STAMP;
        let mut window = Stamp::NOWHERE.area;
        for area in areas {
            match area.overlaps(&stamp.area) {
                true if is_drawn_once => window.include(area),
                true => self.draw_within(stamp, area, art),
                false => {}
            }
        }
        if is_drawn_once {
            self.draw_within(stamp, &window, art);
        }
    }

    #[inline(always)]
    fn run(&mut self, routine: Routine, stamp: &Stamp, art: &mut Cache) {
        // A later frame may clip it, and then needs its pack.
        if let Some(sprite) = stamp.sprite {
            art.note_use(sprite);
        }
        let ramp = if let Ink::Tinted(ramp) = stamp.ink { four_of(ramp.shade(0).0) } else { 0 };
        routine(&mut self.0[offset(stamp.area.left, stamp.area.top).into()..], ramp);
    }

    /// Draws the part of `stamp` that lies in `window`, which must be on screen and overlap it.
    #[inline(never)]
    pub fn draw_within(&mut self, stamp: &Stamp, window: &Rect, art: &mut Cache) {
        match stamp.sprite {
            Some(sprite) if stamp.is_whole && window.holds(&stamp.area) => match stamp.routine() {
                Some(routine) => self.run(routine, stamp, art),
                None => self.draw_whole(art.quads(sprite), stamp.corner, &stamp.ink),
            },
            _ => self.draw_cut(stamp, window, art),
        }
    }

    #[inline(never)]
    fn draw_cut(&mut self, stamp: &Stamp, window: &Rect, art: &mut Cache) {
        let part = stamp.area.intersection(*window);
        match stamp.sprite {
            Some(sprite) => self.draw_part(art.quads(sprite), stamp.corner, stamp.ink, &part),
            None => self.draw_block(stamp.ink, &part),
        }
    }

    /// All of the picture must be on screen.
    #[inline(always)]
    pub fn draw_whole(&mut self, quads: &[Quad], corner: Point, ink: &Ink) {
        match ink {
            Ink::Own => blit::whole(&mut self.0, offset(corner.x, corner.y), quads),
            _ => blit::recoloured(&mut self.0, offset(corner.x, corner.y), quads, ink),
        }
    }

    /// `part` must be on screen.
    #[inline(always)]
    pub fn draw_part(&mut self, quads: &[Quad], corner: Point, ink: Ink, part: &Rect) {
        let part = part.offset(-corner.x, -corner.y);
        blit::cut(&mut self.0, &Cut { quads, corner: offset(corner.x, corner.y), part, ink });
    }

    /// Draws the outermost pixels of `area`, which must be on screen.
    pub fn outline(&mut self, area: Rect, colour: Colour) {
        for side in [
            Rect { bottom: area.top + 1, ..area },
            Rect { top: area.bottom - 1, ..area },
            Rect { right: area.left + 1, ..area },
            Rect { left: area.right - 1, ..area },
        ] {
            self.draw_block(Ink::Flat(colour), &side);
        }
    }

    #[inline(never)]
    fn draw_block(&mut self, ink: Ink, area: &Rect) {
        let (width, rows) = ((area.width() as usize).min(STRIDE), area.height() as usize);
        if let (Ink::Flat(colour), true) = (ink, width > NARROW_FILL) {
            for row in self.rows_mut(area.left, area) {
                row[..width].fill(colour.0);
            }
            return;
        }
        let mut left = area.left;
        while left < area.right {
            let (at, visible) = (offset(left, area.top), first_of_four((area.right - left).min(4)));
            match ink {
                Ink::Flat(colour) => blit::fill(&mut self.0, at, rows, visible, colour.0),
                _ => blit::darken(&mut self.0, at, rows, visible),
            }
            left += 4;
        }
    }
}

#[inline(always)]
fn offset(x: i32, y: i32) -> u16 {
    (LEAD as i32 + y * WIDTH + x) as u16
}
