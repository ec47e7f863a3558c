//! Settings, gardens and saves as players really leave them: nothing is lost or misread.

use twoup::games::grunion::roster::Roster;
use twoup::host::{Drive, Pc, Player};
use twoup::platform::ExitCode;
use twoup::store::{Ini, Replay, load_record, save_record};

const CUP: &[u8] = include_bytes!("../corpus/FRUIT.SAV");
const ROSTER: &[u8] = include_bytes!("../corpus/GRUNION.SAV");
const GARDEN: &str = include_str!("../../assets/gardens/SAMPLE.GDN");

fn with(files: &[(&str, &[u8])]) -> Pc {
    let mut pc = Pc::default();
    files.iter().for_each(|(name, file)| pc.drive.put(name, file));
    pc
}

#[test]
fn changing_an_option_keeps_every_other_line_and_the_name_as_typed() {
    let files: [(&[u8], &str); 3] = [
        (b"; \xC9\xCD\xBB\r\n[link]\r\nname = Andr\x82\r\n", "André"),
        (b"[link]\r\nname = S\xC3\xB6ren\r\n; gr\x81n\r\n", "Sören"),
        (b"; \x93mine\x94 \x96 keep\n[link]\nname = Bo\n", "Bo"),
    ];
    for (file, name) in files {
        let mut player = Player::start(with(&[(Ini::FILE, file)]), "");
        if player.shows("File trouble") {
            player.wait_for("code page 437", 0).keys(&["Enter"]);
        }
        player.click_on("Options").click_on("Music").keys(&["Left", "Left", "Esc"]);
        let saved = player.drive.file(Ini::FILE).unwrap();
        assert!(saved.starts_with(file), "{}", saved.escape_ascii());
        let ini = Ini::parse(saved);
        assert_eq!(ini.get("link", "name").unwrap().0, name);
        assert!(ini.get("sound", "music").is_some());
    }
}

/// What a demo of Fruit Popper prints, and its settings.
fn demo(mut pc: Pc, arguments: &str) -> (String, Vec<u8>) {
    let code = pc.run(&format!("FRUIT /DEMO /FAST /NOSOUND /SEED:1 /RECORD:A.REP {arguments}"));
    assert_eq!(code, ExitCode::Fine, "{}", pc.output);
    let replay = Replay::load(&mut pc.drive, "A.REP").unwrap();
    (pc.output, replay.setup.settings)
}

#[test]
fn a_disabled_setting_never_counts() {
    for mark in ["//", "REM ", "'", "--"] {
        let file = format!("[fruit]\nbest_of = 3\n{mark}best_of = 5\n");
        let mut player = Player::start(with(&[(Ini::FILE, file.as_bytes())]), "FRUIT");
        assert!(!player.shows("File trouble"), "{mark}");
        player.click_on("Match options").wait_for("Best of 3", 0);
    }
}

#[test]
fn a_misspelt_key_or_section_is_reported_and_stays_in_the_file() {
    let file = b"[sound]\r\nmusik = 2\r\n[mind less]\r\n[sounds]\r\nmusic = 1\r\n";
    let mut player = Player::start(with(&[(Ini::FILE, file)]), "");
    player.wait_for("line 2: unknown key \"musik\"", 0).wait_for("line 4: unknown section", 0);
    player.keys(&["Enter"]).click_on("Options").click_on("Music").keys(&["Left", "Left", "Esc"]);
    let saved = String::from_utf8_lossy(player.drive.file(Ini::FILE).unwrap()).into_owned();
    assert!(saved.starts_with("[sound]\r\nmusik = 2\r\nmusic = "), "{saved}");
    assert!(saved.ends_with("[sounds]\r\nmusic = 1\r\n"), "{saved}");
}

#[test]
fn a_garden_plays_under_its_name_with_a_note_if_that_was_a_guess() {
    let short = GARDEN.replace("= 90", "= 10");
    let (above, below) = short.split_once("Duck Pond").unwrap();
    let banner = "####################\n# Ours\n####################\n";
    let gardens: [(&str, &[u8], &str, &str); 5] = [
        ("", b"\"Hill; Dale\"", "Hill; Dale", ""),
        ("", b"Hill   # ours", "Hill", ""),
        ("", b"Par\xE1", "Pará", "1252 (Windows)"),
        ("", b"\x93Hill\x94", "ôHillö", "437 (DOS)"),
        (banner, b"Hill", "Hill", ""),
    ];
    for (top, value, name, page) in gardens {
        let note = match page {
            "" => String::new(),
            _ => format!("A.GDN line 5: not UTF-8, so code page {page} was assumed: \"{name}\"\n"),
        };
        let file = [top.as_bytes(), above.as_bytes(), value, below.as_bytes()].concat();
        let (output, settings) = demo(with(&[("A.GDN", &file)]), "/GARDEN:A.GDN");
        assert!(output.starts_with(&format!("{note}fruit result=")), "{output}");
        let encoded = [&[name.len() as u8], name.as_bytes()].concat();
        assert!(settings.windows(encoded.len()).any(|bytes| bytes == encoded), "{name}");
    }
}

#[test]
fn a_good_spare_is_used_and_a_damaged_one_is_kept() {
    let roster = |drive: &mut Drive| load_record::<Roster>(drive);
    let whole = roster(&mut with(&[("GRUNION.SAV", ROSTER)]).drive).unwrap();
    let mut drive = with(&[("GRUNION.SAV", b""), ("GRUNION.SA~", ROSTER)]).drive;
    assert_eq!(roster(&mut drive).as_ref(), Ok(&whole));

    let cut = &ROSTER[..ROSTER.len() - 1];
    let mut drive = with(&[("GRUNION.SA~", cut)]).drive;
    assert!(roster(&mut drive).is_err());
    save_record(&mut drive, &whole).unwrap();
    assert_eq!((drive.file("GRUNION.SA1"), roster(&mut drive.clone())), (Some(cut), Ok(whole)));
}

#[test]
fn a_warning_names_the_spare_if_the_fault_is_there() {
    let cut = &ROSTER[..ROSTER.len() - 1];
    for (files, at_fault) in [
        (&["GRUNION.SA~"][..], "GRUNION.SA~"),
        (&["PLAYERS.SA~"], "PLAYERS.SA~"),
        (&["PLAYERS.SAV", "PLAYERS.SA~"], "PLAYERS.SAV"),
    ] {
        let files: Vec<_> = files.iter().map(|&name| (name, cut)).collect();
        Player::start(with(&files), "GRUNION").wait_for(&format!("{at_fault}: damaged"), 20);
    }
}

#[test]
fn one_games_save_is_never_read_as_the_others() {
    for (name, file, game) in [("FRUIT.SAV", ROSTER, "FRUIT"), ("GRUNION.SAV", CUP, "GRUNION")] {
        let mut player = Player::start(with(&[(name, file)]), game);
        player.wait_for(&format!("{name}: not the right kind"), 20);
        assert_eq!(player.drive.file(name), Some(file));
    }
}
