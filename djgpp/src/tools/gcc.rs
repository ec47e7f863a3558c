//! The DJGPP cross compiler and its binutils.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::gnu::{Recipe, TARGET};
use super::{apt, missing};
use crate::files;
use crate::process::{Run, on_path};

const HOME: &str = "https://github.com/andrewwutw/build-djgpp";
/// Debian 12 has it, and Debian 13 does not.
const BINUTILS_PACKAGE: &str = "binutils-djgpp";

const BINUTILS: Recipe = Recipe {
    name: "binutils",
    source_packages: &["binutils-source"],
    build_packages: &["bison", "flex", "g++", "make", "xz-utils"],
    options: "--disable-gprof --disable-libctf --disable-plugins --without-zstd",
    build_goals: "all-binutils all-gas all-ld",
    stamps: &[],
    install_goals: "install-strip-binutils install-strip-gas install-strip-ld",
    object_files: 250,
};

const GCC: Recipe = Recipe {
    name: "gcc",
    source_packages: &["gcc-12-source", "gcc-13-source", "gcc-14-source"],
    build_packages: &["flex", "g++", "libgmp-dev", "libmpc-dev", "libmpfr-dev", "make", "xz-utils"],
    options: "--enable-languages=c --without-headers --disable-lto --disable-plugin \
        --disable-multilib --disable-gcov --disable-analyzer --without-isl --enable-checking=no",
    build_goals: "all-gcc",
    // Debian empties the manuals, so the check that they are up to date would fail.
    stamps: &["gcc/s-tm-texi"],
    install_goals: "install-strip-gcc",
    object_files: 890,
};

/// The programs that build C for DOS.
pub struct Djgpp {
    /// The compiler, which also drives the assembler and the linker.
    pub gcc: PathBuf,
    /// The archiver.
    pub ar: PathBuf,
}

/// The compiler on `PATH` or in the cache, without setting anything up.
pub fn installed() -> Option<PathBuf> {
    find("gcc", &GCC)
}

/// The programs, after building them if need be.
pub fn get() -> Result<Djgpp> {
    let build = || GCC.install(&[("as", binutil("as")?), ("ld", binutil("ld")?)]);
    Ok(Djgpp { gcc: find_or_set_up("gcc", &GCC, build)?, ar: binutil("ar")? })
}

/// One of DJGPP's binutils, by its short name.
pub fn binutil(tool: &str) -> Result<PathBuf> {
    find_or_set_up(tool, &BINUTILS, || match apt::candidate(BINUTILS_PACKAGE)? {
        Some(_) => apt::install(&[BINUTILS_PACKAGE]),
        None => BINUTILS.install(&[]),
    })
}

pub(super) fn has_binutils() -> bool {
    find("as", &BINUTILS).is_some()
}

fn find(tool: &str, recipe: &Recipe) -> Option<PathBuf> {
    let program = format!("{TARGET}-{tool}");
    let built = || Some(recipe.prefix().ok()?.join("bin").join(&program));
    on_path(&program).or_else(|| built().filter(|path| path.is_file()))
}

fn find_or_set_up(tool: &str, recipe: &Recipe, set_up: impl Fn() -> Result<()>) -> Result<PathBuf> {
    let message = || missing(&format!("{TARGET}-{tool}"), HOME);
    if find(tool, recipe).is_none() {
        set_up().with_context(message)?;
    }
    find(tool, recipe).with_context(message)
}

/// Assembles a source that spells out a whole file, so that there is nothing to link.
pub fn assemble_flat(source: &Path) -> Result<Vec<u8>> {
    let scratch = tempfile::tempdir()?;
    let (object, program) = (scratch.path().join("object"), scratch.path().join("program"));
    let mut assemble = Command::new(binutil("as")?);
    assemble.arg("-I").arg(source.with_file_name("")).arg("--fatal-warnings");
    assemble.arg(source).arg("-o").arg(&object).run()?;
    let mut extract = Command::new(binutil("objcopy")?);
    extract.args(["-O", "binary", "-j", ".text"]).arg(object).arg(&program).run()?;
    files::read(&program)
}
