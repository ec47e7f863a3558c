//! The one list of the games. The title, the credits, the command line, the benchmark and the link's
//! version all follow from it.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

pub use super::released::entry;
use crate::engine::{GameId, Seat, Setup, encode};
use crate::games::fruit::rules::FruitPopper;
use crate::games::grunion::rules::Grunion;
use crate::games::mindless::Mindless;
use crate::gfx::{Canvas, Label, Rect};
use crate::link::Version;
use crate::players::{Best, Medal, Player};
use crate::session::{Bout, Cast, Feat, FileOption, Game, Match, Role, Scene, Skill, Stage};
use crate::shell::{Flow, Shell};
use crate::store::Section;
use crate::ui::Theme;

/// At least one game, in the order of the title screen. The first is the one that `/DEMO` plays
/// when none is named.
#[derive(Clone, Copy)]
pub struct Catalogue(pub &'static [Entry]);

impl Catalogue {
    pub const TWO_UP: Self =
        Self(&[Entry::of::<FruitPopper>(), Entry::of::<Grunion>(), Entry::of::<Mindless>()]);

    pub fn iter(self) -> core::slice::Iter<'static, Entry> {
        self.0.iter()
    }

    pub fn get(self, game: GameId) -> Option<&'static Entry> {
        self.iter().find(|entry| entry.id == game)
    }

    /// What two PCs must agree on to play together.
    pub fn link_version(self) -> Version {
        Version::of_games(self.iter().map(|game| game.rules_version))
    }

    /// Under the logo, and at the top of the help.
    pub(crate) fn motto(self) -> &'static str {
        match self.0.len() {
            1 => "One game for two players",
            2 => "Two games for two players",
            3 => "Three games for two players",
            4 => "Four games for two players",
            _ => "Games for two players",
        }
    }

    pub(crate) fn named_or_first(self, game: Option<GameId>) -> &'static Entry {
        game.and_then(|game| self.get(game)).unwrap_or(&self.0[0])
    }

    /// From a replay or a peer, which may name a game that is not here.
    pub(crate) fn start(self, shell: &mut Shell, setup: &Setup, roles: [Role; 2]) -> Flow<Started> {
        match self.get(setup.game) {
            Some(entry) => (entry.start)(shell, setup, roles),
            None => Ok(Err("it is of a game that this Two Up does not have".into())),
        }
    }
}

/// A match, or why its setup is no good.
pub type Started = Result<Box<dyn Match>, String>;

/// A [`Game`] without its types.
#[derive(Clone, Copy)]
pub struct Entry {
    pub id: GameId,
    pub word: &'static str,
    pub title: &'static str,
    pub caption: &'static str,
    pub credit: &'static str,
    pub theme: Theme,
    pub is_cooperative: bool,
    pub file_option: Option<FileOption>,
    pub scenes: &'static [Scene],
    pub sections: &'static [Section],
    pub rules_version: u8,
    pub home: fn(&mut Shell) -> Flow<()>,
    pub paint_poster: fn(&mut Canvas, Rect),
    /// Computer against computer, from a seed.
    pub exhibition: fn(&mut Shell, u32) -> Flow<Box<dyn Match>>,
    /// From a replay or a peer. A computer plays as well as it does in an exhibition.
    pub start: fn(&mut Shell, &Setup, [Role; 2]) -> Flow<Started>,
    /// The host's choice, encoded for a [`Setup`].
    pub link_settings: fn(&mut Shell) -> Flow<Option<Vec<u8>>>,
    pub describe: fn(&Setup) -> String,
    /// Or why the setup is no good.
    pub venue: fn(&Setup) -> Result<String, String>,
    pub prepare_rematch: fn(&mut Setup),
    pub carry_over: fn(&mut Shell),
    pub(crate) medals: &'static [Medal],
    pub(crate) bests: &'static [Best],
    pub(crate) career: fn(&Player) -> Vec<(&'static str, Label)>,
    pub(crate) bouts: &'static [Bout],
    pub(crate) feats: &'static [Feat],
    pub(crate) book: fn(&mut Shell, &Booking) -> Flow<Booked>,
    pub(crate) handicap: fn(&mut Setup, Seat, u8) -> Option<Label>,
}

/// A match of the Evening.
pub(crate) struct Booking {
    pub bout: usize,
    pub seed: u32,
    pub skill: Skill,
    pub cast: Cast,
    /// For whom, and how many steps.
    pub handicap: Option<(Seat, u8)>,
}

/// The match, and what its handicap is if it has one.
pub(crate) type Booked = (Box<dyn Match>, Option<Label>);

impl Entry {
    pub const fn of<G: Game>() -> Self {
        Self {
            id: G::ID,
            word: G::WORD,
            title: G::TITLE,
            caption: G::CAPTION,
            credit: G::CREDIT,
            theme: G::THEME,
            is_cooperative: G::IS_COOPERATIVE,
            file_option: G::FILE_OPTION,
            scenes: G::SCENES,
            sections: G::SECTIONS,
            rules_version: G::VERSION,
            home: G::home,
            paint_poster: G::paint_poster,
            exhibition: |shell, seed| Ok(Stage::new(&G::exhibition(shell, seed)?, seed)),
            start: start::<G>,
            carry_over: G::carry_over,
            link_settings: |shell| Ok(G::link_settings(shell)?.as_ref().map(encode)),
            describe: |setup| match setup.settings_for::<G>(G::TITLE) {
                Ok(settings) => G::describe(&settings, &setup.names),
                Err(cause) => cause,
            },
            venue: |setup| Ok(G::venue(&setup.settings_for::<G>(G::TITLE)?)),
            prepare_rematch: |setup| {
                change_settings::<G, _>(setup, G::prepare_rematch);
            },
            medals: G::MEDALS,
            bests: G::BESTS,
            career: G::career,
            bouts: G::BOUTS,
            feats: G::FEATS,
            book: book::<G>,
            handicap: |setup, seat, steps| {
                change_settings::<G, _>(setup, |settings| G::handicap(settings, seat, steps))?
            },
        }
    }
}

/// `None` if they cannot be read.
fn change_settings<G: Game, T>(
    setup: &mut Setup,
    change: impl FnOnce(&mut G::Settings) -> T,
) -> Option<T> {
    let mut settings = setup.settings_for::<G>(G::TITLE).ok()?;
    let outcome = change(&mut settings);
    (setup.rules_version, setup.settings) = (G::VERSION, encode(&settings));
    Some(outcome)
}

fn book<G: Game>(shell: &mut Shell, booking: &Booking) -> Flow<Booked> {
    let mut lineup = G::bout(shell, booking.bout, booking.seed, booking.skill)?;
    lineup.names = booking.cast.names;
    for seat in Seat::BOTH {
        lineup.computers[seat].take_if(|_| booking.cast.roles[seat] != Role::Computer);
    }
    let help =
        booking.handicap.and_then(|(seat, steps)| G::handicap(&mut lineup.settings, seat, steps));
    let mut stage = Stage::new(&lineup, booking.seed);
    stage.fix_lineup();
    Ok((stage, help))
}

fn start<G: Game>(shell: &mut Shell, setup: &Setup, roles: [Role; 2]) -> Flow<Started> {
    let needs_levels = roles.contains(&Role::Computer);
    let levels =
        if needs_levels { G::exhibition(shell, setup.seed)?.computers } else { [None, None] };
    Ok(Stage::<G>::from_setup(setup, roles, levels).map(|stage| stage as Box<dyn Match>))
}
