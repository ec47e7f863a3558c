//! `cargo dos`: makes, builds, runs, tests and packs a DOS program.

mod bench;
mod build;
mod check;
mod contents;
mod cwsdpmi;
mod dist;
mod drive;
mod fault;
mod floppy;
mod kit;
mod link;
mod memory;
mod new;
mod pages;
mod profile;
mod program;
mod run;
mod rust;
mod setup;
mod web;

use std::env;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::program::{Choice, Program};

/// Rust for a 386 under DOS. Tools that are missing are set up on first use.
#[derive(Parser)]
#[command(name = "cargo-dos", bin_name = "cargo dos", version)]
enum Cli {
    /// Make a project in a new folder
    New(new::Options),
    /// Set up the tools now
    Setup(setup::Options),
    /// Run the program in DOSBox-X. With no display, run it unattended and save screenshots
    Run(run::Options),
    /// Leave a runnable folder in target/dos
    Build(Choice),
    /// Run the program from a script, with no display, and take screenshots
    Drive(drive::Options),
    /// Run every test: on the host, in the emulator and of any browser edition
    Test(check::TestOptions),
    /// Run rustfmt, Clippy for the host and for DOS, ShellCheck and any browser edition's linter
    Lint,
    /// Write the rustdoc of the build for DOS
    Doc,
    /// Run the program's benchmark on the reference PCs
    Bench(bench::Options),
    /// Show which functions take the time, in all frames and in the slowest
    Profile(profile::Options),
    /// Write a ZIP, a floppy image and any browser edition to target/dist
    Dist,
    /// Write the project's browser edition to target/web
    Web(web::Options),
}

fn main() -> ExitCode {
    // Cargo passes an installed subcommand its own name first, and an alias does not.
    let arguments = env::args_os().enumerate().filter(|(at, word)| *at != 1 || word != "dos");
    match execute(Cli::parse_from(arguments.map(|(_, word)| word))) {
        Ok(code) => code,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn execute(command: Cli) -> Result<ExitCode> {
    match command {
        Cli::New(options) => new::execute(&options)?,
        Cli::Setup(options) => setup::execute(&options)?,
        Cli::Run(options) => return run::execute(&options),
        Cli::Build(choice) => drop(build::runnable_folder(&choice.program()?)?),
        Cli::Drive(options) => return drive::execute(&options),
        Cli::Test(options) => check::test(&Program::release()?, &options)?,
        Cli::Lint => check::lint(&Program::release()?)?,
        Cli::Doc => rust::document(&Program::release()?)?,
        Cli::Bench(options) => bench::execute(&Program::release()?, &options)?,
        Cli::Profile(options) => profile::execute(&Program::release()?, &options)?,
        Cli::Dist => dist::execute(&Program::release()?)?,
        Cli::Web(options) => web::execute(&Program::release()?, &options)?,
    }
    Ok(ExitCode::SUCCESS)
}
