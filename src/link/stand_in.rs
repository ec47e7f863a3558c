//! The other PC, for the benchmark: it plays recorded controls over a slow line.

use arrayvec::ArrayVec;

use super::Millis;
use super::packet::{Inputs, MAX_PACKET, Message, Nonce, Packet, Run, Version};
use super::session::{Session, delay_for};
use crate::engine::{Controls, TICKS_PER_SECOND};

/// As across an ocean. A wrong guess then takes the match back by up to four ticks.
const ROUND_TRIP: Millis = 150;
const PACKET_GAP: Millis = 10;
const JOURNEY_TICKS: u32 = ((ROUND_TRIP / 2 + PACKET_GAP) * TICKS_PER_SECOND).div_ceil(1000);
const VERSION: Version = Version::of_rules([1; 3]);

#[derive(Default)]
pub(crate) struct StandIn {
    /// For how many ticks its controls have arrived.
    delivered: u32,
}

impl StandIn {
    /// A frame's traffic, before `ticks` are played: one packet out and one in.
    pub fn exchange(
        &mut self,
        session: &mut Session,
        ticks: u32,
        controls: &mut dyn Iterator<Item = Controls>,
    ) {
        session.set_delay(delay_for(ROUND_TRIP, PACKET_GAP, session.window()));
        // Reading our own packet back costs what reading theirs would.
        let message = Message::Inputs { offer: 1, inputs: session.inputs() };
        let mut buffer = [0; MAX_PACKET];
        let sent = Packet::Message { to: Nonce::new(0), message }.encode(VERSION, &mut buffer);
        let Some(Packet::Message { message: Message::Inputs { inputs: ours, .. }, .. }) =
            sent.and_then(|bytes| Packet::decode(bytes, VERSION))
        else {
            unreachable!("controls always fit a packet")
        };
        let known = ours.first_tick + ours.runs.iter().map(|run| u32::from(run.ticks)).sum::<u32>();
        let (first_tick, mut runs) = (self.delivered, ArrayVec::new());
        while self.delivered + JOURNEY_TICKS < known + ticks && !runs.is_full() {
            runs.push(Run { ticks: 1, controls: controls.next().unwrap_or(Controls::IDLE) });
            self.delivered += 1;
        }
        let received = known.saturating_sub(2 * JOURNEY_TICKS);
        session.take_inputs(&Inputs { received, lead: ours.lead, first_tick, runs });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Buttons, Seat};
    use crate::link::{Request, Step};

    #[test]
    fn every_change_of_its_controls_is_rolled_back_and_nothing_stalls() {
        let (mut session, mut stand_in) = (Session::new(Seat::One, 0), StandIn::default());
        let held = |tick: u32| if tick / 10 % 2 == 1 { Buttons::A } else { Buttons::empty() };
        let mut theirs = (0..).map(|tick| Controls::holding(held(tick)));
        let (mut rollbacks, mut repeats) = (0, 0);
        session.set_window(8);
        for _ in 0..109 {
            stand_in.exchange(&mut session, 1, &mut theirs);
            while session.wants_controls() {
                session.add_controls(Controls::IDLE);
            }
            assert_eq!(session.step(), Step::Advanced);
            while let Some(request) = session.next_request() {
                match request {
                    Request::Load(_) => rollbacks += 1,
                    Request::Advance { first_time: false, .. } => repeats += 1,
                    Request::Checksum(_) => session.note_checksum(0),
                    _ => {}
                }
            }
        }
        assert_eq!((rollbacks, repeats), (10, 40));
    }
}
