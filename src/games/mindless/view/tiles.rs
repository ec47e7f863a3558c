//! Keeps the tiles on the backdrop in step with the match, repainting only those that change.
//!
//! Whatever happens to all the tiles sweeps across the board, column by column, so that no frame
//! has more than a few to paint.

use alloc::vec::Vec;
use core::ops::Range;

use super::cards::{BACKS, Cards, FACES, FLIP_STEPS, Side, all_faces, face_number};
use super::layout::{Layout, block_size};
use crate::games::mindless::rules::{
    Cell, Cells, Face, IconSet, MAX_HEIGHT, MAX_WIDTH, Mindless, Phase, Table,
};
use crate::gfx::{Canvas, Patch, Rect, Surface};

/// Ticks for which a tile is edge-on as a sweep passes.
const EDGE_ON: i32 = 4;
/// Ticks that a tile takes to fly into the hat or out of it.
pub const HAT_FLIGHT: i32 = 14;
/// Ticks for which the hat shakes, on either side of the shuffle itself.
pub const HAT_SHAKE: i32 = 12;

/// How the board as a whole lies once a sweep has passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lie {
    Gone,
    Down,
    Up,
}

/// A sweep has finished with the first `done` places and is turning those up to `begun`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Sweep {
    lie: Lie,
    done: i32,
    begun: i32,
}

impl Sweep {
    fn of(table: &Table) -> Self {
        let elapsed = i32::from(table.elapsed);
        let turning = |lie| {
            let span = i32::from(table.settings.tuning.wipe) - EDGE_ON;
            let [done, begun] = [elapsed - EDGE_ON, elapsed].map(|at| swept(table, at + 1, span));
            Self { lie, done, begun }
        };
        let at = |lie, done| Self { lie, done, begun: done };
        let all = table.settings.tiles() as i32;
        match table.phase {
            Phase::Uncovering(_) => turning(Lie::Up),
            Phase::Covering => turning(Lie::Down),
            Phase::Gathering => at(Lie::Gone, shuffled(table, elapsed)),
            Phase::Dealing(_) => at(Lie::Down, shuffled(table, elapsed - HAT_SHAKE - HAT_FLIGHT)),
            Phase::Looking(_) | Phase::Over => at(Lie::Up, all),
            _ => at(Lie::Down, all),
        }
    }
}

fn swept(table: &Table, elapsed: i32, span: i32) -> i32 {
    let span = span.max(1);
    table.settings.tiles() as i32 * elapsed.clamp(0, span) / span
}

/// How many places have set off, this many ticks after the first one left for the hat or from it.
pub fn shuffled(table: &Table, elapsed: i32) -> i32 {
    swept(table, elapsed, i32::from(table.settings.tuning.shuffle) - HAT_FLIGHT - HAT_SHAKE - 1)
}

/// The place that a sweep reaches after `count` others.
pub fn place_in_sweep(table: &Table, count: i32) -> Cell {
    let height = i32::from(table.settings.height);
    Cell::new((count / height) as u8, (count % height) as u8)
}

/// A single tile that is not lying like the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Turned {
    cell: Cell,
    face: Face,
    step: usize,
}

impl Turned {
    fn of(game: &Mindless) -> Option<Self> {
        let table = game.table();
        let flipped = usize::from(table.elapsed) * (FLIP_STEPS - 1);
        let step = (1 + flipped / usize::from(table.settings.tuning.flip)).min(FLIP_STEPS);
        Some(match table.phase {
            Phase::TurningUp(cell, face) => Self { cell, face, step },
            Phase::Showing(cell, face) => Self { cell, face, step: FLIP_STEPS },
            Phase::TurningDown(cell, face) => Self { cell, face, step: FLIP_STEPS - step },
            Phase::Hunting { to: Some(cell), .. } => {
                Self { cell, face: game.faces().at(cell), step }
            }
            _ => return None,
        })
    }
}

pub struct Tiles {
    layout: Layout,
    cards: Cards,
    /// Painted once, since a sweep cannot afford to compose each tile: the faces, `EMPTY`, then
    /// each back flat and edge-on. Those that this board lacks are blank, to spare the heap.
    patches: Vec<Patch>,
    /// The design of back that each column and each row adds.
    column_backs: [u8; MAX_WIDTH],
    row_backs: [u8; MAX_HEIGHT],
    sweep: Sweep,
    turned: Option<Turned>,
    present: Cells,
}

const EMPTY: usize = FACES;
const BACK: usize = FACES + 1;

/// A match uses one set of icons, so the sets are scenery. Drawing each icon at the sizes of the
/// bars and the prizes leaves none to be unpacked in play.
fn unpack_icons(canvas: &mut Canvas, easel: Rect, icons: IconSet) {
    canvas.within(easel, |canvas| {
        for cards in [Cards::SMALL, Cards::LARGE] {
            for face in all_faces() {
                canvas.sprite_centred(cards.with_icons(icons).icon(face), easel.centre());
            }
        }
    });
}

impl Tiles {
    /// Paints the whole board.
    pub fn paint(canvas: &mut Canvas, layout: Layout, game: &Mindless) -> Self {
        let table = game.table();
        let cards = Cards::at_pitch(layout.pitch).with_icons(table.settings.icons);
        let [across, down] = block_size(&table.settings);
        // Two designs on for each row of blocks, so that no block touches its like.
        let column_backs = core::array::from_fn(|column| column as u8 / across);
        let row_backs = core::array::from_fn(|row| row as u8 / down * 2);
        let easel = layout.tile(Cell::default());
        let mut patches = Vec::with_capacity(BACK + 2 * BACKS);
        let mut is_dealt = [false; FACES];
        for cell in Cells::whole_board(table.settings.width, table.settings.height).iter() {
            is_dealt[face_number(game.faces().at(cell))] = true;
        }
        unpack_icons(canvas, easel, table.settings.icons);
        let mut keep = |cards: Cards, side, width, is_needed| {
            cards.paint_turning(canvas, easel, side, width);
            patches.push(if is_needed { canvas.save(easel) } else { Patch::default() });
        };
        for face in all_faces() {
            keep(cards, Side::Front(face), easel.width(), is_dealt[face_number(face)]);
        }
        keep(cards, Side::Empty, easel.width(), true);
        for back in 0..BACKS {
            let is_needed = back == 0 || across < table.settings.width;
            keep(cards.with_back(back), Side::Back, easel.width(), is_needed);
            keep(cards.with_back(back), Side::Back, easel.width() * 2 / 5, is_needed);
        }
        let lie = match table.phase {
            Phase::Dealing(_) => Lie::Gone,
            Phase::Covering | Phase::Looking(_) | Phase::Over => Lie::Up,
            Phase::Gathering if table.images.is_none() => Lie::Up,
            _ => Lie::Down,
        };
        let all = table.settings.tiles() as i32;
        let sweep = Sweep { lie, done: all, begun: all };
        let present = table.tiles.clone();
        let mut tiles =
            Self { layout, cards, patches, column_backs, row_backs, sweep, turned: None, present };
        canvas.within(layout.board, |canvas| tiles.paint_run(canvas, game, 0..all, false));
        tiles.update(canvas, game);
        tiles
    }

    /// Says whether a single tile has moved on in its flip.
    pub fn update(&mut self, canvas: &mut Canvas, game: &Mindless) -> bool {
        let table = game.table();
        self.advance(canvas, game, Sweep::of(table));
        let turned = Turned::of(game);
        let has_flipped = turned != self.turned;
        if has_flipped {
            let was = self.turned.map(|was| was.cell);
            if let Some(cell) = was.filter(|&was| Some(was) != turned.map(|now| now.cell)) {
                self.paint_place(canvas, game, cell, false);
            }
            if let Some(Turned { cell, face, step }) = turned {
                self.cards.with_back(self.back_at(cell)).paint_flip(
                    canvas,
                    self.layout.tile(cell),
                    face,
                    step,
                );
            }
            self.turned = turned;
        }
        // A deal brings every tile in by itself. Otherwise link play has skipped a few ticks.
        if matches!(table.phase, Phase::Dealing(_)) {
            self.present.clone_from(&table.tiles);
        } else if self.present != table.tiles {
            let (gone, back) =
                (self.present.without(&table.tiles), table.tiles.without(&self.present));
            for cell in gone.iter().chain(back.iter()) {
                self.paint_place(canvas, game, cell, false);
            }
            self.present = table.tiles.clone();
        }
        has_flipped
    }

    fn advance(&mut self, canvas: &mut Canvas, game: &Mindless, sweep: Sweep) {
        if sweep == self.sweep {
            return;
        }
        if sweep.lie != self.sweep.lie {
            let all = game.table().settings.tiles() as i32;
            self.paint_run(canvas, game, self.sweep.done..all, false);
            self.sweep = Sweep { lie: sweep.lie, done: 0, begun: 0 };
        }
        self.paint_run(canvas, game, self.sweep.done..sweep.done, false);
        self.paint_run(canvas, game, self.sweep.begun.max(sweep.done)..sweep.begun, true);
        self.sweep = sweep;
    }

    /// The tile that is turning or lying face up by itself.
    pub fn turned(&self) -> Option<Cell> {
        self.turned.map(|turned| turned.cell)
    }

    fn back_at(&self, cell: Cell) -> usize {
        let sum =
            self.column_backs[usize::from(cell.column)] + self.row_backs[usize::from(cell.row)];
        usize::from(sum) % BACKS
    }

    fn paint_run(&self, canvas: &mut Canvas, game: &Mindless, run: Range<i32>, edge_on: bool) {
        for count in run {
            self.paint_place(canvas, game, place_in_sweep(game.table(), count), edge_on);
        }
    }

    fn paint_place(&self, canvas: &mut Canvas, game: &Mindless, cell: Cell, edge_on: bool) {
        let patch = match self.sweep.lie {
            _ if !game.table().tiles.contains(cell) => EMPTY,
            _ if edge_on => BACK + 2 * self.back_at(cell) + 1,
            Lie::Gone => EMPTY,
            Lie::Down => BACK + 2 * self.back_at(cell),
            Lie::Up => face_number(game.faces().at(cell)),
        };
        canvas.paste(&self.patches[patch], self.layout.tile(cell).corner());
    }
}
