//! An installed `cargo dos`, and projects that it has made.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use tempfile::TempDir;
use twoup_bridge::process::Run;
use twoup_bridge::{files, project, tools};

/// Every project here builds in the checkout's target folder, so `core` is compiled once for all.
pub static TARGET: LazyLock<PathBuf> = LazyLock::new(|| {
    let tool = Path::new(env!("CARGO_BIN_EXE_cargo-dos"));
    tool.ancestors().nth(2).expect("it lies in target/debug").to_owned()
});
static INSTALLED: LazyLock<PathBuf> = LazyLock::new(|| install().expect("cannot install"));

pub fn checkout() -> PathBuf {
    project::bridge_file("..")
}

/// Commits the checkout as it is now to a repository of its own, and installs from there.
fn install() -> Result<PathBuf> {
    let folder = TARGET.join("kit-test");
    let repository = folder.join("kit.git");
    files::empty_folder(&folder)?;
    Command::new("git").args(["init", "--bare"]).arg(&repository).read()?;
    for step in [&["add", "--all"][..], &["commit", "--no-gpg-sign", "--message", "The kit"]] {
        let mut git = Command::new("git");
        git.current_dir(checkout()).env("GIT_DIR", &repository).env("GIT_WORK_TREE", checkout());
        for role in ["AUTHOR", "COMMITTER"] {
            // With a fixed date the same files are the same commit, which Cargo has already built.
            for (key, value) in [("NAME", "Test"), ("EMAIL", ""), ("DATE", "2000-01-01T00:00Z")] {
                git.env(format!("GIT_{role}_{key}"), value);
            }
        }
        git.args(step).read()?;
    }
    // Cargo takes what it once built from a git URL for fresh, whatever the commit.
    let commit = Command::new("git").current_dir(&repository).args(["rev-parse", "HEAD"]).read()?;
    let named = folder.join(format!("{}.git", commit.trim()));
    fs::rename(&repository, &named)?;
    let url = format!("file://{}", named.display());
    let mut cargo = tools::rust::cargo();
    // A debug build shares its dependencies with the tool that is running these tests.
    cargo.args(["install", "--git", &url, "twoup-bridge", "--locked", "--debug"]);
    // It moves the tool out of the target folder, where other tests look for the checkout's own.
    let (own, kept) = (Path::new(env!("CARGO_BIN_EXE_cargo-dos")), folder.join("own"));
    fs::hard_link(own, &kept)?;
    let installed = cargo.arg("--target-dir").arg(&*TARGET).arg("--root").arg(&folder).read();
    fs::rename(kept, own)?;
    installed?;
    Ok(folder.join("bin"))
}

/// What a command did.
pub struct Said {
    pub code: i32,
    /// Standard output, and then standard error.
    pub text: String,
}

impl Said {
    #[track_caller]
    pub fn assert(&self, code: i32, words: &str) {
        assert!(self.code == code && self.text.contains(words), "{}: {}", self.code, self.text);
    }
}

/// Gives Cargo below `folder` the checkout's own profile, so that it finds the dependencies built.
pub fn share_profile(folder: &Path) -> Result<PathBuf> {
    let manifest = files::read_text(&checkout().join("Cargo.toml"))?;
    let start = manifest.find("[profile.dev]").context("the checkout has no profile")?;
    let config = folder.join(".cargo/config.toml");
    files::write(&config, &manifest[start..])?;
    Ok(config)
}

/// Runs the installed `cargo dos` in a folder, with no display.
pub fn cargo_dos(folder: &Path, arguments: &[&str]) -> Result<Said> {
    run(tools::rust::cargo(), folder, arguments)
}

/// The same in the checkout, where Cargo's alias would take the place of the installed tool.
pub fn installed_tool(folder: &Path, arguments: &[&str]) -> Result<Said> {
    run(Command::new(INSTALLED.join("cargo-dos")), folder, arguments)
}

fn run(mut cargo: Command, folder: &Path, arguments: &[&str]) -> Result<Said> {
    // Cargo would rather run a `cargo-dos` that the user has installed, unless its folder is listed.
    let home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let home = home.or_else(|| Some(env::home_dir()?.join(".cargo"))).context("no home")?;
    let path = env::var_os("PATH").context("no PATH")?;
    let folders = [INSTALLED.clone(), home.join("bin")].into_iter().chain(env::split_paths(&path));
    cargo.current_dir(folder).env("PATH", env::join_paths(folders)?);
    cargo.env("CARGO_TARGET_DIR", &*TARGET).env("XDG_DATA_HOME", TARGET.join("kit-test/data"));
    cargo.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    let output = cargo.arg("dos").args(arguments).output()?;
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    Ok(Said { code: output.status.code().context("it was killed")?, text })
}

/// What `cargo dos new demo` makes in a temporary folder.
pub struct Demo {
    parent: TempDir,
    /// Projects of one name would overwrite each other's libraries in the shared target folder.
    _turn: MutexGuard<'static, ()>,
}

impl Demo {
    pub fn new() -> Result<Self> {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let demo = Self { parent: tempfile::tempdir()?, _turn };
        cargo_dos(demo.parent.path(), &["new", "demo"])?.assert(0, "DEMO.EXE");
        share_profile(demo.parent.path())?;
        // The same versions as the checkout has compiled.
        files::copy(&checkout().join("Cargo.lock"), &demo.path("Cargo.lock"))?;
        Ok(demo)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.parent.path().join("demo").join(name)
    }

    pub fn cargo_dos(&self, arguments: &[&str]) -> Result<Said> {
        cargo_dos(&self.path(""), arguments)
    }

    pub fn edit(&self, name: &str, old: &str, new: &str) -> Result<()> {
        let text = files::read_text(&self.path(name))?;
        ensure!(text.contains(old), "{name} has no {old}");
        files::write(&self.path(name), text.replacen(old, new, 1))
    }
}
