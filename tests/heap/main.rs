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
fn the_longest_replay_plays_from_the_longest_list() {
    let mut player = Player::start(full_disk::pc(), "");
    player.keys(&["Enter"]).click_on("Replays").wait_for("LONGEST", 100).keys(&["Enter"]);
    assert!(!player.wait(100).shows("LONGEST"), "see {}", player.picture().save_evidence());
    arenas::report();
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
        let file = player.drive.file("LONGEST.REP");
        file.filter(|file| file.len() < Replay::MAX_BYTES).map(<[u8]>::to_vec)
    };
    run_together(&mut pair, 140);
    // Space gets through every menu. The guest's only button leaves, until there is an offer.
    let mut is_offered = false;
    for _ in 0..100 {
        is_offered = is_offered || pair[1].shows("Duck Pond");
        let guest_presses = is_offered || pair[1].shows("File trouble");
        for player in &mut pair[..=usize::from(guest_presses)] {
            player.hold("Space").release("Space");
        }
        run_together(&mut pair, 35);
        if pair.iter().all(|player| saved(player).is_some()) {
            break;
        }
    }
    let [host, guest] = pair.each_ref().map(saved);
    assert!(host.is_some() && host == guest, "see {}", pair[0].picture().save_evidence());
    arenas::report();
}

/// Whoever is behind runs next, so that both share one time.
fn run_together(pair: &mut [Player; 2], frames: u32) {
    for _ in 0..2 * frames {
        let behind = usize::from(pair[1].clock.0 < pair[0].clock.0);
        pair[behind].wait(1);
    }
}
