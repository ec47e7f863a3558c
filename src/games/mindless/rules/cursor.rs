//! What a seat is pointing at, and how `Controls` turn into moves.

use serde::Serialize;

use super::{Cell, Settings};
use crate::engine::{Buttons, Controls, Repeat, Target};

/// Something that a player can point at and choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Spot {
    Tile(Cell),
    PeekButton,
}

impl Spot {
    /// The aim of a pointer that is on nothing, so that its click chooses nothing.
    pub const NOWHERE: Target = Target(u16::MAX);
    const PEEK_BUTTON: Target = Target(u16::MAX - 1);
    const TARGETS_PER_ROW: u16 = 32;

    pub const fn target(self) -> Target {
        match self {
            Self::Tile(cell) => {
                Target(cell.row as u16 * Self::TARGETS_PER_ROW + cell.column as u16)
            }
            Self::PeekButton => Self::PEEK_BUTTON,
        }
    }
}

/// The row below the last stands for the SneakAPeek button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Cursor {
    pub(super) at: Cell,
    width: u8,
    height: u8,
    pub(super) held: Buttons,
    pub(super) repeat: Repeat,
    /// `B` is down, and `A` has not joined it.
    pub(super) may_peek: bool,
}

impl Cursor {
    pub(super) fn new(settings: &Settings) -> Self {
        let Settings { width, height, .. } = *settings;
        let at = Cell::new(width / 2, height / 2);
        Self {
            at,
            width,
            height,
            held: Buttons::empty(),
            repeat: Repeat::default(),
            may_peek: false,
        }
    }

    pub fn spot(&self) -> Spot {
        if self.at.row == self.height { Spot::PeekButton } else { Spot::Tile(self.at) }
    }

    /// Moves, and returns what was chosen on this tick.
    pub(super) fn tick(&mut self, controls: Controls, settings: &Settings) -> Option<Spot> {
        let pressed = controls.buttons.pressed_since(self.held);
        self.held = controls.buttons;
        let steps = self.repeat.tick(
            controls.buttons & Buttons::DIRECTIONS,
            settings.tuning.repeat_delay,
            settings.tuning.repeat_interval,
        );
        if !steps.is_empty() {
            self.step(steps);
        }
        let on_something = controls.aim.is_none_or(|target| self.aim(target));
        // Holding both buttons pauses, and must not cost a turn: so `B` acts as it is let go.
        if self.held.contains(Buttons::B) {
            self.may_peek |=
                pressed.contains(Buttons::B) && (on_something || settings.is_version_1);
            self.may_peek &= !self.held.contains(Buttons::A);
            None
        } else if core::mem::take(&mut self.may_peek) {
            Some(Spot::PeekButton)
        } else {
            (pressed.contains(Buttons::A) && on_something).then(|| self.spot())
        }
    }

    fn step(&mut self, steps: Buttons) {
        let wrap = |at: u8, size: u8, back, on| {
            (at + size + u8::from(steps.contains(on)) - u8::from(steps.contains(back))) % size
        };
        self.at = Cell::new(
            wrap(self.at.column, self.width, Buttons::LEFT, Buttons::RIGHT),
            wrap(self.at.row, self.height + 1, Buttons::UP, Buttons::DOWN),
        );
    }

    /// Says whether the target is anything on this board.
    fn aim(&mut self, target: Target) -> bool {
        let (row, column) = (target.0 / Spot::TARGETS_PER_ROW, target.0 % Spot::TARGETS_PER_ROW);
        if target == Spot::PEEK_BUTTON {
            self.at.row = self.height;
        } else if row < self.height.into() && column < self.width.into() {
            self.at = Cell::new(column as u8, row as u8);
        } else {
            return false;
        }
        true
    }
}
