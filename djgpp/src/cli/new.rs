//! `cargo dos new`.

use std::collections::BTreeMap;
use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde::Deserialize;
use twoup_bridge::files;
use twoup_bridge::process::status;
use twoup_bridge::project::{bridge_file, check_program_name};

use crate::kit;

const TEMPLATE: [(&str, &str); 7] = [
    ("Cargo.toml", include_str!("../../template/Cargo.toml.in")),
    (".gitignore", "/target\n"),
    ("README.md", include_str!("../../template/README.md")),
    ("dosbox-x.conf", kit::EMULATOR_SETTINGS),
    ("rust-toolchain.toml", include_str!("../../template/rust-toolchain.toml.in")),
    ("src/lib.rs", include_str!("../../template/src/lib.rs")),
    ("tests/emulator.rs", include_str!("../../template/tests/emulator.rs")),
];
/// A library of one of these names would hide the crate that the template uses.
const TAKEN_CRATES: [&str; 7] =
    ["alloc", "anyhow", "core", "std", "test", "dos_runtime", "twoup_bridge"];

#[derive(Args)]
pub struct Options {
    /// The folder to make. The package takes its name, and the EXE its first eight characters
    #[arg(value_name = "NAME")]
    folder: PathBuf,
}

pub fn execute(Options { folder }: &Options) -> Result<()> {
    let package = files::name(folder).to_ascii_lowercase();
    let name = dos_name(&package)?;
    let is_free = !folder.exists() || files::list(folder).is_ok_and(|entries| entries.is_empty());
    ensure!(is_free, "{} is already there", folder.display());
    let source = Source::of_this_program()?;
    for (path, text) in TEMPLATE {
        let text = text
            .replace("{PACKAGE}", &package)
            .replace("{NAME}", &name)
            .replace("{TITLE}", &name)
            .replace("{RUST}", env!("CARGO_PKG_RUST_VERSION"))
            .replace("{RUNTIME}", &source.keys("runtime"))
            .replace("{BRIDGE}", &source.keys(""));
        files::write(&folder.join(path), text)?;
    }
    status("Created", format!("{}. In it, `cargo dos run` runs {name}.EXE", folder.display()));
    Ok(())
}

fn dos_name(package: &str) -> Result<String> {
    let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    ensure!(
        package.starts_with(|first: char| first.is_ascii_alphabetic())
            && package.chars().all(is_allowed),
        "`{package}` is no name for a package. Begin with a letter, and use letters, digits, - and _"
    );
    let is_taken = TAKEN_CRATES.contains(&&*package.replace('-', "_"));
    ensure!(!is_taken, "`{package}` is the name of a crate that the project needs");
    let name = package[..package.len().min(8)].to_ascii_uppercase();
    check_program_name(&name)?;
    Ok(name)
}

/// Where a new project gets the kit's crates: from where this program came.
#[derive(Debug, PartialEq)]
enum Source {
    Git { url: String, commit: String },
    Registry,
    Folder(PathBuf),
}

impl Source {
    fn of_this_program() -> Result<Self> {
        // `cargo install` keeps this list beside its `bin` folder.
        let list = env::current_exe()?.ancestors().nth(2).map(|root| root.join(".crates.toml"));
        if let Some(list) = list.filter(|list| list.is_file())
            && let Some(source) = Self::in_list(&files::read_text(&list)?)
                .with_context(|| format!("in {}", list.display()))?
        {
            return Ok(source);
        }
        let folder = bridge_file("");
        ensure!(
            folder.join("runtime").is_dir(),
            "the kit is no longer in {}. Install it again with `cargo install --git`",
            folder.display()
        );
        Ok(Self::Folder(folder))
    }

    /// `None` if it was not installed, or from a folder.
    fn in_list(text: &str) -> Result<Option<Self>> {
        #[derive(Deserialize)]
        struct List {
            v1: BTreeMap<String, Vec<String>>,
        }

        let List { v1: packages } = toml::from_str(text)?;
        let prefix = concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION"), " (");
        let source = packages.keys().find_map(|id| id.strip_prefix(prefix)?.strip_suffix(')'));
        Ok(match source.and_then(|source| source.split_once('+')) {
            Some(("git", address)) => {
                let (url, commit) = address.rsplit_once('#').context("no commit is named")?;
                let url = url.split('?').next().unwrap_or(url);
                Some(Self::Git { url: url.into(), commit: commit.into() })
            }
            Some(("registry" | "sparse", _)) => Some(Self::Registry),
            _ => None,
        })
    }

    /// The keys of a dependency on the crate in this subfolder of the kit.
    fn keys(&self, subfolder: &str) -> String {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        match self {
            Self::Git { url, commit } => format!("git = {}, rev = {}", quoted(url), quoted(commit)),
            Self::Registry => format!("version = \"={}\"", env!("CARGO_PKG_VERSION")),
            Self::Folder(kit) => {
                let folder: PathBuf = Path::new(kit).join(subfolder).components().collect();
                format!("path = {}", quoted(&folder.to_string_lossy()))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_cut_for_dos_or_refused() {
        assert_eq!(dos_name("space-war").unwrap(), "SPACE-WA");
        for package in ["", "9lives", "a b", "zoë", "a.b", "dir", "nul", "core", "dos-runtime"] {
            assert!(dos_name(package).is_err(), "{package}");
        }
    }

    #[test]
    fn the_kit_comes_from_where_the_tool_did() {
        let keys = |source: &str| {
            let version = env!("CARGO_PKG_VERSION");
            let list = format!("[v1]\n'twoup-bridge {version} ({source})' = ['cargo-dos']");
            Source::in_list(&list).unwrap().map(|source| source.keys(""))
        };
        let git = keys("git+file:///my%20kit?branch=next#c0ffee");
        assert_eq!(git.unwrap(), r#"git = "file:///my%20kit", rev = "c0ffee""#);
        assert!(keys("registry+https://example.org/index").unwrap().starts_with("version"));
        assert_eq!(keys("path+file:///kit"), None);
    }
}
