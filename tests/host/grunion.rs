//! Grunion on the simulated PC: menus, matches, tutorials and saved standings.

mod modes;
mod pattern_text;
mod puzzle_text;
mod script;

use script::{Move, Script};
use twoup::engine::{Buttons, Seat};
use twoup::games::grunion::progress::Progress;
use twoup::games::grunion::roster::Roster;
use twoup::games::grunion::rules::{Call, Cell, Job};
use twoup::games::grunion::standing::Standing;
use twoup::games::grunion::view::layout;
use twoup::gfx::{Point, Rect};
use twoup::host::{Pc, Player};
use twoup::platform::{ExitCode, MouseButtons};
use twoup::players::Players;
use twoup::store::{load_record, save_record};

const SEED: u32 = 4;
/// For each job, in the order of the bits of `Buttons`.
const KEYS: [[&str; 8]; 2] = [
    ["Up", "Down", "Left", "Right", "R Ctrl", "R Shift", ".", "/"],
    ["W", "S", "A", "D", "Space", "Q", "E", "R"],
];

fn key(job: Job, button: Buttons) -> &'static str {
    KEYS[job as usize][button.bits().trailing_zeros() as usize]
}

fn start_with(standings: [u16; 2]) -> Player {
    let (mut pc, mut roster) = (Pc::default(), Roster::default());
    for seat in Seat::BOTH {
        roster.in_seat_mut(seat).standing = Standing::from(standings[seat]);
    }
    save_record(&mut pc.drive, &roster).unwrap();
    Player::start(pc, &format!("GRUNION /SEED:{SEED}"))
}

fn start() -> Player {
    Player::start(Pc::default(), &format!("GRUNION /SEED:{SEED}"))
}

fn saved(player: &mut Player) -> Vec<Progress> {
    let list: Players = load_record(&mut player.drive).unwrap();
    list.all().iter().map(|player| player.progress()).collect()
}

fn make_moves(player: &mut Player, moves: &[Move]) {
    for &step in moves {
        match step {
            Move::Tap(job, button) => player.tap(key(job, button)),
            Move::Click(point) => player.click(point, MouseButtons::LEFT),
            Move::Wait(ticks) => player.wait(ticks),
        };
    }
}

/// Plays to the end of the duty report, and returns the score that it should show.
fn perform(player: &mut Player) -> u32 {
    let script = Script::for_seed(SEED);
    make_moves(player, &script.moves);
    player.wait_for("Duty report", 400).wait(200);
    script.score()
}

#[test]
fn a_first_match_is_three_presses_from_the_title() {
    let mut player = Player::start(Pc::default(), "");
    player.click_on("Grunion").keys(&["Enter", "Enter"]);
    for words in ["Architect: Player 1", "Builder: Mate", "Foundation", "Turn back"] {
        player.wait_for(words, 0);
    }
}

#[test]
fn two_people_play_a_match_and_their_standings_are_saved() {
    let mut player = start();
    player.click_on("Two players").click_on("Architect");
    let score = perform(&mut player);
    for words in [&format!("Score {score}"), "Vegas 6", "+120", "Slow start 0×7"] {
        player.wait_for(words, 0);
    }
    let saved = saved(&mut player);
    for entry in &saved {
        assert_eq!((entry.games, entry.best_score), (1, score));
        assert!(entry.standing > Standing::default());
    }
    player.wait_for(&format!("Player 2: {}", saved[1].standing.title()), 0);
    player.click_on("Swap jobs").wait_for("Architect: Player 2", 20);

    let mut player = player.restart("GRUNION");
    player.click_on("Best scores").wait_for(&format!("Games: 1   Best score: {score}"), 0);
    assert!(!player.shows("Finish a match"));
}

#[test]
fn practice_changes_no_standing() {
    let mut player = start_with([700, 700]);
    player.click_on("Practice").click_on("Partner").click_on("Partner").click_on("Architect");
    let score = perform(&mut player);
    player.wait_for(&format!("Score {score}"), 0).wait_for("Easy", 0);
    assert!(saved(&mut player).iter().all(|it| it.games == 0));
}

#[test]
fn standings_set_the_difficulty_alone_and_together() {
    for (mode, difficulty) in [("Play", "Hard"), ("Two players", "Medium")] {
        let mut player = start_with([800, 0]);
        player.click_on(mode).wait_for(difficulty, 0).wait_for("Ultimate", 0);
    }
}

#[test]
fn a_pause_stops_the_clock() {
    let mut player = start();
    player.click_on("Two players").click_on("Architect").keys(&["Esc"]).wait(70 * 45).tap("Esc");
    player.wait_for("Ready 1", 140).wait(35);
    perform(&mut player);
    player.wait_for("Slow start 0×7", 0);
}

/// Resuming paints the screen afresh, so this also checks all the piecemeal repainting before it.
#[test]
fn a_resumed_match_looks_as_it_did() {
    let stacks = Rect { top: layout::cell(Cell::new(0, 4)).top, ..layout::BOARD };
    let (cards, tower) = (layout::card(0).union(layout::card(3)), Rect::new(288, 100, 16, 50));
    let look = |player: &Player| {
        let picture = player.picture();
        [stacks, cards, tower].map(|area| {
            let row = |y| (area.left..area.right).map(move |x| Point::new(x, y));
            (area.top..area.bottom).flat_map(row).map(|at| picture.at(at)).collect::<Vec<_>>()
        })
    };
    let mut player = start();
    player.click_on("Two players").click_on("Architect");
    let moves = Script::for_seed(SEED).moves;
    make_moves(&mut player, &moves[..moves.len() * 2 / 3]);
    // The architect holds B, so that the pair hangs while the tower catches up.
    player.hold("R Shift").wait(400).release("R Shift").wait(2);
    let before = look(&player);
    player.keys(&["Esc"]).wait_for("Paused", 0).keys(&["Esc"]).wait_for("Ready 1", 140).wait(45);
    assert!(look(&player) == before, "see {}", player.picture().save_evidence());
}

#[test]
fn an_idle_architect_booches_and_a_match_that_is_left_does_not_count() {
    let mut player = start_with([350, 0]);
    player.keys(&["Enter", "Enter"]).wait_for("Booched!", 70 * 90);
    player
        .keys(&["Esc"])
        .click_on("Leave the match")
        .keys(&["Left", "Enter"])
        .wait_for("Two players", 20);
    assert_eq!(saved(&mut player)[0].games, 0);
}

#[test]
fn signals_and_pins_show_on_screen() {
    let mut player = start();
    player.click_on("Two players").click_on("Architect");
    player.click(layout::sign(Call::Wait).centre(), MouseButtons::LEFT);
    player.point_at(layout::card(0).centre()).wait_for("Wait!", 5);
    player.hold("R Shift").wait_for("Slide", 40).tap("Up").release("R Shift").wait_for("Go!", 10);
    assert!(!player.shows("Wait!"));

    let [place, elsewhere] = [(1, 0), (1, 6)].map(|(x, y)| layout::cell(Cell::new(x, y)));
    let bare = player.picture().at(place.corner());
    player.click(place.centre(), MouseButtons::RIGHT).point_at(elsewhere.centre());
    assert_ne!(player.picture().at(place.corner()), bare);
}

#[test]
fn both_tutorials_can_be_followed_to_the_end() {
    let architect = ["Up", "Left Left Space Up", "Space Up", "Left Left Up", "E", "R R"];
    let builder = [
        "D D S S S S Space",
        "2 D D S S S Space 3 A A A Space",
        "Q Q Q D D S S S Space A S Space",
        "E",
        "R R",
    ];
    for (job, steps) in [("Architect", &architect[..]), ("Builder", &builder)] {
        let mut player = start();
        player.click_on("Tutorial").click_on(job);
        for (number, keys) in (1..).zip(steps) {
            player.wait_for(&format!("{number}/{}", steps.len()), 300).wait(100);
            keys.split(' ').fold(&mut player, Player::tap);
        }
        player.wait_for("Hired!", 300);
    }
}

#[test]
fn the_help_lists_the_building_order() {
    let mut player = start();
    player.click_on("How to play").keys(&["Right", "Right"]);
    let heights = ["Foundation", "Doorway", "Lantern", "Flag"]
        .map(|name| player.picture().find(name).unwrap_or_else(|| panic!("{name} is missing")).top);
    assert!(heights.is_sorted_by(|lower, higher| lower > higher));
    player.keys(&["Enter"; 10]).wait_for("Two players", 0);
}

#[test]
fn a_demo_ends_with_the_same_result_line_for_the_same_seed() {
    let line = |seed: u32| {
        let mut pc = Pc::default();
        assert_eq!(pc.run(&format!("GRUNION /DEMO /FAST /SEED:{seed}")), ExitCode::Fine);
        pc.output
    };
    assert!(line(2).starts_with("grunion result="));
    assert_eq!(line(2), line(2));
    assert_ne!(line(2), line(5));
}
