//! Where things are on the screen.

use crate::games::grunion::rules::{COLUMNS, Call, Cell, ROW_HEIGHT, ROWS, SLOTS, Spot};
use crate::gfx::{Point, Rect};

pub const CELL_WIDTH: i32 = 16;
pub const CELL_HEIGHT: i32 = 12;
pub const BOARD: Rect = Rect::new(112, 4, COLUMNS as i32 * CELL_WIDTH, ROWS as i32 * CELL_HEIGHT);
/// Where the crew and the tower stand.
pub const GROUND: i32 = 153;
/// The board from which the signs hang, which names the timing band.
pub const PLAQUE: Rect = Rect::new(216, 63, 57, 17);

pub const fn cell(cell: Cell) -> Rect {
    let corner = piece(cell.column, cell.row as i32 * CELL_HEIGHT);
    Rect::at(corner, CELL_WIDTH, CELL_HEIGHT)
}

/// The corner of a piece whose underside is `height` pixels above the floor.
pub const fn piece(column: u8, height: i32) -> Point {
    Point::new(BOARD.left + column as i32 * CELL_WIDTH, BOARD.bottom - CELL_HEIGHT - height)
}

pub const fn pixels(altitude: u16) -> i32 {
    altitude as i32 * CELL_HEIGHT / ROW_HEIGHT as i32
}

pub const fn card(slot: u8) -> Rect {
    Rect::new(4 + 79 * slot as i32, 165, 75, 34)
}

pub const fn sign(call: Call) -> Rect {
    match call {
        Call::Wait => Rect::new(217, 81, 26, 12),
        Call::Go => Rect::new(244, 81, 28, 12),
    }
}

pub fn spot_at(point: Point) -> Spot {
    if BOARD.contains(point) {
        let column = (point.x - BOARD.left) / CELL_WIDTH;
        let row = (BOARD.bottom - 1 - point.y) / CELL_HEIGHT;
        return Spot::Cell(Cell::new(column as u8, row as u8));
    }
    let slot = (0..SLOTS).find(|&slot| card(slot).inset(-2).contains(point));
    let call = [Call::Wait, Call::Go].into_iter().find(|&call| sign(call).contains(point));
    slot.map(Spot::Card).or(call.map(Spot::Signal)).unwrap_or(Spot::Scenery)
}
