//! The voyage, the puzzles, the partner's options and what the site shows.

use twoup::art::grunion as art;
use twoup::games::grunion::rules::{Award, Difficulty, HARBOURS, Settings};

use super::*;

const FIRST_PUZZLE: [&str; 4] = ["Left", "Left", "Space", "Up"];

fn start_recording() -> Player {
    Player::start(Pc::default(), &format!("GRUNION /SEED:{SEED} /RECORD:MODE.REP"))
}

fn replayed(player: &mut Player) -> String {
    let mut pc = Pc::default();
    pc.drive = player.drive.clone();
    assert_eq!(pc.run("/PLAY:MODE.REP /FAST"), ExitCode::Fine);
    pc.output
}

#[test]
fn a_harbour_gives_both_players_its_medal_opens_another_and_replays() {
    let mut player = start_recording();
    player.click_on("Voyage").click_on("Partner").click_on("Partner").click_on("Architect");
    player.click_on(HARBOURS[2].name).wait_for("Finish one more harbour", 0);
    player.click_on(HARBOURS[0].name);
    let script = Script::new(&Settings::harbour(Seat::One, 0), SEED);
    make_moves(&mut player, &script.moves);
    player.wait_for("Duty report", 400).wait_for("Gold", 200);
    assert!(saved(&mut player).iter().all(|it| it.awards[0] == Some(Award::Gold) && it.games == 0));
    assert!(replayed(&mut player).starts_with(&format!("grunion result=Gold-{} ", script.score())));

    player.click_on("Sail on").wait_for("2. Millpond", 20).wait_for("Medals: 3 of 36", 0);
    player.keys(&["Right", "Enter"]).wait_for("72 more", 20);
}

#[test]
fn a_puzzle_is_undone_solved_remembered_and_replayed() {
    let mut player = start_recording();
    player.click_on("Puzzles").keys(&["Enter"]).wait_for("Solved: 0 of 36", 20).keys(&["Enter"]);
    player
        .wait_for("0 more", 60)
        .tap("Up")
        .wait_for("Stuck!", 60)
        .wait(200)
        .wait_for("R: undo", 0)
        .tap("R")
        .wait(30);
    player.keys(&FIRST_PUZZLE).wait_for("With one undo", 500).wait(40);
    assert!(replayed(&mut player).starts_with("grunion result=puzzle-1-undos-1 "));
    player.keys(&["Enter"]).wait_for("Puzzle 2", 20);

    let mut player = player.restart("GRUNION");
    player.click_on("Puzzles").keys(&["Enter"]);
    player.wait_for("Solved: 1 of 36", 20).wait_for("Upside Down", 0);
}

#[test]
fn the_partner_is_remembered_and_rated_hints_end_with_the_first_standing() {
    let mut player = start();
    player.click_on("Play").wait_for("Take the tutorial", 0).click_on("Partner");
    player.click_on("Hints").wait_for("Off", 0).keys(&["Esc"]);
    let mut player = player.restart("GRUNION");
    player.click_on("Play").wait_for("Off", 0).keys(&["Enter"]).wait_for("Builder: Shipwright", 20);

    for (points, mode, is_pinned) in
        [(99, "Play", true), (100, "Play", false), (100, "Practice", true)]
    {
        let mut player = start_with([points, 0]);
        player.click_on(mode).click_on("Architect");
        player.wait(500);
        assert_eq!(player.picture().find_sprite(&art::PIN).is_some(), is_pinned, "{mode} {points}");
    }
}

#[test]
fn key_lists_stand_where_the_players_sit_and_fade_once_learnt() {
    let mut player = start();
    player.click_on("Two players").click_on("Architect");
    let left_of = |words| player.picture().find(words).unwrap().left;
    assert!(
        left_of("Next card") < layout::BOARD.left && left_of("Turn back") > layout::BOARD.right
    );

    let moves = Script::new(&Settings::new(Seat::One, Difficulty::Easy), SEED).moves;
    make_moves(&mut player, &moves[..moves.len() * 2 / 3]);
    player.hold("R Shift").wait(200);
    assert!(!player.shows("Next card") && !player.shows("Turn back"));
    assert!(player.picture().find_sprite(&art::CHAIN_LINK).is_some());
    player.wait_for("Supreme", 0).wait_for("Awesome", 70 * 15);
}

#[test]
fn a_filling_fourth_column_is_marked_before_it_booches() {
    let mut player = start();
    player.click_on("Two players").click_on("Architect");
    player.wait(90);
    let warned = [(); 5].map(|()| {
        // The sign blinks, so it is looked for twice.
        player.tap("Up").wait(4);
        (0..2).any(|_| player.wait(16).picture().find_sprite(&art::WARNING).is_some())
    });
    assert_eq!(warned, [false, false, false, false, true]);
}

#[test]
fn a_second_wrong_lay_shows_the_hand_resting_and_a_first_does_not() {
    let mut player = start();
    player.click_on("Play").click_on("Builder").wait(90);
    let mut rests = || player.tap("Space").wait(20).shows("Look first!");
    assert_eq!([rests(), rests()], [false, true]);
    assert!(player.picture().find_sprite(&art::HAND_RESTING).is_some());
    assert!(!player.wait(70).shows("Look first!"));
}

#[test]
fn an_idle_computer_builder_keeps_its_card_out_of_the_well() {
    let shows_hand = |mode| {
        let mut player = start_with([100, 0]);
        let picture = player.click_on(mode).click_on("Architect").wait(90).picture();
        art::HAND_EMPTY.iter().any(|cell| picture.find_sprite(cell).is_some())
    };
    assert_eq!(["Play", "Two players"].map(shows_hand), [false, true]);
}

#[test]
fn practice_keeps_its_difficulty() {
    let mut player = start();
    player.click_on("Practice").click_on("Difficulty").keys(&["Esc"]);
    player.click_on("Practice").wait_for("Medium", 0);
}

#[test]
fn a_missed_step_of_a_tutorial_says_so_until_it_is_passed() {
    let mut player = start();
    player.click_on("Tutorial").click_on("Architect").wait(100).tap("Up").wait_for("2/6", 300);
    player.wait(100).keys(&["Left", "Up"]).wait(30).tap("Up").wait(30).tap("Up");
    player.wait_for("Missed", 30).wait(250).wait_for("Missed", 0);
    assert!(!player.keys(&["Left", "Left", "Space", "Up"]).wait_for("3/6", 300).shows("Missed"));
}
