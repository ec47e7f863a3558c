//! The parts of the Rust toolchain that a build for DOS needs.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

use super::{apt, cache};
use crate::process::{Run, on_path, status};
use crate::{files, project};

const LIBRARY_IN_SYSROOT: &str = "lib/rustlib/src/rust/library";

/// Cargo, at the root of the project.
pub fn cargo() -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    // These describe the bridge, and build scripts that watch them would run again for nothing.
    for (name, _) in env::vars_os() {
        let describes_bridge =
            |name: &str| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_");
        if name.to_str().is_some_and(describes_bridge) {
            command.env_remove(name);
        }
    }
    command.current_dir(project::root());
    command
}

fn rustc(arguments: &[&str]) -> Result<String> {
    let program = env::var_os("RUSTC").unwrap_or("rustc".into());
    Command::new(program).current_dir(project::root()).args(arguments).read()
}

/// Makes sure that `cargo subcommand` works, which rustup's `component` provides.
pub fn ensure_component(subcommand: &str, component: &str) -> Result<()> {
    if has_subcommand(subcommand) {
        return Ok(());
    }
    add_component(component).with_context(|| {
        format!(
            "{component} is missing and could not be set up. Run `rustup component add {component}`"
        )
    })
}

pub(super) fn has_subcommand(name: &str) -> bool {
    cargo().args([name, "--version"]).read().is_ok()
}

fn add_component(name: &str) -> Result<()> {
    let _lock = files::lock(&cache::path("rustup.lock")?, "another run to use rustup")?;
    status("Installing", format!("{name} with rustup"));
    Command::new("rustup")
        .current_dir(project::root())
        .args(["component", "add", name])
        .read()
        .map(drop)
}

/// The ELF linker that ships with rustc.
pub fn lld() -> Result<PathBuf> {
    let libraries = PathBuf::from(rustc(&["--print", "target-libdir"])?);
    files::find(&libraries.with_file_name("bin"), "rust-lld")
        .or_else(|| on_path("ld.lld"))
        .context("rust-lld is missing. Install Rust with rustup (https://rustup.rs), or ld.lld")
}

pub(super) fn has_library_source() -> Result<bool> {
    let is_cached = cache::path(&format!("rust-src-{}", version()?))?.is_dir();
    Ok(is_cached || library_in_sysroot()?.is_some())
}

fn library_in_sysroot() -> Result<Option<PathBuf>> {
    let library = PathBuf::from(rustc(&["--print", "sysroot"])?).join(LIBRARY_IN_SYSROOT);
    Ok(library.join("Cargo.lock").is_file().then_some(library))
}

fn version() -> Result<String> {
    Ok(rustc(&["--version"])?.split(' ').nth(1).context("rustc gave no version")?.to_owned())
}

/// The source of `core` and `alloc` for this very compiler.
pub fn library_source() -> Result<PathBuf> {
    if let Some(installed) = library_in_sysroot()? {
        return Ok(installed);
    }
    let version = &version()?;
    let entry = format!("rust-src-{version}");
    if !cache::path(&entry)?.is_dir() && on_path("rustup").is_some() {
        if add_component("rust-src").is_ok()
            && let Some(installed) = library_in_sysroot()?
        {
            return Ok(installed);
        }
        status("Warning", "rustup could not add rust-src");
    }
    let folder = cache::entry(&entry, |folder| fetch_library(version, folder))?;
    Ok(folder.join("library"))
}

fn fetch_library(version: &str, folder: &Path) -> Result<()> {
    let mut failures = String::new();
    for fetch in [from_conda, from_debian] {
        let scratch = tempfile::tempdir_in(folder)?;
        match fetch(version, scratch.path()) {
            Ok(library) => return files::copy_folder(&library, &folder.join("library")),
            Err(error) => failures += &format!("\n  {error:#}"),
        }
    }
    bail!(
        "rust-src {version} is missing and could not be set up. Install Rust with rustup \
         (https://rustup.rs) and run `rustup component add rust-src`.{failures}"
    )
}

fn from_conda(version: &str, scratch: &Path) -> Result<PathBuf> {
    let client = ["micromamba", "mamba", "conda"].into_iter().find_map(on_path);
    let client = client.context("none of micromamba, mamba and conda is on PATH")?;
    status("Downloading", format!("rust-src {version} from conda-forge"));
    let prefix = scratch.join("prefix");
    let mut command = Command::new(client);
    command.args(["create", "--yes", "--quiet", "--no-deps", "--channel", "conda-forge"]);
    command.arg("--prefix").arg(&prefix).arg(format!("rust-src=={version}")).read()?;
    Ok(prefix.join(LIBRARY_IN_SYSROOT))
}

fn from_debian(version: &str, scratch: &Path) -> Result<PathBuf> {
    for package in ["rust-src", "rust-web-src"] {
        if apt::candidate(package)?.is_some_and(|found| found.starts_with(&format!("{version}+"))) {
            apt::unpack(package, scratch)?;
            return Ok(scratch.join(format!("usr/src/rustc-{version}/library")));
        }
    }
    bail!("apt has no rust-src of that version")
}
