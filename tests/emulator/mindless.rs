//! Mindless in the real executable.

#[path = "../host/mindless/opening.rs"]
mod opening;

use opening::{ARGUMENTS, INI, Opening, PROMPT};
use twoup::games::mindless::rules::Omen;
use twoup::host;

use crate::support::*;

/// Two people, so that the screen stays as the first turn leaves it.
fn at_first_choice(pc: Pc) -> Result<Session> {
    let ini = format!("{INI}players = player v player\n");
    let mut session = pc.file("TWOUP.INI", ini.as_bytes()).start(ARGUMENTS)?;
    wait_for_words(&mut session, "How to play")?;
    session.tap("enter")?;
    wait_for_words(&mut session, "Enter: turn")?;
    Ok(session)
}

/// One good image and one bad have been found, and it is the second player's turn.
fn expect_turn_played(session: &mut Session) -> Result<()> {
    wait_for_words(session, PROMPT)?;
    wait_for_words(session, "37").map(drop)
}

#[test]
fn mouse_clicks_play_a_turn() -> Result<()> {
    under_every_host(|host| {
        let mut session = at_first_choice(Pc::slow().host(host))?;
        for omen in [Some(Omen::Good), Some(Omen::Bad), None] {
            let tile = Opening::new().points(omen)[0];
            session.click(tile.x as u16, tile.y as u16)?;
        }
        expect_turn_played(&mut session)
    })
}

#[test]
fn keys_play_a_turn_with_no_mouse_driver() -> Result<()> {
    let mut session = at_first_choice(Pc::slow().set("dos int33=false"))?;
    for route in Opening::new().routes() {
        session.tap(&format!("{} enter", route.join(" ").to_lowercase()))?;
    }
    expect_turn_played(&mut session)
}

#[test]
fn the_host_and_the_executable_print_the_same_result_line() -> Result<()> {
    let arguments = "MINDLESS /DEMO /FAST /SEED:7";
    let mut simulated = host::Pc::default();
    simulated.run(arguments);
    assert!(simulated.output.starts_with("mindless result="));
    let outcome = Pc::fast().run(arguments)?;
    assert_eq!((outcome.output.trim(), outcome.errorlevel), (simulated.output.trim(), 0));
    Ok(())
}
