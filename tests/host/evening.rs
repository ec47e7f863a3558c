//! The Evening, the running score and the trophy room, as players at one PC meet them.

use twoup::engine::{Rng, Seat};
use twoup::host::{Drive, Pc, Player};
use twoup::platform::ExitCode;
use twoup::players::{Contest, Medal, Metal, Players, Sealed, Side};
use twoup::store::save_record;

use crate::fourth_game::TUG_ALONE;
use crate::players::{pc_of, saved};

const NIGHT_OWL: Medal =
    Medal { contest: Contest::Evening, number: 0, metal: Metal::Bronze, name: "", task: "" };

pub fn has_finished_an_evening(player: &mut Player) -> bool {
    saved(player).in_seat(Seat::One).has(&NIGHT_OWL)
}

/// What someone who takes every suggestion and plays at random presses next: each key, and how many
/// frames they then wait.
pub fn next_keys(player: &Player, rng: &mut Rng) -> Vec<(&'static str, u32)> {
    const MOVES: [&str; 8] = ["Left", "Right", "Up", "Down", "A", "D", "W", "S"];
    let picture = player.picture();
    if picture.shows("Handicap") {
        vec![("Up", 5), ("Enter", 30)]
    } else if picture.shows("Leave the Evening") {
        vec![("Enter", 30)]
    } else if picture.shows("Watch again") {
        vec![("X", 40), ("Enter", 30)]
    } else {
        let mut burst = || [(*rng.pick(&MOVES).unwrap(), 3), ("Enter", 1), ("Space", 2)];
        (0..50).flat_map(|_| burst()).collect()
    }
}

pub fn tug_pc(names: [&str; 2]) -> Pc {
    let mut pc = pc_of(names);
    pc.games = TUG_ALONE;
    pc
}

fn tug_pc_with(drive: Drive) -> Pc {
    let mut pc = tug_pc(["Ada", "Bo"]);
    pc.drive = drive;
    pc
}

fn pull(player: &mut Player, winner: Seat) -> &mut Player {
    player.wait_for("Pull!", 30);
    while !player.shows("Watch again") {
        (0..10).fold(&mut *player, |player, _| player.tap(["Enter", "Space"][winner])).wait(12);
    }
    player.wait(40)
}

/// From the board to the results.
fn play_tug(player: &mut Player, winner: Seat) -> &mut Player {
    pull(player.keys(&["Up", "Enter"]), winner)
}

fn started() -> Player {
    let mut player = Player::start(tug_pc(["Ada", "Bo"]), "EVENING /SEED:2");
    player.keys(&["Enter"]).wait_for("Match 1 of 5", 0);
    player
}

#[test]
fn two_people_play_a_whole_evening_of_the_three_games_by_keys() {
    let (mut player, mut rng) = (Player::start(pc_of(["Ada", "Bo"]), "/SEED:5"), Rng::new(1));
    player.keys(&["Down", "Enter", "Enter"]).wait_for("Match 1 of 5", 0);
    while !has_finished_an_evening(&mut player) {
        assert!(player.retraces < 100_000, "stuck; see {}", player.picture().save_evidence());
        for (key, frames) in next_keys(&player, &mut rng) {
            player.hold(key).release(key).wait(frames);
        }
    }
    player.wait_for("earned together", 1_000).wait_for("Good night", 200).keys(&["Enter"]);
    player.wait_for("medal for", 0);
    let list = saved(&mut player);
    let record = &list.rivalries()[0];
    assert!(record.score[0] + record.score[1] + record.draws >= 4 && list.evening.is_none());
}

#[test]
fn whoever_is_behind_picks_and_is_helped_and_the_ceremony_closes_it() {
    let mut player = started();
    play_tug(&mut player, Seat::One).wait_for("Ada 1 - 0 Bo", 0).keys(&["Enter"]);
    assert!(player.shows("picks →") && !player.shows("6 steps"));
    for winner in [Seat::One, Seat::One] {
        play_tug(&mut player, winner).keys(&["Enter"]);
    }
    player.wait_for("12 steps", 0).keys(&["Up", "Enter"]);
    (0..6).fold(&mut player, |player, _| player.tap("Space")).wait_for("goes to Bo", 30);
    play_tug(player.wait(40).keys(&["Enter"]), Seat::Two).keys(&["Enter"]);
    player.wait_for("ropes: 3", 400).wait_for("The comeback", 400).wait_for("Ada wins!", 800);
    player.wait_for("Good night", 200).keys(&["Enter", "Esc"]).wait(300);
    player.wait_for("Ada 3 - 2 Bo", 0).click_on("Trophies").wait_for("1 of 1 medals", 0);
    player.keys(&["Right"]).wait_for("2 of 9 medals", 0).keys(&["Down"]);
    player.wait_for("Night owl · Bronze, won", 0).keys(&["Up", "Up", "Right"]);
    player.wait_for("1 of 9 medals", 0).keys(&["Down", "Right"]).wait_for("Bo 2 - 3 Ada", 0);
    player.wait_for("Bo has won the last 2.", 0).keys(&["Down", "Enter", "Left", "Enter"]);
    let record = saved(&mut player).rivalries()[0].clone();
    assert_eq!((record.score, record.wins(Contest::Evening)), ([0, 0], [0, 1]));
}

#[test]
fn the_computer_picks_when_it_is_behind_and_no_seat_can_be_handed_over() {
    let mut player = Player::start(tug_pc(["Ada", "Bo"]), "EVENING /SEED:2");
    player.keys(&["Down", "Down", "Right", "Up", "Up", "Enter", "Up", "Enter", "Esc"]);
    assert!(player.shows("Resume") && !player.shows("Seat 2"));
    player.keys(&["Esc"]).wait(110);
    pull(&mut player, Seat::One).wait_for("Ada 1 - 0 Rusty", 0).keys(&["Enter"]);
    player.wait_for("Rusty picks Standard.", 0).keys(&["Esc"]).wait_for("Match 2 of 5", 0);
}

#[test]
fn an_evening_resumes_after_a_power_cut_at_any_byte_of_its_save() {
    let mut player = started();
    play_tug(&mut player, Seat::One).keys(&["Enter"]);
    let before = player.drive.clone();
    player.drive.power_left = Some(usize::MAX);
    let after = saved(play_tug(&mut player, Seat::Two));
    let steps = usize::MAX - player.drive.power_left.unwrap();
    let cut_after = |power| {
        let mut drive = Drive { power_left: Some(power), ..before.clone() };
        let is_saved = save_record(&mut drive, &after).is_ok();
        (Drive { power_left: None, ..drive }, is_saved)
    };
    let whole = (0..=steps).find(|&power| cut_after(power).1).unwrap();
    assert!(whole > 50);

    let mut resumed = Vec::new();
    for power in 0..=whole {
        let mut player = Player::start(tug_pc_with(cut_after(power).0), "EVENING");
        let score = saved(&mut player).rivalries()[0].score;
        player.wait_for(&format!("Ada {} - {} Bo", score[0], score[1]), 0);
        if !resumed.contains(&score) {
            resumed.push(score);
            for _ in score[0] + score[1]..5 {
                play_tug(player.keys(&["Enter"]), Seat::One);
            }
            assert!(has_finished_an_evening(player.keys(&["Enter"])));
        }
    }
    assert_eq!(resumed, [[1, 0], [1, 1]]);
}

#[test]
fn a_saved_evening_that_cannot_be_read_is_named_and_kept_until_the_players_give_it_up() {
    for (version, cause) in [(1, "is damaged."), (2, "is from a newer Two Up.")] {
        let (mut pc, mut list) = (tug_pc(["", ""]), Players::default());
        let sides = Seat::BOTH.map(|seat| Side::Player(list.in_seat(seat).id));
        list.evening = Some((sides, Sealed { version, bytes: vec![9] }));
        pc.drive.files.clear();
        save_record(&mut pc.drive, &list).unwrap();
        let mut player = Player::start(pc, "EVENING");
        player.keys(&["Enter"]).wait_for(cause, 0).keys(&["Down", "Enter"]);
        assert_eq!(saved(player.wait_for("Start anew?", 0).keys(&["Enter"])), list);
    }
}

#[test]
fn three_losses_bring_the_offer_of_a_handicap_and_two_wins_that_of_ending_it() {
    let mut player = Player::start(tug_pc(["Ada", "Bo"]), "TUG /FAST /SEED:1");
    for _ in 0..3 {
        player.wait_for("Watch again", 4_000).wait(40).keys(&["Enter"]);
    }
    player.wait_for("For You: 6 steps", 0).keys(&["Left", "Enter"]);
    for _ in 0..2 {
        pull(&mut player, Seat::One).keys(&["Enter"]);
    }
    player.wait_for("Play on with no handicap?", 0);
}

#[test]
fn the_demo_prints_each_match_and_then_the_evening_and_touches_no_players() {
    let mut pc = Pc::default();
    assert_eq!(pc.run("EVENING /DEMO /FAST /SEED:7"), ExitCode::Fine);
    let lines: Vec<Vec<_>> = pc.output.lines().map(|line| line.split(' ').collect()).collect();
    let (last, matches) = lines.split_last().unwrap();
    let ticks = |line: &Vec<&str>| line[2].strip_prefix("ticks=").unwrap().parse::<u32>().unwrap();
    assert_eq!((last[0], ticks(last)), ("evening", matches.iter().map(ticks).sum()));
    assert!(last[1].starts_with("result=") && last[3].len() == "state=1A2B3C4D".len());
    assert!((5..=7).contains(&matches.len()) && matches[2][0] == "grunion", "{}", pc.output);
    assert!(["fruit", "mindless"].iter().all(|game| matches.iter().any(|it| it[0] == *game)));
    assert!(pc.drive.file("PLAYERS.SAV").is_none());
}
