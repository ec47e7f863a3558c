//! Parts for a game's results screen.

use super::{Cast, RESULTS_BAR, score};
use crate::engine::Seat;
use crate::gfx::palette::{CREAM, GOLD, GREY, INK, WHITE};
use crate::gfx::{Canvas, Font, Pen, Point, Rect, Surface, WIDTH, rounded};
use crate::label;
use crate::players::{self, Portrait};
use crate::shell::Shell;

/// Something that was counted, with the left player's figure first.
pub type Tally<'a> = (&'a str, [u16; 2]);

/// The faces of whoever played, to be painted in `Mood::after`.
pub fn portraits(shell: &mut Shell, cast: &Cast) -> [Portrait; 2] {
    let list = players::list(shell);
    let sides = score::sides(list, cast);
    Seat::BOTH.map(|seat| match sides {
        Some(sides) => list.portrait_of(sides[seat]),
        None => Portrait::COMPUTER,
    })
}

/// A row for each tally in which anybody has scored, down from `top`, with the figures `reach` to
/// either side and the larger in gold. Returns the y below the last.
pub fn paint_tallies(canvas: &mut Canvas, top: Point, reach: i32, tallies: &[Tally]) -> i32 {
    let mut at = top;
    for &(meaning, [left, right]) in tallies.iter().filter(|(_, counts)| *counts != [0, 0]) {
        canvas.text(meaning, at, Pen::small(GREY.shade(5)).centred());
        for (own, other, dx) in [(left, right, -reach), (right, left, reach)] {
            let colour = if own > other { GOLD.shade(5) } else { WHITE };
            canvas.text(&label!("{own}"), at.offset(dx, 0), Pen::small(colour).centred());
        }
        at.y += Font::SMALL.line_height;
    }
    at.y
}

/// Advice on a slip of paper above the running score. Two lines of it reach up to row 129.
pub fn paint_tip(canvas: &mut Canvas, text: &str) {
    const WIDEST: i32 = 296;
    let width = Font::SMALL.width(text).min(WIDEST);
    let height = Font::SMALL.wrap(text, width).count() as i32 * Font::SMALL.line_height - 2;
    let area = Rect::new((WIDTH - width) / 2, RESULTS_BAR.top - 17 - height, width, height);
    rounded(canvas, area.inset(-4), INK.shade(1));
    rounded(canvas, area.inset(-3), CREAM.shade(6));
    canvas.paragraph(text, area, Pen::small(INK.shade(3)).centred());
}
