//! What a game and its computer player must provide.

use alloc::string::String;

use arrayvec::ArrayVec;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Controls, Seat, Ticks, checksum_of};

/// A match as a plain value. It owns no heap memory, so a copy is cheap and never allocates.
pub trait Rules: Clone + Serialize + 'static {
    /// Counts from 1, and goes up when the settings' layout or the checksum changes, or when the
    /// same settings, seed and controls would give another match.
    const VERSION: u8;

    /// Everything chosen before the match, tunable figures included. Replays and links carry it.
    type Settings: Clone + Serialize + DeserializeOwned;

    /// Something that happened, for the view and the sound to react to.
    type Event: Copy + PartialEq;

    /// What a person at the screen can see, and all that a computer player is given.
    type Sight<'a>;

    /// Settings come from files and peers too. Any that pass must play without a panic.
    fn check(settings: &Self::Settings) -> Result<(), &'static str>;

    /// Decodes the settings of an earlier version into present ones that play the very same match.
    /// `None` if they are damaged.
    fn older_settings(_version: u8, _bytes: &[u8]) -> Option<Self::Settings> {
        None
    }

    fn new(settings: &Self::Settings, seed: u32) -> Self;

    /// One 70th of a second. Does nothing once the match is over.
    fn tick(&mut self, controls: [Controls; 2], events: &mut Events<Self::Event>);

    fn sight(&self) -> Self::Sight<'_>;

    fn is_over(&self) -> bool;

    /// The outcome as the result line gives it, such as `23-19`.
    fn result(&self) -> String;

    /// What result lines, replays and links compare. A game that has been released names the fields
    /// that each version sums, so that moving or adding one changes nothing.
    fn checksum(&self) -> u32 {
        checksum_of(self)
    }

    /// What linked PCs compare twice a second until the match is over. A game whose state takes a
    /// 386 too long to sum gives the part in which any difference soon shows.
    fn quick_checksum(&self) -> u32 {
        self.checksum()
    }
}

/// A computer player. It is asked once per tick and must answer quickly every time.
pub trait Computer<R: Rules> {
    /// How well and in what manner it plays.
    type Level: Clone;

    fn new(level: &Self::Level, seat: Seat, seed: u32) -> Self;

    fn think(&mut self, sight: R::Sight<'_>) -> Controls;
}

const MAX_EVENTS_PER_TICK: usize = 48;

/// The events of one tick. They only decorate, so any beyond the limit are dropped.
#[derive(Clone, Debug)]
pub struct Events<E>(ArrayVec<E, MAX_EVENTS_PER_TICK>);

impl<E> Events<E> {
    pub fn push(&mut self, event: E) {
        let _ = self.0.try_push(event);
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn as_slice(&self) -> &[E] {
        &self.0
    }
}

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self(ArrayVec::new())
    }
}

/// Lets two computer players finish `game` with no screen, passing every event to `watch`.
/// Returns how long it took, or `None` if it is not over after `limit`.
pub fn play_out<R: Rules, C: Computer<R>>(
    game: &mut R,
    players: &mut [C; 2],
    limit: Ticks,
    mut watch: impl FnMut(&R, &[R::Event]),
) -> Option<Ticks> {
    let mut events = Events::default();
    let mut played = Ticks::ZERO;
    while !game.is_over() {
        if played == limit {
            return None;
        }
        let controls = Seat::BOTH.map(|seat| players[seat].think(game.sight()));
        events.clear();
        game.tick(controls, &mut events);
        watch(game, events.as_slice());
        played.count_up();
    }
    Some(played)
}
