//! The screen after a match: the game's own picture over a row of buttons.

use alloc::format;
use alloc::string::String;

use super::live::tell_of_no_replay;
use super::{AtEnd, Match, play_back, score};
use crate::engine::Ticks;
use crate::gfx::Rect;
use crate::shell::{Flow, Shell};
use crate::store::{Replay, replay_folder};
use crate::ui::ButtonRow;

/// The buttons and the key hints go here, over whatever the game has painted.
pub const RESULTS_BAR: Rect = Rect::new(0, 168, 320, 32);

/// Players are often still hammering their keys as a match ends, so no button counts until they
/// have rested for this long.
const REST: Ticks = Ticks::from_millis(500);

/// Returns whether the players chose `onward`, such as "Rematch", rather than the menu. `extra` is
/// called after each `Game::draw_results`, with the same age.
pub fn results(
    shell: &mut Shell,
    game: &dyn Match,
    replay: Option<&Replay>,
    onward: &str,
    extra: &mut dyn FnMut(&mut Shell, Ticks),
) -> Flow<bool> {
    Ok(results_with(shell, game, replay, &[onward], extra)?.is_some())
}

/// With up to three short `onward` buttons. Returns which was chosen, or `None` for the menu.
pub fn results_with(
    shell: &mut Shell,
    game: &dyn Match,
    replay: Option<&Replay>,
    onward: &[&str],
    extra: &mut dyn FnMut(&mut Shell, Ticks),
) -> Flow<Option<usize>> {
    let for_replay: &[&str] = match (replay, onward) {
        (None, _) => &["No replay"],
        (Some(_), [_]) => &["Watch again", "Save replay"],
        (Some(_), _) => &["Watch", "Save"],
    };
    let labels = &[onward, for_replay, &["Menu"]].concat();
    let mut buttons = ButtonRow::new(RESULTS_BAR.top + 2, labels, game.theme());
    let (mut age, mut rested, mut saved_as) = (Ticks::ZERO, Ticks::ZERO, None);
    loop {
        if age.is_zero() {
            shell.new_scene()?;
        }
        game.draw_results(shell, age);
        extra(shell, age);
        score::draw(shell, game, age);
        if age.is_zero() {
            buttons.paint_hints(&mut shell.screen.backdrop, "Menu");
        }
        buttons.draw(shell);
        let ticks = shell.frame()?;
        age.count_up();
        if rested < REST {
            rested = if shell.input.is_confirmed() { Ticks::ZERO } else { rested + Ticks(ticks) };
            continue;
        }
        let Some(pressed) = buttons.read(shell) else { continue };
        match (pressed.checked_sub(onward.len()), replay) {
            (None, _) => return Ok(Some(pressed)),
            (Some(0), None) => tell_of_no_replay(shell),
            (Some(0), Some(replay)) => {
                if let Err(cause) = play_back(shell, game.rewound(), replay, AtEnd::Stay)? {
                    shell.notice(&cause);
                }
                age = Ticks::ZERO;
            }
            (Some(1), Some(replay)) => {
                let outcome = saved_as.take().map_or_else(|| save(shell, game.word(), replay), Ok);
                shell.notice(&match &outcome {
                    Ok(name) => format!("Saved as {name}. Find it under Replays on the title."),
                    Err(cause) => format!("Replay not saved: {cause}"),
                });
                saved_as = outcome.ok();
            }
            (Some(_), _) => return Ok(None),
        }
    }
}

fn save(shell: &mut Shell, word: &str, replay: &Replay) -> Result<String, String> {
    shell.forgive_delay();
    replay_folder::add(shell.platform, word, replay).map_err(|error| format!("{error}"))
}
