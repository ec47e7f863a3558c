//! The thumbtack: pops, wrong pops, pricks and swats.

use super::{Direction, Event, Fruit, FruitPopper, Log, Loss, MAX_FLIES, PickUp, Plant, Thrust};
use crate::engine::Seat;
use crate::games::fruit::garden::{Board, Tile};

/// What one stab hits, judged before either seat's stab has any effect.
struct Hits {
    thrust: Thrust,
    rival: bool,
    fly: Option<usize>,
    plant: Option<(Tile, Plant)>,
}

impl FruitPopper {
    pub(super) fn stab(&mut self, pressed: [bool; 2], events: &mut Log) {
        let hits = Seat::BOTH.map(|seat| self.judge(seat, pressed[seat]));
        let (crowned, doubled) = (self.crowned(), self.doubled());
        let powers = self.players.each_ref().map(|player| player.power);
        let is_shielded = self.players.each_ref().map(|player| player.has(PickUp::Shield));
        let (mut pricked, mut splashed) = ([false; 2], [false; 2]);
        // Owners score first, so that the rival's explosion takes nothing from them.
        for seat in Seat::BOTH {
            let Some(hits) = &hits[seat] else { continue };
            self.players[seat].since_stab.0 = 0;
            events.push(Event::Stabbed { by: seat, tip: hits.thrust.tip() });
            if hits.rival && is_shielded[seat.other()] {
                events.push(Event::Shielded { at: self.players[seat.other()].at });
                self.prick(seat.other(), hits.thrust.towards.opposite(), events);
            } else if hits.rival {
                self.prick(seat, hits.thrust.towards, events);
                pricked[seat.other()] = true;
            }
            let own = self.players[seat].fruit;
            match hits.plant {
                Some((at, Plant::Ripe { fruit, golden, .. })) if fruit == own => {
                    self.pop(seat, at, golden, doubled == Some(seat), events);
                    if self.players[seat].has(PickUp::Squirter) {
                        let radius = self.party_figures.squirt_radius;
                        events.push(Event::Squirted { at, fruit, radius });
                        splashed[seat.other()] |= self.splash(seat, at, radius, fruit, events);
                    }
                }
                Some((_, Plant::Ripe { .. })) | None => {}
                Some((at, _)) => self.lose(at, Loss::Uprooted, events),
            }
        }
        for seat in Seat::BOTH {
            let Some(hits) = &hits[seat] else { continue };
            if let Some((at, Plant::Ripe { fruit, .. })) = hits.plant
                && fruit != self.players[seat].fruit
            {
                splashed[seat.other()] |= self.explode(seat, at, fruit, events);
            }
            if let Some(fly) = hits.fly {
                self.stats[seat].swats.add(1);
                self.swat(seat, fly, events);
            }
        }
        for seat in Seat::BOTH {
            match powers[seat.other()].filter(|_| pricked[seat.other()]) {
                Some((pick_up, left)) => {
                    self.players[seat].power = Some((pick_up, left));
                    events.push(Event::Snatched { by: seat, pick_up });
                }
                None if pricked[seat] => self.players[seat].power = None,
                None => {}
            }
        }
        if let Some(victim) = crowned.filter(|&seat| pricked[seat] || splashed[seat]) {
            self.rob(victim, events);
        }
        self.keep_score();
    }

    /// Scores change only by stabs.
    fn keep_score(&mut self) {
        if let Some(trial) = &self.trial {
            self.players[Seat::One].score = trial.score(&self.stats[Seat::One]);
        }
        for seat in Seat::BOTH {
            let deficit = self.players[seat.other()].score.saturating_sub(self.players[seat].score);
            self.stats[seat].deficit.0 = self.stats[seat].deficit.0.max(deficit);
        }
    }

    fn judge(&self, seat: Seat, pressed: bool) -> Option<Hits> {
        let sight = self.view();
        if !pressed || !sight.can_stab(seat) {
            return None;
        }
        let thrust = sight.thrust(seat, self.players[seat].facing);
        let rival = &self.players[seat.other()];
        let fly = (0..MAX_FLIES).find(|&n| self.flies[n].is_some_and(|fly| thrust.hits(fly.at)));
        // A fly shields the plant behind it.
        let tile = sight.plant_struck(seat, &thrust).filter(|_| fly.is_none());
        Some(Hits {
            thrust,
            rival: rival.immune.is_zero() && thrust.hits(rival.at),
            fly,
            plant: tile.and_then(|tile| Some((tile, self.crop.at(tile)?))),
        })
    }

    fn pop(&mut self, by: Seat, at: Tile, golden: bool, is_doubled: bool, events: &mut Log) {
        let fruit = self.players[by].fruit;
        let popped = if golden { self.crop.ripe_of(fruit) } else { Board::only(at) };
        let count = popped.count() as u8;
        let points = count + u8::from(is_doubled);
        if golden {
            self.stats[by].jackpots.add(1);
            events.push(Event::Jackpot { by, at, fruit, points });
        } else if is_doubled {
            events.push(Event::Doubled { by, at });
        }
        for at in popped.tiles() {
            self.clear(at);
            events.push(Event::Popped { by, at, fruit });
        }
        self.players[by].earn(points);
        self.stats[by].pops.add(count);
    }

    /// Returns whether the juice caught the rival.
    fn explode(&mut self, by: Seat, at: Tile, fruit: Fruit, events: &mut Log) -> bool {
        self.clear(at);
        self.stats[by].wrong_pops.add(1);
        events.push(Event::Exploded { by, at, fruit });
        let has_splashed = self.splash(by, at, self.figures.splash_radius, fruit, events);
        let withered = self.crop.ripe_of(fruit) & Board::square(at, self.figures.wither_radius);
        for tile in withered.tiles() {
            self.stats[by].withered.add(1);
            self.lose(tile, Loss::Withered, events);
        }
        has_splashed
    }

    /// Returns whether the juice caught the rival.
    fn splash(&mut self, by: Seat, at: Tile, radius: u8, fruit: Fruit, events: &mut Log) -> bool {
        let (victim, rival) = (by.other(), &mut self.players[by.other()]);
        if !rival.at.touches(at, radius) {
            return false;
        }
        if rival.has(PickUp::Shield) {
            events.push(Event::Shielded { at: rival.at });
            return false;
        }
        rival.slowed = self.figures.slowdown;
        self.stats[by].splashes.add(1);
        events.push(Event::Splashed { victim, fruit });
        true
    }

    fn prick(&mut self, by: Seat, towards: Direction, events: &mut Log) {
        let rival = &mut self.players[by.other()];
        rival.push = Some((towards, self.figures.push_distance));
        rival.immune = self.figures.immunity;
        self.stats[by].pricks.add(1);
        events.push(Event::Pricked { victim: by.other(), at: rival.at, towards });
    }
}
