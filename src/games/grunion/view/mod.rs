//! Shows a match of Grunion.

pub(super) mod bench;
mod call_out;
pub(super) mod crew;
mod effects;
pub(super) mod ghosts;
pub(super) mod harbour;
pub mod layout;
pub(super) mod prompts;
mod sounds;
pub(super) mod stacks;
pub(super) mod tower;

use self::bench::Bench;
use self::call_out::CallOut;
use self::crew::Crew;
use self::effects::Effects;
use self::prompts::{Keys, Tutor};
use self::stacks::Stacks;
use self::tower::Tower;
use super::rules::{Cell, ENTRY_COLUMN, Event, Grunion, Job, ROWS, STAGES};
use crate::art::grunion as art;
use crate::audio::{Audio, Effect, Tune};
use crate::engine::Target;
use crate::gfx::{Point, Screen, Surface};
use crate::session::{Cast, View};
use crate::shell::Shell;

const SHAKE_TICKS: u8 = 12;
const FIREWORK_TICKS: u32 = 16;

pub struct SiteView {
    /// Ticks since it was made.
    time: u32,
    /// That of the site in the last frame.
    revision: u16,
    stacks: Stacks,
    bench: Bench,
    tower: Tower,
    crew: Crew,
    effects: Effects,
    call_out: CallOut,
    tutor: Tutor,
    /// By job.
    keys: [Keys; 2],
    /// Ticks for which a refused pattern still shakes.
    shake: u8,
}

impl View<Grunion> for SiteView {
    fn new(game: &Grunion, cast: &Cast, shell: &mut Shell) -> Self {
        let site = game.site();
        let keys =
            Job::BOTH.map(|job| Keys::of(&shell.input, cast.keys_of(job.seat(site.architect))));
        shell.audio.play_tune(Tune::Grunion);
        let canvas = &mut shell.screen.backdrop;
        harbour::paint(canvas);
        harbour::paint_scaffold(canvas);
        prompts::paint_players(canvas, cast, site.architect, &keys);
        let mut call_out = CallOut::default();
        if game.lesson().is_none() {
            prompts::paint_aim(canvas, cast, site.architect);
            if site.built == 0 && site.lull.is_zero() {
                call_out.say("Build!");
            }
        }
        Self {
            time: 0,
            revision: site.revision,
            stacks: Stacks::new(canvas, &site.board),
            bench: Bench::new(canvas, site, game.labels(), takes_part(game, Job::Architect)),
            tower: Tower::new(canvas, site.built),
            crew: Crew::new(canvas),
            effects: Effects::new(),
            call_out,
            tutor: Tutor::default(),
            keys,
            shake: 0,
        }
    }

    fn react(&mut self, game: &Grunion, events: &[Event], audio: &mut Audio) {
        let site = game.site();
        self.time += 1;
        self.shake = self.shake.saturating_sub(1);
        self.crew.tick();
        self.effects.tick();
        self.call_out.tick();
        for &event in events {
            self.stacks.react(event);
            self.crew.react(event);
            self.effects.react(event, site);
            self.call_out.react(event);
            sounds::play(event, audio);
            match event {
                Event::Refused(_) => self.shake = SHAKE_TICKS,
                Event::PairEntered => audio.set_hurry(stacks::is_in_danger(&site.board)),
                _ => {}
            }
        }
        self.stacks.tick(self.time, &mut |cell| {
            if (cell.column + 2 * cell.row).is_multiple_of(5) {
                self.effects.blast(layout::cell(cell).centre(), cell.column % 4);
            }
        });
        if let Some(stage) = self.tower.tick(site.built) {
            self.effects.sparkle(tower::place_of(stage), 14, 4);
            audio.play_shifted(Effect::Tower, stage as i8);
            if stage + 1 == STAGES {
                audio.play_tune(Tune::Fanfare);
            }
        }
        if site.is_complete() && self.time.is_multiple_of(FIREWORK_TICKS) {
            self.effects.sparkle(Point::new(282, 44), 34, 3);
            if self.call_out.is_silent() {
                self.call_out.say("Complete");
            }
        }
    }

    fn draw(&mut self, game: &Grunion, screen: &mut Screen) {
        let (site, time) = (game.site(), self.time);
        self.stacks.draw(&mut screen.backdrop, &site.board, time);
        // A change on the board is work enough for one frame. What else follows from it is shown
        // over the next few, one thing at a time.
        let is_quiet = core::mem::replace(&mut self.revision, site.revision) == site.revision;
        if is_quiet && !self.crew.catch_up(site, time) {
            self.bench.catch_up(&mut screen.backdrop, site, game.labels());
            if let Some(lesson) = game.lesson() {
                self.tutor.draw(&mut screen.backdrop, lesson, &self.keys[lesson.job as usize]);
            }
        }
        bench::draw_markers(&mut screen.overlay, site, takes_part(game, Job::Builder));
        harbour::animate(screen, time);
        self.tower.draw(screen, time);

        let overlay = &mut screen.overlay;
        self.crew.draw(overlay, site);
        if stacks::is_in_danger(&site.board) && time & 16 == 0 {
            let entry = layout::cell(Cell::new(ENTRY_COLUMN, ROWS - 1));
            overlay.sprite_centred(&art::DANGER, entry.centre());
        }
        if let Some(pin) = site.pin {
            ghosts::draw_pin(overlay, pin.placement, &site.board);
        }
        if let Some(held) = site.held().filter(|_| takes_part(game, Job::Builder)) {
            let shake = [0, 2, 0, -2][usize::from(self.shake / 2 % 4)];
            // Resting on the pin, the hand would only hide it.
            let is_on_pin = site.pin.is_some_and(|pin| pin.placement == held);
            if !is_on_pin || self.shake > 0 || held.is_matched(&site.board) {
                ghosts::draw_hand(overlay, held, &site.board, shake);
            }
        }
        self.call_out.draw(overlay);
        self.effects.draw(overlay);
        if let Some(pair) = site.pair.as_ref().filter(|_| !site.is_complete()) {
            ghosts::draw_pair(overlay, pair, &site.board, time);
        }
        for job in Job::BOTH {
            if site.talking[job as usize] {
                prompts::draw_talk(overlay, job, &self.keys[job as usize]);
            }
        }
    }

    fn target_at(&self, _: &Grunion, point: Point) -> Option<Target> {
        Some(layout::spot_at(point).into())
    }
}

/// A tutorial leaves out the things that only the other job uses.
fn takes_part(game: &Grunion, job: Job) -> bool {
    game.lesson().is_none_or(|lesson| lesson.job == job)
}
