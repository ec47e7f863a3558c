//! One run of the emulator, and what it leaves.
//!
//! Its folder holds `c`, the program, and `d`, the batch file and the files in which that reports.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::{Capture, Host, PATIENCE, Pc, pad};
use crate::dpmi::CWSDPMI;
use crate::process::{Run, Running, poll};
use crate::{files, project, tools};

/// An emulator that is running. Dropping it switches the PC off.
pub struct Job {
    emulator: Running,
    folder: Arc<TempDir>,
    patience: Duration,
}

/// What the program did.
pub struct Outcome {
    /// Standard output, with `\n` for line ends.
    pub output: String,
    /// Its exit code.
    pub errorlevel: u8,
    folder: Arc<TempDir>,
}

/// Captured sound, mixed to one channel.
pub struct Audio {
    /// Samples in a second.
    pub rate: u32,
    /// The mean of the channels.
    pub samples: Vec<i16>,
}

impl Job {
    /// Returns when the commands before the program have run. `display` names an X server.
    pub(super) fn start(pc: &Pc, arguments: &str, display: Option<&str>) -> Result<Self> {
        let folder = Arc::new(tempfile::Builder::new().prefix("cargo-dos-").tempdir()?);
        let root = folder.path();
        let host = match &pc.host {
            Some(host) => host.clone(),
            None => Host::all()?.swap_remove(0),
        };
        fill_drive_c(pc, &host, &root.join("c"))?;
        write_batch_files(pc, &host, arguments, display.is_some(), &root.join("d"))?;
        files::write(&root.join("pc.conf"), configuration(pc, display.is_some()))?;
        files::make_folder(&root.join("captures"))?;

        let mut command = emulator(pc)?;
        command.current_dir(root).args(["-conf", "pc.conf"]).envs(tools::dosbox::HEADLESS);
        if let Some(display) = display {
            command.env("SDL_VIDEODRIVER", "x11").env("DISPLAY", display);
        }
        if pc.has_pad {
            pad::plug_in(&mut command, root)?;
        }
        let mut job =
            Self { emulator: command.start(&root.join("log"))?, folder, patience: PATIENCE };
        job.wait_for("DOS to start", |job| Ok(job.has_file("d/STARTED").then_some(())))?;
        Ok(job)
    }

    /// Allows a long run more time than [`PATIENCE`].
    #[must_use]
    pub fn with_patience(self, patience: Duration) -> Self {
        Self { patience, ..self }
    }

    /// Waits for the program and the emulator to end.
    pub fn finish(mut self) -> Result<Outcome> {
        let outcome = self.outcome()?;
        // A capture is whole only once the emulator has closed it.
        self.emulator.wait(PATIENCE)?.context("the emulator does not exit")?;
        Ok(outcome)
    }

    pub(super) fn outcome(&mut self) -> Result<Outcome> {
        self.wait_for("the program to exit", |job| Ok(job.game_has_exited().then_some(())))?;
        let errorlevel = files::read_text(&self.path("d/LEVEL"))?.trim().parse()?;
        Ok(Outcome { output: self.output(), errorlevel, folder: Arc::clone(&self.folder) })
    }

    pub(super) fn game_has_exited(&self) -> bool {
        self.has_file("d/DONE")
    }

    pub(super) fn output(&self) -> String {
        files::read_text(&self.path("d/OUTPUT")).unwrap_or_default().replace("\r\n", "\n")
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn has_file(&self, name: &str) -> bool {
        self.path(name).is_file()
    }

    /// Asks `check` until it gives something, for as long as the emulator lives.
    pub(super) fn wait_for<T>(
        &mut self,
        what: &str,
        mut check: impl FnMut(&Self) -> Result<Option<T>>,
    ) -> Result<T> {
        let found = poll(self.patience, || {
            let has_ended = self.emulator.has_ended()?;
            match check(self)? {
                None if has_ended => bail!("the emulator ended. {}", self.emulator.log_tail()),
                found => Ok(found),
            }
        });
        found
            .and_then(|found| {
                found.with_context(|| format!("no sign after {} s", self.patience.as_secs()))
            })
            .with_context(|| {
                format!("while waiting for {what}; the program printed {:?}", self.output())
            })
    }
}

fn fill_drive_c(pc: &Pc, host: &Host, drive: &Path) -> Result<()> {
    files::copy_folder(&pc.game, drive).context("run `cargo dos build` first")?;
    if !pc.uses_play_bat {
        let beside_program = drive.join(CWSDPMI);
        match host {
            Host::Cwsdpmi(path) => files::copy(path, &beside_program)?,
            _ if beside_program.exists() => std::fs::remove_file(beside_program)?,
            _ => {}
        }
    }
    pc.files.iter().try_for_each(|(name, contents)| files::write(&drive.join(name), contents))
}

fn write_batch_files(
    pc: &Pc,
    host: &Host,
    arguments: &str,
    has_screen: bool,
    drive: &Path,
) -> Result<()> {
    let write = |name, text: &str| {
        files::write(&drive.join(name), files::dos_text(&format!("@ECHO OFF\n{text}")))
    };
    let capture = match pc.capture {
        None => "",
        Some(Capture::Audio) => "DX-CAPTURE /A /-V ",
        Some(Capture::Video) => "DX-CAPTURE /V ",
    };
    let mut lines = Vec::new();
    if let Host::Hdpmi(path) = host {
        files::copy(path, &drive.join("HDPMI32.EXE"))?;
        lines.push(r"D:\HDPMI32 -r".into());
    }
    lines.extend_from_slice(&pc.before);
    lines.push(r"ECHO.>D:\STARTED".into());
    if pc.uses_play_bat {
        // Only a shell of its own can redirect a batch file's output, but that passes no errorlevel
        // on, and in DOSBox 0.74 it ends with a CALL. So it runs a copy that saves the errorlevel.
        let play = files::read_text(&pc.game.join("PLAY.BAT"))?;
        write("PLAYER.BAT", &(play + &save_errorlevel()))?;
        lines.push(format!(r"{capture}COMMAND /C D:\PLAYER.BAT {arguments} >D:\OUTPUT"));
    } else {
        let name = match &pc.program {
            Some(name) => name.clone(),
            None => project::under_test()?.settings.name,
        };
        let host = if *host == Host::Minidpmi { "MINIDPMI " } else { "" };
        lines.push(format!(r"{capture}{host}{name}.EXE {arguments} >D:\OUTPUT"));
        lines.push(save_errorlevel());
    }
    lines.extend_from_slice(&pc.after);
    lines.push(r"ECHO.>D:\DONE".into());
    if !has_screen {
        lines.push("EXIT".into());
    }
    write("RUN.BAT", &lines.join("\n"))
}

/// Batch commands that write the errorlevel to `D:\LEVEL`. DOS can only compare it, not read it.
pub fn save_errorlevel() -> String {
    let step = |level| format!("IF NOT ERRORLEVEL {level} GOTO FOUND\nSET LEVEL={level}\n");
    (0..=u8::MAX).map(step).collect::<String>() + ":FOUND\nECHO %LEVEL% >D:\\LEVEL"
}

fn configuration(pc: &Pc, has_screen: bool) -> String {
    let pace = match (has_screen, pc.is_turbo, pc.is_dosbox_074) {
        // The session reads the emulated clock from this file.
        (true, ..) => "dosbox memory file=memory",
        (false, true, false) => "cpu turbo=true",
        (false, true, true) => "cpu cycles=max",
        (false, false, _) => "cpu turbo=false",
    };
    let settings = sections(pc.settings.iter().map(String::as_str).chain([pace]));
    settings + "[autoexec]\nMOUNT C c\nMOUNT D d\nC:\nD:\\RUN.BAT\n"
}

/// Turns settings written as `section key=value` into lines of a configuration file.
pub fn sections<'a>(settings: impl Iterator<Item = &'a str>) -> String {
    let section = |setting: &str| {
        // A few sections have names like "ethernet, slirp".
        let mut gaps = setting.match_indices(' ').map(|(at, _)| at);
        let gap = gaps.find(|&at| !setting[..at].ends_with(',')).unwrap_or(setting.len());
        format!("[{}]\n{}\n", &setting[..gap], setting[gap..].trim_start())
    };
    settings.map(section).collect()
}

fn emulator(pc: &Pc) -> Result<Command> {
    if pc.is_dosbox_074 {
        return Ok(Command::new(tools::DOSBOX.get()?));
    }
    let mut command = tools::dosbox::get()?.command();
    command.args(["-nopromptfolder", "-fastlaunch"]);
    Ok(command)
}

impl Outcome {
    /// A file that is beside the executable now.
    pub fn file(&self, name: &str) -> Result<Vec<u8>> {
        files::read(&self.drive_c().join(name))
    }

    /// The program's folder as it is now, which [`Pc::game`] can take for another run.
    pub fn drive_c(&self) -> PathBuf {
        self.folder.path().join("c")
    }

    /// The PC's memory as it was left. It needs the setting `dosbox memory file=memory`.
    pub fn memory(&self) -> Result<Vec<u8>> {
        files::read(&self.folder.path().join("memory"))
    }

    /// The WAV or AVI file of a [`Capture`]. It lasts as long as this value.
    pub fn capture(&self) -> Result<PathBuf> {
        files::find(&self.folder.path().join("captures"), "").context("nothing was captured")
    }

    /// The sound of a [`Capture::Audio`].
    pub fn audio(&self) -> Result<Audio> {
        let mut wave = hound::WavReader::open(self.capture()?)?;
        let format = wave.spec();
        let samples = wave.samples::<i16>().collect::<Result<Vec<_>, _>>()?;
        let mix = |frame: &[i16]| {
            (frame.iter().copied().map(i32::from).sum::<i32>() / i32::from(format.channels)) as i16
        };
        let samples = samples.chunks(format.channels.into()).map(mix).collect();
        Ok(Audio { rate: format.sample_rate, samples })
    }
}
