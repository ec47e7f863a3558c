//! Prints a greeting. With `/PLAY`, the arrow keys move a square until Esc.

#![no_std]

use dos_runtime::{ExitCode, Frame, Key, Keyboard, Platform, Point, Rect, println};

const BLUE: u8 = 1;
const YELLOW: u8 = 14;

dos_runtime::main!(start);

fn start(pc: &mut impl Platform, arguments: &str) -> ExitCode {
    println!("Hello from Rust on DOS!");
    if arguments.eq_ignore_ascii_case("/PLAY") {
        return play(pc);
    }
    println!("Add /PLAY to move a square with the arrow keys.");
    ExitCode::Fine
}

fn play(pc: &mut impl Platform) -> ExitCode {
    if pc.enter_graphics().is_err() {
        println!("This needs a VGA card.");
        return ExitCode::MissingHardware;
    }
    let mut frame = Frame::default();
    let mut keys = Keyboard::default();
    let mut square = Rect::around(Rect::SCREEN.centre(), 16, 16);
    frame.fill(Rect::SCREEN, BLUE);
    while !keys.was_pressed(Key::ESC) {
        keys.poll(pc);
        let held = |key| i32::from(keys.is_held(key));
        let across = held(Key::RIGHT) - held(Key::LEFT);
        let down = held(Key::DOWN) - held(Key::UP);
        frame.fill(square, BLUE);
        square = moved(square, Point::new(across, down));
        frame.fill(square, YELLOW);
        frame.show(pc);
    }
    ExitCode::Fine
}

/// It touches no hardware, so the host can test it.
fn moved(square: Rect, step: Point) -> Rect {
    let next = square.offset(step.x, step.y);
    if Rect::SCREEN.holds(&next) {
        next
    } else {
        square
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_square_stays_on_the_screen() {
        let corner = Rect::new(0, 0, 16, 16);
        assert_eq!(moved(corner, Point::new(1, 0)), Rect::new(1, 0, 16, 16));
        assert_eq!(moved(corner, Point::new(-1, 0)), corner);
    }
}
