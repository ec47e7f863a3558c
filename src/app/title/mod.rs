//! The title screen: three posters over a row of buttons.

mod attract;
mod credits;
mod replays;
mod scenery;

pub use scenery::new_plain_scene;

use super::{Flow, Shell, catalogue, link, options};
use crate::audio::{Effect, Tune};
use crate::engine::{GameId, Ticks};
use crate::input::Command;
use crate::ui::{self, ButtonRow, Theme};

const IDLE_BEFORE_DEMO: Ticks = Ticks::from_seconds(25);
const BUTTONS_TOP: i32 = 167;

type Visit = fn(&mut Shell) -> Flow<()>;

const BUTTONS: [(&str, Visit); 5] = [
    ("Link play", link::menu),
    ("Replays", replays::browse),
    ("Options", options::menu),
    ("Credits", credits::show),
    ("Quit", |_| Err(super::Exit::QUIT)),
];

struct Title {
    game: usize,
    buttons: ButtonRow<'static>,
    demos_shown: usize,
}

/// Returns only by way of an [`super::Exit`].
pub fn run(shell: &mut Shell) -> Flow<()> {
    let mut buttons = ButtonRow::new(BUTTONS_TOP, &BUTTONS.map(|(label, _)| label), Theme::TITLE);
    buttons.has_focus = false;
    let game = shell.arguments.game.map_or(0, |game| game as usize);
    let mut title = Title { game, buttons, demos_shown: 0 };
    loop {
        shell.new_scene()?;
        shell.audio.play_tune(Tune::Title);
        scenery::paint(&mut shell.screen.backdrop);
        let keys = [("← ↑ ↓ →", "Select"), ("Enter", "Choose"), ("Esc", "Quit")];
        ui::hints(&mut shell.screen.backdrop, &keys);
        title.wait_and_visit(shell)?;
    }
}

impl Title {
    /// Returns once another screen has been and gone.
    fn wait_and_visit(&mut self, shell: &mut Shell) -> Flow<()> {
        let (mut idle, mut painted, scene) = (Ticks::ZERO, None, shell.scene);
        while idle < IDLE_BEFORE_DEMO {
            let lit = (!self.buttons.has_focus).then_some(self.game);
            if painted.replace(lit) != Some(lit) {
                scenery::paint_frames(&mut shell.screen.backdrop, lit);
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
            if let Some(visit) = self.read(shell) {
                return visit(shell);
            }
        }
        self.demos_shown += 1;
        attract::play(shell, GameId::ALL[(self.demos_shown - 1) % GameId::ALL.len()])
    }

    fn read(&mut self, shell: &mut Shell) -> Option<Visit> {
        let (before, count) = ((self.game, self.buttons.has_focus), GameId::ALL.len());
        let under = |point| (0..count).find(|&game| scenery::card(game).contains(point));
        let pointed = shell.input.pointing().and_then(under);
        match (shell.input.command(), pointed) {
            // The first Esc only goes to Quit, so that backing out of a game never overshoots.
            (Some(Command::Back), _) if !self.buttons.is_on_last() => self.buttons.go_to_last(),
            (Some(Command::Up | Command::Down), _) => self.buttons.has_focus ^= true,
            (_, Some(game)) => (self.game, self.buttons.has_focus) = (game, false),
            (Some(Command::Left), _) if !before.1 => self.game = (self.game + count - 1) % count,
            (Some(Command::Right), _) if !before.1 => self.game = (self.game + 1) % count,
            (Some(Command::Confirm), _) if !before.1 => return Some(self.enter_game(shell)),
            _ => return self.buttons.read(shell).map(|button| BUTTONS[button].1),
        }
        if pointed.is_some() && shell.input.click().is_some() {
            return Some(self.enter_game(shell));
        }
        if before != (self.game, self.buttons.has_focus) {
            shell.audio.play(Effect::MenuMove);
        }
        None
    }

    fn enter_game(&self, shell: &mut Shell) -> Visit {
        shell.audio.play(Effect::MenuConfirm);
        catalogue::entry(GameId::ALL[self.game]).home
    }
}
