//! Everything of Fruit Popper's around the match itself.

mod challenges;
mod characters;
mod editor;
mod gardens;
mod help;
mod home;
mod ladder;
mod results;
mod scenery;
mod settings;
mod venue;

pub use help::run as help;
pub use home::{link_settings, run as home};
pub use results::draw as draw_results;
pub use scenery::paint_poster;
pub use venue::from_arguments as garden_from_arguments;
