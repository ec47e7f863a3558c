//! Where things are in the checkout.

use std::env;
use std::path::{Path, PathBuf};

pub fn root() -> PathBuf {
    // Cargo sets the variable again when it runs a program, so a moved checkout still works.
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let package = Path::new(&package);
    let is_root = |folder: &&Path| folder.join("djgpp/Cargo.toml").is_file();
    package.ancestors().find(is_root).unwrap_or(package).to_owned()
}

/// A file of the bridge's own, such as a link script.
pub fn bridge_file(name: &str) -> PathBuf {
    root().join("djgpp").join(name)
}

/// A file or folder under `target/`.
pub fn output(name: &str) -> PathBuf {
    root().join("target").join(name)
}

/// The runnable game that `cargo dos build` leaves.
pub fn game_folder() -> PathBuf {
    output("dos")
}
