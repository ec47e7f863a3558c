//! The duty report: the hidden score, written out a line at a time.

use core::cmp::Ordering;

use crate::art::grunion as art;
use crate::audio::Effect;
use crate::engine::{Seat, Ticks};
use crate::games::grunion::rules::{
    BOOCH_COST, Clear, DAWDLE_COST, FIRE_COST, Grunion, Job, Ledger, Report, STAGES, stage_name,
};
use crate::games::grunion::standing::{POINTS_PER_RANK, Standing};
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
    let (ledger, canvas) = (game.ledger(), &mut shell.screen.backdrop);
    let turn = age.0 / TICKS_PER_LINE;
    if age.0.is_multiple_of(TICKS_PER_LINE) {
        match turn {
            0 => paint_sheet(canvas, game),
            QUEUE_TURN => paint_queue(canvas, ledger),
            VERDICT_TURN => {
                paint_verdict(canvas, ledger);
                shell.audio.play_tune(game.outcome().verdict(cast).tune());
            }
            _ => {
                if let Some(&clear) = ledger.clears().get(turn as usize - 1) {
                    paint_clear(canvas, clear, FIRST_LINE + (turn as i32 - 1) * LINE);
                    shell.audio.play_shifted(Effect::Tally, turn as i8);
                }
            }
        }
    }

    tower::animate(&mut shell.screen, game.site().built, age.0);
    let mood = match ledger.report() {
        _ if turn < VERDICT_TURN => Mood::Calm,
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
    harbour::paint(canvas);
    tower::paint(canvas, tower::FOOT, game.site().built);
    canvas.darken(SHEET.offset(2, 2));
    canvas.fill(SHEET, CREAM.shade(6));
    canvas.border(SHEET, INK.shade(1));
    canvas.bevel(SHEET.inset(1), CREAM.shade(7), CREAM.shade(3));
    canvas.text("Duty report", Point::new(LEFT, SHEET.top + 4), Pen::bold(BRICK.shade(3)));
    let difficulty = game.site().difficulty.name();
    canvas.text(difficulty, Point::new(RIGHT, SHEET.top + 6), Pen::small(FAINT).right());
    for line in (0..STAGES).step_by(2) {
        let top = FIRST_LINE - 1 + i32::from(line) * LINE;
        canvas.fill(Rect::new(LEFT - 3, top, RIGHT - LEFT + 6, LINE), CREAM.shade(5));
    }
    for y in [FIRST_LINE - 2, QUEUE_LINE - 3, FOOTER - 2] {
        canvas.fill(Rect::new(LEFT - 3, y, RIGHT - LEFT + 6, 1), RULE);
    }
}

fn paint_clear(canvas: &mut Canvas, clear: Clear, y: i32) {
    let mut write = |text: &str, x, pen| canvas.text(text, Point::new(LEFT + x, y), pen);
    let (text, faint) = (Pen::small(TEXT), Pen::small(FAINT).right());
    write(&label!("{}", clear.stage + 1), 10, faint);
    write(stage_name(clear.stage), 14, text);
    write(clear.timing.word(), 70, text);
    write(&label!("{}", clear.timing.points()), 126, faint);
    if let Some(combo) = clear.combo_word() {
        write(combo, 133, Pen::small(BRICK.shade(3)));
        write(&label!("+{}", clear.combo_points()), 192, faint);
    }
    write(&label!("{}", clear.points()), RIGHT - LEFT, text.right());
    if clear.diamonds > 0 {
        let tenths = clear.multiplier_in_tenths();
        write(&label!("×{}.{}", tenths / 10, tenths % 10), 207, Pen::small(BLUE.shade(3)));
        canvas.sprite(&art::SMALL_DIAMOND, Point::new(LEFT + 197, y));
    }
}

fn paint_queue(canvas: &mut Canvas, ledger: &Ledger) {
    let mut at = Point::new(LEFT, QUEUE_LINE);
    for (cause, count, cost) in [
        ("Slow start", ledger.dawdles(), DAWDLE_COST),
        ("Fires", ledger.fires.into(), FIRE_COST),
        ("Booches", ledger.booches.into(), BOOCH_COST),
    ] {
        let item = label!("{cause} {count}×{cost}");
        canvas.text(&item, at, Pen::small(if count == 0 { RULE } else { TEXT }));
        at.x += Font::SMALL.width(&item) + 10;
    }
    let queue = ledger.removal_queue();
    let total = label!("{}{queue}", if queue == 0 { "" } else { "-" });
    canvas.text(&total, Point::new(RIGHT, QUEUE_LINE), Pen::small(RED.shade(2)).right());
}

fn paint_verdict(canvas: &mut Canvas, ledger: &Ledger) {
    let score = label!("Score {}", ledger.score());
    canvas.text(&score, Point::new(RIGHT, FOOTER), Pen::small(TEXT).right());
    canvas.text(ledger.report().word(), Point::new(RIGHT + 1, FOOTER + 8), Pen::GOLD.right());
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

    let bar = Rect::new(LEFT, y, 27, 7);
    let part = |points: u16| {
        let points = points.saturating_sub(u16::from(now.rank()) * POINTS_PER_RANK);
        let width = points.min(POINTS_PER_RANK) * (bar.width() as u16 - 2) / POINTS_PER_RANK;
        Rect { right: bar.left + 1 + i32::from(width), ..bar.inset(1) }
    };
    canvas.fill(bar, TEXT);
    canvas.fill(part(now.max(was).points()), if now > was { GREEN.shade(5) } else { RED.shade(4) });
    canvas.fill(part(now.min(was).points()), BLUE.shade(5));
    if now.rank() != was.rank() {
        shell.audio.play(if now > was { Effect::Promotion } else { Effect::Demotion });
    }
}
