//! `cargo dos`: builds, runs, tests and packs the DOS program.

mod bench;
mod build;
mod check;
mod dist;
mod drive;
mod link;
mod run;
mod rust;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::rust::ProfileOption;

/// Builds, runs, tests and packs Two Up. Tools that are missing are set up on first use.
#[derive(Parser)]
#[command(bin_name = "cargo dos")]
enum Cli {
    /// Play in DOSBox-X. With no display, play a demo and save screenshots
    Run(run::Options),
    /// Leave a runnable game folder in target/dos
    Build(ProfileOption),
    /// Play the game from a script, with no display, and take screenshots
    Drive(drive::Options),
    /// Run every test, on the host and in the emulator
    Test(check::TestOptions),
    /// Run rustfmt, Clippy for the host and for DOS, and ShellCheck
    Lint,
    /// Run the benchmark on the reference PCs
    Bench,
    /// Write target/dist/TWOUP.ZIP and the floppy image TWOUP.IMG
    Dist,
}

fn main() -> ExitCode {
    match execute(Cli::parse()) {
        Ok(code) => code,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn execute(command: Cli) -> Result<ExitCode> {
    match command {
        Cli::Build(profile) => drop(build::game_folder(profile.get())?),
        Cli::Drive(options) => return drive::execute(&options),
        Cli::Test(options) => check::test(&options)?,
        Cli::Run(options) => return run::execute(&options),
        Cli::Bench => bench::execute()?,
        Cli::Dist => dist::execute()?,
        Cli::Lint => check::lint()?,
    }
    Ok(ExitCode::SUCCESS)
}
