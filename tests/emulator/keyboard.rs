//! Typing under DOS's own keyboard layouts.

use crate::support::*;

/// Keys go by their names on a US keyboard.
fn assert_types(layout: &str, keys: &[&str], name: &str) -> Result<()> {
    under_every_host(|host| {
        let mut session = Pc::fast().host(host).before(format!("KEYB {layout}")).start("")?;
        click_on(&mut session, "Players")?;
        click_on(&mut session, "New player")?;
        wait_for_words(&mut session, "Your name")?;
        for chord in keys {
            session.hold(chord, 0.1)?;
            session.wait(0.1)?;
        }
        session.tap("enter")?;
        wait_for_words(&mut session, "Portrait")?;
        session.tap("esc")?;
        let players = session.wait_for_file("PLAYERS.SAV")?;
        let players = String::from_utf8_lossy(&players);
        assert!(players.contains(name), "no {name} in {players:?}");
        Ok(())
    })
}

#[test]
fn a_french_keyboard_types_its_own_letters_and_accents() -> Result<()> {
    let keys = ["q", "l", "2", "x", "space", "semicolon", "[", "q", "w", "lshift 2"];
    assert_types("FR", &keys, "Aléx Mâz2")
}

#[test]
fn a_german_keyboard_types_its_own_letters_and_accents() -> Result<()> {
    assert_types("GR", &["y", "semicolon", "-", "z", "/", "'", "=", "e"], "Zößy-Äé")
}

#[test]
fn a_british_keyboard_types_its_own_apostrophe() -> Result<()> {
    assert_types("UK", &["o", "'", "q", "lshift '", "z"], "O'qz")
}
