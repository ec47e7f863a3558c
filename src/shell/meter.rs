//! Times each frame's work, for `/BENCH` and for the F3 display.

use crate::gfx::palette::{BLACK, WHITE};
use crate::gfx::{Font, Label, Overlay, Pen, Point, Rect, Screen, Surface};
use crate::label;
use crate::platform::Instant;

const FRAMES_PER_READING: u32 = 35;
const REFRESH_MICROS: u32 = 14_268;

/// One frame: input, computer players, rules, sound, drawing and the copy, but no waiting.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameCost {
    pub micros: u32,
    pub vga_bytes: u32,
}

#[derive(Default)]
pub struct Meter {
    pub last: FrameCost,
    /// The refreshes that showed nothing new while the last frame was being made.
    pub(crate) dropped: u32,
    began: Instant,
    reading: Option<Reading>,
}

#[derive(Default)]
struct Reading {
    text: Label,
    frames: u32,
    total: FrameCost,
    worst_micros: u32,
}

impl Meter {
    pub(crate) const fn is_shown(&self) -> bool {
        self.reading.is_some()
    }

    pub(super) const fn has_overrun(&self) -> bool {
        self.last.micros > REFRESH_MICROS
    }

    pub(super) fn begin_frame(&mut self, now: Instant) {
        self.began = now;
    }

    /// `dropped` is `None` without the pacer.
    pub(super) fn end_frame(
        &mut self,
        composed: Instant,
        copying: i32,
        dropped: Option<u32>,
        screen: &Screen,
    ) {
        let counts = (composed.since(self.began).saturating_add(copying)).max(0) as u64;
        let areas = screen.dirty_rects().iter().map(|area| (area.width() * area.height()) as u32);
        // A PIT count is 54,925 / 65,536 of a microsecond.
        self.last = FrameCost { micros: ((counts * 54_925) >> 16) as u32, vga_bytes: areas.sum() };
        self.dropped = dropped.unwrap_or(self.last.micros / REFRESH_MICROS);
        if let Some(reading) = &mut self.reading {
            reading.add(self.last);
        }
    }

    pub(super) fn toggle(&mut self, screen: &mut Screen) {
        self.reading = self.reading.is_none().then(Reading::default);
        screen.outline_dirty_rects(self.reading.is_some());
    }

    pub(super) fn draw(&self, overlay: &mut Overlay) {
        if let Some(Reading { text, .. }) = &self.reading {
            overlay.fill(Rect::new(0, 0, Font::SMALL.width(text) + 4, 11), BLACK);
            overlay.text(text, Point::new(2, 1), Pen::small(WHITE));
        }
    }
}

impl Reading {
    fn add(&mut self, cost: FrameCost) {
        self.frames += 1;
        self.total.micros = self.total.micros.saturating_add(cost.micros);
        self.total.vga_bytes += cost.vga_bytes;
        self.worst_micros = self.worst_micros.max(cost.micros);
        if self.frames == FRAMES_PER_READING {
            let (mean, worst) = (self.total.micros / self.frames / 100, self.worst_micros / 100);
            let bytes = self.total.vga_bytes / self.frames;
            let text = label!(
                "{}.{} ms, max {}.{}, {bytes} B",
                mean / 10,
                mean % 10,
                worst / 10,
                worst % 10
            );
            *self = Self { text, ..Self::default() };
        }
    }
}
