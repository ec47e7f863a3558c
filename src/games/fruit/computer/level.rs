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
    /// Each round it is in better or worse form, which adds up to this much to every rest.
    pub off_day: Ticks,
    /// Added to a rest for each point of a clear lead.
    pub mercy: Ticks,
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

/// How many steps the ladder of levels has.
pub const STEPS: u8 = PACES.len() as u8;

/// For each step, in milliseconds: reaction, aim, hesitation, rest and off day.
#[rustfmt::skip]
const PACES: [[u16; 5]; 12] = [
    [1000, 700, 600, 2900, 3100],
    [ 950, 650, 520, 2100, 2600],
    [ 900, 600, 450, 1500, 2100],
    [ 800, 500, 380, 1100, 1650],
    [ 700, 400, 300,  800, 1300],
    [ 620, 340, 230,  550, 1100],
    [ 540, 270, 160,  450, 1000],
    [ 450, 200, 100,  330,  900],
    [ 400, 170,  60,  200,  800],
    [ 350, 140,  30,  130,  700],
    [ 300, 110,   0,   80,  620],
    [ 250,  80,   0,   30,  500],
];

/// A leaning that gives a rival their character without making them much stronger or weaker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Plain,
    Honest,
    Prickly,
    Patient,
    Spiteful,
    Splashy,
}

impl Level {
    /// From 1, for a small child, to [`STEPS`].
    pub const fn step(step: u8) -> Self {
        let number = step - 1;
        let [reaction, aim, hesitation, rest, off_day] = PACES[number as usize];
        // Tricks come in gradually from the fifth step.
        let guile = step.saturating_sub(4);
        Self {
            reaction: Ticks::from_millis(reaction as u32),
            aim: Ticks::from_millis(aim as u32),
            hesitation: Ticks::from_millis(hesitation as u32),
            rest: Ticks::from_millis(rest as u32),
            off_day: Ticks::from_millis(off_day as u32),
            mercy: Ticks::from_millis(60 * 4_u8.saturating_sub(step) as u32),
            whim: 15 * (STEPS - step),
            greed: 4 * guile,
            spite: 7 * guile,
            splash: 12 * guile,
            patience: 4 * guile,
            temper: 2 * guile,
            minds_pests: step > 8,
            ..Self::EASY
        }
    }

    pub const fn with(self, manner: Manner) -> Self {
        match manner {
            Manner::Plain => self,
            Manner::Honest => Self { splash: 0, temper: 0, greed: 30, ..self },
            Manner::Prickly => Self { temper: 60, ..self },
            Manner::Patient => Self { patience: 60, temper: 0, minds_pests: true, ..self },
            Manner::Spiteful => Self { spite: self.spite + 15, ..self },
            Manner::Splashy => Self { splash: 250, ..self },
        }
    }

    pub const EASY: Self = Self {
        reaction: Ticks::from_millis(700),
        aim: Ticks::from_millis(400),
        rest: Ticks::from_millis(700),
        off_day: Ticks::ZERO,
        mercy: Ticks::ZERO,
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
