//! What the title looks like.

use crate::app::catalogue::Entry;
use crate::art::title::{COINS, LETTERS, TWINKLE};
use crate::gfx::curves::sine;
use crate::gfx::palette::{CREAM, GOLD, GREY, INK, NAVY, SKY, WHITE};
use crate::gfx::{Canvas, Overlay, Pen, Point, Rect, Surface, WIDTH};
use crate::ui::paint_rays;

const POSTER: Point = Point::new(92, 64);
/// How many posters fit side by side.
pub const CARDS: usize = 3;
/// Left edge and bounce of each letter of the logo.
const LETTER_PLACES: [(i32, i32); 5] = [(54, 5), (88, 7), (131, 4), (186, 7), (222, 4)];
const STARS: [(i32, i32); 8] =
    [(14, 9), (300, 52), (176, 12), (44, 54), (276, 8), (8, 44), (180, 44), (310, 14)];

pub fn card(place: usize) -> Rect {
    Rect::new(6 + place as i32 * 104, 66, POSTER.x + 8, POSTER.y + 31)
}

pub fn paint(canvas: &mut Canvas, motto: &str, shown: &[Entry]) {
    paint_rays(canvas);
    for (letter, (x, y)) in LETTERS.iter().zip(LETTER_PLACES).rev() {
        canvas.shadow(letter, Point::new(x + 2, y + 3));
        canvas.sprite(letter, Point::new(x, y));
    }
    let pen = Pen::small(SKY.shade(6)).shadowed().centred();
    canvas.text(motto, Point::new(WIDTH / 2, 55), pen);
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
            let at = Point::new(label.centre().x, label.top + 3);
            canvas.text(game.title, at, Pen::small(name).shadowed().centred());
            canvas.text(game.caption, at.offset(0, 10), Pen::small(caption).centred());
        });
    }
}

pub fn animate(overlay: &mut Overlay, time: u32, lit: Option<usize>) {
    let time = (time % 0x1000) as i32;
    for ((coin, x), phase) in COINS.iter().zip([22, 272]).zip([0, 128]) {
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
