//! A garden in the making, with its history.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use super::text::{USUAL_FIRST_PLANTS, USUAL_PLANT_CAP};
use super::{Board, COLUMNS, Garden, Ground, ROWS, Tile};
use crate::engine::Seat;

pub const MAX_UNDO: usize = 50;

/// What is done to the other half of the garden as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    /// Half a turn round the middle.
    Turned,
    LeftRight,
    Off,
}

impl Mirror {
    pub const ALL: [Self; 3] = [Self::Turned, Self::LeftRight, Self::Off];

    /// The one by which `garden` is fair, if any.
    pub fn of(garden: &Garden) -> Self {
        Self::ALL.into_iter().find(|it| it.misfits(garden).is_empty()).unwrap_or(Self::Off)
    }

    /// The tiles and starts that are unlike their image. Those that differ only in looks are alike.
    pub fn misfits(self, garden: &Garden) -> Board {
        let play = |ground: Ground| match ground {
            Ground::Path => Ground::Floor,
            _ if ground.is_solid() => Ground::Wall,
            _ => ground,
        };
        let mut misfits = Board::EMPTY;
        for tile in Tile::all() {
            if play(garden.at(self.tile(tile))) != play(self.ground(garden.at(tile))) {
                misfits.insert(tile);
            }
        }
        if self.tile(garden.starts[0]) != garden.starts[1] {
            garden.starts.into_iter().for_each(|start| misfits.insert(start));
        }
        misfits
    }

    pub const fn tile(self, Tile { x, y }: Tile) -> Tile {
        match self {
            Self::Turned => Tile::new(COLUMNS as u8 - 1 - x, ROWS as u8 - 1 - y),
            Self::LeftRight => Tile::new(COLUMNS as u8 - 1 - x, y),
            Self::Off => Tile::new(x, y),
        }
    }

    fn ground(self, ground: Ground) -> Ground {
        ground.mirrored(self != Self::Off, self == Self::Turned)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Ground(Ground),
    /// Moves the start that is nearer.
    Start,
}

pub struct Draft {
    pub mirror: Mirror,
    garden: Garden,
    /// As it was opened or last saved.
    kept: Garden,
    past: VecDeque<Garden>,
    undone: Vec<Garden>,
    stroke: Option<Stroke>,
}

/// From pressing the button to letting it go. It is undone as one.
#[derive(Clone, Copy)]
struct Stroke {
    brush: Brush,
    last: Tile,
    /// Whose start it would move.
    seat: Seat,
    is_in_history: bool,
}

impl Draft {
    pub fn of(garden: Garden) -> Self {
        Self {
            mirror: Mirror::of(&garden),
            kept: garden.clone(),
            garden,
            past: VecDeque::new(),
            undone: Vec::new(),
            stroke: None,
        }
    }

    /// A lawn within walls.
    pub fn empty() -> Self {
        let start = Tile::new(2, ROWS as u8 / 2);
        let mut garden = Garden {
            starts: [Mirror::Turned.tile(start), start],
            plant_cap: USUAL_PLANT_CAP,
            first_plants: USUAL_FIRST_PLANTS,
            ..Garden::default()
        };
        for tile in Tile::all().filter(|it| it.offset(-1, -1).and(it.offset(1, 1)).is_none()) {
            garden.set(tile, Ground::Wall);
        }
        Self::of(garden)
    }

    pub const fn garden(&self) -> &Garden {
        &self.garden
    }

    pub fn is_unsaved(&self) -> bool {
        self.garden != self.kept
    }

    pub fn mark_saved(&mut self) {
        self.kept = self.garden.clone();
    }

    /// Pressing on a stream turns it, and pressing on a gate swaps its set.
    pub fn begin_stroke(&mut self, brush: Brush, tile: Tile) {
        let brush = match (brush, self.garden.at(tile)) {
            (Brush::Ground(Ground::Gate), Ground::Gate) => Brush::Ground(Ground::ShutGate),
            (Brush::Ground(new), old) if is_stream(new) && is_stream(old) => {
                Brush::Ground(turned(old))
            }
            _ => brush,
        };
        let distance = |seat: &Seat| {
            let start = self.garden.starts[*seat];
            start.x.abs_diff(tile.x) + start.y.abs_diff(tile.y)
        };
        let seat = Seat::BOTH.into_iter().min_by_key(distance).unwrap_or(Seat::One);
        self.stroke = Some(Stroke { brush, last: tile, seat, is_in_history: false });
        self.dab();
    }

    /// Paints every tile on the way, since a mouse can skip some. A stream flows as it is drawn.
    pub fn drag_to(&mut self, goal: Tile) {
        while let Some(mut stroke) = self.stroke.filter(|stroke| stroke.last != goal) {
            let Tile { x, y } = stroke.last;
            let (next, flow) =
                match (x.abs_diff(goal.x) >= y.abs_diff(goal.y), x < goal.x, y < goal.y) {
                    (true, true, _) => (Tile::new(x + 1, y), Ground::StreamRight),
                    (true, false, _) => (Tile::new(x - 1, y), Ground::StreamLeft),
                    (false, _, true) => (Tile::new(x, y + 1), Ground::StreamDown),
                    (false, _, false) => (Tile::new(x, y - 1), Ground::StreamUp),
                };
            if matches!(stroke.brush, Brush::Ground(ground) if is_stream(ground)) {
                stroke.brush = Brush::Ground(flow);
                self.stroke = Some(stroke);
                self.dab();
            }
            self.stroke = self.stroke.map(|stroke| Stroke { last: next, ..stroke });
            self.dab();
        }
    }

    pub fn end_stroke(&mut self) {
        self.stroke = None;
    }

    /// Any other change, as one step of the history.
    pub fn change(&mut self, change: impl FnOnce(&mut Garden)) {
        let mut new = self.garden.clone();
        change(&mut new);
        self.replace(new, true);
    }

    /// Makes the right half the image of the left.
    pub fn copy_left_half(&mut self) {
        let mirror = self.mirror;
        self.change(|garden| {
            for tile in Tile::all().filter(|tile| usize::from(tile.x) < COLUMNS / 2) {
                garden.set(mirror.tile(tile), mirror.ground(garden.at(tile)));
            }
            let left = if garden.starts[0].x <= garden.starts[1].x { Seat::One } else { Seat::Two };
            move_start(garden, left, garden.starts[left], mirror);
        });
    }

    /// Returns whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        self.end_stroke();
        let Some(earlier) = self.past.pop_back() else { return false };
        self.undone.push(core::mem::replace(&mut self.garden, earlier));
        true
    }

    pub fn redo(&mut self) -> bool {
        self.end_stroke();
        let Some(later) = self.undone.pop() else { return false };
        self.past.push_back(core::mem::replace(&mut self.garden, later));
        true
    }

    fn dab(&mut self) {
        let Some(stroke @ Stroke { brush, last: tile, seat, .. }) = self.stroke else { return };
        let mut new = self.garden.clone();
        match brush {
            Brush::Ground(ground) => {
                new.set(self.mirror.tile(tile), self.mirror.ground(ground));
                new.set(tile, ground);
            }
            Brush::Start => move_start(&mut new, seat, tile, self.mirror),
        }
        if self.replace(new, !stroke.is_in_history) {
            self.stroke = Some(Stroke { is_in_history: true, ..stroke });
        }
    }

    /// Returns whether `new` differs.
    fn replace(&mut self, new: Garden, is_new_step: bool) -> bool {
        if new == self.garden {
            return false;
        }
        let old = core::mem::replace(&mut self.garden, new);
        if is_new_step {
            if self.past.len() == MAX_UNDO {
                self.past.pop_front();
            }
            self.past.push_back(old);
            self.undone = Vec::new();
        }
        true
    }
}

fn move_start(garden: &mut Garden, seat: Seat, tile: Tile, mirror: Mirror) {
    garden.starts[seat] = tile;
    if mirror != Mirror::Off {
        garden.starts[seat.other()] = mirror.tile(tile);
    }
}

fn is_stream(ground: Ground) -> bool {
    ground.mirrored(true, true) != ground
}

const fn turned(stream: Ground) -> Ground {
    match stream {
        Ground::StreamRight => Ground::StreamDown,
        Ground::StreamDown => Ground::StreamLeft,
        Ground::StreamLeft => Ground::StreamUp,
        _ => Ground::StreamRight,
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::String;

    use super::*;

    const SOIL: Brush = Brush::Ground(Ground::Soil);
    const STREAM: Brush = Brush::Ground(Ground::StreamRight);

    fn stroke(draft: &mut Draft, brush: Brush, tiles: &[(u8, u8)]) {
        draft.begin_stroke(brush, Tile::new(tiles[0].0, tiles[0].1));
        tiles.iter().for_each(|&(x, y)| draft.drag_to(Tile::new(x, y)));
        draft.end_stroke();
    }

    fn row(draft: &Draft, y: usize) -> String {
        draft.garden.ground[y].iter().map(|ground| ground.letter()).collect()
    }

    #[test]
    fn a_stream_flows_as_it_is_drawn_and_its_image_flows_back() {
        let mut draft = Draft::empty();
        stroke(&mut draft, STREAM, &[(2, 1), (5, 1), (5, 2)]);
        assert_eq!(
            [row(&draft, 1), row(&draft, 2)],
            ["#.>>>v.............#", "#....v.............#"]
        );
        assert_eq!(row(&draft, 9), "#.............^<<<.#");
        stroke(&mut draft, STREAM, &[(5, 2)]);
        assert_eq!(row(&draft, 2), "#....<.............#");
    }

    #[test]
    fn whatever_is_painted_in_a_mirror_stays_fair() {
        for mirror in [Mirror::Turned, Mirror::LeftRight] {
            let mut draft = Draft { mirror, ..Draft::empty() };
            let brushes = Ground::ALL.map(Brush::Ground).into_iter().chain([Brush::Start]);
            for (step, brush) in (0..).zip(brushes) {
                stroke(&mut draft, brush, &[(step, 1), (19 - step / 2, step % 11)]);
            }
            assert_eq!(Mirror::of(draft.garden()), mirror);
        }
    }

    #[test]
    fn a_stroke_is_undone_whole_and_one_that_changes_nothing_is_no_step() {
        let mut draft = Draft::empty();
        stroke(&mut draft, SOIL, &[(2, 2), (8, 4)]);
        let painted = draft.garden.clone();
        stroke(&mut draft, SOIL, &[(2, 2)]);
        assert!(draft.undo() && !draft.is_unsaved() && !draft.undo());
        assert!(draft.redo() && !draft.redo());
        assert_eq!(draft.garden, painted);
    }

    #[test]
    fn the_history_keeps_the_latest_steps() {
        let mut draft = Draft::empty();
        (1..=60).for_each(|step| draft.change(|garden| garden.seconds = Some(100 + step)));
        assert_eq!((0..).take_while(|_| draft.undo()).count(), MAX_UNDO);
        assert_eq!(draft.garden.seconds, Some(110));
    }

    #[test]
    fn copying_the_left_half_makes_a_garden_fair() {
        let mut draft = Draft { mirror: Mirror::Off, ..Draft::empty() };
        stroke(&mut draft, SOIL, &[(2, 2), (15, 2)]);
        stroke(&mut draft, Brush::Start, &[(3, 8)]);
        assert_eq!(Mirror::of(draft.garden()), Mirror::Off);
        draft.mirror = Mirror::LeftRight;
        draft.copy_left_half();
        assert_eq!(row(&draft, 2), "#.****************.#");
        assert_eq!(draft.garden.starts, [Tile::new(16, 8), Tile::new(3, 8)]);
    }
}
