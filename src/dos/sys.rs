//! The Rust side of `csrc/twoup.h`, which bindgen generates.

include!(concat!(env!("OUT_DIR"), "/csrc.rs"));
