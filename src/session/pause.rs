//! The pause menu.

use alloc::vec::Vec;

use super::Match;
use crate::audio::Effect;
use crate::gfx::Rect;
use crate::options;
use crate::shell::{Flow, Shell};
use crate::ui::{self, Described, Item, Menu, Pick, SettingKey, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paused {
    Resume,
    Leave,
}

#[derive(Clone, Copy)]
enum Row {
    Resume,
    Help,
    Volume(SettingKey),
    Leave,
}

/// `leave` labels the way out. The match is painted afresh afterwards, since a 2 MB PC has no room
/// to keep a copy of the screen beside the recording.
pub fn pause(shell: &mut Shell, game: &mut dyn Match, leave: &str) -> Flow<Paused> {
    let mut sound: options::SoundOptions = shell.preferences();
    shell.audio.play(Effect::Pause);
    let row = loop {
        ui::dim(&mut shell.screen);
        if game.hides_when_paused() {
            shell.screen.backdrop.gradient(Rect::SCREEN, game.theme().panel, 0, 2);
        }
        let row = choose(shell, game.theme(), leave, &mut sound)?;
        match row {
            Row::Leave => break row,
            Row::Help => game.help(shell)?,
            _ => shell.audio.play(Effect::Resume),
        }
        shell.new_scene()?;
        game.show(shell);
        if !matches!(row, Row::Help) {
            break row;
        }
        game.draw(&mut shell.screen);
        shell.frame()?;
    };
    shell.save_preferences(&sound);
    Ok(if matches!(row, Row::Leave) { Paused::Leave } else { Paused::Resume })
}

fn choose(
    shell: &mut Shell,
    theme: Theme,
    leave: &str,
    sound: &mut options::SoundOptions,
) -> Flow<Row> {
    let mut menu = Menu::centred(168, theme).titled("Paused").with_help_lines(1).without_hint_bar();
    let action = |row, label| Item::action(row, label).help("Enter chooses · Esc resumes");
    loop {
        let volumes = sound.rows(|key| Some(Row::Volume(key)));
        let mut rows = Vec::from([action(Row::Resume, "Resume"), action(Row::Help, "How to play")]);
        rows.extend(volumes.into_iter().map(|row| row.help("← → change · Esc resumes")));
        rows.push(action(Row::Leave, leave));
        match menu.run(shell, &rows)? {
            Pick::Choose(row) => return Ok(row),
            Pick::Back => return Ok(Row::Resume),
            Pick::Adjust(Row::Volume(volume), step) => {
                sound.adjust(volume, step);
                sound.apply(&mut shell.audio);
            }
            _ => {}
        }
    }
}
