//! The letters of `assets/art/font.art`.

include!(concat!(env!("OUT_DIR"), "/font.rs"));
