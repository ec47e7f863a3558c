//! Compiles `csrc/` with the DJGPP GCC and generates the Rust side of its header.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const FLAGS: [&str; 13] = [
    "-std=gnu11",
    "-O2",
    "-march=i386",
    "-mgeneral-regs-only",
    "-mpreferred-stack-boundary=2",
    "-ffreestanding",
    "-fomit-frame-pointer",
    "-fno-asynchronous-unwind-tables",
    // The 386 check takes everything in the code section for code.
    "-fdata-sections",
    "-fno-jump-tables",
    "-Wall",
    "-Wextra",
    "-Werror",
];

pub fn build() {
    let compiler = setting("DJGPP_CC");
    compile(&compiler);
    generate_bindings(&compiler);
}

fn setting(name: &str) -> PathBuf {
    println!("cargo::rerun-if-env-changed={name}");
    let value = env::var_os(name);
    value
        .unwrap_or_else(|| panic!("{name} is not set: build for DOS with `cargo dos build`"))
        .into()
}

fn compile(compiler: &Path) {
    let mut sources: Vec<PathBuf> = fs::read_dir("csrc")
        .and_then(|folder| folder.map(|entry| Ok(entry?.path())).collect())
        .expect("cannot list csrc/");
    sources.retain(|path| path.extension().is_some_and(|kind| kind == "c" || kind == "S"));
    sources.sort();

    cc::Build::new()
        .compiler(compiler)
        .archiver(setting("DJGPP_AR"))
        .no_default_flags(true)
        .inherit_rustflags(false)
        // The archive is COFF, so it goes to the final link and not to rustc.
        .cargo_metadata(false)
        .flags(FLAGS)
        .files(sources)
        .compile("csrc");
}

fn generate_bindings(compiler: &Path) {
    // Left to itself, clang would read the host's stdint.h.
    let include = Command::new(compiler).arg("-print-file-name=include").output();
    let include = include.expect("cannot run DJGPP_CC").stdout;
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    bindgen::builder()
        .header("csrc/runtime.h")
        .allowlist_file("csrc/runtime.h")
        .clang_args(["--target=i386-unknown-none", "-ffreestanding", "-nostdinc", "-isystem"])
        .clang_arg(String::from_utf8_lossy(&include).trim())
        .use_core()
        .derive_debug(false)
        .derive_default(true)
        .enable_function_attribute_detection()
        .formatter(bindgen::Formatter::None)
        .generate()
        .expect("cannot read csrc/runtime.h")
        .write_to_file(out.join("csrc.rs"))
        .expect("cannot write the bindings");
}
