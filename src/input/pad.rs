//! Gravis pads on the game port: probing, calibration and dead zones.

use crate::engine::Buttons;
use crate::platform::{Devices, GamePortReading};

const AXES_OF_STICK: [u8; 2] = [0b0011, 0b1100];
/// After this many polls without an answer the pad counts as unplugged and costs no more time.
const SILENT_POLLS_ALLOWED: u8 = 10;
/// The one-shots' own delay in PIT counts: what an axis reads at zero ohms.
const SHORTEST_READING: u16 = 29;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PadMode {
    /// Four buttons.
    #[default]
    OnePad,
    /// On a Y-cable, with two buttons each.
    TwoPads,
}

/// An axis in PIT counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Axis {
    pub low: u16,
    pub centre: u16,
    pub high: u16,
}

impl Axis {
    /// A pad's resistance runs from nothing to twice that at rest.
    pub fn centred_at(centre: u16) -> Self {
        let low = SHORTEST_READING.min(centre);
        Self { low, centre, high: centre.saturating_add(centre - low) }
    }

    /// -1, 0 or 1. It engages at half travel and lets go at a third, so that it never flutters.
    fn direction(self, reading: u16, before: i8) -> i8 {
        let threshold = |end: u16, held: bool| self.centre.abs_diff(end) / if held { 3 } else { 2 };
        let travel = self.centre.abs_diff(reading);
        match reading < self.centre {
            true if travel > threshold(self.low, before < 0) => -1,
            false if travel > threshold(self.high, before > 0) => 1,
            _ => 0,
        }
    }
}

#[derive(Default)]
pub struct Pads {
    mode: PadMode,
    /// A bit for each axis that answers.
    live: u8,
    pub axes: [Axis; 4],
    pub reading: GamePortReading,
    directions: [i8; 4],
    silent_polls: u8,
}

impl Pads {
    /// Finds what is plugged in, and takes its present position for the centre.
    pub fn probe(devices: &mut dyn Devices, mode: PadMode) -> Self {
        let sticks = &AXES_OF_STICK[..=usize::from(mode == PadMode::TwoPads)];
        let reading = devices.read_game_port(sticks.iter().sum());
        let answered: u8 =
            (0..4).filter(|&axis| reading.axes[axis].is_some()).map(|it| 1 << it).sum();
        let live = sticks.iter().filter(|&&axes| answered & axes == axes).sum();
        let axes = reading.axes.map(|centre| Axis::centred_at(centre.unwrap_or_default()));
        Self { mode, live, axes, ..Self::default() }
    }

    pub fn is_plugged_in(&self, pad: usize) -> bool {
        self.live & AXES_OF_STICK[pad] != 0
    }

    /// What each pad holds. With nothing plugged in, the port is not touched.
    pub fn poll(&mut self, devices: &mut dyn Devices) -> [Buttons; 2] {
        if self.live == 0 {
            return [Buttons::empty(); 2];
        }
        self.reading = devices.read_game_port(self.live);
        let mut silent = 0;
        for (axis, reading) in self.reading.axes.into_iter().enumerate() {
            let direction = &mut self.directions[axis];
            match reading {
                Some(reading) => *direction = self.axes[axis].direction(reading, *direction),
                // One lost reading is an interrupt's doing, so the direction stays.
                None => silent |= self.live & 1 << axis,
            }
        }
        self.silent_polls = if silent == 0 { 0 } else { self.silent_polls + 1 };
        if self.silent_polls > SILENT_POLLS_ALLOWED {
            self.live &= !AXES_OF_STICK.iter().filter(|&&axes| silent & axes != 0).sum::<u8>();
        }
        [self.buttons(0), self.buttons(1)]
    }

    pub fn buttons(&self, pad: usize) -> Buttons {
        if !self.is_plugged_in(pad) {
            return Buttons::empty();
        }
        let fire = match self.mode {
            PadMode::OnePad => self.reading.buttons,
            PadMode::TwoPads => self.reading.buttons >> (2 * pad) & 0b11,
        };
        let mut buttons = Buttons::from_bits_retain(fire << 4);
        let (x, y) = (self.directions[2 * pad], self.directions[2 * pad + 1]);
        buttons.set(Buttons::LEFT, x < 0);
        buttons.set(Buttons::RIGHT, x > 0);
        buttons.set(Buttons::UP, y < 0);
        buttons.set(Buttons::DOWN, y > 0);
        buttons
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Pc;

    fn pc_with(axes: [Option<u16>; 4]) -> Pc {
        let mut pc = Pc::default();
        pc.game_port.axes = axes;
        pc
    }

    #[test]
    fn an_empty_port_is_read_once_and_never_again() {
        let mut pc = pc_with([None; 4]);
        pc.game_port.buttons = 0b1111;
        let mut pads = Pads::probe(&mut pc, PadMode::TwoPads);
        assert_eq!(pads.poll(&mut pc), [Buttons::empty(); 2]);
        assert_eq!(pc.game_port_reads, 1);
    }

    #[test]
    fn a_direction_engages_at_half_travel_and_lets_go_at_a_third() {
        let mut pc = pc_with([Some(629), Some(629), None, None]);
        let mut pads = Pads::probe(&mut pc, PadMode::OnePad);
        let held = [900, 940, 850, 820, 300].map(|x| {
            pc.game_port.axes[0] = Some(x);
            pads.poll(&mut pc)[0]
        });
        let none = Buttons::empty();
        assert_eq!(held, [none, Buttons::RIGHT, Buttons::RIGHT, none, Buttons::LEFT]);
    }

    #[test]
    fn the_last_two_buttons_belong_to_whichever_pad_the_mode_says() {
        let held = |mode, second_stick| {
            let mut pc = pc_with([Some(600), Some(600), second_stick, second_stick]);
            pc.game_port.buttons = 0b0101;
            Pads::probe(&mut pc, mode).poll(&mut pc)
        };
        assert_eq!(held(PadMode::OnePad, Some(600)), [Buttons::A | Buttons::C, Buttons::empty()]);
        assert_eq!(held(PadMode::TwoPads, Some(600)), [Buttons::A, Buttons::A]);
        assert_eq!(held(PadMode::TwoPads, None), [Buttons::A, Buttons::empty()]);
    }

    #[test]
    fn a_pulled_pad_lets_go_and_stops_costing_time() {
        let mut pc = pc_with([Some(600), Some(600), None, None]);
        let mut pads = Pads::probe(&mut pc, PadMode::OnePad);
        pc.game_port.axes[0] = Some(30);
        assert_eq!(pads.poll(&mut pc)[0], Buttons::LEFT);
        pc.game_port.axes = [None; 4];
        let last = (0..100).map(|_| pads.poll(&mut pc)[0]).last();
        assert_eq!((last, pc.game_port_reads), (Some(Buttons::empty()), 13));
    }
}
