//! A sprite that the arrow keys and the pad move, until Esc or the pad's first button.

#![no_std]

use dos_runtime::{ExitCode, Frame, Key, Keyboard, Pad, Platform, Point, Rect, println};

const NIGHT: u8 = 0;
const PALETTE: [[u8; 3]; 4] = [[0, 0, 16], [44, 44, 48], [16, 56, 63], [63, 40, 0]];

const SAUCER_WIDTH: usize = 12;
/// Colour 0 is transparent.
const SAUCER: [[u8; SAUCER_WIDTH]; 6] = [
    [0, 0, 0, 0, 2, 2, 2, 2, 0, 0, 0, 0],
    [0, 0, 0, 2, 2, 2, 2, 2, 2, 0, 0, 0],
    [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0],
    [1, 1, 3, 1, 1, 3, 3, 1, 1, 3, 1, 1],
    [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0],
    [0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0],
];

dos_runtime::main!(start);

fn start(pc: &mut impl Platform, _arguments: &str) -> ExitCode {
    if pc.enter_graphics().is_err() {
        println!("This needs a VGA card.");
        return ExitCode::MissingHardware;
    }
    pc.set_palette(0, &PALETTE);
    let (mut frame, mut keys, mut pad) = (Frame::default(), Keyboard::default(), Pad::find(pc));
    let mut saucer = Rect::around(Rect::SCREEN.centre(), SAUCER_WIDTH as i32, SAUCER.len() as i32);
    loop {
        keys.poll(pc);
        let held = |key| i32::from(keys.is_held(key));
        let mut step =
            Point::new(held(Key::RIGHT) - held(Key::LEFT), held(Key::DOWN) - held(Key::UP));
        let mut quits = keys.was_pressed(Key::ESC);
        if let Some(pad) = &mut pad {
            pad.poll(pc);
            step = step + pad.direction();
            quits |= pad.is_held(1);
        }
        if quits {
            return ExitCode::Fine;
        }

        frame.fill(saucer, NIGHT);
        let next = saucer.offset(step.x, step.y);
        if Rect::SCREEN.holds(&next) {
            saucer = next;
        }
        frame.draw(saucer.corner(), SAUCER_WIDTH, SAUCER.as_flattened());
        frame.show(pc);
    }
}
