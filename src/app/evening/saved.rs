//! The unfinished Evening in `PLAYERS.SAV`.

use super::{Card, Evening};
use crate::app::catalogue::Catalogue;
use crate::engine::Seat;
use crate::players::{self, Sealed, Side};
use crate::session::{self, Cast, Role};
use crate::shell::Shell;

/// In one write with the running score and the medals of the match that has just ended.
pub fn keep(shell: &mut Shell, evening: &Evening) {
    if evening.cast.people() == 0 {
        return;
    }
    let sides = session::sides(players::list(shell), &evening.cast);
    match sides.zip(Sealed::new(Card::VERSION, &evening.card)) {
        None => shell.notice("This Evening is too large to save."),
        kept => players::edit(shell).evening = kept,
    }
    players::save(shell);
}

/// The error completes a sentence about it.
pub fn load(shell: &mut Shell, games: Catalogue) -> Option<Result<Evening, &'static str>> {
    let list = players::list(shell);
    let (sides, Sealed { version, bytes }) = list.evening.as_ref()?;
    if *version > Card::VERSION {
        return Some(Err("is from a newer Two Up"));
    }
    let Some(card) = postcard::from_bytes(bytes).ok().filter(Card::is_sound) else {
        return Some(Err("is damaged"));
    };
    let role = |side: Side| if side.player().is_some() { Role::Person } else { Role::Computer };
    let cast = Cast { names: sides.map(|side| list.name_of(side)), roles: sides.map(role) };
    let portraits = Seat::BOTH.map(|seat| list.portrait_of(sides[seat]));
    Some(Ok(Evening::new(games, card, cast, portraits)))
}
