//! The viewer's controls: a progress bar along one edge of the screen, and a panel that lies over
//! the match only while it is in use.

use crate::art::replay::{BUTTON, KNOB, SIGNS};
use crate::engine::Ticks;
use crate::gfx::palette::{GOLD, GREY, INK, WHITE};
use crate::gfx::{Font, HEIGHT, Label, Overlay, Pen, Point, Rect, Surface, WIDTH};
use crate::label;
use crate::ui::Theme;

const BAR_HEIGHT: i32 = 7;
const SLIM_BAR_HEIGHT: i32 = 2;
/// Leaves room for the knob at each end of the bar.
const BAR_MARGIN: i32 = 4;
const BUTTON_WIDTH: i32 = 17;
const ROW_HEIGHT: i32 = 13;
const PANEL_HEIGHT: i32 = BAR_HEIGHT + 2 * ROW_HEIGHT - 1;

/// In the order of their pictures in [`SIGNS`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    JumpBack,
    StepBack,
    PlayOrPause,
    StepOn,
    JumpOn,
    Slower,
    Faster,
    Leave,
}

/// Follows the others in [`SIGNS`].
const PAUSE_SIGN: usize = 8;

/// Each with its left edge.
const BUTTONS: [(Action, i32); 8] = [
    (Action::JumpBack, 3),
    (Action::StepBack, 21),
    (Action::PlayOrPause, 39),
    (Action::StepOn, 57),
    (Action::JumpOn, 75),
    (Action::Slower, 258),
    (Action::Faster, 276),
    (Action::Leave, 300),
];

const WHILE_PLAYING: [(&str, &str); 4] =
    [("← →", "10 seconds"), ("↑ ↓", "Speed"), ("Enter", "Pause"), ("Esc", "Leave")];
const WHILE_STILL: [(&str, &str); 4] =
    [("← →", "10 seconds"), ("↑ ↓", "One step"), ("Enter", "Play"), ("Esc", "Leave")];

/// What the deck shows.
pub struct Readout {
    pub tick: u32,
    pub is_playing: bool,
    /// Such as "Paused".
    pub status: Label,
    pub pointer: Option<Point>,
}

pub struct Deck {
    pub theme: Theme,
    /// The recording's, in ticks.
    pub length: u32,
    /// At the bottom of the screen, and not the top.
    pub is_low: bool,
}

impl Deck {
    /// A strip across the screen, `depth` in from the deck's edge.
    const fn strip(&self, depth: i32, height: i32) -> Rect {
        Rect::new(0, if self.is_low { HEIGHT - depth - height } else { depth }, WIDTH, height)
    }

    pub const fn area(&self) -> Rect {
        self.strip(0, PANEL_HEIGHT)
    }

    fn button(&self, left: i32) -> Rect {
        Rect::new(left, self.strip(BAR_HEIGHT, ROW_HEIGHT).top, BUTTON_WIDTH, ROW_HEIGHT)
    }

    pub fn action_at(&self, point: Point) -> Option<Action> {
        BUTTONS.iter().find(|&&(_, left)| self.button(left).contains(point)).map(|it| it.0)
    }

    /// The tick that a click on the bar asks for.
    pub fn tick_at(&self, point: Point) -> Option<u32> {
        let span = WIDTH - 2 * BAR_MARGIN;
        let along = (point.x - BAR_MARGIN).clamp(0, span) as u64;
        let tick = u64::from(self.length) * along / span as u64;
        self.strip(0, BAR_HEIGHT).contains(point).then_some(tick as u32)
    }

    /// How much of `width` lies behind `tick`.
    fn share(&self, tick: u32, width: i32) -> i32 {
        (u64::from(tick.min(self.length)) * width as u64 / u64::from(self.length.max(1))) as i32
    }

    /// The bar alone, and a tag if there is more to say than that it plays.
    pub fn draw_closed(&self, overlay: &mut Overlay, tick: u32, tag: Option<&str>) {
        let (bar, done) = (self.strip(0, SLIM_BAR_HEIGHT), self.share(tick, WIDTH));
        overlay.fill(Rect { right: done, ..bar }, GOLD.shade(5));
        overlay.fill(Rect { left: done, ..bar }, INK.shade(1));
        if let Some(tag) = tag {
            let row = self.strip(SLIM_BAR_HEIGHT, 11);
            overlay.fill(Rect { right: Font::SMALL.width(tag) + 8, ..row }, INK.shade(1));
            overlay.text(tag, row.corner().offset(4, 2), Pen::small(WHITE));
        }
    }

    pub fn draw_open(&self, overlay: &mut Overlay, readout: &Readout) {
        let Theme { panel, frame, accent } = self.theme;
        let (row, hints) =
            (self.strip(BAR_HEIGHT, ROW_HEIGHT), self.strip(BAR_HEIGHT + ROW_HEIGHT + 1, 10));
        overlay.fill(self.strip(0, BAR_HEIGHT + ROW_HEIGHT + 1), panel.shade(2));
        overlay.fill(hints, INK.shade(1));
        overlay.fill(self.strip(PANEL_HEIGHT - 1, 1), frame.shade(4));
        for (action, left) in BUTTONS {
            let area = self.button(left);
            let is_lit = readout.pointer.is_some_and(|point| area.contains(point));
            let is_pause = action == Action::PlayOrPause && readout.is_playing;
            overlay.tinted(&BUTTON, area.corner(), if is_lit { GOLD } else { accent });
            let sign = &SIGNS[if is_pause { PAUSE_SIGN } else { action as usize }];
            overlay.sprite(sign, area.corner().offset(3, 2));
        }
        draw_hints(overlay, hints, if readout.is_playing { &WHILE_PLAYING } else { &WHILE_STILL });
        let time = label!("{} / {}", &*clock(readout.tick), &*clock(self.length));
        overlay.text(&time, Point::new(98, row.top + 3), Pen::small(WHITE));
        overlay.text(
            &readout.status,
            Point::new(253, row.top + 3),
            Pen::small(GOLD.shade(6)).right(),
        );

        let bar = self.strip(0, BAR_HEIGHT);
        let groove = Rect::new(BAR_MARGIN, bar.top + 2, WIDTH - 2 * BAR_MARGIN, 3);
        let done = groove.left + self.share(readout.tick, groove.width());
        overlay.fill(groove, INK.shade(1));
        overlay.fill(Rect { right: done, ..groove }, GOLD.shade(4));
        overlay.sprite(&KNOB, Point::new(done - 3, bar.top));
    }
}

/// Without key caps, which would use up the overlay's stamps.
fn draw_hints(overlay: &mut Overlay, row: Rect, hints: &[(&str, &str); 4]) {
    for ((key, meaning), x) in hints.iter().zip([32, 122, 216, 276]) {
        overlay.text(key, Point::new(x, row.top + 1), Pen::small(GOLD.shade(5)).right());
        overlay.text(meaning, Point::new(x + 4, row.top + 1), Pen::small(GREY.shade(5)));
    }
}

/// Such as `2:05`.
pub fn clock(tick: u32) -> Label {
    let seconds = Ticks(tick).whole_seconds();
    label!("{}:{:02}", seconds / 60, seconds % 60)
}
