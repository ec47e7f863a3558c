//! One row of a menu.

use alloc::string::String;
use core::ops::RangeInclusive;

use super::Theme;
use super::parts::bar;
use crate::art::ui;
use crate::gfx::palette::{GOLD, GREY, WHITE};
use crate::gfx::{Canvas, Font, Pen, Point, Rect, Surface};

const TEXT_INDENT: i32 = 13;
const GAUGE_STEP: i32 = 5;

pub struct Item<T> {
    pub(super) id: T,
    pub(super) look: Look,
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Look {
    label: String,
    value: Value,
    pub help: String,
    pub is_enabled: bool,
}

#[derive(Clone, PartialEq, Eq)]
enum Value {
    None,
    Fixed(String),
    Choice(String),
    Gauge { level: u8, most: u8 },
}

impl<T> Item<T> {
    /// Gives `Pick::Choose`.
    pub fn action(id: T, label: &str) -> Self {
        Self { id, look: Look::new(label, Value::None) }
    }

    /// An action with a value at the right, such as the garden that it would change.
    pub fn detail(id: T, label: &str, value: &str) -> Self {
        Self { id, look: Look::new(label, Value::Fixed(value.into())) }
    }

    /// A value between arrows. Gives `Pick::Adjust`; confirming counts as a step to the right.
    pub fn choice(id: T, label: &str, value: &str) -> Self {
        Self { id, look: Look::new(label, Value::Choice(value.into())) }
    }

    pub fn toggle(id: T, label: &str, is_on: bool) -> Self {
        Self::choice(id, label, if is_on { "On" } else { "Off" })
    }

    pub fn gauge(id: T, label: &str, level: u8, most: u8) -> Self {
        Self { id, look: Look::new(label, Value::Gauge { level, most }) }
    }

    /// Shown under the rows while this one is chosen, in a menu that has room for help.
    pub fn help(mut self, text: &str) -> Self {
        self.look.help = text.into();
        self
    }

    /// The value between its arrows, if it has them.
    #[cfg(test)]
    pub(crate) fn value(&self) -> Option<&str> {
        if let Value::Choice(text) = &self.look.value { Some(text) } else { None }
    }

    /// A disabled row is grey. It can be visited, so that its help can say why.
    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.look.is_enabled = is_enabled;
        self
    }
}

impl Look {
    fn new(label: &str, value: Value) -> Self {
        Self { label: label.into(), value, help: String::new(), is_enabled: true }
    }

    pub fn is_adjustable(&self) -> bool {
        matches!(self.value, Value::Choice(_) | Value::Gauge { .. })
    }

    /// A click on the left half of the value steps down; anywhere else on the row steps up.
    pub fn step_for_click(&self, row: Rect, x: i32) -> i32 {
        let value = self.value_area(row);
        if (value.left - 14..value.centre().x).contains(&x) { -1 } else { 1 }
    }

    fn value_area(&self, row: Rect) -> Rect {
        let right = row.right - if self.is_adjustable() { 11 } else { 5 };
        let room = right - row.left - TEXT_INDENT - Font::SMALL.width(&self.label) - 12;
        let width = match &self.value {
            Value::None => 0,
            Value::Fixed(text) | Value::Choice(text) => Font::SMALL.width(text).min(room.max(24)),
            Value::Gauge { most, .. } => i32::from(*most) * GAUGE_STEP - 1,
        };
        Rect::new(right - width, row.top + 2, width, 7)
    }

    pub fn paint(&self, canvas: &mut Canvas, row: Rect, is_chosen: bool, theme: Theme) {
        canvas.fill(row, theme.paper());
        if is_chosen {
            bar(canvas, row, theme.accent);
        }
        let (label, value) = match (self.is_enabled, is_chosen) {
            (false, false) => (GREY.shade(3), GREY.shade(3)),
            (false, true) => (GREY.shade(5), GREY.shade(5)),
            (true, false) => (GREY.shade(6), GOLD.shade(5)),
            (true, true) => (WHITE, GOLD.shade(6)),
        };
        let pen = |colour| Pen {
            shadow: is_chosen.then_some(theme.accent.shade(1)),
            ..Pen::small(colour)
        };
        let area = self.value_area(row);
        let corner = Point::new(row.left + TEXT_INDENT, area.top);
        canvas.text(&Font::SMALL.fitted(&self.label, area.left - corner.x), corner, pen(label));
        match &self.value {
            Value::None => {}
            Value::Fixed(text) | Value::Choice(text) => {
                canvas.text(&Font::SMALL.fitted(text, area.width()), area.corner(), pen(value));
            }
            Value::Gauge { level, most } => (0..*most).for_each(|step| {
                let block = Rect::new(
                    area.left + i32::from(step) * GAUGE_STEP,
                    area.top,
                    GAUGE_STEP - 1,
                    7,
                );
                canvas.fill(block, if step < *level { value } else { theme.panel.shade(0) });
            }),
        }
        if self.is_adjustable() && self.is_enabled {
            let colour = if is_chosen { WHITE } else { theme.panel.shade(7) };
            canvas.silhouette(&ui::ARROW_LEFT, area.corner().offset(-7, 0), colour);
            canvas.silhouette(&ui::ARROW_RIGHT, Point::new(area.right + 3, area.top), colour);
        }
    }
}

/// The choice `step` places on from `current`, going round at the ends.
pub fn cycled<T: Copy + PartialEq>(current: T, choices: &[T], step: i32) -> T {
    let place = choices.iter().position(|&choice| choice == current).unwrap_or_default();
    choices[(place as i32 + step).rem_euclid(choices.len() as i32) as usize]
}

/// `value` plus `step`, stopping at the ends of `range`.
pub fn stepped<N: Copy + Into<i32> + TryFrom<i32>>(
    value: N,
    range: RangeInclusive<N>,
    step: i32,
) -> N {
    let moved = (value.into() + step).min((*range.end()).into()).max((*range.start()).into());
    N::try_from(moved).unwrap_or(value)
}
