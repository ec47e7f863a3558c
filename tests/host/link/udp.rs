//! UDP, seen as Ethernet frames. The other PCs here are written out byte by byte.

use std::net::Ipv4Addr;

use twoup::engine::{Name, Rng};
use twoup::host::net::{Adapters, Conditions};
use twoup::link::packet::{Call, Caller, MAX_PACKET, Nonce, Packet};
use twoup::link::transport::mtcp::Settings;
use twoup::link::transport::{DHCP_LIMIT, UDP_PORT};
use twoup::link::{Fault, Route, Wish};
use twoup::platform::{EVERY_NODE, MAX_FRAME, Net, Node};

use super::rig::{Rig, VERSION};

const IPV4: [u8; 2] = [8, 0];
const ARP: [u8; 2] = [8, 6];
const ARP_FOR_IPV4: [u8; 6] = [0, 1, 8, 0, 6, 4];
const EVERYONE: [u8; 4] = [255; 4];
const ROUTER: [u8; 4] = [10, 0, 0, 254];
const UDP_DATA: usize = 42;

/// Another card on the Ethernet.
struct Card {
    net: Adapters,
    node: Node,
    sent: Vec<Vec<u8>>,
}

impl Card {
    fn on(rig: &Rig) -> Self {
        let mut net = rig.network.plug_in();
        let node = net.packet_driver().open(None).unwrap();
        Self { net, node, sent: Vec::new() }
    }

    fn frames(&mut self, rig: &Rig) -> Vec<Vec<u8>> {
        self.net.now = rig.now;
        let mut frame = [0; MAX_FRAME];
        let driver = self.net.packet_driver();
        std::iter::from_fn(|| driver.receive(&mut frame).map(|n| frame[..n].to_vec())).collect()
    }

    fn send(&mut self, parts: &[&[u8]]) {
        let frame = [&EVERY_NODE[..], &self.node, &parts.concat()].concat();
        self.net.packet_driver().send(&frame);
        self.sent.push(frame);
    }

    /// With no UDP checksum, which is allowed.
    fn broadcast(&mut self, from: [u8; 4], ports: [u16; 2], data: &[u8]) {
        let length = data.len() as u16 + 8;
        let [high, low] = (length + 20).to_be_bytes();
        let mut ip =
            [&[0x45, 0, high, low, 0, 0, 0, 0, 64, 17, 0, 0][..], &from, &EVERYONE].concat();
        let checksum = !ones_complement_sum(&ip);
        ip[10..12].copy_from_slice(&checksum.to_be_bytes());
        let udp = [ports[0], ports[1], length, 0].map(u16::to_be_bytes);
        self.send(&[&IPV4, &ip, udp.as_flattened(), data]);
    }

    fn call(&mut self, from: [u8; 4]) {
        let me = Caller { wish: Wish::Join, nonce: Nonce::new(5), name: Name::new() };
        let mut buffer = [0; MAX_PACKET];
        let hello = Packet::Call(Call::Hello(me)).encode(VERSION, &mut buffer).unwrap();
        self.broadcast(from, [UDP_PORT; 2], hello);
    }

    fn answer_arp(&mut self, request: &[u8]) {
        let (node, asker, wanted) = (self.node, &request[22..32], &request[38..42]);
        self.send(&[&ARP, &ARP_FOR_IPV4, &[0, 2], &node, wanted, asker]);
    }

    /// Gives each card 10.0.0.100 plus the last byte of its own address, for four seconds.
    fn serve_dhcp(&mut self, rig: &Rig, server: [u8; 4], gateway: [u8; 4]) {
        for frame in self.frames(rig) {
            if frame[12..14] != IPV4 || frame[36..38] != [0, 67] {
                continue;
            }
            let mut answer = frame[UDP_DATA..][..243].to_vec();
            assert_eq!(answer[240..242], [53, 1], "the message type comes first");
            (answer[0], answer[242]) = (2, if answer[242] == 1 { 2 } else { 5 });
            answer[16..20].copy_from_slice(&[10, 0, 0, 100 + frame[11]]);
            let options = [(54, ROUTER), (1, [255, 255, 255, 0]), (3, gateway), (51, [0, 0, 0, 4])];
            answer.extend(
                options.iter().flat_map(|(kind, value)| [&[*kind, 4], &value[..]].concat()),
            );
            answer.push(255);
            self.broadcast(server, [67, 68], &answer);
        }
    }
}

fn ones_complement_sum(bytes: &[u8]) -> u16 {
    let words =
        bytes.chunks(2).map(|pair| u32::from(pair[0]) << 8 | u32::from(*pair.get(1).unwrap_or(&0)));
    words.fold(0, |sum, word| ((sum + word) & 0xFFFF) + ((sum + word) >> 16)) as u16
}

fn with_dhcp(seed: u32, stations: usize) -> (Rig, Card) {
    let mut rig = Rig::new(Conditions::PERFECT, seed);
    for _ in 0..stations {
        rig.add_with(Route::Udp(None), Wish::Either, VERSION, Settings::default());
    }
    let card = Card::on(&rig);
    (rig, card)
}

#[test]
fn a_hello_is_a_well_formed_broadcast() {
    let mut rig = Rig::new(Conditions::PERFECT, 1);
    rig.add(Route::Udp(None), Wish::Host);
    let mut card = Card::on(&rig);
    rig.frame();
    let frame = card.frames(&rig).remove(0);
    assert_eq!(frame[..15], [&EVERY_NODE[..], &[2, 0, 0, 0, 0, 1], &IPV4, &[0x45]].concat());
    assert_eq!(frame[26..38], [10, 0, 0, 1, 255, 255, 255, 255, 0x69, 0xBE, 0x69, 0xBE]);
    assert_eq!(ones_complement_sum(&frame[14..34]), 0xFFFF);
    let pseudo_header = [&frame[26..34], &[0, 17], &frame[38..40]].concat();
    assert_eq!(ones_complement_sum(&[&pseudo_header, &frame[34..]].concat()), 0xFFFF);
    let packet = Packet::decode(&frame[UDP_DATA..], VERSION);
    assert!(matches!(packet, Some(Packet::Call(Call::Hello(Caller { wish: Wish::Host, .. })))));
}

#[test]
fn an_address_on_another_network_is_called_through_the_gateway() {
    let far = Route::Udp(Some(Ipv4Addr::new(192, 0, 2, 7)));
    let mut rig = Rig::new(Conditions::PERFECT, 1);
    let settings = Settings { gateway: Some(ROUTER.into()), ..rig.next_settings() };
    rig.add_with(far, Wish::Join, VERSION, settings);
    rig.add(far, Wish::Join);
    let mut router = Card::on(&rig);
    rig.frame();
    assert_eq!(rig.faults(), [None, Some(Fault::NoGateway)]);

    let request = router.frames(&rig).remove(0);
    assert_eq!((request.len(), &request[12..14], &request[38..42]), (60, &ARP[..], &ROUTER[..]));
    router.answer_arp(&request);
    rig.run_for(1);
    let hello = router.frames(&rig).remove(0);
    assert_eq!((&hello[..6], &hello[30..34]), (&router.node[..], &[192, 0, 2, 7][..]));
}

#[test]
fn a_pc_that_is_called_by_address_answers() {
    for (caller, callee) in [(Wish::Join, Wish::Host), (Wish::Host, Wish::Join)] {
        let mut rig = Rig::new(Conditions::AWFUL, 1);
        // Its own calls go nowhere, as broadcasts do from behind a router.
        rig.add(Route::Udp(Some(Ipv4Addr::new(10, 0, 0, 99))), callee);
        rig.add(Route::Udp(Some(Ipv4Addr::new(10, 0, 0, 1))), caller);
        rig.run_until(Rig::all_linked);
        assert_eq!(rig.stations[0].lobby().is_host(), callee == Wish::Host);
    }
}

#[test]
fn two_pcs_link_with_addresses_from_dhcp_and_renew_them() {
    let (mut rig, mut server) = with_dhcp(1, 2);
    assert_eq!(rig.stations[0].link.transport().describe(), "UDP, asking DHCP for an address");
    for _ in 0..70 * 30 {
        rig.frame();
        server.serve_dhcp(&rig, ROUTER, ROUTER);
    }
    assert!(rig.all_linked());
    assert_eq!(rig.faults(), [None, None]);
    assert_eq!(rig.stations[1].link.transport().describe(), "UDP, this PC is 10.0.0.102");
}

#[test]
fn a_missing_or_senseless_dhcp_server_is_reported() {
    for server_address in [None, Some([0; 4])] {
        let (mut rig, mut server) = with_dhcp(1, 1);
        let took = rig.run_until(|rig| {
            server_address.into_iter().for_each(|from| server.serve_dhcp(rig, from, ROUTER));
            rig.all_closed()
        });
        assert!(took.abs_diff(DHCP_LIMIT) < 100, "{took}");
        assert_eq!(rig.faults(), [Some(Fault::NoDhcp)]);
    }
}

#[test]
fn strangers_who_cannot_be_answered_do_not_hold_up_the_link() {
    for gateway in [ROUTER, [0; 4], [224, 0, 0, 1], EVERYONE] {
        let (mut rig, mut card) = with_dhcp(1, 2);
        for frame in 0..70 * 20 {
            rig.frame();
            card.serve_dhcp(&rig, ROUTER, gateway);
            if frame > 70 * 4 {
                card.call([[10, 0, 0, 77], [192, 0, 2, 7], [0; 4]][frame % 3]);
                assert!(rig.stations[0].link.peer().unwrap().silence() < 2500);
            }
        }
    }
}

#[test]
fn fuzz_damaged_frames() {
    for seed in 0..60 {
        let mut rng = Rng::new(seed);
        let (mut rig, mut card) = with_dhcp(seed, 1);
        card.call(ROUTER);
        card.answer_arp(
            &[&[0; 22][..], &[2, 0, 0, 0, 0, 1, 10, 0, 0, 101], &[0; 6], &ROUTER].concat(),
        );
        for _ in 0..600 {
            rig.frame();
            for _ in 0..4 {
                let mut frame = rng.pick(&card.sent).unwrap().clone();
                for _ in 0..rng.within(1..=3) {
                    let at = rng.below(frame.len() as u32) as usize;
                    frame[at] = [0, 255, rng.next_u32() as u8][rng.below(3) as usize];
                }
                if frame.len() > UDP_DATA && rng.coin() {
                    frame[24..26].fill(0);
                    let checksum = !ones_complement_sum(&frame[14..34]);
                    frame[24..26].copy_from_slice(&checksum.to_be_bytes());
                }
                frame.truncate(rng.within(6..=2000) as usize);
                card.net.packet_driver().send(&frame);
            }
            card.serve_dhcp(&rig, ROUTER, ROUTER);
        }
        rig.stations[0].link.end(Fault::Cancelled);
        rig.run_until(Rig::all_closed);
        assert_eq!(rig.network.open_devices(), 1, "only the fuzzer's card is left");
    }
}
