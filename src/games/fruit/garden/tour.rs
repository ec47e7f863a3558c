//! Going from garden to garden, match by match.

use serde::{Deserialize, Serialize};

use super::Garden;
use crate::engine::Rng;

/// Through the built-in gardens, which both ends of a link have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tour {
    /// With the number of the present garden.
    Rotate(u8),
    /// With the present garden's number, and a seed for the next.
    Random(u8, u32),
}

impl Tour {
    pub fn garden(self) -> Garden {
        let (Self::Rotate(number) | Self::Random(number, _)) = self;
        Garden::built_in(number.into())
    }

    /// Never the same garden twice running.
    #[must_use]
    pub fn onward(self) -> Self {
        const COUNT: u32 = Garden::BUILT_IN_COUNT as u32;
        let after = |number: u8, step: u32| ((u32::from(number) + step) % COUNT) as u8;
        match self {
            Self::Rotate(number) => Self::Rotate(after(number, 1)),
            Self::Random(number, seed) => {
                let seed = Rng::new(seed).next_u32();
                Self::Random(after(number, 1 + seed % (COUNT - 1)), seed)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeSet;
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn a_tour_reaches_every_garden_and_never_stays() {
        for (first, matches) in
            [(Tour::Rotate(5), Garden::BUILT_IN_COUNT), (Tour::Random(0, 1), 99)]
        {
            let tours = core::iter::successors(Some(first), |tour| Some(tour.onward()));
            let names: Vec<_> = tours.take(matches).map(|tour| tour.garden().name).collect();
            assert!(names.windows(2).all(|pair| pair[0] != pair[1]));
            assert_eq!(BTreeSet::from_iter(names).len(), Garden::BUILT_IN_COUNT);
        }
    }
}
