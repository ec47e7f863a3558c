//! Tests of the real EXE on an emulated 386. `cargo dos test` builds it and runs them.

use anyhow::Result;
use twoup_bridge::emulator::Pc;
use twoup_bridge::project;

/// Red, green and blue, from 0 to 63.
const YELLOW: [u8; 3] = [63, 63, 21];

#[test]
fn it_greets() -> Result<()> {
    let outcome = Pc::slow().run("")?;
    assert!(outcome.output.starts_with("Hello"), "{}", outcome.output);
    assert_eq!(outcome.errorlevel, 0);
    Ok(())
}

#[test]
fn an_arrow_key_moves_the_square() -> Result<()> {
    let mut pc = Pc::slow().start("/PLAY")?;
    pc.wait_until("the square", |screen| screen.pixel(160, 100) == YELLOW)?;
    pc.press("right")?;
    let screen = pc.wait_until("the edge", |screen| screen.pixel(319, 100) == YELLOW)?;
    screen.save(&project::output("screenshots/square.png"), 3)?;
    assert_ne!(screen.pixel(160, 100), YELLOW);
    pc.tap("esc")?;
    assert_eq!(pc.wait_for_exit()?.errorlevel, 0);
    Ok(())
}
