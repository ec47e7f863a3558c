//! The screens around a match.

mod chart;
mod help;
mod home;
mod jobs;
mod picker;
mod plan;
mod poster;
mod puzzles;
mod results;
mod scores;
mod standing_bar;

pub use help::run as help;
pub use home::run as home;
pub use jobs::choose_for_link as link_settings;
pub use poster::paint as paint_poster;
pub use results::draw as draw_results;

use super::THEME;
use super::rules::{Building, Job, STAGES};
use super::view::crew::{self, Mood, Pose};
use super::view::layout::GROUND;
use super::view::{harbour, tower};
use crate::art::grunion as art;
use crate::audio::Tune;
use crate::gfx::{Canvas, Point, Rect, Surface, WIDTH};
use crate::shell::{Flow, Shell};
use crate::ui::{Item, Menu, Pick};

/// Where the crew stand behind the menus, by job.
const CREW: [Point; 2] = [Point::new(58, GROUND), Point::new(256, GROUND)];
const MENU: Rect = Rect::new(82, 45, 152, 0);

/// A menu that stands on the quay, between the architect and the builder.
struct QuayMenu(Menu);

impl QuayMenu {
    fn new(title: &str, help_lines: i32) -> Self {
        let menu = Menu::at(MENU.corner(), MENU.width(), THEME);
        Self(menu.titled(title).with_help_lines(help_lines).with_max_rows(9))
    }

    /// `eager` says which of the crew, if any, a row belongs to.
    fn run<T: Copy>(
        &mut self,
        shell: &mut Shell,
        items: &[Item<T>],
        eager: fn(usize) -> Option<Job>,
    ) -> Flow<Pick<T>> {
        self.run_beside(shell, items, eager, &|_| {})
    }

    /// `paint` adds to the quay, or brings what it added up to date.
    fn run_beside<T: Copy>(
        &mut self,
        shell: &mut Shell,
        items: &[Item<T>],
        eager: fn(usize) -> Option<Job>,
        paint: &dyn Fn(&mut Canvas),
    ) -> Flow<Pick<T>> {
        if self.0.is_stale(shell) {
            paint_quay(shell)?;
        }
        paint(&mut shell.screen.backdrop);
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
    paint_dusk(canvas);
    tower::paint(canvas, Building::Lighthouse, tower::FOOT, STAGES);
    canvas.sprite_centred(&art::LOGO, Point::new(WIDTH / 2, 21));
    CREW.into_iter().for_each(|feet| crew::paint_shadow(canvas, feet));
    Ok(())
}

fn paint_dusk(canvas: &mut Canvas) {
    harbour::paint(canvas, Building::Lighthouse);
}

fn animate_quay(shell: &mut Shell, eager: Option<Job>) {
    let (screen, time) = (&mut shell.screen, shell.time);
    harbour::animate(screen, time);
    tower::animate(screen, Building::Lighthouse, STAGES, time);
    for job in Job::BOTH {
        let (pose, mood) = if eager == Some(job) {
            (Pose::Cheering, Mood::Glad)
        } else {
            (Pose::Idle, crew::blinking(job, Mood::Calm, time))
        };
        crew::draw_figure(&mut screen.overlay, job, pose, mood, CREW[job as usize]);
    }
}
