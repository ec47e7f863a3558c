//! Every way that a link fails, and packets that mean it harm.

use twoup::engine::{Buttons, Controls, Name, Rng};
use twoup::host::net::{Adapters, Conditions};
use twoup::link::packet::{
    Call, Caller, Check, Inputs, MAX_PACKET, Message, Nonce, Packet, Piece, Run, Status,
};
use twoup::link::{
    Fault, Link, MAX_OFFER, OTHER_VERSION_LIMIT, Request, Route, SEARCH_LIMIT, SILENCE_LIMIT,
    Stage, Version, Wish,
};
use twoup::platform::{EVERY_NODE, MAX_IPX_DATA, Net, Node, OpenError};

use super::rig::{ROUTES, Rig, VERSION};

/// Both ends have given up for these reasons within `limit` and a moment for the farewell.
#[track_caller]
fn check_ending(rig: &mut Rig, limit: u32, faults: &[Fault]) {
    let took = rig.run_until(Rig::all_closed);
    assert!(took <= limit + 700, "took {took} ms");
    assert_eq!(rig.faults().into_iter().flatten().collect::<Vec<_>>(), faults);
    assert_eq!(rig.network.open_devices(), 0);
}

#[test]
fn a_missing_driver_or_port_is_named() {
    let headlines = ROUTES.map(|route| {
        let fault = route.open(&mut Adapters::default(), &Default::default(), 0).err().unwrap();
        assert_eq!(fault, Fault::CannotOpen(route, OpenError::Missing));
        fault.headline()
    });
    assert_eq!(headlines, ["No IPX driver", "No serial port", "No packet driver"]);
}

#[test]
fn a_search_with_no_answer_ends() {
    for route in ROUTES {
        let mut rig = Rig::new(Conditions::PERFECT, 1);
        rig.add(route, Wish::Either);
        rig.run_for(SEARCH_LIMIT / 1000 - 1);
        assert_eq!(rig.faults(), [None]);
        check_ending(&mut rig, 1000, &[Fault::NoPeer]);
    }
}

#[test]
fn both_pcs_learn_that_their_versions_differ() {
    for route in ROUTES {
        let mut rig = Rig::new(Conditions::PERFECT, 1);
        rig.add(route, Wish::Host);
        rig.run_for(8);
        rig.add_with(route, Wish::Join, Version::of_rules([1, 2, 1]), rig.next_settings());
        check_ending(&mut rig, OTHER_VERSION_LIMIT, &[Fault::OtherVersion, Fault::OtherVersion]);
    }
}

#[test]
fn a_third_pc_is_turned_away_and_the_match_goes_on() {
    for route in [Route::Ipx, Route::Udp(None)] {
        let mut rig = Rig::linked(route, Conditions::PERFECT, 1);
        rig.start_match(b"match");
        rig.add(route, Wish::Join);
        rig.run_for(2);
        assert_eq!(rig.stations[2].link.search().unwrap().obstacle(), Some(&Fault::Busy));
        assert!(rig.run_until(|rig| rig.stations[2].link.is_closed()) <= SEARCH_LIMIT);
        assert_eq!(rig.faults(), [None, None, Some(Fault::Busy)]);
    }
}

#[test]
fn a_pulled_cable_ends_the_link_unless_it_is_put_back_in_time() {
    for route in ROUTES {
        let mut rig = Rig::linked(route, Conditions::PERFECT, 1);
        rig.start_match(b"match");
        rig.network.set_conditions(Conditions::UNPLUGGED);
        rig.run_for(SILENCE_LIMIT / 1000 - 1);
        rig.network.set_conditions(Conditions::PERFECT);
        rig.run_for(5);
        assert_eq!(rig.faults(), [None, None]);
        rig.network.set_conditions(Conditions::UNPLUGGED);
        check_ending(&mut rig, SILENCE_LIMIT, &[Fault::Silence, Fault::Silence]);
    }
}

#[test]
fn a_pc_that_quits_says_so() {
    for route in ROUTES {
        let mut rig = Rig::linked(route, Conditions::AWFUL, 1);
        rig.stations[1].link.end(Fault::Cancelled);
        check_ending(&mut rig, 0, &[Fault::PeerQuit, Fault::Cancelled]);
    }
}

/// Plays a tick of a game whose checksum is always `sum`.
fn play(link: &mut Link, sum: u32) {
    let Some(session) = link.peer().and_then(|peer| peer.session()) else { return };
    for step in [true, false] {
        while let Some(request) = session.next_request() {
            if let Request::Checksum(_) = request {
                session.note_checksum(sum);
            }
        }
        while session.wants_controls() {
            session.add_controls(Controls::IDLE);
        }
        if step {
            session.step();
        }
    }
}

#[test]
fn a_desync_stops_both_pcs() {
    let mut rig = Rig::linked(Route::Ipx, Conditions::AWFUL, 1);
    rig.start_match(b"match");
    (0..300).for_each(|_| rig.frame_with(|_, link| play(link, 0)));
    assert_eq!(rig.faults(), [None, None]);
    (0..140).for_each(|_| rig.frame_with(|index, link| play(link, index as u32)));
    check_ending(&mut rig, 0, &[Fault::Desync, Fault::Desync]);
}

/// A PC on the simulated IPX network that sends whatever packets a test makes up.
struct Rogue {
    net: Adapters,
    victim: (Node, Nonce),
}

impl Rogue {
    /// Learns the first station's address and nonce from its hello.
    fn overhearing(rig: &mut Rig) -> Self {
        let mut net = rig.network.plug_in();
        net.ipx().open(0).unwrap();
        rig.frame();
        net.now = rig.now;
        let mut bytes = [0; MAX_IPX_DATA];
        let (node, length) = net.ipx().receive(&mut bytes).unwrap();
        let Some(Packet::Call(Call::Hello(caller))) = Packet::decode(&bytes[..length], VERSION)
        else {
            panic!("no hello");
        };
        Self { net, victim: (node, caller.nonce) }
    }

    fn send(&mut self, packet: &Packet) {
        self.net.ipx().send(self.victim.0, packet.encode(VERSION, &mut [0; MAX_PACKET]).unwrap());
    }

    fn tell(&mut self, message: Message) {
        self.send(&Packet::Message { to: self.victim.1, message });
    }

    /// Becomes the victim's partner: its guest, or else its host.
    fn befriend(&mut self, as_guest: bool) {
        let me = Caller { wish: Wish::Host, nonce: Nonce::new(9), name: Name::new() };
        let join = Call::Join { guest: me, host: self.victim.1 };
        self.send(&Packet::Call(if as_guest { join } else { Call::Hello(me) }));
        self.tell(status(0, 0, Stage::Idle));
    }
}

fn status(sent_at: u32, offer: u16, stage: Stage) -> Message<'static> {
    Message::Status(Status { sent_at, echo: None, offer, stage, delay: 0, check: None })
}

fn lone_station(seed: u32) -> (Rig, Rogue) {
    let mut rig = Rig::new(Conditions::PERFECT, seed);
    rig.add(Route::Ipx, Wish::Either);
    let rogue = Rogue::overhearing(&mut rig);
    (rig, rogue)
}

#[test]
fn foreign_and_stale_packets_are_dropped() {
    let gone = Stage::Gone((&Fault::Cancelled).into());
    let (mut rig, mut foreigner) = lone_station(1);
    rig.add(Route::Ipx, Wish::Join);
    rig.run_until(Rig::all_linked);
    foreigner.tell(status(u32::MAX, 0, gone));
    rig.run_for(1);
    assert_eq!(rig.faults(), [None, None]);

    let (mut rig, mut partner) = lone_station(2);
    partner.befriend(true);
    partner.tell(status(20, 0, Stage::Idle));
    partner.tell(status(19, 0, gone));
    partner.send(&Packet::Message { to: Nonce::new(3), message: status(21, 0, gone) });
    rig.run_for(1);
    assert_eq!(rig.faults(), [None]);
    partner.tell(status(21, 0, gone));
    rig.run_for(1);
    assert_eq!(rig.faults(), [Some(Fault::PeerQuit)]);
}

#[test]
fn an_echo_of_our_own_hello_from_a_router_changes_nothing() {
    let (mut rig, mut router) = lone_station(1);
    let echo = Caller { wish: Wish::Either, nonce: router.victim.1, name: Name::new() };
    router.send(&Packet::Call(Call::Hello(echo)));
    rig.frame();
    router.befriend(true);
    assert!(rig.run_until(Rig::all_linked) < 100);
}

/// Mostly small, so that it often means something, and sometimes at the edge of its type.
fn awkward(rng: &mut Rng, small: u32) -> u32 {
    [u32::MAX, rng.next_u32()].get(rng.below(16) as usize).copied().unwrap_or(rng.below(small))
}

fn nonsense(rng: &mut Rng, frame: u32) -> Message<'static> {
    let offer = awkward(rng, 2) as u16;
    match rng.below(3) {
        0 => {
            let fetching = Stage::Fetching(awkward(rng, 9) as u16);
            let stages = [fetching, Stage::Deciding, Stage::Ready, Stage::Playing, Stage::Paused];
            Message::Status(Status {
                sent_at: if frame > 380 { awkward(rng, 999) } else { frame },
                echo: Some(awkward(rng, 9000)),
                offer,
                stage: *rng.pick(&stages).unwrap(),
                delay: awkward(rng, 20) as u8,
                check: Some((offer, Check { tick: awkward(rng, 99), sum: 0 })),
            })
        }
        1 => {
            let (total, at) = (awkward(rng, 4) as u16, awkward(rng, 2) as u16);
            Message::Piece(Piece { offer, total, at, bytes: &[7; 3][..rng.below(4) as usize] })
        }
        _ => {
            let (received, first_tick) = (awkward(rng, frame + 1), awkward(rng, frame + 1));
            let lead = awkward(rng, 9) as i8;
            let runs = (0..rng.below(4)).map(|_| Run {
                ticks: awkward(rng, 9) as u8,
                controls: Controls::holding(Buttons::from_bits_retain(rng.next_u32() as u8)),
            });
            let inputs = Inputs { received, lead, first_tick, runs: runs.collect() };
            Message::Inputs { offer, inputs }
        }
    }
}

#[test]
fn fuzz_a_partner_that_talks_nonsense() {
    let mut matches_started = 0;
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let (mut rig, mut rogue) = lone_station(seed);
        rogue.befriend(seed % 2 == 0);
        rig.run_until(Rig::all_linked);
        let lobby = rig.stations[0].lobby();
        assert!(!lobby.is_host() || lobby.propose(vec![1; 5]));
        for frame in 1..400 {
            (0..3).for_each(|_| rogue.tell(nonsense(&mut rng, frame)));
            rig.frame_with(|_, link| {
                let peer = link.peer().unwrap();
                peer.lobby.confirm();
                peer.session().into_iter().for_each(|session| session.set_window(seed as u8 % 9));
                assert!(peer.lobby.offer().is_none_or(|offer| offer.len() <= MAX_OFFER));
                play(link, 0);
            });
        }
        matches_started += u32::from(rig.stations[0].lobby().is_playing());
    }
    assert!(matches_started > 200, "the fuzzer reached only {matches_started} matches");
}

#[test]
fn fuzz_noise_on_the_wire_does_not_disturb_a_match() {
    let mut rng = Rng::new(1);
    for route in [Route::Ipx, Route::Serial(1)] {
        let mut rig = Rig::linked(route, Conditions::PERFECT, 1);
        rig.start_match(b"match");
        let mut noisy = rig.network.plug_in();
        noisy.ipx().open(0).and(noisy.uart().open(1, 115_200)).unwrap();
        for _ in 0..5000 {
            let length = if rng.percent(5) { 600 } else { rng.within(1..=40) };
            let noise: Vec<u8> = (0..length).map(|_| awkward(&mut rng, 256) as u8).collect();
            noisy.now = rig.now;
            noisy.ipx().send(EVERY_NODE, &noise);
            if rng.percent(30) {
                noisy.uart().write(&noise);
            }
            rig.frame_with(|_, link| play(link, 0));
        }
        assert_eq!(rig.faults(), [None, None]);
    }
}
