//! The portraits of rivals and players, which hang beside any board that leaves room for them.

use super::layout::Layout;
use super::scenery::paint_gilt;
use crate::art::mindless as art;
use crate::engine::Seat;
use crate::games::mindless::rivals::Rival;
use crate::gfx::palette::{INK, TEAL};
use crate::gfx::{Canvas, Overlay, Point, Rect, Surface, WIDTH};
use crate::players::{self, Portrait};
use crate::session::{self, Cast, Role};
use crate::shell::Shell;

/// With its frame.
pub const SIZE: i32 = 44;
/// From the frame's corner to the part that changes with the mood.
const FACE: Point = Point::new(12, 15);
const MOOD_TICKS: u8 = 70;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Glad,
    Cross,
}

/// The frame and its background.
fn paint_frame(canvas: &mut Canvas, corner: Point) {
    let frame = Rect::at(corner, SIZE, SIZE);
    canvas.gradient(frame, TEAL, 1, 3);
    paint_gilt(canvas, frame);
}

pub fn paint(canvas: &mut Canvas, rung: usize, corner: Point) {
    paint_frame(canvas, corner);
    canvas.sprite(&art::RIVALS[rung], corner.offset(2, 2));
}

/// A rival whom the player has yet to meet.
pub fn paint_stranger(canvas: &mut Canvas, rung: usize, corner: Point) {
    paint_frame(canvas, corner);
    canvas.silhouette(&art::RIVALS[rung], corner.offset(2, 2), INK.shade(2));
}

/// Goes over a portrait that is already painted.
pub fn put_mood(surface: &mut dyn Surface, rung: usize, corner: Point, mood: Mood) {
    surface.sprite(&art::RIVAL_MOODS[rung * 2 + mood as usize], corner.offset(FACE.x, FACE.y));
}

/// The rung of the rival who sits in this seat.
pub fn rung_in(cast: &Cast, seat: Seat) -> Option<usize> {
    Rival::rung_of(&cast.names[seat]).filter(|_| cast.roles[seat] != Role::Person)
}

#[derive(Clone, Copy)]
enum Sitter {
    Rival(usize),
    Other(Portrait),
}

pub struct Gallery {
    hung: [Option<(Sitter, Point)>; 2],
    /// Who had the last piece of luck, and for how much longer that shows.
    favoured: Seat,
    mood_left: u8,
}

impl Gallery {
    pub fn paint(shell: &mut Shell, layout: &Layout, cast: &Cast, is_solo: bool) -> Self {
        let room = layout.board.left - 6;
        // A replay or a demo has nobody from the list of players.
        let faces = (cast.people() > 0).then(|| session::portraits(shell, cast));
        let canvas = &mut shell.screen.backdrop;
        let hung = Seat::BOTH.map(|seat| {
            if room < SIZE || (is_solo && seat == Seat::Two) {
                return None;
            }
            let margin = ((room - SIZE) / 2 + 12).min(room - SIZE);
            let corner = Point::new([margin, WIDTH - SIZE - margin][seat as usize], 44);
            let other = faces.map(|faces| Sitter::Other(faces[seat]));
            let sitter = rung_in(cast, seat).map(Sitter::Rival).or(other)?;
            match sitter {
                Sitter::Rival(rung) => paint(canvas, rung, corner),
                // Each mood is painted once, so that none has to be unpacked in play.
                Sitter::Other(face) => {
                    for mood in [players::Mood::Glad, players::Mood::Sad, players::Mood::Calm] {
                        face.paint(canvas, corner, mood);
                    }
                }
            }
            Some((sitter, corner))
        });
        Self { hung, favoured: Seat::One, mood_left: 0 }
    }

    pub fn favour(&mut self, seat: Seat) {
        (self.favoured, self.mood_left) = (seat, MOOD_TICKS);
    }

    pub fn tick(&mut self) {
        self.mood_left = self.mood_left.saturating_sub(1);
    }

    pub fn show(&self, overlay: &mut Overlay) {
        for seat in Seat::BOTH {
            match self.hung[seat].filter(|_| self.mood_left > 0) {
                Some((Sitter::Rival(rung), corner)) => {
                    let mood = if seat == self.favoured { Mood::Glad } else { Mood::Cross };
                    put_mood(overlay, rung, corner, mood);
                }
                Some((Sitter::Other(face), corner)) => {
                    let mood = players::Mood::after(Some(self.favoured), seat);
                    face.draw_bust(overlay, corner.offset(2, 2), mood);
                }
                None => {}
            }
        }
    }
}
