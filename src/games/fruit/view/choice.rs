//! The fruit choice: a market stall that stands over the garden until the first countdown. Each
//! player is on the side where they will start.

use super::figure::{Act, Figure};
use super::{THEME, looks, portrait};
use crate::art::fruit as art;
use crate::engine::{Buttons, Seat};
use crate::games::fruit::rules::{Fruit, FruitPopper, Phase, Sight};
use crate::gfx::curves::sine;
use crate::gfx::palette::{CREAM, GOLD, GREY, INK, SKY, WHITE, WOOD};
use crate::gfx::{Canvas, Font, Overlay, Pen, Point, Rect, Surface};
use crate::input::Input;
use crate::players::Mood;
use crate::session::{Cast, Role};
use crate::ui;

const PANEL: Rect = Rect::new(8, 16, 301, 141);
const SCENE: Rect = Rect { bottom: 138, ..PANEL.inset(4) };
const STALL: Rect = Rect { left: 63, top: SCENE.top + 2, right: 255, bottom: 122 };
/// Each fruit's heap and crate.
const STANDS: [Rect; 2] = [Rect::new(72, 58, 84, 64), Rect::new(162, 58, 84, 64)];
/// The middle of each player's side.
const SIDES: [i32; 2] = [37, 280];
const LAWN_TOP: i32 = 104;

pub struct Choice {
    cast: Cast,
    characters: [u8; 2],
    /// From left to right.
    seats: [Seat; 2],
    /// By seat: left, right and thumbtack.
    keys: [[&'static str; 3]; 2],
    is_open: bool,
}

pub const fn belongs_in(phase: Phase) -> bool {
    matches!(phase, Phase::Choosing | Phase::Chosen { .. })
}

pub fn fruit_at(point: Point) -> Option<Fruit> {
    Fruit::BOTH.into_iter().find(|&fruit| STANDS[fruit as usize].contains(point))
}

impl Choice {
    pub fn new(game: &FruitPopper, cast: &Cast, input: &Input) -> Self {
        let keys = Seat::BOTH.map(|seat| {
            [Buttons::LEFT, Buttons::RIGHT, Buttons::A]
                .map(|it| input.legend(cast.keys_of(seat), it))
        });
        let (characters, seats) = (game.characters(), game.seats_from_the_left());
        Self { cast: *cast, characters, seats, keys, is_open: false }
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
        canvas.within(SCENE, paint_stall);
        for (side, (seat, x)) in self.seats.into_iter().zip(SIDES).enumerate() {
            let corner = Point::new(x - portrait::SIDE / 2, SCENE.top + 10);
            portrait::paint(canvas, self.characters[seat], Mood::Calm, corner);
            let area = Rect::new(x - 24, corner.y + portrait::SIDE + 2, 48, 22);
            let name = &self.cast.names[seat];
            canvas.within(area, |canvas| {
                canvas.paragraph(name, area, Pen::small(INK.shade(2)).centred());
            });
            if self.cast.roles[seat] == Role::Person {
                self.paint_keys(seat, side == 1, canvas);
            }
        }
        if self.cast.people() == 0 {
            let at = Point::new(PANEL.centre().x, SCENE.bottom + 4);
            canvas.text(
                "The first to pick gets their choice.",
                at,
                Pen::small(GREY.shade(6)).centred(),
            );
        }
    }

    fn paint_keys(&self, seat: Seat, is_right: bool, canvas: &mut Canvas) {
        let [left, right, tack] = self.keys[seat];
        let parts = [(left, ""), (right, "Point"), (tack, "Pick")];
        let width = |(key, meaning)| {
            ui::key_cap_width(key)
                + Font::SMALL.width(meaning)
                + if meaning.is_empty() { 2 } else { 8 }
        };
        let total: i32 = parts.into_iter().map(width).sum();
        let mut at = Point::new(
            if is_right { SCENE.right - total } else { SCENE.left + 3 },
            SCENE.bottom + 2,
        );
        for (key, meaning) in parts {
            let cap = ui::key_cap(canvas, key, at);
            canvas.text(meaning, at.offset(cap + 3, 2), Pen::small(GREY.shade(6)));
            at.x += width((key, meaning));
        }
    }

    pub fn draw(&self, sight: &Sight, time: u32, overlay: &mut Overlay) {
        // A computer that waits for a person takes what is left.
        let fruits =
            Seat::BOTH.map(|seat| match (self.cast.roles[seat], self.cast.roles[seat.other()]) {
                (Role::Computer, Role::Person) => sight.players[seat.other()].fruit.other(),
                _ => sight.players[seat].fruit,
            });
        for (stand, fruit) in STANDS.into_iter().zip(Fruit::BOTH) {
            let is_wanted = Seat::BOTH
                .into_iter()
                .any(|seat| fruits[seat] == fruit && self.cast.roles[seat] == Role::Person);
            let bounce = if is_wanted { sine((time & !1) as i32 * 5, 4).abs() } else { 0 };
            let corner = Point::new(stand.centre().x - 16, stand.top + 4 - bounce);
            overlay.sprite(&art::BIG_FRUIT[fruit as usize], corner);
        }
        for ((seat, x), side) in self.seats.into_iter().zip(SIDES).zip([-1, 1]) {
            let act =
                if sight.phase == (Phase::Chosen { by: seat }) { Act::Cheer } else { Act::IDLE };
            Figure::new(self.characters[seat], fruits[seat], act, time)
                .draw(Point::new(x, 123), overlay);
            if self.cast.roles[seat] != Role::Computer || self.cast.people() == 0 {
                let at = Point::new(STANDS[fruits[seat] as usize].centre().x + 12 * side, 129);
                let tag = match (self.cast.people(), self.cast.roles[seat]) {
                    (1, Role::Person) => "You",
                    _ => ["P1", "P2"][seat],
                };
                let pen = Pen::small(WHITE).shadowed();
                overlay.sprite_centred(&art::POINTERS[1], at);
                overlay.text(
                    tag,
                    at.offset(7 * side, -3),
                    if side < 0 { pen.right() } else { pen },
                );
            }
        }
    }
}

fn paint_stall(canvas: &mut Canvas) {
    canvas.gradient(Rect { bottom: LAWN_TOP, ..SCENE }, SKY, 4, 7);
    canvas.tile(Rect { top: LAWN_TOP, ..SCENE }, &art::ORCHARD_FLOOR[1]);
    let back = Rect { top: STALL.top + 8, ..STALL.inset(4) };
    canvas.gradient(back, WOOD, 0, 3);
    for x in (back.left..back.right).step_by(12) {
        canvas.darken(Rect { left: x, right: x + 1, ..back });
    }
    canvas.darken(Rect::new(STALL.left + 3, STALL.bottom, STALL.width(), 3));
    for x in [STALL.left + 2, STALL.right - 8] {
        let post = Rect { left: x, right: x + 6, ..STALL };
        canvas.fill(post, INK.shade(1));
        canvas.fill(post.inset(1), WOOD.shade(4));
        canvas.bevel(post.inset(1), WOOD.shade(6), WOOD.shade(2));
    }
    for x in (STALL.left..STALL.right).step_by(art::AWNING.width() as usize) {
        canvas.sprite(&art::AWNING, Point::new(x, STALL.top));
    }
    canvas.text(
        "Pick your fruit",
        Point::new(STALL.centre().x, STALL.top + 22),
        Pen::GOLD.centred(),
    );
    for (stand, fruit) in STANDS.into_iter().zip(Fruit::BOTH) {
        let crate_top = stand.bottom - art::CRATE.height();
        for (count, rise) in [(5, 21), (6, 12)] {
            for place in 0..count {
                let x = stand.centre().x - 2 - 13 * count / 2 + 13 * place;
                canvas.sprite(
                    looks::fresh(fruit, false),
                    Point::new(x, crate_top - rise + place % 2),
                );
            }
        }
        canvas.sprite(&art::CRATE, Point::new(stand.left, crate_top));
        let ticket = Rect::around(Point::new(stand.centre().x, crate_top + 11), 56, 13);
        canvas.fill(ticket, CREAM.shade(7));
        canvas.border(ticket, GOLD.shade(1));
        let look = looks::of(fruit);
        canvas.text(
            look.name,
            ticket.centre().offset(0, -3),
            Pen::small(look.ramp.shade(2)).centred(),
        );
    }
}
