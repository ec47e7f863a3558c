//! The garden editor.

mod menu;
mod saving;
mod toolbar;
mod view;

use alloc::string::String;

use toolbar::{Button, TOOLS};
use view::Easel;

use crate::audio::{Effect, Tune};
use crate::engine::Ticks;
use crate::games::fruit::THEME;
use crate::games::fruit::garden::{COLUMNS, Draft, Finding, Garden, Mirror, ROWS, Tile};
use crate::games::fruit::rules::TILE_SIZE;
use crate::gfx::Point;
use crate::input::Command;
use crate::shell::{Flow, Shell};
use crate::ui;

const NEWS_TIME: Ticks = Ticks::from_seconds(3);

/// Plays a short match on a garden.
pub type TryOut<'a> = &'a dyn Fn(&mut Shell, &Garden) -> Flow<()>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cursor {
    Tile(Tile),
    /// By its place in [`TOOLS`]. The keys come back to the tile.
    Tool(usize, Tile),
}

struct Editor<'a> {
    draft: Draft,
    tool: usize,
    cursor: Cursor,
    /// The file in the folder that the draft came from, until it is saved as another.
    opened: Option<String>,
    /// What was saved last, and under which name.
    saved: Option<(Garden, String)>,
    try_out: TryOut<'a>,
    /// Shown in place of the finding until this time.
    news: Option<(String, u32)>,
}

/// Returns the garden that was saved last, if any, and its file.
pub fn run(
    shell: &mut Shell,
    draft: Draft,
    opened: Option<String>,
    try_out: TryOut,
) -> Flow<Option<(Garden, String)>> {
    let cursor = Cursor::Tile(Tile::new(COLUMNS as u8 / 4, ROWS as u8 / 2));
    let mut editor = Editor {
        draft,
        tool: toolbar::FIRST_TOOL,
        cursor,
        opened,
        saved: None,
        try_out,
        news: None,
    };
    let mut easel = Easel::default();
    loop {
        if easel.is_stale(shell) {
            shell.new_scene()?;
            shell.audio.play_tune(Tune::Fruit);
        }
        easel.draw(shell, &editor);
        shell.frame()?;
        let Some(button) = editor.read(shell) else { continue };
        editor.draft.end_stroke();
        editor.show_bare(shell)?;
        match button {
            Button::Undo => acknowledge(shell, editor.draft.undo()),
            Button::Redo => acknowledge(shell, editor.draft.redo()),
            Button::Mirror => {
                editor.draft.mirror = ui::cycled(editor.draft.mirror, &Mirror::ALL, 1);
                editor.tell(shell, menu::mirror_help(editor.draft.mirror));
            }
            Button::Try => editor.try_it(shell)?,
            Button::Menu if menu::run(shell, &mut editor)? => return Ok(editor.saved),
            Button::Menu => {}
        }
    }
}

fn acknowledge(shell: &mut Shell, was_done: bool) {
    shell.audio.play(if was_done { Effect::MenuBack } else { Effect::MenuRefuse });
}

fn tile_at(point: Point) -> Option<Tile> {
    Tile::at(point.x / TILE_SIZE, point.y / TILE_SIZE)
}

impl Editor<'_> {
    /// After a frame: moves and paints, and gives any other button that was pressed.
    fn read(&mut self, shell: &mut Shell) -> Option<Button> {
        if let Some(button) = Button::pressed(&shell.input) {
            return Some(button);
        }
        self.steer(shell);
        let is_pressed = shell.input.is_confirmed();
        let taken = match self.cursor {
            Cursor::Tool(tool, _) if is_pressed => Some(tool),
            _ => toolbar::tool_by_key(&shell.input),
        };
        match (taken, self.cursor) {
            (Some(tool), Cursor::Tile(tile) | Cursor::Tool(_, tile)) => {
                self.tool = tool;
                self.draft.end_stroke();
                if shell.input.click().is_none() {
                    self.cursor = Cursor::Tile(tile);
                }
                self.tell(shell, TOOLS[tool].help);
            }
            (None, Cursor::Tile(tile)) if is_pressed && !toolbar::is_clicked(&shell.input) => {
                self.draft.begin_stroke(TOOLS[self.tool].brush, tile);
                self.news = None;
                shell.audio.play(Effect::MenuType);
            }
            (None, Cursor::Tile(tile)) if shell.input.is_confirm_held() => self.draft.drag_to(tile),
            _ => self.draft.end_stroke(),
        }
        None
    }

    /// The brushes are a row of their own, below the last of the garden and above the first.
    fn steer(&mut self, shell: &Shell) {
        let (Cursor::Tile(tile) | Cursor::Tool(_, tile)) = self.cursor;
        if let Some(point) = shell.input.pointing() {
            let tool = toolbar::tool_at(point).map(|tool| Cursor::Tool(tool, tile));
            self.cursor = tile_at(point).map(Cursor::Tile).or(tool).unwrap_or(Cursor::Tile(tile));
            return;
        }
        let (dx, dy) = match shell.input.command() {
            Some(Command::Left) => (-1, 0),
            Some(Command::Right) => (1, 0),
            Some(Command::Up) => (0, -1),
            Some(Command::Down) => (0, 1),
            _ => return,
        };
        self.cursor = match (self.cursor, tile.offset(dx, dy)) {
            (Cursor::Tool(tool, _), _) if dy == 0 => {
                Cursor::Tool((tool as i32 + dx).rem_euclid(TOOLS.len() as i32) as usize, tile)
            }
            (Cursor::Tool(..), _) => Cursor::Tile(tile),
            (_, Some(next)) => Cursor::Tile(next),
            (_, None) if dy != 0 && !shell.input.is_confirm_held() => Cursor::Tool(self.tool, tile),
            (cursor, None) => cursor,
        };
    }

    /// Dialogs go over the last frame, which should have no cursor or menu's arrow in it.
    fn show_bare(&self, shell: &mut Shell) -> Flow<()> {
        view::draw_starts(shell, self.draft.garden());
        shell.frame().map(drop)
    }

    fn tell(&mut self, shell: &mut Shell, news: &str) {
        shell.audio.play(Effect::MenuConfirm);
        self.news = Some((news.into(), shell.time + NEWS_TIME.0));
    }

    /// Says why not, if not.
    fn is_playable(&self, shell: &mut Shell, title: &str) -> Flow<bool> {
        let (finding @ Finding::Unplayable(_), _) = self.draft.garden().review() else {
            return Ok(true);
        };
        shell.audio.play(Effect::MenuRefuse);
        ui::message(shell, THEME, title, &view::in_words(finding)).map(|()| false)
    }

    fn try_it(&self, shell: &mut Shell) -> Flow<()> {
        if self.is_playable(shell, "Cannot be played yet")? {
            (self.try_out)(shell, self.draft.garden())?;
        }
        Ok(())
    }
}
