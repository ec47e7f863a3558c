//! Programs that Debian 12 lacks. There they are unpacked from Debian 13 with their own libraries.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::{Tool, apt, cache, missing};
use crate::files;
use crate::process::on_path;

const FIRST_RELEASE_WITH_THEM: &str = "trixie";

/// A program that is installed, or unpacked in the cache.
pub struct Program {
    program: PathBuf,
    /// The dynamic loader of an unpacked copy, which lies among that copy's libraries.
    loader: Option<PathBuf>,
}

impl Program {
    /// Its file.
    pub fn program(&self) -> &Path {
        &self.program
    }

    /// Whether it runs on libraries of its own, and so cannot load the system's OpenGL drivers.
    pub fn is_unpacked(&self) -> bool {
        self.loader.is_some()
    }

    /// A command that starts it.
    pub fn command(&self) -> Command {
        let Some(loader) = &self.loader else { return Command::new(&self.program) };
        let libraries = loader.parent().unwrap_or(loader).display();
        let mut command = Command::new(loader);
        command.arg("--library-path").arg(format!("{libraries}:{libraries}/pulseaudio"));
        command.arg(&self.program);
        command
    }
}

pub(super) fn installed(tool: Tool) -> Option<Program> {
    if let Some(program) = on_path(tool.program) {
        return Some(Program { program, loader: None });
    }
    let root = cache::path(tool.package).ok()?;
    let folders = files::list(&root.join("usr/lib")).ok()?;
    let mut libraries = folders.iter().filter(|folder| files::name(folder).contains("-linux-"));
    let loader = libraries.find_map(|folder| files::find(folder, "ld-linux"))?;
    Some(Program { program: root.join("usr/bin").join(tool.package), loader: Some(loader) })
}

pub(super) fn get(tool: Tool) -> Result<Program> {
    if installed(tool).is_none() {
        set_up(tool.package).with_context(|| missing(tool.program, tool.home))?;
    }
    installed(tool).with_context(|| missing(tool.program, tool.home))
}

fn set_up(package: &str) -> Result<()> {
    if apt::candidate(package)?.is_some() {
        return apt::install(&[package]);
    }
    let unpack = |folder: &Path| apt::unpack_from_release(FIRST_RELEASE_WITH_THEM, package, folder);
    cache::entry(package, unpack).map(drop)
}
