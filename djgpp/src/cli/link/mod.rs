//! From the two static libraries to a go32 executable.
//!
//! DJGPP's tools read no ELF, and its COFF is not the COFF that LLVM writes. So the Rust code is
//! printed as assembly, bytes and relocations alone, and DJGPP's assembler writes the object.

mod assembly;
mod bswap;
mod copies;
mod elf;
mod floats;
mod fold;
mod go32;
mod overlays;
mod refusals;
mod scan;
mod splice;
mod symbols;

use std::path::Path;
use std::process::Command;

use anyhow::Result;
use twoup_bridge::process::Run;
use twoup_bridge::tools::gcc;
use twoup_bridge::{files, tools};

use self::go32::Image;
use self::overlays::Overlays;
use self::symbols::Symbols;
use crate::memory::Footprint;
use crate::program::Program;
use crate::rust::Libraries;

/// Links and checks the program. Its parts and its map stay in its scratch folder.
pub fn executable(
    program: &Program,
    libraries: &Libraries,
    kit: &Path,
) -> Result<(Vec<u8>, Footprint)> {
    let (scratch, settings) = (&program.scratch(), &program.settings);
    let mut object = elf::read(&libraries.rust, scratch, !settings.overlays.is_empty())?;
    if !settings.floats {
        floats::refuse(&object)?;
    }
    overlays::assign(&mut object, &settings.overlays);
    fold::fold_twins(&mut object);
    copies::widen_all(&mut object)?;
    bswap::replace_all(&mut object)?;
    let mut overlays = Overlays::split(&mut object, settings)?;
    let listing = assembly::print(&object, settings)?;
    files::write(&scratch.join("rust.s"), &listing.text)?;

    let linked = scratch.join("program.exe");
    let mut link = linker(kit)?;
    link.args(overlays.imports(&object).iter().map(|name| format!("-Wl,-u,_{name}")));
    link.current_dir(scratch).args(["-u", "start", "rust.s"]).arg(&libraries.csrc);
    link.arg("-o").arg(&linked).run()?;

    let names = Command::new(gcc::binutil("nm")?).arg("--numeric-sort").arg(&linked).read()?;
    let mut symbols = Symbols::new(&names, listing.functions)?;
    let exe = files::read(&linked)?;
    let mut image = Image::parse(&exe)?;
    overlays.link(&object, &names, &mut image, &mut symbols)?;
    files::write(&program.map(), symbols.map())?;
    scan::check(&image, &symbols)?;
    let footprint = Footprint {
        code: image.code_end,
        data: image.end - image.code_end,
        heap_and_stack: (settings.heap_kb + settings.stack_kb) as usize * 1024,
        overlays: overlays.room,
        block: if settings.pack { image.end } else { image.code_end + go32::EARLY_DATA },
    };
    let mut exe = if settings.pack {
        refusals::add(&pack(&linked)?, kit)?
    } else {
        go32::hide_data(refusals::add(&exe, kit)?)?
    };
    overlays.append(&mut exe, &names)?;
    Ok((exe, footprint))
}

/// The compiler driver as a linker. There is no DJGPP libc, and `ld` adds the stub by itself.
fn linker(kit: &Path) -> Result<Command> {
    let mut command = Command::new(gcc::get()?.gcc);
    command.arg("-nostdlib").arg(format!("-specs={}", kit.join("link.specs").display()));
    command.arg("-T").arg(kit.join("program.ld"));
    // Either would make `ld` use a stub other than its own.
    command.env_remove("GO32STUB").env_remove("STUB");
    Ok(command)
}

fn pack(linked: &Path) -> Result<Vec<u8>> {
    let packed = linked.with_file_name("packed.exe");
    let mut upx = tools::upx()?.command();
    upx.env_remove("UPX").args(["--best", "--force", "-o"]).arg(&packed).arg(linked).read()?;
    files::read(&packed)
}
