//! Points and rectangles, in screen pixels.

use core::ops::{Add, Sub};

use super::{HEIGHT, WIDTH};

/// A place, or a step from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    /// To the right.
    pub x: i32,
    /// Downwards.
    pub y: i32,
}

impl Point {
    /// The point at `x` and `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Moved right and down.
    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.offset(other.x, other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.offset(-other.x, -other.y)
    }
}

/// `right` and `bottom` lie just outside the rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// The first column.
    pub left: i32,
    /// The first row.
    pub top: i32,
    /// The column after the last.
    pub right: i32,
    /// The row after the last.
    pub bottom: i32,
}

impl Rect {
    /// The whole screen.
    pub const SCREEN: Self = Self::new(0, 0, WIDTH, HEIGHT);

    /// From its top left corner and its size.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { left: x, top: y, right: x + width, bottom: y + height }
    }

    /// From its top left corner and its size.
    pub const fn at(corner: Point, width: i32, height: i32) -> Self {
        Self::new(corner.x, corner.y, width, height)
    }

    /// From its centre and its size.
    pub const fn around(centre: Point, width: i32, height: i32) -> Self {
        Self::new(centre.x - width / 2, centre.y - height / 2, width, height)
    }

    /// In pixels.
    pub const fn width(self) -> i32 {
        self.right - self.left
    }

    /// In pixels.
    pub const fn height(self) -> i32 {
        self.bottom - self.top
    }

    /// The top left corner.
    pub const fn corner(self) -> Point {
        Point::new(self.left, self.top)
    }

    /// The middle, rounded towards zero.
    pub const fn centre(self) -> Point {
        Point::new((self.left + self.right) / 2, (self.top + self.bottom) / 2)
    }

    /// Whether it has no pixel.
    pub const fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    /// Whether the point is one of its pixels.
    pub const fn contains(self, point: Point) -> bool {
        point.x >= self.left && point.x < self.right && point.y >= self.top && point.y < self.bottom
    }

    /// Whether the two share a pixel.
    #[inline(always)]
    pub const fn overlaps(&self, other: &Self) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// Whether `other` lies wholly inside it.
    #[inline(always)]
    pub const fn holds(&self, other: &Self) -> bool {
        self.left <= other.left
            && other.right <= self.right
            && self.top <= other.top
            && other.bottom <= self.bottom
    }

    /// The common part, which may be empty.
    #[inline(always)]
    pub fn intersection(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// The smallest rectangle that holds both.
    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Grows to hold `other`. A 386 has no conditional move, so this is cheaper than a union.
    #[inline(always)]
    pub fn include(&mut self, other: &Self) {
        if other.left < self.left {
            self.left = other.left;
        }
        if other.top < self.top {
            self.top = other.top;
        }
        if other.right > self.right {
            self.right = other.right;
        }
        if other.bottom > self.bottom {
            self.bottom = other.bottom;
        }
    }

    /// Smaller by `margin` on every side; a negative margin grows it.
    pub const fn inset(self, margin: i32) -> Self {
        Self {
            left: self.left + margin,
            top: self.top + margin,
            right: self.right - margin,
            bottom: self.bottom - margin,
        }
    }

    /// Moved right and down.
    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        let Self { left, top, right, bottom } = self;
        Self { left: left + dx, top: top + dy, right: right + dx, bottom: bottom + dy }
    }
}
