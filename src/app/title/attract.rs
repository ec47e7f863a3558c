//! The demos that an idle title plays.

use crate::app::catalogue::Entry;
use crate::engine::Ticks;
use crate::session::{Driver, Live, Match, Progress, run_match};
use crate::shell::{Flow, Shell};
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

pub fn play(shell: &mut Shell, game: &Entry) -> Flow<()> {
    let seed = shell.platform.entropy();
    let mut demo = (game.exhibition)(shell, seed)?;
    run_match(shell, &mut *demo, &mut Attract(Live::default())).map(drop)
}
