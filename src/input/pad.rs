//! Gravis pads on the game port: probing, calibration and dead zones.

use super::centring::Centring;
use crate::engine::{Buttons, TICKS_PER_SECOND};
use crate::platform::{Devices, GamePortReading};

const AXES_OF_STICK: [u8; 2] = [0b0011, 0b1100];
/// After this many polls without an answer the pad counts as unplugged and costs no more time.
const SILENT_POLLS_ALLOWED: u8 = 10;
const POLLS_BETWEEN_SEARCHES: u8 = TICKS_PER_SECOND as u8;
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

    /// Far beyond the end of its travel, so that the centre must be wrong.
    pub(super) fn cannot_reach(self, reading: u16) -> bool {
        reading / 4 > self.centre && reading / 2 > self.high
    }

    /// -1, 0 or 1. It engages at half travel and lets go at a third, so that it never flutters.
    fn direction(self, reading: u16, before: i8) -> i8 {
        let threshold = |end: u16, held: bool| self.centre.abs_diff(end) / if held { 3 } else { 2 };
        let travel = self.centre.abs_diff(reading);
        match reading < self.centre {
            _ if self.cannot_reach(reading) => 0,
            true if travel > threshold(self.low, before < 0) => -1,
            false if travel > threshold(self.high, before > 0) => 1,
            _ => 0,
        }
    }
}

#[derive(Default)]
pub struct Pads {
    mode: PadMode,
    /// A bit for each axis that the mode has, and for each that answers.
    wanted: u8,
    live: u8,
    pub axes: [Axis; 4],
    pub reading: GamePortReading,
    centrings: [Centring; 4],
    directions: [i8; 4],
    silent_polls: u8,
    polls_since_search: u8,
}

impl Pads {
    /// Finds what is plugged in, and takes its present position for the centre.
    pub fn probe(devices: &mut dyn Devices, mode: PadMode) -> Self {
        let wanted = AXES_OF_STICK[..=usize::from(mode == PadMode::TwoPads)].iter().sum();
        let mut pads = Self { mode, wanted, ..Self::default() };
        pads.take_in(devices.read_game_port(wanted));
        pads
    }

    /// Starts to use each new stick that has answered. One that was there before keeps its travel.
    fn take_in(&mut self, reading: GamePortReading) {
        for (pad, stick) in AXES_OF_STICK.into_iter().enumerate() {
            let first = 2 * pad;
            let (Some(x), Some(y)) = (reading.axes[first], reading.axes[first + 1]) else {
                continue;
            };
            if self.live & stick == 0 {
                self.live |= stick;
                for (axis, at) in [(first, x), (first + 1, y)] {
                    (self.centrings[axis], self.directions[axis]) = Default::default();
                    if self.axes[axis].centre == 0 {
                        self.axes[axis] = Axis::centred_at(at);
                    }
                }
            }
        }
    }

    /// Once a second, the axes of any stick that seems to have been plugged in.
    fn search(&mut self, devices: &mut dyn Devices) -> u8 {
        let missing = self.wanted & !self.live;
        self.polls_since_search = (self.polls_since_search + 1) % POLLS_BETWEEN_SEARCHES;
        if missing == 0 || self.polls_since_search != 0 {
            return 0;
        }
        let found = devices.resting_axes() & missing;
        AXES_OF_STICK.into_iter().filter(|&stick| found & stick == stick).sum()
    }

    /// Those that the next poll will time.
    pub(crate) fn live_axes(&self) -> u8 {
        self.live
    }

    pub fn is_plugged_in(&self, pad: usize) -> bool {
        self.live & AXES_OF_STICK[pad] != 0
    }

    /// What each pad holds. An empty socket is never waited for.
    pub fn poll(&mut self, devices: &mut dyn Devices) -> [Buttons; 2] {
        let new = self.search(devices);
        if self.live | new == 0 {
            return [Buttons::empty(); 2];
        }
        self.reading = devices.read_game_port(self.live | new);
        if new != 0 {
            self.take_in(self.reading);
        }
        let mut silent = 0;
        for (axis, reading) in self.reading.axes.into_iter().enumerate() {
            let direction = &mut self.directions[axis];
            match reading {
                _ if self.live & 1 << axis == 0 => {}
                Some(reading) => {
                    self.centrings[axis].watch(&mut self.axes[axis], reading);
                    *direction = self.axes[axis].direction(reading, *direction);
                }
                // One lost reading is an interrupt's doing, so the direction stays.
                None => silent |= 1 << axis,
            }
        }
        self.silent_polls = if silent == 0 { 0 } else { self.silent_polls + 1 };
        if self.silent_polls > SILENT_POLLS_ALLOWED {
            self.live &= !AXES_OF_STICK.iter().filter(|&&axes| silent & axes != 0).sum::<u8>();
            self.silent_polls = 0;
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
    fn an_empty_port_is_timed_once_and_never_again() {
        let mut pc = pc_with([None; 4]);
        pc.game_port.buttons = 0b1111;
        let mut pads = Pads::probe(&mut pc, PadMode::TwoPads);
        assert!((0..500).all(|_| pads.poll(&mut pc) == [Buttons::empty(); 2]));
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

    #[test]
    fn a_pad_can_be_plugged_in_and_back_in_and_keeps_its_calibration() {
        let mut pc = pc_with([None; 4]);
        let mut pads = Pads::probe(&mut pc, PadMode::TwoPads);
        let measured = Axis { low: 300, centre: 600, high: 900 };
        pads.axes[2] = measured;
        for _ in 0..2 {
            for stick in [Some(610), None] {
                pc.game_port.axes = [None, None, stick, stick];
                (0..POLLS_BETWEEN_SEARCHES).for_each(|_| _ = pads.poll(&mut pc));
                assert_eq!([0, 1].map(|pad| pads.is_plugged_in(pad)), [false, stick.is_some()]);
            }
        }
        assert_eq!(pads.axes[2..], [measured, Axis::centred_at(610)]);
    }

    #[test]
    fn a_port_that_was_never_probed_is_left_alone() {
        let (mut pc, mut pads) = (pc_with([Some(600); 4]), Pads::default());
        (0..500).for_each(|_| _ = pads.poll(&mut pc));
        assert_eq!(pc.game_port_reads, 0);
    }

    #[test]
    fn a_pad_that_was_pushed_at_the_probe_soon_works_both_ways() {
        for pushed in [30, 1170] {
            let mut pc = pc_with([Some(pushed), Some(600), None, None]);
            let mut pads = Pads::probe(&mut pc, PadMode::OnePad);
            let held = [(600, 70), (30, 1), (600, 1), (1170, 1)].map(|(x, polls)| {
                pc.game_port.axes[0] = Some(x);
                (0..polls).map(|_| pads.poll(&mut pc)[0]).last().unwrap()
            });
            let none = Buttons::empty();
            assert_eq!(held, [none, Buttons::LEFT, none, Buttons::RIGHT], "from {pushed}");
        }
    }
}
