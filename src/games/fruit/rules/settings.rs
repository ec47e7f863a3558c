//! Everything that is chosen before a match.

use serde::{Deserialize, Serialize};

use super::{Fruit, Party, PartyFigures, SWARM_ROWS, SWARM_WARNING, Trial};
use crate::engine::Ticks;
use crate::games::fruit::garden::{Garden, ROUND_SECONDS, ROWS, Tour};

pub const MAX_HEAD_START: u8 = 30;
/// The two heroes and the cup's rivals.
pub const CHARACTERS: u8 = 9;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub garden: Garden,
    /// Where a rematch goes. It has no effect on this match.
    pub tour: Option<Tour>,
    /// The length of a round, within [`ROUND_SECONDS`].
    pub seconds: u16,
    /// 1, 3 or 5.
    pub best_of: u8,
    /// The handicap: the points with which each seat begins a round.
    pub head_start: [u8; 2],
    pub extras: Extras,
    pub figures: Figures,
    /// Who is drawn in each seat: 0 and 1 are the heroes, the rest the cup's rivals.
    pub characters: [u8; 2],
    pub party: Party,
    pub party_figures: PartyFigures,
    /// Seat one's fruit, if it is settled and there is to be no choice.
    pub fruit: Option<Fruit>,
    /// For a challenge, which is one round with the fruit settled.
    pub trial: Option<Trial>,
    /// For a replay of version 1, which has its own checksum.
    pub is_version_1: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extras {
    pub flies: bool,
    pub locusts: bool,
    pub golden_fruit: bool,
}

impl Extras {
    pub const NONE: Self = Self { flies: false, locusts: false, golden_fruit: false };
    pub const ALL: Self = Self { flies: true, locusts: true, golden_fruit: true };
}

/// The tunable figures. Lengths are in sixteenths of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Figures {
    /// Per second; at most one a tick.
    pub walk_speed: u8,
    pub slowed_speed: u8,
    /// A corner missed by no more than this is walked round.
    pub corner_slide: u8,
    /// From the front of the body to the point of the tack.
    pub tack_reach: u8,
    pub push_distance: u8,
    /// In tiles: 1 makes a square of 3 x 3.
    pub splash_radius: u8,
    pub wither_radius: u8,
    pub golden_percent: u8,
    pub stab_interval: Ticks,
    pub slowdown: Ticks,
    pub immunity: Ticks,
    pub sprout_interval: Ticks,
    /// The shortest time from sprout to fruit. The longest is twice this.
    pub ripening: Ticks,
    /// From ripe to rotten.
    pub shelf_life: Ticks,
    pub sudden_death: Ticks,
    /// The shortest waits for each pest. The longest are twice these.
    pub fly_interval: Ticks,
    pub swarm_interval: Ticks,
    /// Per tick.
    pub push_speed: u8,
    /// Of each kind in a full bag.
    pub bag_share: u8,
    /// The height of the band that the locusts strip.
    pub swarm_rows: u8,
    /// Per tick.
    pub swarm_speed: u8,
    /// The last part of the shelf life, in which a fruit wobbles.
    pub overripe: Ticks,
    /// How long a fly tugs at a fruit before it comes loose.
    pub tug: Ticks,
    pub swarm_warning: Ticks,
}

impl Figures {
    pub const STANDARD: Self = Self {
        walk_speed: 70,
        slowed_speed: 35,
        corner_slide: 6,
        tack_reach: 10,
        push_distance: 24,
        splash_radius: 1,
        wither_radius: 2,
        golden_percent: 5,
        stab_interval: Ticks::from_millis(250),
        slowdown: Ticks::from_millis(2_500),
        immunity: Ticks::from_millis(500),
        sprout_interval: Ticks::from_millis(500),
        ripening: Ticks::from_seconds(2),
        shelf_life: Ticks::from_seconds(20),
        sudden_death: Ticks::from_seconds(30),
        fly_interval: Ticks::from_seconds(7),
        swarm_interval: Ticks::from_seconds(35),
        push_speed: 3,
        bag_share: 4,
        swarm_rows: SWARM_ROWS,
        swarm_speed: 2,
        overripe: Ticks::from_seconds(3),
        tug: Ticks::from_millis(1_500),
        swarm_warning: SWARM_WARNING,
    };

    fn are_in_range(&self) -> bool {
        let most = [
            (self.walk_speed, 70),
            (self.slowed_speed, 70),
            (self.corner_slide, 8),
            (self.tack_reach, 12),
            (self.splash_radius, 4),
            (self.wither_radius, 4),
            (self.golden_percent, 100),
        ];
        let positive = [
            (self.push_speed, 4),
            (self.bag_share, 100),
            (self.swarm_rows, ROWS as u8),
            (self.swarm_speed, 8),
        ];
        let times = [
            self.stab_interval,
            self.slowdown,
            self.immunity,
            self.sprout_interval,
            self.ripening,
            self.shelf_life,
            self.sudden_death,
            self.fly_interval,
            self.swarm_interval,
            self.overripe,
            self.tug,
            self.swarm_warning,
        ];
        most.iter().all(|(figure, most)| figure <= most)
            && positive.iter().all(|&(figure, most)| (1..=most).contains(&figure))
            && times.iter().all(|time| (Ticks(1)..=Ticks::from_seconds(300)).contains(time))
    }
}

impl Settings {
    /// One round with no handicap and no extras, as long as the garden asks or two minutes.
    pub fn on(garden: Garden) -> Self {
        Self {
            seconds: garden.seconds.unwrap_or(120),
            garden,
            best_of: 1,
            head_start: [0; 2],
            extras: Extras::NONE,
            figures: Figures::STANDARD,
            characters: [0, 1],
            party: Party::NONE,
            party_figures: PartyFigures::STANDARD,
            fruit: None,
            trial: None,
            tour: None,
            is_version_1: false,
        }
    }

    pub(super) fn check(&self) -> Result<(), &'static str> {
        self.garden.check()?;
        let checks = [
            (ROUND_SECONDS.contains(&self.seconds), "the round length is out of range"),
            (matches!(self.best_of, 1 | 3 | 5), "a match is the best of 1, 3 or 5"),
            (self.head_start.iter().all(|&n| n <= MAX_HEAD_START), "the head start is too large"),
            (self.characters.iter().all(|&n| n < CHARACTERS), "there is no such character"),
            (self.figures.are_in_range(), "a figure of the rules is out of range"),
            (self.party_figures.are_in_range(), "a figure of Party is out of range"),
            (
                self.trial.is_none() || self.best_of == 1 && self.fruit.is_some(),
                "a challenge is one round, with the fruit settled",
            ),
        ];
        checks.iter().find(|(passed, _)| !passed).map_or(Ok(()), |&(_, problem)| Err(problem))
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::on(Garden::built_in(0))
    }
}
