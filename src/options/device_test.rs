//! A picture of the keyboard, pads and mouse on which whatever is held lights up.

use alloc::vec::Vec;

use super::controls::key_names;
use crate::engine::{Buttons, Seat};
use crate::gfx::palette::{BLUE, CYAN, GOLD, GREEN, GREY, INK, ORANGE, RED, WHITE};
use crate::gfx::{Canvas, Font, Pen, Point, Rect, Surface};
use crate::input::{Input, Key, Pads};
use crate::label;
use crate::platform::MouseButtons;
use crate::shell::{Flow, Shell};
use crate::ui::new_plain_scene;
use crate::ui::{self, Theme};

const PANEL: Rect = Rect::new(4, 3, 310, 180);
const KEYBOARD: Point = Point::new(17, 28);
const HELD_LINE: Rect = Rect::new(12, 107, 294, 10);
const DEVICES_TOP: i32 = 122;
/// The width of a letter key is four of these.
const QUARTER: i32 = 3;
const ROW_HEIGHT: i32 = 12;

/// Runs of keys with consecutive scan codes: row, left edge in quarters, first code, how many, and
/// the width of each in quarters.
#[rustfmt::skip]
const RUNS: [(u8, u8, u8, u8, u8); 44] = [
    (0, 0, 0x01, 1, 4), (0, 8, 0x3B, 4, 4), (0, 26, 0x3F, 4, 4), (0, 44, 0x43, 2, 4), (0, 52, 0x57, 2, 4),
    (1, 0, 0x29, 1, 4), (1, 4, 0x02, 12, 4), (1, 52, 0x0E, 1, 8), (1, 63, 0xD2, 1, 4), (1, 67, 0xC7, 1, 4),
    (1, 71, 0xC9, 1, 4), (1, 78, 0x45, 1, 4), (1, 82, 0xB5, 1, 4), (1, 86, 0x37, 1, 4), (1, 90, 0x4A, 1, 4),
    (2, 0, 0x0F, 1, 6), (2, 6, 0x10, 12, 4), (2, 54, 0x2B, 1, 6), (2, 63, 0xD3, 1, 4), (2, 67, 0xCF, 1, 4),
    (2, 71, 0xD1, 1, 4), (2, 78, 0x47, 3, 4), (2, 90, 0x4E, 1, 4),
    (3, 0, 0x3A, 1, 7), (3, 7, 0x1E, 11, 4), (3, 51, 0x1C, 1, 9), (3, 78, 0x4B, 3, 4),
    (4, 0, 0x2A, 1, 9), (4, 9, 0x2C, 10, 4), (4, 49, 0x36, 1, 11), (4, 67, 0xC8, 1, 4), (4, 78, 0x4F, 3, 4),
    (4, 90, 0x9C, 1, 4),
    (5, 0, 0x1D, 1, 8), (5, 10, 0x38, 1, 7), (5, 17, 0x39, 1, 26), (5, 43, 0xB8, 1, 7), (5, 52, 0x9D, 1, 8),
    (5, 63, 0xCB, 1, 4), (5, 67, 0xD0, 1, 4), (5, 71, 0xCD, 1, 4), (5, 78, 0x52, 1, 8), (5, 86, 0x53, 1, 4),
    (0, 67, 0x46, 1, 4),
];

pub fn run(shell: &mut Shell) -> Flow<()> {
    new_plain_scene(shell)?;
    let canvas = &mut shell.screen.backdrop;
    ui::panel(canvas, PANEL, Theme::TITLE);
    canvas.text("Device test", Point::new(PANEL.centre().x, PANEL.top + 8), Pen::GOLD.centred());
    ui::hints(canvas, &[("Esc", "Back"), ("A + B", "Hold both on a pad or mouse to go back")]);
    caps().for_each(|(key, area)| paint_key(canvas, &shell.input, key, area));
    paint_held_line(canvas, &shell.input);
    let (mut lit, mut shown) = (Vec::new(), None);
    while !shell.input.wants_pause() {
        let (canvas, input) = (&mut shell.screen.backdrop, &shell.input);
        if lit != input.keyboard.held() {
            let changed =
                caps().filter(|&(key, _)| lit.contains(&key) != input.keyboard.is_held(key));
            changed.for_each(|(key, area)| paint_key(canvas, input, key, area));
            lit = input.keyboard.held().to_vec();
            paint_held_line(canvas, input);
        }
        let state = (
            [0, 1].map(|pad| (input.pads.is_plugged_in(pad), input.pads.buttons(pad))),
            input.mouse,
        );
        if shown.replace(state) != Some(state) {
            paint_devices(canvas, input);
        }
        for pad in (0..2).filter(|&pad| input.pads.is_plugged_in(pad)) {
            let area = Rect::at(device_area(pad).corner().offset(9, 18), 25, 25);
            paint_stick(&mut shell.screen.overlay, area, &input.pads, pad);
        }
        shell.frame()?;
    }
    Ok(())
}

fn caps() -> impl Iterator<Item = (Key, Rect)> {
    RUNS.into_iter().flat_map(|(row, left, first, count, width)| {
        let y = i32::from(row) * ROW_HEIGHT + if row == 0 { 0 } else { 3 };
        (0..count).map(move |index| {
            let key = Key(first + index);
            let rows = if key.name().is_some_and(|it| ["Num +", "Num Enter"].contains(&it)) {
                2
            } else {
                1
            };
            let corner = KEYBOARD.offset(i32::from(left + index * width) * QUARTER, y);
            (key, Rect::at(corner, i32::from(width) * QUARTER - 1, rows * ROW_HEIGHT - 1))
        })
    })
}

/// A player's keys have that player's colour.
fn paint_key(canvas: &mut Canvas, input: &Input, key: Key, area: Rect) {
    let (face, ink) = match input.bindings.meaning(key) {
        _ if input.keyboard.is_held(key) => (GOLD.shade(6), INK.shade(1)),
        Some((Seat::One, _)) => (ORANGE.shade(2), WHITE),
        Some((Seat::Two, _)) => (CYAN.shade(2), WHITE),
        None => (GREY.shade(2), GREY.shade(5)),
    };
    let legend = match input.layout.legend(key) {
        "Semicolon" => ";",
        "Page Up" => "",
        "Comma" => ",",
        "Caps Lock" => "Caps",
        name => {
            name.rsplit(' ').next().filter(|it| Font::SMALL.width(it) < area.width()).unwrap_or("")
        }
    };
    canvas.within(area, |canvas| {
        canvas.fill(area, face);
        canvas.bevel(area, face.lighter(1), face.lighter(-1));
        canvas.text(legend, Point::new(area.centre().x, area.top + 2), Pen::small(ink).centred());
    });
}

fn paint_held_line(canvas: &mut Canvas, input: &Input) {
    let held = input.keyboard.held();
    let text = match held.len() {
        0 => label!("Hold both players' keys: any that stays dark is blocked."),
        count => label!("{count} held: {}", key_names(&input.layout, held, ", ")),
    };
    canvas.within(HELD_LINE, |canvas| {
        canvas.fill(HELD_LINE, Theme::TITLE.paper());
        let pen = Pen::small(if held.is_empty() { GREY.shade(4) } else { GOLD.shade(6) }).centred();
        canvas.paragraph(&Font::SMALL.fitted(&text, HELD_LINE.width()), HELD_LINE, pen);
    });
}

fn device_area(index: usize) -> Rect {
    Rect::new(15 + 98 * index as i32, DEVICES_TOP, 92, 52)
}

fn paint_devices(canvas: &mut Canvas, input: &Input) {
    let present = [input.pads.is_plugged_in(0), input.pads.is_plugged_in(1), input.mouse.is_some()];
    for (index, name) in ["Pad 1", "Pad 2", "Mouse"].into_iter().enumerate() {
        let area = device_area(index);
        canvas.within(area, |canvas| {
            canvas.fill(area, Theme::TITLE.panel.shade(1));
            canvas.bevel(area, Theme::TITLE.panel.shade(0), Theme::TITLE.panel.shade(5));
            canvas.text(
                name,
                Point::new(area.centre().x, area.top + 4),
                Pen::small(WHITE).centred(),
            );
            match input.mouse {
                _ if !present[index] => {
                    canvas.text("Not found", area.centre(), Pen::small(GREY.shade(3)).centred())
                }
                Some(mouse) if index == 2 => paint_mouse(canvas, area, mouse.at, mouse.held),
                _ => paint_pad_buttons(canvas, area, input.pads.buttons(index)),
            }
        });
    }
}

/// In the colours and places of a Gravis pad.
fn paint_pad_buttons(canvas: &mut Canvas, area: Rect, held: Buttons) {
    let buttons = [
        (Buttons::A, RED, -11, 0, "A"),
        (Buttons::B, BLUE, 0, -10, "B"),
        (Buttons::C, GOLD, 0, 10, "C"),
        (Buttons::D, GREEN, 11, 0, "D"),
    ];
    for (button, ramp, dx, dy, legend) in buttons {
        let centre = area.corner().offset(64 + dx, 31 + dy);
        let (face, ink) = if held.contains(button) { (6, 0) } else { (2, 5) };
        canvas.ellipse(Rect::around(centre, 13, 13), ramp.shade(face));
        canvas.text(legend, centre.offset(0, -3), Pen::small(ramp.shade(ink)).centred());
    }
}

fn paint_mouse(canvas: &mut Canvas, area: Rect, at: Point, held: MouseButtons) {
    let body = Rect::at(area.corner().offset(12, 16), 21, 31);
    canvas.ellipse(Rect { top: body.top + 8, ..body }, GREY.shade(4));
    canvas.fill(Rect { bottom: body.top + 20, ..body }, GREY.shade(4));
    for (button, x) in [(MouseButtons::LEFT, 1), (MouseButtons::RIGHT, 11)] {
        let colour = if held.contains(button) { GOLD.shade(6) } else { GREY.shade(2) };
        canvas.fill(Rect::at(body.corner().offset(x, 1), 9, 11), colour);
    }
    let readout = Rect { left: body.right + 12, top: body.top + 6, ..area };
    canvas.paragraph(&label!("x {}\ny {}", at.x, at.y), readout, Pen::small(GREY.shade(5)));
}

/// Where a pad's axes stand. The dot is gold while they count as a direction.
pub(super) fn paint_stick(surface: &mut dyn Surface, area: Rect, pads: &Pads, pad: usize) {
    surface.fill(area, INK.shade(1));
    surface.border(area, GREY.shade(2));
    if pads.is_plugged_in(pad) {
        let reach = area.width() / 2 - 3;
        let [dx, dy] = [2 * pad, 2 * pad + 1].map(|axis| {
            let centre = i32::from(pads.axes[axis].centre).max(1);
            let reading = pads.reading.axes[axis].map_or(centre, i32::from);
            ((reading - centre) * reach / centre).clamp(-reach, reach)
        });
        let is_pushed = pads.buttons(pad).intersects(Buttons::DIRECTIONS);
        let colour = if is_pushed { GOLD.shade(6) } else { GREY.shade(4) };
        surface.fill(Rect::around(area.centre().offset(dx, dy), 5, 5), colour);
    }
}
