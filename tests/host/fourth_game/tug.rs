//! Tug, a whole game in one file: press your button faster than your rival. "Adding a game" in
//! `docs/architecture.md` walks through it.

use serde::{Deserialize, Serialize};
use twoup::audio::{Audio, Effect};
use twoup::engine::{
    Buttons, Computer, Controls, Events, GameId, Name, Rng, Rules, Seat, Target, Ticks, checksum_of,
};
use twoup::gfx::palette::{GOLD, GREEN, WHITE};
use twoup::gfx::{Canvas, Label, Pen, Point, Rect, Screen, Surface, WIDTH};
use twoup::label;
use twoup::players::{Honours, Medal, Metal};
use twoup::session::{
    Cast, Feat, Game, Lineup, MAX_FEATS, Outcome, Scene, Stage, View, play_rematches,
};
use twoup::shell::{Flow, Shell};
use twoup::ui::{ControlsPage, HelpBook, Theme};

#[derive(Clone, Serialize)]
pub struct Tug {
    settings: Settings,
    /// Positive towards player 1.
    rope: i16,
    held: [bool; 2],
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Settings {
    /// How far the rope must be pulled.
    pub reach: u8,
    pub pull: u8,
    /// Where the rope starts.
    pub head_start: i8,
    pub is_version_1: bool,
}

const STANDARD: Settings = Settings { reach: 30, pull: 3, head_start: 0, is_version_1: false };

/// Version 1 had the reach as its only setting, pulled by 2, and summed its fields in another order.
mod v1 {
    use super::*;

    pub fn settings(bytes: &[u8]) -> Option<Settings> {
        let reach = postcard::from_bytes(bytes).ok()?;
        Some(Settings { reach, pull: 2, head_start: 0, is_version_1: true })
    }

    pub fn checksum(game: &Tug) -> u32 {
        checksum_of(&(game.held, game.rope))
    }
}

impl Rules for Tug {
    const VERSION: u8 = 2;

    type Settings = Settings;
    /// Who pulled.
    type Event = Seat;
    type Sight<'a> = i16;

    fn check(settings: &Settings) -> Result<(), &'static str> {
        if settings.pull == 0 { Err("nobody could pull") } else { Ok(()) }
    }

    fn older_settings(_version: u8, bytes: &[u8]) -> Option<Settings> {
        v1::settings(bytes)
    }

    fn new(settings: &Settings, _seed: u32) -> Self {
        Self { settings: *settings, rope: settings.head_start.into(), held: [false; 2] }
    }

    fn tick(&mut self, controls: [Controls; 2], events: &mut Events<Seat>) {
        for (seat, way) in Seat::BOTH.into_iter().zip([1, -1]) {
            let is_held = controls[seat].buttons.contains(Buttons::A);
            if is_held && !self.held[seat] {
                self.rope += way * i16::from(self.settings.pull);
                events.push(seat);
            }
            self.held[seat] = is_held;
        }
    }

    fn sight(&self) -> i16 {
        self.rope
    }

    fn is_over(&self) -> bool {
        self.rope.abs() >= self.settings.reach.into()
    }

    fn result(&self) -> String {
        format!("{:+}", self.rope)
    }

    fn checksum(&self) -> u32 {
        if self.settings.is_version_1 {
            v1::checksum(self)
        } else {
            checksum_of(&(self.rope, self.held))
        }
    }
}

pub struct Puller {
    eagerness: u8,
    rng: Rng,
}

impl Computer<Tug> for Puller {
    /// The chance in a hundred that it presses in a tick.
    type Level = u8;

    fn new(&eagerness: &u8, _: Seat, seed: u32) -> Self {
        Self { eagerness, rng: Rng::new(seed) }
    }

    fn think(&mut self, _rope: i16) -> Controls {
        let presses = self.rng.below(100) < self.eagerness.into();
        if presses { Controls::holding(Buttons::A) } else { Controls::IDLE }
    }
}

pub struct Meadow;

impl View<Tug> for Meadow {
    fn new(_: &Tug, _: &Cast, shell: &mut Shell) -> Self {
        shell.screen.backdrop.gradient(Rect::SCREEN, GREEN, 2, 4);
        shell.screen.backdrop.text("Pull!", Point::new(WIDTH / 2, 60), Pen::small(WHITE).centred());
        Self
    }

    fn react(&mut self, _: &Tug, pulls: &[Seat], audio: &mut Audio) {
        if !pulls.is_empty() {
            audio.play(Effect::MenuMove);
        }
    }

    fn draw(&mut self, game: &Tug, screen: &mut Screen) {
        let knot = Point::new(WIDTH / 2 - i32::from(game.rope), 100);
        screen.overlay.fill(Rect::around(knot, 200, 3), GOLD.shade(5));
    }

    fn target_at(&self, _: &Tug, _: Point) -> Option<Target> {
        None
    }
}

impl Game for Tug {
    const ID: GameId = GameId::Fourth;
    const WORD: &'static str = "tug";
    const TITLE: &'static str = "Tug";
    const CAPTION: &'static str = "Versus · thumbs";
    const CREDIT: &'static str = "As old as rope.";
    const SCENES: &'static [Scene] = &[Scene::new("tug", || Stage::new(&computers(), Scene::SEED))];
    const THEME: Theme = Theme::TITLE;
    const COUNTS_IN: bool = true;
    const MEDALS: &'static [Medal] =
        &[Medal::new(Self::ID, 0, Metal::Gold, "Heave ho", "Win a tug.")];
    const FEATS: &'static [Feat] = &[Feat { award: "Ropiest", counted: "ropes" }];

    type Computer = Puller;
    type View = Meadow;

    fn home(shell: &mut Shell) -> Flow<()> {
        play_rematches(shell, Lineup::<Self>::new(STANDARD, ["You", "Computer"], [None, Some(2)]))
    }

    fn paint_poster(canvas: &mut Canvas, area: Rect) {
        canvas.gradient(area, GREEN, 2, 4);
    }

    fn help(shell: &mut Shell) -> Flow<()> {
        const CONTROLS: ControlsPage =
            ControlsPage { heading: "Controls", rows: &[("Pull", Buttons::A, "Click")], note: "" };
        let scenery = |canvas: &mut Canvas| Self::paint_poster(canvas, Rect::SCREEN);
        HelpBook::<()> { theme: Self::THEME, scenery, pages: &[], controls: &[CONTROLS] }.run(shell)
    }

    fn exhibition(_: &mut Shell, _seed: u32) -> Flow<Lineup<Self>> {
        Ok(computers())
    }

    fn link_settings(_: &mut Shell) -> Flow<Option<Settings>> {
        Ok(Some(STANDARD))
    }

    fn describe(settings: &Settings, _: &[Name; 2]) -> String {
        format!("Pull the rope {} steps.", settings.reach)
    }

    fn score_line(&self, _: &Cast) -> String {
        format!("Rope at {}", self.rope)
    }

    fn stand_ins(&self) -> Vec<(&'static str, u8)> {
        vec![("Weakling", 2), ("Ox", 50)]
    }

    fn stand_in_for(&self, &eagerness: &u8) -> usize {
        usize::from(eagerness == 50)
    }

    fn outcome(&self) -> Outcome {
        Outcome::Won(if self.rope > 0 { Seat::One } else { Seat::Two })
    }

    fn honours(&self, seat: Seat, _: &Cast, honours: &mut Honours) {
        if self.outcome() == Outcome::Won(seat) {
            honours.medal(&Self::MEDALS[0]);
        }
    }

    fn feats(&self, seat: Seat) -> [u16; MAX_FEATS] {
        [(self.outcome() == Outcome::Won(seat)).into(), 0, 0, 0]
    }

    fn handicap(settings: &mut Settings, seat: Seat, steps: u8) -> Option<Label> {
        settings.head_start = [6, -6][seat] * steps as i8;
        Some(label!("{} steps", 6 * steps))
    }

    fn draw_results(&self, cast: &Cast, shell: &mut Shell, age: Ticks) {
        if let (true, Outcome::Won(seat)) = (age.is_zero(), self.outcome()) {
            shell.audio.play_tune(self.outcome().verdict(cast).tune());
            let text = format!("The rope goes to {}", cast.names[seat]);
            shell.screen.backdrop.text(
                &text,
                Point::new(WIDTH / 2, 90),
                Pen::small(WHITE).centred(),
            );
        }
    }
}

fn computers() -> Lineup<Tug> {
    Lineup::new(STANDARD, ["Left", "Right"], [Some(20), Some(10)])
}
