//! Whatever a release stored still opens whole.

use std::fs;
use std::path::Path;

use twoup::app::catalogue::Catalogue;
use twoup::engine::Seat;
use twoup::games::fruit::garden::{self, Tile};
use twoup::games::grunion::progress::Progress as GrunionProgress;
use twoup::games::grunion::roster::{Player as Builder, Roster};
use twoup::host::{Drive, Pc, Player};
use twoup::platform::ExitCode;
use twoup::players::Players;
use twoup::store::{Ini, Record, Replay, load_record, save_record};

use crate::corpus::{self, Entry};

fn check_replays(game: &str) {
    for Entry { name, file, line } in corpus::all(&format!("replays/{game}")) {
        let version = Replay::from_bytes(file.clone()).unwrap().setup.rules_version;
        assert!(name.starts_with(&format!("{version}/")), "{name} is of version {version}");
        let mut pc = Pc::default();
        pc.drive.put("A.REP", &file);
        let code = pc.run("/PLAY:A.REP /FAST /NOSOUND");
        assert_eq!((code, pc.output.trim_end()), (ExitCode::Fine, &*line), "{name}");
    }
}

#[test]
fn fruit_replays_give_their_lines() {
    check_replays("fruit");
}

#[test]
fn grunion_replays_give_their_lines() {
    check_replays("grunion");
}

#[test]
fn mindless_replays_give_their_lines() {
    check_replays("mindless");
}

#[track_caller]
fn check_versions(folder: &str, newest: u8) {
    for version in 1..=newest {
        let folder = format!("{folder}/{version}");
        let is_unreleased = corpus::path(&folder).join(corpus::UNRELEASED).exists();
        assert!(!is_unreleased || version == newest, "{folder} is still marked as unreleased");
        let has_entries = corpus::path(&folder).exists() && !corpus::all(&folder).is_empty();
        assert!(has_entries || is_unreleased, "tests/corpus/{folder} has no entry");
    }
}

#[test]
fn every_released_rules_version_has_replays() {
    for game in Catalogue::TWO_UP.iter() {
        check_versions(&format!("replays/{}", game.word), game.rules_version);
    }
}

/// Every source file but the tests, so that a new record or section cannot be forgotten.
fn sources(path: &Path) -> Vec<String> {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().flat_map(|it| sources(&it.unwrap().path())).collect();
    }
    let source = fs::read_to_string(path).unwrap();
    let product = source.split("#[cfg(test)]\nmod tests {").next().unwrap().into();
    Vec::from_iter(path.file_stem().is_some_and(|stem| stem != "tests").then_some(product))
}

/// What follows each `opening` in the source.
fn declarations(opening: &str) -> Vec<String> {
    let source = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).concat();
    let found: Vec<String> = source.split(opening).skip(1).map(String::from).collect();
    assert!(!found.is_empty(), "{opening}");
    found
}

fn between<'a>(text: &'a str, before: &str, after: char) -> &'a str {
    text.split_once(before).expect(before).1.split(after).next().unwrap()
}

#[test]
fn every_section_that_is_written_is_known_at_the_next_start() {
    let heading = |rest: &String| format!("[{}]\n", between(rest, "", '"'));
    let ini: String =
        declarations("const SECTION: &'static str = \"").iter().map(heading).collect();
    let mut pc = Pc::default();
    pc.drive.put(Ini::FILE, format!("{ini}[unheard of]").as_bytes());
    pc.run("/PLAY:NONE.REP");
    let unknown: Vec<_> = pc.output.lines().filter(|line| line.contains("unknown")).collect();
    assert!(matches!(unknown[..], [only] if only.contains("[unheard of]")), "{unknown:?}");
}

#[test]
fn every_released_record_version_has_saves() {
    for record in declarations("\nimpl Record for ") {
        let file = between(&record, "str = \"", '.').to_lowercase();
        let version = between(&record, "VERSION: u8 = ", ';').parse().unwrap();
        check_versions(&format!("saves/{file}"), version);
    }
}

#[test]
fn cup_progress_opens() {
    for Entry { file, line, .. } in corpus::all("saves/fruit") {
        let mut pc = Pc::default();
        pc.drive.put("FRUIT.SAV", &file);
        Player::start(pc, "FRUIT").wait_for(&line, 0);
    }
}

#[test]
fn a_full_roster_opens_and_is_saved_again_whole() {
    for Entry { name, file, line } in corpus::all("saves/grunion") {
        let mut drive = Drive::default();
        drive.put(Roster::FILE, &file);
        let roster: Roster = load_record(&mut drive).unwrap();
        let describe = |it: &Builder| {
            format!("{} {} {} {}; ", it.name, it.standing.points(), it.games, it.best_score)
        };
        let players: String = roster.players.iter().map(describe).collect();
        let [one, two] = Seat::BOTH.map(|seat| roster.in_seat(seat).name);
        assert_eq!(format!("{players}seated {one}, {two}"), line, "{name}");
        save_record(&mut drive, &roster).unwrap();
        assert_eq!((load_record(&mut drive), drive.files.len()), (Ok(roster), 1));
    }
}

#[test]
fn the_players_open_whole() {
    for Entry { name, file, line } in corpus::all("saves/players") {
        let mut drive = Drive::default();
        drive.put(Players::FILE, &file);
        let list: Players = load_record(&mut drive).unwrap();
        let people = list.all().iter().map(|it| {
            let GrunionProgress { standing, .. } = it.progress();
            format!("{} {} {}", it.name, it.medal_count(), standing.points())
        });
        let scores = list.rivalries().iter().map(|it| list.score_line(it).to_string());
        assert_eq!(people.chain(scores).collect::<Vec<_>>().join("; "), line, "{name}");
    }
}

#[test]
fn gardens_open_in_every_encoding() {
    for Entry { name, file, line } in corpus::all("gardens") {
        let mut drive = Drive::default();
        drive.put(&name, &file);
        let garden = garden::load(&mut drive, &name).unwrap();
        assert_eq!(garden.name.as_str(), line, "{name}");
        assert_eq!((garden.plant_cap, garden.first_plants, garden.seconds), (25, 15, Some(10)));
        assert_eq!(garden.starts, [Tile::new(1, 1), Tile::new(18, 9)]);
        assert_eq!((garden.open().count(), garden.fertile().count()), (140, 44), "{name}");
    }
}

#[test]
fn settings_open_in_every_encoding() {
    for Entry { name, file, line } in corpus::all("ini") {
        let ini = Ini::parse(&file);
        let values = [("link", "name"), ("sound", "music")]
            .map(|(section, key)| ini.get(section, key).map(|(value, _)| value));
        assert_eq!(values, [Some(&*line), Some("3")], "{name}");
    }
}

#[test]
fn every_key_of_the_first_release_is_still_understood() {
    for (game, words) in [("FRUIT", "Castle Moat"), ("MINDLESS", "25 × 12")] {
        let mut pc = Pc::default();
        pc.drive.put(Ini::FILE, include_bytes!("../corpus/ini/1/FULL.INI"));
        assert!(!Player::start(pc, game).wait_for(words, 0).shows("File trouble"));
    }
}
