//! The fruit choice: a panel that lies over the garden until the first countdown.

use super::figure::{Act, Figure};
use super::{THEME, looks};
use crate::art::fruit as art;
use crate::engine::{Buttons, Seat};
use crate::games::fruit::rules::{Fruit, Phase, Sight};
use crate::gfx::curves::sine;
use crate::gfx::palette::{GOLD, GREY, INK, WHITE};
use crate::gfx::{Canvas, Font, Overlay, Pen, Point, Rect, Surface};
use crate::input::Input;
use crate::session::{Cast, Role};
use crate::ui;

const PANEL: Rect = Rect::new(48, 16, 221, 141);
const CARDS: [Rect; 2] = [Rect::new(58, 41, 97, 80), Rect::new(162, 41, 97, 80)];
const KEYS_TOP: i32 = 126;

pub struct Choice {
    cast: Cast,
    characters: [u8; 2],
    /// By seat: left, right and thumbtack.
    keys: [[&'static str; 3]; 2],
    is_open: bool,
}

pub const fn belongs_in(phase: Phase) -> bool {
    matches!(phase, Phase::Choosing | Phase::Chosen { .. })
}

pub fn fruit_at(point: Point) -> Option<Fruit> {
    Fruit::BOTH.into_iter().find(|&fruit| CARDS[fruit as usize].contains(point))
}

impl Choice {
    pub fn new(cast: &Cast, characters: [u8; 2], input: &Input) -> Self {
        let keys = Seat::BOTH.map(|seat| {
            [Buttons::LEFT, Buttons::RIGHT, Buttons::A]
                .map(|it| input.legend(cast.keys_of(seat), it))
        });
        Self { cast: *cast, characters, keys, is_open: false }
    }

    pub const fn is_open(&self) -> bool {
        self.is_open
    }

    /// Returns the area that must be painted over.
    pub const fn close(&mut self) -> Rect {
        self.is_open = false;
        Rect::at(PANEL.corner(), PANEL.width() + 3, PANEL.height() + 3)
    }

    pub fn open(&mut self, canvas: &mut Canvas) {
        self.is_open = true;
        ui::panel(canvas, PANEL, THEME);
        let middle = PANEL.centre().x;
        canvas.text("Pick your fruit", Point::new(middle, PANEL.top + 8), Pen::GOLD.centred());
        for (card, fruit) in CARDS.into_iter().zip(Fruit::BOTH) {
            let (look, x) = (looks::of(fruit), card.centre().x);
            canvas.gradient(card, look.ramp, 0, 3);
            canvas.border(card, INK.shade(1));
            canvas.bevel(card.inset(1), look.ramp.shade(5), look.ramp.shade(2));
            canvas.text(
                look.name,
                Point::new(x, card.top + 5),
                Pen::bold(WHITE).shadowed().centred(),
            );
        }
        let mut y = KEYS_TOP + if self.cast.people() == 2 { 0 } else { 7 };
        for seat in Seat::BOTH.into_iter().filter(|&seat| self.cast.roles[seat] == Role::Person) {
            let ([left, right, tack], pen) = (self.keys[seat], Pen::small(GREY.shade(6)));
            let mut at = Point::new(CARDS[0].left, y);
            canvas.text(
                &Font::SMALL.fitted(&self.cast.names[seat], 40),
                at.offset(0, 2),
                Pen::small(GOLD.shade(5)),
            );
            at.x += 42;
            for (key, meaning) in [(left, ""), (right, "Point"), (tack, "Pick")] {
                at.x += ui::key_cap(canvas, key, at) + 2;
                canvas.text(meaning, at.offset(2, 2), pen);
                at.x += if meaning.is_empty() { 0 } else { Font::SMALL.width(meaning) + 12 };
            }
            y += 13;
        }
        if self.cast.people() == 0 {
            let pen = Pen::small(GREY.shade(6)).centred();
            canvas.text("The first to pick gets their choice.", Point::new(middle, y + 2), pen);
        }
    }

    pub fn draw(&self, sight: &Sight, time: u32, overlay: &mut Overlay) {
        // A computer that waits for a person takes what is left.
        let fruits =
            Seat::BOTH.map(|seat| match (self.cast.roles[seat], self.cast.roles[seat.other()]) {
                (Role::Computer, Role::Person) => sight.players[seat.other()].fruit.other(),
                _ => sight.players[seat].fruit,
            });
        for (card, fruit) in CARDS.into_iter().zip(Fruit::BOTH) {
            let is_wanted = Seat::BOTH
                .into_iter()
                .any(|seat| fruits[seat] == fruit && self.cast.roles[seat] == Role::Person);
            let bounce = if is_wanted { sine(time as i32 * 5, 3).abs() } else { 0 };
            let corner = Point::new(card.centre().x - 16, card.top + 18 - bounce);
            overlay.sprite(&art::BIG_FRUIT[fruit as usize], corner);
        }
        for seat in Seat::BOTH {
            let card = CARDS[fruits[seat] as usize];
            let aside = if fruits[0] == fruits[1] { [-14, 14][seat] } else { 0 };
            let at = Point::new(card.centre().x + aside, card.bottom - 12);
            let act =
                if sight.phase == (Phase::Chosen { by: seat }) { Act::Cheer } else { Act::IDLE };
            Figure::new(self.characters[seat], fruits[seat], act, time).draw(at, overlay);
            if self.cast.roles[seat] == Role::Person {
                let tag = if self.cast.people() == 2 { ["P1", "P2"][seat] } else { "You" };
                let pen = Pen::small(GOLD.shade(6)).shadowed();
                let (dx, pen) = if seat == Seat::One { (-12, pen.right()) } else { (12, pen) };
                overlay.text(tag, at.offset(dx, -6), pen);
            }
        }
    }
}
