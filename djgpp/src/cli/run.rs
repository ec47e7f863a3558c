//! `cargo dos run`.
//!
//! The program saves beside its executable, so it is played from a folder outside the project.

use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result};
use clap::Args;
use twoup_bridge::emulator::{Cable, End, Pc, save_errorlevel, sections};
use twoup_bridge::process::{Run, status};
use twoup_bridge::tools::dosbox::DosboxX;
use twoup_bridge::{dpmi, files, tools};

use crate::program::{Choice, Program};
use crate::{build, fault, kit};

const SECONDS_BETWEEN_SHOTS: f64 = 4.0;
/// With no display, a program that has no `unattended` arguments is stopped after so many.
const MOST_SHOTS: u32 = 5;

#[derive(Args)]
pub struct Options {
    /// Wait for a friend to join, over IPX unless --serial is given
    #[arg(long, group = "link")]
    host: bool,
    /// Join a friend who hosts
    #[arg(long, group = "link", value_name = "ADDRESS")]
    join: Option<String>,
    /// Link by null modem
    #[arg(long, requires = "link")]
    serial: bool,
    /// The host's port: UDP for IPX, TCP for the null modem
    #[arg(long, requires = "link", default_value_t = 19_930)]
    port: u16,
    #[command(flatten)]
    choice: Choice,
    /// The program's own arguments
    #[arg(last = true)]
    arguments: Vec<String>,
}

impl Options {
    fn link(&self) -> Option<(Cable, End)> {
        let cable = if self.serial { Cable::NullModem } else { Cable::Ipx };
        match self.join.clone() {
            Some(address) => Some((cable, End::Guest { address, port: self.port })),
            None => self.host.then_some((cable, End::Host { port: self.port })),
        }
    }

    fn command_line(&self) -> String {
        let option = self.link().map(|(cable, _)| cable.option());
        self.arguments.iter().map(String::as_str).chain(option).collect::<Vec<_>>().join(" ")
    }
}

pub fn execute(options: &Options) -> Result<ExitCode> {
    let program = &options.choice.program()?;
    let playing = &program.settings.run;
    let emulator = tools::dosbox::get()?;
    let folder = tools::cache::xdg_folder("XDG_DATA_HOME", ".local/share")?.join(&playing.folder);
    let shipped = build::runnable_folder(program)?;
    install(&program.folder(), &folder, |path| {
        let is_editable = |name: &String| Path::new(path).starts_with(name.to_ascii_uppercase());
        shipped.contains_key(path) && !playing.editable.iter().any(is_editable)
    })?;
    status("Playing", format!("in {}, where saves are kept", folder.display()));
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    if cfg!(target_os = "linux") && !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") {
        demonstrate(program, options, &folder)
    } else {
        play(program, options, &emulator, &folder)
    }
}

/// Copies files to the player's folder. Of those already there, it replaces only the ones named.
fn install(from: &Path, to: &Path, replaces: impl Fn(&str) -> bool) -> Result<()> {
    let mut pending = vec![String::new()];
    while let Some(folder) = pending.pop() {
        for entry in files::list(&from.join(&folder))? {
            let path = folder.clone() + &files::name(&entry);
            if entry.is_dir() {
                pending.push(path + "/");
                continue;
            }
            // Another emulator may be reading the file, so an equal one is left alone.
            let (old, new) = (fs::read(to.join(&path)), files::read(&entry)?);
            if old.ok().is_none_or(|old| replaces(&path) && old != new) {
                files::write(&to.join(path), new)?;
            }
        }
    }
    Ok(())
}

fn play(
    program: &Program,
    options: &Options,
    emulator: &DosboxX,
    folder: &Path,
) -> Result<ExitCode> {
    let scratch = tempfile::tempdir()?;
    let own = program.root.join("dosbox-x.conf");
    let shipped =
        if own.is_file() { files::read_text(&own)? } else { program.fill(kit::EMULATOR_SETTINGS) };
    let (shipped, _) = shipped.split_once("[autoexec]").unwrap_or((&shipped, ""));
    let mut settings = Vec::new();
    if emulator.is_unpacked() {
        settings.extend(["sdl output=surface", "render scaler=normal3x"].map(String::from));
    }
    // The window closes with the program, so what DOS prints is shown on the host.
    let mut commands = format!("@ECHO OFF\nMOUNT C \"{}\"\nMOUNT D .\nC:\n", folder.display());
    if let Some((cable, end)) = options.link() {
        let admits_other_machines = if cable == Cable::NullModem { " nonlocal:1" } else { "" };
        settings.push(cable.setting(&end) + admits_other_machines);
        commands.extend(cable.command(&end).map(|command| command + " >D:\\OUTPUT\n"));
    }
    let host = if folder.join(dpmi::CWSDPMI).is_file() { "" } else { "MINIDPMI " };
    let (exe, arguments) = (program.file("EXE"), options.command_line());
    commands += &format!("{host}{exe} {arguments} >>D:\\OUTPUT\n");
    commands += "D:\\END.BAT\n";
    files::write(
        &scratch.path().join("END.BAT"),
        files::dos_text(&(save_errorlevel() + "\nEXIT")),
    )?;
    let settings = sections(settings.iter().map(String::as_str));
    files::write(
        &scratch.path().join("run.conf"),
        format!("{shipped}{settings}[autoexec]\n{commands}"),
    )?;

    let mut command = emulator.command();
    command.current_dir(&scratch).args(["-conf", "run.conf", "-nopromptfolder", "-fastlaunch"]);
    // DOSBox-X's own screenshots and recordings would go with the scratch folder.
    command.arg("-set").arg(format!("dosbox captures={}", folder.join("capture").display()));
    let log = program.output("dosbox-x.log");
    command.start(&log)?.finish(Duration::MAX, drop)?;
    let report = |name| files::read_text(&scratch.path().join(name));
    let output = report("OUTPUT").context("DOSBox-X did not start; see target/dosbox-x.log")?;
    print!("{}", output.replace('\r', ""));
    fault::explain(program, &output)?;
    // There is no errorlevel if the player closed the window.
    Ok(report("LEVEL").ok().and_then(|level| level.trim().parse::<u8>().ok()).unwrap_or(0).into())
}

fn demonstrate(program: &Program, options: &Options, folder: &Path) -> Result<ExitCode> {
    let (name, playing) = (&program.settings.name, &program.settings.run);
    let mut arguments = options.command_line();
    if !options.arguments.iter().any(|argument| is_among(argument, &playing.self_ending)) {
        arguments = format!("{arguments} {}", playing.unattended).trim().to_owned();
    }
    let command = format!("{name} {arguments}");
    status("Running", format!("`{}` in the emulator, as there is no display", command.trim_end()));
    let mut pc = Pc::slow().program(name);
    if let Some((cable, end)) = options.link() {
        pc = pc.link(cable, &end);
    }
    let shots = program.output("screenshots/demo");
    files::remove_folder(&shots)?;
    let contents = |folder: &Path, name: &str| fs::read(folder.join(name)).ok();
    let before = tempfile::tempdir()?;
    files::copy_folder(folder, before.path())?;
    let mut session = pc.game(before.path()).start(&arguments)?;
    let mut count = 0;
    while !session.game_has_exited() {
        let screen = session.screenshot()?;
        if screen.is_graphics() && !screen.is_blank() {
            count += 1;
            screen.save(&shots.join(format!("{count:02}.png")), 3)?;
            status("Saved", format!("target/screenshots/demo/{count:02}.png"));
            if count == MOST_SHOTS && playing.unattended.is_empty() {
                status("Stopped", "the program, as nobody can. `cargo dos drive` presses keys");
                return Ok(ExitCode::SUCCESS);
            }
            session.wait(SECONDS_BETWEEN_SHOTS)?;
        }
        session.wait(0.1)?;
    }
    let outcome = session.wait_for_exit()?;
    // What the run wrote goes to the player's folder too.
    let after = outcome.drive_c();
    install(&after, folder, |name| contents(&after, name) != contents(before.path(), name))?;
    print!("{}", outcome.output);
    fault::explain(program, &outcome.output)?;
    Ok(outcome.errorlevel.into())
}

fn is_among(argument: &str, options: &[String]) -> bool {
    let name = argument.strip_prefix(['/', '-']).and_then(|option| option.split([':', '=']).next());
    name.is_some_and(|name| options.iter().any(|known| known.eq_ignore_ascii_case(name)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_build_replaces_the_program_and_nothing_else() {
        let [built, player] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        for name in ["DEMO.EXE", "MAPS/OLD.MAP", "MAPS/NEW.MAP"] {
            files::write(&built.path().join(name), "new").unwrap();
        }
        for name in ["DEMO.EXE", "MAPS/OLD.MAP", "DEMO.INI"] {
            files::write(&player.path().join(name), "old").unwrap();
        }
        install(built.path(), player.path(), |name| name == "DEMO.EXE").unwrap();
        let contents = ["DEMO.EXE", "MAPS/NEW.MAP", "MAPS/OLD.MAP", "DEMO.INI"]
            .map(|name| files::read_text(&player.path().join(name)).unwrap());
        assert_eq!(contents, ["new", "new", "old", "old"]);
    }

    #[test]
    fn options_that_end_the_program_are_known_in_every_spelling() {
        let ends_by_itself =
            |argument| is_among(argument, &["DEMO", "PLAY", "?"].map(String::from));
        assert!(["/demo", "-Play:A.RPL", "/PLAY=A.RPL", "/?"].into_iter().all(ends_by_itself));
        assert!(!["MAZE", "/SEED:1", "DEMO", "/PLAYER"].into_iter().any(ends_by_itself));
    }
}
