//! The bronze, silver and gold that the ladder and the solo challenge offer.

use crate::games::mindless::honours::METALS;
use crate::gfx::palette::{GOLD, GREY, VIOLET};
use crate::gfx::{Canvas, Label, Pen, Point, Surface};
use crate::players::Metal;

/// The three side by side, with those up to `won` in colour. `task` words the lead that each takes.
pub fn paint_row(
    canvas: &mut Canvas,
    centre: Point,
    won: Option<Metal>,
    task: &dyn Fn(i32) -> Label,
) {
    for ((metal, lead), x) in METALS.into_iter().zip([-42, 0, 42]) {
        let (sprite, at) = (metal.sprite(), centre.offset(x, 0));
        let is_won = won.is_some_and(|won| won as u8 >= metal as u8);
        if is_won {
            canvas.sprite_centred(sprite, at);
        } else {
            canvas.silhouette(sprite, sprite.centred_on(at), VIOLET.shade(0));
        }
        let pen = Pen::small(if is_won { GOLD.shade(5) } else { GREY.shade(4) });
        canvas.text(&task(lead), at.offset(0, 13), pen.centred());
    }
}
