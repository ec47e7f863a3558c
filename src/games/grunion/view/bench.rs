//! What stands round the board: the cards on offer, the next pairs and the two signs.

use super::layout::{self, BOARD, CELL_HEIGHT};
use super::prompts::word_for;
use super::stacks::piece_sprite;
use crate::art::grunion as art;
use crate::games::grunion::rules::{
    Call, Cell, Grunion, Labels, Offers, PREVIEWS, Pattern, Piece, Placement, SLOTS, Site,
};
use crate::gfx::palette::{BRICK, CREAM, GOLD, GREEN, INK, NAVY, RED, SOIL, WHITE, WOOD};
use crate::gfx::{Canvas, Overlay, Pen, Point, Rect, Surface};
use crate::ui;

const SAMPLE_WIDTH: i32 = 10;
const SAMPLE_HEIGHT: i32 = 7;

/// A crate for each preview, hung from the jib.
const CRATES: [Rect; PREVIEWS] = [Rect::new(83, 11, 20, 28), Rect::new(83, 43, 20, 28)];

type Previews = [Option<[Piece; 2]>; PREVIEWS];

/// A pattern, and what its card shows of the order.
#[derive(Clone, Copy)]
pub struct Card {
    pub pattern: Pattern,
    pub label: &'static str,
}

pub struct Bench {
    offers: Offers,
    /// The slot of a card that is being repainted, and its next layer.
    unfinished: Option<(u8, usize)>,
    /// `None` if they are not on show.
    previews: Option<Previews>,
    call: Option<Call>,
}

impl Bench {
    pub fn new(canvas: &mut Canvas, game: &Grunion, show_previews: bool) -> Self {
        let site = game.site();
        for (slot, &offer) in (0..SLOTS).zip(&site.offers) {
            if let Some(pattern) = offer {
                paint_card(
                    canvas,
                    layout::card(slot),
                    Card { pattern, label: game.label_of(pattern) },
                );
                paint_key(canvas, layout::card(slot), slot);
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
            paint_previews(canvas, previews_of(site));
        }
        let [wait, go] = [Call::Wait, Call::Go].map(layout::sign);
        let yard = Rect::new(BOARD.right + 8, wait.top - 4, go.right - BOARD.right - 7, 3);
        canvas.fill(yard, WOOD.shade(3));
        canvas.bevel(yard, WOOD.shade(5), INK.shade(1));
        for x in [wait.left + 3, wait.right - 4, go.left + 3, go.right - 4] {
            canvas.fill(Rect::new(x, yard.top, 1, 4), CREAM.shade(6));
        }
        paint_signs(canvas, site);
        Self {
            offers: site.offers,
            unfinished: None,
            previews: show_previews.then(|| previews_of(site)),
            call: lit_sign(site),
        }
    }

    /// Repaints at most one thing, or one layer of a card, and says whether it did.
    pub fn catch_up(&mut self, canvas: &mut Canvas, game: &Grunion) -> bool {
        let site = game.site();
        if let Some((slot, layer)) = self.unfinished.take() {
            let area = layout::card(slot);
            match (self.offers[usize::from(slot)], CARD_LAYERS.get(layer)) {
                (None, _) => canvas.tile(area, &art::SEA_WALL),
                (Some(_), None) => paint_key(canvas, area, slot),
                (Some(pattern), Some(paint)) => {
                    paint(canvas, area, Card { pattern, label: game.label_of(pattern) });
                    self.unfinished = Some((slot, layer + 1));
                }
            }
        } else if self.previews.is_some_and(|shown| shown != previews_of(site)) {
            self.previews = Some(previews_of(site));
            paint_previews(canvas, previews_of(site));
        } else if lit_sign(site) != self.call {
            self.call = lit_sign(site);
            paint_signs(canvas, site);
        } else if let Some(slot) = self.offers.iter().zip(&site.offers).position(|(a, b)| a != b) {
            self.offers[slot] = site.offers[slot];
            self.unfinished = Some((slot as u8, 0));
        } else {
            return false;
        }
        true
    }
}

/// A crate is empty when the supply has no pair left for it.
fn previews_of(site: &Site) -> Previews {
    let left = site.pairs_left.unwrap_or(u8::MAX);
    [(left > 0).then_some(site.previews[0]), (left > 1).then_some(site.previews[1])]
}

fn lit_sign(site: &Site) -> Option<Call> {
    if site.is_stuck { Some(Call::Wait) } else { site.signal.map(|signal| signal.call) }
}

/// Marks the card in the builder's hand, and the one that is pinned.
pub fn draw_markers(overlay: &mut Overlay, (held, pinned): (Option<u8>, Option<u8>)) {
    if let Some(slot) = held {
        let card = layout::card(slot);
        overlay.sprite(&art::CARD_CLAMPS[0], card.corner().offset(-4, -1));
        overlay.sprite(&art::CARD_CLAMPS[1], Point::new(card.right - 4, card.top - 1));
    }
    if let Some(slot) = pinned {
        overlay.sprite(&art::PIN, layout::card(slot).corner().offset(63, 0));
    }
}

const CARD_LAYERS: [fn(&mut Canvas, Rect, Card); 3] = [paint_paper, paint_words, paint_shape];

pub fn paint_card(canvas: &mut Canvas, area: Rect, card: Card) {
    CARD_LAYERS.iter().for_each(|paint| paint(canvas, area, card));
}

/// The number key that takes the card in this slot. As a key cap it is not taken for the order.
pub fn paint_key(canvas: &mut Canvas, card: Rect, slot: u8) {
    let digit = Labels::Numbers.of_stage(slot);
    let socket = Rect::at(card.corner().offset(1, 1), ui::key_cap_width(digit) + 2, 12);
    canvas.within(socket, |canvas| {
        canvas.fill(socket, INK.shade(1));
        ui::key_cap(canvas, digit, socket.corner().offset(1, 0));
    });
}

fn paint_paper(canvas: &mut Canvas, area: Rect, _: Card) {
    canvas.within(area, |canvas| {
        canvas.border(area, INK.shade(1));
        canvas.bevel(area.inset(1), CREAM.shade(7), CREAM.shade(3));
        canvas.fill(area.inset(2), CREAM.shade(5));
    });
}

fn paint_words(canvas: &mut Canvas, area: Rect, Card { pattern, label }: Card) {
    let top = Point::new(area.centre().x + 2, area.top + 2);
    canvas.within(Rect::around(top.offset(0, 4), 52, 9), |canvas| {
        canvas.text(pattern.name(), top, Pen::small(SOIL.shade(1)).centred());
    });
    canvas.text(label, top.offset(-22, 16), Pen::bold(BRICK.shade(3)).centred());
}

fn paint_shape(canvas: &mut Canvas, area: Rect, Card { pattern, label }: Card) {
    let middle = area.centre().offset(if label.is_empty() { 0 } else { 13 }, 5);
    let shape = pattern.shape();
    let left = middle.x - i32::from(shape.width) * (SAMPLE_WIDTH - 1) / 2;
    let bottom = middle.y + i32::from(shape.height) * SAMPLE_HEIGHT / 2;
    Placement { pattern, at: Cell::default() }.each_cell(&mut |cell, material| {
        let x = left + i32::from(cell.column) * (SAMPLE_WIDTH - 1);
        let y = bottom - i32::from(cell.row + 1) * SAMPLE_HEIGHT;
        canvas.sprite(&art::SAMPLES[material as usize], Point::new(x, y));
    });
}

fn paint_previews(canvas: &mut Canvas, previews: Previews) {
    for (frame, pair) in CRATES.into_iter().zip(previews) {
        let inside = frame.inset(2);
        canvas.within(inside, |canvas| {
            canvas.fill(inside, NAVY.shade(3));
            if let Some([pivot, swinger]) = pair {
                canvas.sprite(piece_sprite(swinger, 0), inside.corner());
                canvas.sprite(piece_sprite(pivot, 0), inside.corner().offset(0, CELL_HEIGHT));
            }
        });
    }
}

fn paint_signs(canvas: &mut Canvas, site: &Site) {
    for (call, ramp) in [(Call::Wait, RED), (Call::Go, GREEN)] {
        let word = word_for(call, site.is_puzzle);
        let area = layout::sign(call);
        let (shade, rim, ink) = if lit_sign(site) == Some(call) {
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
