//! Tests of the real executable in DOSBox-X. `cargo dos test` builds it and runs them.

#[path = "../corpus/mod.rs"]
mod corpus;
mod evening;
mod freedos;
mod fruit;
mod grunion;
mod keyboard;
mod link;
mod mindless;
mod minidpmi;
mod overlays;
mod platform;
mod probes;
mod release;
mod replays;
mod sound;
#[allow(unused, reason = "a toolbox for the tests of every area")]
mod starting;
mod support;
