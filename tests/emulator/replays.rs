//! Replays and saved settings in the real EXE.

use twoup::host;
use twoup::platform::cp437;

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

/// Runs the game once for each command line, all on one PC, and gives what each printed.
fn run_each(mut pc: Pc, commands: &[String]) -> Result<(Vec<String>, Outcome)> {
    for (number, arguments) in commands.iter().enumerate() {
        pc = pc.after(format!("MINIDPMI TWOUP.EXE {arguments} /FAST /NOSOUND >{number}.OUT"));
    }
    let outcome = pc.host(&Host::Minidpmi).spawn("/?")?.with_patience(PATIENCE * 4).finish()?;
    let read = |number| Ok(cp437::decode(outcome.file(&format!("{number}.OUT"))?.trim_ascii_end()));
    Ok(((0..commands.len()).map(read).collect::<Result<_>>()?, outcome))
}

fn with_files(entries: &[corpus::Entry]) -> Pc {
    entries.iter().fold(Pc::fast(), |pc, it| pc.file(&it.name.to_uppercase(), it.file.clone()))
}

#[test]
fn every_released_replay_gives_its_line() -> Result<()> {
    let entries = corpus::all("replays");
    let commands: Vec<_> = entries.iter().map(|it| format!("/PLAY:{}", it.name)).collect();
    for (entry, printed) in entries.iter().zip(run_each(with_files(&entries), &commands)?.0) {
        assert_eq!(printed, entry.line, "{}", entry.name);
    }
    Ok(())
}

#[test]
fn every_released_garden_is_played_under_its_name() -> Result<()> {
    let entries = corpus::all("gardens");
    let demo = |(number, entry): (usize, &corpus::Entry)| {
        format!("/GARDEN:{} /DEMO /SEED:1 /RECORD:{number}.REP", entry.name)
    };
    let commands: Vec<_> = entries.iter().enumerate().map(demo).collect();
    let (_, outcome) = run_each(with_files(&entries), &commands)?;
    for (number, corpus::Entry { name, file, line }) in entries.iter().enumerate() {
        let (recorded, mut simulated) =
            (outcome.file(&format!("{number}.REP"))?, host::Pc::default());
        assert!(recorded.windows(line.len()).any(|bytes| bytes == line.as_bytes()), "{name}");
        simulated.drive.put(name, file);
        simulated.run(&format!("{} /FAST", commands[number]));
        assert!(simulated.drive.file(&format!("{number}.REP")) == Some(&recorded), "{name}");
    }
    Ok(())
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

#[test]
fn recording_replaces_only_a_writable_replay() -> Result<()> {
    let replay = corpus::replays().remove(0).file;
    let pc = Pc::fast().file("DIARY.TXT", "Dear diary").file("SHORT.GDN", short_garden());
    let pc = pc.file("LOCKED.REP", replay.clone()).file("FREE.REP", replay.clone());
    let commands = ["DIARY.TXT", "LOCKED.REP", "\"NO SUCH\\A.REP\"", "FREE.REPLAY", "FREE.REP"]
        .map(|path| format!("/GARDEN:SHORT.GDN /DEMO /RECORD:{path}"));
    let (printed, outcome) = run_each(pc.after("ATTRIB +R LOCKED.REP"), &commands)?;
    let causes = ["is not a replay", "is read-only", "no such file or folder", "8.3", "result="];
    assert!(printed.iter().zip(causes).all(|(line, cause)| line.contains(cause)), "{printed:?}");
    assert_eq!(outcome.file("DIARY.TXT")?, b"Dear diary");
    assert!(outcome.file("LOCKED.REP")? == replay && outcome.file("FREE.REP")? != replay);
    Ok(())
}
