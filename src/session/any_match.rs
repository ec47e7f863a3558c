//! What the loop, the pause menu, replays and the link ask of a match, whatever its game.

use alloc::boxed::Box;
use alloc::string::String;

use super::{Cast, Outcome, Statistics};
use crate::audio::Audio;
use crate::engine::{Controls, Seat, Setup, Ticks};
use crate::gfx::Screen;
use crate::input::Input;
use crate::players::Honours;
use crate::shell::{Flow, Shell};
use crate::ui::Theme;

pub trait Match {
    fn setup(&self) -> &Setup;
    fn cast(&self) -> &Cast;
    fn theme(&self) -> Theme;
    fn hides_when_paused(&self) -> bool;
    /// See [`super::Game::WORD`].
    fn word(&self) -> &'static str {
        "game"
    }
    /// The same match before its first tick, with both seats' controls to come from elsewhere.
    fn rewound(&self) -> Result<Box<dyn Match>, String> {
        Err("this match cannot be played again".into())
    }

    /// Makes the view, which paints the screen.
    fn show(&mut self, shell: &mut Shell);
    /// Like `show`, when the screen still has the match as it was at some other tick.
    fn show_after_jump(&mut self, shell: &mut Shell) {
        shell.screen.clear();
        self.show(shell);
    }
    /// Drops the view and the saved states, to free their memory.
    fn hide(&mut self);
    fn draw(&mut self, screen: &mut Screen);
    fn draw_results(&self, shell: &mut Shell, age: Ticks);
    fn help(&self, shell: &mut Shell) -> Flow<()>;

    /// One tick's controls from the person or computer in `seat`.
    fn controls(&mut self, seat: Seat, input: &mut Input) -> Controls;
    /// With no `audio` the tick is neither heard nor seen.
    fn tick(&mut self, controls: [Controls; 2], audio: Option<&mut Audio>);
    fn is_over(&self) -> bool;
    /// See [`super::Game::left_seat`].
    fn left_seat(&self) -> Seat {
        Seat::One
    }
    /// See [`super::Game::outcome`].
    fn outcome(&self) -> Outcome {
        Outcome::Drawn
    }
    fn statistics(&self) -> Statistics {
        Statistics::default()
    }
    /// See [`super::Game::honours`].
    fn honours(&self, _seat: Seat, _honours: &mut Honours) {}
    /// How many have been played. It stops when the match is over.
    fn ticks(&self) -> Ticks;
    fn checksum(&self) -> u32;
    /// Such as `fruit result=23-19 ticks=8400 state=1A2B3C4D`.
    fn result_line(&self) -> String;
    /// See [`crate::engine::Rules::result`].
    fn result(&self) -> String {
        String::new()
    }
    /// See [`super::Game::HAS_SCORES_ON_TOP`].
    fn has_scores_on_top(&self) -> bool {
        false
    }

    /// See [`super::Game::COUNTS_IN`].
    fn counts_in(&self) -> bool {
        false
    }
    /// See [`super::Game::score_line`].
    fn score_line(&self) -> String {
        String::new()
    }
    /// Back to the first tick, with the same players.
    fn restart(&mut self, _seed: u32) {}
    /// Who plays `seat`, if it can change hands.
    fn sitter(&self, _seat: Seat) -> Option<String> {
        None
    }
    /// Gives `seat` to the next or the previous of a person and the game's stand-ins. The replay
    /// stays true, as it holds only controls.
    fn hand_over(&mut self, _seat: Seat, _step: i32) {}
    /// Whether a seat has been played by more than one player, so that no record should count.
    fn was_handed_over(&self) -> bool {
        false
    }
    /// See [`super::Game::offers_settings`].
    fn offers_settings(&self) -> bool {
        false
    }
    /// Returns whether the match has started again. See [`super::Game::change_settings`].
    fn change_settings(&mut self, _shell: &mut Shell) -> Flow<bool> {
        Ok(false)
    }

    /// See [`super::Game::HIDES_LATENCY`].
    fn hides_latency(&self) -> bool;
    /// Plays a tick again after a `load`. Only events that are new are announced, with the next tick.
    fn repeat_tick(&mut self, controls: [Controls; 2]);
    /// Makes room for saved states, so that saving them never allocates.
    fn reserve_slots(&mut self, count: usize);
    /// Like `reserve_slots`, but a tick that is played again is seen and heard again.
    fn reserve_bookmarks(&mut self, count: usize) {
        self.reserve_slots(count);
    }
    /// In bytes.
    fn slot_size(&self) -> usize {
        0
    }
    fn save(&mut self, slot: usize);
    fn load(&mut self, slot: usize);
    fn slot_checksum(&self, slot: usize) -> u32;
}
