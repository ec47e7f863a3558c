//! The Rust side of `csrc/runtime.h`, which bindgen generates.

include!(concat!(env!("OUT_DIR"), "/csrc.rs"));
