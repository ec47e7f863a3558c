use Job::{Architect, Builder};

use super::*;
use crate::engine::Computer;
use crate::games::grunion::computer::{Level, Partner};

type Pose = (u8, Facing);

/// Tries every way to place the queue.
#[derive(Default)]
struct Solver {
    path: Vec<Pose>,
    solution: Option<Vec<Pose>>,
    tried: u32,
    solved: u32,
}

impl Solver {
    fn of(puzzle: &Puzzle) -> Self {
        let mut solver = Self::default();
        solver.search(puzzle, puzzle.board());
        solver
    }

    fn search(&mut self, puzzle: &Puzzle, board: Board) {
        let Some(&pieces) = puzzle.pairs.get(self.path.len()) else {
            self.tried += 1;
            if longest_run(&puzzle.cards(Building::Lighthouse), &board).0 == puzzle.card_count {
                self.solved += 1;
                self.solution.get_or_insert_with(|| self.path.clone());
            }
            return;
        };
        let pair = Pair::enter(pieces, &board).expect("the entry column has room");
        for (column, facing) in (0..COLUMNS).flat_map(|it| Facing::ALL.map(|facing| (it, facing))) {
            let halves = pair.posed(column, facing).halves();
            if halves.iter().all(|half| half.column < COLUMNS) {
                let mut after = board;
                for half in halves {
                    after.drop(half.column, half.piece);
                }
                after.remove_all(after.within_reach_of_fire(), &mut |_, _| {});
                self.path.push((column, facing));
                self.search(puzzle, after);
                self.path.pop();
            }
        }
    }
}

fn start(name: &str) -> Table {
    let index = PUZZLES.iter().position(|puzzle| puzzle.name == name).unwrap();
    Table::new(&Settings::puzzle(Seat::One, index as u8), 0)
}

fn place(table: &mut Table, (column, facing): Pose) {
    table.wait_for_pair();
    let side = if column < ENTRY_COLUMN { "<" } else { ">" };
    let shifts = side.repeat(column.abs_diff(ENTRY_COLUMN).into());
    table.tap(Architect, &("A".repeat(facing as usize) + &shifts + "^"));
}

#[test]
fn every_puzzle_can_be_solved_and_the_later_ones_seldom_by_chance() {
    assert!(PUZZLES.len() >= 30);
    for (index, puzzle) in PUZZLES.iter().enumerate() {
        let Solver { solution, tried, solved, .. } = Solver::of(puzzle);
        let one_in = [5, 100, 1_000][index * 3 / PUZZLES.len()];
        assert!(solved * one_in <= tried, "{}: {solved} of {tried} ways solve it", puzzle.name);

        let mut table = start(puzzle.name);
        for pose in solution.unwrap_or_else(|| panic!("{} has no solution", puzzle.name)) {
            place(&mut table, pose);
        }
        let mut builder = Partner::new(&Level::PARTNER, Seat::Two, 0);
        for _ in 0..Ticks::from_seconds(5).0 {
            table.act(Builder, builder.think(table.site()));
        }
        assert!(table.site().is_complete(), "{}", puzzle.name);
    }
}

#[test]
fn a_pair_waits_until_it_is_dropped() {
    let mut table = start("First Stone");
    table.wait(2_000);
    table.assert_board("S..W.C");
}

#[test]
fn cards_are_laid_only_in_order_and_once_the_pairs_are_down() {
    let mut table = start("One, Two");
    let lay = |table: &mut Table, slot, column| {
        table.click(Builder, Buttons::A, Spot::Card(slot));
        table.click(Builder, Buttons::A, Spot::Cell(Cell::new(column, 0)));
        table.cleared_stages().len()
    };
    place(&mut table, (3, Facing::Right));
    assert_eq!(lay(&mut table, 1, 4), 0);
    place(&mut table, (1, Facing::Right));
    assert_eq!(lay(&mut table, 0, 1), 0);
    table.wait(20);
    assert_eq!([(1, 4), (0, 1), (1, 4)].map(|(slot, at)| lay(&mut table, slot, at)), [0, 1, 2]);
    assert_eq!(table.game.result(), "puzzle-4-undos-0");
}

#[test]
fn undo_takes_back_one_pair_and_restart_takes_back_all() {
    let mut table = start("One, Two");
    table.tap(Architect, "D");
    place(&mut table, (1, Facing::Up));
    place(&mut table, (2, Facing::Right));
    table.wait(20);
    assert!(table.site().is_stuck);

    table.tap(Architect, "D");
    table.assert_board(".W.... SW...W");
    table.wait_for_pair();
    assert_eq!((table.pair().pieces, table.site().is_stuck), (pieces("SS"), false));

    place(&mut table, (4, Facing::Up));
    table.click(Builder, Buttons::A, Spot::Signal(Call::Go));
    table.assert_board("S....W");
    table.wait_for_pair();
    assert_eq!((table.pair().pieces, table.game.attempt().unwrap().undos), (pieces("WW"), 2));
}
