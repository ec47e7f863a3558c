//! The dirty-rectangle renderer: a backdrop, an overlay, and the least copying that shows both.

use alloc::boxed::Box;

use super::bitmap::Bitmap;
use super::dirty::{DirtyRects, MAX_RECTS};
use super::palette::{BLACK, Lighting, MAGENTA};
use super::{Canvas, Overlay, Ramp, Rect, Surface};
use crate::platform::Display;

const MAX_RUSHED_FRAMES: u8 = 3;
/// Ten seconds.
const STRAINED_FRAMES: u16 = 700;

pub struct Screen {
    pub backdrop: Canvas,
    pub overlay: Overlay,
    /// For this frame only: the mouse pointer hides rather than cover this area.
    pub keep_clear: Option<Rect>,
    /// Backdrop and overlay together. Right only inside `pending`.
    composed: Bitmap,
    pending: Box<DirtyRects>,
    /// Whether the overlay reaches into each pending rectangle; the others need no composing.
    overlaid: [bool; MAX_RECTS],
    /// While dirty rectangles are being shown: those that were outlined in the last frame.
    outlined: Option<DirtyRects>,
    lighting: Lighting,
    shown_lighting: Option<Lighting>,
    /// The next frame is the first of a match.
    is_play_next: bool,
    /// How many frames in a row have been short of time, this one included.
    rushed_frames: u8,
    /// For how many more frames the PC counts as barely fast enough.
    strained_frames: u16,
}

impl Default for Screen {
    /// Black, as mode 13h starts, and faded out.
    fn default() -> Self {
        Self {
            backdrop: Canvas::new(),
            overlay: Overlay::new(),
            keep_clear: None,
            composed: Bitmap::new(),
            pending: Box::default(),
            overlaid: [false; MAX_RECTS],
            outlined: None,
            lighting: Lighting::DARK,
            shown_lighting: None,
            is_play_next: false,
            rushed_frames: 0,
            strained_frames: 0,
        }
    }
}

impl Screen {
    /// Starts a new picture: black, with no overlay and no cycled ramp.
    pub fn clear(&mut self) {
        self.backdrop.fill(Rect::SCREEN, BLACK);
        self.overlay.clear();
        (self.lighting.cycle, self.rushed_frames) = (None, 0);
        self.backdrop.art.begin_scene();
    }

    /// Says that the next frame begins a match. Once it is composed, all that the match may draw
    /// later is unpacked, so that no frame of play has to wait for that.
    pub(crate) fn prepare_for_play(&mut self) {
        self.is_play_next = true;
    }

    /// Whether this frame is short of time, so that repaints and decoration which can wait should.
    /// It is never so for more than three frames in a row.
    pub fn is_rushed(&self) -> bool {
        self.rushed_frames > 0
    }

    /// Whether a frame of play has lately taken longer than a refresh. Repaints and the parts of
    /// the decoration should then take turns.
    pub(crate) fn is_strained(&self) -> bool {
        self.strained_frames > 0
    }

    pub(crate) fn note_overrun(&mut self, has_overrun: bool) {
        self.strained_frames =
            if has_overrun { STRAINED_FRAMES } else { self.strained_frames.saturating_sub(1) };
    }

    pub(crate) fn set_rushed(&mut self, is_short_of_time: bool) {
        let is_rushed = is_short_of_time && self.rushed_frames < MAX_RUSHED_FRAMES;
        self.rushed_frames = if is_rushed { self.rushed_frames + 1 } else { 0 };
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
        for &stamp in self.overlay.scene() {
            self.backdrop.stamp(stamp);
        }
        self.overlay.clear();
    }

    /// Lists the last frame's overlay again.
    pub fn repeat_overlay(&mut self) {
        self.overlay.repeat();
    }

    /// Makes the next frame a full redraw.
    pub fn invalidate(&mut self) {
        self.backdrop.dirty.add(&Rect::SCREEN);
    }

    /// Builds the next frame in RAM, so that [`Self::present`] has only to copy.
    pub fn compose(&mut self) {
        self.overlay.end_frame();
        core::mem::swap(&mut self.pending, &mut self.overlay.dirty);
        self.overlay.dirty.0.clear();
        for area in &self.backdrop.dirty.0 {
            self.pending.add(area);
        }
        self.backdrop.dirty.0.clear();
        if self.outlined.is_some() {
            self.renew_outlines();
        }
        // So that the copy stays ahead of the beam.
        self.pending.sort_from_the_top();
        if !self.pending.0.is_empty() {
            let (areas, overlaid) = (&self.pending.0, &mut self.overlaid);
            self.composed.compose(&mut self.backdrop, &self.overlay, areas, overlaid);
        }
        if self.outlined.is_some() {
            self.draw_outlines();
        }
        if self.is_play_next {
            self.is_play_next = false;
            self.backdrop.art.unpack_for_play();
        }
    }

    /// The last frame's outlines have to be wiped away.
    #[cold]
    fn renew_outlines(&mut self) {
        let fading = self.outlined.replace((*self.pending).clone()).unwrap_or_default();
        for area in &fading.0 {
            self.pending.add(area);
        }
    }

    #[cold]
    fn draw_outlines(&mut self) {
        for (area, is_overlaid) in self.pending.0.iter().zip(&mut self.overlaid) {
            if !core::mem::replace(is_overlaid, true) {
                self.composed.copy_from(&self.backdrop.bitmap, area);
            }
        }
        for &area in self.outlined.iter().flat_map(|outlined| &outlined.0) {
            self.composed.outline(area, MAGENTA.shade(5));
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
        for (&area, &is_overlaid) in self.pending.0.iter().zip(&self.overlaid) {
            let source = if is_overlaid { &self.composed } else { &self.backdrop.bitmap };
            display.copy_to_screen(source.pixels(), area);
        }
    }

    /// How many blocks of art have been unpacked so far. Each takes a 386 a frame or two.
    pub fn blocks_unpacked(&self) -> u32 {
        self.backdrop.art.blocks_unpacked
    }

    /// Where the composed frame differs from the screen, from the top down. `None` in a fade.
    pub(crate) fn changed_areas(&self) -> Option<&[Rect]> {
        let is_steady = self.shown_lighting?.brightness == self.lighting.brightness;
        is_steady.then_some(self.dirty_rects())
    }

    /// What the last frame copied.
    pub fn dirty_rects(&self) -> &[Rect] {
        &self.pending.0
    }
}
