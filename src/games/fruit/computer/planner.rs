//! Chooses where to go and finds the way, a little on each tick.
//!
//! A survey floods outwards from the player and rates what it meets. A second flood, back from the
//! best goal, then becomes the route: it leads to the goal from wherever the player has got to.

use super::mind::{Mind, POINT};
use crate::games::fruit::garden::{Board, Tile, Tiles};
use crate::games::fruit::rules::{Flood, Sight, Spot, TILE_SIZE};

/// The work done on one tick: a ring of a flood, or the rating of a goal, counts as one.
const WORK_PER_TICK: u8 = 3;
/// The time that any goal costs beyond the walk, in steps.
const OVERHEAD: u32 = 2;
/// The route reaches this far past the player, who may be walking the other way meanwhile.
const SPARE_RINGS: u8 = 2;
/// The present goal's advantage in percent, so that the player does not dither.
const LOYALTY: u32 = 130;
/// How far it looks for a pick-up or a rival to rob.
const PARTY_HORIZON: u8 = 12;

#[derive(Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Idle,
    Survey,
    /// With the rings still to add once the player is reached.
    Route(u8),
}

#[derive(Default)]
pub struct Planner {
    stage: Stage,
    flood: Flood,
    passable: Board,
    wanted: Board,
    /// The goals in the newest ring that are still to be rated.
    unrated: Tiles,
    best: Option<(u32, Tile)>,
    /// The depth at which the survey stops.
    horizon: u8,
    least_horizon: u8,
    /// Where the rival stood, if a prick would take something from them.
    quarry: Option<Tile>,
    /// The last survey found nothing, so the next goes through whatever can be popped or pushed.
    hemmed_in: bool,
}

impl Planner {
    pub fn is_idle(&self) -> bool {
        self.stage == Stage::Idle
    }

    pub fn cancel(&mut self) {
        self.stage = Stage::Idle;
    }

    pub fn begin(&mut self, mind: &mut Mind, sight: &Sight, here: Tile, avoids_rival: bool) {
        let (level, crop) = (&mind.level, sight.crop);
        let own = crop.ripe_of(sight.players[mind.seat].fruit);
        let wrong = *crop.ripe() - own;
        let is_spiteful = level.wrong_pops && (level.spite > 0 || level.splash > 0);
        let pops_through = level.wrong_pops && (self.hemmed_in || is_spiteful);
        self.passable = if pops_through { *sight.open } else { *sight.open - wrong };
        self.quarry = sight.players[mind.seat.other()].at.tile().filter(|_| mind.booty(sight) > 0);
        if avoids_rival && !self.hemmed_in && self.quarry.is_none() {
            self.passable.remove_all(&sight.players[mind.seat.other()].at.tiles_under());
        }
        self.passable.insert(here);
        self.wanted = own & *mind.known_fruit();
        if self.wanted.is_empty() && level.patience > 0 {
            self.wanted = *crop.sprouts();
        }
        if is_spiteful {
            self.wanted.insert_all(&(wrong & *mind.known_fruit()));
        }
        let parcel = mind.known_parcel(sight);
        parcel.into_iter().chain(self.quarry).for_each(|tile| self.wanted.insert(tile));
        // Either may be worth passing nearer fruit for.
        self.least_horizon = if parcel.or(self.quarry).is_some() { PARTY_HORIZON } else { 0 };
        self.flood = Flood::new(here, self.passable);
        self.unrated = Tiles::default();
        self.best = None;
        self.horizon = u8::MAX;
        self.stage = Stage::Survey;
    }

    /// Works on, and returns the route once it is ready. `goal` is that of the present route.
    pub fn work(
        &mut self,
        mind: &mut Mind,
        sight: &Sight,
        here: Tile,
        goal: Option<Tile>,
    ) -> Option<&Flood> {
        for _ in 0..WORK_PER_TICK {
            match self.stage {
                Stage::Idle => break,
                Stage::Survey => self.survey(mind, sight, goal),
                Stage::Route(0) => {
                    self.stage = Stage::Idle;
                    return Some(&self.flood);
                }
                Stage::Route(spare) => {
                    let is_dry = self.flood.widen(sight.burrows()).is_empty();
                    let spare = spare - u8::from(self.flood.has_reached(here));
                    self.stage = Stage::Route(if is_dry { 0 } else { spare });
                }
            }
        }
        None
    }

    fn survey(&mut self, mind: &mut Mind, sight: &Sight, goal: Option<Tile>) {
        if let Some(tile) = self.unrated.next() {
            return self.rate(mind, sight, tile, goal == Some(tile));
        }
        if self.flood.depth < self.horizon.max(self.least_horizon) {
            let ring = self.flood.widen(sight.burrows());
            if !ring.is_empty() {
                self.unrated = (ring & self.wanted).tiles();
                return;
            }
        }
        let was_hemmed_in = self.hemmed_in;
        self.hemmed_in = self.best.is_none() && !self.wanted.is_empty();
        let stroll = || {
            let soil = *sight.soil - *sight.crop.ripe();
            goal.filter(|&goal| soil.contains(goal)).or_else(|| soil.pick(&mut mind.rng))
        };
        let may_stroll = was_hemmed_in || !self.hemmed_in;
        self.stage = Stage::Idle;
        if let Some(goal) = self.best.map(|(_, tile)| tile).or_else(|| may_stroll.then(stroll)?) {
            self.flood = Flood::new(goal, self.passable);
            self.stage = Stage::Route(SPARE_RINGS + 1);
        }
    }

    fn rate(&mut self, mind: &mut Mind, sight: &Sight, tile: Tile, is_goal: bool) {
        let is_quarry = self.quarry == Some(tile);
        let worth = if is_quarry { mind.booty(sight) } else { mind.worth(sight, tile) };
        if worth == 0 {
            return;
        }
        let steps = u32::from(self.flood.depth);
        let whim = u32::from(mind.level.whim);
        let percent = if is_goal { LOYALTY + whim } else { 100 + mind.rng.within(0..=whim) };
        let (rival, centre) = (sight.players[mind.seat.other()].at, Spot::centre_of(tile));
        let rival_steps = (rival.walk_to(centre) / TILE_SIZE) as u32;
        // What the rival is much nearer to will probably be gone.
        let is_rivals = mind.level.greed > 0 && !is_quarry;
        let risk = if is_rivals { steps.saturating_sub(rival_steps) } else { 0 };
        let rating = worth * percent / (steps + OVERHEAD + risk);
        if self.best.is_none_or(|(best, _)| rating > best || rating == best && mind.rng.coin()) {
            self.best = Some((rating, tile));
        }
        if worth >= POINT {
            self.horizon = self.horizon.min(self.flood.depth.saturating_add(mind.level.foresight));
        }
    }
}
