//! What the trophy room and the Evening's awards know of Fruit Popper.

use alloc::vec::Vec;

use super::challenges::CHALLENGES;
use super::cup::LADDER;
use super::progress::Progress;
use super::rules::{FruitPopper, Party, Stats};
use crate::engine::{GameId, Seat};
use crate::gfx::Label;
use crate::label;
use crate::players::Metal::{Bronze, Gold, Silver};
use crate::players::{Best, Honours, Medal, Metal, Player};
use crate::session::{Feat, MAX_FEATS};

const fn medal(number: u8, metal: Metal, name: &'static str, task: &'static str) -> Medal {
    Medal::new(GameId::Fruit, number, metal, name, task)
}

pub const CUP_MEDALS: [Medal; 3] = [
    medal(0, Bronze, "Village champion", "Win the Easy cup."),
    medal(1, Silver, "County champion", "Win the Normal cup."),
    medal(2, Gold, "Master gardener", "Win the Hard cup."),
];
pub const CHALLENGE_MEDALS: [Medal; 3] = [
    medal(3, Bronze, "Odd jobs", "Win a medal in every challenge."),
    medal(4, Silver, "Green fingers", "Win silver or gold in every challenge."),
    medal(5, Gold, "Golden harvest", "Win gold in every challenge."),
];
const FIRST_WIN: Medal = medal(6, Bronze, "First crop", "Win a match.");
const PARTY_WIN: Medal =
    medal(7, Bronze, "Party animal", "Win a Party match with all four parts on.");
const COMEBACK: Medal = medal(8, Silver, "Late bloomer", "Win a match after trailing by 8 points.");
const BLIGHT: Medal = medal(9, Silver, "Blight", "Wither 25 of your rival's fruit in a match.");
const ROBBER: Medal = medal(10, Silver, "Scrumper", "Rob the crown 6 times in a match.");

pub const MEDALS: &[Medal] = &[
    FIRST_WIN,
    PARTY_WIN,
    COMEBACK,
    BLIGHT,
    ROBBER,
    CUP_MEDALS[0],
    CUP_MEDALS[1],
    CUP_MEDALS[2],
    CHALLENGE_MEDALS[0],
    CHALLENGE_MEDALS[1],
    CHALLENGE_MEDALS[2],
];

const PACE: Best = Best::highest(GameId::Fruit, 0, "Pops a minute");
const PRICKS: Best = Best::highest(GameId::Fruit, 1, "Pricks in a match");
pub const BESTS: &[Best] = &[PACE, PRICKS];
/// Shorter rounds are mostly the first sowing, and set no best pace.
const LEAST_SECONDS: u32 = 60;

pub const FEATS: &[Feat] = &[
    Feat { award: "Top picker", counted: "fruit popped" },
    Feat { award: "Sharpest tack", counted: "pricks" },
    Feat { award: "Messiest gardener", counted: "splashes" },
    Feat { award: "Walking blight", counted: "fruit withered" },
];

pub const fn feats(stats: &Stats) -> [u16; MAX_FEATS] {
    [stats.pops.0, stats.pricks.0, stats.splashes.0, stats.withered.0]
}

pub fn give(game: &FruitPopper, seat: Seat, honours: &mut Honours) {
    if game.trial().is_some() {
        return;
    }
    let (stats, has_won) = (&game.stats()[seat], game.winner() == Some(seat));
    for (is_earned, medal) in [
        (has_won, &FIRST_WIN),
        (has_won && game.party() == Party::ALL, &PARTY_WIN),
        (has_won && stats.deficit.0 >= 8, &COMEBACK),
        (stats.withered.0 >= 25, &BLIGHT),
        (stats.loot.0 >= 6, &ROBBER),
    ] {
        if is_earned {
            honours.medal(medal);
        }
    }
    let seconds = game.round_length().whole_seconds();
    if seconds >= LEAST_SECONDS {
        honours.best(
            &PACE,
            60 * u32::from(stats.pops.0) / (seconds * game.rounds().len().max(1) as u32),
        );
    }
    if stats.pricks.0 > 0 {
        honours.best(&PRICKS, stats.pricks.0.into());
    }
}

pub fn career(player: &Player) -> Vec<(&'static str, Label)> {
    let progress: Progress = player.progress();
    let cups: u32 = progress.climbs.iter().map(|climb| u32::from(climb.cups)).sum();
    Vec::from([
        ("Rivals beaten", label!("{} of {}", progress.beaten, LADDER.len())),
        ("Cups won", label!("{cups}")),
        ("Challenges", label!("{} of {}", progress.medals_from(1), CHALLENGES.len())),
    ])
}
