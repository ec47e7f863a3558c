//! Pages to leaf through, as in a how-to-play.

use super::{Theme, hints, panel};
use crate::art::ui;
use crate::audio::Effect;
use crate::engine::Ticks;
use crate::gfx::{Pen, Point, Rect, Surface, rounded};
use crate::input::Command;
use crate::shell::{Flow, Shell};

const COVER: Rect = Rect::new(4, 3, 310, 180);

pub struct Book<'a> {
    pub theme: Theme,
    /// One for each page.
    pub headings: &'a [&'a str],
}

impl Book<'_> {
    /// What a page may draw on. Its colour is `Theme::paper`.
    pub const PAGE: Rect = Rect::new(14, 28, 290, 140);

    /// Runs over whatever the caller has painted. `draw` is called before each frame with the page
    /// and its age, which is zero on a blank page and then goes up by one.
    pub fn run(
        &self,
        shell: &mut Shell,
        draw: &mut dyn FnMut(&mut Shell, usize, Ticks),
    ) -> Flow<()> {
        panel(&mut shell.screen.backdrop, COVER, self.theme);
        hints(&mut shell.screen.backdrop, &[("← →", "Turn the page"), ("Esc", "Back")]);
        let (mut page, mut age) = (0, Ticks::ZERO);
        while page < self.headings.len() {
            if age.is_zero() {
                self.paint_blank_page(shell, page);
            }
            draw(shell, page, age);
            shell.frame()?;
            age.count_up();
            let click = shell.input.click().map(|it| it.x < COVER.left + COVER.width() / 4);
            page = match (shell.input.command(), click) {
                (Some(Command::Back), _) => break,
                (Some(Command::Left | Command::Up), _) | (_, Some(true)) if page > 0 => page - 1,
                (Some(Command::Right | Command::Down), _) if page + 1 < self.headings.len() => {
                    page + 1
                }
                (Some(Command::Confirm), _) | (_, Some(false)) => page + 1,
                _ => continue,
            };
            shell.audio.play(Effect::MenuChange);
            age = Ticks::ZERO;
        }
        shell.audio.play(Effect::MenuBack);
        Ok(())
    }

    fn paint_blank_page(&self, shell: &mut Shell, page: usize) {
        let (canvas, count) = (&mut shell.screen.backdrop, self.headings.len());
        let light =
            |is_lit| if is_lit { self.theme.frame.shade(6) } else { self.theme.panel.shade(5) };
        canvas.fill(COVER.inset(4), self.theme.paper());
        canvas.text(
            self.headings[page],
            Point::new(COVER.centre().x, COVER.top + 8),
            Pen::GOLD.centred(),
        );
        let y = COVER.bottom - 13;
        canvas.silhouette(&ui::ARROW_LEFT, Point::new(Self::PAGE.left, y), light(page > 0));
        canvas.silhouette(
            &ui::ARROW_RIGHT,
            Point::new(Self::PAGE.right - 4, y),
            light(page + 1 < count),
        );
        for dot in 0..count {
            let x = COVER.centre().x + 8 * dot as i32 - 4 * count as i32 + 2;
            rounded(canvas, Rect::new(x, y + 2, 4, 4), light(dot == page));
        }
    }
}
