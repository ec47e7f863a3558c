//! A game that the app has never heard of gets everything from one line in a catalogue.

pub mod tug;

use tug::Tug;
use twoup::app::catalogue::{Catalogue, Entry};
use twoup::engine::{Buttons, Controls, GameId, Setup, Ticks, checksum_of};
use twoup::host::{Pc, Player};
use twoup::platform::ExitCode;
use twoup::store::{Recorder, Replay};

const THREE: &[Entry] = Catalogue::TWO_UP.0;
pub const FOUR: Catalogue = Catalogue(&[THREE[0], THREE[1], THREE[2], Entry::of::<Tug>()]);

/// Its matches take ten presses, which suits the tests of what lies around a match.
pub const TUG_ALONE: Catalogue = Catalogue(&[Entry::of::<Tug>()]);

pub fn pc_with(games: Catalogue) -> Pc {
    let mut pc = Pc::default();
    pc.games = games;
    pc
}

fn printed(pc: &mut Pc, command_line: &str) -> (ExitCode, String) {
    (pc.run(command_line), std::mem::take(&mut pc.output))
}

/// Player 1 presses three times, which under version 1 of the rules pulls the rope 6 steps.
fn old_replay(rules_version: u8) -> Vec<u8> {
    let mut recorder = Recorder::default();
    let press = Controls::holding(Buttons::A);
    for controls in [press, Controls::IDLE, press, Controls::IDLE, press] {
        recorder.push([controls, Controls::IDLE]);
    }
    let setup = Setup {
        game: GameId::Fourth,
        rules_version,
        settings: vec![6],
        seed: 0,
        names: Default::default(),
    };
    let checksum = checksum_of(&([true, false], 6_i16));
    Replay { setup, ticks: Ticks(5), checksum, track: recorder.finish().unwrap() }
        .to_bytes()
        .unwrap()
}

#[test]
fn the_title_offers_it_and_it_plays_to_its_results() {
    let mut player = Player::start(pc_with(FOUR), "/SEED:1");
    player.wait_for("Four games for two players", 0).keys(&["Left"]).wait_for("Versus · thumbs", 0);
    player.keys(&["Enter", "Esc"]).click_on("How to play").wait_for("Button 1", 0);
    player.keys(&["Esc"]).click_on("Resume").wait_for("Pull!", 0);
    player.wait_for("The rope goes to Computer", 2_000);
}

#[test]
fn the_credits_and_the_help_text_name_it() {
    let mut player = Player::start(pc_with(FOUR), "");
    player.click_on("Credits").keys(&["Right"]).wait_for("As old as rope.", 0);
    let mut pc = pc_with(FOUR);
    assert!(printed(&mut pc, "/?").1.contains("FRUIT | GRUNION | MINDLESS | TUG"));
    assert!(printed(&mut pc, "CHESS").1.contains("FRUIT, GRUNION, MINDLESS and TUG"));
}

#[test]
fn its_demo_is_recorded_and_replays() {
    let mut pc = pc_with(FOUR);
    let (code, line) = printed(&mut pc, "TUG /DEMO /FAST /SEED:7 /RECORD:TUG.REP");
    assert!(code == ExitCode::Fine && line.starts_with("tug result=+30 "), "{line}");
    assert_eq!(printed(&mut pc, "/PLAY:TUG.REP /FAST"), (ExitCode::Fine, line));

    pc.games = Catalogue::TWO_UP;
    let refusal = "TUG.REP: it is of a game that this Two Up does not have\n";
    assert_eq!(printed(&mut pc, "/PLAY:TUG.REP /FAST"), (ExitCode::BadInput, refusal.into()));
}

#[test]
fn the_benchmark_times_it() {
    let (_, table) = printed(&mut pc_with(Catalogue(&FOUR.0[3..])), "/BENCH /FAST");
    let scenes: Vec<_> = table.lines().filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(scenes[..4], ["scene", "full-copy", "tug", "rollback"]);
}

#[test]
fn it_is_part_of_the_links_version() {
    assert_ne!(FOUR.link_version(), Catalogue::TWO_UP.link_version());
}

#[test]
fn a_replay_of_its_first_version_plays_under_the_first_rules() {
    let mut pc = pc_with(FOUR);
    pc.drive.put("OLD.REP", &old_replay(1));
    let line =
        format!("tug result=+6 ticks=5 state={:08X}\n", checksum_of(&([true, false], 6_i16)));
    assert_eq!(printed(&mut pc, "/PLAY:OLD.REP"), (ExitCode::Fine, line));
}

#[test]
fn a_replay_of_a_version_that_it_does_not_have_is_refused() {
    for version in [0, 3] {
        let mut pc = pc_with(FOUR);
        pc.drive.put("NEW.REP", &old_replay(version));
        let refusal = format!("NEW.REP: it needs Tug rules version {version}; this Two Up has 2\n");
        assert_eq!(printed(&mut pc, "/PLAY:NEW.REP"), (ExitCode::BadInput, refusal));
    }
}
