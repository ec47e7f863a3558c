//! The emulated game pad: this side of `virtual-pad.c`.

use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::Run;
use crate::{files, tools};

const SOURCE: &str = include_str!("../../virtual-pad.c");
const STATE_FILE: &str = "pad";
const AXES: u8 = 4;
const BUTTONS: u8 = 4;

/// A direction or a button: a byte of the state file, and its value while pressed.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Switch {
    index: u8,
    value: i8,
}

impl Switch {
    /// Takes `pad1-left`, `pad2-up` and their like, or `button1` to `button4`.
    pub fn named(name: &str) -> Option<Self> {
        if let Some(number) = name.strip_prefix("button") {
            let number = number.parse().ok().filter(|number| (1..=BUTTONS).contains(number))?;
            return Some(Self { index: AXES + number - 1, value: 1 });
        }
        let (pad, direction) = name.split_once('-')?;
        let pad = ["pad1", "pad2"].iter().position(|known| *known == pad)? as u8;
        let (axis, value) = match direction {
            "left" => (0, -1),
            "right" => (0, 1),
            "up" => (1, -1),
            "down" => (1, 1),
            _ => return None,
        };
        Some(Self { index: pad * 2 + axis, value })
    }

    pub fn set(self, job_folder: &Path, is_pressed: bool) -> Result<()> {
        let file = File::options().write(true).open(job_folder.join(STATE_FILE));
        let mut file = file.context("this PC has no pad")?;
        file.seek(SeekFrom::Start(self.index.into()))?;
        Ok(file.write_all(&if is_pressed { self.value } else { 0 }.to_le_bytes())?)
    }
}

pub fn plug_in(emulator: &mut Command, job_folder: &Path) -> Result<()> {
    let mut version = DefaultHasher::new();
    SOURCE.hash(&mut version);
    let library = tools::cache::entry(&format!("virtual-pad-{:x}", version.finish()), |folder| {
        files::write(&folder.join("pad.c"), SOURCE)?;
        let mut cc = Command::new(tools::HOST_CC.get()?);
        cc.current_dir(folder).args(["-Wall", "-Wextra", "-Werror", "-shared", "-fPIC"]);
        cc.args(["pad.c", "-o", "pad.so", "-ldl"]).run()
    })?;
    let state = job_folder.join(STATE_FILE);
    files::write(&state, [0; (AXES + BUTTONS) as usize])?;
    emulator.env("LD_PRELOAD", library.join("pad.so")).env("VIRTUAL_PAD", state);
    Ok(())
}
