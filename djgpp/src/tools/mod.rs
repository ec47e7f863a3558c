//! The host's tools. Each is taken from `PATH` if it is there, and otherwise set up once.

mod apt;
pub mod cache;
pub mod dosbox;
pub mod gcc;
mod gnu;
mod newer;
pub mod plan;
pub mod rust;

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

pub use self::newer::Program;
use crate::files;
use crate::process::on_path;

/// A program that a Debian or Ubuntu package provides.
#[derive(Clone, Copy)]
pub struct Tool {
    program: &'static str,
    package: &'static str,
    home: &'static str,
}

/// The browser in which a browser edition is tested.
pub const CHROMIUM: Tool = Tool::new("chromium", "chromium", "https://www.chromium.org");
/// DOSBox 0.74.
pub const DOSBOX: Tool = Tool::new("dosbox", "dosbox", "https://www.dosbox.com");
/// The host's C compiler.
pub const HOST_CC: Tool = Tool::new("cc", "gcc", "https://gcc.gnu.org");
/// npm, with Node.js.
pub const NPM: Tool = Tool::new("npm", "npm", "https://nodejs.org");
/// The linter for shell scripts.
pub const SHELLCHECK: Tool = Tool::new("shellcheck", "shellcheck", "https://www.shellcheck.net");
/// Info-ZIP's unzip.
pub const UNZIP: Tool = Tool::new("unzip", "unzip", "https://infozip.sourceforge.net");
/// An X server that needs no monitor.
pub const XVFB: Tool = Tool::new("Xvfb", "xvfb", "https://www.x.org");

impl Tool {
    /// `home` is the address that people on other systems are sent to.
    pub const fn new(program: &'static str, package: &'static str, home: &'static str) -> Self {
        Self { program, package, home }
    }

    /// The program's path, after installing it if need be.
    pub fn get(self) -> Result<PathBuf> {
        if on_path(self.program).is_none() {
            apt::install(&[self.package]).with_context(|| missing(self.program, self.home))?;
        }
        on_path(self.program).with_context(|| missing(self.program, self.home))
    }
}

/// The packer UPX, after setting it up if need be.
pub fn upx() -> Result<Program> {
    newer::get(Tool::new("upx", "upx-ucl", "https://upx.github.io"))
}

fn missing(tool: &str, home: &str) -> String {
    format!("{tool} is missing and could not be set up. Get it from {home} and put it on PATH")
}

/// Makes sure that `bindgen` will find a libclang.
pub fn ensure_libclang() -> Result<()> {
    if has_libclang() {
        return Ok(());
    }
    apt::install(&["libclang-dev"]).context(
        "libclang is missing and could not be set up. \
         Install Clang (https://clang.llvm.org), or set LIBCLANG_PATH to the library's folder",
    )
}

fn has_libclang() -> bool {
    // Elsewhere than on Linux, bindgen knows better where to look, and says so if it fails.
    if !cfg!(target_os = "linux") || env::var_os("LIBCLANG_PATH").is_some() {
        return true;
    }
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
