//! Flashes, flames, dust and sparkles.

use arrayvec::ArrayVec;

use super::layout::{self, BOARD};
use super::stacks::piece_sprite;
use super::tower::{self, DELIVERY_TICKS};
use crate::art::grunion as art;
use crate::engine::Rng;
use crate::games::grunion::rules::{Cause, Event, Grunion, Half, Material, Piece};
use crate::gfx::curves::{self, Ease};
use crate::gfx::palette::WHITE;
use crate::gfx::{Group, Overlay, Point, Sprite, Surface};

const MAX_PARTICLES: usize = 12;
const FLASH_TICKS: u8 = 14;

#[derive(Clone, Copy)]
enum Kind {
    /// Plays its frames once, each for this many ticks.
    Puff(&'static [Sprite], u8),
    /// A cleared piece, which flashes and then flies to this place on the tower.
    Delivery(Piece, Point),
}

struct Particle {
    kind: Kind,
    centre: Point,
    /// Negative until it begins.
    age: i8,
}

impl Particle {
    fn is_alive(&self) -> bool {
        let life = match self.kind {
            Kind::Puff(frames, ticks) => frames.len() as u8 * ticks,
            Kind::Delivery(..) => DELIVERY_TICKS,
        };
        self.age < life as i8
    }

    fn draw(&self, overlay: &mut Overlay) {
        let Ok(age) = u8::try_from(self.age) else { return };
        match self.kind {
            Kind::Puff(frames, ticks) => {
                overlay.sprite_centred(&frames[usize::from(age / ticks)], self.centre);
            }
            Kind::Delivery(piece, _) if age < FLASH_TICKS => {
                let sprite = piece_sprite(piece, 0);
                if age & 4 == 0 {
                    overlay.silhouette(sprite, sprite.centred_on(self.centre), WHITE);
                } else {
                    overlay.sprite_centred(sprite, self.centre);
                }
            }
            Kind::Delivery(piece, to) => {
                // Half of them move on odd ticks and half on even ones.
                let stagger = (self.centre.x / layout::CELL_WIDTH) as u8 % 2;
                let age = (((age + stagger) & !1) - stagger).max(FLASH_TICKS);
                let (step, steps) =
                    ((age - FLASH_TICKS).into(), (DELIVERY_TICKS - FLASH_TICKS).into());
                let arc = curves::sine((128 * step / steps) as i32, 44);
                let x = Ease::Linear.between(self.centre.x, to.x, step, steps);
                let y = Ease::Linear.between(self.centre.y, to.y, step, steps) - arc;
                let sprite = match Material::ALL.into_iter().find(|&it| piece == it.into()) {
                    Some(material) => &art::SAMPLES[material as usize],
                    None => piece_sprite(piece, 0),
                };
                overlay.sprite_centred(sprite, Point::new(x, y));
            }
        }
    }
}

pub struct Effects {
    particles: ArrayVec<Particle, MAX_PARTICLES>,
    rng: Rng,
    /// By a count of their pictures.
    group: Group<u8>,
}

impl Effects {
    pub fn new() -> Self {
        Self { particles: ArrayVec::new(), rng: Rng::new(0), group: Group::default() }
    }

    pub fn react(&mut self, event: Event, game: &Grunion) {
        match event {
            Event::Landed { half, cell } if half.piece != Piece::Fire => {
                let rows_fallen =
                    layout::pixels(half.altitude) / layout::CELL_HEIGHT - i32::from(cell.row);
                let foot = layout::cell(cell).centre().offset(0, 4);
                self.add(Kind::Puff(&art::DUST, 4), foot, if rows_fallen > 0 { 5 } else { 0 });
            }
            Event::Spilled(Half { column, .. }) => {
                self.blast(Point::new(layout::piece(column, 0).x + 8, BOARD.top + 2), 0);
            }
            Event::Removed { cell, piece: Piece::Rubble, cause: Cause::Built } => {
                self.blast(layout::cell(cell).centre(), 0);
            }
            Event::Removed { cell, piece, cause: Cause::Built } => {
                let to =
                    tower::place_of(game.terms().building, game.site().built.saturating_sub(1));
                self.add(Kind::Delivery(piece, to), layout::cell(cell).centre(), 0);
            }
            Event::Removed { cell, piece, cause: Cause::Burnt } => {
                let delay = if piece == Piece::Fire { 0 } else { 1 + (cell.column + cell.row) % 3 };
                self.blast(layout::cell(cell).centre(), delay);
            }
            _ => {}
        }
    }

    pub fn blast(&mut self, centre: Point, delay: u8) {
        self.add(Kind::Puff(&art::BLAST, 4), centre, delay);
    }

    /// A few sparkles, one after another, within `reach` of `centre`.
    pub fn sparkle(&mut self, centre: Point, reach: i32, count: u8) {
        for index in 0..count {
            let [x, y] = [(); 2].map(|()| self.rng.below(2 * reach as u32) as i32 - reach);
            self.add(Kind::Puff(&art::SPARKLE, 5), centre.offset(x, y), 4 * index);
        }
    }

    fn add(&mut self, kind: Kind, centre: Point, delay: u8) {
        let _ = self.particles.try_push(Particle { kind, centre, age: -(delay as i8) });
    }

    pub fn tick(&mut self) {
        self.particles.retain(|particle| {
            particle.age += 1;
            particle.is_alive()
        });
    }

    pub const fn is_moving(&self) -> bool {
        !self.particles.is_empty()
    }

    pub fn draw(&mut self, overlay: &mut Overlay, may_move: bool) {
        if self.is_moving() {
            let picture = self.group.look().map_or(0, |last| last.wrapping_add(may_move.into()));
            self.group.draw(overlay, picture, |overlay| {
                self.particles.iter().for_each(|particle| particle.draw(overlay));
            });
        }
    }
}
