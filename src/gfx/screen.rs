//! The dirty-rectangle renderer: a backdrop, an overlay, and the least copying that shows both.

use super::bitmap::Bitmap;
use super::dirty::DirtyRects;
use super::palette::{BLACK, Lighting, MAGENTA};
use super::{Canvas, Overlay, Ramp, Rect, Stamp, Surface};
use crate::platform::Display;

pub struct Screen {
    pub backdrop: Canvas,
    pub overlay: Overlay,
    /// Backdrop and overlay together. Right only inside `pending`.
    composed: Bitmap,
    pending: DirtyRects,
    /// Bit n is set if the overlay reaches into pending rectangle n; the others need no composing.
    overlaid: u64,
    /// While dirty rectangles are being shown: those that were outlined in the last frame.
    outlined: Option<DirtyRects>,
    lighting: Lighting,
    shown_lighting: Option<Lighting>,
}

impl Default for Screen {
    /// Black, as mode 13h starts, and faded out.
    fn default() -> Self {
        Self {
            backdrop: Canvas::new(),
            overlay: Overlay::new(),
            composed: Bitmap::new(),
            pending: DirtyRects::default(),
            overlaid: 0,
            outlined: None,
            lighting: Lighting::DARK,
            shown_lighting: None,
        }
    }
}

impl Screen {
    /// Starts a new picture: black, with no overlay and no cycled ramp.
    pub fn clear(&mut self) {
        self.backdrop.fill(Rect::SCREEN, BLACK);
        self.overlay.next.clear();
        self.overlay.end_scene();
        self.lighting.cycle = None;
    }

    pub fn brightness(&self) -> u8 {
        self.lighting.brightness
    }

    /// From 0, black, to [`super::curves::FULL_BRIGHTNESS`].
    pub fn set_brightness(&mut self, brightness: u8) {
        self.lighting.brightness = brightness;
    }

    /// Rotates the shades of one ramp, which makes water or lights move with no drawing.
    pub fn cycle(&mut self, ramp: Ramp, places: u8) {
        self.lighting.cycle = Some((ramp, places % 8));
    }

    /// Paints the last frame's overlay into the backdrop, so that a pop-up can lie over both.
    pub fn flatten(&mut self) {
        self.repeat_overlay();
        self.overlay.next.drain(..).for_each(|stamp| self.backdrop.stamp(stamp));
    }

    /// Lists the last frame's overlay again.
    pub fn repeat_overlay(&mut self) {
        let Overlay { next, shown, scene_length } = &mut self.overlay;
        next.clear();
        next.extend(shown.iter().take(*scene_length).copied());
    }

    /// Makes the next frame a full redraw.
    pub fn invalidate(&mut self) {
        self.backdrop.dirty.add(&Rect::SCREEN);
    }

    /// Builds the next frame in RAM, so that [`Self::present`] has only to copy.
    pub fn compose(&mut self) {
        self.overlay.flip(&mut self.backdrop.dirty);
        if let Some(outlined) = &mut self.outlined {
            let fading = core::mem::replace(outlined, self.backdrop.dirty.clone());
            fading.0.iter().for_each(|area| self.backdrop.dirty.add(area));
        }
        self.pending.0.clear();
        self.overlaid = 0;
        let dirty = &mut self.backdrop.dirty;
        // From the top down, so that the copy stays ahead of the beam.
        while let Some(highest) = highest(&dirty.0) {
            let area = dirty.take(highest);
            let mut stamps = from_first_in(&area, &self.overlay.shown);
            if !stamps.is_empty() || self.outlined.is_some() {
                self.overlaid |= 1 << self.pending.0.len();
                self.composed.copy_from(&self.backdrop.bitmap, &area);
            }
            while let [stamp, later @ ..] = stamps {
                self.composed.draw_within(stamp, &area);
                stamps = from_first_in(&area, later);
            }
            // Both lists have the same capacity.
            let _ = self.pending.0.try_push(area);
        }
        for &area in self.outlined.iter().flat_map(|outlined| &outlined.0) {
            self.composed.border(area, MAGENTA.shade(5));
        }
    }

    /// Frames each changed area for one frame, to show the renderer at work.
    pub fn outline_dirty_rects(&mut self, is_on: bool) {
        self.outlined = is_on.then(DirtyRects::default);
        self.invalidate();
    }

    /// Sends the composed frame. Call it as a retrace begins.
    pub fn present(&mut self, display: &mut dyn Display) {
        self.lighting.send(self.shown_lighting.replace(self.lighting), display);
        let mut overlaid = self.overlaid;
        for &area in &self.pending.0 {
            let source = if overlaid & 1 == 1 { &self.composed } else { &self.backdrop.bitmap };
            display.copy_to_screen(source.pixels(), area);
            overlaid >>= 1;
        }
    }

    /// What the last frame copied.
    pub fn dirty_rects(&self) -> &[Rect] {
        &self.pending.0
    }
}

// These two are apart so that their loops have the 386's few registers to themselves.

#[inline(never)]
fn highest(rects: &[Rect]) -> Option<usize> {
    let (mut best, mut top) = (None, i32::MAX);
    for (index, area) in rects.iter().enumerate() {
        if area.top < top {
            (best, top) = (Some(index), area.top);
        }
    }
    best
}

/// Skips the stamps that lie outside `area`.
#[inline(never)]
fn from_first_in<'a>(area: &Rect, mut stamps: &'a [Stamp]) -> &'a [Stamp] {
    while let [stamp, later @ ..] = stamps
        && !stamp.area.overlaps(area)
    {
        stamps = later;
    }
    stamps
}
