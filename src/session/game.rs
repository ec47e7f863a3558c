//! What a game gives the app, so that one loop, replay and link layer can serve them all.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Bout, Feat, MAX_FEATS, Outcome, Scene, Skill, Verdict};
use crate::audio::Audio;
use crate::engine::{Computer, GameId, Name, Rules, Seat, Target, Ticks, name};
use crate::gfx::{Canvas, Label, Point, Rect, Screen};
use crate::players::{Best, Honours, Medal, Player};
use crate::shell::{Flow, Shell};
use crate::store::Section;
use crate::ui::Theme;

/// How well, and in what manner, the computer plays `G`.
pub type Level<G> = <<G as Game>::Computer as Computer<G>>::Level;

pub trait Game: Rules {
    const ID: GameId;
    /// On the command line and in the result line, in small letters.
    const WORD: &'static str = "game";
    const TITLE: &'static str = "Game";
    /// Under its name on the title screen, such as "Versus · action".
    const CAPTION: &'static str = "";
    /// Whose idea it is, for the credits.
    const CREDIT: &'static str = "";
    const FILE_OPTION: Option<FileOption> = None;
    /// What `/BENCH` times.
    const SCENES: &'static [Scene] = &[];
    /// Its sections of `TWOUP.INI`. One that nobody declares is reported as unknown.
    const SECTIONS: &'static [Section] = &[];
    const THEME: Theme;
    /// For a game in which a pause could be used to study the board.
    const HIDES_WHEN_PAUSED: bool = false;
    /// The replay viewer's controls then go to the bottom of the screen.
    const HAS_SCORES_ON_TOP: bool = false;

    /// Whether link play may guess the other player's controls and rewind when it was wrong. That
    /// suits an action game, but in others a wrong guess could show something hidden.
    const HIDES_LATENCY: bool = false;

    /// Whether the two play on the same side.
    const IS_COOPERATIVE: bool = false;
    /// All that the trophy room should show, won or not.
    const MEDALS: &'static [Medal] = &[];
    const BESTS: &'static [Best] = &[];
    /// What a player can pick in the Evening: at least one.
    const BOUTS: &'static [Bout] = &[Bout { name: "Standard", about: "One match, by the book." }];
    /// At most [`MAX_FEATS`].
    const FEATS: &'static [Feat] = &[];
    /// Whether a pause ends with a countdown, so that hands can find their keys.
    const COUNTS_IN: bool = false;

    type Computer: Computer<Self>;
    type View: View<Self>;

    /// The game's own menu. Returns when the player leaves it.
    fn home(shell: &mut Shell) -> Flow<()>;

    /// The game's picture on the title screen. The canvas is clipped to `area`, 92 x 64 pixels.
    fn paint_poster(canvas: &mut Canvas, area: Rect);

    /// The illustrated how-to-play, which the pause menu offers too.
    fn help(shell: &mut Shell) -> Flow<()>;

    /// Computer against computer, for `/DEMO` and the idle title. It shows no screen.
    fn exhibition(shell: &mut Shell, seed: u32) -> Flow<Lineup<Self>>;

    /// Lets the host of a linked match choose its settings; `None` if they back out.
    fn link_settings(shell: &mut Shell) -> Flow<Option<Self::Settings>>;

    /// The settings in two short lines, for both players to confirm before a linked match.
    fn describe(settings: &Self::Settings, names: &[Name; 2]) -> String;

    /// Where a match is played, for the list of replays: a garden's name, or a board's size.
    fn venue(_settings: &Self::Settings) -> String {
        String::new()
    }

    /// Keeps for the rematch what the players chose within this match.
    fn settle_rematch(&self, _settings: &mut Self::Settings) {}

    /// Changes the settings between a match and its rematch.
    fn prepare_rematch(_settings: &mut Self::Settings) {}

    /// The seat that needs the mouse just now, when two people share one.
    fn pointer_seat(&self) -> Option<Seat> {
        None
    }

    /// One short line for the pause menu, such as "Ada 12, Bo 9".
    fn score_line(&self, _cast: &Cast) -> String {
        String::new()
    }

    /// The computer players that a seat may be handed to from the pause menu, by name. With none,
    /// no seat changes hands. See also `Match::was_handed_over`.
    fn stand_ins(&self) -> Vec<(&'static str, Level<Self>)> {
        Vec::new()
    }

    /// Which of [`Self::stand_ins`] plays at this level.
    fn stand_in_for(&self, _level: &Level<Self>) -> usize {
        0
    }

    /// Whether the pause menu offers [`Self::change_settings`] in this match.
    fn offers_settings(&self) -> bool {
        false
    }

    /// Lets the player edit the lineup, on a scene of its own. If that returns true, the match
    /// starts again with it.
    fn change_settings(_shell: &mut Shell, _lineup: &mut Lineup<Self>) -> Flow<bool> {
        Ok(false)
    }

    /// What a key from 1 to 9 aims at, for the seat that has the mouse.
    fn number_key(_number: u8) -> Option<Target> {
        None
    }

    /// Who is shown on the left, so that the running score can agree.
    fn left_seat(&self) -> Seat {
        Seat::One
    }

    /// Who has won, once the match is over.
    fn outcome(&self) -> Outcome {
        Outcome::Drawn
    }

    /// At start-up: moves what an earlier release saved into the list of players.
    fn carry_over(_shell: &mut Shell) {}

    /// Up to three lines for the trophy room, such as "Voyage" and "14 of 36".
    fn career(_player: &Player) -> Vec<(&'static str, Label)> {
        Vec::new()
    }

    /// Gives a person at this PC the medals and bests that this finished match has earned them.
    fn honours(&self, _seat: Seat, _cast: &Cast, _honours: &mut Honours) {}

    /// Sets the help that `seat` gets, from 0 for none to [`super::MAX_HANDICAP`], and says what it
    /// is, as in "Head start of 4". `None` if the game has no handicap.
    fn handicap(_settings: &mut Self::Settings, _seat: Seat, _steps: u8) -> Option<Label> {
        None
    }

    /// One of [`Self::BOUTS`] with the computer in both seats, made from the arguments alone. It must
    /// end however it is played.
    fn bout(shell: &mut Shell, _index: usize, seed: u32, _skill: Skill) -> Flow<Lineup<Self>> {
        Self::exhibition(shell, seed)
    }

    /// How well a co-operative match went, from 1 to 3.
    fn stars(&self) -> u8 {
        1 + u8::from(self.outcome() == Outcome::Shared(Verdict::Win))
    }

    /// The count of each of [`Self::FEATS`] in a finished match.
    fn feats(&self, _seat: Seat) -> [u16; MAX_FEATS] {
        [0; MAX_FEATS]
    }

    /// One frame of the results screen, above [`super::RESULTS_BAR`]. `age` is zero on a cleared
    /// screen and then goes up by one with each call. After a duel the running score covers the
    /// middle of the 13 rows above the bar.
    fn draw_results(&self, cast: &Cast, shell: &mut Shell, age: Ticks);
}

/// A game's own command-line option. The file that it names arrives in `Arguments::garden`, and
/// `Game::exhibition` must refuse a bad one.
#[derive(Clone, Copy)]
pub struct FileOption {
    /// In capitals, without the slash.
    pub name: &'static str,
    pub help: &'static str,
}

/// Shows a match. Link play may rewind the state between calls, so a view draws from the state and
/// uses events only for decoration.
pub trait View<G: Rules> {
    /// Paints the backdrop on a cleared screen and starts the tune. It may allocate, and is called
    /// again after a pause.
    fn new(game: &G, cast: &Cast, shell: &mut Shell) -> Self;

    /// After each tick: plays sounds and moves effects on.
    fn react(&mut self, game: &G, events: &[G::Event], audio: &mut Audio);

    /// Once a frame: repaints what changed on the backdrop, and lists the overlay.
    fn draw(&mut self, game: &G, screen: &mut Screen);

    /// For a view that is slow to make. After a replay has jumped to another tick, it leaves the
    /// screen as [`Self::new`] would and returns true. Otherwise it is made afresh.
    fn follow_jump(&mut self, _game: &G, _canvas: &mut Canvas) -> bool {
        false
    }

    /// What the mouse means at this point.
    fn target_at(&self, game: &G, point: Point) -> Option<Target>;
}

/// Where a seat's controls come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Person,
    Computer,
    /// The other PC, or a replay.
    Elsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cast {
    pub names: [Name; 2],
    pub roles: [Role; 2],
}

impl Cast {
    pub fn people(&self) -> usize {
        self.roles.iter().filter(|&&role| role == Role::Person).count()
    }

    /// Whose keys to name for `seat`: the argument for `Input::legend`.
    pub fn keys_of(&self, seat: Seat) -> Option<Seat> {
        (self.people() == 2).then_some(seat)
    }
}

/// A match about to be played on this PC.
pub struct Lineup<G: Game> {
    pub settings: G::Settings,
    pub names: [Name; 2],
    /// `None` for a person.
    pub computers: [Option<Level<G>>; 2],
}

impl<G: Game> Clone for Lineup<G> {
    fn clone(&self) -> Self {
        Self {
            settings: self.settings.clone(),
            names: self.names,
            computers: self.computers.clone(),
        }
    }
}

impl<G: Game> Lineup<G> {
    pub fn new(settings: G::Settings, names: [&str; 2], computers: [Option<Level<G>>; 2]) -> Self {
        Self { settings, names: names.map(name), computers }
    }

    /// It draws its own stream of numbers from the match's seed, so that it cannot foresee the game's.
    pub fn computer(&self, seat: Seat, seed: u32) -> Option<G::Computer> {
        let seed = !seed.wrapping_add(seat.number().into());
        self.computers[seat].as_ref().map(|level| G::Computer::new(level, seat, seed))
    }
}
