//! Recording and playing back, and the corpus of files that every release must open.

use proptest::prelude::*;
use twoup::engine::GameId;
use twoup::host::Pc;
use twoup::platform::ExitCode;
use twoup::store::Replay;

use crate::corpus;
use crate::seeded::seeded;

fn play(file: &[u8]) -> (ExitCode, String) {
    let mut pc = Pc::default();
    pc.drive.put("A.REP", file);
    (pc.run("/PLAY:A.REP /FAST"), pc.output.trim_end().into())
}

fn sample() -> Replay {
    Replay::from_bytes(corpus::replays().remove(0).file).unwrap()
}

#[test]
fn the_corpus_plays_to_its_recorded_lines() {
    for corpus::Entry { name, file, line } in corpus::replays() {
        assert_eq!(play(&file), (ExitCode::Fine, line), "{name}");
    }
}

#[test]
fn a_recorded_demo_of_each_game_plays_to_the_same_line() {
    for game in GameId::ALL {
        let mut pc = Pc::default();
        assert_eq!(
            pc.run(&format!("{} /DEMO /FAST /SEED:5 /RECORD:A.REP", game.word())),
            ExitCode::Fine
        );
        assert!(pc.output.starts_with(&format!("{} result=", game.word())), "{}", pc.output);
        assert_eq!(
            play(pc.drive.file("A.REP").unwrap()),
            (ExitCode::Fine, pc.output.trim_end().into())
        );
    }
}

#[test]
fn a_bad_file_gives_its_cause_and_errorlevel_1() {
    let good = sample().to_bytes().unwrap();
    let edited = |edit: fn(&mut Replay)| {
        let mut replay = sample();
        edit(&mut replay);
        replay.to_bytes().unwrap()
    };
    let mut newer = [b"TWOUPREP\x03", &good[9..good.len() - 4]].concat();
    newer.extend(twoup::engine::crc32(&newer).to_le_bytes());
    for (file, cause) in [
        (Vec::new(), "damaged or cut short"),
        (good[..good.len() / 2].to_vec(), "damaged or cut short"),
        (b"Dear diary".to_vec(), "not the right kind of Two Up file"),
        (vec![0; Replay::MAX_BYTES + 1], "larger than the limit of 65536 bytes"),
        (newer, "from a newer Two Up (format 3; this one reads 2)"),
        (edited(|it| it.setup.rules_version = 99), "rules version 99"),
        (edited(|it| it.setup.settings.truncate(3)), "its settings are damaged"),
        (edited(|it| it.setup.seed += 1), "desync"),
        (edited(|it| it.checksum += 1), "desync"),
        (edited(|it| it.track.truncate(20)), "desync"),
    ] {
        let (code, output) = play(&file);
        assert!(
            code == ExitCode::BadInput && output.starts_with("A.REP: ") && output.contains(cause),
            "{output}"
        );
    }
}

#[test]
fn a_recording_that_cannot_be_written_is_an_error() {
    let mut pc = Pc::default();
    pc.drive.is_write_protected = true;
    assert_eq!(pc.run("FRUIT /DEMO /FAST /SEED:1 /RECORD:A.REP"), ExitCode::BadInput);
    assert!(pc.output.contains("A.REP not saved: write-protected"), "{}", pc.output);
}

proptest! {
    #![proptest_config(seeded(96))]

    /// The checksum stops mere damage, so this fuzzes what lies behind it.
    #[test]
    fn no_well_summed_file_causes_a_panic(
        entry in any::<prop::sample::Index>(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 0..3),
        track in prop::collection::vec(any::<u8>(), 0..300),
    ) {
        let mut replay = Replay::from_bytes(entry.get(&corpus::replays()).file.clone()).unwrap();
        replay.track = track;
        let mut file = replay.to_bytes().unwrap();
        file.truncate(file.len() - 4);
        let fields = 9..file.len() - replay.track.len();
        for (place, byte) in edits {
            file[fields.start + place.index(fields.len())] = byte;
        }
        file.extend(twoup::engine::crc32(&file).to_le_bytes());
        prop_assert_eq!(play(&file).0, ExitCode::BadInput);
    }
}
