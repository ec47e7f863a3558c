//! Fruit Popper: pop your own fruit, and spoil your rival's.

pub mod computer;
pub mod cup;
pub mod garden;
mod options;
mod progress;
pub mod rules;
pub(crate) mod scenes;
mod screens;
mod view;

use alloc::format;
use alloc::string::String;

use computer::{Gardener, Level};
use garden::Garden;
use rules::{Extras, FruitPopper, Settings};

use crate::engine::{GameId, Name, Seat, Ticks};
use crate::gfx::palette::{ORANGE, PINE, WOOD};
use crate::gfx::{Canvas, Rect};
use crate::session::{Cast, FileOption, Game, Lineup, Outcome, Scene};
use crate::shell::{Flow, Shell};
use crate::store::Section;
use crate::ui::Theme;

const THEME: Theme = Theme { panel: PINE, frame: WOOD, accent: ORANGE };
const EXHIBITION_SECONDS: u16 = 60;

impl Game for FruitPopper {
    const ID: GameId = GameId::Fruit;
    const WORD: &'static str = "fruit";
    const TITLE: &'static str = "Fruit Popper";
    const CAPTION: &'static str = "Versus · action";
    const CREDIT: &'static str = "Designed by Gered King in 2021.";
    const FILE_OPTION: Option<FileOption> =
        Some(FileOption { name: "GARDEN", help: "Play Fruit Popper on this .GDN or .MAP garden" });
    const SCENES: &'static [Scene] = scenes::SCENES;
    const SECTIONS: &'static [Section] = &[Section::of::<options::Options>()];
    const THEME: Theme = THEME;
    const HIDES_LATENCY: bool = true;
    const COUNTS_IN: bool = true;

    type Computer = Gardener;
    type View = view::GardenView;

    fn home(shell: &mut Shell) -> Flow<()> {
        screens::home(shell)
    }

    fn help(shell: &mut Shell) -> Flow<()> {
        screens::help(shell)
    }

    /// The seed picks the garden and the pair. Saved options play no part, so that a seed gives the
    /// same match everywhere.
    fn exhibition(shell: &mut Shell, seed: u32) -> Flow<Lineup<Self>> {
        let built_in = || Garden::built_in((seed % Garden::BUILT_IN_COUNT as u32) as usize);
        let garden = screens::garden_from_arguments(shell)?.unwrap_or_else(built_in);
        let rival = cup::HEROES.len() as u32 + seed % cup::LADDER.len() as u32;
        let settings = Settings {
            seconds: garden.seconds.unwrap_or(EXHIBITION_SECONDS),
            extras: Extras::ALL,
            characters: [(seed % 2) as u8, rival as u8],
            ..Settings::on(garden)
        };
        Ok(lineup(settings, [Some(Level::HARD); 2]))
    }

    fn venue(settings: &Settings) -> String {
        settings.garden.name.as_str().into()
    }

    fn link_settings(shell: &mut Shell) -> Flow<Option<Settings>> {
        screens::link_settings(shell)
    }

    fn describe(settings: &Settings, _: &[Name; 2]) -> String {
        let Settings { garden, seconds, best_of, head_start: [one, two], extras, .. } = settings;
        let mut text = format!("{}, {seconds} s, best of {best_of}\n", garden.name);
        let named = [
            (extras.flies, "Flies. "),
            (extras.locusts, "Locusts. "),
            (extras.golden_fruit, "Golden fruit. "),
        ];
        for (is_on, extra) in named {
            text += if is_on { extra } else { "" };
        }
        match (one, two) {
            (0, 0) => text + "No head start.",
            _ => text + &format!("Head start {one}-{two}."),
        }
    }

    fn paint_poster(canvas: &mut Canvas, area: Rect) {
        screens::paint_poster(canvas, area);
    }

    fn carry_over(shell: &mut Shell) {
        progress::carry_over(shell);
    }

    fn outcome(&self) -> Outcome {
        Outcome::between(self.winner())
    }

    fn draw_results(&self, cast: &Cast, shell: &mut Shell, age: Ticks) {
        screens::draw_results(self, cast, shell, age);
    }
}

impl FruitPopper {
    /// Who starts on the left, and so is shown on the left.
    fn left_seat(&self) -> Seat {
        let [one, two] = self.garden().starts;
        if one.x <= two.x { Seat::One } else { Seat::Two }
    }
}

/// Each seat goes by the name of its character.
fn lineup(settings: Settings, computers: [Option<Level>; 2]) -> Lineup<FruitPopper> {
    let names = settings.characters.map(cup::name_of);
    Lineup::new(settings, names, computers)
}
