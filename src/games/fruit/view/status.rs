//! The status bar: a panel for each player and the clock. Each part is painted when it changes.

use super::figure::{self, Act};
use super::{looks, terrain};
use crate::art::fruit as art;
use crate::engine::{Rules, Seat};
use crate::games::fruit::rules::{Fruit, FruitPopper, Phase, PickUp, Trial, WARNING_SECONDS};
use crate::gfx::palette::{GOLD, INK, NAVY, RED, WHITE, WOOD};
use crate::gfx::{Canvas, Font, HEIGHT, Ink, Label, Pen, Point, Rect, Surface};
use crate::label;
use crate::session::Cast;

const BAR: Rect = Rect { top: terrain::AREA.bottom, bottom: HEIGHT, ..terrain::AREA };
const PANEL_WIDTH: i32 = 132;
const CLOCK: Rect = Rect::around(BAR.centre(), 48, 18);
// A panel's parts, by their distance from the edge of the screen and their width.
const FACE: (i32, i32) = (4, 16);
const NAME: (i32, i32) = (23, 62);
const FRUIT: (i32, i32) = (86, 16);
const SCORE: (i32, i32) = (102, 28);

/// What stands beside the score.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Sign {
    Fruit,
    Power(PickUp),
    Doubled,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Shown {
    /// `None` until the choice is made.
    fruit: Option<Fruit>,
    score: u16,
    wins: u16,
    mood: Act,
    is_crowned: bool,
    sign: Sign,
}

struct Panel {
    name: Label,
    character: u8,
    is_left: bool,
    wins_needed: u16,
    shown: Shown,
    /// In a challenge, seat two's panel shows the marks, and its score is how many are reached.
    trial: Option<Trial>,
}

pub struct StatusBar {
    panels: [Panel; 2],
    /// The seconds shown, and whether they are a warning.
    clock: (u32, bool),
}

impl StatusBar {
    pub fn new(game: &FruitPopper, cast: &Cast, canvas: &mut Canvas) -> Self {
        let panels = Seat::BOTH.map(|seat| Panel {
            name: Font::SMALL.fitted(&cast.names[seat], NAME.1 - 1),
            character: game.characters()[seat],
            is_left: seat == game.seats_from_the_left()[0],
            trial: game.trial().copied().filter(|_| seat == Seat::Two),
            wins_needed: u16::from(game.best_of() / 2 + 1),
            shown: Shown::of(game, seat),
        });
        let bar = Self { panels, clock: clock_of(game) };
        let housing = Rect { left: PANEL_WIDTH, right: BAR.right - PANEL_WIDTH, ..BAR };
        canvas.gradient(housing, WOOD, 5, 3);
        canvas.border(housing, INK.shade(1));
        canvas.bevel(housing.inset(1), WOOD.shade(6), WOOD.shade(2));
        canvas.bevel(CLOCK, WOOD.shade(1), WOOD.shade(6));
        bar.paint_clock(canvas);
        bar.panels.iter().for_each(|panel| panel.paint_whole(canvas));
        bar
    }

    /// Paints one part that is out of date, and says whether there was one.
    pub fn update(&mut self, game: &FruitPopper, canvas: &mut Canvas) -> bool {
        let clock = clock_of(game);
        if clock != self.clock {
            self.clock = clock;
            self.paint_clock(canvas);
            return true;
        }
        self.panels[Seat::One].update(Shown::of(game, Seat::One), canvas)
            || self.panels[Seat::Two].update(Shown::of(game, Seat::Two), canvas)
    }

    fn paint_clock(&self, canvas: &mut Canvas) {
        let (seconds, is_urgent) = self.clock;
        let (paper, ink) = match (is_urgent, seconds % 2) {
            (false, _) => (INK.shade(2), WHITE),
            (true, 0) => (RED.shade(3), WHITE),
            (true, _) => (RED.shade(1), GOLD.shade(6)),
        };
        let text = label!("{}:{}{}", seconds / 60, seconds % 60 / 10, seconds % 10);
        canvas.within(CLOCK.inset(1), |canvas| {
            canvas.fill(CLOCK, paper);
            canvas.text(&text, CLOCK.centre().offset(0, -5), Pen::bold(ink).centred());
        });
    }
}

fn clock_of(game: &FruitPopper) -> (u32, bool) {
    let (seconds, phase) = (game.clock().seconds_rounded_up(), game.sight().phase);
    (seconds, phase == Phase::SuddenDeath || phase.is_live() && seconds <= WARNING_SECONDS)
}

impl Shown {
    fn of(game: &FruitPopper, seat: Seat) -> Self {
        let sight = game.sight();
        if let Some(trial) = game.trial().filter(|_| seat == Seat::Two) {
            let score = trial.marks_reached(game.scores()[0]) as u16;
            return Self {
                fruit: None,
                score,
                wins: 0,
                mood: Act::IDLE,
                is_crowned: false,
                sign: Sign::Fruit,
            };
        }
        let player = &sight.players[seat];
        let mood = match sight.phase {
            Phase::RoundEnd { winner } | Phase::Over { winner } => Act::after(winner, seat),
            _ if player.slowed.is_zero() && player.immune.is_zero() => Act::IDLE,
            _ => Act::Reel,
        };
        let fruit = (sight.phase != Phase::Choosing).then_some(player.fruit);
        let wins = if game.rounds().is_empty() { 0 } else { game.wins()[seat] };
        let sign = match player.power {
            _ if sight.doubled() == Some(seat) => Sign::Doubled,
            Some((power, _)) => Sign::Power(power),
            None => Sign::Fruit,
        };
        Self {
            fruit,
            score: player.score,
            wins,
            mood,
            is_crowned: sight.crowned() == Some(seat),
            sign,
        }
    }
}

impl Panel {
    fn update(&mut self, wanted: Shown, canvas: &mut Canvas) -> bool {
        if wanted.fruit != self.shown.fruit {
            self.shown = wanted;
            self.paint_whole(canvas);
        } else if wanted.score != self.shown.score {
            self.shown.score = wanted.score;
            self.paint_score(canvas);
        } else if wanted.sign != self.shown.sign {
            self.shown.sign = wanted.sign;
            self.paint_sign(canvas);
        } else if (wanted.mood, wanted.is_crowned) != (self.shown.mood, self.shown.is_crowned) {
            (self.shown.mood, self.shown.is_crowned) = (wanted.mood, wanted.is_crowned);
            self.paint_face(canvas);
        } else if wanted.wins != self.shown.wins {
            self.shown.wins = wanted.wins;
            self.paint_pips(canvas);
        } else {
            return false;
        }
        true
    }

    fn part(&self, (from_edge, width): (i32, i32)) -> Rect {
        let left = if self.is_left { from_edge } else { BAR.right - from_edge - width };
        Rect::new(left, BAR.top + 4, width, 16)
    }

    fn area(&self) -> Rect {
        Rect { top: BAR.top, bottom: BAR.bottom, ..self.part((0, PANEL_WIDTH)) }
    }

    fn clear(&self, part: Rect, canvas: &mut Canvas) {
        let ramp = self.shown.fruit.map_or(NAVY, |fruit| looks::of(fruit).ramp);
        canvas.fill(part, ramp.shade(2));
    }

    fn paint_whole(&self, canvas: &mut Canvas) {
        let (area, ramp) = (self.area(), self.shown.fruit.map_or(NAVY, |it| looks::of(it).ramp));
        canvas.within(area, |canvas| {
            self.clear(area, canvas);
            canvas.border(area, INK.shade(1));
            canvas.bevel(area.inset(1), ramp.shade(4), ramp.shade(1));
            if self.trial.is_some() {
                return self.paint_score(canvas);
            }
            let name = self.part(NAME);
            let pen = if self.is_left { Pen::small(WHITE) } else { Pen::small(WHITE).right() };
            let drop = if self.wins_needed > 1 { 0 } else { 4 };
            canvas.text(&self.name, Point::new(pen.align.anchor(name), name.top + drop), pen);
            self.paint_sign(canvas);
            self.paint_face(canvas);
            self.paint_pips(canvas);
            self.paint_score(canvas);
        });
    }

    fn paint_sign(&self, canvas: &mut Canvas) {
        let (part, Some(fruit)) = (self.part(FRUIT), self.shown.fruit) else { return };
        canvas.within(part, |canvas| {
            self.clear(part, canvas);
            match self.shown.sign {
                Sign::Fruit => canvas.sprite(looks::fresh(fruit, false), part.corner()),
                Sign::Power(power) => canvas.sprite(&art::PICK_UPS[power as usize], part.corner()),
                Sign::Doubled => canvas.text(
                    "×2",
                    part.centre().offset(0, -3),
                    Pen::small(GOLD.shade(6)).centred(),
                ),
            }
        });
    }

    fn paint_face(&self, canvas: &mut Canvas) {
        // Until the choice is made there is no colour to dress the face in.
        let (part, Some(fruit)) = (self.part(FACE), self.shown.fruit) else { return };
        canvas.within(part, |canvas| {
            self.clear(part, canvas);
            figure::draw_head(
                self.character,
                fruit,
                self.shown.mood,
                part.corner(),
                Ink::Own,
                canvas,
            );
            if self.shown.is_crowned {
                canvas.sprite(&art::CROWN, part.corner().offset(3, 0));
            }
        });
    }

    fn paint_pips(&self, canvas: &mut Canvas) {
        for round in (0..self.wins_needed).filter(|_| self.wins_needed > 1) {
            let pip = &art::PIPS[usize::from(round < self.shown.wins)];
            let part = self.part((NAME.0 + i32::from(round) * (pip.width() + 1), pip.width()));
            canvas.sprite(pip, part.corner().offset(0, 10));
        }
    }

    fn paint_score(&self, canvas: &mut Canvas) {
        if let Some(trial) = &self.trial {
            for (number, mark) in (0..).zip(trial.marks) {
                let corner = self.area().corner().offset(10 + 40 * i32::from(number), 8);
                let colour = if number < self.shown.score { GOLD.shade(5) } else { NAVY.shade(7) };
                canvas.sprite(&art::SMALL_MEDALS[usize::from(number)], corner);
                canvas.text(&label!("{mark}"), corner.offset(12, -1), Pen::bold(colour));
            }
            return;
        }
        let part = self.part(SCORE);
        canvas.within(part, |canvas| {
            self.clear(part, canvas);
            let text = label!("{}", self.shown.score);
            canvas.text(&text, part.centre().offset(0, -6), Pen::GOLD.centred());
        });
    }
}
