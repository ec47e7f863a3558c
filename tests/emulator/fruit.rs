//! Fruit Popper in the real executable.

#[path = "../gardens/places.rs"]
mod places;

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use twoup::gfx::Point;
use twoup::host::{self, Picture, Player};

use crate::support::*;

const YARD: &str = include_str!("../gardens/YARD.GDN");
const CROOKED: &str = include_str!("../gardens/CROOKED.GDN");

fn host_with_yard() -> host::Pc {
    let mut pc = host::Pc::default();
    pc.drive.put("YARD.GDN", YARD.as_bytes());
    pc
}

fn host_output(arguments: &str) -> String {
    let mut pc = host_with_yard();
    pc.run(arguments);
    assert!(pc.output.starts_with("fruit result="), "{}", pc.output);
    pc.output
}

fn places(screen: &Screen) -> Option<[Point; 2]> {
    places::places(&Picture(screen.pixels.clone()))
}

/// Two people side by side: player 1 has the tomatoes, and stands on the right.
fn start_in_the_yard(pc: Pc, pick: &str) -> Result<(Session, [Point; 2])> {
    let pc = pc
        .file("YARD.GDN", YARD)
        .file("TWOUP.INI", "[fruit]\nseconds = 540\nlocusts = off\nflies = off");
    let mut session = pc.start("/GARDEN:YARD.GDN /SEED:1")?;
    wait_for_words(&mut session, "Two players")?;
    session.tap("down enter")?;
    wait_for_words(&mut session, "Pick your fruit")?;
    session.hold(pick, 0.2)?;
    let started = session
        .wait_until("the clock to run", |screen| Picture(screen.pixels.clone()).shows("8:5"))?;
    Ok((session, places(&started).context("the players are not on screen")?))
}

#[test]
fn held_keys_move_both_players_at_once() -> Result<()> {
    under_every_host(|host| {
        let (mut session, [one, two]) = start_in_the_yard(Pc::slow().host(host), "kp0")?;
        session.press("right a")?;
        session.wait_until("both players on their way", |screen| {
            places(screen).is_some_and(|[right, left]| right.x > one.x + 32 && left.x < two.x - 32)
        })?;
        Ok(())
    })
}

#[test]
fn the_pad_moves_and_stabs() -> Result<()> {
    under_every_host(|host| {
        let (mut session, [one, two]) = start_in_the_yard(Pc::slow().host(host).pad(), "button1")?;
        session.press("pad1-left")?;
        let touching = [Point::new(two.x + 12, one.y), two];
        session.wait_until("player 1 to walk up to player 2", |it| places(it) == Some(touching))?;
        session.release("pad1-left")?;
        session.wait(0.2)?;
        session.hold("button1", 0.2)?;
        let pushed = [touching[0], two.offset(-24, 0)];
        session.wait_until("player 2 to be pushed", |it| places(it) == Some(pushed))?;
        Ok(())
    })
}

#[test]
fn a_frame_of_play_matches_the_hosts_pixel_for_pixel() -> Result<()> {
    const DEMO: &str = "FRUIT /DEMO /SEED:2";
    let mut player = Player::start(host::Pc::default(), DEMO);
    player.wait_for("0:57", 900);
    let frames: HashSet<_> =
        (0..30 * 70).map(|_| fingerprint(&player.wait(1).picture().0)).collect();
    under_every_host(|host| {
        let mut session = Pc::fast().host(host).start(DEMO)?;
        session.wait_until("one of the host's frames", |it| {
            frames.contains(&fingerprint(&it.pixels))
        })?;
        Ok(())
    })
}

fn fingerprint(pixels: &[[u8; 3]]) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(pixels.as_flattened())
}

#[test]
fn a_seeded_demo_ends_the_same_everywhere() -> Result<()> {
    const DEMO: &str = "FRUIT /DEMO /FAST /SEED:7";
    let expected = host_output(DEMO);
    under_every_host(|host| {
        for pc in [Pc::slow(), Pc::fast()] {
            let outcome = pc.host(host).run(DEMO)?;
            assert_eq!((&outcome.output, outcome.errorlevel), (&expected, 0));
        }
        Ok(())
    })
}

#[test]
fn a_good_garden_is_played_and_a_bad_one_is_explained() -> Result<()> {
    const DEMO: &str = "/GARDEN:YARD.GDN /DEMO /FAST /SEED:3";
    let expected = host_output(DEMO);
    assert_ne!(expected, host_output("/DEMO /FAST /SEED:3"));
    under_every_host(|host| {
        let pc = Pc::slow().host(host).file("YARD.GDN", YARD).file("CROOKED.GDN", CROOKED);
        let (good, bad) = (pc.run(DEMO)?, pc.run("/GARDEN:CROOKED.GDN")?);
        assert_eq!((&good.output, good.errorlevel), (&expected, 0));
        let report = "CROOKED.GDN line 7: row has 19 tiles, needs 20\n";
        assert_eq!((&*bad.output, bad.errorlevel), (report, 1));
        Ok(())
    })
}
