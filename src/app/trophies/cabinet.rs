//! What the trophy room looks like.

use crate::art::players::{CROWN, LAUREL};
use crate::art::title::TWINKLE;
use crate::art::ui::{ARROW_LEFT, ARROW_RIGHT};
use crate::engine::{Name, Seat};
use crate::gfx::palette::{BRICK, CREAM, GOLD, INK, ORANGE, PINE, SOIL, WHITE, WINE, WOOD};
use crate::gfx::{Canvas, Font, Label, Overlay, Pen, Point, Rect, Surface, WIDTH, rounded};
use crate::label;
use crate::players::{Medal, Metal, Mood, Player, Portrait};
use crate::ui::Theme;

pub const THEME: Theme = Theme { panel: PINE, frame: WOOD, accent: ORANGE };

pub const NICHE: Rect = Rect::new(0, 17, 88, 93);
pub const NAME_PLATE: Rect = Rect::new(1, 70, 86, 13);
const CABINET: Rect = Rect::new(88, 17, 230, 93);
pub const PAGE_PLATE: Rect = Rect::new(CABINET.left + 45, CABINET.top + 3, 140, 13);
/// All that is behind the glass.
pub const SHELVES: Rect = Rect::new(CABINET.left + 3, CABINET.top + 18, 224, 72);
const POSTER: Rect = Rect::new(SHELVES.left + 2, SHELVES.top + 4, 92, 64);
const RAILS: Rect = Rect { left: POSTER.right + 2, ..SHELVES };
const ROWS: usize = 3;
pub const PLAQUE: Rect = Rect::new(2, 111, 316, 23);
const LEDGER: Rect = Rect::new(2, 135, 316, 51);
const LEDGER_LINES: usize = 5;

fn paint_wall(canvas: &mut Canvas) {
    canvas.gradient(Rect::new(0, 0, WIDTH, PLAQUE.top), PINE, 3, 1);
    for x in (3..WIDTH).step_by(12) {
        canvas.darken(Rect::new(x, 0, 2, PLAQUE.top));
    }
}

pub fn paint_room(canvas: &mut Canvas) {
    canvas.within(Rect::SCREEN, |canvas| {
        paint_wall(canvas);
        canvas.gradient(Rect { top: PLAQUE.top - 1, ..Rect::SCREEN }, WOOD, 2, 0);
        let heading = "Trophy room";
        canvas.text(heading, Point::new(WIDTH / 2, 2), Pen::GOLD.centred());
        for (sprig, side) in LAUREL.iter().zip([-1, 1]) {
            let x = WIDTH / 2 + side * (Font::GOLD.width(heading) / 2 + 18);
            canvas.sprite_centred(sprig, Point::new(x, 8));
        }
        canvas.fill(CABINET, INK.shade(1));
        canvas.gradient(CABINET.inset(1), WOOD, 4, 2);
        canvas.bevel(CABINET.inset(1), WOOD.shade(6), WOOD.shade(1));
        canvas.border(SHELVES.inset(-1), INK.shade(1));
        for left in [CABINET.left + 5, PAGE_PLATE.right + 4] {
            for x in (left..left + 36).step_by(6) {
                let flute = Rect::new(x, PAGE_PLATE.top + 2, 4, 9);
                canvas.bevel(flute, WOOD.shade(1), WOOD.shade(6));
            }
        }
    });
}

/// The player's portrait over a count of the medals in `won`.
pub fn paint_niche(canvas: &mut Canvas, player: &Player, won: &mut dyn Iterator<Item = &Medal>) {
    let mut counts = [0; 3];
    won.for_each(|medal| counts[medal.metal as usize] += 1);
    canvas.within(NICHE, |canvas| {
        paint_wall(canvas);
        let frame = Rect::around(Point::new(NICHE.centre().x, NICHE.top + 26), 50, 50);
        canvas.darken(frame.offset(2, 2));
        canvas.fill(frame, INK.shade(1));
        canvas.bevel(frame.inset(1), GOLD.shade(6), GOLD.shade(2));
        canvas.bevel(frame.inset(2), GOLD.shade(4), GOLD.shade(4));
        let mood = if counts == [0; 3] { Mood::Calm } else { Mood::Glad };
        player.portrait.paint(canvas, frame.corner().offset(3, 3), mood);
        for (metal, x) in [Metal::Gold, Metal::Silver, Metal::Bronze].into_iter().zip([2, 30, 58]) {
            let corner = Point::new(x, NAME_PLATE.bottom + 3);
            canvas.sprite(metal.sprite(), corner);
            let count = label!("{}", counts[metal as usize]);
            canvas.text(&count, corner.offset(16, 10), Pen::small(WHITE).shadowed());
        }
    });
}

/// A name between two arrows, which are lit while the left and right keys change it.
pub fn paint_plate(canvas: &mut Canvas, area: Rect, text: &str, is_lit: bool) {
    let (rim, face, ink) = match is_lit {
        true => (GOLD.shade(6), THEME.accent.shade(2), WHITE),
        false => (INK.shade(1), WOOD.shade(1), CREAM.shade(5)),
    };
    canvas.within(area, |canvas| {
        rounded(canvas, area, rim);
        canvas.fill(area.inset(1), face);
        let arrow = if is_lit { WHITE } else { WOOD.shade(4) };
        canvas.silhouette(&ARROW_LEFT, area.corner().offset(2, 3), arrow);
        canvas.silhouette(&ARROW_RIGHT, Point::new(area.right - 6, area.top + 3), arrow);
        let text = Font::SMALL.fitted(text, area.width() - 14);
        canvas.text(&text, Point::new(area.centre().x, area.top + 3), Pen::small(ink).centred());
    });
}

pub fn paint_velvet(canvas: &mut Canvas, area: Rect) {
    canvas.gradient(area, WINE, 4, 2);
    canvas.darken(Rect { bottom: area.top + 2, ..area });
}

pub fn paint_poster(canvas: &mut Canvas, paint: fn(&mut Canvas, Rect)) {
    paint_velvet(canvas, Rect { right: RAILS.left, ..SHELVES });
    canvas.bevel(POSTER.inset(-1), GOLD.shade(5), GOLD.shade(2));
    canvas.within(POSTER, |canvas| paint(canvas, POSTER));
}

pub fn columns(medals: usize) -> usize {
    medals.div_ceil(ROWS).max(1)
}

/// Where one of `count` medals hangs.
pub fn peg(place: usize, count: usize) -> Rect {
    let columns = columns(count);
    let pitch = RAILS.width() / columns as i32;
    let (column, row) = ((place % columns) as i32, (place / columns) as i32);
    Rect::new(RAILS.left + column * pitch + (pitch - 15) / 2, RAILS.top + 2 + row * 23, 15, 21)
}

/// Those that are not won are shadows on the velvet.
pub fn paint_medals(canvas: &mut Canvas, medals: &[Medal], player: &Player) {
    canvas.within(RAILS, |canvas| {
        paint_velvet(canvas, RAILS);
        for row in 0..ROWS as i32 {
            let rail = Rect::new(RAILS.left + 1, RAILS.top + 2 + row * 23, RAILS.width() - 2, 2);
            canvas.bevel(rail, GOLD.shade(4), GOLD.shade(1));
        }
        for (place, medal) in medals.iter().enumerate() {
            let (sprite, corner) = (medal.metal.sprite(), peg(place, medals.len()).corner());
            if player.has(medal) {
                canvas.shadow(sprite, corner.offset(1, 1));
                canvas.sprite(sprite, corner);
            } else {
                canvas.silhouette(sprite, corner, WINE.shade(1));
            }
        }
    });
}

/// Two rivals and their running score, over a plate that says which rival it is.
pub fn paint_duel(
    canvas: &mut Canvas,
    faces: [(Portrait, Mood); 2],
    names: &[Name; 2],
    score: [u16; 2],
    (place, is_lit): (&str, bool),
) {
    canvas.within(SHELVES, |canvas| {
        paint_velvet(canvas, SHELVES);
        let middle = Point::new(SHELVES.centre().x, SHELVES.top + 16);
        for (seat, side) in Seat::BOTH.into_iter().zip([-1, 1]) {
            let ((portrait, mood), x) = (faces[seat], middle.x + side * 72);
            portrait.paint(canvas, Point::new(x - Portrait::SIDE / 2, SHELVES.top + 13), mood);
            if mood == Mood::Glad {
                canvas.sprite_centred(&CROWN, Point::new(x, SHELVES.top + 8));
            }
            let pen = Pen::small(WHITE).shadowed().centred();
            canvas.text(
                &Font::SMALL.fitted(&names[seat], 78),
                Point::new(x, SHELVES.top + 61),
                pen,
            );
        }
        canvas.text(&label!("{} - {}", score[0], score[1]), middle, Pen::GOLD.centred());
        paint_plate(canvas, Rect::around(middle.offset(0, 30), 88, 13), place, is_lit);
    });
}

/// Two lines in a brass frame. A longer text takes both.
pub fn paint_plaque(canvas: &mut Canvas, heading: &str, text: &str) {
    canvas.within(PLAQUE, |canvas| {
        canvas.fill(PLAQUE, SOIL.shade(1));
        canvas.bevel(PLAQUE, GOLD.shade(5), GOLD.shade(2));
        let mut area = Rect { top: PLAQUE.top + 3, ..PLAQUE.inset(6) };
        for x in [PLAQUE.left + 2, PLAQUE.right - 4] {
            canvas.bevel(Rect::new(x, PLAQUE.centre().y - 1, 2, 2), GOLD.shade(7), GOLD.shade(1));
        }
        if Font::SMALL.width(text) <= area.width() {
            area.top = canvas.paragraph(heading, area, Pen::small(GOLD.shade(5)).centred()) - 1;
        }
        canvas.paragraph(text, area, Pen::small(CREAM.shade(6)).centred());
    });
}

/// An open book with five figures on each side.
pub fn paint_ledger(canvas: &mut Canvas, figures: &[(&str, Label)]) {
    canvas.within(LEDGER, |canvas| {
        canvas.fill(LEDGER, BRICK.shade(1));
        let width = LEDGER.width() / 2 - 2;
        let on_first = figures.len().min(LEDGER_LINES);
        for (side, figures) in (0..).zip([&figures[..on_first], &figures[on_first..]]) {
            let page = Rect::new(LEDGER.left + 2 + side * width, LEDGER.top + 1, width, 49);
            canvas.fill(page, CREAM.shade(6));
            canvas.bevel(page, CREAM.shade(7), CREAM.shade(3));
            // Upwards, so that no stripe covers the tail of a letter.
            for line in (0..LEDGER_LINES).rev() {
                let row = Rect::new(page.left + 1, page.top + 2 + line as i32 * 9, width - 2, 9);
                canvas.fill(row, CREAM.shade(6 - line as i32 % 2));
                let Some((name, value)) = figures.get(line) else { continue };
                let name = Font::SMALL.fitted(name, row.width() - 12 - Font::SMALL.width(value));
                canvas.text(&name, row.corner().offset(4, 1), Pen::small(SOIL.shade(1)));
                let right = Point::new(row.right - 4, row.top + 1);
                canvas.text(value, right, Pen::small(BRICK.shade(3)).right());
            }
        }
    });
}

pub fn draw_glint(overlay: &mut Overlay, peg: Rect, age: u32) {
    if let Some(&glow) = [0, 1, 2, 1, 0].get(age as usize / 5) {
        overlay.sprite(&TWINKLE[glow], peg.corner().offset(1, 7));
    }
}

pub fn draw_cursor(overlay: &mut Overlay, peg: Rect) {
    overlay.border(peg.inset(-1), WHITE);
}
