//! Replays from files: the list of those beside the EXE, and `/PLAY`.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::catalogue::Catalogue;
use crate::session::{Role, play_back};
use crate::shell::{Exit, Flow, Shell};
use crate::store::Replay;
use crate::store::replay_folder::{self, Listing};
use crate::ui::{self, Item, Menu, Pick, Theme};

const NONE_YET: &str =
    "There are none yet. After a match, choose Save replay, and it will be listed here.";

/// Gives the result line, `None` if the viewer left early, or why the replay is no good.
pub fn watch(
    shell: &mut Shell,
    games: Catalogue,
    replay: &Replay,
) -> Flow<Result<Option<String>, String>> {
    let game = games.start(shell, &replay.setup, [Role::Elsewhere; 2])?;
    play_back(shell, game, replay)
}

/// `/PLAY`: ends with the result line.
pub fn play_file(shell: &mut Shell, games: Catalogue, path: &str) -> Flow<Exit> {
    let refuse = |cause: &dyn core::fmt::Display| Exit::bad_input(format!("{path}: {cause}"));
    let replay = Replay::load(shell.platform, path).map_err(|error| refuse(&error))?;
    let line = watch(shell, games, &replay)?.map_err(|cause| refuse(&cause))?;
    Ok(Exit::fine(line.unwrap_or_default()))
}

pub fn browse(shell: &mut Shell, games: Catalogue) -> Flow<()> {
    let Listing { newest, total } = replay_folder::list(shell.platform);
    let names: Vec<String> = newest.into_iter().map(|file| file.name).collect();
    if names.is_empty() {
        return ui::message(shell, Theme::TITLE, "Replays", NONE_YET);
    }
    if total > names.len() {
        shell.notice(&format!("Only the newest {} of {total} replays are listed.", names.len()));
    }
    let mut menu =
        Menu::centred(230, Theme::TITLE).titled("Replays").with_max_rows(8).with_help_lines(2);
    let mut items: Vec<_> =
        names.iter().enumerate().map(|(at, name)| Item::action(at, name)).collect();
    loop {
        if menu.is_stale(shell) {
            ui::new_plain_scene(shell)?;
        }
        // Only the chosen one is read, since a floppy takes a second over each.
        let (at, name) = (menu.cursor, &names[menu.cursor]);
        let path = shell.platform.beside_exe(name);
        let replay = Replay::load(shell.platform, &path);
        let about = replay
            .as_ref()
            .map_or_else(|error| format!("Cannot be played: {error}."), |it| summary(games, it));
        items[at] = Item::action(at, name).help(&about).enabled(replay.is_ok());
        match (menu.run(shell, &items)?, replay) {
            (Pick::Back, _) => return Ok(()),
            (Pick::Choose(chosen), Ok(replay)) if chosen == at => {
                if let Err(cause) = watch(shell, games, &replay)? {
                    shell.warnings.push(format!("{name}: {cause}"));
                }
            }
            _ => {}
        }
    }
}

fn summary(games: Catalogue, replay: &Replay) -> String {
    let title = games.get(replay.setup.game).map_or("Another game", |game| game.title);
    let ([one, two], seconds) = (&replay.setup.names, replay.ticks.whole_seconds());
    format!("{title}, {}:{:02}\n{one} and {two}", seconds / 60, seconds % 60)
}
