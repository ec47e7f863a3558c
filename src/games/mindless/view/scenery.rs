//! The parlour: wallpaper, velvet, gilt and candles.

use super::cards::FELT;
use super::layout::{BOTTOM_BAR, Layout, TOP_BAR, block_size};
use crate::art::mindless as art;
use crate::games::mindless::rules::Settings;
use crate::gfx::palette::{GOLD, INK, WINE};
use crate::gfx::{Canvas, HEIGHT, Ink, Overlay, Point, Rect, Stamp, Surface, WIDTH};

/// The least room beside the table that a curtain and a candelabrum need.
const ROOM_FOR_CANDLES: i32 = 56;

pub fn paint_room(canvas: &mut Canvas) {
    canvas.tile(Rect::SCREEN, &art::WALLPAPER);
}

/// The right one is the left one mirrored a column at a time, which saves storing it.
pub fn paint_curtains(canvas: &mut Canvas) {
    canvas.sprite(&art::CURTAIN, Point::new(-1, -1));
    for column in 1..art::CURTAIN.width() {
        let x = WIDTH - column;
        let stamp = Stamp::of(&art::CURTAIN, Point::new(x - column, -1), Ink::Own);
        canvas.stamp(stamp.clipped(Rect::new(x, 0, 1, HEIGHT)));
    }
}

pub fn paint_pelmet(canvas: &mut Canvas, top: i32) {
    for x in (0..WIDTH).step_by(art::SWAG.width() as usize) {
        canvas.shadow(&art::SWAG, Point::new(x, top + 3));
        canvas.sprite(&art::SWAG, Point::new(x, top));
    }
}

/// A gilt moulding two pixels wide, just inside `area`.
pub fn paint_gilt(canvas: &mut Canvas, area: Rect) {
    canvas.border(area.inset(-1), INK.shade(1));
    canvas.bevel(area, GOLD.shade(5), GOLD.shade(2));
    canvas.bevel(area.inset(1), GOLD.shade(2), GOLD.shade(4));
}

/// Everything in a match that never changes.
pub fn paint_table(canvas: &mut Canvas, layout: &Layout, settings: &Settings) {
    paint_room(canvas);
    paint_curtains(canvas);
    paint_pelmet(canvas, TOP_BAR.bottom - 2);
    let board = layout.board;
    let frame = Rect { left: board.left - 1, top: board.top - 1, ..board }.inset(-3);
    canvas.darken(frame.offset(3, 3));
    canvas.fill(frame, FELT);
    paint_gilt(canvas, frame);
    paint_block_lines(canvas, layout, settings);
    for foot in candelabra(layout) {
        canvas.sprite(&art::BRACKET, foot.offset(-art::BRACKET.width() / 2, -2));
        paint_candelabrum(canvas, foot);
    }
    super::hud::paint_top_bar(canvas);
    canvas.tile(Rect { top: TOP_BAR.bottom - 2, ..TOP_BAR }, &art::BRAID);
    canvas.fill(BOTTOM_BAR, WINE.shade(1));
    canvas.fill(Rect { bottom: BOTTOM_BAR.top + 1, ..BOTTOM_BAR }, GOLD.shade(3));
}

/// In the gaps between tiles, so that the blocks show while the tiles are face up too.
fn paint_block_lines(canvas: &mut Canvas, layout: &Layout, settings: &Settings) {
    let board = layout.board;
    let [across, down] =
        block_size(settings).map(|tiles| usize::from(tiles) * layout.pitch as usize);
    for x in (board.left..board.right).step_by(across).skip(1) {
        canvas.fill(Rect::new(x - 1, board.top - 2, 1, board.height() + 3), GOLD.shade(4));
    }
    for y in (board.top..board.bottom).step_by(down).skip(1) {
        canvas.fill(Rect::new(board.left - 2, y - 1, board.width() + 3, 1), GOLD.shade(4));
    }
}

/// Where the candelabra stand, if the board leaves room for them.
pub fn candelabra(layout: &Layout) -> impl Iterator<Item = Point> + use<> {
    let room = layout.board.left;
    let x = room / 2 + 10;
    let feet = [x, WIDTH - x].map(|x| Point::new(x, 134));
    feet.into_iter().filter(move |_| room >= ROOM_FOR_CANDLES)
}

pub fn paint_candelabrum(canvas: &mut Canvas, foot: Point) {
    let corner = foot.offset(-art::CANDELABRUM.width() / 2, -art::CANDELABRUM.height());
    canvas.sprite(&art::CANDELABRUM, corner);
}

pub fn show_flames(overlay: &mut Overlay, foot: Point, clock: u32) {
    const WICKS: [(i32, i32); 3] = [(-10, -35), (0, -39), (10, -35)];
    const FLICKER: [usize; 8] = [0, 1, 0, 0, 2, 0, 1, 2];
    for (x, y) in WICKS {
        let wick = foot.offset(x, y);
        // Out of step with one another, so that they seldom need drawing in the same frame.
        let beat = (clock + wick.x as u32 * 7) / 8;
        overlay.sprite_centred(&art::FLAME[FLICKER[beat as usize % FLICKER.len()]], wick);
    }
}
