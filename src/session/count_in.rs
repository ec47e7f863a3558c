//! Three, two, one before an action game goes on.

use super::Match;
use crate::audio::Effect;
use crate::engine::Ticks;
use crate::gfx::palette::INK;
use crate::gfx::{HEIGHT, Pen, Point, Rect, Surface, WIDTH, rounded};
use crate::label;
use crate::shell::{Flow, Shell};

const BEAT: Ticks = Ticks::from_millis(500);
const PLATE: Rect = Rect::around(Point::new(WIDTH / 2, HEIGHT / 2), 84, 25);

/// Shows the match standing still. Returns false if the player asks to pause again.
pub fn count_in(shell: &mut Shell, game: &mut dyn Match) -> Flow<bool> {
    if !game.counts_in() || game.cast().people() == 0 {
        return Ok(true);
    }
    for number in [3, 2, 1] {
        shell.audio.play(Effect::Countdown);
        let mut waited = Ticks::ZERO;
        while waited < BEAT {
            game.draw(&mut shell.screen);
            let (overlay, theme) = (&mut shell.screen.overlay, game.theme());
            rounded(overlay, PLATE.inset(-1), INK.shade(1));
            rounded(overlay, PLATE, theme.frame.shade(4));
            overlay.fill(PLATE.inset(1), theme.paper());
            let at = Point::new(PLATE.centre().x, PLATE.top + 6);
            overlay.text(&label!("Ready {number}"), at, Pen::GOLD.centred());
            waited += Ticks(shell.frame()?);
            if shell.input.wants_pause() {
                return Ok(false);
            }
        }
    }
    shell.audio.play(Effect::Go);
    shell.input.settle();
    Ok(true)
}
