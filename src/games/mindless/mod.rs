//! Mindless: a memory game for two, designed by John and Lorelei Logsdon in 1993.

pub mod computer;
mod options;
pub mod rivals;
pub mod rules;
pub(crate) mod scenes;
mod screens;
pub mod view;

use alloc::format;
use alloc::string::String;

pub use rules::Mindless;

use crate::engine::{GameId, Name, Seat, Ticks};
use crate::gfx::palette::{GOLD, VIOLET, WINE};
use crate::gfx::{Canvas, Rect};
use crate::session::{Cast, Game, Lineup, Outcome, Scene};
use crate::shell::{Flow, Shell};
use crate::store::Section;
use crate::ui::Theme;
use computer::{Level, Mind};
use options::{Options, Players};
use rules::Settings;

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
        let settings = Settings::default();
        Ok(Options { players: Players::Computers, level: Level::Hard, settings }.lineup())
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

    fn outcome(&self) -> Outcome {
        Outcome::between(self.table().leader())
    }

    fn draw_results(&self, cast: &Cast, shell: &mut Shell, age: Ticks) {
        screens::draw_results(self.table(), cast, shell, age);
    }
}
