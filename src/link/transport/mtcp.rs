//! The network settings that the user keeps for mTCP.

use alloc::format;
use alloc::string::String;
use core::net::Ipv4Addr;
use core::ops::RangeInclusive;

use smoltcp::wire::Ipv4Cidr;

use crate::link::Fault;
use crate::platform::Disk;

/// The environment variable that names the file.
pub const VARIABLE: &str = "MTCPCFG";

const MAX_FILE: usize = 16 * 1024;
const VECTORS: RangeInclusive<u8> = 0x60..=0x80;
const USUAL_PREFIX: u8 = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The packet driver's interrupt.
    pub vector: Option<u8>,
    /// Without one, DHCP is asked.
    pub address: Option<Ipv4Cidr>,
    pub gateway: Option<Ipv4Addr>,
}

impl Settings {
    pub fn load(disk: &mut dyn Disk, path: &str) -> Result<Self, Fault> {
        let text = disk.read(path, MAX_FILE).map_err(|error| {
            Fault::BadSettings(format!("{VARIABLE} names {path}, which cannot be read: {error}."))
        })?;
        Self::parse(&text).map_err(|(line, problem)| {
            Fault::BadSettings(format!("{path} line {line}: {problem}."))
        })
    }

    /// Lines of `KEY value`, in any letter case. Keys that are of no use here are skipped.
    fn parse(text: &[u8]) -> Result<Self, (usize, &'static str)> {
        let mut settings = Self::default();
        let (mut address, mut prefix) = (None, USUAL_PREFIX);
        for (index, line) in text.split(|&byte| byte == b'\n').enumerate() {
            let mut words =
                line.split(|&byte| byte <= b' ' || byte == b',').filter(|word| !word.is_empty());
            let (key, value) = (words.next().unwrap_or_default(), words.next().unwrap_or_default());
            let is = |name: &str| key.eq_ignore_ascii_case(name.as_bytes());
            let value = str::from_utf8(value).unwrap_or_default();
            let wrong = |problem| (index + 1, problem);
            if is("PACKETINT") {
                let digits = value.rsplit(['x', 'X']).next().unwrap_or_default();
                let vector = u8::from_str_radix(digits, 16).ok().filter(|v| VECTORS.contains(v));
                settings.vector = Some(vector.ok_or(wrong("PACKETINT must be 0x60 to 0x80"))?);
            } else if is("IPADDR") {
                address = host(value).ok_or(wrong("IPADDR must be like 192.168.1.20"))?;
            } else if is("GATEWAY") {
                settings.gateway = host(value).ok_or(wrong("GATEWAY must be like 192.168.1.1"))?;
            } else if is("NETMASK") {
                prefix = prefix_of(value).ok_or(wrong("NETMASK must be like 255.255.255.0"))?;
            }
        }
        settings.address = address.map(|address| Ipv4Cidr::new(address, prefix));
        Ok(settings)
    }
}

/// Whether one PC can have this address. `smoltcp` panics on any other.
pub fn is_host(address: Ipv4Addr) -> bool {
    !(address.is_unspecified() || address.is_broadcast() || address.is_multicast())
}

/// Four decimal numbers with dots between them. Unlike `core`'s parser it takes leading zeros, as
/// mTCP does.
pub fn parse_address(text: &str) -> Option<Ipv4Addr> {
    let mut parts = text.split('.');
    let mut octets = [0; 4];
    for octet in &mut octets {
        *octet = parts.next()?.parse().ok()?;
    }
    parts.next().is_none().then_some(octets.into())
}

pub fn dotted(address: Ipv4Addr) -> String {
    let [a, b, c, d] = address.octets();
    format!("{a}.{b}.{c}.{d}")
}

/// mTCP writes 0.0.0.0 for "none".
fn host(text: &str) -> Option<Option<Ipv4Addr>> {
    let address = parse_address(text)?;
    if address.is_unspecified() { Some(None) } else { is_host(address).then_some(Some(address)) }
}

fn prefix_of(text: &str) -> Option<u8> {
    let mask = parse_address(text)?.to_bits();
    (mask.leading_ones() + mask.trailing_zeros() == 32).then_some(mask.leading_ones() as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_written_by_mtcp_is_read() {
        let text = b"DHCPVER DHCP Client\r\nTIMESTAMP ( 1700000000 ) Tue\r\n# caf\x82\r\n\
            packetint 0x61, 0x62\r\n  IpAddr\t192.168.002.20\r\nNETMASK 255.255.254.0\r\n\
            GATEWAY 192.168.2.1\r\nLEASE_TIME 86400\x1A";
        let expected = Settings {
            vector: Some(0x61),
            address: Some(Ipv4Cidr::new(Ipv4Addr::new(192, 168, 2, 20), 23)),
            gateway: Some(Ipv4Addr::new(192, 168, 2, 1)),
        };
        assert_eq!(Settings::parse(text), Ok(expected));
    }

    #[test]
    fn what_is_missing_or_zero_is_left_to_dhcp() {
        let settings = Settings::parse(b"PACKETINT 60\nIPADDR 0.0.0.0\nGATEWAY 0.0.0.0");
        assert_eq!(settings, Ok(Settings { vector: Some(0x60), ..Settings::default() }));
    }

    #[test]
    fn a_bad_value_is_refused_by_line_and_key() {
        let lines = "PACKETINT 0x21|PACKETINT|IPADDR 1.2.3|IPADDR 1.2.3.4.5|IPADDR 1.2.3.256|\
            IPADDR 224.0.0.1|GATEWAY 255.255.255.255|NETMASK 255.0.255.0";
        for line in lines.split('|') {
            let (number, problem) = Settings::parse(format!("\n{line}").as_bytes()).unwrap_err();
            assert_eq!((number, problem.split(' ').next()), (2, line.split(' ').next()));
        }
    }
}
