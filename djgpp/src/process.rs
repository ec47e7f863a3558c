//! Running other programs.

use std::fmt::Display;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, bail, ensure};

use crate::files;

const POLL: Duration = Duration::from_millis(10);
const LOG_TAIL_LINES: usize = 20;

/// Says what is going on, in the layout of Cargo's own messages.
pub fn status(verb: &str, what: impl Display) {
    eprintln!("{verb:>12} {what}");
}

/// The first program of this name in the folders of `PATH`.
pub fn on_path(program: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    env::split_paths(&folders).map(|folder| folder.join(&file)).find(|path| path.is_file())
}

/// Ways to run a command in which failure is an error that names the program.
pub trait Run {
    /// Runs it with its output on the terminal.
    fn run(&mut self) -> Result<()>;
    /// Runs it silently and returns its standard output, trimmed.
    fn read(&mut self) -> Result<String>;
    /// Starts it with its output going to a file.
    fn start(&mut self, log: &Path) -> Result<Running>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let status = self.status().with_context(|| cannot_start(self))?;
        ensure!(status.success(), "{} failed ({status})", program(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.output().with_context(|| cannot_start(self))?;
        let errors = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{} failed:\n{}", program(self), errors.trim_end());
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn start(&mut self, log: &Path) -> Result<Running> {
        let file = File::create(log).with_context(|| format!("cannot write {}", log.display()))?;
        self.stdin(Stdio::null()).stdout(file.try_clone()?).stderr(file);
        let child = self.spawn().with_context(|| cannot_start(self))?;
        Ok(Running { child, program: program(self), log: log.to_owned() })
    }
}

fn program(command: &Command) -> String {
    files::name(Path::new(command.get_program()))
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", program(command))
}

/// A program in the background. Dropping this ends it.
pub struct Running {
    child: Child,
    program: String,
    log: PathBuf,
}

impl Running {
    /// Its process number.
    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Whether it has exited.
    pub fn has_ended(&mut self) -> Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    /// Waits for the end, but no longer than `limit`.
    pub fn wait(&mut self, limit: Duration) -> Result<Option<ExitStatus>> {
        poll(limit, || Ok(self.child.try_wait()?))
    }

    /// Waits for success, calling `progress` with the time so far after each `interval`.
    pub fn finish(mut self, interval: Duration, mut progress: impl FnMut(Duration)) -> Result<()> {
        let started = Instant::now();
        loop {
            match self.wait(interval)? {
                None => progress(started.elapsed()),
                Some(status) if status.success() => return Ok(()),
                Some(status) => bail!("{} failed ({status}). {}", self.program, self.log_tail()),
            }
        }
    }

    /// The last lines of its output, for an error message.
    pub fn log_tail(&self) -> String {
        let log = files::read_text(&self.log).unwrap_or_default();
        let lines: Vec<&str> = log.lines().collect();
        let tail = lines[lines.len().saturating_sub(LOG_TAIL_LINES)..].join("\n");
        format!("{} ends:\n{tail}", self.log.display())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Both fail only if the program has already gone.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Asks `check` until it gives something, or gives `None` once `limit` has passed.
pub fn poll<T>(limit: Duration, mut check: impl FnMut() -> Result<Option<T>>) -> Result<Option<T>> {
    let started = Instant::now();
    loop {
        let found = check()?;
        if found.is_some() || started.elapsed() >= limit {
            return Ok(found);
        }
        thread::sleep(POLL);
    }
}
