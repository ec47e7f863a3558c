//! The thumbtack: pops, wrong pops, pricks and swats.

use super::{Event, Fruit, FruitPopper, Log, Loss, MAX_FLIES, Plant, Thrust};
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
        // Owners score first, so that the rival's explosion takes nothing from them.
        for seat in Seat::BOTH {
            let Some(hits) = &hits[seat] else { continue };
            self.players[seat].since_stab.0 = 0;
            events.push(Event::Stabbed { by: seat, tip: hits.thrust.tip() });
            if hits.rival {
                self.prick(seat, &hits.thrust, events);
            }
            let own = self.players[seat].fruit;
            match hits.plant {
                Some((at, Plant::Ripe { fruit, golden, .. })) if fruit == own => {
                    self.pop(seat, at, golden, events);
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
                self.explode(seat, at, fruit, events);
            }
            if let Some(fly) = hits.fly {
                self.stats[seat].swats.add(1);
                self.swat(seat, fly, events);
            }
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

    fn pop(&mut self, by: Seat, at: Tile, golden: bool, events: &mut Log) {
        let fruit = self.players[by].fruit;
        let popped = if golden { self.crop.ripe_of(fruit) } else { Board::only(at) };
        let points = popped.count() as u8;
        if golden {
            self.stats[by].jackpots.add(1);
            events.push(Event::Jackpot { by, at, fruit, points });
        }
        for at in popped.tiles() {
            self.clear(at);
            events.push(Event::Popped { by, at, fruit });
        }
        self.players[by].score = self.players[by].score.saturating_add(points.into());
        self.stats[by].pops.add(points);
    }

    fn explode(&mut self, by: Seat, at: Tile, fruit: Fruit, events: &mut Log) {
        self.clear(at);
        self.stats[by].wrong_pops.add(1);
        events.push(Event::Exploded { by, at, fruit });
        let victim = by.other();
        if self.players[victim].at.touches(at, self.figures.splash_radius) {
            self.players[victim].slowed = self.figures.slowdown;
            self.stats[by].splashes.add(1);
            events.push(Event::Splashed { victim, fruit });
        }
        let withered = self.crop.ripe_of(fruit) & Board::square(at, self.figures.wither_radius);
        for tile in withered.tiles() {
            self.stats[by].withered.add(1);
            self.lose(tile, Loss::Withered, events);
        }
    }

    fn prick(&mut self, by: Seat, thrust: &Thrust, events: &mut Log) {
        let rival = &mut self.players[by.other()];
        rival.push = Some((thrust.towards, self.figures.push_distance));
        rival.immune = self.figures.immunity;
        self.stats[by].pricks.add(1);
        events.push(Event::Pricked { victim: by.other(), at: rival.at, towards: thrust.towards });
    }
}
