//! What moves over the table: the cursor, the computer's glove, hunters, the hat and the prizes.

use arrayvec::ArrayVec;

use super::cards::Cards;
use super::layout::{self, Layout};
use super::tiles::{HAT_FLIGHT, HAT_SHAKE, place_in_sweep, shuffled};
use crate::art::mindless as art;
use crate::engine::Seat;
use crate::games::mindless::rules::{Face, Omen, Phase, Spot, Table};
use crate::gfx::curves::{Ease, sine};
use crate::gfx::palette::{GREEN, RED};
use crate::gfx::{Overlay, Pen, Point, Rect, Sprite, Surface};
use crate::label;

/// The width of the highlight round the cursor's tile.
const RIM: i32 = 2;
/// Ticks for which the glove presses a tile: less than it takes for the face to come into view.
const PRESS: u8 = 4;
pub const NOWHERE: Rect = Rect::new(-99, -99, 0, 0);
const PRIZE_FLIGHT: u32 = 20;
const PRIZE_LIFE: u32 = 42;
/// Ticks between one tile in the air and the next.
const TILE_SPACING: usize = 4;

/// Points won or lost. They float up from where it happened, and the image flies to the score.
#[derive(Clone, Copy)]
pub struct Prize {
    pub from: Point,
    pub seat: Seat,
    pub icon: Option<&'static Sprite>,
    pub points: i32,
    pub omen: Omen,
    /// A hunter's finds come too fast to have any.
    pub has_sparks: bool,
}

pub struct Props {
    layout: Layout,
    /// With their ages in ticks.
    prizes: ArrayVec<(Prize, u32), 4>,
    /// The fingertips, which trail the cursors so as to glide from place to place.
    gloves: [Point; 2],
}

impl Props {
    pub fn new(layout: Layout) -> Self {
        Self { layout, prizes: ArrayVec::new(), gloves: [layout.board.centre(); 2] }
    }

    pub fn award(&mut self, prize: Prize) {
        if self.prizes.is_full() {
            self.prizes.remove(0);
        }
        self.prizes.push((prize, 0));
    }

    pub fn tick(&mut self, table: &Table) {
        self.prizes.retain(|(_, age)| {
            *age += 1;
            *age < PRIZE_LIFE
        });
        let area = self.layout.area(table.players[table.turn].cursor.spot());
        // It draws back from a tile that is turning.
        let margin = if table.phase == Phase::Choosing { area.height() / 4 } else { -2 };
        let glove = &mut self.gloves[table.turn];
        let gap = Point::new(area.right - margin, area.bottom - margin) - *glove;
        *glove = glove.offset(gap.x / 4 + gap.x.signum(), gap.y / 4 + gap.y.signum());
    }

    /// `gloved` says that the player whose turn it is has no pointer of their own on this screen.
    /// Nothing but a hunter may cover `clear`, the tile that has just turned.
    pub fn show(&self, overlay: &mut Overlay, table: &Table, gloved: bool, clear: Rect) {
        match table.phase {
            Phase::Choosing
            | Phase::Handover
            | Phase::TurningUp(..)
            | Phase::Showing(..)
            | Phase::TurningDown(..) => self.show_cursor(overlay, table, gloved, clear),
            Phase::Hunting { omen, from, to } => {
                let home = layout::image_frame(omen).centre();
                let to = to.map_or(home, |cell| self.layout.tile(cell).centre());
                show_hunter(overlay, table, omen, self.layout.tile(from).centre(), to);
            }
            Phase::Gathering | Phase::Dealing(_) => self.show_hat(overlay, table),
            _ => {}
        }
        for &(prize, age) in &self.prizes {
            let is_hunt = matches!(table.phase, Phase::Hunting { .. });
            show_prize(overlay, prize, age, if is_hunt { NOWHERE } else { clear });
        }
    }

    fn show_cursor(&self, overlay: &mut Overlay, table: &Table, gloved: bool, clear: Rect) {
        for &spot in &table.waiting {
            if let Spot::Tile(cell) = spot {
                overlay.sprite_centred(&art::PIN, self.layout.tile(cell).centre());
            }
        }
        let area = self.layout.area(table.players[table.turn].cursor.spot());
        let rim = area.inset(-RIM);
        let sides = Rect { top: area.top, bottom: area.bottom, ..rim };
        // The seats' own colours are lost among blue and amber landmarks.
        let shade = if table.settings.tiles() > super::layout::MOST_TILES_UNMARKED { 7 } else { 5 };
        for edge in [
            Rect { bottom: area.top, ..rim },
            Rect { right: area.left, ..sides },
            Rect { left: area.right, ..sides },
            Rect { top: area.bottom, ..rim },
        ] {
            overlay.fill(edge, super::seat_ramp(table.turn).shade(shade));
        }
        if gloved {
            let pressing = matches!(table.phase, Phase::TurningUp(..)) && table.elapsed < PRESS;
            let glove = &art::GLOVES[table.turn as usize * 2 + usize::from(pressing)];
            let mut corner = self.gloves[table.turn].offset(-1, -1);
            if !pressing && glove.area(corner).overlaps(&clear) {
                corner = Point::new(clear.right, clear.bottom);
            }
            overlay.sprite(glove, corner);
        }
    }

    /// Some of the tiles are seen on their way into the hat, or out of it.
    fn show_hat(&self, overlay: &mut Overlay, table: &Table) {
        let (elapsed, gathering) = (i32::from(table.elapsed), table.phase == Phase::Gathering);
        let length = i32::from(table.settings.tuning.shuffle);
        let shaking = if gathering { elapsed >= length - HAT_SHAKE } else { elapsed < HAT_SHAKE };
        let sway = if shaking { sine(elapsed * 43, 4) } else { 0 };
        let hat = self.layout.board.centre().offset(sway, 8);
        overlay.sprite_centred(&art::TOP_HAT, hat);

        let (mouth, now) =
            (hat.offset(-sway, -10), elapsed - if gathering { 0 } else { HAT_SHAKE });
        for left_at in (0..=now).step_by(TILE_SPACING).filter(|left_at| now - left_at < HAT_FLIGHT)
        {
            let cell = place_in_sweep(table, shuffled(table, left_at));
            if table.tiles.contains(cell) {
                let (place, age) = (self.layout.tile(cell).centre(), (now - left_at) as u32);
                let (from, to) = if gathering { (place, mouth) } else { (mouth, place) };
                let at = arc(from, to, Ease::Linear, age, HAT_FLIGHT as u32, 26);
                overlay.sprite_centred(&art::FLYING_TILE[age as usize / 2 % 3], at);
            }
        }
    }
}

/// A point on a flight that rises `lift` pixels above the straight line.
pub fn arc(from: Point, to: Point, ease: Ease, step: u32, steps: u32, lift: i32) -> Point {
    let rise = sine((step * 128 / steps) as i32, lift);
    let along = |from, to| ease.between(from, to, step, steps);
    Point::new(along(from.x, to.x), along(from.y, to.y) - rise)
}

fn show_hunter(overlay: &mut Overlay, table: &Table, omen: Omen, from: Point, to: Point) {
    let (step, steps) = (table.elapsed.into(), table.settings.tuning.flight.into());
    let at = arc(from, to, Ease::InOut, step, steps, 10);
    show_winged(overlay, omen, at, step);
}

pub fn show_winged(overlay: &mut Overlay, omen: Omen, at: Point, clock: u32) {
    let beat = clock as usize / 4 % 2;
    overlay.sprite_centred(&art::WINGS[omen as usize * 2 + beat], at.offset(0, -1));
    overlay.sprite_centred(Cards::LARGE.icon(Face::Hunter(omen)), at);
}

fn show_prize(overlay: &mut Overlay, prize: Prize, age: u32, clear: Rect) {
    let is_free = |centre, width| !Rect::around(centre, width, 14).overlaps(&clear);
    let (colour, sparks) = match prize.omen {
        Omen::Good => (GREEN.shade(6), &art::SPARKLE),
        Omen::Bad => (RED.shade(5), &art::SMOKE),
    };
    if let Some(spark) = sparks.get(age as usize / 4).filter(|_| prize.has_sparks) {
        let reach = 6 + age as i32 / 4 * 3;
        for (x, y) in [(-reach, -reach), (reach, -reach), (-reach, reach), (reach, reach)] {
            if is_free(prize.from.offset(x, y), spark.width()) {
                overlay.sprite_centred(spark, prize.from.offset(x, y));
            }
        }
    }
    if let Some(icon) = prize.icon.filter(|_| age < PRIZE_FLIGHT) {
        let score = layout::plaque(prize.seat).centre().offset(24, 4);
        let at = arc(prize.from, score, Ease::InOut, age, PRIZE_FLIGHT, 0);
        if is_free(at, icon.width()) {
            overlay.sprite_centred(icon, at);
        }
    }
    let at = prize.from.offset(0, -5 - age as i32 / 7);
    if prize.points != 0 && is_free(at.offset(0, 5), 26) {
        overlay.text(&label!("{:+}", prize.points), at, Pen::bold(colour).shadowed().centred());
    }
}
