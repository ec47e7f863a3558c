//! The settled pieces. The rules drop them at once; here each hangs a moment and then falls.

use super::layout::{self, BOARD, CELL_HEIGHT};
use crate::art::grunion as art;
use crate::games::grunion::rules::{Board, COLUMNS, Cell, ENTRY_COLUMN, Event, Piece, ROWS};
use crate::gfx::{Canvas, Sprite, Surface};

/// More than this many cells to repaint are left for the next frame.
pub const CELLS_PER_FRAME: u32 = 6;
pub const CELLS_UNDER_STRAIN: u32 = 4;
/// How long pieces hang over a gap, while what was there flashes or burns.
const HANG_TICKS: u8 = 16;
/// In pixels a tick.
const SLAM_SPEED: u8 = 30;
const FLICKER_TICKS: u32 = 5;
const TICKS_PER_WRECKED_ROW: u8 = 4;
const DANGER_HEIGHT: u8 = ROWS - 4;
const ENTRY: Cell = Cell::new(ENTRY_COLUMN, ROWS - 1);

/// Its place in the rows of sprites that have one for each piece.
pub const fn piece_index(piece: Piece) -> usize {
    match piece {
        Piece::Stone => 0,
        Piece::Wood => 1,
        Piece::Cloth => 2,
        Piece::Diamond => 3,
        Piece::Fire | Piece::Rubble | Piece::Water => 4,
    }
}

pub fn piece_sprite(piece: Piece, time: u32) -> &'static Sprite {
    match piece {
        Piece::Rubble => &art::RUBBLE,
        Piece::Water => &art::WATER[1],
        Piece::Fire => &art::PIECES[piece_index(piece) + (time / FLICKER_TICKS % 3) as usize],
        _ => &art::PIECES[piece_index(piece)],
    }
}

pub fn is_in_danger(board: &Board) -> bool {
    board.height(ENTRY_COLUMN) >= DANGER_HEIGHT
}

#[derive(Clone, Copy, Default)]
struct Column {
    /// For each row, how many pixels above it its piece is shown.
    lifts: [u8; ROWS as usize],
    is_moving: bool,
    hang: u8,
    speed: u8,
    /// The rows that need repainting.
    stale: u16,
}

impl Column {
    /// Marks the rows that the piece of `row` covers just now.
    fn touch(&mut self, row: usize) {
        let lift = u32::from(self.lifts[row]);
        let covered: u32 = if lift.is_multiple_of(CELL_HEIGHT as u32) { 0b1 } else { 0b11 };
        self.stale |= (covered << (row as u32 + lift / CELL_HEIGHT as u32).min(16)) as u16;
    }

    fn fall(&mut self, height: u8) {
        self.hang = self.hang.saturating_sub(1);
        if self.hang > 0 {
            return;
        }
        self.speed = (self.speed + 1).min(SLAM_SPEED);
        self.is_moving = false;
        for row in 0..usize::from(height) {
            if self.lifts[row] > 0 {
                self.touch(row);
                self.lifts[row] = self.lifts[row].saturating_sub(self.speed);
                self.touch(row);
                self.is_moving |= self.lifts[row] > 0;
            }
        }
        if !self.is_moving {
            *self = Self { stale: self.stale, ..Self::default() };
        }
    }
}

pub struct Stacks {
    shown: Board,
    columns: [Column; COLUMNS as usize],
    /// Ticks until a booched board has crumbled away, from the top down.
    wrecking: u8,
    /// The column that is repainted first, so that none is always put off.
    turn: u8,
    /// The entry column is painted as nearly full.
    warns: bool,
}

impl Stacks {
    pub fn new(canvas: &mut Canvas, board: &Board) -> Self {
        let warns = is_in_danger(board);
        let stacks =
            Self { shown: *board, columns: Default::default(), wrecking: 0, turn: 0, warns };
        (0..COLUMNS).for_each(|column| stacks.paint(canvas, column, 0, ROWS, 0));
        stacks
    }

    pub fn react(&mut self, event: Event) {
        match event {
            Event::Landed { half, cell } => {
                self.shown.drop(cell.column, half.piece);
                let column = &mut self.columns[usize::from(cell.column)];
                let row = usize::from(cell.row);
                let beneath = row.checked_sub(1).map_or(0, |row| column.lifts[row]);
                let lift = layout::pixels(half.altitude) - i32::from(cell.row) * CELL_HEIGHT;
                column.lifts[row] = (lift as u8).max(beneath);
                column.is_moving = true;
                column.touch(row);
            }
            Event::Locked { slammed: true } => {
                let falling = self.columns.iter_mut().filter(|it| it.is_moving && it.hang == 0);
                falling.for_each(|column| column.speed = SLAM_SPEED);
            }
            Event::Removed { cell, .. } => {
                self.shown.remove(cell);
                let column = &mut self.columns[usize::from(cell.column)];
                column.touch(cell.row.into());
                let lifts = &mut column.lifts[cell.row.into()..];
                lifts.copy_within(1.., 0);
                lifts.iter_mut().for_each(|lift| *lift = lift.saturating_add(CELL_HEIGHT as u8));
                (column.is_moving, column.hang, column.speed) = (true, HANG_TICKS, 0);
            }
            Event::Booched { .. } => self.wrecking = ROWS * TICKS_PER_WRECKED_ROW,
            Event::Tide { rose } => self.shift(rose),
            _ => {}
        }
    }

    /// Moves every stack up or down a row, with whatever is still falling on it.
    fn shift(&mut self, rose: bool) {
        let surface = self.shown.water().saturating_sub(2);
        if rose {
            self.shown.flood();
        } else {
            self.shown.ebb();
        }
        for (index, column) in (0..COLUMNS).zip(&mut self.columns) {
            if rose {
                column.lifts.copy_within(..usize::from(ROWS) - 1, 1);
                column.lifts[0] = 0;
            } else {
                column.lifts.copy_within(1.., 0);
                column.lifts[usize::from(ROWS) - 1] = 0;
            }
            let top = if column.is_moving { ROWS } else { self.shown.height(index) + 1 };
            column.stale |= ((1 << top) - 1) >> surface << surface;
        }
    }

    /// Shows `crumbled` each piece that a booch takes on this tick.
    pub fn tick(&mut self, time: u32, crumbled: &mut dyn FnMut(Cell)) {
        for (index, column) in (0..COLUMNS).zip(&mut self.columns) {
            if column.is_moving {
                column.fall(self.shown.height(index));
            }
            if time.is_multiple_of(FLICKER_TICKS) {
                column.stale |= self.shown.burning_rows(index);
            }
        }
        if self.wrecking > 0 {
            self.wrecking -= 1;
            let row = self.wrecking / TICKS_PER_WRECKED_ROW;
            for (index, column) in (0..COLUMNS).zip(&mut self.columns) {
                if (self.shown.water()..self.shown.height(index)).contains(&row) {
                    self.shown.remove(Cell::new(index, row));
                    column.stale |= 1 << row;
                    crumbled(Cell::new(index, row));
                }
            }
        }
    }

    /// Stops once it has repainted `budget` cells, and returns how many it has.
    pub fn draw(&mut self, canvas: &mut Canvas, board: &Board, time: u32, budget: u32) -> u32 {
        if self.wrecking == 0 && self.shown != *board {
            // No event told of this: a tutorial has moved on, or a move was taken back.
            self.shown = *board;
            self.columns = [Column { stale: u16::MAX, ..Column::default() }; COLUMNS as usize];
        }
        if self.warns != is_in_danger(&self.shown) {
            self.warns = !self.warns;
            self.columns[usize::from(ENTRY_COLUMN)].stale |= u16::MAX << DANGER_HEIGHT;
        }
        if self.columns.iter().all(|column| column.stale == 0) {
            return 0;
        }
        let mut painted = 0;
        for _ in 0..COLUMNS {
            // A new gap is hidden by a flash, so it can wait for a quieter frame.
            let column = &mut self.columns[usize::from(self.turn)];
            let can_wait = column.hang + 2 >= HANG_TICKS;
            let stale = if can_wait { 0 } else { core::mem::take(&mut column.stale) };
            if let Some(highest) = (stale & ((1 << ROWS) - 1)).checked_ilog2() {
                let lowest = stale.trailing_zeros();
                self.paint(canvas, self.turn, lowest as u8, highest as u8 + 1, time);
                painted += highest + 1 - lowest;
            }
            self.turn = if self.turn + 1 == COLUMNS { 0 } else { self.turn + 1 };
            if painted >= budget {
                break;
            }
        }
        painted
    }

    /// Repaints the rows of a column from `low` up to, but not including, `high`.
    fn paint(&self, canvas: &mut Canvas, column: u8, low: u8, high: u8, time: u32) {
        let [bottom, top] = [low, high - 1].map(|row| layout::cell(Cell { column, row }));
        let area = bottom.union(top).intersection(BOARD);
        canvas.within(area, |canvas| {
            let warns = self.warns && column == ENTRY_COLUMN;
            for row in low..high {
                let cell = Cell { column, row };
                let grid =
                    if warns && row >= DANGER_HEIGHT { &art::GRID_WARNING } else { &art::GRID };
                canvas.sprite(grid, layout::cell(cell).corner());
                if cell == ENTRY {
                    canvas.sprite_centred(&art::ENTRY, layout::cell(cell).centre());
                }
            }
            let lifts = &self.columns[usize::from(column)].lifts;
            for (row, &lift) in (0..self.shown.height(column).min(high)).zip(lifts) {
                let corner = layout::piece(column, i32::from(row) * CELL_HEIGHT + i32::from(lift));
                if corner.y < area.bottom
                    && let Some(piece) = self.shown.piece_at(Cell { column, row })
                {
                    let is_surface = row + 1 == self.shown.water();
                    let sprite =
                        if is_surface { &art::WATER[0] } else { piece_sprite(piece, time) };
                    canvas.sprite(sprite, corner);
                }
            }
        });
    }
}
