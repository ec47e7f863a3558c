//! The falling pair: how it moves, turns, kicks and lands.

use serde::Serialize;

use super::board::{Board, COLUMNS, Cell, Piece, ROWS};

/// The fourth from the left.
pub const ENTRY_COLUMN: u8 = 3;
/// One row, in the units of `Pair::altitude`.
pub const ROW_HEIGHT: u16 = 256;
/// Without a limit, a pair could be kept in the air for ever.
const FLOOR_KICKS: u8 = 8;

/// Where the second half is, seen from the pivot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Facing {
    Up,
    Right,
    Down,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spin {
    Clockwise = 1,
    Anticlockwise = 3,
}

impl Facing {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Columns to the right and rows up.
    pub const fn offset(self) -> (i8, i8) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }

    const fn turned(self, spin: Spin) -> Self {
        Self::ALL[(self as usize + spin as usize) % Self::ALL.len()]
    }
}

/// One half of a pair, and where it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Half {
    pub piece: Piece,
    pub column: u8,
    pub altitude: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Pair {
    /// The pivot, then the half that swings round it.
    pub pieces: [Piece; 2],
    /// Of the pivot.
    pub column: u8,
    /// Of the pivot's underside above the floor.
    pub altitude: u16,
    pub facing: Facing,
    pub(super) floor_kicks: u8,
}

impl Pair {
    /// Upright at the top of the entry column, or `None` if that is full.
    pub fn enter(pieces: [Piece; 2], board: &Board) -> Option<Self> {
        let row = board.height(ENTRY_COLUMN).max(ROWS - 2);
        (row < ROWS).then_some(Self {
            pieces,
            column: ENTRY_COLUMN,
            altitude: u16::from(row) * ROW_HEIGHT,
            facing: Facing::Up,
            floor_kicks: FLOOR_KICKS,
        })
    }

    /// The same pair, carried to another column and turned, whatever is in the way.
    pub const fn posed(self, column: u8, facing: Facing) -> Self {
        Self { column, facing, ..self }
    }

    /// The lower half first.
    pub fn halves(&self) -> [Half; 2] {
        let (right, up) = self.facing.offset();
        let pivot = Half { piece: self.pieces[0], column: self.column, altitude: self.altitude };
        let swinger = Half {
            piece: self.pieces[1],
            column: self.column.wrapping_add_signed(right),
            altitude: self.altitude.wrapping_add_signed(i16::from(up) * ROW_HEIGHT as i16),
        };
        if self.facing == Facing::Down { [swinger, pivot] } else { [pivot, swinger] }
    }

    /// Where each of `halves` would come to rest. A row of `ROWS` or more is over the top.
    pub fn landing(&self, board: &Board) -> [Cell; 2] {
        let [lower, upper] = self.halves().map(|half| half.column);
        let stacked = u8::from(lower == upper);
        [Cell::new(lower, board.height(lower)), Cell::new(upper, board.height(upper) + stacked)]
    }

    /// Falls by up to `distance`, and says whether it is now resting on something.
    pub fn fall(&mut self, distance: u16, board: &Board) -> bool {
        let rest = self.resting_altitude(board).unwrap_or(self.altitude);
        self.altitude = self.altitude.saturating_sub(distance).max(rest);
        self.altitude == rest
    }

    /// One column to the left (-1) or right (1), if there is room.
    pub fn shift(&mut self, step: i8, board: &Board) -> bool {
        self.adopt(self.posed(self.column.wrapping_add_signed(step), self.facing), board)
    }

    /// Turns in place, or else kicks away from what is in the way, or else flips.
    pub fn turn(&mut self, spin: Spin, board: &Board) -> bool {
        let turned = self.posed(self.column, self.facing.turned(spin));
        if self.adopt(turned, board) {
            return true;
        }
        if turned.facing == Facing::Down {
            return self.adopt_kicked_up(turned, board);
        }
        let away = self.column.wrapping_add_signed(-turned.facing.offset().0);
        if self.adopt(turned.posed(away, turned.facing), board) {
            return true;
        }
        // A well one column wide: the halves change places.
        let altitude = match self.facing {
            Facing::Up => self.altitude + ROW_HEIGHT,
            _ => self.altitude.saturating_sub(ROW_HEIGHT),
        };
        self.adopt(Self { altitude, facing: turned.facing.turned(spin), ..*self }, board)
    }

    fn adopt_kicked_up(&mut self, turned: Self, board: &Board) -> bool {
        match (turned.resting_altitude(board), self.floor_kicks.checked_sub(1)) {
            (Some(altitude), Some(floor_kicks)) => {
                self.adopt(Self { altitude, floor_kicks, ..turned }, board)
            }
            _ => false,
        }
    }

    fn adopt(&mut self, moved: Self, board: &Board) -> bool {
        // One half may stick out over the top of the board, but never both.
        let in_board = moved.halves()[0].altitude / ROW_HEIGHT < ROWS.into();
        let fits = in_board && moved.resting_altitude(board).is_some_and(|r| moved.altitude >= r);
        if fits {
            *self = moved;
        }
        fits
    }

    /// `None` if a half is beyond a wall.
    fn resting_altitude(&self, board: &Board) -> Option<u16> {
        let other = self.column.wrapping_add_signed(self.facing.offset().0);
        (self.column < COLUMNS && other < COLUMNS).then(|| {
            let stack = board.height(self.column).max(board.height(other));
            u16::from(stack + u8::from(self.facing == Facing::Down)) * ROW_HEIGHT
        })
    }
}
