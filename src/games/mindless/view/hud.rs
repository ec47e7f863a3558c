//! The bars above and below the table: images, scores, tries, round, prompt and SneakAPeek.

use super::cards::{Cards, Side};
use super::layout::{BOTTOM_BAR, PEEK_BUTTON, TOP_BAR, image_frame, plaque};
use super::seat_ramp;
use super::status::{Captions, Prompt};
use crate::art::mindless as art;
use crate::engine::Seat;
use crate::games::mindless::rules::{Face, KINDS, Kind, Look, Omen, Phase, Table};
use crate::gfx::palette::{CREAM, GOLD, GREEN, INK, RED, VIOLET, WHITE, WINE};
use crate::gfx::{Canvas, Colour, Font, Pen, Point, Ramp, Rect, Surface};
use crate::label;

const BAR: Colour = WINE.shade(1);
const ROUND: Rect = Rect::new(3, 189, 63, 11);
pub const PROMPT: Rect = Rect::new(66, 189, 160, 11);
pub const NAME_WIDTH: i32 = plaque(Seat::One).width() - 4;
const TRIES_PER_ROW: i32 = 5;
/// Ticks for which each icon shows while an image is being drawn.
const SPIN: u8 = 5;

/// Something on the bars, with all that decides how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Image(Omen, Option<Kind>),
    Left(Omen, Option<u8>),
    Name(Seat, bool),
    Score(Seat, bool, i32),
    Tries(Seat, Option<u8>),
    Round { leg: u8, round: u16 },
    Prompt(Prompt),
}

const ITEMS: usize = 12;
type Items = [Item; ITEMS];

pub struct Hud {
    captions: Captions,
    shown: Items,
    /// What the items were last worked out from, once they are all painted.
    settled: Option<(Phase, u8, Prompt)>,
}

impl Hud {
    pub fn paint(canvas: &mut Canvas, table: &Table, captions: Captions) -> Self {
        let settings = &table.settings;
        for (omen, name, points) in [
            (Omen::Good, "Good", i32::from(settings.good_points)),
            (Omen::Bad, "Bad", -i32::from(settings.bad_points)),
        ] {
            paint_image_frame(canvas, image_frame(omen), omen);
            let text = if points == 0 { label!("{name}") } else { label!("{name} {points:+}") };
            write_beside(canvas, omen, 5, &text, omen_ramp(omen).shade(6));
        }
        for seat in Seat::BOTH {
            canvas.border(plaque(seat).inset(-1), INK.shade(1));
        }
        paint_peek_button(canvas, PEEK_BUTTON, settings.peek_points);
        let shown = items(table, captions.prompt(table, 0));
        let hud = Self { captions, shown, settled: None };
        hud.shown.iter().for_each(|&item| hud.paint_item(canvas, table, item));
        hud
    }

    /// Text is dear, so a frame repaints only the first item that has changed.
    pub fn update(&mut self, canvas: &mut Canvas, table: &Table, choosing_for: u32) {
        let prompt = self.captions.prompt(table, choosing_for);
        let moment = Some((table.phase, table.elapsed / SPIN, prompt));
        if self.settled == moment {
            return;
        }
        self.settled = moment;
        for (index, item) in items(table, prompt).into_iter().enumerate() {
            if item != self.shown[index] {
                self.paint_item(canvas, table, item);
                (self.shown[index], self.settled) = (item, None);
                return;
            }
        }
    }

    fn paint_item(&self, canvas: &mut Canvas, table: &Table, item: Item) {
        match item {
            Item::Image(omen, kind) => {
                let side = kind.map_or(Side::Back, |kind| Side::Front(Face::Icon(kind)));
                Cards::LARGE.with_icons(table.settings.icons).paint(
                    canvas,
                    image_frame(omen).inset(2),
                    side,
                );
            }
            Item::Left(omen, left) => {
                let area = Rect::new([31, 243][omen as usize], 16, 46, 9);
                canvas.within(area, |canvas| {
                    paint_top_bar(canvas);
                    let text = left.map(|left| label!("{left} left")).unwrap_or_default();
                    write_beside(canvas, omen, area.top, &text, CREAM.shade(5));
                });
            }
            Item::Name(seat, active) => {
                let area = Rect { bottom: 13, ..plaque(seat) };
                paint_plaque(canvas, seat, active, area, &|canvas| {
                    let pen = Pen::small(if active { WHITE } else { seat_ramp(seat).shade(4) });
                    let at = Point::new(area.centre().x, area.top + 3);
                    canvas.text(&self.captions.names[seat], at, pen.centred());
                });
            }
            Item::Score(seat, active, score) => paint_score(canvas, seat, active, score),
            Item::Tries(seat, left) => paint_tries(canvas, seat, left, table.settings.tries),
            Item::Round { leg, round } => {
                let limit = table.settings.round_limit.map(|limit| label!("/{limit}"));
                let limit = limit.unwrap_or_default();
                let text = match table.settings.legs {
                    1 => label!("Round {round}{}", &*limit),
                    _ => label!("Leg {leg} · {round}{}", &*limit),
                };
                write_below(canvas, ROUND, &text, Pen::small(GOLD.shade(4)));
            }
            Item::Prompt(prompt) => {
                let (text, colour) = self.captions.wording(prompt);
                write_below(canvas, PROMPT, &text, Pen::small(colour).centred());
            }
        }
    }
}

pub const fn omen_ramp(omen: Omen) -> Ramp {
    [GREEN, RED][omen as usize]
}

pub fn paint_image_frame(canvas: &mut Canvas, frame: Rect, omen: Omen) {
    let ramp = omen_ramp(omen);
    canvas.border(frame.inset(-1), INK.shade(1));
    canvas.bevel(frame, ramp.shade(5), ramp.shade(2));
    canvas.bevel(frame.inset(1), ramp.shade(3), ramp.shade(4));
}

pub fn paint_top_bar(canvas: &mut Canvas) {
    canvas.gradient(TOP_BAR, WINE, 3, 1);
}

fn items(table: &Table, prompt: Prompt) -> Items {
    let [good, bad] = Omen::BOTH.map(|omen| image_items(table, omen));
    let [one, two] = Seat::BOTH.map(|seat| {
        let decided = matches!(
            table.phase,
            Phase::Uncovering(Look::Last) | Phase::Looking(Look::Last) | Phase::Over
        );
        let active = Some(seat) == if decided { table.leader() } else { Some(table.turn) };
        [
            Item::Name(seat, active),
            Item::Score(seat, active, table.players[seat].score),
            Item::Tries(seat, active.then_some(if decided { 0 } else { table.tries_left })),
        ]
    });
    let (round, prompt) =
        (Item::Round { leg: table.leg, round: table.round }, Item::Prompt(prompt));
    [
        good[0], bad[0], one[0], one[1], one[2], two[0], two[1], two[2], good[1], bad[1], round,
        prompt,
    ]
}

/// A new image spins through the icons like a fruit machine before it settles.
fn image_items(table: &Table, omen: Omen) -> [Item; 2] {
    let image = table.image(omen);
    let is_new = matches!(table.phase, Phase::Drawing { both } if both || omen == Omen::Bad);
    let beat = table.elapsed / SPIN;
    if is_new && beat < table.settings.tuning.draw / 2 / SPIN {
        let passing =
            (usize::from(beat) * 7 + omen as usize * 11 + usize::from(table.round)) % KINDS;
        [Item::Image(omen, Some(Kind(passing as u8))), Item::Left(omen, None)]
    } else {
        [Item::Image(omen, image.map(|it| it.kind)), Item::Left(omen, image.map(|it| it.left))]
    }
}

/// Writes on the top bar, on the inner side of an image's frame.
fn write_beside(canvas: &mut Canvas, omen: Omen, y: i32, text: &str, colour: Colour) {
    let (frame, pen) = (image_frame(omen), Pen::small(colour));
    match omen {
        Omen::Good => canvas.text(text, Point::new(frame.right + 3, y), pen),
        Omen::Bad => canvas.text(text, Point::new(frame.left - 3, y), pen.right()),
    }
}

fn write_below(canvas: &mut Canvas, area: Rect, text: &str, pen: Pen) {
    canvas.within(area, |canvas| {
        canvas.fill(BOTTOM_BAR, BAR);
        canvas.text(text, Point::new(pen.align.anchor(area), area.top + 1), pen);
    });
}

/// Repaints one `part` of a plaque, which is lit while its player is the one to move.
fn paint_plaque(
    canvas: &mut Canvas,
    seat: Seat,
    active: bool,
    part: Rect,
    contents: &dyn Fn(&mut Canvas),
) {
    let (ground, rim) = if active {
        (seat_ramp(seat).shade(2), GOLD.shade(5))
    } else {
        (INK.shade(2), INK.shade(5))
    };
    canvas.within(part, |canvas| {
        canvas.fill(plaque(seat), ground);
        canvas.bevel(plaque(seat), rim, rim.lighter(-2));
        contents(canvas);
    });
}

fn paint_score(canvas: &mut Canvas, seat: Seat, active: bool, score: i32) {
    let area = Rect { left: plaque(seat).left + 33, top: 13, ..plaque(seat) };
    paint_plaque(canvas, seat, active, area, &|canvas| {
        let (text, at) = (label!("{score}"), Point::new(area.right - 3, area.top));
        if Font::GOLD.width(&text) <= area.width() - 3 {
            canvas.text(&text, at, Pen::GOLD.right());
        } else {
            canvas.text(&text, at.offset(0, 3), Pen::small(GOLD.shade(5)).right());
        }
    });
}

fn paint_tries(canvas: &mut Canvas, seat: Seat, left: Option<u8>, tries: u8) {
    let area = Rect { right: plaque(seat).left + 33, top: 13, ..plaque(seat) };
    paint_plaque(canvas, seat, left.is_some(), area, &|canvas| {
        let Some(left) = left else { return };
        let roomy = tries <= 3;
        let (pips, top) = match tries {
            _ if roomy => (&art::LARGE_TRIES, 3),
            ..=5 => (&art::TRIES, 4),
            _ => (&art::TRIES, 1),
        };
        for pip in 0..i32::from(tries) {
            let sprite = &pips[usize::from(pip >= left.into())];
            let step = sprite.width() + 1;
            let (x, y) = (pip % TRIES_PER_ROW * step, pip / TRIES_PER_ROW * step);
            canvas.sprite(sprite, area.corner().offset(3 + x, top + y));
        }
    });
}

pub fn paint_peek_button(canvas: &mut Canvas, button: Rect, points: u8) {
    canvas.fill(button, VIOLET.shade(4));
    canvas.bevel(button, VIOLET.shade(6), VIOLET.shade(1));
    canvas.sprite(&art::EYE, button.corner().offset(2, 2));
    let text = if points > 0 { label!("SneakAPeek -{points}") } else { label!("SneakAPeek") };
    let at = Point::new(button.centre().x + 7, button.top + 2);
    canvas.text(&text, at, Pen::small(WHITE).centred());
}
