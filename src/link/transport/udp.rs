//! UDP over a packet driver. `smoltcp` does ARP, IP and DHCP.

use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::net::Ipv4Addr;

use smoltcp::iface::{Config, Interface, PollIngressSingleResult, SocketHandle, SocketSet};
use smoltcp::phy::{self, DeviceCapabilities};
use smoltcp::socket::{Socket, dhcpv4, udp};
use smoltcp::time::{Duration, Instant};
use smoltcp::wire::{EthernetAddress, IpAddress, IpEndpoint, Ipv4Cidr};

use super::mtcp::{Settings, dotted, is_host};
use super::{Address, Buffer, Transport};
use crate::link::packet::MAX_PACKET;
use crate::link::{Fault, Millis};
use crate::platform::{MAX_FRAME, Net, Node, OpenError, PacketDriver};

pub const UDP_PORT: u16 = 27_070;

/// How long a DHCP server has to give us an address.
pub const DHCP_LIMIT: Millis = 15_000;
const DHCP_RETRY: Duration = Duration::from_secs(2);

/// Not every packet driver pads a frame to Ethernet's minimum.
const MIN_FRAME: usize = 60;

/// Other people's broadcasts must not keep one call busy for ever.
const MAX_FRAMES_PER_CALL: usize = 8;

pub struct UdpTransport {
    interface: Interface,
    sockets: SocketSet<'static>,
    udp: SocketHandle,
    dhcp: Option<SocketHandle>,
    node: Node,
    /// Who is called when no address is given.
    callee: Ipv4Addr,
    can_reach_callee: bool,
    /// When we last had an address.
    addressed_at: Millis,
    incoming: [u8; MAX_FRAME],
}

impl UdpTransport {
    pub fn open(
        net: &mut dyn Net,
        settings: &Settings,
        callee: Option<Ipv4Addr>,
        entropy: u32,
    ) -> Result<Self, OpenError> {
        let driver = net.packet_driver();
        let node = driver.open(settings.vector)?;
        if !EthernetAddress(node).is_unicast() {
            driver.close();
            return Err(OpenError::NotEthernet);
        }
        let mut incoming = [0; MAX_FRAME];
        let mut config = Config::new(EthernetAddress(node).into());
        config.random_seed = entropy.into();
        let mut card = Card { driver, incoming: &mut incoming };
        let interface = Interface::new(config, &mut card, Instant::ZERO);

        let mut sockets = SocketSet::new(Vec::new());
        let buffer =
            || udp::PacketBuffer::new(vec![udp::PacketMetadata::EMPTY], vec![0; MAX_PACKET]);
        let udp = sockets.add(bound(udp::Socket::new(buffer(), buffer())));
        let dhcp = settings.address.is_none().then(|| sockets.add(dhcp_client()));
        let mut transport = Self {
            interface,
            sockets,
            udp,
            dhcp,
            node,
            callee: callee.unwrap_or(Ipv4Addr::BROADCAST),
            can_reach_callee: true,
            addressed_at: 0,
            incoming,
        };
        transport.configure(settings.address, settings.gateway);
        Ok(transport)
    }

    fn configure(&mut self, address: Option<Ipv4Cidr>, gateway: Option<Ipv4Addr>) {
        self.interface.update_ip_addrs(|addresses| {
            addresses.clear();
            addresses.extend(address.map(Into::into));
        });
        let routes = self.interface.routes_mut();
        routes.remove_default_ipv4_route();
        let gateway = gateway.filter(|&gateway| is_host(gateway));
        let routed = gateway.is_some_and(|gateway| routes.add_default_ipv4_route(gateway).is_ok());
        let local = address.is_none_or(|network| network.contains_addr(&self.callee));
        self.can_reach_callee = routed || local || self.callee.is_broadcast();
    }

    fn follow_dhcp(&mut self) {
        let Some(dhcp) = self.dhcp else { return };
        let client = self.sockets.get_mut::<dhcpv4::Socket>(dhcp);
        match client.poll() {
            Some(dhcpv4::Event::Configured(lease)) if is_host(lease.server.address) => {
                let (address, gateway) = (lease.address, lease.router);
                self.configure(Some(address), gateway);
            }
            // `smoltcp` would panic when it came to renew a lease from 0.0.0.0.
            Some(dhcpv4::Event::Configured(_)) => client.reset(),
            Some(dhcpv4::Event::Deconfigured) => self.configure(None, None),
            None => {}
        }
    }

    fn socket(&mut self) -> &mut udp::Socket<'static> {
        self.sockets.get_mut(self.udp)
    }

    fn flush(&mut self, net: &mut dyn Net, now: Millis) {
        let mut card = Card { driver: net.packet_driver(), incoming: &mut self.incoming };
        self.interface.poll_egress(Instant::from_millis(now), &mut card, &mut self.sockets);
        // A packet that waits for ARP holds up its whole socket, perhaps for a stranger who will
        // never answer. Replacing the socket drops it; anything that matters is sent again.
        if !self.socket().can_send()
            && let Socket::Udp(socket) = self.sockets.remove(self.udp)
        {
            self.udp = self.sockets.add(bound(socket));
        }
    }
}

/// Empties the socket and makes it listen.
fn bound(mut socket: udp::Socket<'static>) -> udp::Socket<'static> {
    socket.close();
    socket.bind(UDP_PORT).unwrap_or_else(|_| unreachable!("a closed socket takes any port but 0"));
    socket
}

fn dhcp_client() -> dhcpv4::Socket<'static> {
    let mut client = dhcpv4::Socket::new();
    let mut retry = client.get_retry_config();
    (retry.discover_timeout, retry.initial_request_timeout) = (DHCP_RETRY, DHCP_RETRY);
    client.set_retry_config(retry);
    client
}

impl Transport for UdpTransport {
    fn send(&mut self, net: &mut dyn Net, to: Option<Address>, packet: &[u8], now: Millis) {
        let to: IpEndpoint = match to {
            Some([a, b, c, d, low, high]) => {
                (Ipv4Addr::new(a, b, c, d), u16::from_le_bytes([low, high])).into()
            }
            None => (self.callee, UDP_PORT).into(),
        };
        if self.interface.ipv4_addr().is_some() {
            // It only refuses address 0.0.0.0 and port 0, where nobody is listening.
            let _ = self.socket().send_slice(packet, to);
        }
        self.flush(net, now);
    }

    fn receive(
        &mut self,
        net: &mut dyn Net,
        buffer: &mut Buffer,
        now: Millis,
    ) -> Option<(Address, usize)> {
        if self.interface.ipv4_addr().is_some() {
            self.addressed_at = now;
        }
        for _ in 0..MAX_FRAMES_PER_CALL {
            let mut card = Card { driver: net.packet_driver(), incoming: &mut self.incoming };
            let time = Instant::from_millis(now);
            let polled = self.interface.poll_ingress_single(time, &mut card, &mut self.sockets);
            self.follow_dhcp();
            if polled == PollIngressSingleResult::None {
                break;
            }
            if let Ok((length, sender)) = self.socket().recv_slice(buffer) {
                let IpAddress::Ipv4(address) = sender.endpoint.addr;
                let ([a, b, c, d], [low, high]) =
                    (address.octets(), sender.endpoint.port.to_le_bytes());
                // Some cards hear their own broadcasts.
                if self.interface.ipv4_addr().is_some_and(|ours| ours != address) {
                    return Some(([a, b, c, d, low, high], length));
                }
            }
        }
        None
    }

    fn close(&mut self, net: &mut dyn Net) {
        net.packet_driver().close();
    }

    fn own_address(&self) -> Address {
        self.node
    }

    fn describe(&self) -> String {
        match self.interface.ipv4_addr() {
            Some(address) => format!("UDP, this PC is {}", dotted(address)),
            None => "UDP, asking DHCP for an address".into(),
        }
    }

    fn check(&self, now: Millis) -> Result<(), Fault> {
        if now - self.addressed_at >= DHCP_LIMIT {
            return Err(Fault::NoDhcp);
        }
        self.can_reach_callee.then_some(()).ok_or(Fault::NoGateway)
    }
}

/// The packet driver as `smoltcp` wants to see it.
struct Card<'a> {
    driver: &'a mut dyn PacketDriver,
    incoming: &'a mut [u8; MAX_FRAME],
}

struct Received<'a>(&'a [u8]);

struct Sender<'a>(&'a mut dyn PacketDriver);

impl phy::Device for Card<'_> {
    type RxToken<'a>
        = Received<'a>
    where
        Self: 'a;
    type TxToken<'a>
        = Sender<'a>
    where
        Self: 'a;

    fn receive(&mut self, _: Instant) -> Option<(Received<'_>, Sender<'_>)> {
        let length = self.driver.receive(self.incoming)?;
        Some((Received(self.incoming.get(..length)?), Sender(self.driver)))
    }

    fn transmit(&mut self, _: Instant) -> Option<Sender<'_>> {
        Some(Sender(self.driver))
    }

    fn capabilities(&self) -> DeviceCapabilities {
        let mut capabilities = DeviceCapabilities::default();
        capabilities.max_transmission_unit = MAX_FRAME;
        capabilities
    }
}

impl phy::RxToken for Received<'_> {
    fn consume<R, F: FnOnce(&[u8]) -> R>(self, read: F) -> R {
        read(self.0)
    }
}

impl phy::TxToken for Sender<'_> {
    fn consume<R, F: FnOnce(&mut [u8]) -> R>(self, length: usize, fill: F) -> R {
        let mut frame = [0; MAX_FRAME];
        let result = fill(&mut frame[..length]);
        self.0.send(&frame[..length.max(MIN_FRAME)]);
        result
    }
}
