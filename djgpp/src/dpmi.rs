//! The DPMI hosts that are at hand.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, fmt};

use anyhow::{Result, ensure};

use crate::process::Run;
use crate::{files, tools};

pub const CWSDPMI: &str = "CWSDPMI.EXE";
const PROBE_LIMIT: Duration = Duration::from_secs(120);

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Host {
    Cwsdpmi(PathBuf),
    /// Our own, which is in every game folder.
    Minidpmi,
    /// From the variable `HDPMI32`.
    Hdpmi(PathBuf),
}

impl Host {
    /// Every host at hand, beginning with the one that a player would get.
    pub fn all() -> Result<Vec<Self>> {
        let (cwsdpmi, hdpmi) =
            (find_cwsdpmi()?.map(Self::Cwsdpmi), named_by("HDPMI32")?.map(Self::Hdpmi));
        Ok([cwsdpmi, Some(Self::Minidpmi), hdpmi].into_iter().flatten().collect())
    }
}

impl fmt::Display for Host {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Cwsdpmi(_) => "CWSDPMI",
            Self::Minidpmi => "MINIDPMI",
            Self::Hdpmi(_) => "HDPMI32",
        })
    }
}

/// CWSDPMI from the variable of that name, the DJGPP installation or DOSBox-X's `Z:\BIN`.
pub fn find_cwsdpmi() -> Result<Option<PathBuf>> {
    match named_by("CWSDPMI")?.or_else(in_djgpp) {
        None => in_emulator(),
        found => Ok(found),
    }
}

fn named_by(variable: &str) -> Result<Option<PathBuf>> {
    let Some(path) = env::var_os(variable).filter(|path| !path.is_empty()) else {
        return Ok(None);
    };
    let path = std::path::absolute(path)?;
    ensure!(path.is_file(), "the variable {variable} names {}, which is no file", path.display());
    Ok(Some(path))
}

fn in_djgpp() -> Option<PathBuf> {
    let gcc = tools::gcc::installed()?.canonicalize().ok()?;
    let prefix = gcc.parent()?.parent()?;
    let folders = ["bin", "i586-pc-msdosdjgpp/bin", "i386-pc-msdosdjgpp/bin"];
    folders
        .iter()
        .flat_map(|folder| files::list(&prefix.join(folder)).unwrap_or_default())
        .find(|path| files::name(path).eq_ignore_ascii_case(CWSDPMI))
}

/// Starts each build of the emulator once, to see whether it carries the file.
fn in_emulator() -> Result<Option<PathBuf>> {
    let Some(emulator) = tools::dosbox::installed() else { return Ok(None) };
    let build = emulator.program().metadata()?.len();
    let folder = tools::cache::entry(&format!("drive-z-{build}"), |folder| {
        let mut command = emulator.command();
        command.current_dir(folder).envs(tools::dosbox::HEADLESS);
        command.args(["-defaultconf", "-nopromptfolder", "-fastlaunch", "-exit"]);
        command.args(["-c", "MOUNT C .", "-c", &format!(r"COPY Z:\BIN\{CWSDPMI} C:\")]);
        let mut running = command.start(&folder.join("log"))?;
        ensure!(running.wait(PROBE_LIMIT)?.is_some(), "DOSBox-X hangs. {}", running.log_tail());
        Ok(())
    })?;
    Ok(Some(folder.join(CWSDPMI)).filter(|path| path.is_file()))
}
