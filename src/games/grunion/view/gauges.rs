//! What is shown of the hidden score and of a harbour's hazards: the fuse, the chain, the pairs
//! that are left and the tide. Each is on the backdrop, and is repainted only where it changes.

use super::layout::{BOARD, CELL_HEIGHT, PLAQUE};
use crate::art::grunion as art;
use crate::games::grunion::rules::{Grunion, HIGH_WATER, Tide, Timing};
use crate::gfx::palette::{CREAM, CYAN, GOLD, GREY, INK, ORANGE, RED, WHITE, WOOD};
use crate::gfx::{Canvas, Colour, Overlay, Pen, Point, Rect, Surface};
use crate::label;

const FUSE: Rect = fuse_on(PLAQUE);
const SUPPLY: Rect = Rect::new(57, 72, 42, 11);
/// So few pairs are shown in red.
const LOW_SUPPLY: u8 = 8;
const POST_WIDTH: i32 = 8;
const FACE: Colour = WOOD.shade(0);

#[derive(Clone, Copy, PartialEq, Eq)]
struct Readings {
    timing: Timing,
    /// In pixels, as is the tide.
    fuse: i32,
    chain: u8,
    pairs: Option<u8>,
    tide: i32,
}

impl Readings {
    fn of(game: &Grunion) -> Self {
        let (ledger, site) = (game.ledger(), game.site());
        let timing = match ledger.clears().last() {
            _ if site.is_puzzle => Timing::First,
            // No clear is left to time, so the plaque keeps the word for the last.
            Some(last) if site.is_complete() => last.timing,
            _ => ledger.timing(),
        };
        let fuse = match ledger.fuse() {
            _ if timing == Timing::First => FUSE.width(),
            _ if site.is_complete() => 0,
            Some(fuse) => 1 + (fuse.left.0 * (FUSE.width() - 1) as u32 / fuse.length.0) as i32,
            None => 0,
        };
        let level = |tide: Tide| (tide.risen.0 * CELL_HEIGHT as u32 / tide.per_row.0) as i32;
        let tide = site.tide.map_or(0, level);
        Self { timing, fuse, chain: ledger.chain(), pairs: site.pairs_left, tide }
    }
}

pub struct Gauges {
    shown: Readings,
}

impl Gauges {
    pub fn new(canvas: &mut Canvas, game: &Grunion) -> Self {
        let shown = Readings::of(game);
        paint_plate(canvas, PLAQUE);
        if let Some(attempt) = game.attempt() {
            let number = label!("Puzzle {}", attempt.index + 1);
            let at = Point::new(PLAQUE.centre().x, PLAQUE.top + 5);
            canvas.text(&number, at, Pen::small(GOLD.shade(6)).centred());
        } else {
            paint_band(canvas, PLAQUE, shown.timing);
            paint_fuse(canvas, FUSE, shown.fuse);
        }
        (1..=shown.chain).for_each(|link| paint_link(canvas, link));
        paint_supply(canvas, shown.pairs);
        if game.site().tide.is_some() {
            paint_tide(canvas, shown.tide);
            let mark = BOARD.bottom - i32::from(HIGH_WATER) * CELL_HEIGHT;
            canvas.sprite(&art::HIGH_WATER_MARK, Point::new(BOARD.left - 13, mark - 10));
        }
        Self { shown }
    }

    /// Repaints at most one gauge.
    pub fn catch_up(&mut self, canvas: &mut Canvas, game: &Grunion) {
        let (now, shown) = (Readings::of(game), &mut self.shown);
        if now.timing != shown.timing {
            shown.timing = now.timing;
            paint_band(canvas, PLAQUE, now.timing);
        } else if now.fuse != shown.fuse {
            shown.fuse = now.fuse;
            paint_fuse(canvas, FUSE, now.fuse);
        } else if now.chain > shown.chain {
            shown.chain += 1;
            paint_link(canvas, shown.chain);
        } else if now.chain < shown.chain {
            canvas.tile(link(shown.chain), &art::POST);
            shown.chain -= 1;
        } else if now.pairs != shown.pairs {
            shown.pairs = now.pairs;
            paint_supply(canvas, now.pairs);
        } else if now.tide != shown.tide {
            shown.tide = now.tide;
            paint_tide(canvas, now.tide);
        }
    }

    pub fn draw(&self, overlay: &mut Overlay, time: u32) {
        let Readings { timing, fuse, .. } = self.shown;
        if timing != Timing::First && fuse > 0 {
            let spark = &art::FUSE_SPARK[time as usize / 8 % art::FUSE_SPARK.len()];
            overlay.sprite_centred(spark, FUSE.corner().offset(fuse, 1));
        }
    }
}

const fn fuse_on(plaque: Rect) -> Rect {
    Rect::new(plaque.left + 4, plaque.bottom - 5, plaque.width() - 8, 2)
}

/// The plaque as it looks a few seconds after a clear.
pub fn paint_sample(canvas: &mut Canvas, corner: Point) {
    const LEFT: i32 = 32;
    let plaque = Rect::at(corner, PLAQUE.width(), PLAQUE.height());
    paint_plate(canvas, plaque);
    paint_band(canvas, plaque, Timing::Supreme);
    paint_fuse(canvas, fuse_on(plaque), LEFT);
    canvas.sprite_centred(&art::FUSE_SPARK[0], fuse_on(plaque).corner().offset(LEFT, 1));
}

fn paint_plate(canvas: &mut Canvas, area: Rect) {
    canvas.within(area, |canvas| {
        canvas.fill(area, FACE);
        canvas.bevel(area, WOOD.shade(5), WOOD.shade(2));
    });
}

fn paint_band(canvas: &mut Canvas, plaque: Rect, timing: Timing) {
    let (word, colour) = match timing {
        Timing::First => ("Fuse unlit", GREY.shade(4)),
        Timing::Supreme => (timing.word(), GOLD.shade(6)),
        Timing::Awesome | Timing::Great => (timing.word(), WHITE),
        Timing::Good | Timing::Okay => (timing.word(), ORANGE.shade(5)),
        Timing::Poor | Timing::Booched => (timing.word(), RED.shade(5)),
    };
    let line = Rect { bottom: fuse_on(plaque).top - 1, ..plaque.inset(1) };
    canvas.within(line, |canvas| {
        canvas.fill(line, FACE);
        canvas.text(word, Point::new(line.centre().x, line.top + 1), Pen::small(colour).centred());
    });
}

fn paint_fuse(canvas: &mut Canvas, fuse: Rect, length: i32) {
    canvas.within(fuse, |canvas| {
        canvas.fill(fuse, INK.shade(3));
        canvas.fill(Rect::at(fuse.corner(), length, 1), CREAM.shade(7));
        canvas.fill(Rect::at(fuse.corner().offset(0, 1), length, 1), CREAM.shade(3));
    });
}

/// The chain climbs the right-hand post. Its links are counted from 1.
fn link(number: u8) -> Rect {
    let top = BOARD.bottom - i32::from(number) * CELL_HEIGHT;
    Rect::new(BOARD.right, top, POST_WIDTH, CELL_HEIGHT)
}

fn paint_link(canvas: &mut Canvas, number: u8) {
    let area = link(number);
    canvas.within(area, |canvas| {
        canvas.fill(area, INK.shade(2));
        canvas.sprite(&art::CHAIN_LINK, area.corner());
    });
}

fn paint_supply(canvas: &mut Canvas, pairs: Option<u8>) {
    let Some(pairs) = pairs else { return };
    let pen = Pen::small(if pairs <= LOW_SUPPLY { RED.shade(6) } else { WHITE }).centred();
    canvas.within(SUPPLY, |canvas| {
        paint_plate(canvas, SUPPLY);
        canvas.text(&label!("{pairs} more"), Point::new(SUPPLY.centre().x, SUPPLY.top + 2), pen);
    });
}

/// A glass on the left-hand post, in which the water creeps up between rows.
fn paint_tide(canvas: &mut Canvas, level: i32) {
    let height = i32::from(HIGH_WATER) * CELL_HEIGHT;
    let glass = Rect::new(BOARD.left - 6, BOARD.bottom - height, 4, height);
    canvas.within(glass, |canvas| {
        canvas.fill(glass, INK.shade(1));
        canvas.fill(Rect { top: glass.bottom - level, ..glass }, CYAN.shade(4));
        canvas.fill(Rect::new(glass.left, glass.bottom - level, glass.width(), 1), WHITE);
    });
}
