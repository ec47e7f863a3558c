//! Every sprite, compiled from `assets/art` by `build.rs`: one module for each file or folder.

pub use crate::gfx::font;

include!(concat!(env!("OUT_DIR"), "/art.rs"));
