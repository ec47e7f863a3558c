//! Asks for a name: typed, or picked letter by letter with a pad or the mouse.

use alloc::string::String;

use super::parts::bar;
use super::{Theme, hints, panel, pop_up};
use crate::audio::Effect;
use crate::gfx::palette::{GOLD, GREY, WHITE};
use crate::gfx::{Canvas, Font, Pen, Point, Rect, Surface};
use crate::input::{Command, Key, RUB_OUT, capital, small};
use crate::shell::{Flow, Shell};

const PANEL: Rect = Rect::new(50, 32, 220, 120);
const FIELD: Rect = Rect::new(70, 58, 180, 15);
const GRID: Rect = Rect::new(60, 80, 200, 64);
const COLUMNS: usize = 10;
const CELL: Point = Point::new(20, 16);
/// The last three are the space, rubbing out, and done.
const CELLS: &[u8; 40] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789- \x08\r";
/// What can only be typed: the rest of the font's letters, and the signs that names have.
const OTHERS: &str = "àèìòùáéíóúýâêîôûäëïöüÿãñõåçß'.";
const DONE: char = '\r';

/// Up to `max_letters` characters, each word with a capital. `None` if the player backs out.
pub fn ask_name(
    shell: &mut Shell,
    theme: Theme,
    title: &str,
    max_letters: usize,
) -> Flow<Option<String>> {
    pop_up(shell, |shell| {
        let canvas = &mut shell.screen.backdrop;
        panel(canvas, PANEL, theme);
        canvas.text(title, Point::new(PANEL.centre().x, PANEL.top + 8), Pen::GOLD.centred());
        hints(canvas, &[("A-Z", "Type"), ("Enter", "Choose"), ("Esc", "Back")]);
        let (mut name, mut cursor) = (String::new(), 0);
        loop {
            paint(&mut shell.screen.backdrop, theme, &name, cursor);
            wait_for_input(shell)?;
            let typed: String = shell.input.typed().iter().copied().filter(is_taken).collect();
            let entered = match typed.is_empty() {
                true if shell.input.command() == Some(Command::Back) => return Ok(None),
                // A key that steers in play may be a dead accent or a sign on this layout.
                true if shell.input.pressed_keys().iter().any(is_for_typing) => continue,
                true => steer(shell, &mut cursor).into_iter().collect(),
                // Some of those keys also steer, so Enter should now mean that the name is done.
                false => {
                    cursor = CELLS.len() - 1;
                    typed
                }
            };
            for letter in entered.chars() {
                if letter == DONE && !name.is_empty() {
                    shell.audio.play(Effect::MenuConfirm);
                    return Ok(Some(name.trim_end().into()));
                }
                let was_taken = edit(&mut name, letter, max_letters);
                shell.audio.play(if was_taken { Effect::MenuType } else { Effect::MenuRefuse });
            }
        }
    })
}

fn wait_for_input(shell: &mut Shell) -> Flow<()> {
    loop {
        shell.frame()?;
        let input = &shell.input;
        if input.command().is_some() || input.any_press() || input.pointing().is_some() {
            return Ok(());
        }
    }
}

fn is_taken(letter: &char) -> bool {
    u8::try_from(capital(*letter)).is_ok_and(|it| CELLS.contains(&it)) || OTHERS.contains(*letter)
}

fn is_for_typing(key: &Key) -> bool {
    key.character().is_some()
}

/// Moves the cursor, and gives the cell's letter if it was chosen.
fn steer(shell: &Shell, cursor: &mut usize) -> Option<char> {
    let pointed = shell.input.pointing().filter(|&point| GRID.contains(point));
    if let Some(point) = pointed.map(|point| point - GRID.corner()) {
        *cursor = (point.y / CELL.y) as usize * COLUMNS + (point.x / CELL.x) as usize;
    }
    let step = match shell.input.command() {
        Some(Command::Left) => CELLS.len() - 1,
        Some(Command::Right) => 1,
        Some(Command::Up) => CELLS.len() - COLUMNS,
        Some(Command::Down) => COLUMNS,
        _ => 0,
    };
    *cursor = (*cursor + step) % CELLS.len();
    let clicked = pointed.is_some() && shell.input.click().is_some();
    let is_chosen = clicked || shell.input.command() == Some(Command::Confirm);
    is_chosen.then(|| char::from(CELLS[*cursor]))
}

fn edit(name: &mut String, letter: char, max_letters: usize) -> bool {
    let starts_word = name.is_empty() || name.ends_with([' ', '-']);
    match letter {
        RUB_OUT => return name.pop().is_some(),
        DONE => return false,
        ' ' if starts_word => return false,
        _ if name.chars().count() >= max_letters => return false,
        _ => name.push(if starts_word { capital(letter) } else { small(letter) }),
    }
    true
}

fn paint(canvas: &mut Canvas, theme: Theme, name: &str, cursor: usize) {
    canvas.within(FIELD, |canvas| {
        canvas.fill(FIELD, theme.panel.shade(0));
        canvas.bevel(FIELD, theme.panel.shade(0), theme.panel.shade(5));
        let at = Point::new(FIELD.centre().x - Font::SMALL.width(name) / 2, FIELD.top + 4);
        canvas.text(name, at, Pen::small(WHITE));
        canvas.fill(Rect::at(at.offset(Font::SMALL.width(name) + 2, -1), 1, 9), GOLD.shade(5));
    });
    canvas.within(GRID, |canvas| {
        canvas.fill(GRID, theme.paper());
        for (index, &letter) in CELLS.iter().enumerate() {
            let corner = GRID
                .corner()
                .offset((index % COLUMNS) as i32 * CELL.x, (index / COLUMNS) as i32 * CELL.y);
            let cell = Rect::at(corner, CELL.x, CELL.y).inset(1);
            bar(canvas, cell, if index == cursor { theme.accent } else { theme.panel });
            let mut buffer = [0; 4];
            let legend = match char::from(letter) {
                RUB_OUT => "←",
                DONE => "OK",
                ' ' => "_",
                letter => letter.encode_utf8(&mut buffer),
            };
            let ink = if index == cursor { WHITE } else { GREY.shade(5) };
            canvas.text(
                legend,
                Point::new(cell.centre().x, cell.top + 4),
                Pen::small(ink).centred(),
            );
        }
    });
}
