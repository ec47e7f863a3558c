//! Drawing that works the same on the backdrop and on the overlay.

use super::{Colour, Pen, Point, Ramp, Rect, Sprite};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// The sprite's own colours.
    Own,
    Flat(Colour),
    /// The sprite's own shades, in this ramp.
    Tinted(Ramp),
    /// Darkens what lies beneath by two shades.
    Shadow,
}

/// One act of drawing: a sprite or, without one, a whole rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// What it may touch.
    pub(super) area: Rect,
    pub(super) corner: Point,
    pub(super) sprite: Option<&'static Sprite>,
    pub(super) ink: Ink,
}

/// Written out so that it is always inlined, likeliest differences first.
impl PartialEq for Stamp {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        let address = |stamp: &Self| stamp.sprite.map_or(core::ptr::null(), core::ptr::from_ref);
        self.corner == other.corner
            && address(self) == address(other)
            && self.area == other.area
            && self.ink == other.ink
    }
}

impl Stamp {
    pub const fn of(sprite: &'static Sprite, corner: Point, ink: Ink) -> Self {
        Self { area: sprite.area(corner), corner, sprite: Some(sprite), ink }
    }

    const fn block(area: Rect, ink: Ink) -> Self {
        Self { area, corner: area.corner(), sprite: None, ink }
    }

    /// Only the part inside `window`.
    pub fn clipped(self, window: Rect) -> Self {
        Self { area: self.area.intersection(window), ..self }
    }
}

pub trait Surface {
    fn stamp(&mut self, stamp: Stamp);

    fn sprite(&mut self, sprite: &'static Sprite, corner: Point) {
        self.stamp(Stamp::of(sprite, corner, Ink::Own));
    }

    fn sprite_centred(&mut self, sprite: &'static Sprite, centre: Point) {
        self.sprite(sprite, sprite.centred_on(centre));
    }

    /// The sprite's shape in one colour.
    fn silhouette(&mut self, sprite: &'static Sprite, corner: Point, colour: Colour) {
        self.stamp(Stamp::of(sprite, corner, Ink::Flat(colour)));
    }

    /// One drawing can serve for several colours.
    fn tinted(&mut self, sprite: &'static Sprite, corner: Point, ramp: Ramp) {
        self.stamp(Stamp::of(sprite, corner, Ink::Tinted(ramp)));
    }

    /// Darkens the sprite's shape.
    fn shadow(&mut self, sprite: &'static Sprite, corner: Point) {
        self.stamp(Stamp::of(sprite, corner, Ink::Shadow));
    }

    fn fill(&mut self, area: Rect, colour: Colour) {
        self.stamp(Stamp::block(area, Ink::Flat(colour)));
    }

    fn darken(&mut self, area: Rect) {
        self.stamp(Stamp::block(area, Ink::Shadow));
    }

    /// A one-pixel border just inside `area`.
    fn border(&mut self, area: Rect, colour: Colour) {
        self.bevel(area, colour, colour);
    }

    /// A border with `lit` on the top and left, and `shaded` on the bottom and right.
    fn bevel(&mut self, area: Rect, lit: Colour, shaded: Colour) {
        self.fill(Rect { top: area.bottom - 1, ..area }, shaded);
        self.fill(Rect { left: area.right - 1, ..area }, shaded);
        self.fill(Rect { bottom: area.top + 1, right: area.right - 1, ..area }, lit);
        self.fill(Rect { right: area.left + 1, bottom: area.bottom - 1, ..area }, lit);
    }

    /// One line. `at` is the top of the letters, and their left, middle or right as the pen says.
    fn text(&mut self, text: &str, at: Point, pen: Pen) {
        pen.write(text, at, &mut |stamp| self.stamp(stamp));
    }

    /// Text wrapped to the width of `area`. Returns the y just below its last line.
    fn paragraph(&mut self, text: &str, area: Rect, pen: Pen) -> i32 {
        let mut at = Point::new(pen.align.anchor(area), area.top);
        for line in pen.font.wrap(text, area.width()) {
            self.text(line, at, pen);
            at.y += pen.font.line_height;
        }
        at.y
    }
}
