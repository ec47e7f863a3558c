//! Prints the Rust code for DJGPP's assembler.

use std::fmt::Write;

use anyhow::{Result, ensure};
use twoup_bridge::project::Settings;

use super::elf::{FIELD, Kind, Object, Place, Section, Target};
use super::symbols::Function;

/// The symbol at the first byte of the Rust code.
pub const TEXT_LABEL: &str = "rust_text";
/// The 386 fetches aligned dwords, and gains nothing from more.
pub const CODE_ALIGN: usize = 4;
/// What DJGPP's linker gives to `.data` and `.bss`.
const MAX_ALIGN: usize = 16;
const BYTES_PER_LINE: usize = 32;
const TITLE_FIELD: usize = 48;

pub struct Listing {
    pub text: String,
    /// With addresses counted from [`TEXT_LABEL`].
    pub functions: Vec<Function>,
}

pub fn print(object: &Object, settings: &Settings) -> Result<Listing> {
    let mut listing = Listing { text: String::new(), functions: Vec::new() };
    let out = &mut listing.text;
    let code = format!(".section .rstext, \"x\"\n{TEXT_LABEL}:");
    let parts = [(Kind::Code, &*code), (Kind::Data, ".data"), (Kind::Zeroes, ".section .bss")];
    for (kind, heading) in parts {
        writeln!(out, "{heading}")?;
        let mut size = 0_usize;
        for (number, section) in object
            .sections
            .iter()
            .enumerate()
            .filter(|(_, it)| it.kind == kind && it.overlay.is_none())
        {
            let align =
                if kind == Kind::Code { section.align.min(CODE_ALIGN) } else { section.align };
            ensure!(align <= MAX_ALIGN, "{} needs {align}-byte alignment", section.name);
            let start = size.next_multiple_of(align);
            writeln!(out, ".balign {align}, 0\nL{number}:")?;
            print_contents(out, section)?;
            size = start + section.bytes.len();
            if kind == Kind::Code && size > start {
                let name = section.name.clone();
                listing.functions.push(Function { name, addresses: start as u32..size as u32 });
            }
        }
    }
    for (name, place) in &object.exports {
        writeln!(out, ".globl _{name}\n_{name} = {}", label(*place))?;
    }
    print_program(out, settings)?;
    Ok(listing)
}

/// The runtime's `struct Program`. Its first field is filled in after the link.
fn print_program(out: &mut String, settings: &Settings) -> Result<()> {
    writeln!(out, ".section .program, \"d\"\n.globl _program\n_program:\n.long 0")?;
    for kb in [settings.heap_kb, settings.max_heap_kb, settings.stack_kb] {
        writeln!(out, ".long {}", kb * 1024)?;
    }
    let mut title = settings.title.clone().into_bytes();
    title.resize(TITLE_FIELD, 0);
    print_bytes(out, &title)
}

fn label(place: Place) -> String {
    format!("L{}{:+}", place.section, place.offset)
}

fn print_contents(out: &mut String, section: &Section) -> Result<()> {
    if section.kind == Kind::Zeroes {
        return Ok(writeln!(out, ".space {}", section.bytes.len())?);
    }
    let mut done = 0;
    for relocation in &section.relocations {
        print_bytes(out, &section.bytes[done..relocation.offset])?;
        let target = match &relocation.target {
            Target::Inside(place) => label(*place),
            // DJGPP puts an underscore before every C name.
            Target::Outside(name, offset) => format!("_{name}{offset:+}"),
        };
        writeln!(out, ".long {target}{}", if relocation.relative { "-.-4" } else { "" })?;
        done = relocation.offset + FIELD;
    }
    print_bytes(out, &section.bytes[done..])
}

fn print_bytes(out: &mut String, bytes: &[u8]) -> Result<()> {
    for line in bytes.chunks(BYTES_PER_LINE) {
        for (column, byte) in line.iter().enumerate() {
            write!(out, "{}{byte}", if column == 0 { ".byte " } else { "," })?;
        }
        out.push('\n');
    }
    Ok(())
}
