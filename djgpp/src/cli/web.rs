//! A project's browser edition: the npm package in `web/`, whose scripts do the work.
//!
//! `build` makes a site in `DOS_SITE` from the release in `DOS_RELEASE`, `serve` serves it, `pack`
//! adds it to the release, and `lint` and `test` check it.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, iter};

use anyhow::{Result, ensure};
use clap::Args;
use twoup_bridge::process::{Run, status};
use twoup_bridge::{files, tools};

use crate::dist;
use crate::program::Program;

#[derive(Args)]
pub struct Options {
    /// Then serve it on loopback
    #[arg(long)]
    serve: bool,
}

pub fn execute(program: &Program, options: &Options) -> Result<()> {
    let release = build_with_release(program)?;
    if options.serve {
        script(program, "serve", &release)?.run()?;
    }
    Ok(())
}

pub fn exists(program: &Program) -> bool {
    program.root.join("web/package.json").is_file()
}

/// Adds the site to the release in this folder.
pub fn pack(program: &Program, release: &Path) -> Result<()> {
    build(program, release)?;
    script(program, "pack", release)?.run()
}

pub fn lint(program: &Program) -> Result<()> {
    status("Linting", "the browser edition");
    npm(program)?.args(["run", "--silent", "lint"]).run()
}

pub fn test(program: &Program) -> Result<()> {
    let release = build_with_release(program)?;
    let chromium = match env::var_os("CHROMIUM") {
        Some(named) => named.into(),
        None => tools::CHROMIUM.get()?,
    };
    let dosbox = tools::dosbox::get()?.command();
    let dosbox: Vec<&OsStr> = iter::once(dosbox.get_program()).chain(dosbox.get_args()).collect();
    status("Testing", "the browser edition in Chromium");
    let mut tests = script(program, "test", &release)?;
    tests.env("CHROMIUM", chromium).env("DOSBOX_X", dosbox.join(OsStr::new("\n"))).run()
}

/// Returns the folder of the release. It is not `target/dist`, which only `dist` may change.
fn build_with_release(program: &Program) -> Result<PathBuf> {
    ensure!(exists(program), "this project has no browser edition: web/package.json is missing");
    let release = dist::write(program, "web-release")?;
    build(program, &release)?;
    Ok(release)
}

fn build(program: &Program, release: &Path) -> Result<()> {
    script(program, "build", release)?.run()?;
    status("Wrote", "the site in target/web");
    Ok(())
}

fn script(program: &Program, name: &str, release: &Path) -> Result<Command> {
    let mut npm = npm(program)?;
    npm.args(["run", "--silent", name]);
    npm.env("DOS_RELEASE", release).env("DOS_SITE", program.output("web"));
    Ok(npm)
}

/// npm in `web/`, where the packages of the lock file have been installed.
fn npm(program: &Program) -> Result<Command> {
    let (folder, path) = (program.root.join("web"), tools::NPM.get()?);
    let npm = || {
        let mut npm = Command::new(&path);
        npm.current_dir(&folder);
        npm
    };
    let _lock = files::lock(&program.output("npm.lock"), "another run to install packages")?;
    let wanted = files::read(&folder.join("package-lock.json"))?;
    let installed = folder.join("node_modules/.installed-lock.json");
    if !fs::read(&installed).is_ok_and(|lock| lock == wanted) {
        status("Installing", "the packages of web/ with npm");
        npm().args(["ci", "--no-audit", "--no-fund"]).read()?;
        files::write(&installed, wanted)?;
    }
    Ok(npm())
}
