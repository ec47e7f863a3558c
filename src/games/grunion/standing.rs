//! A player's standing, which duty reports raise and lower and which sets the difficulty.

use serde::{Deserialize, Serialize};

use super::rules::{Difficulty, Report};

const TITLES: [&str; 9] = [
    "Able",
    "Proficient",
    "Distinguished",
    "Respected",
    "Master",
    "Renowned",
    "Grand-Master",
    "Legendary",
    "Ultimate",
];
const FIRST_MEDIUM_RANK: u8 = 4;
const FIRST_HARD_RANK: u8 = 6;
pub const POINTS_PER_RANK: u16 = 100;
const MAX_POINTS: u16 = TITLES.len() as u16 * POINTS_PER_RANK - 1;

/// The points that each report, from Booched to Incredible, is worthy of at each difficulty.
const WORTH: [[u16; 6]; 3] =
    [[0, 50, 150, 300, 450, 550], [0, 200, 350, 500, 650, 750], [0, 350, 550, 700, 850, 950]];
/// A report moves a standing by one part in this many of the way to what it is worthy of.
const INERTIA: i32 = 5;

/// Points, a hundred to each of the nine ranks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u16")]
pub struct Standing(u16);

impl From<u16> for Standing {
    fn from(points: u16) -> Self {
        Self(points.min(MAX_POINTS))
    }
}

impl Standing {
    /// From 0 for Able to 8 for Ultimate.
    pub const fn rank(self) -> u8 {
        (self.0 / POINTS_PER_RANK) as u8
    }

    pub const fn title(self) -> &'static str {
        TITLES[self.rank() as usize]
    }

    pub const fn points(self) -> u16 {
        self.0
    }

    /// The title of the rank above, if there is one.
    pub(super) fn next_title(self) -> Option<&'static str> {
        TITLES.get(usize::from(self.rank()) + 1).copied()
    }

    pub fn after(self, report: Report, difficulty: Difficulty) -> Self {
        let worth = WORTH[difficulty as usize][report as usize];
        let change = (i32::from(worth) - i32::from(self.0)) / INERTIA;
        self.0.saturating_add_signed(change as i16).into()
    }

    /// `None` is a computer partner, who counts as its human's equal.
    pub fn difficulty_for(players: [Option<Self>; 2]) -> Difficulty {
        let [first, second] = players;
        let rank = |own: Option<Self>, partner| own.or(partner).unwrap_or_default().rank();
        match (rank(first, second) + rank(second, first)) / 2 {
            FIRST_HARD_RANK.. => Difficulty::Hard,
            FIRST_MEDIUM_RANK.. => Difficulty::Medium,
            _ => Difficulty::Easy,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn titled(title: &str) -> Option<Standing> {
        let rank = TITLES.iter().position(|&known| known == title).unwrap() as u16;
        Some(Standing(rank * POINTS_PER_RANK + POINTS_PER_RANK - 1))
    }

    #[test]
    fn the_average_rank_rounded_down_sets_the_difficulty() {
        for (first, second, difficulty) in [
            ("Able", "Able", Difficulty::Easy),
            ("Respected", "Master", Difficulty::Easy),
            ("Able", "Ultimate", Difficulty::Medium),
            ("Master", "Master", Difficulty::Medium),
            ("Renowned", "Grand-Master", Difficulty::Medium),
            ("Grand-Master", "Grand-Master", Difficulty::Hard),
            ("Master", "Ultimate", Difficulty::Hard),
        ] {
            assert_eq!(Standing::difficulty_for([titled(first), titled(second)]), difficulty);
        }
    }

    #[test]
    fn a_computer_counts_as_its_partners_equal() {
        assert_eq!(Standing::difficulty_for([titled("Master"), None]), Difficulty::Medium);
        assert_eq!(Standing::difficulty_for([None, titled("Legendary")]), Difficulty::Hard);
        assert_eq!(Standing::difficulty_for([None, None]), Difficulty::Easy);
    }

    #[test]
    fn the_change_depends_on_report_difficulty_and_standing() {
        let after = |points, report, difficulty| Standing(points).after(report, difficulty).0;
        assert_eq!(after(0, Report::Good, Difficulty::Easy), 60);
        assert_eq!(after(0, Report::Good, Difficulty::Medium), 100);
        assert_eq!(after(400, Report::Good, Difficulty::Easy), 380);
        assert_eq!(after(0, Report::Booched, Difficulty::Hard), 0);
        assert_eq!(after(MAX_POINTS, Report::Incredible, Difficulty::Hard), MAX_POINTS);
    }

    #[test]
    fn excellent_play_climbs_through_every_rank() {
        let mut standing = Standing::default();
        let mut titles = alloc::vec![standing.title()];
        for _ in 0..30 {
            let difficulty = Standing::difficulty_for([Some(standing), None]);
            standing = standing.after(Report::Excellent, difficulty);
            titles.push(standing.title());
        }
        titles.dedup();
        assert_eq!(titles, TITLES);
    }

    #[test]
    fn a_saved_standing_beyond_the_scale_is_read_as_the_highest() {
        let standing: Standing = postcard::from_bytes(&[0xFF, 0xFF, 0x03]).unwrap();
        assert_eq!(standing.title(), "Ultimate");
    }
}
