//! How well, and in what manner, the computer plays.

use crate::engine::Ticks;

/// Worth is counted in hundredths of a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    /// The shortest time from something happening to acting on it.
    pub reaction: Ticks,
    /// From turning to a fruit to stabbing it.
    pub aim: Ticks,
    /// The longest pause after a stab. The shortest is half of this.
    pub rest: Ticks,
    /// The pause before it sets off or takes a corner.
    pub hesitation: Ticks,
    /// How many steps it looks beyond the first thing worth going to.
    pub foresight: u8,
    /// The most, in percent, by which it overrates a goal.
    pub whim: u8,
    /// The worth of each further fruit of its own near a goal.
    pub greed: u8,
    /// The worth of each fruit that a wrong pop denies the rival.
    pub spite: u8,
    /// The worth of slowing the rival with a splash.
    pub splash: u8,
    /// The worth of standing by a sprout, when no fruit of its own is ripe.
    pub patience: u8,
    /// The chance, in percent a tick, that it pricks a rival who is in reach.
    pub temper: u8,
    /// Swats flies, and saves fruit from the locusts.
    pub minds_pests: bool,
    /// Without this it makes no wrong pop, not even to clear its way.
    pub wrong_pops: bool,
    /// Leaves the choice of fruit to the other seat.
    pub polite: bool,
}

impl Level {
    pub const EASY: Self = Self {
        reaction: Ticks::from_millis(700),
        aim: Ticks::from_millis(400),
        rest: Ticks::from_millis(700),
        hesitation: Ticks::from_millis(250),
        foresight: 6,
        whim: 200,
        greed: 0,
        spite: 0,
        splash: 0,
        patience: 0,
        temper: 0,
        minds_pests: false,
        wrong_pops: true,
        polite: false,
    };

    pub const NORMAL: Self = Self {
        reaction: Ticks::from_millis(450),
        aim: Ticks::from_millis(200),
        rest: Ticks::from_millis(400),
        hesitation: Ticks::from_millis(80),
        foresight: 3,
        whim: 40,
        spite: 20,
        splash: 20,
        patience: 10,
        temper: 3,
        ..Self::EASY
    };

    pub const HARD: Self = Self {
        reaction: Ticks::from_millis(250),
        aim: Ticks::from_millis(80),
        rest: Ticks::from_millis(100),
        hesitation: Ticks::ZERO,
        foresight: 6,
        whim: 0,
        greed: 30,
        spite: 60,
        splash: 100,
        patience: 30,
        temper: 20,
        minds_pests: true,
        ..Self::EASY
    };

    /// For play against a person, who should get to choose the fruit.
    pub const fn polite(self) -> Self {
        Self { polite: true, ..self }
    }
}
