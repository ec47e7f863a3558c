//! Sums up the frames of one scene.

use arrayvec::ArrayVec;

use crate::shell::FrameCost;

/// A scene is cut off after a minute.
pub const MAX_TICKS: u32 = 4_200;
const SLOWEST_KEPT: usize = MAX_TICKS as usize / 100 + 1;

#[derive(Default)]
pub struct Tally {
    pub frames: u32,
    micros: u32,
    vga_bytes: u32,
    dropped: u32,
    /// The slowest first: enough of them to find the 99th percentile.
    slowest: ArrayVec<u32, SLOWEST_KEPT>,
}

impl Tally {
    pub const COLUMNS: [&'static str; 6] =
        ["frames", "mean_us", "p99_us", "max_us", "dropped", "vga_bytes"];

    pub fn add(&mut self, cost: FrameCost, dropped: u32) {
        self.frames += 1;
        self.micros = self.micros.saturating_add(cost.micros);
        self.vga_bytes += cost.vga_bytes;
        self.dropped += dropped;
        if self.slowest.get(SLOWEST_KEPT - 1).is_none_or(|&quickest| cost.micros > quickest) {
            let place = self.slowest.partition_point(|&slower| slower >= cost.micros);
            self.slowest.truncate(SLOWEST_KEPT - 1);
            self.slowest.insert(place, cost.micros);
        }
    }

    /// In the order of [`Self::COLUMNS`].
    pub fn figures(&self) -> [u32; 6] {
        let nth_slowest = |n: u32| self.slowest.get(n as usize).copied().unwrap_or_default();
        let mean = |total: u32| total / self.frames.max(1);
        let p99 = nth_slowest(self.frames / 100);
        [self.frames, mean(self.micros), p99, nth_slowest(0), self.dropped, mean(self.vga_bytes)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_99th_percentile_has_one_frame_in_a_hundred_above_it() {
        let mut tally = Tally::default();
        for frame in 0..MAX_TICKS {
            let micros = frame * 11 % MAX_TICKS + 1;
            tally.add(FrameCost { micros, vga_bytes: 64 }, u32::from(frame == 5));
        }
        assert_eq!(tally.figures(), [4_200, 2_100, 4_158, 4_200, 1, 64]);
    }
}
