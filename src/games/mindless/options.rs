//! What the player has chosen in the menus.

use alloc::vec::Vec;

use super::Mindless;
use super::computer::Level;
use super::rivals::{self, LADDER, RUNGS, Rival};
use super::rules::settings::{
    HEAD_STARTS, HEIGHTS, LEGS, LOOK_TIMES, PEEK_TIMES, POINTS, ROUND_LIMITS, TRIES, WIDTHS,
};
use super::rules::{Billing, IconSet, PeekCost, Preset, Settings};
use crate::engine::{Name, TICKS_PER_SECOND};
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
    /// How far up the ladder the player has come. The file does not hold it.
    pub rivals_met: usize,
}

impl Options {
    /// The settings that say who plays.
    pub const CAST: [SettingKey; 2] = ["players", "difficulty"];
    pub const PACE: SettingKey = "computer_pace";

    pub fn lineup(&self, [one, two]: [Name; 2]) -> Lineup<Mindless> {
        let level = Some(self.level);
        let rival = Rival::rung_at(self.level).map_or("Computer", |rung| LADDER[rung].name);
        let (names, computers) = match self.players {
            Players::Solo => ([&one, rival], [None, level]),
            Players::People => ([&one, two.as_str()], [None, None]),
            Players::Computers => (["Computer 1", "Computer 2"], [level, level]),
        };
        let billing = Billing::Friendly { rivals: self.rivals_on_offer() as u8 };
        Lineup::new(Settings { billing, ..self.settings }, names, computers)
    }

    /// A contest takes only those options that cannot make it easier.
    pub fn furnish(&self, contest: Settings) -> Settings {
        let Settings { icons, quick_computer, .. } = self.settings;
        Settings { icons, quick_computer, ..contest }
    }

    /// A rival whom another player has met and chosen stays on offer.
    fn rivals_on_offer(&self) -> usize {
        let chosen = Rival::rung_at(self.level).filter(|_| self.level != Level::Hard);
        self.rivals_met.max(chosen.map_or(0, |rung| rung + 1))
    }

    /// A short cut in the menu. The file keeps the settings that it stands for.
    fn describe_preset(&mut self, form: &mut Form) {
        if form.file().is_some() {
            return;
        }
        let fits = |preset: &Preset| preset.settings().tiles() <= self.settings.tiles();
        let nearest = Preset::ALL.into_iter().rfind(fits).unwrap_or(Preset::Small);
        let (mut preset, current) = (nearest, Preset::of(&self.settings));
        form.setting("preset", "Preset", "Board, look, specials and length")
            .shown(current.map_or("Custom", Preset::name))
            .choice(&mut preset, &Preset::ALL.map(|it| (it, it.name())));
        if preset != nearest {
            // A step from custom settings would otherwise skip the preset that is most like them.
            let chosen = if current.is_some() { preset } else { nearest };
            self.settings = chosen.applied_to(&self.settings);
        }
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
        let help = if has_computer {
            "A level, or a rival whom you have met"
        } else {
            "No computer is playing"
        };
        let rivals = if form.file().is_some() { RUNGS } else { self.rivals_on_offer() };
        let levels: Vec<_> = rivals::levels(rivals).map(|it| (it, it.name())).collect();
        form.setting(difficulty, "Difficulty", help)
            .enabled(has_computer)
            .choice(&mut self.level, &levels);
        self.describe_preset(form);
        form.setting("width", "Width", "Tiles across, from 6 to 25")
            .number(&mut self.settings.width, WIDTHS);
        form.setting("height", "Height", "Tiles down, from 6 to 12")
            .number(&mut self.settings.height, HEIGHTS);
        form.setting("icons", "Icons", "The pictures on the tiles").choice(
            &mut self.settings.icons,
            &[(IconSet::Parlour, "parlour"), (IconSet::ToyBox, "toy box")],
        );
        form.setting("look_time", "Look", "How long the board shows at first")
            .shown(&label!("{} s", self.settings.look_time))
            .number(&mut self.settings.look_time, LOOK_TIMES);
        let [one, two] = &mut self.settings.head_start;
        form.setting("head_start_1", "Head start, left", "Points given to the first player")
            .number(one, HEAD_STARTS);
        form.setting("head_start_2", "Head start, right", "Points given to the second player")
            .number(two, HEAD_STARTS);
        form.setting(Self::PACE, "Computer's pace", "A press hurries it for one turn")
            .choice(&mut self.settings.quick_computer, &[(false, "steady"), (true, "quick")]);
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
        form.setting("peek_uses", "A peek uses", "What it costs besides points")
            .shown(["This turn", "One try", "Next turn"][settings.peek_cost as usize])
            .choice(
                &mut settings.peek_cost,
                &[
                    (PeekCost::NextTurn, "next turn"),
                    (PeekCost::Turn, "turn"),
                    (PeekCost::Try, "try"),
                ],
            );
        form.setting("tries", "Tries per turn", "Each try turns one tile")
            .number(&mut settings.tries, TRIES);
        form.setting("round_limit", "Round limit", "For each leg. A round is a turn each")
            .number_or_off(&mut settings.round_limit, ROUND_LIMITS);
        // The first release had no legs, so its limit is for the whole match.
        if form.file().is_some_and(|file| file.reads("round_limit") && !file.reads("legs")) {
            settings.legs = 1;
        }
        form.setting("legs", "Legs", "With two, each player starts once")
            .number(&mut settings.legs, LEGS);
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::String;

    use proptest::prelude::*;

    use super::*;
    use crate::host::seeded;
    use crate::store::{Ini, Preferences};

    const ENDS: [(SettingKey, &str, &str); 15] = [
        ("look_time", "1 s", "30 s"),
        ("head_start_1", "0", "99"),
        ("head_start_2", "0", "99"),
        ("legs", "1", "2"),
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

    #[test]
    fn the_preset_row_scales_the_match_and_keeps_the_other_settings() {
        let mut options = Options::default();
        let shown = |options: &Options| {
            options.rows(|it| (it == "preset").then_some(()))[0].value().map(String::from)
        };
        options.adjust("tries", 1);
        assert_eq!(shown(&options).as_deref(), Some("Classic"));
        options.adjust("preset", 1);
        assert_eq!(options.settings, Settings { tries: 4, ..Preset::Large.settings() });
        options.adjust("width", 1);
        assert_eq!(shown(&options).as_deref(), Some("Custom"));
    }

    fn read(keys: &str) -> Options {
        let mut ini = Ini::parse(alloc::format!("[mindless]\n{keys}").as_bytes());
        Options::read(&mut ini, &mut Vec::new())
    }

    #[test]
    fn a_round_limit_from_the_first_release_is_for_the_whole_match() {
        let length = |keys| {
            let Settings { legs, round_limit, .. } = read(keys).settings;
            (legs, round_limit)
        };
        assert_eq!(length("round_limit = 15"), (1, Some(15)));
        assert_eq!(length("round_limit = off"), (1, None));
        assert_eq!(length("round_limit = 15\nlegs = 2"), (2, Some(15)));
        assert_eq!(length("width = 7"), (2, Some(8)));
    }

    #[test]
    fn a_new_round_limit_is_saved_with_its_two_legs() {
        let (mut options, mut ini) = (Options::default(), Ini::parse(b""));
        options.adjust("round_limit", 1);
        options.write(&mut ini);
        assert_eq!(Options::read(&mut ini, &mut Vec::new()), options);
    }

    #[test]
    fn a_step_from_custom_settings_reaches_the_nearest_preset() {
        for step in [-1, 1] {
            let mut options = read("round_limit = 15");
            options.adjust("preset", step);
            assert_eq!(options.settings, Preset::Classic.settings());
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
