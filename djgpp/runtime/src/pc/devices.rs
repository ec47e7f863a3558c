use core::mem::offset_of;

use dos_platform::{
    Clock, Devices, GamePortReading, HEIGHT, Instant, MouseButtons, MouseReading, PIT_HZ, Point,
    WIDTH,
};

use super::hardware::{Global, Port, hook_irq, unhook_irq, without_interrupts};
use super::real_mode::{self, BIOS_DATA, FarPointer, Registers, resident};
use super::{Dos, drill, on_exit, sys};

const KEYBOARD_IRQ: u8 = 1;
/// The bits of the BIOS's keyboard flags that say a key is held or a prefix has come, by offset.
const BIOS_HELD_KEYS: [(usize, u8); 3] = [(0x17, 0x0F), (0x18, 0xF7), (0x96, 0x0F)];
pub const BIOS_KEY_QUEUE_HEAD: usize = 0x1A;
pub const BIOS_KEY_QUEUE_TAIL: usize = 0x1C;

// SAFETY: the game port cannot write to memory.
const GAME_PORT: Port = unsafe { Port::new(0x201) };
/// A worn stick, or a card with large capacitors, takes over twice the nominal 1.1 ms.
const AXIS_TIMEOUT: u16 = (PIT_HZ * 3 / 1000) as u16;
/// A reading known no better than this, about 0.15 ms, was disturbed by an interrupt.
const WIDEST_CLEAN_BRACKET: u16 = 180;
/// What timing the axes takes the slowest 386 beyond the longest of them, in PIT counts.
const TIMING_OVERHEAD: i32 = 450;

const MOUSE_VECTOR: u8 = 0x33;
const MOUSE_RESET: u16 = 0x00;
const MOUSE_MOVE_TO: u16 = 0x04;
const MOUSE_X_RANGE: u16 = 0x07;
const MOUSE_Y_RANGE: u16 = 0x08;
const MOUSE_SET_HANDLER: u16 = 0x0C;
const MOUSE_PRESENT: u16 = 0xFFFF;
/// Movement, and both buttons going down and up.
const MOUSE_EVENTS: u16 = 0x1F;
const LEFT_PRESSED: u16 = 0x02;
const RIGHT_PRESSED: u16 = 0x08;
/// Drivers count half pixels across mode 13h.
const MOUSE_WIDTH: u16 = 2 * WIDTH as u16;

static MOUSE_HOOKED: Global<bool> = Global::new(false);

pub fn take_keyboard() {
    // SAFETY: the handler only fills its ring.
    unsafe { hook_irq(KEYBOARD_IRQ, sys::keyboard_interrupt) };
}

/// Gives back the keyboard and the mouse.
pub fn release() {
    // The BIOS missed the release of any key that was down when we took over.
    for (offset, held) in BIOS_HELD_KEYS {
        BIOS_DATA.write(offset, &[BIOS_DATA.byte(offset) & !held]);
    }
    BIOS_DATA.write(BIOS_KEY_QUEUE_HEAD, &BIOS_DATA.word(BIOS_KEY_QUEUE_TAIL).to_le_bytes());
    unhook_irq(KEYBOARD_IRQ);
    release_mouse();
}

fn release_mouse() {
    if MOUSE_HOOKED.set(false) {
        mouse_driver(MOUSE_SET_HANDLER, 0, 0);
    }
}

fn mouse_driver(ax: u16, cx: u16, dx: u16) -> u16 {
    let registers = Registers { cx, dx, es: resident().segment(), ..Registers::with_ax(ax) };
    // SAFETY: `start_mouse` has checked the vector, and the handler is removed on every way out.
    unsafe { real_mode::interrupt(MOUSE_VECTOR, registers) }.ax
}

fn mouse_point(x: u16, y: u16) -> Point {
    let (x, y) = (i32::from(x.cast_signed()), i32::from(y.cast_signed()));
    Point::new((x >> 1).clamp(0, WIDTH - 1), y.clamp(0, HEIGHT - 1))
}

impl Dos {
    /// Reads the axes into `self.axes`. Says whether an interrupt spoilt a first reading.
    fn time_axes(&mut self, axes: u8) -> bool {
        let mut falls = [sys::AxisFall::default(); 4];
        let timeout = self.clock.steps_in(AXIS_TIMEOUT);
        // SAFETY: there is a place for each of the four axes.
        let fell = unsafe { sys::game_port_time(axes & 0x0F, timeout, falls.as_mut_ptr()) };
        let mut spoilt = false;
        for (index, (axis, fall)) in self.axes.iter_mut().zip(falls).enumerate() {
            let width = fall.before.wrapping_sub(fall.after);
            *axis = match *axis {
                _ if fell >> index & 1 == 0 => None,
                // Of the times at which it may have fallen, the nearest to the last is the likeliest.
                Some(last) => Some(last.max(fall.after).min(fall.before)),
                None => {
                    spoilt |= width > WIDEST_CLEAN_BRACKET;
                    Some(fall.after + width / 2)
                }
            };
        }
        spoilt
    }
}

impl Devices for Dos {
    fn typed_by(&mut self, scan_code: u8, is_shifted: bool) -> [u8; 2] {
        super::typist::typed_by(scan_code, is_shifted)
    }

    fn next_scan_code(&mut self) -> Option<u8> {
        drill::count_poll();
        // SAFETY: it only reads the ring.
        unsafe { sys::keyboard_next() }.try_into().ok()
    }

    fn read_game_port(&mut self, axes: u8) -> GamePortReading {
        let buttons = !GAME_PORT.read() >> 4;
        if axes == 0 {
            return GamePortReading { axes: [None; 4], buttons };
        }
        // A first reading becomes the pad's centre, so it is worth a second try.
        if core::mem::take(&mut self.timed_ahead) != axes && self.time_axes(axes) {
            self.time_axes(axes);
        }
        GamePortReading { axes: self.axes, buttons }
    }

    fn time_game_port_ahead(&mut self, axes: u8, by: Instant) {
        let mut longest = 0;
        for (index, axis) in self.axes.iter().enumerate() {
            match axis {
                Some(time) => longest = longest.max(*time),
                None if axes >> index & 1 != 0 => return,
                None => {}
            }
        }
        let lead = i32::from(longest) + TIMING_OVERHEAD;
        if by.since(self.now()) < lead {
            return;
        }
        // Counting the readings bounds the wait even if the clock has stopped.
        for _ in 0..u16::MAX {
            if by.since(self.now()) <= lead {
                break;
            }
        }
        self.time_axes(axes);
        self.timed_ahead = axes;
    }

    fn resting_axes(&mut self) -> u8 {
        !GAME_PORT.read() & 0x0F
    }

    /// The driver reports to a real-mode handler, so reading the mouse needs no mode switch.
    fn start_mouse(&mut self) -> bool {
        if FarPointer::vector(MOUSE_VECTOR).is_null()
            || mouse_driver(MOUSE_RESET, 0, 0) != MOUSE_PRESENT
        {
            return false;
        }
        let (x, y) = (MOUSE_WIDTH / 2, HEIGHT as u16 / 2);
        mouse_driver(MOUSE_X_RANGE, 0, MOUSE_WIDTH - 1);
        mouse_driver(MOUSE_Y_RANGE, 0, HEIGHT as u16 - 1);
        mouse_driver(MOUSE_MOVE_TO, x, y);
        resident().write(offset_of!(sys::Resident, mouse.x), &x.to_le_bytes());
        resident().write(offset_of!(sys::Resident, mouse.y), &y.to_le_bytes());
        on_exit(release_mouse);
        MOUSE_HOOKED.set(true);
        // SAFETY: it is a constant.
        mouse_driver(MOUSE_SET_HANDLER, MOUSE_EVENTS, unsafe { sys::resident.mouse_handler });
        true
    }

    fn read_mouse(&mut self) -> MouseReading {
        let mut bytes = [0; size_of::<sys::MouseState>()];
        without_interrupts(|| {
            resident().read(offset_of!(sys::Resident, mouse), &mut bytes);
            if bytes[offset_of!(sys::MouseState, events)] != 0 {
                resident().write(offset_of!(sys::Resident, mouse.events), &[0]);
            }
        });
        // SAFETY: the structure is all integers.
        let state: sys::MouseState = unsafe { core::mem::transmute(bytes) };
        let mut pressed = MouseButtons::empty();
        pressed.set(MouseButtons::LEFT, state.events & LEFT_PRESSED != 0);
        pressed.set(MouseButtons::RIGHT, state.events & RIGHT_PRESSED != 0);
        MouseReading {
            at: mouse_point(state.x, state.y),
            held: MouseButtons::from_bits_truncate(state.buttons as u8),
            pressed,
            pressed_at: mouse_point(state.press_x, state.press_y),
        }
    }
}
