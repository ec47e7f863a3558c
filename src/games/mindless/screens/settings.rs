//! The settings pop-up.

use alloc::vec::Vec;

use super::stage;
use crate::games::mindless::Mindless;
use crate::games::mindless::options::Options;
use crate::games::mindless::rules::{Billing, Cells, Face, IconSet, Kind, Settings};
use crate::games::mindless::view::cards::{Cards, SPECIALS, Side};
use crate::games::mindless::view::layout::Layout;
use crate::gfx::palette::{GOLD, GREY, WINE};
use crate::gfx::{Canvas, Label, Pen, Point, Rect, Surface};
use crate::label;
use crate::session::{Game, Lineup};
use crate::shell::{Flow, Shell};
use crate::ui::{self, Described, Item, Menu, Pick, SettingKey};

pub const PREVIEW: Rect = Rect::new(213, 2, 103, 179);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Local,
    /// Two people are playing, so there is no computer to set up.
    Link,
    /// From the pause menu, which has its own rows for the seats.
    Restart,
}

#[derive(Clone, Copy)]
enum Row {
    Done,
    Setting(SettingKey),
    Defaults,
}

pub fn link_settings(shell: &mut Shell) -> Flow<Option<Settings>> {
    edit_on_stage(shell, Occasion::Link)
}

pub fn change_settings(shell: &mut Shell, lineup: &mut Lineup<Mindless>) -> Flow<bool> {
    let Some(settings) = edit_on_stage(shell, Occasion::Restart)? else { return Ok(false) };
    let Settings { starter, billing, .. } = lineup.settings;
    lineup.settings = Settings { starter, billing, ..settings };
    Ok(true)
}

fn edit_on_stage(shell: &mut Shell, occasion: Occasion) -> Flow<Option<Settings>> {
    let mut options: Options = shell.preferences();
    shell.new_scene()?;
    stage::paint(&mut shell.screen.backdrop);
    Ok(edit(shell, &mut options, occasion)?.then_some(options.settings))
}

/// Saves the changes however it is left. Returns whether that was by its first row.
pub fn edit(shell: &mut Shell, options: &mut Options, occasion: Occasion) -> Flow<bool> {
    let mut menu = Menu::at(Point::new(4, 2), 209, Mindless::THEME)
        .titled("Settings")
        .with_max_rows(10)
        .with_help_lines(1);
    let done = match occasion {
        Occasion::Local => Item::action(Row::Done, "Done").help("Your settings are kept"),
        Occasion::Link => Item::action(Row::Done, "Start").help("Both PCs use these settings"),
        Occasion::Restart => Item::action(Row::Done, "Restart").help("Esc goes back to the match"),
    };
    let mut items = Vec::from([done]);
    let mut previewed = None;
    ui::panel(&mut shell.screen.backdrop, PREVIEW, Mindless::THEME);
    let is_done = loop {
        let preview = Preview::of(&options.settings);
        if previewed.replace(preview) != Some(preview) {
            preview.paint(&mut shell.screen.backdrop, &options.settings);
        }
        items.truncate(1);
        let is_offered = |key| match occasion {
            Occasion::Local => true,
            Occasion::Restart => !Options::CAST.contains(&key),
            Occasion::Link => !Options::CAST.contains(&key) && key != Options::PACE,
        };
        items.extend(options.rows(|key| is_offered(key).then_some(Row::Setting(key))));
        items.push(Item::action(Row::Defaults, "Defaults").help("Back to the usual 10 × 6 game"));
        match menu.run(shell, &items)? {
            Pick::Adjust(Row::Setting(key), step) => options.adjust(key, step),
            Pick::Choose(Row::Defaults) => options.settings = Settings::default(),
            Pick::Choose(Row::Done) => break true,
            Pick::Back => break false,
            _ => {}
        }
    };
    shell.save_preferences(options);
    Ok(is_done)
}

/// The settings that the picture beside the menu depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Preview {
    size: [u8; 2],
    specials: [u8; 3],
    icons: IconSet,
}

impl Preview {
    pub fn of(settings: &Settings) -> Self {
        let specials = [settings.good_hunters, settings.bad_hunters, settings.shufflers];
        Self { size: [settings.width, settings.height], specials, icons: settings.icons }
    }

    /// A plan of the board, then icons and specials at the size that they will have on it.
    pub fn paint(self, canvas: &mut Canvas, settings: &Settings) {
        let (middle, [columns, rows]) = (PREVIEW.centre().x, self.size.map(i32::from));
        let pen = Pen::small(GREY.shade(6)).centred();
        let write =
            |canvas: &mut Canvas, text: Label, y| canvas.text(&text, Point::new(middle, y), pen);
        canvas.within(PREVIEW.inset(4), |canvas| {
            canvas.fill(PREVIEW, Mindless::THEME.paper());
            let dot = (84 / columns).min(48 / rows);
            let plan = Rect::around(
                Point::new(middle, PREVIEW.top + 35),
                columns * dot - 1,
                rows * dot - 1,
            );
            canvas.border(plan.inset(-2), GOLD.shade(4));
            for cell in Cells::whole_board(settings.width, settings.height).iter() {
                let corner =
                    plan.corner().offset(i32::from(cell.column) * dot, i32::from(cell.row) * dot);
                canvas.fill(Rect::at(corner, dot - 1, dot - 1), WINE.shade(5));
            }
            write(canvas, label!("{} tiles", settings.tiles()), PREVIEW.top + 65);
            write(canvas, label!("{} kinds", settings.kinds()), PREVIEW.top + 76);
            let pitch = Layout::new(settings).pitch;
            let cards = Cards::at_pitch(pitch).with_icons(self.icons);
            for (kind, x) in [2, 5, 8].into_iter().zip([-29, 0, 29]) {
                let tile =
                    Rect::around(Point::new(middle + x, PREVIEW.top + 101), pitch - 1, pitch - 1);
                cards.paint(canvas, tile, Side::Front(Face::Icon(Kind(kind))));
            }
            for ((face, count), x) in SPECIALS.into_iter().zip(self.specials).zip([-29, 0, 29]) {
                let centre = Point::new(middle + x, PREVIEW.top + 131);
                let tile = Rect::around(centre, pitch - 1, pitch - 1);
                cards.paint(canvas, tile, Side::Front(face));
                canvas.text(&label!("{count}"), centre.offset(0, 16), pen);
            }
            let footnote = match settings.billing {
                Billing::Friendly { .. } => label!("Room for {}", settings.most_specials()),
                Billing::Contest => label!("Look: {} s", settings.look_time),
            };
            write(canvas, footnote, PREVIEW.top + 162);
        });
    }
}
