//! Matches set up from pictures, for the tests of the rules and of the computer.
//!
//! In a picture `a` to `z` are icons, `+` and `-` the good and bad hunters, `%` a shuffler and `.`
//! an empty place. The good image is `g` and the bad one `b`.

use alloc::vec::Vec;

use super::*;
use crate::engine::Buttons;

pub const fn kind(letter: char) -> Kind {
    Kind(letter as u8 - b'a')
}

const SPECIALS: [(char, Face); 3] =
    [('+', Face::Hunter(Omen::Good)), ('-', Face::Hunter(Omen::Bad)), ('%', Face::Shuffler)];

#[derive(Clone)]
pub struct Rig {
    pub game: Mindless,
    pub events: Vec<Event>,
}

impl Rig {
    /// A match just before its opening look.
    pub fn dealt(settings: Settings, seed: u32) -> Self {
        Self { game: Mindless::new(&settings, seed), events: Vec::new() }
    }

    pub fn new(picture: &str) -> Self {
        Self::with(Settings::default(), picture)
    }

    /// A match waiting for its first choice. The picture fills the board from the top left.
    pub fn with(settings: Settings, picture: &str) -> Self {
        let mut rig = Self::dealt(settings, 1);
        let game = &mut rig.game;
        game.table.tiles = Cells::default();
        for (line, row) in picture.split_whitespace().zip(0..) {
            for (sign, column) in line.chars().zip(0..).filter(|&(sign, _)| sign != '.') {
                let special = SPECIALS.iter().find(|special| special.0 == sign);
                let face = special.map_or_else(|| Face::Icon(kind(sign)), |special| special.1);
                game.table.tiles.insert(Cell::new(column, row));
                *game.faces.at_mut(Cell::new(column, row)) = face;
            }
        }
        game.stock = count_kinds(&game.faces, &game.table.tiles);
        let image = |kind: Kind| Image { kind, left: game.stock[usize::from(kind.0)] };
        game.table.images = Some([image(kind('g')), image(kind('b'))]);
        game.table.phase = Phase::Choosing;
        rig
    }

    pub fn table(&self) -> &Table {
        &self.game.table
    }

    pub fn scores(&self) -> [i32; 2] {
        self.table().players.map(|player| player.score)
    }

    pub fn images(&self) -> [Kind; 2] {
        self.table().images.expect("the images are drawn").map(|image| image.kind)
    }

    pub fn tick_both(&mut self, controls: [Controls; 2]) {
        let mut events = Events::default();
        self.game.tick(controls, &mut events);
        self.events.extend(events.as_slice());
    }

    /// One tick in which only the player whose turn it is does anything.
    pub fn tick(&mut self, controls: Controls) {
        let mut both = [Controls::IDLE; 2];
        both[self.table().turn] = controls;
        self.tick_both(both);
    }

    pub fn press(&mut self, buttons: Buttons) {
        self.tick(Controls::holding(buttons));
        self.tick(Controls::IDLE);
    }

    pub fn click(&mut self, column: u8, row: u8) {
        let target = Spot::Tile(Cell::new(column, row)).target();
        self.tick(Controls::holding(Buttons::A).aiming(target));
        self.tick(Controls::IDLE);
    }

    /// Runs until a choice is needed or the match is over. Returns the ticks spent with any of the
    /// phases that `counts` accepts.
    pub fn settle_timing(&mut self, counts: impl Fn(Phase) -> bool) -> u32 {
        let mut ticks = 0;
        while self.table().phase_length().is_some() || !self.table().waiting.is_empty() {
            ticks += u32::from(counts(self.table().phase));
            self.tick(Controls::IDLE);
        }
        ticks
    }

    pub fn settle(&mut self) {
        self.settle_timing(|_| true);
    }

    /// A whole try.
    pub fn turn_up(&mut self, column: u8, row: u8) {
        self.click(column, row);
        self.settle();
    }

    /// Moves the faces of these tiles among themselves, behind the players' backs.
    pub fn swap_secretly(&mut self, places: &Cells, rng: &mut Rng) {
        self.game.faces.shuffle(places, rng);
    }

    /// The top left of the board, in the shape of `like`.
    pub fn picture(&self, like: &str) -> Vec<String> {
        let sign = |cell| match self.game.faces.at(cell) {
            _ if !self.table().tiles.contains(cell) => '.',
            Face::Icon(kind) => char::from(b'a' + kind.0),
            face => SPECIALS.iter().find(|special| special.1 == face).expect("a special").0,
        };
        let line = |(line, row): (&str, u8)| {
            (0..line.len() as u8).map(|column| sign(Cell::new(column, row))).collect()
        };
        like.split_whitespace().zip(0..).map(line).collect()
    }

    #[track_caller]
    pub fn expect(&self, picture: &str) {
        assert_eq!(self.picture(picture), picture.split_whitespace().collect::<Vec<_>>());
    }
}
