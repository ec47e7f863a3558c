//! The demos that an idle title plays.

use crate::app::{Driver, Flow, Live, Match, Progress, Shell, catalogue, run_match};
use crate::engine::{GameId, Ticks};
use crate::ui;

const LONGEST_DEMO: Ticks = Ticks::from_seconds(40);

struct Attract(Live);

impl Driver for Attract {
    fn advance(&mut self, shell: &mut Shell, game: &mut dyn Match, ticks: u32) -> Flow<Progress> {
        if shell.input.any_press() || game.ticks() > LONGEST_DEMO {
            return Ok(Progress::Abandoned);
        }
        Ok(self.0.play_ticks(shell, game, ticks))
    }

    fn decorate(&self, shell: &mut Shell) {
        if shell.time % 256 < 160 {
            ui::caption(&mut shell.screen.overlay, "Demo · press any key");
        }
    }
}

pub fn play(shell: &mut Shell, game: GameId) -> Flow<()> {
    let seed = shell.platform.entropy();
    let mut demo = (catalogue::entry(game).exhibition)(shell, seed)?;
    run_match(shell, &mut *demo, &mut Attract(Live::default())).map(drop)
}
