//! The program around the games: command line, title, link lobby and benchmark.

pub mod bench;
pub mod catalogue;
mod command_line;
mod evening;
pub mod link;
mod released;
mod replays;
mod title;
mod trophies;
mod window;

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;

use catalogue::Catalogue;
use command_line::Errand;
pub use released::{play_file, watch};

use crate::input::Layout;
use crate::link::Fault;
use crate::platform::{ExitCode, Platform};
pub use crate::session::{
    Cast, Driver, Game, Level, Lineup, Live, Match, Paused, Played, Progress, RESULTS_BAR, Role,
    Stage, View, demo, pause, play, play_rematches, results, run_match,
};
pub use crate::shell::{Arguments, Exit, Flow, Shell};
use crate::store::{Replay, Section};
pub use crate::ui::new_plain_scene;
use crate::{options, players};

pub fn main(platform: &mut dyn Platform, command_line: &str) -> ExitCode {
    main_with(Catalogue::TWO_UP, platform, command_line)
}

/// The whole program, around any games.
pub fn main_with(games: Catalogue, platform: &mut dyn Platform, command_line: &str) -> ExitCode {
    let exit = match command_line::parse(games, command_line) {
        Ok((arguments, _)) if arguments.help => Exit::fine(command_line::help(games)),
        Ok((arguments, errand)) => in_graphics(games, platform, arguments, errand),
        Err(cause) => Exit::bad_input(format!("{cause}. TWOUP /? lists the options.")),
    };
    if !exit.message.is_empty() {
        platform.print(&format!("{}\n", exit.message));
    }
    exit.code
}

fn in_graphics(
    games: Catalogue,
    platform: &mut dyn Platform,
    arguments: Arguments,
    errand: Errand,
) -> Exit {
    if let Some(Err(cause)) = arguments.record.as_ref().map(|it| Replay::check_place(platform, it))
    {
        return Exit::bad_input(cause);
    }
    let layout = Layout::of(platform);
    if platform.enter_graphics().is_err() {
        let message = "Two Up needs a VGA card, and this PC has none.".into();
        return Exit { code: ExitCode::MissingHardware, message };
    }
    let mut shell = Box::new(Shell::new(platform, arguments));
    shell.input.layout = layout;
    shell.warn_of_unknown_settings(&sections(games));
    options::apply_saved(&mut shell);
    let (Ok(exit) | Err(exit)) = run(&mut shell, games, errand);
    shell.audio.silence(shell.platform);
    players::save(&mut shell);
    link::Line::hang_up(&mut shell, Fault::Cancelled);
    shell.platform.leave_graphics();
    for warning in shell.unseen_warnings.iter().chain(&shell.warnings) {
        shell.platform.print(&format!("{warning}\n"));
    }
    exit
}

/// Reads the players, and whatever the first release kept about them.
fn gather_players(shell: &mut Shell, games: Catalogue) {
    // Backwards, so that Grunion's roster brings its names before the nameless cup needs an owner.
    for game in games.iter().rev() {
        (game.carry_over)(shell);
    }
    link::adopt_name(shell);
}

/// Every section of `TWOUP.INI` that something reads.
fn sections(games: Catalogue) -> Vec<Section> {
    let own = [Section::of::<link::LinkOptions>(), Section::of::<evening::EveningOptions>()];
    let shared = options::SECTIONS.iter().copied().chain(own);
    shared.chain(games.iter().flat_map(|game| game.sections).copied()).collect()
}

fn run(shell: &mut Shell, games: Catalogue, errand: Errand) -> Flow<Exit> {
    let Arguments { game: named, demo: is_demo, .. } = shell.arguments;
    let game = games.named_or_first(named);
    if shell.arguments.bench {
        return bench::time_scenes(shell, games, errand.scene);
    }
    if let Some(path) = shell.arguments.play.clone() {
        return replays::play_file(shell, games, &path);
    }
    if !is_demo {
        gather_players(shell, games);
    }
    if let Some(route) = shell.arguments.link {
        link::call(shell, games, route, errand)?;
    } else if errand.is_evening && is_demo {
        return evening::demo(shell, games);
    } else if errand.is_evening {
        evening::home(shell, games)?;
    } else if is_demo {
        let seed = shell.next_seed();
        let mut game = (game.exhibition)(shell, seed)?;
        return demo(shell, &mut *game);
    } else if named.is_some() {
        (game.home)(shell)?;
    }
    title::run(shell, games)?;
    Ok(Exit::QUIT)
}
