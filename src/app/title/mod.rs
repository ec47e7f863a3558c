//! The title screen: the games' posters over a row of buttons.

mod attract;
mod credits;
mod scenery;

use super::catalogue::{Catalogue, Entry};
use super::{link, replays};
use crate::audio::{Effect, Tune};
use crate::engine::Ticks;
use crate::input::Command;
use crate::options;
use crate::shell::{Exit, Flow, Shell};
use crate::ui::{self, ButtonRow, Theme};

const IDLE_BEFORE_DEMO: Ticks = Ticks::from_seconds(25);
const BUTTONS_TOP: i32 = 167;

type Visit = fn(&mut Shell, Catalogue) -> Flow<()>;

const BUTTONS: [(&str, Visit); 5] = [
    ("Link play", link::open_menu),
    ("Replays", replays::browse),
    ("Options", |shell, _| options::menu(shell)),
    ("Credits", credits::show),
    ("Quit", |_, _| Err(Exit::QUIT)),
];

#[derive(Clone, Copy)]
enum Choice {
    Game,
    Button(usize),
}

struct Title {
    games: Catalogue,
    /// The chosen one's place in the catalogue.
    game: usize,
    buttons: ButtonRow<'static>,
    demos_shown: usize,
}

/// Returns only by way of an [`Exit`].
pub fn run(shell: &mut Shell, games: Catalogue) -> Flow<()> {
    let mut buttons = ButtonRow::new(BUTTONS_TOP, &BUTTONS.map(|(label, _)| label), Theme::TITLE);
    buttons.has_focus = false;
    let game = games.iter().position(|game| Some(game.id) == shell.arguments.game).unwrap_or(0);
    let mut title = Title { games, game, buttons, demos_shown: 0 };
    loop {
        shell.new_scene()?;
        shell.audio.play_tune(Tune::Title);
        scenery::paint(&mut shell.screen.backdrop, games.motto(), title.shown());
        let keys = [("← ↑ ↓ →", "Select"), ("Enter", "Choose"), ("Esc", "Quit")];
        ui::hints(&mut shell.screen.backdrop, &keys);
        title.wait_and_visit(shell)?;
    }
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
            let lit = (!self.buttons.has_focus).then_some(self.game - first);
            if painted.replace(lit) != Some(lit) {
                scenery::paint_frames(&mut shell.screen.backdrop, self.shown(), lit);
            }
            self.buttons.draw(shell);
            scenery::animate(&mut shell.screen.overlay, shell.time, lit);
            idle += Ticks(shell.frame()?);
            ui::show_warnings(shell, Theme::TITLE)?;
            if shell.scene != scene {
                return Ok(());
            }
            if shell.input.any_press() || shell.input.pointing().is_some() {
                idle = Ticks::ZERO;
            }
            match self.read(shell) {
                Some(Choice::Button(button)) => return BUTTONS[button].1(shell, self.games),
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

    fn read(&mut self, shell: &mut Shell) -> Option<Choice> {
        let (before, count) = ((self.game, self.buttons.has_focus), self.games.0.len());
        let under = |point| (0..self.shown().len()).find(|&it| scenery::card(it).contains(point));
        let pointed = shell.input.pointing().and_then(under).map(|it| self.first_shown() + it);
        match (shell.input.command(), pointed) {
            // The first Esc only goes to Quit, so that backing out of a game never overshoots.
            (Some(Command::Back), _) if !self.buttons.is_on_last() => self.buttons.go_to_last(),
            (Some(Command::Up | Command::Down), _) => self.buttons.has_focus ^= true,
            (_, Some(game)) => (self.game, self.buttons.has_focus) = (game, false),
            (Some(Command::Left), _) if !before.1 => self.game = (self.game + count - 1) % count,
            (Some(Command::Right), _) if !before.1 => self.game = (self.game + 1) % count,
            (Some(Command::Confirm), _) if !before.1 => return Some(Choice::Game),
            _ => return self.buttons.read(shell).map(Choice::Button),
        }
        if pointed.is_some() && shell.input.click().is_some() {
            return Some(Choice::Game);
        }
        if before != (self.game, self.buttons.has_focus) {
            shell.audio.play(Effect::MenuMove);
        }
        None
    }
}
