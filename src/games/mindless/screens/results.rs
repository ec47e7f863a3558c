//! The curtain call: who won, and how the points were made.

use super::stage;
use crate::art::mindless as art;
use crate::engine::{Seat, Ticks};
use crate::games::mindless::Mindless;
use crate::games::mindless::rules::{Player, Table};
use crate::games::mindless::view::seat_ramp;
use crate::gfx::curves::sine;
use crate::gfx::palette::{GOLD, GREEN, GREY, RED, VIOLET, WHITE};
use crate::gfx::{Canvas, Font, Overlay, Pen, Point, Rect, Surface, WIDTH};
use crate::session::{Cast, Game, Outcome};
use crate::shell::Shell;
use crate::{label, ui};

const SHEET: Rect = Rect::new(46, 76, 228, 84);
/// The middle of each player's column.
const COLUMNS: [i32; 2] = [SHEET.left + 41, SHEET.right - 41];
const HAT_ROW: i32 = SHEET.top - 12;

pub fn draw_results(table: &Table, cast: &Cast, shell: &mut Shell, age: Ticks) {
    let winner = table.leader();
    if age.is_zero() {
        paint(&mut shell.screen.backdrop, table, cast);
        shell.audio.play_tune(Outcome::between(winner).verdict(cast).tune());
    }
    let overlay = &mut shell.screen.overlay;
    for seat in Seat::BOTH {
        let at = Point::new(COLUMNS[seat], HAT_ROW);
        if winner == Some(seat.other()) {
            stage::show_hiding_rabbit(overlay, at, age.0);
        } else {
            stage::show_rabbit(overlay, at, age.0 % stage::IN_SIGHT);
        }
        if winner == Some(seat) {
            show_stars(overlay, at.offset(0, -12), age.0 as i32);
        }
    }
}

fn paint(canvas: &mut Canvas, table: &Table, cast: &Cast) {
    stage::paint(canvas);
    let winner = table.leader();
    let verdict = match winner {
        Some(seat) => label!("{} wins!", &*Font::GOLD.fitted(&cast.names[seat], 180)),
        None => label!("A draw!"),
    };
    canvas.text(&verdict, Point::new(WIDTH / 2, 17), Pen::GOLD.centred());
    let rounds = label!("after {} round{}", table.round, if table.round == 1 { "" } else { "s" });
    canvas.text(
        &rounds,
        Point::new(WIDTH / 2, 34),
        Pen::small(VIOLET.shade(7)).shadowed().centred(),
    );
    ui::panel(canvas, SHEET, Mindless::THEME);
    canvas.fill(Rect::new(SHEET.left + 9, SHEET.top + 58, SHEET.width() - 18, 1), GOLD.shade(2));

    let settings = &table.settings;
    type Count = fn(&Player) -> u16;
    let lines: [(&str, Count, i32, _); 3] = [
        ("Good images", |it| it.good_finds, settings.good_points.into(), GREEN.shade(6)),
        ("Bad images", |it| it.bad_finds, -i32::from(settings.bad_points), RED.shade(6)),
        ("Peeks", |it| it.peeks, -i32::from(settings.peek_points), VIOLET.shade(7)),
    ];
    for ((name, count, each, colour), y) in lines.into_iter().zip((SHEET.top + 23..).step_by(11)) {
        canvas.text(name, Point::new(WIDTH / 2, y), Pen::small(GREY.shade(5)).centred());
        for (player, x) in table.players.iter().zip(COLUMNS) {
            let points = i32::from(count(player)) * each;
            canvas.text(
                &label!("{}", count(player)),
                Point::new(x - 8, y),
                Pen::small(WHITE).right(),
            );
            if points != 0 {
                canvas.text(&label!("{points:+}"), Point::new(x, y), Pen::small(colour));
            }
        }
    }
    canvas.text(
        "Score",
        Point::new(WIDTH / 2, SHEET.top + 66),
        Pen::small(GOLD.shade(5)).centred(),
    );
    for seat in Seat::BOTH {
        let at = Point::new(COLUMNS[seat], SHEET.top);
        let pen = Pen::small(seat_ramp(seat).shade(5)).centred();
        canvas.text(&Font::SMALL.fitted(&cast.names[seat], 72), at.offset(0, 9), pen);
        canvas.text(
            &label!("{}", table.players[seat].score),
            at.offset(0, 63),
            Pen::GOLD.centred(),
        );
        canvas.sprite_centred(&art::TOP_HAT, Point::new(at.x, HAT_ROW));
    }
}

fn show_stars(overlay: &mut Overlay, centre: Point, time: i32) {
    const STARS: i32 = 5;
    for star in 0..STARS {
        let angle = time + star * 256 / STARS;
        let at = centre.offset(sine(angle, 28), sine(angle + 64, 15));
        overlay.sprite_centred(&art::SPARKLE[(time / 8 + star) as usize % art::SPARKLE.len()], at);
    }
}
