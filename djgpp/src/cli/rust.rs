//! Cargo for the DOS target.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;
use clap::Args;
use twoup_bridge::process::Run;
use twoup_bridge::tools::gcc::Djgpp;
use twoup_bridge::{files, project, tools};

const TARGET: &str = "i386-dos";
const SIZE_FLAGS: [&str; 2] = ["-Zfmt-debug=none", "-Zshare-generics=yes"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// Incremental, and so larger.
    Quick,
    /// Optimised across the whole program, and reproducible.
    Release,
}

#[derive(Args)]
pub struct ProfileOption {
    /// Compile incrementally: sooner done, but a larger and slower program
    #[arg(long)]
    quick: bool,
}

impl ProfileOption {
    pub fn get(&self) -> Profile {
        if self.quick { Profile::Quick } else { Profile::Release }
    }
}

impl Profile {
    fn name(self) -> &'static str {
        match self {
            Self::Quick => "dos",
            Self::Release => "dos-release",
        }
    }

    /// Where the libraries, the objects and the symbol map go.
    pub fn folder(self) -> PathBuf {
        target_folder().join(TARGET).join(self.name())
    }
}

pub struct Libraries {
    /// The Rust code, as ELF.
    pub rust: PathBuf,
    /// `csrc/`, as COFF.
    pub csrc: PathBuf,
}

/// Apart from the host's builds, which would otherwise be redone whenever the flags changed.
fn target_folder() -> PathBuf {
    project::output("bridge")
}

pub fn compile(profile: Profile, djgpp: &Djgpp) -> Result<Libraries> {
    let mut cargo = cargo("rustc", profile, djgpp)?;
    cargo.args(["--crate-type", "staticlib"]).run()?;
    let folder = profile.folder();
    Ok(Libraries { rust: folder.join("libtwoup.a"), csrc: folder.join("libcsrc.a") })
}

pub fn cargo(subcommand: &str, profile: Profile, djgpp: &Djgpp) -> Result<Command> {
    tools::ensure_libclang()?;
    files::make_folder(&profile.folder())?;
    let mut cargo = tools::rust::cargo();
    cargo.args([subcommand, "--package", "twoup", "--lib", "--features", "dos"]);
    cargo.args(["--profile", profile.name()]).arg("--target-dir").arg(target_folder());
    cargo.arg("--target").arg(project::bridge_file(&format!("{TARGET}.json")));
    cargo.args([
        "-Zjson-target-spec",
        "-Zbuild-std=core,alloc",
        "-Zbuild-std-features=optimize_for_size",
    ]);
    // Panic messages name source files, and must not name this machine's folders.
    cargo.args(["-Ztrim-paths", "--config", "profile.dos.trim-paths='all'"]);
    cargo.env("RUSTC_BOOTSTRAP", "1");
    let library = tools::rust::library_source()?;
    cargo.env("__CARGO_TESTS_ONLY_SRC_ROOT", &library);
    let locations = "-Zlocation-detail=file,line";
    // This also keeps out flags meant for the host, such as target-cpu=native.
    let remap = format!("--remap-path-prefix={}/=", library.display());
    cargo.env(
        "CARGO_ENCODED_RUSTFLAGS",
        [&SIZE_FLAGS[..], &[locations, &remap]].concat().join("\x1F"),
    );
    cargo.env("TWOUP_CC", &djgpp.gcc).env("TWOUP_AR", &djgpp.ar);
    cargo.env("TWOUP_CSRC_OUT", profile.folder());
    Ok(cargo)
}
