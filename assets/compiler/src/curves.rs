//! Sine, easing and fade tables. `libm` gives the same values on every host.

use std::f64::consts::{PI, TAU};

const ONE: f64 = 256.0;

pub fn code() -> String {
    let overshoot = |t: f64| 1.0 + 2.7 * libm::pow(t - 1.0, 3.0) + 1.7 * libm::pow(t - 1.0, 2.0);
    [
        table("SINE", 256, 256, |t| libm::sin(t * TAU)),
        table("EASE_IN_OUT", 65, 64, |t| (1.0 - libm::cos(t * PI)) / 2.0),
        table("EASE_OUT", 65, 64, |t| 1.0 - libm::pow(1.0 - t, 3.0)),
        table("OVERSHOOT", 65, 64, overshoot),
        table("FADE", 9, 8, |t| libm::pow(t, 1.3)),
    ]
    .concat()
}

fn table(name: &str, length: u32, steps: u32, curve: impl Fn(f64) -> f64) -> String {
    let value = |step| libm::round(curve(f64::from(step) / f64::from(steps)) * ONE) as i16;
    format!("static {name}: [i16; {length}] = {:?};\n", (0..length).map(value).collect::<Vec<_>>())
}
