//! The Evening: a contest of short matches over all the games. `app::link` plays it over a link.

mod awards;
mod board;
mod card;
mod ceremony;
mod home;
mod lounge;
mod saved;
#[cfg(test)]
mod tests;

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;

pub(super) use awards::{BESTS, MEDALS};
pub(super) use board::{Answer, Board};
pub(super) use card::{Card, Choice, Length};
pub(super) use home::{EveningOptions, run as home};
pub(super) use lounge::{THEME, paint_poster};

use super::catalogue::{Booked, Booking, Catalogue, Entry};
use crate::engine::{Name, Seat, name};
use crate::players::{self, Portrait};
use crate::session::{Cast, Live, Match, Role, Skill, results, run_match};
use crate::shell::{Exit, Flow, Shell};
use crate::store::Replay;

/// On the command line and in the result line.
pub(super) const WORD: &str = "evening";
pub(super) const TITLE: &str = "The Evening";

pub(super) struct Evening {
    pub games: Catalogue,
    pub card: Card,
    pub cast: Cast,
    pub portraits: [Portrait; 2],
    /// What `/DEMO` will print.
    result_lines: String,
}

/// Each skill has a name, and so a running score of its own.
fn computer_name(skill: Skill) -> Name {
    name(["Rusty", "Chip", "Mega"][skill as usize])
}

impl Evening {
    pub fn new(games: Catalogue, card: Card, cast: Cast, portraits: [Portrait; 2]) -> Self {
        Self { games, card, cast, portraits, result_lines: String::new() }
    }

    /// What the computer picks, and where a person's choosing starts.
    pub fn suggestion(&self) -> Choice {
        let choice = self.card.suggestion(self.card.choices(self.games)[0]);
        Choice { takes_handicap: self.cast.roles[self.card.picker()] != Role::Computer, ..choice }
    }

    pub fn book(&self, shell: &mut Shell, game: &Entry, choice: Choice, seed: u32) -> Flow<Booked> {
        let steps = if choice.takes_handicap { self.card.handicap() } else { 0 };
        let booking = Booking {
            bout: choice.bout.into(),
            seed,
            skill: self.card.skill,
            cast: self.cast,
            handicap: (steps > 0).then_some((self.card.picker(), steps)),
        };
        (game.book)(shell, &booking)
    }

    pub fn enter(&mut self, game: &dyn Match) {
        self.card.enter(game.setup().game, game.outcome(), game.statistics());
        self.card.add_to_result_line(game.ticks(), game.checksum());
        self.result_lines += &(game.result_line() + "\n");
    }

    /// Returns whether the players chose to go on.
    pub fn results(
        &self,
        shell: &mut Shell,
        game: &dyn Match,
        replay: Option<&Replay>,
    ) -> Flow<bool> {
        let onward = if self.card.is_over() { "The awards" } else { "Next match" };
        Ok(shell.arguments.demo || results(shell, game, replay, onward, &mut |_, _| {})?)
    }

    /// The records and the ceremony. `/DEMO` ends here.
    pub fn close(&self, shell: &mut Shell) -> Flow<()> {
        if !shell.arguments.demo {
            awards::settle(shell, &self.card, &self.cast);
            players::save(shell);
            ceremony::run(shell, self)?;
            players::announce(shell);
            return Ok(());
        }
        ceremony::run(shell, self)?;
        let (Card { ticks, state, .. }, [one, two]) = (&self.card, self.card.points());
        let lines = &self.result_lines;
        Err(Exit::fine(format!("{lines}{WORD} result={one}-{two} ticks={ticks} state={state:08X}")))
    }

    /// At this PC, until it is over or the players leave it for later.
    fn play(&mut self, shell: &mut Shell) -> Flow<()> {
        while !self.card.is_over() {
            let Some(mut game) = self.arrange(shell)? else { return Ok(()) };
            let mut live = Live::default();
            if !run_match(shell, &mut *game, &mut live)? {
                continue;
            }
            let replay = live.finish(shell, &*game)?;
            self.enter(&*game);
            saved::keep(shell, self);
            if !self.results(shell, &*game, replay.as_ref())? && !self.card.is_over() {
                return Ok(());
            }
        }
        if !shell.arguments.demo {
            players::edit(shell).evening = None;
        }
        self.close(shell)
    }

    fn arrange(&self, shell: &mut Shell) -> Flow<Option<Box<dyn Match>>> {
        let (mut board, choice) = (Board::default(), self.suggestion());
        let answer = if self.cast.roles[self.card.picker()] == Role::Computer {
            board.announce(shell, self, Some(choice), "", Some("Play"), &mut |_| true)?.with(choice)
        } else {
            board.pick(shell, self, &mut |_| true)?
        };
        let Answer::Given(choice) = answer else { return Ok(None) };
        // A fresh seed, so that leaving a match never shows what the next one holds.
        let (game, seed) = (self.games.named_or_first(Some(choice.game)), shell.next_seed());
        Ok(Some(self.book(shell, game, choice, seed)?.0))
    }
}

/// `EVENING /DEMO`: a short one between two computers.
pub(super) fn demo(shell: &mut Shell, games: Catalogue) -> Flow<Exit> {
    let card = Card::new(Length::Short, Skill::Hard, shell.next_seed());
    let names = Seat::BOTH.map(|seat| name(["Mega", "Giga"][seat]));
    let cast = Cast { names, roles: [Role::Computer; 2] };
    Evening::new(games, card, cast, [Portrait::COMPUTER; 2]).play(shell)?;
    Ok(Exit::QUIT)
}
