//! Fruit Popper's screens and match view, played on the simulated PC.

#[path = "../gardens/places.rs"]
mod places;

use twoup::app::{Arguments, Lineup, Match, Shell, Stage};
use twoup::art::fruit as art;
use twoup::engine::{Buttons, Controls, Seat, Ticks};
use twoup::games::fruit::computer::Level;
use twoup::games::fruit::cup::{self, CUPS, LADDER};
use twoup::games::fruit::garden::Garden;
use twoup::games::fruit::rules::{Extras, Fruit, FruitPopper, Party, Settings};
use twoup::gfx::Point;
use twoup::gfx::curves::FULL_BRIGHTNESS;
use twoup::host::{Pc, Player};
use twoup::input::Input;
use twoup::platform::{ExitCode, MouseButtons, MouseReading};

/// From the fruit choice until the players can move.
const TO_THE_START: u32 = 300;
/// What is left of `Player::keys` once the screen has faded out.
const TICKS_BEFORE_THE_PICK: u8 = 21 - FULL_BRIGHTNESS;
const YARD: &str = include_str!("../gardens/YARD.GDN");
const CROOKED: &str = include_str!("../gardens/CROOKED.GDN");
const CROOKED_REPORT: &str = "CROOKED.GDN line 7: row has 19 tiles, needs 20";

fn pc_with(files: &[(&str, &str)]) -> Pc {
    let mut pc = Pc::default();
    files.iter().for_each(|(path, text)| pc.drive.put(path, text.as_bytes()));
    pc
}

fn places(player: &Player) -> [Point; 2] {
    places::places(&player.picture()).expect("both players are on screen")
}

fn two_players_in_the_yard(ini: &str) -> Player {
    let pc = pc_with(&[("YARD.GDN", YARD), ("TWOUP.INI", ini)]);
    let mut player = Player::start(pc, "/GARDEN:YARD.GDN /SEED:1");
    player.keys(&["Down", "Enter"]).wait_for("Pick your fruit", 0).tap("R Ctrl");
    player
}

#[test]
fn a_match_is_three_presses_from_the_title_and_a_rematch_is_one() {
    let mut player = Player::start(Pc::default(), "/SEED:1");
    player.keys(&["Enter", "Enter", "Space"]).wait_for("1:59", 500);
    player.wait(120 * 70).wait_for("Rematch", 400).wait(40).wait_for("Granny Smith wins!", 0);
    assert!(!player.shows("Rival splashed"), "the table has a row of noughts");
    player.keys(&["Enter"]).wait_for("You", 0).wait_for("1:59", 350);
}

#[test]
fn held_keys_move_both_players_at_once() {
    let mut player = two_players_in_the_yard("");
    let [tomato, grape] = places(player.wait(TO_THE_START + 40));
    player.hold("Up").hold("A").wait(20).release("Up").release("A").wait(2);
    assert_eq!(places(&player), [tomato.offset(0, -20), grape.offset(-20, 0)]);
}

#[test]
fn nobody_is_drawn_on_the_stall_while_it_clears() {
    let mut player = Player::start(Pc::default(), "FRUIT /SEED:1");
    player.keys(&["Enter"]).wait_for("Pick your fruit", 0).tap("Space");
    let is_whole = |player: &Player| player.shows("Pick your fruit");
    assert!((0..200).any(|_| !is_whole(player.wait(1))));
    let hero = |player: &Player| places::place_of(&player.picture(), Fruit::Tomato);
    assert!(player.wait(10).shows("Pick") && !player.shows("You") && hero(&player).is_none());
    assert!(hero(player.wait_for("You", 70)).is_some() && !player.shows("Pick"));
}

#[test]
fn a_paused_match_comes_back_whole() {
    let mut player = two_players_in_the_yard("");
    let before = places(player.wait(TO_THE_START + 70));
    player.keys(&["Esc"]).wait(700).keys(&["Esc"]).wait_for("Ready 1", 105);
    player.wait_for("0:43", 105);
    assert_eq!(places(&player), before);
    let picture = player.picture();
    let is_in_the_garden = |fruit| picture.find_sprite(fruit).is_some_and(|at| at.y < 11 * 16);
    assert!(is_in_the_garden(&art::TOMATO[0]) && is_in_the_garden(&art::GRAPES[0]));
}

#[test]
fn the_mouse_picks_a_fruit_and_a_click_but_no_movement_leads_the_player() {
    let mut pc = pc_with(&[("YARD.GDN", YARD)]);
    pc.mouse = Some(MouseReading::default());
    let mut player = Player::start(pc, "/GARDEN:YARD.GDN /SEED:1");
    player.click(Point::new(240, 19), MouseButtons::LEFT);
    player.wait(20).click_on("Grapes").wait(TO_THE_START + 40);
    let place = |player: &Player| places::place_of(&player.picture(), Fruit::Grape).unwrap();
    let (start, goal) = (place(&player), Point::new(15 * 16 + 8, 8 * 16 + 8));
    assert_eq!(place(player.point_at(goal).wait(60)), start);
    player.click(goal, MouseButtons::LEFT).point_at(Point::new(0, 0)).wait(200);
    let (end, wanted) = (place(&player), start.offset(5 * 16, 3 * 16));
    assert!((end.x - wanted.x).abs() <= 1 && (end.y - wanted.y).abs() <= 1, "{end:?}");
}

#[test]
fn a_tie_goes_to_sudden_death_and_then_to_a_draw() {
    let mut player = two_players_in_the_yard("[fruit]\nseconds = 15");
    player.wait_for("Ten seconds!", 900).wait_for("Sudden death", 900).wait(29 * 70);
    player.wait_for("A draw!", 200).wait_for("Rematch", 300);
}

#[test]
fn a_head_start_wins_a_match_of_rounds_that_nobody_plays() {
    let mut player = two_players_in_the_yard("[fruit]\nseconds = 10\nbest_of = 3\nhandicap = -5");
    for words in [
        "Round 1",
        "Round to Player 2",
        "Round 2",
        "Player 2 wins!",
        "Rematch",
        "5-0",
        "Head start",
    ] {
        player.wait_for(words, 1_000);
    }
}

#[test]
fn options_are_remembered() {
    let mut player = Player::start(Pc::default(), "FRUIT");
    player.keys(&["Up", "Up", "Up", "Up", "Up", "Right", "Down", "Left", "Down", "Down", "Enter"]);
    player.keys(&["Right", "Down", "Right", "Down", "Left", "Left", "Esc"]);
    let mut player = player.restart("FRUIT");
    player.wait_for("Party", 0).wait_for("2 Dozy", 0).keys(&["Up", "Up", "Enter"]);
    for words in ["Best of 3", "0:30", "Player 2 +2"] {
        player.wait_for(words, 0);
    }
}

#[test]
fn a_broken_garden_is_listed_with_its_reason_and_the_rest_can_be_played() {
    let pc = pc_with(&[("GARDENS\\CROOKED.GDN", CROOKED), ("GARDENS\\YARD.GDN", YARD)]);
    let mut player = Player::start(pc, "FRUIT");
    player.keys(&["Up", "Up", "Up", "Enter"]).wait_for("1 of 18", 0);
    player.keys(&["Left"; 5]).keys(&["Enter"]).wait_for("line 7: row has 19 tiles", 0);
    player.keys(&["Right", "Enter"]).wait_for("Match options", 0).wait_for("Back Yard", 0);
    let mut player = player.restart("FRUIT");
    player.wait_for("Back Yard", 0).keys(&["Enter"]).wait_for("0:45", 0);
}

#[test]
fn a_bad_garden_on_the_command_line_is_named_with_its_cause() {
    for command in ["/GARDEN:CROOKED.GDN", "/GARDEN:CROOKED.GDN /DEMO"] {
        let mut pc = pc_with(&[("CROOKED.GDN", CROOKED)]);
        assert_eq!(pc.run(command), ExitCode::BadInput);
        assert_eq!((pc.output.trim_end(), pc.is_in_graphics), (CROOKED_REPORT, false));
    }
}

#[test]
fn how_to_play_has_seven_pages_and_leads_back() {
    let mut player = Player::start(Pc::default(), "FRUIT");
    player.keys(&["Up", "Enter"]);
    for last_words in [
        "about to rot.",
        "half speed.",
        "sudden death.",
        "yours first!",
        "Watering can",
        "by turns.",
        "Gered King",
    ] {
        player.wait(250).wait_for(last_words, 0).keys(&["Enter"]);
    }
    player.wait_for("Two players", 0);
}

/// Plays a cup match by key. A computer chooses the keys in a twin of the match.
fn play_rung(player: &mut Player, rung: usize, seed: u32, skill: Level) -> bool {
    let computers = [Some(skill), Some(CUPS[0].level_on(rung).polite())];
    let lineup = Lineup::<FruitPopper>::new(cup::settings_for(rung, 0), ["", ""], computers);
    let (mut twin, mut input, mut held) =
        (Stage::new(&lineup, seed), Input::default(), Buttons::empty());
    // The rival's glances keep time from the first tick.
    for _ in 0..TICKS_BEFORE_THE_PICK {
        twin.controls(Seat::Two, &mut input);
    }
    while !twin.is_over() {
        let controls = Seat::BOTH.map(|seat| twin.controls(seat, &mut input));
        let buttons = controls[Seat::One].buttons;
        for (button, key) in Buttons::all().iter().zip(["Up", "Down", "Left", "Right", "Space"]) {
            match (held.contains(button), buttons.contains(button)) {
                (false, true) => _ = player.hold(key),
                (true, false) => _ = player.release(key),
                _ => {}
            }
        }
        held = buttons;
        twin.tick(controls, None);
        player.wait(1);
    }
    player.wait(70);
    twin.game().winner() == Some(Seat::One)
}

#[test]
fn the_cup_is_climbed_across_restarts_and_ends_in_a_celebration() {
    let instant = Ticks(1);
    let ace = Level { reaction: instant, aim: instant, rest: instant, ..Level::HARD };
    let sleeper = Level { rest: Ticks::from_seconds(30), ..Level::EASY };
    let mut player = Player::start(Pc::default(), "FRUIT /SEED:1");
    player.keys(&["Down", "Down", "Enter", "Enter"]);
    assert!(!play_rung(&mut player, 0, 1, sleeper));
    player.wait_for(LADDER[0].gloat, 0).wait_for("Tip: ", 0).wait_for("Try again", 0);
    player.keys(&["Enter"]).wait_for("0:59", 350);
    for (rung, rival) in LADDER.iter().enumerate() {
        player = player.restart("FRUIT /SEED:1");
        if rung > 0 {
            player.wait_for(&format!("{rung} of 7 beaten"), 0);
        }
        player.keys(&["Down", "Down", "Enter"]).wait_for(rival.manner, 0).keys(&["Enter"]);
        assert!(play_rung(&mut player, rung, 1, ace), "lost to {}", rival.name);
        player.wait_for(rival.beaten, 0).keys(&["Enter"]);
    }
    player.wait_for("Player 1 is the champion!", 100).wait(400).wait_for("Won in 8 matches", 0);
    let mut player = player.restart("FRUIT");
    player.wait_for("Won × 1", 0).keys(&["Down", "Down", "Enter", "Right", "Enter"]);
    player.wait_for("Cup: Normal", 0).wait_for("Level 4 of 12", 0);
    assert!(
        player.picture().find_sprite(&art::PORTRAITS[8]).is_some(),
        "a beaten rival is hidden again"
    );
}

#[test]
fn only_beaten_rivals_can_be_played_or_chosen() {
    const TO_THE_HERO: [&str; 6] = ["Down", "Down", "Down", "Down", "Enter", "Down"];
    let mut player =
        Player::start(pc_with(&[("TWOUP.INI", "[fruit]\nhero = Count Pomace")]), "FRUIT");
    player.keys(&TO_THE_HERO).wait_for("Pip", 0).keys(&["Left"]).wait_for("Posy", 0);
    let mut pc = Pc::default();
    pc.drive.put("FRUIT.SAV", include_bytes!("../corpus/FRUIT.SAV"));
    let mut player = Player::start(pc, "FRUIT");
    player.keys(&TO_THE_HERO).keys(&["Left"]).wait_for("Count Pomace", 0);
    player.keys(&["Down", "Down", "Right", "Esc"]);
    player.restart("FRUIT").keys(&["Enter"]).wait_for("Dozy Dell", 0);
}

#[test]
fn a_challenge_keeps_the_best_score() {
    const TO_THE_LIST: [&str; 4] = ["Down", "Down", "Down", "Enter"];
    let mut player = Player::start(Pc::default(), "FRUIT /SEED:1");
    player.keys(&TO_THE_LIST).keys(&["Down", "Enter"]).wait_for("Pop tomatoes", 40).wait(210);
    // Up into the top row of the grove, and along it with the tack going.
    player.hold("Up").wait(32).release("Up").hold("Left");
    for _ in 0..45 * 70 / 20 {
        player.hold("Space").wait(10).release("Space").wait(10);
    }
    player.release("Left").wait(200).wait_for("Your first score", 100);
    let score = (1..40).rev().find(|score| player.shows(&format!("Score {score}"))).unwrap();
    let mut player = player.restart("FRUIT");
    player.keys(&TO_THE_LIST).keys(&["Down"]).wait_for(&format!("Your best: {score}"), 0);
}

#[test]
fn a_party_match_replays_to_the_same_line() {
    let mut pc = pc_with(&[("GIMMICKS.GDN", include_str!("../gardens/GIMMICKS.GDN"))]);
    assert_eq!(pc.run("/GARDEN:GIMMICKS.GDN /DEMO /FAST /SEED:3 /RECORD:P.REP"), ExitCode::Fine);
    let line = std::mem::take(&mut pc.output);
    let replay = twoup::store::Replay::load(&mut pc.drive, "P.REP").unwrap();
    assert_eq!(postcard::from_bytes::<Settings>(&replay.setup.settings).unwrap().party, Party::ALL);
    pc.run("/PLAY:P.REP /FAST");
    assert_eq!(pc.output, line);
}

fn busy_match(garden: usize) -> Box<Stage<FruitPopper>> {
    let settings = Settings {
        seconds: 80,
        best_of: 3,
        extras: Extras::ALL,
        party: if garden % 2 == 1 { Party::ALL } else { Party::NONE },
        ..Settings::on(Garden::built_in(garden))
    };
    Stage::new(&Lineup::new(settings, ["One", "Two"], [Some(Level::HARD); 2]), 5)
}

#[test]
fn after_any_rollback_the_picture_settles_to_that_of_the_state() {
    let (mut pc, mut other_pc) = (Pc::default(), Pc::default());
    let mut shell = Shell::new(&mut pc, Arguments::default());
    let mut fresh = Shell::new(&mut other_pc, Arguments::default());
    let mut game = busy_match(15);
    let mut history: Vec<[Controls; 2]> = Vec::new();
    let stops = [0, 90, 400, 2_000, 5_950, 6_200, 9_000];
    game.reserve_slots(stops.len());
    game.show(&mut shell);
    for (slot, stop) in stops.into_iter().enumerate() {
        while history.len() < stop {
            history.push(Seat::BOTH.map(|seat| game.controls(seat, &mut shell.input)));
            game.tick(history[history.len() - 1], None);
            game.draw(&mut shell.screen);
            shell.screen.compose();
        }
        game.save(slot);
    }
    for slot in [5, 2, 4, 3, 0, 6, 1] {
        game.load(slot);
        for _ in 0..150 {
            game.draw(&mut shell.screen);
            shell.screen.compose();
        }
        let mut twin = busy_match(15);
        history[..stops[slot]].iter().for_each(|&controls| twin.tick(controls, None));
        fresh.screen.clear();
        twin.show(&mut fresh);
        assert!(
            shell.screen.backdrop.pixels() == fresh.screen.backdrop.pixels(),
            "at {}",
            stops[slot]
        );
    }
}

#[test]
fn a_match_copies_little_in_any_frame() {
    for garden in 0..Garden::BUILT_IN_COUNT {
        let mut pc = Pc::default();
        let (mut shell, mut game) = (Shell::new(&mut pc, Arguments::default()), busy_match(garden));
        game.show(&mut shell);
        shell.screen.compose();
        let mut frames = Vec::new();
        // One round, and the start of the next.
        while frames.len() < 6_500 {
            let controls = Seat::BOTH.map(|seat| game.controls(seat, &mut shell.input));
            game.tick(controls, Some(&mut shell.audio));
            game.draw(&mut shell.screen);
            shell.screen.compose();
            frames.push(
                shell.screen.dirty_rects().iter().map(|it| it.width() * it.height()).sum::<i32>(),
            );
        }
        // Odd gardens play Party.
        let (mean, most) = (frames.iter().sum::<i32>() / frames.len() as i32, frames.iter().max());
        assert!(
            mean < 2_000 && most < Some(&[8_000, 10_000][garden % 2]),
            "garden {garden}: mean {mean}, most {most:?}"
        );
    }
}
