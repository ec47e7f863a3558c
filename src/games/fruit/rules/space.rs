//! Places finer than a tile, and the four directions.

use serde::Serialize;

use crate::engine::Buttons;
use crate::games::fruit::garden::{Board, Tile};

/// The side of a tile in the rules' unit of length, which the view draws as one pixel.
pub const TILE_SIZE: i32 = 1 << TILE_SHIFT;
const TILE_SHIFT: i32 = 4;

/// Half the side of the square that a player takes up. Plants and flies are targets of this size.
pub const BODY_RADIUS: i32 = 6;
/// How far off the middle of a row or column a body can be and still fit it.
pub(crate) const LEEWAY: i32 = TILE_SIZE / 2 - BODY_RADIUS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    #[inline(always)]
    pub const fn delta(self) -> (i32, i32) {
        const DELTAS: &[(i32, i32); 4] = &[(0, -1), (0, 1), (-1, 0), (1, 0)];
        DELTAS[self as usize]
    }

    /// The next tile this way, unless that is outside the garden.
    #[inline]
    pub const fn step_from(self, tile: Tile) -> Option<Tile> {
        let (dx, dy) = self.delta();
        tile.offset(dx, dy)
    }

    /// The directions are in the order of their buttons' bits.
    #[inline(always)]
    pub const fn button(self) -> Buttons {
        Buttons::from_bits_retain(1 << self as u8)
    }

    pub const fn opposite(self) -> Self {
        [Self::Down, Self::Up, Self::Right, Self::Left][self as usize]
    }

    pub const fn or_opposite(self, keep: bool) -> Self {
        if keep { self } else { self.opposite() }
    }

    pub const fn clockwise(self) -> Self {
        [Self::Right, Self::Left, Self::Up, Self::Down][self as usize]
    }
}

/// A point, from the garden's top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Spot {
    pub x: i32,
    pub y: i32,
}

impl Spot {
    pub const fn centre_of(tile: Tile) -> Self {
        Self {
            x: tile.x as i32 * TILE_SIZE + TILE_SIZE / 2,
            y: tile.y as i32 * TILE_SIZE + TILE_SIZE / 2,
        }
    }

    /// `None` outside the garden.
    pub const fn tile(self) -> Option<Tile> {
        Tile::at(self.x >> TILE_SHIFT, self.y >> TILE_SHIFT)
    }

    pub const fn moved(self, direction: Direction, distance: i32) -> Self {
        let (dx, dy) = direction.delta();
        Self { x: self.x + dx * distance, y: self.y + dy * distance }
    }

    /// How far `other` lies in `direction`; negative if it lies the other way.
    pub const fn ahead(self, direction: Direction, other: Self) -> i32 {
        let (dx, dy) = direction.delta();
        (other.x - self.x) * dx + (other.y - self.y) * dy
    }

    /// Whether `other` is less than `distance` away both across and down.
    pub const fn is_within(self, distance: i32, other: Self) -> bool {
        (self.x - other.x).abs() < distance && (self.y - other.y).abs() < distance
    }

    /// Whether a body here overlaps the tiles up to `radius` columns and rows from `tile`.
    pub const fn touches(self, tile: Tile, radius: u8) -> bool {
        let half_side = radius as i32 * TILE_SIZE + TILE_SIZE / 2;
        self.is_within(half_side + BODY_RADIUS, Self::centre_of(tile))
    }

    /// The tiles under the top left and bottom right of a body here, if it is inside the garden.
    #[inline]
    pub const fn corners(self) -> Option<(Tile, Tile)> {
        let first = Self { x: self.x - BODY_RADIUS, y: self.y - BODY_RADIUS };
        let last = Self { x: self.x + BODY_RADIUS - 1, y: self.y + BODY_RADIUS - 1 };
        match (first.tile(), last.tile()) {
            (Some(first), Some(last)) => Some((first, last)),
            _ => None,
        }
    }

    /// The tiles that a body here overlaps.
    pub fn tiles_under(self) -> Board {
        let mut tiles = Board::EMPTY;
        if let Some((first, last)) = self.corners() {
            for tile in [first, last, Tile::new(first.x, last.y), Tile::new(last.x, first.y)] {
                tiles.insert(tile);
            }
        }
        tiles
    }

    /// The distance across plus the distance down.
    pub const fn walk_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The sidestep that a body here needs before it fits the row or column that runs `way`.
    pub fn way_into_lane(self, way: Direction) -> Option<Direction> {
        let aside = self.ahead(way.clockwise(), Self::centre_of(self.tile()?));
        (aside.abs() > LEEWAY).then(|| way.clockwise().or_opposite(aside > 0))
    }

    /// The directions that lead towards `goal`, the longer way first.
    pub fn ways_to(self, goal: Self) -> [Option<Direction>; 2] {
        let (dx, dy) = (goal.x - self.x, goal.y - self.y);
        let across = (dx != 0).then_some(if dx < 0 { Direction::Left } else { Direction::Right });
        let down = (dy != 0).then_some(if dy < 0 { Direction::Up } else { Direction::Down });
        if dx.abs() >= dy.abs() { [across, down] } else { [down, across] }
    }
}
