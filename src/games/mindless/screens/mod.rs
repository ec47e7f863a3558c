//! The screens around a match.

mod challenge;
mod help;
mod home;
mod ladder;
mod medals;
mod results;
mod settings;
mod stage;

pub use help::help;
pub use home::home;
pub use results::draw_results;
pub use settings::{change_settings, link_settings};
pub use stage::paint_poster;
