//! The kit's own files. They are compiled in, as an installed `cargo dos` has no source folder.

use std::fs;
use std::path::Path;

use anyhow::Result;
use twoup_bridge::files;

macro_rules! embed {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../", $name)))),*] };
}

/// What the compiler, the linker and the assembler read.
const TOOL_INPUTS: &[(&str, &str)] = embed![
    "i386-dos.json",
    "link.specs",
    "program.ld",
    "refusals.S",
    "minidpmi/command.inc",
    "minidpmi/descriptors.inc",
    "minidpmi/interrupts.inc",
    "minidpmi/layout.inc",
    "minidpmi/loader.inc",
    "minidpmi/memory.inc",
    "minidpmi/minidpmi.S",
    "minidpmi/sampler.S",
    "minidpmi/sampler.inc",
    "minidpmi/services.inc",
    "minidpmi/switch.inc",
];

pub const PLAY_BAT: &str = include_str!("../../dos/PLAY.BAT");
pub const NOTICES: &str = include_str!("../../dos/NOTICES.TXT");
pub const CWSDPMI_NOTICE: &str = include_str!("../../dos/CWSDPMI.TXT");
pub const EMULATOR_SETTINGS: &str = include_str!("../../template/dosbox-x.conf");

/// Puts the tools' inputs in a folder. Equal files are left alone, as Cargo watches one of them.
pub fn unpack(folder: &Path) -> Result<()> {
    for (name, text) in TOOL_INPUTS {
        let path = folder.join(name);
        if fs::read(&path).ok().as_deref() != Some(text.as_bytes()) {
            files::write(&path, text)?;
        }
    }
    Ok(())
}
