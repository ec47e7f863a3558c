//! The simulated hardware.

use core::num::NonZeroU16;
use std::collections::VecDeque;
use std::string::String;
use std::vec;
use std::vec::Vec;

use super::memory::Owner;
use super::net::Adapters;
use super::player::Turnstile;
use super::{Drive, Picture, SoundCard};
use crate::app;
use crate::app::catalogue::Catalogue;
use crate::gfx::{PIXELS, Rect, WIDTH};
use crate::platform::*;

pub struct Pc {
    /// What the program on its disk is built around.
    pub games: Catalogue,
    pub drive: Drive,
    pub sound: SoundCard,
    pub net: Adapters,
    pub has_vga: bool,
    pub is_in_graphics: bool,
    /// Standard output.
    pub output: String,
    /// It moves only while the program waits, and a little with each reading.
    pub clock: Instant,
    /// In PIT counts.
    pub refresh_period: u32,
    pub hides_every_nth_retrace: Option<u32>,
    pub retraces: u32,
    pub vga_bytes: u64,
    pub scan_codes: VecDeque<u8>,
    pub game_port: GamePortReading,
    pub game_port_reads: u32,
    /// `None` for a PC without a driver.
    pub mouse: Option<MouseReading>,
    pub(super) turnstile: Option<Turnstile>,
    last_retrace: Option<Instant>,
    pub video_memory: Vec<u8>,
    pub palette: [Rgb; 256],
}

impl Default for Pc {
    /// With VGA, an AdLib and a mouse, but no pad.
    fn default() -> Self {
        Self {
            games: Catalogue::TWO_UP,
            drive: Drive::default(),
            sound: SoundCard::default(),
            net: Adapters::default(),
            has_vga: true,
            is_in_graphics: false,
            output: String::new(),
            clock: Instant(0),
            refresh_period: 17_025,
            hides_every_nth_retrace: None,
            retraces: 0,
            vga_bytes: 0,
            scan_codes: VecDeque::new(),
            game_port: GamePortReading::default(),
            game_port_reads: 0,
            mouse: Some(MouseReading::default()),
            turnstile: None,
            last_retrace: None,
            video_memory: vec![0; PIXELS],
            palette: [[0; 3]; 256],
        }
    }
}

impl Pc {
    /// Runs the program to its end, with nobody at the keys.
    pub fn run(&mut self, command_line: &str) -> ExitCode {
        let _owner = Owner::program();
        app::main_with(self.games, self, command_line)
    }

    /// What the monitor shows.
    pub fn picture(&self) -> Picture {
        Picture(self.video_memory.iter().map(|&index| self.palette[usize::from(index)]).collect())
    }
}

impl Platform for Pc {
    fn print(&mut self, text: &str) {
        assert!(!self.is_in_graphics, "text printed in graphics mode is never seen: {text}");
        self.output += text;
    }
}

impl Clock for Pc {
    fn now(&mut self) -> Instant {
        self.clock = self.clock.plus(1);
        self.clock
    }

    fn entropy(&mut self) -> u32 {
        self.clock.0 >> 16
    }
}

impl Display for Pc {
    fn enter_graphics(&mut self) -> Result<(), NoVga> {
        self.is_in_graphics = self.has_vga;
        self.video_memory.fill(0);
        if self.has_vga { Ok(()) } else { Err(NoVga) }
    }

    fn leave_graphics(&mut self) {
        self.is_in_graphics = false;
    }

    fn wait_for_retrace(&mut self, deadline: Instant) -> bool {
        let mut next = self.last_retrace.unwrap_or(self.clock);
        loop {
            self.last_retrace = Some(next);
            next = next.plus(self.refresh_period);
            if next.since(deadline) > 0 {
                self.clock = self.clock.plus(deadline.since(self.clock).max(0) as u32);
                return false;
            }
            self.retraces += 1;
            let is_hidden =
                self.hides_every_nth_retrace.is_some_and(|n| self.retraces.is_multiple_of(n));
            if next.since(self.clock) > 0 && !is_hidden {
                (self.clock, self.last_retrace) = (next, Some(next));
                return true;
            }
        }
    }

    fn copy_to_screen(&mut self, frame: &[u8; PIXELS], area: Rect) {
        assert_eq!(area.intersection(Rect::SCREEN), area);
        assert_eq!((area.is_empty(), area.left % 4, area.right % 4), (false, 0, 0));
        for y in area.top..area.bottom {
            let row = (y * WIDTH + area.left) as usize..(y * WIDTH + area.right) as usize;
            self.video_memory[row.clone()].copy_from_slice(&frame[row]);
        }
        self.vga_bytes += (area.width() * area.height()) as u64;
    }

    fn set_palette(&mut self, first: u8, colours: &[Rgb]) {
        self.palette[usize::from(first)..][..colours.len()].copy_from_slice(colours);
    }
}

impl Devices for Pc {
    fn next_scan_code(&mut self) -> Option<u8> {
        Turnstile::pass(self);
        let byte = self.scan_codes.pop_front();
        if let (None, Some(turnstile)) = (byte, &mut self.turnstile) {
            turnstile.frames_left -= 1;
        }
        byte
    }

    fn read_game_port(&mut self, axes: u8) -> GamePortReading {
        self.game_port_reads += 1;
        let timed = |axis: usize| self.game_port.axes[axis].filter(|_| axes & 1 << axis != 0);
        GamePortReading { axes: core::array::from_fn(timed), ..self.game_port }
    }

    fn resting_axes(&mut self) -> u8 {
        (0..4).filter(|&axis| self.game_port.axes[axis].is_some()).map(|axis| 1 << axis).sum()
    }

    fn start_mouse(&mut self) -> bool {
        self.mouse.is_some()
    }

    fn read_mouse(&mut self) -> MouseReading {
        let mouse = self.mouse.as_mut().expect("a mouse that is not there was read");
        core::mem::replace(mouse, MouseReading { pressed: MouseButtons::empty(), ..*mouse })
    }
}

impl Sound for Pc {
    fn write_opl(&mut self, register: u8, value: u8) {
        self.sound.write_opl(register, value);
    }

    fn read_opl_status(&mut self) -> u8 {
        self.sound.read_opl_status()
    }

    fn set_speaker(&mut self, divisor: Option<NonZeroU16>) {
        self.sound.set_speaker(divisor);
    }
}

impl Disk for Pc {
    fn home(&self) -> &str {
        self.drive.home()
    }

    fn read(&mut self, path: &str, limit: usize) -> Result<Vec<u8>, DiskError> {
        self.drive.read(path, limit)
    }

    fn write(&mut self, path: &str, bytes: &[u8]) -> Result<(), DiskError> {
        self.drive.write(path, bytes)
    }

    fn write_parts(&mut self, path: &str, parts: &[&[u8]]) -> Result<(), DiskError> {
        self.drive.write_parts(path, parts)
    }

    fn read_start(&mut self, path: &str, count: usize) -> Result<Vec<u8>, DiskError> {
        self.drive.read_start(path, count)
    }

    fn rename(&mut self, from: &str, to: &str) -> Result<(), DiskError> {
        self.drive.rename(from, to)
    }

    fn remove(&mut self, path: &str) -> Result<(), DiskError> {
        self.drive.remove(path)
    }

    fn list(&mut self, folder: &str, extension: &str, limit: usize) -> Vec<String> {
        self.drive.list(folder, extension, limit)
    }

    fn visit(&mut self, folder: &str, extension: &str, each: &mut dyn FnMut(String, FileTime)) {
        self.drive.visit(folder, extension, each);
    }

    fn is_read_only(&mut self, path: &str) -> bool {
        self.drive.is_read_only(path)
    }
}
