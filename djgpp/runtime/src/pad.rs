//! A pad or joystick on the game port, as directions and buttons.

use dos_platform::{Devices, GamePortReading, Point};

const FIRST_STICK: u8 = 0b0011;

/// The first pad on the game port. [`Devices::read_game_port`] gives both, undecoded.
pub struct Pad {
    centre: [u16; 2],
    reading: GamePortReading,
}

impl Pad {
    /// Looks for a pad, and takes its present position for the centre.
    pub fn find(devices: &mut dyn Devices) -> Option<Self> {
        let reading = devices.read_game_port(FIRST_STICK);
        Some(Self { centre: [reading.axes[0]?, reading.axes[1]?], reading })
    }

    /// Reads the pad, which takes up to 3 ms. Call it once a frame.
    pub fn poll(&mut self, devices: &mut dyn Devices) {
        self.reading = devices.read_game_port(FIRST_STICK);
    }

    /// Where it is pushed: -1, 0 or 1 across and down.
    pub fn direction(&self) -> Point {
        let [x, y] = [0, 1].map(|axis| {
            let centre = i32::from(self.centre[axis]);
            let travel = self.reading.axes[axis].map_or(0, |time| i32::from(time) - centre);
            if travel.abs() > centre / 2 { travel.signum() } else { 0 }
        });
        Point::new(x, y)
    }

    /// Whether a button is down. They are numbered from 1 to 4.
    pub fn is_held(&self, button: u8) -> bool {
        (1..=4).contains(&button) && self.reading.buttons & 1 << (button - 1) != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_direction_takes_half_the_travel() {
        let pad = |x, y| Pad {
            centre: [800; 2],
            reading: GamePortReading { axes: [x, y, None, None], buttons: 0b0010 },
        };
        assert_eq!(pad(Some(399), Some(1201)).direction(), Point::new(-1, 1));
        assert_eq!(pad(Some(400), None).direction(), Point::new(0, 0));
        assert!((0..=9).filter(|&button| pad(None, None).is_held(button)).eq([2]));
    }
}
