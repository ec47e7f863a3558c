//! Draws art sources into a PNG, enlarged, without building the program.

use std::error::Error;
use std::fs::File;
use std::path::Path;

use twoup_assets::art;
use twoup_assets::art::image::CLEAR;
use twoup_assets::art::source::Sheet;

const USAGE: &str = "usage: art-sheet SOURCE OUT.png [NAME_PART] [BACKGROUND] [ZOOM]";
const SHEET_WIDTH: i32 = 324;
const GAP: i32 = 2;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let argument = |index: usize, default| arguments.get(index).map_or(default, String::as_str);
    let [source, output, ..] = &arguments[..] else { return Err(USAGE.into()) };
    let palette = art::load_palette()?;
    let background = palette.colour(argument(3, "slate.3"))?;
    let zoom: i32 = argument(4, "3").parse()?;
    let sheet = Sheet::load(Path::new(source), &palette)?;

    let (mut placed, mut x, mut y, mut bottom) = (Vec::new(), GAP, GAP, GAP);
    for drawing in sheet.drawings.iter().filter(|it| !it.is_part) {
        for frame in drawing.frames.iter().filter(|_| drawing.name.contains(argument(2, ""))) {
            if x + frame.width > SHEET_WIDTH {
                (x, y) = (GAP, bottom);
            }
            placed.push((frame, x, y));
            x += frame.width + GAP;
            bottom = bottom.max(y + frame.height + GAP);
        }
    }

    let mut picture = art::image::Image::from_fn(SHEET_WIDTH, bottom, |_, _| CLEAR);
    for (frame, x, y) in placed {
        picture = picture.under(frame, x, y);
    }
    let (width, height) = (picture.width * zoom, picture.height * zoom);
    let pixel = |at: i32| match picture.get(at % width / zoom, at / width / zoom) {
        CLEAR => background,
        colour => colour,
    };
    let mut encoder = png::Encoder::new(File::create(output)?, width as u32, height as u32);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.colours.concat().iter().map(|it| it * 4).collect::<Vec<_>>());
    let pixels: Vec<u8> = (0..width * height).map(pixel).collect();
    Ok(encoder.write_header()?.write_image_data(&pixels)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The last drawing's frames as rows of shades, or the error without its file name.
    fn compile(name: &str, source: &str) -> Result<String, String> {
        let path = std::env::temp_dir().join(format!("twoup-{}-{name}.art", std::process::id()));
        std::fs::write(&path, source).unwrap();
        let sheet = Sheet::load(&path, &art::load_palette()?);
        std::fs::remove_file(&path).unwrap();
        let sheet = sheet.map_err(|error| error.replace(&format!("{} ", path.display()), ""))?;
        let rows = sheet.drawings.last().unwrap().frames.iter().flat_map(|frame| {
            (0..frame.height)
                .map(|y| (0..frame.width).map(|x| frame.get(x, y).to_string()).collect())
        });
        Ok(rows.collect::<Vec<String>>().join("/"))
    }

    #[test]
    fn steps_apply_in_order_to_a_copy() {
        let source = "key abc ink.1\npart A\n  ab\nsprite B = A | mirror\n  | outline ink.7";
        assert_eq!(compile("steps", source).unwrap(), "0770/7217/0770");
    }

    #[test]
    fn a_text_is_spelled_with_the_frames_from_the_space_on() {
        let spell =
            |text| compile("spell", &format!("key ab ink.1\nsprite A\n  . a bb\n  | {text}"));
        assert_eq!(spell("spell 1 \"! !").unwrap(), "22010001");
        assert_eq!(spell("spell 0 !?").unwrap_err(), "line 4: there is no frame for `?`");
    }

    #[test]
    fn mistakes_are_named_by_line() {
        let error = |source| compile("mistakes", source).unwrap_err();
        assert_eq!(error("sprite A\n  ..\n  ."), "line 3: row has widths [1], needs [2]");
        assert_eq!(error("sprite A\n  x"), "line 2: `x` has no key");
        assert_eq!(error("key a mauve.1"), "line 1: no ramp is named `mauve`");
        assert_eq!(error("sprite A = B"), "line 1: `B` is not drawn above");
    }
}
