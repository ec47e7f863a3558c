//! Keeps the screen up with the draft.

use alloc::format;
use alloc::string::String;

use super::{Cursor, Editor, TOOLS, toolbar};
use crate::games::fruit::garden::{Board, Finding, Garden, Ground, Tile};
use crate::games::fruit::rules::Fruit;
use crate::games::fruit::view::figure::{Act, Figure};
use crate::games::fruit::view::terrain;
use crate::gfx::palette::{GOLD, GREEN, GREY, INK, RED, WATER, WHITE};
use crate::gfx::{Canvas, Font, Overlay, Pen, Point, Rect, Surface, WIDTH, rounded};
use crate::shell::Shell;

/// How far a tile's look reaches: to a bridge two tiles off, and the water beside that.
const BRIDGE_REACH: u8 = 3;

#[derive(Default)]
pub struct Easel {
    shown: Option<Shown>,
}

struct Shown {
    scene: u32,
    garden: Garden,
    tool: Option<usize>,
    finding: Finding,
    words: String,
    marked: Board,
}

impl Easel {
    pub fn is_stale(&self, shell: &Shell) -> bool {
        self.shown.as_ref().is_none_or(|shown| shown.scene != shell.scene)
    }

    pub fn draw(&mut self, shell: &mut Shell, editor: &Editor) {
        let garden = editor.draft.garden();
        let before = self.shown.take().filter(|shown| shown.scene == shell.scene);
        let shown = self.shown.insert(match before {
            Some(shown) if shown.garden == *garden => shown,
            before => repaint(shell, before.filter(|it| it.garden.theme == garden.theme), garden),
        });
        if shown.tool.replace(editor.tool) != Some(editor.tool) {
            toolbar::paint_choice(&mut shell.screen.backdrop, &shell.input, editor.tool);
        }
        draw_starts(shell, garden);
        let overlay = &mut shell.screen.overlay;
        let colour = if (shell.time / 20).is_multiple_of(2) { WHITE } else { GOLD.shade(5) };
        match editor.cursor {
            Cursor::Tool(tool, _) => {
                overlay.border(toolbar::area_of(tool), colour);
                draw_plate(overlay, TOOLS[tool].help, None, terrain::AREA.bottom - 15);
            }
            Cursor::Tile(tile) => {
                overlay.border(terrain::area_of(editor.draft.mirror.tile(tile)), GREY.shade(5));
                overlay.border(terrain::area_of(tile).inset(-1), INK.shade(1));
                overlay.border(terrain::area_of(tile), colour);
                let top = if tile.y < 2 { terrain::AREA.bottom - 15 } else { 2 };
                match editor.news.as_ref().filter(|(_, until)| shell.time < *until) {
                    Some((news, _)) => draw_plate(overlay, news, None, top),
                    None => draw_plate(overlay, &shown.words, Some(shown.finding), top),
                }
            }
        }
    }
}

pub fn draw_starts(shell: &mut Shell, garden: &Garden) {
    shell.screen.cycle(WATER, terrain::ripple(shell.time));
    let overlay = &mut shell.screen.overlay;
    for (hero, (start, fruit)) in (0..).zip(garden.starts.into_iter().zip(Fruit::BOTH)) {
        let centre = terrain::area_of(start).centre();
        Figure::new(hero, fruit, Act::IDLE, shell.time).draw(centre, overlay);
        let tag = Rect::at(centre.offset(3, -1), 7, 9);
        rounded(overlay, tag, INK.shade(1));
        let number = ["1", "2"][usize::from(hero)];
        overlay.text(number, Point::new(tag.centre().x, tag.top + 1), Pen::small(WHITE).centred());
    }
}

fn repaint(shell: &mut Shell, before: Option<Shown>, garden: &Garden) -> Shown {
    let (finding, marked) = garden.review();
    let canvas = &mut shell.screen.backdrop;
    let stale = match &before {
        Some(before) => {
            (before.marked - marked) | (marked - before.marked) | touched(&before.garden, garden)
        }
        None => {
            toolbar::paint(canvas, garden.theme);
            Board::FULL
        }
    };
    for tile in stale.tiles() {
        canvas.within(terrain::area_of(tile), |canvas| {
            terrain::paint_tile(garden, tile, canvas);
            if let Some(below) = tile.offset(0, 1).filter(|&it| garden.at(it) == Ground::Prop) {
                canvas.stamp(terrain::prop(garden.theme, below));
            }
            if marked.contains(tile) {
                paint_cross(canvas, terrain::area_of(tile).inset(2));
            }
        });
    }
    shell.forgive_delay();
    let (scene, tool) = (shell.scene, before.and_then(|before| before.tool));
    Shown { scene, garden: garden.clone(), tool, finding, words: in_words(finding), marked }
}

/// The tiles that may look different. Every burrow's sign depends on all the others.
fn touched(old: &Garden, new: &Garden) -> Board {
    let mut tiles = new.tiles_of(Ground::Burrow);
    for tile in Tile::all().filter(|&tile| old.at(tile) != new.at(tile)) {
        let is_wet = |garden: &Garden| matches!(garden.at(tile), Ground::Path | Ground::Water);
        let reach = if is_wet(old) || is_wet(new) { BRIDGE_REACH } else { 1 };
        tiles.insert_all(&Board::square(tile, reach));
    }
    tiles
}

fn paint_cross(canvas: &mut Canvas, Rect { left, top, right, bottom }: Rect) {
    for (shift, colour) in [(-1, INK.shade(1)), (2, INK.shade(1)), (0, WHITE), (1, RED.shade(5))] {
        let (left, right) = (left + shift, right + shift - 2);
        canvas.line(Point::new(left, top), Point::new(right, bottom - 1), colour);
        canvas.line(Point::new(right, top), Point::new(left, bottom - 1), colour);
    }
}

pub fn in_words(finding: Finding) -> String {
    match finding {
        Finding::Unplayable(cause) => {
            format!("{}{}.", cause[..1].to_ascii_uppercase(), &cause[1..])
        }
        Finding::SoilOutOfReach => "Nobody can reach the crossed soil.".into(),
        Finding::Parted => "The players cannot walk to each other.".into(),
        Finding::Uneven([one, two]) if one == two => "The two sides differ.".into(),
        Finding::Uneven([one, two]) => {
            format!("Sides differ: 1 is nearer to {one} soil, 2 to {two}.")
        }
        Finding::Fair => "Ready to play, and fair.".into(),
    }
}

fn draw_plate(overlay: &mut Overlay, words: &str, finding: Option<Finding>, top: i32) {
    let (face, sign) = match finding {
        None => (INK, ""),
        Some(Finding::Unplayable(_)) => (RED, "× "),
        Some(Finding::Fair) => (GREEN, "★ "),
        Some(_) => (GOLD, "! "),
    };
    let indent = Font::SMALL.width(sign) + 6;
    let width = indent + Font::SMALL.width(words) + 5;
    let plate = Rect::new((WIDTH - width) / 2, top, width, 13);
    rounded(overlay, plate, face.shade(5));
    overlay.fill(plate.inset(1), face.shade(1));
    overlay.text(sign, plate.corner().offset(5, 3), Pen::small(face.shade(6)));
    overlay.text(words, plate.corner().offset(indent, 3), Pen::small(WHITE));
}
