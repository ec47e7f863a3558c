//! DOSBox-X. Debian 12 lacks it, so there it is unpacked from Debian 13 with its own libraries.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::{apt, cache, missing};
use crate::files;
use crate::process::on_path;

/// The environment in which SDL needs neither a screen nor a sound card.
pub const HEADLESS: [(&str, &str); 2] =
    [("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "dummy")];

const NAME: &str = "dosbox-x";
const HOME: &str = "https://dosbox-x.com";
const FIRST_RELEASE_WITH_IT: &str = "trixie";

pub struct DosboxX {
    program: PathBuf,
    /// The dynamic loader of an unpacked copy, which lies among that copy's libraries.
    loader: Option<PathBuf>,
}

impl DosboxX {
    pub fn program(&self) -> &Path {
        &self.program
    }

    /// Whether it runs on libraries of its own, and so cannot load the system's OpenGL drivers.
    pub fn is_unpacked(&self) -> bool {
        self.loader.is_some()
    }

    pub fn command(&self) -> Command {
        let Some(loader) = &self.loader else { return Command::new(&self.program) };
        let libraries = loader.parent().unwrap_or(loader).display();
        let mut command = Command::new(loader);
        command.arg("--library-path").arg(format!("{libraries}:{libraries}/pulseaudio"));
        command.arg(&self.program);
        command
    }
}

/// The emulator on `PATH` or in the cache, without setting anything up.
pub fn installed() -> Option<DosboxX> {
    if let Some(program) = on_path(NAME) {
        return Some(DosboxX { program, loader: None });
    }
    let root = cache::path(NAME).ok()?;
    let folders = files::list(&root.join("usr/lib")).ok()?;
    let mut libraries = folders.iter().filter(|folder| files::name(folder).contains("-linux-"));
    let loader = libraries.find_map(|folder| files::find(folder, "ld-linux"))?;
    Some(DosboxX { program: root.join("usr/bin").join(NAME), loader: Some(loader) })
}

pub fn get() -> Result<DosboxX> {
    if installed().is_none() {
        set_up().with_context(|| missing(NAME, HOME))?;
    }
    installed().with_context(|| missing(NAME, HOME))
}

fn set_up() -> Result<()> {
    if apt::candidate(NAME)?.is_some() {
        return apt::install(&[NAME]);
    }
    cache::entry(NAME, |folder| apt::unpack_from_release(FIRST_RELEASE_WITH_IT, NAME, folder))?;
    Ok(())
}
