//! Flies, the locust swarm and its warning.

use super::{looks, point};
use crate::art::fruit as art;
use crate::games::fruit::rules::{Direction, Errand, Fly, MAX_FLIES, Sight, Swarm, TILE_SIZE};
use crate::gfx::{Group, Overlay, Point, Surface, WIDTH};

/// Where each locust flies: how far behind the front, and how far down the band.
const LOCUSTS: [(i32, i32); 11] = [
    (4, 20),
    (10, 4),
    (12, 38),
    (22, 14),
    (26, 29),
    (32, 2),
    (38, 41),
    (43, 20),
    (52, 8),
    (55, 33),
    (62, 21),
];
/// A locust moves in hops of this length, or twice that on a strained PC. They take turns, so few are
/// drawn in any one frame.
const LOCUST_HOP: i32 = 8;
/// A fly is moved once in this many ticks, and the flies take turns too.
const WING_BEAT: u32 = 3;
const HAZARD_SPACING: usize = 64;

/// The marks on the ground where the swarm will pass.
fn draw_warning(swarm: &Swarm, sight: &Sight, stripes: &mut Stripes, overlay: &mut Overlay) {
    let (top, rows) = (i32::from(swarm.top_row) * TILE_SIZE, i32::from(sight.figures.swarm_rows));
    // Laid and taken up a pair at a time.
    let laid =
        (sight.figures.swarm_warning - swarm.warning).min(swarm.warning).0 as i32 * TILE_SIZE;
    stripes.draw(overlay, (top, WIDTH.min(laid)), |overlay| {
        for x in (TILE_SIZE..WIDTH.min(laid)).step_by(HAZARD_SPACING) {
            overlay.sprite(&art::HAZARD, Point::new(x, top));
            let low = top + rows * TILE_SIZE - art::HAZARD.height();
            overlay.sprite(&art::HAZARD, Point::new(x, low));
        }
    });
    for row in 0..rows {
        let inset = 18 - ((swarm.warning.0 as i32 + row * 3) / 9 % 3) * 5;
        let (chevron, x) = match swarm.heading {
            Direction::Left => (&art::CHEVRON_LEFT, WIDTH - inset),
            _ => (&art::CHEVRON_RIGHT, inset),
        };
        overlay.sprite_centred(chevron, Point::new(x, top + row * TILE_SIZE + TILE_SIZE / 2));
    }
}

/// By their top, and how far they have been laid.
type Stripes = Group<(i32, i32)>;

#[derive(Default)]
pub struct Pests {
    /// Each as it was at the start of its wing beat, and the number of that beat.
    flies: [(Option<Fly>, u32); MAX_FLIES],
    stripes: Stripes,
}

impl Pests {
    pub fn draw_warning(&mut self, sight: &Sight, overlay: &mut Overlay) {
        if let Some(swarm) = sight.swarm.filter(|swarm| !swarm.warning.is_zero()) {
            draw_warning(swarm, sight, &mut self.stripes, overlay);
        }
    }

    pub fn draw(&mut self, sight: &Sight, time: u32, is_strained: bool, overlay: &mut Overlay) {
        for (number, (shown, fly)) in (0..).zip(self.flies.iter_mut().zip(sight.flies)) {
            let beat = time.wrapping_add(number) / WING_BEAT;
            match fly {
                None => shown.0 = None,
                Some(fly) if beat != shown.1 => *shown = (Some(*fly), beat),
                Some(_) => {}
            }
            if let Some(fly) = &shown.0 {
                draw_fly(fly, beat as usize, overlay);
            }
        }
        if let Some(swarm) = sight.swarm.filter(|swarm| swarm.warning.is_zero()) {
            draw_swarm(swarm, LOCUST_HOP << u8::from(is_strained), overlay);
        }
    }
}

fn draw_fly(fly: &Fly, beat: usize, overlay: &mut Overlay) {
    let at = point(fly.at);
    let wings = if fly.heading == Direction::Left { &art::FLY_LEFT } else { &art::FLY_RIGHT };
    let height = match fly.errand {
        Errand::Tugging(_) => 7 + (beat / 2 % 2) as i32,
        Errand::Carrying { fruit, golden } => {
            overlay.shadow(&art::SHADOW, at.offset(-6, 3));
            overlay.sprite_centred(looks::fresh(fruit, golden), at.offset(0, -4));
            12
        }
        Errand::Seeking | Errand::Leaving => {
            overlay.shadow(&art::SHADOW, at.offset(-6, 2));
            7
        }
    };
    overlay.sprite_centred(&wings[beat % 2], at.offset(0, -height));
}

fn draw_swarm(swarm: &Swarm, hop: i32, overlay: &mut Overlay) {
    let wings =
        if swarm.heading == Direction::Left { &art::LOCUST_LEFT } else { &art::LOCUST_RIGHT };
    let (top, forward) = (i32::from(swarm.top_row) * TILE_SIZE + 3, swarm.heading.delta().0);
    for (number, (behind, down)) in (0..).zip(LOCUSTS) {
        let hops = (swarm.front + 2 * number).div_euclid(hop);
        let x = hops * hop - 2 * number - forward * behind;
        let bob = [0, -1, -2, -1, 0, 1, 2, 1][(hops + 3 * number) as usize % 8];
        overlay.sprite_centred(&wings[hops as usize % 2], Point::new(x, top + down + bob));
    }
}
