//! Turns the linked program into one that unpacks itself.

use std::ops::Range;
use std::path::Path;

use anyhow::Result;
use twoup_bridge::process::Run;
use twoup_bridge::tools::gcc::Djgpp;
use twoup_bridge::{files, project};

use super::go32::Image;
use super::{linker, lz, quads};

/// Where `program.ld` puts the first byte.
const PROGRAM_START: usize = 0x1800;
/// `packed.ld` pads its sections to this, as the stub reads whole sectors.
const SECTOR: usize = 0x200;
/// What `inflate.s` needs.
const INFLATE_TABLES: usize = 17_792;
const CALL: u8 = 0xE8;

/// `quads` is the end of the data, and `effort` is how many earlier places are tried for each match.
pub fn executable(
    image: &Image,
    quads: Range<usize>,
    effort: usize,
    djgpp: &Djgpp,
    scratch: &Path,
) -> Result<Vec<u8>> {
    let mut memory = image.memory.clone();
    make_calls_absolute(&mut memory[..image.code_end]);
    let pixels = quads::pixels(&memory[quads.clone()]);
    let code = lz::pack(&memory[PROGRAM_START..image.code_end], effort);
    let data = lz::pack(&[&memory[image.code_end..quads.start], &pixels].concat(), effort);
    files::write(&scratch.join("code.lz"), &code.bytes)?;
    files::write(&scratch.join("data.lz"), &data.bytes)?;

    let below = (code.head_start + 1).max(data.bytes.len());
    let packed_address = (PROGRAM_START + below).next_multiple_of(SECTOR);
    let packed_end = (packed_address + code.bytes.len()).next_multiple_of(SECTOR);
    let tables = image.code_end.max(packed_end);
    let symbols = [
        ("program_start", PROGRAM_START),
        ("program_entry", image.entry as usize),
        ("inflate_tables", tables),
        ("bss_size", tables + INFLATE_TABLES - packed_end),
        ("code_end", image.code_end),
        ("data_start", image.code_end),
        ("quads_start", quads.start),
        ("quads_end", quads.end),
        ("data_end", image.end),
        ("data_size", image.end - image.code_end),
        ("packed_address", packed_address),
    ];
    let mut link = linker(djgpp);
    link.args(symbols.map(|(name, value)| format!("-Wl,--defsym={name}={value}")));
    link.current_dir(scratch).arg("-T").arg(project::bridge_file("packed.ld"));
    // Without this, each section would be padded to a page in the file.
    link.arg("-Wl,--nmagic");
    link.arg("-I").arg(project::bridge_file(""));
    link.arg(project::bridge_file("unpack.s")).args(["-s", "-o", "packed.exe"]).run()?;
    files::read(&scratch.join("packed.exe"))
}

/// Makes all calls of a function the same five bytes. It does no harm where a byte only looks like
/// a call, since the unpacker makes the same mistake.
fn make_calls_absolute(code: &mut [u8]) {
    let mut at = PROGRAM_START;
    while let Some([opcode, field @ ..]) = code[at..].first_chunk_mut::<5>() {
        at += 1;
        if *opcode == CALL {
            *field = u32::from_le_bytes(*field).wrapping_add(at as u32).to_le_bytes();
            at += field.len();
        }
    }
}
