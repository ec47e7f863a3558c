//! In the pictures `1` and `2` are the players, and 1 owns the tomatoes. `t` and `g` are ripe
//! fruit, `T` and `G` golden ones, `,` a sprout, `.` soil and `#` a wall. Walls surround it all.
//! Gimmicks have their characters from a garden's file.
//! A small picture has its rows on one line, with `/` between them.

mod clicks;
mod gimmicks;
mod growing;
mod moving;
mod party;
mod pests;
mod rounds;
mod stabbing;

use alloc::string::String;
use alloc::vec::Vec;

use super::*;
use crate::games::fruit::garden::{Garden, Ground, ROWS};

const NONE: Buttons = Buttons::empty();
const UP: Buttons = Buttons::UP;
const DOWN: Buttons = Buttons::DOWN;
const LEFT: Buttons = Buttons::LEFT;
const RIGHT: Buttons = Buttons::RIGHT;
const STAB: Buttons = Buttons::A;
const FIGURES: Figures = Figures::STANDARD;
const LONG: Ticks = Ticks::from_seconds(300);

/// A round in play, in which nothing sprouts unless a test raises the cap.
#[derive(Clone)]
struct Scene {
    game: FruitPopper,
    events: Vec<Event>,
}

impl Scene {
    fn new(picture: &str) -> Self {
        Self::of_party(picture, Party::NONE)
    }

    fn of_party(picture: &str, party: Party) -> Self {
        let mut garden = Garden { ground: [[Ground::Wall; COLUMNS]; ROWS], ..Garden::default() };
        let mut plants = Vec::new();
        for (y, row) in rows(picture).enumerate() {
            for (x, letter) in row.chars().enumerate().filter(|&(_, letter)| letter != '#') {
                let tile = Tile::new(x as u8, y as u8);
                let gimmick = Ground::from_letter(letter).filter(|it| it.is_gimmick());
                garden.ground[y][x] = gimmick.unwrap_or(Ground::Soil);
                match letter {
                    '1' => garden.starts[0] = tile,
                    '2' => garden.starts[1] = tile,
                    _ => plants.extend(plant_drawn_as(letter).map(|plant| (tile, plant))),
                }
            }
        }
        let mut game = FruitPopper::new(&Settings { party, ..Settings::on(garden) }, 1);
        (game.phase, game.timer) = (Phase::Playing, LONG);
        for (tile, plant) in plants {
            game.plant(tile, plant, LONG);
        }
        let mut scene = Self { game, events: Vec::new() };
        scene.wait(1);
        scene
    }

    fn seeded(mut self, seed: u32) -> Self {
        self.game.rng = Rng::new(seed);
        self
    }

    fn give(&mut self, controls: [Controls; 2]) -> &mut Self {
        let mut events = Events::default();
        self.game.tick(controls, &mut events);
        self.events.extend(events.as_slice());
        self
    }

    fn hold(&mut self, one: Buttons, two: Buttons, ticks: u32) -> &mut Self {
        for _ in 0..ticks {
            self.give([one, two].map(Controls::holding));
        }
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        self.hold(NONE, NONE, ticks)
    }

    /// Returns how many ticks that took.
    fn wait_for(&mut self, wanted: impl Fn(&Event) -> bool) -> u32 {
        self.events.clear();
        (1..LONG.0)
            .find(|_| {
                let seen = self.events.len();
                self.wait(1).events[seen..].iter().any(&wanted)
            })
            .expect("the event comes")
    }

    /// How far a player is from their start.
    fn moved(&self, seat: Seat) -> (i32, i32) {
        let (at, start) = (self.game.players[seat].at, Spot::centre_of(self.game.starts[seat]));
        (at.x - start.x, at.y - start.y)
    }

    fn letter_at(&self, tile: Tile) -> char {
        let player = "12".chars().zip(&self.game.players).find(|(_, p)| p.at.tile() == Some(tile));
        let letter = match self.game.crop.at(tile) {
            Some(Plant::Ripe { fruit, golden, .. }) => {
                [['t', 'g'], ['T', 'G']][golden as usize][fruit as usize]
            }
            Some(_) => ',',
            None if self.game.open.contains(tile) => '.',
            None => '#',
        };
        player.map_or(letter, |(letter, _)| letter)
    }

    #[track_caller]
    fn shows(&mut self, picture: &str) -> &mut Self {
        let expected: Vec<&str> = rows(picture).collect();
        let row = |y: usize| (0..expected[y].len()).map(move |x| Tile::new(x as u8, y as u8));
        let actual: Vec<String> = (0..expected.len())
            .map(|y| row(y).map(|tile| self.letter_at(tile)).collect())
            .collect();
        assert_eq!(actual, expected);
        self
    }
}

fn rows(picture: &str) -> impl Iterator<Item = &str> {
    picture.split(['\n', '/']).map(str::trim)
}

fn plant_drawn_as(letter: char) -> Option<Plant> {
    let fruit = match letter.to_ascii_lowercase() {
        't' => Fruit::Tomato,
        'g' => Fruit::Grape,
        _ => return (letter == ',').then_some(Plant::Seedling),
    };
    Some(Plant::Ripe { fruit, golden: letter.is_ascii_uppercase(), overripe: false })
}

/// Both players hold their buttons for so many ticks.
#[track_caller]
fn check(before: &str, [one, two]: [Buttons; 2], ticks: u32, after: &str) -> Scene {
    Scene::new(before).hold(one, two, ticks).shows(after).clone()
}
