//! Rebinding one player's keys.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use super::controls::{ControlOptions, key_names};
use crate::audio::Effect;
use crate::engine::{Buttons, Seat};
use crate::input::{BUTTON_NAMES, Bindings, Command, Key, Keys, Layout};
use crate::shell::{Flow, Shell};
use crate::ui::{self, Item, Menu, Pick, Theme};

const USES: [&str; 4] = [
    "The main action in every game, and Choose in menus.",
    "The second action. How to play says what it does.",
    "A short cut, which no game needs.",
    "A short cut, which no game needs.",
];

#[derive(Clone, Copy)]
enum Row {
    All,
    Button(usize),
    Defaults,
    Back,
}

/// For the pause menu: asks whose keys, and saves them afterwards.
pub fn set_up_keys(shell: &mut Shell, theme: Theme) -> Flow<()> {
    let text = "Someone who plays alone may use either player's keys.";
    let answer = ui::ask(shell, theme, "Whose keys?", text, &["Player 1", "Player 2", "Back"], 0)?;
    if let Some(&seat) = Seat::BOTH.get(answer) {
        let mut controls: ControlOptions = shell.preferences();
        rebind(shell, seat, &mut controls.bindings)?;
        shell.save_preferences(&controls);
    }
    Ok(())
}

pub fn rebind(shell: &mut Shell, seat: Seat, bindings: &mut Bindings) -> Flow<()> {
    let title = format!("Player {} keys", seat.number());
    let mut menu = Menu::centred(270, Theme::TITLE).titled(&title).with_help_lines(1);
    loop {
        if menu.is_stale(shell) {
            shell.new_scene()?;
            ui::paint_rays(&mut shell.screen.backdrop);
        }
        let items = items(&shell.input.layout, seat, bindings);
        match menu.run(shell, &items)? {
            Pick::Choose(Row::All) => ask_for_keys(shell, seat, 0..BUTTON_NAMES.len(), bindings)?,
            Pick::Choose(Row::Button(it)) => ask_for_keys(shell, seat, it..it + 1, bindings)?,
            Pick::Choose(Row::Defaults) => *bindings = Bindings::default(),
            Pick::Choose(Row::Back) | Pick::Back => return Ok(()),
            _ => continue,
        }
        shell.input.rebind(bindings);
    }
}

fn items(layout: &Layout, seat: Seat, bindings: &Bindings) -> Vec<Item<Row>> {
    let row = |(button, keys): (usize, &Keys)| {
        let mut names = key_names(layout, keys, " or ");
        let is_this = |meaning| meaning == (seat, Buttons::from_bits_retain(1 << button));
        if bindings.meaning(Key::ENTER).is_some_and(is_this) && !keys.contains(&Key::ENTER) {
            names.insert_str(0, "Enter or ");
        }
        let help =
            button.checked_sub(4).map_or("Choose it, then press the new key.", |it| USES[it]);
        Item::detail(Row::Button(button), &button_name(button), &names).help(help)
    };
    let all = Item::action(Row::All, "Set them all").help("Asks for each key in turn.");
    let defaults = Item::action(Row::Defaults, "Default keys").help("For both players.");
    let buttons = bindings.keys[seat].iter().enumerate().map(row);
    [all].into_iter().chain(buttons).chain([defaults, Item::action(Row::Back, "Back")]).collect()
}

fn button_name(button: usize) -> String {
    format!("{}{}", if button < 4 { "" } else { "Button " }, BUTTON_NAMES[button])
}

/// Esc stops, and keeps the keys that were given before it.
fn ask_for_keys(
    shell: &mut Shell,
    seat: Seat,
    buttons: Range<usize>,
    bindings: &mut Bindings,
) -> Flow<()> {
    ui::pop_up(shell, |shell| {
        ui::hints(&mut shell.screen.backdrop, &[("Esc", "Keep the old one")]);
        for button in buttons {
            let name = button_name(button);
            let text = format!("Press the new key for {name}.\nA key that is in use moves here.");
            ui::message_panel(&mut shell.screen.backdrop, Theme::TITLE, &name, &text, 0);
            let Some(key) = wait_for_key(shell)? else { break };
            let loser = bindings.meaning(key).map(|(seat, it)| (seat, it.bits().ilog2() as usize));
            bindings.bind(seat, button, key);
            shell.input.rebind(bindings);
            match loser.filter(|&it| it != (seat, button)) {
                Some(loser) => shell.notice(&loss(&shell.input.layout, bindings, key, loser)),
                None => shell.audio.play(Effect::MenuConfirm),
            }
        }
        Ok(())
    })
}

fn loss(layout: &Layout, bindings: &Bindings, key: Key, (seat, button): (Seat, usize)) -> String {
    let (taken, left) =
        (key_names(layout, &[key], ""), key_names(layout, &bindings.keys[seat][button], " or "));
    format!("{taken} was player {}'s {}, which is now {left}.", seat.number(), button_name(button))
}

fn wait_for_key(shell: &mut Shell) -> Flow<Option<Key>> {
    loop {
        shell.frame()?;
        match shell.input.pressed_keys().first() {
            _ if shell.input.command() == Some(Command::Back) => return Ok(None),
            Some(&key) if key.is_reserved() || key.name().is_none() => {
                shell.notice("That key cannot be used.");
            }
            Some(&key) => return Ok(Some(key)),
            None => {}
        }
    }
}
