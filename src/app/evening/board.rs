//! Between two matches: the standings, and the choice of the next.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::card::HANDICAP_FROM;
use super::lounge::{self, MENU, SIDE_PANEL, THEME};
use super::{Choice, Evening};
use crate::app::catalogue::Entry;
use crate::engine::{GameId, Ticks};
use crate::gfx::palette::WHITE;
use crate::gfx::{Label, Pen, Point, Rect, Surface};
use crate::shell::{Flow, Shell};
use crate::ui::{self, Item, Menu, Pick};

/// How long `/DEMO` shows a pick.
const TIME_TO_READ: Ticks = Ticks::from_seconds(3);

/// Called on every frame. Returns false if the board is out of date, as when another PC has news.
type Watch<'a> = &'a mut dyn FnMut(&mut Shell) -> bool;

pub enum Answer<T> {
    Given(T),
    Leave,
    OutOfDate,
}

impl Answer<()> {
    pub fn with<T>(self, value: T) -> Answer<T> {
        match self {
            Self::Given(()) => Answer::Given(value),
            Self::Leave => Answer::Leave,
            Self::OutOfDate => Answer::OutOfDate,
        }
    }
}

#[derive(Clone, Copy)]
enum Row {
    Game,
    Bout,
    Handicap,
    Play,
    Leave,
}

#[derive(Default)]
pub struct Board {
    /// The scene that it was painted in, and after how many rounds.
    painted: Option<(u32, usize)>,
    /// The game in the side panel, once that is painted.
    poster: Option<Option<GameId>>,
}

impl Board {
    pub fn pick(
        &mut self,
        shell: &mut Shell,
        evening: &Evening,
        watch: Watch,
    ) -> Flow<Answer<Choice>> {
        let (card, mut choice) = (&evening.card, evening.suggestion());
        let games = card.choices(evening.games);
        let mut menu = self.menu(shell, evening, 2)?;
        let mut place = 0;
        loop {
            let game = games[place];
            let handicap = handicap_on_offer(shell, evening, game, choice)?;
            let rows = rows(evening, games.len(), game, choice, handicap);
            let stepped = |at: usize, step: i32, count: usize| {
                (at as i32 + step).rem_euclid(count as i32) as usize
            };
            match self.run(shell, evening, Some(game), &mut menu, &rows, watch)? {
                None => return Ok(Answer::OutOfDate),
                Some(Pick::Back) => return Ok(Answer::Leave),
                Some(Pick::Choose(_)) => return Ok(Answer::Given(choice)),
                Some(Pick::Adjust(Row::Game, step)) => {
                    place = stepped(place, step, games.len());
                    let takes_handicap = choice.takes_handicap;
                    choice = Choice { takes_handicap, ..card.suggestion(games[place]) };
                }
                Some(Pick::Adjust(Row::Bout, step)) => {
                    choice.bout = stepped(choice.bout.into(), step, game.bouts.len()) as u8;
                }
                Some(Pick::Adjust(..)) => choice.takes_handicap ^= true,
                Some(Pick::Focus(_)) => {}
            }
        }
    }

    /// Shows what has been picked, if anything has, over a line of `news`. With no `button` there
    /// is nothing to do but wait or leave.
    pub fn announce(
        &mut self,
        shell: &mut Shell,
        evening: &Evening,
        choice: Option<Choice>,
        news: &str,
        button: Option<&str>,
        watch: Watch,
    ) -> Flow<Answer<()>> {
        let picker = &evening.cast.names[evening.card.picker()];
        let picked = choice.and_then(|it| Some((it, evening.card.game_of(evening.games, it)?)));
        let mut text = String::from(news);
        if let Some((choice, game)) = picked {
            let bout = game.bouts[usize::from(choice.bout)];
            let detail = match handicap_on_offer(shell, evening, game, choice)? {
                Some(help) if choice.takes_handicap => format!("For {picker}: {}", &*help),
                _ => bout.about.into(),
            };
            text = format!("{picker} picks {}.\n{detail}\n{news}", bout.name);
        }
        let rows = [
            Item::action(Row::Play, button.unwrap_or("Waiting…")).enabled(button.is_some()),
            Item::action(Row::Leave, "Leave the Evening"),
        ];
        let rows = rows.map(|row| row.help(&text));
        let mut menu = self.menu(shell, evening, 4)?;
        let (since, plays_itself) = (shell.time, shell.arguments.demo && button.is_some());
        let is_due =
            |shell: &Shell| plays_itself && shell.time.wrapping_sub(since) > TIME_TO_READ.0;
        let watch = &mut |shell: &mut Shell| watch(shell) && !is_due(shell);
        loop {
            return Ok(
                match self.run(shell, evening, picked.map(|it| it.1), &mut menu, &rows, watch)? {
                    None if is_due(shell) => Answer::Given(()),
                    None => Answer::OutOfDate,
                    Some(Pick::Choose(Row::Play)) => Answer::Given(()),
                    Some(Pick::Choose(_) | Pick::Back) => Answer::Leave,
                    Some(_) => continue,
                },
            );
        }
    }

    /// On a cleared floor.
    fn menu(&mut self, shell: &mut Shell, evening: &Evening, help_lines: i32) -> Flow<Menu> {
        if !self.refresh(shell, evening)? {
            lounge::paint_floor(&mut shell.screen.backdrop);
            self.poster = None;
        }
        Ok(Menu::at(MENU.corner(), MENU.width(), THEME).with_help_lines(help_lines))
    }

    /// Returns whether it had to be painted anew.
    fn refresh(&mut self, shell: &mut Shell, evening: &Evening) -> Flow<bool> {
        let Evening { card, cast, portraits, .. } = evening;
        let is_stale = self.painted != Some((shell.scene, card.rounds().len()));
        if is_stale {
            lounge::enter(shell)?;
            lounge::paint_standings(&mut shell.screen.backdrop, card, &cast.names, *portraits);
            *self = Self { painted: Some((shell.scene, card.rounds().len())), poster: None };
        }
        Ok(is_stale)
    }

    /// `None` if `watch` ends it.
    fn run(
        &mut self,
        shell: &mut Shell,
        evening: &Evening,
        game: Option<&Entry>,
        menu: &mut Menu,
        rows: &[Item<Row>],
        watch: Watch,
    ) -> Flow<Option<Pick<Row>>> {
        self.refresh(shell, evening)?;
        let shown = game.map(|game| game.id);
        if self.poster.replace(shown) != Some(shown) {
            paint_side_panel(shell, game);
        }
        let mut is_current = true;
        let pick = menu.run_animated(shell, rows, &mut |shell| {
            is_current = lounge::animate(shell, Some(evening.card.picker())) && watch(shell);
            is_current
        })?;
        Ok(is_current.then_some(pick))
    }
}

fn handicap_on_offer(
    shell: &mut Shell,
    evening: &Evening,
    game: &Entry,
    choice: Choice,
) -> Flow<Option<Label>> {
    if evening.card.handicap() == 0 {
        return Ok(None);
    }
    Ok(evening.book(shell, game, Choice { takes_handicap: true, ..choice }, 0)?.1)
}

fn rows(
    evening: &Evening,
    choices: usize,
    game: &Entry,
    choice: Choice,
    handicap: Option<Label>,
) -> Vec<Item<Row>> {
    let (card, bout) = (&evening.card, game.bouts[usize::from(choice.bout)]);
    let picker = &evening.cast.names[card.picker()];
    let why = match (card.deficit(card.picker()), choices) {
        _ if game.is_cooperative => "A round together. Its stars count for you both.".into(),
        (_, 1) => "No game is played three times running, so this one is due.".into(),
        (0, _) => format!("You are level, and it is {picker}'s turn to pick."),
        _ => format!("{picker} is behind, and so picks."),
    };
    let taken = handicap.filter(|_| choice.takes_handicap);
    Vec::from([
        Item::choice(Row::Game, "Game", game.title).help(&why),
        Item::choice(Row::Bout, "Match", bout.name).help(bout.about),
        Item::choice(Row::Handicap, "Handicap", taken.as_deref().unwrap_or("None"))
            .enabled(handicap.is_some())
            .help(&format!("In a duel, for whoever is {HANDICAP_FROM} or more points behind.")),
        Item::action(Row::Play, "Play").help(bout.about),
    ])
}

fn paint_side_panel(shell: &mut Shell, game: Option<&Entry>) {
    let (canvas, area) = (&mut shell.screen.backdrop, Rect { bottom: 182, ..SIDE_PANEL });
    canvas.within(area, |canvas| ui::panel(canvas, area, THEME));
    let poster = Rect::at(area.corner().offset(4, 4), 92, 64);
    let paint = game.map_or(lounge::paint_poster as fn(&mut _, _), |game| game.paint_poster);
    canvas.within(poster, |canvas| paint(canvas, poster));
    let at = Point::new(area.centre().x, poster.bottom + 4);
    canvas.text(game.map_or(super::TITLE, |game| game.title), at, Pen::small(WHITE).centred());
}
