//! The duty report: the hidden score, written out a line at a time.

use core::cmp::Ordering;

use super::{chart, puzzles, standing_bar};
use crate::art::grunion as art;
use crate::audio::Effect;
use crate::engine::{Seat, Ticks};
use crate::games::grunion::rules::{
    Award, Clear, Grunion, Job, Ledger, Loss, Mode, Report, STAGES,
};
use crate::games::grunion::standing::Standing;
use crate::games::grunion::view::crew::{self, Mood};
use crate::games::grunion::view::{harbour, tower};
use crate::gfx::palette::{BLUE, BRICK, CREAM, GREEN, INK, RED, SOIL};
use crate::gfx::{Canvas, Colour, Font, Pen, Point, Rect, Surface};
use crate::label;
use crate::session::{Cast, Game};
use crate::shell::Shell;

const SHEET: Rect = Rect::new(3, 2, 262, 164);
const LEFT: i32 = SHEET.left + 6;
const RIGHT: i32 = SHEET.right - 6;
const FIRST_LINE: i32 = SHEET.top + 17;
const LINE: i32 = 9;
const QUEUE_LINE: i32 = FIRST_LINE + STAGES as i32 * LINE + 3;
const FOOTER: i32 = QUEUE_LINE + 12;

const TICKS_PER_LINE: u32 = 7;
/// The clears are lines 1 to 12.
const QUEUE_TURN: u32 = STAGES as u32 + 2;
const VERDICT_TURN: u32 = QUEUE_TURN + 3;
const STANDING_AGE: Ticks = Ticks((VERDICT_TURN + 6) * TICKS_PER_LINE);

const TEXT: Colour = SOIL.shade(1);
const FAINT: Colour = CREAM.shade(1);
const RULE: Colour = CREAM.shade(3);

pub fn draw(game: &Grunion, cast: &Cast, shell: &mut Shell, age: Ticks) {
    if let Some(attempt) = game.attempt() {
        return puzzles::draw_solved(game, attempt, shell, age);
    }
    let (ledger, canvas) = (game.ledger(), &mut shell.screen.backdrop);
    let turn = age.0 / TICKS_PER_LINE;
    if age.0.is_multiple_of(TICKS_PER_LINE) {
        match turn {
            0 => paint_sheet(canvas, game),
            QUEUE_TURN => paint_queue(canvas, ledger),
            VERDICT_TURN => {
                paint_verdict(canvas, game);
                shell.audio.play_tune(game.outcome().verdict(cast).tune());
            }
            _ => {
                if let Some(&clear) = ledger.clears().get(turn as usize - 1) {
                    paint_clear(canvas, game, clear, FIRST_LINE + (turn as i32 - 1) * LINE);
                    shell.audio.play_shifted(Effect::Tally, turn as i8);
                }
            }
        }
    }

    tower::animate(&mut shell.screen, game.terms().building, game.site().built, age.0);
    let mood = match ledger.report() {
        _ if turn < VERDICT_TURN => Mood::Calm,
        _ if game.site().loss.is_some() => Mood::Shocked,
        _ if game.award().is_some() => Mood::Glad,
        Report::Booched => Mood::Shocked,
        Report::Poor => Mood::Worried,
        Report::Fine => Mood::Calm,
        _ => Mood::Glad,
    };
    for job in Job::BOTH {
        let bob = if mood == Mood::Glad { (age.0 / 16 + job as u32) % 2 } else { 0 };
        let corner = Point::new(269 + 25 * job as i32, 6 + bob as i32);
        shell.screen.overlay.sprite(crew::head(job, crew::blinking(job, mood, age.0)), corner);
    }
}

fn paint_sheet(canvas: &mut Canvas, game: &Grunion) {
    harbour::paint(canvas, game.terms().building);
    tower::paint(canvas, game.terms().building, tower::FOOT, game.site().built);
    canvas.darken(SHEET.offset(2, 2));
    canvas.fill(SHEET, CREAM.shade(6));
    canvas.border(SHEET, INK.shade(1));
    canvas.bevel(SHEET.inset(1), CREAM.shade(7), CREAM.shade(3));
    canvas.text("Duty report", Point::new(LEFT, SHEET.top + 4), Pen::bold(BRICK.shade(3)));
    let place = game.harbour().map_or(game.site().difficulty.name(), |harbour| harbour.name);
    canvas.text(place, Point::new(RIGHT, SHEET.top + 6), Pen::small(FAINT).right());
    for line in (0..STAGES).step_by(2) {
        let top = FIRST_LINE - 1 + i32::from(line) * LINE;
        canvas.fill(Rect::new(LEFT - 3, top, RIGHT - LEFT + 6, LINE), CREAM.shade(5));
    }
    for y in [FIRST_LINE - 2, QUEUE_LINE - 3, FOOTER - 2] {
        canvas.fill(Rect::new(LEFT - 3, y, RIGHT - LEFT + 6, 1), RULE);
    }
}

fn paint_clear(canvas: &mut Canvas, game: &Grunion, clear: Clear, y: i32) {
    let (scoring, terms) = (&game.ledger().scoring, game.terms());
    let mut write = |text: &str, x, pen| canvas.text(text, Point::new(LEFT + x, y), pen);
    let (text, faint) = (Pen::small(TEXT), Pen::small(FAINT).right());
    write(&label!("{}", clear.stage - terms.first_stage() + 1), 10, faint);
    write(terms.building.stage_name(clear.stage), 14, text);
    write(clear.timing.word(), 70, text);
    write(&label!("{}", scoring.for_timing(clear.timing)), 126, faint);
    if let Some(combo) = clear.combo_word() {
        write(combo, 133, Pen::small(BRICK.shade(3)));
        write(&label!("+{}", scoring.for_chain(clear.chain)), 192, faint);
    }
    write(&label!("{}", scoring.for_clear(clear)), RIGHT - LEFT, text.right());
    if clear.diamonds > 0 {
        let tenths = scoring.multiplier_in_tenths(clear.diamonds);
        write(&label!("×{}.{}", tenths / 10, tenths % 10), 207, Pen::small(BLUE.shade(3)));
        canvas.sprite(&art::SMALL_DIAMOND, Point::new(LEFT + 197, y));
    }
}

fn paint_queue(canvas: &mut Canvas, ledger: &Ledger) {
    let mut at = Point::new(LEFT, QUEUE_LINE);
    for (cause, (count, cost)) in
        ["Slow start", "Fires", "Booches"].into_iter().zip(ledger.faults())
    {
        let item = label!("{cause} {count}×{cost}");
        canvas.text(&item, at, Pen::small(if count == 0 { RULE } else { TEXT }));
        at.x += Font::SMALL.width(&item) + 10;
    }
    let queue = ledger.removal_queue();
    let total = label!("{}{queue}", if queue == 0 { "" } else { "-" });
    canvas.text(&total, Point::new(RIGHT, QUEUE_LINE), Pen::small(RED.shade(2)).right());
}

fn paint_verdict(canvas: &mut Canvas, game: &Grunion) {
    let score = label!("Score {}", game.ledger().score());
    canvas.text(&score, Point::new(RIGHT, FOOTER), Pen::small(TEXT).right());
    canvas.text(game.verdict(), Point::new(RIGHT + 1, FOOTER + 8), Pen::GOLD.right());
    if !matches!(game.mode(), Mode::Harbour(_) | Mode::Bout) {
        return;
    }
    let next = Award::ALL.into_iter().find(|&award| Some(award) > game.award());
    let advice = match (game.site().loss, next) {
        (Some(Loss::Flooded), _) => label!("The tide reached the mark.\nAny clear drives it back."),
        (Some(Loss::Stranded), _) => label!("The pairs ran out.\nBuild towards every card."),
        (None, Some(next)) => {
            label!("For {}:\n{}", next.word(), chart::task(next, game.terms().gold))
        }
        (None, None) => label!("In order and in good time.\nThere is no better medal."),
    };
    let medal = game.award().map_or(0, |award| 1 + award as usize);
    canvas.sprite(&art::LARGE_MEDALS[medal], Point::new(LEFT - 1, FOOTER - 1));
    canvas.paragraph(&advice, Rect::new(LEFT + 21, FOOTER + 1, 140, 0), Pen::small(TEXT));
}

/// One player's new standing, with a bar for the way to the next rank.
pub fn draw_standing(
    shell: &mut Shell,
    age: Ticks,
    seat: Seat,
    name: &str,
    [was, now]: [Standing; 2],
) {
    if age != STANDING_AGE {
        return;
    }
    let canvas = &mut shell.screen.backdrop;
    let y = FOOTER + 1 + 10 * seat as i32;
    let (mark, colour) = match now.rank().cmp(&was.rank()) {
        Ordering::Greater => (" ↑", GREEN.shade(3)),
        Ordering::Less => (" ↓", RED.shade(3)),
        Ordering::Equal => ("", TEXT),
    };
    let name = Font::SMALL.fitted(name, 48);
    let line = label!("{}: {}{mark}", &*name, now.title());
    canvas.text(&line, Point::new(LEFT + 30, y), Pen::small(colour));

    standing_bar::paint(canvas, Rect::new(LEFT, y, 27, 7), [was, now]);
    if now.rank() != was.rank() {
        shell.audio.play(if now > was { Effect::Promotion } else { Effect::Demotion });
    }
}
