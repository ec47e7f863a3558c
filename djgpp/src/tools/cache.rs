//! The user's cache folder, which holds the tools that were built or unpacked.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};

use crate::files;

/// A folder of ours under the one that an XDG variable names, or under its default.
pub fn user_folder(variable: &str, below_home: &str) -> Result<PathBuf> {
    Ok(xdg_folder(variable, below_home)?.join("twoup"))
}

/// The folder that an XDG variable names, or else its default.
pub fn xdg_folder(variable: &str, below_home: &str) -> Result<PathBuf> {
    let named = env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    let base = named.or_else(|| Some(env::home_dir()?.join(below_home)));
    base.with_context(|| format!("neither {variable} nor HOME is set"))
}

/// Where the cache keeps `name`, whether or not it is there.
pub fn path(name: &str) -> Result<PathBuf> {
    Ok(user_folder("XDG_CACHE_HOME", ".cache")?.join(name))
}

/// The cache's folder `name`, which `fill` makes the first time.
pub fn entry(name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let folder = path(name)?;
    fill_once(&folder, fill)?;
    Ok(folder)
}

/// A folder gets its name only when it is whole, so an interrupted run leaves nothing to trust.
fn fill_once(folder: &Path, fill: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    if folder.is_dir() {
        return Ok(());
    }
    let other_run = format!("another run to set up {}", files::name(folder));
    let _lock = files::lock(&folder.with_added_extension("lock"), &other_run)?;
    if folder.is_dir() {
        return Ok(());
    }
    let partial = folder.with_added_extension("partial");
    files::empty_folder(&partial)?;
    fill(&partial)?;
    fs::rename(&partial, folder).with_context(|| format!("cannot create {}", folder.display()))
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicU32, Ordering};
    use std::thread;

    use anyhow::bail;

    use super::*;

    #[test]
    fn an_interrupted_entry_is_made_again_from_nothing() {
        let cache = tempfile::tempdir().unwrap();
        let tool = cache.path().join("tool-1.2");
        let interrupted = fill_once(&tool, |folder| {
            files::write(&folder.join("half"), "")?;
            bail!("interrupted")
        });
        assert!(interrupted.is_err() && !tool.exists());

        fill_once(&tool, |folder| files::write(&folder.join("whole"), "")).unwrap();
        assert_eq!(files::list(&tool).unwrap(), [tool.join("whole")]);
    }

    #[test]
    fn concurrent_runs_fill_an_entry_once() {
        let cache = tempfile::tempdir().unwrap();
        let tool = cache.path().join("tool");
        let fills = AtomicU32::new(0);
        let fill = |folder: &Path| {
            fills.fetch_add(1, Ordering::Relaxed);
            files::write(&folder.join("file"), [0; 100_000])
        };
        thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| fill_once(&tool, fill).unwrap());
            }
        });
        assert_eq!(fills.into_inner(), 1);
    }
}
