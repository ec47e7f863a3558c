//! The state's checksum. Every field and variant is written out by name, so that reordering a
//! declaration cannot change the result line of a replay.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::{Cell, Deal, Face, Look, MAX_HEIGHT, MAX_WIDTH, Mindless, Omen, Phase, Spot};
use crate::engine::{Seat, crc32};

/// Rules version 2: what version 1 summed of the play, then what has been added. The settings are
/// left out, since a replay and a link check those for themselves.
pub(super) fn of(game: &Mindless) -> u32 {
    let (table, mut sum) = (&game.table, Sum::default());
    sum.play(game);
    sum.bytes(&[table.leg, table.looks_left, table.is_turn_missed.into()]);
    for (player, half_time) in table.players.iter().zip(table.half_time.unwrap_or_default()) {
        sum.bytes(&[player.owes_turn.into(), player.is_impatient.into()]);
        sum.value(&half_time);
    }
    game.recent.iter().for_each(|&cell| sum.cell(cell));
    sum.finish()
}

/// The bytes to be summed: 600 at most for the faces, and under 250 for all the rest.
#[derive(Default)]
pub(super) struct Sum(ArrayVec<u8, 896>);

impl Sum {
    pub fn finish(&self) -> u32 {
        crc32(&self.0)
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.try_extend_from_slice(bytes).expect("the largest state fits");
    }

    /// In `postcard` encoding.
    pub fn value(&mut self, value: &impl Serialize) {
        let mut room = [0; 64];
        self.bytes(postcard::to_slice(value, &mut room).expect("no single field is larger"));
    }

    /// Frozen: both versions sum these fields in this order.
    pub fn play(&mut self, game: &Mindless) {
        let table = &game.table;
        self.value(table.tiles.rows());
        self.bytes(&[table.images.is_some().into()]);
        for image in table.images.iter().flatten() {
            self.bytes(&[image.kind.0, image.left]);
        }
        for player in &table.players {
            self.value(&player.score);
            for count in [player.good_finds, player.bad_finds, player.peeks] {
                self.value(&count);
            }
            let cursor = &player.cursor;
            self.cell(cursor.at);
            self.bytes(&[table.settings.width, table.settings.height, cursor.held.bits()]);
            self.value(&cursor.repeat);
            self.bytes(&[cursor.may_peek.into()]);
        }
        self.bytes(&[
            (table.turn == Seat::Two).into(),
            table.tries_left,
            table.waiting.len() as u8,
        ]);
        for &spot in &table.waiting {
            match spot {
                Spot::Tile(cell) => self.bytes(&[0, cell.column, cell.row]),
                Spot::PeekButton => self.bytes(&[1]),
            }
        }
        self.value(&table.round);
        self.phase(table.phase);
        self.bytes(&[table.elapsed]);
        for row in 0..MAX_HEIGHT as u8 {
            for column in 0..MAX_WIDTH as u8 {
                self.face(game.faces.at(Cell::new(column, row)));
            }
        }
        self.bytes(&game.stock);
        self.value(&game.dry_turns);
        self.bytes(&[game.found_this_turn.into()]);
        self.value(&game.rng);
    }

    fn cell(&mut self, cell: Cell) {
        self.bytes(&[cell.column, cell.row]);
    }

    fn face(&mut self, face: Face) {
        match face {
            Face::Icon(kind) => self.bytes(&[0, kind.0]),
            Face::Hunter(omen) => self.bytes(&[1, (omen == Omen::Bad).into()]),
            Face::Shuffler => self.bytes(&[2]),
        }
    }

    fn turned(&mut self, phase: u8, cell: Cell, face: Face) {
        self.bytes(&[phase, cell.column, cell.row]);
        self.face(face);
    }

    fn phase(&mut self, phase: Phase) {
        let number = |look| match look {
            Look::Opening => 0,
            Look::Peek => 1,
            Look::Last => 2,
        };
        match phase {
            Phase::Dealing(deal) => self.bytes(&[0, (deal == Deal::Shuffled).into()]),
            Phase::Uncovering(look) => self.bytes(&[1, number(look)]),
            Phase::Looking(look) => self.bytes(&[2, number(look)]),
            Phase::Covering => self.bytes(&[3]),
            Phase::Drawing { both } => self.bytes(&[4, both.into()]),
            Phase::Handover => self.bytes(&[5]),
            Phase::Choosing => self.bytes(&[6]),
            Phase::TurningUp(cell, face) => self.turned(7, cell, face),
            Phase::Showing(cell, face) => self.turned(8, cell, face),
            Phase::TurningDown(cell, face) => self.turned(9, cell, face),
            Phase::Hunting { omen, from, to } => {
                self.bytes(&[10, (omen == Omen::Bad).into(), from.column, from.row]);
                self.bytes(&[to.is_some().into()]);
                if let Some(cell) = to {
                    self.cell(cell);
                }
            }
            Phase::Gathering => self.bytes(&[11]),
            Phase::Over => self.bytes(&[12]),
        }
    }
}
