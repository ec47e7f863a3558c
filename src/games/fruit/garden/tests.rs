use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use proptest::prelude::*;

use super::*;

const CLEAN: &str = "\
name = Café Größe
theme = frost
plants = 12
first plants = 3
seconds = 45
start 1 = 2, 2
start 2 = 19, 10
####################
#..................#
#..+*~T............#
#..................#
#..................#
#..................#
#..................#
#..................#
#..................#
#..................#
####################
";

const WALLS: &str = "####################";

fn clean() -> Garden {
    Garden::from_text(CLEAN.as_bytes()).unwrap()
}

/// `CLEAN` with these bytes as its name.
fn named(name: &[u8]) -> Vec<u8> {
    [b"name = ", name, &CLEAN.as_bytes()[CLEAN.find('\n').unwrap()..]].concat()
}

#[track_caller]
fn check_flaw(old: &str, new: &str, expected: &str) {
    let flaw = Garden::from_text(CLEAN.replacen(old, new, 1).as_bytes()).unwrap_err();
    assert_eq!(LoadError { file: "A.GDN".into(), flaw }.to_string(), format!("A.GDN {expected}"));
}

#[test]
fn every_setting_and_tile_is_read() {
    let garden = clean();
    assert_eq!((garden.name.as_str(), garden.theme), ("Café Größe", Theme::Frost));
    assert_eq!((garden.plant_cap, garden.first_plants, garden.seconds), (12, 3, Some(45)));
    assert_eq!(garden.starts, [Tile::new(1, 1), Tile::new(18, 9)]);
    use Ground::*;
    assert_eq!(garden.ground[2][..7], [Wall, Floor, Floor, Path, Soil, Water, Prop]);
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n")).encode_utf16().flat_map(bytes).collect()
    };
    let (settings, rows) = CLEAN.split_at(CLEAN.find('#').unwrap());
    let texts = [
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        format!("\u{FEFF}{CLEAN}"),
        format!("{CLEAN}\x1A\0left over"),
        format!("{}\x1A", CLEAN.trim_end()),
        CLEAN.trim_end().into(),
        CLEAN.replace('\n', " \t\u{A0}\n"),
        CLEAN.replace('\n', "\n\n   "),
        CLEAN.replace('\n', " ; note: a = b\n; more\n"),
        format!("# My garden: the best\n## by me\n{CLEAN}"),
        CLEAN.replace("theme = frost", "THEME=Frost").replace("first plants", "First_Plants"),
        CLEAN.replace(" = ", ":\t").replace("start ", "Start").replace(", ", " ").replace('T', "t"),
        CLEAN.replace("Café Größe", "\"Café Größe\""),
        format!("{rows}{settings}"),
        CLEAN.replace('\n', "   # mine\n"),
        format!("//plants = 1\nREM plants = 2\n'plants = 3\n--plants = 4\n#plants = 5\n#\n{CLEAN}"),
        format!("{WALLS}\n# Mine\n# -----\n{WALLS}\n{CLEAN}"),
        format!("{settings}#######\n# Map #\n#######\n{rows}{WALLS}\n# The end\n{WALLS}"),
        CLEAN.replace("#\n#..+", "#\n# the beds\n#..+"),
    ];
    let others = [
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        named(b"Caf\x82 Gr\x94\xE1e ; \xC4\xC4\xC4"),
        named(b"Caf\xE9 Gr\xF6\xDFe"),
    ];
    for file in texts.map(String::into_bytes).iter().chain(&others) {
        assert_eq!(Garden::from_text(file), Ok(clean()), "{}", String::from_utf8_lossy(file));
    }
}

#[test]
fn bytes_that_dos_and_windows_share_are_told_apart_by_their_neighbours() {
    let names: [(&[u8], &str); 4] = [
        (b"Stra\xE1e", "Straße"),
        (b"M\xE1laga", "Málaga"),
        (b"Jo\x92s", "Jo's"),
        (b"\x92ble", "Æble"),
    ];
    for (bytes, name) in names {
        assert_eq!(Garden::from_text(&named(bytes)).unwrap().name.as_str(), name);
    }
}

#[test]
fn quotes_and_comments_mean_what_they_do_in_the_ini() {
    for (value, name) in
        [("\"Mill; Race\"", "Mill; Race"), ("Mill  # mine", "Mill"), ("A#1", "A#1")]
    {
        let ini = crate::store::Ini::parse(format!("[a]\nname = {value}").as_bytes());
        assert_eq!(ini.get("a", "name"), Some((name, 2)));
        assert_eq!(Garden::from_text(&named(value.as_bytes())).unwrap().name.as_str(), name);
    }
}

#[test]
fn a_name_that_may_be_misread_gets_a_note() {
    let note = |file: &[u8], path| {
        let mut drive = crate::host::Drive::default();
        drive.put(path, file);
        load_with_note(&mut drive, path).unwrap().note.unwrap_or_default()
    };
    let names: [(&[u8], &str); 4] = [
        (b"Goi\xE1s", "A line 1: not UTF-8, so code page 437 (DOS) was assumed: \"Goißs\""),
        (b"\xC9vora", "A line 1: not UTF-8, so code page 1252 (Windows) was assumed: \"Évora\""),
        (b"Maze #2", "A line 1: # begins a comment; put the name in quotes"),
        (b"\xC3\x89vora ; \xC4", ""),
    ];
    for (name, expected) in names {
        assert_eq!(note(&named(name), "A"), expected);
    }
    assert!(note(&map(), "A.MAP").starts_with("A.MAP: not UTF-8, so code page 437"));
}

#[test]
fn a_wrong_row_is_reported_with_its_line() {
    check_flaw("#..+", "#.+", "line 10: row has 19 tiles, needs 20");
    check_flaw("#..+", "#...+", "line 10: row has 21 tiles, needs 20");
    check_flaw(
        "#..+",
        "#.x+",
        "line 10: unknown tile 'x' in column 3; use . + * # ~ T % ^ v < > @ | !",
    );
    check_flaw(
        "#..+",
        "#…+",
        "line 10: unknown tile U+2026 in column 2; use . + * # ~ T % ^ v < > @ | !",
    );
    check_flaw(
        "#..+",
        "#·.+",
        "line 10: unknown tile '·' (U+00B7) in column 2; use . + * # ~ T % ^ v < > @ | !",
    );
    let noughts = "#oooooooooooooooooo#";
    check_flaw(
        WALLS,
        noughts,
        "line 8: unknown tile 'o' in column 2; use . + * # ~ T % ^ v < > @ | !",
    );
    check_flaw(
        "#..+",
        "# .+",
        "line 10: unknown tile ' ' in column 2; use . + * # ~ T % ^ v < > @ | !",
    );
    check_flaw(
        "#..+",
        "#.=+",
        "line 10: unknown tile '=' in column 3; use . + * # ~ T % ^ v < > @ | !",
    );
    check_flaw("#..................#\n", "", "line 17: garden has 10 rows, needs 11");
    check_flaw(
        "#..+",
        "####################\n#..+",
        "line 19: more than 11 rows, counting from line 8",
    );
    check_flaw(CLEAN, "", "line 1: garden has 0 rows, needs 11");
}

#[test]
fn a_wrong_setting_is_reported_with_its_line() {
    check_flaw("theme", "them", "line 2: unknown setting 'them'");
    check_flaw("theme =", "theme", "line 2: a setting needs an = sign");
    check_flaw(
        "frost",
        "moon",
        "line 2: unknown theme 'moon'; use orchard, desert, frost or night",
    );
    check_flaw("12", "41", "line 3: plants is '41', needs a number from 1 to 40");
    check_flaw("45", "1:30", "line 5: seconds is '1:30', needs a number from 10 to 600");
    check_flaw("frost", "\x1B[2J", "line 2: holds control character 27");
    check_flaw("frost", &"o".repeat(73), "line 2: longer than 80 characters");
    check_flaw("seconds", "plants", "line 5: plants was already set on line 3");
    check_flaw("Café", &"é".repeat(27), "line 1: name is longer than 32 characters");
}

#[test]
fn a_wrong_start_is_reported_with_its_line() {
    check_flaw("2, 2", "1, 2", "line 6: the start is inside a wall, water or a tree");
    check_flaw("19, 10", "2, 2", "line 7: both players start on the same tile");
    check_flaw("19, 10", "21, 10", "line 7: column is '21', needs a number from 1 to 20");
    check_flaw("19, 10", "19", "line 7: row is '', needs a number from 1 to 11");
    check_flaw("start 2", ";", "line 18: add a line 'start 2 = column, row'");
    check_flaw("*", ".", "line 6: no soil can be reached from the start");
    let fence = "T............#\n#~~~~~~~~~~~~~~~~~~#";
    let open = "T............#\n#..................#";
    check_flaw(open, fence, "line 7: no soil can be reached from the start");
}

#[test]
fn nothing_grows_on_soil_that_is_walled_in() {
    let mut garden = clean();
    garden.ground[0][0] = Ground::Soil;
    assert_eq!(garden.fertile(), Board::only(Tile::new(4, 2)));
}

#[test]
fn gimmicks_are_read_and_are_plain_ground_in_classic() {
    use Ground::*;
    let text = CLEAN.replacen("#..................#", "#%%%%%%%%%%^v<>@|!@.", 1);
    let garden = Garden::from_text(text.as_bytes()).unwrap();
    let read = [Ice, StreamUp, StreamDown, StreamLeft, StreamRight, Burrow, Gate, ShutGate];
    assert_eq!(garden.ground[1][10..18], read);
    let plain = [Path, Floor, Floor, Floor, Floor, Floor, Path, Path];
    assert_eq!(garden.without_gimmicks().ground[1][10..18], plain);
    assert_eq!(Garden::from_text(format!("#>>>>>\n#|!|!\n{CLEAN}").as_bytes()), Ok(clean()));
}

#[test]
fn burrows_pair_from_the_outside_in_and_a_lone_one_is_refused() {
    let garden = Garden::from_text(CLEAN.replacen("#.....", "#.@@@@", 1).as_bytes()).unwrap();
    let twins =
        [2, 3, 4, 5, 6].map(|x| Burrows::of(&garden).twin_of(Tile::new(x, 1)).map(|it| it.x));
    assert_eq!(twins, [Some(5), Some(4), Some(3), Some(2), None]);
    check_flaw("#..", "#.@", "line 18: burrows come in pairs: add one or take one away");
    check_flaw("#...........", "#.@@@@@@@@@@", "line 18: a garden may have at most 8 burrows");
}

#[test]
fn the_built_in_gardens_and_the_sample_look_the_same_from_both_starts() {
    let sample =
        Garden::from_text(include_bytes!("../../../../assets/gardens/SAMPLE.GDN")).unwrap();
    let turned = |tile: Tile| Tile::new(COLUMNS as u8 - 1 - tile.x, ROWS as u8 - 1 - tile.y);
    for garden in (0..Garden::BUILT_IN_COUNT).map(Garden::built_in).chain([sample]) {
        let name = garden.name;
        assert_eq!(turned(garden.starts[0]), garden.starts[1], "{name}");
        assert!(
            Tile::all().all(|tile| garden.at(tile).mirrored(true, true) == garden.at(turned(tile))),
            "{name}"
        );
        assert_eq!(Board::only(garden.starts[0]).flood(&garden.open()), garden.open(), "{name}");
    }
}

fn map() -> Vec<u8> {
    let mut file = b"MAP\x04Caf\x82 and junk".to_vec();
    file.resize(36, 0xFF);
    file.extend([90_u16, 10, 6, 7, 5, 12, 5].into_iter().flat_map(u16::to_le_bytes));
    file.resize(270, 0);
    file[70..79].copy_from_slice(&[70, 70, 71, 255, 14, 15, 54, 55, 69]);
    file
}

#[test]
fn a_map_of_the_released_game_is_read() {
    let garden = Garden::from_map(&map()).unwrap();
    assert_eq!((garden.name.as_str(), garden.seconds), ("Café", Some(90)));
    assert_eq!((garden.first_plants, garden.plant_cap), (10, 6));
    assert_eq!(garden.starts, [Tile::new(7, 5), Tile::new(12, 5)]);
    use Ground::*;
    assert_eq!(garden.ground[1][..9], [Wall, Prop, Wall, Wall, Path, Soil, Soil, Floor, Floor]);
    assert_eq!(Garden::from_map(&[map(), vec![0x1A; 114]].concat()), Ok(garden));
}

#[test]
fn the_figures_of_a_map_are_brought_within_the_limits() {
    let mut file = map();
    file[36..42].fill(0xFF);
    let garden = Garden::from_map(&file).unwrap();
    assert_eq!((garden.seconds, garden.first_plants, garden.plant_cap), (Some(600), 40, 40));
}

#[test]
fn a_wrong_map_is_refused_with_the_cause() {
    let cause = |change: fn(&mut Vec<u8>)| {
        let mut file = map();
        change(&mut file);
        Garden::from_map(&file).unwrap_err().cause
    };
    assert_eq!(cause(|file| file[0] = b'm'), "not a Fruit Popper map: it does not begin with MAP");
    assert_eq!(cause(|file| file.truncate(269)), "has 269 bytes, needs 270");
    assert_eq!(cause(|file| file.push(1)), "has 271 bytes, needs 270");
    assert_eq!(cause(|file| file[47] = 1), "player 2: the start is outside the garden");
    assert_eq!(
        cause(|file| file[157] = 70),
        "player 1: the start is inside a wall, water or a tree"
    );
    assert_eq!(cause(|file| file[50..].fill(0)), "player 1: no soil can be reached from the start");
}

fn check_both_readers(file: &[u8]) {
    for garden in [Garden::from_text(file), Garden::from_map(file)].into_iter().flatten() {
        assert_eq!(garden.check(), Ok(()));
    }
}

proptest! {
    #![proptest_config(crate::host::seeded(1_000))]

    #[test]
    fn arbitrary_bytes_never_panic(
        start in prop::sample::select(vec![&b""[..], b"MAP", b"\xFF\xFE", b"\xFE\xFF", b"name="]),
        rest in prop::collection::vec(any::<u8>(), 0..400),
    ) {
        check_both_readers(&[start, &rest].concat());
    }

    #[test]
    fn a_damaged_file_is_refused_or_playable(
        mut file in prop::sample::select(vec![map(), CLEAN.as_bytes().to_vec()]),
        damage in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..6),
    ) {
        for (place, byte) in damage {
            *place.get_mut(&mut file) = byte;
        }
        check_both_readers(&file);
    }
}
