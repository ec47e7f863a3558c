//! The twelve stages of the building, and the shapes that stand for them.

use serde::Serialize;

use super::Material::{self, Cloth, Stone, Wood};
use super::board::{Board, COLUMNS, Cell, CellSet, ROWS};
use super::puzzle::PUZZLE_SHAPES;
use super::{Building, Difficulty};

include!(concat!(env!("OUT_DIR"), "/patterns.rs"));

pub const STAGES: u8 = 12;
pub const SHAPES_PER_NAME: u8 = 3;
/// `SHAPES` has version 1's set and then the present one. The puzzles' shapes are numbered on.
const SHAPES_IN_A_SET: u16 = 3 * (STAGES * SHAPES_PER_NAME) as u16;
pub(super) const FIRST_PUZZLE_SHAPE: u16 = 2 * SHAPES_IN_A_SET;
const MAX_WIDTH: usize = 4;
const MAX_HEIGHT: usize = 3;

/// The name of a stage of the lighthouse, counted from 0.
pub fn stage_name(stage: u8) -> &'static str {
    NAMES[usize::from(stage)]
}

/// One shape of one stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Pattern {
    pub(super) shape: u16,
    pub(super) stage: u8,
    pub(super) building: Building,
}

impl Pattern {
    /// Of the lighthouse.
    pub const fn new(difficulty: Difficulty, stage: u8, variant: u8) -> Self {
        Self::of(Building::Lighthouse, difficulty, stage, variant)
    }

    pub const fn of(building: Building, difficulty: Difficulty, stage: u8, variant: u8) -> Self {
        let place = Self::small(difficulty, building.shapes_for(stage), variant).shape;
        Self { shape: SHAPES_IN_A_SET + place, stage, building }
    }

    /// From version 1's set, with which the tutorials still teach.
    pub const fn small(difficulty: Difficulty, stage: u8, variant: u8) -> Self {
        let shape = (difficulty as u8 * STAGES + stage) * SHAPES_PER_NAME + variant;
        Self { shape: shape as u16, stage, building: Building::Lighthouse }
    }

    /// Its place in the building order, counted from 0.
    pub const fn stage(self) -> u8 {
        self.stage
    }

    pub fn name(self) -> &'static str {
        self.building.stage_name(self.stage)
    }

    pub fn shape(self) -> &'static Shape {
        match self.shape.checked_sub(FIRST_PUZZLE_SHAPE) {
            None => &SHAPES[usize::from(self.shape)],
            Some(index) => &PUZZLE_SHAPES[usize::from(index)],
        }
    }
}

/// One column of a shape: an unbroken run of cells that starts `foot` rows up.
#[derive(Clone, Copy, Debug)]
pub struct Post {
    pub foot: u8,
    pub length: u8,
    materials: [Material; MAX_HEIGHT],
}

impl Post {
    #[inline]
    pub fn materials(&self) -> &[Material] {
        &self.materials[..usize::from(self.length)]
    }
}

#[derive(Debug)]
pub struct Shape {
    posts: [Post; MAX_WIDTH],
    pub width: u8,
    pub height: u8,
}

impl Shape {
    pub(super) const fn new(columns: &[(u8, &[Material])]) -> Self {
        let mut posts = [Post { foot: 0, length: 0, materials: [Stone; MAX_HEIGHT] }; MAX_WIDTH];
        let mut height = 0;
        let mut index = 0;
        while index < columns.len() {
            let (foot, materials) = columns[index];
            let post = &mut posts[index];
            post.foot = foot;
            post.length = materials.len() as u8;
            post.materials.split_at_mut(materials.len()).0.copy_from_slice(materials);
            if foot + post.length > height {
                height = foot + post.length;
            }
            index += 1;
        }
        Self { posts, width: columns.len() as u8, height }
    }

    #[inline]
    pub fn posts(&self) -> &[Post] {
        &self.posts[..usize::from(self.width)]
    }

    /// The highest and rightmost place for its bottom left corner.
    pub const fn limit(&self) -> Cell {
        Cell::new(COLUMNS - self.width, ROWS - self.height)
    }
}

/// How far a placement is from being matched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shortfall {
    /// The pattern's own cells that are still empty.
    pub missing: u8,
    /// Empty cells beneath them, which any piece can fill.
    pub filler: u8,
}

impl Shortfall {
    /// Roughly the pieces to be dealt before it is matched: one in three is the right material.
    pub const fn effort(self) -> u8 {
        3 * self.missing + self.filler
    }
}

/// A pattern at a place on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Placement {
    pub pattern: Pattern,
    /// Its bottom left corner.
    pub at: Cell,
}

impl Placement {
    /// As near to `at` as the edges of the board allow.
    pub fn near(pattern: Pattern, at: Cell) -> Self {
        let limit = pattern.shape().limit();
        Self { pattern, at: Cell::new(at.column.min(limit.column), at.row.min(limit.row)) }
    }

    pub fn centred_on(pattern: Pattern, cell: Cell) -> Self {
        let shape = pattern.shape();
        let column = cell.column.saturating_sub((shape.width - 1) / 2);
        Self::near(pattern, Cell::new(column, cell.row.saturating_sub((shape.height - 1) / 2)))
    }

    /// The cell to point at for `centred_on` to give this placement.
    pub fn centre(self) -> Cell {
        let shape = self.pattern.shape();
        Cell::new(self.at.column + (shape.width - 1) / 2, self.at.row + (shape.height - 1) / 2)
    }

    /// The lowest place with its left edge in `column` that no wrong piece spoils.
    pub fn lowest_open(pattern: Pattern, column: u8, board: &Board) -> Option<Self> {
        let rows = open_rows(pattern.shape(), column, board);
        (rows != 0).then(|| Self { pattern, at: Cell::new(column, rows.trailing_zeros() as u8) })
    }

    /// The place that takes the least effort to complete without using a `claimed` cell.
    pub fn easiest(pattern: Pattern, board: &Board, claimed: &CellSet) -> Option<(Self, u8)> {
        let shape = pattern.shape();
        let open = OpenRows::of(board, claimed);
        let mut best = None;
        let mut least = u8::MAX;
        for (column, &rows) in (0..COLUMNS + 1 - shape.width).zip(&open.for_shape(shape)) {
            if rows != 0 {
                let at = Cell::new(column, rows.trailing_zeros() as u8);
                let effort = shortfall(shape, at, board).effort();
                if effort < least {
                    least = effort;
                    best = Some((Self { pattern, at }, effort));
                }
            }
        }
        best
    }

    pub fn is_anywhere(pattern: Pattern, board: &Board) -> bool {
        Self::easiest(pattern, board, &CellSet::default()).is_some_and(|(_, effort)| effort == 0)
    }

    /// Shows `visit` every place where the pattern is matched now.
    pub fn each_match(pattern: Pattern, board: &Board, mut visit: impl FnMut(Self)) {
        let shape = pattern.shape();
        for column in 0..COLUMNS + 1 - shape.width {
            let mut rows = open_rows(shape, column, board);
            while rows != 0 {
                let at = Cell::new(column, rows.trailing_zeros() as u8);
                if shortfall(shape, at, board).missing > 0 {
                    break;
                }
                visit(Self { pattern, at });
                rows &= rows - 1;
            }
        }
    }

    /// Shows `visit` each cell and the material it demands.
    pub fn each_cell(self, visit: &mut dyn FnMut(Cell, Material)) {
        for (column, post) in (self.at.column..).zip(self.pattern.shape().posts()) {
            for (row, &material) in (self.at.row + post.foot..).zip(post.materials()) {
                visit(Cell { column, row }, material);
            }
        }
    }

    pub fn cells(self) -> CellSet {
        let mut cells = CellSet::default();
        let columns = &mut cells[usize::from(self.at.column)..];
        for (rows, post) in columns.iter_mut().zip(self.pattern.shape().posts()) {
            *rows = ((1 << post.length) - 1) << (self.at.row + post.foot);
        }
        cells
    }

    /// Clears its cells without looking at what is in them.
    pub fn remove_from(self, board: &mut Board) {
        for (column, post) in (self.at.column..).zip(self.pattern.shape().posts()) {
            for _ in 0..post.length {
                board.remove(Cell::new(column, self.at.row + post.foot));
            }
        }
    }

    /// `None` if a wrong piece lies in one of its cells.
    pub fn shortfall(self, board: &Board) -> Option<Shortfall> {
        let shape = self.pattern.shape();
        let rows = open_rows(shape, self.at.column, board);
        (rows >> self.at.row & 1 != 0).then(|| shortfall(shape, self.at, board))
    }

    pub fn is_matched(self, board: &Board) -> bool {
        self.shortfall(board) == Some(Shortfall::default())
    }
}

/// The rows for the shape's bottom edge at which each of its cells is right or empty.
fn open_rows(shape: &Shape, left: u8, board: &Board) -> u16 {
    let mut rows = u16::MAX;
    for (column, post) in (left..COLUMNS).zip(shape.posts()) {
        let empty = board.empty_rows(column);
        for (rise, &material) in (post.foot..).zip(post.materials()) {
            rows &= (board.rows_with(column, material) | empty) >> rise;
        }
    }
    rows
}

/// [`open_rows`] for all columns at once and without the claimed cells, as the computer's search needs it.
/// By material and column, these are the rows that are right or empty. Beyond the board none is.
struct OpenRows([[u16; COLUMNS as usize + MAX_WIDTH]; Material::ALL.len()]);

impl OpenRows {
    fn of(board: &Board, claimed: &CellSet) -> Self {
        let mut open = Self([[0; _]; _]);
        for (column, (stack, claimed)) in board.stacks.iter().zip(claimed).enumerate() {
            let (empty, free) = (board.empty_rows(column as u8), !claimed);
            let [stone, wood, cloth] = &mut open.0;
            stone[column] = (stack.planes[Stone as usize] | empty) & free;
            wood[column] = (stack.planes[Wood as usize] | empty) & free;
            cloth[column] = (stack.planes[Cloth as usize] | empty) & free;
        }
        open
    }

    /// By the column of the shape's left edge.
    fn for_shape(&self, shape: &Shape) -> CellSet {
        let [mut a, mut b, mut c, mut d, mut e, mut f] = [u16::MAX; _];
        for (right, post) in shape.posts().iter().enumerate() {
            for (rise, &material) in (post.foot..).zip(post.materials()) {
                let Some(open) = self.0[material as usize][right..].first_chunk::<6>() else {
                    break;
                };
                (a, b, c) = (a & open[0] >> rise, b & open[1] >> rise, c & open[2] >> rise);
                (d, e, f) = (d & open[3] >> rise, e & open[4] >> rise, f & open[5] >> rise);
            }
        }
        [a, b, c, d, e, f]
    }
}

fn shortfall(shape: &Shape, at: Cell, board: &Board) -> Shortfall {
    let mut total = Shortfall::default();
    for (column, post) in (at.column..COLUMNS).zip(shape.posts()) {
        let empty = (at.row + post.foot + post.length).saturating_sub(board.height(column));
        total.missing += empty.min(post.length);
        total.filler += empty.saturating_sub(post.length);
    }
    total
}
