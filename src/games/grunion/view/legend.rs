//! What is written in the sky beside the board: a player's keys, or what to aim for. It fades away
//! once the player has the knack, and is back after a pause.

use alloc::string::String;
use alloc::vec::Vec;

use super::harbour;
use super::prompts::{KEY_WIDTH, Keys, LINE, SIDES};
use super::tower::Tower;
use crate::games::grunion::rules::{Building, Event, Grunion, Job};
use crate::gfx::palette::{GOLD, GREY, WHITE};
use crate::gfx::{Canvas, Colour, Font, Label, Pen, Point, Rect, Surface};
use crate::label;

/// The room on each side: clear of the crates on the left, and of the plaque on the right.
const ROOM: [Rect; 2] = [Rect::new(0, 0, 82, 64), Rect::new(SIDES[1].left - 2, 0, 104, 63)];
/// The jib reaches this far into the first line on the left.
const JIB_LEFT: i32 = 68;
const TEXT_WIDTH: [i32; 2] = [JIB_LEFT - 4, 96];
/// By job: the pairs dropped, or the cards laid, after which the keys count as learnt.
const KNACK: [u8; 2] = [10, 3];
/// How many shades darker it gets before it goes.
const FADE_STEPS: usize = 3;
const FRAMES_PER_ROW: u8 = 3;

enum Row {
    Heading(Label),
    Key(String, &'static str),
    Words(&'static str),
}

pub struct Legend {
    /// 0 for the left.
    side: usize,
    rows: Vec<Row>,
    /// Whose play fades it. `None` if it stays.
    reader: Option<Job>,
    practice: u8,
    /// How many times a row has been painted fainter, or wiped.
    faded: usize,
    rest: u8,
}

impl Legend {
    /// Of two people each is named, because their side need not be that of their figure.
    pub fn of_keys(side: usize, game: &Grunion, job: Job, name: Option<&str>, keys: &Keys) -> Self {
        let mut rows = Vec::new();
        let mut heading = label!("{}", job.name());
        if let Some(name) = name {
            let both = label!("{}: {name}", job.name());
            if Font::SMALL.width(&both) <= TEXT_WIDTH[side] {
                heading = both;
            } else {
                rows.push(Row::Heading(Font::SMALL.fitted(name, TEXT_WIDTH[side])));
            }
        }
        // The architect's keys leave room for only one line above them.
        if rows.is_empty() || job == Job::Builder {
            rows.push(Row::Heading(heading));
        }
        keys.each_row(job, game.site().is_puzzle, &mut |key, action| {
            rows.push(Row::Key(String::from(&*Font::SMALL.fitted(key, KEY_WIDTH)), action));
        });
        Self::new(side, game, job, rows)
    }

    /// For someone who plays alone, in the room left by their partner's keys.
    pub fn of_aim(game: &Grunion, job: Job) -> Self {
        let text = match (game.attempt().map(|attempt| attempt.puzzle().tip), job) {
            (Some(""), _) => "Place every pair so that the cards clear in one run, in order.",
            (Some(tip), _) => tip,
            (None, Job::Architect) => "Drop pieces to make the patterns on the cards, in order.",
            (None, Job::Builder) => "Lay each card on pieces that match it, in order.",
        };
        let side = job.other() as usize;
        let rows = Font::SMALL.wrap(text, TEXT_WIDTH[side]).map(Row::Words).collect();
        Self::new(side, game, job, rows)
    }

    fn new(side: usize, game: &Grunion, job: Job, rows: Vec<Row>) -> Self {
        let stays = game.lesson().is_some() || game.site().is_puzzle;
        Self { side, rows, reader: (!stays).then_some(job), practice: 0, faded: 0, rest: 0 }
    }

    pub fn paint(&self, canvas: &mut Canvas) {
        (0..self.rows.len()).for_each(|index| self.paint_row(canvas, index, 0));
    }

    pub fn react(&mut self, event: Event) {
        if let (Some(Job::Architect), Event::Locked { .. })
        | (Some(Job::Builder), Event::Cleared { .. }) = (self.reader, event)
        {
            self.practice = self.practice.saturating_add(1);
        }
    }

    /// Takes one row a step towards nothing, and says whether it did.
    pub fn fade(&mut self, canvas: &mut Canvas, building: Building, tower: &Tower) -> bool {
        let count = self.rows.len();
        let is_learnt = self.reader.is_some_and(|job| self.practice >= KNACK[job as usize]);
        if !is_learnt || self.faded == (FADE_STEPS + 1) * count {
            return false;
        }
        self.rest = (self.rest + 1) % FRAMES_PER_ROW;
        if self.rest != 0 {
            return false;
        }
        let (step, index) = (1 + self.faded / count, self.faded % count);
        self.faded += 1;
        if step <= FADE_STEPS {
            self.paint_row(canvas, index, step as i32);
        } else {
            canvas.within(self.strip(index), |canvas| {
                harbour::paint_upper_sky(canvas, building);
                tower.repaint(canvas);
            });
        }
        true
    }

    fn strip(&self, index: usize) -> Rect {
        let room = ROOM[self.side];
        let right = if (self.side, index) == (0, 0) { JIB_LEFT } else { room.right };
        let top = 1 + index as i32 * LINE;
        Rect { top, bottom: top + LINE, right, ..room }.intersection(room)
    }

    fn paint_row(&self, canvas: &mut Canvas, index: usize, dimness: i32) {
        let strip = self.strip(index);
        let pen = |colour: Colour| Pen::small(colour.lighter(-dimness)).shadowed();
        let at = Point::new(strip.left + 2 + KEY_WIDTH, strip.top);
        canvas.within(strip, |canvas| match &self.rows[index] {
            Row::Heading(words) => {
                let width = Font::SMALL.width(words);
                let left = (at.x + 2 - width / 2).min(strip.right - 1 - width).max(strip.left + 3);
                canvas.text(words, Point::new(left, at.y), pen(WHITE));
            }
            Row::Key(key, action) => {
                canvas.text(key, at, pen(GOLD.shade(5)).right());
                canvas.text(action, at.offset(4, 0), pen(GREY.shade(5)));
            }
            Row::Words(line) => canvas.text(line, strip.corner().offset(4, 0), pen(GREY.shade(5))),
        });
    }
}
