//! Compiles the text sources under `assets/` and the number tables into the program.

use std::env;
use std::path::PathBuf;

fn main() {
    println!("cargo::rerun-if-changed=assets");
    let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    if let Err(cause) = twoup_assets::compile(&out_dir) {
        println!("cargo::error={cause}");
    }
}
