//! What Mindless keeps for each player: the climb up the ladder, medals and solo scores.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::computer::Level;
use super::rivals::{LADDER, RUNGS, Rival};
use super::rules::{Billing, Preset, Settings, Table};
use crate::engine::{GameId, Seat};
use crate::gfx::Label;
use crate::label;
use crate::players::Metal::{Bronze, Gold, Silver};
use crate::players::{self, Best, Honours, Medal, Metal, Player};
use crate::session::{Cast, Role};
use crate::shell::Shell;

const GAME: GameId = GameId::Mindless;

/// The lead over a rival, or over par, that each metal takes.
pub const METALS: [(Metal, i32); 3] = [(Bronze, 0), (Silver, 10), (Gold, 20)];
const GOLDEN_RUN: usize = 5;
const COMEBACK: i32 = 10;

const FIRST_BOW: Medal = Medal::new(GAME, 0, Bronze, "First bow", "Beat Thistle in the show.");
const HEAVY_LIFTING: Medal =
    Medal::new(GAME, 1, Bronze, "Heavy lifting", "Beat Big Otto in the show.");
const UNFORESEEN: Medal = Medal::new(GAME, 2, Silver, "Unforeseen", "Beat Zelmira in the show.");
const TOP_OF_THE_BILL: Medal =
    Medal::new(GAME, 3, Gold, "Top of the bill", "Beat Mesmero in the show.");
const SHOWSTOPPER: Medal =
    Medal::new(GAME, 4, Gold, "Showstopper", "Win gold against five acts of the show.");
const ON_PAR: Medal = Medal::new(GAME, 5, Bronze, "On par", "Reach par in a solo challenge.");
const SOLO_ARTIST: Medal =
    Medal::new(GAME, 6, Silver, "Solo artist", "Reach par on all four boards.");
const CLEAN_HANDS: Medal =
    Medal::new(GAME, 7, Bronze, "Clean hands", "Win without finding a bad image.");
const SECOND_WIND: Medal =
    Medal::new(GAME, 8, Silver, "Second wind", "Win from 10 behind at the interval.");
const BIG_TOP: Medal = Medal::new(GAME, 9, Silver, "Big top", "Win on the Huge preset.");
const HARD_BEATEN: Medal =
    Medal::new(GAME, 10, Gold, "Hard, beaten", "Beat Hard on a preset or in the show.");

pub const MEDALS: &[Medal] = &[
    FIRST_BOW,
    HEAVY_LIFTING,
    UNFORESEEN,
    TOP_OF_THE_BILL,
    SHOWSTOPPER,
    ON_PAR,
    SOLO_ARTIST,
    CLEAN_HANDS,
    SECOND_WIND,
    BIG_TOP,
    HARD_BEATEN,
];

/// In the order of [`Preset::ALL`].
pub const BESTS: &[Best] = &[
    Best::highest(GAME, 0, "Solo, Small"),
    Best::highest(GAME, 1, "Solo, Classic"),
    Best::highest(GAME, 2, "Solo, Large"),
    Best::highest(GAME, 3, "Solo, Huge"),
];

#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    /// The widest win over each rival; 0 until there is one.
    pub leads: [u8; RUNGS],
}

impl players::Progress for Progress {
    const GAME: GameId = GAME;
    const VERSION: u8 = 1;
}

impl Progress {
    pub fn beaten(&self) -> usize {
        self.leads.iter().take_while(|&&lead| lead > 0).count()
    }

    /// Those beaten, and the next.
    pub fn met(&self) -> usize {
        (self.beaten() + 1).min(RUNGS)
    }

    pub fn metal(&self, rung: usize) -> Option<Metal> {
        metal_for(self.leads[rung].into()).filter(|_| self.leads[rung] > 0)
    }

    fn golds(&self) -> usize {
        (0..RUNGS).filter(|&rung| self.metal(rung) == Some(Gold)).count()
    }

    pub fn summary(&self) -> Label {
        label!("{} of {RUNGS}", self.beaten())
    }
}

pub fn metal_for(lead: i32) -> Option<Metal> {
    METALS.into_iter().rfind(|&(_, least)| lead >= least).map(|(metal, _)| metal)
}

pub fn solo_best(player: &Player, preset: Preset) -> Option<i32> {
    player.best(&BESTS[preset as usize]).map(|best| best as i32)
}

pub fn solo_metal(player: &Player, preset: Preset) -> Option<Metal> {
    metal_for(solo_best(player, preset)?.saturating_sub(preset.par().into()))
}

fn pars_reached(player: &Player) -> usize {
    Preset::ALL.into_iter().filter_map(|preset| solo_metal(player, preset)).count()
}

pub fn career(player: &Player) -> Vec<(&'static str, Label)> {
    let progress: Progress = player.progress();
    Vec::from([
        ("Acts beaten", progress.summary()),
        ("Won with gold", label!("{}", progress.golds())),
        ("Pars reached", label!("{} of {}", pars_reached(player), Preset::ALL.len())),
    ])
}

fn honour_soloist(shell: &mut Shell, give: &mut dyn FnMut(&mut Honours)) {
    let id = players::seated(shell, Seat::One).id;
    players::honour(shell, id, give);
}

/// Saves a finished ladder match, and returns its metal if it was won.
pub fn enter_rung(shell: &mut Shell, rung: usize, table: &Table) -> Option<Metal> {
    let lead = Some(table.lead(Seat::One)).filter(|&lead| lead > 0)?;
    let mut progress: Progress = players::progress(shell, Seat::One);
    progress.leads[rung] = progress.leads[rung].max(lead.try_into().unwrap_or(u8::MAX));
    honour_soloist(shell, &mut |honours| {
        match LADDER[rung].level {
            Level::Rabbit => honours.medal(&FIRST_BOW),
            Level::Strongman => honours.medal(&HEAVY_LIFTING),
            Level::Seer => honours.medal(&UNFORESEEN),
            Level::Hard => honours.medal(&TOP_OF_THE_BILL),
            _ => {}
        }
        if progress.golds() >= GOLDEN_RUN {
            honours.medal(&SHOWSTOPPER);
        }
    });
    players::save_progress(shell, Seat::One, &progress);
    metal_for(lead)
}

/// Enters a finished solo challenge, and returns its metal if it reached par.
pub fn enter_challenge(shell: &mut Shell, preset: Preset, table: &Table) -> Option<Metal> {
    let score = table.players[Seat::One].score.try_into().unwrap_or(0);
    honour_soloist(shell, &mut |honours| honours.best(&BESTS[preset as usize], score));
    let pars = pars_reached(players::seated(shell, Seat::One));
    honour_soloist(shell, &mut |honours| {
        for (medal, needed) in [(ON_PAR, 1), (SOLO_ARTIST, Preset::ALL.len())] {
            if pars >= needed {
                honours.medal(&medal);
            }
        }
    });
    metal_for(table.lead(Seat::One))
}

/// Other settings could turn a match into a lottery, or hand it to one side.
fn is_by_the_book(settings: &Settings) -> bool {
    let terms = |it: &Settings| (it.good_points, it.bad_points, it.tries, it.legs, it.head_start);
    (settings.billing == Billing::Contest || Preset::of(settings).is_some())
        && terms(settings) == terms(&Settings::default())
}

/// The medals that any duel can bring.
pub fn earned(table: &Table, seat: Seat, cast: &Cast) -> Vec<Medal> {
    if table.leader() != Some(seat) || !is_by_the_book(&table.settings) {
        return Vec::new();
    }
    let rival = seat.other();
    let is_mesmero = Rival::rung_of(&cast.names[rival]) == Some(RUNGS - 1);
    let feats = [
        (CLEAN_HANDS, table.players[seat].bad_finds == 0),
        (SECOND_WIND, table.half_time.is_some_and(|it| it[rival] - it[seat] >= COMEBACK)),
        (BIG_TOP, Preset::of(&table.settings) == Some(Preset::Huge)),
        (HARD_BEATEN, is_mesmero && cast.roles[rival] == Role::Computer),
    ];
    feats.into_iter().filter(|&(_, is_earned)| is_earned).map(|(medal, _)| medal).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Rules, name};
    use crate::games::mindless::Mindless;

    /// The names of the medals for a win by 20 to 10, with one bad find.
    fn medals(
        settings: Settings,
        rival: (&str, Role),
        change: fn(&mut Table),
    ) -> Vec<&'static str> {
        let mut table = Mindless::new(&settings, 1).table().clone();
        (table.players[0].score, table.players[0].bad_finds, table.players[1].score) = (20, 1, 10);
        change(&mut table);
        let cast = Cast { names: [name("Ada"), name(rival.0)], roles: [Role::Person, rival.1] };
        earned(&table, Seat::One, &cast).iter().map(|medal| medal.name).collect()
    }

    #[test]
    fn each_duel_medal_needs_its_own_feat_and_a_win() {
        let (usual, friend) = (Settings::default(), ("Bo", Role::Person));
        assert!(medals(usual, friend, |it| it.half_time = Some([0, 9])).is_empty());
        assert_eq!(medals(usual, friend, |it| it.half_time = Some([0, 10])), ["Second wind"]);
        assert_eq!(medals(usual, friend, |it| it.players[0].bad_finds = 0), ["Clean hands"]);
        assert_eq!(medals(Preset::Huge.settings(), friend, |_| {}), ["Big top"]);
        assert!(medals(Preset::Huge.settings(), friend, |it| it.players[1].score = 20).is_empty());
    }

    #[test]
    fn beating_hard_counts_only_against_the_computer_on_even_terms() {
        let (usual, hard) = (Settings::default(), ("Mesmero", Role::Computer));
        for settings in [usual, Preset::Small.settings(), LADDER[RUNGS - 1].settings()] {
            assert_eq!(medals(settings, hard, |_| {}), ["Hard, beaten"]);
        }
        assert!(medals(usual, ("Mesmero", Role::Person), |_| {}).is_empty());
        for settings in [
            Settings { head_start: [99, 0], ..usual },
            Settings { legs: 1, ..usual },
            Settings { bad_points: 99, ..usual },
            Settings { shufflers: 13, ..usual },
        ] {
            assert!(medals(settings, hard, |_| {}).is_empty(), "{settings:?}");
        }
    }

    #[test]
    fn a_wider_win_brings_a_better_metal_and_any_win_the_next_rival() {
        let progress = Progress { leads: [1, 9, 10, 19, 20, 0, 0, 0, 0] };
        let metals = [Some(Bronze), Some(Bronze), Some(Silver), Some(Silver), Some(Gold), None];
        assert_eq!(core::array::from_fn(|rung| progress.metal(rung)), metals);
        assert_eq!((progress.beaten(), progress.met()), (5, 6));
        assert_eq!(Progress { leads: [1; RUNGS] }.met(), RUNGS);
    }
}
