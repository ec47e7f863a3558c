//! The brushes and buttons under the garden.

use crate::games::fruit::THEME;
use crate::games::fruit::garden::{Brush, Garden, Ground, Theme, Tile};
use crate::games::fruit::rules::{Fruit, TILE_SIZE};
use crate::games::fruit::view::figure::{Act, Figure};
use crate::games::fruit::view::terrain;
use crate::gfx::palette::{GOLD, GREY, INK, WHITE};
use crate::gfx::{Canvas, Colour, HEIGHT, Pen, Point, Rect, Surface, WIDTH};
use crate::input::{Command, Input, Key, RUB_OUT};
use crate::ui;

const BRUSHES: Rect = Rect::new(0, terrain::AREA.bottom, WIDTH, 13);
const BUTTONS: Rect = Rect { top: BRUSHES.bottom, bottom: HEIGHT, ..BRUSHES };
const TOOL_WIDTH: i32 = 29;
/// The digit 1. The other tools have the keys to its right.
const FIRST_KEY: u8 = 0x02;

pub struct Tool {
    pub brush: Brush,
    pub help: &'static str,
}

const fn tool(ground: Ground, help: &'static str) -> Tool {
    Tool { brush: Brush::Ground(ground), help }
}

pub const FIRST_TOOL: usize = 2;
pub static TOOLS: [Tool; 11] = [
    tool(Ground::Floor, "Floor: rubs out anything"),
    tool(Ground::Path, "Path: floor, and a bridge between water"),
    tool(Ground::Soil, "Soil: fruit grows here"),
    tool(Ground::Wall, "Wall: blocks the way"),
    tool(Ground::Water, "Water: blocks the way"),
    tool(Ground::Prop, "Tree: blocks the way"),
    tool(Ground::Ice, "Ice: slippery in Party"),
    tool(Ground::StreamRight, "Stream, for Party: flows the way you draw"),
    tool(Ground::Burrow, "Burrow, for Party: leads to its twin"),
    tool(Ground::Gate, "Gate, for Party: press again to start shut"),
    Tool { brush: Brush::Start, help: "Start: moves the nearer player" },
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Undo,
    Redo,
    Mirror,
    Try,
    Menu,
}

/// Each with its key, its label and its left edge. Painting comes first, and cannot be clicked.
const ROW: [(Option<Button>, &str, &str, i32); 6] = [
    (None, "Enter", "Paint", 2),
    (Some(Button::Undo), "U", "Undo", 72),
    (Some(Button::Redo), "Y", "Redo", 119),
    (Some(Button::Mirror), "M", "Mirror", 166),
    (Some(Button::Try), "T", "Try", 221),
    (Some(Button::Menu), "Esc", "Menu", 262),
];

impl Button {
    pub fn pressed(input: &Input) -> Option<Self> {
        if let Some(click) = input.click().filter(|&at| BUTTONS.contains(at)) {
            return ROW.iter().rfind(|it| it.3 <= click.x + 4)?.0;
        }
        match (input.command(), input.typed().first()) {
            (Some(Command::Back), _) => Some(Self::Menu),
            (None, Some(&RUB_OUT)) => Some(Self::Undo),
            // With a command, the player has made it a key for moving.
            (None, Some(letter)) => {
                ROW.iter().find(|it| it.1.chars().eq([letter.to_ascii_uppercase()]))?.0
            }
            _ => None,
        }
    }
}

pub fn is_clicked(input: &Input) -> bool {
    input.click().is_some_and(|at| at.y >= BRUSHES.top)
}

pub fn area_of(tool: usize) -> Rect {
    Rect::new(1 + tool as i32 * TOOL_WIDTH, BRUSHES.top, TOOL_WIDTH - 1, BRUSHES.height())
}

pub fn tool_at(point: Point) -> Option<usize> {
    (0..TOOLS.len()).find(|&tool| area_of(tool).contains(point))
}

const fn key_of(tool: usize) -> Key {
    Key(FIRST_KEY + tool as u8)
}

pub fn tool_by_key(input: &Input) -> Option<usize> {
    (0..TOOLS.len()).find(|&tool| input.was_pressed(key_of(tool)) && input.command().is_none())
}

/// It uses the garden's part of the screen to draw its samples on, so paint that afterwards.
pub fn paint(canvas: &mut Canvas, theme: Theme) {
    canvas.fill(BRUSHES.union(BUTTONS), INK.shade(1));
    for (number, Tool { brush, .. }) in TOOLS.iter().enumerate() {
        let (mut sample, tile) = (Garden { theme, ..Garden::default() }, Tile::new(1, 1));
        let easel = terrain::area_of(tile);
        if let Brush::Ground(ground) = *brush {
            sample.set(tile, ground);
        }
        terrain::paint_tile(&sample, tile, canvas);
        if *brush == Brush::Start {
            let feet = easel.centre().offset(0, 6);
            Figure::new(0, Fruit::BOTH[0], Act::IDLE, 0).draw(feet, canvas);
        }
        let area = picture_of(number);
        let top = if *brush == Brush::Ground(Ground::Prop) { 0 } else { 2 };
        for (x, y) in (0..area.height()).flat_map(|y| (0..area.width()).map(move |x| (x, y))) {
            let from = easel.corner().offset(x, y + top);
            let colour = Colour(canvas.pixels()[(from.y * WIDTH + from.x) as usize]);
            canvas.plot(area.corner().offset(x, y), colour);
        }
    }
    for (_, key, label, left) in ROW {
        let corner = Point::new(left, BUTTONS.top);
        let width = ui::key_cap(canvas, key, corner);
        canvas.text(label, corner.offset(width + 4, 2), Pen::small(GREY.shade(5)));
    }
}

fn picture_of(tool: usize) -> Rect {
    let area = area_of(tool).inset(1);
    Rect { left: area.right - TILE_SIZE, ..area }
}

/// The keys and frames, with the tool in hand lit.
pub fn paint_choice(canvas: &mut Canvas, input: &Input, chosen: usize) {
    for tool in 0..TOOLS.len() {
        let (rim, face, ink) = match tool == chosen {
            true => (GOLD.shade(6), THEME.accent.shade(3), WHITE),
            false => (INK.shade(1), THEME.panel.shade(2), GREY.shade(5)),
        };
        let area = area_of(tool);
        let tab = Rect { right: picture_of(tool).left, ..area.inset(1) };
        canvas.border(area, rim);
        canvas.fill(tab, face);
        let at = Point::new(tab.centre().x, tab.top + 2);
        canvas.within(tab, |canvas| {
            canvas.text(input.layout.legend(key_of(tool)), at, Pen::small(ink).centred());
        });
    }
}
