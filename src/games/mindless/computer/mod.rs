//! The computer player. It is given a [`Sight`], remembers some of what that shows, and works the
//! same cursor as a person does.

mod memory;
mod talent;
#[cfg(test)]
mod tests;

use memory::Memory;
pub use talent::{Habit, Level, Talent, Trick};

use super::rules::{
    Cell, Cells, Face, Faces, Look, Mindless, Omen, PeekCost, Phase, Sight, Spot, Table,
};
use crate::engine::{Buttons, Computer, Controls, Rng, Seat};

/// The pointer's pace, in ticks: the pause before it sets off, a step, and the pause over its tile.
const PONDER: u8 = 14;
const STEP: u8 = 4;
const HOVER: u8 = 14;
/// How many times as fast the pointer is in a hurry.
const HURRY: u8 = 4;

/// Tries between one look at the board and its next peek, so that peeking never stalls a match.
const TRIES_BETWEEN_PEEKS: u8 = 4;

#[derive(Clone)]
pub struct Mind {
    seat: Seat,
    talent: Talent,
    memory: Memory,
    /// How long the whole board has been showing, and the tiles that it has searched in that time.
    looked_for: u16,
    searched: Cells,
    goal: Option<Spot>,
    /// Ticks until the pointer next moves or clicks.
    wait: u8,
    tries_since_look: u8,
    rng: Rng,
}

impl Computer<Mindless> for Mind {
    type Level = Level;

    fn new(level: &Level, seat: Seat, seed: u32) -> Self {
        Self::with(level.talent(), seat, seed)
    }

    fn think(&mut self, sight: Sight<'_>) -> Controls {
        let table = sight.table;
        let is_urged =
            table.settings.quick_computer || table.players[self.seat.other()].is_impatient;
        let hurries = is_urged && table.turn == self.seat;
        let resting = if hurries { Controls::holding(Buttons::C) } else { Controls::IDLE };
        if table.phase != Phase::Choosing || table.turn != self.seat {
            self.watch(sight);
            (self.goal, self.wait) = (None, PONDER);
            return resting;
        }
        if self.wait > 0 {
            self.wait = self.wait.saturating_sub(if hurries { HURRY } else { 1 });
            return resting;
        }
        let goal = self.goal.unwrap_or_else(|| self.decide(table));
        self.goal = Some(goal);
        let at = table.players[self.seat].cursor.spot();
        if at == goal {
            self.wait = HOVER;
            return Controls::holding(resting.buttons | Buttons::A);
        }
        let next = step_towards(at, goal, table.settings.height - 1);
        self.wait = if next == goal { HOVER } else { STEP - 1 };
        resting.aiming(next.target())
    }
}

impl Mind {
    pub fn with(talent: Talent, seat: Seat, seed: u32) -> Self {
        Self {
            seat,
            talent,
            memory: Memory::new(usize::from(talent.capacity).clamp(1, memory::LARGEST)),
            looked_for: 0,
            searched: Cells::default(),
            goal: None,
            wait: PONDER,
            tries_since_look: 0,
            // Its own stream of numbers: the match's seed would repeat those of the deal.
            rng: Rng::new(!seed.rotate_left(seat.number().into())),
        }
    }

    /// Whether it remembers a good image or a good hunter.
    pub fn has_a_lead(&self, table: &Table) -> bool {
        self.best_recalled(table).is_some()
    }

    fn watch(&mut self, Sight { table, faces }: Sight<'_>) {
        match (table.phase, faces) {
            (Phase::Uncovering(_), _) => (self.looked_for, self.searched) = (0, Cells::default()),
            (Phase::Looking(look @ (Look::Opening | Look::Peek)), Some(faces)) => {
                self.study(look, table, faces);
            }
            (Phase::TurningUp(..), _) if table.elapsed == 0 => {
                self.memory.fade(self.talent.forgetting.into(), &table.tiles, &mut self.rng);
            }
            (Phase::Showing(cell, face), _) if table.elapsed == 0 => self.heed(cell, face, table),
            (Phase::Gathering, _) => self.memory.wipe(),
            _ => {}
        }
    }

    fn heed(&mut self, cell: Cell, face: Face, table: &Table) {
        if self.talent.habit.heeds(cell, face, table, self.seat) {
            self.memory.note(cell, face, table);
        }
    }

    /// One tick of a look at the whole board.
    fn study(&mut self, look: Look, table: &Table, faces: &Faces) {
        let tick = self.looked_for;
        (self.looked_for, self.tries_since_look) = (tick.saturating_add(1), 0);
        if tick.is_multiple_of(self.talent.glance.into())
            && let Some(cell) = self.unknown(table).pick(&mut self.rng)
        {
            self.heed(cell, faces.at(cell), table);
        }
        if look == Look::Opening && tick < table.settings.height.into() {
            // A row to a tick, to stay within its budget.
            for cell in (0..table.settings.width).map(|column| Cell::new(column, tick as u8)) {
                let is_special = !matches!(faces.at(cell), Face::Icon(_));
                if is_special && self.rng.percent(self.talent.spotting.into()) {
                    self.memory.note(cell, faces.at(cell), table);
                }
            }
        } else if look == Look::Peek
            && tick.is_multiple_of(self.talent.search.into())
            && let Some(cell) = table.tiles.without(&self.searched).pick(&mut self.rng)
        {
            self.searched.insert(cell);
            let face = faces.at(cell);
            if face == Face::Hunter(Omen::Good) || table.omen_of(face) == Some(Omen::Good) {
                self.memory.note(cell, face, table);
            }
        }
    }

    fn unknown(&self, table: &Table) -> Cells {
        table.tiles.without(self.memory.places())
    }

    fn decide(&mut self, table: &Table) -> Spot {
        let shuffler = self.memory.recall(Face::Shuffler, &table.tiles);
        let shuffler = shuffler.filter(|_| self.talent.trick == Trick::Shuffles);
        let recalled = self.best_recalled(table).or(shuffler);
        if recalled.is_none() && self.wants_a_peek(table) {
            return Spot::PeekButton;
        }
        self.tries_since_look = self.tries_since_look.saturating_add(1);
        match recalled {
            Some(cell) => Spot::Tile(self.perhaps_slip(cell, table)),
            // A good image is always on the board, so if none is recalled some tile is unknown.
            None => self.unknown(table).pick(&mut self.rng).map_or(Spot::PeekButton, Spot::Tile),
        }
    }

    fn best_recalled(&self, table: &Table) -> Option<Cell> {
        let good = table.image(Omen::Good)?;
        let image = self.memory.recall(Face::Icon(good.kind), &table.tiles);
        let hunter = self.memory.recall(Face::Hunter(Omen::Good), &table.tiles);
        let saves_hunter = self.talent.trick == Trick::Cunning && good.left == 1;
        if saves_hunter { image.or(hunter) } else { hunter.or(image) }
    }

    fn wants_a_peek(&self, table: &Table) -> bool {
        match self.talent.trick {
            Trick::None | Trick::Shuffles => false,
            Trick::Peeks => {
                table.tries_left == table.settings.tries
                    && self.tries_since_look > 0
                    && table.peek_cost() != PeekCost::Turn
            }
            Trick::Cunning => self.has_much_to_learn(table),
        }
    }

    /// A peek shows the board to the rival too, so it pays only when there is much to learn, it is
    /// cheap, and it wastes few tries.
    fn has_much_to_learn(&self, table: &Table) -> bool {
        let settings = &table.settings;
        let unknown = self.unknown(table).size();
        let learnt = u32::from(settings.peek_ticks() / self.talent.glance.max(1)).min(unknown);
        let is_timely = match table.peek_cost() {
            PeekCost::Turn => table.tries_left == 1,
            PeekCost::Try => true,
            PeekCost::NextTurn => table.tries_left == settings.tries,
        };
        is_timely
            && self.tries_since_look >= TRIES_BETWEEN_PEEKS
            && settings.peek_points / 2 <= settings.good_points
            && !table.is_last_round()
            && !self.memory.is_half_full()
            && learnt >= (table.tiles.size() / 2).clamp(8, 24)
    }

    fn perhaps_slip(&mut self, cell: Cell, table: &Table) -> Cell {
        if !self.rng.percent(self.talent.slips.into()) {
            return cell;
        }
        let (right, down) = [(1, 0), (-1, 0), (0, 1), (0, -1)][self.rng.below(4) as usize];
        let beside =
            Cell::new(cell.column.wrapping_add_signed(right), cell.row.wrapping_add_signed(down));
        if table.tiles.contains(beside) { beside } else { cell }
    }
}

/// One place nearer. The SneakAPeek button lies below `last_row`.
fn step_towards(from: Spot, to: Spot, last_row: u8) -> Spot {
    let nearer = |from: u8, to: u8| from + u8::from(to > from) - u8::from(to < from);
    Spot::Tile(match (from, to) {
        (Spot::Tile(from), Spot::Tile(to)) => {
            Cell::new(nearer(from.column, to.column), nearer(from.row, to.row))
        }
        (Spot::PeekButton, Spot::Tile(to)) => Cell::new(to.column, last_row),
        (Spot::Tile(from), Spot::PeekButton) if from.row < last_row => {
            Cell::new(from.column, from.row + 1)
        }
        (_, Spot::PeekButton) => return to,
    })
}
