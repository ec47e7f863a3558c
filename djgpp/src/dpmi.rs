//! The DPMI hosts that are at hand.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, fmt};

use anyhow::{Context, Result, ensure};

use crate::process::Run;
use crate::{files, tools};

/// The file name of the usual host.
pub const CWSDPMI: &str = "CWSDPMI.EXE";
/// The cache's folder for the copy that `cargo dos setup --cwsdpmi` downloads.
pub const CWSDPMI_CACHE_ENTRY: &str = "cwsdpmi-r7";
/// Names the one host that [`Host::all`] gives. `cargo dos test --host` sets it.
pub const ONLY_HOST_VARIABLE: &str = "DOS_TEST_HOST";
const PROBE_LIMIT: Duration = Duration::from_secs(120);

/// A program that takes ours into protected mode.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Host {
    /// The usual one, which the go32 stub starts by itself.
    Cwsdpmi(PathBuf),
    /// Our own, which is in every program's folder.
    Minidpmi,
    /// From the variable `HDPMI32`.
    Hdpmi(PathBuf),
}

impl Host {
    /// Every host at hand, beginning with the one that a player would get.
    pub fn all() -> Result<Vec<Self>> {
        match env::var(ONLY_HOST_VARIABLE) {
            Ok(name) => Ok(vec![Self::named(&name)?]),
            Err(_) => Self::at_hand(),
        }
    }

    /// The host `cwsdpmi`, `minidpmi` or `hdpmi32`. It is an error if that is not at hand.
    pub fn named(name: &str) -> Result<Self> {
        let is_it = |host: &Self| host.to_string().eq_ignore_ascii_case(name);
        let hint = match &*name.to_ascii_lowercase() {
            "cwsdpmi" => {
                "Run `cargo dos setup --cwsdpmi`, or name its file in the variable CWSDPMI"
            }
            "hdpmi32" => "Name its file in the variable HDPMI32",
            _ => "The hosts are cwsdpmi, minidpmi and hdpmi32",
        };
        let host = Self::at_hand()?.into_iter().find(is_it);
        host.with_context(|| format!("no DPMI host {name} is at hand. {hint}"))
    }

    fn at_hand() -> Result<Vec<Self>> {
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

/// CWSDPMI from the variable of that name, the cache, the DJGPP installation or DOSBox-X's `Z:\BIN`.
pub fn find_cwsdpmi() -> Result<Option<PathBuf>> {
    match named_by("CWSDPMI")?.or_else(downloaded_cwsdpmi).or_else(in_djgpp) {
        None => in_emulator(),
        found => Ok(found),
    }
}

/// The copy that `cargo dos setup --cwsdpmi` has left in the cache.
pub fn downloaded_cwsdpmi() -> Option<PathBuf> {
    Some(tools::cache::path(CWSDPMI_CACHE_ENTRY).ok()?.join(CWSDPMI)).filter(|path| path.is_file())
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
