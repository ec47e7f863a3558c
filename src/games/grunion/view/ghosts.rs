//! What lies over the board: the pinned pattern, the falling pair and the builder's hand.

use super::layout::{self, BOARD};
use super::stacks::{piece_index, piece_sprite};
use crate::art::grunion as art;
use crate::games::grunion::rules::{Board, Pair, Placement, ROWS};
use crate::gfx::{Ink, Overlay, Point, Stamp, Surface};

pub fn draw_pin(overlay: &mut Overlay, pinned: Placement, board: &Board) {
    let mut last_corner = Point::default();
    pinned.each_cell(&mut |cell, material| {
        let sprite = match board.piece_at(cell) {
            None => &art::PIN_MISSING[material as usize],
            Some(piece) if piece.serves_as(material) => &art::PIN_FILLED,
            Some(_) => &art::PIN_SPOILT,
        };
        last_corner = layout::cell(cell).corner();
        overlay.sprite(sprite, last_corner);
    });
    overlay.sprite(&art::PIN, last_corner.offset(11, -5));
}

pub fn draw_pair(overlay: &mut Overlay, pair: &Pair, board: &Board, time: u32) {
    let halves = pair.halves();
    for (half, cell) in halves.iter().zip(pair.landing(board)) {
        if cell.row < ROWS {
            overlay.sprite(&art::LANDINGS[piece_index(half.piece)], layout::cell(cell).corner());
        }
    }
    for half in halves {
        let corner = layout::piece(half.column, layout::pixels(half.altitude));
        overlay.stamp(Stamp::of(piece_sprite(half.piece, time), corner, Ink::Own).clipped(BOARD));
    }
}

pub fn draw_resting_hand(overlay: &mut Overlay, held: Placement) {
    held.each_cell(&mut |cell, _| overlay.sprite(&art::HAND_RESTING, layout::cell(cell).corner()));
}

/// `shake` moves it sideways, by that many pixels.
pub fn draw_hand(overlay: &mut Overlay, held: Placement, board: &Board, shake: i32) {
    held.each_cell(&mut |cell, material| {
        let sprite = match board.piece_at(cell) {
            None => &art::HAND_EMPTY[material as usize],
            Some(piece) if piece.serves_as(material) => &art::HAND_RIGHT,
            Some(_) => &art::HAND_WRONG[material as usize],
        };
        overlay.sprite(sprite, layout::cell(cell).corner().offset(shake, 0));
    });
}
