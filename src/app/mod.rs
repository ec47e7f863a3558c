//! The program above the platform: command line, title, options and the game loop.

mod arguments;
pub mod bench;
pub mod catalogue;
mod game;
pub mod link;
mod meter;
mod options;
mod pacer;
mod session;
mod shell;
mod title;

use alloc::boxed::Box;
use alloc::format;

pub use arguments::Arguments;
pub use game::{Cast, Game, Level, Lineup, Role, View};
pub use session::*;
pub use shell::{Exit, Flow, Shell};
pub use title::new_plain_scene;

use crate::engine::GameId;
use crate::link::Fault;
use crate::platform::{ExitCode, Platform};

pub fn main(platform: &mut dyn Platform, command_line: &str) -> ExitCode {
    let exit = match Arguments::parse(command_line) {
        Ok(arguments) if arguments.help => Exit::fine(arguments::HELP.trim_end().into()),
        Ok(arguments) => in_graphics(platform, arguments),
        Err(cause) => Exit::bad_input(format!("{cause}. TWOUP /? lists the options.")),
    };
    if !exit.message.is_empty() {
        platform.print(&format!("{}\n", exit.message));
    }
    exit.code
}

fn in_graphics(platform: &mut dyn Platform, arguments: Arguments) -> Exit {
    if platform.enter_graphics().is_err() {
        let message = "Two Up needs a VGA card, and this PC has none.".into();
        return Exit { code: ExitCode::MissingHardware, message };
    }
    let mut shell = Box::new(Shell::new(platform, arguments));
    options::apply_saved(&mut shell);
    let (Ok(exit) | Err(exit)) = run(&mut shell);
    shell.audio.silence(shell.platform);
    link::Line::hang_up(&mut shell, Fault::Cancelled);
    shell.platform.leave_graphics();
    for warning in shell.unseen_warnings.iter().chain(&shell.warnings) {
        shell.platform.print(&format!("{warning}\n"));
    }
    exit
}

fn run(shell: &mut Shell) -> Flow<Exit> {
    let Arguments { game, demo: is_demo, .. } = shell.arguments;
    if shell.arguments.bench {
        return bench::run(shell);
    }
    if let Some(path) = shell.arguments.play.clone() {
        return play_file(shell, &path);
    }
    if let Some(route) = shell.arguments.link {
        link::from_command_line(shell, route)?;
    } else if is_demo {
        let seed = shell.next_seed();
        let mut game = (catalogue::entry(game.unwrap_or(GameId::Fruit)).exhibition)(shell, seed)?;
        return demo(shell, &mut *game);
    } else if let Some(game) = game {
        (catalogue::entry(game).home)(shell)?;
    }
    title::run(shell)?;
    Ok(Exit::QUIT)
}
