//! From the two static libraries to a go32 executable.
//!
//! DJGPP's tools read no ELF, and its COFF is not the COFF that LLVM writes. So the Rust code is
//! printed as assembly, bytes and relocations alone, and DJGPP's assembler writes the object.

mod assembly;
mod bswap;
mod elf;
mod fold;
mod go32;
mod lz;
mod pack;
mod quads;
mod scan;
mod symbols;

use std::process::Command;

use anyhow::Result;
use twoup_bridge::process::Run;
use twoup_bridge::tools::gcc::{self, Djgpp};
use twoup_bridge::{files, project};

use self::go32::Image;
use self::symbols::Symbols;
use crate::rust::{Libraries, Profile};

/// Links, checks and packs the program. Its parts and `TWOUP.MAP` stay in the profile's folder.
pub fn executable(libraries: &Libraries, djgpp: &Djgpp, profile: Profile) -> Result<Vec<u8>> {
    let scratch = &profile.folder();
    let mut object = elf::read(&libraries.rust, scratch)?;
    fold::fold_twins(&mut object);
    quads::set_apart(&mut object);
    bswap::replace_all(&mut object)?;
    let listing = assembly::print(&object)?;
    files::write(&scratch.join("rust.s"), &listing.text)?;

    let program = scratch.join("program.exe");
    let mut link = linker(djgpp);
    link.current_dir(scratch).arg("-T").arg(project::bridge_file("program.ld"));
    link.args(["-u", "start", "rust.s"]).arg(&libraries.csrc).arg("-o").arg(&program).run()?;

    let names = Command::new(gcc::binutil("nm")?).arg("--numeric-sort").arg(&program).read()?;
    let symbols = Symbols::new(&names, listing.functions)?;
    files::write(&scratch.join("TWOUP.MAP"), symbols.map())?;
    let image = Image::parse(&files::read(&program)?)?;
    scan::check(&image, &symbols)?;
    let effort = if profile == Profile::Release { 1024 } else { 16 };
    let start = symbols::address(&names, assembly::QUADS_LABEL)? as usize;
    let sprites = object.sections.iter().filter(|section| section.kind == elf::Kind::Quads);
    let quads = start..start + sprites.map(|section| section.bytes.len()).sum::<usize>();
    pack::executable(&image, quads, effort, djgpp, scratch)
}

/// The compiler driver as a linker. There is no DJGPP libc, and `ld` adds the stub by itself.
fn linker(djgpp: &Djgpp) -> Command {
    let mut command = Command::new(&djgpp.gcc);
    let specs = project::bridge_file("link.specs");
    command.arg("-nostdlib").arg(format!("-specs={}", specs.display()));
    // Either would make `ld` use a stub other than its own.
    command.env_remove("GO32STUB").env_remove("STUB");
    command
}
