//! Players' own gardens on the simulated disk.

use twoup::games::fruit::garden::{Garden, LoadError, MAX_FILE_SIZE, MAX_FILES, find_all, load};
use twoup::host::Drive;

const SAMPLE: &str = include_str!("../../assets/gardens/SAMPLE.GDN");

fn name_or_error(result: Result<Garden, LoadError>) -> String {
    result.map_or_else(|error| error.to_string(), |garden| garden.name.to_string())
}

/// All soil, with the players in the first two tiles and no name.
fn map() -> Vec<u8> {
    let mut file = [b"MAP".as_slice(), &[0; 47], &[15; 220]].concat();
    file[46] = 1;
    file
}

#[test]
fn the_folder_is_listed_in_order_and_a_wrong_file_does_not_hide_the_rest() {
    let mut drive = Drive::default();
    drive.put("GARDENS\\SAMPLE.GDN", SAMPLE.as_bytes());
    drive.put("GARDENS\\MAZE.GDN", SAMPLE.replacen("#T..", "#T.", 1).as_bytes());
    drive.put("GARDENS\\HUGE.GDN", &[b' '; MAX_FILE_SIZE + 1]);
    drive.put("GARDENS\\OLD.MAP", &map());
    drive.put("GARDENS\\CUT.MAP", &map()[..100]);
    drive.put("GARDENS\\NOTES.TXT", b"not a garden");
    assert_eq!(
        find_all(&mut drive).into_iter().map(name_or_error).collect::<Vec<_>>(),
        [
            "CUT.MAP: has 100 bytes, needs 270",
            "HUGE.GDN: larger than the limit of 16384 bytes",
            "MAZE.GDN line 23: row has 19 tiles, needs 20",
            "OLD",
            "Duck Pond",
        ]
    );
}

#[test]
fn a_missing_folder_has_no_gardens_and_an_overfull_one_says_so() {
    let mut drive = Drive::default();
    assert_eq!(find_all(&mut drive), []);
    for number in 0..=MAX_FILES {
        drive.put(&format!("GARDENS\\{number}.GDN"), SAMPLE.as_bytes());
    }
    let mut found = find_all(&mut drive);
    assert_eq!(found.pop().map(name_or_error).unwrap(), "GARDENS: only 100 files are listed");
    assert_eq!(found.iter().flatten().count(), MAX_FILES);
}

#[test]
fn one_file_is_loaded_by_its_path_in_any_letter_case() {
    let mut drive = Drive::default();
    drive.put("MAPS\\OLD.MAP", &map());
    assert_eq!(name_or_error(load(&mut drive, "maps\\Old.map")), "Old");
    assert_eq!(name_or_error(load(&mut drive, "NEW.GDN")), "NEW.GDN: no such file or folder");
}

#[test]
fn the_manual_shows_the_sample_garden() {
    let manual = include_str!("../../docs/gardens.md");
    let example = manual.split("```").find(|block| block.contains("Duck Pond")).unwrap();
    let read = |text: &str| Garden::from_text(text.as_bytes()).map(|it| (it.ground, it.starts));
    assert_eq!(read(example.trim_start_matches("text")).unwrap(), read(SAMPLE).unwrap());
}
