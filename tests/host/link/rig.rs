//! PCs that are nothing but a [`Link`], run frame by frame on one clock.

use std::net::Ipv4Addr;

use smoltcp::wire::Ipv4Cidr;
use twoup::engine::{Name, TICKS_PER_SECOND};
use twoup::host::net::{Adapters, Conditions, Network};
use twoup::link::transport::mtcp::Settings;
use twoup::link::{Fault, Link, Lobby, Millis, Route, Version, Wish};
use twoup::platform::{Instant, PIT_HZ};

pub const ROUTES: [Route; 3] = [Route::Ipx, Route::Serial(1), Route::Udp(None)];
pub const VERSION: Version = Version::of_rules([1, 1, 1]);

pub struct Station {
    pub link: Link,
    pub net: Adapters,
}

impl Station {
    pub fn lobby(&mut self) -> &mut Lobby {
        &mut self.link.peer().expect("not linked").lobby
    }
}

pub struct Rig {
    pub network: Network,
    pub stations: Vec<Station>,
    pub now: Instant,
    frames: u32,
    seed: u32,
}

impl Rig {
    pub fn new(conditions: Conditions, seed: u32) -> Self {
        let network = Network::new(conditions, seed);
        Self { network, stations: Vec::new(), now: Instant(0), frames: 0, seed }
    }

    /// A host and a guest, in that order, that have found each other.
    pub fn linked(route: Route, conditions: Conditions, seed: u32) -> Self {
        let mut rig = Self::new(conditions, seed);
        rig.add(route, Wish::Host);
        rig.add(route, Wish::Join);
        rig.run_until(Self::all_linked);
        rig
    }

    /// The first is 10.0.0.1, the second 10.0.0.2, and so on.
    pub fn add(&mut self, route: Route, wish: Wish) {
        self.add_with(route, wish, VERSION, self.next_settings());
    }

    pub fn next_settings(&self) -> Settings {
        let address = Ipv4Addr::new(10, 0, 0, self.stations.len() as u8 + 1);
        Settings { address: Some(Ipv4Cidr::new(address, 24)), ..Settings::default() }
    }

    pub fn add_with(&mut self, route: Route, wish: Wish, version: Version, settings: Settings) {
        let mut net = self.network.plug_in();
        let number = self.stations.len() as u32;
        let entropy = self.seed * 8 + number;
        let transport = route.open(&mut net, &settings, entropy).unwrap();
        let name = Name::from(&format!("PC {number}")).unwrap();
        self.stations
            .push(Station { link: Link::new(transport, version, wish, name, entropy), net });
    }

    pub fn all_linked(&mut self) -> bool {
        self.stations.iter_mut().all(|station| station.link.peer().is_some())
    }

    pub fn all_closed(&mut self) -> bool {
        self.stations.iter().all(|station| station.link.is_closed())
    }

    pub fn faults(&self) -> Vec<Option<Fault>> {
        self.stations.iter().map(|station| station.link.fault().cloned()).collect()
    }

    /// Each station receives, does its `work` and sends.
    pub fn frame_with(&mut self, mut work: impl FnMut(usize, &mut Link)) {
        self.frames += 1;
        self.now = self.now.plus(PIT_HZ / TICKS_PER_SECOND);
        for (index, Station { link, net }) in self.stations.iter_mut().enumerate() {
            net.now = self.now;
            link.receive(net, self.now);
            work(index, link);
            link.send(net, self.now);
        }
    }

    pub fn frame(&mut self) {
        self.frame_with(|_, _| {});
    }

    pub fn run_for(&mut self, seconds: u32) {
        (0..seconds * TICKS_PER_SECOND).for_each(|_| self.frame());
    }

    /// Returns how long it took.
    pub fn run_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) -> Millis {
        let start = self.frames;
        while !done(self) {
            assert!(self.frames - start < 70 * TICKS_PER_SECOND, "stuck: {:?}", self.faults());
            self.frame();
        }
        (self.frames - start) * 1000 / TICKS_PER_SECOND
    }

    /// The first station offers a match and both confirm it.
    pub fn start_match(&mut self, offer: &[u8]) {
        assert!(self.stations[0].lobby().propose(offer.to_vec()));
        self.run_until(|rig| {
            let pair = &mut rig.stations[..2];
            pair.iter_mut().for_each(|station| station.lobby().confirm());
            pair.iter_mut().all(|station| station.lobby().is_playing())
        });
    }
}
