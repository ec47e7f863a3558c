//! From one linked match to the next: the host chooses, both confirm, they play, and so on.

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;
use core::convert::Infallible;

use super::room::{BUTTONS_TOP, Room, player_name};
use super::{Linked, Stop};
use crate::app::catalogue::{Catalogue, Entry};
use crate::engine::{GameId, Seat, Setup, Ticks, encode, name};
use crate::gfx::Point;
use crate::input::Command;
use crate::link::{Fault, Stage};
use crate::session::{Match, Role, results, run_match};
use crate::shell::{Exit, Shell};
use crate::ui::{ButtonRow, Item, Menu, Pick, Theme};

/// Lasts until the link ends. `named` is the game that the host's command line asks for.
pub fn run(
    shell: &mut Shell,
    games: Catalogue,
    mut named: Option<GameId>,
) -> Result<Infallible, Stop> {
    let mut rematch: Option<Setup> = None;
    loop {
        if shell.line.peer()?.lobby.is_host() {
            let setup = match &rematch {
                Some(setup) => Setup { seed: shell.next_seed(), ..setup.clone() },
                None => choose(shell, games, named.take())?,
            };
            let offer = encode(&setup);
            if !shell.line.peer()?.lobby.propose(offer) {
                return Err(Fault::OfferTooLarge.into());
            }
        }
        if let Some(mut game) = agree(shell, games, rematch.take())? {
            rematch = play(shell, games, &mut *game)?;
        }
    }
}

fn choose(shell: &mut Shell, games: Catalogue, named: Option<GameId>) -> Result<Setup, Stop> {
    let seed = shell.next_seed();
    if shell.arguments.demo {
        return Ok((games.named_or_first(named).exhibition)(shell, seed)?.setup().clone());
    }
    let mut named = named.and_then(|game| games.get(game));
    loop {
        let game = named.take().map_or_else(|| pick_game(shell, games), Ok)?;
        let Some(settings) = (game.link_settings)(shell)? else { continue };
        let peer = shell.line.peer()?;
        let names = Seat::BOTH.map(|seat| name(&player_name(peer, seat)));
        return Ok(Setup {
            game: game.id,
            rules_version: game.rules_version,
            settings,
            seed,
            names,
        });
    }
}

fn pick_game(shell: &mut Shell, games: Catalogue) -> Result<&'static Entry, Stop> {
    let room = Room::enter(shell, false)?;
    let mut menu =
        Menu::at(Point::new(70, 107), 180, Theme::TITLE).titled("Choose a game").with_max_rows(4);
    let rows: Vec<_> = games.iter().map(|game| Item::action(game, game.title)).collect();
    loop {
        shell.line.check()?;
        let mut animate = |shell: &mut Shell| {
            room.animate(shell, "");
            shell.line.check().is_ok()
        };
        match menu.run_animated(shell, &rows, &mut animate)? {
            Pick::Choose(game) => return Ok(game),
            Pick::Back => return Err(Fault::Cancelled.into()),
            _ => {}
        }
    }
}

/// Makes the match that is on offer, trusting none of it.
fn examine(shell: &mut Shell, games: Catalogue) -> Result<Box<dyn Match>, Stop> {
    let lobby = &shell.line.peer()?.lobby;
    let setup = lobby.offer().and_then(|offer| postcard::from_bytes::<Setup>(offer).ok());
    let setup = setup.ok_or(Fault::BadOffer)?;
    let mut roles = [Role::Elsewhere; 2];
    roles[lobby.seat()] = if shell.arguments.demo { Role::Computer } else { Role::Person };
    Ok(games.start(shell, &setup, roles)?.map_err(|_| Fault::BadOffer)?)
}

const DEAF_TIME: Ticks = Ticks::from_seconds(1);

const READY: &str = "Ready";
const CHANGE: &str = "Change";
const LEAVE: &str = "Leave";

/// Shows the offer until both are ready. `None` if the host wants to change it. Having asked for
/// a `rematch` counts as being ready for it.
fn agree(
    shell: &mut Shell,
    games: Catalogue,
    mut rematch: Option<Setup>,
) -> Result<Option<Box<dyn Match>>, Stop> {
    let mut room = Room::enter(shell, false)?;
    let (mut game, mut examined) = (None::<Box<dyn Match>>, None);
    let (mut labels, mut buttons) = (&[][..], ButtonRow::new(BUTTONS_TOP, &[], Theme::TITLE));
    let (mut shown, mut shown_at) = (None, 0);
    loop {
        let lobby = &shell.line.peer()?.lobby;
        let offered = lobby.offer().map(|_| lobby.number());
        if offered != examined {
            (game, examined) = (None, offered);
            if offered.is_some() {
                let setup = game.insert(examine(shell, games)?).setup();
                let is_same = |asked: Setup| Setup { seed: setup.seed, ..asked } == *setup;
                if rematch.take().is_some_and(is_same) || shell.arguments.demo {
                    shell.line.peer()?.lobby.confirm();
                }
            }
        }
        let peer = shell.line.peer()?;
        let (lobby, other) = (&peer.lobby, peer.lobby.seat().other());
        if lobby.is_playing() {
            return Ok(game);
        }
        let (is_host, is_ready) = (lobby.is_host(), lobby.stage() == Stage::Ready);
        let is_awaited = lobby.their_stage() == Stage::Ready;
        if shown.replace((offered, is_ready, is_awaited)) != Some((offered, is_ready, is_awaited)) {
            let partner = &*player_name(peer, other);
            let state = match (is_ready, is_awaited) {
                (true, _) => format!("Waiting for {partner}."),
                (_, true) => format!("{partner} is ready. Are you?"),
                _ => "It starts when you are both ready.".into(),
            };
            let (title, text) = match game.as_ref().map(|game| game.setup()) {
                Some(setup) => {
                    let entry = games.get(setup.game).ok_or(Fault::BadOffer)?;
                    (entry.title, format!("{}\n{state}", (entry.describe)(setup)))
                }
                None => ("Linked", format!("{partner} is choosing a game.")),
            };
            let before = core::mem::replace(
                &mut labels,
                match (is_host, game.is_some() && !is_ready) {
                    (true, true) => &[READY, CHANGE],
                    (true, false) => &[CHANGE],
                    (false, true) => &[READY, LEAVE],
                    (false, false) => &[LEAVE],
                },
            );
            let theme = game.as_ref().map_or(Theme::TITLE, |game| game.theme());
            let cursor = if before == labels { buttons.cursor } else { 0 };
            room.tell(shell, theme, title, &text);
            shown_at = shell.time;
            buttons = ButtonRow::new(BUTTONS_TOP, labels, theme);
            buttons.cursor = cursor;
            buttons.paint_hints(&mut shell.screen.backdrop, labels[labels.len() - 1]);
        }
        room.animate(shell, "");
        buttons.draw(shell);
        shell.frame()?;
        // A second press of Enter, meant for Ready, must not undo it.
        let is_early = labels.len() == 1 && shell.time.wrapping_sub(shown_at) < DEAF_TIME.0;
        let is_slip = is_early && shell.input.command() == Some(Command::Confirm);
        let pressed = if is_slip { None } else { buttons.read(shell).map(|index| labels[index]) };
        let lobby = &mut shell.line.peer()?.lobby;
        match pressed {
            Some(READY) if lobby.offer().map(|_| lobby.number()) == examined => lobby.confirm(),
            Some(CHANGE) => {
                lobby.withdraw();
                return Ok(None);
            }
            Some(LEAVE) => return Err(Fault::Cancelled.into()),
            _ => {}
        }
    }
}

/// Returns the rematch, if this player asks for one.
fn play(shell: &mut Shell, games: Catalogue, game: &mut dyn Match) -> Result<Option<Setup>, Stop> {
    let mut driver = Linked::new(game);
    let is_finished = run_match(shell, game, &mut driver)?;
    let is_deserted = shell.line.peer().is_ok_and(|peer| peer.lobby.is_deserted());
    if let Ok(peer) = shell.line.peer() {
        peer.lobby.withdraw();
    }
    if !is_finished {
        shell.line.check()?;
        return match (shell.arguments.demo, is_deserted) {
            (true, true) => Err(Fault::PeerLeftMatch.into()),
            (true, false) => Err(Fault::Cancelled.into()),
            (false, _) => {
                if is_deserted {
                    shell.notice(&format!("{}", Fault::PeerLeftMatch));
                }
                Ok(None)
            }
        };
    }
    let replay = driver.live.finish(shell, game)?;
    if shell.arguments.demo {
        return Err(Exit::fine(game.result_line()).into());
    }
    let wants_rematch = results(shell, game, replay.as_ref(), "Rematch", &mut |_, _| {})?;
    let mut setup = game.setup().clone();
    (games.get(setup.game).ok_or(Fault::BadOffer)?.prepare_rematch)(&mut setup);
    Ok(wants_rematch.then_some(setup))
}
