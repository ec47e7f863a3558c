use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::*;
use crate::engine::{Buttons, Rng, Target, checksum_of};

/// A game whose state depends on every control so far, and which ends when a seat presses D.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Toy {
    sum: u32,
    over: bool,
}

impl Toy {
    fn tick(&mut self, controls: [Controls; 2]) {
        if !self.over {
            self.sum = checksum_of(&(self.sum, controls));
            self.over = controls.iter().any(|seat| seat.buttons == Buttons::D);
        }
    }
}

struct Side {
    session: Session,
    game: Toy,
    slots: [Toy; SLOTS],
    confirmed: Vec<[Controls; 2]>,
    steps: Vec<Step>,
    first_times: u32,
    loads: u32,
    outbox: VecDeque<(Inputs, Option<Check>)>,
}

impl Side {
    fn new(seat: Seat, window: u8) -> Self {
        let mut session = Session::new(seat, 0);
        session.set_window(window);
        Self {
            session,
            game: Toy::default(),
            slots: Default::default(),
            confirmed: Vec::new(),
            steps: Vec::new(),
            first_times: 0,
            loads: 0,
            outbox: VecDeque::new(),
        }
    }

    fn serve(&mut self) {
        while let Some(request) = self.session.next_request() {
            match request {
                Request::Save(slot) => self.slots[slot] = self.game,
                Request::Load(slot) => (self.game, self.loads) = (self.slots[slot], self.loads + 1),
                Request::Advance { controls, first_time } => {
                    self.first_times += u32::from(first_time);
                    self.game.tick(controls);
                    if self.game.over {
                        self.session.note_game_over();
                    }
                }
                Request::Checksum(slot) => self.session.note_checksum(self.slots[slot].sum),
                Request::Confirm(controls) => self.confirmed.push(controls),
            }
        }
    }

    fn frame(&mut self, mut hands: impl FnMut(u32) -> Controls) {
        self.serve();
        while self.session.wants_controls() {
            self.session.add_controls(hands(self.session.local.known));
        }
        self.steps.push(self.session.step());
        self.serve();
    }

    fn count(&self, step: Step) -> usize {
        self.steps.iter().filter(|&&other| other == step).count()
    }
}

fn pair(windows: [u8; 2]) -> [Side; 2] {
    Seat::BOTH.map(|seat| Side::new(seat, windows[seat]))
}

/// Posts each side's packet, and delivers those that have been under way for `latency` frames.
fn exchange(sides: &mut [Side; 2], latency: usize) {
    for seat in Seat::BOTH {
        let side = &mut sides[seat];
        side.outbox.push_back((side.session.inputs(), side.session.latest_check()));
        if side.outbox.len() > latency {
            let (inputs, check) = side.outbox.pop_front().unwrap();
            let session = &mut sides[seat.other()].session;
            session.take_inputs(&inputs);
            check.into_iter().for_each(|check| session.take_check(check));
        }
    }
}

fn run(sides: &mut [Side; 2], frames: u32, latency: usize, hands: fn(u32) -> Controls) {
    for _ in 0..frames {
        sides.iter_mut().for_each(|side| side.frame(hands));
        exchange(sides, latency);
    }
}

/// Never the same twice running, so that every guess is wrong. Ends the match on tick 200.
fn restless(tick: u32) -> Controls {
    let buttons = if tick == 200 { Buttons::D } else { Buttons::A };
    Controls::holding(buttons).aiming(Target(tick as u16))
}

#[test]
fn both_sides_reach_the_state_that_the_confirmed_controls_give() {
    for (windows, latency) in [([8, 8], 5), ([8, 0], 3), ([0, 0], 4), ([2, 5], 40)] {
        let mut sides = pair(windows);
        run(&mut sides, 3000, latency, restless);
        let mut straight = Toy::default();
        (0..=200).for_each(|tick| straight.tick([restless(tick); 2]));
        for (side, window) in sides.iter().zip(windows) {
            assert_eq!(side.session.agreed_length(), Some(Ticks(201)));
            assert_eq!(side.game, straight);
            assert!(side.confirmed.iter().copied().eq((0..=200).map(|tick| [restless(tick); 2])));
            assert_eq!(side.first_times as usize, side.count(Step::Advanced));
            assert_eq!(side.loads > 0, window > 0);
        }
    }
}

#[test]
fn window_and_delay_may_change_at_any_time() {
    let mut rng = Rng::new(1);
    let mut sides = pair([8, 8]);
    for _ in 0..300 {
        let session = &mut sides[rng.below(2) as usize].session;
        session.set_window(rng.below(12) as u8);
        session.set_delay(rng.below(20) as u8);
        run(&mut sides, 3, 6, restless);
    }
    assert_eq!(sides[0].game, sides[1].game);
    assert_eq!(sides.map(|side| side.session.agreed_length()), [Some(Ticks(201)); 2]);
}

#[test]
fn held_buttons_are_guessed_right() {
    let mut sides = pair([8, 8]);
    run(&mut sides, 300, 4, |_| Controls::holding(Buttons::LEFT));
    assert_eq!(sides.map(|side| (side.loads, side.count(Step::Stalled))), [(1, 0); 2]);
}

#[test]
fn an_ending_that_was_only_guessed_is_taken_back() {
    let mut side = Side::new(Seat::One, 8);
    side.frame(|_| Controls::IDLE);
    side.session.note_game_over();
    let runs = [Run { ticks: 40, controls: Controls::holding(Buttons::A) }].into_iter().collect();
    side.session.take_inputs(&Inputs { received: 0, lead: 0, first_tick: 0, runs });
    (0..50).for_each(|_| side.frame(|_| Controls::IDLE));
    assert_eq!((side.confirmed.len(), side.count(Step::Over)), (40, 0));
}

#[test]
fn a_difference_is_found_by_the_next_check_and_no_result_is_agreed() {
    let mut sides = pair([0, 0]);
    run(&mut sides, 70, 0, restless);
    assert!(!sides[0].session.has_diverged());
    sides[0].game.sum ^= 1;
    run(&mut sides, CHECK_INTERVAL + 2, 0, restless);
    assert!(sides.iter().all(|side| side.session.has_diverged()));
    run(&mut sides, 300, 0, restless);
    assert_eq!(sides.map(|side| side.session.agreed_length()), [None; 2]);
}

#[test]
fn the_faster_side_eases_off_and_never_stalls() {
    let mut sides = pair([8, 8]);
    for frame in 0..2000 {
        sides[0].frame(|_| Controls::IDLE);
        if frame % 25 != 0 {
            sides[1].frame(|_| Controls::IDLE);
        }
        exchange(&mut sides, 3);
    }
    assert!((76..=80).contains(&sides[0].count(Step::Eased)), "{}", sides[0].count(Step::Eased));
    assert_eq!((sides[0].count(Step::Stalled), sides[1].count(Step::Eased)), (0, 0));
}

#[test]
fn controls_that_leave_a_gap_or_acknowledge_the_future_are_dropped() {
    let mut session = Session::new(Seat::One, 0);
    let runs: ArrayVec<_, _> = [Run { ticks: 255, controls: Controls::IDLE }; 24].into();
    for (received, first_tick) in [(1, 0), (0, 1), (0, u32::MAX)] {
        session.take_inputs(&Inputs { received, lead: 0, first_tick, runs: runs.clone() });
        assert_eq!(session.remote.known, 0);
    }
    session.take_inputs(&Inputs { received: 0, lead: 0, first_tick: 0, runs });
    assert_eq!(session.remote.known, HISTORY);
}

#[test]
fn the_window_shrinks_to_lockstep_and_the_delay_makes_up_for_it() {
    let counts_per_milli = crate::platform::PIT_HZ / 1000;
    assert_eq!([0, 1, 2, 4].map(|millis| window_for(millis * counts_per_milli)), [8, 6, 2, 0]);
    assert_eq!([8, 2, 0].map(|window| delay_for(130, 10, window)), [2, 4, 6]);
    assert_eq!(delay_for(5000, 10, 0), MAX_DELAY);
}
