//! Watching a replay, by keys and by mouse.

use twoup::gfx::Point;
use twoup::host::{Pc, Player};
use twoup::platform::{ExitCode, MouseButtons};

/// 2,571 ticks.
const MATCH: &[u8] = include_bytes!("../corpus/replays/fruit/1/MOUSE01.REP");
const LINE: &str = "fruit result=1-2 ticks=2571 state=C3EBA88B\n";

fn start(command_line: &str) -> Player {
    let mut pc = Pc::default();
    pc.drive.put("A.REP", MATCH);
    Player::start(pc, command_line)
}

/// Paused at its first tick.
fn rewound() -> Player {
    let mut player = start("/PLAY:A.REP");
    player.wait_for("Replay · ×1", 0).tap("Enter").tap("Left").wait_for("Paused · 0:00.00", 0);
    player
}

#[test]
fn keys_jump_and_step_both_ways_and_the_match_still_ends_on_its_line() {
    let mut player = rewound();
    player.tap("Right").tap("Right").wait_for("Paused · 0:20.00", 0).wait_for("0:20 / 0:36", 0);
    player.tap("Down").tap("Down").wait_for("Paused · 0:19.97", 0);
    player.tap("Up").tap("Left").wait_for("Paused · 0:09.98", 0);
    player.wait(300).wait_for("Paused · 0:09.98", 0);
    assert!(!player.shows("One step"), "the panel must get out of the way");
    assert_eq!(player.hold("Right").wait(100).exit_code, Some(ExitCode::Fine));
    assert_eq!(player.output, LINE);
}

#[test]
fn in_80_frames_each_speed_plays_its_share_of_the_ticks() {
    for (key, presses, speed, time) in
        [("Down", 3, "×1/8", "0:00.14"), ("Down", 1, "×1/2", "0:00.57"), ("Up", 2, "×4", "0:04.57")]
    {
        let mut player = start("/PLAY:A.REP");
        for _ in 0..presses {
            player.tap(key);
        }
        player.wait_for(speed, 0).tap("Enter").tap("Left");
        player.tap("Enter").wait(78).tap("Enter").wait_for(&format!("Paused · {time}"), 0);
    }
}

#[test]
fn the_mouse_works_the_bar_and_the_buttons() {
    let mut player = rewound();
    let mut click = |x, y, words: &str| {
        player.click(Point::new(x, y), MouseButtons::LEFT).point_at(Point::new(319, 199));
        player.wait_for(words, 10);
    };
    click(160, 3, "Paused · 0:18.35");
    click(11, 13, "Paused · 0:08.35");
    click(29, 13, "Paused · 0:08.34");
    click(65, 13, "Paused · 0:08.35");
    click(83, 13, "Paused · 0:18.35");
    click(266, 13, "Paused · 0:18.35");
    click(47, 13, "Replay · ×1/2");
    click(284, 13, "Replay · ×1");
    click(160, 100, "Paused");
    player.click(Point::new(308, 13), MouseButtons::LEFT);
    assert_eq!((player.exit_code, &*player.output), (Some(ExitCode::Fine), ""));
}

#[test]
fn from_the_list_it_waits_at_the_end_and_can_go_back() {
    let mut player = start("");
    player.click_on("Replays").keys(&["Enter"]).wait_for("Replay ·", 20);
    player.click(Point::new(319, 3), MouseButtons::LEFT).wait_for("The end", 10);
    player.wait(300).tap("Down").wait_for("Paused · 0:36.71", 0).tap("Up").wait_for("The end", 0);
    player.tap("Enter").wait_for("0:00 / 0:36", 0).keys(&["Esc"]).wait_for("1 of 1", 20);
}

/// A far seek makes the view afresh, while a near one repaints only what differs.
#[test]
fn a_near_seek_leaves_the_same_picture_as_a_far_one() {
    let picture_after_seek = |player: &mut Player| {
        player.click(Point::new(270, 3), MouseButtons::LEFT).wait(20).picture()
    };
    let mut player = rewound();
    let afresh = picture_after_seek(&mut player);
    for jumps_back in [1, 2, 4] {
        for _ in 0..jumps_back {
            player.tap("Left");
        }
        player.tap("Enter").wait(1 + 100 * (4 - jumps_back)).tap("Enter");
        assert!(picture_after_seek(&mut player) == afresh, "{}", player.picture().save_evidence());
    }
}
