//! What lies on the ground or points at things: the aim, a pick-up, and who is who.

use super::{looks, point, terrain};
use crate::art::fruit as art;
use crate::engine::Seat;
use crate::games::fruit::rules::{Direction, Sight, TILE_SIZE};
use crate::gfx::palette::GOLD;
use crate::gfx::{Font, Ink, Overlay, Pen, Point, Ramp, Stamp, Surface, WIDTH};
use crate::session::{Cast, Role};

/// A pick-up blinks for this many ticks before it goes.
const LAST_CALL: u32 = 120;

/// The tile that a player's stab would hit.
pub struct Aim {
    corner: Point,
    ramp: Ramp,
    has_plant: bool,
    is_over_figures: bool,
}

impl Aim {
    pub fn of(sight: &Sight, seat: Seat) -> Option<Self> {
        let player = &sight.players[seat];
        let thrust = sight.thrust(seat, player.facing);
        let struck = sight.plant_struck(seat, &thrust);
        let tile = struck.or(thrust.tip().tile().filter(|&tile| sight.open.contains(tile)))?;
        let (corner, ramp) = (terrain::area_of(tile).corner(), looks::of(player.fruit).ramp);
        let has_plant = struck.is_some();
        let is_over_figures = has_plant || player.facing == Direction::Up;
        Some(Self { corner, ramp, has_plant, is_over_figures })
    }

    /// Brackets round a plant go over the figures. Dots go under, unless the hat would hide them.
    pub fn draw(&self, is_over_figures: bool, overlay: &mut Overlay) {
        if self.is_over_figures == is_over_figures {
            overlay.tinted(&art::AIM[usize::from(self.has_plant)], self.corner, self.ramp);
        }
    }
}

/// Where a click is taking the player.
pub fn draw_destination(sight: &Sight, seat: Seat, overlay: &mut Overlay) {
    if let Some(tile) = sight.destination(seat) {
        overlay.tinted(&art::AIM[1], terrain::area_of(tile).corner(), GOLD);
    }
}

/// It comes up out of its own tile, so it never hides a fruit.
pub fn draw_parcel(sight: &Sight, overlay: &mut Overlay) {
    let Some(parcel) = sight.parcel() else { return };
    let (figures, area) = (sight.party_figures(), terrain::area_of(parcel.at));
    let token = &art::PICK_UPS[parcel.holds as usize];
    let (to_rise, left) =
        (figures.rise - parcel.age, figures.rise + figures.pick_up_life - parcel.age);
    if !to_rise.is_zero() {
        let sunk = 2 + (to_rise.0 * 5 / figures.rise.0) as i32 * 2;
        overlay.stamp(Stamp::of(token, area.corner().offset(0, sunk), Ink::Own).clipped(area));
        if to_rise.0 % 20 < 12 {
            overlay.tinted(&art::AIM[1], area.corner(), GOLD);
        }
    } else if left.0 > LAST_CALL || left.0 % 16 < 10 {
        overlay.sprite(token, area.corner());
    }
}

/// During the countdown: "You", or each name if two people play here.
pub fn point_out_people(sight: &Sight, cast: &Cast, time: u32, overlay: &mut Overlay) {
    for seat in Seat::BOTH.into_iter().filter(|&seat| cast.roles[seat] == Role::Person) {
        let (at, bob) = (point(sight.players[seat].at), [0, 1, 2, 1][time as usize / 8 % 4]);
        let is_high = at.y < 3 * TILE_SIZE;
        let (arrow, words) = if is_high { (13 + bob, 21) } else { (-21 - bob, -40) };
        overlay.sprite_centred(&art::POINTERS[usize::from(is_high)], at.offset(0, arrow));
        let name = if cast.people() == 2 { &cast.names[seat] } else { "You" };
        let margin = (Font::GOLD.width(name) / 2 + 2).min(WIDTH / 2);
        let x = at.x.clamp(margin, WIDTH - margin);
        overlay.text(name, Point::new(x, at.y + words), Pen::GOLD.centred());
    }
}
