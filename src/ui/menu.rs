//! A panel of rows. It paints only the rows that change, and scrolls when there are too many.

use alloc::string::String;
use alloc::vec::Vec;

use super::item::Look;
use super::{HINT_BAR, Item, Theme, dialog, hints, panel};
use crate::art::ui;
use crate::audio::Effect;
use crate::gfx::palette::GREY;
use crate::gfx::{Canvas, Font, Pen, Point, Rect, Surface, WIDTH, curves};
use crate::input::Command;
use crate::shell::{Flow, Shell};

const ROW_HEIGHT: i32 = 12;
const MARGIN: i32 = 7;
const TITLE_HEIGHT: i32 = 18;
/// Room above and below the rows for the arrows of a menu that scrolls.
const SCROLL_ARROW_HEIGHT: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick<T> {
    Choose(T),
    /// By -1 or 1.
    Adjust(T, i32),
    /// The cursor has come to this row: a chance to update a preview.
    Focus(T),
    Back,
}

pub struct Menu {
    /// Which row is chosen.
    pub cursor: usize,
    theme: Theme,
    title: String,
    left: i32,
    /// `None` centres it.
    top: Option<i32>,
    width: i32,
    max_rows: usize,
    help_lines: i32,
    has_hint_bar: bool,
    first_row: usize,
    painted: Option<Painted>,
}

struct Painted {
    scene: u32,
    panel: Rect,
    /// Where the rows go.
    list: Rect,
    rows: Vec<Option<(Look, bool)>>,
    help: Option<String>,
    is_adjustable: Option<bool>,
}

impl Menu {
    /// Its height follows from its rows: 14 pixels, 12 for each row and 18 for a title.
    pub fn at(corner: Point, width: i32, theme: Theme) -> Self {
        Self { left: corner.x, top: Some(corner.y), ..Self::centred(width, theme) }
    }

    pub fn centred(width: i32, theme: Theme) -> Self {
        Self {
            cursor: 0,
            theme,
            title: String::new(),
            left: (WIDTH - width) / 2,
            top: None,
            width,
            max_rows: 12,
            help_lines: 0,
            has_hint_bar: true,
            first_row: 0,
            painted: None,
        }
    }

    pub fn titled(self, title: &str) -> Self {
        Self { title: title.into(), ..self }
    }

    /// More rows than this scroll, which adds 12 pixels for the arrows.
    pub fn with_max_rows(self, max_rows: usize) -> Self {
        Self { max_rows, ..self }
    }

    /// Room under the rows for the chosen one's help: 5 pixels and 10 for each line.
    pub fn with_help_lines(self, help_lines: i32) -> Self {
        Self { help_lines, ..self }
    }

    /// For a menu over a match, whose rows' help must name the keys instead.
    pub fn without_hint_bar(self) -> Self {
        Self { has_hint_bar: false, ..self }
    }

    /// The menu is not on screen: it is new, or another scene has replaced it. Its owner should
    /// start a scene and paint what lies behind it.
    pub fn is_stale(&self, shell: &Shell) -> bool {
        self.painted.as_ref().is_none_or(|painted| painted.scene != shell.scene)
    }

    /// Paints the whole menu again on the next run, as is needed after painting over it.
    pub fn invalidate(&mut self) {
        self.painted = None;
    }

    /// Waits for the player to do something. Call it again with the rows brought up to date.
    pub fn run<T: Copy>(&mut self, shell: &mut Shell, items: &[Item<T>]) -> Flow<Pick<T>> {
        self.run_animated(shell, items, &mut |_| true)
    }

    /// Calls `animate` before each frame. If that returns false the result is `Pick::Focus`.
    pub fn run_animated<T: Copy>(
        &mut self,
        shell: &mut Shell,
        items: &[Item<T>],
        animate: &mut dyn FnMut(&mut Shell) -> bool,
    ) -> Flow<Pick<T>> {
        let looks: Vec<&Look> = items.iter().map(|item| &item.look).collect();
        Ok(match self.pick(shell, &looks, animate)? {
            Pick::Choose(()) => Pick::Choose(items[self.cursor].id),
            Pick::Adjust((), step) => Pick::Adjust(items[self.cursor].id, step),
            Pick::Focus(()) => Pick::Focus(items[self.cursor].id),
            Pick::Back => Pick::Back,
        })
    }

    fn pick(
        &mut self,
        shell: &mut Shell,
        looks: &[&Look],
        animate: &mut dyn FnMut(&mut Shell) -> bool,
    ) -> Flow<Pick<()>> {
        let Some(last) = looks.len().checked_sub(1) else { return Ok(Pick::Back) };
        self.cursor = self.cursor.min(last);
        let list = self.paint(shell, looks);
        loop {
            let goes_on = animate(shell);
            let row = row_area(list, self.cursor - self.first_row);
            let bob = curves::sine(shell.time as i32 * 5, 1);
            shell.screen.overlay.sprite(&ui::MARKER, row.corner().offset(3 + bob, 1));
            shell.frame()?;
            dialog::show_warnings(shell, self.theme)?;
            if self.is_stale(shell) {
                return Ok(Pick::Focus(()));
            }
            if let Some((pick, effect)) = self.read(shell, looks, list) {
                shell.audio.play(effect);
                return Ok(pick);
            }
            if !goes_on {
                return Ok(Pick::Focus(()));
            }
        }
    }

    fn read(&mut self, shell: &Shell, looks: &[&Look], list: Rect) -> Option<(Pick<()>, Effect)> {
        let before = self.cursor;
        let mut step = None;
        match (shell.input.command(), shell.input.pointing()) {
            (Some(Command::Back), _) => return Some((Pick::Back, Effect::MenuBack)),
            (Some(Command::Up), _) => self.cursor = (before + looks.len() - 1) % looks.len(),
            (Some(Command::Down), _) => self.cursor = (before + 1) % looks.len(),
            (Some(Command::Left), _) if looks[before].is_adjustable() => step = Some(-1),
            (Some(Command::Right), _) if looks[before].is_adjustable() => step = Some(1),
            (Some(Command::Confirm), _) => step = Some(1),
            (_, Some(point)) if list.contains(point) => {
                self.cursor = self.first_row + ((point.y - list.top) / ROW_HEIGHT) as usize;
                step = shell.input.click().map(|it| looks[self.cursor].step_for_click(list, it.x));
            }
            (_, Some(point))
                if shell.input.click().is_some() && list.inset(-MARGIN).contains(point) =>
            {
                let shown = (list.height() / ROW_HEIGHT) as usize;
                if point.y < list.top && self.first_row > 0 {
                    self.cursor = self.first_row.saturating_sub(shown / 2 + 1);
                } else if point.y >= list.bottom && self.first_row + shown < looks.len() {
                    self.cursor = (self.first_row + shown + shown / 2).min(looks.len() - 1);
                }
            }
            _ => {}
        }
        let look = looks[self.cursor];
        match step {
            Some(_) if !look.is_enabled => Some((Pick::Focus(()), Effect::MenuRefuse)),
            Some(step) if look.is_adjustable() => {
                Some((Pick::Adjust((), step), Effect::MenuChange))
            }
            Some(_) => Some((Pick::Choose(()), Effect::MenuConfirm)),
            None => (self.cursor != before).then_some((Pick::Focus(()), Effect::MenuMove)),
        }
    }

    /// Returns where the rows are.
    fn paint(&mut self, shell: &mut Shell, looks: &[&Look]) -> Rect {
        let shown = looks.len().min(self.max_rows);
        let latest_first_row = self.cursor.min(looks.len() - shown);
        self.first_row =
            self.first_row.max((self.cursor + 1).saturating_sub(shown)).min(latest_first_row);
        let canvas = &mut shell.screen.backdrop;
        let current =
            self.painted.take().filter(|it| it.scene == shell.scene && it.rows.len() == shown);
        let mut painted =
            current.unwrap_or_else(|| self.paint_panel(canvas, shell.scene, looks.len()));
        let list = painted.list;

        for (place, old) in painted.rows.iter_mut().enumerate() {
            let (look, is_chosen) =
                (looks[self.first_row + place], self.first_row + place == self.cursor);
            if old.as_ref().is_none_or(|(was, was_chosen)| (was, *was_chosen) != (look, is_chosen))
            {
                let row = row_area(list, place);
                canvas.within(row, |canvas| look.paint(canvas, row, is_chosen, self.theme));
                *old = Some((look.clone(), is_chosen));
            }
        }
        if shown < looks.len() {
            let colour =
                |more| if more { self.theme.frame.shade(6) } else { self.theme.panel.shade(3) };
            let (above, below) = (self.first_row > 0, self.first_row + shown < looks.len());
            let x = list.centre().x - 3;
            canvas.silhouette(&ui::ARROW_UP, Point::new(x, list.top - 6), colour(above));
            canvas.silhouette(&ui::ARROW_DOWN, Point::new(x, list.bottom + 2), colour(below));
        }
        self.paint_advice(canvas, &mut painted, looks[self.cursor]);
        self.painted = Some(painted);
        list
    }

    fn paint_panel(&self, canvas: &mut Canvas, scene: u32, count: usize) -> Painted {
        let shown = count.min(self.max_rows);
        let arrows = if shown < count { SCROLL_ARROW_HEIGHT } else { 0 };
        let above = MARGIN + arrows + if self.title.is_empty() { 0 } else { TITLE_HEIGHT };
        let help = if self.help_lines == 0 { 0 } else { 5 + self.help_height() };
        let height = above + shown as i32 * ROW_HEIGHT + arrows + help + MARGIN;
        let area = Rect::new(
            self.left,
            self.top.unwrap_or((HINT_BAR.top - height) / 2),
            self.width,
            height,
        );
        panel(canvas, area, self.theme);
        canvas.text(
            &self.title,
            Point::new(area.centre().x, area.top + MARGIN),
            Pen::GOLD.centred(),
        );
        let list = Rect::new(
            area.left + 6,
            area.top + above,
            area.width() - 12,
            shown as i32 * ROW_HEIGHT,
        );
        let rows = alloc::vec![None; shown];
        Painted { scene, panel: area, list, rows, help: None, is_adjustable: None }
    }

    /// The chosen row's help, and the keys that work on it.
    fn paint_advice(&self, canvas: &mut Canvas, painted: &mut Painted, look: &Look) {
        if self.help_lines > 0 && painted.help.as_ref() != Some(&look.help) {
            let bottom = painted.panel.bottom - MARGIN + 1;
            let area = Rect { top: bottom - self.help_height(), bottom, ..painted.list };
            canvas.within(Rect { top: area.top - 3, ..area }, |canvas| {
                canvas.fill(area.inset(-3), self.theme.paper());
                canvas.fill(
                    Rect::new(area.left, area.top - 3, area.width(), 1),
                    self.theme.panel.shade(4),
                );
                canvas.paragraph(
                    &look.help,
                    area.offset(0, 1),
                    Pen::small(GREY.shade(4)).centred(),
                );
            });
            painted.help = Some(look.help.clone());
        }
        if self.has_hint_bar
            && painted.is_adjustable.replace(look.is_adjustable()) != Some(look.is_adjustable())
        {
            let act =
                if look.is_adjustable() { ("← →", "Change") } else { ("Enter", "Choose") };
            hints(canvas, &[("↑ ↓", "Select"), act, ("Esc", "Back")]);
        }
    }

    fn help_height(&self) -> i32 {
        self.help_lines * Font::SMALL.line_height
    }
}

fn row_area(list: Rect, place: usize) -> Rect {
    Rect::new(list.left, list.top + place as i32 * ROW_HEIGHT, list.width(), ROW_HEIGHT)
}
