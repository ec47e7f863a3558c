//! Who won, and how each of them played.

use alloc::format;
use alloc::string::String;

use super::scenery::{self, Hour, LAWN_TOP, PORTRAIT_SIDE};
use crate::art::fruit as art;
use crate::engine::{Rules, Seat, Ticks};
use crate::games::fruit::THEME;
use crate::games::fruit::rules::FruitPopper;
use crate::games::fruit::view::figure::{Act, Figure};
use crate::games::fruit::view::looks;
use crate::gfx::palette::{GOLD, GREY, INK, WHITE};
use crate::gfx::{Canvas, Font, Pen, Point, Rect, Surface, WIDTH};
use crate::label;
use crate::session::{Cast, Game, RESULTS_BAR, Verdict};
use crate::shell::Shell;
use crate::ui;

const TABLE: Rect = Rect::new(76, 25, 168, 116);
const CAPTION: Rect = Rect { top: TABLE.top + 26, ..TABLE.inset(8) };
/// The middle of each player's side of the screen.
const SIDES: [i32; 2] = [38, WIDTH - 38];
/// From the middle of the table to each column of figures.
const COLUMN: i32 = 62;

pub fn draw(game: &FruitPopper, cast: &Cast, shell: &mut Shell, age: Ticks) {
    let seats = [game.left_seat(), game.left_seat().other()];
    let verdict = game.outcome().verdict(cast);
    if age.is_zero() {
        shell.audio.play_tune(verdict.tune());
        paint(game, cast, seats, &mut shell.screen.backdrop);
    }
    for (seat, x) in seats.into_iter().zip(SIDES) {
        let (fruit, act) = (game.sight().players[seat].fruit, Act::after(game.winner(), seat));
        let figure = Figure::new(game.characters()[seat], fruit, act, age.0);
        figure.draw(Point::new(x, LAWN_TOP + 6), &mut shell.screen.overlay);
    }
    if verdict == Verdict::Win {
        let x = SIDES[usize::from(game.winner() == Some(seats[1]))];
        let shower = Rect::new(x - 36, 0, 72, LAWN_TOP + 12);
        scenery::confetti(&mut shell.screen.overlay, shower, age.0);
    }
}

fn paint(game: &FruitPopper, cast: &Cast, seats: [Seat; 2], canvas: &mut Canvas) {
    scenery::paint(canvas, Hour::Sunset);
    canvas.darken(RESULTS_BAR.offset(0, -10));
    let verdict =
        game.winner().map_or(label!("A draw!"), |seat| label!("{} wins!", cast.names[seat]));
    canvas.text(&verdict, Point::new(WIDTH / 2, 7), Pen::GOLD.centred());
    let caption = caption(game, seats);
    let overflow =
        (Font::SMALL.wrap(&caption, CAPTION.width()).count() as i32 - 1) * Font::SMALL.line_height;
    ui::panel(canvas, Rect { bottom: TABLE.bottom + overflow, ..TABLE }, THEME);
    let totals = if game.best_of() == 1 { game.scores() } else { game.wins() };
    for ((seat, x), side) in seats.into_iter().zip(SIDES).zip([-1, 1]) {
        let corner = Point::new(x - PORTRAIT_SIDE / 2, TABLE.top + 6);
        scenery::paint_portrait(canvas, game.characters()[seat], corner);
        if game.winner() == Some(seat) {
            canvas.sprite(&art::ROSETTE, corner.offset(PORTRAIT_SIDE - 10, -5));
        }
        let plate = Rect::new(x - 35, corner.y + PORTRAIT_SIDE + 2, 70, 13);
        let fruit = game.sight().players[seat].fruit;
        canvas.fill(plate, looks::of(fruit).ramp.shade(2));
        canvas.border(plate, INK.shade(1));
        let name = Font::SMALL.fitted(&cast.names[seat], plate.width() - 4);
        canvas.text(&name, Point::new(x, plate.top + 3), Pen::small(WHITE).centred());

        let score = Point::new(WIDTH / 2 + side * 24, TABLE.top + 9);
        canvas.text(&label!("{}", totals[seat]), score, Pen::GOLD.centred());
        canvas.sprite_centred(
            looks::fresh(fruit, false),
            Point::new(WIDTH / 2 + side * COLUMN, score.y + 6),
        );
    }
    canvas.text("-", Point::new(WIDTH / 2, TABLE.top + 9), Pen::GOLD.centred());
    let y = canvas.paragraph(&caption, CAPTION, Pen::small(THEME.panel.shade(7)).centred());
    canvas.fill(Rect::new(CAPTION.left, y + 1, CAPTION.width(), 1), THEME.panel.shade(4));
    paint_statistics(game, seats, y + 5, canvas);
}

/// The score of each round or, after a single one, the garden's name.
fn caption(game: &FruitPopper, [left, right]: [Seat; 2]) -> String {
    if game.best_of() == 1 {
        return String::from(&*Font::SMALL.fitted(&game.garden().name, CAPTION.width()));
    }
    game.rounds().iter().fold(String::new(), |text, scores| {
        format!(
            "{text}{}{}-{}",
            if text.is_empty() { "" } else { ", " },
            scores[left],
            scores[right]
        )
    })
}

fn paint_statistics(game: &FruitPopper, seats: [Seat; 2], top: i32, canvas: &mut Canvas) {
    const MEANINGS: [&str; 7] = [
        "Fruit popped",
        "Wrong pops",
        "Fruit withered",
        "Rival splashed",
        "Rival pricked",
        "Flies swatted",
        "Golden pops",
    ];
    let [left, right] = seats.map(|seat| {
        let it = &game.stats()[seat];
        [it.pops, it.wrong_pops, it.withered, it.splashes, it.pricks, it.swats, it.jackpots]
    });
    for (row, meaning) in MEANINGS.into_iter().enumerate() {
        let at = Point::new(WIDTH / 2, top + 10 * row as i32);
        canvas.text(meaning, at, Pen::small(GREY.shade(5)).centred());
        for (own, other, dx) in
            [(left[row].0, right[row].0, -COLUMN), (right[row].0, left[row].0, COLUMN)]
        {
            let colour = if own > other { GOLD.shade(5) } else { WHITE };
            canvas.text(&label!("{own}"), at.offset(dx, 0), Pen::small(colour).centred());
        }
    }
}
