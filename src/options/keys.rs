//! Rebinding one player's keys.

use alloc::format;
use alloc::vec::Vec;

use super::controls::key_names;
use crate::audio::Effect;
use crate::engine::Seat;
use crate::input::{BUTTON_NAMES, Bindings, Command, Key};
use crate::shell::{Flow, Shell};
use crate::ui::new_plain_scene;
use crate::ui::{self, Item, Menu, Pick, Theme};

const USES: [&str; 4] = [
    "Stab, turn a tile, turn a pair or lay a pattern.",
    "SneakAPeek, and the second action in Grunion.",
    "A short cut in Grunion.",
    "A short cut in Grunion.",
];

#[derive(Clone, Copy)]
enum Row {
    Button(usize),
    Defaults,
    Back,
}

pub fn rebind(shell: &mut Shell, seat: Seat, bindings: &mut Bindings) -> Flow<()> {
    new_plain_scene(shell)?;
    let title = format!("Player {} keys", seat.number());
    let mut menu = Menu::centred(250, Theme::TITLE).titled(&title).with_help_lines(1);
    loop {
        let row = |(button, name): (usize, &str)| {
            let keys = key_names(&bindings.keys[seat][button], " or ");
            match button.checked_sub(4) {
                Some(fire) => Item::detail(Row::Button(button), &format!("Button {name}"), &keys)
                    .help(USES[fire]),
                None => Item::detail(Row::Button(button), name, &keys)
                    .help("Choose it, then press the new key."),
            }
        };
        let mut items: Vec<_> = BUTTON_NAMES.into_iter().enumerate().map(row).collect();
        items.push(Item::action(Row::Defaults, "Default keys").help("For both players."));
        items.push(Item::action(Row::Back, "Back"));
        match menu.run(shell, &items)? {
            Pick::Choose(Row::Button(button)) => {
                if let Some(key) = ask_for_key(shell, BUTTON_NAMES[button])? {
                    bindings.bind(seat, button, key);
                }
            }
            Pick::Choose(Row::Defaults) => *bindings = Bindings::default(),
            Pick::Choose(Row::Back) | Pick::Back => return Ok(()),
            _ => continue,
        }
        shell.input.rebind(bindings);
    }
}

fn ask_for_key(shell: &mut Shell, button: &str) -> Flow<Option<Key>> {
    ui::pop_up(shell, |shell| {
        let text = format!("Press the new key for {button}.\nA key that is in use moves here.");
        ui::message_panel(&mut shell.screen.backdrop, Theme::TITLE, "New key", &text, 0);
        ui::hints(&mut shell.screen.backdrop, &[("Esc", "Keep the old one")]);
        loop {
            shell.frame()?;
            match shell.input.pressed_keys().first() {
                _ if shell.input.command() == Some(Command::Back) => return Ok(None),
                Some(&key) if key.is_reserved() || key.name().is_none() => {
                    shell.notice("That key cannot be used.")
                }
                Some(&key) => {
                    shell.audio.play(Effect::MenuConfirm);
                    return Ok(Some(key));
                }
                None => {}
            }
        }
    })
}
