//! A screenshot, from the simulated PC or an emulator, in which words can be found.

use std::fs::File;
use std::path::Path;
use std::string::{String, ToString};
use std::vec::Vec;
use std::{format, io};

use crate::gfx::palette::COLOURS;
use crate::gfx::{Font, HEIGHT, Ink, Pen, Point, Rect, Screen, Sprite, Surface, WIDTH};
use crate::platform::Rgb;

/// 320 x 200 pixels as the DAC gives them, row by row.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture(pub Vec<Rgb>);

impl Picture {
    /// From eight bits a channel.
    pub fn from_rgb(bytes: &[u8]) -> Self {
        Self(bytes.as_chunks::<3>().0.iter().map(|pixel| pixel.map(|it| it >> 2)).collect())
    }

    pub fn at(&self, point: Point) -> Rgb {
        self.0[(point.y * WIDTH + point.x) as usize]
    }

    pub fn shows(&self, text: &str) -> bool {
        self.find(text).is_some()
    }

    /// Where `text` is written on one line, in any of the shared fonts and in any one colour.
    pub fn find(&self, text: &str) -> Option<Rect> {
        [Font::SMALL, Font::BOLD, Font::GOLD].into_iter().find_map(|font| self.find_in(text, font))
    }

    /// The corner of the first place where `sprite` shows whole.
    pub fn find_sprite(&self, sprite: &Sprite) -> Option<Point> {
        let points = |width, height| {
            (0..height).flat_map(move |y| (0..width).map(move |x| Point::new(x, y)))
        };
        let solid: Vec<(Point, Rgb)> = sprite
            .pixels()
            .iter()
            .map(|&(at, colour)| (at, COLOURS[usize::from(colour.0)]))
            .collect();
        points(WIDTH - sprite.width() + 1, HEIGHT - sprite.height() + 1)
            .find(|&corner| solid.iter().all(|&(at, colour)| self.at(corner + at) == colour))
    }

    fn find_in(&self, text: &str, font: &'static Font) -> Option<Rect> {
        let mut sample = Screen::default().backdrop;
        sample.text(text, Point::default(), Pen::new(font, Ink::Own));
        let (width, height) = (font.width(text).min(WIDTH), font.glyphs[0].height());
        let offsets = (0..height).flat_map(|y| (0..width).map(move |x| (y * WIDTH + x) as usize));
        let (inked, blank): (Vec<_>, Vec<_>) = offsets.partition(|&at| sample.pixels()[at] != 0);
        let own_colour = |at: usize| COLOURS[usize::from(sample.pixels()[at])];
        let is_flat = inked.iter().all(|&at| own_colour(at) == own_colour(inked[0]));
        let is_written_at = |corner: &Point| {
            let pixels = &self.0[(corner.y * WIDTH + corner.x) as usize..];
            let ink = pixels[inked[0]];
            match is_flat {
                // The pairs come first because they rule out plain areas at once.
                true => {
                    inked
                        .iter()
                        .zip(&blank)
                        .all(|(&on, &off)| pixels[on] == ink && pixels[off] != ink)
                        && inked.iter().all(|&at| pixels[at] == ink)
                        && blank.iter().all(|&at| pixels[at] != ink)
                }
                false => inked.iter().all(|&at| pixels[at] == own_colour(at)),
            }
        };
        let mut corners =
            (0..=HEIGHT - height).flat_map(|y| (0..=WIDTH - width).map(move |x| Point::new(x, y)));
        corners.find(is_written_at).map(|corner| Rect::at(corner, width, height))
    }

    pub fn save(&self, path: impl AsRef<Path>, zoom: i32) -> io::Result<()> {
        let (width, height) = (WIDTH * zoom, HEIGHT * zoom);
        let mut encoder = png::Encoder::new(File::create(path)?, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgb);
        let pixels = (0..width * height)
            .flat_map(|at| self.at(Point::new(at % width / zoom, at / width / zoom)));
        let bytes: Vec<u8> = pixels.map(|channel| channel << 2 | channel >> 4).collect();
        Ok(encoder.write_header()?.write_image_data(&bytes)?)
    }

    /// Saves it under the running test's name, and says where.
    pub fn save_evidence(&self) -> String {
        let test = std::thread::current().name().unwrap_or("screen").replace(':', "-");
        let path = std::env::temp_dir().join(format!("twoup-{test}.png"));
        self.save(&path, 3).map_or_else(|error| error.to_string(), |()| path.display().to_string())
    }
}
