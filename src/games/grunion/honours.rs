//! Grunion's shelf in the trophy room, and its bouts in the Evening.

use alloc::vec::Vec;

use super::computer::Level;
use super::progress::Progress;
use super::rules::{
    Award, Building, Difficulty, Grunion, HARBOURS, Job, Mode, PUZZLES, Report, STAGES, Settings,
    Timing,
};
use crate::engine::{GameId, Seat};
use crate::gfx::Label;
use crate::label;
use crate::players::Metal::{Bronze, Gold, Silver};
use crate::players::{Best, Honours, Medal, Metal, Player};
use crate::session::{Bout, Feat, Lineup, MAX_FEATS, Skill};

const fn medal(number: u8, metal: Metal, name: &'static str, task: &'static str) -> Medal {
    Medal::new(GameId::Grunion, number, metal, name, task)
}

pub const MEDALS: [Medal; 12] = [
    medal(0, Bronze, "Good work", "Earn a duty report of Good."),
    medal(1, Silver, "Incredible", "Earn a duty report of Incredible."),
    medal(2, Gold, "Master builder", "Earn Incredible on Hard."),
    medal(3, Bronze, "Vegas 6", "Clear all twelve cards in order."),
    medal(4, Silver, "Short fuse", "Make eleven Supreme clears in one match."),
    medal(5, Silver, "Jeweller", "Clear a card with two diamonds in it."),
    medal(6, Bronze, "Under sail", "Finish four harbours of the voyage."),
    medal(7, Silver, "Landfall", "Finish every harbour of the voyage."),
    medal(8, Gold, "Admiral", "Win gold at every harbour."),
    medal(9, Bronze, "Tinkerer", "Solve twelve chain puzzles."),
    medal(10, Silver, "Schemer", "Solve twenty-four chain puzzles."),
    medal(11, Gold, "Mastermind", "Solve every chain puzzle."),
];

/// By difficulty.
pub const BESTS: [Best; 3] = [
    Best::highest(GameId::Grunion, 0, "Score on Easy"),
    Best::highest(GameId::Grunion, 1, "Score on Medium"),
    Best::highest(GameId::Grunion, 2, "Score on Hard"),
];

pub fn give(game: &Grunion, honours: &mut Honours) {
    let progress: Progress = honours.progress(&mut |progress: &mut Progress| progress.enter(game));
    let (ledger, difficulty) = (game.ledger(), game.site().difficulty);
    let is_standard = game.mode() == Mode::Standard && game.lesson().is_none();
    let earns = |report| is_standard && ledger.report() >= report;
    let (harbours, puzzles) = (progress.harbours_with(Award::Bronze), progress.solved_count());
    let deeds: [bool; MEDALS.len()] = [
        earns(Report::Good),
        earns(Report::Incredible),
        earns(Report::Incredible) && difficulty == Difficulty::Hard,
        ledger.longest_chain() == STAGES,
        supremes(game) == u16::from(STAGES) - 1,
        ledger.clears().iter().any(|clear| clear.diamonds >= 2),
        harbours >= 4,
        harbours == HARBOURS.len(),
        progress.harbours_with(Award::Gold) == HARBOURS.len(),
        puzzles >= 12,
        puzzles >= 24,
        puzzles == PUZZLES.len(),
    ];
    for (medal, _) in MEDALS.iter().zip(deeds).filter(|&(_, is_done)| is_done) {
        honours.medal(medal);
    }
    if is_standard {
        honours.best(&BESTS[difficulty as usize], ledger.score());
    }
}

fn supremes(game: &Grunion) -> u16 {
    game.ledger().clears().iter().filter(|clear| clear.timing == Timing::Supreme).count() as u16
}

pub fn career(player: &Player) -> Vec<(&'static str, Label)> {
    let progress: Progress = player.progress();
    Vec::from([
        ("Standing", label!("{}", progress.standing.title())),
        ("Voyage", label!("{} of {}", progress.medal_count(), Award::ALL.len() * HARBOURS.len())),
        ("Puzzles", label!("{} of {}", progress.solved_count(), PUZZLES.len())),
    ])
}

pub const BOUTS: [Bout; 2] = [
    Bout { name: "Beat the tide", about: "Six cards, in order, before the water takes them." },
    Bout { name: "Rubble", about: "The same, on a site that nobody has swept." },
];
const RUBBLE: [u8; BOUTS.len()] = [0, 9];

pub fn bout(index: usize, seed: u32, skill: Skill) -> Lineup<Grunion> {
    let building = Building::ALL[seed as usize / 2 % Building::ALL.len()];
    let settings = Settings::bout(Seat::BOTH[seed as usize % 2], building, RUBBLE[index]);
    let (name, level) = Level::NAMED[skill as usize];
    Lineup::new(settings, [name; 2], [Some(level); 2])
}

pub const FEATS: [Feat; 3] = [
    Feat { award: "Quickest trowel", counted: "Supreme clears" },
    Feat { award: "Jeweller", counted: "diamonds set" },
    Feat { award: "Firebug", counted: "fires lit" },
];

pub fn feats(game: &Grunion, seat: Seat) -> [u16; MAX_FEATS] {
    let diamonds = game.ledger().clears().iter().map(|clear| u16::from(clear.diamonds)).sum();
    match Job::of(seat, game.site().architect) {
        Job::Architect => [0, diamonds, game.ledger().fires, 0],
        Job::Builder => [supremes(game), 0, 0, 0],
    }
}
