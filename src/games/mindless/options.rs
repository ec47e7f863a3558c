//! What the player has chosen in the menus, as `TWOUP.INI` keeps it.

use alloc::string::ToString;

use super::Mindless;
use super::computer::Level;
use super::rules::settings::{HEIGHTS, PEEK_TIMES, POINTS, ROUND_LIMITS, TRIES, WIDTHS};
use super::rules::{PeekCost, Settings};
use crate::session::Lineup;
use crate::store::{Fields, Preferences};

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
    pub fn lineup(&self) -> Lineup<Mindless> {
        let level = Some(self.level);
        let (names, computers) = match self.players {
            Players::Solo => (["Player", "Computer"], [None, level]),
            Players::People => (["Player 1", "Player 2"], [None, None]),
            Players::Computers => (["Computer 1", "Computer 2"], [level, level]),
        };
        Lineup::new(self.settings, names, computers)
    }
}

impl Preferences for Options {
    const SECTION: &'static str = "mindless";

    fn fields(&mut self, fields: &mut Fields) {
        let settings = &mut self.settings;
        fields.choice("players", &mut self.players, &Players::ALL.map(|it| (it, it.name())));
        fields.choice("difficulty", &mut self.level, &Level::ALL.map(|it| (it, it.name())));
        fields.number("width", &mut settings.width, WIDTHS);
        fields.number("height", &mut settings.height, HEIGHTS);
        let mut room = settings.most_specials() as u8;
        for (key, count) in [
            ("good_hunters", &mut settings.good_hunters),
            ("bad_hunters", &mut settings.bad_hunters),
            ("shufflers", &mut settings.shufflers),
        ] {
            *count = room.min(*count);
            fields.number(key, count, 0..=room);
            room -= *count;
        }
        fields.number("good_points", &mut settings.good_points, POINTS);
        fields.number("bad_points", &mut settings.bad_points, POINTS);
        fields.number("peek_points", &mut settings.peek_points, POINTS);
        fields.number("peek_time", &mut settings.peek_time, PEEK_TIMES);
        let costs = [(PeekCost::Turn, "turn"), (PeekCost::Try, "try")];
        fields.choice("peek_uses", &mut settings.peek_cost, &costs);
        fields.number("tries", &mut settings.tries, TRIES);
        let limit = settings.round_limit.map_or("off".to_string(), |limit| limit.to_string());
        fields.custom("round_limit", &limit, &mut |text| {
            settings.round_limit = match text.parse() {
                Ok(limit) if ROUND_LIMITS.contains(&limit) => Some(limit),
                _ if text.eq_ignore_ascii_case("off") => None,
                _ => return Err("a number from 5 to 99, or off".into()),
            };
            Ok(())
        });
    }
}
