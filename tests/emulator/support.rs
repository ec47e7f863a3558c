//! What the emulator tests share. The harness itself is `twoup_bridge::emulator`.

use std::io::{Write, stderr};
use std::thread;

pub use anyhow::{Context, Result};
use twoup::host::Picture;
pub use twoup_bridge::emulator::*;

/// Runs a test under every DPMI host at hand, and prints which ran.
pub fn under_every_host(mut test: impl FnMut(&Host) -> Result<()>) -> Result<()> {
    for host in Host::all()? {
        // Shown with the test's output if an assertion fails.
        println!("under {host}:");
        test(&host).with_context(|| format!("under {host}"))?;
        // Unlike `eprintln!`, this is not captured.
        writeln!(stderr(), "{} passed under {host}", thread::current().name().unwrap_or("a test"))?;
    }
    Ok(())
}

pub fn wait_for_words(session: &mut Session, words: &str) -> Result<Screen> {
    session.wait_until(words, |screen| Picture(screen.pixels.clone()).shows(words))
}

/// Waits for the words, and clicks on them.
pub fn click_on(session: &mut Session, words: &str) -> Result<()> {
    let screen = wait_for_words(session, words)?;
    let at = Picture(screen.pixels).find(words).context("the words have gone")?.centre();
    session.click(at.x as u16, at.y as u16)
}

/// A garden whose round lasts ten seconds.
pub fn short_garden() -> String {
    include_str!("../../assets/gardens/SAMPLE.GDN").replace("seconds = 90", "seconds = 10")
}
