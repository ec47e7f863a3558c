//! Names that the first release made public, for programs written against it. Each stands for
//! something that now takes a [`Catalogue`], and gives it Two Up's own.

use alloc::string::String;

use super::catalogue::{Catalogue, Entry};
use super::{bench, command_line, link, replays};
use crate::engine::GameId;
use crate::link::Route;
use crate::session::AtEnd;
use crate::shell::{Arguments, Exit, Flow, Shell};
use crate::store::Replay;

const GAMES: Catalogue = Catalogue::TWO_UP;

impl GameId {
    /// The games of the first release.
    pub const ALL: [Self; 3] = [Self::Fruit, Self::Grunion, Self::Mindless];

    /// See [`Entry::word`]. Panics for a number that no game has.
    pub const fn word(self) -> &'static str {
        entry(self).word
    }

    /// See [`Entry::title`]. Panics for a number that no game has.
    pub const fn title(self) -> &'static str {
        entry(self).title
    }
}

/// Panics for a number that no game has, where [`Catalogue::get`] does not.
pub const fn entry(game: GameId) -> &'static Entry {
    &GAMES.0[game as usize]
}

impl Arguments {
    pub fn parse(line: &str) -> Result<Self, String> {
        command_line::parse(GAMES, line).map(|(arguments, _)| arguments)
    }
}

/// Gives the result line, `None` if the viewer left early, or why the replay is no good.
pub fn watch(shell: &mut Shell, replay: &Replay) -> Flow<Result<Option<String>, String>> {
    replays::watch(shell, GAMES, replay, AtEnd::Leave)
}

/// `/PLAY`: ends with the result line.
pub fn play_file(shell: &mut Shell, path: &str) -> Flow<Exit> {
    replays::play_file(shell, GAMES, path)
}

/// The link menu of the title screen.
pub fn link_menu(shell: &mut Shell) -> Flow<()> {
    link::open_menu(shell, GAMES)
}

/// `/IPX`, `/COMn` or `/UDP`.
pub fn link_from_command_line(shell: &mut Shell, route: Route) -> Flow<()> {
    link::call(shell, GAMES, route, Default::default())
}

/// `/BENCH`.
pub fn run_bench(shell: &mut Shell) -> Flow<Exit> {
    bench::time_scenes(shell, GAMES, None)
}

/// The first release's benchmark scenes.
pub mod scenes {
    use crate::games;
    pub use crate::games::fruit::scenes::{fruit, fruit_chaos};
    pub use crate::games::grunion::scenes::grunion;
    pub use crate::games::mindless::scenes::mindless;
    pub use crate::session::Scene;

    pub const SEED: u32 = Scene::SEED;

    pub const SCENES: [Scene; 5] = [
        games::fruit::scenes::SCENES[0],
        games::fruit::scenes::SCENES[1],
        games::grunion::scenes::SCENES[0],
        games::mindless::scenes::SCENES[0],
        super::bench::full_copy(games::fruit::scenes::SCENES[0]),
    ];
}
