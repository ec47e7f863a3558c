//! What a machine still lacks, so that it can be told before anything is installed.

use anyhow::Result;

use super::{DOSBOX, SHELLCHECK, Tool, UNZIP, XVFB, dosbox, gcc, rust};
use crate::process::on_path;

/// One thing to set up.
pub struct Step {
    /// The tool, and where it will come from.
    pub what: String,
    /// Sets it up.
    pub run: Box<dyn FnOnce() -> Result<()>>,
}

/// Every tool for building, running, testing and linting that is not there yet.
pub fn lacking() -> Result<Vec<Step>> {
    let mut steps = Vec::new();
    let mut want = |is_there: bool, what: &str, run| {
        if !is_there {
            steps.push(Step { what: what.into(), run });
        }
    };
    want(
        gcc::has_binutils(),
        "DJGPP's binutils: the package binutils-djgpp, or else built from binutils-source",
        Box::new(|| gcc::binutil("as").map(drop)),
    );
    want(
        gcc::installed().is_some(),
        "the DJGPP GCC: built in the cache from GCC's source package, which takes some minutes \
         and the packages flex, g++, make, xz-utils and those of GMP, MPC and MPFR",
        Box::new(|| gcc::get().map(drop)),
    );
    want(super::has_libclang(), "the package libclang-dev", Box::new(super::ensure_libclang));
    want(
        rust::has_library_source()?,
        "rust-src: from rustup, or else from conda-forge or Debian into the cache",
        Box::new(|| rust::library_source().map(drop)),
    );
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        let add = move || rust::ensure_component(subcommand, component);
        want(rust::has_subcommand(subcommand), &format!("{component}: from rustup"), Box::new(add));
    }
    want(
        dosbox::installed().is_some(),
        "DOSBox-X: the package dosbox-x, or else Debian 13's unpacked in the cache",
        Box::new(|| dosbox::get().map(drop)),
    );
    steps.extend(packages(&[XVFB, DOSBOX, SHELLCHECK, UNZIP]));
    Ok(steps)
}

/// A step for each of these tools that is not there yet.
pub fn packages(tools: &[Tool]) -> Vec<Step> {
    let step = |tool: Tool| Step {
        what: format!("the package {}", tool.package),
        run: Box::new(move || tool.get().map(drop)),
    };
    tools.iter().copied().filter(|tool| on_path(tool.program).is_none()).map(step).collect()
}
