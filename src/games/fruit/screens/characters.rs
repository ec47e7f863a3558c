//! Who plays, and as which character.

use super::scenery::{self, Hour};
use crate::engine::Seat;
use crate::games::fruit::THEME;
use crate::games::fruit::cup::{HEROES, LADDER};
use crate::games::fruit::options::Options;
use crate::games::fruit::progress::Progress;
use crate::games::fruit::view::portrait;
use crate::gfx::palette::WHITE;
use crate::gfx::{Canvas, Point, Rect, Surface};
use crate::label;
use crate::players::{self, Mood};
use crate::shell::{Flow, Shell};
use crate::ui::{Described, Item, Menu, Pick, SettingKey};

const NAMES: SettingKey = "names";
const MENU_WIDTH: i32 = 220;

/// Rivals whom either player has beaten.
pub fn unlocked(shell: &mut Shell) -> u8 {
    let [one, two] = Seat::BOTH.map(|seat| players::progress::<Progress>(shell, seat).beaten);
    one.max(two)
}

pub fn edit(shell: &mut Shell, options: &mut Options) -> Flow<()> {
    let mut menu = Menu::at(Point::new(50, 104), MENU_WIDTH, THEME).with_help_lines(1);
    loop {
        options.unlocked = unlocked(shell);
        if menu.is_stale(shell) {
            shell.new_scene()?;
            scenery::paint(&mut shell.screen.backdrop, Hour::Noon);
        }
        paint_gallery(&mut shell.screen.backdrop, options);
        let [one, two] = players::names(shell);
        let mut rows = options.rows(|key| Options::CHARACTERS.contains(&key).then_some(key));
        let names = Item::detail(NAMES, "Names", &label!("{one}, {two}"));
        rows.insert(0, names.help("Each name keeps its own cups and medals."));
        match menu.run(shell, &rows)? {
            Pick::Choose(_) => players::choose(shell, THEME, &Seat::BOTH)?,
            Pick::Adjust(key, step) => options.adjust(key, step),
            Pick::Back => return Ok(()),
            Pick::Focus(_) => {}
        }
    }
}

/// The heroes over the rivals. Those who have been chosen are glad of it.
fn paint_gallery(canvas: &mut Canvas, options: &Options) {
    let chosen = [options.hero(), options.friend(), options.rival().0];
    for character in 0..(HEROES.len() + LADDER.len()) as u8 {
        let rung = character.checked_sub(HEROES.len() as u8);
        let corner = match rung {
            None => Point::new(115 + 46 * i32::from(character), 6),
            Some(rung) => Point::new(3 + 45 * i32::from(rung), 54),
        };
        if rung.is_some_and(|rung| rung >= options.unlocked) {
            portrait::paint_hidden(canvas, character, corner);
        } else if chosen.contains(&character) {
            portrait::paint(canvas, character, Mood::Glad, corner);
            canvas.border(Rect::at(corner, portrait::SIDE, portrait::SIDE).inset(1), WHITE);
        } else {
            portrait::paint(canvas, character, Mood::Calm, corner);
        }
    }
}
