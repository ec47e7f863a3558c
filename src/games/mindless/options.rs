//! What the player has chosen in the menus.

use super::Mindless;
use super::computer::Level;
use super::rules::settings::{HEIGHTS, PEEK_TIMES, POINTS, ROUND_LIMITS, TRIES, WIDTHS};
use super::rules::{PeekCost, Settings};
use crate::engine::TICKS_PER_SECOND;
use crate::label;
use crate::session::Lineup;
use crate::ui::{Described, Form, SettingKey};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Players {
    #[default]
    Solo,
    People,
    Computers,
}

impl Players {
    pub const ALL: [Self; 3] = [Self::Solo, Self::People, Self::Computers];

    pub const fn name(self) -> &'static str {
        ["Player v Computer", "Player v Player", "Computer v Computer"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub players: Players,
    pub level: Level,
    pub settings: Settings,
}

impl Options {
    /// The settings that say who plays.
    pub const CAST: [SettingKey; 2] = ["players", "difficulty"];

    pub fn lineup(&self) -> Lineup<Mindless> {
        let level = Some(self.level);
        let (names, computers) = match self.players {
            Players::Solo => (["Player", "Computer"], [None, level]),
            Players::People => (["Player 1", "Player 2"], [None, None]),
            Players::Computers => (["Computer 1", "Computer 2"], [level, level]),
        };
        Lineup::new(self.settings, names, computers)
    }

    fn describe_specials(&mut self, form: &mut Form) {
        let settings = &mut self.settings;
        let mut room = settings.most_specials() as u8;
        let is_file = form.file().is_some();
        if !is_file {
            settings.trim_specials();
        }
        let spare = settings.most_specials().saturating_sub(settings.specials()) as u8;
        for (key, label, help, count) in [
            (
                "good_hunters",
                "Good hunters",
                "Each gathers every good image",
                &mut settings.good_hunters,
            ),
            (
                "bad_hunters",
                "Bad hunters",
                "Each gathers every bad image",
                &mut settings.bad_hunters,
            ),
            ("shufflers", "Shufflers", "Each mixes up the hidden tiles", &mut settings.shufflers),
        ] {
            // In the file the earlier kinds come first. In the menu no kind takes another's room.
            *count = room.min(*count);
            let most = if is_file { room } else { *count + spare };
            let help = if spare == 0 { "No room for more on this board" } else { help };
            form.setting(key, label, help).number(count, 0..=most);
            room -= *count;
        }
    }
}

/// No step in a menu can lead to settings that the rules refuse.
impl Described for Options {
    const SECTION: &'static str = "mindless";

    fn describe(&mut self, form: &mut Form) {
        let [players, difficulty] = Self::CAST;
        form.setting(players, "Players", "Two people can share the mouse")
            .choice(&mut self.players, &Players::ALL.map(|it| (it, it.name())));
        let has_computer = self.players != Players::People;
        let help =
            if has_computer { "How much the computer remembers" } else { "No computer is playing" };
        form.setting(difficulty, "Difficulty", help)
            .enabled(has_computer)
            .choice(&mut self.level, &Level::ALL.map(|it| (it, it.name())));
        form.setting("width", "Width", "Tiles across, from 6 to 25")
            .number(&mut self.settings.width, WIDTHS);
        form.setting("height", "Height", "Tiles down, from 6 to 12")
            .number(&mut self.settings.height, HEIGHTS);
        self.describe_specials(form);
        let settings = &mut self.settings;
        form.setting("good_points", "Good points", "Won for each good image")
            .number(&mut settings.good_points, POINTS);
        form.setting("bad_points", "Bad points", "Lost for each bad image")
            .number(&mut settings.bad_points, POINTS);
        form.setting("peek_points", "Peek points", "Lost for each SneakAPeek")
            .number(&mut settings.peek_points, POINTS);
        let hundredths = u32::from(settings.peek_ticks()) * 100 / TICKS_PER_SECOND;
        form.setting("peek_time", "Peek time", "How long a SneakAPeek lasts")
            .shown(&label!(
                "{} ({}.{:02} s)",
                settings.peek_time,
                hundredths / 100,
                hundredths % 100
            ))
            .number(&mut settings.peek_time, PEEK_TIMES);
        form.setting("peek_uses", "A peek uses", "The whole turn, or one try")
            .shown(["The turn", "One try"][settings.peek_cost as usize])
            .choice(&mut settings.peek_cost, &[(PeekCost::Turn, "turn"), (PeekCost::Try, "try")]);
        form.setting("tries", "Tries per turn", "Each try turns one tile")
            .number(&mut settings.tries, TRIES);
        form.setting("round_limit", "Round limit", "A round is one turn each")
            .number_or_off(&mut settings.round_limit, ROUND_LIMITS);
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::String;

    use proptest::prelude::*;

    use super::*;
    use crate::host::seeded;

    const ENDS: [(SettingKey, &str, &str); 11] = [
        ("width", "6", "25"),
        ("height", "6", "12"),
        ("good_hunters", "0", "13"),
        ("bad_hunters", "0", "13"),
        ("shufflers", "0", "13"),
        ("good_points", "0", "99"),
        ("bad_points", "0", "99"),
        ("peek_points", "0", "99"),
        ("peek_time", "1 (0.05 s)", "30 (1.71 s)"),
        ("tries", "1", "9"),
        ("round_limit", "Off", "99"),
    ];

    #[test]
    fn every_setting_reaches_both_ends_of_its_range() {
        let end = |key, step| {
            let mut options = Options::default();
            (0..100).for_each(|_| options.adjust(key, step));
            options.rows(|it| (it == key).then_some(()))[0].value().map(String::from)
        };
        for (key, least, most) in ENDS {
            assert_eq!([end(key, -1), end(key, 1)], [Some(least.into()), Some(most.into())]);
        }
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn no_steps_lead_to_impossible_settings(
            moves in prop::collection::vec((0..ENDS.len(), any::<bool>(), 1..80), 0..40),
        ) {
            let mut options = Options::default();
            for (row, up, times) in moves {
                for _ in 0..times {
                    options.adjust(ENDS[row].0, if up { 1 } else { -1 });
                    prop_assert_eq!(options.settings.check(), Ok(()));
                }
            }
        }
    }
}
