//! Records the corpus of a game's present rules version.
//!
//! Usage: `cargo run --example corpus -- fruit|grunion|mindless`

#[path = "../mod.rs"]
mod corpus;
mod fruit;
mod grunion;
mod mindless;
mod takes;

use std::fs;

use anyhow::{Result, bail, ensure};
use takes::{Take, Takes};
use twoup::app::Game;

fn main() -> Result<()> {
    match std::env::args().nth(1).as_deref() {
        Some("fruit") => record(fruit::takes),
        Some("grunion") => record(grunion::takes),
        Some("mindless") => record(mindless::takes),
        _ => bail!("name the game: fruit, grunion or mindless"),
    }
}

fn record<G: Game>(play: fn() -> Takes<G>) -> Result<()> {
    let folder = corpus::path(&format!("replays/{}/{}", G::WORD, G::VERSION));
    ensure!(
        !folder.join(corpus::RESULTS).exists() || folder.join(corpus::UNRELEASED).exists(),
        "{} is released and stays as it is; raise the game's VERSION first",
        folder.display()
    );
    let chosen = play().fewest_that_show_everything()?;
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    fs::write(folder.join(corpus::UNRELEASED), "")?;
    let mut results = String::new();
    for Take { name, replay, line, .. } in &chosen {
        ensure!(name.len() <= 8, "{name} is too long a name for DOS");
        let file = replay.to_bytes().map_err(anyhow::Error::msg)?;
        fs::write(folder.join(format!("{name}.REP")), file)?;
        results += &format!("{name}.REP {line}\n");
    }
    fs::write(folder.join(corpus::RESULTS), &results)?;
    let ticks: u32 = chosen.iter().map(|take| take.replay.ticks.0).sum();
    println!("{results}{} replays of {ticks} ticks in {}", chosen.len(), folder.display());
    Ok(())
}
