//! The curtain call: who won, and how the points were made.

use super::stage;
use crate::art::mindless as art;
use crate::engine::{Seat, Ticks};
use crate::games::mindless::Mindless;
use crate::games::mindless::rivals::LADDER;
use crate::games::mindless::rules::{Player, Table};
use crate::games::mindless::view::portraits::{self, Mood, SIZE};
use crate::games::mindless::view::seat_ramp;
use crate::gfx::palette::{GOLD, GREEN, GREY, RED, VIOLET, WHITE};
use crate::gfx::{Canvas, Font, Label, Pen, Point, Rect, Surface, WIDTH};
use crate::players::Metal;
use crate::session::{Cast, Game};
use crate::shell::Shell;
use crate::{label, ui};

const SHEET: Rect = Rect::new(46, 75, 228, 80);
/// The middle of each player's column.
const COLUMNS: [i32; 2] = [SHEET.left + 41, SHEET.right - 41];
const HAT_ROW: i32 = SHEET.top - 12;
const SPEECH: Rect = Rect::new(109, 35, 97, 36);

pub fn draw_results(game: &Mindless, cast: &Cast, shell: &mut Shell, age: Ticks) {
    let table = game.table();
    if age.is_zero() {
        paint(&mut shell.screen.backdrop, table, cast);
        shell.audio.play_tune(game.outcome().verdict(cast).tune());
    }
    let overlay = &mut shell.screen.overlay;
    let winner = if table.has_made_par() { Some(Seat::One) } else { table.leader() };
    for &seat in contenders(table).iter().filter(|&&it| portraits::rung_in(cast, it).is_none()) {
        let at = Point::new(COLUMNS[seat], HAT_ROW);
        if winner == Some(seat.other()) {
            stage::show_hiding_rabbit(overlay, at, age.0);
        } else {
            stage::show_rabbit(overlay, at, age.0 % stage::IN_SIGHT);
        }
        if winner == Some(seat) {
            stage::show_stars(overlay, at.offset(0, -12), age.0);
        }
    }
}

/// Adds what a ladder match or a solo challenge has won.
pub fn draw_metal(shell: &mut Shell, age: Ticks, metal: Option<Metal>) {
    if let Some(metal) = metal.filter(|_| age.is_zero()) {
        let (canvas, at) = (&mut shell.screen.backdrop, Point::new(SHEET.left + 4, HAT_ROW - 11));
        canvas.sprite_centred(metal.sprite(), at);
        canvas.text(metal.name(), at.offset(0, 13), Pen::small(WHITE).shadowed().centred());
    }
}

fn contenders(table: &Table) -> &'static [Seat] {
    if table.settings.solo { &[Seat::One] } else { &Seat::BOTH }
}

fn verdict(table: &Table, cast: &Cast) -> Label {
    match (table.settings.solo, table.lead(Seat::One), table.leader()) {
        (true, 0, _) => label!("Right on par!"),
        (true, lead @ 1.., _) => label!("{lead} above par!"),
        (true, lead, _) => label!("{} short of par", lead.unsigned_abs()),
        (false, _, Some(seat)) => label!("{} wins!", &*Font::GOLD.fitted(&cast.names[seat], 180)),
        (false, _, None) => label!("A draw!"),
    }
}

fn course(table: &Table) -> Label {
    match table.half_time {
        Some([one, _]) if table.settings.solo => label!("{one} at the interval"),
        Some([one, two]) => label!("{one} to {two} at the interval"),
        None => label!("after {} round{}", table.round, if table.round == 1 { "" } else { "s" }),
    }
}

fn paint(canvas: &mut Canvas, table: &Table, cast: &Cast) {
    stage::paint(canvas);
    canvas.text(&verdict(table, cast), Point::new(WIDTH / 2, 16), Pen::GOLD.centred());
    let mut speaker = None;
    for &seat in contenders(table) {
        let Some(rung) = portraits::rung_in(cast, seat) else {
            canvas.sprite_centred(&art::TOP_HAT, Point::new(COLUMNS[seat], HAT_ROW));
            continue;
        };
        let corner = Point::new(COLUMNS[seat] - SIZE / 2, SHEET.top - SIZE + 1);
        portraits::paint(canvas, rung, corner);
        let [_, boast, lament] = LADDER[rung].words;
        let (mood, words) = match table.leader() {
            Some(winner) if winner == seat => (Mood::Glad, boast),
            Some(_) => (Mood::Cross, lament),
            None => (Mood::Glad, "Level! Once more?"),
        };
        portraits::put_mood(canvas, rung, corner, mood);
        speaker = Some((seat, words));
    }
    if let Some((seat, words)) = speaker {
        stage::paint_speech(canvas, SPEECH.offset([5, 0][seat], 0), seat, words);
    } else {
        let pen = Pen::small(VIOLET.shade(7)).shadowed().centred();
        canvas.text(&course(table), Point::new(WIDTH / 2, 33), pen);
    }
    paint_sheet(canvas, table, cast);
}

fn paint_sheet(canvas: &mut Canvas, table: &Table, cast: &Cast) {
    let settings = &table.settings;
    ui::panel(canvas, SHEET, Mindless::THEME);
    canvas.fill(Rect::new(SHEET.left + 9, SHEET.top + 57, SHEET.width() - 18, 1), GOLD.shade(2));
    let has_head_start = !settings.solo && settings.head_start != [0; 2];
    let mut rows = if has_head_start { (18..).step_by(9) } else { (22..).step_by(11) };
    let mut next_row = |canvas: &mut Canvas, name| {
        let y = SHEET.top + rows.next().unwrap_or_default();
        canvas.text(name, Point::new(WIDTH / 2, y), Pen::small(GREY.shade(5)).centred());
        contenders(table).iter().map(move |&seat| (seat, Point::new(COLUMNS[seat], y)))
    };
    if has_head_start {
        for (seat, at) in next_row(canvas, "Head start") {
            if settings.head_start[seat] > 0 {
                canvas.text(&label!("+{}", settings.head_start[seat]), at, Pen::small(WHITE));
            }
        }
    }
    type Count = fn(&Player) -> u16;
    let lines: [(&str, Count, i32, _); 3] = [
        ("Good images", |it| it.good_finds, settings.good_points.into(), GREEN.shade(6)),
        ("Bad images", |it| it.bad_finds, -i32::from(settings.bad_points), RED.shade(6)),
        ("Peeks", |it| it.peeks, -i32::from(settings.peek_points), VIOLET.shade(7)),
    ];
    for (name, count, each, colour) in lines {
        for (seat, at) in next_row(canvas, name) {
            let count = count(&table.players[seat]);
            canvas.text(&label!("{count}"), at.offset(-8, 0), Pen::small(WHITE).right());
            if count > 0 && each != 0 {
                canvas.text(&label!("{:+}", i32::from(count) * each), at, Pen::small(colour));
            }
        }
    }
    canvas.text(
        "Score",
        Point::new(WIDTH / 2, SHEET.top + 64),
        Pen::small(GOLD.shade(5)).centred(),
    );
    for seat in Seat::BOTH {
        let at = Point::new(COLUMNS[seat], SHEET.top);
        let pen = Pen::small(seat_ramp(seat).shade(5)).centred();
        canvas.text(&Font::SMALL.fitted(&cast.names[seat], 72), at.offset(0, 8), pen);
        canvas.text(
            &label!("{}", table.players[seat].score),
            at.offset(0, 61),
            Pen::GOLD.centred(),
        );
    }
}
