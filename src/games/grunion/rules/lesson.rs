//! The tutorials: short scripted steps, each with a board of its own and one thing to do.
//! Replays of version 1 play the same steps, so only their words may change.

use serde::Serialize;

use super::architect::Phase;
use super::{
    Board, Call, Cell, CellSet, Difficulty, Event, Grunion, Job, Ledger, Mode, Pattern, Piece, Pin,
    Placement, SLOTS, v1,
};
use crate::engine::{Events, Ticks};

/// Time to see what happened before the next step, or the next try.
const PAUSE: Ticks = Ticks::from_millis(1_800);
/// How long the script's builder takes to lay a finished pattern.
const LAYING_TIME: Ticks = Ticks::from_millis(600);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Land this many pairs.
    Land(u8),
    /// Clear this many patterns in building order.
    Build(u8),
    /// Burn this many pieces with one fire.
    Burn(u8),
    Pin,
    WaitThenGo,
}

pub struct Step {
    pub title: &'static str,
    pub text: &'static str,
    pub goal: Goal,
    board: &'static str,
    /// The pivot and the other half of each pair, dealt over and over.
    pairs: &'static [u8],
    /// The lowest stage on offer.
    stage: u8,
    /// Where that stage is pinned.
    pin: Option<Cell>,
}

const BARE: Step =
    Step { title: "", text: "", goal: Goal::Pin, board: "", pairs: b"SWCS", stage: 0, pin: None };

static ARCHITECT: [Step; 6] = [
    Step {
        title: "Drop",
        text: "You supply the pieces. Steer this pair, turn it, and drop it anywhere.",
        goal: Goal::Land(1),
        ..BARE
    },
    Step {
        title: "Build",
        text: "The cards below are patterns. Turn the pair flat and fill the pinned Foundation.",
        goal: Goal::Build(1),
        board: "S.....",
        pairs: b"SS",
        pin: Some(Cell::new(0, 0)),
        ..BARE
    },
    Step {
        title: "Split",
        text: "Each half falls by itself, and a diamond matches anything. Fill the gap with it.",
        goal: Goal::Build(1),
        board: "...W.W ..CSCS",
        pairs: b"CD",
        stage: 1,
        pin: Some(Cell::new(3, 1)),
    },
    Step {
        title: "Fire",
        text: "Fire burns all it touches, and costs you 5 points. Drop it down the gap.",
        goal: Goal::Burn(4),
        board: "C.CW.. W.SC.. SCWSC.",
        pairs: b"FF",
        stage: 2,
        ..BARE
    },
    Step {
        title: "Pin",
        text: "Pin a pattern to see which pieces it lacks, and to show the builder your plan.",
        board: "...W.. .C.SS.",
        stage: 2,
        ..BARE
    },
    Step {
        title: "Signal",
        text: "Say Wait to stop the builder from clearing. Then say Go to end the wait.",
        goal: Goal::WaitThenGo,
        stage: 2,
        ..BARE
    },
];

static BUILDER: [Step; 5] = [
    Step {
        title: "Lay",
        text: "You hold the Foundation. Move it on to the three stones and lay it.",
        goal: Goal::Build(1),
        board: "W....C CW.SSS",
        ..BARE
    },
    Step {
        title: "Order",
        text: "Patterns in order make a chain. Pick card 2 and lay it, then card 3.",
        goal: Goal::Build(2),
        board: "W....C WS.WWW CSCSCS",
        stage: 1,
        ..BARE
    },
    Step {
        title: "Diamond",
        text: "A diamond matches anything and adds points. Lay card 4, then see what falls for 5.",
        goal: Goal::Build(2),
        board: "...W.. ...S.. ...S.. ...D.. C.SS.W",
        stage: 3,
        ..BARE
    },
    Step {
        title: "Pin",
        text: "Nothing matches? Pin a pattern where you want it. The architect sees what it lacks.",
        board: "C..... SW.C..",
        stage: 5,
        ..BARE
    },
    Step {
        title: "Signal",
        text: "Say Wait to slow the architect while you look, then say Go.",
        goal: Goal::WaitThenGo,
        stage: 5,
        ..BARE
    },
];

/// Pairs that the architect may use on one try.
const PAIRS_PER_TRY: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Verdict {
    Passed,
    Failed,
}

/// How far a pupil has got.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Lesson {
    pub job: Job,
    pub index: u8,
    /// Set during the pause after a try.
    pub verdict: Option<Verdict>,
    pub(super) timer: Ticks,
    pub(super) progress: u8,
    pub(super) dealt: u8,
    pub(super) landed: u8,
}

impl Lesson {
    pub(super) const fn new(job: Job, index: u8) -> Self {
        Self { job, index, verdict: None, timer: Ticks::ZERO, progress: 0, dealt: 0, landed: 0 }
    }

    pub fn steps(&self) -> &'static [Step] {
        match self.job {
            Job::Architect => &ARCHITECT,
            Job::Builder => &BUILDER,
        }
    }

    /// The last step stays on show once the lesson is finished.
    pub fn step(&self) -> &'static Step {
        let steps = self.steps();
        &steps[usize::from(self.index).min(steps.len() - 1)]
    }

    pub fn is_finished(&self) -> bool {
        usize::from(self.index) == self.steps().len()
    }

    /// Whether that job's controls count just now.
    pub(super) fn admits(&self, job: Job) -> bool {
        job == self.job && self.verdict.is_none() && self.timer.is_zero()
    }

    pub(super) fn deal(&mut self) -> [Piece; 2] {
        let letters = self.step().pairs;
        [(); 2].map(|()| {
            let letter = letters[usize::from(self.dealt)];
            self.dealt = (self.dealt + 1) % letters.len() as u8;
            Piece::from_letter(letter).unwrap_or(Piece::Stone)
        })
    }

    fn judge(&mut self, event: Event) -> Option<Verdict> {
        let step = self.step();
        let needed = match (step.goal, event) {
            (Goal::Land(pairs), Event::Locked { .. }) => pairs,
            (Goal::Build(patterns), Event::Cleared { clear, .. }) => {
                if clear.stage != step.stage + self.progress {
                    return Some(Verdict::Failed);
                }
                patterns
            }
            (Goal::Build(_), Event::Locked { .. }) => {
                self.landed += 1;
                return None;
            }
            (Goal::Burn(least), Event::Burnt { pieces }) if pieces < least => {
                return Some(Verdict::Failed);
            }
            (Goal::Burn(_), Event::Burnt { .. }) | (Goal::Pin, Event::Pinned(_)) => 1,
            (Goal::WaitThenGo, Event::Signalled(signal))
                if (signal.call == Call::Wait) == (self.progress == 0) =>
            {
                2
            }
            _ => return None,
        };
        self.progress += 1;
        (self.progress == needed).then_some(Verdict::Passed)
    }
}

impl Grunion {
    /// Lays out the site for the start of a step.
    pub(super) fn set_stage(&mut self, lesson: Lesson) {
        let step = lesson.step();
        self.lesson = Some(lesson);
        self.ledger = Ledger::new(self.ledger.scoring);
        self.plans.clear();
        self.phase = Phase::START;
        self.site.previews = [self.deal(), self.deal()];

        let pattern = |stage| Pattern::small(Difficulty::Easy, stage, 0);
        let slots = match self.mode {
            Mode::Version1 => v1::LESSON_SLOTS,
            _ => core::array::from_fn(|place| (step.stage + place as u8) % SLOTS),
        };
        let site = &mut self.site;
        for (stage, slot) in (step.stage..).zip(slots) {
            site.offers[usize::from(slot)] = Some(pattern(stage));
        }
        site.board = Board::from_picture(step.board);
        site.pair = None;
        site.signal = None;
        site.built = step.stage;
        site.pin = step.pin.map(|at| Pin {
            placement: Placement { pattern: pattern(step.stage), at },
            by: Job::Builder,
        });
        site.hand = Cell::new(1, 4);
        site.revise();
        // Only the first step starts with the right pattern in the builder's hand.
        self.hold(slots[usize::from(lesson.index > 0)]);
    }

    /// Judges this tick's events, and plays the part of the pupil's partner.
    pub(super) fn teach(&mut self, mut lesson: Lesson, events: &mut Events<Event>) {
        let time_is_up = lesson.timer.count_down();
        if let Some(verdict) = lesson.verdict {
            if time_is_up {
                lesson =
                    Lesson::new(lesson.job, lesson.index + u8::from(verdict == Verdict::Passed));
                if !lesson.is_finished() {
                    events.push(Event::StepBegan);
                    return self.set_stage(lesson);
                }
            }
        } else {
            if time_is_up && let Some(placement) = self.finished_pattern(&lesson) {
                self.lay(placement, events);
            }
            let landed = lesson.landed;
            lesson.verdict = events.as_slice().iter().find_map(|&event| lesson.judge(event));
            if lesson.landed > landed {
                if self.finished_pattern(&lesson).is_some() {
                    lesson.timer = LAYING_TIME;
                } else if lesson.landed == PAIRS_PER_TRY || self.pin_is_spoilt() {
                    lesson.verdict = Some(Verdict::Failed);
                }
            }
            if let Some(verdict) = lesson.verdict {
                lesson.timer = PAUSE;
                events.push(Event::Judged(verdict));
            }
        }
        self.lesson = Some(lesson);
    }

    fn finished_pattern(&self, lesson: &Lesson) -> Option<Placement> {
        let pattern = Pattern::small(Difficulty::Easy, lesson.step().stage, 0);
        let easiest = Placement::easiest(pattern, &self.site.board, &CellSet::default());
        easiest.filter(|&(_, effort)| effort == 0).map(|(placement, _)| placement)
    }

    fn pin_is_spoilt(&self) -> bool {
        self.site.pin.is_some_and(|pin| pin.placement.shortfall(&self.site.board).is_none())
    }
}
