//! The screen of match options.

use super::scenery::{self, Hour};
use crate::games::fruit::THEME;
use crate::games::fruit::garden::Garden;
use crate::games::fruit::options::Options;
use crate::games::fruit::rules::Settings;
use crate::shell::{Flow, Shell};
use crate::ui::{Described, Menu, Pick};

pub fn edit(shell: &mut Shell, options: &mut Options, garden: &Garden) -> Flow<()> {
    shell.new_scene()?;
    scenery::paint(&mut shell.screen.backdrop, Hour::Noon);
    options.gardens_seconds = Settings::on(garden.clone()).seconds;
    let mut menu = Menu::centred(210, THEME).titled("Match options").with_help_lines(2);
    let is_here = |key| {
        ![Options::LEVEL, Options::MODE].contains(&key) && !Options::CHARACTERS.contains(&key)
    };
    loop {
        match menu.run(shell, &options.rows(|key| is_here(key).then_some(key)))? {
            Pick::Adjust(key, step) => options.adjust(key, step),
            Pick::Back => return Ok(()),
            Pick::Choose(_) | Pick::Focus(_) => {}
        }
    }
}
