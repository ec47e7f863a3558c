//! Link play over simulated wires.

mod evening;
mod faults;
mod lobby;
mod matches;
mod rig;
mod screens;
mod udp;
