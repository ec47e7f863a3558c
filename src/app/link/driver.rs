//! Feeds a match from the link: it carries out the session's requests.

use crate::audio::Audio;
use crate::engine::{Controls, Seat, Ticks};
use crate::gfx::palette::{GOLD, GREY};
use crate::gfx::{Font, Label, Pen, Point, Rect, Surface, WIDTH};
use crate::input::Input;
use crate::label;
use crate::link::session::{SLOTS, window_for};
use crate::link::{Peer, Request, SILENCE_LIMIT, Session, Stage, Step};
use crate::platform::Clock;
use crate::session::{Driver, Live, Match, Paused, Progress, Role, count_in, pause};
use crate::shell::{Flow, Shell};
use crate::ui::Theme;

/// Holds the present while the computer looks ahead.
const SPARE_SLOT: usize = SLOTS;

/// A shorter stall is over before a message could be read.
const NOTICEABLE_STALL: Ticks = Ticks::from_millis(600);

/// The cost of a tick is averaged over about this many.
const COST_SAMPLES: u32 = 32;

pub struct Linked {
    /// Records the confirmed controls.
    pub live: Live,
    /// The ticks lost so far for want of the other PC's controls.
    pub stalls: u32,
    seat: Seat,
    stalled_for: Ticks,
    /// PIT counts for `COST_SAMPLES` ticks, saving the state included.
    cost: u32,
    /// Why the match stands still.
    banner: Option<[Label; 2]>,
    /// The partner has paused a game whose board must not be studied meanwhile.
    is_curtained: bool,
    /// The partner had paused, as of the last frame.
    was_held: bool,
}

impl Linked {
    /// The local seat is the one whose role is not [`Role::Elsewhere`].
    pub fn new(game: &mut dyn Match) -> Self {
        game.reserve_slots(SLOTS + 1);
        let is_guest = game.cast().roles[Seat::One] == Role::Elsewhere;
        let seat = if is_guest { Seat::Two } else { Seat::One };
        Self {
            live: Live::default(),
            stalls: 0,
            seat,
            stalled_for: Ticks::ZERO,
            cost: 0,
            banner: None,
            is_curtained: false,
            was_held: false,
        }
    }

    /// Corrects the past with what has come in, then plays as many of `ticks` as the link allows.
    pub fn play_ticks(
        &mut self,
        session: &mut Session,
        game: &mut dyn Match,
        (input, audio, clock): (&mut Input, &mut Audio, &mut dyn Clock),
        ticks: u32,
    ) {
        let affordable = window_for(self.cost / COST_SAMPLES);
        session.set_window(if game.hides_latency() { affordable } else { 0 });
        self.serve(session, game, audio, clock);
        for _ in 0..ticks {
            while session.wants_controls() {
                session.add_controls(self.local_controls(session, game, input));
            }
            match session.step() {
                Step::Advanced => self.stalled_for = Ticks::ZERO,
                Step::Stalled => {
                    self.stalls += 1;
                    self.stalled_for.count_up();
                }
                Step::Eased | Step::Over => {}
            }
            self.serve(session, game, audio, clock);
        }
    }

    /// A person learns to allow for the input delay. The computer is shown the match as it will be
    /// when its controls take effect.
    fn local_controls(
        &self,
        session: &Session,
        game: &mut dyn Match,
        input: &mut Input,
    ) -> Controls {
        if game.cast().roles[self.seat] != Role::Computer {
            return game.controls(self.seat, input);
        }
        game.save(SPARE_SLOT);
        session.queued().for_each(|controls| game.tick(controls, None));
        let controls = game.controls(self.seat, input);
        game.load(SPARE_SLOT);
        controls
    }

    fn serve(
        &mut self,
        session: &mut Session,
        game: &mut dyn Match,
        audio: &mut Audio,
        clock: &mut dyn Clock,
    ) {
        // Saves and ticks come in a row, and reading the clock for each is dear.
        let mut began = None;
        loop {
            let request = session.next_request();
            if matches!(request, Some(Request::Save(_) | Request::Advance { .. })) {
                began.get_or_insert_with(|| clock.now());
            } else if let Some(began) = began.take() {
                self.cost = self.cost.saturating_add(clock.now().since(began).unsigned_abs());
            }
            match request {
                None => return,
                Some(Request::Save(slot)) => game.save(slot),
                Some(Request::Load(slot)) => game.load(slot),
                Some(Request::Advance { controls, first_time }) => {
                    self.cost -= self.cost / COST_SAMPLES;
                    match first_time {
                        true => game.tick(controls, Some(audio)),
                        false => game.repeat_tick(controls),
                    }
                    if game.is_over() {
                        session.note_game_over();
                    }
                }
                Some(Request::Checksum(slot)) => session.note_checksum(game.slot_checksum(slot)),
                Some(Request::Confirm(controls)) => self.live.recorder.push(controls),
            }
        }
    }

    fn explain(&self, peer: &Peer, partner: &str) -> Option<[Label; 2]> {
        if peer.is_faint() {
            let left = SILENCE_LIMIT.saturating_sub(peer.silence()).div_ceil(1000);
            Some([
                label!("No word from {partner}"),
                label!("Check the cable. Giving up in {left} s."),
            ])
        } else if peer.lobby.their_stage() == Stage::Paused {
            Some([label!("{partner} has paused"), label!("Esc opens your own pause menu.")])
        } else if self.stalled_for >= NOTICEABLE_STALL {
            let round_trip = peer.round_trip().unwrap_or_default();
            Some([label!("Waiting for {partner}"), label!("Round trip {round_trip} ms")])
        } else {
            None
        }
    }
}

impl Driver for Linked {
    fn advance(&mut self, shell: &mut Shell, game: &mut dyn Match, ticks: u32) -> Flow<Progress> {
        let has_ended = shell.line.check().is_err();
        let Some(peer) = shell.line.link.as_mut().and_then(|link| link.peer()) else {
            return Ok(Progress::Abandoned);
        };
        let is_held = peer.lobby.their_stage() == Stage::Paused;
        let Some(session) = peer.session() else { return Ok(Progress::Abandoned) };
        let devices = (&mut shell.input, &mut shell.audio, &mut *shell.platform as &mut dyn Clock);
        self.play_ticks(session, game, devices, if is_held { 0 } else { ticks });
        // The other PC may have finished too, and left already.
        if session.agreed_length().is_some() {
            return Ok(Progress::Finished);
        }
        if has_ended || peer.lobby.is_deserted() {
            return Ok(Progress::Abandoned);
        }
        let was_held = core::mem::replace(&mut self.was_held, is_held);
        self.banner = self.explain(peer, &game.cast().names[self.seat.other()]);
        self.is_curtained = is_held && game.hides_when_paused();
        let mut wants_pause = shell.input.wants_pause();
        if was_held && !is_held && !wants_pause {
            wants_pause = !count_in(shell, game)?;
        }
        while wants_pause {
            if let Ok(peer) = shell.line.peer() {
                peer.lobby.set_paused(true);
            }
            if pause(shell, game, "Leave the match")? == Paused::Leave {
                return Ok(Progress::Abandoned);
            }
            let Ok(peer) = shell.line.peer() else { break };
            peer.lobby.set_paused(false);
            // Both PCs count down together, from the end of the later pause.
            self.was_held = peer.lobby.their_stage() == Stage::Paused;
            wants_pause = !self.was_held && !count_in(shell, game)?;
        }
        if is_held {
            shell.input.settle();
        }
        Ok(Progress::Playing)
    }

    fn decorate(&self, shell: &mut Shell) {
        if self.is_curtained {
            shell.screen.overlay.fill(Rect::SCREEN, Theme::TITLE.panel.shade(1));
        }
        let Some([headline, detail]) = &self.banner else { return };
        let (overlay, theme) = (&mut shell.screen.overlay, Theme::TITLE);
        let width = Font::SMALL.width(headline).max(Font::SMALL.width(detail));
        let plate = Rect::around(Point::new(WIDTH / 2, 100), width + 24, 36);
        overlay.fill(plate.inset(-1), theme.panel.shade(0));
        overlay.fill(plate, theme.frame.shade(4));
        overlay.fill(plate.inset(1), theme.paper());
        let line = |y| Point::new(WIDTH / 2, plate.top + y);
        overlay.text(headline, line(8), Pen::small(GOLD.shade(6)).centred());
        overlay.text(detail, line(20), Pen::small(GREY.shade(6)).centred());
    }
}
