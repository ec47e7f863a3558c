//! `cargo dos test` and `cargo dos lint`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use clap::Args;
use twoup_bridge::emulator::Host;
use twoup_bridge::process::{Run, status};
use twoup_bridge::tools::rust::cargo;
use twoup_bridge::{files, project, tools};

use crate::build;
use crate::rust::{self, Profile};

#[derive(Args)]
pub struct TestOptions {
    /// Run only the tests whose names hold this
    filter: Option<String>,
    /// Leave out the host tests
    #[arg(long)]
    emulator: bool,
    /// Arguments for the test programs, such as --nocapture
    #[arg(last = true)]
    arguments: Vec<String>,
}

pub fn test(options: &TestOptions) -> Result<()> {
    let run_tests = |selection: &[&str]| {
        let mut cargo = cargo();
        cargo
            .arg("test")
            .args(selection)
            .args(&options.filter)
            .arg("--")
            .args(&options.arguments)
            .run()
    };
    tools::dosbox::get()?;
    tools::XVFB.get()?;
    tools::DOSBOX.get()?;
    build::game_folder(Profile::Release)?;
    if !options.emulator {
        run_tests(&["--workspace"])?;
    }
    let hosts: Vec<String> = Host::all()?.iter().map(Host::to_string).collect();
    status("Testing", format!("in the emulator, under {}", hosts.join(", ")));
    run_tests(&["--package", "twoup", "--test", "emulator"])
}

pub fn lint() -> Result<()> {
    const DENY: [&str; 3] = ["--", "-D", "warnings"];
    tools::rust::ensure_component("fmt", "rustfmt")?;
    tools::rust::ensure_component("clippy", "clippy")?;
    status("Linting", "with rustfmt");
    cargo().args(["fmt", "--all", "--check"]).run()?;
    status("Linting", "with Clippy for the host");
    // The emulator tests are no default target, so they have to be named.
    cargo().args(["clippy", "--workspace", "--all-targets"]).args(DENY).run()?;
    cargo().args(["clippy", "--package", "twoup", "--test", "emulator"]).args(DENY).run()?;
    status("Linting", "with Clippy for DOS");
    rust::cargo("clippy", Profile::Release, &tools::gcc::get()?)?.args(DENY).run()?;
    status("Linting", "with ShellCheck");
    Command::new(tools::SHELLCHECK.get()?).args(shell_scripts(&project::root())?).run()
}

fn shell_scripts(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut scripts = Vec::new();
    for path in files::list(folder)? {
        if path.is_file() {
            let text = files::read_text(&path)?;
            let first_line = text.lines().next().unwrap_or_default();
            if first_line.starts_with("#!") && first_line.ends_with("sh") {
                scripts.push(path);
            }
        } else if path.is_dir() && !matches!(&*files::name(&path), "target" | ".git") {
            scripts.extend(shell_scripts(&path)?);
        }
    }
    Ok(scripts)
}
