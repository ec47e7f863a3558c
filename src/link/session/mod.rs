//! Rollback for one match, in the manner of GGRS. The session never calls the game: it knows the
//! two seats' controls and answers with [`Request`]s. Lockstep is rollback with a window of 0.

mod checks;
mod pace;
#[cfg(test)]
mod tests;

use arrayvec::ArrayVec;
use checks::Checks;
use pace::Pace;
pub use pace::{MAX_DELAY, MAX_WINDOW, MIN_DELAY, delay_for, window_for};

use super::packet::{Check, Inputs, Run};
use crate::engine::{Controls, Seat, Ticks};

/// How many saved states a session uses, numbered from 0.
pub const SLOTS: usize = MAX_WINDOW as usize + 1;

/// A checksum can cost as much as a whole frame, so only about two a second are taken.
const CHECK_INTERVAL: u32 = 32;

/// How many ticks of each seat's controls are kept.
const HISTORY: u32 = 64;

/// What the game must do, in the order given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Save(usize),
    /// Go back to a saved state. The advances that follow repeat ticks with better knowledge.
    Load(usize),
    /// Play a tick, and call [`Session::note_game_over`] if the match is then over.
    Advance {
        controls: [Controls; 2],
        /// False when this tick has been shown and heard before.
        first_time: bool,
    },
    /// Pass the checksum of a saved state to [`Session::note_checksum`].
    Checksum(usize),
    /// The controls of the next tick of the match are final, and fit for a replay.
    Confirm([Controls; 2]),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Advanced,
    /// A tick let go so that the other PC can catch up.
    Eased,
    /// A tick lost for want of the other PC's controls.
    Stalled,
    /// The match is over for certain, and only the last checksums are left to compare.
    Over,
}

/// One seat's latest controls, by tick.
struct Log {
    ring: [Controls; HISTORY as usize],
    /// The ticks before this are known. Later entries are guesses.
    known: u32,
}

impl Log {
    const EMPTY: Self = Self { ring: [Controls::IDLE; HISTORY as usize], known: 0 };

    fn get(&self, tick: u32) -> Controls {
        self.ring[(tick % HISTORY) as usize]
    }

    fn set(&mut self, tick: u32, controls: Controls) {
        self.ring[(tick % HISTORY) as usize] = controls;
    }

    fn push(&mut self, controls: Controls) {
        self.set(self.known, controls);
        self.known += 1;
    }

    /// What is known, or else that the buttons stay as they were last seen.
    fn best_guess(&self, tick: u32) -> Controls {
        match self.known.checked_sub(1) {
            Some(last) if tick <= last => self.get(tick),
            Some(last) => Controls::holding(self.get(last).buttons),
            None => Controls::IDLE,
        }
    }
}

pub struct Session {
    seat: Seat,
    local: Log,
    remote: Log,
    /// The other PC has our controls for the ticks before this.
    acknowledged: u32,
    /// The tick that the game would play next.
    tick: u32,
    /// The tick that the game must reach.
    target: u32,
    /// The ticks before this have been played at least once.
    shown: u32,
    /// The ticks before this will never be played again.
    confirmed: u32,
    /// The first tick that was played on a wrong guess.
    wrong: Option<u32>,
    /// Whether the state before `tick` is in its slot.
    saved: bool,
    /// The length of the match, once it seems to be over.
    length: Option<u32>,
    window: u8,
    delay: u8,
    pace: Pace,
    checks: Checks,
}

impl Session {
    /// It starts in lockstep, after letting `head_start` ticks go.
    pub fn new(seat: Seat, head_start: u8) -> Self {
        Self {
            seat,
            local: Log::EMPTY,
            remote: Log::EMPTY,
            acknowledged: 0,
            tick: 0,
            target: 0,
            shown: 0,
            confirmed: 0,
            wrong: None,
            saved: false,
            length: None,
            window: 0,
            delay: MIN_DELAY,
            pace: Pace::new(head_start),
            checks: Checks::default(),
        }
    }

    /// For how many ticks the other seat's controls may be guessed.
    pub fn set_window(&mut self, window: u8) {
        self.window = window.min(MAX_WINDOW);
    }

    pub fn window(&self) -> u8 {
        self.window
    }

    /// How many ticks pass before local controls take effect.
    pub fn set_delay(&mut self, delay: u8) {
        self.delay = delay.clamp(MIN_DELAY, MAX_DELAY);
    }

    /// Usually true once per tick; more or less often while the delay changes.
    pub fn wants_controls(&self) -> bool {
        self.local.known <= self.target + u32::from(self.delay)
            && self.local.known - self.acknowledged < HISTORY
    }

    /// Call it only when [`Self::wants_controls`].
    pub fn add_controls(&mut self, controls: Controls) {
        self.local.push(controls);
    }

    /// The ticks that the input delay is holding back, as they are expected to be played.
    pub fn queued(&self) -> impl Iterator<Item = [Controls; 2]> {
        (self.tick..self.local.known).map(|tick| self.controls_at(tick))
    }

    /// Tries to move on by a tick. Every earlier request must have been carried out.
    pub fn step(&mut self) -> Step {
        if self.final_check().is_some() {
            return Step::Over;
        }
        if self.pace.eases_off(self.lead()) {
            return Step::Eased;
        }
        if self.target >= self.local.known.min(self.remote.known + u32::from(self.window)) {
            return Step::Stalled;
        }
        self.target += 1;
        Step::Advanced
    }

    /// Call it until there are no more, after each step and after packets have come in.
    pub fn next_request(&mut self) -> Option<Request> {
        if let Some(tick) = self.wrong.take() {
            self.tick = tick;
            self.saved = true;
            self.length = self.length.filter(|&length| length <= tick);
            return Some(Request::Load(slot_of(tick)));
        }
        if self.tick < self.target {
            return Some(self.play());
        }
        while self.confirmed < self.tick.min(self.remote.known) && self.final_check().is_none() {
            let tick = self.confirmed;
            let checked = self.checks.latest().is_some_and(|check| check.tick == tick);
            if tick.is_multiple_of(CHECK_INTERVAL) && !checked {
                return Some(Request::Checksum(slot_of(tick)));
            }
            self.confirmed += 1;
            if self.length.is_none_or(|length| tick < length) {
                return Some(Request::Confirm(self.controls_at(tick)));
            }
        }
        None
    }

    fn play(&mut self) -> Request {
        let tick = self.tick;
        let guessed = tick >= self.remote.known;
        if !self.saved && (guessed || tick.is_multiple_of(CHECK_INTERVAL)) {
            self.saved = true;
            return Request::Save(slot_of(tick));
        }
        self.remote.set(tick, self.remote.best_guess(tick));
        let first_time = tick == self.shown;
        self.saved = false;
        self.tick += 1;
        self.shown = self.shown.max(self.tick);
        Request::Advance { controls: self.controls_at(tick), first_time }
    }

    fn controls_at(&self, tick: u32) -> [Controls; 2] {
        let mut controls = [self.remote.best_guess(tick); 2];
        controls[self.seat] = self.local.get(tick);
        controls
    }

    pub fn note_game_over(&mut self) {
        self.length.get_or_insert(self.tick);
    }

    pub fn note_checksum(&mut self, sum: u32) {
        self.checks.add_ours(Check { tick: self.confirmed, sum });
    }

    /// The length of the match, once it is over on both PCs and their final states are equal.
    pub fn agreed_length(&self) -> Option<Ticks> {
        self.final_check().filter(|&check| self.checks.agree_on(check)).and(self.length.map(Ticks))
    }

    /// A finished game ignores ticks, so the session runs on to the next check, which then covers
    /// the final state.
    fn final_check(&self) -> Option<Check> {
        let length = self.length?;
        self.checks.latest().filter(|check| check.tick >= length)
    }

    fn lead(&self) -> i8 {
        // Neither log can be more than `HISTORY` ahead of the other.
        self.local.known.wrapping_sub(self.remote.known) as i8
    }

    pub(super) fn latest_check(&self) -> Option<Check> {
        self.checks.latest()
    }

    pub(super) fn take_check(&mut self, check: Check) {
        self.checks.add_theirs(check);
    }

    pub(super) fn has_diverged(&self) -> bool {
        self.checks.differ()
    }

    /// All that the other PC has not acknowledged, or as much as a packet holds.
    pub(super) fn inputs(&self) -> Inputs {
        let mut runs: ArrayVec<Run, _> = ArrayVec::new();
        for controls in (self.acknowledged..self.local.known).map(|tick| self.local.get(tick)) {
            if let Some(run) = runs.last_mut().filter(|run| run.controls == controls) {
                run.ticks += 1;
            } else if runs.try_push(Run { ticks: 1, controls }).is_err() {
                break;
            }
        }
        let first_tick = self.acknowledged;
        Inputs { received: self.remote.known, lead: self.lead(), first_tick, runs }
    }

    pub(super) fn take_inputs(&mut self, inputs: &Inputs) {
        if inputs.received > self.local.known || inputs.first_tick > self.remote.known {
            return;
        }
        self.acknowledged = self.acknowledged.max(inputs.received);
        let mut end = inputs.first_tick;
        for run in &inputs.runs {
            end += u32::from(run.ticks);
            while self.remote.known < end.min(self.confirmed + HISTORY) {
                let tick = self.remote.known;
                if tick < self.tick && self.remote.get(tick) != run.controls {
                    self.wrong.get_or_insert(tick);
                }
                self.remote.push(run.controls);
                self.pace.note_their_lead(inputs.lead);
            }
        }
    }
}

fn slot_of(tick: u32) -> usize {
    (tick % SLOTS as u32) as usize
}
