//! The garden on the backdrop, with its plants and the marks left on the ground.

use super::figure::Figure;
use super::soil::Soil;
use super::{looks, terrain};
use crate::art::fruit as art;
use crate::games::fruit::garden::{Board, COLUMNS, Garden, Ground, ROWS, Tile};
use crate::games::fruit::rules::{
    Crop, Event, Figures, Fruit, Loss, Plant, Sight, Spot, TILE_SIZE,
};
use crate::gfx::{Canvas, Overlay, Point, Rect, Surface};

/// Marks age a row at a time, one row in this many ticks.
const AGEING_PACE: u32 = 4;
// In sweeps of the garden, of 44 ticks each.
const SPLASH_LIFE: u8 = 5;
const REMAINS_LIFE: u8 = 3;

#[derive(Clone, Copy)]
enum Mark {
    /// This tile's part of the splash around another.
    Splash(Fruit, Tile),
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
        let middle = |tile| terrain::area_of(tile).centre();
        match self.marks[usize::from(tile.y)][usize::from(tile.x)] {
            (_, 0) => {}
            (Mark::Splash(fruit, source), _) => {
                looks::juice(&art::SPLASH, fruit, middle(source), canvas)
            }
            (Mark::Spots(fruit), _) => looks::juice(&art::SPOTS, fruit, middle(tile), canvas),
            (Mark::Husk, _) => canvas.sprite_centred(&art::HUSK, middle(tile)),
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
    /// The tiles into which the top of a prop reaches.
    overhung: Board,
    /// What the backdrop shows once nothing is stale.
    crop: Crop,
    gates: Board,
    /// The gates that are shut, and those about to be.
    shut: Board,
    closing: Board,
    splashes: Layer,
    remains: Layer,
    /// Tiles whose plant has changed. They go before the other stale ones.
    urgent: Board,
    stale: Board,
    has_work: bool,
    /// Something is being cleared away row by row, and no plant may punch a hole in it.
    is_wiping: bool,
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
            overhung,
            crop: crop.clone(),
            gates,
            shut: gates - *sight.open,
            closing: sight.gates().closing(),
            splashes: Layer::EMPTY,
            remains: Layer::EMPTY,
            urgent: Board::EMPTY,
            stale: Board::EMPTY,
            has_work: false,
            is_wiping: false,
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
        self.stale = self.stale | self.splashes.marked | self.remains.marked | *sight.crop.ripe();
        (self.splashes, self.remains) = (Layer::EMPTY, Layer::EMPTY);
        (self.beat, self.has_work) = (0, true);
        self.watch_gates(sight);
        self.update(sight.crop, usize::MAX, canvas);
    }

    /// Has the tiles under `area` painted again.
    pub fn expose(&mut self, area: Rect) {
        self.is_wiping = true;
        let columns = area.left / TILE_SIZE..=(area.right - 1) / TILE_SIZE;
        let bits = columns.fold(0, |bits, x| bits | 1 << x);
        for y in area.top / TILE_SIZE..=(area.bottom - 1) / TILE_SIZE {
            self.spoil_row(y as u8, bits);
        }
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
            let changed = self.splashes.age_row(row) | self.remains.age_row(row);
            self.spoil_row(row, changed);
        }
    }

    pub fn react(&mut self, event: &Event, figures: &Figures) {
        match *event {
            Event::Popped { at, fruit, .. } => {
                self.remains.put(at, Mark::Spots(fruit), REMAINS_LIFE)
            }
            Event::Exploded { at, fruit, .. } => {
                for tile in Board::square(at, figures.splash_radius).tiles() {
                    if !self.garden.at(tile).is_solid() {
                        self.splashes.put(tile, Mark::Splash(fruit, at), SPLASH_LIFE);
                        self.spoil_row(tile.y, 1 << tile.x);
                    }
                }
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
            let changed = if self.is_wiping { &mut self.stale } else { &mut self.urgent };
            self.shut.catch_up(&shut, changed);
            self.closing.catch_up(&closing, changed);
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
            let changed = if self.is_wiping { &mut self.stale } else { &mut self.urgent };
            self.crop.catch_up(crop, changed);
            self.has_work = true;
        }
        if !self.has_work {
            return;
        }
        for _ in 0..budget {
            let Some(tile) = self.urgent.first().or_else(|| self.stale.first()) else {
                (self.has_work, self.is_wiping) = (false, false);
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
            self.splashes.paint(tile, canvas);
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
