//! Compiles `assets/sound/` into Rust tables. `docs/sound.md` describes the text formats.

mod albums;
mod effects;
mod instruments;
mod text;
mod tunes;

use std::path::Path;

pub use text::Source;

const FOLDER: &str = "assets/sound";
/// Eighths of a semitone.
const PITCHES_PER_OCTAVE: u32 = 96;

pub(crate) fn code() -> Result<String, String> {
    let instruments = Source::read(&Path::new(FOLDER).join("instruments.txt"))?;
    compile(&instruments, &read_folder("effects")?, &read_folder("tunes")?)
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
    let mut paths = crate::entries(&Path::new(FOLDER).join(name))?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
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
