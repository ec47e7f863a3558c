//! Watching a replay.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

use super::{Driver, Match, Progress, run_match};
use crate::audio::Audio;
use crate::engine::{Buttons, Seat};
use crate::input::{Command, Sharing};
use crate::shell::{Flow, Shell};
use crate::store::{Replay, Track};
use crate::ui;

const FAST_FORWARD: u32 = 6;
/// Holding the button that pauses for this many ticks hurries instead, for those with only a mouse.
const LONG_PRESS: u32 = 25;
/// The keys show for this many frames at the start, and during a pause.
const HINT_FRAMES: u32 = 280;

struct Playback<'a> {
    track: Track<'a>,
    is_paused: bool,
    frames: u32,
    held_for: u32,
}

impl Driver for Playback<'_> {
    fn advance(&mut self, shell: &mut Shell, game: &mut dyn Match, ticks: u32) -> Flow<Progress> {
        let held = shell.input.controls(Seat::One, Sharing::Alone, &|_| None).buttons;
        self.held_for = if held.contains(Buttons::A) { self.held_for + ticks } else { 0 };
        let hurrying = held.contains(Buttons::RIGHT) || self.held_for > LONG_PRESS;
        if shell.input.command() == Some(Command::Back) {
            return Ok(Progress::Abandoned);
        }
        self.is_paused ^= shell.input.is_confirmed();
        self.is_paused &= !hurrying;
        let due = match (self.is_paused, hurrying) {
            (true, _) => 0,
            (_, true) => FAST_FORWARD,
            _ => ticks,
        };
        let mut unheard = Audio::silent();
        for _ in 0..due {
            let Some(controls) = self.track.next() else { return Ok(Progress::Finished) };
            game.tick(controls, Some(if hurrying { &mut unheard } else { &mut shell.audio }));
        }
        self.frames += 1;
        Ok(Progress::Playing)
    }

    fn decorate(&self, shell: &mut Shell) {
        let text = match (self.is_paused, self.frames < HINT_FRAMES) {
            (true, _) => "Paused · Enter plays · Esc stops",
            (_, true) => "Replay · Enter pauses · hold → to hurry · Esc stops",
            _ => return,
        };
        ui::caption(&mut shell.screen.overlay, text);
    }
}

/// Plays `replay` on `game`, which has its setup. Gives the result line, `None` if the viewer left
/// early, or why the replay is no good.
pub fn play_back(
    shell: &mut Shell,
    game: Result<Box<dyn Match>, String>,
    replay: &Replay,
) -> Flow<Result<Option<String>, String>> {
    let mut game = match game {
        Ok(game) => game,
        Err(cause) => return Ok(Err(cause)),
    };
    let mut playback =
        Playback { track: Track::new(&replay.track), is_paused: false, frames: 0, held_for: 0 };
    if !run_match(shell, &mut *game, &mut playback)? {
        return Ok(Ok(None));
    }
    let (ticks, state) = (game.ticks(), game.checksum());
    if game.is_over() && (ticks, state) == (replay.ticks, replay.checksum) {
        return Ok(Ok(Some(game.result_line())));
    }
    Ok(Err(format!(
        "desync: recorded state {:08X} after {} ticks, but played to {state:08X} after {}",
        replay.checksum, replay.ticks.0, ticks.0
    )))
}
