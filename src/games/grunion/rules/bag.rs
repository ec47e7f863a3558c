//! Deals the pairs.

use serde::Serialize;

use super::{Material, Offers, Piece, Tuning};
use crate::engine::Rng;

/// A material that is in demand is dealt once this many others have come in a row.
pub const LONGEST_DROUGHT: u8 = 6;
/// A material's chance is in proportion to this plus the cells on offer that demand it.
const BASE_WEIGHT: u32 = 2;

#[derive(Clone, Debug, Serialize)]
pub struct Bag {
    rng: Rng,
    /// Pairs still to be dealt before fire may come.
    fireproof: u8,
    /// For each material, how many others have been dealt since it was.
    droughts: [u8; 3],
}

impl Bag {
    pub fn new(rng: Rng, tuning: &Tuning) -> Self {
        Self { rng, fireproof: tuning.pairs_without_fire, droughts: [0; 3] }
    }

    pub fn deal(&mut self, offers: &Offers, tuning: &Tuning) -> [Piece; 2] {
        if self.fireproof > 0 {
            self.fireproof -= 1;
        } else if self.rng.percent(tuning.fire_percent.into()) {
            // Never twice running.
            self.fireproof = 1;
            return [Piece::Fire; 2];
        }
        let mut demand = [0; 3];
        for post in offers.iter().flatten().flat_map(|pattern| pattern.shape().posts()) {
            for &material in post.materials() {
                demand[material as usize] += 1;
            }
        }
        [(); 2].map(|()| {
            if self.rng.percent(tuning.diamond_percent.into()) {
                Piece::Diamond
            } else {
                self.material(demand).into()
            }
        })
    }

    fn material(&mut self, demand: [u32; 3]) -> Material {
        let overdue = (0..demand.len())
            .filter(|&index| demand[index] > 0 && self.droughts[index] >= LONGEST_DROUGHT)
            .max_by_key(|&index| self.droughts[index]);
        let chosen = overdue.unwrap_or_else(|| {
            let [stone, wood, cloth] = demand.map(|cells| BASE_WEIGHT + cells);
            let roll = self.rng.below(stone + wood + cloth);
            usize::from(roll >= stone) + usize::from(roll >= stone + wood)
        });
        self.droughts = self.droughts.map(|drought| drought.saturating_add(1));
        self.droughts[chosen] = 0;
        Material::ALL[chosen]
    }
}
