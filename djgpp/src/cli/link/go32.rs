//! Reads a go32 executable: a real-mode stub, then a COFF program with three sections.

use anyhow::{Context, Result, ensure};

const COFF_MAGIC: u32 = 0x014C;
const MZ_PAGE: usize = 512;
const ENTRY_FIELD: usize = 36;
const SECTION_TABLE: usize = 48;
const SECTION_HEADER: usize = 40;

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
        let stub_pages = dword(exe, 4)? as u16;
        let coff = exe.get(usize::from(stub_pages) * MZ_PAGE..).unwrap_or_default();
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

#[derive(Clone, Copy)]
struct Section {
    address: usize,
    size: usize,
    /// From the start of the COFF.
    offset: usize,
}

fn section(coff: &[u8], number: usize) -> Result<Section> {
    let field =
        |at| dword(coff, SECTION_TABLE + number * SECTION_HEADER + at).map(|it| it as usize);
    Ok(Section { address: field(12)?, size: field(16)?, offset: field(20)? })
}

fn dword(bytes: &[u8], at: usize) -> Result<u32> {
    let field = bytes.get(at..at + 4).context("the executable is cut short")?;
    Ok(u32::from_le_bytes(field.try_into()?))
}
