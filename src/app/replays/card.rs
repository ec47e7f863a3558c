//! What the list says of one replay.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::{String, ToString};

use crate::app::catalogue::{Catalogue, Entry};
use crate::art::replay::{TAPE, TAPE_LABEL};
use crate::engine::Name;
use crate::gfx::palette::{GOLD, GREY, RED, WHITE};
use crate::gfx::{Canvas, Font, Label, Pen, Point, Rect, Surface};
use crate::label;
use crate::platform::FileTime;
use crate::session::{Match, Role, clock};
use crate::shell::{Flow, Shell};
use crate::store::replay_folder::{File, LAST};
use crate::store::{Playhead, Replay};
use crate::ui::{self, Theme};

pub const HEIGHT: i32 = 23;
/// From the card's left edge.
const TEXT_LEFT: i32 = 31;
/// About half a frame on the slow PC.
const TICKS_WORKED_OUT_AT_ONCE: u32 = 48;

pub struct Card {
    /// Or why the file cannot be played.
    pub facts: Result<Facts, String>,
}

pub struct Facts {
    game: &'static Entry,
    names: [Name; 2],
    venue: String,
    length: Label,
    /// The first release did not store it, so it is `None` until a [`Rerun`] has found it.
    result: Option<String>,
}

impl Card {
    pub fn read(shell: &mut Shell, games: Catalogue, file: &File) -> Self {
        let facts = load(shell, file).and_then(|replay| {
            let game = games.get(replay.setup.game).ok_or("of a game that is not here")?;
            Ok(Facts {
                game,
                names: replay.setup.names,
                venue: (game.venue)(&replay.setup)?,
                length: clock(replay.ticks.0),
                result: replay.result().map(String::from),
            })
        });
        Self { facts }
    }

    pub fn lacks_result(&self) -> bool {
        self.facts.as_ref().is_ok_and(|facts| facts.result.is_none())
    }

    pub fn settle(&mut self, result: Result<String, String>) {
        match (&mut self.facts, result) {
            (Ok(facts), Ok(result)) => facts.result = Some(result),
            (_, Err(cause)) => self.facts = Err(cause),
            _ => {}
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, area: Rect, file: &File, is_chosen: bool) {
        let theme = Theme::TITLE;
        canvas.fill(area, theme.paper());
        if is_chosen {
            ui::bar(canvas, area, theme.accent);
        } else {
            canvas.fill(Rect { top: area.bottom - 1, ..area }, theme.panel.shade(1));
        }
        let pen = |colour| Pen {
            shadow: is_chosen.then_some(theme.accent.shade(1)),
            ..Pen::small(colour)
        };
        let faint = GREY.shade(if is_chosen { 6 } else { 4 });
        let (upper, lower) = (area.top + 3, area.top + 13);
        let (left, right) = (area.left + TEXT_LEFT, area.right - 4);
        let tape = area.corner().offset(3, 3);
        canvas.sprite(&TAPE, tape);
        let colour = self.facts.as_ref().map_or(GREY, |facts| facts.game.theme.accent);
        canvas.tinted(&TAPE_LABEL, tape.offset(3, 2), colour);

        let title = title(file);
        canvas.text(title, Point::new(right, upper), pen(faint).right());
        let facts = match &self.facts {
            Ok(facts) => facts,
            Err(cause) => {
                canvas.text("Cannot be played", Point::new(left, upper), pen(RED.shade(6)));
                let cause = Font::SMALL.fitted(cause, right - left);
                return canvas.text(&cause, Point::new(left, lower), pen(faint));
            }
        };
        let date = date(file.written);
        canvas.text(&date, Point::new(right, lower), pen(faint).right());
        let room = right - Font::SMALL.width(&date) - 6 - left;
        let place = match facts.venue.as_str() {
            "" => format!("{} · {}", facts.game.title, &*facts.length),
            venue => format!("{} · {venue} · {}", facts.game.title, &*facts.length),
        };
        canvas.text(&Font::SMALL.fitted(&place, room), Point::new(left, lower), pen(faint));

        let result = facts.result.as_deref().map_or("…".into(), spelt_out);
        let room = right - Font::SMALL.width(title) - Font::SMALL.width(&result) - 16 - left;
        let [one, two] = &facts.names;
        let between = if facts.game.is_cooperative { "and" } else { "v" };
        let players = Font::SMALL.fitted(&format!("{one} {between} {two}"), room);
        canvas.text(&players, Point::new(left, upper), pen(WHITE));
        let after = Point::new(left + Font::SMALL.width(&players) + 8, upper);
        canvas.text(&result, after, pen(GOLD.shade(6)));
    }
}

pub fn load(shell: &mut Shell, file: &File) -> Result<Replay, String> {
    shell.forgive_delay();
    let path = shell.platform.beside_exe(&file.name);
    Replay::load(shell.platform, &path).map_err(|error| error.to_string())
}

pub fn title(file: &File) -> &str {
    if file.name == LAST { "Last match" } else { file.stem() }
}

fn date(written: FileTime) -> Label {
    const MONTHS: [&str; 12] =
        ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
    let (year, month, day) = written.date();
    let month = MONTHS.get((month as usize).wrapping_sub(1));
    month.map_or(Label::default(), |month| label!("{day} {month} {year}"))
}

/// `23-19` becomes `23 - 19`, and `fine-4200` becomes `Fine 4200`.
fn spelt_out(result: &str) -> String {
    let (first, rest) = result.split_at(result.ceil_char_boundary(1));
    if first.starts_with(char::is_alphabetic) {
        first.to_ascii_uppercase() + &rest.replace('-', " ")
    } else {
        [first, &rest.replacen('-', " - ", 1)].concat()
    }
}

/// A match that is played unseen, a little in each frame, to learn its result.
pub struct Rerun {
    replay: Replay,
    head: Playhead,
    game: Box<dyn Match>,
}

impl Rerun {
    pub fn start(shell: &mut Shell, games: Catalogue, file: &File) -> Flow<Result<Self, String>> {
        let replay = match load(shell, file) {
            Ok(replay) => replay,
            Err(cause) => return Ok(Err(cause)),
        };
        let game = games.start(shell, &replay.setup, [Role::Elsewhere; 2])?;
        Ok(game.map(|game| Self { head: Playhead::at_start(&replay.track), replay, game }))
    }

    /// `None` until it has come to the end.
    pub fn go_on(&mut self) -> Option<Result<String, String>> {
        for _ in 0..TICKS_WORKED_OUT_AT_ONCE {
            let Some(controls) = self.head.next(&self.replay.track) else {
                let is_true = self.game.is_over() && self.game.checksum() == self.replay.checksum;
                let result = is_true.then(|| self.game.result());
                return Some(result.ok_or_else(|| "it does not end as it was recorded".into()));
            };
            self.game.tick(controls, None);
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_result_is_spelt_out_even_below_zero() {
        let spelt = ["23-19", "-3--5", "fine-4200", "+6"].map(spelt_out);
        assert_eq!(spelt, ["23 - 19", "-3 - -5", "Fine 4200", "+6"]);
    }
}
