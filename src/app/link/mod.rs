//! Link play as the player meets it: the menu, the search, the lobby, the match and its faults.

mod address;
mod driver;
mod evening;
mod lobby;
mod menu;
mod note;
mod room;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

pub use driver::Linked;
pub(super) use menu::{LinkOptions, adopt_name, run as open_menu};
use room::Room;

use super::catalogue::Catalogue;
use super::command_line::Errand;
pub use super::released::{link_from_command_line as from_command_line, link_menu as menu};
use crate::audio::Effect;
use crate::engine::{Name, Ticks, name};
use crate::input::Command;
use crate::label;
use crate::link::transport::mtcp::{self, Settings};
use crate::link::{Fault, Link, Route, Wish};
use crate::platform::ExitCode;
use crate::players::{self, Contest};
pub use crate::shell::Line;
use crate::shell::{Exit, Flow, Shell};
use crate::ui::{self, ButtonRow, Theme};

/// How long a fault stays on screen before a link from the command line exits with it.
const TIME_TO_READ: Ticks = Ticks::from_seconds(5);

/// Why link play stops.
enum Stop {
    Fault(Fault),
    Exit(Exit),
}

impl From<Fault> for Stop {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl From<Exit> for Stop {
    fn from(exit: Exit) -> Self {
        Self::Exit(exit)
    }
}

/// `/IPX`, `/COMn` or `/UDP`. Returns if the player backs out, and otherwise ends the program.
pub(super) fn call(shell: &mut Shell, games: Catalogue, route: Route, errand: Errand) -> Flow<()> {
    let failure = |fault: Fault| Exit {
        code: ExitCode::MissingHardware,
        message: format!("{}. {fault}", fault.headline()),
    };
    let game = shell.arguments.game;
    let named = game.map(Contest::Game).or(errand.is_evening.then_some(Contest::Evening));
    // Whoever has chosen more is the host.
    let wish = errand.wish.unwrap_or(match (&shell.arguments.garden, named) {
        (Some(_), _) => Wish::Host,
        (None, Some(_)) => Wish::RatherHost,
        (None, None) => Wish::Either,
    });
    if shell.arguments.garden.is_some() {
        // Reads the file, so that a bad one is reported before anybody is called.
        (games.named_or_first(game).exhibition)(shell, 0)?;
    }
    open(shell, games, route, wish).map_err(failure)?;
    match (play(shell, games, named)?, shell.arguments.demo) {
        (Fault::Cancelled, false) => Ok(()),
        (Fault::Cancelled, true) => Err(Exit::QUIT),
        (fault, true) => Err(failure(fault)),
        (fault, false) => report(shell, &fault, Some(TIME_TO_READ)).and(Err(failure(fault))),
    }
}

fn open(shell: &mut Shell, games: Catalogue, route: Route, wish: Wish) -> Result<(), Fault> {
    let player = players::list(shell).at_link();
    // One with no name goes by the number of their seat.
    let player = if player.is_named() { player.name } else { Name::new() };
    // The other PC drops a call whose name has a control character.
    let player = name(&player.replace(|letter: char| letter.is_ascii_control(), ""));
    let platform = &mut *shell.platform;
    let settings = match (route, platform.environment(mtcp::VARIABLE)) {
        (Route::Udp(_), Some(path)) => Settings::load(platform, path.trim())?,
        _ => Settings::default(),
    };
    let entropy = platform.entropy();
    let transport = route.open(platform, &settings, entropy)?;
    let version = games.link_version();
    shell.line.link = Some(Box::new(Link::new(transport, version, wish, player, entropy)));
    Ok(())
}

/// All that happens on an open link. Returns what ended it.
fn play(shell: &mut Shell, games: Catalogue, named: Option<Contest>) -> Flow<Fault> {
    let Err(stop) = search(shell).and_then(|()| lobby::run(shell, games, named));
    match stop {
        Stop::Exit(exit) => Err(exit),
        Stop::Fault(fault) => {
            Line::hang_up(shell, fault.clone());
            Ok(fault)
        }
    }
}

fn search(shell: &mut Shell) -> Result<(), Stop> {
    let mut room = Room::enter(shell, false)?;
    ui::hints(&mut shell.screen.backdrop, &[("Esc", "Cancel")]);
    let mut buttons = ButtonRow::new(room::BUTTONS_TOP, &["Cancel"], Theme::TITLE);
    loop {
        let link = shell.line.check()?;
        let Some(search) = link.search() else { break };
        let advice = search
            .obstacle()
            .map_or_else(|| "Start the same kind of link on the other PC.".into(), in_lines);
        let text = format!("{}\n{advice}", link.transport().describe());
        let caption = label!("Giving up in {} s", search.time_left().div_ceil(1000));
        if room.tell(shell, Theme::TITLE, "Looking for a player", &text) {
            buttons = ButtonRow::new(room::BUTTONS_TOP, &["Cancel"], Theme::TITLE);
        }
        room.animate(shell, &caption);
        buttons.draw(shell);
        shell.frame()?;
        if buttons.read(shell).is_some() {
            return Err(Fault::Cancelled.into());
        }
    }
    shell.audio.play(Effect::LinkConnected);
    Ok(())
}

/// What happened on one line, and what to do about it on the next.
fn in_lines(fault: &Fault) -> String {
    format!("{fault}").replacen(". ", ".\n", 1)
}

/// Waits for a key, or until `limit`.
fn report(shell: &mut Shell, fault: &Fault, limit: Option<Ticks>) -> Flow<()> {
    let mut room = Room::enter(shell, true)?;
    shell.audio.play(Effect::LinkLost);
    room.tell(shell, room::ALARM, fault.headline(), &in_lines(fault));
    ui::hints(&mut shell.screen.backdrop, &[("Enter", "OK"), ("Esc", "Back")]);
    let mut buttons = ButtonRow::new(room::BUTTONS_TOP, &["OK"], room::ALARM);
    let mut age = Ticks::ZERO;
    while limit.is_none_or(|limit| age < limit) {
        room.animate(shell, "");
        buttons.draw(shell);
        age += Ticks(shell.frame()?);
        // The fault may have come while the player was hammering a button.
        let is_meant = age > Ticks::from_seconds(1) || shell.input.command() == Some(Command::Back);
        if is_meant && buttons.read(shell).is_some() {
            break;
        }
    }
    Ok(())
}
