//! The rules of Mindless. A match passes through timed [`Phase`]s, so that flips, flights and
//! shuffles take the same number of ticks on every machine and in every replay.

mod board;
mod checksum;
mod cursor;
mod images;
mod preset;
#[cfg(test)]
pub(super) mod rig;
pub mod settings;
mod table;
#[cfg(test)]
mod tests;
mod v1;

use alloc::format;
use alloc::string::String;

use arrayvec::ArrayVec;
pub use board::{Cell, Cells, Face, Faces, KINDS, Kind, MAX_HEIGHT, MAX_WIDTH, Omen};
pub use cursor::{Cursor, Spot};
pub use preset::Preset;
use serde::Serialize;
use settings::MAX_RECENT;
pub use settings::{Billing, IconSet, PeekCost, Settings};
pub use table::{Deal, Image, Look, Phase, Player, Sight, Table};

use crate::engine::{Buttons, Controls, Events, Rng, Rules, Seat};

/// Ticks that a shared mouse must rest before it changes hands: after the turn, and after a late
/// click. They decide whose controls a click becomes, never what those controls do.
const MOUSE_REST: u8 = 84;
const MOUSE_REST_AFTER_CLICK: u8 = 56;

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
    /// The tiles that were last covered again, oldest first.
    recent: ArrayVec<Cell, MAX_RECENT>,
    rng: Rng,
}

impl Rules for Mindless {
    const VERSION: u8 = 2;

    type Settings = Settings;
    type Event = Event;
    type Sight<'a> = Sight<'a>;

    fn check(settings: &Settings) -> Result<(), &'static str> {
        settings.check()
    }

    fn older_settings(version: u8, bytes: &[u8]) -> Option<Settings> {
        if version == 1 { v1::settings(bytes) } else { None }
    }

    fn checksum(&self) -> u32 {
        if self.table.settings.is_version_1 { v1::checksum(self) } else { checksum::of(self) }
    }

    fn new(settings: &Settings, seed: u32) -> Self {
        let mut rng = Rng::new(seed);
        let tiles = Cells::whole_board(settings.width, settings.height);
        let faces = Faces::deal(settings, &tiles, &mut rng);
        let cursor = Cursor::new(settings);
        let player = |head_start: u8| Player {
            score: head_start.into(),
            good_finds: 0,
            bad_finds: 0,
            peeks: 0,
            cursor,
            owes_turn: false,
            is_impatient: false,
            keeps_mouse: 0,
        };
        let table = Table {
            settings: *settings,
            tiles,
            images: None,
            players: settings.head_start.map(player),
            turn: settings.starter,
            tries_left: settings.tries,
            waiting: ArrayVec::new(),
            round: 1,
            leg: 1,
            half_time: None,
            looks_left: settings.look_time - 1,
            is_turn_missed: false,
            phase: Phase::Dealing(Deal::First),
            elapsed: 0,
        };
        let stock = count_kinds(&faces, &table.tiles);
        let recent = ArrayVec::new();
        Self { table, faces, stock, dry_turns: 0, found_this_turn: false, recent, rng }
    }

    fn tick(&mut self, controls: [Controls; 2], events: &mut Events<Event>) {
        if self.is_over() {
            return;
        }
        for seat in Seat::BOTH {
            self.obey(seat, controls[seat], events);
        }
        let next = match self.table.phase_length() {
            None => self.play_choice(events),
            Some(length) => {
                self.table.elapsed = self.table.elapsed.saturating_add(self.pace(controls));
                (self.table.elapsed >= length).then(|| self.finish_phase(events))
            }
        };
        if let Some(phase) = next {
            self.table.phase = phase;
            self.table.elapsed = 0;
            if phase == Phase::Choosing {
                self.table.players[self.table.turn].is_impatient = false;
            }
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

    fn obey(&mut self, seat: Seat, controls: Controls, events: &mut Events<Event>) {
        let table = &mut self.table;
        let player = &mut table.players[seat];
        let pressed = controls.buttons.pressed_since(player.cursor.held);
        let chosen = player.cursor.tick(controls, &table.settings);
        let is_press = pressed.intersects(Buttons::A | Buttons::B);
        let is_click = is_press && controls.aim.is_some();
        if seat != table.turn {
            player.is_impatient |= pressed.contains(Buttons::A) && table.images.is_some();
            let least = if is_click { MOUSE_REST_AFTER_CLICK } else { 0 };
            player.keeps_mouse = player.keeps_mouse.saturating_sub(1).max(least);
            return;
        }
        if is_press {
            player.keeps_mouse = if is_click { MOUSE_REST } else { 0 };
        }
        // Someone who is still hurrying the computer along has not chosen a tile.
        let is_stray = player.is_impatient && !table.settings.is_version_1;
        if let Some(spot) = chosen.filter(|_| !is_stray) {
            self.choose(spot, events);
        }
    }

    /// How far a timed phase moves on in this tick. Nobody can shorten a look.
    fn pace(&self, controls: [Controls; 2]) -> u8 {
        let table = &self.table;
        let can_hurry = matches!(
            table.phase,
            Phase::TurningUp(..)
                | Phase::Showing(..)
                | Phase::TurningDown(..)
                | Phase::Hunting { .. }
        );
        let hurries = can_hurry && controls[table.turn].buttons.contains(Buttons::C);
        if hurries { table.settings.tuning.hurry } else { 1 }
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
        Some(match spot {
            Spot::Tile(cell) => {
                table.tries_left -= 1;
                Phase::TurningUp(cell, self.faces.at(cell))
            }
            Spot::PeekButton => self.peek(events),
        })
    }

    fn peek(&mut self, events: &mut Events<Event>) -> Phase {
        let table = &mut self.table;
        let (points, cost) = (-i32::from(table.settings.peek_points), table.peek_cost());
        let player = &mut table.players[table.turn];
        player.score = player.score.saturating_add(points);
        player.peeks = player.peeks.saturating_add(1);
        match cost {
            PeekCost::Turn => table.tries_left = 0,
            PeekCost::Try => table.tries_left -= 1,
            PeekCost::NextTurn => player.owes_turn = true,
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
            Phase::Looking(Look::Opening) if self.table.looks_left > 0 => {
                self.table.looks_left -= 1;
                Phase::Looking(Look::Opening)
            }
            Phase::Looking(Look::Last) if !self.table.is_last_leg() => {
                self.table.images = None;
                Phase::Gathering
            }
            Phase::Looking(Look::Last) | Phase::Over => Phase::Over,
            Phase::Looking(_) => Phase::Covering,
            Phase::Handover if self.table.is_turn_missed => self.carry_on(),
            Phase::Handover | Phase::Choosing => Phase::Choosing,
            Phase::TurningUp(cell, face) => Phase::Showing(cell, face),
            Phase::Showing(cell, face) => self.take_effect(cell, face, events),
            Phase::Hunting { omen, to: Some(cell), .. } => {
                self.collect(cell, omen, events);
                self.hunt(omen, cell)
            }
            Phase::Gathering if self.table.images.is_none() => self.deal_next_leg(),
            Phase::Gathering => {
                self.recent.clear();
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
            (Face::Icon(_), None) => {
                self.note_recent(cell);
                Phase::TurningDown(cell, face)
            }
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
        let table = &self.table;
        table.is_last_round() && (table.settings.solo || table.turn != table.opener())
    }

    fn pass_turn(&mut self) -> Phase {
        let table = &mut self.table;
        if !table.is_turn_missed {
            let found = core::mem::take(&mut self.found_this_turn);
            self.dry_turns = if found { 0 } else { self.dry_turns + 1 };
        }
        if !table.settings.solo {
            table.turn = table.turn.other();
        }
        if table.turn == table.opener() {
            table.round = table.round.saturating_add(1);
        }
        table.is_turn_missed = core::mem::take(&mut table.players[table.turn].owes_turn);
        table.tries_left = if table.is_turn_missed { 0 } else { table.settings.tries };
        let turns_per_round = if table.settings.solo { 1 } else { 2 };
        let patience = (turns_per_round * u16::from(table.settings.tuning.dry_rounds)).max(1);
        if self.dry_turns >= patience && !table.is_turn_missed {
            self.draw_images(true)
        } else {
            Phase::Handover
        }
    }

    /// The same tiles are all dealt again, and the other player starts.
    fn deal_next_leg(&mut self) -> Phase {
        let table = &mut self.table;
        table.half_time = Some(table.players.map(|player| player.score));
        table.tiles = Cells::whole_board(table.settings.width, table.settings.height);
        self.faces.shuffle(&table.tiles, &mut self.rng);
        self.stock = count_kinds(&self.faces, &table.tiles);
        (table.leg, table.round) = (table.leg + 1, 1);
        (table.turn, table.tries_left) = (table.opener(), table.settings.tries);
        (table.looks_left, table.is_turn_missed) = (table.settings.look_time - 1, false);
        for player in &mut table.players {
            (player.owes_turn, player.is_impatient) = (false, false);
        }
        self.found_this_turn = false;
        self.recent.clear();
        Phase::Dealing(Deal::First)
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
