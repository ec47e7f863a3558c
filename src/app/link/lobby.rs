//! From one linked match to the next: the host chooses, both confirm, they play, and so on.

use alloc::boxed::Box;
use alloc::format;
use alloc::vec::Vec;
use core::convert::Infallible;

use super::note::{Note, Offer};
use super::room::{BUTTONS_TOP, Room, player_name, player_names};
use super::{Linked, Stop, evening};
use crate::app::catalogue::Catalogue;
use crate::app::evening::{Card, Length, TITLE};
use crate::engine::{Seat, Setup, Ticks};
use crate::gfx::Point;
use crate::input::Command;
use crate::link::{Fault, Peer, Stage};
use crate::players::{self, Contest, Portrait};
use crate::session::{self, Handicap, Match, Role, Skill, results, run_match};
use crate::shell::{Exit, Shell};
use crate::store::Replay;
use crate::ui::{self, ButtonRow, Item, Menu, Pick, Theme};

enum Agreed {
    Match(Box<dyn Match>),
    Evening(Card),
    /// The host wants to choose again.
    Nothing,
}

/// Lasts until the link ends. `named` is what the host's command line asks for.
pub fn run(
    shell: &mut Shell,
    games: Catalogue,
    mut named: Option<Contest>,
) -> Result<Infallible, Stop> {
    let (seat, player) = (shell.line.peer()?.lobby.seat(), players::list(shell).at_link());
    // Two who have made no profile would otherwise look alike.
    let portrait = if player.is_named() { player.portrait } else { Portrait::from(seat as u8) };
    Note::change(shell, |note| note.portrait = Some(portrait));
    let (mut rematch, mut handicap) = (None::<Setup>, Handicap::default());
    loop {
        if shell.line.peer()?.lobby.is_host() {
            let offer = match &rematch {
                Some(setup) => Offer::Match(Setup { seed: shell.next_seed(), ..setup.clone() }),
                None => {
                    handicap = Handicap::default();
                    choose(shell, games, named.take())?
                }
            };
            offer.propose(shell)?;
        }
        match agree(shell, games, rematch.take())? {
            Agreed::Match(mut game) => rematch = play(shell, games, &mut *game, &mut handicap)?,
            Agreed::Evening(card) => evening::run(shell, games, card)?,
            Agreed::Nothing => {}
        }
    }
}

fn choose(shell: &mut Shell, games: Catalogue, mut named: Option<Contest>) -> Result<Offer, Stop> {
    let (seed, is_demo) = (shell.next_seed(), shell.arguments.demo);
    let evening = |length| Offer::Evening(Card::new(length, Skill::Hard, seed), None);
    if is_demo {
        named.get_or_insert(Contest::Game(games.named_or_first(None).id));
    }
    loop {
        let game = match named.take().map_or_else(|| pick_contest(shell, games), Ok)? {
            Contest::Game(game) => games.named_or_first(Some(game)),
            Contest::Evening if is_demo => return Ok(evening(Length::Short)),
            Contest::Evening => {
                let text = "A short one takes about 10 minutes, and a long one 25.";
                match ui::ask(shell, Theme::TITLE, TITLE, text, &["Short", "Long", "Back"], 0)? {
                    0 => return Ok(evening(Length::Short)),
                    1 => return Ok(evening(Length::Long)),
                    _ => continue,
                }
            }
        };
        if is_demo {
            return Ok(Offer::Match((game.exhibition)(shell, seed)?.setup().clone()));
        }
        let Some(settings) = (game.link_settings)(shell)? else { continue };
        let (names, rules_version) = (player_names(shell.line.peer()?), game.rules_version);
        return Ok(Offer::Match(Setup { game: game.id, rules_version, settings, seed, names }));
    }
}

fn pick_contest(shell: &mut Shell, games: Catalogue) -> Result<Contest, Stop> {
    let room = Room::enter(shell, false)?;
    let mut menu =
        Menu::at(Point::new(70, 101), 180, Theme::TITLE).titled("Choose a game").with_max_rows(4);
    let rows = games.iter().map(|game| Item::action(Contest::Game(game.id), game.title));
    let rows: Vec<_> = rows.chain([Item::action(Contest::Evening, TITLE)]).collect();
    loop {
        shell.line.check()?;
        let mut animate = |shell: &mut Shell| {
            room.animate(shell, "");
            shell.line.check().is_ok()
        };
        match menu.run_animated(shell, &rows, &mut animate)? {
            Pick::Choose(contest) => return Ok(contest),
            Pick::Back => return Err(Fault::Cancelled.into()),
            _ => {}
        }
    }
}

pub(super) fn roles(shell: &mut Shell) -> Result<[Role; 2], Fault> {
    let mut roles = [Role::Elsewhere; 2];
    let own = if shell.arguments.demo { Role::Computer } else { Role::Person };
    roles[shell.line.peer()?.lobby.seat()] = own;
    Ok(roles)
}

/// Makes a match that is on offer, trusting none of it.
pub(super) fn start(
    shell: &mut Shell,
    games: Catalogue,
    setup: &Setup,
) -> Result<Box<dyn Match>, Stop> {
    let roles = roles(shell)?;
    Ok(games.start(shell, setup, roles)?.map_err(|_| Fault::BadOffer)?)
}

const DEAF_TIME: Ticks = Ticks::from_seconds(1);

const READY: &str = "Ready";
const CHANGE: &str = "Change";
const LEAVE: &str = "Leave";

/// Shows the offer until both are ready. Having asked for a `rematch` counts as being ready for it.
fn agree(shell: &mut Shell, games: Catalogue, mut rematch: Option<Setup>) -> Result<Agreed, Stop> {
    let mut room = Room::enter(shell, false)?;
    let (mut game, mut examined) = (None::<Box<dyn Match>>, None);
    let (mut labels, mut buttons) = (&[][..], ButtonRow::new(BUTTONS_TOP, &[], Theme::TITLE));
    let (mut shown, mut shown_at) = (None, 0);
    loop {
        let lobby = &shell.line.peer()?.lobby;
        let offered = lobby.offer().map(|_| lobby.number());
        if offered != examined {
            (game, examined) = (None, offered);
            match Offer::read(shell.line.peer()?)? {
                Some(Offer::Evening(card, _)) => return Ok(Agreed::Evening(card)),
                Some(Offer::Match(setup)) => {
                    game = Some(start(shell, games, &setup)?);
                    let is_same = |asked: Setup| Setup { seed: setup.seed, ..asked } == setup;
                    if rematch.take().is_some_and(is_same) || shell.arguments.demo {
                        shell.line.peer()?.lobby.confirm();
                    }
                }
                None => {}
            }
        }
        let peer = shell.line.peer()?;
        let (lobby, other) = (&peer.lobby, peer.lobby.seat().other());
        if lobby.is_playing() {
            return Ok(game.map_or(Agreed::Nothing, Agreed::Match));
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
                None if rematch.is_some() => {
                    ("Rematch?", format!("You have asked for one.\nWaiting for {partner}."))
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
                return Ok(Agreed::Nothing);
            }
            Some(LEAVE) => return Err(Fault::Cancelled.into()),
            _ => {}
        }
    }
}

/// Plays a match that both have agreed on, and gives its replay if it has one. `None` if either of
/// them left it.
pub(super) fn play_match(
    shell: &mut Shell,
    game: &mut dyn Match,
) -> Result<Option<Option<Replay>>, Stop> {
    let portrait = Note::theirs(shell.line.peer()?).portrait;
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
    if let Some(sides) = session::sides(players::list(shell), game.cast()) {
        players::edit(shell).rivalry_mut(sides).linked_portrait = portrait;
    }
    Ok(Some(driver.live.finish(shell, game)?))
}

/// Returns the rematch, if this player asks for one.
fn play(
    shell: &mut Shell,
    games: Catalogue,
    game: &mut dyn Match,
    handicap: &mut Handicap,
) -> Result<Option<Setup>, Stop> {
    let lobby = &shell.line.peer()?.lobby;
    let (number, seat) = (lobby.number(), lobby.seat());
    let Some(replay) = play_match(shell, game)? else { return Ok(None) };
    if shell.arguments.demo {
        return Err(Exit::fine(game.result_line()).into());
    }
    let (news, mut is_told) =
        (format!("{} wants a rematch", game.cast().names[seat.other()]), false);
    let mut tell_of_wish = |shell: &mut Shell, age: Ticks| {
        // The hints are painted afresh at age zero.
        is_told &= !age.is_zero();
        let is_wanted = |peer: &mut Peer| Note::theirs(peer).rematch == Some(number);
        let peer = shell.line.link.as_mut().and_then(|link| link.peer());
        if !is_told && !age.is_zero() && peer.is_some_and(is_wanted) {
            is_told = true;
            shell.notice(&news);
            let keys = [("★", &*news), ("Enter", "Choose"), ("Esc", "Menu")];
            ui::hints(&mut shell.screen.backdrop, &keys);
        }
    };
    if !results(shell, game, replay.as_ref(), "Rematch", &mut tell_of_wish)? {
        return Ok(None);
    }
    Note::change(shell, |note| note.rematch = Some(number));
    let mut setup = game.setup().clone();
    let entry = games.get(setup.game).ok_or(Fault::BadOffer)?;
    (entry.prepare_rematch)(&mut setup);
    // The settings are the host's to change. The guest is then asked to confirm them.
    let describe = |seat, steps| (entry.handicap)(&mut setup.clone(), seat, steps);
    if seat == Seat::One
        && let Some((helped, steps)) = handicap.review(shell, game, &describe)?
    {
        (entry.handicap)(&mut setup, helped, steps);
    }
    Ok(Some(setup))
}
