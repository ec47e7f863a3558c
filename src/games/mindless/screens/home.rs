//! The game's own menu.

use alloc::vec::Vec;

use super::settings::{self, Occasion};
use super::{challenge, help, ladder, stage};
use crate::art::mindless as art;
use crate::engine::Seat;
use crate::games::mindless::Mindless;
use crate::games::mindless::honours::Progress;
use crate::games::mindless::options::Options;
use crate::games::mindless::rivals::Rival;
use crate::games::mindless::view::portraits::{self, SIZE};
use crate::games::mindless::view::{scenery, seat_ramp};
use crate::gfx::palette::{GOLD, INK, VIOLET};
use crate::gfx::{Font, Pen, Point, Rect, Surface, WIDTH};
use crate::label;
use crate::players::{self, Mood, Portrait};
use crate::session::{Game, Lineup, play_rematches};
use crate::shell::{Flow, Shell};
use crate::ui::{self, Described, Item, Menu, Pick, SettingKey};

const MENU_WIDTH: i32 = 178;
const LOGO: Point = Point::new(WIDTH / 2, 35);
const HAT: Point = Point::new(46, 168);
const CANDELABRUM: Point = Point::new(274, 181);
/// The name under each seat's portrait.
const PLATES: [Rect; 2] = [Rect::new(3, 120, 66, 12), Rect::new(253, 120, 66, 12)];

#[derive(Clone, Copy)]
enum Row {
    Play,
    Setting(SettingKey),
    Ladder,
    Challenge,
    Names,
    Settings,
    Help,
}

pub fn home(shell: &mut Shell) -> Flow<()> {
    let mut options: Options = shell.preferences();
    let corner = Point::new((WIDTH - MENU_WIDTH) / 2, 73);
    let mut menu = Menu::at(corner, MENU_WIDTH, Mindless::THEME);
    loop {
        if menu.is_stale(shell) {
            begin_title(shell)?;
        }
        let progress: Progress = players::progress(shell, Seat::One);
        options.rivals_met = progress.met();
        let lineup = options.lineup(players::names(shell));
        paint_cast(shell, &lineup);
        match menu.run_animated(shell, &rows(&options, &progress), &mut animate_title)? {
            Pick::Adjust(Row::Setting(key), step) => options.adjust(key, step),
            Pick::Choose(Row::Play) => {
                shell.save_preferences(&options);
                play_rematches(shell, lineup)?;
                // The pause menu may have changed them.
                options = shell.preferences();
            }
            Pick::Choose(Row::Ladder) => ladder::run(shell, &options)?,
            Pick::Choose(Row::Challenge) => challenge::run(shell, &options)?,
            Pick::Choose(Row::Names) => {
                let about = |player: &players::Player| player.progress::<Progress>().summary();
                players::choose_with(shell, Mindless::THEME, &Seat::BOTH, &about)?;
            }
            Pick::Choose(Row::Settings) => {
                ui::pop_up(shell, |shell| settings::edit(shell, &mut options, Occasion::Local))?;
            }
            Pick::Choose(Row::Help) => help(shell)?,
            Pick::Back => {
                shell.save_preferences(&options);
                return Ok(());
            }
            _ => {}
        }
    }
}

fn rows(options: &Options, progress: &Progress) -> Vec<Item<Row>> {
    let size = label!("{} × {}", options.settings.width, options.settings.height);
    let mut rows = Vec::from([Item::action(Row::Play, "Play")]);
    rows.extend(options.rows(|key| Options::CAST.contains(&key).then_some(Row::Setting(key))));
    rows.extend([
        Item::detail(Row::Settings, "Settings", &size),
        Item::detail(Row::Ladder, "The Magic Show", &progress.summary()),
        Item::action(Row::Challenge, "Solo challenge"),
        Item::action(Row::Names, "Who is playing"),
        Item::action(Row::Help, "How to play"),
    ]);
    rows
}

/// The two who would meet, on either side of the menu.
fn paint_cast(shell: &mut Shell, lineup: &Lineup<Mindless>) {
    for seat in Seat::BOTH {
        let (own, plate) = (players::seated(shell, seat).portrait, PLATES[seat]);
        let (canvas, name) = (&mut shell.screen.backdrop, &lineup.names[seat]);
        let corner = Point::new(plate.centre().x - SIZE / 2, plate.top - SIZE);
        canvas.within(Rect::at(corner, SIZE, SIZE), |canvas| {
            match (lineup.computers[seat], Rival::rung_of(name)) {
                (None, _) => own.paint(canvas, corner, Mood::Calm),
                (Some(_), None) => Portrait::COMPUTER.paint(canvas, corner, Mood::Calm),
                (Some(_), Some(rung)) => portraits::paint(canvas, rung, corner),
            }
        });
        canvas.fill(plate, INK.shade(2));
        canvas.bevel(plate, GOLD.shade(4), GOLD.shade(2));
        let at = Point::new(plate.centre().x, plate.top + 2);
        let pen = Pen::small(seat_ramp(seat).shade(6)).centred();
        canvas.text(&Font::SMALL.fitted(name, plate.width() - 4), at, pen);
    }
}

fn begin_title(shell: &mut Shell) -> Flow<()> {
    stage::begin(shell)?;
    let canvas = &mut shell.screen.backdrop;
    let logo = art::LOGO.centred_on(LOGO);
    canvas.shadow(&art::LOGO, logo.offset(2, 3));
    canvas.sprite(&art::LOGO, logo);
    let pen = Pen::small(VIOLET.shade(7)).shadowed().centred();
    canvas.text("Designed by John and Lorelei Logsdon", LOGO.offset(0, 26), pen);
    stage::paint_hat(canvas, HAT);
    stage::paint_candelabrum(canvas, CANDELABRUM);
    Ok(())
}

fn animate_title(shell: &mut Shell) -> bool {
    const GLINTS: [(i32, i32); 5] = [(-92, -16), (30, -17), (-20, -2), (92, -3), (-54, 14)];
    let (overlay, time) = (&mut shell.screen.overlay, shell.time);
    stage::show_rabbit(overlay, HAT, time);
    scenery::show_flames(overlay, CANDELABRUM, time);
    if let Some(glint) = art::SPARKLE.get(time as usize % 48 / 5) {
        let (x, y) = GLINTS[time as usize / 48 % GLINTS.len()];
        overlay.sprite_centred(glint, LOGO.offset(x, y));
    }
    true
}
