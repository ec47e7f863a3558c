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
    /// Matches nothing. Fire burns it, and a clear beside it breaks it up.
    Rubble = 0,
    /// The rows under the stacks that the tide has filled.
    Water = 0b1_0000,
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
            b'R' => Some(Self::Rubble),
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
pub(super) struct Stack {
    pub(super) planes: [u16; 4],
    pub(super) height: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Board {
    pub(super) stacks: [Stack; COLUMNS as usize],
    /// How many rows at the bottom of every stack are water.
    water: u8,
}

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
        self.stacks.iter().map(|stack| stack.height - self.water).sum()
    }

    pub fn piece_at(&self, cell: Cell) -> Option<Piece> {
        let planes = &self.stack(cell.column).planes;
        let is_in = |plane: usize| planes[plane] & (1 << cell.row) != 0;
        match (is_in(Material::Stone as usize), is_in(Material::Wood as usize)) {
            (true, true) => Some(Piece::Diamond),
            (true, false) => Some(Piece::Stone),
            (false, true) => Some(Piece::Wood),
            _ if is_in(Material::Cloth as usize) => Some(Piece::Cloth),
            _ if is_in(FIRE_PLANE) => Some(Piece::Fire),
            _ if cell.row < self.water => Some(Piece::Water),
            _ => (cell.row < self.height(cell.column)).then_some(Piece::Rubble),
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
        let stack = &mut self.stacks[usize::from(column)];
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

    /// Takes out a piece, and those above it fall one row. Water stays.
    pub fn remove(&mut self, cell: Cell) {
        let stack = &mut self.stacks[usize::from(cell.column)];
        if (self.water..stack.height).contains(&cell.row) {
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
                if let Some(piece) = self.piece_at(cell).filter(|&piece| piece != Piece::Water) {
                    self.remove(cell);
                    removed(cell, piece);
                }
            }
        }
    }

    /// As `remove_all`, along with any rubble that touches those cells.
    pub fn clear(&mut self, mut cells: CellSet, removed: &mut dyn FnMut(Cell, Piece)) {
        let beside = with_neighbours(cells);
        for ((rows, beside), stack) in cells.iter_mut().zip(beside).zip(&self.stacks) {
            *rows |= stack.planes.iter().fold(beside & ALL_ROWS, |rows, plane| rows & !plane);
        }
        self.remove_all(cells, removed);
    }

    /// Every fire, and its four neighbours.
    pub fn within_reach_of_fire(&self) -> CellSet {
        with_neighbours(self.stacks.map(|stack| stack.planes[FIRE_PLANE]))
    }

    pub const fn water(&self) -> u8 {
        self.water
    }

    /// Lifts every stack by a row of water. A piece that is lifted off the top is lost.
    pub fn flood(&mut self) {
        self.water += 1;
        for stack in &mut self.stacks {
            stack.planes = stack.planes.map(|plane| plane << 1 & ALL_ROWS);
            stack.height = ROWS.min(stack.height + 1);
        }
    }

    pub fn ebb(&mut self) {
        if let Some(row) = self.water.checked_sub(1) {
            self.water = row;
            (0..COLUMNS).for_each(|column| self.remove(Cell { column, row }));
        }
    }

    /// With nothing left but its water.
    pub fn emptied(&self) -> Self {
        let stack = Stack { height: self.water, ..Stack::default() };
        Self { stacks: [stack; COLUMNS as usize], ..*self }
    }

    #[inline(always)]
    fn stack(&self, column: u8) -> &Stack {
        &self.stacks[usize::from(column)]
    }
}

fn with_neighbours(cells: CellSet) -> CellSet {
    let rows = |column: usize| cells.get(column).copied().unwrap_or(0);
    core::array::from_fn(|column| {
        let here = cells[column];
        here | here << 1 | here >> 1 | rows(column.wrapping_sub(1)) | rows(column + 1)
    })
}
