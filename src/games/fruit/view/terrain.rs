//! Paints a garden: floor, edges and corners, bridges, shadows and props.

use crate::art::fruit as art;
use crate::games::fruit::garden::{Burrows, COLUMNS, Garden, Ground, ROWS, Theme, Tile};
use crate::games::fruit::rules::TILE_SIZE;
use crate::gfx::palette::{BLUE, BRICK, CREAM, GOLD, SOIL, TAN, TEAL};
use crate::gfx::palette::{CYAN, GRASS, GREEN, ICE, INK, PINE, SAND, SKY, SLATE};
use crate::gfx::{Canvas, Colour, Ink, Point, Rect, Sprite, Stamp, Surface};

pub const AREA: Rect = Rect::new(0, 0, COLUMNS as i32 * TILE_SIZE, ROWS as i32 * TILE_SIZE);
const HALF: i32 = TILE_SIZE / 2;
/// How far a wall's shadow falls, to the right and down.
const SHADOW: i32 = 3;

/// Alone, in a row, in a column, at a crossing and surrounded.
type Shapes = [Sprite; 5];
const SURROUNDED: usize = 4;
const QUARTERS: [(i32, i32); 4] = [(-1, -1), (1, -1), (-1, 1), (1, 1)];

struct Tileset {
    floor: &'static [Sprite; 2],
    litter: &'static [Sprite; 4],
    /// Path, soil, wall and water, as [`Ground`] orders them.
    shapes: [&'static Shapes; 4],
    props: &'static [Sprite; 3],
    /// For a map, by [`Ground`] up to the gimmicks.
    colours: [Colour; 6],
}

#[rustfmt::skip]
static TILESETS: [Tileset; 4] = [
    Tileset {
        floor: &art::ORCHARD_FLOOR, litter: &art::ORCHARD_LITTER, props: &art::ORCHARD_PROPS,
        shapes: [&art::ORCHARD_PATH, &art::ORCHARD_SOIL, &art::ORCHARD_WALL, &art::ORCHARD_WATER],
        colours: [GRASS.shade(5), SAND.shade(5), SOIL.shade(4), GREEN.shade(2), CYAN.shade(3), GREEN.shade(3)],
    },
    Tileset {
        floor: &art::DESERT_FLOOR, litter: &art::DESERT_LITTER, props: &art::DESERT_PROPS,
        shapes: [&art::DESERT_PATH, &art::DESERT_SOIL, &art::DESERT_WALL, &art::DESERT_WATER],
        colours: [SAND.shade(5), CREAM.shade(6), TAN.shade(4), BRICK.shade(5), CYAN.shade(4), GREEN.shade(3)],
    },
    Tileset {
        floor: &art::FROST_FLOOR, litter: &art::FROST_LITTER, props: &art::FROST_PROPS,
        shapes: [&art::FROST_PATH, &art::FROST_SOIL, &art::FROST_WALL, &art::FROST_WATER],
        colours: [ICE.shade(6), ICE.shade(4), SOIL.shade(4), SKY.shade(4), SKY.shade(2), PINE.shade(4)],
    },
    Tileset {
        floor: &art::NIGHT_FLOOR, litter: &art::NIGHT_LITTER, props: &art::NIGHT_PROPS,
        shapes: [&art::NIGHT_PATH, &art::NIGHT_SOIL, &art::NIGHT_WALL, &art::NIGHT_WATER],
        colours: [PINE.shade(3), INK.shade(7), SOIL.shade(4), SLATE.shade(5), BLUE.shade(4), TEAL.shade(4)],
    },
];

pub const fn area_of(tile: Tile) -> Rect {
    Rect::new(tile.x as i32 * TILE_SIZE, tile.y as i32 * TILE_SIZE, TILE_SIZE, TILE_SIZE)
}

/// A fixed number for each tile, with no pattern that the eye picks out.
pub const fn scatter(tile: Tile) -> usize {
    let mixed = (tile.x as u32 * 73 + tile.y as u32 * 1_931 + 7).wrapping_mul(0x9E37_79B1);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B) >> 20) as usize
}

/// How far the water's colours have turned after this many ticks.
pub const fn ripple(time: u32) -> u8 {
    (time / 9) as u8
}

pub fn paint(garden: &Garden, canvas: &mut Canvas) {
    canvas.within(AREA, |canvas| Tile::all().for_each(|tile| paint_tile(garden, tile, canvas)));
}

/// Draws the garden's tile set where the status bar will cover it. The art cache then drops what
/// was drawn before, and keeps the tiles, which play repaints.
pub fn refresh_art(garden: &Garden, canvas: &mut Canvas) {
    let Tileset { floor, litter, shapes: [path, soil, wall, water], props, .. } =
        TILESETS[garden.theme as usize];
    let gimmicks: [&[Sprite]; 5] =
        [&art::ICE, &art::SHALLOWS, &art::CURRENTS, &art::BURROW_SIGNS, &art::BRIDGE];
    let sets: [&[Sprite]; 7] = [floor, litter, path, soil, wall, water, props];
    for set in sets.into_iter().chain(gimmicks) {
        for sprite in set {
            canvas.sprite(sprite, Point::new(0, AREA.bottom));
        }
    }
}

/// The garden as a map with `scale` pixels to a tile.
pub fn paint_map(garden: &Garden, corner: Point, scale: i32, canvas: &mut Canvas) {
    let colours = &TILESETS[garden.theme as usize].colours;
    canvas.within(Rect::at(corner, COLUMNS as i32 * scale, ROWS as i32 * scale), |canvas| {
        for (y, row) in (0..).zip(&garden.ground) {
            let mut at = corner.offset(0, y * scale);
            for run in row.chunk_by(Ground::eq) {
                let colour = match run[0] {
                    Ground::Ice => CYAN.shade(6),
                    Ground::Burrow => INK.shade(1),
                    Ground::Gate | Ground::ShutGate => GOLD.shade(5),
                    stream if stream.is_gimmick() => TEAL.shade(5),
                    plain => colours[plain as usize],
                };
                let width = run.len() as i32 * scale;
                canvas.fill(Rect::at(at, width, scale), colour);
                at.x += width;
            }
        }
    });
}

/// The prop that stands on `tile`. Its top reaches into the tile above.
pub fn prop(theme: Theme, tile: Tile) -> Stamp {
    // Opposite tiles match, as they do in a fair garden.
    let folded =
        Tile::new(tile.x.min(COLUMNS as u8 - 1 - tile.x), tile.y.min(ROWS as u8 - 1 - tile.y));
    let sprite =
        &TILESETS[theme as usize].props[[1, 0, 2, 1, 0][usize::from(folded.x + 2 * folded.y) % 5]];
    Stamp::of(sprite, area_of(tile).corner().offset(0, TILE_SIZE - sprite.height()), Ink::Own)
}

pub fn paint_tile(garden: &Garden, tile: Tile, canvas: &mut Canvas) {
    paint_ground(garden, tile, canvas);
    let corner = area_of(tile).corner();
    match garden.at(tile) {
        Ground::Gate => canvas.sprite(&art::GATE[0], corner),
        Ground::ShutGate => canvas.sprite(&art::GATE[2], corner),
        Ground::Burrow => {
            canvas.sprite(&art::BURROW, corner);
            if let Some(pair) = Burrows::of(garden).pairs().iter().position(|it| it.contains(&tile))
            {
                canvas.sprite(&art::BURROW_SIGNS[pair], corner.offset(9, 0));
            }
        }
        ground if bed(ground) == Ground::StreamUp => {
            canvas.sprite(&art::CURRENTS[ground as usize - Ground::StreamUp as usize], corner)
        }
        _ => {}
    }
}

/// What lies under a gate or a burrow, and one ground for all the streams, since they join.
const fn bed(ground: Ground) -> Ground {
    match ground {
        Ground::Gate | Ground::ShutGate | Ground::Burrow => ground.plain(),
        Ground::StreamDown | Ground::StreamLeft | Ground::StreamRight => Ground::StreamUp,
        _ => ground,
    }
}

/// The tile without a gate's bars, a burrow's hole or a stream's arrow.
pub fn paint_ground(garden: &Garden, tile: Tile, canvas: &mut Canvas) {
    let (tileset, ground) = (&TILESETS[garden.theme as usize], bed(garden.at(tile)));
    let (floor, corner) =
        (&tileset.floor[usize::from(tile.x + tile.y) % 2], area_of(tile).corner());
    if let Some(planks) = bridge(garden, tile) {
        canvas.sprite(planks, corner);
    } else if let Ground::Floor | Ground::Prop = ground {
        let number = scatter(tile);
        canvas.sprite(floor, corner);
        if let Some(litter) = tileset.litter.get(number % 11) {
            let (dx, dy) = (1 + (number >> 4) % 8, 2 + (number >> 7) % 8);
            canvas.sprite(litter, corner.offset(dx as i32, dy as i32));
        }
    } else {
        let shapes = match ground {
            Ground::Ice => &art::ICE,
            Ground::StreamUp => &art::SHALLOWS,
            _ => tileset.shapes[ground as usize - 1],
        };
        match QUARTERS.map(|(dx, dy)| shape_towards(garden, tile, dx, dy)) {
            [SURROUNDED, SURROUNDED, SURROUNDED, SURROUNDED] => {
                canvas.sprite(&shapes[SURROUNDED], corner)
            }
            picks => {
                canvas.sprite(floor, corner);
                for (pick, (dx, dy)) in picks.into_iter().zip(QUARTERS) {
                    let quarter =
                        Rect::at(corner.offset(dx.max(0) * HALF, dy.max(0) * HALF), HALF, HALF);
                    canvas.stamp(Stamp::of(&shapes[pick], corner, Ink::Own).clipped(quarter));
                }
            }
        }
    }
    if !matches!(ground, Ground::Wall | Ground::Water) {
        paint_shadows(garden, tile, canvas);
    }
    if ground == Ground::Prop {
        canvas.shadow(&art::SHADOW, corner.offset(3, 12));
        canvas.stamp(prop(garden.theme, tile));
    }
}

/// Which of the [`Shapes`] suits one quarter of a tile.
fn shape_towards(garden: &Garden, tile: Tile, dx: i32, dy: i32) -> usize {
    let ground = bed(garden.at(tile));
    let joins = |dx, dy| {
        tile.offset(dx, dy).map_or(matches!(ground, Ground::Path | Ground::Water), |other| {
            bed(garden.at(other)) == ground
                || ground == Ground::Water && bridge(garden, other).is_some()
        })
    };
    let sides = usize::from(joins(dx, 0)) + 2 * usize::from(joins(0, dy));
    if sides == 3 && joins(dx, dy) { SURROUNDED } else { sides }
}

fn paint_shadows(garden: &Garden, tile: Tile, canvas: &mut Canvas) {
    let area = area_of(tile);
    let is_wall = |dx, dy| tile.offset(dx, dy).is_some_and(|it| garden.at(it) == Ground::Wall);
    let (split_x, split_y) = (area.left + SHADOW, area.top + SHADOW);
    if is_wall(-1, -1) || is_wall(-1, 0) && is_wall(0, -1) {
        canvas.darken(Rect::at(area.corner(), SHADOW, SHADOW));
    }
    if is_wall(0, -1) {
        canvas.darken(Rect { left: split_x, bottom: split_y, ..area });
    }
    if is_wall(-1, 0) {
        canvas.darken(Rect { top: split_y, right: split_x, ..area });
    }
}

/// The planks for a path, at most two tiles wide, that has water on both sides.
fn bridge(garden: &Garden, tile: Tile) -> Option<&'static Sprite> {
    let meets_water = |dx: i32, dy: i32| {
        let ground = |steps: i32| tile.offset(dx * steps, dy * steps).map(|it| bed(garden.at(it)));
        matches!(
            (ground(1), ground(2)),
            (Some(Ground::Water), _) | (Some(Ground::Path), Some(Ground::Water))
        )
    };
    if bed(garden.at(tile)) != Ground::Path {
        return None;
    }
    let way =
        [(0, 1), (1, 0)].iter().position(|&(dx, dy)| meets_water(dx, dy) && meets_water(-dx, -dy));
    way.map(|way| &art::BRIDGE[way])
}
