//! Replays from files: the list of those beside the EXE, and `/PLAY`.

mod card;
mod list;

use alloc::format;
use alloc::string::String;

pub use list::browse;

use super::catalogue::Catalogue;
use crate::session::{AtEnd, Role, play_back};
use crate::shell::{Exit, Flow, Shell};
use crate::store::Replay;

/// Gives the result line, `None` if the player left first, or why the replay is no good.
pub fn watch(
    shell: &mut Shell,
    games: Catalogue,
    replay: &Replay,
    at_end: AtEnd,
) -> Flow<Result<Option<String>, String>> {
    let game = games.start(shell, &replay.setup, [Role::Elsewhere; 2])?;
    play_back(shell, game, replay, at_end)
}

/// `/PLAY`: ends with the result line.
pub fn play_file(shell: &mut Shell, games: Catalogue, path: &str) -> Flow<Exit> {
    let refuse = |cause: &dyn core::fmt::Display| Exit::bad_input(format!("{path}: {cause}"));
    let replay = Replay::load(shell.platform, path).map_err(|error| refuse(&error))?;
    let line = watch(shell, games, &replay, AtEnd::Leave)?.map_err(|cause| refuse(&cause))?;
    Ok(Exit::fine(line.unwrap_or_default()))
}
