//! Shows a match of Grunion.

pub(super) mod bench;
mod call_out;
pub(super) mod crew;
mod effects;
pub(super) mod gauges;
pub(super) mod ghosts;
pub(super) mod harbour;
pub mod layout;
mod legend;
pub(super) mod prompts;
mod sounds;
pub(super) mod stacks;
pub(super) mod tower;

use alloc::vec::Vec;

use self::bench::Bench;
use self::call_out::CallOut;
use self::crew::Crew;
use self::effects::Effects;
use self::gauges::Gauges;
use self::layout::BOARD;
use self::legend::Legend;
use self::prompts::{Keys, Tutor};
use self::stacks::Stacks;
use self::tower::Tower;
use super::rules::{Event, Grunion, HIGH_WATER, Job, Mode, Placement, STAGES, Site, Timing};
use crate::art::grunion as art;
use crate::audio::{Audio, Effect, Tune};
use crate::engine::Target;
use crate::gfx::{Group, Point, Screen, Surface};
use crate::input::Input;
use crate::session::{Cast, Role, View};
use crate::shell::Shell;

const SHAKE_TICKS: u8 = 12;
/// Longer than the slowest computer takes between two presses.
const LINGER_TICKS: u8 = 30;
const FIREWORK_TICKS: u32 = 16;

/// What takes turns on a PC that is barely fast enough.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Effects,
    CallOut,
    Repaints,
}

pub struct SiteView {
    last_turn: Part,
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
    /// A tutorial has none.
    gauges: Option<Gauges>,
    legends: Vec<Legend>,
    /// By job, for the people at this PC.
    keys: [Option<Keys>; 2],
    /// Ticks for which a refused pattern still shakes.
    shake: u8,
    /// Ticks for which a computer builder's hand still shows after it has moved. Left lying in the
    /// well, it would look like a target to the architect. `None` if the hand always shows.
    linger: Option<u8>,
    markers: Group<(Option<u8>, Option<u8>)>,
    /// The pin and the hand, with the site's revision, the shake and whether the hand rests.
    ghosts: Group<([Option<Placement>; 2], u16, u8, bool)>,
    /// As they were on the last tick, so that a change can be heard.
    timing: Timing,
    was_in_trouble: bool,
}

impl View<Grunion> for SiteView {
    fn new(game: &Grunion, cast: &Cast, shell: &mut Shell) -> Self {
        let (site, building) = (game.site(), game.terms().building);
        let keys = Job::BOTH.map(|job| job.seat(site.architect)).map(|seat| {
            (cast.roles[seat] == Role::Person).then(|| Keys::of(&shell.input, cast.keys_of(seat)))
        });
        let roles = Job::BOTH.map(|job| cast.roles[job.seat(site.architect)]);
        let is_voyage = matches!(game.mode(), Mode::Harbour(_));
        shell.audio.play_tune(if is_voyage { Tune::GrunionVoyage } else { Tune::Grunion });
        let canvas = &mut shell.screen.backdrop;
        harbour::paint(canvas, building);
        harbour::paint_scaffold(canvas);
        prompts::paint_names(canvas, cast, site.architect);
        let tower = Tower::new(canvas, building, storeys(game));
        let legends = legends(game, cast, &keys, &shell.input);
        legends.iter().for_each(|legend| legend.paint(canvas));
        Self {
            last_turn: Part::Repaints,
            time: 0,
            revision: site.revision,
            stacks: Stacks::new(canvas, &site.board),
            bench: Bench::new(canvas, game, takes_part(game, Job::Architect)),
            tower,
            crew: Crew::new(canvas),
            effects: Effects::new(),
            call_out: CallOut::default(),
            tutor: Tutor::default(),
            gauges: game.lesson().is_none().then(|| Gauges::new(canvas, game)),
            legends,
            keys,
            shake: 0,
            linger: (roles == [Role::Person, Role::Computer]).then_some(0),
            markers: Group::default(),
            ghosts: Group::default(),
            timing: game.ledger().timing(),
            was_in_trouble: false,
        }
    }

    fn react(&mut self, game: &Grunion, events: &[Event], audio: &mut Audio) {
        let site = game.site();
        self.time += 1;
        self.shake = self.shake.saturating_sub(1);
        self.linger = self.linger.map(|ticks| ticks.saturating_sub(1));
        self.crew.tick();
        self.effects.tick();
        self.call_out.tick();
        for &event in events {
            self.stacks.react(event);
            self.crew.react(event);
            self.effects.react(event, game);
            self.call_out.react(event);
            self.legends.iter_mut().for_each(|legend| legend.react(event));
            sounds::play(event, audio);
            match event {
                Event::Refused(_) => self.shake = SHAKE_TICKS,
                Event::HandMoved => self.linger = self.linger.and(Some(LINGER_TICKS)),
                Event::PairEntered | Event::Tide { .. } => self.sound_alarm(site, audio),
                Event::Lost(_) => audio.stop_tune(),
                _ => {}
            }
        }
        let timing = game.ledger().timing();
        let was = core::mem::replace(&mut self.timing, timing);
        if was != Timing::First
            && timing as u8 > was as u8
            && self.gauges.is_some()
            && !site.is_puzzle
        {
            audio.play(Effect::FuseBand);
        }
        self.stacks.tick(self.time, &mut |cell| {
            if (cell.column + 2 * cell.row).is_multiple_of(5) {
                self.effects.blast(layout::cell(cell).centre(), cell.column % 4);
            }
        });
        if let Some(stage) = self.tower.tick(storeys(game)) {
            self.effects.sparkle(tower::place_of(game.terms().building, stage), 14, 4);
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
        let has_changed = core::mem::replace(&mut self.revision, site.revision) != site.revision;
        let is_strained = screen.is_strained();
        let budget = if is_strained { stacks::CELLS_UNDER_STRAIN } else { stacks::CELLS_PER_FRAME };
        let has_painted = (has_changed || !screen.is_rushed())
            && self.stacks.draw(&mut screen.backdrop, &site.board, time, budget) >= budget * 2 / 3;
        // A change on the board is work enough for one frame.
        let has_time = !has_changed && !has_painted && !screen.is_rushed();
        let turn = is_strained.then(|| self.next_turn(has_time));
        let may = |part| turn.is_none_or(|turn| turn == Some(part));
        if has_time && may(Part::Repaints) {
            self.catch_up(game, screen);
        }
        let has_hand = takes_part(game, Job::Builder) && (site.is_spent || !site.is_puzzle);
        let held = site.held().filter(|_| has_hand);
        let pinned = site.pin.map(|pin| pin.placement);
        let cards = (held.map(|_| site.slot), pinned.and_then(|it| site.slot_of(it.pattern)));
        self.markers
            .draw(&mut screen.overlay, cards, |overlay| bench::draw_markers(overlay, cards));
        harbour::animate(screen, time);
        self.tower.draw(screen, time);

        let overlay = &mut screen.overlay;
        self.crew.draw(overlay, site);
        if let Some(gauges) = &self.gauges {
            gauges.draw(overlay, time);
        }
        if stacks::is_in_danger(&site.board) && time & 16 == 0 {
            // On the posts, because each new pair covers the top of the column itself.
            for x in [BOARD.left - 8, BOARD.right + 8] {
                overlay.sprite_centred(&art::WARNING, Point::new(x, BOARD.top + 2));
            }
        }
        let (held, shake) = (held.filter(|_| !site.is_stuck && site.loss.is_none()), self.shake);
        let held = held.filter(|held| self.linger != Some(0) || held.is_matched(&site.board));
        // The shake comes first, with its crosses, and is all that a single slip shows.
        let is_resting = site.strain.is_resting() && shake == 0 && held.is_some();
        self.ghosts.draw(overlay, ([pinned, held], site.revision, shake, is_resting), |overlay| {
            if let Some(pinned) = pinned {
                ghosts::draw_pin(overlay, pinned, &site.board);
            }
            // Resting on the pin, the hand would only hide it.
            let shows = |held: &Placement| {
                pinned != Some(*held) || shake > 0 || held.is_matched(&site.board)
            };
            if let Some(held) = held.filter(|_| is_resting) {
                ghosts::draw_resting_hand(overlay, held);
            } else if let Some(held) = held.filter(shows) {
                let aside = [0, 2, 0, -2][usize::from(shake / 2 % 4)];
                ghosts::draw_hand(overlay, held, &site.board, aside);
            }
        });
        self.call_out.draw(overlay, may(Part::CallOut));
        self.effects.draw(overlay, may(Part::Effects));
        if let Some(pair) = site.pair.as_ref().filter(|_| !site.is_complete()) {
            ghosts::draw_pair(overlay, pair, &site.board, time);
        }
        if site.is_stuck
            && let Some(keys) = self.keys.iter().flatten().next()
        {
            prompts::draw_stuck(overlay, keys);
        }
        if is_resting && site.signal.is_none_or(|signal| signal.by != Job::Builder) {
            prompts::draw_remark(overlay, Job::Builder, "Look first!");
        }
        for job in Job::BOTH {
            match &self.keys[job as usize] {
                _ if !site.talking[job as usize] => {}
                Some(keys) => prompts::draw_talk(overlay, job, keys, site.is_puzzle),
                // A partner who holds B has no keys to show at this PC.
                None => prompts::draw_remark(overlay, job, "Waiting…"),
            }
        }
    }

    fn target_at(&self, _: &Grunion, point: Point) -> Option<Target> {
        Some(layout::spot_at(point).into())
    }
}

impl SiteView {
    /// The next part that has something to show, if the frame has time for one.
    fn next_turn(&mut self, has_time: bool) -> Option<Part> {
        self.last_turn = match self.last_turn {
            _ if !has_time => return None,
            Part::Repaints if self.effects.is_moving() => Part::Effects,
            Part::Repaints | Part::Effects if self.call_out.is_moving() => Part::CallOut,
            _ => Part::Repaints,
        };
        Some(self.last_turn)
    }

    /// Shows one of the things that have changed beside the board. The rest wait for later frames.
    fn catch_up(&mut self, game: &Grunion, screen: &mut Screen) {
        let canvas = &mut screen.backdrop;
        let building = game.terms().building;
        if self.crew.catch_up(game.site(), self.time)
            || self.bench.catch_up(canvas, game)
            || self.legends.iter_mut().any(|legend| legend.fade(canvas, building, &self.tower))
        {
            return;
        }
        if let Some(gauges) = &mut self.gauges {
            gauges.catch_up(canvas, game);
        } else if let Some(lesson) = game.lesson() {
            self.tutor.draw(canvas, lesson, self.keys[lesson.job as usize].as_ref());
        }
    }

    fn sound_alarm(&mut self, site: &Site, audio: &mut Audio) {
        let is_in_trouble = is_in_trouble(site);
        audio.set_hurry(is_in_trouble);
        if !core::mem::replace(&mut self.was_in_trouble, is_in_trouble) && is_in_trouble {
            audio.play(Effect::WellWarning);
        }
    }
}

/// The keys of each person at this PC. Two people find theirs on the side where they sit.
fn legends(game: &Grunion, cast: &Cast, keys: &[Option<Keys>; 2], input: &Input) -> Vec<Legend> {
    let mut legends = Vec::new();
    for job in Job::BOTH {
        let seat = job.seat(game.site().architect);
        let Some(keys) = &keys[job as usize] else { continue };
        let is_alone = cast.people() == 1;
        let side =
            if is_alone { job as usize } else { usize::from(seat != input.seat_on_the_left()) };
        let name = (!is_alone).then_some(cast.names[seat].as_str());
        legends.push(Legend::of_keys(side, game, job, name, keys));
        if is_alone && game.lesson().is_none() {
            legends.push(Legend::of_aim(game, job));
        }
    }
    legends
}

/// A puzzle's building goes up only once the run is whole, because a run can be taken back.
fn storeys(game: &Grunion) -> u8 {
    let site = game.site();
    if site.is_puzzle && !site.is_complete() { game.terms().first_stage() } else { site.built }
}

/// Near to a booch, or to high water.
fn is_in_trouble(site: &Site) -> bool {
    !site.is_puzzle && (stacks::is_in_danger(&site.board) || site.board.water() + 2 >= HIGH_WATER)
}

/// A tutorial leaves out the things that only the other job uses.
fn takes_part(game: &Grunion, job: Job) -> bool {
    game.lesson().is_none_or(|lesson| lesson.job == job)
}
