//! The screens around a match.

mod help;
mod results;
mod settings;
mod stage;

use alloc::vec::Vec;

pub use help::help;
pub use results::draw_results;
use settings::Occasion;
pub use stage::paint_poster;

use super::Mindless;
use super::options::Options;
use super::rules::Settings;
use crate::art::mindless as art;
use crate::audio::Tune;
use crate::gfx::palette::VIOLET;
use crate::gfx::{Pen, Point, Surface, WIDTH};
use crate::label;
use crate::session::{Game, play_rematches};
use crate::shell::{Flow, Shell};
use crate::ui::{self, Described, Item, Menu, Pick, SettingKey};

const MENU_WIDTH: i32 = 178;
const HAT: Point = Point::new(52, 164);
const CANDELABRUM: Point = Point::new(270, 177);

#[derive(Clone, Copy)]
enum Row {
    Play,
    Setting(SettingKey),
    Settings,
    Help,
    Back,
}

pub fn home(shell: &mut Shell) -> Flow<()> {
    let mut options: Options = shell.preferences();
    let corner = Point::new((WIDTH - MENU_WIDTH) / 2, 84);
    let mut menu = Menu::at(corner, MENU_WIDTH, Mindless::THEME);
    loop {
        if menu.is_stale(shell) {
            begin_title(shell)?;
        }
        let size = label!("{} × {}", options.settings.width, options.settings.height);
        let mut items = Vec::from([Item::action(Row::Play, "Play")]);
        items.extend(options.rows(|key| Options::CAST.contains(&key).then_some(Row::Setting(key))));
        items.extend([
            Item::detail(Row::Settings, "Settings", &size),
            Item::action(Row::Help, "How to play"),
            Item::action(Row::Back, "Back"),
        ]);
        match menu.run_animated(shell, &items, &mut animate_title)? {
            Pick::Adjust(Row::Setting(key), step) => options.adjust(key, step),
            Pick::Choose(Row::Play) => {
                shell.save_preferences(&options);
                play_rematches(shell, options.lineup())?;
            }
            Pick::Choose(Row::Settings) => {
                ui::pop_up(shell, |shell| settings::edit(shell, &mut options, Occasion::Local))?;
            }
            Pick::Choose(Row::Help) => help(shell)?,
            Pick::Choose(Row::Back) | Pick::Back => {
                shell.save_preferences(&options);
                return Ok(());
            }
            _ => {}
        }
    }
}

pub fn link_settings(shell: &mut Shell) -> Flow<Option<Settings>> {
    let mut options: Options = shell.preferences();
    shell.new_scene()?;
    stage::paint(&mut shell.screen.backdrop);
    Ok(settings::edit(shell, &mut options, Occasion::Link)?.then_some(options.settings))
}

fn begin_title(shell: &mut Shell) -> Flow<()> {
    shell.new_scene()?;
    if shell.audio.tune() != Some(Tune::Mindless) {
        shell.audio.play_tune(Tune::Mindless);
    }
    let canvas = &mut shell.screen.backdrop;
    stage::paint(canvas);
    let logo = art::LOGO.centred_on(Point::new(WIDTH / 2, 40));
    canvas.shadow(&art::LOGO, logo.offset(2, 3));
    canvas.sprite(&art::LOGO, logo);
    let pen = Pen::small(VIOLET.shade(7)).shadowed().centred();
    canvas.text("Designed by John and Lorelei Logsdon", Point::new(WIDTH / 2, 68), pen);
    stage::paint_hat(canvas, HAT);
    stage::paint_candelabrum(canvas, CANDELABRUM);
    Ok(())
}

fn animate_title(shell: &mut Shell) -> bool {
    const GLINTS: [(i32, i32); 5] = [(68, 24), (190, 23), (140, 38), (252, 37), (106, 54)];
    let (overlay, time) = (&mut shell.screen.overlay, shell.time);
    stage::show_rabbit(overlay, HAT, time);
    super::view::scenery::show_flames(overlay, CANDELABRUM, time);
    if let Some(glint) = art::SPARKLE.get(time as usize % 48 / 5) {
        let (x, y) = GLINTS[time as usize / 48 % GLINTS.len()];
        overlay.sprite_centred(glint, Point::new(x, y));
    }
    true
}
