//! The characters' framed portraits.

use crate::art::fruit as art;
use crate::gfx::palette::{BLUE, CYAN, DUSK, INK, ORANGE, PINK, SKY, TEAL, VIOLET, WINE, WOOD};
use crate::gfx::{Canvas, Pen, Point, Ramp, Rect, Surface};
use crate::players::Mood;

/// With the frame.
pub const SIDE: i32 = 44;
/// Behind each character.
const BACKS: [Ramp; 9] = [SKY, TEAL, VIOLET, PINK, ORANGE, DUSK, CYAN, BLUE, WINE];

pub fn paint(canvas: &mut Canvas, character: u8, mood: Mood, corner: Point) {
    let (frame, number) = (Rect::at(corner, SIDE, SIDE), usize::from(character));
    canvas.gradient(frame, BACKS[number], 2, 6);
    canvas.sprite(&art::PORTRAITS[number], corner.offset(2, 2));
    if mood != Mood::Calm {
        let face = &art::PORTRAIT_FACES[2 * number + usize::from(mood == Mood::Sad)];
        canvas.sprite(face, corner.offset(12, 21));
    }
    canvas.border(frame, INK.shade(1));
    canvas.bevel(frame.inset(1), WOOD.shade(6), WOOD.shade(3));
}

/// A rival who has not been met.
pub fn paint_hidden(canvas: &mut Canvas, character: u8, corner: Point) {
    paint(canvas, character, Mood::Calm, corner);
    canvas.silhouette(&art::PORTRAITS[usize::from(character)], corner.offset(2, 2), INK.shade(2));
    canvas.text("?", corner.offset(SIDE / 2, SIDE / 2), Pen::bold(INK.shade(6)).centred());
}
