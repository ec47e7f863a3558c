//! The pause menu.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Match, count_in};
use crate::audio::Effect;
use crate::engine::Seat;
use crate::gfx::Rect;
use crate::options::{self, SoundOptions};
use crate::shell::{Flow, Shell};
use crate::ui::{self, Described, Item, Menu, Pick, SettingKey};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paused {
    Resume,
    Leave,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Resume,
    Restart,
    Seat(Seat),
    Settings,
    Help,
    Keys,
    Volume(SettingKey),
    Leave,
}

/// `leave` labels the way out. Whoever has a match to themselves uses [`pause_locally`].
pub fn pause(shell: &mut Shell, game: &mut dyn Match, leave: &str) -> Flow<Paused> {
    Pause { game, leave, is_local: false }.run(shell)
}

/// Also offers what no other PC has to agree to. After a restart the match is at its first tick.
pub(super) fn pause_locally(shell: &mut Shell, game: &mut dyn Match) -> Flow<Paused> {
    let mut pause = Pause { game, leave: "Leave the match", is_local: true };
    while pause.run(shell)? == Paused::Resume {
        if pause.game.ticks().is_zero() || count_in(shell, pause.game)? {
            return Ok(Paused::Resume);
        }
    }
    Ok(Paused::Leave)
}

struct Pause<'a> {
    game: &'a mut dyn Match,
    leave: &'a str,
    is_local: bool,
}

impl Pause<'_> {
    /// The match is painted afresh after each choice, since a 2 MB PC has no room to keep a copy of
    /// the screen beside the recording.
    fn run(&mut self, shell: &mut Shell) -> Flow<Paused> {
        shell.audio.play(Effect::Pause);
        let mut cursor = 0;
        loop {
            ui::dim(&mut shell.screen);
            if self.game.hides_when_paused() {
                shell.screen.backdrop.gradient(Rect::SCREEN, self.game.theme().panel, 0, 2);
            }
            let row = self.choose(shell, &mut cursor)?;
            let ending = self.carry_out(shell, row)?;
            if ending == Some(Paused::Leave) {
                return Ok(Paused::Leave);
            }
            shell.new_scene()?;
            self.game.show(shell);
            if ending.is_some() {
                shell.audio.play(Effect::Resume);
                return Ok(Paused::Resume);
            }
            self.game.draw(&mut shell.screen);
            shell.frame()?;
        }
    }

    /// `None` if the pause goes on.
    fn carry_out(&mut self, shell: &mut Shell, row: Row) -> Flow<Option<Paused>> {
        match row {
            Row::Leave if self.confirm(shell, "Leave?", "Leave")? => {
                return Ok(Some(Paused::Leave));
            }
            Row::Restart if self.confirm(shell, "Restart?", "Restart")? => {
                self.game.restart(shell.next_seed());
                return Ok(Some(Paused::Resume));
            }
            Row::Settings
                if self.confirm(shell, "New settings?", "Change them")?
                    && self.game.change_settings(shell)? =>
            {
                return Ok(Some(Paused::Resume));
            }
            Row::Resume => return Ok(Some(Paused::Resume)),
            Row::Help => self.game.help(shell)?,
            Row::Keys => options::set_up_keys(shell, self.game.theme())?,
            _ => {}
        }
        Ok(None)
    }

    /// Somebody who only watches has nothing to lose, and is not asked.
    fn confirm(&self, shell: &mut Shell, title: &str, yes: &str) -> Flow<bool> {
        let text = "This match will end without a result.";
        Ok(self.game.cast().people() == 0
            || ui::confirm(shell, self.game.theme(), title, text, [yes, "Keep playing"])?)
    }

    fn choose(&mut self, shell: &mut Shell, cursor: &mut usize) -> Flow<Row> {
        let mut sound: SoundOptions = shell.preferences();
        let score = self.game.score_line();
        let menu = Menu::centred(200, self.game.theme()).titled("Paused").without_hint_bar();
        let mut menu = menu.with_help_lines(if score.is_empty() { 1 } else { 2 });
        menu.cursor = *cursor;
        let chosen = loop {
            match menu.run(shell, &self.rows(&sound))? {
                Pick::Choose(row) => break row,
                Pick::Back => break Row::Resume,
                Pick::Adjust(Row::Seat(seat), step) => self.game.hand_over(seat, step),
                Pick::Adjust(Row::Volume(volume), step) => {
                    sound.adjust(volume, step);
                    sound.apply(&mut shell.audio);
                }
                _ => {}
            }
        };
        *cursor = menu.cursor;
        shell.save_preferences(&sound);
        Ok(chosen)
    }

    fn rows(&self, sound: &SoundOptions) -> Vec<Item<Row>> {
        let score = self.game.score_line();
        let help =
            |keys: &str| -> String { format!("{score}\n{keys} · Esc resumes").trim().into() };
        let (to_choose, to_change) = (help("Enter chooses"), help("← → change"));
        let action = |row, label| Item::action(row, label).help(&to_choose);
        let mut rows = Vec::from([action(Row::Resume, "Resume")]);
        if self.is_local {
            rows.push(action(Row::Restart, "Restart"));
            rows.extend(Seat::BOTH.into_iter().filter_map(|seat| {
                let label = format!("Seat {}", seat.number());
                Some(
                    Item::choice(Row::Seat(seat), &label, &self.game.sitter(seat)?)
                        .help(&to_change),
                )
            }));
            if self.game.offers_settings() {
                rows.push(action(Row::Settings, "Settings"));
            }
        }
        rows.extend([action(Row::Help, "How to play"), action(Row::Keys, "Keys")]);
        let volumes = sound.rows(|key| Some(Row::Volume(key)));
        rows.extend(volumes.into_iter().map(|row| row.help(&to_change)));
        rows.push(action(Row::Leave, self.leave));
        rows
    }
}
