//! The living room in which the players sit between matches.

use super::Card;
use crate::app::window;
use crate::art::evening::{LAMP, POPCORN};
use crate::art::link::MUG;
use crate::art::players::{CROWN, CUP};
use crate::art::title::TWINKLE;
use crate::art::ui::ARROW_DOWN;
use crate::audio::Tune;
use crate::engine::{Name, Seat};
use crate::gfx::curves::sine;
use crate::gfx::palette::{
    BRICK, CYAN, DUSK, GOLD, GREEN, ICE, INK, MAGENTA, ORANGE, PINE, RED, VIOLET, WHITE, WINE, WOOD,
};
use crate::gfx::{Canvas, Font, Label, Pen, Point, Rect, Surface, WIDTH};
use crate::label;
use crate::players::{Metal, Mood, Portrait};
use crate::shell::{Flow, Shell};
use crate::ui::{self, Theme};

pub const THEME: Theme = Theme { panel: VIOLET, frame: GOLD, accent: DUSK };
pub const SIDE_PANEL: Rect = Rect::new(4, 95, 100, 89);
pub const MENU: Rect = Rect::new(109, 95, 206, 89);

const WALL: Rect = Rect::new(0, 0, WIDTH, 68);
const TABLE_TOP: Rect = Rect::new(0, WALL.bottom, WIDTH, 11);
const TABLE_EDGE: Rect = Rect::new(0, TABLE_TOP.bottom, WIDTH, 13);
const FLOOR: Rect = Rect { top: TABLE_EDGE.bottom, bottom: ui::HINT_BAR.top, ..Rect::SCREEN };
const SLATE: Rect = Rect::new(103, 20, 114, 45);
/// The middle of each player.
const PLACES: [i32; 2] = [64, WIDTH - 64];
const HEADS_TOP: i32 = WALL.bottom - 40;
const CUP_CORNER: Point = Point::new(283, 36);

/// A new scene with a bare floor.
pub fn enter(shell: &mut Shell) -> Flow<()> {
    shell.new_scene()?;
    shell.audio.play_tune(Tune::Evening);
    paint_floor(&mut shell.screen.backdrop);
    Ok(())
}

pub fn paint_floor(canvas: &mut Canvas) {
    canvas.gradient(FLOOR, WINE, 0, 3);
}

/// Such as "Match 2 of 5".
pub fn stage_of(card: &Card) -> Label {
    match (card.rounds().len(), card.length.rounds()) {
        _ if card.is_over() => label!("The awards"),
        (played, planned) if played < planned => label!("Match {} of {planned}", played + 1),
        _ => label!("The decider"),
    }
}

/// All above the floor, as it is with nobody there. `cup` is gold until there is an Evening.
pub fn paint_room(canvas: &mut Canvas, heading: &str, cup: Option<Metal>) {
    canvas.within(WALL, |canvas| {
        canvas.gradient(WALL, WINE, 1, 3);
        for (size, shade) in [(76, 3), (54, 4)] {
            canvas.ellipse(Rect::around(Point::new(15, 26), size, size), WINE.shade(shade));
        }
        for (row, y) in (4..WALL.bottom).step_by(9).enumerate() {
            for x in (row as i32 % 2 * 8..WIDTH).step_by(16) {
                canvas.darken(Rect::new(x + 1, y, 1, 4));
                canvas.darken(Rect::new(x, y + 1, 3, 2));
            }
        }
        for x in PLACES {
            window::paint(canvas, Rect::new(x - 29, 12, 58, 42), x > WIDTH / 2);
            for at in (0..=60).map(|along| garland(x, along)) {
                canvas.plot(at, PINE.shade(4));
            }
        }
        canvas.sprite(&LAMP, Point::new(0, 12));
    });
    canvas.text(heading, Point::new(WIDTH / 2, 3), Pen::GOLD.centred());
    canvas.gradient(TABLE_TOP, WOOD, 3, 6);
    canvas.fill(Rect { bottom: TABLE_TOP.top + 1, ..TABLE_TOP }, WOOD.shade(1));
    canvas.fill(TABLE_EDGE, WOOD.shade(2));
    canvas.bevel(Rect { left: -1, right: WIDTH + 1, ..TABLE_EDGE }, WOOD.shade(7), WOOD.shade(0));
    for (sprite, corner) in [(&POPCORN, Point::new(14, 57)), (&MUG, Point::new(220, 67))] {
        canvas.shadow(sprite, corner.offset(2, 1));
        canvas.sprite(sprite, corner);
    }
    canvas.shadow(&CUP, CUP_CORNER.offset(2, 1));
    draw_cup(canvas, CUP_CORNER, cup.unwrap_or(Metal::Gold));
}

/// A point of the string of lights over the window at `x`.
fn garland(x: i32, along: i32) -> Point {
    Point::new(x - 30 + along, 3 + sine(along % 30 * 128 / 30, 4))
}

pub fn draw_cup(surface: &mut dyn Surface, corner: Point, metal: Metal) {
    match metal {
        Metal::Bronze => surface.tinted(&CUP, corner, BRICK),
        Metal::Silver => surface.tinted(&CUP, corner, ICE),
        Metal::Gold => surface.sprite(&CUP, corner),
    }
}

pub fn paint_company(
    canvas: &mut Canvas,
    names: &[Name; 2],
    portraits: [Portrait; 2],
    moods: [Mood; 2],
    crowned: Option<Seat>,
) {
    for seat in Seat::BOTH {
        let x = PLACES[seat];
        portraits[seat].draw_bust(canvas, Point::new(x - 20, HEADS_TOP), moods[seat]);
        if crowned == Some(seat) {
            canvas.sprite_centred(&CROWN, Point::new(x, HEADS_TOP - 1));
        }
        let name = Font::SMALL.fitted(&names[seat], 2 * PLACES[0] - 8);
        canvas.text(
            &name,
            Point::new(x, TABLE_EDGE.top + 3),
            Pen::small(WHITE).shadowed().centred(),
        );
    }
}

pub fn paint_slate(canvas: &mut Canvas, [left, right]: [u16; 2], caption: &str) {
    ui::panel(canvas, SLATE, Theme { panel: PINE, frame: WOOD, ..THEME });
    let top = Point::new(WIDTH / 2, SLATE.top + 9);
    canvas.text("-", top, Pen::GOLD.centred());
    canvas.text(&label!("{left}"), top.offset(-12, 0), Pen::GOLD.right());
    canvas.text(&label!("{right}"), top.offset(12, 0), Pen::GOLD);
    canvas.text(caption, top.offset(0, 20), Pen::small(PINE.shade(7)).centred());
}

/// The room, the players and the slate, with a mark for each round that points to its winner.
pub fn paint_standings(canvas: &mut Canvas, card: &Card, names: &[Name; 2], faces: [Portrait; 2]) {
    let moods = Seat::BOTH.map(|seat| match card.deficit(seat) {
        _ if card.leader() == Some(seat) => Mood::Glad,
        0 | 1 => Mood::Calm,
        _ => Mood::Sad,
    });
    paint_room(canvas, &stage_of(card), Some(card.cup()));
    paint_company(canvas, names, faces, moods, card.leader());
    paint_slate(canvas, card.points().map(u16::from), "");
    let count = card.length.rounds().max(card.rounds().len() + 1);
    let pitch = ((SLATE.width() - 10) / count as i32).min(14);
    for round in 0..count {
        let (mark, colour) = match card.rounds().get(round).map(|it| (it.winner(), it.stars())) {
            Some((Some(Seat::One), _)) => ("←", ORANGE.shade(6)),
            Some((Some(Seat::Two), _)) => ("→", CYAN.shade(6)),
            Some((None, 0)) => ("=", WHITE),
            Some((None, _)) => ("★", GOLD.shade(5)),
            None if card.length.is_together(round) => ("★", PINE.shade(4)),
            None => ("·", PINE.shade(6)),
        };
        let x = WIDTH / 2 + (2 * round as i32 + 1 - count as i32) * pitch / 2;
        canvas.text(mark, Point::new(x, SLATE.top + 28), Pen::small(colour).centred());
        if round == card.rounds().len() {
            canvas.fill(Rect::new(x - 3, SLATE.top + 37, 7, 1), WHITE);
        }
    }
    let picks = ["← picks", "picks →"][card.picker()];
    let pen = Pen::small(GOLD.shade(6)).shadowed().centred();
    canvas.text(picks, Point::new(WIDTH / 2, TABLE_EDGE.top + 3), pen);
}

/// Lists the lights, and an arrow over whoever is to pick. Returns true, for `Menu::run_animated`.
pub fn animate(shell: &mut Shell, picker: Option<Seat>) -> bool {
    let (time, overlay) = ((shell.time % 0x1_0000) as i32, &mut shell.screen.overlay);
    for (bulb, along) in (0..).zip((3..60).step_by(9)) {
        let ramp = [RED, GOLD, GREEN, CYAN, MAGENTA][bulb as usize % 5];
        for x in PLACES {
            let shade = if (time / 24 + bulb) % 3 == 0 { 7 } else { 4 };
            overlay.fill(Rect::at(garland(x, along).offset(0, 1), 2, 3), ramp.shade(shade));
        }
    }
    if let Some(&glow) = [0, 1, 2, 2, 1, 0].get(time as usize / 5 % 30) {
        overlay.sprite(&TWINKLE[glow], CUP_CORNER.offset(8, 1));
    }
    if let Some(seat) = picker {
        let at = Point::new(PLACES[seat] - 3, HEADS_TOP - 9 + sine(time * 5, 2));
        overlay.silhouette(&ARROW_DOWN, at.offset(1, 1), INK.shade(1));
        overlay.silhouette(&ARROW_DOWN, at, WHITE);
    }
    true
}

/// Its picture in the trophy room, in the manner of `Game::paint_poster`.
pub fn paint_poster(canvas: &mut Canvas, area: Rect) {
    window::paint_view(canvas, Rect { bottom: area.bottom - 10, ..area }, true);
    let table = Rect { top: area.bottom - 10, ..area };
    canvas.gradient(table, WOOD, 3, 6);
    canvas.fill(Rect { bottom: table.top + 1, ..table }, WOOD.shade(1));
    for (sprite, x) in [(&POPCORN, 14), (&CUP, 46), (&MUG, 76)] {
        let corner =
            Point::new(area.left + x - sprite.width() / 2, area.bottom - 3 - sprite.height());
        canvas.shadow(sprite, corner.offset(2, 1));
        canvas.sprite(sprite, corner);
    }
}
