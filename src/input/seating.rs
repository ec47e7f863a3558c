//! Which devices work which seat.

use super::Input;
use crate::engine::{Buttons, Controls, Seat, Target};
use crate::gfx::{Label, Point};
use crate::label;

/// What a seat asks for when two people play. Its keys always work as well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// Whatever the other seat has not asked for.
    #[default]
    Any,
    Keyboard,
    Pad,
    Mouse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// One person at this PC, who has every device.
    Alone,
    /// Two people. The game may name the seat that needs the mouse just now.
    Together { pointer_seat: Option<Seat> },
}

impl Input {
    /// Takes one tick's worth of a person's input.
    pub fn controls(
        &mut self,
        seat: Seat,
        sharing: Sharing,
        target_at: &dyn Fn(Point) -> Option<Target>,
    ) -> Controls {
        let alone = sharing == Sharing::Alone;
        let mut controls = Controls::IDLE;
        for side in Seat::BOTH {
            if alone || side == seat {
                controls.buttons |= self.key_latches[side].take();
            }
            if alone || self.seat_of_pad(side as usize) == Some(seat) {
                controls.buttons |= self.pad_latches[side].take();
            }
        }
        let mouse_seat = match sharing {
            Sharing::Alone => Some(seat),
            Sharing::Together { pointer_seat } => self.seat_of_mouse(pointer_seat),
        };
        if let Some(mouse) = self.mouse.filter(|_| mouse_seat == Some(seat)) {
            // A button that is still down from the other player's turn is no click.
            if self.mouse_user.replace(seat) == Some(seat.other()) {
                self.mouse_latch.settle(Buttons::all());
            }
            // An aim beside a key's press would read as a click, so it waits.
            let is_keying = controls.buttons.intersects(Buttons::A | Buttons::B);
            let before = self.mouse_latch.given();
            let buttons = self.mouse_latch.take();
            controls.buttons |= buttons;
            if !buttons.pressed_since(before).is_empty() {
                controls.aim = target_at(mouse.pressed_at);
                self.has_unreported_move = mouse.at != mouse.pressed_at;
            } else if !is_keying && core::mem::take(&mut self.has_unreported_move) {
                controls.aim = target_at(mouse.at);
            }
        }
        controls
    }

    fn seat_of_pad(&self, pad: usize) -> Option<Seat> {
        let asking = |device| Seat::BOTH.into_iter().find(|&seat| self.devices[seat] == device);
        if !self.pads.is_plugged_in(pad) {
            None
        } else if self.pads.is_plugged_in(1 - pad) {
            let seat = Seat::BOTH[pad];
            matches!(self.devices[seat], Device::Any | Device::Pad).then_some(seat)
        } else {
            asking(Device::Pad).or(asking(Device::Any))
        }
    }

    fn seat_of_mouse(&self, pointer_seat: Option<Seat>) -> Option<Seat> {
        let asking = Seat::BOTH.into_iter().filter(|&seat| self.devices[seat] == Device::Mouse);
        let claimant = asking.reduce(|first, _| pointer_seat.unwrap_or(first));
        claimant.or(pointer_seat.filter(|&seat| self.devices[seat] == Device::Any))
    }

    /// The key to show for a button, such as `Space`. With no seat it is the key for someone who
    /// plays alone: player 1's directions and player 2's buttons.
    pub fn legend(&self, seat: Option<Seat>, button: Buttons) -> &'static str {
        let alone = if button.intersects(Buttons::DIRECTIONS) { Seat::One } else { Seat::Two };
        let key = self.bindings.key_to_show(seat.unwrap_or(alone), button);
        key.map_or("?", |key| self.layout.legend(key))
    }

    /// The four directions together, such as `W A S D`.
    pub fn directions_legend(&self, seat: Option<Seat>) -> Label {
        self.legends(seat, Buttons::DIRECTIONS)
    }

    /// The keys for several buttons, such as `A D`.
    pub(crate) fn legends(&self, seat: Option<Seat>, buttons: Buttons) -> Label {
        let directions = [Buttons::UP, Buttons::LEFT, Buttons::DOWN, Buttons::RIGHT];
        let all = directions.into_iter().chain([Buttons::A, Buttons::B, Buttons::C, Buttons::D]);
        let mut keys = all.filter(|&it| buttons.contains(it)).map(|it| self.legend(seat, it));
        let first = label!("{}", keys.next().unwrap_or_default());
        keys.fold(first, |so_far, key| label!("{} {key}", &*so_far))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::Pc;
    use crate::platform::{MouseButtons, MouseReading};

    fn by_x(point: Point) -> Option<Target> {
        Some(Target(point.x as u16))
    }

    fn with_mouse(reading: MouseReading, scan_codes: &[u8]) -> (Input, Pc) {
        let (mut input, mut pc) = (Input::default(), Pc::default());
        input.start_mouse(&mut pc);
        pc.mouse = Some(reading);
        pc.scan_codes.extend(scan_codes);
        input.poll(&mut pc);
        (input, pc)
    }

    #[test]
    fn a_key_pressed_while_the_mouse_moves_is_no_click_and_the_move_is_not_lost() {
        let moved = MouseReading { at: Point::new(9, 0), ..MouseReading::default() };
        let (mut input, mut pc) = with_mouse(moved, &[0x39, 0xB9]);
        assert_eq!(input.controls(Seat::One, Sharing::Alone, &by_x), Controls::holding(Buttons::A));
        input.poll(&mut pc);
        assert_eq!(
            input.controls(Seat::One, Sharing::Alone, &by_x),
            Controls::IDLE.aiming(Target(9))
        );
    }

    #[test]
    fn a_held_button_does_not_pass_to_the_next_player_with_the_mouse() {
        let left = MouseButtons::LEFT;
        let (mut input, _) =
            with_mouse(MouseReading { held: left, pressed: left, ..MouseReading::default() }, &[]);
        let turns = Seat::BOTH.map(|seat| {
            input.controls(seat, Sharing::Together { pointer_seat: Some(seat) }, &by_x).buttons
        });
        assert_eq!(turns, [Buttons::A, Buttons::empty()]);
    }
}
