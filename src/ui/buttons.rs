//! Buttons side by side.

use alloc::vec::Vec;

use super::Theme;
use super::parts::{bar, hints};
use crate::audio::Effect;
use crate::gfx::palette::{GOLD, GREY, INK, WHITE};
use crate::gfx::{Canvas, Font, Pen, Point, Rect, Surface, WIDTH, rounded};
use crate::input::Command;
use crate::shell::{Flow, Shell};

const GAP: i32 = 5;

pub struct ButtonRow<'a> {
    pub cursor: usize,
    /// Without it no button is lit, and only the mouse is heeded.
    pub has_focus: bool,
    buttons: Vec<(&'a str, Rect)>,
    theme: Theme,
    /// The scene and the cursor that were last painted.
    painted: Option<(u32, Option<usize>)>,
}

impl<'a> ButtonRow<'a> {
    pub const HEIGHT: i32 = 15;

    /// Centred on the screen. Esc means the last button.
    pub fn new(top: i32, labels: &[&'a str], theme: Theme) -> Self {
        let width = |label| (Font::SMALL.width(label) + 16).max(44);
        let mut left = (WIDTH + GAP - labels.iter().map(|it| width(it) + GAP).sum::<i32>()) / 2;
        let place = |&label: &&'a str| {
            let area = Rect::new(left, top, width(label), Self::HEIGHT);
            left = area.right + GAP;
            (label, area)
        };
        Self {
            cursor: 0,
            has_focus: true,
            buttons: labels.iter().map(place).collect(),
            theme,
            painted: None,
        }
    }

    pub fn is_on_last(&self) -> bool {
        self.has_focus && self.cursor + 1 == self.buttons.len()
    }

    pub fn go_to_last(&mut self) {
        (self.cursor, self.has_focus) = (self.buttons.len() - 1, true);
    }

    /// Names the row's keys in the hint bar. `escape` is what Esc does.
    pub fn paint_hints(&self, canvas: &mut Canvas, escape: &str) {
        let keys = [("← →", "Select"), ("Enter", "Choose"), ("Esc", escape)];
        hints(canvas, &keys[usize::from(self.buttons.len() == 1)..]);
    }

    /// Paints only if something changed, so it may be called on every frame.
    pub fn draw(&mut self, shell: &mut Shell) {
        let lit = self.has_focus.then_some(self.cursor);
        if self.painted.replace((shell.scene, lit)) == Some((shell.scene, lit)) {
            return;
        }
        for (index, &(label, area)) in self.buttons.iter().enumerate() {
            let (rim, face, ink) = match Some(index) == lit {
                true => (GOLD.shade(6), self.theme.accent, WHITE),
                false => (INK.shade(1), self.theme.panel, GREY.shade(6)),
            };
            shell.screen.backdrop.within(area, |canvas| {
                rounded(canvas, area, rim);
                canvas.fill(area.inset(1), INK.shade(1));
                bar(canvas, area.inset(1), face);
                let pen = Pen { shadow: Some(face.shade(1)), ..Pen::small(ink).centred() };
                canvas.text(label, Point::new(area.centre().x, area.top + 4), pen);
            });
        }
    }

    /// After a frame: the button that was pressed.
    pub fn read(&mut self, shell: &mut Shell) -> Option<usize> {
        let (before, count) = (self.cursor, self.buttons.len());
        let under = |point| self.buttons.iter().position(|(_, area)| area.contains(point));
        let pointed = shell.input.pointing().and_then(under);
        self.has_focus |= pointed.is_some();
        if !self.has_focus {
            return None;
        }
        self.cursor = match shell.input.command() {
            Some(Command::Back) => {
                shell.audio.play(Effect::MenuBack);
                return Some(count - 1);
            }
            Some(Command::Left) => (before + count - 1) % count,
            Some(Command::Right) => (before + 1) % count,
            _ => pointed.unwrap_or(before),
        };
        let clicked = pointed.is_some() && shell.input.click().is_some();
        let is_pressed = clicked || shell.input.command() == Some(Command::Confirm);
        if is_pressed || self.cursor != before {
            shell.audio.play(if is_pressed { Effect::MenuConfirm } else { Effect::MenuMove });
        }
        is_pressed.then_some(self.cursor)
    }

    /// Waits for a button to be pressed.
    pub fn run(&mut self, shell: &mut Shell) -> Flow<usize> {
        loop {
            self.draw(shell);
            shell.frame()?;
            if let Some(button) = self.read(shell) {
                return Ok(button);
            }
        }
    }
}
