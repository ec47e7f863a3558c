//! What the ceremony hands out, and what an Evening leaves in the players' records.

use alloc::vec::Vec;

use super::card::{Card, HANDICAP_FROM};
use crate::app::catalogue::Catalogue;
use crate::engine::Seat;
use crate::gfx::Label;
use crate::label;
use crate::players::{self, Best, Contest, Honours, Medal, Metal};
use crate::session::{self, Cast, Role, Skill};
use crate::shell::Shell;

pub const AWARDS_EACH: usize = 3;

const fn medal(number: u8, metal: Metal, name: &'static str, task: &'static str) -> Medal {
    Medal { contest: Contest::Evening, number, metal, name, task }
}

const NIGHT_OWL: Medal = medal(0, Metal::Bronze, "Night owl", "Play an Evening to its end.");
const LONG_DISTANCE: Medal =
    medal(1, Metal::Bronze, "Long distance", "Finish an Evening over a link.");
const PHOTO_FINISH: Medal =
    medal(2, Metal::Bronze, "Photo finish", "Take an Evening to a decider.");
const TOAST: Medal = medal(3, Metal::Silver, "Toast of the town", "Win an Evening.");
const SMALL_HOURS: Medal = medal(4, Metal::Silver, "Small hours", "Finish a long Evening.");
const POLISHED: Medal =
    medal(5, Metal::Silver, "Well polished", "Earn enough stars together for a gold cup.");
const CLEAN_SWEEP: Medal = medal(6, Metal::Gold, "Clean sweep", "Win every duel of an Evening.");
const BRINK: Medal =
    medal(7, Metal::Gold, "Back from the brink", "Win an Evening from two points behind.");
const PLUG: Medal =
    medal(8, Metal::Gold, "Pulled the plug", "Win an Evening against Mega, the hard computer.");

pub const MEDALS: &[Medal] = &[
    NIGHT_OWL,
    LONG_DISTANCE,
    PHOTO_FINISH,
    TOAST,
    SMALL_HOURS,
    POLISHED,
    CLEAN_SWEEP,
    BRINK,
    PLUG,
];

const fn best(number: u8, name: &'static str) -> Best {
    Best { contest: Contest::Evening, number, name, is_lower_better: false, is_time: false }
}

/// For each length.
pub const BESTS: &[Best] = &[best(0, "Most points, short"), best(1, "Most points, long")];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Award {
    pub name: &'static str,
    /// Such as "12 pricks".
    pub reason: Label,
}

/// The things in which `seat` outdid the other most clearly, the clearest first. Nobody leaves with
/// nothing.
pub fn awards(card: &Card, games: Catalogue, seat: Seat) -> Vec<Award> {
    let mut won = Vec::new();
    let mut consider = |name, counted: &str, counts: [u16; 2]| {
        let (own, other) = (u32::from(counts[seat]), u32::from(counts[seat.other()]));
        if own > other {
            // The 4 keeps one against none from outshining twenty against five.
            let margin = (own - other) * 256 / (own + other + 4);
            let at = won.partition_point(|&(clearer, _)| clearer >= margin);
            won.insert(at, (margin, Award { name, reason: label!("{counted}: {own}") }));
        }
    };
    for game in games.iter() {
        let counts = card.feats(game.id);
        for (feat, (&one, &two)) in game.feats.iter().zip(counts[0].iter().zip(&counts[1])) {
            consider(feat.award, feat.counted, [one, two]);
        }
    }
    let from_two = |count: u8| if count >= 2 { count.into() } else { 0 };
    consider("On a roll", "wins running", Seat::BOTH.map(|it| from_two(card.longest_run(it))));
    let made_up = |seat| from_two(card.worst_deficit(seat) - card.deficit(seat));
    consider("The comeback", "points made up", Seat::BOTH.map(made_up));
    if won.is_empty() {
        return Vec::from([Award { name: "Good sport", reason: label!("stayed to the end") }]);
    }
    won.into_iter().map(|(_, award)| award).take(AWARDS_EACH).collect()
}

/// Enters a finished Evening in the records, for a later `players::save`.
pub fn settle(shell: &mut Shell, card: &Card, cast: &Cast) {
    let Some(sides) = session::sides(players::list(shell), cast) else { return };
    players::edit(shell).rivalry_mut(sides).enter(Contest::Evening, card.leader());
    for seat in Seat::BOTH {
        if let Some(id) = sides[seat].player() {
            let rival = cast.roles[seat.other()];
            players::honour(shell, id, &mut |honours| honour(card, seat, rival, honours));
        }
    }
}

fn honour(card: &Card, seat: Seat, rival: Role, honours: &mut Honours) {
    let has_won = card.leader() == Some(seat);
    for (medal, is_earned) in [
        (&NIGHT_OWL, true),
        (&LONG_DISTANCE, rival == Role::Elsewhere),
        (&PHOTO_FINISH, card.rounds().len() > card.length.rounds()),
        (&TOAST, has_won),
        (&SMALL_HOURS, card.length == super::Length::Long),
        (&POLISHED, card.cup() == Metal::Gold),
        (&CLEAN_SWEEP, has_won && card.duels().all(|duel| duel.winner() == Some(seat))),
        (&BRINK, has_won && card.worst_deficit(seat) >= HANDICAP_FROM),
        (&PLUG, has_won && rival == Role::Computer && card.skill == Skill::Hard),
    ] {
        if is_earned {
            honours.medal(medal);
        }
    }
    honours.best(&BESTS[card.length as usize], card.points()[seat].into());
}
