//! The screen on which players are added, seated, renamed and removed.

use alloc::format;
use alloc::vec::Vec;

use super::{MAX_NAME_LETTERS, MAX_PLAYERS, Mood, Player, PlayerId, Portrait, edit, list};
use crate::engine::{Name, Seat, name};
use crate::gfx::palette::{GOLD, WHITE};
use crate::gfx::{Canvas, Label, Pen, Point, Rect, Surface, WIDTH};
use crate::label;
use crate::shell::{Flow, Shell};
use crate::ui::{self, Item, Menu, Pick, Theme};

const MENU: Rect = Rect::new(76, 27, 168, 160);
const CARDS: [Rect; 2] = [Rect::new(1, 40, 72, 100), Rect::new(248, 40, 72, 100)];
const ROWS_SHOWN: usize = 8;

#[derive(Clone, Copy)]
enum Action {
    Seat(Seat),
    Rename,
    Portrait,
    Remove,
    Done,
}

struct Picker<'a> {
    theme: Theme,
    seats: &'a [Seat],
    /// What the two cards show.
    painted: [Option<(Name, Portrait, Mood)>; 2],
}

/// Lets the players in `seats` say who they are.
pub fn choose(shell: &mut Shell, theme: Theme, seats: &[Seat]) -> Flow<()> {
    choose_with(shell, theme, seats, &|player| match player.medal_count() {
        0 => Label::default(),
        count => label!("★ {count}"),
    })
}

/// With a word about each player, such as their standing in a game.
pub fn choose_with(
    shell: &mut Shell,
    theme: Theme,
    seats: &[Seat],
    about: &dyn Fn(&Player) -> Label,
) -> Flow<()> {
    let mut picker = Picker { theme, seats, painted: [None; 2] };
    let mut menu = picker.menu();
    shell.new_scene()?;
    loop {
        if menu.is_stale(shell) {
            picker.paint_wall(&mut shell.screen.backdrop);
        }
        let players = list(shell);
        let room = format!("There is room for {MAX_PLAYERS} players.");
        let row = |player: &Player| {
            let help = match player.is_named() {
                true => "Take a seat, or change name or portrait.",
                false => "Is this you? Give a name and keep the record.",
            };
            Item::detail(Some(player.id), &player.name, &about(player)).help(help)
        };
        let mut rows: Vec<_> = players.all().iter().map(row).collect();
        rows.push(Item::action(None, "New player").enabled(!players.is_full()).help(&room));
        let focus = players.all().get(menu.cursor).map(|player| player.id);
        picker.paint_cards(shell, focus);
        let chosen = match menu.run(shell, &rows)? {
            Pick::Choose(Some(id)) => Some(id),
            Pick::Choose(None) => picker.add(shell)?,
            Pick::Back => return Ok(()),
            _ => None,
        };
        if let Some(id) = chosen {
            picker.change(shell, id)?;
            super::save(shell);
            menu.invalidate();
        }
    }
}

/// A name that no player has but `own`. `None` if the player backs out.
pub fn ask_free_name(shell: &mut Shell, theme: Theme, own: Option<PlayerId>) -> Flow<Option<Name>> {
    while let Some(typed) = ui::ask_name(shell, theme, "Your name", MAX_NAME_LETTERS)? {
        if list(shell).find(&typed).is_none_or(|player| Some(player.id) == own) {
            return Ok(Some(name(&typed)));
        }
        ui::message(shell, theme, "Name taken", &format!("There is already a {typed}."))?;
    }
    Ok(None)
}

impl Picker<'_> {
    fn menu(&self) -> Menu {
        let menu = Menu::at(MENU.corner(), MENU.width(), self.theme);
        menu.with_max_rows(ROWS_SHOWN).with_help_lines(2)
    }

    /// The newcomer takes the first seat that has nobody with a name, or else the first seat.
    fn add(&self, shell: &mut Shell) -> Flow<Option<PlayerId>> {
        let Some(name) = ask_free_name(shell, self.theme, None)? else { return Ok(None) };
        let players = edit(shell);
        let free = self.seats.iter().find(|&&seat| !players.in_seat(seat).is_named());
        let id = players.find_or_add(&name);
        if let (Some(&seat), Some(id)) = (free.or(self.seats.first()), id) {
            players.seat(seat, id);
            players.drop_placeholders();
        }
        Ok(id)
    }

    fn change(&mut self, shell: &mut Shell, id: PlayerId) -> Flow<()> {
        const PORTRAIT: Point = Point::new((WIDTH - Portrait::SIDE) / 2, MENU.top - 4);
        let mut menu = Menu::at(MENU.corner().offset(0, 43), MENU.width(), self.theme);
        menu = menu.with_help_lines(2);
        while let Some(&Player { name, portrait, .. }) = list(shell).get(id) {
            if menu.is_stale(shell) {
                self.paint_wall(&mut shell.screen.backdrop);
            }
            self.paint_cards(shell, Some(id));
            portrait.paint(&mut shell.screen.backdrop, PORTRAIT, Mood::Glad);
            let rows = self.actions(shell, id, &name, portrait);
            match menu.run(shell, &rows)? {
                Pick::Choose(Action::Seat(seat)) => {
                    edit(shell).seat(seat, id);
                    break;
                }
                Pick::Choose(Action::Rename) => {
                    let name = ask_free_name(shell, self.theme, Some(id))?;
                    if let (Some(name), Some(player)) = (name, edit(shell).get_mut(id)) {
                        player.name = name;
                    }
                }
                Pick::Adjust(_, step) => {
                    if let Some(player) = edit(shell).get_mut(id) {
                        player.portrait = portrait.stepped(step);
                    }
                }
                Pick::Choose(Action::Remove) => {
                    let text = format!("{name}'s progress, medals and records will be lost.");
                    if ui::confirm(shell, self.theme, "Remove?", &text, ["Remove", "Keep"])? {
                        edit(shell).remove(id);
                    }
                }
                Pick::Choose(_) | Pick::Back => break,
                Pick::Focus(_) => {}
            }
        }
        Ok(())
    }

    fn actions(
        &self,
        shell: &mut Shell,
        id: PlayerId,
        name: &str,
        portrait: Portrait,
    ) -> Vec<Item<Action>> {
        let players = list(shell);
        let seats = self.seats.iter().filter(|&&seat| players.in_seat(seat).id != id);
        let mut seats: Vec<_> = seats
            .map(|&seat| {
                let label = match self.seats.len() {
                    1 => label!("Play as {name}"),
                    _ => label!("Take seat {}", seat.number()),
                };
                let help = format!("In place of {}.", players.in_seat(seat).name);
                Item::action(Action::Seat(seat), &label).help(&help)
            })
            .collect();
        let number = label!("{} of {}", portrait.number() + 1, Portrait::all().count());
        let mut rows = Vec::from([
            Item::detail(Action::Rename, "Name", name)
                .help(&label!("Up to {MAX_NAME_LETTERS} letters.")),
            Item::choice(Action::Portrait, "Portrait", &number).help("How you look."),
            Item::action(Action::Remove, "Remove")
                .enabled(players.can_remove())
                .help("The list keeps at least two players."),
            Item::action(Action::Done, "Done"),
        ]);
        // Someone who has a seat is more likely to want a change of name than of seat.
        let at = if seats.len() < self.seats.len() { 2 } else { 0 };
        while let Some(seat) = seats.pop() {
            rows.insert(at, seat);
        }
        rows
    }

    fn paint_wall(&mut self, canvas: &mut Canvas) {
        canvas.gradient(Rect::SCREEN, self.theme.panel, 1, 4);
        for x in (6..WIDTH).step_by(16) {
            canvas.darken(Rect::new(x, 0, 2, MENU.top - 8));
        }
        canvas.bevel(
            Rect::new(-1, MENU.top - 8, WIDTH + 2, 2),
            self.theme.frame.shade(5),
            self.theme.frame.shade(2),
        );
        for (place, portrait) in (0..).zip(Portrait::all()) {
            portrait.draw_bust(
                canvas,
                Point::new(place * 32 - 4, ui::HINT_BAR.top - 40),
                Mood::Calm,
            );
        }
        canvas.text("Who is playing?", Point::new(WIDTH / 2, 3), Pen::GOLD.centred());
        self.painted = [None; 2];
    }

    /// The seated players, of whom the one in `focus` is glad.
    fn paint_cards(&mut self, shell: &mut Shell, focus: Option<PlayerId>) {
        for seat in Seat::BOTH.into_iter().filter(|seat| self.seats.contains(seat)) {
            let player = list(shell).in_seat(seat);
            let mood = if focus == Some(player.id) { Mood::Glad } else { Mood::Calm };
            let look @ (name, portrait, _) = (player.name, player.portrait, mood);
            if self.painted[seat].replace(look) == Some(look) {
                continue;
            }
            let (canvas, card) = (&mut shell.screen.backdrop, CARDS[seat]);
            canvas.within(card, |canvas| canvas.gradient(Rect::SCREEN, self.theme.panel, 1, 4));
            let caption = match self.seats.len() {
                1 => label!("Playing"),
                _ => label!("Seat {}", seat.number()),
            };
            let top = Point::new(card.centre().x, card.top);
            canvas.text(&caption, top, Pen::small(GOLD.shade(6)).shadowed().centred());
            portrait.paint(canvas, top.offset(-Portrait::SIDE / 2, 12), mood);
            let plate = Rect { top: top.y + 62, ..card };
            canvas.paragraph(&name, plate, Pen::small(WHITE).shadowed().centred());
        }
    }
}
