//! The Evening's own menu.

use alloc::format;
use alloc::vec::Vec;

use super::lounge::{self, MENU, SIDE_PANEL, THEME};
use super::{Card, Evening, Length, TITLE, computer_name, saved};
use crate::app::catalogue::Catalogue;
use crate::engine::Seat;
use crate::gfx::palette::{CREAM, GOLD};
use crate::gfx::{Pen, Rect, Surface};
use crate::label;
use crate::players::{self, Contest, Mood};
use crate::session::{self, Cast, Role, Skill};
use crate::shell::{Flow, Shell};
use crate::store::{Fields, Preferences};
use crate::ui::{self, Item, Menu, Pick};

/// Each with its word in `TWOUP.INI`.
const LENGTHS: [(Length, &str); 2] = [(Length::Short, "short"), (Length::Long, "long")];
const OPPONENTS: [(Option<Skill>, &str); 4] = [
    (None, "friend"),
    (Some(Skill::Easy), "easy"),
    (Some(Skill::Normal), "normal"),
    (Some(Skill::Hard), "hard"),
];
const RULES: [&str; 3] = [
    "A win is a point.",
    "Whoever is behind picks what's next.",
    "Stars you earn together go to both, and polish the cup.",
];

#[derive(Clone, Default)]
pub struct EveningOptions {
    length: Length,
    /// `None` for the player in seat two.
    opponent: Option<Skill>,
}

impl Preferences for EveningOptions {
    const SECTION: &'static str = "evening";

    fn fields(&mut self, fields: &mut Fields) {
        fields.choice("length", &mut self.length, &LENGTHS);
        fields.choice("opponent", &mut self.opponent, &OPPONENTS);
    }
}

#[derive(Clone, Copy)]
enum Row {
    Resume,
    Start,
    Length,
    Opponent,
    Players,
}

pub fn run(shell: &mut Shell, games: Catalogue) -> Flow<()> {
    let mut options: EveningOptions = shell.preferences();
    let mut menu = Menu::at(MENU.corner(), MENU.width(), THEME).with_help_lines(1);
    let mut painted = None;
    loop {
        let (cast, unfinished) = (options.cast(shell), saved::load(shell, games));
        if menu.is_stale(shell) {
            lounge::enter(shell)?;
            let canvas = &mut shell.screen.backdrop;
            ui::panel(canvas, SIDE_PANEL, THEME);
            let mut area = Rect { top: SIDE_PANEL.top + 9, ..SIDE_PANEL.inset(5) };
            for (rule, colour) in RULES.into_iter().zip([CREAM, GOLD, CREAM]) {
                area.top = canvas.paragraph(rule, area, Pen::small(colour.shade(6)).centred()) + 5;
            }
        }
        if painted.replace((shell.scene, cast)) != Some((shell.scene, cast)) {
            paint_company(shell, &cast);
        }
        let rows = options.rows(&cast, unfinished.as_ref());
        let pick = menu.run_animated(shell, &rows, &mut |shell| lounge::animate(shell, None))?;
        if matches!(pick, Pick::Choose(_) | Pick::Back) {
            shell.save_preferences(&options);
        }
        match (pick, unfinished) {
            (Pick::Choose(Row::Resume), Some(Ok(mut evening))) => evening.play(shell)?,
            (Pick::Choose(Row::Start), unfinished) => {
                let (text, answers) =
                    ("The unfinished Evening will be lost.", ["Start", "Keep it"]);
                if unfinished.is_none() || ui::confirm(shell, THEME, "Start anew?", text, answers)?
                {
                    let skill = options.opponent.unwrap_or_default();
                    let card = Card::new(options.length, skill, shell.next_seed());
                    let portraits = session::portraits(shell, &cast);
                    Evening::new(games, card, cast, portraits).play(shell)?;
                }
                menu.cursor = 0;
            }
            (Pick::Choose(Row::Players), _) => {
                players::choose(shell, THEME, &Seat::BOTH[..cast.people()])?;
            }
            (Pick::Adjust(Row::Length, step), _) => {
                options.length = ui::cycled(options.length, &LENGTHS.map(|it| it.0), step);
            }
            (Pick::Adjust(Row::Opponent, step), _) => {
                options.opponent = ui::cycled(options.opponent, &OPPONENTS.map(|it| it.0), step);
            }
            (Pick::Back, _) => return Ok(()),
            _ => {}
        }
    }
}

fn paint_company(shell: &mut Shell, cast: &Cast) {
    let portraits = session::portraits(shell, cast);
    let list = players::list(shell);
    let wins = session::sides(list, cast).map(|sides| list.rivalry(sides).wins(Contest::Evening));
    let canvas = &mut shell.screen.backdrop;
    lounge::paint_room(canvas, TITLE, None);
    lounge::paint_company(canvas, &cast.names, portraits, [Mood::Glad; 2], None);
    lounge::paint_slate(canvas, wins.unwrap_or_default(), "Evenings won");
}

impl EveningOptions {
    fn cast(&self, shell: &mut Shell) -> Cast {
        let mut cast = Cast { names: players::names(shell), roles: [Role::Person; 2] };
        if let Some(skill) = self.opponent {
            (cast.names[Seat::Two], cast.roles[Seat::Two]) = (computer_name(skill), Role::Computer);
        }
        cast
    }

    fn rows(&self, cast: &Cast, unfinished: Option<&Result<Evening, &str>>) -> Vec<Item<Row>> {
        let resume = unfinished.map(|evening| match evening {
            Ok(Evening { card, cast, .. }) => {
                Item::detail(Row::Resume, "Resume", &lounge::stage_of(card))
                    .help(&players::score_line(&cast.names, card.points().map(u16::from)))
            }
            Err(cause) => Item::action(Row::Resume, "Resume")
                .enabled(false)
                .help(&format!("The saved one {cause}.")),
        });
        let (length, minutes) = [("Short", 10), ("Long", 25)][self.length as usize];
        let opponent = match self.opponent {
            None => label!("{}", cast.names[Seat::Two]),
            Some(skill) => label!("Computer, {}", OPPONENTS[skill as usize + 1].1),
        };
        let mut rows = Vec::from_iter(resume);
        rows.extend([
            Item::action(Row::Start, "Start an Evening").help("It is saved after every match."),
            Item::choice(Row::Length, "Length", length)
                .help(&format!("{} matches, about {minutes} minutes.", self.length.rounds())),
            Item::choice(Row::Opponent, "Against", &opponent)
                .help("For two PCs, choose Link play."),
            Item::action(Row::Players, "Players").help("Names and portraits."),
        ]);
        rows
    }
}
