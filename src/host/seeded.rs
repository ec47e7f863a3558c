//! Shared by the unit tests and `tests/host`.

use proptest::test_runner::{Config, RngSeed};

/// Property tests give the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1993), failure_persistence: None, ..Config::default() }
}
