//! Code page 437, in which DOS spells command lines, file names and text files.

use alloc::string::String;

/// Bytes 80h to FFh. The lower half is ASCII.
const UPPER_HALF: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»\
    ░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀\
    αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u{a0}";

/// Every byte has a character of its own, so names in another code page survive a round trip.
pub fn decode(bytes: &[u8]) -> String {
    let character = |&byte: &u8| {
        let upper = byte.checked_sub(0x80).and_then(|index| UPPER_HALF.chars().nth(index.into()));
        upper.unwrap_or(char::from(byte))
    };
    bytes.iter().map(character).collect()
}

/// `None` if the code page lacks this character.
pub fn encode(character: char) -> Option<u8> {
    if character.is_ascii() {
        return Some(character as u8);
    }
    UPPER_HALF.chars().position(|known| known == character).map(|index| 0x80 + index as u8)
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
