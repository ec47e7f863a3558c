//! The ladder, the solo challenge and the pause menu's seats, on the simulated PC.

use serde::{Deserialize, Serialize};
use twoup::app::{Arguments, Game, Lineup, Shell};
use twoup::engine::{Buttons, Computer, Controls, Events, GameId, Rules, Seat, Ticks, play_out};
use twoup::games::mindless::computer::Level;
use twoup::games::mindless::rivals::{LADDER, RUNGS};
use twoup::games::mindless::rules::{Face, Mindless, Omen, Phase, Preset, Settings, Spot};
use twoup::games::mindless::view::layout::Layout;
use twoup::host::{Pc, Player};
use twoup::platform::{ExitCode, MouseButtons};
use twoup::players;
use twoup::session::Skill;

use super::opening::{ARGUMENTS, PROMPT};

/// The stored layout of a player's climb: the widest win over each rival.
#[derive(Default, Serialize, Deserialize)]
struct Leads([u8; RUNGS]);

impl players::Progress for Leads {
    const GAME: GameId = GameId::Mindless;
    const VERSION: u8 = 1;
}

fn start(leads: [u8; RUNGS], settings: &str) -> Player {
    let mut pc = Pc::default();
    pc.drive.put("TWOUP.INI", format!("[mindless]\ncomputer_pace = quick\n{settings}").as_bytes());
    let mut shell = Shell::new(&mut pc, Arguments::default());
    players::save_progress(&mut shell, Seat::One, &Leads(leads));
    drop(shell);
    Player::start(pc, &format!("{ARGUMENTS} /RECORD:LATEST.REP"))
}

/// Plays the first match with the mouse, always on a `wanted` image, which a twin of the match
/// gives away. Returns the scores.
fn play_knowing(player: &mut Player, contest: Settings, rival: Level, wanted: Omen) -> [i32; 2] {
    const SLACK: u32 = 12;
    let settings = Settings { quick_computer: true, ..contest };
    let lineup = Lineup::<Mindless>::new(settings, ["", ""], [None, Some(rival)]);
    let (mut twin, mut mind) =
        (Mindless::new(&settings, 1), lineup.computer(Seat::Two, 1).unwrap());
    let mut ticks = 0;
    while !twin.is_over() {
        let (table, mut ours) = (twin.table(), Controls::IDLE);
        if table.phase == Phase::Choosing && table.turn == Seat::One {
            let holding = |face| table.tiles.iter().find(|&cell| twin.faces().at(cell) == face);
            let image = Face::Icon(table.image(wanted).unwrap().kind);
            let cell = holding(Face::Hunter(wanted)).or(holding(image)).unwrap();
            player.wait(std::mem::take(&mut ticks) + SLACK);
            player.click(Layout::new(&settings).tile(cell).centre(), MouseButtons::LEFT);
            ours = Controls::holding(Buttons::A).aiming(Spot::Tile(cell).target());
        }
        let theirs = mind.think(twin.sight());
        twin.tick([ours, theirs], &mut Events::default());
        ticks += 1;
    }
    player.wait(ticks + 100);
    twin.table().players.map(|it| it.score)
}

/// The result line of the match that was played last.
fn replayed(player: &Player) -> String {
    let mut pc = Pc::default();
    pc.drive.put("LATEST.REP", player.drive.file("LATEST.REP").unwrap());
    assert_eq!(pc.run("/PLAY:LATEST.REP /FAST"), ExitCode::Fine, "{}", pc.output);
    pc.output
}

fn assert_replays_to(player: &Player, [one, two]: [i32; 2]) {
    let line = replayed(player);
    assert!(line.starts_with(&format!("mindless result={one}-{two} ")), "{line}");
}

#[test]
fn a_win_opens_the_next_rung_and_offers_that_rival_for_a_single_match() {
    let mut player = start([0; RUNGS], "");
    player.click_on("The Magic Show").keys(&["Right", "Enter"]).wait_for("Beat Thistle first.", 0);
    player.keys(&["Left"]).wait_for("The rabbit", 0).tap("Enter").wait(20);
    let scores = play_knowing(&mut player, LADDER[0].settings(), Level::Rabbit, Omen::Good);
    assert_replays_to(&player, scores);
    player.wait_for("Player 1 wins!", 0).wait_for("Back in the hat", 0).wait_for("Gold", 0);
    player.wait_for("First bow", 300).keys(&["Enter"]).wait_for("The dove", 20);

    let mut player = player.restart(ARGUMENTS);
    player.wait_for("1 of 9", 0).keys(&["Down", "Down"]);
    for offered in ["Hard", "Thistle", "Paloma", "Easy"] {
        player.tap("Right").wait_for(offered, 5);
    }
    player.keys(&["Left"]).click_on("Play").wait_for(PROMPT, 600).wait_for("Paloma", 0);
}

#[test]
fn a_loss_offers_a_rematch_and_opens_nothing() {
    let mut player = start([0; RUNGS], "");
    player.click_on("The Magic Show").tap("Enter").wait(20);
    play_knowing(&mut player, LADDER[0].settings(), Level::Rabbit, Omen::Bad);
    player.wait_for("Thistle wins!", 0).wait_for("Rematch", 0).wait(70).keys(&["Esc"]);
    player.wait_for("Player 1: 0 of 9", 20);
}

#[test]
fn beating_the_last_rival_is_recorded_and_ends_with_a_bow() {
    let mut player = start([1, 25, 12, 4, 30, 2, 10, 1, 0], "");
    player.click_on("The Magic Show").wait_for("The great magician", 0).tap("Enter").wait(20);
    play_knowing(&mut player, LADDER[RUNGS - 1].settings(), Level::Hard, Omen::Good);
    player.wait_for("Hard, beaten", 300).wait_for("Top of the bill", 0).keys(&["Enter"]);
    player.wait_for("has beaten the whole show", 300);
    player.restart(ARGUMENTS).wait_for("9 of 9", 0);
}

#[test]
fn the_climb_belongs_to_the_player_who_made_it() {
    let mut player = start([3, 3, 0, 0, 0, 0, 0, 0, 0], "");
    player.wait_for("2 of 9", 0).click_on("Who is playing").keys(&["Down", "Enter"]);
    player.click_on("Take seat 1").keys(&["Esc"]).click_on("The Magic Show");
    player.wait_for("Player 2: 0 of 9", 0);
}

#[test]
fn a_solo_challenge_is_scored_against_par_whatever_the_settings_and_is_kept() {
    let mut player = start([0; RUNGS], "good_points = 99\ntries = 9\n");
    player.click_on("Solo challenge").wait_for("has no score here yet", 0).tap("Enter").wait(20);
    let [score, par] =
        play_knowing(&mut player, Preset::Small.challenge(), Level::Easy, Omen::Good);
    player.wait_for(&format!("{} above par!", score - par), 0);
    assert_replays_to(&player, [score, par]);
    let mut player = player.restart(ARGUMENTS);
    player.click_on("Solo challenge").wait_for(&format!("best: {score}"), 0).wait_for("Gold", 0);
}

#[test]
fn seats_change_hands_in_the_pause_menu_and_the_replay_stays_true() {
    let short = "players = computer v computer\nwidth = 6\nlegs = 1\nround_limit = 5\ntries = 1\n";
    let mut player = start([0; RUNGS], &format!("{short}head_start_1 = 7\n"));
    player
        .keys(&["Enter"])
        .wait_for("any key: menu", 600)
        .keys(&["X"])
        .wait_for("Computer 1: 7", 0);
    player.keys(&["Down", "Down", "Left", "Left", "Down", "Right", "Right"]);
    player.wait_for("Computer: Thistle", 0).keys(&["Esc"]).wait_for(PROMPT, 600);
    player.tap("Q").wait_for("SneakAPeek!", 100).keys(&["Esc", "Down", "Down", "Left", "Left"]);
    player.wait_for("Computer: Mesmero", 0).keys(&["Esc"]).wait_for("Rematch", 4_000);
    assert!(replayed(&player).starts_with("mindless result="));
}

#[test]
fn other_settings_come_with_a_restart_and_are_kept() {
    let mut player = start([0; RUNGS], "");
    player.keys(&["Enter"]).wait_for(PROMPT, 600).keys(&["Esc"]).click_on("Settings");
    player.click_on("Change them").click_on("Preset").click_on("Restart");
    player.wait_for("Leg 1 · 1/10", 100).keys(&["Esc"]).click_on("Leave the match");
    player.keys(&["Left", "Enter"]).wait_for("15 × 8", 40);
}

#[test]
fn a_contest_offers_neither_seats_nor_settings() {
    let mut player = start([0; RUNGS], "");
    player.click_on("The Magic Show").keys(&["Enter"]).wait_for(PROMPT, 600).keys(&["Esc"]);
    player.wait_for("Player 1: 0 · Thistle: 0", 0);
    assert!(!player.shows("Seat 1") && !player.shows("Settings"));
}

#[test]
fn every_bout_is_sound_and_short() {
    let mut pc = Pc::default();
    let mut shell = Shell::new(&mut pc, Arguments::default());
    for index in 0..Mindless::BOUTS.len() {
        let lineup = Mindless::bout(&mut shell, index, 3, Skill::Normal).unwrap();
        assert_eq!(lineup.settings.check(), Ok(()));
        let mut minds = Seat::BOTH.map(|seat| lineup.computer(seat, 3).unwrap());
        let mut game = Mindless::new(&lineup.settings, 3);
        assert!(play_out(&mut game, &mut minds, Ticks::from_seconds(100), |_, _| {}).is_some());
    }
}

#[test]
fn a_handicap_grows_with_its_steps_and_the_good_points_and_can_be_cleared() {
    let mut settings = Settings::default();
    for (good_points, steps, expected) in [(2, 1, 8), (2, 3, 24), (99, 3, 99), (2, 0, 0)] {
        settings.good_points = good_points;
        Mindless::handicap(&mut settings, Seat::Two, steps);
        assert_eq!(settings.head_start, [0, expected]);
    }
}
