//! What the title looks like.

use crate::app::catalogue::Entry;
use crate::art::players::CROWN;
use crate::art::title::{COINS, LETTERS, TWINKLE};
use crate::engine::{Name, Seat};
use crate::gfx::curves::sine;
use crate::gfx::palette::{CREAM, GOLD, GREY, INK, NAVY, SKY, WHITE};
use crate::gfx::{Canvas, Overlay, Pen, Point, Rect, Surface, WIDTH};
use crate::players::{Mood, Portrait};
use crate::session::paint_running_score;
use crate::ui::paint_rays;

const POSTER: Point = Point::new(92, 64);
/// How many posters fit side by side.
pub const CARDS: usize = 3;
/// Left edge and bounce of each letter of the logo.
const LETTER_PLACES: [(i32, i32); 5] = [(56, 2), (90, 4), (133, 1), (188, 4), (224, 1)];
const STARS: [(i32, i32); 8] =
    [(14, 2), (300, 54), (178, 9), (44, 54), (276, 1), (8, 55), (182, 40), (310, 2)];

pub fn card(place: usize) -> Rect {
    Rect::new(6 + place as i32 * 104, 61, POSTER.x + 8, POSTER.y + 28)
}

/// The two whose running score is on show.
pub struct Rivals {
    pub names: [Name; 2],
    pub portraits: [Portrait; 2],
    pub score: [u16; 2],
    pub leader: Option<Seat>,
}

/// Rivals take the place of the motto and the coins.
pub fn paint(canvas: &mut Canvas, motto: &str, rivals: Option<Rivals>, shown: &[Entry]) {
    paint_rays(canvas);
    for (letter, (x, y)) in LETTERS.iter().zip(LETTER_PLACES).rev() {
        canvas.shadow(letter, Point::new(x + 2, y + 3));
        canvas.sprite(letter, Point::new(x, y));
    }
    if let Some(Rivals { names, portraits, score, leader }) = rivals {
        for (seat, x) in Seat::BOTH.into_iter().zip([6, WIDTH - 6 - Portrait::SIDE]) {
            let frame = Rect::new(x, 11, Portrait::SIDE, Portrait::SIDE);
            canvas.darken(frame.offset(2, 3));
            let mood = if leader == Some(seat) { Mood::Glad } else { Mood::Calm };
            portraits[seat].paint(canvas, frame.corner(), mood);
            if leader == Some(seat) {
                canvas.sprite_centred(&CROWN, Point::new(frame.centre().x, frame.top - 2));
            }
        }
        paint_running_score(canvas, Point::new(WIDTH / 2, 53), &names, score);
    } else {
        let pen = Pen::small(SKY.shade(6)).shadowed().centred();
        canvas.text(motto, Point::new(WIDTH / 2, 51), pen);
    }
    for (index, game) in shown.iter().enumerate() {
        let (area, shadow) = (card(index), card(index).offset(2, 3));
        canvas.darken(Rect { left: area.right, bottom: area.bottom, ..shadow });
        canvas.darken(Rect { top: area.bottom, ..shadow });
        let poster = Rect::at(area.corner().offset(4, 4), POSTER.x, POSTER.y);
        canvas.within(poster, |canvas| (game.paint_poster)(canvas, poster));
    }
}

/// Around the posters; `lit` is the chosen one.
pub fn paint_frames(canvas: &mut Canvas, shown: &[Entry], lit: Option<usize>) {
    for (index, game) in shown.iter().enumerate() {
        let (frame, plate, name, caption) = match lit == Some(index) {
            true => (GOLD.shade(5), GOLD.shade(2), WHITE, CREAM.shade(6)),
            false => (NAVY.shade(6), NAVY.shade(3), GREY.shade(6), SKY.shade(3)),
        };
        let area = card(index);
        canvas.border(area, INK.shade(1));
        canvas.bevel(area.inset(1), frame.lighter(2), frame.lighter(-2));
        canvas.bevel(area.inset(2), frame, frame);
        canvas.border(area.inset(3), INK.shade(1));
        let label = Rect { top: area.top + 4 + POSTER.y, ..area.inset(4) };
        canvas.within(label, |canvas| {
            canvas.fill(label, plate.lighter(-1));
            canvas.fill(Rect { bottom: label.top + 1, ..label }, INK.shade(1));
            let at = Point::new(label.centre().x, label.top + 2);
            canvas.text(game.title, at, Pen::small(name).shadowed().centred());
            canvas.text(game.caption, at.offset(0, 9), Pen::small(caption).centred());
        });
    }
}

pub fn animate(overlay: &mut Overlay, time: u32, lit: Option<usize>, has_coins: bool) {
    let time = (time % 0x1000) as i32;
    for ((coin, x), phase) in COINS.iter().zip([22, 272]).zip([0, 128]).filter(|_| has_coins) {
        overlay.sprite(coin, Point::new(x, 18 + sine(time * 2 + phase, 5)));
    }
    for (index, (x, y)) in (0..).zip(STARS) {
        let glow = [0, 1, 2, 1].get((time / 8 + index * 5) as usize % 16).unwrap_or(&0);
        overlay.sprite(&TWINKLE[*glow], Point::new(x, y));
    }
    // A glint runs along the top and the bottom of the chosen frame.
    if let Some(area) = lit.map(|place| card(place).inset(2)) {
        let run = time % 128 * area.width() / 128;
        overlay.sprite_centred(&TWINKLE[2], Point::new(area.left + run, area.top));
        overlay.sprite_centred(&TWINKLE[2], Point::new(area.right - run, area.bottom - 1));
    }
}
