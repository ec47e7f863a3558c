//! Announcements: the countdown, the warnings and the end of a round.

use super::{looks, terrain};
use crate::art::fruit as art;
use crate::engine::{Rules, TICKS_PER_SECOND, Ticks};
use crate::games::fruit::rules::{
    COUNTDOWN, Counted, Event, FruitPopper, Phase, ROUND_END_PAUSE, Sight, Trial, WARNING_SECONDS,
    leader,
};
use crate::gfx::curves::Ease;
use crate::gfx::{
    Font, Group, Ink, Label, Overlay, Pen, Point, Rect, Sprite, Stamp, Surface, WIDTH,
};
use crate::label;
use crate::session::Cast;

const MIDDLE: Point = terrain::AREA.centre();
/// Warnings go over the top wall, where they hide no play.
const WARNING_AT: Point = Point::new(MIDDLE.x, 8);
const WARNING_TIME: Ticks = Ticks::from_seconds(2);
const FRENZY_TIME: u32 = 3 * TICKS_PER_SECOND;
const GO_TIME: Ticks = Ticks(30);
/// A banner unrolls this far each way in a tick, which also spreads its cost.
const UNROLL: i32 = 8;
/// By then it is as wide as the screen.
const UNROLLED: Ticks = Ticks((WIDTH / 2 / UNROLL) as u32);

/// Passes on only what lies inside `area`.
struct Window<'a> {
    overlay: &'a mut Overlay,
    area: Rect,
}

impl Surface for Window<'_> {
    fn stamp(&mut self, stamp: Stamp) {
        self.overlay.stamp(stamp.clipped(self.area));
    }

    /// Most letters lie inside, and are much cheaper to list without clipping.
    fn inked(&mut self, sprite: &'static Sprite, corner: Point, ink: Ink) {
        if self.area.holds(&sprite.area(corner)) {
            self.overlay.inked(sprite, corner, ink);
        } else {
            self.stamp(Stamp::of(sprite, corner, ink));
        }
    }
}

struct Banners<'a> {
    overlay: &'a mut Overlay,
    lines: &'a mut Lines,
}

#[derive(Default)]
pub struct Lines {
    headline: Line,
    ribbon: Line,
    /// Every step of unrolling lists all the letters, so a PC that is short of time takes fewer.
    pub is_hasty: bool,
}

/// Words that are listed only while they unroll.
#[derive(Default)]
struct Line {
    /// By the words, and the width that shows.
    group: Group<(Label, i32)>,
    full_width: i32,
}

impl Line {
    /// `list` is given the width that shows, and returns the full one.
    fn draw(
        &mut self,
        overlay: &mut Overlay,
        text: &str,
        width: i32,
        list: impl FnOnce(&mut Overlay, i32) -> i32,
    ) {
        let is_known = self.group.look().is_some_and(|(shown, _)| **shown == *text);
        let width = width.min(if is_known { self.full_width } else { WIDTH });
        let full_width = &mut self.full_width;
        self.group
            .draw(overlay, (text.into(), width), |overlay| *full_width = list(overlay, width));
    }
}

impl Lines {
    /// `openness` is the time since a line began to unroll, or until it is rolled up.
    fn width_after(&self, openness: Ticks) -> i32 {
        (2 * UNROLL * openness.0 as i32) << u8::from(self.is_hasty)
    }
}

/// The pick-up that somebody has just got.
#[derive(Default)]
pub struct News {
    text: Label,
    left: Ticks,
}

impl News {
    const LIFE: Ticks = Ticks::from_millis(1_300);

    pub const fn tick(&mut self) {
        self.left.count_down();
    }

    pub fn react(&mut self, event: &Event) {
        self.text = match *event {
            Event::PickedUp { pick_up, .. } => label!("{}!", looks::words(pick_up).0),
            Event::Snatched { pick_up, .. } => label!("{} snatched!", looks::words(pick_up).0),
            _ => return,
        };
        self.left = Self::LIFE;
    }
}

pub fn verdict_of_trial(trial: &Trial, score: u16) -> &'static str {
    ["No medal", "Bronze medal!", "Silver medal!", "Gold medal!"][trial.marks_reached(score)]
}

pub fn is_verdict_unrolling(sight: &Sight) -> bool {
    matches!(sight.phase, Phase::RoundEnd { .. }) && ROUND_END_PAUSE - sight.timer < UNROLLED
}

pub fn draw(
    game: &FruitPopper,
    cast: &Cast,
    news: &News,
    lines: &mut Lines,
    overlay: &mut Overlay,
) {
    let banners = &mut Banners { overlay, lines };
    let sight = game.sight();
    let left = sight.timer;
    match sight.phase {
        Phase::Countdown => draw_countdown(game, left, banners),
        Phase::Playing if game.round_length() - left < GO_TIME => {
            draw_go(game.round_length() - left, banners.overlay)
        }
        Phase::SuddenDeath => {
            let age = sight.figures.sudden_death - left;
            warn("Sudden death: next pop wins", age, 2 * WARNING_TIME.0, banners);
        }
        Phase::RoundEnd { winner } => {
            let verdict = game.trial().map(|trial| verdict_of_trial(trial, game.scores()[0]));
            let text = match (leader(game.wins()).filter(|_| game.is_decided()), winner) {
                _ if verdict.is_some() => label!("{}", verdict.unwrap_or_default()),
                (Some(seat), _) => label!("{} wins!", cast.names[seat]),
                (None, Some(seat)) => label!("Round to {}", cast.names[seat]),
                (None, None) => label!("A draw!"),
            };
            ribbon(&text, MIDDLE, (ROUND_END_PAUSE - left).min(left), banners);
        }
        Phase::Playing => match (sight.frenzy(), sight.swarm.map(|swarm| swarm.warning)) {
            (Some(age), _) if age.0 < FRENZY_TIME => {
                warn("Frenzy! Behind? Pops count 2", age, FRENZY_TIME, banners)
            }
            _ if !news.left.is_zero() => {
                warn(&news.text, News::LIFE - news.left, News::LIFE.0, banners)
            }
            (_, Some(warning)) if !warning.is_zero() => headline("Locusts!", warning, banners),
            _ => {
                let age = Ticks::from_seconds(WARNING_SECONDS) - left;
                warn("Ten seconds!", age, WARNING_TIME.0, banners);
            }
        },
        _ => {}
    }
}

/// How far to each side of the middle the first countdown goes, with its ribbon if it has one.
pub fn countdown_reach(game: &FruitPopper) -> i32 {
    if game.best_of() > 1 { 64 } else { 16 }
}

fn draw_countdown(game: &FruitPopper, left: Ticks, banners: &mut Banners) {
    if game.best_of() > 1 {
        let round = game.rounds().len() + 1;
        let is_last = round == usize::from(game.best_of());
        let text = if is_last { label!("Final round") } else { label!("Round {round}") };
        ribbon(&text, MIDDLE.offset(0, -40), (COUNTDOWN - left).min(left), banners);
    }
    if let Some(trial) = game.trial() {
        let task = match trial.counted {
            Counted::Pops => "Pop tomatoes",
            Counted::CleanPops => "Pop only tomatoes",
            Counted::Spoiled => "Spoil grapes",
            Counted::Pricks => "Prick your rival",
        };
        ribbon(task, MIDDLE.offset(0, -40), (COUNTDOWN - left).min(left), banners);
    }
    let age = (COUNTDOWN - left).0;
    let digit = art::COUNTDOWN.iter().rev().nth((age / TICKS_PER_SECOND) as usize);
    // The first frame has the choice to clear away.
    if let Some(digit) = digit.filter(|_| age > 0) {
        let drop = Ease::Overshoot.between(-10, 0, (age % TICKS_PER_SECOND) & !1, 14);
        banners.overlay.sprite_centred(digit, MIDDLE.offset(0, drop));
    }
}

/// It comes and goes a slice at a time.
fn draw_go(age: Ticks, overlay: &mut Overlay) {
    const SLICES: u32 = 4;
    let corner = art::GO.centred_on(MIDDLE);
    for slice in (age.0 + SLICES).saturating_sub(GO_TIME.0)..age.0.min(SLICES) {
        let area = Rect::at(corner.offset(16 * slice as i32, 0), 16, art::GO.height());
        overlay.stamp(Stamp::of(&art::GO, corner, Ink::Own).clipped(area));
    }
}

fn warn(text: &str, age: Ticks, life: u32, banners: &mut Banners) {
    let openness = age.min(Ticks(life) - age);
    if !openness.is_zero() {
        headline(text, openness, banners);
    }
}

fn headline(text: &str, openness: Ticks, banners: &mut Banners) {
    let width = banners.lines.width_after(openness);
    banners.lines.headline.draw(banners.overlay, text, width, |overlay, width| {
        let area = Rect::around(WARNING_AT, width, 16);
        let (at, full_width) = (WARNING_AT.offset(0, -6), Font::GOLD.width(text));
        Window { overlay, area }.text(text, at.offset(-(full_width / 2), 0), Pen::GOLD);
        full_width + 2
    });
}

fn ribbon(text: &str, centre: Point, openness: Ticks, banners: &mut Banners) {
    let (length, height) = (art::RIBBON.width(), art::RIBBON.height());
    let width = banners.lines.width_after(openness);
    banners.lines.ribbon.draw(banners.overlay, text, width, |overlay, width| {
        let full = Rect::around(centre, (Font::GOLD.width(text) / length + 3) * length, height);
        list_ribbon(text, full, Rect::around(centre, width, height).intersection(full), overlay);
        full.width() + 2
    });
}

fn list_ribbon(text: &str, full: Rect, area: Rect, overlay: &mut Overlay) {
    let (centre, length) = (full.centre(), art::RIBBON.width());
    if area.is_empty() {
        return;
    }
    let mut window = Window { overlay, area };
    for x in (full.left..full.right).step_by(length as usize) {
        window.sprite(&art::RIBBON, Point::new(x, full.top));
    }
    window.text(text, centre.offset(0, -6), Pen::GOLD.centred());
    for x in [area.left, area.right] {
        overlay.sprite_centred(&art::RIBBON_END, Point::new(x, centre.y));
    }
}
