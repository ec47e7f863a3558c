//! A fixed match for the benchmark.

use alloc::boxed::Box;

use super::Match;

#[derive(Clone, Copy)]
pub struct Scene {
    pub name: &'static str,
    pub start: fn() -> Box<dyn Match>,
    /// The baseline: the whole screen is composed and copied for every frame.
    pub redraws_everything: bool,
}

impl Scene {
    /// Every scene's match starts from this.
    pub const SEED: u32 = 386;

    pub const fn new(name: &'static str, start: fn() -> Box<dyn Match>) -> Self {
        Self { name, start, redraws_everything: false }
    }
}
