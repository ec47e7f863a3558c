//! Motion without floats. `build.rs` computes the tables, in which 256 stands for one.

include!(concat!(env!("OUT_DIR"), "/curves.rs"));

pub const FULL_BRIGHTNESS: u8 = 8;

/// `amplitude` times the sine of `angle`, where 256 is a full turn.
pub fn sine(angle: i32, amplitude: i32) -> i32 {
    (i32::from(SINE[usize::from(angle as u8)]) * amplitude + 128) >> 8
}

pub fn cosine(angle: i32, amplitude: i32) -> i32 {
    sine(angle.wrapping_add(64), amplitude)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ease {
    Linear,
    InOut,
    Out,
    /// Goes a little too far and comes back.
    Overshoot,
}

impl Ease {
    /// Where something is after `step` of `steps` on its way. It stays at the end.
    pub fn between(self, from: i32, to: i32, step: u32, steps: u32) -> i32 {
        if step >= steps {
            return to;
        }
        let index = (step * 64 / steps) as usize;
        let progress = match self {
            Self::Linear => (step * 256 / steps) as i16,
            Self::InOut => EASE_IN_OUT[index],
            Self::Out => EASE_OUT[index],
            Self::Overshoot => OVERSHOOT[index],
        };
        from + (((to - from) * i32::from(progress) + 128) >> 8)
    }
}

/// How many 256ths of each channel are left at this brightness.
pub(super) fn fade(brightness: u8) -> u16 {
    FADE[usize::from(brightness.min(FULL_BRIGHTNESS))] as u16
}
