//! The Evening over a link. Both PCs keep its card, and every offer brings the host's.

use alloc::boxed::Box;
use alloc::format;

use super::Stop;
use super::lobby::{play_match, roles, start};
use super::note::{Note, Offer};
use super::room::player_names;
use crate::app::catalogue::Catalogue;
use crate::app::evening::{Answer, Board, Card, Choice, Evening, THEME};
use crate::engine::{Seat, Setup};
use crate::link::{Fault, Stage};
use crate::players::Portrait;
use crate::session::{Cast, Match};
use crate::shell::Shell;
use crate::ui;

/// Returns when it is over, or the host has ended it.
pub fn run(shell: &mut Shell, games: Catalogue, card: Card) -> Result<(), Stop> {
    let cast = Cast { roles: roles(shell)?, names: player_names(shell.line.peer()?) };
    let mut evening = Evening::new(games, card, cast, [Portrait::COMPUTER; 2]);
    Note::change(shell, |note| note.is_in_evening = true);
    while let Some(mut game) = arrange(shell, &mut evening)? {
        let Some(replay) = play_match(shell, &mut *game)? else { continue };
        evening.enter(&*game);
        evening.results(shell, &*game, replay.as_ref())?;
        if evening.card.is_over() {
            drop((game, replay));
            evening.close(shell)?;
            break;
        }
    }
    Note::change(shell, |note| note.is_in_evening = false);
    Ok(())
}

/// All that the board shows of the link.
#[derive(Clone, Copy, PartialEq, Eq)]
struct State {
    seat: Seat,
    /// The number of the offer, once all of it is here.
    offered: Option<u16>,
    stage: Stage,

    ours: Note,
    theirs: Note,
}

impl State {
    fn read(shell: &mut Shell) -> Result<Self, Fault> {
        let peer = shell.line.peer()?;
        let lobby = &peer.lobby;
        Ok(Self {
            seat: lobby.seat(),
            offered: lobby.offer().map(|_| lobby.number()),
            stage: lobby.stage(),
            ours: Note::ours(peer),
            theirs: Note::theirs(peer),
        })
    }

    fn pick_in(&self, note: Note) -> Option<Choice> {
        note.pick.filter(|&(offer, _)| Some(offer) == self.offered).map(|(_, choice)| choice)
    }
}

type Picked = Option<(Choice, Box<dyn Match>)>;

/// Until a match starts. `None` if the host ends the Evening.
fn arrange(shell: &mut Shell, evening: &mut Evening) -> Result<Option<Box<dyn Match>>, Stop> {
    let is_host = shell.line.peer()?.lobby.is_host();
    if is_host {
        Offer::Evening(evening.card.clone(), None).propose(shell)?;
    }
    let (mut board, mut examined, mut picked) = (Board::default(), None, Picked::None);
    loop {
        let state = State::read(shell)?;
        let partner = evening.cast.names[state.seat.other()];
        let notes = Seat::BOTH.map(|any| if any == state.seat { state.ours } else { state.theirs });
        evening.portraits = notes.map(|note| note.portrait.unwrap_or(Portrait::COMPUTER));
        if core::mem::replace(&mut examined, state.offered) != state.offered {
            picked = None;
            match Offer::read(shell.line.peer()?)? {
                Some(Offer::Evening(card, next)) => picked = examine(shell, evening, card, next)?,
                Some(Offer::Match(_)) => return Ok(None),
                None => {}
            }
            // Whoever picked it has said that they are ready.
            if picked.is_some() && evening.card.picker() == state.seat {
                shell.line.peer()?.lobby.confirm();
            }
            continue;
        }
        if shell.line.peer()?.lobby.is_playing() {
            return Ok(picked.map(|(_, game)| game));
        }
        if state.offered.is_none() && !state.theirs.is_in_evening && state.stage == Stage::Idle {
            shell.notice(&format!("{partner} has ended the Evening."));
            return Ok(None);
        }
        let choice = picked.as_ref().map(|&(choice, _)| choice);
        if is_host
            && choice.is_none()
            && evening.card.picker() == Seat::Two
            && let Some(choice) = state.pick_in(state.theirs)
        {
            offer_match(shell, evening, choice)?;
        } else if !show(shell, &mut board, evening, state, choice)? && wants_to_leave(shell)? {
            shell.line.peer()?.lobby.withdraw();
            return if is_host { Ok(None) } else { Err(Fault::Cancelled.into()) };
        }
    }
}

/// Takes the standings and makes the match that are on offer, trusting neither.
fn examine(
    shell: &mut Shell,
    evening: &mut Evening,
    card: Card,
    next: Option<(Choice, Setup)>,
) -> Result<Picked, Stop> {
    if !card.is_sound() || card.is_over() {
        return Err(Fault::BadOffer.into());
    }
    evening.card = card;
    let Some((choice, setup)) = next else { return Ok(None) };
    let game = evening.card.game_of(evening.games, choice);
    game.filter(|game| game.id == setup.game).ok_or(Fault::BadOffer)?;
    Ok(Some((choice, start(shell, evening.games, &setup)?)))
}

fn offer_match(shell: &mut Shell, evening: &Evening, choice: Choice) -> Result<(), Stop> {
    let game = evening.card.game_of(evening.games, choice).ok_or(Fault::BadOffer)?;
    let seed = shell.next_seed();
    let setup = evening.book(shell, game, choice, seed)?.0.setup().clone();
    Ok(Offer::Evening(evening.card.clone(), Some((choice, setup))).propose(shell)?)
}

/// Shows the board for as long as `state` holds, and acts on what this player does. Returns false
/// if they ask to leave.
fn show(
    shell: &mut Shell,
    board: &mut Board,
    evening: &Evening,
    state: State,
    picked: Option<Choice>,
) -> Result<bool, Stop> {
    let partner = &evening.cast.names[state.seat.other()];
    let watch = &mut |shell: &mut Shell| State::read(shell) == Ok(state);
    let (asked_for, is_picker) = (state.pick_in(state.ours), evening.card.picker() == state.seat);
    if let Some(offer) = state.offered.filter(|_| is_picker && picked.or(asked_for).is_none()) {
        let answer = match shell.arguments.demo {
            true => Answer::Given(evening.suggestion()),
            false => board.pick(shell, evening, watch)?,
        };
        match answer {
            Answer::Given(choice) if state.seat == Seat::One => {
                offer_match(shell, evening, choice)?
            }
            Answer::Given(choice) => Note::change(shell, |note| note.pick = Some((offer, choice))),
            Answer::Leave => return Ok(false),
            Answer::OutOfDate => {}
        }
        return Ok(true);
    }
    let button = (picked.is_some() && state.stage == Stage::Deciding).then_some("Ready");
    let news = match (button, picked) {
        (Some(_), _) => format!("{partner} is ready. Are you?"),
        (None, None) if !is_picker && state.offered.is_some() => format!("{partner} is picking."),
        (None, _) => format!("Waiting for {partner}."),
    };
    let answer = board.announce(shell, evening, picked.or(asked_for), &news, button, watch)?;
    if matches!(answer, Answer::Given(())) && watch(shell) {
        shell.line.peer()?.lobby.confirm();
    }
    Ok(!matches!(answer, Answer::Leave))
}

fn wants_to_leave(shell: &mut Shell) -> Result<bool, Stop> {
    let text = "An Evening over a link cannot be resumed.";
    Ok(ui::confirm(shell, THEME, "Leave?", text, ["Leave", "Stay"])?)
}
