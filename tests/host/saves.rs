//! Saved files of format version 1, which every release must open; and hostile ones.

use proptest::prelude::*;
use twoup::engine::crc32;
use twoup::host::{Pc, Player};

use crate::seeded::seeded;

const CUP: &[u8] = include_bytes!("../corpus/FRUIT.SAV");
const ROSTER: &[u8] = include_bytes!("../corpus/GRUNION.SAV");

fn start_with(name: &str, file: &[u8], game: &str) -> Player {
    let mut pc = Pc::default();
    pc.drive.put(name, file);
    Player::start(pc, game)
}

#[test]
fn version_1_cup_progress_opens() {
    start_with("FRUIT.SAV", CUP, "FRUIT").wait_for("3 of 7 beaten", 0);
}

#[test]
fn version_1_standings_open() {
    let mut player = start_with("GRUNION.SAV", ROSTER, "GRUNION");
    player.click_on("Players");
    for words in ["Mason", "Master", "Joiner", "Proficient"] {
        player.wait_for(words, 0);
    }
}

#[test]
fn the_first_releases_settings_open() {
    let mut player = start_with("TWOUP.INI", include_bytes!("../corpus/TWOUP.INI"), "MINDLESS");
    player.wait_for("12 × 8", 0).keys(&["Esc"]).click_on("Options");
    player.wait_for("I A S D", 0).wait_for("Two pads", 0);
}

#[test]
fn a_damaged_save_is_reported_and_left_alone() {
    let mut player = start_with("FRUIT.SAV", &CUP[..12], "FRUIT");
    player.wait_for("FRUIT.SAV: damaged", 20).keys(&["Enter", "Esc"]);
    assert_eq!(player.drive.file("FRUIT.SAV"), Some(&CUP[..12]));
}

proptest! {
    #![proptest_config(seeded(48))]

    /// The checksum stops mere damage, so this fuzzes what lies behind it.
    #[test]
    fn any_well_summed_save_is_used_or_reported(
        (name, file, game, row) in prop::sample::select(
            &[("FRUIT.SAV", CUP, "FRUIT", "The cup"), ("GRUNION.SAV", ROSTER, "GRUNION", "Players")][..],
        ),
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..3),
    ) {
        let mut file = file[..file.len() - 4].to_vec();
        let contents = &mut file[9..];
        edits.iter().for_each(|(place, byte)| *place.get_mut(contents) = *byte);
        file.extend(crc32(&file).to_le_bytes());
        let mut player = start_with(name, &file, game);
        if player.shows("File trouble") {
            player.keys(&["Enter"]);
        }
        prop_assert_eq!(player.click_on(row).exit_code, None);
        prop_assert_eq!(player.drive.file(name), Some(&file[..]));
    }
}
