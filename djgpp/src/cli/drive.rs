//! `cargo dos drive`: runs the program from a script.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, ValueEnum};
use twoup_bridge::emulator::{Host, Pc, Script};
use twoup_bridge::{files, tools};

use crate::program::Choice;
use crate::{build, fault};

#[derive(Args)]
#[command(after_help = Script::HELP)]
pub struct Options {
    /// Steps to take once the program shows a picture. With none, it runs to its end at top speed
    #[arg(value_parser = |text: &str| text.parse::<Script>().map_err(|error| format!("{error:#}")))]
    script: Option<Script>,
    /// The reference PC
    #[arg(long, default_value = "slow")]
    pc: Reference,
    /// The DPMI host: cwsdpmi, minidpmi or hdpmi32
    #[arg(long)]
    host: Option<String>,
    /// A setting of DOSBox-X, such as "dosbox machine=vgaonly"
    #[arg(long, value_name = "SETTING")]
    set: Vec<String>,
    /// Plug in one pad or two
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=2))]
    pads: Option<u8>,
    /// A file to put beside the executable
    #[arg(long)]
    file: Vec<PathBuf>,
    /// Copy the program's folder here when it has exited
    #[arg(long, value_name = "FOLDER")]
    keep: Option<PathBuf>,
    /// Take target/dos as it is
    #[arg(long)]
    no_build: bool,
    #[command(flatten)]
    choice: Choice,
    /// The program's own arguments
    #[arg(last = true)]
    arguments: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Reference {
    Floor,
    Slow,
    Fast,
}

impl Reference {
    pub fn pc(self) -> Pc {
        match self {
            Self::Floor => Pc::floor(),
            Self::Slow => Pc::slow(),
            Self::Fast => Pc::fast(),
        }
    }
}

/// Passes on the program's output and errorlevel, if it has exited when the script is done.
pub fn execute(options: &Options) -> Result<ExitCode> {
    let program = options.choice.program()?;
    tools::dosbox::get()?;
    let pc = describe(options)?.game(&program.folder()).program(&program.settings.name);
    let arguments = options.arguments.join(" ");
    if !options.no_build {
        build::runnable_folder(&program)?;
    }
    let outcome = match &options.script {
        None => pc.run(&arguments)?,
        Some(script) => {
            let mut session = pc.start(&arguments)?;
            // A program that only prints shows no picture, and the script then runs at the prompt.
            if let Err(error) = session.wait_for_picture()
                && !session.game_has_exited()
            {
                return Err(error);
            }
            script.play(&mut session)?;
            if !session.game_has_exited() {
                return Ok(ExitCode::SUCCESS);
            }
            session.wait_for_exit()?
        }
    };
    print!("{}", outcome.output);
    // Without a build, the map may be another build's.
    if !options.no_build {
        fault::explain(&program, &outcome.output)?;
    }
    if let Some(folder) = &options.keep {
        files::copy_folder(&outcome.drive_c(), folder)?;
    }
    Ok(outcome.errorlevel.into())
}

fn describe(options: &Options) -> Result<Pc> {
    let mut pc = options.pc.pc();
    pc = match options.pads {
        None => pc,
        Some(1) => pc.pad(),
        Some(_) => pc.two_pads(),
    };
    if let Some(name) = &options.host {
        pc = pc.host(&Host::named(name)?);
    }
    for path in &options.file {
        pc = pc.file(&files::name(path).to_uppercase(), files::read(path)?);
    }
    Ok(options.set.iter().fold(pc, Pc::set))
}
