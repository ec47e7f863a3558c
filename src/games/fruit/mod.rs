//! Fruit Popper: pop your own fruit, and spoil your rival's.

pub mod challenges;
pub mod computer;
pub mod cup;
pub mod garden;
mod honours;
mod options;
mod progress;
pub mod rules;
pub(crate) mod scenes;
mod screens;
mod view;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use computer::{Gardener, Level, STEPS};
use garden::Garden;
use rules::{Extras, Fruit, FruitPopper, Party, Settings};

use crate::engine::{GameId, Name, Rules, Seat, Ticks};
use crate::gfx::palette::{ORANGE, PINE, WOOD};
use crate::gfx::{Canvas, Label, Rect};
use crate::label;
use crate::players::{self, Best, Honours, Medal, Player};
use crate::session::{
    Bout, Cast, Feat, FileOption, Game, Lineup, MAX_FEATS, Outcome, Scene, Skill, Verdict,
};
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
    const MEDALS: &'static [Medal] = honours::MEDALS;
    const BESTS: &'static [Best] = honours::BESTS;
    const FEATS: &'static [Feat] = honours::FEATS;
    const BOUTS: &'static [Bout] = &[
        Bout { name: "Classic", about: "One minute. Pop your fruit, and spoil theirs." },
        Bout { name: "Party", about: "Pick-ups, tricky ground, a crown and a frenzy." },
    ];

    type Computer = Gardener;
    type View = view::GardenView;

    fn home(shell: &mut Shell) -> Flow<()> {
        screens::home(shell)
    }

    fn help(shell: &mut Shell) -> Flow<()> {
        screens::help(shell)
    }

    /// The seed picks the garden, the pair and the mode. Saved options play no part, so that a seed gives the
    /// same match everywhere.
    fn exhibition(shell: &mut Shell, seed: u32) -> Flow<Lineup<Self>> {
        let built_in = || Garden::built_in((seed % Garden::BUILT_IN_COUNT as u32) as usize);
        let garden = screens::garden_from_arguments(shell)?.unwrap_or_else(built_in);
        let rival = cup::HEROES.len() as u32 + seed % cup::LADDER.len() as u32;
        let settings = Settings {
            seconds: garden.seconds.unwrap_or(EXHIBITION_SECONDS),
            extras: Extras::ALL,
            party: if seed.is_multiple_of(3) { Party::ALL } else { Party::NONE },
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

    /// The fruit is dealt, so that it ends even if nobody presses a key.
    fn bout(_: &mut Shell, index: usize, seed: u32, skill: Skill) -> Flow<Lineup<Self>> {
        let (party, seconds) = if index == 0 { (Party::NONE, 60) } else { (Party::ALL, 75) };
        let settings = Settings {
            seconds,
            party,
            extras: Extras::ALL,
            fruit: Some(Fruit::BOTH[(seed >> 4) as usize % 2]),
            ..Settings::on(Garden::built_in(seed as usize))
        };
        Ok(lineup(settings, [Some(Level::step([3, 7, 11][skill as usize])); 2]))
    }

    fn describe(settings: &Settings, names: &[Name; 2]) -> String {
        let Settings { garden, seconds, best_of, head_start, extras, party, .. } = settings;
        let mode = if *party == Party::NONE { "Classic" } else { "Party" };
        let mut text = format!("{mode}: {}, {seconds} s, best of {best_of}\n", garden.name);
        let named = [
            (extras.flies, "Flies. "),
            (extras.locusts, "Locusts. "),
            (extras.golden_fruit, "Golden fruit. "),
        ];
        for (is_on, extra) in named {
            text += if is_on { extra } else { "" };
        }
        match Seat::BOTH.into_iter().find(|&seat| head_start[seat] > 0) {
            None => text + "No head start.",
            Some(seat) => text + &format!("{} starts {} ahead.", names[seat], head_start[seat]),
        }
    }

    fn prepare_rematch(settings: &mut Settings) {
        if let Some(tour) = &mut settings.tour {
            *tour = tour.onward();
            settings.garden = tour.garden();
        }
    }

    fn left_seat(&self) -> Seat {
        self.seats_from_the_left()[0]
    }

    fn settle_rematch(&self, settings: &mut Settings) {
        settings.fruit = Some(self.fruit_of(Seat::One));
    }

    fn handicap(settings: &mut Settings, seat: Seat, steps: u8) -> Option<Label> {
        let points = steps * (settings.seconds / 20).clamp(2, 10) as u8;
        settings.head_start = [0; 2];
        settings.head_start[seat] = points;
        Some(label!("Head start of {points}"))
    }

    fn score_line(&self, cast: &Cast) -> String {
        let (scores, [left, right]) = (self.scores(), self.seats_from_the_left());
        match self.trial() {
            Some(_) => format!("Score {}", scores[Seat::One]),
            None => {
                let names = [cast.names[left], cast.names[right]];
                (*players::score_line(&names, [scores[left], scores[right]])).into()
            }
        }
    }

    fn stand_ins(&self) -> Vec<(&'static str, Level)> {
        let steps = (1..=STEPS).filter(|_| self.trial().is_none());
        options::STEP_NAMES.into_iter().zip(steps.map(Level::step)).collect()
    }

    fn stand_in_for(&self, level: &Level) -> usize {
        (1..STEPS).take_while(|&step| Level::step(step).reaction > level.reaction).count()
    }

    fn career(player: &Player) -> Vec<(&'static str, Label)> {
        honours::career(player)
    }

    fn honours(&self, seat: Seat, _: &Cast, honours: &mut Honours) {
        honours::give(self, seat, honours);
    }

    fn feats(&self, seat: Seat) -> [u16; MAX_FEATS] {
        honours::feats(&self.stats()[seat])
    }

    fn paint_poster(canvas: &mut Canvas, area: Rect) {
        screens::paint_poster(canvas, area);
    }

    fn carry_over(shell: &mut Shell) {
        progress::carry_over(shell);
    }

    fn outcome(&self) -> Outcome {
        match (self.trial(), self.winner()) {
            (None, winner) => Outcome::between(winner),
            (_, Some(Seat::One)) => Outcome::Shared(Verdict::Win),
            _ => Outcome::Shared(Verdict::Lose),
        }
    }

    fn draw_results(&self, cast: &Cast, shell: &mut Shell, age: Ticks) {
        screens::draw_results(self, cast, shell, age);
    }
}

impl FruitPopper {
    /// The players are shown on the sides where they start.
    fn seats_from_the_left(&self) -> [Seat; 2] {
        let [one, two] = self.garden().starts;
        if one.x <= two.x { Seat::BOTH } else { [Seat::Two, Seat::One] }
    }

    fn fruit_of(&self, seat: Seat) -> Fruit {
        self.sight().players[seat].fruit
    }
}

/// Each seat goes by the name of its character.
fn lineup(settings: Settings, computers: [Option<Level>; 2]) -> Lineup<FruitPopper> {
    let names = settings.characters.map(cup::name_of);
    Lineup::new(settings, names, computers)
}

/// People go by their own names, and the computer by its character's.
fn lineup_here(shell: &mut Shell, settings: Settings, rival: Option<Level>) -> Lineup<FruitPopper> {
    let mut lineup = lineup(settings, [None, rival.map(Level::polite)]);
    let [one, two] = players::names(shell);
    lineup.names = [one, if rival.is_some() { lineup.names[Seat::Two] } else { two }];
    lineup
}
