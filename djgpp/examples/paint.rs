//! The mouse: the left button paints and the right one rubs out, until Esc.

#![no_std]

use dos_runtime::{ExitCode, Frame, Key, Keyboard, MouseButtons, Platform, Rect, println};

const BLUE: u8 = 1;
const WHITE: u8 = 15;
const PAPER: Rect = Rect::SCREEN.inset(8);

dos_runtime::main!(start);

fn start(pc: &mut impl Platform, _arguments: &str) -> ExitCode {
    if pc.enter_graphics().is_err() || !pc.start_mouse() {
        pc.leave_graphics();
        println!("This needs a VGA card and a mouse driver.");
        return ExitCode::MissingHardware;
    }
    let (mut frame, mut keys) = (Frame::default(), Keyboard::default());
    frame.fill(PAPER, WHITE);
    while !keys.was_pressed(Key::ESC) {
        keys.poll(pc);
        let mouse = pc.read_mouse();
        for (button, colour) in [(MouseButtons::LEFT, BLUE), (MouseButtons::RIGHT, WHITE)] {
            if (mouse.held | mouse.pressed).contains(button) {
                frame.fill(Rect::around(mouse.at, 5, 5).intersection(PAPER), colour);
            }
        }
        frame.show(pc);
    }
    ExitCode::Fine
}
