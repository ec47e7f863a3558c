//! The people who play at this PC: their names, portraits, progress, medals and records against
//! each other. It knows no game; each game declares what it wants kept.

mod honours;
mod list;
mod picker;
mod player;
mod portrait;
mod rivalry;
#[cfg(test)]
mod tests;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

pub use honours::{Best, Contest, Honours, MAX_BESTS, MAX_MEDALS, Medal, Metal};
pub(crate) use list::score_line;
pub use list::{MAX_NAME_LETTERS, MAX_PLAYERS, MAX_RIVALRIES, Players};
pub use picker::{ask_free_name, choose, choose_with};
pub use player::{MAX_PROGRESS_BYTES, Player, PlayerId, Progress, Sealed};
pub use portrait::{Mood, Portrait};
pub use rivalry::{Rivalry, Side};

use crate::audio::Effect;
use crate::engine::{GameId, Name, Seat};
use crate::shell::Shell;
use crate::store::{Record, load_either};

/// More would cover the screen.
const NEWS_AT_ONCE: usize = 3;

/// The file is read once, since a floppy takes a second over it.
struct Kept {
    players: Players,
    is_unsaved: bool,
    /// Medals and bests that nobody has been told of.
    news: Vec<String>,
    has_warned: bool,
}

fn kept<'a>(shell: &'a mut Shell) -> &'a mut Kept {
    let kept = shell.kept.take().unwrap_or_else(|| {
        let players = shell.record();
        Box::new(Kept { players, is_unsaved: false, news: Vec::new(), has_warned: false })
    });
    shell.kept.insert(kept).downcast_mut().expect("the shell keeps only the players")
}

pub fn list<'a>(shell: &'a mut Shell) -> &'a Players {
    &kept(shell).players
}

/// What is changed through this reaches the disk with the next [`save`].
pub fn edit<'a>(shell: &'a mut Shell) -> &'a mut Players {
    let kept = kept(shell);
    kept.is_unsaved = true;
    &mut kept.players
}

/// Touches the disk only if something has changed. A failure gives a notice.
pub fn save(shell: &mut Shell) {
    if shell.kept.is_some() && core::mem::take(&mut kept(shell).is_unsaved) {
        let players = core::mem::take(&mut kept(shell).players);
        shell.save_record(&players);
        kept(shell).players = players;
    }
}

/// Someone who plays alone has [`Seat::One`].
pub fn seated<'a>(shell: &'a mut Shell, seat: Seat) -> &'a Player {
    list(shell).in_seat(seat)
}

pub fn names(shell: &mut Shell) -> [Name; 2] {
    Seat::BOTH.map(|seat| seated(shell, seat).name)
}

pub fn portrait_of(shell: &mut Shell, name: &str) -> Option<Portrait> {
    list(shell).find(name).map(|player| player.portrait)
}

/// Gives the seat to the player `step` places along the list, for a menu's row.
pub fn cycle(shell: &mut Shell, seat: Seat, step: i32) {
    edit(shell).cycle(seat, step);
}

/// Progress that this version cannot read gives a warning and the default.
pub fn progress<P: Progress>(shell: &mut Shell, seat: Seat) -> P {
    let player = seated(shell, seat);
    let name = player.name;
    player.try_progress().unwrap_or_else(|cause| {
        if !core::mem::replace(&mut kept(shell).has_warned, true) {
            shell.warnings.push(format!("{}: {name}'s progress in a game {cause}.", Players::FILE));
        }
        P::default()
    })
}

pub fn save_progress<P: Progress>(shell: &mut Shell, seat: Seat, progress: &P) {
    match edit(shell).in_seat_mut(seat).set_progress(progress) {
        Ok(()) => save(shell),
        Err(cause) => shell.notice(&format!("Progress not saved: it {cause}.")),
    }
}

/// Saves and announces it, unless the player has it already.
pub fn award(shell: &mut Shell, seat: Seat, medal: &Medal) {
    honour_now(shell, seat, &mut |honours| honours.medal(medal));
}

/// Saves and announces it if it is the player's best, and returns whether it was.
pub fn enter_best(shell: &mut Shell, seat: Seat, best: &Best, value: u32) -> bool {
    let before = seated(shell, seat).best(best);
    honour_now(shell, seat, &mut |honours| honours.best(best, value));
    seated(shell, seat).best(best) != before
}

fn honour_now(shell: &mut Shell, seat: Seat, give: &mut dyn FnMut(&mut Honours)) {
    let id = seated(shell, seat).id;
    honour(shell, id, give);
    announce(shell);
    save(shell);
}

/// Gives any number of medals and bests, for a later [`save`] and [`announce`].
pub fn honour(shell: &mut Shell, id: PlayerId, give: &mut dyn FnMut(&mut Honours)) {
    let Kept { players, is_unsaved, news, .. } = kept(shell);
    if let Some(player) = players.get_mut(id) {
        give(&mut Honours { player, news, is_unsaved });
    }
}

/// Tells of the medals and bests that are new since the last call.
pub fn announce(shell: &mut Shell) {
    let mut news = core::mem::take(&mut kept(shell).news);
    if news.len() > NEWS_AT_ONCE {
        let more = news.split_off(NEWS_AT_ONCE - 1).len();
        news.push(format!("And {more} more in the trophy room."));
    }
    if !news.is_empty() {
        shell.notice(&news.join("\n"));
        shell.audio.play(Effect::Promotion);
    }
}

/// Passes the record of a file that `game` kept in the first release to `adopt`, once. The file is only ever read, and
/// nothing is written until the players next change.
pub fn carry_over<R: Record + PartialEq>(
    shell: &mut Shell,
    game: GameId,
    adopt: fn(&mut Players, R),
) {
    if list(shell).has_carried_over(game) {
        return;
    }
    match load_either::<R>(shell.platform) {
        Ok((nothing, _)) if nothing == R::default() => return,
        Ok((record, _)) => adopt(&mut kept(shell).players, record),
        Err(fault) => {
            shell.warnings.push(format!("{fault}. It is left as it is."));
            // A disk that was not ready may be the next time.
            if !fault.error.is_damage() {
                return;
            }
        }
    }
    kept(shell).players.note_carried_over(game);
}

/// Follows the `name` under `[link]` in `TWOUP.INI` if that has changed.
pub fn adopt_link_name(shell: &mut Shell, name: &str) {
    kept(shell).players.adopt_link_name(name);
}
