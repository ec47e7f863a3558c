//! The three games by their id, for the parts of the app that do not care which they have.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::{Flow, Game, Match, Role, Shell, Stage};
use crate::engine::{GameId, Setup};
use crate::games::fruit::rules::FruitPopper;
use crate::games::grunion::rules::Grunion;
use crate::games::mindless::Mindless;
use crate::gfx::{Canvas, Rect};

/// A match, or why its setup is no good.
pub type Started = Result<Box<dyn Match>, String>;

pub struct Entry {
    pub rules_version: u8,
    pub home: fn(&mut Shell) -> Flow<()>,
    pub paint_poster: fn(&mut Canvas, Rect),
    /// Computer against computer, from a seed.
    pub exhibition: fn(&mut Shell, u32) -> Flow<Box<dyn Match>>,
    /// From a replay or a peer. A computer plays as well as it does in an exhibition.
    pub start: fn(&mut Shell, &Setup, [Role; 2]) -> Flow<Started>,
    /// The host's choice, encoded for a [`Setup`].
    pub link_settings: fn(&mut Shell) -> Flow<Option<Vec<u8>>>,
    /// Only for a setup that has started a match.
    pub describe: fn(&Setup) -> String,
    pub prepare_rematch: fn(&mut Setup),
}

pub fn entry(game: GameId) -> &'static Entry {
    match game {
        GameId::Fruit => const { &Entry::of::<FruitPopper>() },
        GameId::Grunion => const { &Entry::of::<Grunion>() },
        GameId::Mindless => const { &Entry::of::<Mindless>() },
    }
}

impl Entry {
    pub const fn of<G: Game>() -> Self {
        Self {
            rules_version: G::VERSION,
            home: G::home,
            paint_poster: G::paint_poster,
            exhibition: |shell, seed| Ok(Stage::new(&G::exhibition(shell, seed)?, seed)),
            start: start::<G>,
            link_settings: |shell| {
                Ok(G::link_settings(shell)?.and_then(|chosen| postcard::to_allocvec(&chosen).ok()))
            },
            describe: |setup| {
                postcard::from_bytes(&setup.settings)
                    .map(|it| G::describe(&it, &setup.names))
                    .unwrap_or_default()
            },
            prepare_rematch: |setup| {
                if let Ok(mut settings) = postcard::from_bytes(&setup.settings) {
                    G::prepare_rematch(&mut settings);
                    setup.settings = postcard::to_allocvec(&settings).unwrap_or_default();
                }
            },
        }
    }
}

fn start<G: Game>(shell: &mut Shell, setup: &Setup, roles: [Role; 2]) -> Flow<Started> {
    let needs_levels = roles.contains(&Role::Computer);
    let levels =
        if needs_levels { G::exhibition(shell, setup.seed)?.computers } else { [None, None] };
    Ok(Stage::<G>::from_setup(setup, roles, levels).map(|stage| stage as Box<dyn Match>))
}
