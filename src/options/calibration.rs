//! Measures the travel of each pad.

use super::controls::ControlOptions;
use super::device_test::paint_stick;
use crate::gfx::{Point, Rect, WIDTH};
use crate::input::{Axis, Command, Pads};
use crate::shell::{Flow, Shell};
use crate::ui::{self, Theme};

const NO_PAD: &str = "No pad answers on the game port. Plug one in and try again.";
const AT_REST: &str = "Leave the directions alone. Then measure the pads' travel, or go back to centring them at each start.";
const MOVE: &str =
    "Press up, down, left and right on each pad. Then press its first button, or Enter.";

pub fn run(shell: &mut Shell, controls: &mut ControlOptions) -> Flow<()> {
    let found = Pads::probe(shell.platform, controls.pad_mode);
    if !found.is_plugged_in(0) && !found.is_plugged_in(1) {
        return ui::message(shell, Theme::TITLE, "Calibrate", NO_PAD);
    }
    match ui::ask(
        shell,
        Theme::TITLE,
        "Calibrate",
        AT_REST,
        &["Measure", "Automatic", "Cancel"],
        0,
    )? {
        0 => {
            shell.input.pads = Pads::probe(shell.platform, controls.pad_mode);
            if let Some(axes) = ui::pop_up(shell, measure)? {
                // A quarter of the expected travel each way, or the pad was not really moved.
                let moved =
                    |it: &Axis| (it.centre - it.low).min(it.high - it.centre) > it.centre / 4;
                controls.calibration = axes.map(|axis| Some(axis).filter(moved));
                let missed = |axis: usize| found.is_plugged_in(axis / 2) && !moved(&axes[axis]);
                let is_whole = !(0..axes.len()).any(missed);
                shell.notice(if is_whole {
                    "Calibrated."
                } else {
                    "An axis did not move both ways, and stays automatic."
                });
            }
        }
        1 => controls.calibration = [None; 4],
        _ => {}
    }
    controls.apply(shell);
    Ok(())
}

fn measure(shell: &mut Shell) -> Flow<Option<[Axis; 4]>> {
    let room = ui::message_panel(&mut shell.screen.backdrop, Theme::TITLE, "Calibrate", MOVE, 44);
    ui::hints(&mut shell.screen.backdrop, &[("Enter", "Done"), ("Esc", "Cancel")]);
    let mut seen = shell.input.pads.axes.map(|it| Axis { low: it.centre, high: it.centre, ..it });
    loop {
        for (pad, x) in [(0, WIDTH / 2 - 26), (1, WIDTH / 2 + 26)] {
            let area = Rect::around(Point::new(x, room.centre().y), 37, 37);
            paint_stick(&mut shell.screen.overlay, area, &shell.input.pads, pad);
        }
        shell.frame()?;
        for (axis, reading) in seen.iter_mut().zip(shell.input.pads.reading.axes) {
            let reading = reading.unwrap_or(axis.centre);
            (axis.low, axis.high) = (axis.low.min(reading), axis.high.max(reading));
        }
        match shell.input.command() {
            Some(Command::Back) => return Ok(None),
            _ if shell.input.is_confirmed() => return Ok(Some(seen)),
            _ => {}
        }
    }
}
