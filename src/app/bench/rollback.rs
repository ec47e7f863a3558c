//! A scene as one of two linked PCs plays it.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::{iter, slice};

use super::tally::MAX_TICKS;
use crate::app::link::Linked;
use crate::engine::{Controls, Seat};
use crate::link::{Session, StandIn};
use crate::platform::Clock;
use crate::session::{Match, Progress};
use crate::shell::Shell;

/// Linked players are people, whose thinking takes no time. So the computers play beforehand.
pub fn record(shell: &mut Shell, game: &mut dyn Match) -> Vec<[Controls; 2]> {
    let mut ticks = Vec::with_capacity(MAX_TICKS as usize);
    while !game.is_over() && game.ticks().0 < MAX_TICKS {
        let controls = Seat::BOTH.map(|seat| game.controls(seat, &mut shell.input));
        ticks.push(controls);
        game.tick(controls, None);
    }
    ticks
}

pub struct Rollback<'a> {
    linked: Linked,
    session: Box<Session>,
    stand_in: StandIn,
    ours: slice::Iter<'a, [Controls; 2]>,
    theirs: slice::Iter<'a, [Controls; 2]>,
}

impl<'a> Rollback<'a> {
    pub fn new(game: &mut dyn Match, recording: &'a [[Controls; 2]]) -> Self {
        // A real lobby has sent packets by now, and so has brought in the link's overlay.
        StandIn::default().exchange(
            &mut Box::new(Session::new(Seat::Two, 0)),
            0,
            &mut iter::empty(),
        );
        Self {
            linked: Linked::new(game),
            session: Box::new(Session::new(Seat::Two, 0)),
            stand_in: StandIn::default(),
            ours: recording.iter(),
            theirs: recording.iter(),
        }
    }

    pub fn play_ticks(&mut self, shell: &mut Shell, game: &mut dyn Match, ticks: u32) -> Progress {
        let mut theirs = self.theirs.by_ref().map(|both| both[Seat::One]);
        self.stand_in.exchange(&mut self.session, ticks, &mut theirs);
        for _ in 0..ticks {
            while self.session.wants_controls() {
                let ours = self.ours.next().map_or(Controls::IDLE, |both| both[Seat::Two]);
                self.session.add_controls(ours);
            }
            let clock: &mut dyn Clock = shell.platform;
            let devices = (&mut shell.input, &mut shell.audio, clock);
            self.linked.play_ticks(&mut self.session, game, devices, 1);
        }
        if game.is_over() { Progress::Finished } else { Progress::Playing }
    }
}
