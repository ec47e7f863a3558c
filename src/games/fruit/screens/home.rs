//! The game's menu, and the shorter one for the host of a linked match.

use alloc::vec::Vec;

use super::scenery::{self, Hour, LAWN_TOP};
use super::venue::Venue;
use super::{challenges, characters, help, ladder, settings};
use crate::art::fruit as art;
use crate::audio::Tune;
use crate::engine::Seat;
use crate::games::fruit::challenges::CHALLENGES;
use crate::games::fruit::options::Options;
use crate::games::fruit::progress::Progress;
use crate::games::fruit::rules::{Direction, Fruit, Settings};
use crate::games::fruit::view::figure::{Act, Figure};
use crate::games::fruit::{THEME, lineup_here};
use crate::gfx::{Point, Surface};
use crate::session::play_rematches;
use crate::shell::{Flow, Shell};
use crate::ui::{Described, Item, Menu, Pick, SettingKey};
use crate::{label, players};

const MENU_WIDTH: i32 = 142;
const MENU_CORNER: Point = Point::new(174, 6);

#[derive(Clone, Copy)]
enum Row {
    Play,
    TwoPlayers,
    Cup,
    Challenges,
    Players,
    /// One that is changed where it stands.
    Setting(SettingKey),
    Garden,
    Options,
    Help,
}

struct Home {
    menu: Menu,
    options: Options,
    venue: Venue,
}

pub fn run(shell: &mut Shell) -> Flow<()> {
    let mut home = Home::open(shell)?;
    loop {
        let progress: Progress = players::progress(shell, Seat::One);
        home.options.unlocked = characters::unlocked(shell);
        let (rival, level) = home.options.rival();
        let medals = label!("{} of {}", progress.medals_from(1), CHALLENGES.len());
        let mut rows = Vec::from([
            Item::action(Row::Play, "Play").help("You against the computer."),
            Item::action(Row::TwoPlayers, "Two players").help("You against a friend at this PC."),
            Item::detail(Row::Cup, "The cup", &progress.summary())
                .help("Beat seven rivals at home, and you can play as them."),
            Item::detail(Row::Challenges, "Challenges", &medals)
                .help("Short rounds on your own, for medals."),
            Item::detail(Row::Players, "Players", &players::seated(shell, Seat::One).name)
                .help("Who is playing, and as which character."),
        ]);
        rows.extend(home.shared_rows(&[Options::MODE, Options::LEVEL]));
        rows.push(Item::action(Row::Help, "How to play").help("The rules, in pictures."));
        let Some(row) = home.pick(shell, &rows, rival)? else { return Ok(()) };
        match row {
            Row::Play => {
                let mut settings = home.venue.next_settings(&home.options);
                settings.characters[1] = rival;
                let lineup = lineup_here(shell, settings, Some(level));
                play_rematches(shell, lineup)?;
            }
            Row::TwoPlayers => {
                let settings = home.venue.next_settings(&home.options);
                let lineup = lineup_here(shell, settings, None);
                play_rematches(shell, lineup)?;
            }
            Row::Cup => ladder::run(shell, home.options.hero())?,
            Row::Challenges => challenges::run(shell, home.options.hero())?,
            Row::Help => help::run(shell)?,
            Row::Players | Row::Setting(_) | Row::Garden | Row::Options => {}
        }
    }
}

pub fn link_settings(shell: &mut Shell) -> Flow<Option<Settings>> {
    let mut home = Home::open(shell)?;
    loop {
        let mut rows = home.shared_rows(&[Options::MODE]);
        rows.insert(0, Item::action(Row::Play, "Play").help("You against the other PC."));
        match home.pick(shell, &rows, home.options.friend())? {
            None => return Ok(None),
            Some(Row::Play) => return Ok(Some(home.venue.next_settings(&home.options))),
            Some(_) => {}
        }
    }
}

impl Home {
    fn open(shell: &mut Shell) -> Flow<Self> {
        let mut options: Options = shell.preferences();
        options.unlocked = characters::unlocked(shell);
        let venue = Venue::remembered(shell, &options)?;
        Ok(Self {
            menu: Menu::at(MENU_CORNER, MENU_WIDTH, THEME).with_help_lines(3),
            options,
            venue,
        })
    }

    fn shared_rows(&self, keys: &[SettingKey]) -> Vec<Item<Row>> {
        let mut rows = self.options.rows(|key| keys.contains(&key).then_some(Row::Setting(key)));
        rows.extend([
            Item::detail(Row::Garden, "Garden", self.venue.name())
                .help("Where to play, and the garden editor."),
            Item::action(Row::Options, "Match options")
                .help("Rounds, head start, extras and Party's parts."),
        ]);
        rows
    }

    /// Waits for a row to be used, and sees to those that change a choice. `None` means back.
    fn pick(&mut self, shell: &mut Shell, rows: &[Item<Row>], rival: u8) -> Flow<Option<Row>> {
        let characters = [self.options.hero(), rival];
        if self.menu.is_stale(shell) {
            shell.new_scene()?;
            shell.audio.play_tune(Tune::Fruit);
            let canvas = &mut shell.screen.backdrop;
            scenery::paint(canvas, Hour::Noon);
            let corner = Point::new(1, 12);
            canvas.shadow(&art::LOGO, corner.offset(2, 2));
            canvas.sprite(&art::LOGO, corner);
        }
        let row = loop {
            match self.menu.run_animated(shell, rows, &mut |shell| stroll(shell, characters))? {
                Pick::Choose(row) => break row,
                Pick::Adjust(row, step) => {
                    if let Row::Setting(key) = row {
                        self.options.adjust(key, step);
                    }
                    break row;
                }
                Pick::Focus(_) => {}
                Pick::Back => {
                    shell.save_preferences(&self.options);
                    return Ok(None);
                }
            }
        };
        match row {
            Row::Setting(_) => return Ok(Some(row)),
            Row::Players => characters::edit(shell, &mut self.options)?,
            Row::Garden => self.venue.choose(shell, &mut self.options)?,
            Row::Options => settings::edit(shell, &mut self.options, &self.venue.garden)?,
            _ => {}
        }
        shell.save_preferences(&self.options);
        Ok(Some(row))
    }
}

/// The two players pace the lawn beside the menu.
fn stroll(shell: &mut Shell, characters: [u8; 2]) -> bool {
    const BEAT: u32 = 44;
    const REST: u32 = 30;
    for (side, (character, fruit)) in (0..).zip(characters.into_iter().zip(Fruit::BOTH)) {
        let time = shell.time / 2 + side * (BEAT + REST + 20);
        let (leg, along) = (time / (BEAT + REST) % 2, time % (BEAT + REST));
        let walked = along.min(BEAT);
        let (way, x) =
            if leg == 0 { (Direction::Right, walked) } else { (Direction::Left, BEAT - walked) };
        let act = if along < BEAT { Act::Walk(way, walked as u8) } else { Act::IDLE };
        let at = Point::new((14 + side * 92 + x) as i32, LAWN_TOP + 18);
        Figure::new(character, fruit, act, time).draw(at, &mut shell.screen.overlay);
    }
    true
}
