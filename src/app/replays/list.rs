//! The list of the replays beside the EXE, to watch, rename and delete them.

use alloc::format;
use alloc::vec::Vec;

use super::card::{self, Card, Rerun};
use crate::app::catalogue::Catalogue;
use crate::audio::Effect;
use crate::gfx::palette::GREY;
use crate::gfx::{Canvas, Pen, Point, Rect, Surface};
use crate::input::{Command, Key};
use crate::label;
use crate::session::AtEnd;
use crate::shell::{Flow, Shell};
use crate::store::replay_folder::{self, File, Listing, MAX_STEM};
use crate::ui::{self, ButtonRow, Theme};

const THEME: Theme = Theme::TITLE;
const SHOWN: usize = 6;
const PANEL: Rect = Rect::new(3, 2, 314, 183);
const COUNT: Rect = Rect::new(110, 10, 200, 10);
const CARDS: Rect = Rect::new(9, 23, 295, SHOWN as i32 * card::HEIGHT);
const SCROLL_BAR: Rect = Rect::new(306, CARDS.top, 6, CARDS.height());
const PAGE_UP: Key = Key(0xC9);
const PAGE_DOWN: Key = Key(0xD1);

const NONE_YET: &str = "There are none yet. Your last match will always be here, with any that \
    you keep by choosing Save replay after it.";

#[derive(Clone, Copy)]
enum Choice {
    Watch,
    Rename,
    Delete,
    Back,
}

const CHOICES: [(Choice, &str); 4] = [
    (Choice::Watch, "Watch"),
    (Choice::Rename, "Rename"),
    (Choice::Delete, "Delete"),
    (Choice::Back, "Back"),
];

struct Row {
    /// Its file's place in the listing.
    place: usize,
    card: Card,
    /// Whether it was the chosen one when it was last painted.
    painted: Option<bool>,
}

struct Browser {
    games: Catalogue,
    listing: Listing,
    cursor: usize,
    first: usize,
    /// Only the files on screen are read, since a floppy takes a second over each.
    rows: Vec<Row>,
    rerun: Option<(usize, Rerun)>,
}

pub fn browse(shell: &mut Shell, games: Catalogue) -> Flow<()> {
    let listing = replay_folder::list(shell.platform);
    if listing.newest.is_empty() {
        return ui::message(shell, THEME, "Replays", NONE_YET);
    }
    let mut browser =
        Browser { games, listing, cursor: 0, first: 0, rows: Vec::new(), rerun: None };
    let mut painted = None;
    while !browser.listing.newest.is_empty() {
        if painted != Some(shell.scene) {
            ui::new_plain_scene(shell)?;
            paint_frame(&mut shell.screen.backdrop);
            browser.rows.iter_mut().for_each(|row| row.painted = None);
            painted = Some(shell.scene);
        }
        let choice = browser.choose(shell)?;
        browser.rerun = None;
        match choice {
            Choice::Watch => browser.watch(shell)?,
            Choice::Rename => browser.rename(shell)?,
            Choice::Delete => browser.delete(shell)?,
            Choice::Back => break,
        }
    }
    Ok(())
}

fn paint_frame(canvas: &mut Canvas) {
    ui::panel(canvas, PANEL, THEME);
    canvas.text("Replays", Point::new(CARDS.left + 2, PANEL.top + 6), Pen::GOLD);
    let keys = [("↑ ↓", "Replay"), ("← →", "Action"), ("Enter", "Choose"), ("Esc", "Back")];
    ui::hints(canvas, &keys);
}

impl Browser {
    fn chosen(&self) -> &File {
        &self.listing.newest[self.cursor]
    }

    /// The buttons start on Watch each time, so that a second press deletes nothing.
    fn choose(&mut self, shell: &mut Shell) -> Flow<Choice> {
        let mut buttons = ButtonRow::new(CARDS.bottom + 3, &CHOICES.map(|it| it.1), THEME);
        let mut painted = None;
        loop {
            if painted.replace(self.cursor) != Some(self.cursor) {
                self.scroll(shell);
                self.paint_place(&mut shell.screen.backdrop);
            }
            self.paint_rows(&mut shell.screen.backdrop);
            buttons.draw(shell);
            shell.frame()?;
            self.work_out_results(shell)?;
            if self.steer(shell) {
                shell.audio.play(Effect::MenuConfirm);
                return Ok(Choice::Watch);
            }
            if let Some(button) = buttons.read(shell) {
                return Ok(CHOICES[button].0);
            }
        }
    }

    /// Moves the cursor. Returns whether the chosen replay was clicked.
    fn steer(&mut self, shell: &mut Shell) -> bool {
        let (input, before, count) = (&shell.input, self.cursor, self.listing.newest.len());
        let under = |point: Point| self.first + ((point.y - CARDS.top) / card::HEIGHT) as usize;
        let clicked = input.click().filter(|&it| CARDS.contains(it)).map(under);
        let on_bar = input.click().filter(|&it| SCROLL_BAR.inset(-2).contains(it));
        let cursor = match (input.command(), clicked, on_bar) {
            (_, Some(place), _) if place < count => place,
            (_, _, Some(point)) if point.y < self.thumb().top => self.first.saturating_sub(SHOWN),
            (_, _, Some(point)) if point.y >= self.thumb().bottom => self.first + 2 * SHOWN - 1,
            _ if input.was_pressed(PAGE_UP) => before.saturating_sub(SHOWN),
            _ if input.was_pressed(PAGE_DOWN) => before + SHOWN,
            (Some(Command::Up), ..) => (before + count - 1) % count,
            (Some(Command::Down), ..) => (before + 1) % count,
            _ => before,
        };
        self.cursor = cursor.min(count - 1);
        if self.cursor != before {
            shell.audio.play(Effect::MenuMove);
        }
        clicked == Some(before)
    }

    /// Brings the cursor into view, and reads the files that come with it.
    fn scroll(&mut self, shell: &mut Shell) {
        let (files, before) = (&self.listing.newest, self.first);
        let latest = self.cursor.min(files.len().saturating_sub(SHOWN));
        self.first = before.max((self.cursor + 1).saturating_sub(SHOWN)).min(latest);
        let shown = self.first..files.len().min(self.first + SHOWN);
        self.rows.retain(|row| shown.contains(&row.place));
        self.rerun.take_if(|(place, _)| !shown.contains(place));
        for (index, place) in shown.enumerate() {
            match self.rows.get_mut(index).filter(|row| row.place == place) {
                Some(row) => row.painted = row.painted.filter(|_| self.first == before),
                None => {
                    let card = Card::read(shell, self.games, &files[place]);
                    self.rows.insert(index, Row { place, card, painted: None });
                }
            }
        }
    }

    fn work_out_results(&mut self, shell: &mut Shell) -> Flow<()> {
        let (place, result) = match &mut self.rerun {
            Some((place, rerun)) => (*place, rerun.go_on()),
            None => {
                let Some(&Row { place, .. }) = self.rows.iter().find(|it| it.card.lacks_result())
                else {
                    return Ok(());
                };
                let started = Rerun::start(shell, self.games, &self.listing.newest[place])?;
                (place, started.map(|rerun| self.rerun = Some((place, rerun))).err().map(Err))
            }
        };
        if let Some(result) = result {
            let row = &mut self.rows[place - self.first];
            row.card.settle(result);
            (row.painted, self.rerun) = (None, None);
        }
        Ok(())
    }

    fn paint_rows(&mut self, canvas: &mut Canvas) {
        for (index, row) in (0..).zip(&mut self.rows) {
            let is_chosen = row.place == self.cursor;
            if row.painted.replace(is_chosen) != Some(is_chosen) {
                let top = CARDS.top + index * card::HEIGHT;
                let area = Rect::new(CARDS.left, top, CARDS.width(), card::HEIGHT);
                let file = &self.listing.newest[row.place];
                canvas.within(area, |canvas| row.card.paint(canvas, area, file, is_chosen));
            }
        }
    }

    fn thumb(&self) -> Rect {
        let count = self.listing.newest.len().max(SHOWN) as i32;
        let height = (SCROLL_BAR.height() * SHOWN as i32 / count).max(10);
        let down =
            (SCROLL_BAR.height() - height) * self.first as i32 / (count - SHOWN as i32).max(1);
        Rect::new(SCROLL_BAR.left, SCROLL_BAR.top + down, SCROLL_BAR.width(), height)
    }

    /// Where in the list the cursor is.
    fn paint_place(&self, canvas: &mut Canvas) {
        let (number, listed, total) =
            (self.cursor + 1, self.listing.newest.len(), self.listing.total);
        let text = if total > listed {
            label!("{number} of the newest {listed} · {} not listed", total - listed)
        } else {
            label!("{number} of {listed}")
        };
        canvas.fill(COUNT, THEME.paper());
        canvas.text(
            &text,
            Point::new(COUNT.right, COUNT.top + 1),
            Pen::small(GREY.shade(5)).right(),
        );
        canvas.fill(SCROLL_BAR, THEME.panel.shade(0));
        ui::bar(canvas, self.thumb(), if listed > SHOWN { THEME.frame } else { THEME.panel });
    }

    fn watch(&mut self, shell: &mut Shell) -> Flow<()> {
        let outcome = match card::load(shell, self.chosen()) {
            Ok(replay) => super::watch(shell, self.games, &replay, AtEnd::Stay)?.map(drop),
            Err(cause) => Err(cause),
        };
        if let Err(cause) = outcome {
            shell.notice(&format!("{}: {cause}", self.chosen().name));
        }
        Ok(())
    }

    fn rename(&mut self, shell: &mut Shell) -> Flow<()> {
        let Some(typed) = ui::ask_name(shell, THEME, "New name", MAX_STEM)? else { return Ok(()) };
        match replay_folder::rename(shell.platform, &self.chosen().name, &typed) {
            Ok(name) => {
                self.read_again(shell);
                let place = self.listing.newest.iter().position(|file| file.name == name);
                self.cursor = place.unwrap_or(self.cursor);
            }
            Err(cause) => shell.notice(&format!("Not renamed: {cause}.")),
        }
        Ok(())
    }

    fn delete(&mut self, shell: &mut Shell) -> Flow<()> {
        let text = format!("{} will be gone for good.", self.chosen().name);
        if ui::confirm(shell, THEME, "Delete?", &text, ["Delete it", "Keep it"])? {
            match replay_folder::delete(shell.platform, &self.chosen().name) {
                Ok(()) => self.read_again(shell),
                Err(cause) => shell.notice(&format!("Not deleted: {cause}.")),
            }
        }
        Ok(())
    }

    fn read_again(&mut self, shell: &mut Shell) {
        self.listing = replay_folder::list(shell.platform);
        self.cursor = self.cursor.min(self.listing.newest.len().saturating_sub(1));
        self.rows.clear();
        shell.screen.backdrop.fill(CARDS, THEME.paper());
    }
}
