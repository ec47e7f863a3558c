//! The garden on the backdrop, with its plants and the marks left on the ground.

use arrayvec::ArrayVec;

use super::curtains::Curtains;
use super::figure::Figure;
use super::soil::Soil;
use super::{looks, terrain};
use crate::art::fruit as art;
use crate::games::fruit::garden::{Board, COLUMNS, Garden, Ground, ROWS, Tile};
use crate::games::fruit::rules::{Crop, Event, Fruit, Loss, Plant, Sight, Spot, TILE_SIZE};
use crate::gfx::{Canvas, Overlay, Point, Rect, Sprite, Surface};

/// Marks age a row at a time, one row in this many ticks.
const AGEING_PACE: u32 = 4;
/// In sweeps of the garden, of 44 ticks each.
const REMAINS_LIFE: u8 = 3;
/// In steps of [`AGEING_PACE`].
const SPLASH_LIFE: u8 = 50;
/// A further one takes the place of the oldest.
const MAX_SPLASHES: usize = 6;

/// It comes and goes as a whole, since any part of it has straight edges.
struct Splash {
    fruit: Fruit,
    at: Tile,
    life: u8,
}

impl Splash {
    fn part_on(&self, tile: Tile) -> Option<&'static Sprite> {
        let (x, y) = ((tile.x + 1).wrapping_sub(self.at.x), (tile.y + 1).wrapping_sub(self.at.y));
        (x < 3 && y < 3).then(|| &art::SPLASH_TILES[usize::from(3 * y + x)])
    }
}

#[derive(Clone, Copy)]
enum Mark {
    Spots(Fruit),
    Husk,
}

/// Marks that fade, at most one to a tile.
struct Layer {
    marks: [[(Mark, u8); COLUMNS]; ROWS],
    marked: Board,
}

impl Layer {
    const EMPTY: Self = Self { marks: [[(Mark::Husk, 0); COLUMNS]; ROWS], marked: Board::EMPTY };

    fn put(&mut self, tile: Tile, mark: Mark, life: u8) {
        self.marks[usize::from(tile.y)][usize::from(tile.x)] = (mark, life);
        self.marked.insert(tile);
    }

    /// Returns the columns whose marks have gone.
    fn age_row(&mut self, y: u8) -> u32 {
        let mut changed = 0;
        for tile in tiles_of(y, self.marked.row(y.into())) {
            let (_, life) = &mut self.marks[usize::from(y)][usize::from(tile.x)];
            *life -= 1;
            if *life == 0 {
                self.marked.remove(tile);
                changed |= 1 << tile.x;
            }
        }
        changed
    }

    fn paint(&self, tile: Tile, canvas: &mut Canvas) {
        let middle = || terrain::area_of(tile).centre();
        match self.marks[usize::from(tile.y)][usize::from(tile.x)] {
            (_, 0) => {}
            (Mark::Spots(fruit), _) => looks::juice(&art::SPOTS, fruit, middle(), canvas),
            (Mark::Husk, _) => canvas.sprite_centred(&art::HUSK, middle()),
        }
    }
}

/// The tiles of row `y` whose bits are set.
fn tiles_of(y: u8, mut columns: u32) -> impl Iterator<Item = Tile> {
    core::iter::from_fn(move || {
        let tile = (columns != 0).then(|| Tile::new(columns.trailing_zeros() as u8, y));
        columns &= columns.wrapping_sub(1);
        tile
    })
}

pub struct Field {
    garden: Garden,
    soil: Soil,
    /// Where juice can lie.
    walkable: Board,
    /// The tiles into which the top of a prop reaches.
    overhung: Board,
    /// What the backdrop shows once nothing is stale.
    crop: Crop,
    gates: Board,
    /// The gates that are shut, and those about to be.
    shut: Board,
    closing: Board,
    /// The oldest first.
    splashes: ArrayVec<Splash, MAX_SPLASHES>,
    remains: Layer,
    /// Tiles whose plant has changed. They go before the other stale ones.
    urgent: Board,
    stale: Board,
    has_work: bool,
    /// Their tiles go before all others, so that no plant punches a hole in them.
    curtains: Curtains,
    /// Turns over once for each sweep of the wobble down the rows.
    beat: u32,
}

impl Field {
    pub fn new(garden: &Garden, sight: &Sight, canvas: &mut Canvas) -> Self {
        let (crop, gates) =
            (sight.crop, garden.tiles_of(Ground::Gate) | garden.tiles_of(Ground::ShutGate));
        terrain::paint(garden, canvas);
        let mut overhung = Board::EMPTY;
        for prop in Tile::all().filter(|&tile| garden.at(tile) == Ground::Prop) {
            if let Some(above) = prop.offset(0, -1) {
                overhung.insert(above);
            }
        }
        let field = Self {
            garden: garden.clone(),
            soil: Soil::new(garden, canvas),
            walkable: garden.open(),
            overhung,
            crop: crop.clone(),
            gates,
            shut: gates - *sight.open,
            closing: sight.gates().closing(),
            splashes: ArrayVec::new(),
            remains: Layer::EMPTY,
            urgent: Board::EMPTY,
            stale: Board::EMPTY,
            has_work: false,
            curtains: Curtains::OPEN,
            beat: 0,
        };
        (*crop.ripe() | *crop.sprouts() | gates)
            .tiles()
            .for_each(|tile| field.repaint(tile, canvas));
        field
    }

    pub fn shows(&self, garden: &Garden) -> bool {
        self.garden == *garden
    }

    /// Paints at once the tiles that differ from those of a new field.
    pub fn follow_jump(&mut self, sight: &Sight, canvas: &mut Canvas) {
        while !self.splashes.is_empty() {
            self.dry_oldest_splash();
        }
        self.stale = self.stale | self.remains.marked | *sight.crop.ripe();
        self.remains = Layer::EMPTY;
        (self.beat, self.has_work) = (0, true);
        self.watch_gates(sight);
        self.update(sight.crop, usize::MAX, canvas);
    }

    /// Has the tiles under `area` painted again.
    pub fn expose(&mut self, area: Rect) {
        (self.curtains, self.has_work) = (Curtains::over(area), true);
    }

    pub const fn curtains(&self) -> &Curtains {
        &self.curtains
    }

    pub fn tick(&mut self, time: u32) {
        self.beat = time / ROWS as u32;
        let row = time as usize % ROWS;
        // The wobble gives way to all other work.
        if !self.has_work {
            self.spoil_row(row as u8, self.crop.overripe_in_row(row));
        }
        if time.is_multiple_of(AGEING_PACE) {
            let row = (time / AGEING_PACE % ROWS as u32) as u8;
            let changed = self.remains.age_row(row);
            self.spoil_row(row, changed);
            self.splashes.iter_mut().for_each(|splash| splash.life -= 1);
            while self.splashes.first().is_some_and(|splash| splash.life == 0) {
                self.dry_oldest_splash();
            }
        }
    }

    pub fn react(&mut self, event: &Event) {
        match *event {
            Event::Popped { at, fruit, .. } => {
                self.remains.put(at, Mark::Spots(fruit), REMAINS_LIFE)
            }
            Event::Exploded { at, fruit, .. } => {
                if self.splashes.is_full() {
                    self.dry_oldest_splash();
                }
                self.splashes.push(Splash { fruit, at, life: SPLASH_LIFE });
                self.spoil_around(at);
            }
            Event::Lost { at, plant: Plant::Ripe { .. }, cause: Loss::Withered | Loss::Rotted } => {
                self.remains.put(at, Mark::Husk, REMAINS_LIFE);
            }
            _ => {}
        }
    }

    pub fn watch_gates(&mut self, sight: &Sight) {
        let (shut, closing) = (self.gates - *sight.open, sight.gates().closing());
        if shut != self.shut || closing != self.closing {
            self.shut.catch_up(&shut, &mut self.urgent);
            self.closing.catch_up(&closing, &mut self.urgent);
            self.has_work = true;
        }
    }

    pub fn draw_figure(&self, figure: &Figure, at: Point, overlay: &mut Overlay) {
        // A pixel low, so that less of the hat is behind a fruit.
        figure.draw(at.offset(0, 1), overlay);
        self.draw_props_before(at, overlay);
        self.draw_fruit_over(figure.reach(at), overlay);
    }

    /// Lists again the ripe fruit within `area`, so that a figure there does not hide it.
    fn draw_fruit_over(&self, area: Rect, overlay: &mut Overlay) {
        let area = area.intersection(terrain::AREA);
        if area.is_empty() {
            return;
        }
        let columns = (2 << ((area.right - 1) / TILE_SIZE)) - (1 << (area.left / TILE_SIZE));
        for y in area.top / TILE_SIZE..=(area.bottom - 1) / TILE_SIZE {
            for tile in tiles_of(y as u8, self.crop.ripe().row(y as usize) & columns) {
                if let Some(plant) = self.crop.at(tile) {
                    overlay.sprite(looks::plant(plant, self.beat), terrain::area_of(tile).corner());
                }
            }
        }
    }

    /// Repaints at most `budget` tiles, so a big change is spread over frames.
    pub fn update(&mut self, crop: &Crop, budget: usize, canvas: &mut Canvas) {
        if *crop != self.crop {
            self.crop.catch_up(crop, &mut self.urgent);
            self.has_work = true;
        }
        if !self.has_work {
            return;
        }
        for _ in 0..budget {
            let next = self.curtains.draw_back().or_else(|| self.urgent.first());
            let Some(tile) = next.or_else(|| self.stale.first()) else {
                self.has_work = false;
                return;
            };
            self.urgent.remove(tile);
            self.stale.remove(tile);
            self.repaint(tile, canvas);
        }
    }

    /// Lists the tops of the props that hide the feet of a player at `at`.
    fn draw_props_before(&self, at: Point, overlay: &mut Overlay) {
        let Some(Tile { y, .. }) = (Spot { x: at.x, y: at.y }).tile() else { return };
        let column = |x: i32| 1 << (x / TILE_SIZE);
        let columns = column(at.x - TILE_SIZE / 2) | column(at.x + TILE_SIZE / 2 - 1);
        let bare = !self.crop.ripe().row(y.into());
        for tile in tiles_of(y, self.overhung.row(y.into()) & columns & bare) {
            self.draw_prop_below(tile, overlay);
        }
    }

    fn draw_prop_below(&self, tile: Tile, surface: &mut dyn Surface) {
        if self.overhung.contains(tile) {
            let prop = terrain::prop(self.garden.theme, Tile::new(tile.x, tile.y + 1));
            surface.stamp(prop.clipped(terrain::area_of(tile)));
        }
    }

    fn dry_oldest_splash(&mut self) {
        let splash = self.splashes.remove(0);
        self.spoil_around(splash.at);
    }

    fn spoil_around(&mut self, centre: Tile) {
        for y in centre.y.saturating_sub(1)..(centre.y + 2).min(ROWS as u8) {
            self.spoil_row(y, 0b111 << centre.x >> 1 & self.walkable.row(y.into()));
        }
    }

    fn spoil_row(&mut self, y: u8, columns: u32) {
        self.has_work |= columns != 0;
        tiles_of(y, columns).for_each(|tile| self.stale.insert(tile));
    }

    fn repaint(&self, tile: Tile, canvas: &mut Canvas) {
        let area = terrain::area_of(tile);
        canvas.within(area, |canvas| {
            match self.soil.picture(tile) {
                Some(picture) => canvas.paste(picture, area.corner()),
                None if self.gates.contains(tile) => {
                    terrain::paint_ground(&self.garden, tile, canvas);
                    let height = if self.shut.contains(tile) {
                        2
                    } else {
                        self.closing.contains(tile).into()
                    };
                    canvas.sprite(&art::GATE[height], area.corner());
                }
                None => terrain::paint_tile(&self.garden, tile, canvas),
            }
            for splash in &self.splashes {
                if let Some(part) = splash.part_on(tile).filter(|_| self.walkable.contains(tile)) {
                    canvas.tinted(part, area.corner(), looks::of(splash.fruit).ramp);
                }
            }
            let plant = self.crop.at(tile);
            if plant.is_none() {
                self.remains.paint(tile, canvas);
            }
            // Even a tree's crown goes behind a plant, which must be seen whole.
            self.draw_prop_below(tile, canvas);
            if let Some(plant) = plant {
                canvas.sprite(looks::plant(plant, self.beat), area.corner());
            }
        });
    }
}
