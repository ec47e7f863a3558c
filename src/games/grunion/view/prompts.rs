//! What the screen says about the controls: names, the talk bubble and the tutorial's text.

use super::crew;
use super::layout::GROUND;
use crate::engine::{Buttons, Seat};
use crate::games::grunion::rules::{Call, Goal, Job, Lesson, Verdict};
use crate::gfx::palette::{BLUE, BRICK, CREAM, INK};
use crate::gfx::{Canvas, Font, Label, Overlay, Pen, Point, Rect, Surface};
use crate::input::Input;
use crate::label;
use crate::session::Cast;

pub const LINE: i32 = 9;
/// The part of the sky on each job's side of the board.
pub const SIDES: [Rect; 2] = [Rect::new(2, 2, 100, 72), Rect::new(218, 2, 100, 72)];
pub const KEY_WIDTH: i32 = 34;

/// One player's keys, by the names on them.
#[derive(Clone, Copy)]
pub struct Keys([&'static str; 8]);

impl Keys {
    pub fn of(input: &Input, seat: Option<Seat>) -> Self {
        Self(core::array::from_fn(|bit| input.legend(seat, Buttons::from_bits_retain(1 << bit))))
    }

    fn name(&self, button: Buttons) -> &'static str {
        self.0[button.bits().trailing_zeros() as usize]
    }

    /// Shows `row` the keys for each thing that `job` can do, and what it is.
    pub fn each_row(&self, job: Job, is_puzzle: bool, row: &mut dyn FnMut(&str, &'static str)) {
        let [up, down, left, right, a, b, c, d] = self.0;
        if job == Job::Architect {
            row(&label!("{left} {right}"), "Move");
            row(&label!("{down} {up}"), "Drop");
            row(a, "Turn");
            row(b, "Turn back");
        } else {
            row(&label!("{up}{left}{down}{right}"), "Move");
            row(a, "Lay");
            row(b, "Next card");
        }
        row(&visible(c), "Pin");
        row(&visible(d), if is_puzzle { "Undo" } else { "Wait / Go" });
    }
}

/// Brackets a key such as the full stop, which would be lost by itself.
fn visible(key: &str) -> Label {
    match key.as_bytes() {
        [sign] if sign.is_ascii_punctuation() => label!("[{key}]"),
        _ => label!("{key}"),
    }
}

/// Names each player on the quay.
pub fn paint_names(canvas: &mut Canvas, cast: &Cast, architect: Seat) {
    const PLATE_WIDTH: i32 = 94;
    for job in Job::BOTH {
        let (seat, side) = (job.seat(architect), SIDES[job as usize]);
        let mut plate = label!("{}: {}", job.name(), cast.names[seat]);
        // The job gives way to a long name.
        if Font::SMALL.width(&plate) > PLATE_WIDTH {
            plate = Font::SMALL.fitted(&cast.names[seat], PLATE_WIDTH);
        }
        let at = Point::new(side.centre().x + [-2, 3][job as usize], GROUND + 3);
        canvas.text(&plate, at, Pen::small(CREAM.shade(6)).shadowed().centred());
    }
}

/// What Wait and Go are called. A puzzle uses them to take moves back.
pub const fn word_for(call: Call, is_puzzle: bool) -> &'static str {
    [["Wait", "Go"], ["Undo", "Reset"]][is_puzzle as usize][call as usize]
}

/// What the other buttons say while B is held.
pub fn draw_talk(overlay: &mut Overlay, job: Job, keys: &Keys, is_puzzle: bool) {
    let slide = label!("{} {}", keys.name(Buttons::LEFT), keys.name(Buttons::RIGHT));
    let all = [
        (keys.name(Buttons::UP), word_for(Call::Go, is_puzzle)),
        (keys.name(Buttons::DOWN), word_for(Call::Wait, is_puzzle)),
        (keys.name(Buttons::A), "Pin"),
        (&slide, "Slide"),
    ];
    let rows = &all[..all.len() - job as usize];
    let bubble = crew::bubble_over(overlay, job, KEY_WIDTH + 34, rows.len() as i32 * LINE + 5);
    let mut at = bubble.corner().offset(KEY_WIDTH + 3, 3);
    for (key, action) in rows {
        overlay.text(key, at, Pen::small(BLUE.shade(3)).right());
        overlay.text(action, at.offset(4, 0), Pen::small(INK.shade(2)));
        at.y += LINE;
    }
}

/// Stays until a move is taken back.
pub fn draw_stuck(overlay: &mut Overlay, keys: &Keys) {
    let words = label!("{}: undo", &*visible(keys.name(Buttons::D)));
    let bubble = crew::bubble_over(overlay, Job::Builder, Font::SMALL.width(&words) + 6, 13);
    overlay.text(&words, bubble.corner().offset(3, 2), Pen::small(BLUE.shade(3)));
}

pub fn draw_remark(overlay: &mut Overlay, job: Job, words: &str) {
    let bubble = crew::bubble_over(overlay, job, Font::SMALL.width(words) + 6, 13);
    overlay.text(words, bubble.corner().offset(3, 2), Pen::small(INK.shade(2)));
}

/// The pupil's partner, talking them through a tutorial. It writes one line in each frame.
#[derive(Default)]
pub struct Tutor {
    step: Option<u8>,
    has_missed: bool,
    /// How much of the step's text has been written, and on how many lines.
    written: usize,
    lines: i32,
    is_done: bool,
}

impl Tutor {
    pub fn draw(&mut self, canvas: &mut Canvas, lesson: &Lesson, keys: Option<&Keys>) {
        let partner = lesson.job.other();
        let bubble = SIDES[partner as usize];
        let (inside, step) = (bubble.inset(3), lesson.step());
        let has_missed = lesson.verdict == Some(Verdict::Failed);
        let is_news = self.step != Some(lesson.index) || (has_missed && !self.has_missed);
        if is_news && !lesson.is_finished() {
            *self = Self { step: Some(lesson.index), has_missed, ..Self::default() };
            crew::draw_bubble(canvas, bubble, bubble.left + [76, 24][partner as usize]);
            let title = if has_missed { "Missed: try again" } else { step.title };
            let title = label!("{}/{}  {title}", lesson.index + 1, lesson.steps().len());
            canvas.text(&title, inside.corner(), Pen::small(BRICK.shade(3)));
        } else if self.is_done {
        } else if let Some(rest) = step.text.get(self.written..) {
            let line = Font::SMALL.wrap(rest, inside.width()).next().unwrap_or_default();
            self.written += line.len() + 1;
            self.lines += 1;
            canvas.text(
                line,
                inside.corner().offset(0, self.lines * LINE),
                Pen::small(INK.shade(2)),
            );
        } else if let Some(keys) = keys {
            self.is_done = true;
            let hint = Font::SMALL.fitted(&hint(lesson.job, step.goal, keys), inside.width());
            let at = Point::new(inside.left, inside.bottom - 8);
            canvas.text(&hint, at, Pen::small(BLUE.shade(3)));
        }
    }
}

fn hint(job: Job, goal: Goal, keys: &Keys) -> Label {
    let [up, _, _, _, a, _, c, d] = keys.0;
    match (job, goal) {
        (_, Goal::Pin) => label!("Press {} to pin", &*visible(c)),
        (_, Goal::WaitThenGo) => label!("Press {} twice", &*visible(d)),
        (Job::Architect, _) => label!("{a} turns, {up} drops"),
        (Job::Builder, _) => label!("1-4 pick, {a} lays"),
    }
}
