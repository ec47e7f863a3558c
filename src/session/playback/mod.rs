//! Watching a replay.

mod deck;
mod reel;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

pub(crate) use deck::clock;
use deck::{Action, Deck, Readout};
use reel::Reel;

use super::{Driver, Match, Progress, run_match};
use crate::engine::{TICKS_PER_SECOND, Ticks};
use crate::gfx::Label;
use crate::input::{Command, Input};
use crate::label;
use crate::platform::{Instant, PIT_HZ};
use crate::shell::{Flow, Shell};
use crate::store::Replay;
use crate::ui;

const JUMP: u32 = Ticks::from_seconds(10).0;
/// Each in eighths of the true speed, with its name.
const SPEEDS: [(u32, &str); 6] =
    [(1, "1/8"), (2, "1/4"), (4, "1/2"), (8, "1"), (16, "2"), (32, "4")];
const TRUE_SPEED: usize = 3;
/// A PC that cannot keep up with a high speed goes as fast as it can.
const MOST_TICKS_IN_A_FRAME: u32 = 36;
/// A longer seek shows its progress after each of these, and can be stopped.
const TICKS_IN_A_LEAP: u32 = 2048;
/// The deck stays open for this long after its last use.
const OPEN_TIME: Ticks = Ticks::from_seconds(3);
/// Between the jumps of a key that is held, so that each can be seen.
const JUMP_REST: Ticks = Ticks::from_millis(200);

/// What the viewer does when the match is over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AtEnd {
    Leave,
    /// So that the finish can be seen again.
    Stay,
}

enum Wish {
    Do(Action),
    GoTo(u32),
}

struct Viewer<'a> {
    reel: Reel<'a>,
    deck: Deck,
    at_end: AtEnd,
    tick: u32,
    is_paused: bool,
    has_ended: bool,
    /// A place in [`SPEEDS`].
    speed: usize,
    /// Of a tick, owed from the last frame.
    eighths: u32,
    open_for: Ticks,
    jump_rest: Ticks,
    /// Until the first picture after it has been shown.
    seek_began: Option<Instant>,
}

impl Viewer<'_> {
    const fn is_playing(&self) -> bool {
        !self.is_paused && !self.has_ended
    }

    fn read(&self, input: &Input) -> Option<Wish> {
        let may_jump = input.any_press() || self.jump_rest.is_zero();
        Some(Wish::Do(match (input.command(), input.click()) {
            (Some(Command::Back), _) => Action::Leave,
            (_, Some(point)) if self.deck.area().contains(point) && !self.open_for.is_zero() => {
                let on_bar = self.deck.tick_at(point).map(Wish::GoTo);
                return on_bar.or(self.deck.action_at(point).map(Wish::Do));
            }
            (Some(Command::Confirm), _) | (_, Some(_)) => Action::PlayOrPause,
            (Some(Command::Left), _) if may_jump => Action::JumpBack,
            (Some(Command::Right), _) if may_jump => Action::JumpOn,
            (Some(Command::Up), _) if self.is_playing() => Action::Faster,
            (Some(Command::Down), _) if self.is_playing() => Action::Slower,
            (Some(Command::Up), _) => Action::StepOn,
            (Some(Command::Down), _) => Action::StepBack,
            _ => return None,
        }))
    }

    /// Returns the tick to go to, if it asks for one.
    fn carry_out(
        &mut self,
        shell: &mut Shell,
        game: &mut dyn Match,
        action: Action,
    ) -> Option<u32> {
        self.is_paused |= matches!(action, Action::StepBack | Action::StepOn);
        match action {
            Action::JumpBack => return Some(self.tick.saturating_sub(JUMP)),
            Action::JumpOn => return Some(self.tick.saturating_add(JUMP)),
            Action::StepBack => return self.tick.checked_sub(1),
            Action::StepOn => self.reel.step(game, Some(&mut shell.audio)),
            Action::PlayOrPause if self.has_ended => {
                self.is_paused = false;
                return Some(0);
            }
            Action::PlayOrPause => self.is_paused ^= true,
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            Action::Leave => {}
        }
        None
    }

    fn seek(&mut self, shell: &mut Shell, game: &mut dyn Match, goal: u32) -> Flow<()> {
        self.seek_began = Some(shell.platform.now());
        if self.reel.wind(game, goal, TICKS_IN_A_LEAP) {
            game.show_after_jump(shell);
        } else {
            ui::dim(&mut shell.screen);
            loop {
                (self.tick, self.open_for) = (game.ticks().0, OPEN_TIME);
                self.draw_deck(shell, label!("Esc stops here"));
                shell.frame()?;
                if shell.input.command() == Some(Command::Back)
                    || self.reel.wind(game, goal, TICKS_IN_A_LEAP)
                {
                    break;
                }
            }
            shell.screen.clear();
            game.show(shell);
        }
        shell.forgive_delay();
        self.jump_rest = JUMP_REST;
        Ok(())
    }

    fn play(&mut self, shell: &mut Shell, game: &mut dyn Match, ticks: u32) {
        self.eighths += ticks * SPEEDS[self.speed].0;
        for _ in 0..(self.eighths / 8).min(MOST_TICKS_IN_A_FRAME) {
            self.reel.step(game, Some(&mut shell.audio));
        }
        self.eighths %= 8;
    }

    fn draw_deck(&self, shell: &mut Shell, status: Label) {
        let pointer = shell.input.mouse.filter(|_| shell.input.pointer_is_visible).map(|it| it.at);
        let readout = Readout { tick: self.tick, is_playing: self.is_playing(), status, pointer };
        self.deck.draw_open(&mut shell.screen.overlay, &readout);
    }

    fn status(&self) -> Label {
        match (self.has_ended, self.is_paused) {
            (true, _) => label!("The end"),
            (_, true) => {
                let hundredths = self.tick % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND;
                label!("Paused · {}.{hundredths:02}", &*clock(self.tick))
            }
            _ => label!("Replay · ×{}", SPEEDS[self.speed].1),
        }
    }
}

impl Driver for Viewer<'_> {
    fn advance(&mut self, shell: &mut Shell, game: &mut dyn Match, ticks: u32) -> Flow<Progress> {
        if let Some(began) = self.seek_began.take().filter(|_| shell.meter.is_shown()) {
            let millis = shell.platform.now().since(began).unsigned_abs() / (PIT_HZ / 1_000);
            shell.notice(&format!("That seek took {millis} ms"));
        }
        let wish = self.read(&shell.input);
        // The panel stays out of the way of someone who goes through a moment step by step.
        let is_step_by_key = shell.input.click().is_none()
            && matches!(wish, Some(Wish::Do(Action::StepBack | Action::StepOn)));
        let is_in_use = shell.input.pointing().is_some()
            || (!is_step_by_key && (wish.is_some() || shell.input.any_press()));
        self.open_for = if is_in_use { OPEN_TIME } else { self.open_for - Ticks(ticks) };
        self.jump_rest = self.jump_rest - Ticks(ticks);
        let goal = match wish {
            Some(Wish::Do(Action::Leave)) => return Ok(Progress::Abandoned),
            Some(Wish::Do(action)) => self.carry_out(shell, game, action),
            Some(Wish::GoTo(tick)) => Some(tick),
            None => None,
        };
        match goal {
            Some(goal) => self.seek(shell, game, goal)?,
            None if self.is_playing() => self.play(shell, game, ticks),
            None => {}
        }
        let had_ended = core::mem::replace(&mut self.has_ended, self.reel.has_ended(game));
        self.tick = game.ticks().0;
        if self.has_ended && !had_ended {
            if self.at_end == AtEnd::Leave || self.reel.verdict(game).is_err() {
                return Ok(Progress::Finished);
            }
            self.open_for = OPEN_TIME;
        }
        Ok(Progress::Playing)
    }

    fn decorate(&self, shell: &mut Shell) {
        if self.open_for.is_zero() && !self.has_ended {
            let tag = (self.is_paused || self.speed != TRUE_SPEED).then(|| self.status());
            self.deck.draw_closed(&mut shell.screen.overlay, self.tick, tag.as_deref());
        } else {
            self.draw_deck(shell, self.status());
        }
    }
}

/// Plays `replay` on `game`, which has its setup. Gives the result line, `None` if the player left
/// first, or why the replay is no good.
pub fn play_back(
    shell: &mut Shell,
    game: Result<Box<dyn Match>, String>,
    replay: &Replay,
    at_end: AtEnd,
) -> Flow<Result<Option<String>, String>> {
    let mut game = match game {
        Ok(game) => game,
        Err(cause) => return Ok(Err(cause)),
    };
    let reel = Reel::new(replay, &mut *game);
    let mut viewer = Viewer {
        deck: Deck { theme: game.theme(), length: reel.length(), is_low: game.has_scores_on_top() },
        reel,
        at_end,
        tick: 0,
        is_paused: false,
        has_ended: false,
        speed: TRUE_SPEED,
        eighths: 0,
        open_for: OPEN_TIME,
        jump_rest: Ticks::ZERO,
        seek_began: None,
    };
    if !run_match(shell, &mut *game, &mut viewer)? {
        return Ok(Ok(None));
    }
    Ok(viewer.reel.verdict(&*game).map(Some))
}
