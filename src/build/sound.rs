//! Compiles `assets/sound/` into Rust tables. `docs/sound.md` describes the text formats.

#[path = "sound_effects.rs"]
mod effects;
#[path = "sound_instruments.rs"]
mod instruments;
#[path = "sound_text.rs"]
mod text;
#[path = "sound_tunes.rs"]
mod tunes;

use std::path::Path;
use std::string::String;
use std::vec::Vec;
use std::{format, fs};

pub use text::Source;

const FOLDER: &str = "assets/sound";
/// Eighths of a semitone.
const PITCHES_PER_OCTAVE: u32 = 96;

/// Writes `sound.rs` in `out_dir`, or says which line of which file is wrong.
pub fn build(out_dir: &Path) -> Result<(), String> {
    std::println!("cargo::rerun-if-changed={FOLDER}");
    let instruments = Source::read(&Path::new(FOLDER).join("instruments.txt"))?;
    let code = compile(&instruments, &read_folder("effects")?, &read_folder("tunes")?)?;
    let path = out_dir.join("sound.rs");
    fs::write(&path, code).map_err(|error| format!("{}: {error}", path.display()))
}

pub fn compile(
    instruments: &Source,
    effects: &[Source],
    tunes: &[Source],
) -> Result<String, String> {
    let bank = instruments::Bank::parse(instruments)?;
    Ok([f_numbers(), bank.code(), effects::compile(effects, &bank)?, tunes::compile(tunes, &bank)?]
        .concat())
}

fn read_folder(name: &str) -> Result<Vec<Source>, String> {
    let folder = Path::new(FOLDER).join(name);
    let mut paths = fs::read_dir(&folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>, _>>())
        .map_err(|error| format!("{}: {error}", folder.display()))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    paths.iter().map(|path| Source::read(path)).collect()
}

/// The chip's frequency numbers for the octave from middle C, in block 4.
fn f_numbers() -> String {
    const CHIP_HZ: f64 = 14_318_180.0 / 288.0;
    const CONCERT_A: (f64, f64) = (440.0, 9.0 / 12.0);
    let numbers: Vec<u16> = (0..PITCHES_PER_OCTAVE)
        .map(|pitch| f64::from(pitch) / f64::from(PITCHES_PER_OCTAVE))
        .map(|octaves| CONCERT_A.0 * libm::exp2(octaves - CONCERT_A.1))
        .map(|hertz| libm::round(hertz * 65_536.0 / CHIP_HZ) as u16)
        .collect();
    format!("pub static F_NUMBERS: [u16; {PITCHES_PER_OCTAVE}] = {numbers:?};\n")
}
