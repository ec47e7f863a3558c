//! Who plays in the tournament: the computer, models of people, and lazy players.

use twoup::engine::{Buttons, Computer, Controls, Events, Rng, Rules, Seat, Ticks};
use twoup::games::fruit::computer::{Gardener, Level};
use twoup::games::fruit::rules::{Direction, FruitPopper, Settings, Sight, leader};

#[derive(Clone, Copy)]
pub enum Entrant {
    Computer(Level),
    /// A model of a person: the computer's eyes and plans, with worse fingers.
    Person {
        level: Level,
        /// The most ticks for which a direction is held too long.
        overshoot: u32,
        /// The mean ticks between stabs at nothing in particular.
        stray_stab: u32,
    },
    /// Wanders at random and stabs all the time.
    Masher,
    /// Only chases the rival and pricks them.
    Bully,
}

const fn unhurried(reaction: u32, aim: u32, rest: u32, whim: u8) -> Level {
    Level {
        reaction: Ticks::from_millis(reaction),
        aim: Ticks::from_millis(aim),
        rest: Ticks::from_millis(rest),
        hesitation: Ticks::from_millis(aim / 2),
        whim,
        ..Level::EASY
    }
}

pub const CLUMSY: Entrant =
    Entrant::Person { level: unhurried(800, 450, 900, 200), overshoot: 9, stray_stab: 200 };
pub const ORDINARY: Entrant = Entrant::Person {
    level: Level { spite: 15, temper: 2, patience: 10, ..unhurried(450, 200, 400, 60) },
    overshoot: 3,
    stray_stab: 700,
};

pub const fn step(step: u8) -> Entrant {
    Entrant::Computer(Level::step(step))
}

struct Seated {
    entrant: Entrant,
    seat: Seat,
    brain: Gardener,
    rng: Rng,
    held: Buttons,
    /// The ticks until the fingers follow the brain.
    lag: Option<u32>,
}

impl Seated {
    fn new(entrant: Entrant, seat: Seat, seed: u32) -> Self {
        let level = match entrant {
            Entrant::Computer(level) | Entrant::Person { level, .. } => level,
            Entrant::Masher | Entrant::Bully => Level::EASY,
        };
        let (brain, rng) =
            (Gardener::new(&level, seat, !seed), Rng::new(seed ^ 0x5EED << seat as u32));
        Self { entrant, seat, brain, rng, held: Buttons::empty(), lag: None }
    }

    fn think(&mut self, sight: Sight) -> Controls {
        let (way, stab) = (self.held - Buttons::A, Buttons::A - self.held);
        self.held = match self.entrant {
            Entrant::Person { overshoot, stray_stab, .. } if sight.phase.is_live() => {
                let wanted = self.brain.think(sight).buttons;
                let is_letting_go =
                    !way.is_empty() && wanted != way && !wanted.contains(Buttons::A);
                self.lag = match self.lag {
                    _ if !is_letting_go => None,
                    None => Some(self.rng.within(0..=overshoot)),
                    Some(lag) => Some(lag - 1),
                }
                .filter(|&lag| lag > 0);
                let stray = if self.rng.below(stray_stab) == 0 { stab } else { Buttons::empty() };
                stray | if self.lag.is_some() { way } else { wanted }
            }
            Entrant::Masher if self.rng.percent(4) => {
                Direction::ALL[self.rng.below(4) as usize].button()
            }
            Entrant::Masher => way | stab,
            Entrant::Bully if sight.phase.is_live() => {
                let [me, rival] = [self.seat, self.seat.other()].map(|it| sight.players[it].at);
                let ways = me.ways_to(rival).into_iter().flatten();
                ways.fold(stab, |buttons, way| buttons | way.button())
            }
            _ => self.brain.think(sight).buttons,
        };
        Controls::holding(self.held)
    }
}

pub struct Played {
    pub game: FruitPopper,
    pub lead_changes: u32,
}

pub fn play(settings: &Settings, entrants: [Entrant; 2], seed: u32) -> Played {
    let (mut game, mut events) = (FruitPopper::new(settings, seed), Events::default());
    let mut seated = Seat::BOTH.map(|seat| Seated::new(entrants[seat], seat, seed));
    let (mut last_leader, mut lead_changes) = (None, 0);
    while !game.is_over() {
        let controls = [seated[0].think(game.sight()), seated[1].think(game.sight())];
        events.clear();
        game.tick(controls, &mut events);
        if let Some(seat) = leader(game.scores()) {
            lead_changes += u32::from(last_leader.replace(seat) == Some(seat.other()));
        }
    }
    Played { game, lead_changes }
}
