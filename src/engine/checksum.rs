use crc::{CRC_32_ISO_HDLC, Crc, Digest};
use postcard::ser_flavors::Flavor;
use serde::Serialize;

static CRC_32: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// The CRC-32 that ZIP and Ethernet use.
pub fn crc32(bytes: &[u8]) -> u32 {
    CRC_32.checksum(bytes)
}

/// That of the parts when they are joined.
pub(crate) fn crc32_of_parts(parts: &[&[u8]]) -> u32 {
    let mut digest = CRC_32.digest();
    parts.iter().for_each(|part| digest.update(part));
    digest.finalize()
}

/// The CRC-32 of a value's `postcard` encoding, which is the same on the host and in DOS.
pub fn checksum_of(value: &impl Serialize) -> u32 {
    postcard::serialize_with_flavor(value, Summing(CRC_32.digest()))
        .unwrap_or_else(|_| unreachable!("summing bytes cannot fail"))
}

/// Sums the encoding as it is produced, so that nothing is allocated.
struct Summing(Digest<'static, u32>);

impl Flavor for Summing {
    type Output = u32;

    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        self.0.update(bytes);
        Ok(())
    }

    fn finalize(self) -> postcard::Result<u32> {
        Ok(self.0.finalize())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_sums_like_its_encoding() {
        assert_eq!(crc32(b"123456789"), 0xCBF4_3926);
        assert_eq!(checksum_of(&(300_u16, [1_u8, 2])), crc32(&[0xAC, 0x02, 1, 2]));
    }
}
