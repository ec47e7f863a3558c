//! What stands round the board: the cards on offer, the next pairs and the two signs.

use super::layout::{self, BOARD, CELL_HEIGHT};
use super::stacks::piece_sprite;
use crate::art::grunion as art;
use crate::games::grunion::rules::{
    Call, Cell, Labels, Offers, PREVIEWS, Pattern, Piece, Placement, SLOTS, Site,
};
use crate::gfx::palette::{BRICK, CREAM, GOLD, GREEN, INK, NAVY, RED, SOIL, WHITE, WOOD};
use crate::gfx::{Canvas, Overlay, Pen, Point, Rect, Surface};

const SAMPLE_WIDTH: i32 = 10;
const SAMPLE_HEIGHT: i32 = 7;

/// A crate for each preview, hung from the jib.
const CRATES: [Rect; PREVIEWS] = [Rect::new(83, 11, 20, 28), Rect::new(83, 43, 20, 28)];

pub struct Bench {
    offers: Offers,
    /// The slot of a card that is being repainted, and its next layer.
    unfinished: Option<(u8, usize)>,
    /// `None` if they are not on show.
    previews: Option<[[Piece; 2]; PREVIEWS]>,
    call: Option<Call>,
}

impl Bench {
    pub fn new(canvas: &mut Canvas, site: &Site, labels: Labels, show_previews: bool) -> Self {
        for (slot, &offer) in (0..SLOTS).zip(&site.offers) {
            if let Some(pattern) = offer {
                paint_card(canvas, layout::card(slot), pattern, labels);
            }
        }
        if show_previews {
            canvas.sprite(&art::JIB, Point::new(BOARD.left - 8 - art::JIB.width(), 1));
            let rope = Rect::new(CRATES[0].centre().x - 1, 6, 2, CRATES[1].top - 6);
            canvas.bevel(rope, CREAM.shade(5), CREAM.shade(2));
            for frame in CRATES {
                canvas.border(frame, INK.shade(1));
                canvas.bevel(frame.inset(1), WOOD.shade(5), WOOD.shade(3));
            }
            paint_previews(canvas, site.previews);
        }
        let [wait, go] = [Call::Wait, Call::Go].map(layout::sign);
        let yard = Rect::new(BOARD.right + 8, wait.top - 4, go.right - BOARD.right - 6, 3);
        canvas.fill(yard, WOOD.shade(3));
        canvas.bevel(yard, WOOD.shade(5), INK.shade(1));
        for x in [wait.left + 3, wait.right - 4, go.left + 3, go.right - 4] {
            canvas.fill(Rect::new(x, yard.top, 1, 4), CREAM.shade(6));
        }
        let call = site.signal.map(|signal| signal.call);
        paint_signs(canvas, call);
        Self {
            offers: site.offers,
            unfinished: None,
            previews: show_previews.then_some(site.previews),
            call,
        }
    }

    /// Repaints at most one thing, or one layer of a card.
    pub fn catch_up(&mut self, canvas: &mut Canvas, site: &Site, labels: Labels) {
        let call = site.signal.map(|signal| signal.call);
        if let Some((slot, layer)) = self.unfinished.take() {
            let area = layout::card(slot);
            match self.offers[usize::from(slot)] {
                Some(pattern) => CARD_LAYERS[layer](canvas, area, pattern, labels),
                None => return canvas.tile(area, &art::SEA_WALL),
            }
            self.unfinished = (layer + 1 < CARD_LAYERS.len()).then_some((slot, layer + 1));
        } else if self.previews.is_some_and(|shown| shown != site.previews) {
            self.previews = Some(site.previews);
            paint_previews(canvas, site.previews);
        } else if call != self.call {
            self.call = call;
            paint_signs(canvas, call);
        } else if let Some(slot) = self.offers.iter().zip(&site.offers).position(|(a, b)| a != b) {
            self.offers[slot] = site.offers[slot];
            self.unfinished = Some((slot as u8, 0));
        }
    }
}

/// Marks the card in the builder's hand, and the one that is pinned.
pub fn draw_markers(overlay: &mut Overlay, site: &Site, has_builder: bool) {
    if has_builder && site.offer(site.slot).is_some() {
        let card = layout::card(site.slot);
        overlay.sprite(&art::CARD_CLAMPS[0], card.corner().offset(-4, -1));
        overlay.sprite(&art::CARD_CLAMPS[1], Point::new(card.right - 4, card.top - 1));
    }
    if let Some(slot) = site.pin.and_then(|pin| site.slot_of(pin.placement.pattern)) {
        overlay.sprite(&art::PIN, layout::card(slot).corner().offset(63, 0));
    }
}

const CARD_LAYERS: [fn(&mut Canvas, Rect, Pattern, Labels); 3] =
    [paint_paper, paint_words, paint_shape];

pub fn paint_card(canvas: &mut Canvas, area: Rect, pattern: Pattern, labels: Labels) {
    CARD_LAYERS.iter().for_each(|paint| paint(canvas, area, pattern, labels));
}

fn paint_paper(canvas: &mut Canvas, area: Rect, _: Pattern, _: Labels) {
    canvas.within(area, |canvas| {
        canvas.border(area, INK.shade(1));
        canvas.bevel(area.inset(1), CREAM.shade(7), CREAM.shade(3));
        canvas.fill(area.inset(2), CREAM.shade(5));
    });
}

fn paint_words(canvas: &mut Canvas, area: Rect, pattern: Pattern, labels: Labels) {
    let top = Point::new(area.centre().x, area.top + 2);
    canvas.within(Rect::around(top.offset(0, 4), 52, 9), |canvas| {
        canvas.text(pattern.name(), top, Pen::small(SOIL.shade(1)).centred());
    });
    let label = labels.of_stage(pattern.stage());
    canvas.text(label, top.offset(-21, 15), Pen::bold(BRICK.shade(3)).centred());
}

fn paint_shape(canvas: &mut Canvas, area: Rect, pattern: Pattern, labels: Labels) {
    let middle = area.centre().offset(if labels == Labels::Hidden { 0 } else { 13 }, 5);
    let shape = pattern.shape();
    let left = middle.x - i32::from(shape.width) * (SAMPLE_WIDTH - 1) / 2;
    let bottom = middle.y + i32::from(shape.height) * SAMPLE_HEIGHT / 2;
    Placement { pattern, at: Cell::default() }.each_cell(&mut |cell, material| {
        let x = left + i32::from(cell.column) * (SAMPLE_WIDTH - 1);
        let y = bottom - i32::from(cell.row + 1) * SAMPLE_HEIGHT;
        canvas.sprite(&art::SAMPLES[material as usize], Point::new(x, y));
    });
}

fn paint_previews(canvas: &mut Canvas, previews: [[Piece; 2]; PREVIEWS]) {
    for (frame, [pivot, swinger]) in CRATES.into_iter().zip(previews) {
        let inside = frame.inset(2);
        canvas.within(inside, |canvas| {
            canvas.fill(inside, NAVY.shade(3));
            canvas.sprite(piece_sprite(swinger, 0), inside.corner());
            canvas.sprite(piece_sprite(pivot, 0), inside.corner().offset(0, CELL_HEIGHT));
        });
    }
}

fn paint_signs(canvas: &mut Canvas, lit: Option<Call>) {
    for (call, word, ramp) in [(Call::Wait, "Wait", RED), (Call::Go, "Go", GREEN)] {
        let area = layout::sign(call);
        let (shade, rim, ink) = if lit == Some(call) {
            (3, GOLD.shade(6), WHITE)
        } else {
            (1, INK.shade(1), ramp.shade(5))
        };
        canvas.within(area, |canvas| {
            canvas.fill(area, ramp.shade(shade));
            canvas.border(area, rim);
            canvas.text(word, Point::new(area.centre().x, area.top + 2), Pen::small(ink).centred());
        });
    }
}
