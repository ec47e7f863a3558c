//! The rules of Grunion. Pieces fall the moment their support goes; the view shows them falling.

mod architect;
mod bag;
mod board;
mod builder;
mod building;
mod hands;
mod hazards;
mod lesson;
mod pair;
mod pattern;
mod puzzle;
mod score;
mod settings;
mod site;
mod strain;
mod talk;
#[cfg(test)]
pub(super) mod tests;
mod v1;
mod voyage;

use alloc::format;
use alloc::string::String;

use arrayvec::ArrayVec;
use serde::Serialize;

use self::architect::Phase;
use self::bag::Bag;
pub use self::board::{Board, COLUMNS, Cell, CellSet, Material, Piece, ROWS};
pub use self::building::Building;
use self::hands::Hands;
pub use self::hands::{Spot, TALK_HOLD};
pub use self::hazards::{HIGH_WATER, Loss, Terms, Tide};
pub use self::lesson::{Goal, Lesson, Verdict};
pub use self::pair::{ENTRY_COLUMN, Facing, Half, Pair, ROW_HEIGHT};
pub use self::pattern::{Pattern, Placement, SHAPES_PER_NAME, STAGES, stage_name};
pub use self::puzzle::{Attempt, PUZZLES, Puzzle, longest_run};
pub use self::score::{
    BOOCH_COST, Clear, DAWDLE_COST, FIRE_COST, Fuse, Ledger, Report, Scoring, Timing,
};
pub use self::settings::{Difficulty, Job, Mode, Settings, Tuning};
pub use self::site::{Offers, PREVIEWS, Pin, SLOTS, Signal, Site};
pub use self::strain::Strain;
pub use self::talk::Call;
pub use self::voyage::{Award, HARBOURS, Harbour};
use crate::engine::{Controls, Events, Rng, Rules, Ticks, checksum_of};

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
    /// The water lifted every stack by a row, or let it down.
    Tide {
        rose: bool,
    },
    Lost(Loss),
    /// A puzzle's run has broken off.
    Stuck,
    TookBack,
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

/// One match, harbour, puzzle or tutorial.
#[derive(Clone, Debug, Serialize)]
pub struct Grunion {
    site: Site,
    mode: Mode,
    tuning: Tuning,
    terms: Terms,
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
    attempt: Option<Attempt>,
    pairs_since_rockfall: u8,
    /// Runs once the last pattern is cleared, or the crew has lost.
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

    /// What a card shows of its place in the order. The count starts with this match's first card.
    pub const fn label_of(&self, card: Pattern) -> &'static str {
        self.labels.of_stage(card.stage() - self.terms.first_stage())
    }

    pub const fn lesson(&self) -> Option<&Lesson> {
        self.lesson.as_ref()
    }

    pub const fn mode(&self) -> Mode {
        self.mode
    }

    pub const fn terms(&self) -> &Terms {
        &self.terms
    }

    pub const fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    /// The outcome in a word: a loss, a harbour's medal or the duty report.
    pub fn verdict(&self) -> &'static str {
        let medal = self.award().map(Award::word);
        self.site.loss.map(Loss::word).or(medal).unwrap_or(self.ledger.report().word())
    }

    fn deal(&mut self) -> [Piece; 2] {
        match (&mut self.lesson, &self.attempt) {
            (Some(lesson), _) => lesson.deal(),
            (_, Some(attempt)) => {
                let pairs = attempt.puzzle().pairs;
                pairs[pairs.len() - 1]
            }
            _ => self.bag.deal(&self.site.offers, &self.tuning),
        }
    }
}

impl Rules for Grunion {
    const VERSION: u8 = 2;

    type Settings = Settings;
    type Event = Event;
    type Sight<'a> = &'a Site;

    fn check(settings: &Settings) -> Result<(), &'static str> {
        settings.check()
    }

    fn older_settings(version: u8, bytes: &[u8]) -> Option<Settings> {
        v1::settings(bytes).filter(|_| version == 1)
    }

    fn new(settings: &Settings, seed: u32) -> Self {
        let &Settings { architect, difficulty, lesson, tuning, mode, scoring, terms } = settings;
        let mut rng = Rng::new(seed);
        let built = terms.first_stage();
        let plan = |stage| {
            let variant = rng.below(SHAPES_PER_NAME.into()) as u8;
            match mode {
                Mode::Version1 => Pattern::small(difficulty, stage, variant),
                _ => Pattern::of(terms.building, difficulty, stage, variant),
            }
        };
        let mut plans: ArrayVec<_, _> = (built..STAGES).rev().map(plan).collect();
        let mut offers: Offers = core::array::from_fn(|_| plans.pop());
        // Numbered cards start in order, so that key 1 takes card 1.
        if difficulty != Difficulty::Easy || mode == Mode::Version1 {
            rng.shuffle(&mut offers);
        }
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
            built,
            last_stage: None,
            lull: Ticks::ZERO,
            revision: 0,
            pairs_left: terms.pairs.map(u8::from),
            is_spent: false,
            tide: terms.tide.map(|seconds| Tide {
                risen: Ticks::ZERO,
                per_row: Ticks::from_seconds(seconds.get().into()),
            }),
            loss: None,
            is_puzzle: matches!(mode, Mode::Puzzle(_)),
            is_stuck: false,
            strain: Strain::default(),
        };
        let mut game = Self {
            site,
            mode,
            tuning,
            terms,
            labels,
            bag,
            plans,
            ledger: Ledger::new(scoring),
            phase: Phase::START,
            hands: Default::default(),
            pointed_column: None,
            lesson: None,
            attempt: None,
            pairs_since_rockfall: 0,
            finale: FINALE,
        };
        if let Some(job) = lesson {
            game.set_stage(Lesson::new(job, 0));
        } else if let Mode::Puzzle(index) = mode {
            let puzzle = game.attempt.insert(Attempt::new(index)).puzzle();
            game.set_puzzle(puzzle, 0, puzzle.board());
        }
        (0..terms.rubble).for_each(|_| game.drop_rubble(&mut Events::default()));
        game
    }

    fn tick(&mut self, controls: [Controls; 2], events: &mut Events<Event>) {
        if self.site.has_ended() {
            self.finale.count_down();
        }
        if self.site.has_ended() || self.is_over() {
            return;
        }
        self.ledger.pass(Ticks(1));
        self.site.pass_tick();
        // The builder goes first, so a clear on the tick of a lock is made on the board they saw.
        for job in [Job::Builder, Job::Architect] {
            let seat = job.seat(self.site.architect);
            let mut gesture = self.hands[job as usize].read(controls[seat], &self.tuning);
            if self.mode == Mode::Version1 {
                gesture.spot = gesture.spot.map(v1::spot);
            }
            let plays =
                self.lesson.is_none_or(|lesson| lesson.admits(job)) && !self.site.has_ended();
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
        } else if !self.site.has_ended() {
            self.tick_tide(events);
        }
    }

    fn sight(&self) -> &Site {
        &self.site
    }

    fn is_over(&self) -> bool {
        self.lesson.as_ref().map_or(self.finale.is_zero(), Lesson::is_finished)
    }

    fn result(&self) -> String {
        if let Some(lesson) = self.lesson {
            format!("lesson-{}-of-{}", lesson.index, lesson.steps().len())
        } else if let Some(attempt) = &self.attempt {
            format!("puzzle-{}-undos-{}", attempt.index + 1, attempt.undos)
        } else {
            format!("{}-{}", self.verdict(), self.ledger.score())
        }
    }

    fn checksum(&self) -> u32 {
        let site = &self.site;
        // What version 2 adds. The terms and the figures never change during a match.
        let additions = (self.mode != Mode::Version1).then(|| {
            let tide = site.tide.map(|tide| (tide.risen, site.board.water()));
            let attempt = self.attempt.as_ref().map(|it| (it.undos, it.boards.len() as u8));
            let supply = (site.pairs_left, site.is_spent, self.pairs_since_rockfall);
            checksum_of(&(self.mode, supply, tide, site.loss, attempt, site.strain))
        });
        checksum_of(&v1::state(self)) ^ additions.unwrap_or(0)
    }
}
