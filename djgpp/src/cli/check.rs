//! `cargo dos test` and `cargo dos lint`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use clap::Args;
use twoup_bridge::dpmi::{Host, ONLY_HOST_VARIABLE};
use twoup_bridge::process::{Run, status};
use twoup_bridge::tools::rust::cargo;
use twoup_bridge::{files, tools};

use crate::program::Program;
use crate::{build, rust, web};

#[derive(Args)]
pub struct TestOptions {
    /// Run only the tests whose names hold this
    filter: Option<String>,
    /// Leave out the host tests
    #[arg(long)]
    emulator: bool,
    /// Test under this DPMI host alone, and fail if it is missing: cwsdpmi, minidpmi or hdpmi32
    #[arg(long)]
    host: Option<String>,
    /// Run only the tests of the browser edition
    #[arg(long, conflicts_with_all = ["filter", "emulator", "host", "arguments"])]
    web: bool,
    /// Arguments for the test programs, such as --nocapture
    #[arg(last = true)]
    arguments: Vec<String>,
}

/// Every test target of this name in the workspace. Each has `test = false`, as it needs DOS tools.
const EMULATOR_TESTS: [&str; 3] = ["--workspace", "--test", "emulator"];

pub fn test(program: &Program, options: &TestOptions) -> Result<()> {
    if !options.web {
        test_rust(program, options)?;
    }
    let is_narrowed = options.filter.is_some() || options.emulator || options.host.is_some();
    if options.web || (web::exists(program) && !is_narrowed) {
        web::test(program)?;
    }
    Ok(())
}

fn test_rust(program: &Program, options: &TestOptions) -> Result<()> {
    let run_tests = |selection: &[&str]| {
        let mut cargo = cargo();
        cargo.envs(options.host.as_ref().map(|name| (ONLY_HOST_VARIABLE, name)));
        cargo.arg("test").args(selection).args(&options.filter);
        cargo.arg("--").args(&options.arguments).run()
    };
    tools::dosbox::get()?;
    let hosts = match &options.host {
        Some(name) => vec![Host::named(name)?],
        None => Host::all()?,
    };
    tools::XVFB.get()?;
    tools::DOSBOX.get()?;
    build::runnable_folder(program)?;
    if !options.emulator {
        run_tests(&["--workspace"])?;
    }
    if !has_emulator_tests(program) {
        status("Skipping", "the emulator, as the project has no tests/emulator");
        return Ok(());
    }
    let hosts: Vec<String> = hosts.iter().map(Host::to_string).collect();
    status("Testing", format!("in the emulator, under {}", hosts.join(", ")));
    run_tests(&EMULATOR_TESTS)
}

fn has_emulator_tests(program: &Program) -> bool {
    ["tests/emulator.rs", "tests/emulator"].iter().any(|path| program.root.join(path).exists())
}

pub fn lint(program: &Program) -> Result<()> {
    const DENY: [&str; 3] = ["--", "-D", "warnings"];
    tools::rust::ensure_component("fmt", "rustfmt")?;
    tools::rust::ensure_component("clippy", "clippy")?;
    status("Linting", "with rustfmt");
    cargo().args(["fmt", "--all", "--check"]).run()?;
    status("Linting", "with Clippy for the host");
    cargo().args(["clippy", "--workspace", "--all-targets"]).args(DENY).run()?;
    if has_emulator_tests(program) {
        cargo().arg("clippy").args(EMULATOR_TESTS).args(DENY).run()?;
    }
    status("Linting", "with Clippy for DOS");
    let floats: &[&str] =
        if program.settings.floats { &[] } else { &["-Dclippy::float_arithmetic"] };
    rust::cargo("clippy", program)?.args(DENY).args(floats).run()?;
    let scripts = shell_scripts(&program.root)?;
    if !scripts.is_empty() {
        status("Linting", "with ShellCheck");
        Command::new(tools::SHELLCHECK.get()?).args(scripts).run()?;
    }
    if web::exists(program) {
        web::lint(program)?;
    }
    Ok(())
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
        } else if path.is_dir()
            && !matches!(&*files::name(&path), "target" | ".git" | "node_modules")
        {
            scripts.extend(shell_scripts(&path)?);
        }
    }
    Ok(scripts)
}
