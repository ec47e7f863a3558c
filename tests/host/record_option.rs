//! `/RECORD` replaces a writable replay and nothing else.

use twoup::host::{Pc, Player};
use twoup::platform::ExitCode;
use twoup::store::Replay;

use crate::corpus;

const GARDEN: &str = include_str!("../../assets/gardens/SAMPLE.GDN");

#[track_caller]
fn check_refusal(mut pc: Pc, arguments: &str, message: &str) {
    let before = pc.drive.files.clone();
    assert_eq!(pc.run(&format!("/DEMO /FAST {arguments}")), ExitCode::BadInput);
    assert_eq!((pc.output.trim_end(), pc.vga_bytes), (message, 0));
    assert_eq!(pc.drive.files, before);
}

fn with(name: &str, file: &[u8]) -> Pc {
    let mut pc = Pc::default();
    pc.drive.put(name, file);
    pc
}

#[test]
fn any_other_file_is_refused_before_the_match() {
    let large = vec![b'x'; Replay::MAX_BYTES + 1];
    for (name, file, arguments) in [
        ("DIARY.TXT", &b"Dear diary"[..], "/RECORD:DIARY.TXT"),
        ("DIARY.TX~", b"An editor's copy", "/RECORD:DIARY.TXT"),
        ("DIARY.TX$", b"An editor's draft", "/RECORD:DIARY.TXT"),
        ("EMPTY.REP", b"", "/RECORD:EMPTY.REP"),
        ("LARGE.REP", &large, "/RECORD:LARGE.REP"),
        ("MINE.GDN", GARDEN.as_bytes(), "/GARDEN:MINE.GDN /RECORD:MINE.GDN"),
    ] {
        let message = format!("{name} is not a replay, so it is not replaced");
        check_refusal(with(name, file), arguments, &message);
    }
}

#[test]
fn a_read_only_replay_or_disk_is_refused_before_the_match() {
    let mut pc = with("A.REP", &corpus::replays()[0].file);
    pc.drive.make_read_only("A.REP");
    check_refusal(pc, "/RECORD:A.REP", "A.REP is read-only, so it is not replaced");
    let mut pc = Pc::default();
    pc.drive.is_write_protected = true;
    check_refusal(pc, "/RECORD:A.REP", "A.REP not saved: write-protected or access denied");
}

#[test]
fn a_writable_replay_is_replaced_only_once_the_match_is_over() {
    let old = corpus::replays().remove(0).file;
    let mut pc = with("MY GAME\\A B.REP", &old);
    pc.drive.put("MY GAME\\A B.RE$", b"TWO");
    pc.drive.put("SHORT.GDN", GARDEN.replace("= 90", "= 10").as_bytes());
    let mut player =
        Player::start(pc, "/GARDEN:SHORT.GDN /DEMO /SEED:9 /RECORD:\"MY GAME\\A B.REP\"");
    assert_eq!(player.drive.file("MY GAME\\A B.REP"), Some(&old[..]));
    assert_eq!(player.wait(20_000).exit_code, Some(ExitCode::Fine));
    let new = Replay::load(&mut player.drive, "MY GAME\\A B.REP").unwrap();
    assert_eq!((new.setup.seed, player.drive.files.len()), (9, 2));
}
