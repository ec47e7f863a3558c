use dos_platform::{Clock, Instant, PitClock};

use super::{Dos, on_exit, sys};

pub fn start() -> PitClock {
    // SAFETY: neither call changes the rate that the BIOS counts on.
    on_exit(|| unsafe { sys::timer_stop() });
    // SAFETY: as above.
    unsafe { sys::timer_start() };
    let reading = read();
    PitClock::new(reading.bios_ticks, reading.phase)
}

#[inline(always)]
pub(super) fn read() -> sys::TimerReading {
    let mut reading = sys::TimerReading::default();
    // SAFETY: it writes only to `reading`.
    unsafe { sys::timer_read(&mut reading) };
    reading
}

impl Clock for Dos {
    fn now(&mut self) -> Instant {
        let reading = read();
        self.clock.update(reading.bios_ticks, reading.phase)
    }

    fn entropy(&mut self) -> u32 {
        let reading = read();
        reading.bios_ticks.rotate_left(u16::BITS) ^ u32::from(reading.phase)
    }
}
