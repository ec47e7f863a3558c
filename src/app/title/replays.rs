//! The list of replays that lie beside the EXE.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::app::{Flow, Shell, watch};
use crate::store::Replay;
use crate::ui::{self, Item, Menu, Pick, Theme};

const NONE_YET: &str =
    "There are none yet. After a match, choose Save replay, and it will be listed here.";

pub fn browse(shell: &mut Shell) -> Flow<()> {
    let names = Replay::names_beside_exe(shell.platform);
    if names.is_empty() {
        return ui::message(shell, Theme::TITLE, "Replays", NONE_YET);
    }
    let mut menu =
        Menu::centred(230, Theme::TITLE).titled("Replays").with_max_rows(8).with_help_lines(2);
    let mut items: Vec<_> =
        names.iter().enumerate().map(|(at, name)| Item::action(at, name)).collect();
    loop {
        if menu.is_stale(shell) {
            super::new_plain_scene(shell)?;
        }
        // Only the chosen one is read, since a floppy takes a second over each.
        let (at, name) = (menu.cursor, &names[menu.cursor]);
        let path = shell.platform.beside_exe(name);
        let replay = Replay::load(shell.platform, &path);
        let about =
            replay.as_ref().map_or_else(|error| format!("Cannot be played: {error}."), summary);
        items[at] = Item::action(at, name).help(&about).enabled(replay.is_ok());
        match (menu.run(shell, &items)?, replay) {
            (Pick::Back, _) => return Ok(()),
            (Pick::Choose(chosen), Ok(replay)) if chosen == at => {
                if let Err(cause) = watch(shell, &replay)? {
                    shell.warnings.push(format!("{name}: {cause}"));
                }
            }
            _ => {}
        }
    }
}

fn summary(replay: &Replay) -> String {
    let ([one, two], seconds) = (&replay.setup.names, replay.ticks.whole_seconds());
    format!("{}, {}:{:02}\n{one} and {two}", replay.setup.game.title(), seconds / 60, seconds % 60)
}
