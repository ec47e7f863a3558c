//! The list of chain puzzles, and the screen after one is solved.

use super::picker::Picker;
use super::{THEME, paint_dusk};
use crate::art::grunion as art;
use crate::audio::{Effect, Tune};
use crate::engine::Ticks;
use crate::games::grunion::progress::Progress;
use crate::games::grunion::rules::{
    Attempt, COLUMNS, Cell, Grunion, Job, Labels, PUZZLES, Puzzle, STAGES,
};
use crate::games::grunion::view::bench::{self, Card};
use crate::games::grunion::view::crew::{self, Mood, Pose};
use crate::games::grunion::view::layout::{CELL_HEIGHT, CELL_WIDTH, GROUND};
use crate::games::grunion::view::stacks::piece_sprite;
use crate::games::grunion::view::{harbour, layout, tower};
use crate::gfx::palette::{CREAM, GOLD, GREY, INK, SOIL, WHITE, WOOD};
use crate::gfx::{Canvas, Pen, Point, Rect, Surface};
use crate::label;
use crate::shell::{Flow, Shell};
use crate::ui::{self, Pick};

const PANEL: Rect = Rect::new(2, 2, 314, 146);
const PER_ROW: u8 = 6;
/// As many as a puzzle's board can have.
const ROWS_SHOWN: u8 = 7;
const PREVIEW: Rect = Rect::new(176, 26, 134, 116);

fn tile(index: u8) -> Rect {
    Rect::new(12 + 27 * i32::from(index % PER_ROW), 27 + 19 * i32::from(index / PER_ROW), 25, 17)
}

/// Without a `cursor` it starts at the first that is not solved.
pub fn choose(shell: &mut Shell, progress: &Progress, cursor: Option<u8>) -> Flow<Option<u8>> {
    let unsolved = (0..PUZZLES.len()).find(|&index| !progress.has_solved(index)).unwrap_or(0);
    let count = PUZZLES.len() as u8;
    let mut picker = Picker { cursor: cursor.unwrap_or(unsolved as u8), count, area_of: tile };
    shell.new_scene()?;
    shell.audio.play_tune(Tune::Grunion);
    paint_list(&mut shell.screen.backdrop, progress);
    loop {
        let index = picker.cursor;
        paint_preview(&mut shell.screen.backdrop, index);
        let pick = picker.run(shell, &mut |shell| {
            shell.screen.overlay.border(tile(index).inset(-1), WHITE);
            shell.screen.overlay.border(tile(index), GOLD.shade(5));
            // A solved tile is as pale as those two.
            shell.screen.overlay.border(tile(index).inset(1), INK.shade(1));
            shell.screen.overlay.border(tile(index).inset(2), INK.shade(1));
        })?;
        match pick {
            Pick::Choose(index) => {
                shell.audio.play(Effect::MenuConfirm);
                return Ok(Some(index));
            }
            Pick::Back => return Ok(None),
            _ => {}
        }
    }
}

fn paint_list(canvas: &mut Canvas, progress: &Progress) {
    paint_dusk(canvas);
    ui::panel(canvas, PANEL, THEME);
    canvas.text("Chain puzzles", PANEL.corner().offset(10, 7), Pen::GOLD);
    let tally = label!("Solved: {} of {}", progress.solved_count(), PUZZLES.len());
    canvas.text(
        &tally,
        Point::new(PANEL.right - 10, PANEL.top + 10),
        Pen::small(GREY.shade(5)).right(),
    );
    for index in 0..PUZZLES.len() {
        let (area, is_solved) = (tile(index as u8), progress.has_solved(index));
        let (ramp, face, ink) =
            if is_solved { (CREAM, 5, SOIL.shade(1)) } else { (WOOD, 2, WHITE) };
        canvas.fill(area, ramp.shade(face));
        canvas.bevel(area, ramp.shade(face + 2), ramp.shade(face - 2));
        let number = label!("{}{}", if is_solved { "★" } else { "" }, index + 1);
        canvas.text(&number, Point::new(area.centre().x, area.top + 5), Pen::small(ink).centred());
    }
    ui::hints(canvas, &[("← → ↑ ↓", "Select"), ("Enter", "Play"), ("Esc", "Back")]);
}

/// The board, the queue to its right, and the cards on the quay below.
fn paint_preview(canvas: &mut Canvas, index: u8) {
    let puzzle = &PUZZLES[usize::from(index)];
    let board = puzzle.board();
    let (width, height) = (i32::from(COLUMNS) * CELL_WIDTH, i32::from(ROWS_SHOWN) * CELL_HEIGHT);
    let well = Rect::new(PREVIEW.left + 6, PREVIEW.bottom - 5 - height, width, height);
    canvas.within(PREVIEW, |canvas| {
        canvas.fill(PREVIEW, THEME.paper());
        canvas.text(
            puzzle.name,
            Point::new(PREVIEW.centre().x, PREVIEW.top + 8),
            Pen::small(GOLD.shade(5)).centred(),
        );
        canvas.bevel(well.inset(-1), WOOD.shade(2), WOOD.shade(4));
        canvas.bevel(well.inset(-2), WOOD.shade(5), WOOD.shade(2));
        for (column, row) in
            (0..COLUMNS).flat_map(|column| (0..ROWS_SHOWN).map(move |row| (column, row)))
        {
            let corner = Point::new(
                well.left + i32::from(column) * CELL_WIDTH,
                well.bottom - i32::from(row + 1) * CELL_HEIGHT,
            );
            canvas.sprite(&art::GRID, corner);
            if let Some(piece) = board.piece_at(Cell { column, row }) {
                canvas.sprite(piece_sprite(piece, 0), corner);
            }
        }
        for (place, &[pivot, swinger]) in (0..).zip(puzzle.pairs) {
            let corner = Point::new(well.right + 10, well.top + 30 * place);
            canvas.fill(Rect::at(corner, CELL_WIDTH, 2 * CELL_HEIGHT).inset(-1), INK.shade(1));
            canvas.sprite(piece_sprite(swinger, 0), corner);
            canvas.sprite(piece_sprite(pivot, 0), corner.offset(0, CELL_HEIGHT));
        }
    });
    for (slot, card) in (0..).zip(puzzle.cards(Puzzle::building(index))) {
        let area = layout::card(slot).offset(0, -13);
        match card {
            Some(pattern) => bench::paint_card(
                canvas,
                area,
                Card { pattern, label: Labels::Numbers.of_stage(slot) },
            ),
            None => {
                canvas.fill(area, THEME.panel.shade(1));
                canvas.border(area, INK.shade(1));
            }
        }
    }
}

/// One frame of a solved puzzle's results.
pub fn draw_solved(game: &Grunion, attempt: &Attempt, shell: &mut Shell, age: Ticks) {
    const NOTICE: Rect = Rect::new(84, 34, 148, 66);
    let (building, screen) = (game.terms().building, &mut shell.screen);
    let feet = |job: Job| Point::new(122 + 72 * job as i32, GROUND);
    if age.is_zero() {
        let canvas = &mut screen.backdrop;
        harbour::paint(canvas, building);
        tower::paint(canvas, building, tower::FOOT, STAGES);
        Job::BOTH.into_iter().for_each(|job| crew::paint_shadow(canvas, feet(job)));
        ui::panel(canvas, NOTICE, THEME);
        let top = Point::new(NOTICE.centre().x, NOTICE.top + 9);
        canvas.text("Solved!", top, Pen::GOLD.centred());
        let name = label!("{}. {}", attempt.index + 1, attempt.puzzle().name);
        canvas.text(&name, top.offset(0, 22), Pen::small(WHITE).centred());
        let undos = match attempt.undos {
            0 => label!("★ Without an undo"),
            1 => label!("With one undo"),
            undos => label!("With {undos} undos"),
        };
        canvas.text(&undos, top.offset(0, 36), Pen::small(GOLD.shade(5)).centred());
        shell.audio.play_tune(Tune::Win);
    }
    harbour::animate(screen, age.0);
    tower::animate(screen, building, STAGES, age.0);
    for job in Job::BOTH {
        let hop = 3 * ((age.0 / 12 + job as u32) % 2) as i32;
        crew::draw_figure(
            &mut screen.overlay,
            job,
            Pose::Cheering,
            Mood::Glad,
            feet(job).offset(0, -hop),
        );
    }
}
