//! The course of a match: the fruit choice, the rounds and the clock.

use core::cmp::Ordering;

use serde::Serialize;

use super::trial::ABSENT;
use super::{Crop, Delivery, Event, Fruit, FruitPopper, Log, MAX_FLIES, Nursery, PestPlan, Player};
use crate::engine::{Buttons, Controls, Seat, TICKS_PER_SECOND, Ticks};

pub const CHOSEN_PAUSE: Ticks = Ticks::from_millis(1_200);
pub const COUNTDOWN: Ticks = Ticks::from_seconds(3);
pub const ROUND_END_PAUSE: Ticks = Ticks::from_millis(2_500);
/// A round's last seconds, which are counted aloud.
pub const WARNING_SECONDS: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Phase {
    /// Until somebody confirms.
    Choosing,
    /// A moment to see who has which fruit.
    Chosen {
        by: Seat,
    },
    Countdown,
    Playing,
    SuddenDeath,
    RoundEnd {
        winner: Option<Seat>,
    },
    Over {
        winner: Option<Seat>,
    },
}

impl Phase {
    /// Whether the players can move.
    pub const fn is_live(self) -> bool {
        matches!(self, Self::Playing | Self::SuddenDeath)
    }
}

/// The seat with the higher figure.
pub fn leader(figures: [u16; 2]) -> Option<Seat> {
    match figures[0].cmp(&figures[1]) {
        Ordering::Greater => Some(Seat::One),
        Ordering::Less => Some(Seat::Two),
        Ordering::Equal => None,
    }
}

impl FruitPopper {
    pub(super) fn choose(
        &mut self,
        controls: [Controls; 2],
        pressed: [Buttons; 2],
        events: &mut Log,
    ) {
        for seat in Seat::BOTH {
            let wanted = Fruit::BOTH.into_iter().zip([Buttons::LEFT, Buttons::RIGHT]).find(
                |&(fruit, key)| {
                    pressed[seat].contains(key) || controls[seat].aim == Some(fruit.target())
                },
            );
            if let Some((fruit, _)) = wanted
                && fruit != self.players[seat].fruit
            {
                self.players[seat].fruit = fruit;
                events.push(Event::Pointed { by: seat });
            }
        }
        let by = match pressed.map(|buttons| buttons.contains(Buttons::A)) {
            [false, false] => return,
            [true, false] => Seat::One,
            [false, true] => Seat::Two,
            [true, true] => Seat::BOTH[usize::from(self.rng.coin())],
        };
        let fruit = self.players[by].fruit;
        self.players[by.other()].fruit = fruit.other();
        self.enter(Phase::Chosen { by }, CHOSEN_PAUSE);
        events.push(Event::Chose { by, fruit });
    }

    pub(super) fn run_clock(&mut self, events: &mut Log) {
        let ran_out = self.timer.count_down();
        let ahead = self.trial_winner().or(leader(self.scores()));
        match self.phase {
            Phase::SuddenDeath if ran_out || ahead.is_some() => self.end_round(ahead, events),
            Phase::Playing if ran_out && ahead.is_some() => self.end_round(ahead, events),
            Phase::Playing if ran_out => {
                self.enter(Phase::SuddenDeath, self.figures.sudden_death);
                events.push(Event::SuddenDeath);
            }
            Phase::Countdown if ran_out => {
                self.enter(Phase::Playing, self.round_length);
                events.push(Event::Go);
            }
            Phase::RoundEnd { .. } if ran_out && self.is_decided() => {
                let winner = self.trial_winner().or(leader(self.wins()));
                self.enter(Phase::Over { winner }, Ticks::ZERO);
                events.push(Event::MatchOver { winner });
            }
            Phase::Chosen { .. } | Phase::RoundEnd { .. } if ran_out => self.begin_round(),
            _ => {}
        }
        let seconds = self.timer.whole_seconds();
        if self.timer.0.is_multiple_of(TICKS_PER_SECOND) && seconds <= WARNING_SECONDS {
            match self.phase {
                Phase::Countdown => events.push(Event::Countdown(seconds as u8)),
                phase if phase.is_live() => events.push(Event::SecondsLeft(seconds as u8)),
                _ => {}
            }
        }
    }

    /// One seedling a tick spreads the work, and shows the garden being sown.
    pub(super) fn sow_first_plants(&mut self, events: &mut Log) {
        if self.timer <= COUNTDOWN && (COUNTDOWN - self.timer).0 < self.first_plants.into() {
            self.sow(events);
        }
    }

    fn enter(&mut self, phase: Phase, length: Ticks) {
        self.phase = phase;
        self.timer = length;
    }

    pub(super) fn begin_round(&mut self) {
        for seat in Seat::BOTH {
            let (fruit, score) = (self.players[seat].fruit, self.head_start[seat].into());
            self.players[seat] = Player::new(fruit, self.starts[seat], score);
            self.hands[seat].forget_goal();
        }
        if self.is_alone() {
            self.players[Seat::Two].at = ABSENT;
        }
        if self.gates.exist() {
            self.gates.reset(self.party_figures.gate_interval);
            self.open.insert_all(&self.gates.closing());
            self.settle_gates();
        }
        (self.delivery, self.crown_rest) = (Delivery::default(), Ticks::ZERO);
        self.crop = Crop::default();
        self.nursery = Nursery::default();
        self.pests = PestPlan::new(&self.figures, &mut self.rng);
        self.enter(Phase::Countdown, COUNTDOWN);
    }

    fn end_round(&mut self, winner: Option<Seat>, events: &mut Log) {
        self.rounds.push(self.scores());
        for player in &mut self.players {
            *player =
                Player { at: player.at, ..Player::new(player.fruit, self.starts[0], player.score) };
        }
        self.flies = [None; MAX_FLIES];
        (self.swarm, self.parcel, self.pointers) = (None, None, Default::default());
        self.enter(Phase::RoundEnd { winner }, ROUND_END_PAUSE);
        events.push(Event::RoundOver { winner });
    }

    /// Whether no round is left that could change the outcome.
    pub fn is_decided(&self) -> bool {
        let left = u16::from(self.best_of) - self.rounds.len() as u16;
        let [one, two] = self.wins();
        left == 0 || one.abs_diff(two) > left
    }

    /// The rounds won. A drawn round counts for nobody.
    pub fn wins(&self) -> [u16; 2] {
        Seat::BOTH.map(|seat| {
            self.rounds.iter().filter(|&&scores| leader(scores) == Some(seat)).count() as u16
        })
    }
}
