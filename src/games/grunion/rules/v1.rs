//! What version 1 of the rules fixed for ever, so that its replays end as they did. Its shapes are
//! in `assets/patterns-v1.txt`.

use serde::{Deserialize, Serialize};

use super::architect::Phase;
use super::{
    Cell, Difficulty, Grunion, Job, Mode, Pattern, Placement, STAGES, Scoring, Settings, Site,
    Spot, Terms, Tuning,
};
use crate::engine::Seat;

const SCORING: Scoring = Scoring {
    band_seconds: [15, 25, 30, 35, 40, 50],
    timing_points: [15, 50, 45, 40, 30, 25, 15, 5],
    combo_points: [20, 40, 45, 50, 60, 70, 80, 90, 100, 110, 120],
    first_diamond_tenths: 13,
    further_diamond_tenths: 6,
    dawdle_seconds: 20,
    dawdle_cost: 7,
    fire_cost: 5,
    booch_cost: 20,
    thresholds: [0, 200, 400, 650, 950, 1400],
};

/// The slot of each of a tutorial step's four patterns.
pub(super) const LESSON_SLOTS: [u8; 4] = [2, 0, 3, 1];

#[derive(Deserialize)]
struct Layout {
    architect: Seat,
    difficulty: Difficulty,
    lesson: Option<Job>,
    tuning: [u8; 9],
}

pub(super) fn settings(bytes: &[u8]) -> Option<Settings> {
    let Layout { architect, difficulty, lesson, tuning } = postcard::from_bytes(bytes).ok()?;
    let tuning = Tuning {
        repeat_delay: tuning[0],
        repeat_interval: tuning[1],
        fall_speed: tuning[2],
        soft_drop_speed: tuning[3],
        landing_grace: tuning[4],
        grace_resets: tuning[5],
        diamond_percent: tuning[6],
        fire_percent: tuning[7],
        pairs_without_fire: tuning[8],
        entry_delay: 12,
        longest_drought: 6,
        base_weight: 2,
        strain_seconds: 0,
    };
    let (mode, scoring, terms) = (Mode::Version1, SCORING, Terms::NONE);
    Some(Settings { architect, difficulty, lesson, tuning, mode, scoring, terms })
}

/// It had no number keys.
pub(super) const fn spot(spot: Spot) -> Spot {
    if let Spot::Key(_) = spot { Spot::Scenery } else { spot }
}

/// All that version 1's checksum covered, in its order.
pub(super) fn state(game: &Grunion) -> impl Serialize {
    let Grunion { tuning, bag, ledger, .. } = game;
    let tuning = [
        tuning.repeat_delay,
        tuning.repeat_interval,
        tuning.fall_speed,
        tuning.soft_drop_speed,
        tuning.landing_grace,
        tuning.grace_resets,
        tuning.diamond_percent,
        tuning.fire_percent,
        tuning.pairs_without_fire,
    ];
    let clears = list(ledger.clears(), |it| [it.stage, it.timing as u8, it.chain, it.diamonds]);
    // Each phase's number, then a timer or a flight.
    let phase = match game.phase {
        Phase::Entering(timer) => Either::Left((0_u8, timer)),
        Phase::Falling(it) => Either::Right((1_u8, it.grace, it.resets, it.turned_by_b)),
        Phase::Burning(timer) => Either::Left((2, timer)),
    };
    let lesson = game
        .lesson
        .map(|it| (it.job, it.index, it.verdict, it.timer, [it.progress, it.dealt, it.landed]));
    (
        site(&game.site),
        tuning,
        game.labels,
        (&bag.rng, bag.fireproof, bag.droughts),
        list(&game.plans, |&it| pattern(it)),
        (clears, ledger.clock, ledger.before_first_clear, ledger.fires, ledger.booches),
        phase,
        game.hands.map(|it| (it.held, it.repeats, it.grip)),
        game.pointed_column,
        lesson,
        game.finale,
    )
}

fn site(site: &Site) -> impl Serialize {
    let cell = |cell: Cell| [cell.column, cell.row];
    let placement = |it: Placement| (pattern(it.pattern), cell(it.at));
    (
        site.architect,
        site.difficulty,
        site.board.stacks.map(|it| (it.planes, it.height)),
        site.pair.map(|it| (it.pieces, it.column, it.altitude, it.facing, it.floor_kicks)),
        site.previews,
        site.offers.map(|offer| offer.map(pattern)),
        site.slot,
        cell(site.hand),
        site.pin.map(|it| (placement(it.placement), it.by)),
        site.signal.map(|it| (it.call, it.by)),
        site.signal_age,
        site.talking,
        site.built,
        site.last_stage,
        site.lull,
        site.revision,
    )
}

const fn pattern(pattern: Pattern) -> u8 {
    pattern.shape as u8
}

fn list<T, U>(items: &[T], each: fn(&T) -> U) -> arrayvec::ArrayVec<U, { STAGES as usize }> {
    items.iter().map(each).collect()
}

#[derive(Serialize)]
#[serde(untagged)]
enum Either<L, R> {
    Left(L),
    Right(R),
}
