//! The computer player. It is given a [`Sight`], remembers some of what that shows, and works the
//! same cursor as a person does.

mod memory;
#[cfg(test)]
mod tests;

use memory::Memory;
use serde::{Deserialize, Serialize};

use super::rules::{Cell, Cells, Face, Look, Mindless, Omen, PeekCost, Phase, Sight, Spot, Table};
use crate::engine::{Buttons, Computer, Controls, Rng, Seat};

/// The pointer's pace, in ticks: the pause before it sets off, a step, and the pause over its tile.
const PONDER: u8 = 14;
const STEP: u8 = 4;
const HOVER: u8 = 14;

/// Tries between one look at the board and its next peek, so that peeking never stalls a match.
const TRIES_BETWEEN_PEEKS: u8 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Level {
    Easy,
    #[default]
    Medium,
    Hard,
}

struct Talent {
    /// How many tiles it can hold in mind.
    capacity: usize,
    /// Ticks that it takes to learn one tile while the whole board shows.
    glance: u8,
    /// The chance in 256 that a tile is forgotten, each time either player has a try.
    forgetting: u32,
    /// The percentage of recalled tiles for which it picks a neighbour by mistake.
    slips: u32,
    /// Whether it peeks, and saves a good hunter for a good haul.
    cunning: bool,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }

    const fn talent(self) -> &'static Talent {
        match self {
            Self::Easy => {
                &Talent { capacity: 5, glance: 30, forgetting: 26, slips: 25, cunning: false }
            }
            Self::Medium => {
                &Talent { capacity: 40, glance: 10, forgetting: 3, slips: 10, cunning: false }
            }
            Self::Hard => &Talent {
                capacity: memory::LARGEST,
                glance: 2,
                forgetting: 1,
                slips: 0,
                cunning: true,
            },
        }
    }
}

pub struct Mind {
    seat: Seat,
    talent: &'static Talent,
    memory: Memory,
    goal: Option<Spot>,
    /// Ticks until the pointer next moves or clicks.
    wait: u8,
    tries_since_look: u8,
    rng: Rng,
}

impl Computer<Mindless> for Mind {
    type Level = Level;

    fn new(level: &Level, seat: Seat, seed: u32) -> Self {
        let talent = level.talent();
        // Its own stream of numbers: the match's seed would repeat those of the deal.
        let rng = Rng::new(!seed.rotate_left(seat.number().into()));
        let memory = Memory::new(talent.capacity);
        Self { seat, talent, memory, goal: None, wait: PONDER, tries_since_look: 0, rng }
    }

    fn think(&mut self, sight: Sight<'_>) -> Controls {
        let table = sight.table;
        if table.phase != Phase::Choosing || table.turn != self.seat {
            self.watch(sight);
            (self.goal, self.wait) = (None, PONDER);
            return Controls::IDLE;
        }
        if self.wait > 0 {
            self.wait -= 1;
            return Controls::IDLE;
        }
        let goal = self.goal.unwrap_or_else(|| self.decide(table));
        self.goal = Some(goal);
        let at = table.players[self.seat].cursor.spot();
        if at == goal {
            self.wait = HOVER;
            return Controls::holding(Buttons::A);
        }
        let next = step_towards(at, goal, table.settings.height - 1);
        self.wait = if next == goal { HOVER } else { STEP - 1 };
        Controls::IDLE.aiming(next.target())
    }
}

impl Mind {
    fn watch(&mut self, Sight { table, faces }: Sight<'_>) {
        match (table.phase, faces) {
            (Phase::Looking(Look::Opening | Look::Peek), Some(faces)) => {
                self.tries_since_look = 0;
                if table.elapsed % self.talent.glance == 0
                    && let Some(cell) = self.unknown(table).pick(&mut self.rng)
                {
                    self.memory.note(cell, faces.at(cell), table);
                }
            }
            (Phase::TurningUp(..), _) if table.elapsed == 0 => {
                self.memory.fade(self.talent.forgetting, &table.tiles, &mut self.rng);
            }
            (Phase::Showing(cell, face), _) if table.elapsed == 0 => {
                self.memory.note(cell, face, table);
            }
            (Phase::Gathering, _) => self.memory.wipe(),
            _ => {}
        }
    }

    fn unknown(&self, table: &Table) -> Cells {
        table.tiles.without(self.memory.places())
    }

    fn decide(&mut self, table: &Table) -> Spot {
        let recalled = self.best_recalled(table);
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
        if self.talent.cunning && good.left == 1 { image.or(hunter) } else { hunter.or(image) }
    }

    /// A peek shows the board to the rival too, so it pays only when there is much to learn, it is
    /// cheap, and it wastes no more than one try.
    fn wants_a_peek(&self, table: &Table) -> bool {
        let settings = &table.settings;
        let unknown = self.unknown(table).size();
        let learnt = u32::from(settings.peek_ticks() / self.talent.glance).min(unknown);
        let rounds_left = settings.round_limit.map(|limit| u16::from(limit) - table.round);
        self.talent.cunning
            && self.tries_since_look >= TRIES_BETWEEN_PEEKS
            && (settings.peek_cost == PeekCost::Try || table.tries_left == 1)
            && settings.peek_points <= settings.good_points
            && rounds_left != Some(0)
            && !self.memory.is_half_full()
            && learnt >= (table.tiles.size() / 2).clamp(8, 24)
    }

    fn perhaps_slip(&mut self, cell: Cell, table: &Table) -> Cell {
        if !self.rng.percent(self.talent.slips) {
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
