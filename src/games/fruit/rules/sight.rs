//! What is on the screen: no ripening times, no bag, no generator.

use super::{Crop, Direction, Figures, Fly, FruitPopper, Phase, Plant, Player, Spot, Swarm};
use super::{Gates, Parcel, PartyFigures, PickUp, TILE_SIZE, Thrust};
use crate::engine::{Seat, Ticks};
use crate::games::fruit::garden::{Board, Burrows, Ground, Tile};

#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub phase: Phase,
    /// The time left in the phase.
    pub timer: Ticks,
    /// The tiles that are not solid.
    pub open: &'a Board,
    pub soil: &'a Board,
    pub crop: &'a Crop,
    pub players: &'a [Player; 2],
    pub flies: &'a [Option<Fly>],
    pub swarm: Option<&'a Swarm>,
    pub figures: &'a Figures,
    /// For the methods below, which give away only what shows.
    game: &'a FruitPopper,
}

impl FruitPopper {
    #[inline]
    pub(super) fn view(&self) -> Sight<'_> {
        Sight {
            phase: self.phase,
            timer: self.timer,
            open: &self.open,
            soil: &self.soil,
            crop: &self.crop,
            players: &self.players,
            flies: &self.flies,
            swarm: self.swarm.as_ref(),
            figures: &self.figures,
            game: self,
        }
    }
}

impl Sight<'_> {
    pub const fn ground(&self, tile: Tile) -> Ground {
        self.game.garden.at(tile)
    }

    pub const fn burrows(&self) -> &Burrows {
        &self.game.burrows
    }

    pub const fn gates(&self) -> &Gates {
        &self.game.gates
    }

    pub const fn parcel(&self) -> Option<Parcel> {
        self.game.parcel
    }

    pub const fn party_figures(&self) -> &PartyFigures {
        &self.game.party_figures
    }

    /// The seat that a prick or a splash would rob.
    pub fn crowned(&self) -> Option<Seat> {
        self.game.crowned()
    }

    /// For how long the frenzy has been on.
    pub fn frenzy(&self) -> Option<Ticks> {
        self.game.is_frenzy().then(|| self.game.frenzy_length() - self.timer)
    }

    /// The seat whose pops count twice.
    pub fn doubled(&self) -> Option<Seat> {
        self.game.doubled()
    }

    /// Where a click is taking the player.
    pub fn destination(&self, seat: Seat) -> Option<Tile> {
        self.game.destination(seat)
    }

    /// Whether the seat's tack is ready.
    pub fn can_stab(&self, seat: Seat) -> bool {
        let player = &self.players[seat];
        player.push.is_none() && player.since_stab >= self.figures.stab_interval
    }

    pub fn thrust(&self, seat: Seat, towards: Direction) -> Thrust {
        let player = &self.players[seat];
        let extra = if player.has(PickUp::LongTack) { TILE_SIZE as u8 } else { 0 };
        Thrust { from: player.at, towards, reach: self.figures.tack_reach + extra }
    }

    /// The plant that a thrust would take: the nearest fruit (the seat's own if two are as
    /// near), or failing that the nearest sprout.
    pub fn plant_struck(&self, seat: Seat, thrust: &Thrust) -> Option<Tile> {
        const SPROUT_LAST: i32 = 1_000;
        let side = thrust.towards.clockwise();
        let mut best = (i32::MAX, None);
        // These rows of three hold every tile whose centre can be in range.
        for row in 0..2 + i32::from(thrust.reach) / TILE_SIZE {
            let ahead = 3 * TILE_SIZE / 4 + row * TILE_SIZE;
            let centre = thrust.from.moved(thrust.towards, ahead);
            for aside in [-TILE_SIZE, 0, TILE_SIZE] {
                let Some(tile) = centre.moved(side, aside).tile() else { continue };
                if !self.crop.ripe().contains(tile) && !self.crop.sprouts().contains(tile) {
                    continue;
                }
                let Some(distance) = thrust.distance_to(Spot::centre_of(tile)) else { continue };
                let rank = 2 * distance
                    + match self.crop.at(tile) {
                        Some(Plant::Ripe { fruit, .. }) => {
                            (fruit != self.players[seat].fruit).into()
                        }
                        _ => SPROUT_LAST,
                    };
                if rank < best.0 {
                    best = (rank, Some(tile));
                }
            }
        }
        best.1
    }
}
