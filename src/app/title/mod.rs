//! The title screen: the games' posters over two rows of buttons.

mod attract;
mod credits;
mod scenery;

use alloc::vec::Vec;

use super::catalogue::{Catalogue, Entry};
use super::{evening, link, replays, trophies};
use crate::audio::{Effect, Tune};
use crate::engine::{Seat, Ticks};
use crate::gfx::palette::VIOLET;
use crate::input::Command;
use crate::options;
use crate::players::{self, Rivalry, Side};
use crate::shell::{Exit, Flow, Shell};
use crate::ui::{self, ButtonRow, Theme};

const IDLE_BEFORE_DEMO: Ticks = Ticks::from_seconds(25);

type Visit = fn(&mut Shell, Catalogue) -> Flow<()>;

const BUTTONS: [&[(&str, Visit)]; 2] = [
    &[
        ("Players", |shell, _| players::choose(shell, Theme::TITLE, &Seat::BOTH)),
        ("★  The Evening: play them all  ★", evening::home),
        ("Trophies", trophies::run),
    ],
    &[
        ("Link play", link::open_menu),
        ("Replays", replays::browse),
        ("Options", |shell, _| options::menu(shell)),
        ("Credits", credits::show),
        ("Quit", |_, _| Err(Exit::QUIT)),
    ],
];

#[derive(Clone, Copy)]
enum Choice {
    Game,
    Button(Visit),
}

struct Title {
    games: Catalogue,
    /// The chosen one's place in the catalogue.
    game: usize,
    rows: [ButtonRow<'static>; 2],
    has_rivals: bool,
    demos_shown: usize,
}

/// Returns only by way of an [`Exit`].
pub fn run(shell: &mut Shell, games: Catalogue) -> Flow<()> {
    let row = |row: usize, top, theme| {
        ButtonRow::new(top, &BUTTONS[row].iter().map(|it| it.0).collect::<Vec<_>>(), theme)
    };
    let rows = [row(0, 155, Theme { panel: VIOLET, ..Theme::TITLE }), row(1, 171, Theme::TITLE)];
    let game = games.iter().position(|game| Some(game.id) == shell.arguments.game).unwrap_or(0);
    let mut title = Title { games, game, rows, has_rivals: false, demos_shown: 0 };
    title.rows[0].cursor = 1;
    title.focus_on(None);
    loop {
        shell.new_scene()?;
        shell.audio.play_tune(Tune::Title);
        let rivals = latest_rivals(shell);
        title.has_rivals = rivals.is_some();
        scenery::paint(&mut shell.screen.backdrop, games.motto(), rivals, title.shown());
        let keys = [("← ↑ ↓ →", "Select"), ("Enter", "Choose"), ("Esc", "Quit")];
        ui::hints(&mut shell.screen.backdrop, &keys);
        title.wait_and_visit(shell)?;
    }
}

/// The last two who met, if one of them has a seat now.
fn latest_rivals(shell: &mut Shell) -> Option<scenery::Rivals> {
    let list = players::list(shell);
    let present = [list.in_seat(Seat::One), list.in_seat(Seat::Two), list.at_link()];
    let is_present = |side: &Side| present.iter().any(|it| side.player() == Some(it.id));
    let is_current = |it: &&Rivalry| it.has_begun() && it.sides.iter().any(is_present);
    let rivalry = list.rivalries().iter().find(is_current)?;
    Some(scenery::Rivals {
        names: rivalry.sides.map(|side| list.name_of(side)),
        portraits: rivalry.sides.map(|side| list.portrait_of(side)),
        score: rivalry.score,
        leader: rivalry.leader(),
    })
}

impl Title {
    /// The place of the first poster on screen. More games than fit are shown a page at a time.
    fn first_shown(&self) -> usize {
        self.game - self.game % scenery::CARDS
    }

    fn shown(&self) -> &'static [Entry] {
        let rest = &self.games.0[self.first_shown()..];
        &rest[..rest.len().min(scenery::CARDS)]
    }

    /// Returns once another screen has been and gone, or other posters are needed.
    fn wait_and_visit(&mut self, shell: &mut Shell) -> Flow<()> {
        let (mut idle, mut painted, scene) = (Ticks::ZERO, None, shell.scene);
        let first = self.first_shown();
        while idle < IDLE_BEFORE_DEMO {
            let lit = self.focus().is_none().then_some(self.game - first);
            if painted.replace(lit) != Some(lit) {
                scenery::paint_frames(&mut shell.screen.backdrop, self.shown(), lit);
            }
            self.rows.iter_mut().for_each(|row| row.draw(shell));
            scenery::animate(&mut shell.screen.overlay, shell.time, lit, !self.has_rivals);
            idle += Ticks(shell.frame()?);
            ui::show_warnings(shell, Theme::TITLE)?;
            if shell.scene != scene {
                return Ok(());
            }
            if shell.input.any_press() || shell.input.pointing().is_some() {
                idle = Ticks::ZERO;
            }
            match self.read(shell) {
                Some(Choice::Button(visit)) => return visit(shell, self.games),
                Some(Choice::Game) => {
                    shell.audio.play(Effect::MenuConfirm);
                    return (self.games.0[self.game].home)(shell);
                }
                None if self.first_shown() != first => return Ok(()),
                None => {}
            }
        }
        self.demos_shown += 1;
        attract::play(shell, &self.games.0[(self.demos_shown - 1) % self.games.0.len()])
    }

    /// The row of buttons that has the cursor, unless the posters have it.
    fn focus(&self) -> Option<usize> {
        self.rows.iter().position(|row| row.has_focus)
    }

    fn focus_on(&mut self, focus: Option<usize>) {
        for (place, row) in self.rows.iter_mut().enumerate() {
            row.has_focus = focus == Some(place);
        }
    }

    fn read(&mut self, shell: &mut Shell) -> Option<Choice> {
        let (before, count) = ((self.game, self.focus()), self.games.0.len());
        let under = |point| (0..self.shown().len()).find(|&it| scenery::card(it).contains(point));
        let pointed = shell.input.pointing().and_then(under).map(|it| self.first_shown() + it);
        let stepped = |step| ui::cycled(before.1, &[None, Some(0), Some(1)], step);
        match (shell.input.command(), pointed, before.1) {
            // The first Esc only goes to Quit, so that backing out of a game never overshoots.
            (Some(Command::Back), ..) if !self.rows[1].is_on_last() => {
                self.focus_on(None);
                self.rows[1].go_to_last();
            }
            (Some(Command::Up), ..) => self.focus_on(stepped(-1)),
            (Some(Command::Down), ..) => self.focus_on(stepped(1)),
            (_, Some(game), _) => {
                self.game = game;
                self.focus_on(None);
            }
            (Some(Command::Left), _, None) => self.game = (self.game + count - 1) % count,
            (Some(Command::Right), _, None) => self.game = (self.game + 1) % count,
            (Some(Command::Confirm), _, None) => return Some(Choice::Game),
            _ => return self.read_buttons(shell),
        }
        if pointed.is_some() && shell.input.click().is_some() {
            return Some(Choice::Game);
        }
        if before != (self.game, self.focus()) {
            shell.audio.play(Effect::MenuMove);
        }
        None
    }

    fn read_buttons(&mut self, shell: &mut Shell) -> Option<Choice> {
        let before = self.focus();
        (0..self.rows.len()).find_map(|row| {
            let pressed = self.rows[row].read(shell);
            // The mouse may have brought the cursor here from the other row.
            if self.rows[row].has_focus && before != Some(row) {
                self.focus_on(Some(row));
            }
            pressed.map(|button| Choice::Button(BUTTONS[row][button].1))
        })
    }
}
