//! The runnable game folder.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use twoup_bridge::process::status;
use twoup_bridge::tools::gcc;
use twoup_bridge::{dpmi, files, project};

use crate::link;
use crate::rust::{self, Profile};

pub const SAMPLE_GARDEN: &str = "SAMPLE.GDN";

/// Files by their DOS names.
pub type Files = BTreeMap<&'static str, Vec<u8>>;

/// Builds the game into `target/dos`.
pub fn game_folder(profile: Profile) -> Result<Files> {
    let game = game_files(profile)?;
    write_folder(&game, &project::game_folder())?;
    let host = if game.contains_key(dpmi::CWSDPMI) { "CWSDPMI" } else { "MINIDPMI" };
    let size = game["TWOUP.EXE"].len();
    status("Built", format!("target/dos/TWOUP.EXE ({size} bytes); PLAY.BAT uses {host}"));
    Ok(game)
}

pub fn write_folder(game: &Files, folder: &Path) -> Result<()> {
    game.iter().try_for_each(|(name, bytes)| files::write(&folder.join(name), bytes))
}

/// All that is needed to play.
pub fn game_files(profile: Profile) -> Result<Files> {
    let djgpp = gcc::get()?;
    let _lock = files::lock(&profile.folder().join("link.lock"), "another build")?;
    let libraries = rust::compile(profile, &djgpp)?;
    let mut game = Files::new();
    game.insert("TWOUP.EXE", link::executable(&libraries, &djgpp, profile)?);
    game.insert("MINIDPMI.EXE", gcc::assemble_flat(&project::bridge_file("minidpmi/minidpmi.S"))?);
    game.insert("PLAY.BAT", dos_text(&project::bridge_file("dos/PLAY.BAT"))?);
    game.insert(
        SAMPLE_GARDEN,
        dos_text(&project::root().join("assets/gardens").join(SAMPLE_GARDEN))?,
    );
    if let Some(cwsdpmi) = dpmi::find_cwsdpmi()? {
        game.insert(dpmi::CWSDPMI, files::read(&cwsdpmi)?);
    }
    Ok(game)
}

pub fn dos_text(path: &Path) -> Result<Vec<u8>> {
    Ok(files::dos_text(&files::read_text(path)?).into_bytes())
}
