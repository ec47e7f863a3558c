//! The three games. Each has rules, a computer player, a view and its own screens.

pub mod fruit;
pub mod grunion;
pub mod mindless;
