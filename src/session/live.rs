//! A match played at this PC, and recorded as it goes.

use alloc::boxed::Box;
use alloc::format;

use super::pause::pause_locally;
use super::{
    Driver, Game, Handicap, Lineup, Match, Paused, Progress, Stage, results, run_match, score,
};
use crate::engine::{Seat, Ticks};
use crate::shell::{Exit, Flow, Shell};
use crate::store::{Recorder, Replay, replay_folder};

#[derive(Default)]
pub struct Live {
    pub recorder: Recorder,
}

impl Live {
    pub fn play_ticks(&mut self, shell: &mut Shell, game: &mut dyn Match, ticks: u32) -> Progress {
        for _ in 0..ticks {
            let controls = Seat::BOTH.map(|seat| game.controls(seat, &mut shell.input));
            self.recorder.push(controls);
            game.tick(controls, Some(&mut shell.audio));
            if game.is_over() {
                return Progress::Finished;
            }
        }
        Progress::Playing
    }

    /// Enters a finished match in the players' records.
    ///
    /// Returns its replay, which is kept as the last match if a person played, and written to the
    /// `/RECORD` file if there is one. `None` if the match was too long to record.
    pub fn finish(self, shell: &mut Shell, game: &dyn Match) -> Flow<Option<Replay>> {
        score::enter(shell, game);
        let replay = self.recorder.finish_with(&game.result()).map(|track| Replay {
            setup: game.setup().clone(),
            ticks: game.ticks(),
            checksum: game.checksum(),
            track,
        });
        if game.cast().people() > 0 {
            keep_as_last(shell, replay.as_ref());
        }
        let Some(path) = &shell.arguments.record else { return Ok(replay) };
        let trouble = match replay.as_ref().map(|replay| replay.record_to(shell.platform, path)) {
            Some(Ok(())) => return Ok(replay),
            Some(Err(cause)) => cause,
            None => format!("{path} not saved: the match was too long to record"),
        };
        if shell.arguments.demo {
            return Err(Exit::bad_input(trouble));
        }
        shell.notice(&trouble);
        Ok(replay)
    }
}

fn keep_as_last(shell: &mut Shell, replay: Option<&Replay>) {
    match replay.map(|replay| replay_folder::keep_as_last(shell.platform, replay)) {
        Some(Ok(())) => {}
        Some(Err(cause)) => shell.notice_once(&cause),
        None => tell_of_no_replay(shell),
    }
}

pub(super) fn tell_of_no_replay(shell: &mut Shell) {
    let limit = Recorder::MAX_BYTES / 1024;
    shell.notice(&format!(
        "This match was too long to record: a replay holds up to {limit} KB of moves."
    ));
}

impl Driver for Live {
    fn advance(&mut self, shell: &mut Shell, game: &mut dyn Match, ticks: u32) -> Flow<Progress> {
        let only_watching = game.cast().people() == 0;
        if shell.input.wants_pause() || (only_watching && shell.input.any_press()) {
            if pause_locally(shell, game)? == Paused::Leave {
                return Ok(Progress::Abandoned);
            }
            if game.ticks().is_zero() {
                self.recorder.restart();
            }
            return Ok(Progress::Playing);
        }
        Ok(self.play_ticks(shell, game, ticks))
    }
}

/// A finished match.
pub struct Played<G: Game> {
    pub stage: Box<Stage<G>>,
    pub replay: Option<Replay>,
}

impl<G: Game> Played<G> {
    /// The results screen; see [`results`].
    pub fn results(
        &self,
        shell: &mut Shell,
        onward: &str,
        extra: &mut dyn FnMut(&mut Shell, Ticks),
    ) -> Flow<bool> {
        results(shell, &*self.stage, self.replay.as_ref(), onward, extra)
    }

    /// See [`super::results_with`].
    pub fn results_with(
        &self,
        shell: &mut Shell,
        onward: &[&str],
        extra: &mut dyn FnMut(&mut Shell, Ticks),
    ) -> Flow<Option<usize>> {
        super::results_with(shell, &*self.stage, self.replay.as_ref(), onward, extra)
    }
}

/// Plays one match. `None` if it was abandoned.
pub fn play<G: Game>(shell: &mut Shell, lineup: &Lineup<G>) -> Flow<Option<Played<G>>> {
    let mut stage = Stage::new(lineup, shell.next_seed());
    let mut live = Live::default();
    if !run_match(shell, &mut *stage, &mut live)? {
        return Ok(None);
    }
    Ok(Some(Played { replay: live.finish(shell, &*stage)?, stage }))
}

/// Match, results and rematch, until the players have had enough.
pub fn play_rematches<G: Game>(shell: &mut Shell, mut lineup: Lineup<G>) -> Flow<()> {
    let mut handicap = Handicap::default();
    while let Some(played) = play(shell, &lineup)?
        && played.results(shell, "Rematch", &mut |_, _| {})?
    {
        lineup = played.stage.lineup().clone();
        played.stage.game().settle_rematch(&mut lineup.settings);
        G::prepare_rematch(&mut lineup.settings);
        let describe = |seat, steps| G::handicap(&mut lineup.settings.clone(), seat, steps);
        if let Some((seat, steps)) = handicap.review(shell, &*played.stage, &describe)? {
            G::handicap(&mut lineup.settings, seat, steps);
        }
    }
    Ok(())
}

/// `/DEMO`: ends with the result line.
pub fn demo(shell: &mut Shell, game: &mut dyn Match) -> Flow<Exit> {
    let mut live = Live::default();
    if !run_match(shell, game, &mut live)? {
        return Ok(Exit::QUIT);
    }
    live.finish(shell, game)?;
    Ok(Exit::fine(game.result_line()))
}
