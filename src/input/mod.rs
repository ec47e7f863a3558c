//! Keyboard, pads and mouse, turned into buttons for a match and commands for a menu.

mod bindings;
mod centring;
mod key;
mod keyboard;
mod latch;
mod layout;
mod pad;
mod seating;

use arrayvec::ArrayVec;
pub use bindings::{BUTTON_NAMES, Bindings, KEYS_PER_BUTTON, Keys};
pub use key::Key;
pub use keyboard::Keyboard;
use keyboard::Stroke;
use latch::Latch;
pub use layout::Layout;
pub(crate) use layout::{capital, small};
pub use pad::{Axis, PadMode, Pads};
pub use seating::{Device, Sharing};

use crate::engine::{Buttons, Repeat, Seat};
use crate::gfx::Point;
use crate::platform::{Devices, MouseButtons, MouseReading};

/// What Backspace types.
pub(crate) const RUB_OUT: char = '\x08';

const MENU_REPEAT_DELAY: u8 = 24;
const MENU_REPEAT_INTERVAL: u8 = 5;
/// A pad or a mouse pauses by holding both main buttons for this many frames.
const PAUSE_HOLD: u8 = 60;

/// What a menu is told, by any key, pad or mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
}

#[derive(Default)]
pub struct Input {
    pub bindings: Bindings,
    pub devices: [Device; 2],
    pub keyboard: Keyboard,
    pub layout: Layout,
    pub pads: Pads,
    /// `None` without a driver.
    pub mouse: Option<MouseReading>,
    /// The mouse was used more lately than keys or pads.
    pub pointer_is_visible: bool,
    key_latches: [Latch; 2],
    pad_latches: [Latch; 2],
    mouse_latch: Latch,
    mouse_user: Option<Seat>,
    /// The pointer has moved since a tick was last told where it is.
    has_unreported_move: bool,
    /// A number key that no tick has taken yet.
    number: Option<u8>,
    menu_repeat: Repeat,
    /// A pad's directions that were held when keys or mouse were used. Menus ignore them until
    /// they are let go, as they may be stuck.
    overruled: Buttons,
    pause_held_for: u8,
    this_frame: Happenings,
}

#[derive(Default)]
struct Happenings {
    keys: ArrayVec<Key, 8>,
    typed: ArrayVec<char, 8>,
    /// Pressed on a pad or the mouse.
    buttons: Buttons,
    command: Option<Command>,
    pointer_moved: bool,
    quit: bool,
}

impl Input {
    pub fn start_mouse(&mut self, devices: &mut dyn Devices) {
        self.mouse = devices.start_mouse().then(|| devices.read_mouse());
    }

    /// Lets go of every key, since a held one may no longer mean what it did.
    pub fn rebind(&mut self, bindings: &Bindings) {
        self.bindings.clone_from(bindings);
        self.key_latches = Default::default();
    }

    /// Once a frame.
    pub fn poll(&mut self, devices: &mut dyn Devices) {
        self.this_frame = Happenings::default();
        let mut tapped = Buttons::empty();
        while let Some(byte) = devices.next_scan_code() {
            if let Some(stroke) = self.keyboard.decode(byte) {
                tapped |= self.note_stroke(stroke);
            }
        }
        let [first, second] = self.pads.poll(devices);
        self.this_frame.buttons =
            self.pad_latches[0].hold(first) | self.pad_latches[1].hold(second);
        let (by_keys, by_pads) = (tapped, self.this_frame.buttons);
        self.pointer_is_visible &= !self.any_press() || self.devices.contains(&Device::Mouse);
        self.poll_mouse(devices);
        self.overrule(first | second);
        self.this_frame.command = self.menu_command(by_keys | by_pads & !self.overruled);

        let [one, two] = self.pad_latches;
        let both = |latch: &Latch| latch.held().contains(Buttons::A | Buttons::B);
        let holding = both(&one) || both(&two) || both(&self.mouse_latch);
        self.pause_held_for = if holding { self.pause_held_for.saturating_add(1) } else { 0 };
    }

    /// Returns the button that the stroke pressed.
    fn note_stroke(&mut self, stroke: Stroke) -> Buttons {
        let (Stroke::Down(key) | Stroke::Up(key)) = stroke;
        let is_press = stroke == Stroke::Down(key);
        if is_press {
            let _ = self.this_frame.keys.try_push(key);
            self.note_typing(key);
            self.this_frame.quit |= self.completes_quit_chord(key);
        }
        let Some((seat, button)) = self.bindings.meaning(key) else {
            self.number = key.number().filter(|_| is_press).or(self.number);
            return Buttons::empty();
        };
        let meanings = self.keyboard.held().iter().filter_map(|&key| self.bindings.meaning(key));
        let held = meanings.filter(|&(owner, _)| owner == seat).map(|(_, button)| button).collect();
        self.key_latches[seat].hold(held);
        if is_press { button } else { Buttons::empty() }
    }

    fn note_typing(&mut self, key: Key) {
        let is_shifted =
            [Key::LEFT_SHIFT, Key::RIGHT_SHIFT].iter().any(|&it| self.keyboard.is_held(it));
        let typed =
            if key == Key::BACKSPACE { Some(RUB_OUT) } else { self.layout.press(key, is_shifted) };
        if let Some(typed) = typed {
            let _ = self.this_frame.typed.try_push(typed);
        }
    }

    fn poll_mouse(&mut self, devices: &mut dyn Devices) {
        let Some(mouse) = &mut self.mouse else { return };
        let was_at = core::mem::replace(mouse, devices.read_mouse()).at;
        let as_buttons = |buttons: MouseButtons| Buttons::from_bits_retain(buttons.bits() << 4);
        self.mouse_latch.press(as_buttons(mouse.pressed));
        self.mouse_latch.hold(as_buttons(mouse.held));
        self.this_frame.buttons |= as_buttons(mouse.pressed);
        self.this_frame.pointer_moved = mouse.at != was_at;
        self.has_unreported_move |= mouse.at != was_at;
        self.pointer_is_visible |= mouse.at != was_at || !mouse.pressed.is_empty();
    }

    fn overrule(&mut self, held_on_pads: Buttons) {
        let has_clicked = self.mouse.is_some_and(|it| !it.pressed.is_empty());
        if !self.this_frame.keys.is_empty() || self.this_frame.pointer_moved || has_clicked {
            self.overruled = Buttons::DIRECTIONS;
        }
        self.overruled &= held_on_pads;
    }

    fn menu_command(&mut self, tapped: Buttons) -> Option<Command> {
        let either = |[one, two]: &[Latch; 2]| one.held() | two.held();
        let on_pads = either(&self.pad_latches) & !self.overruled;
        let held = (tapped | either(&self.key_latches) | on_pads) & Buttons::DIRECTIONS;
        let moved = self.menu_repeat.tick(held, MENU_REPEAT_DELAY, MENU_REPEAT_INTERVAL);
        if moved.is_empty() && !self.any_press() {
            return None;
        }
        let right_click = self.mouse.is_some_and(|it| it.pressed.contains(MouseButtons::RIGHT));
        let pad_back = (self.this_frame.buttons & tapped).contains(Buttons::B);
        // The arrows, Enter and Esc work whatever the bindings are.
        let went = |key, button| self.was_pressed(key) || moved.contains(button);
        let commands = [
            (self.was_pressed(Key::ESC) || right_click || pad_back, Command::Back),
            (self.was_pressed(Key::ENTER), Command::Confirm),
            (went(Key::UP, Buttons::UP), Command::Up),
            (went(Key::DOWN, Buttons::DOWN), Command::Down),
            (went(Key::LEFT, Buttons::LEFT), Command::Left),
            (went(Key::RIGHT, Buttons::RIGHT), Command::Right),
            (tapped.contains(Buttons::A), Command::Confirm),
        ];
        commands.into_iter().find(|&(given, _)| given).map(|(_, command)| command)
    }

    /// Drops presses that nothing has used, so that those made on one screen do not act on the
    /// next. Held directions stay live.
    pub fn settle(&mut self) {
        let latches = self.key_latches.iter_mut().chain(&mut self.pad_latches);
        latches.chain([&mut self.mouse_latch]).for_each(|it| it.settle(!Buttons::DIRECTIONS));
        (self.mouse_user, self.has_unreported_move, self.number) = (None, false, None);
        self.this_frame = Happenings::default();
    }

    pub fn command(&self) -> Option<Command> {
        self.this_frame.command
    }

    /// The keys that went down during this frame.
    pub fn pressed_keys(&self) -> &[Key] {
        &self.this_frame.keys
    }

    /// What those keys typed on the player's layout: small letters, signs and [`RUB_OUT`].
    pub(crate) fn typed(&self) -> &[char] {
        &self.this_frame.typed
    }

    /// The last of the keys 1 to 9 to go down, once, unless it is bound to a button.
    pub(crate) fn take_number(&mut self) -> Option<u8> {
        self.number.take()
    }

    /// Of two people at one keyboard, going by where their keys are.
    pub(crate) fn seat_on_the_left(&self) -> Seat {
        let across = |seat| self.bindings.keys_for(seat, Buttons::UP).first().map(|it| it.across());
        if across(Seat::One) <= across(Seat::Two) { Seat::One } else { Seat::Two }
    }

    pub fn was_pressed(&self, key: Key) -> bool {
        self.this_frame.keys.contains(&key)
    }

    /// Any key or button went down during this frame.
    #[inline]
    pub fn any_press(&self) -> bool {
        !self.this_frame.buttons.is_empty() || self.this_frame.keys.iter().any(|&it| it != Key::F3)
    }

    /// Where the left button went down during this frame.
    pub fn click(&self) -> Option<Point> {
        let mouse = self.mouse.filter(|_| self.this_frame.buttons.contains(Buttons::A))?;
        mouse.pressed.contains(MouseButtons::LEFT).then_some(mouse.pressed_at)
    }

    /// Confirm, or a click anywhere.
    pub fn is_confirmed(&self) -> bool {
        self.command() == Some(Command::Confirm) || self.click().is_some()
    }

    /// What confirms, or the left mouse button, is down: for dragging.
    pub(crate) fn is_confirm_held(&self) -> bool {
        let mut latches =
            self.key_latches.iter().chain(&self.pad_latches).chain([&self.mouse_latch]);
        self.keyboard.is_held(Key::ENTER) || latches.any(|it| it.held().contains(Buttons::A))
    }

    /// Where the pointer clicked or moved to during this frame.
    pub fn pointing(&self) -> Option<Point> {
        self.click().or(self.mouse.filter(|_| self.this_frame.pointer_moved).map(|it| it.at))
    }

    pub fn wants_pause(&self) -> bool {
        self.was_pressed(Key::ESC)
            || self.was_pressed(Key::PAUSE)
            // What Pause sends while a Ctrl is down, as player 1's fire key may be.
            || self.was_pressed(Key::BREAK)
            || self.pause_held_for == PAUSE_HOLD
    }

    /// Ctrl-Alt-Del, which the BIOS no longer sees.
    pub fn wants_quit(&self) -> bool {
        self.this_frame.quit
    }

    /// Judged as the key goes down: after a long frame the whole chord may be over. A player's key
    /// is no part of it, or two people at play could make it by accident.
    fn completes_quit_chord(&self, key: Key) -> bool {
        let counts = |key| self.keyboard.is_held(key) && self.bindings.meaning(key).is_none();
        matches!(key, Key::DELETE | Key::NUM_DOT)
            && counts(key)
            && (counts(Key::LEFT_CTRL) || counts(Key::RIGHT_CTRL))
            && (counts(Key::LEFT_ALT) || counts(Key::RIGHT_ALT))
    }
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use super::*;
    use crate::host::Pc;

    fn after(scan_codes: &[u8]) -> Input {
        let (mut input, mut pc) = (Input::default(), Pc::default());
        pc.scan_codes.extend(scan_codes);
        input.poll(&mut pc);
        input
    }

    #[test]
    fn pause_under_either_ctrl_pauses() {
        for ctrl in [&[0x1D][..], &[0xE0, 0x1D]] {
            let input = after(&[ctrl, &[0xE0, 0x46, 0xE0, 0xC6]].concat());
            assert!(input.wants_pause() && !input.wants_quit());
        }
    }

    #[test]
    fn only_keys_of_neither_player_make_ctrl_alt_del() {
        assert!(after(&[0x1D, 0x38, 0xE0, 0x53]).wants_quit());
        // Both of player 1's buttons, while player 2 misses Space.
        assert!(!after(&[0xE0, 0x1D, 0x38, 0x53]).wants_quit());
        assert!(!after(&[0xE0, 0x1D, 0x38, 0xE0, 0x53]).wants_quit());
    }

    #[test]
    fn keys_and_mouse_win_over_a_stuck_pad_until_it_is_let_go() {
        type Intervention = fn(&mut Pc);
        let interventions: [(Intervention, &[Command]); 2] = [
            (|pc| pc.scan_codes.extend([0x1F, 0x9F]), &[Command::Down]),
            (|pc| pc.mouse.as_mut().unwrap().at.x += 1, &[]),
        ];
        for (intervene, expected) in interventions {
            let (mut input, mut pc) = (Input::default(), Pc::default());
            pc.game_port.axes = [Some(600), Some(600), None, None];
            input.pads = Pads::probe(&mut pc, PadMode::OnePad);
            input.start_mouse(&mut pc);
            let mut commands = |pc: &mut Pc, y, polls| -> Vec<Command> {
                pc.game_port.axes[1] = Some(y);
                let poll = |_| {
                    input.poll(pc);
                    input.command()
                };
                (0..polls).filter_map(poll).collect()
            };
            assert!(commands(&mut pc, 30, 100).len() > 10);
            intervene(&mut pc);
            assert_eq!(commands(&mut pc, 30, 100), expected);
            assert_eq!(commands(&mut pc, 600, 1), []);
            assert_eq!(commands(&mut pc, 30, 1), [Command::Up]);
        }
    }
}
