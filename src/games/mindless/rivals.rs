//! The ladder: the cast of the magic show, from the weakest up.

use super::computer::Level;
use super::rules::{Billing, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rival {
    pub level: Level,
    pub name: &'static str,
    pub(super) act: &'static str,
    /// Its way of remembering, as the player is told.
    pub(super) habit: &'static str,
    /// What it says before a match, after winning and after losing.
    pub(super) words: [&'static str; 3],
    board: (u8, u8),
}

pub const RUNGS: usize = 9;
/// In each leg of a ladder match.
const ROUNDS: u8 = 6;

const fn rival(
    level: Level,
    board: (u8, u8),
    [act, habit]: [&'static str; 2],
    words: [&'static str; 3],
) -> Rival {
    let name = if matches!(level, Level::Hard) { "Mesmero" } else { level.name() };
    Rival { level, name, act, habit, words, board }
}

/// Every board leaves room for a portrait beside it.
pub static LADDER: [Rival; RUNGS] = [
    rival(
        Level::Rabbit,
        (6, 6),
        ["The rabbit", "Holds one tile in mind, and not for long."],
        ["Is one of them a carrot?", "I won? What were we playing?", "Back in the hat I go."],
    ),
    rival(
        Level::Dove,
        (7, 6),
        ["The dove", "Recalls her own tiles, but never watches yours."],
        ["Do go on. I am only preening.", "Coo! Was that all?", "You ruffled my feathers."],
    ),
    rival(
        Level::Clown,
        (8, 6),
        ["The clown", "Knows a few tiles, and cannot resist a shuffler."],
        ["I like them all mixed up!", "Honk if you lost!", "Who put that pie there?"],
    ),
    rival(
        Level::Strongman,
        (8, 7),
        ["The strongman", "Grips the edges. The middle slips past him."],
        ["Otto lifts table by edges.", "Brain is also muscle.", "Tiles too small for Otto."],
    ),
    rival(
        Level::Assistant,
        (9, 7),
        ["The assistant", "Remembers her favourites: two pictures in three."],
        ["Who do you think does the tricks?", "Ta-da!", "I was in two minds. And two boxes."],
    ),
    rival(
        Level::Escapist,
        (10, 7),
        ["The escape artist", "Takes in a lot at a glance, but it soon escapes."],
        ["Nothing holds me for long.", "Get out of that one!", "You have me tied in knots."],
    ),
    rival(
        Level::Seer,
        (10, 8),
        ["The fortune teller", "Sees every hunter, and seldom slips."],
        ["I see a demon in your future.", "It was in the cards.", "I knew you would do that."],
    ),
    rival(
        Level::Automaton,
        (11, 8),
        ["The automaton", "Learns steadily, and forgets nothing."],
        ["Tick. Noted. Tock. Noted.", "Like clockwork.", "Please wind me up again."],
    ),
    rival(
        Level::Hard,
        (12, 8),
        ["The great magician", "The Hard of 1993. Only a shuffle troubles him."],
        ["Watch closely. It will not help.", "It is all in the mind.", "Impossible! Take my hat."],
    ),
];

/// The manual's three levels, then the first `met` rivals, of whom the last would be Hard again.
pub(super) fn levels(met: usize) -> impl Iterator<Item = Level> {
    let rivals = LADDER.iter().take(met.min(RUNGS - 1)).map(|rival| rival.level);
    Level::ALL.into_iter().chain(rivals)
}

impl Rival {
    pub(super) fn rung_at(level: Level) -> Option<usize> {
        LADDER.iter().position(|rival| rival.level == level)
    }

    /// A ladder match, which no option of the player's may make easier.
    pub fn settings(&self) -> Settings {
        let (width, height) = self.board;
        let (round_limit, billing) = (Some(ROUNDS), Billing::Contest);
        Settings { width, height, round_limit, billing, ..Settings::default() }
    }

    /// The rung of the rival with this name. A replay knows its players only by their names.
    pub(super) fn rung_of(name: &str) -> Option<usize> {
        LADDER.iter().position(|rival| rival.name == name)
    }
}
