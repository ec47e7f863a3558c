//! Things that appear over a screen and leave it as it was.

use alloc::format;

use super::{ButtonRow, HINT_BAR, Theme, panel};
use crate::audio::Effect;
use crate::gfx::palette::GREY;
use crate::gfx::{Canvas, Font, Pen, Point, Rect, Screen, Surface, WIDTH};
use crate::shell::{Flow, Shell};

const TEXT_WIDTH: i32 = 240;
const MAX_LINES: usize = 12;
const WARNINGS_AT_ONCE: usize = 3;

/// Dims the screen, runs `dialog` over it, and puts the screen back. On a heap with no room
/// for a copy it ends the scene instead, and the menu behind finds itself stale.
pub fn pop_up<T>(shell: &mut Shell, dialog: impl FnOnce(&mut Shell) -> Flow<T>) -> Flow<T> {
    let (behind, scene) = (shell.screen.backdrop.try_snapshot(), shell.scene);
    dim(&mut shell.screen);
    let outcome = dialog(shell);
    match behind {
        Some(behind) => {
            shell.screen.backdrop.restore(&behind);
            shell.scene = scene;
        }
        None => shell.new_scene()?,
    }
    shell.input.settle();
    shell.forgive_delay();
    outcome
}

/// Turns the last frame into a dark backdrop for a panel.
pub fn dim(screen: &mut Screen) {
    screen.flatten();
    screen.backdrop.darken(Rect::SCREEN);
}

pub fn message(shell: &mut Shell, theme: Theme, title: &str, text: &str) -> Flow<()> {
    ask(shell, theme, title, text, &["OK"], 0).map(drop)
}

/// `answers` are yes, then no. The cursor starts on no.
pub fn confirm(
    shell: &mut Shell,
    theme: Theme,
    title: &str,
    text: &str,
    answers: [&str; 2],
) -> Flow<bool> {
    Ok(ask(shell, theme, title, text, &answers, 1)? == 0)
}

/// Returns which answer was given. Esc gives the last.
pub fn ask(
    shell: &mut Shell,
    theme: Theme,
    title: &str,
    text: &str,
    answers: &[&str],
    suggested: usize,
) -> Flow<usize> {
    pop_up(shell, |shell| {
        let canvas = &mut shell.screen.backdrop;
        let room = message_panel(canvas, theme, title, text, ButtonRow::HEIGHT + 5);
        let mut buttons = ButtonRow::new(room.top + 5, answers, theme);
        buttons.paint_hints(canvas, "Back");
        buttons.cursor = suggested;
        buttons.run(shell)
    })
}

/// A title and a text in the middle of the screen. Returns the `room` that is left under them.
pub fn message_panel(
    canvas: &mut Canvas,
    theme: Theme,
    title: &str,
    text: &str,
    room: i32,
) -> Rect {
    let lines = Font::SMALL.wrap(text, TEXT_WIDTH).count().min(MAX_LINES) as i32;
    let text_height = lines * Font::SMALL.line_height;
    let centre = Point::new(WIDTH / 2, HINT_BAR.top / 2);
    let area = Rect::around(centre, TEXT_WIDTH + 20, text_height + room + 36);
    panel(canvas, area, theme);
    canvas.text(title, Point::new(centre.x, area.top + 8), Pen::GOLD.centred());
    let body = Rect::new(area.left + 10, area.top + 27, TEXT_WIDTH, text_height);
    canvas.within(Rect { top: body.top - 3, ..body }, |canvas| {
        canvas.paragraph(text, body, Pen::small(GREY.shade(6)).centred());
    });
    Rect::new(body.left, body.bottom, TEXT_WIDTH, room)
}

/// Shows and empties `shell.warnings`.
pub fn show_warnings(shell: &mut Shell, theme: Theme) -> Flow<()> {
    let warnings = core::mem::take(&mut shell.warnings);
    if warnings.is_empty() {
        return Ok(());
    }
    let mut text = warnings[..warnings.len().min(WARNINGS_AT_ONCE)].join("\n");
    if warnings.len() > WARNINGS_AT_ONCE {
        text += &format!("\n{} more will be listed on exit.", warnings.len() - WARNINGS_AT_ONCE);
        shell.unseen_warnings.extend(warnings.into_iter().skip(WARNINGS_AT_ONCE));
    }
    shell.audio.play(Effect::Notice);
    message(shell, theme, "File trouble", &text)
}
