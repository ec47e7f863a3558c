//! The settled pieces, kept as bit planes so that a whole column is matched at once.

use serde::Serialize;

pub const COLUMNS: u8 = 6;
pub const ROWS: u8 = 13;
const ALL_ROWS: u16 = (1 << ROWS) - 1;

/// What a pattern's cell can demand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Material {
    Stone,
    Wood,
    Cloth,
}

impl Material {
    pub const ALL: [Self; 3] = [Self::Stone, Self::Wood, Self::Cloth];
}

/// Each value has a bit for every plane that the piece is in: a diamond is all three materials.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Piece {
    Stone = 0b0001,
    Wood = 0b0010,
    Cloth = 0b0100,
    Diamond = 0b0111,
    Fire = 0b1000,
}

const FIRE_PLANE: usize = 3;

impl Piece {
    pub const fn serves_as(self, material: Material) -> bool {
        self as u8 & (1 << material as u8) != 0
    }

    /// As pictures of the board spell it.
    pub const fn from_letter(letter: u8) -> Option<Self> {
        match letter {
            b'S' => Some(Self::Stone),
            b'W' => Some(Self::Wood),
            b'C' => Some(Self::Cloth),
            b'D' => Some(Self::Diamond),
            b'F' => Some(Self::Fire),
            _ => None,
        }
    }
}

impl From<Material> for Piece {
    fn from(material: Material) -> Self {
        match material {
            Material::Stone => Self::Stone,
            Material::Wood => Self::Wood,
            Material::Cloth => Self::Cloth,
        }
    }
}

/// Column 0 is on the left and row 0 is on the floor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Cell {
    pub column: u8,
    pub row: u8,
}

impl Cell {
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column, row }
    }
}

/// A set of cells: for each column, a bit for each row.
pub type CellSet = [u16; COLUMNS as usize];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
struct Stack {
    planes: [u16; 4],
    height: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Board([Stack; COLUMNS as usize]);

impl Board {
    /// Drops the pieces of a picture: rows of letters, top row first, with `.` for a gap.
    pub fn from_picture(picture: &str) -> Self {
        let mut board = Self::default();
        for row in picture.split_ascii_whitespace().rev() {
            for (column, letter) in (0..COLUMNS).zip(row.bytes()) {
                if let Some(piece) = Piece::from_letter(letter) {
                    board.drop(column, piece);
                }
            }
        }
        board
    }

    #[inline(always)]
    pub fn height(&self, column: u8) -> u8 {
        self.stack(column).height
    }

    pub fn piece_count(&self) -> u8 {
        self.0.iter().map(|stack| stack.height).sum()
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        let planes = &self.stack(cell.column).planes;
        let is_in = |plane: usize| planes[plane] & (1 << cell.row) != 0;
        match (is_in(Material::Stone as usize), is_in(Material::Wood as usize)) {
            (true, true) => Some(Piece::Diamond),
            (true, false) => Some(Piece::Stone),
            (false, true) => Some(Piece::Wood),
            _ if is_in(Material::Cloth as usize) => Some(Piece::Cloth),
            _ => is_in(FIRE_PLANE).then_some(Piece::Fire),
        }
    }

    /// The rows of a column that hold this material or a diamond.
    pub fn rows_with(&self, column: u8, material: Material) -> u16 {
        self.stack(column).planes[material as usize]
    }

    pub fn burning_rows(&self, column: u8) -> u16 {
        self.stack(column).planes[FIRE_PLANE]
    }

    pub fn empty_rows(&self, column: u8) -> u16 {
        ALL_ROWS & (ALL_ROWS << self.height(column))
    }

    /// Lands a piece on top of a column. It is lost, with `None`, if the column is full.
    pub fn drop(&mut self, column: u8, piece: Piece) -> Option<Cell> {
        let stack = &mut self.0[usize::from(column)];
        let row = stack.height;
        if row == ROWS {
            return None;
        }
        for (index, plane) in stack.planes.iter_mut().enumerate() {
            *plane |= (piece as u16 >> index & 1) << row;
        }
        stack.height += 1;
        Some(Cell { column, row })
    }

    /// Takes out a piece, and those above it fall one row.
    pub fn remove(&mut self, cell: Cell) {
        let stack = &mut self.0[usize::from(cell.column)];
        if cell.row < stack.height {
            let below = (1 << cell.row) - 1;
            for plane in &mut stack.planes {
                *plane = (*plane & below) | (*plane >> 1 & !below);
            }
            stack.height -= 1;
        }
    }

    /// Takes out the pieces in `cells` from the top down, and shows each to `removed`.
    pub fn remove_all(&mut self, cells: CellSet, removed: &mut dyn FnMut(Cell, Piece)) {
        for (column, mut rows) in (0..COLUMNS).zip(cells) {
            while let Some(row) = rows.checked_ilog2() {
                rows ^= 1 << row;
                let cell = Cell::new(column, row as u8);
                if let Some(piece) = self.piece_at(cell) {
                    self.remove(cell);
                    removed(cell, piece);
                }
            }
        }
    }

    /// Every fire, and its four neighbours.
    pub fn within_reach_of_fire(&self) -> CellSet {
        let fire = |column: usize| self.0.get(column).map_or(0, |stack| stack.planes[FIRE_PLANE]);
        core::array::from_fn(|column| {
            let here = fire(column);
            here | here << 1 | here >> 1 | fire(column.wrapping_sub(1)) | fire(column + 1)
        })
    }

    #[inline(always)]
    fn stack(&self, column: u8) -> &Stack {
        &self.0[usize::from(column)]
    }
}
