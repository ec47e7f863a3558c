//! The steps that may follow a `|` in an art file. `docs/art.md` lists them.

use super::image::{CLEAR, Image};
use super::palette::{Palette, SHADES};
use super::source::Sheet;

const NEIGHBOURS: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub fn apply(
    step: &str,
    frames: &[Image],
    sheet: &Sheet,
    palette: &Palette,
) -> Result<Vec<Image>, String> {
    let words: Vec<&str> = step.split_whitespace().collect();
    let each = |change: &dyn Fn(&Image) -> Image| frames.iter().map(change).collect();
    let layered = |name: &str, lay: &dyn Fn(&Image, &Image) -> Image| {
        let layers = sheet.frames(name)?;
        let count = frames.len().max(layers.len());
        let pairs = frames.iter().cycle().zip(layers.iter().cycle()).take(count);
        Ok::<_, String>(pairs.map(|(frame, layer)| lay(frame, layer)).collect())
    };
    Ok(match words[..] {
        ["mirror"] => {
            each(&|it| Image::from_fn(it.width, it.height, |x, y| it.get(it.width - 1 - x, y)))
        }
        ["flip"] => {
            each(&|it| Image::from_fn(it.width, it.height, |x, y| it.get(x, it.height - 1 - y)))
        }
        ["turn"] => {
            each(&|it| Image::from_fn(it.height, it.width, |x, y| it.get(y, it.height - 1 - x)))
        }
        ["smooth"] => each(&smooth),
        ["bevel"] => each(&bevel),
        ["scale", factor] => {
            let by = size(factor)?;
            each(&|it| Image::from_fn(it.width * by, it.height * by, |x, y| it.get(x / by, y / by)))
        }
        ["crop", x, y, width, height] => {
            let (x, y, width, height) = (number(x)?, number(y)?, size(width)?, size(height)?);
            each(&|it| it.crop(x, y, width, height))
        }
        ["shade", steps] => {
            let steps = number(steps)?;
            each(&|it| it.recolour(|colour, _, _| shifted(colour, steps)))
        }
        ["swap", from, to] if from.contains('.') => {
            let (from, to) = (palette.colour(from)?, palette.colour(to)?);
            each(&|it| it.recolour(|colour, _, _| if colour == from { to } else { colour }))
        }
        ["swap", from, to] => {
            let (from, to) = (palette.ramp(from)?, palette.ramp(to)?);
            let swap = |it: u8| if it - it % SHADES == from { to + it % SHADES } else { it };
            each(&|it| it.recolour(|colour, _, _| swap(colour)))
        }
        ["gradient", from, ref stops @ ..] if !stops.is_empty() => {
            let from = palette.colour(from)?;
            let stops: Result<Vec<u8>, _> = stops.iter().map(|it| palette.colour(it)).collect();
            let stops = stops?;
            each(&|it| gradient(it, from, &stops))
        }
        ["outline", colour] => {
            let colour = palette.colour(colour)?;
            each(&|it| outline(it, colour))
        }
        ["extrude", colour, dx, dy] => {
            let (colour, dx, dy) = (palette.colour(colour)?, number(dx)?, number(dy)?);
            each(&|it| extrude(it, colour, dx.abs(), dy.abs()))
        }
        ["add", name, x, y] => {
            let (x, y) = (number(x)?, number(y)?);
            layered(name, &|frame, layer| frame.under(layer, x, y))?
        }
        ["behind", name, x, y] => {
            let (x, y) = (number(x)?, number(y)?);
            layered(name, &|it, layer| layer.crop(-x, -y, it.width, it.height).under(it, 0, 0))?
        }
        ["join", gap] => vec![join(frames, number(gap)?)],
        ["spell", gap, ref text @ ..] if !text.is_empty() => {
            let glyph = |letter: char| {
                let frame = frames.get((letter as usize).wrapping_sub(' ' as usize));
                frame.cloned().ok_or_else(|| format!("there is no frame for `{letter}`"))
            };
            let glyphs: Result<Vec<_>, _> = text.join(" ").chars().map(glyph).collect();
            vec![join(&glyphs?, number(gap)?)]
        }
        ["frames", ref picks @ ..] if !picks.is_empty() => {
            let pick = |word: &&str| {
                let frame = word.parse().ok().and_then(|index: usize| frames.get(index));
                frame.cloned().ok_or_else(|| format!("there is no frame {word}"))
            };
            picks.iter().map(pick).collect::<Result<_, _>>()?
        }
        _ => return Err(format!("`{step}` is not a step, or has the wrong arguments")),
    })
}

fn number(word: &str) -> Result<i32, String> {
    word.parse::<i16>().map(i32::from).map_err(|_| format!("`{word}` is not a whole number"))
}

fn size(word: &str) -> Result<i32, String> {
    Some(number(word)?).filter(|&size| size > 0).ok_or_else(|| format!("`{word}` must be above 0"))
}

/// Along its ramp, and never to the clear colour.
fn shifted(colour: u8, steps: i32) -> u8 {
    let shade = (i32::from(colour % SHADES) + steps).clamp(0, i32::from(SHADES) - 1);
    (colour - colour % SHADES + shade as u8).max(1)
}

/// Twice the size, with diagonals rounded off (the Scale2x rule).
fn smooth(image: &Image) -> Image {
    Image::from_fn(image.width * 2, image.height * 2, |big_x, big_y| {
        let (x, y, dx, dy) = (big_x / 2, big_y / 2, big_x % 2 * 2 - 1, big_y % 2 * 2 - 1);
        let (beside, above) = (image.get(x + dx, y), image.get(x, y + dy));
        let is_corner =
            beside == above && beside != image.get(x - dx, y) && above != image.get(x, y - dy);
        if is_corner { beside } else { image.get(x, y) }
    })
}

/// Lit from the top left.
fn bevel(image: &Image) -> Image {
    image.recolour(|colour, x, y| {
        let open = |dx, dy| i32::from(!image.is_solid(x + dx, y + dy));
        shifted(colour, open(0, -1) * 2 + open(-1, 0) - open(1, 0) - open(0, 1) * 2)
    })
}

fn gradient(image: &Image, from: u8, stops: &[u8]) -> Image {
    let stop = |y: i32| stops[y as usize * stops.len() / image.height as usize];
    image.recolour(|colour, _, y| if colour == from { stop(y) } else { colour })
}

fn outline(image: &Image, colour: u8) -> Image {
    let border = Image::from_fn(image.width + 2, image.height + 2, |x, y| {
        let touches = NEIGHBOURS.iter().any(|(dx, dy)| image.is_solid(x - 1 + dx, y - 1 + dy));
        if touches { colour } else { CLEAR }
    });
    border.under(image, 1, 1)
}

fn extrude(image: &Image, colour: u8, dx: i32, dy: i32) -> Image {
    let depth = dx.max(dy);
    let sides = Image::from_fn(image.width + dx, image.height + dy, |x, y| {
        let swept = (1..=depth).any(|at| image.is_solid(x - dx * at / depth, y - dy * at / depth));
        if swept { colour } else { CLEAR }
    });
    sides.under(image, 0, 0)
}

fn join(frames: &[Image], gap: i32) -> Image {
    let width = frames.iter().map(|frame| frame.width + gap).sum::<i32>() - gap;
    let height = frames.iter().map(|frame| frame.height).max().unwrap_or(1);
    let mut joined = Image::from_fn(width.max(1), height, |_, _| CLEAR);
    let mut left = 0;
    for frame in frames {
        joined = joined.under(frame, left, 0);
        left += frame.width + gap;
    }
    joined
}
