//! Grunion: an architect drops pieces and a builder clears patterns out of them.

pub mod computer;
pub mod progress;
pub mod roster;
pub mod rules;
pub(crate) mod scenes;
mod screens;
pub mod standing;
pub mod view;

use alloc::format;
use alloc::string::String;

use computer::{Level, Partner};
use rules::{Difficulty, Grunion, Job, Report, Settings};
use view::SiteView;

use crate::engine::{GameId, Name, Seat, Ticks};
use crate::gfx::palette::{BLUE, NAVY, WOOD};
use crate::gfx::{Canvas, Rect};
use crate::session::{Cast, Game, Lineup, Outcome, Scene, Verdict};
use crate::shell::{Flow, Shell};
use crate::ui::Theme;

const THEME: Theme = Theme { panel: NAVY, frame: WOOD, accent: BLUE };
const COMPUTER: &str = "Computer";

impl Game for Grunion {
    const ID: GameId = GameId::Grunion;
    const WORD: &'static str = "grunion";
    const TITLE: &'static str = "Grunion";
    const CAPTION: &'static str = "Co-op · puzzle";
    const CREDIT: &'static str = "Proposed by Adamp456, in the Puzzle Pirates community.";
    const SCENES: &'static [Scene] = scenes::SCENES;
    const THEME: Theme = THEME;
    const IS_COOPERATIVE: bool = true;
    const COUNTS_IN: bool = true;

    type Computer = Partner;
    type View = SiteView;

    fn home(shell: &mut Shell) -> Flow<()> {
        screens::home(shell)
    }

    fn help(shell: &mut Shell) -> Flow<()> {
        screens::help(shell)
    }

    /// The seed picks the difficulty too.
    fn exhibition(_: &mut Shell, seed: u32) -> Flow<Lineup<Self>> {
        let difficulty = Difficulty::ALL[(seed % 3) as usize];
        let settings = Settings::new(Seat::One, difficulty);
        Ok(Lineup::new(settings, [COMPUTER; 2], [Some(Level::PARTNER); 2]))
    }

    fn link_settings(shell: &mut Shell) -> Flow<Option<Settings>> {
        screens::link_settings(shell)
    }

    fn describe(settings: &Settings, names: &[Name; 2]) -> String {
        let (architect, builder) = (&names[settings.architect], &names[settings.architect.other()]);
        let difficulty = settings.difficulty.name();
        format!("Architect: {architect}. Builder: {builder}.\nDifficulty: {difficulty}.")
    }

    fn paint_poster(canvas: &mut Canvas, area: Rect) {
        screens::paint_poster(canvas, area);
    }

    fn pointer_seat(&self) -> Option<Seat> {
        Some(Job::Builder.seat(self.site().architect))
    }

    fn carry_over(shell: &mut Shell) {
        progress::carry_over(shell);
    }

    fn outcome(&self) -> Outcome {
        Outcome::Shared(match self.ledger().report() {
            Report::Booched | Report::Poor => Verdict::Lose,
            Report::Fine => Verdict::Draw,
            _ => Verdict::Win,
        })
    }

    fn draw_results(&self, cast: &Cast, shell: &mut Shell, age: Ticks) {
        screens::draw_results(self, cast, shell, age);
    }
}
