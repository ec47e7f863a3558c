//! Deals the pairs.

use serde::Serialize;

use super::{Material, Offers, Piece, Tuning};
use crate::engine::Rng;

#[derive(Clone, Debug, Serialize)]
pub struct Bag {
    pub(super) rng: Rng,
    /// Pairs still to be dealt before fire may come.
    pub(super) fireproof: u8,
    /// For each material, how many others have been dealt since it was.
    pub(super) droughts: [u8; 3],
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
                self.material(demand, tuning).into()
            }
        })
    }

    fn material(&mut self, demand: [u32; 3], tuning: &Tuning) -> Material {
        let overdue = (0..demand.len())
            .filter(|&index| demand[index] > 0 && self.droughts[index] >= tuning.longest_drought)
            .max_by_key(|&index| self.droughts[index]);
        let chosen = overdue.unwrap_or_else(|| {
            let [stone, wood, cloth] = demand.map(|cells| u32::from(tuning.base_weight) + cells);
            let roll = self.rng.below(stone + wood + cloth);
            usize::from(roll >= stone) + usize::from(roll >= stone + wood)
        });
        self.droughts = self.droughts.map(|drought| drought.saturating_add(1));
        self.droughts[chosen] = 0;
        Material::ALL[chosen]
    }
}
