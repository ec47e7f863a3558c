//! The description of an emulated PC.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Cable, End, Host, Job, Outcome, Session};
use crate::project;

const COMMON_SETTINGS: [&str; 14] = [
    "cpu core=normal",
    "dosbox quit warning=false",
    "dosbox captures=captures",
    "joystick joysticktype=none",
    "midi mididevice=none",
    "render aspect=false",
    "render doublescan=false",
    "render scaler=none",
    "sdl autolock=false",
    "sdl mouse_emulation=locked",
    "sdl output=surface",
    "sdl showmenu=false",
    "sdl waitonerror=false",
    "sdl windowposition=0,0",
];

/// What DOSBox-X records, from the program's start until three seconds after its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Capture {
    /// A WAV file.
    Audio,
    /// An AVI file, with sound.
    Video,
}

/// An emulated PC with the program on it, not yet switched on.
#[derive(Clone)]
#[must_use]
pub struct Pc {
    /// `floor`, `slow` or `fast`.
    pub name: &'static str,
    pub(super) settings: Vec<String>,
    pub(super) game: PathBuf,
    pub(super) program: Option<String>,
    pub(super) files: Vec<(String, Vec<u8>)>,
    pub(super) host: Option<Host>,
    pub(super) before: Vec<String>,
    pub(super) after: Vec<String>,
    pub(super) capture: Option<Capture>,
    pub(super) has_pad: bool,
    pub(super) is_dosbox_074: bool,
    pub(super) is_turbo: bool,
    pub(super) uses_play_bat: bool,
}

impl Pc {
    fn new(name: &'static str, settings: &[&str]) -> Self {
        Self {
            name,
            settings: COMMON_SETTINGS.iter().chain(settings).map(|&line| line.into()).collect(),
            game: project::game_folder(),
            program: None,
            files: Vec::new(),
            host: None,
            before: Vec::new(),
            after: Vec::new(),
            capture: None,
            has_pad: false,
            is_dosbox_074: false,
            is_turbo: true,
            uses_play_bat: false,
        }
    }

    /// A 386DX-25 with ISA VGA, 2 MB and no FPU. It has no EMS, for which DOSBox-X would keep 384 KB
    /// of the extended memory that a real PC leaves free.
    pub fn slow() -> Self {
        let pc = Self::new("slow", &["cpu cputype=386", "cpu fpu=false", "cpu cycles=fixed 4595"]);
        pc.set("video vmemdelay=2000").set("dosbox memsize=2").set("dos ems=false")
    }

    /// The slow PC at a third of its speed.
    pub fn floor() -> Self {
        Self { name: "floor", ..Self::slow().set("cpu cycles=fixed 1510") }
    }

    /// A 486DX2-66.
    pub fn fast() -> Self {
        Self::new("fast", &["cpu cputype=486", "cpu cycles=fixed 23880", "video vmemdelay=0"])
    }

    /// The three reference PCs, the slowest first.
    pub fn references() -> [Self; 3] {
        [Self::floor(), Self::slow(), Self::fast()]
    }

    /// Overrides a setting, written as `section key=value`: `"dosbox machine=cga"`.
    pub fn set(mut self, setting: impl Into<String>) -> Self {
        self.settings.push(setting.into());
        self
    }

    /// Takes this DPMI host. The default is the first of [`Host::all`].
    pub fn host(mut self, host: &Host) -> Self {
        self.host = Some(host.clone());
        self
    }

    /// Like [`Self::host`], but CWSDPMI gets no swap file, so the PC's own memory must do.
    pub fn host_without_swap(self, host: &Host) -> Self {
        match host {
            Host::Cwsdpmi(_) => self.host(host).before("CWSDPMI -s-"),
            _ => self.host(host),
        }
    }

    /// Copies this folder to drive C, in place of `target/dos`.
    pub fn game(mut self, folder: &Path) -> Self {
        self.game = folder.to_owned();
        self
    }

    /// Runs `NAME.EXE`, in place of the program that `[package.metadata.dos]` names.
    pub fn program(mut self, name: &str) -> Self {
        self.program = Some(name.to_ascii_uppercase());
        self
    }

    /// Starts the program as a player does, leaving the choice of DPMI host to `PLAY.BAT`.
    pub fn play_bat(mut self) -> Self {
        self.uses_play_bat = true;
        self
    }

    /// Puts a file beside the executable.
    pub fn file(mut self, name: &str, contents: impl Into<Vec<u8>>) -> Self {
        self.files.push((name.to_owned(), contents.into()));
        self
    }

    /// Runs a DOS command before the program.
    pub fn before(mut self, command: impl Into<String>) -> Self {
        self.before.push(command.into());
        self
    }

    /// Runs a DOS command after the program.
    pub fn after(mut self, command: impl Into<String>) -> Self {
        self.after.push(command.into());
        self
    }

    /// Records the run, for [`Outcome::capture`].
    pub fn capture(mut self, capture: Capture) -> Self {
        self.capture = Some(capture);
        self
    }

    /// Plugs in one pad, with buttons 1 and 2.
    pub fn pad(mut self) -> Self {
        self.has_pad = true;
        self.set("joystick joysticktype=2axis").set("joystick buttonwrap=false")
    }

    /// Plugs in two pads. Buttons 3 and 4 are the second pad's, or the first's other two.
    pub fn two_pads(self) -> Self {
        self.pad().set("joystick joysticktype=4axis")
    }

    /// Plugs in one end of a cable. Start the hosting PC first.
    pub fn link(self, cable: Cable, end: &End) -> Self {
        let pc = self.set(cable.setting(end)).real_time();
        cable.command(end).into_iter().fold(pc, Self::before)
    }

    /// Keeps a run without a screen from going faster than a real PC. A session never does.
    pub fn real_time(mut self) -> Self {
        self.is_turbo = false;
        self
    }

    /// Takes DOSBox 0.74, which ignores the settings it does not know.
    pub fn dosbox_074(mut self) -> Self {
        self.is_dosbox_074 = true;
        self
    }

    /// Runs the program to its end, without a screen and as fast as the host can.
    pub fn run(&self, arguments: &str) -> Result<Outcome> {
        self.spawn(arguments)?.finish()
    }

    /// Like [`run`](Self::run), but returns as the program starts.
    pub fn spawn(&self, arguments: &str) -> Result<Job> {
        Job::start(self, arguments, None)
    }

    /// Starts the program on a screen of its own.
    pub fn start(&self, arguments: &str) -> Result<Session> {
        Session::start(self, arguments)
    }
}
