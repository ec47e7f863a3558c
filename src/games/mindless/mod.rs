//! Mindless: a memory game for two, designed by John and Lorelei Logsdon in 1993.

mod bouts;
pub mod computer;
mod honours;
mod options;
pub mod rivals;
pub mod rules;
pub(crate) mod scenes;
mod screens;
pub mod view;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

pub use rules::Mindless;

use crate::engine::{GameId, Name, Seat, Ticks};
use crate::gfx::palette::{GOLD, VIOLET, WINE};
use crate::gfx::{Canvas, Label, Rect};
use crate::label;
use crate::players::{Best, Honours, Medal, Player};
use crate::session::{Bout, Cast, Feat, Game, Lineup, MAX_FEATS, Outcome, Scene, Skill, Verdict};
use crate::shell::{Flow, Shell};
use crate::store::Section;
use crate::ui::Theme;
use computer::{Level, Mind};
use options::Options;
use rivals::{LADDER, Rival};
use rules::{Billing, Settings};

/// Each step of a handicap is worth this many good images.
const HANDICAP_FINDS: u8 = 4;

impl Game for Mindless {
    const ID: GameId = GameId::Mindless;
    const WORD: &'static str = "mindless";
    const TITLE: &'static str = "Mindless";
    const CAPTION: &'static str = "Versus · memory";
    const CREDIT: &'static str = "Designed by John and Lorelei Logsdon in 1993.";
    const SCENES: &'static [Scene] = scenes::SCENES;
    const SECTIONS: &'static [Section] = &[Section::of::<Options>()];
    const THEME: Theme = Theme { panel: VIOLET, frame: GOLD, accent: WINE };
    const HIDES_WHEN_PAUSED: bool = true;
    const MEDALS: &'static [Medal] = honours::MEDALS;
    const BESTS: &'static [Best] = honours::BESTS;
    const BOUTS: &'static [Bout] = bouts::BOUTS;
    const FEATS: &'static [Feat] = bouts::FEATS;
    const HAS_SCORES_ON_TOP: bool = true;

    type Computer = Mind;
    type View = view::Parlour;

    fn paint_poster(canvas: &mut Canvas, area: Rect) {
        screens::paint_poster(canvas, area);
    }

    fn home(shell: &mut Shell) -> Flow<()> {
        screens::home(shell)
    }

    fn help(shell: &mut Shell) -> Flow<()> {
        screens::help(shell)
    }

    fn exhibition(_shell: &mut Shell, _seed: u32) -> Flow<Lineup<Self>> {
        Ok(Lineup::new(Settings::default(), ["Computer 1", "Computer 2"], [Some(Level::Hard); 2]))
    }

    fn venue(settings: &Settings) -> String {
        format!("{} × {}", settings.width, settings.height)
    }

    fn link_settings(shell: &mut Shell) -> Flow<Option<Settings>> {
        screens::link_settings(shell)
    }

    fn describe(settings: &Settings, names: &[Name; 2]) -> String {
        let Settings { width, height, tries, starter, legs, look_time, .. } = *settings;
        let rounds = settings.round_limit.map_or("no limit".into(), |it| format!("{it} rounds"));
        let legs = if legs == 1 { "One leg" } else { "Two legs" };
        let [one, two] = settings.head_start;
        let opening = match (one.abs_diff(two), if one > two { Seat::One } else { Seat::Two }) {
            (0, _) => format!("{} starts", names[starter]),
            (points, seat) => format!("{} gets +{points}", names[seat]),
        };
        let specials = settings.specials();
        format!(
            "Board: {width} × {height}. Specials: {specials}. Tries: {tries}. Look: {look_time} s.\n{legs}, {rounds}. {opening}."
        )
    }

    fn prepare_rematch(settings: &mut Settings) {
        if !settings.solo {
            settings.starter = settings.starter.other();
        }
    }

    fn pointer_seat(&self) -> Option<Seat> {
        Some(self.table().mouse_holder())
    }

    fn score_line(&self, cast: &Cast) -> String {
        let ([one, two], [left, right]) = (&cast.names, self.table().players.map(|it| it.score));
        format!("{one}: {left} · {two}: {right}")
    }

    fn stand_ins(&self) -> Vec<(&'static str, Level)> {
        let Billing::Friendly { rivals } = self.table().settings.billing else { return Vec::new() };
        let name = |level: Level| Rival::rung_at(level).map_or(level.name(), |it| LADDER[it].name);
        rivals::levels(rivals.into()).map(|level| (name(level), level)).collect()
    }

    fn stand_in_for(&self, level: &Level) -> usize {
        rivals::levels(LADDER.len()).position(|it| it == *level).unwrap_or_default()
    }

    fn offers_settings(&self) -> bool {
        self.table().settings.billing != Billing::Contest
    }

    fn change_settings(shell: &mut Shell, lineup: &mut Lineup<Self>) -> Flow<bool> {
        screens::change_settings(shell, lineup)
    }

    fn outcome(&self) -> Outcome {
        match self.table() {
            table if table.has_made_par() => Outcome::Shared(Verdict::Win),
            table if table.settings.solo => Outcome::Shared(Verdict::Lose),
            table => Outcome::between(table.leader()),
        }
    }

    fn career(player: &Player) -> Vec<(&'static str, Label)> {
        honours::career(player)
    }

    fn honours(&self, seat: Seat, cast: &Cast, honours: &mut Honours) {
        for medal in honours::earned(self.table(), seat, cast) {
            honours.medal(&medal);
        }
    }

    fn handicap(settings: &mut Settings, seat: Seat, steps: u8) -> Option<Label> {
        let points = settings.good_points.saturating_mul(HANDICAP_FINDS).saturating_mul(steps);
        settings.head_start = [0; 2];
        settings.head_start[seat] = points.min(*rules::settings::HEAD_STARTS.end());
        Some(label!("Head start of {}", settings.head_start[seat]))
    }

    fn bout(_shell: &mut Shell, index: usize, seed: u32, skill: Skill) -> Flow<Lineup<Self>> {
        Ok(bouts::lineup(index, seed, skill))
    }

    fn feats(&self, seat: Seat) -> [u16; MAX_FEATS] {
        let player = &self.table().players[seat];
        [player.good_finds, player.bad_finds, player.peeks, 0]
    }

    fn draw_results(&self, cast: &Cast, shell: &mut Shell, age: Ticks) {
        screens::draw_results(self, cast, shell, age);
    }
}
