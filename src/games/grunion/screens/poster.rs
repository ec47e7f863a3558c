//! The game's face on the title screen.

use crate::art::grunion as art;
use crate::games::grunion::rules::{Job, Piece};
use crate::games::grunion::view::crew::{self, Mood, Pose};
use crate::games::grunion::view::layout::{CELL_HEIGHT, CELL_WIDTH};
use crate::games::grunion::view::stacks::piece_sprite;
use crate::gfx::palette::DUSK;
use crate::gfx::{Canvas, Point, Rect, Surface};

pub fn paint(canvas: &mut Canvas, area: Rect) {
    let horizon = area.top + 42;
    canvas.gradient(Rect { bottom: horizon, ..area }, DUSK, 1, 6);
    canvas.ellipse(Rect::around(Point::new(area.centre().x, horizon - 6), 44, 38), DUSK.shade(7));
    canvas.sprite(&art::WISP, area.corner().offset(-12, 7));
    canvas.sprite(&art::WISP, area.corner().offset(58, 12));
    canvas.gradient(Rect { top: horizon, ..area }, DUSK, 3, 0);
    for x in (area.left..area.right).step_by(art::QUAY.width() as usize) {
        canvas.sprite(&art::QUAY, Point::new(x, area.bottom - 8));
    }

    let ground = Point::new(area.centre().x, area.bottom - 2);
    for (column, height, piece) in [
        (-1, 1, Piece::Stone),
        (0, 1, Piece::Stone),
        (-1, 2, Piece::Wood),
        (0, 2, Piece::Cloth),
        (-1, 3, Piece::Cloth),
    ] {
        let corner = ground.offset(column * CELL_WIDTH, -height * CELL_HEIGHT);
        canvas.sprite(piece_sprite(piece, 0), corner);
    }
    canvas.sprite(piece_sprite(Piece::Wood, 0), ground.offset(0, -46));
    canvas.sprite(piece_sprite(Piece::Diamond, 0), ground.offset(0, -58));
    crew::draw_figure(canvas, Job::Architect, Pose::Working, Mood::Glad, ground.offset(-31, 0));
    crew::draw_figure(canvas, Job::Builder, Pose::Idle, Mood::Glad, ground.offset(33, 0));
}
