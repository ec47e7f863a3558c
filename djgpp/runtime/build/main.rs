//! Builds `csrc/`, when the crate is built for DOS.

#[cfg(feature = "dos")]
mod csrc;

fn main() {
    println!("cargo::rerun-if-changed=csrc");
    #[cfg(feature = "dos")]
    csrc::build();
}
