//! The list of named players: add, rename and remove.

use alloc::format;
use alloc::vec::Vec;

use super::{QuayMenu, THEME};
use crate::engine::{Name, Seat, name};
use crate::games::grunion::roster::{MAX_NAME_LETTERS, MAX_PLAYERS, Roster};
use crate::shell::{Flow, Shell};
use crate::ui::{self, Item, Menu, Pick};

#[derive(Clone, Copy)]
enum Action {
    Seat,
    Rename,
    Remove,
}

pub fn run(shell: &mut Shell, roster: &mut Roster) -> Flow<()> {
    let mut menu = QuayMenu::new("", 2);
    loop {
        let before = roster.clone();
        let room = format!("There is room for {MAX_PLAYERS} players.");
        let newcomer = Item::action(None, "New player").enabled(!roster.players.is_full());
        let mut rows = Vec::from([newcomer.help(&room)]);
        rows.extend(roster.players.iter().enumerate().map(|(index, player)| {
            let help = format!("Games: {}\nBest score: {}", player.games, player.best_score);
            Item::detail(Some(index), &player.name, player.standing.title()).help(&help)
        }));
        match menu.run(shell, &rows, |_| None)? {
            Pick::Choose(Some(index)) => edit(shell, roster, index)?,
            Pick::Choose(None) => {
                if let Some(name) = ask_free_name(shell, roster, None)? {
                    roster.add(&name);
                }
            }
            Pick::Back => return Ok(()),
            _ => {}
        }
        if *roster != before {
            shell.save_record(roster);
        }
        if roster.players.len() != before.players.len() {
            // The panel changes size, so what lies behind it must be painted again.
            menu.0.invalidate();
        }
    }
}

fn edit(shell: &mut Shell, roster: &mut Roster, index: usize) -> Flow<()> {
    let name = roster.players[index].name;
    let actions = [
        Item::action(Action::Seat, "Play as this player"),
        Item::action(Action::Rename, "Rename"),
        Item::action(Action::Remove, "Remove").enabled(roster.can_remove()),
    ];
    let action = ui::pop_up(shell, |shell| {
        let mut menu = Menu::centred(140, THEME).titled(&name);
        loop {
            match menu.run(shell, &actions)? {
                Pick::Choose(action) => return Ok(Some(action)),
                Pick::Back => return Ok(None),
                _ => {}
            }
        }
    })?;
    match action {
        Some(Action::Seat) => roster.seat(Seat::One, index),
        Some(Action::Rename) => {
            if let Some(name) = ask_free_name(shell, roster, Some(index))? {
                roster.players[index].name = name;
            }
        }
        Some(Action::Remove) => {
            let text = format!("{name}'s standing and best score will be lost.");
            if ui::confirm(shell, THEME, "Remove?", &text, ["Remove", "Keep"])? {
                roster.remove(index);
            }
        }
        None => {}
    }
    Ok(())
}

/// A name that nobody has, other than the player at `own`.
fn ask_free_name(shell: &mut Shell, roster: &Roster, own: Option<usize>) -> Flow<Option<Name>> {
    while let Some(typed) = ui::ask_name(shell, THEME, "Name", MAX_NAME_LETTERS)? {
        let name = name(&typed);
        if roster.find(&name).is_none_or(|index| Some(index) == own) {
            return Ok(Some(name));
        }
        ui::message(shell, THEME, "Name taken", &format!("There is already a {name}."))?;
    }
    Ok(None)
}
