//! Choosing one of many places that stand in rows on the screen, by keys, pad or mouse.

use crate::audio::Effect;
use crate::gfx::Rect;
use crate::input::Command;
use crate::shell::{Flow, Shell};
use crate::ui::Pick;

pub struct Picker {
    pub cursor: u8,
    pub count: u8,
    pub area_of: fn(u8) -> Rect,
}

impl Picker {
    /// Waits for the cursor to move, or for a choice. `animate` is called before each frame.
    pub fn run(
        &mut self,
        shell: &mut Shell,
        animate: &mut dyn FnMut(&mut Shell),
    ) -> Flow<Pick<u8>> {
        loop {
            animate(shell);
            shell.frame()?;
            let before = self.cursor;
            let under = |point| (0..self.count).find(|&it| (self.area_of)(it).contains(point));
            let pointed = shell.input.pointing().and_then(under);
            self.cursor = match shell.input.command() {
                Some(Command::Back) => {
                    shell.audio.play(Effect::MenuBack);
                    return Ok(Pick::Back);
                }
                Some(Command::Left) => self.neighbour(-1, 0),
                Some(Command::Right) => self.neighbour(1, 0),
                Some(Command::Up) => self.neighbour(0, -1),
                Some(Command::Down) => self.neighbour(0, 1),
                _ => pointed.unwrap_or(before),
            };
            let is_clicked = pointed.is_some() && shell.input.click().is_some();
            if is_clicked || shell.input.command() == Some(Command::Confirm) {
                return Ok(Pick::Choose(self.cursor));
            } else if self.cursor != before {
                shell.audio.play(Effect::MenuMove);
                return Ok(Pick::Focus(self.cursor));
            }
        }
    }

    /// The nearest place that lies more in that direction than across it, or else the same one.
    fn neighbour(&self, dx: i32, dy: i32) -> u8 {
        let centre = |index| (self.area_of)(index).centre();
        let distance = |index: u8| {
            let way = centre(index) - centre(self.cursor);
            let (along, across) = (way.x * dx + way.y * dy, (way.x * dy + way.y * dx).abs());
            (along > across).then_some((along + 2 * across, index))
        };
        (0..self.count).filter_map(distance).min().map_or(self.cursor, |(_, index)| index)
    }
}
