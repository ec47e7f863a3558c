//! A picture while it is being compiled.

pub const CLEAR: u8 = 0;

#[derive(Clone)]
pub struct Image {
    pub width: i32,
    pub height: i32,
    pub(crate) pixels: Vec<u8>,
}

impl Image {
    pub fn from_fn(width: i32, height: i32, pixel: impl Fn(i32, i32) -> u8) -> Self {
        let pixels = (0..width * height).map(|at| pixel(at % width, at / width)).collect();
        Self { width, height, pixels }
    }

    /// Clear outside the picture.
    pub fn get(&self, x: i32, y: i32) -> u8 {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if inside { self.pixels[(y * self.width + x) as usize] } else { CLEAR }
    }

    pub fn is_solid(&self, x: i32, y: i32) -> bool {
        self.get(x, y) != CLEAR
    }

    /// Changes every pixel that is not clear.
    pub fn recolour(&self, change: impl Fn(u8, i32, i32) -> u8) -> Self {
        Self::from_fn(self.width, self.height, |x, y| match self.get(x, y) {
            CLEAR => CLEAR,
            colour => change(colour, x, y),
        })
    }

    /// May reach outside the picture, which pads it.
    pub fn crop(&self, left: i32, top: i32, width: i32, height: i32) -> Self {
        Self::from_fn(width, height, |x, y| self.get(left + x, top + y))
    }

    /// With `front` laid over it at `left`, `top`; the size stays.
    pub fn under(&self, front: &Self, left: i32, top: i32) -> Self {
        Self::from_fn(self.width, self.height, |x, y| match front.get(x - left, y - top) {
            CLEAR => self.get(x, y),
            colour => colour,
        })
    }
}
