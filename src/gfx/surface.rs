//! Drawing that works the same on the backdrop and on the overlay.

use super::routines::{self, Routine};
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

impl Ink {
    /// As the asset compiler numbers them.
    #[inline(always)]
    pub(super) const fn kind(self) -> u8 {
        match self {
            Self::Own => 0,
            Self::Flat(_) => 1,
            Self::Tinted(_) => 2,
            Self::Shadow => 3,
        }
    }
}

/// One act of drawing: a sprite or, without one, a whole rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// What it may touch.
    pub(super) area: Rect,
    pub(super) corner: Point,
    pub(super) sprite: Option<&'static Sprite>,
    pub(super) ink: Ink,
    /// A sprite that has not been clipped.
    pub(super) is_whole: bool,
    /// If it is not 0, this draws nothing. It heads a [`super::Group`] on the overlay, which ends at
    /// this slot and lies within `area`.
    pub(super) group_end: u8,
}

/// Written out so that it is always inlined, likeliest differences first.
impl PartialEq for Stamp {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        let address = |stamp: &Self| stamp.sprite.map_or(core::ptr::null(), core::ptr::from_ref);
        let (one, two) = (&self.area, &other.area);
        // The compiler would turn a run of `==` into a call to `memcmp`.
        (one.left ^ two.left) | (one.top ^ two.top) == 0
            && address(self) == address(other)
            && (one.right ^ two.right) | (one.bottom ^ two.bottom) == 0
            && (self.corner.x ^ other.corner.x) | (self.corner.y ^ other.corner.y) == 0
            && self.ink == other.ink
    }
}

impl Stamp {
    /// It is unlike and far from any that a view could list, and overlaps nothing.
    pub(super) const NOWHERE: Self = Self {
        area: Rect { left: i32::MAX / 2, top: i32::MAX / 2, right: 0, bottom: 0 },
        corner: Point::new(i32::MIN, i32::MIN),
        sprite: None,
        ink: Ink::Own,
        is_whole: false,
        group_end: 0,
    };

    #[inline(always)]
    pub const fn of(sprite: &'static Sprite, corner: Point, ink: Ink) -> Self {
        let area = sprite.bounds(corner);
        Self { area, corner, sprite: Some(sprite), ink, is_whole: true, group_end: 0 }
    }

    pub(super) const fn block(area: Rect, ink: Ink) -> Self {
        Self { area, corner: area.corner(), sprite: None, ink, is_whole: false, group_end: 0 }
    }

    #[inline(always)]
    pub(super) fn is_all_of(&self, sprite: &Sprite, corner: Point, ink: Ink) -> bool {
        self.corner.x == corner.x
            && self.sprite.is_some_and(|own| core::ptr::eq(own, sprite))
            && self.corner.y == corner.y
            && self.is_whole
            && self.ink == ink
    }

    /// The code that draws it, if there is any.
    #[inline(always)]
    pub(super) fn routine(&self) -> Option<Routine> {
        let sprite = self.sprite.filter(|sprite| sprite.routine_ink == self.ink.kind())?;
        routines::numbered(sprite.routine).filter(|_| self.is_whole)
    }

    /// Only the part inside `window`.
    pub fn clipped(self, window: Rect) -> Self {
        if window.holds(&self.area) {
            return self;
        }
        Self { area: self.area.intersection(window), is_whole: false, ..self }
    }
}

pub trait Surface {
    fn stamp(&mut self, stamp: Stamp);

    #[inline(never)]
    fn inked(&mut self, sprite: &'static Sprite, corner: Point, ink: Ink) {
        self.stamp(Stamp::of(sprite, corner, ink));
    }

    fn sprite(&mut self, sprite: &'static Sprite, corner: Point) {
        self.inked(sprite, corner, Ink::Own);
    }

    fn sprite_centred(&mut self, sprite: &'static Sprite, centre: Point) {
        self.sprite(sprite, sprite.centred_on(centre));
    }

    /// The sprite's shape in one colour.
    fn silhouette(&mut self, sprite: &'static Sprite, corner: Point, colour: Colour) {
        self.inked(sprite, corner, Ink::Flat(colour));
    }

    /// One drawing can serve for several colours.
    fn tinted(&mut self, sprite: &'static Sprite, corner: Point, ramp: Ramp) {
        self.inked(sprite, corner, Ink::Tinted(ramp));
    }

    /// Darkens the sprite's shape.
    fn shadow(&mut self, sprite: &'static Sprite, corner: Point) {
        self.inked(sprite, corner, Ink::Shadow);
    }

    #[inline(never)]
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
        pen.write(text, at, &mut |glyph, corner, ink| self.inked(glyph, corner, ink));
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

/// A rectangle without its four corner pixels.
pub(crate) fn rounded(surface: &mut dyn Surface, area: Rect, colour: Colour) {
    surface.fill(Rect { left: area.left + 1, right: area.right - 1, ..area }, colour);
    let side = Rect::new(area.left, area.top + 1, 1, area.height() - 2);
    surface.fill(side, colour);
    surface.fill(side.offset(area.width() - 1, 0), colour);
}
