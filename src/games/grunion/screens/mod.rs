//! Grunion's own screens, and how the game plugs into the app.

mod duty_report;
mod help;
mod home;
mod jobs;
mod players;
mod poster;

use alloc::format;
use alloc::string::String;

use super::computer::{Level, Partner};
use super::rules::{Difficulty, Grunion, Job, STAGES, Settings};
use super::scenes;
use super::view::crew::{self, Mood, Pose};
use super::view::layout::GROUND;
use super::view::{SiteView, harbour, tower};
use crate::art::grunion as art;
use crate::audio::Tune;
use crate::engine::{GameId, Name, Seat, Ticks};
use crate::gfx::palette::{BLUE, NAVY, WOOD};
use crate::gfx::{Canvas, Point, Rect, Surface, WIDTH};
use crate::session::{Cast, Game, Lineup, Scene};
use crate::shell::{Flow, Shell};
use crate::ui::{Item, Menu, Pick, Theme};

const THEME: Theme = Theme { panel: NAVY, frame: WOOD, accent: BLUE };
const COMPUTER: &str = "Computer";
/// Where the crew stand behind the menus, by job.
const CREW: [Point; 2] = [Point::new(58, GROUND), Point::new(256, GROUND)];
const MENU: Rect = Rect::new(82, 50, 152, 0);

impl Game for Grunion {
    const ID: GameId = GameId::Grunion;
    const WORD: &'static str = "grunion";
    const TITLE: &'static str = "Grunion";
    const CAPTION: &'static str = "Co-op · puzzle";
    const CREDIT: &'static str = "Proposed by Adamp456, in the Puzzle Pirates community.";
    const SCENES: &'static [Scene] = scenes::SCENES;
    const THEME: Theme = THEME;

    type Computer = Partner;
    type View = SiteView;

    fn home(shell: &mut Shell) -> Flow<()> {
        home::run(shell)
    }

    fn help(shell: &mut Shell) -> Flow<()> {
        help::run(shell)
    }

    /// The seed picks the difficulty too.
    fn exhibition(_: &mut Shell, seed: u32) -> Flow<Lineup<Self>> {
        let difficulty = Difficulty::ALL[(seed % 3) as usize];
        let settings = Settings::new(Seat::One, difficulty);
        Ok(Lineup::new(settings, [COMPUTER; 2], [Some(Level::PARTNER); 2]))
    }

    fn link_settings(shell: &mut Shell) -> Flow<Option<Settings>> {
        jobs::choose_for_link(shell)
    }

    fn describe(settings: &Settings, names: &[Name; 2]) -> String {
        let (architect, builder) = (&names[settings.architect], &names[settings.architect.other()]);
        let difficulty = settings.difficulty.name();
        format!("Architect: {architect}. Builder: {builder}.\nDifficulty: {difficulty}.")
    }

    fn paint_poster(canvas: &mut Canvas, area: Rect) {
        poster::paint(canvas, area);
    }

    fn pointer_seat(&self) -> Option<Seat> {
        Some(Job::Builder.seat(self.site().architect))
    }

    fn draw_results(&self, _: &Cast, shell: &mut Shell, age: Ticks) {
        duty_report::draw(self, shell, age);
    }
}

/// A menu that stands on the quay, between the architect and the builder.
struct QuayMenu(Menu);

impl QuayMenu {
    fn new(title: &str, help_lines: i32) -> Self {
        let menu = Menu::at(MENU.corner(), MENU.width(), THEME);
        Self(menu.titled(title).with_help_lines(help_lines).with_max_rows(6))
    }

    /// `eager` says which of the crew, if any, a row belongs to.
    fn run<T: Copy>(
        &mut self,
        shell: &mut Shell,
        items: &[Item<T>],
        eager: fn(usize) -> Option<Job>,
    ) -> Flow<Pick<T>> {
        if self.0.is_stale(shell) {
            paint_quay(shell)?;
        }
        let eager = eager(self.0.cursor);
        self.0.run_animated(shell, items, &mut |shell| {
            animate_quay(shell, eager);
            true
        })
    }
}

fn paint_quay(shell: &mut Shell) -> Flow<()> {
    shell.new_scene()?;
    shell.audio.play_tune(Tune::Grunion);
    let canvas = &mut shell.screen.backdrop;
    harbour::paint(canvas);
    tower::paint(canvas, tower::FOOT, STAGES);
    canvas.sprite_centred(&art::LOGO, Point::new(WIDTH / 2, 21));
    CREW.into_iter().for_each(|feet| crew::paint_shadow(canvas, feet));
    Ok(())
}

fn animate_quay(shell: &mut Shell, eager: Option<Job>) {
    let (screen, time) = (&mut shell.screen, shell.time);
    harbour::animate(screen, time);
    tower::animate(screen, STAGES, time);
    for job in Job::BOTH {
        let (pose, mood) = if eager == Some(job) {
            (Pose::Cheering, Mood::Glad)
        } else {
            (Pose::Idle, crew::blinking(job, Mood::Calm, time))
        };
        crew::draw_figure(&mut screen.overlay, job, pose, mood, CREW[job as usize]);
    }
}
