//! Someone at the simulated PC. The app runs on a thread of its own, but only one side at a time
//! has the PC, so a test is as repeatable as if there were one thread.

use core::ops::{Deref, DerefMut};
use std::boxed::Box;
use std::panic::resume_unwind;
use std::string::String;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::{self, JoinHandle};

use super::Pc;
use super::memory::Owner;
use crate::gfx::Point;
use crate::input::Key;
use crate::platform::{ExitCode, MouseButtons, MouseReading};

/// Long enough for a fade out and in.
const SETTLING_FRAMES: u32 = 20;

/// Stops the app just before it reads the keyboard, once it has had its frames.
pub(super) struct Turnstile {
    pub frames_left: u32,
    to_player: Sender<Pc>,
    from_player: Receiver<(Pc, u32)>,
}

impl Turnstile {
    pub fn pass(pc: &mut Pc) {
        let Some(turnstile) = pc.turnstile.take_if(|it| it.frames_left == 0) else { return };
        let _owner = Owner::hardware();
        let _ = turnstile.to_player.send(core::mem::take(pc));
        // The test has ended, so the app's thread ends too, without a panic message.
        let (back, frames_left) =
            turnstile.from_player.recv().unwrap_or_else(|_| resume_unwind(Box::new(())));
        *pc = back;
        pc.turnstile = Some(Turnstile { frames_left, ..turnstile });
    }
}

pub struct Player {
    pc: Pc,
    /// `Some` once the program has ended.
    pub exit_code: Option<ExitCode>,
    to_app: Sender<(Pc, u32)>,
    from_app: Receiver<Pc>,
    app: Option<JoinHandle<(Pc, ExitCode)>>,
}

impl Player {
    /// Starts `TWOUP` with these arguments and lets its first screen fade in.
    pub fn start(mut pc: Pc, command_line: &str) -> Self {
        let ((to_app, from_player), (to_player, from_app)) = (channel(), channel());
        pc.turnstile = Some(Turnstile { frames_left: SETTLING_FRAMES, to_player, from_player });
        let command_line = String::from(command_line);
        let app = thread::spawn(move || {
            let code = pc.run(&command_line);
            pc.turnstile = None;
            (pc, code)
        });
        let mut player =
            Self { pc: Pc::default(), exit_code: None, to_app, from_app, app: Some(app) };
        player.take_pc_back();
        player
    }

    fn take_pc_back(&mut self) {
        self.pc = self.from_app.recv().unwrap_or_else(|_| {
            let ended = self.app.take().expect("the app runs until it has ended").join();
            let (pc, code) = ended.unwrap_or_else(|panic| resume_unwind(panic));
            self.exit_code = Some(code);
            pc
        });
    }

    /// Lets this many frames pass, or fewer if the program ends.
    pub fn wait(&mut self, frames: u32) -> &mut Self {
        if self.exit_code.is_none() {
            let _ = self.to_app.send((core::mem::take(&mut self.pc), frames));
            self.take_pc_back();
        }
        self
    }

    /// Panics if `text` has not appeared within `frames`.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str, frames: u32) -> &mut Self {
        let stride = (frames / 200).max(5);
        let appeared =
            self.shows(text) || (0..frames / stride).any(|_| self.wait(stride).shows(text));
        assert!(appeared, "\"{text}\" did not appear; see {}", self.picture().save_evidence());
        self
    }

    pub fn shows(&self, text: &str) -> bool {
        self.picture().shows(text)
    }

    /// Keys go by the names that `TWOUP.INI` uses, such as `Left`, `W` or `Num 0`.
    pub fn hold(&mut self, key: &str) -> &mut Self {
        self.stroke(key, 0)
    }

    pub fn release(&mut self, key: &str) -> &mut Self {
        self.stroke(key, 0x80)
    }

    fn stroke(&mut self, name: &str, release: u8) -> &mut Self {
        let Key(code) = Key::named(name).unwrap_or_else(|| panic!("no key is named {name}"));
        self.scan_codes.extend((code & Key::EXTENDED != 0).then_some(0xE0));
        self.scan_codes.push_back(code & !Key::EXTENDED | release);
        self
    }

    /// Presses and releases a key within one frame, and lets two frames pass.
    pub fn tap(&mut self, key: &str) -> &mut Self {
        self.hold(key).release(key).wait(2)
    }

    /// Taps each key in turn, leaving time for any change of screen.
    pub fn keys(&mut self, keys: &[&str]) -> &mut Self {
        keys.iter().fold(self, |player, key| player.tap(key).wait(SETTLING_FRAMES))
    }

    pub fn point_at(&mut self, at: Point) -> &mut Self {
        self.mouse.as_mut().expect("this PC has no mouse").at = at;
        self.wait(2)
    }

    /// A click shorter than a frame.
    pub fn click(&mut self, at: Point, button: MouseButtons) -> &mut Self {
        let click =
            MouseReading { at, held: MouseButtons::empty(), pressed: button, pressed_at: at };
        *self.mouse.as_mut().expect("this PC has no mouse") = click;
        self.wait(2)
    }

    /// Clicks on the words, and leaves time for any change of screen.
    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        // Out of the way, so that the pointer hides no letter.
        self.point_at(Point::new(319, 199)).wait_for(text, 0);
        let place = self.picture().find(text).unwrap_or_default();
        self.click(place.centre(), MouseButtons::LEFT).wait(SETTLING_FRAMES)
    }

    /// Switches off, and starts `TWOUP` again on a fresh PC with the same disk.
    pub fn restart(self, command_line: &str) -> Self {
        let mut pc = Pc::default();
        pc.drive = self.pc.drive;
        Self::start(pc, command_line)
    }
}

impl Deref for Player {
    type Target = Pc;

    fn deref(&self) -> &Pc {
        &self.pc
    }
}

impl DerefMut for Player {
    fn deref_mut(&mut self) -> &mut Pc {
        &mut self.pc
    }
}
