//! Cargo for the DOS target.

use std::env;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use twoup_bridge::files;
use twoup_bridge::process::Run;
use twoup_bridge::tools::{self, gcc};

use crate::kit;
use crate::program::Program;

pub const TARGET: &str = "i386-dos";
const RUNTIME: &str = "dos-runtime";
const PROFILE_SETTINGS: [&str; 8] = [
    "profile.dos.inherits='release'",
    "profile.dos.panic='abort'",
    "profile.dos.incremental=true",
    // Panic messages name source files, and must not name this machine's folders.
    "profile.dos.trim-paths='all'",
    "profile.dos-release.inherits='dos'",
    "profile.dos-release.incremental=false",
    "profile.dos-release.codegen-units=1",
    "profile.dos-release.lto=true",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Profile {
    /// Incremental, and so larger.
    Quick,
    /// Optimised across the whole program, and reproducible.
    Release,
}

impl Profile {
    pub fn name(self) -> &'static str {
        match self {
            Self::Quick => "dos",
            Self::Release => "dos-release",
        }
    }
}

pub struct Libraries {
    /// The Rust code, as ELF.
    pub rust: PathBuf,
    /// The runtime's `csrc/`, as COFF.
    pub csrc: PathBuf,
}

/// What we use of a line of Cargo's JSON.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Message {
    package_id: String,
    filenames: Vec<String>,
    out_dir: Option<String>,
}

/// Apart from the host's builds, which would otherwise be redone whenever the flags changed.
fn target_folder(program: &Program) -> Result<PathBuf> {
    if let Some(folder) = env::var_os("CARGO_TARGET_DIR") {
        return Ok(path::absolute(folder)?.join("bridge"));
    }
    let mut cargo = tools::rust::cargo();
    cargo.current_dir(&program.root).args(["locate-project", "--workspace"]);
    let manifest = cargo.args(["--message-format", "plain"]).read()?;
    Ok(Path::new(&manifest).with_file_name("target").join("bridge"))
}

/// The folder of [`kit::unpack`].
pub fn kit_folder(program: &Program) -> Result<PathBuf> {
    let folder = target_folder(program)?.join("kit");
    kit::unpack(&folder)?;
    Ok(folder)
}

pub fn compile(program: &Program) -> Result<Libraries> {
    let mut cargo = cargo("rustc", program)?;
    cargo.args(["--crate-type", "staticlib", "--message-format", "json-render-diagnostics"]);
    cargo.arg("--").args(&program.settings.rustflags);
    if !program.settings.overlays.is_empty() {
        // LLVM would give twins one's name, and so one's overlay. Our linker folds them instead.
        cargo.arg("-Zmerge-functions=disabled");
    }
    let output = cargo.stderr(Stdio::inherit()).output().context("cannot start cargo")?;
    ensure!(output.status.success(), "cargo failed ({})", output.status);
    let (mut rust, mut csrc) = (None, None);
    // A procedural macro may print lines of its own.
    for line in String::from_utf8_lossy(&output.stdout).lines().filter(|it| it.starts_with('{')) {
        let Message { package_id, filenames, out_dir } = serde_json::from_str(line)?;
        rust = filenames.into_iter().find(|name| name.ends_with(".a")).or(rust);
        csrc = out_dir.filter(|_| package_id.contains(&format!("#{RUNTIME}@"))).or(csrc);
    }
    Ok(Libraries {
        rust: rust.context("cargo built no static library")?.into(),
        csrc: Path::new(&csrc.context("the program does not use dos-runtime")?).join("libcsrc.a"),
    })
}

pub fn document(program: &Program) -> Result<()> {
    cargo("doc", program)?.run()
}

/// The options that choose the package and its features.
pub fn selection(program: &Program) -> [String; 4] {
    let features = [&program.settings.features[..], &[format!("{RUNTIME}/dos")]].concat();
    ["--package".into(), program.package.clone(), "--features".into(), features.join(",")]
}

pub fn cargo(subcommand: &str, program: &Program) -> Result<Command> {
    let djgpp = gcc::get()?;
    tools::ensure_libclang()?;
    files::make_folder(&program.scratch())?;
    let mut cargo = tools::rust::cargo();
    cargo.arg(subcommand).args(selection(program));
    match &program.example {
        Some(name) => cargo.args(["--example", name]),
        None => cargo.arg("--lib"),
    };
    let level = &program.settings.opt_level;
    let level = if level.parse::<u8>().is_ok() { level.clone() } else { format!("'{level}'") };
    for setting in PROFILE_SETTINGS.into_iter().chain([&*format!("profile.dos.opt-level={level}")])
    {
        cargo.args(["--config", setting]);
    }
    cargo.args(["--profile", program.profile.name()]);
    cargo.arg("--target-dir").arg(target_folder(program)?);
    cargo.arg("--target").arg(kit_folder(program)?.join(format!("{TARGET}.json")));
    cargo.args(["-Zjson-target-spec", "-Ztrim-paths", "-Zbuild-std=core,alloc"]);
    cargo.arg("-Zbuild-std-features=optimize_for_size").env("RUSTC_BOOTSTRAP", "1");
    let library = tools::rust::library_source()?;
    cargo.env("__CARGO_TESTS_ONLY_SRC_ROOT", &library);
    // This also keeps out flags meant for the host, such as target-cpu=native.
    let remap = format!("--remap-path-prefix={}/=", library.display());
    let flags = ["-Zshare-generics=yes", "-Zlocation-detail=file,line", &remap];
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1F"));
    cargo.env("DJGPP_CC", djgpp.gcc).env("DJGPP_AR", djgpp.ar);
    Ok(cargo)
}
