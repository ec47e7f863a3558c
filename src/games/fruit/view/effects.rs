//! Short-lived decoration: pops, puffs, floating scores and the wither's square.
//!
//! Only one effect changes its picture in a frame, so however much happens at once, the cost does
//! not rise: crowded effects skip pictures instead.

use arrayvec::ArrayVec;

use super::{looks, point, terrain};
use crate::art::fruit as art;
use crate::games::fruit::garden::Tile;
use crate::games::fruit::rules::{Event, Figures, Fruit, Loss, Spot, TILE_SIZE};
use crate::gfx::{Overlay, Pen, Point, Rect, Sprite, Surface};
use crate::label;

/// Any more are left out.
const MAX_EFFECTS: usize = 14;
// The ticks for which one picture stays.
const PAGE: i32 = 4;
const SCORE_PACE: i32 = 7;
const SQUARE_LIFE: i32 = 40;
const SQUIRT_LIFE: i32 = 14;
/// An effect goes this many ticks after its time, whether or not it has had its turns.
const GRACE: i32 = 6;
/// How far a score has floated in each of its pictures. It stays off the fruit above.
const RISE: [i32; 5] = [-2, 0, 2, 3, 3];

#[derive(Clone, Copy)]
enum Kind {
    /// In its own colours, or those of a fruit's juice.
    FlipBook(&'static [Sprite], Option<Fruit>, Point),
    Score(i8, Point),
    /// One side of the square in which fruit withers.
    Side(Fruit, Rect),
}

struct Effect {
    kind: Kind,
    pictures: i32,
    pace: i32,
    shown: Option<i32>,
    /// How long the next picture has been due; negative until it is.
    lateness: i32,
}

impl Effect {
    fn has_outstayed(&self) -> bool {
        let pictures_left = self.pictures - self.shown.map_or(0, |shown| shown + 1);
        self.lateness > pictures_left * self.pace + GRACE
    }
}

#[derive(Default)]
pub struct Effects {
    running: ArrayVec<Effect, MAX_EFFECTS>,
    /// By seat: its pops in this tick already have a score, or need none.
    counted: [bool; 2],
    /// Pops score nothing in this match.
    pub hides_scores: bool,
}

impl Effects {
    pub fn tick(&mut self) {
        self.counted = [self.hides_scores; 2];
        let mut spent = None;
        for (index, effect) in self.running.iter_mut().enumerate() {
            effect.lateness += 1;
            if effect.lateness > GRACE && effect.has_outstayed() {
                spent = Some(index);
            }
        }
        // One that gets no turn must not go on hiding a player.
        if let Some(index) = spent {
            self.running.remove(index);
        }
    }

    pub fn react(&mut self, event: &Event, figures: &Figures) {
        match *event {
            Event::Ripened { at, golden: true, .. } => self.flip(&art::TWINKLE, None, centre(at)),
            Event::Popped { by, at, fruit } => {
                self.flip(&art::POP, Some(fruit), centre(at));
                if !self.counted[by] {
                    self.start(Kind::Score(1, centre(at)), RISE.len(), SCORE_PACE);
                }
            }
            Event::Jackpot { by, at, points, .. } => {
                self.counted[by] = true;
                self.start(Kind::Score(points as i8, centre(at)), RISE.len(), 2 * SCORE_PACE);
            }
            Event::Doubled { by, at } => {
                self.counted[by] = true;
                self.start(Kind::Score(2, centre(at)), RISE.len(), SCORE_PACE);
            }
            Event::Robbed { at, points, .. } => {
                self.start(Kind::Score(-(points as i8), point(at)), RISE.len(), 2 * SCORE_PACE);
            }
            Event::Squirted { at, fruit, radius } => {
                for side in sides_of_square(centre(at), radius) {
                    self.start(Kind::Side(fruit, side), 1, SQUIRT_LIFE);
                }
            }
            Event::Conjured { at } | Event::PickedUp { at, .. } => {
                self.flip(&art::TWINKLE, None, centre(at))
            }
            Event::Shielded { at } => self.flip(&art::TWINKLE, None, point(at)),
            Event::Burrowed { from, to } => {
                self.flip(&art::PUFF, None, centre(from));
                self.flip(&art::PUFF, None, centre(to));
            }
            Event::Exploded { at, fruit, .. } => {
                self.flip(&art::POP, Some(fruit), centre(at));
                for side in sides_of_square(centre(at), figures.wither_radius) {
                    self.start(Kind::Side(fruit, side), 1, SQUARE_LIFE);
                }
            }
            Event::Lost { at, cause, .. } if cause != Loss::Stolen => {
                self.flip(&art::PUFF, None, centre(at));
            }
            Event::Pricked { at, .. } | Event::Swatted { at, .. } => {
                self.flip(&art::HIT, None, point(at).offset(0, -4));
            }
            _ => {}
        }
    }

    /// Moves on the effect that has waited longest, and says whether any was due.
    pub fn advance(&mut self) -> bool {
        let (mut latest, mut most) = (None, -1);
        for (index, effect) in self.running.iter().enumerate() {
            if effect.lateness > most {
                (latest, most) = (Some(index), effect.lateness);
            }
        }
        let Some(index) = latest else { return false };
        let effect = &mut self.running[index];
        let picture = effect.shown.map_or(0, |shown| shown + 1 + most / effect.pace);
        (effect.shown, effect.lateness) = (Some(picture), -effect.pace);
        if picture >= effect.pictures {
            self.running.remove(index);
        }
        true
    }

    pub fn draw(&self, overlay: &mut Overlay) {
        for effect in &self.running {
            let Some(picture) = effect.shown.map(|it| it as usize) else { continue };
            match effect.kind {
                Kind::FlipBook(pages, Some(fruit), at) => {
                    looks::juice(&pages[picture], fruit, at, overlay)
                }
                Kind::FlipBook(pages, None, at) => overlay.sprite_centred(&pages[picture], at),
                Kind::Score(points, at) => {
                    draw_score(points, at.offset(0, -RISE[picture]), overlay)
                }
                Kind::Side(fruit, side) => overlay.fill(side, looks::of(fruit).ramp.shade(6)),
            }
        }
    }

    fn flip(&mut self, pages: &'static [Sprite], juice: Option<Fruit>, at: Point) {
        self.start(Kind::FlipBook(pages, juice, at), pages.len(), PAGE);
    }

    /// It counts as late from the start, so that it goes ahead of those that are running.
    fn start(&mut self, kind: Kind, pictures: usize, pace: i32) {
        let effect = Effect { kind, pictures: pictures as i32, pace, shown: None, lateness: PAGE };
        let _ = self.running.try_push(effect);
    }
}

const fn centre(tile: Tile) -> Point {
    point(Spot::centre_of(tile))
}

fn draw_score(points: i8, at: Point, overlay: &mut Overlay) {
    let at = Point::new(at.x, at.y.max(TILE_SIZE / 2));
    match points {
        1 => overlay.sprite_centred(&art::PLUS_ONE, at),
        _ => overlay.text(&label!("{points:+}"), at.offset(0, -6), Pen::GOLD.centred()),
    }
}

fn sides_of_square(middle: Point, radius: u8) -> [Rect; 4] {
    let width = (2 * i32::from(radius) + 1) * TILE_SIZE;
    let outer = Rect::around(middle, width, width).intersection(terrain::AREA);
    let inner = outer.inset(2);
    [
        Rect { bottom: inner.top, ..outer },
        Rect { left: inner.right, right: outer.right, ..inner },
        Rect { top: inner.bottom, ..outer },
        Rect { left: outer.left, right: inner.left, ..inner },
    ]
}

#[test]
fn an_effect_that_gets_no_turn_still_goes() {
    let mut effects = Effects::default();
    effects.flip(&art::POP, Some(Fruit::Grape), Point::default());
    effects.advance();
    let ticks = (1..1_000).find(|_| {
        effects.tick();
        effects.running.is_empty()
    });
    assert_eq!(ticks, Some(art::POP.len() as i32 * PAGE + GRACE + 1));
}
