//! Replays and saved settings in the real EXE.

use twoup::host;

use crate::corpus;
use crate::support::*;

#[test]
fn the_corpus_plays_to_its_recorded_lines() -> Result<()> {
    under_every_host(|host| {
        for corpus::Entry { name, file, line } in corpus::replays() {
            let outcome =
                Pc::slow().host(host).file(&name, file).run(&format!("/PLAY:{name} /FAST"))?;
            assert_eq!((outcome.errorlevel, outcome.output.trim_end()), (0, &*line));
        }
        Ok(())
    })
}

#[test]
fn the_exe_records_the_same_bytes_as_the_host() -> Result<()> {
    let arguments = "FRUIT /DEMO /FAST /SEED:11 /RECORD:A.REP";
    let mut simulated = host::Pc::default();
    simulated.run(arguments);
    under_every_host(|host| {
        let recorded = Pc::fast().host(host).run(arguments)?.file("A.REP").context("no replay")?;
        assert!(simulated.drive.file("A.REP") == Some(&recorded));
        Ok(())
    })
}

#[test]
fn a_cut_replay_gives_a_message_and_errorlevel_1() -> Result<()> {
    let outcome =
        Pc::fast().file("CUT.REP", &corpus::replays()[0].file[..100]).run("/PLAY:CUT.REP")?;
    assert_eq!(
        (outcome.errorlevel, outcome.output.trim_end()),
        (1, "CUT.REP: damaged or cut short")
    );
    Ok(())
}
