//! The kit as a stranger gets it: installed from a git URL, and used outside the checkout.

mod examples;
mod memory;
mod overlays;
mod projects;
mod rooms;
mod support;
