//! Link play over simulated wires.

mod faults;
mod lobby;
mod matches;
mod rig;
mod screens;
mod udp;
