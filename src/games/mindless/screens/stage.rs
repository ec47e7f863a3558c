//! The conjuror's stage, which lies behind the menus and the results.

use crate::art::mindless as art;
use crate::audio::Tune;
use crate::engine::Seat;
use crate::games::mindless::rules::{Face, Kind, Omen};
use crate::games::mindless::view::cards::{Cards, Side};
use crate::games::mindless::view::scenery;
use crate::gfx::curves::sine;
use crate::gfx::palette::{CREAM, GOLD, INK, SOIL, VIOLET};
use crate::gfx::{Canvas, Font, Ink, Overlay, Pen, Point, Rect, Stamp, Surface, WIDTH, rounded};
use crate::shell::{Flow, Shell};

const FLOOR: Rect = Rect::new(0, 160, WIDTH, 40);

// The rabbit's poses.
const AWAKE: usize = 0;
const BLINKING: usize = 1;
const DROOPING: usize = 2;

const ROUTINE: u32 = 512;
const DUCK: u32 = 64;
/// The ticks of the rabbit's routine before it ducks.
pub const IN_SIGHT: u32 = ROUTINE - DUCK;

/// A new scene on the bare stage, with the game's tune.
pub fn begin(shell: &mut Shell) -> Flow<()> {
    shell.new_scene()?;
    if shell.audio.tune() != Some(Tune::Mindless) {
        shell.audio.play_tune(Tune::Mindless);
    }
    paint(&mut shell.screen.backdrop);
    Ok(())
}

pub fn paint(canvas: &mut Canvas) {
    const BOARD_WIDTH: i32 = 22;
    scenery::paint_room(canvas);
    canvas.gradient(FLOOR, SOIL, 1, 6);
    for board in -8..=8 {
        let (far, near) = (board * BOARD_WIDTH, board * BOARD_WIDTH * 3 / 2);
        let (far, near) =
            (Point::new(WIDTH / 2 + far, FLOOR.top), Point::new(WIDTH / 2 + near, 199));
        canvas.line(far, near, SOIL.shade(1));
    }
    canvas.fill(Rect::new(0, FLOOR.top - 2, WIDTH, 1), GOLD.shade(2));
    canvas.fill(Rect::new(0, FLOOR.top - 1, WIDTH, 1), SOIL.shade(0));
    scenery::paint_curtains(canvas);
    scenery::paint_pelmet(canvas, 0);
}

pub fn paint_hat(canvas: &mut Canvas, centre: Point) {
    canvas.ellipse(Rect::around(centre.offset(2, 11), 32, 7), SOIL.shade(1));
    canvas.sprite_centred(&art::TOP_HAT, centre);
}

pub fn paint_candelabrum(canvas: &mut Canvas, foot: Point) {
    canvas.ellipse(Rect::around(foot.offset(1, -1), 22, 5), SOIL.shade(1));
    scenery::paint_candelabrum(canvas, foot);
}

/// A bubble whose tail points left for a speaker in seat one, and right for seat two.
pub fn paint_speech(canvas: &mut Canvas, bubble: Rect, speaker: Seat, words: &str) {
    rounded(canvas, bubble.inset(-1), INK.shade(1));
    rounded(canvas, bubble, CREAM.shade(6));
    for step in 0..4 {
        let x = [bubble.left - 1 - step, bubble.right + step][speaker];
        let tail = Rect::new(x, bubble.centre().y - 3 + step, 1, 7 - 2 * step);
        canvas.fill(tail, CREAM.shade(6));
    }
    let page = bubble.inset(2);
    let height = Font::SMALL.wrap(words, page.width()).count() as i32 * Font::SMALL.line_height;
    let page = Rect { top: page.centre().y - height / 2 + 1, ..page };
    canvas.paragraph(words, page, Pen::small(INK.shade(2)).centred());
}

pub fn show_stars(overlay: &mut Overlay, centre: Point, time: u32) {
    const STARS: u32 = 5;
    for star in 0..STARS {
        let angle = (time % 256 + star * 256 / STARS) as i32;
        let at = centre.offset(sine(angle, 28), sine(angle + 64, 15));
        overlay.sprite_centred(&art::SPARKLE[(time / 8 + star) as usize % art::SPARKLE.len()], at);
    }
}

/// It rests on the brim, blinks, twitches an ear, and now and then ducks into the hat.
pub fn show_rabbit(overlay: &mut Overlay, hat: Point, time: u32) {
    let moment = time % ROUTINE;
    let pose = match moment {
        90..98 | 330..338 => BLINKING,
        190..210 | 220..240 => DROOPING,
        _ => AWAKE,
    };
    let ducked = moment.checked_sub(IN_SIGHT).map_or(0, |at| sine(at as i32 * 2, 22));
    put_rabbit(overlay, hat, pose, ducked);
}

/// Only its ears show, and sometimes its eyes.
pub fn show_hiding_rabbit(overlay: &mut Overlay, hat: Point, time: u32) {
    put_rabbit(overlay, hat, DROOPING, 13 - sine(time as i32, 6).max(0));
}

fn put_rabbit(surface: &mut dyn Surface, hat: Point, pose: usize, sunk: i32) {
    let rabbit = &art::MASCOT[pose];
    let corner = hat.offset(-rabbit.width() / 2, -28);
    let stamp = Stamp::of(rabbit, corner.offset(0, sunk), Ink::Own);
    surface.stamp(stamp.clipped(rabbit.area(corner)));
}

/// The game's picture on the title screen: a hand of tiles fanned over the hat.
pub fn paint_poster(canvas: &mut Canvas, area: Rect) {
    const HAND: [(i32, i32, Side); 4] = [
        (-31, 12, Side::Back),
        (31, 12, Side::Back),
        (-26, -10, Side::Front(Face::Icon(Kind(2)))),
        (26, -10, Side::Front(Face::Hunter(Omen::Bad))),
    ];
    let centre = area.centre();
    canvas.within(area, |canvas| {
        canvas.tile(area, &art::WALLPAPER);
        canvas.ellipse(Rect::around(centre.offset(0, 4), 60, 60), VIOLET.shade(3));
        canvas.ellipse(Rect::around(centre.offset(0, 4), 44, 44), VIOLET.shade(4));
        for (x, y, side) in HAND {
            let tile = Rect::around(centre.offset(x, y + 4), 24, 24);
            canvas.border(tile.inset(-1), INK.shade(1));
            Cards::LARGE.paint(canvas, tile, side);
        }
        let hat = centre.offset(0, 18);
        canvas.sprite_centred(&art::TOP_HAT, hat);
        put_rabbit(canvas, hat, AWAKE, 0);
        canvas.sprite_centred(&art::SPARKLE[1], centre.offset(0, -16));
        for x in [-1, 0, 1] {
            let corner = Point::new(centre.x - 16 + x * art::SWAG.width(), area.top - 2);
            canvas.sprite(&art::SWAG, corner);
        }
    });
}
