//! A character: a head over a body, with a tack, a crown, a power or a drenching.

use super::looks;
use crate::art::fruit as art;
use crate::engine::{Seat, Ticks};
use crate::games::fruit::rules::{
    CHARACTERS, Direction, Fruit, Phase, PickUp, Pose, STAB_POSE, Sight, TILE_SIZE,
};
use crate::gfx::palette::{GREY, INK, LIME, WHITE};
use crate::gfx::{Ink, Point, Rect, Sprite, Surface};

const HEADS_EACH: usize = 5;
/// By character: for tomatoes, then for grapes.
static HEADS: [&[Sprite; 2 * HEADS_EACH]; CHARACTERS as usize] = [
    &crate::art::fruit_pip::HEADS,
    &crate::art::fruit_posy::HEADS,
    &crate::art::fruit_dell::HEADS,
    &crate::art::fruit_granny::HEADS,
    &crate::art::fruit_pete::HEADS,
    &crate::art::fruit_tatters::HEADS,
    &crate::art::fruit_sahara::HEADS,
    &crate::art::fruit_jack::HEADS,
    &crate::art::fruit_count::HEADS,
];
const BODIES_EACH_WAY: usize = 4;
/// The distance walked for each picture of the cycle.
const STRIDE: u8 = 6;
/// How far the tack is drawn back at each tick of a stab.
static TACK_RECOIL: [i32; STAB_POSE.0 as usize] = [0, 0, 0, 0, 0, 0, 2, 2, 5, 5];
/// By direction, from the body's centre.
static TACK_CORNERS: [Point; 4] =
    [Point::new(-3, -22), Point::new(-5, 2), Point::new(-20, -4), Point::new(2, -4)];
/// A power blinks for this long before it ends.
const POWER_WARNING: Ticks = Ticks::from_seconds(2);
static HOP: [i32; 8] = [0, 3, 5, 6, 5, 3, 0, 0];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Act {
    Stand(Direction),
    /// With the distance walked.
    Walk(Direction, u8),
    Stab(Direction, Ticks),
    Reel,
    Cheer,
    Sulk,
}

#[derive(Clone, Copy)]
pub struct Figure {
    pub character: u8,
    pub fruit: Fruit,
    pub act: Act,
    pub is_drenched: bool,
    pub is_flashing: bool,
    pub is_crowned: bool,
    pub power: Option<PickUp>,
    pub is_power_hidden: bool,
    pub time: u32,
}

/// A head with the face that goes with `act`.
#[inline]
pub fn draw_head(
    character: u8,
    fruit: Fruit,
    act: Act,
    corner: Point,
    ink: Ink,
    surface: &mut dyn Surface,
) {
    const BLANK: usize = HEADS_EACH - 1;
    let (head, mood) = match act {
        Act::Stand(way) | Act::Walk(way, _) | Act::Stab(way, _) => (way as usize, None),
        Act::Reel => (BLANK, Some(&art::MOODS[0])),
        Act::Cheer => (BLANK, Some(&art::MOODS[1])),
        Act::Sulk => (BLANK, Some(&art::MOODS[2])),
    };
    surface.inked(&HEADS[usize::from(character)][fruit as usize * HEADS_EACH + head], corner, ink);
    if let Some(mood) = mood {
        surface.sprite(mood, corner.offset(3, 8));
    }
}

impl Act {
    pub const IDLE: Self = Self::Stand(Direction::Down);

    /// How `seat` takes the result.
    pub fn after(winner: Option<Seat>, seat: Seat) -> Self {
        winner.map_or(Self::IDLE, |winner| if winner == seat { Self::Cheer } else { Self::Sulk })
    }
}

impl Figure {
    pub const fn new(character: u8, fruit: Fruit, act: Act, time: u32) -> Self {
        Self {
            character,
            fruit,
            act,
            is_drenched: false,
            is_flashing: false,
            is_crowned: false,
            power: None,
            is_power_hidden: false,
            time,
        }
    }

    pub fn in_play(sight: &Sight, seat: Seat, character: u8, time: u32) -> Self {
        const FLASH: Ticks = Ticks(3);
        let player = &sight.players[seat];
        let act = match (sight.phase, player.pose()) {
            (Phase::RoundEnd { winner } | Phase::Over { winner }, _) => Act::after(winner, seat),
            (_, Pose::Standing) => Act::Stand(player.facing),
            (_, Pose::Walking) => Act::Walk(player.facing, player.steps),
            (_, Pose::Stabbing(age)) => Act::Stab(player.facing, age),
            (_, Pose::Pushed(_)) => Act::Reel,
        };
        Self {
            is_drenched: !player.slowed.is_zero(),
            is_flashing: matches!(act, Act::Reel) && player.immune + FLASH > sight.figures.immunity,
            is_crowned: sight.phase.is_live() && sight.crowned() == Some(seat),
            power: player.power.map(|(power, _)| power),
            is_power_hidden: player
                .power
                .is_some_and(|(_, left)| left < POWER_WARNING && left.0 % 16 < 6),
            ..Self::new(character, player.fruit, act, time)
        }
    }

    /// What it may cover when it is drawn at `at`, leaving out the last pixel or two at its sides.
    pub fn reach(&self, at: Point) -> Rect {
        let body = Rect { left: at.x - 6, top: at.y - 18, right: at.x + 6, bottom: at.y + 6 };
        let Act::Stab(way, _) = self.act else { return body };
        let ((dx, dy), length) = (way.delta(), 14 + self.tack_extension());
        body.union(Rect::around(at.offset(dx * length, dy * length), 12, 12))
    }

    fn tack_extension(&self) -> i32 {
        if self.power == Some(PickUp::LongTack) { TILE_SIZE } else { 0 }
    }

    /// `at` is the middle of the square that it stands on.
    pub fn draw(&self, at: Point, surface: &mut dyn Surface) {
        const MOODS: usize = 4 * BODIES_EACH_WAY;
        let look = looks::of(self.fruit);
        let (body, rise, nod) = match self.act {
            Act::Stand(way) => (way as usize * BODIES_EACH_WAY, 0, 0),
            Act::Walk(way, steps) => {
                let foot = [1, 0, 2, 0][usize::from(steps / STRIDE) % 4];
                (way as usize * BODIES_EACH_WAY + foot, 0, i32::from(foot != 0))
            }
            Act::Stab(way, _) => (way as usize * BODIES_EACH_WAY + 3, 0, 1),
            Act::Cheer => (MOODS, HOP[self.time as usize / 4 % HOP.len()], 0),
            Act::Sulk => (MOODS + 1, 0, 2 + (self.time / 32 % 2) as i32),
            Act::Reel => (MOODS + 2, 2, 0),
        };
        let ink = if self.is_flashing { Ink::Flat(WHITE) } else { Ink::Own };
        let head = at.offset(-8, nod - rise - 15);
        surface.inked(&art::SHADOW, at.offset(-6, 4), Ink::Shadow);
        self.draw_tack(at, true, surface);
        surface.inked(&look.bodies[body], at.offset(-8, -rise - 2), ink);
        draw_head(self.character, self.fruit, self.act, head, ink, surface);
        self.draw_tack(at, false, surface);
        if matches!(self.act, Act::Cheer) {
            surface.sprite(&art::GLOVE, head.offset(-3, 9));
            surface.sprite(&art::GLOVE, head.offset(14, 9));
        }
        // Green, since the hat has the juice's own colour.
        if self.is_drenched {
            surface.tinted(&art::DRENCH[self.time as usize / 12 % 2], head.offset(1, 0), LIME);
        }
        if self.is_crowned {
            surface.sprite(&art::CROWN, head.offset(3, -2));
        }
        if let Some(power) = self.power.filter(|_| !self.is_power_hidden) {
            surface.sprite(&art::POWERS[power as usize], at.offset(1, 0));
        }
    }

    /// A tack that points away goes behind the body, and any other in front.
    #[inline(always)]
    fn draw_tack(&self, at: Point, is_behind: bool, surface: &mut dyn Surface) {
        if let Act::Stab(way, age) = self.act
            && is_behind == (way == Direction::Up)
        {
            let ((dx, dy), back) = (way.delta(), TACK_RECOIL[age.0 as usize]);
            let out = self.tack_extension() - back;
            if out > 0 {
                let hand = at.offset(4 * dx + 2 * dy.min(0).abs(), 4 * dy + dx.abs());
                let pole = Rect::around(hand, 4, 4).union(Rect::around(
                    hand.offset(dx * out, dy * out),
                    4,
                    4,
                ));
                surface.fill(pole, INK.shade(1));
                surface.fill(pole.inset(1), GREY.shade(6));
            }
            let corner = (at + TACK_CORNERS[way as usize]).offset(dx * out, dy * out);
            surface.sprite(&looks::of(self.fruit).tacks[way as usize], corner);
        }
    }
}
