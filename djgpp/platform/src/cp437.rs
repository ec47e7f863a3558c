//! Code page 437, in which DOS spells command lines, file names and text files.

use alloc::string::String;

use yore::code_pages::CP437;

/// Every byte has a character of its own, so names in another code page survive a round trip.
pub fn decode(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| CP437.decode_byte(byte)).collect()
}

/// `None` if the code page lacks this character.
pub fn encode(character: char) -> Option<u8> {
    CP437.encode_char(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_survives_a_round_trip() {
        let bytes: [u8; 256] = core::array::from_fn(|byte| byte as u8);
        assert!(decode(&bytes).chars().map(encode).eq(bytes.map(Some)));
    }

    #[test]
    fn each_part_of_the_table_is_in_its_place() {
        assert_eq!(decode(b"G\x8eRTEN \x9c\xaf\xb0\xdf\xe1\xfe"), "GÄRTEN £»░▀ß■");
    }

    #[test]
    fn a_foreign_character_has_no_byte() {
        assert_eq!(encode('€'), None);
    }
}
