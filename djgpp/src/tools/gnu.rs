//! Builds a GNU package for the DJGPP target, from the source package of Debian or Ubuntu.

use std::ffi::OsString;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, thread};

use anyhow::{Context, Result};

use super::{apt, cache};
use crate::files;
use crate::process::{Run, status};

pub const TARGET: &str = "i586-pc-msdosdjgpp";
/// Optimising the tools would take longer than they will ever run.
const COMMON_OPTIONS: &str = "--disable-nls --disable-werror CFLAGS=-O0 CXXFLAGS=-O0 MAKEINFO=true";
const PROGRESS_INTERVAL: Duration = Duration::from_secs(15);

/// The installed programs must find their parts relative to themselves, as the folder is renamed.
pub struct Recipe {
    pub name: &'static str,
    /// The first that apt knows is taken.
    pub source_packages: &'static [&'static str],
    pub build_packages: &'static [&'static str],
    pub options: &'static str,
    pub build_goals: &'static str,
    /// Files to mark as up to date before installing.
    pub stamps: &'static [&'static str],
    pub install_goals: &'static str,
    /// About how many object files the build makes, to show progress by.
    pub object_files: usize,
}

impl Recipe {
    /// Where the built package is, or will be.
    pub fn prefix(&self) -> Result<PathBuf> {
        cache::path(&format!("djgpp-{}", self.name))
    }

    /// Builds the package unless it is in the cache. `helpers` are its `--with-NAME=PATH` options.
    pub fn install(&self, helpers: &[(&str, PathBuf)]) -> Result<()> {
        let build = |prefix: &Path| {
            apt::install(self.build_packages)?;
            let objects = cache::path(&format!("{}-objects", self.name))?;
            Build { recipe: self, helpers, objects }.run(prefix)
        };
        cache::entry(&files::name(&self.prefix()?), build).map(drop)
    }

    fn unpack_source(&self, folder: &Path) -> Result<()> {
        let known = |package: &&&str| apt::candidate(package).is_ok_and(|it| it.is_some());
        let package = self.source_packages.iter().find(known);
        let package =
            package.with_context(|| format!("apt has no {}", self.source_packages.join(" or ")))?;
        let unpacked = tempfile::tempdir_in(folder)?;
        apt::unpack(package, unpacked.path())?;
        let tarball = files::find(&unpacked.path().join("usr/src"), self.name)
            .and_then(|sources| files::find(&sources, &format!("{}-", self.name)))
            .with_context(|| format!("{package} holds no tarball"))?;
        status("Unpacking", files::name(&tarball));
        let options = ["--strip-components=1", "--no-same-owner", "-xf"];
        Command::new("tar").current_dir(folder).args(options).arg(tarball).read().map(drop)
    }
}

struct Build<'a> {
    recipe: &'a Recipe,
    helpers: &'a [(&'a str, PathBuf)],
    /// Outlives an interruption, so that the next run can go on from there.
    objects: PathBuf,
}

impl Build<'_> {
    fn run(&self, prefix: &Path) -> Result<()> {
        let Recipe { name, stamps, install_goals, .. } = self.recipe;
        let source = cache::entry(&format!("{name}-source"), |to| self.recipe.unpack_source(to))?;
        status("Building", format!("{name} for DJGPP, once. This takes some minutes"));
        if !(self.objects.join("Makefile").is_file() && self.resume()) {
            files::empty_folder(&self.objects)?;
            self.configure(&source, prefix)?;
            self.compile()?;
        }
        stamps.iter().try_for_each(|stamp| files::write(&self.objects.join(stamp), ""))?;
        self.make("install", install_goals, 1)?;
        files::remove_folder(&self.objects)?;
        files::remove_folder(&source)
    }

    fn resume(&self) -> bool {
        status("Resuming", "the interrupted build");
        // An interruption can leave half an object file, which make takes for a whole one.
        self.compile().inspect_err(|_| status("Restarting", "the build")).is_ok()
    }

    fn configure(&self, source: &Path, prefix: &Path) -> Result<()> {
        let mut command = Command::new(source.join("configure"));
        command.arg(format!("--target={TARGET}")).arg(format!("--prefix={}", prefix.display()));
        command.args(
            self.helpers.iter().map(|(name, path)| format!("--with-{name}={}", path.display())),
        );
        command.args(self.recipe.options.split_whitespace()).args(COMMON_OPTIONS.split(' '));
        self.step("configure", &mut command)
    }

    fn compile(&self) -> Result<()> {
        let jobs = thread::available_parallelism().map_or(1, NonZero::get);
        self.make("compile", self.recipe.build_goals, jobs)
    }

    fn make(&self, step: &str, goals: &str, jobs: usize) -> Result<()> {
        let mut make = Command::new("make");
        self.step(step, make.arg(format!("-j{jobs}")).args(goals.split(' ')).arg("MAKEINFO=true"))
    }

    fn step(&self, step: &str, command: &mut Command) -> Result<()> {
        // The makefiles take settings from variables with names as common as TARGET and CFLAGS.
        command.env_clear().env("PATH", self.search_path()?).env("TMPDIR", env::temp_dir());
        let log = self.objects.join(format!("{step}.log"));
        command.current_dir(&self.objects).start(&log)?.finish(PROGRESS_INTERVAL, |elapsed| {
            let percent = (count_objects(&self.objects) * 100 / self.recipe.object_files).min(99);
            let (name, seconds) = (self.recipe.name, elapsed.as_secs());
            status("Building", format!("{name}: {percent}% ({step}, {seconds} s)"));
        })
    }

    /// `PATH`, and the folders of the helpers, where `configure` looks for their fellows.
    fn search_path(&self) -> Result<OsString> {
        let helpers = self.helpers.iter().filter_map(|(_, path)| Some(path.parent()?.to_owned()));
        let path = env::var_os("PATH").unwrap_or_default();
        Ok(env::join_paths(env::split_paths(&path).chain(helpers))?)
    }
}

fn count_objects(folder: &Path) -> usize {
    let count = |path: PathBuf| match path.extension() {
        Some(extension) if extension == "o" => 1,
        _ if path.is_dir() && !path.is_symlink() => count_objects(&path),
        _ => 0,
    };
    files::list(folder).unwrap_or_default().into_iter().map(count).sum()
}
