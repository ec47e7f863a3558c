//! The list of replays, and how matches get there.

use twoup::app::catalogue::{Catalogue, Entry};
use twoup::app::{Flow, Game, Lineup, Live, Shell, Stage, results};
use twoup::engine::{Controls, Rng, Target};
use twoup::games::mindless::Mindless;
use twoup::host::{Pc, Player};
use twoup::store::{Recorder, Replay};

const FRUIT: &[u8] = include_bytes!("../corpus/replays/fruit/1/GARD0_02.REP");
const GRUNION: &[u8] = include_bytes!("../corpus/GRUNION.REP");
const MINDLESS: &[u8] = include_bytes!("../corpus/replays/mindless/1/06X06_00.REP");
const GARDEN: &str = include_str!("../../assets/gardens/SAMPLE.GDN");

/// The last file is the newest, and so the chosen one.
fn listing(files: &[(&str, &[u8])]) -> Player {
    let mut pc = Pc::default();
    files.iter().for_each(|(name, file)| pc.drive.put(name, file));
    let mut player = Player::start(pc, "");
    player.click_on("Replays");
    player
}

#[test]
fn replays_of_the_first_release_are_listed_with_all_their_facts() {
    let files =
        [("CUT.REP", &FRUIT[..99]), ("F.REP", FRUIT), ("G.REP", GRUNION), ("M.REP", MINDLESS)];
    let mut player = listing(&files);
    player.wait(110);
    for words in [
        "Fruit Popper · Old Orchard · 0:17",
        "5 - 4",
        "Computer and Computer",
        "Incredible 1469",
        "Mindless · 6 × 6",
        "-4 - -2",
        "5 Mar 1993",
        "damaged or cut short",
    ] {
        player.wait_for(words, 0);
    }
}

#[test]
fn a_list_that_is_cut_short_says_so() {
    let names: Vec<_> =
        (0..Replay::MAX_LISTED + 2).map(|number| format!("R{number}.REP")).collect();
    let mut player = listing(&names.iter().map(|name| (&**name, MINDLESS)).collect::<Vec<_>>());
    player.wait_for("1 of the newest 300 · 2 not listed", 0).wait_for("R301", 0);
    player.tap("Page Down").wait_for("R295", 0).tap("Page Up").tap("Up").wait_for("300 of", 0);
}

#[test]
fn renaming_never_replaces_another_file() {
    let mut player = listing(&[("B.REP", FRUIT), ("A.REP", MINDLESS)]);
    player.click_on("Rename").keys(&["B", "Enter"]).wait_for("there is a B.REP already", 0);
    player.click_on("Rename").keys(&["L", "A", "S", "T", "Enter"]).wait_for("would replace", 0);
    player.click_on("Rename").keys(&["M", "Y", "Space", "G", "O", "Enter"]).wait_for("MY_GO", 0);
    let files = ["A.REP", "B.REP", "MY_GO.REP"].map(|name| player.drive.file(name));
    assert_eq!(files, [None, Some(FRUIT), Some(MINDLESS)]);
}

#[test]
fn deleting_asks_first_and_spares_a_read_only_file() {
    let mut player = listing(&[("B.REP", FRUIT), ("A.REP", MINDLESS)]);
    player.drive.make_read_only("B.REP");
    player.keys(&["Right", "Right", "Enter"]).wait_for("A.REP will be gone", 0).keys(&["Enter"]);
    assert_eq!(player.drive.files.len(), 2);
    player.click_on("Delete").click_on("Delete it").wait_for("1 of 1", 0);
    player.click_on("Delete").click_on("Delete it").wait_for("B.REP is read-only", 0);
    assert_eq!(["A.REP", "B.REP"].map(|name| player.drive.file(name)), [None, Some(FRUIT)]);
}

/// On the results of a short match against the computer.
fn after_a_match(mut pc: Pc) -> Player {
    pc.drive.put("SHORT.GDN", GARDEN.replace("= 90", "= 10").as_bytes());
    let mut player = Player::start(pc, "/GARDEN:SHORT.GDN /SEED:3");
    player.keys(&["Enter", "Enter", "Enter"]).wait(900).wait_for("Watch again", 4_000).wait(50);
    player
}

#[test]
fn the_last_match_is_kept_unasked_and_can_be_watched_and_saved() {
    let mut player = after_a_match(Pc::default());
    let last = player.drive.file("LAST.REP").unwrap().to_vec();
    player.click_on("Watch again").wait_for("Replay ·", 0).keys(&["Esc"]).wait(50);
    player.click_on("Save replay").wait_for("Saved as FRUIT01.REP", 0);
    assert_eq!(player.drive.file("FRUIT01.REP"), Some(&last[..]));
    player.drive.files.retain(|path, _| path.ends_with("LAST.REP"));
    let mut player = player.restart("/PLAY:LAST.REP /FAST");
    let line = player.wait(5_000).output.clone();
    let result = line.split([' ', '=']).nth(2).unwrap().replace('-', " - ");
    let mut player = player.restart("");
    // Sooner than playing the match could have told.
    player
        .click_on("Replays")
        .wait_for(&result, 0)
        .wait_for("Last match", 0)
        .wait_for("Duck Pond", 0);
    player.keys(&["Enter"]).hold("Right").wait_for("The end", 200);
}

#[test]
fn some_other_file_in_the_last_matchs_place_is_left_alone() {
    let mut pc = Pc::default();
    pc.drive.put("LAST.REP", b"Last year's report");
    let mut player = after_a_match(pc);
    player.wait_for("LAST.REP is not a replay", 0);
    assert_eq!(player.drive.file("LAST.REP").unwrap(), b"Last year's report");
}

/// Goes straight to the results of a match in which the pointer flew about for too long.
fn outgrow_the_recording(shell: &mut Shell) -> Flow<()> {
    let game =
        Stage::new(&Lineup { computers: [None, None], ..Mindless::exhibition(shell, 1)? }, 1);
    let (mut live, mut rng) = (Live::default(), Rng::new(1));
    for _ in 0..Recorder::MAX_BYTES / 4 {
        live.recorder.push([(); 2].map(|()| Controls::IDLE.aiming(Target(rng.next_u32() as u16))));
    }
    let replay = live.finish(shell, &*game)?;
    results(shell, &*game, replay.as_ref(), "Rematch", &mut |_, _| {}).map(drop)
}

#[test]
fn the_results_say_so_if_a_match_was_too_long_to_record() {
    const NEWS: &str = "too long to record";
    let mut pc = Pc::default();
    let mut entry = Entry::of::<Mindless>();
    entry.home = outgrow_the_recording;
    pc.games = Catalogue(vec![entry].leak());
    let mut player = Player::start(pc, "MINDLESS");
    assert!(!player.wait_for(NEWS, 0).wait(600).shows(NEWS));
    player.click_on("No replay").wait_for(NEWS, 0);
}
