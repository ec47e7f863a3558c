//! The rules of Grunion. Pieces fall the moment their support goes; the view shows them falling.

mod architect;
mod bag;
mod board;
mod builder;
mod hands;
mod lesson;
mod pair;
mod pattern;
mod score;
mod settings;
mod site;
mod talk;
#[cfg(test)]
pub(super) mod tests;

use alloc::format;
use alloc::string::String;

use arrayvec::ArrayVec;
use serde::Serialize;

use self::architect::Phase;
use self::bag::Bag;
pub use self::board::{Board, COLUMNS, Cell, CellSet, Material, Piece, ROWS};
use self::hands::Hands;
pub use self::hands::{Spot, TALK_HOLD};
pub use self::lesson::{Goal, Lesson, Verdict};
pub use self::pair::{ENTRY_COLUMN, Facing, Half, Pair, ROW_HEIGHT};
pub use self::pattern::{Pattern, Placement, SHAPES_PER_NAME, STAGES, stage_name};
pub use self::score::{BOOCH_COST, Clear, DAWDLE_COST, FIRE_COST, Ledger, Report, Timing};
pub use self::settings::{Difficulty, Job, Settings, Tuning};
pub use self::site::{Offers, PREVIEWS, Pin, SLOTS, Signal, Site};
pub use self::talk::Call;
use crate::engine::{Controls, Events, Rng, Rules, Ticks};

/// Time to admire the finished building, in which nothing more can happen.
const FINALE: Ticks = Ticks::from_seconds(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Built,
    Burnt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    PairEntered,
    Shifted,
    Turned {
        kicked: bool,
    },
    /// A half fell from where it was locked to `cell`.
    Landed {
        half: Half,
        cell: Cell,
    },
    /// A half was locked above a full column, and is lost.
    Spilled(Half),
    Locked {
        slammed: bool,
    },
    /// A piece left the board and those above it fell one row. Higher pieces go first.
    Removed {
        cell: Cell,
        piece: Piece,
        cause: Cause,
    },
    /// Fire took this many other pieces with it.
    Burnt {
        pieces: u8,
    },
    Booched {
        pieces: u8,
    },
    HandMoved,
    Picked,
    Refused(Placement),
    Cleared {
        placement: Placement,
        clear: Clear,
    },
    Pinned(Pin),
    Unpinned,
    Signalled(Signal),
    StepBegan,
    Judged(Verdict),
}

/// How the cards show the building order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Labels {
    Numbers,
    Letters,
    Roman,
    Hidden,
}

impl Labels {
    pub const fn of_stage(self, stage: u8) -> &'static str {
        const NUMBERS: [&str; 12] = ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12"];
        const LETTERS: [&str; 12] = ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L"];
        const ROMAN: [&str; 12] =
            ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"];
        match self {
            Self::Numbers => NUMBERS[stage as usize],
            Self::Letters => LETTERS[stage as usize],
            Self::Roman => ROMAN[stage as usize],
            Self::Hidden => "",
        }
    }
}

/// One match, or one tutorial.
#[derive(Clone, Debug, Serialize)]
pub struct Grunion {
    site: Site,
    tuning: Tuning,
    labels: Labels,
    bag: Bag,
    /// The patterns still to come, the next one last.
    plans: ArrayVec<Pattern, { STAGES as usize }>,
    ledger: Ledger,
    phase: Phase,
    /// By job.
    hands: [Hands; 2],
    /// Where an architect with a mouse wants the pair.
    pointed_column: Option<u8>,
    lesson: Option<Lesson>,
    /// Runs once the last pattern is cleared.
    finale: Ticks,
}

impl Grunion {
    pub const fn site(&self) -> &Site {
        &self.site
    }

    pub const fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub const fn labels(&self) -> Labels {
        self.labels
    }

    pub const fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    fn deal(&mut self) -> [Piece; 2] {
        match &mut self.lesson {
            Some(lesson) => lesson.deal(),
            None => self.bag.deal(&self.site.offers, &self.tuning),
        }
    }
}

impl Rules for Grunion {
    const VERSION: u8 = 1;

    type Settings = Settings;
    type Event = Event;
    type Sight<'a> = &'a Site;

    fn check(settings: &Settings) -> Result<(), &'static str> {
        settings.check()
    }

    fn new(settings: &Settings, seed: u32) -> Self {
        let &Settings { architect, difficulty, lesson, tuning } = settings;
        let mut rng = Rng::new(seed);
        let mut plans: ArrayVec<_, _> = (0..STAGES)
            .rev()
            .map(|stage| Pattern::new(difficulty, stage, rng.below(SHAPES_PER_NAME.into()) as u8))
            .collect();
        let mut offers: Offers = core::array::from_fn(|_| plans.pop());
        rng.shuffle(&mut offers);
        let labels = match difficulty {
            Difficulty::Easy => Labels::Numbers,
            Difficulty::Medium if rng.coin() => Labels::Letters,
            Difficulty::Medium => Labels::Roman,
            Difficulty::Hard => Labels::Hidden,
        };
        let mut bag = Bag::new(rng, &tuning);
        let site = Site {
            architect,
            difficulty,
            board: Board::default(),
            pair: None,
            previews: [(); PREVIEWS].map(|()| bag.deal(&offers, &tuning)),
            offers,
            slot: 0,
            hand: Cell::new(0, 3),
            pin: None,
            signal: None,
            signal_age: Ticks::ZERO,
            talking: [false; 2],
            built: 0,
            last_stage: None,
            lull: Ticks::ZERO,
            revision: 0,
        };
        let mut game = Self {
            site,
            tuning,
            labels,
            bag,
            plans,
            ledger: Ledger::default(),
            phase: Phase::START,
            hands: Default::default(),
            pointed_column: None,
            lesson: None,
            finale: FINALE,
        };
        if let Some(job) = lesson {
            game.set_stage(Lesson::new(job, 0));
        }
        game
    }

    fn tick(&mut self, controls: [Controls; 2], events: &mut Events<Event>) {
        if self.site.is_complete() {
            self.finale.count_down();
        }
        if self.site.is_complete() || self.is_over() {
            return;
        }
        self.ledger.pass(Ticks(1));
        self.site.pass_tick();
        // The builder goes first, so a clear on the tick of a lock is made on the board they saw.
        for job in [Job::Builder, Job::Architect] {
            let seat = job.seat(self.site.architect);
            let gesture = self.hands[job as usize].read(controls[seat], &self.tuning);
            let plays =
                self.lesson.is_none_or(|lesson| lesson.admits(job)) && !self.site.is_complete();
            self.site.talking[job as usize] = plays && gesture.talking;
            if plays {
                self.hear(job, &gesture, events);
                match job {
                    Job::Architect => self.tick_architect(&gesture, events),
                    Job::Builder => self.tick_builder(&gesture, events),
                }
            }
        }
        if let Some(lesson) = self.lesson {
            self.teach(lesson, events);
        }
    }

    fn sight(&self) -> &Site {
        &self.site
    }

    fn is_over(&self) -> bool {
        self.lesson.as_ref().map_or(self.finale.is_zero(), Lesson::is_finished)
    }

    fn result(&self) -> String {
        match self.lesson {
            Some(lesson) => format!("lesson-{}-of-{}", lesson.index, lesson.steps().len()),
            None => format!("{}-{}", self.ledger.report().word(), self.ledger.score()),
        }
    }
}
