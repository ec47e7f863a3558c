//! The host's tools. Each is taken from `PATH` if it is there, and otherwise set up once.

mod apt;
pub mod cache;
pub mod dosbox;
pub mod gcc;
mod gnu;
pub mod rust;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::files;
use crate::process::on_path;

/// A program that a Debian or Ubuntu package provides.
#[derive(Clone, Copy)]
pub struct Tool {
    program: &'static str,
    package: &'static str,
    home: &'static str,
}

pub const DOSBOX: Tool =
    Tool { program: "dosbox", package: "dosbox", home: "https://www.dosbox.com" };
pub const HOST_CC: Tool = Tool { program: "cc", package: "gcc", home: "https://gcc.gnu.org" };
pub const SHELLCHECK: Tool =
    Tool { program: "shellcheck", package: "shellcheck", home: "https://www.shellcheck.net" };
pub const UNZIP: Tool =
    Tool { program: "unzip", package: "unzip", home: "https://infozip.sourceforge.net" };
pub const XVFB: Tool = Tool { program: "Xvfb", package: "xvfb", home: "https://www.x.org" };

impl Tool {
    /// The program's path, after installing it if need be.
    pub fn get(self) -> Result<PathBuf> {
        if on_path(self.program).is_none() {
            apt::install(&[self.package]).with_context(|| missing(self.program, self.home))?;
        }
        on_path(self.program).with_context(|| missing(self.program, self.home))
    }
}

fn missing(tool: &str, home: &str) -> String {
    format!("{tool} is missing and could not be set up. Get it from {home} and put it on PATH")
}

/// Makes sure that `bindgen` will find a libclang.
pub fn ensure_libclang() -> Result<()> {
    // Elsewhere than on Linux, bindgen knows better where to look, and says so if it fails.
    if !cfg!(target_os = "linux") || env::var_os("LIBCLANG_PATH").is_some() || has_libclang() {
        return Ok(());
    }
    apt::install(&["libclang-dev"]).context(
        "libclang is missing and could not be set up. \
         Install Clang (https://clang.llvm.org), or set LIBCLANG_PATH to the library's folder",
    )
}

fn has_libclang() -> bool {
    let is_libclang = |path: &PathBuf| {
        let name = files::name(path);
        name.starts_with("libclang") && name.contains(".so") && !name.contains("-cpp")
    };
    let holds = |folder: &Path| files::list(folder).is_ok_and(|all| all.iter().any(is_libclang));
    ["/usr/lib", "/usr/lib64", "/usr/local/lib"].map(Path::new).into_iter().any(|folder| {
        let subfolders = files::list(folder).unwrap_or_default();
        holds(folder) || subfolders.iter().any(|sub| holds(sub) || holds(&sub.join("lib")))
    })
}
