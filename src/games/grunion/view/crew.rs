//! The architect and the builder, who stand by the board and take it all to heart.

use super::is_in_trouble;
use super::layout::GROUND;
use crate::art::grunion as art;
use crate::games::grunion::rules::{Call, Event, Job, Signal, Site, Timing, Verdict};
use crate::gfx::palette::{GREEN, INK, RED, WHITE};
use crate::gfx::{Canvas, Font, Group, Overlay, Pen, Point, Rect, Sprite, Surface};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Calm,
    Blinking,
    Glad,
    Worried,
    Shocked,
    Speaking,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    Idle,
    Working,
    Cheering,
    Halting,
}

/// Between the feet of each job, in a match.
const PLACES: [Point; 2] = [Point::new(80, GROUND), Point::new(242, GROUND)];
const BLINK_EVERY: [u32; 2] = [233, 281];
const BLINK_TICKS: u32 = 7;
const HOP: i32 = 3;

pub fn head(job: Job, mood: Mood) -> &'static Sprite {
    &[&art::ARCHITECT_HEADS, &art::BUILDER_HEADS][job as usize][mood as usize]
}

/// `mood`, unless it is calm and time for a blink.
pub fn blinking(job: Job, mood: Mood, time: u32) -> Mood {
    let blinks = time % BLINK_EVERY[job as usize] < BLINK_TICKS;
    if mood == Mood::Calm && blinks { Mood::Blinking } else { mood }
}

pub fn draw_figure(surface: &mut dyn Surface, job: Job, pose: Pose, mood: Mood, feet: Point) {
    let body = &[&art::ARCHITECT_BODIES, &art::BUILDER_BODIES][job as usize][pose as usize];
    let corner = feet.offset(-body.width() / 2, -body.height());
    surface.sprite(body, corner);
    surface.sprite(head(job, mood), corner.offset(10 + job as i32, -3));
}

pub fn paint_shadow(canvas: &mut Canvas, feet: Point) {
    canvas.darken(Rect::around(feet.offset(3, -1), 26, 2));
    canvas.darken(Rect::around(feet.offset(5, 0), 20, 1));
}

/// A speech bubble whose tail points down to `mouth_x`.
pub fn draw_bubble(surface: &mut dyn Surface, area: Rect, mouth_x: i32) {
    surface.fill(Rect { left: area.left + 1, right: area.right - 1, ..area }, INK.shade(1));
    surface.fill(Rect { top: area.top + 1, bottom: area.bottom - 1, ..area }, INK.shade(1));
    surface.fill(area.inset(1), WHITE);
    surface.sprite(&art::BUBBLE_TAIL, Point::new(mouth_x, area.bottom - 1));
}

/// A bubble of this size over the head of `job`.
pub fn bubble_over(overlay: &mut Overlay, job: Job, width: i32, height: i32) -> Rect {
    let above = PLACES[job as usize].offset(0, -46);
    let left = match job {
        Job::Architect => above.x + 20 - width,
        Job::Builder => above.x - 20,
    };
    let area = Rect::new(left, above.y - height, width, height);
    draw_bubble(overlay, area, above.x);
    area
}

#[derive(Clone, Copy)]
struct Reaction {
    pose: Pose,
    mood: Mood,
    ticks: u8,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Look {
    pose: Pose,
    mood: Mood,
    /// Pixels off the ground.
    hop: i32,
}

/// Both arrays are by job.
pub struct Crew {
    reactions: [Reaction; 2],
    looks: [Look; 2],
    figures: Group<[Look; 2]>,
}

impl Crew {
    pub fn new(canvas: &mut Canvas) -> Self {
        let board = PLACES[0].offset(-48, -art::DRAWING_BOARD.height() - 1);
        canvas.sprite(&art::DRAWING_BOARD, board);
        PLACES.into_iter().for_each(|feet| paint_shadow(canvas, feet));
        let (pose, mood) = (Pose::Idle, Mood::Calm);
        Self {
            reactions: [Reaction { pose, mood, ticks: 0 }; 2],
            looks: [Look { pose, mood, hop: 0 }; 2],
            figures: Group::default(),
        }
    }

    pub fn react(&mut self, event: Event) {
        use {Job::*, Mood::*, Pose::*};
        match event {
            Event::Locked { slammed: true } if self.reactions[0].ticks == 0 => {
                self.show(Architect, Working, Calm, 14)
            }
            Event::Pinned(pin) => self.show(pin.by, Working, Speaking, 30),
            Event::Signalled(Signal { call: Call::Go, by }) => self.show(by, Working, Speaking, 50),
            Event::Refused(_) => self.show(Builder, Working, Worried, 30),
            Event::Burnt { .. } => self.show_both(Idle, Shocked, 45),
            Event::Booched { .. } => self.show_both(Cheering, Shocked, 100),
            Event::Judged(Verdict::Passed) => self.show_both(Cheering, Glad, 90),
            Event::Judged(Verdict::Failed) => self.show_both(Idle, Worried, 90),
            Event::Cleared { clear, .. } => {
                let is_late = matches!(clear.timing, Timing::Poor | Timing::Booched);
                self.show(Architect, Idle, if is_late { Worried } else { Glad }, 60);
                self.show(Builder, Working, Glad, 30);
                if clear.chain >= 3 {
                    self.show_both(Cheering, Glad, 55);
                }
            }
            _ => {}
        }
    }

    fn show(&mut self, job: Job, pose: Pose, mood: Mood, ticks: u8) {
        self.reactions[job as usize] = Reaction { pose, mood, ticks };
    }

    fn show_both(&mut self, pose: Pose, mood: Mood, ticks: u8) {
        self.reactions = [Reaction { pose, mood, ticks }; 2];
    }

    pub fn tick(&mut self) {
        self.reactions
            .iter_mut()
            .for_each(|reaction| reaction.ticks = reaction.ticks.saturating_sub(1));
    }

    /// Brings at most one figure up to date, and says whether it did.
    pub fn catch_up(&mut self, site: &Site, time: u32) -> bool {
        Job::BOTH.into_iter().any(|job| {
            let look = self.look(job, site, time);
            core::mem::replace(&mut self.looks[job as usize], look) != look
        })
    }

    fn look(&self, job: Job, site: &Site, time: u32) -> Look {
        let reaction = self.reactions[job as usize];
        let call = site.signal.filter(|signal| signal.by == job).map(|signal| signal.call);
        let mut hop = 0;
        let (pose, mood) = if site.is_complete() {
            hop = HOP * ((time / 12 + job as u32) % 2) as i32;
            (Pose::Cheering, Mood::Glad)
        } else if site.loss.is_some() {
            (Pose::Cheering, Mood::Shocked)
        } else if reaction.ticks > 0 {
            (reaction.pose, reaction.mood)
        } else if call == Some(Call::Wait) {
            (Pose::Halting, Mood::Speaking)
        } else if site.is_stuck || is_in_trouble(site) {
            (Pose::Idle, Mood::Worried)
        } else {
            (Pose::Idle, blinking(job, Mood::Calm, time))
        };
        Look { pose, mood, hop }
    }

    pub fn draw(&mut self, overlay: &mut Overlay, site: &Site) {
        let looks = self.looks;
        self.figures.draw(overlay, looks, |overlay| {
            for job in Job::BOTH {
                let Look { pose, mood, hop } = looks[job as usize];
                draw_figure(overlay, job, pose, mood, PLACES[job as usize].offset(0, -hop));
            }
        });
        if let Some(Signal { call, by }) = site.signal
            && !site.talking[by as usize]
        {
            let (word, ramp) = if call == Call::Wait { ("Wait!", RED) } else { ("Go!", GREEN) };
            let bubble = bubble_over(overlay, by, Font::BOLD.width(word) + 6, 14);
            overlay.text(word, bubble.corner().offset(3, 2), Pen::bold(ramp.shade(3)));
        }
    }
}
