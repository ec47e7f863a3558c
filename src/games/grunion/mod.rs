//! Grunion: an architect drops pieces and a builder clears patterns out of them.

pub mod computer;
pub mod roster;
pub mod rules;
pub(crate) mod scenes;
mod screens;
pub mod standing;
pub mod view;
