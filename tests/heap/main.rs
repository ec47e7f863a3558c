//! The whole program in the smallest heap, with every file at its limit at once.
//!
//! Pointers are twice as wide here, so it needs a little more than it does under DOS.

mod arenas;
mod full_disk;

use twoup::engine::Rng;
use twoup::host::Player;
use twoup::host::net::{Conditions, Network};
use twoup::store::Replay;

#[global_allocator]
static ALLOCATOR: arenas::Arenas = arenas::Arenas;

#[test]
fn wandering_through_the_menus_and_matches_never_runs_out() {
    const KEYS: [&str; 10] =
        ["Enter", "Enter", "Enter", "Down", "Down", "Up", "Right", "Left", "Space", "Esc"];
    let lines = ["", "", "", "FRUIT", "FRUIT", "GRUNION", "GRUNION", "MINDLESS", "MINDLESS"];
    for (seed, line) in (0..).zip(lines) {
        let mut rng = Rng::new(seed);
        let mut player = Player::start(full_disk::pc(), &format!("{line} /SEED:{seed}"));
        player.wait_for("File trouble", 0).keys(&["Enter"]);
        for _ in 0..80 {
            player.tap(KEYS[rng.below(KEYS.len() as u32) as usize]).wait(12);
        }
    }
    arenas::report();
}

#[test]
fn the_longest_replay_plays() {
    let mut player = Player::start(full_disk::pc(), "/PLAY:LONGEST.REP");
    assert_eq!((player.wait(100).exit_code, &*player.output), (None, ""));
}

/// A recording takes all its memory as the match begins.
#[test]
fn a_linked_match_is_recorded_over_the_longest_replay() {
    let network = Network::new(Conditions { latency: 30, ..Conditions::PERFECT }, 1);
    let mut pair = [(1, "/GARDEN:LONG.GDN"), (2, "FRUIT")].map(|(host, choice)| {
        let mut pc = full_disk::pc();
        pc.net = network.plug_in();
        pc.net.environment.insert("MTCPCFG".into(), "TCP.CFG".into());
        pc.drive.put("TCP.CFG", &full_disk::mtcp_file(host));
        pc.drive.put("LONG.GDN", &full_disk::garden(10));
        Player::start(pc, &format!("{choice} /UDP /RECORD:LONGEST.REP"))
    });
    let saved = |player: &Player| {
        player.drive.file("LONGEST.REP").map(<[u8]>::len).filter(|&size| size < Replay::MAX_BYTES)
    };
    // Space gets through every menu.
    for _ in 0..10_000 {
        let Some(behind) = pair.iter_mut().min_by_key(|player| player.clock.0) else { break };
        behind.hold("Space").release("Space").wait(1);
        if pair.iter().all(|player| saved(player).is_some() || player.exit_code.is_some()) {
            break;
        }
    }
    for player in &pair {
        let evidence = || player.picture().save_evidence();
        assert!(saved(player).is_some(), "{} {}", player.output, evidence());
    }
    arenas::report();
}
