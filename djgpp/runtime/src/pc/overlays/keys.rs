//! The keyboard while the program waits for its disk.
//!
//! What is typed then is dropped. But the program must still learn of each key that was let go, or
//! it would take that to be held.

use arrayvec::ArrayVec;

use super::super::sys;

const EXTENDED: u8 = 0xE0;
const PAUSE_PREFIX: u8 = 0xE1;
const RELEASED: u8 = 0x80;
/// Not Esc, which may be what led here and still be held.
const CTRL_ALT_DEL: [u8; 3] = [0x1D, 0x38, 0x53];

#[derive(Clone, Copy, PartialEq)]
struct Stroke {
    is_extended: bool,
    code: u8,
}

#[derive(Default)]
pub struct KeptKeys {
    /// As many as surely fit the queue again.
    strokes: ArrayVec<Stroke, 120>,
    /// How many of them came before the wait.
    earlier: usize,
    has_prefix: bool,
    quit_keys_held: [bool; CTRL_ALT_DEL.len()],
}

impl KeptKeys {
    pub fn take_unread() -> Self {
        let mut keys = Self::default();
        while let Some(stroke) = keys.next_stroke() {
            let _ = keys.strokes.try_push(stroke);
        }
        keys.earlier = keys.strokes.len();
        keys
    }

    /// Reads what has been typed since.
    pub fn ask_to_quit(&mut self) -> bool {
        while let Some(stroke @ Stroke { code, .. }) = self.next_stroke() {
            let is_release = code & RELEASED != 0 && code != PAUSE_PREFIX;
            if is_release && !self.strokes[self.earlier..].contains(&stroke) {
                let _ = self.strokes.try_push(stroke);
            }
            if let Some(place) = CTRL_ALT_DEL.iter().position(|&key| key == code & !RELEASED) {
                self.quit_keys_held[place] = !is_release;
            }
            if !self.quit_keys_held.contains(&false) {
                return true;
            }
        }
        false
    }

    pub fn put_back(mut self) {
        // The last try may have taken seconds.
        self.ask_to_quit();
        let put_back = |code: Option<u8>| {
            // SAFETY: it changes only the queue.
            code.inspect(|&code| unsafe { sys::keyboard_put_back(code) });
        };
        put_back(self.has_prefix.then_some(EXTENDED));
        for stroke in self.strokes.iter().rev() {
            put_back(Some(stroke.code));
            put_back(stroke.is_extended.then_some(EXTENDED));
        }
    }

    fn next_stroke(&mut self) -> Option<Stroke> {
        loop {
            // SAFETY: it changes only the queue.
            let code = u8::try_from(unsafe { sys::keyboard_next() }).ok()?;
            let is_extended = core::mem::replace(&mut self.has_prefix, code == EXTENDED);
            if code != EXTENDED {
                return Some(Stroke { is_extended, code });
            }
        }
    }
}
