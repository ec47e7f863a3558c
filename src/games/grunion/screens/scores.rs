//! The table of best scores, over the standings of the two who are seated.

use super::{THEME, paint_dusk, standing_bar};
use crate::engine::Seat;
use crate::games::grunion::progress::{self, Line, Progress, TABLE_LENGTH};
use crate::games::grunion::rules::Report;
use crate::games::grunion::standing::POINTS_PER_RANK;
use crate::gfx::palette::{CYAN, GOLD, GREY, WHITE};
use crate::gfx::{Canvas, Font, Pen, Point, Rect, Surface};
use crate::input::Command;
use crate::players::{self, Player};
use crate::shell::{Flow, Shell};
use crate::{label, ui};

const PANEL: Rect = Rect::new(6, 2, 306, 181);
const INSIDE: Rect = PANEL.inset(8);
const FIRST_LINE: i32 = PANEL.top + 33;
const LINE: i32 = 10;
const STANDINGS: i32 = FIRST_LINE + TABLE_LENGTH as i32 * LINE + 4;
/// Each heading, and its distance from the left.
const COLUMNS: [(&str, i32); 5] =
    [("Score", 18), ("Report", 50), ("Level", 104), ("Architect", 146), ("Builder", 220)];
const FAINT: Pen = Pen::small(GREY.shade(4));

pub fn show(shell: &mut Shell) -> Flow<()> {
    shell.new_scene()?;
    let table = progress::best_scores(players::list(shell));
    let seated = Seat::BOTH.map(|seat| players::seated(shell, seat).clone());
    let canvas = &mut shell.screen.backdrop;
    paint_dusk(canvas);
    ui::panel(canvas, PANEL, THEME);
    canvas.text("Best scores", Point::new(PANEL.centre().x, PANEL.top + 6), Pen::GOLD.centred());
    for (heading, x) in COLUMNS {
        canvas.text(heading, Point::new(INSIDE.left + x, FIRST_LINE - 11), FAINT);
    }
    (0..TABLE_LENGTH).for_each(|place| paint_line(canvas, place, table.get(place)));
    for (player, left) in seated.iter().zip([INSIDE.left, INSIDE.centre().x + 4]) {
        paint_standing(canvas, Point::new(left, STANDINGS), player);
    }
    ui::hints(canvas, &[("Esc", "Back")]);
    loop {
        shell.frame()?;
        if shell.input.is_confirmed() || shell.input.command() == Some(Command::Back) {
            return Ok(());
        }
    }
}

fn paint_line(canvas: &mut Canvas, place: usize, line: Option<&Line>) {
    let at = Point::new(INSIDE.left, FIRST_LINE + place as i32 * LINE);
    if place.is_multiple_of(2) {
        canvas.fill(Rect::at(at.offset(-2, -1), INSIDE.width() + 4, LINE), THEME.panel.shade(3));
    }
    canvas.text(&label!("{}", place + 1), at.offset(11, 0), FAINT.right());
    let Some(&Line { score, difficulty, names: [architect, builder] }) = line else {
        let words = if place == 0 { "Finish a match under Play or Two players." } else { "-" };
        return canvas.text(words, at.offset(COLUMNS[0].1, 0), FAINT);
    };
    let figure = label!("{score}");
    let cells = [
        (&*figure, GOLD.shade(5)),
        (Report::of(score.into()).word(), CYAN.shade(6)),
        (difficulty.name(), GREY.shade(5)),
        (&architect, WHITE),
        (&builder, WHITE),
    ];
    for ((text, colour), (_, x)) in cells.into_iter().zip(COLUMNS) {
        canvas.text(&Font::SMALL.fitted(text, 70), at.offset(x, 0), Pen::small(colour));
    }
}

fn paint_standing(canvas: &mut Canvas, corner: Point, player: &Player) {
    const WIDTH: i32 = 141;
    let Progress { standing, games, best_score, .. } = player.progress();
    canvas.text(&Font::SMALL.fitted(&player.name, 70), corner, Pen::small(WHITE));
    canvas.text(standing.title(), corner.offset(WIDTH, 0), Pen::small(GOLD.shade(5)).right());
    standing_bar::paint(canvas, Rect::at(corner.offset(0, 10), WIDTH, 6), [standing; 2]);
    let way = match standing.next_title() {
        Some(next) => {
            label!("{} points to {next}", POINTS_PER_RANK - standing.points() % POINTS_PER_RANK)
        }
        None => label!("There is no higher standing."),
    };
    canvas.text(&way, corner.offset(0, 19), Pen::small(GREY.shade(5)));
    canvas.text(&label!("Games: {games}   Best score: {best_score}"), corner.offset(0, 29), FAINT);
}
