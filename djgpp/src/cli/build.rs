//! The runnable folder.

use anyhow::Result;
use twoup_bridge::process::status;
use twoup_bridge::tools::gcc;
use twoup_bridge::{dpmi, files};

use crate::contents::{self, Files};
use crate::memory::Footprint;
use crate::program::Program;
use crate::{floppy, kit, link, rust};

pub struct Built {
    /// All that is needed to run it.
    pub files: Files,
    pub footprint: Footprint,
}

/// Builds the program into its folder, and says how much room is left.
pub fn runnable_folder(program: &Program) -> Result<Files> {
    let Built { files, footprint } = in_memory(program)?;
    contents::write(&files, &program.folder())?;
    let host = if files.contains_key(dpmi::CWSDPMI) { "CWSDPMI" } else { "MINIDPMI" };
    let (folder, exe) = (program.folder_name(), program.file("EXE"));
    let size = files[&exe].len();
    status("Built", format!("target/{folder}/{exe} ({size} bytes); PLAY.BAT uses {host}"));
    let release = contents::release(program, files.clone())?;
    status("Disk", floppy::Space::after(&release, program.settings.floppy_kb)?);
    status("Memory", footprint);
    Ok(files)
}

pub fn in_memory(program: &Program) -> Result<Built> {
    let mut files = contents::beside_exe(program)?;
    let _lock = files::lock(&program.scratch().join("link.lock"), "another build")?;
    let libraries = rust::compile(program)?;
    let kit = rust::kit_folder(program)?;
    let (exe, footprint) = link::executable(program, &libraries, &kit)?;
    let mut add = |name: &str, bytes| contents::add(&mut files, name, bytes);
    add(&program.file("EXE"), exe)?;
    add("MINIDPMI.EXE", gcc::assemble_flat(&kit.join("minidpmi/minidpmi.S"))?)?;
    add("PLAY.BAT", files::dos_text(&program.fill(kit::PLAY_BAT)).into())?;
    if let Some(cwsdpmi) = dpmi::find_cwsdpmi()? {
        add(dpmi::CWSDPMI, files::read(&cwsdpmi)?)?;
    }
    Ok(Built { files, footprint })
}
