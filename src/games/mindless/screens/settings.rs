//! The settings pop-up. No step in it can lead to settings that the rules refuse.

use alloc::vec::Vec;

use crate::games::mindless::Mindless;
use crate::games::mindless::computer::Level;
use crate::games::mindless::options::{Options, Players};
use crate::games::mindless::rules::settings::{
    HEIGHTS, PEEK_TIMES, POINTS, ROUND_LIMITS, TRIES, WIDTHS,
};
use crate::games::mindless::rules::{Cells, PeekCost, Settings};
use crate::games::mindless::view::cards::{Cards, SPECIALS, Side};
use crate::games::mindless::view::layout::Layout;
use crate::gfx::palette::{GOLD, GREY, WINE};
use crate::gfx::{Canvas, Label, Pen, Point, Rect, Surface};
use crate::label;
use crate::session::Game;
use crate::shell::{Flow, Shell};
use crate::ui::{self, Item, Menu, Pick, cycled, stepped};

const PREVIEW: Rect = Rect::new(213, 2, 103, 179);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    Local,
    /// Two people are playing, so there is no computer to set up.
    Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Players,
    Level,
    Width,
    Height,
    GoodHunters,
    BadHunters,
    Shufflers,
    GoodPoints,
    BadPoints,
    PeekPoints,
    PeekTime,
    PeekCost,
    Tries,
    RoundLimit,
}

/// In the order of [`Setting`], with each one's label and help.
const SETTINGS: [(Setting, &str, &str); 14] = [
    (Setting::Players, "Players", "Two people can share the mouse"),
    (Setting::Level, "Difficulty", "How much the computer remembers"),
    (Setting::Width, "Width", "Tiles across, from 6 to 25"),
    (Setting::Height, "Height", "Tiles down, from 6 to 12"),
    (Setting::GoodHunters, "Good hunters", "Each gathers every good image"),
    (Setting::BadHunters, "Bad hunters", "Each gathers every bad image"),
    (Setting::Shufflers, "Shufflers", "Each mixes up the hidden tiles"),
    (Setting::GoodPoints, "Good points", "Won for each good image"),
    (Setting::BadPoints, "Bad points", "Lost for each bad image"),
    (Setting::PeekPoints, "Peek points", "Lost for each SneakAPeek"),
    (Setting::PeekTime, "Peek time", "How long a SneakAPeek lasts"),
    (Setting::PeekCost, "A peek uses", "The whole turn, or one try"),
    (Setting::Tries, "Tries per turn", "Each try turns one tile"),
    (Setting::RoundLimit, "Round limit", "A round is one turn each"),
];

impl Setting {
    pub fn item<T>(self, id: T, options: &Options) -> Item<T> {
        let (_, label, help) = SETTINGS[self as usize];
        let settings = &options.settings;
        let is_special = matches!(self, Self::GoodHunters | Self::BadHunters | Self::Shufflers);
        let is_idle = self == Self::Level && options.players == Players::People;
        let help = match () {
            () if is_idle => "No computer is playing",
            () if is_special && settings.specials() == settings.most_specials() => {
                "No room for more on this board"
            }
            () => help,
        };
        Item::choice(id, label, &self.value(options)).help(help).enabled(!is_idle)
    }

    fn value(self, Options { players, level, settings }: &Options) -> Label {
        let word = |word: &str| label!("{word}");
        let number = match self {
            Self::Players => return word(players.name()),
            Self::Level => return word(level.name()),
            Self::PeekCost => return word(["The turn", "One try"][settings.peek_cost as usize]),
            Self::PeekTime => {
                let hundredths =
                    u32::from(settings.peek_ticks()) * 100 / crate::engine::TICKS_PER_SECOND;
                return label!(
                    "{} ({}.{:02} s)",
                    settings.peek_time,
                    hundredths / 100,
                    hundredths % 100
                );
            }
            Self::RoundLimit => match settings.round_limit {
                None => return word("Off"),
                Some(limit) => limit,
            },
            Self::Width => settings.width,
            Self::Height => settings.height,
            Self::GoodHunters => settings.good_hunters,
            Self::BadHunters => settings.bad_hunters,
            Self::Shufflers => settings.shufflers,
            Self::GoodPoints => settings.good_points,
            Self::BadPoints => settings.bad_points,
            Self::PeekPoints => settings.peek_points,
            Self::Tries => settings.tries,
        };
        label!("{number}")
    }

    pub fn adjust(self, Options { players, level, settings }: &mut Options, step: i32) {
        let room = (settings.most_specials() - settings.specials()) as u8;
        let nudge = |value: &mut u8, range| *value = stepped(*value, range, step);
        let nudge_special = |count: &mut u8| nudge(count, 0..=*count + room);
        match self {
            Self::Players => *players = cycled(*players, &Players::ALL, step),
            Self::Level => *level = cycled(*level, &Level::ALL, step),
            Self::Width => nudge(&mut settings.width, WIDTHS),
            Self::Height => nudge(&mut settings.height, HEIGHTS),
            Self::GoodHunters => nudge_special(&mut settings.good_hunters),
            Self::BadHunters => nudge_special(&mut settings.bad_hunters),
            Self::Shufflers => nudge_special(&mut settings.shufflers),
            Self::GoodPoints => nudge(&mut settings.good_points, POINTS),
            Self::BadPoints => nudge(&mut settings.bad_points, POINTS),
            Self::PeekPoints => nudge(&mut settings.peek_points, POINTS),
            Self::PeekTime => nudge(&mut settings.peek_time, PEEK_TIMES),
            Self::PeekCost => {
                settings.peek_cost =
                    cycled(settings.peek_cost, &[PeekCost::Turn, PeekCost::Try], step);
            }
            Self::Tries => nudge(&mut settings.tries, TRIES),
            Self::RoundLimit => {
                let off = *ROUND_LIMITS.start() - 1;
                let limit =
                    stepped(settings.round_limit.unwrap_or(off), off..=*ROUND_LIMITS.end(), step);
                settings.round_limit = (limit != off).then_some(limit);
            }
        }
        settings.trim_specials();
    }
}

#[derive(Clone, Copy)]
enum Row {
    Done,
    Setting(Setting),
    Defaults,
}

/// Saves the changes however it is left. Returns whether that was by its first row.
pub fn edit(shell: &mut Shell, options: &mut Options, occasion: Occasion) -> Flow<bool> {
    let mut menu = Menu::at(Point::new(4, 2), 209, Mindless::THEME)
        .titled("Settings")
        .with_max_rows(10)
        .with_help_lines(1);
    let (done, first) = match occasion {
        Occasion::Local => (Item::action(Row::Done, "Done").help("Your settings are kept"), 0),
        Occasion::Link => (Item::action(Row::Done, "Start").help("Both PCs use these settings"), 2),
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
        items.extend(SETTINGS[first..].iter().map(|&(it, ..)| it.item(Row::Setting(it), options)));
        items.push(Item::action(Row::Defaults, "Defaults").help("Back to the usual 10 × 6 game"));
        match menu.run(shell, &items)? {
            Pick::Adjust(Row::Setting(setting), step) => setting.adjust(options, step),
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
struct Preview {
    size: [u8; 2],
    specials: [u8; 3],
}

impl Preview {
    fn of(settings: &Settings) -> Self {
        let specials = [settings.good_hunters, settings.bad_hunters, settings.shufflers];
        Self { size: [settings.width, settings.height], specials }
    }

    /// A plan of the board, then the specials at the size that they will have on it.
    fn paint(self, canvas: &mut Canvas, settings: &Settings) {
        let (middle, [columns, rows]) = (PREVIEW.centre().x, self.size.map(i32::from));
        let pen = Pen::small(GREY.shade(6)).centred();
        let write =
            |canvas: &mut Canvas, text: Label, y| canvas.text(&text, Point::new(middle, y), pen);
        canvas.within(PREVIEW.inset(4), |canvas| {
            canvas.fill(PREVIEW, Mindless::THEME.paper());
            let dot = (84 / columns).min(60 / rows);
            let plan = Rect::around(
                Point::new(middle, PREVIEW.top + 44),
                columns * dot - 1,
                rows * dot - 1,
            );
            canvas.border(plan.inset(-2), GOLD.shade(4));
            for cell in Cells::whole_board(settings.width, settings.height).iter() {
                let corner =
                    plan.corner().offset(i32::from(cell.column) * dot, i32::from(cell.row) * dot);
                canvas.fill(Rect::at(corner, dot - 1, dot - 1), WINE.shade(5));
            }
            write(canvas, label!("{} tiles", settings.tiles()), PREVIEW.top + 84);
            write(canvas, label!("{} kinds", settings.kinds()), PREVIEW.top + 95);
            let pitch = Layout::new(settings).pitch;
            for ((face, count), x) in SPECIALS.into_iter().zip(self.specials).zip([-29, 0, 29]) {
                let centre = Point::new(middle + x, PREVIEW.top + 128);
                let tile = Rect::around(centre, pitch - 1, pitch - 1);
                Cards::at_pitch(pitch).paint(canvas, tile, Side::Front(face));
                canvas.text(&label!("{count}"), centre.offset(0, 16), pen);
            }
            write(canvas, label!("Room for {}", settings.most_specials()), PREVIEW.top + 161);
        });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::host::seeded;

    #[test]
    fn the_table_is_in_the_order_of_the_settings() {
        assert!(SETTINGS.iter().enumerate().all(|(place, row)| row.0 as usize == place));
    }

    #[test]
    fn every_setting_reaches_both_ends_of_its_range() {
        let end = |setting: Setting, step| {
            let mut options = Options::default();
            (0..100).for_each(|_| setting.adjust(&mut options, step));
            setting.value(&options)
        };
        let ends = [
            (Setting::Width, "6", "25"),
            (Setting::Height, "6", "12"),
            (Setting::GoodHunters, "0", "13"),
            (Setting::BadHunters, "0", "13"),
            (Setting::Shufflers, "0", "13"),
            (Setting::GoodPoints, "0", "99"),
            (Setting::BadPoints, "0", "99"),
            (Setting::PeekPoints, "0", "99"),
            (Setting::PeekTime, "1 (0.05 s)", "30 (1.71 s)"),
            (Setting::Tries, "1", "9"),
            (Setting::RoundLimit, "Off", "99"),
        ];
        for (setting, least, most) in ends {
            assert_eq!([&*end(setting, -1), &*end(setting, 1)], [least, most]);
        }
    }

    proptest! {
        #![proptest_config(seeded(128))]

        #[test]
        fn no_steps_lead_to_impossible_settings(
            moves in prop::collection::vec((0..SETTINGS.len(), any::<bool>(), 1..80), 0..40),
        ) {
            let mut options = Options::default();
            for (row, up, times) in moves {
                for _ in 0..times {
                    SETTINGS[row].0.adjust(&mut options, if up { 1 } else { -1 });
                    prop_assert_eq!(options.settings.check(), Ok(()));
                }
            }
        }
    }
}
