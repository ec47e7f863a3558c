//! Who won, and how each of them played.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::scenery::{self, Hour, LAWN_TOP};
use crate::art::fruit as art;
use crate::engine::{Seat, Ticks};
use crate::games::fruit::THEME;
use crate::games::fruit::rules::{FruitPopper, Party, Stats, Trial};
use crate::games::fruit::view::figure::{Act, Figure};
use crate::games::fruit::view::{banner, looks, portrait};
use crate::gfx::palette::{GREY, INK, WHITE, WOOD};
use crate::gfx::{Canvas, Font, Pen, Point, Rect, Surface, WIDTH};
use crate::label;
use crate::players::{Metal, Mood};
use crate::session::{Cast, Game, RESULTS_BAR, Tally, Verdict, paint_tallies};
use crate::shell::Shell;
use crate::ui;

const TABLE: Rect = Rect::new(76, 22, 168, 104);
const CAPTION: Rect = Rect { top: TABLE.top + 24, ..TABLE.inset(8) };
/// The middle of each player's side of the screen.
const SIDES: [i32; 2] = [38, WIDTH - 38];
/// From the middle of the table to each column of figures.
const COLUMN: i32 = 62;

pub fn draw(game: &FruitPopper, cast: &Cast, shell: &mut Shell, age: Ticks) {
    let (seats, verdict) = (game.seats_from_the_left(), game.outcome().verdict(cast));
    let sides = || {
        seats
            .into_iter()
            .zip(SIDES)
            .filter(|&(seat, _)| seat == Seat::One || game.trial().is_none())
    };
    if age.is_zero() {
        shell.audio.play_tune(verdict.tune());
        let canvas = &mut shell.screen.backdrop;
        scenery::paint(canvas, Hour::Sunset);
        canvas.darken(RESULTS_BAR.offset(0, -10));
        match game.trial() {
            Some(trial) => paint_trial(trial, game.scores()[Seat::One], canvas),
            None => paint_duel(game, cast, seats, canvas),
        }
        for (seat, x) in sides() {
            paint_player(game, cast, seat, x, canvas);
        }
    }
    for (seat, x) in sides() {
        let act = Act::after(game.winner(), seat);
        let figure = Figure::new(game.characters()[seat], game.fruit_of(seat), act, age.0);
        figure.draw(Point::new(x, LAWN_TOP - 12), &mut shell.screen.overlay);
        if verdict == Verdict::Win && game.winner() == Some(seat) {
            scenery::confetti(&mut shell.screen.overlay, Rect::new(x - 36, 0, 72, LAWN_TOP), age.0);
        }
    }
}

fn paint_player(game: &FruitPopper, cast: &Cast, seat: Seat, x: i32, canvas: &mut Canvas) {
    let corner = Point::new(x - portrait::SIDE / 2, TABLE.top + 6);
    portrait::paint(canvas, game.characters()[seat], Mood::after(game.winner(), seat), corner);
    if game.winner() == Some(seat) {
        canvas.sprite(&art::ROSETTE, corner.offset(portrait::SIDE - 10, -5));
    }
    let plate = Rect::new(x - 35, corner.y + portrait::SIDE + 2, 70, 13);
    canvas.fill(plate, looks::of(game.fruit_of(seat)).ramp.shade(2));
    canvas.border(plate, INK.shade(1));
    let name = Font::SMALL.fitted(&cast.names[seat], plate.width() - 4);
    canvas.text(&name, Point::new(x, plate.top + 3), Pen::small(WHITE).centred());
    // A step to stand on, clear of any tip below.
    let step = Rect::new(x - 14, LAWN_TOP - 6, 28, 10);
    canvas.gradient(step, WOOD, 5, 3);
    canvas.border(step, INK.shade(1));
}

fn paint_trial(trial: &Trial, score: u16, canvas: &mut Canvas) {
    let (middle, reached) = (WIDTH / 2, trial.marks_reached(score));
    canvas.text(banner::verdict_of_trial(trial, score), Point::new(middle, 5), Pen::GOLD.centred());
    ui::panel(canvas, TABLE, THEME);
    canvas.text(&label!("Score {score}"), Point::new(middle, TABLE.top + 10), Pen::GOLD.centred());
    for (place, metal) in [Metal::Bronze, Metal::Silver, Metal::Gold].into_iter().enumerate() {
        let at = Point::new(middle + 44 * (place as i32 - 1), TABLE.top + 46);
        let (medal, corner) = (metal.sprite(), metal.sprite().centred_on(at));
        if place < reached {
            canvas.sprite(medal, corner);
        } else {
            canvas.silhouette(medal, corner, THEME.panel.shade(3));
        }
        canvas.text(
            &label!("{}", trial.marks[place]),
            at.offset(0, 15),
            Pen::bold(WHITE).centred(),
        );
    }
    let next = match trial.marks.get(reached) {
        Some(mark) => label!("{} more for the next medal", mark - score.min(*mark)),
        None => label!("There is no higher medal"),
    };
    canvas.text(&next, Point::new(middle, TABLE.bottom - 18), Pen::small(GREY.shade(6)).centred());
}

fn paint_duel(game: &FruitPopper, cast: &Cast, seats: [Seat; 2], canvas: &mut Canvas) {
    let verdict =
        game.winner().map_or(label!("A draw!"), |seat| label!("{} wins!", cast.names[seat]));
    canvas.text(&verdict, Point::new(WIDTH / 2, 5), Pen::GOLD.centred());
    let (caption, mut tallies) = (caption(game, seats), tallies(game, seats));
    let caption_lines = Font::SMALL.wrap(&caption, CAPTION.width()).count();
    // Classic leaves room below for the cup's tip.
    tallies.truncate(if game.party() == Party::NONE { 7 } else { 9 } - caption_lines.min(2));
    let height = (caption_lines + tallies.len()) as i32 * Font::SMALL.line_height;
    ui::panel(canvas, Rect { bottom: CAPTION.top + height + 9, ..TABLE }, THEME);
    let totals = if game.best_of() == 1 { game.scores() } else { game.wins() };
    for (seat, side) in seats.into_iter().zip([-1, 1]) {
        let score = Point::new(WIDTH / 2 + side * 24, TABLE.top + 8);
        canvas.text(&label!("{}", totals[seat]), score, Pen::GOLD.centred());
        let fruit = looks::fresh(game.fruit_of(seat), false);
        canvas.sprite_centred(fruit, Point::new(WIDTH / 2 + side * COLUMN, score.y + 6));
    }
    canvas.text("-", Point::new(WIDTH / 2, TABLE.top + 8), Pen::GOLD.centred());
    let y = canvas.paragraph(&caption, CAPTION, Pen::small(THEME.panel.shade(7)).centred());
    canvas.fill(Rect::new(CAPTION.left, y, CAPTION.width(), 1), THEME.panel.shade(4));
    paint_tallies(canvas, Point::new(WIDTH / 2, y + 4), COLUMN, &tallies);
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

/// Those in which anybody scored, the most telling first.
fn tallies(game: &FruitPopper, seats: [Seat; 2]) -> Vec<Tally<'static>> {
    let of = |count: fn(&Stats) -> u16| seats.map(|seat| count(&game.stats()[seat]));
    let all = [
        ("Head start", seats.map(|seat| game.head_start()[seat].into())),
        ("Fruit popped", of(|it| it.pops.0)),
        ("Points robbed", of(|it| it.loot.0)),
        ("Pick-ups", of(|it| it.pick_ups.0)),
        ("Wrong pops", of(|it| it.wrong_pops.0)),
        ("Fruit withered", of(|it| it.withered.0)),
        ("Rival pricked", of(|it| it.pricks.0)),
        ("Rival splashed", of(|it| it.splashes.0)),
        ("Golden pops", of(|it| it.jackpots.0)),
        ("Flies swatted", of(|it| it.swats.0)),
    ];
    all.into_iter().filter(|(_, counts)| *counts != [0, 0]).collect()
}
