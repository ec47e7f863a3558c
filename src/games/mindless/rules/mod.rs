//! The rules of Mindless. A match passes through timed [`Phase`]s, so that flips, flights and
//! shuffles take the same number of ticks on every machine and in every replay.

mod board;
mod cursor;
#[cfg(test)]
pub(super) mod rig;
pub mod settings;
mod table;
#[cfg(test)]
mod tests;

use alloc::format;
use alloc::string::String;

use arrayvec::ArrayVec;
pub use board::{Cell, Cells, Face, Faces, KINDS, Kind, MAX_HEIGHT, MAX_WIDTH, Omen};
pub use cursor::{Cursor, Spot};
use serde::Serialize;
pub use settings::{PeekCost, Settings};
pub use table::{Deal, Image, Look, Phase, Player, Sight, Table};

use crate::engine::{Controls, Events, Rng, Rules, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Began(Phase),
    /// The player whose turn it is found an image, or a hunter did so for them.
    Found {
        seat: Seat,
        cell: Cell,
        omen: Omen,
        points: i32,
    },
    Peeked {
        seat: Seat,
        points: i32,
    },
    /// An empty place was chosen.
    Refused,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Mindless {
    table: Table,
    faces: Faces,
    /// How many of each kind are still on the board.
    stock: [u8; KINDS],
    /// Whole turns in a row that have not found the good image.
    dry_turns: u16,
    found_this_turn: bool,
    rng: Rng,
}

impl Rules for Mindless {
    const VERSION: u8 = 1;

    type Settings = Settings;
    type Event = Event;
    type Sight<'a> = Sight<'a>;

    fn check(settings: &Settings) -> Result<(), &'static str> {
        settings.check()
    }

    fn new(settings: &Settings, seed: u32) -> Self {
        let mut rng = Rng::new(seed);
        let tiles = Cells::whole_board(settings.width, settings.height);
        let faces = Faces::deal(settings, &tiles, &mut rng);
        let cursor = Cursor::new(settings);
        let table = Table {
            settings: *settings,
            tiles,
            images: None,
            players: [Player { score: 0, good_finds: 0, bad_finds: 0, peeks: 0, cursor }; 2],
            turn: settings.starter,
            tries_left: settings.tries,
            waiting: ArrayVec::new(),
            round: 1,
            phase: Phase::Dealing(Deal::First),
            elapsed: 0,
        };
        let stock = count_kinds(&faces, &table.tiles);
        Self { table, faces, stock, dry_turns: 0, found_this_turn: false, rng }
    }

    fn tick(&mut self, controls: [Controls; 2], events: &mut Events<Event>) {
        if self.is_over() {
            return;
        }
        for seat in Seat::BOTH {
            let cursor = &mut self.table.players[seat].cursor;
            let chosen = cursor.tick(controls[seat], &self.table.settings);
            if let Some(spot) = chosen.filter(|_| seat == self.table.turn) {
                self.choose(spot, events);
            }
        }
        let next = match self.table.phase_length() {
            None => self.play_choice(events),
            Some(length) => {
                self.table.elapsed += 1;
                (self.table.elapsed >= length).then(|| self.finish_phase(events))
            }
        };
        if let Some(phase) = next {
            self.table.phase = phase;
            self.table.elapsed = 0;
            events.push(Event::Began(phase));
        }
    }

    fn sight(&self) -> Sight<'_> {
        let face_up = matches!(self.table.phase, Phase::Looking(_));
        Sight { table: &self.table, faces: face_up.then_some(&self.faces) }
    }

    fn is_over(&self) -> bool {
        self.table.phase == Phase::Over
    }

    fn result(&self) -> String {
        let [one, two] = &self.table.players;
        format!("{}-{}", one.score, two.score)
    }
}

impl Mindless {
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// For the view, which needs a face as soon as its tile starts to turn.
    pub fn faces(&self) -> &Faces {
        &self.faces
    }

    /// Notes a choice. One made while a tile is still turning waits, so no quick click is lost.
    fn choose(&mut self, spot: Spot, events: &mut Events<Event>) {
        let table = &mut self.table;
        let in_play = match table.phase {
            Phase::Choosing | Phase::Handover | Phase::TurningDown(..) => None,
            Phase::TurningUp(cell, _) | Phase::Showing(cell, _) => Some(Spot::Tile(cell)),
            _ => return,
        };
        let double_click = in_play == Some(spot) || table.waiting.contains(&spot);
        if matches!(spot, Spot::Tile(cell) if !table.tiles.contains(cell)) {
            events.push(Event::Refused);
        } else if !double_click && table.waiting.len() < table.tries_left.into() {
            table.waiting.push(spot);
        }
    }

    fn play_choice(&mut self, events: &mut Events<Event>) -> Option<Phase> {
        let table = &mut self.table;
        let spot = table.waiting.pop_at(0)?;
        table.tries_left -= 1;
        Some(match spot {
            Spot::Tile(cell) => Phase::TurningUp(cell, self.faces.at(cell)),
            Spot::PeekButton => self.peek(events),
        })
    }

    fn peek(&mut self, events: &mut Events<Event>) -> Phase {
        let table = &mut self.table;
        let points = -i32::from(table.settings.peek_points);
        let player = &mut table.players[table.turn];
        player.score = player.score.saturating_add(points);
        player.peeks = player.peeks.saturating_add(1);
        if table.settings.peek_cost == PeekCost::Turn {
            table.tries_left = 0;
        }
        table.waiting.clear();
        events.push(Event::Peeked { seat: table.turn, points });
        Phase::Uncovering(Look::Peek)
    }

    /// Does what is due at the end of a timed phase, and gives the next one.
    fn finish_phase(&mut self, events: &mut Events<Event>) -> Phase {
        match self.table.phase {
            Phase::Dealing(Deal::First) => Phase::Uncovering(Look::Opening),
            Phase::Uncovering(look) => Phase::Looking(look),
            Phase::Looking(Look::Last) | Phase::Over => Phase::Over,
            Phase::Looking(_) => Phase::Covering,
            Phase::Handover | Phase::Choosing => Phase::Choosing,
            Phase::TurningUp(cell, face) => Phase::Showing(cell, face),
            Phase::Showing(cell, face) => self.take_effect(cell, face, events),
            Phase::Hunting { omen, to: Some(cell), .. } => {
                self.collect(cell, omen, events);
                self.hunt(omen, cell)
            }
            Phase::Gathering => {
                self.faces.shuffle(&self.table.tiles, &mut self.rng);
                Phase::Dealing(Deal::Shuffled)
            }
            Phase::Covering
            | Phase::Drawing { .. }
            | Phase::TurningDown(..)
            | Phase::Hunting { to: None, .. }
            | Phase::Dealing(Deal::Shuffled) => self.carry_on(),
        }
    }

    fn take_effect(&mut self, cell: Cell, face: Face, events: &mut Events<Event>) -> Phase {
        match (face, self.table.omen_of(face)) {
            (Face::Icon(_), None) => Phase::TurningDown(cell, face),
            (Face::Icon(_), Some(omen)) => {
                self.collect(cell, omen, events);
                self.carry_on()
            }
            (Face::Hunter(omen), _) => {
                self.use_up(cell);
                self.hunt(omen, cell)
            }
            (Face::Shuffler, _) => {
                self.use_up(cell);
                Phase::Gathering
            }
        }
    }

    /// A special changes the board, so choices made before it was seen are dropped.
    fn use_up(&mut self, special: Cell) {
        self.table.tiles.remove(special);
        self.table.waiting.clear();
    }

    fn collect(&mut self, cell: Cell, omen: Omen, events: &mut Events<Event>) {
        let table = &mut self.table;
        table.tiles.remove(cell);
        if let Some(images) = &mut table.images {
            let image = &mut images[omen as usize];
            image.left -= 1;
            self.stock[usize::from(image.kind.0)] = image.left;
        }
        let player = &mut table.players[table.turn];
        let points = match omen {
            Omen::Good => {
                player.good_finds += 1;
                self.found_this_turn = true;
                i32::from(table.settings.good_points)
            }
            Omen::Bad => {
                player.bad_finds += 1;
                -i32::from(table.settings.bad_points)
            }
        };
        player.score = player.score.saturating_add(points);
        events.push(Event::Found { seat: table.turn, cell, omen, points });
    }

    /// Sends a hunter on to the nearest of its images.
    fn hunt(&self, omen: Omen, from: Cell) -> Phase {
        let prey = self.table.image(omen).filter(|image| image.left > 0);
        let to = prey.and_then(|image| self.faces.nearest(image.kind, from, &self.table.tiles));
        Phase::Hunting { omen, from, to }
    }

    /// Decides what follows once a try has played out.
    fn carry_on(&mut self) -> Phase {
        let turn_over = self.table.tries_left == 0;
        let kinds_left = self.stock.iter().filter(|&&left| left > 0).count();
        if kinds_left < 2 || (turn_over && self.is_last_turn()) {
            self.table.waiting.clear();
            return Phase::Uncovering(Look::Last);
        }
        let has_run_out = |omen| self.table.image(omen).is_none_or(|image| image.left == 0);
        if has_run_out(Omen::Good) {
            self.draw_images(true)
        } else if has_run_out(Omen::Bad) {
            self.draw_images(false)
        } else if turn_over {
            self.pass_turn()
        } else {
            Phase::Choosing
        }
    }

    fn is_last_turn(&self) -> bool {
        let Table { settings, turn, round, .. } = &self.table;
        *turn != settings.starter && settings.round_limit.map(u16::from) == Some(*round)
    }

    fn pass_turn(&mut self) -> Phase {
        let table = &mut self.table;
        table.turn = table.turn.other();
        table.tries_left = table.settings.tries;
        if table.turn == table.settings.starter {
            table.round = table.round.saturating_add(1);
        }
        let found = core::mem::take(&mut self.found_this_turn);
        self.dry_turns = if found { 0 } else { self.dry_turns + 1 };
        if self.dry_turns >= 2 * u16::from(table.settings.tuning.dry_rounds) {
            self.draw_images(true)
        } else {
            Phase::Handover
        }
    }

    fn draw_images(&mut self, both: bool) -> Phase {
        let old_good = self.table.image(Omen::Good);
        let good = match old_good {
            Some(image) if !both => image,
            _ => {
                self.dry_turns = 0;
                self.draw_other_than(old_good)
            }
        };
        self.table.images = Some([good, self.draw_other_than(Some(good))]);
        self.table.waiting.clear();
        Phase::Drawing { both }
    }

    /// At least two kinds are in stock, or the match would be over.
    fn draw_other_than(&mut self, other: Option<Image>) -> Image {
        let mut choices = ArrayVec::<Image, KINDS>::new();
        for (&left, kind) in self.stock.iter().zip((0..).map(Kind)) {
            if left > 0 && other.is_none_or(|other| other.kind != kind) {
                choices.push(Image { kind, left });
            }
        }
        choices[self.rng.below(choices.len() as u32) as usize]
    }
}

fn count_kinds(faces: &Faces, tiles: &Cells) -> [u8; KINDS] {
    let mut stock = [0; KINDS];
    for cell in tiles.iter() {
        if let Face::Icon(kind) = faces.at(cell) {
            stock[usize::from(kind.0)] += 1;
        }
    }
    stock
}
