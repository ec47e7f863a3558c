//! Gives the go32 stub the messages of `refusals.S`.

use std::path::Path;

use anyhow::{Context, Result};
use twoup_bridge::tools::gcc;

use super::go32::{self, MZ_PAGE};

/// Where they go in the stub's segment: beyond its stack and its variables.
const ORIGIN: usize = 0xA00;
const PAGES_FIELD: usize = 4;
const HEADER_PARAGRAPHS_FIELD: usize = 8;
const PUSH_DX_MOV_BX: [u8; 2] = [0x52, 0xBB];
const JUMP: u8 = 0xE9;

pub fn add(exe: &[u8], kit: &Path) -> Result<Vec<u8>> {
    let (stub, program) = exe.split_at(go32::stub_size(exe)?);
    let (header, stub) = stub.split_at(usize::from(stub[HEADER_PARAGRAPHS_FIELD]) * 16);
    let find = |bytes: &[u8]| {
        let place = stub.windows(bytes.len()).position(|window| window == bytes);
        place.context("the linker's go32 stub is not the one that DJGPP 2 has")
    };
    // The stub's one routine for these errors begins by taking the address of their prefix.
    let prefix = u16::try_from(find(b"Load error: $")?)?;
    let routine = find(&[PUSH_DX_MOV_BX, prefix.to_le_bytes()].concat())?;
    let [low, high] = u16::try_from(ORIGIN - routine - 3)?.to_le_bytes();

    let mut exe = [header, stub].concat();
    exe[header.len() + routine..][..3].copy_from_slice(&[JUMP, low, high]);
    exe.resize(header.len() + ORIGIN, 0);
    exe.extend(gcc::assemble_flat(&kit.join("refusals.S"))?);
    let pages = exe.len().div_ceil(MZ_PAGE);
    exe.resize(pages * MZ_PAGE, 0);
    exe[PAGES_FIELD..][..2].copy_from_slice(&u16::try_from(pages)?.to_le_bytes());
    exe.extend(program);
    Ok(exe)
}
