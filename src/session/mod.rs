//! The game loop, and the ways of feeding it: live play here, replays, and (in `app::link`) a peer.

mod any_match;
mod bout;
mod count_in;
mod game;
mod herald;
mod live;
mod outcome;
mod pause;
mod playback;
mod results;
mod scene;
mod score;
mod sheet;
mod stage;

pub use any_match::Match;
pub use bout::{Bout, Feat, MAX_FEATS, Skill, Statistics};
pub(crate) use count_in::count_in;
pub use game::{Cast, FileOption, Game, Level, Lineup, Role, View};
pub use live::{Live, Played, demo, play, play_rematches};
pub use outcome::{Outcome, Verdict};
pub use pause::{Paused, pause};
pub(crate) use playback::{AtEnd, clock, play_back};
pub use results::{RESULTS_BAR, results, results_with};
pub use scene::Scene;
pub use score::{Handicap, MAX_HANDICAP};
pub(crate) use score::{paint_running_score, sides};
pub use sheet::{Tally, paint_tallies, paint_tip, portraits};
pub use stage::Stage;

use crate::shell::{Flow, Shell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Playing,
    Finished,
    Abandoned,
}

/// Decides, frame by frame, which ticks a match plays and with what controls.
pub trait Driver {
    /// `ticks` have fallen due since the last call.
    fn advance(&mut self, shell: &mut Shell, game: &mut dyn Match, ticks: u32) -> Flow<Progress>;

    /// Lists anything of its own that lies over the match.
    fn decorate(&self, _shell: &mut Shell) {}
}

/// The one game loop. Returns whether the match was played to its end.
pub fn run_match(shell: &mut Shell, game: &mut dyn Match, driver: &mut dyn Driver) -> Flow<bool> {
    shell.new_scene()?;
    shell.dismiss_old_notice();
    game.show(shell);
    let mut progress = Progress::Playing;
    while progress == Progress::Playing {
        shell.judge_time_left();
        game.draw(&mut shell.screen);
        driver.decorate(shell);
        let ticks = shell.frame()?;
        progress = driver.advance(shell, game, ticks)?;
    }
    game.hide();
    shell.audio.stop_tune();
    Ok(progress == Progress::Finished)
}
