//! A game's how-to-play: its own pages from a table, then its controls.

use alloc::vec::Vec;

use super::{Book, Theme, key_cap, key_cap_width};
use crate::engine::{Buttons, Seat, Ticks};
use crate::gfx::palette::{GOLD, GREY};
use crate::gfx::{Canvas, Font, Label, Pen, Point, Rect, Screen, Surface};
use crate::input::Input;
use crate::label;
use crate::shell::{Flow, Shell};

const TERM: Pen = Pen::small(GOLD.shade(5));
const TEXT: Pen = Pen::small(GREY.shade(6));
const ROW_HEIGHT: i32 = 13;
/// Each heading, with the middle of its column.
const COLUMNS: [(&str, i32); 4] =
    [("Player 1", 102), ("Player 2", 161), ("Pad", 211), ("Mouse", 262)];
const WIDEST_KEY: i32 = 51;

/// `S` is what an animated page remembers from frame to frame.
pub struct HelpBook<S: 'static = ()> {
    pub theme: Theme,
    /// Paints what lies behind the book.
    pub scenery: fn(&mut Canvas),
    pub pages: &'static [HelpPage<S>],
    /// One for each job that a player can have.
    pub controls: &'static [ControlsPage],
}

pub struct HelpPage<S = ()> {
    heading: &'static str,
    paint: fn(&mut Canvas, &Input),
    animate: fn(&mut Screen, &mut S, Ticks),
}

pub struct ControlsPage {
    pub heading: &'static str,
    /// What it does, the buttons that do it, and the same with the mouse. Seven rows fit.
    pub rows: &'static [(&'static str, Buttons, &'static str)],
    pub note: &'static str,
}

impl<S> HelpPage<S> {
    /// `paint` is called once, on a blank [`Book::PAGE`].
    pub const fn new(heading: &'static str, paint: fn(&mut Canvas, &Input)) -> Self {
        Self { heading, paint, animate: |_, _, _| {} }
    }

    /// `animate` is called before each frame with the page's age, which begins at zero.
    pub const fn animated(self, animate: fn(&mut Screen, &mut S, Ticks)) -> Self {
        Self { animate, ..self }
    }
}

impl<S: Default> HelpBook<S> {
    pub fn run(&self, shell: &mut Shell) -> Flow<()> {
        shell.new_scene()?;
        (self.scenery)(&mut shell.screen.backdrop);
        let headings = self.pages.iter().map(|page| page.heading);
        let headings: Vec<_> = headings.chain(self.controls.iter().map(|it| it.heading)).collect();
        let mut state = S::default();
        Book { theme: self.theme, headings: &headings }.run(shell, &mut |shell, number, age| {
            let (canvas, input) = (&mut shell.screen.backdrop, &shell.input);
            match self.pages.get(number) {
                Some(page) => {
                    if age.is_zero() {
                        state = S::default();
                        (page.paint)(canvas, input);
                    }
                    (page.animate)(&mut shell.screen, &mut state, age);
                }
                None if age.is_zero() => {
                    self.controls[number - self.pages.len()].paint(canvas, input)
                }
                None => {}
            }
        })
    }
}

impl ControlsPage {
    fn paint(&self, canvas: &mut Canvas, input: &Input) {
        // A short table gets more air.
        let pitch = if self.rows.len() <= 4 { ROW_HEIGHT + 6 } else { ROW_HEIGHT };
        let mut at = Book::PAGE.corner().offset(0, pitch - ROW_HEIGHT);
        for (heading, x) in COLUMNS {
            canvas.text(heading, at.offset(x, 0), TERM.centred());
        }
        for &(action, buttons, mouse) in self.rows {
            at.y += pitch;
            canvas.text(action, at, TERM);
            for (seat, (_, x)) in Seat::BOTH.into_iter().zip(COLUMNS) {
                let keys = Font::SMALL.fitted(&input.legends(Some(seat), buttons), WIDEST_KEY);
                key_cap(canvas, &keys, at.offset(x - key_cap_width(&keys) / 2, -2));
            }
            canvas.text(&on_a_pad(buttons), at.offset(COLUMNS[2].1, 0), TEXT.centred());
            canvas.text(mouse, at.offset(COLUMNS[3].1, 0), TEXT.centred());
        }
        canvas.paragraph(self.note, Rect { top: at.y + pitch + 2, ..Book::PAGE }, TEXT.centred());
        let footer = Point::new(Book::PAGE.centre().x, Book::PAGE.bottom - 10);
        let alone = "Alone, you may use any of these. Esc pauses.";
        canvas.text(alone, footer, Pen::small(GREY.shade(4)).centred());
    }
}

fn on_a_pad(buttons: Buttons) -> Label {
    if buttons.intersects(Buttons::DIRECTIONS) {
        label!("Cross")
    } else {
        label!("Button {}", (buttons.bits() / Buttons::A.bits()).trailing_zeros() + 1)
    }
}
