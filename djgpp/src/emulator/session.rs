//! An emulated PC with a screen, a keyboard, a mouse and perhaps pads.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::PathBuf;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::desktop::Desktop;
use super::keys::{self, Input};
use super::{Job, Outcome, Pc, Screen};
use crate::{files, project};

const BIOS_CLOCK_ADDRESS: u64 = 0x46C;
const BIOS_TICKS_PER_SECOND: f64 = 1_193_182.0 / 65_536.0;
/// Long enough to span a whole tick of the BIOS clock, and so several frames.
const TAP_SECONDS: f64 = 0.1;
const REDRAW_SECONDS: f64 = 0.2;

/// Keys are named in lower case, several with spaces between them: `"w left"`, `"enter"`,
/// `"lctrl"`, `"kp8"`, `"f1"`. So are `"lmouse"`, `"rmouse"`, `"pad1-left"` and `"button1"`.
pub struct Session {
    // The emulator must end before its X server does.
    job: Job,
    desktop: Desktop,
    /// Stands in for the emulated clock in DOSBox 0.74, which does not share its memory.
    host_clock: Option<Instant>,
}

impl Session {
    pub(super) fn start(pc: &Pc, arguments: &str) -> Result<Self> {
        let desktop = Desktop::start()?;
        let job = Job::start(pc, arguments, Some(&desktop.name))?;
        let mut session = Self { job, desktop, host_clock: pc.is_dosbox_074.then(Instant::now) };
        // With no window manager, keys go to the window under the pointer.
        session.screenshot()?;
        session.desktop.point(0, 0)?;
        Ok(session)
    }

    /// The time of day by the emulated PC's BIOS clock, which counts in 55 ms steps.
    pub fn seconds(&self) -> Result<f64> {
        seconds(&self.job, self.host_clock)
    }

    /// Lets emulated time pass.
    pub fn wait(&mut self, duration: f64) -> Result<()> {
        let (mut last, mut passed) = (self.seconds()?, 0.0);
        self.job.wait_for("the BIOS clock to advance", |job| {
            let now = seconds(job, self.host_clock)?;
            // The clock goes back to zero at midnight.
            passed += (now - last).max(0.0);
            last = now;
            Ok((passed >= duration).then_some(()))
        })
    }

    /// Presses keys and keeps them down.
    pub fn press(&mut self, names: &str) -> Result<()> {
        keys::parse(names)?.into_iter().try_for_each(|input| self.set(input, true))
    }

    /// Lets go of keys.
    pub fn release(&mut self, names: &str) -> Result<()> {
        keys::parse(names)?.into_iter().rev().try_for_each(|input| self.set(input, false))
    }

    /// Holds keys together for some emulated seconds.
    pub fn hold(&mut self, names: &str, duration: f64) -> Result<()> {
        self.press(names)?;
        self.wait(duration)?;
        self.release(names)
    }

    /// Presses and releases keys one after the other.
    pub fn tap(&mut self, names: &str) -> Result<()> {
        names.split_whitespace().try_for_each(|name| self.chord(name))
    }

    /// Types as on a US keyboard.
    pub fn type_text(&mut self, text: &str) -> Result<()> {
        text.chars().try_for_each(|character| self.chord(&keys::typing(character)))
    }

    fn chord(&mut self, names: &str) -> Result<()> {
        self.hold(names, TAP_SECONDS)?;
        self.wait(TAP_SECONDS)
    }

    fn set(&self, input: Input, is_pressed: bool) -> Result<()> {
        match input {
            Input::Key(code) => self.desktop.key(code, is_pressed),
            Input::Mouse(number) => self.desktop.button(number, is_pressed),
            Input::Pad(switch) => switch.set(&self.job.path(""), is_pressed),
        }
    }

    /// Moves the mouse to a pixel of the program's screen.
    pub fn point(&mut self, x: u16, y: u16) -> Result<()> {
        self.desktop.point(x, y)?;
        self.wait(TAP_SECONDS)
    }

    /// Points at a pixel and taps the left button.
    pub fn click(&mut self, x: u16, y: u16) -> Result<()> {
        self.point(x, y)?;
        self.tap("lmouse")
    }

    /// What the screen shows now, in any mode.
    pub fn screenshot(&mut self) -> Result<Screen> {
        self.job.wait_for("the emulator's window", |_| self.desktop.grab())
    }

    /// Waits until the program has drawn something.
    pub fn wait_for_picture(&mut self) -> Result<Screen> {
        // A window that has just changed its size still shows the text screen.
        self.wait_until("graphics mode", |_| true)?;
        self.wait(REDRAW_SECONDS)?;
        self.wait_until("the first picture", |screen| !screen.is_blank())
    }

    /// Waits for a screen of the program that passes a test.
    ///
    /// If none comes, or the program exits, the last screen is left in `target/screenshots`.
    pub fn wait_until(
        &mut self,
        what: &str,
        mut test: impl FnMut(&Screen) -> bool,
    ) -> Result<Screen> {
        let mut last = None;
        let found = self.job.wait_for(what, |job| {
            ensure!(!job.game_has_exited(), "the program has exited");
            let Some(screen) = self.desktop.grab()? else { return Ok(None) };
            let screen = last.insert(screen);
            Ok((screen.is_graphics() && test(screen)).then(|| screen.clone()))
        });
        let Some(last) = last.filter(|_| found.is_err()) else { return found };
        let name = what.replace(|character: char| !character.is_alphanumeric(), "-");
        let path = project::output("screenshots").join(format!("instead-of-{name}.png"));
        last.save(&path, 3)?;
        found.with_context(|| format!("the last screen is in {}", path.display()))
    }

    /// Waits for exactly this picture.
    pub fn wait_for_screen(&mut self, what: &str, expected: &Screen) -> Result<()> {
        self.wait_until(what, |screen| screen == expected).map(drop)
    }

    /// The program's folder on the host, where a test may change it under the running PC.
    pub fn drive_c(&self) -> PathBuf {
        self.job.path("c")
    }

    /// Waits until a file beside the executable holds something, and returns that.
    pub fn wait_for_file(&mut self, name: &str) -> Result<Vec<u8>> {
        let path = self.drive_c().join(name);
        self.job.wait_for(name, |_| Ok(files::read(&path).ok().filter(|bytes| !bytes.is_empty())))
    }

    /// Whether the program has ended.
    pub fn game_has_exited(&self) -> bool {
        self.job.game_has_exited()
    }

    /// Waits for the program to exit. The PC stays on, at the DOS prompt.
    pub fn wait_for_exit(&mut self) -> Result<Outcome> {
        self.job.outcome()
    }
}

fn seconds(job: &Job, host_clock: Option<Instant>) -> Result<f64> {
    if let Some(started) = host_clock {
        return Ok(started.elapsed().as_secs_f64());
    }
    let mut memory =
        File::open(job.path("memory")).context("this DOSBox-X has no `memory file`")?;
    let mut ticks = [0; 4];
    memory.seek(SeekFrom::Start(BIOS_CLOCK_ADDRESS))?;
    memory.read_exact(&mut ticks)?;
    Ok(f64::from(u32::from_le_bytes(ticks)) / BIOS_TICKS_PER_SECOND)
}
