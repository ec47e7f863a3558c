//! What the command line asks for. `app` reads it, as only `app` knows the games' names.

use alloc::string::String;

use crate::engine::GameId;
use crate::link::Route;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arguments {
    pub game: Option<GameId>,
    pub demo: bool,
    pub seed: Option<u32>,
    pub fast: bool,
    /// The file that the game's own option names.
    pub garden: Option<String>,
    pub record: Option<String>,
    pub play: Option<String>,
    pub bench: bool,
    pub link: Option<Route>,
    pub no_sound: bool,
    pub no_joy: bool,
    pub no_mouse: bool,
    pub help: bool,
}
