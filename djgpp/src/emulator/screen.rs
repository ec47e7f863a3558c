//! A screenshot.

use std::path::Path;

use anyhow::Result;

use crate::files;

const MODE_13H: (usize, usize) = (320, 200);

/// 320 by 200 in graphics mode, and larger in text mode.
#[derive(Clone, PartialEq, Eq)]
pub struct Screen {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// Red, green and blue, row by row, in the six bits that the VGA's palette holds.
    pub pixels: Vec<[u8; 3]>,
}

impl Screen {
    /// The picture that a mode 13h frame and a six-bit palette make.
    pub fn from_indexed(frame: &[u8], palette: &[[u8; 3]]) -> Self {
        let pixels = frame.iter().map(|&index| palette[usize::from(index)]).collect();
        Self { width: MODE_13H.0, height: MODE_13H.1, pixels }
    }

    /// How many times a window of this size enlarges the emulated screen.
    pub(super) fn zoom(width: usize, height: usize) -> usize {
        if (width, height) == (MODE_13H.0 * 2, MODE_13H.1 * 2) { 2 } else { 1 }
    }

    /// `pixel` gives the window's eight-bit colours by index.
    pub(super) fn from_window(
        width: usize,
        height: usize,
        pixel: impl Fn(usize) -> [u8; 3],
    ) -> Self {
        let zoom = Self::zoom(width, height);
        let rows = (0..height).step_by(zoom);
        let indices = rows.flat_map(|y| (0..width).step_by(zoom).map(move |x| y * width + x));
        let pixels = indices.map(|index| pixel(index).map(|channel| channel >> 2)).collect();
        Self { width: width / zoom, height: height / zoom, pixels }
    }

    /// Whether it has the size of mode 13h.
    pub fn is_graphics(&self) -> bool {
        (self.width, self.height) == MODE_13H
    }

    /// Whether it is all one colour.
    pub fn is_blank(&self) -> bool {
        self.pixels.iter().all(|pixel| *pixel == self.pixels[0])
    }

    /// The colour at a place, which must be on the screen.
    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    /// A part of it.
    #[must_use]
    pub fn crop(&self, x: usize, y: usize, width: usize, height: usize) -> Self {
        let rows = self.pixels.chunks(self.width).skip(y).take(height);
        Self { width, height, pixels: rows.flat_map(|row| &row[x..x + width]).copied().collect() }
    }

    /// How many pixels are not the same in `other`.
    pub fn differences(&self, other: &Self) -> usize {
        if (self.width, self.height) != (other.width, other.height) {
            return self.pixels.len();
        }
        self.pixels.iter().zip(&other.pixels).filter(|(ours, theirs)| ours != theirs).count()
    }

    /// Writes a PNG in which each pixel is `zoom` wide and high.
    pub fn save(&self, path: &Path, zoom: usize) -> Result<()> {
        let (width, height) = (self.width * zoom, self.height * zoom);
        let pixels =
            (0..height).flat_map(|y| (0..width).map(move |x| self.pixel(x / zoom, y / zoom)));
        let bytes: Vec<u8> = pixels.flatten().map(|channel| channel << 2 | channel >> 4).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Best);
        encoder.write_header()?.write_image_data(&bytes)?;
        files::write(path, file)
    }
}
