//! How promising a board is: the measure by which both partners choose.

use arrayvec::ArrayVec;

use crate::games::grunion::rules::{
    Board, COLUMNS, CellSet, ENTRY_COLUMN, Offers, Pattern, Placement, ROWS, SLOTS, STAGES, Site,
    longest_run,
};

/// What a unit of effort costs for each pattern of the agenda in turn.
const URGENCY: [i32; SLOTS as usize] = [48, 20, 8, 3];
/// The effort reckoned for a pattern that has no room at all.
const HOPELESS: u8 = 24;
/// Stacks above this row cost the square of the excess.
const COMFORTABLE_HEIGHT: u8 = 5;
/// How many times as much that costs in the column where pairs enter.
const ENTRY_RISK: i32 = 4;

/// The patterns on offer, in the order in which they should be cleared.
#[derive(Clone, Debug, Default)]
pub struct Agenda {
    patterns: ArrayVec<Pattern, { SLOTS as usize }>,
    /// Where the first is to be built, if a pin says.
    pinned: Option<Placement>,
}

impl Agenda {
    /// Carries on the present chain if it can, and otherwise starts from the lowest stage.
    pub fn of(site: &Site) -> Self {
        let offered = || site.offers.iter().flatten().copied();
        let next = site.last_stage.map(|stage| stage + 1);
        let first = next.filter(|&next| offered().any(|pattern| pattern.stage() == next));
        let turn = |pattern: Pattern| (pattern.stage() + STAGES - first.unwrap_or(0)) % STAGES;
        let mut patterns = ArrayVec::<Pattern, _>::new();
        for pattern in offered() {
            let earlier = patterns.iter().filter(|&&other| turn(other) < turn(pattern)).count();
            patterns.insert(earlier, pattern);
        }
        Self { patterns, pinned: None }
    }

    pub fn patterns(&self) -> &[Pattern] {
        &self.patterns
    }

    /// Puts a pinned pattern before all the others.
    pub fn favour(&mut self, pinned: Placement) {
        self.strike(pinned.pattern);
        self.patterns.insert(0, pinned.pattern);
        self.pinned = Some(pinned);
    }

    pub fn keep_first(&mut self, count: u8) {
        self.patterns.truncate(count.into());
    }

    /// How many of its patterns could be cleared in order now.
    pub fn run_length(&self, board: &Board) -> u8 {
        let cards: Offers = core::array::from_fn(|index| self.patterns.get(index).copied());
        longest_run(&cards, board).0
    }

    pub fn strike(&mut self, done: Pattern) {
        self.patterns.retain(|&mut pattern| pattern != done);
    }

    /// Higher is better. Each pattern takes the easiest place that those before it have left.
    pub fn outlook(&self, mut board: Board) -> i32 {
        let mut claimed = CellSet::default();
        let mut pinned = self.pinned;
        let mut all_matched = true;
        let mut cost = 0;
        for (&pattern, urgency) in self.patterns.iter().zip(URGENCY) {
            let place = match pinned.take() {
                Some(pin) => pin.shortfall(&board).map(|shortfall| (pin, shortfall.effort())),
                None => Placement::easiest(pattern, &board, &claimed),
            };
            let effort = place.map_or(HOPELESS, |(_, effort)| effort);
            cost += urgency * i32::from(effort);
            all_matched &= effort == 0;
            match place {
                Some((placement, _)) if all_matched => placement.remove_from(&mut board),
                Some((placement, _)) => claim(&mut claimed, placement),
                None => {}
            }
        }
        -cost - crowding(&board)
    }
}

/// Claims its cells and all above them, which will fall when it is cleared.
fn claim(claimed: &mut CellSet, placement: Placement) {
    let columns = &mut claimed[usize::from(placement.at.column)..];
    for (rows, post) in columns.iter_mut().zip(placement.pattern.shape().posts()) {
        *rows |= u16::MAX << (placement.at.row + post.foot);
    }
}

fn crowding(board: &Board) -> i32 {
    let cost = |column| {
        let excess = i32::from(board.height(column).saturating_sub(COMFORTABLE_HEIGHT));
        excess * excess * if column == ENTRY_COLUMN { ENTRY_RISK } else { 1 }
    };
    (0..COLUMNS).map(cost).sum()
}

/// Whether a few more pairs could fill the entry column.
pub fn is_nearly_full(board: &Board) -> bool {
    board.height(ENTRY_COLUMN) + 4 >= ROWS
}
