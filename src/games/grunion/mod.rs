//! Grunion: an architect drops pieces and a builder clears patterns out of them.

pub mod computer;
mod honours;
pub mod progress;
pub mod roster;
pub mod rules;
pub(crate) mod scenes;
mod screens;
pub mod standing;
pub mod view;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use computer::{Level, Partner};
use rules::{
    Award, Difficulty, Grunion, HARBOURS, Job, Mode, PUZZLES, Report, SLOTS, Settings, Spot,
};
use view::SiteView;

use crate::engine::{GameId, Name, Seat, Target, Ticks};
use crate::gfx::palette::{BLUE, NAVY, WOOD};
use crate::gfx::{Canvas, Label, Rect};
use crate::players::{Best, Honours, Medal, Player};
use crate::session::{Bout, Cast, Feat, Game, Lineup, MAX_FEATS, Outcome, Scene, Skill, Verdict};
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
    const MEDALS: &'static [Medal] = &honours::MEDALS;
    const BESTS: &'static [Best] = &honours::BESTS;
    const BOUTS: &'static [Bout] = &honours::BOUTS;
    const FEATS: &'static [Feat] = &honours::FEATS;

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

    fn venue(settings: &Settings) -> String {
        challenge(settings).1.into()
    }

    fn link_settings(shell: &mut Shell) -> Flow<Option<Settings>> {
        screens::link_settings(shell)
    }

    fn describe(settings: &Settings, names: &[Name; 2]) -> String {
        let (architect, builder) = (&names[settings.architect], &names[settings.architect.other()]);
        let (kind, which) = challenge(settings);
        format!("Architect: {architect}. Builder: {builder}.\n{kind}: {which}.")
    }

    /// A puzzle ends only when it is solved, so the next one follows.
    fn prepare_rematch(settings: &mut Settings) {
        if let Mode::Puzzle(index) = settings.mode {
            *settings = Settings::puzzle(settings.architect, (index + 1) % PUZZLES.len() as u8);
        }
    }

    fn paint_poster(canvas: &mut Canvas, area: Rect) {
        screens::paint_poster(canvas, area);
    }

    fn pointer_seat(&self) -> Option<Seat> {
        Some(Job::Builder.seat(self.site().architect))
    }

    fn score_line(&self, _: &Cast) -> String {
        let (cleared, cards) = (self.ledger().clears().len(), self.terms().stages);
        if self.lesson().is_some() {
            String::new()
        } else {
            format!("{cleared} of {cards} cards laid")
        }
    }

    fn number_key(number: u8) -> Option<Target> {
        (1..=SLOTS).contains(&number).then(|| Spot::Key(number - 1).into())
    }

    fn career(player: &Player) -> Vec<(&'static str, Label)> {
        honours::career(player)
    }

    fn honours(&self, _: Seat, _: &Cast, honours: &mut Honours) {
        honours::give(self, honours);
    }

    fn bout(_: &mut Shell, index: usize, seed: u32, skill: Skill) -> Flow<Lineup<Self>> {
        Ok(honours::bout(index, seed, skill))
    }

    fn stars(&self) -> u8 {
        1 + self.award().unwrap_or(Award::Bronze) as u8
    }

    fn feats(&self, seat: Seat) -> [u16; MAX_FEATS] {
        honours::feats(self, seat)
    }

    fn carry_over(shell: &mut Shell) {
        progress::carry_over(shell);
    }

    fn outcome(&self) -> Outcome {
        Outcome::Shared(match self.ledger().report() {
            _ if self.site().loss.is_some() => Verdict::Lose,
            _ if self.award().is_some() || self.site().is_puzzle => Verdict::Win,
            Report::Booched | Report::Poor => Verdict::Lose,
            Report::Fine => Verdict::Draw,
            _ => Verdict::Win,
        })
    }

    fn draw_results(&self, cast: &Cast, shell: &mut Shell, age: Ticks) {
        screens::draw_results(self, cast, shell, age);
    }
}

/// What kind of thing is played, and which.
fn challenge(settings: &Settings) -> (&'static str, &'static str) {
    match settings.mode {
        Mode::Harbour(index) => ("Harbour", HARBOURS[usize::from(index)].name),
        Mode::Puzzle(index) => ("Puzzle", PUZZLES[usize::from(index)].name),
        _ => ("Difficulty", settings.difficulty.name()),
    }
}
