//! The one palette: 32 ramps of eight shades, from `assets/art/palette.txt`.

use super::curves::{self, FULL_BRIGHTNESS};
use crate::platform::{Display, Rgb};

include!(concat!(env!("OUT_DIR"), "/palette.rs"));

pub const BLACK: Colour = INK.shade(0);
pub const WHITE: Colour = GREY.shade(7);

const SHADES: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u8);

impl Colour {
    /// Along its ramp; negative steps are darker.
    pub const fn lighter(self, steps: i32) -> Self {
        Ramp(self.0 - self.0 % SHADES).shade((self.0 % SHADES) as i32 + steps)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp(u8);

impl Ramp {
    /// From 0, the darkest, to 7. Anything beyond gives the nearest end.
    pub const fn shade(self, shade: i32) -> Colour {
        match shade {
            ..0 => Colour(self.0),
            0..8 => Colour(self.0 + shade as u8),
            8.. => Colour(self.0 + SHADES - 1),
        }
    }
}

/// What the DAC should show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Lighting {
    pub brightness: u8,
    /// A ramp whose shades are rotated, and by how many places.
    pub cycle: Option<(Ramp, u8)>,
}

impl Lighting {
    pub const DARK: Self = Self { brightness: 0, cycle: None };

    /// Sends only the ramps that differ from what is `shown`.
    pub fn send(self, shown: Option<Self>, display: &mut dyn Display) {
        let cycled = |lighting: Self| lighting.cycle.map(|(ramp, _)| ramp);
        match shown.filter(|shown| shown.brightness == self.brightness) {
            Some(shown) if shown == self => {}
            Some(shown) => {
                if let Some(restored) = cycled(shown).filter(|&ramp| Some(ramp) != cycled(self)) {
                    self.send_ramp(restored, display);
                }
                if let Some(ramp) = cycled(self) {
                    self.send_ramp(ramp, display);
                }
            }
            None => {
                for first in (0..=u8::MAX).step_by(SHADES.into()) {
                    self.send_ramp(Ramp(first), display);
                }
            }
        }
    }

    fn send_ramp(self, ramp: Ramp, display: &mut dyn Display) {
        let turn = self.cycle.filter(|&(cycled, _)| cycled == ramp).map_or(0, |(_, turn)| turn);
        let shades = &COLOURS[usize::from(ramp.0)..][..SHADES.into()];
        let (last, first) = shades.split_at(turn.into());
        let mut colours = [[0; 3]; SHADES as usize];
        colours[..first.len()].copy_from_slice(first);
        colours[first.len()..].copy_from_slice(last);
        if self.brightness < FULL_BRIGHTNESS {
            let light = curves::fade(self.brightness);
            for level in colours.as_flattened_mut() {
                *level = ((u16::from(*level) * light) >> 8) as u8;
            }
        }
        display.set_palette(ramp.0, &colours);
    }
}
