//! No stray press costs anything: the pause menu and the end of a match.

use twoup::host::Player;
use twoup::platform::ExitCode;

use crate::fourth_game::{FOUR, pc_with};

/// With the rope pulled well towards player 1.
fn paused() -> Player {
    let mut player = Player::start(pc_with(FOUR), "TUG /SEED:1 /RECORD:TUG.REP");
    for _ in 0..5 {
        player.tap("Enter");
    }
    player.keys(&["Esc"]).wait_for("Rope at 1", 0);
    player
}

#[test]
fn leaving_and_restarting_ask_first_and_suggest_no() {
    for row in ["Leave the match", "Restart"] {
        let mut player = paused();
        player.click_on(row).wait_for("without a result", 0);
        player.keys(&["Enter"]).wait_for("Rope at 1", 40);
    }
    paused().click_on("Leave the match").keys(&["Left", "Enter"]).wait_for("Credits", 40);
}

#[test]
fn a_restarted_match_begins_afresh_and_so_does_its_replay() {
    let mut player = paused();
    player
        .click_on("Restart")
        .keys(&["Left", "Enter"])
        .wait_for("The rope goes to Computer", 2_000);
    let mut pc = pc_with(FOUR);
    pc.drive = std::mem::take(&mut player.drive);
    assert_eq!(pc.run("/PLAY:TUG.REP /FAST"), ExitCode::Fine, "{}", pc.output);
}

#[test]
fn an_action_game_counts_down_with_the_match_standing_still() {
    let mut player = paused();
    let score = player.picture().find("Rope at 1").unwrap();
    player.keys(&["Esc"]).wait_for("Ready 3", 10);
    for _ in 0..10 {
        player.tap("Enter");
    }
    player.wait_for("Ready 1", 70).keys(&["Esc"]);
    assert_eq!(player.picture().find("Rope at 1"), Some(score));
}

#[test]
fn a_seat_changes_hands_and_the_replay_stays_true() {
    let mut player = paused();
    player.keys(&["Down", "Down", "Left"]).wait_for("Computer: Ox", 0);
    player.keys(&["Down", "Left"]).wait_for("Player 2", 0);
    player.keys(&["Esc"]).wait_for("The rope goes to Ox", 400);
    let mut pc = pc_with(FOUR);
    pc.drive = std::mem::take(&mut player.drive);
    assert_eq!(pc.run("/PLAY:TUG.REP /FAST"), ExitCode::Fine, "{}", pc.output);
}

#[test]
fn all_keys_can_be_set_from_the_pause_menu_and_a_taken_key_is_reported() {
    let mut player = paused();
    player.click_on("Keys").keys(&["Enter"]).click_on("Set them all").keys(&["I", "K", "W"]);
    player.wait_for("W was player 2's Up, which is now Left or Num 4.", 0);
    player.keys(&["Esc", "Esc"]).wait_for("Rope at 1", 40);
    let ini = String::from_utf8_lossy(player.drive.file("TWOUP.INI").unwrap()).into_owned();
    assert!(ini.contains("player1_down = K\r\n") && ini.contains("player1_left = W\r\n"), "{ini}");
}

#[test]
fn hammering_through_the_end_of_a_match_starts_no_rematch() {
    let mut player = Player::start(pc_with(FOUR), "TUG /SEED:1");
    for _ in 0..40 {
        player.tap("Enter").wait(10);
    }
    player.wait_for("The rope goes to You", 0).wait(40).keys(&["Enter"]).wait_for("Pull!", 0);
}
