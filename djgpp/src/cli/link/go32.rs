//! A go32 executable: a real-mode stub, then a COFF program with three sections.

use anyhow::{Context, Result, ensure};

const COFF_MAGIC: u32 = 0x014C;
pub const MZ_PAGE: usize = 512;
const ENTRY_FIELD: usize = 36;
const SECTION_TABLE: usize = 48;
const SECTION_HEADER: usize = 40;
const ADDRESS_FIELD: usize = 12;
const SIZE_FIELD: usize = 16;
const OFFSET_FIELD: usize = 20;
const SYMBOL_FIELDS: [usize; 2] = [8, 12];
/// The sector of the data that the runtime's loader needs before it has read the rest.
pub const EARLY_DATA: usize = 512;

/// The program as the stub leaves it in memory.
pub struct Image {
    /// From address 0 to the end of the data.
    pub memory: Vec<u8>,
    pub entry: u32,
    pub code_end: usize,
    /// The end of the zeroed memory behind the data.
    pub end: usize,
}

impl Image {
    pub fn parse(exe: &[u8]) -> Result<Self> {
        let coff = exe.get(stub_size(exe)?..).unwrap_or_default();
        ensure!(dword(coff, 0)? & 0xFFFF == COFF_MAGIC, "the linker wrote no go32 executable");
        let (text, data, bss) = (section(coff, 0)?, section(coff, 1)?, section(coff, 2)?);
        let mut memory = Vec::new();
        for Section { address, size, offset } in [text, data] {
            memory.resize(address, 0);
            memory.extend(coff.get(offset..offset + size).context("the executable is cut short")?);
        }
        let entry = dword(coff, ENTRY_FIELD)?;
        Ok(Self { memory, entry, code_end: text.address + text.size, end: bss.address + bss.size })
    }
}

/// Leaves the data to the runtime's `load.c`: the stub is told of its first sector alone, and that
/// sector is told where the data lies. The symbols, which follow the data, are cut off.
pub fn hide_data(mut exe: Vec<u8>) -> Result<Vec<u8>> {
    let coff = stub_size(&exe)?;
    let data = section(&exe[coff..], 1)?;
    exe.truncate(coff + data.offset + data.size);
    for (at, value) in [
        (section_field(1, SIZE_FIELD), EARLY_DATA),
        (section_field(2, ADDRESS_FIELD), data.address + EARLY_DATA),
        (section_field(2, SIZE_FIELD), 0),
        (SYMBOL_FIELDS[0], 0),
        (SYMBOL_FIELDS[1], 0),
        (data.offset, coff + data.offset),
    ] {
        exe[coff + at..][..4].copy_from_slice(&u32::try_from(value)?.to_le_bytes());
    }
    Ok(exe)
}

/// Writes over the data that is to lie at `address`.
pub fn patch_data(exe: &mut [u8], address: u32, bytes: &[u8]) -> Result<()> {
    let coff = stub_size(exe)?;
    let data = section(&exe[coff..], 1)?;
    exe[coff + data.offset + address as usize - data.address..][..bytes.len()]
        .copy_from_slice(bytes);
    Ok(())
}

pub fn stub_size(exe: &[u8]) -> Result<usize> {
    Ok(usize::from(dword(exe, 4)? as u16) * MZ_PAGE)
}

#[derive(Clone, Copy)]
struct Section {
    address: usize,
    size: usize,
    /// From the start of the COFF.
    offset: usize,
}

fn section(coff: &[u8], number: usize) -> Result<Section> {
    let field = |field| dword(coff, section_field(number, field)).map(|it| it as usize);
    Ok(Section {
        address: field(ADDRESS_FIELD)?,
        size: field(SIZE_FIELD)?,
        offset: field(OFFSET_FIELD)?,
    })
}

fn section_field(number: usize, field: usize) -> usize {
    SECTION_TABLE + number * SECTION_HEADER + field
}

fn dword(bytes: &[u8], at: usize) -> Result<u32> {
    let field = bytes.get(at..at + 4).context("the executable is cut short")?;
    Ok(u32::from_le_bytes(field.try_into()?))
}
