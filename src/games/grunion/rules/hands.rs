//! Reads one player's controls: presses, key repeat, pointing, and holding B to talk.

use serde::Serialize;

use super::board::{COLUMNS, Cell, ROWS};
use super::{Call, SLOTS, Tuning};
use crate::engine::{Buttons, Controls, Repeat, Target};

/// Ticks for which B is held by itself before the other buttons start to talk.
pub const TALK_HOLD: u8 = 24;

/// Something that the mouse can point at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Cell(Cell),
    /// One of the patterns on offer, by its slot.
    Card(u8),
    Signal(Call),
    /// Anywhere else, where a click does nothing.
    Scenery,
    /// A card's number key, which needs no click.
    Key(u8),
}

const FIRST_CARD: u16 = COLUMNS as u16 * ROWS as u16;
const WAIT: u16 = FIRST_CARD + SLOTS as u16;
const GO: u16 = WAIT + 1;
const SCENERY: u16 = GO + 1;
const FIRST_KEY: u16 = SCENERY + 1;
const UNKNOWN: u16 = FIRST_KEY + SLOTS as u16;

impl From<Spot> for Target {
    fn from(spot: Spot) -> Self {
        Self(match spot {
            Spot::Cell(cell) => u16::from(cell.row * COLUMNS + cell.column),
            Spot::Card(slot) => FIRST_CARD + u16::from(slot),
            Spot::Signal(Call::Wait) => WAIT,
            Spot::Signal(Call::Go) => GO,
            Spot::Scenery => SCENERY,
            Spot::Key(slot) => FIRST_KEY + u16::from(slot),
        })
    }
}

impl From<Target> for Spot {
    fn from(Target(number): Target) -> Self {
        match number {
            0..FIRST_CARD => Self::Cell(Cell::new(number as u8 % COLUMNS, number as u8 / COLUMNS)),
            FIRST_CARD..WAIT => Self::Card((number - FIRST_CARD) as u8),
            WAIT => Self::Signal(Call::Wait),
            GO => Self::Signal(Call::Go),
            FIRST_KEY..UNKNOWN => Self::Key((number - FIRST_KEY) as u8),
            _ => Self::Scenery,
        }
    }
}

/// What a player's controls amount to on one tick.
#[derive(Clone, Copy, Debug)]
pub struct Gesture {
    pub held: Buttons,
    pub pressed: Buttons,
    /// Directions, with key repeat.
    pub steps: Buttons,
    pub spot: Option<Spot>,
    /// B was let go before it began to talk.
    pub tapped_b: bool,
    pub talking: bool,
}

impl Gesture {
    /// -1, 0 or 1 for a step along the axis of these two directions.
    pub fn step(&self, minus: Buttons, plus: Buttons) -> i8 {
        i8::from(self.steps.contains(plus)) - i8::from(self.steps.contains(minus))
    }

    /// The slot of a card that was clicked, or whose key was pressed.
    pub fn card(&self) -> Option<u8> {
        match (self.spot, self.clicked()) {
            (Some(Spot::Key(slot)), _) | (_, Some(Spot::Card(slot))) => Some(slot),
            _ => None,
        }
    }

    pub fn clicked(&self) -> Option<Spot> {
        self.spot.filter(|_| self.pressed.contains(Buttons::A))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(super) enum Grip {
    #[default]
    Loose,
    /// B has been held by itself for this many ticks.
    Holding(u8),
    /// B is held, but along with something else, as it is in the rush of play.
    Busy,
    /// B was a right click.
    Clicked,
    Talking,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Hands {
    pub(super) held: Buttons,
    /// One for each axis, so that a soft drop does not stop a slide.
    pub(super) repeats: [Repeat; 2],
    pub(super) grip: Grip,
}

impl Hands {
    pub fn read(&mut self, controls: Controls, tuning: &Tuning) -> Gesture {
        let held = controls.buttons;
        let pressed = held.pressed_since(self.held);
        self.held = held;

        let mut steps = Buttons::empty();
        let axes = [Buttons::LEFT | Buttons::RIGHT, Buttons::UP | Buttons::DOWN];
        for (repeat, axis) in self.repeats.iter_mut().zip(axes) {
            steps |= repeat.tick(held & axis, tuning.repeat_delay, tuning.repeat_interval);
        }

        let holds_b = held.contains(Buttons::B);
        let tapped_b = !holds_b && matches!(self.grip, Grip::Holding(_) | Grip::Busy);
        self.grip = match self.grip {
            _ if !holds_b => Grip::Loose,
            Grip::Loose if controls.aim.is_some() => Grip::Clicked,
            Grip::Loose | Grip::Holding(_) if held != Buttons::B => Grip::Busy,
            Grip::Loose => Grip::Holding(1),
            Grip::Holding(TALK_HOLD) => Grip::Talking,
            Grip::Holding(ticks) => Grip::Holding(ticks + 1),
            settled => settled,
        };
        let spot = controls.aim.map(Spot::from);
        Gesture { held, pressed, steps, spot, tapped_b, talking: self.grip == Grip::Talking }
    }
}
