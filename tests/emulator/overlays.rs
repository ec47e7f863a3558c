//! What stays in the EXE until it is wanted, and the memory that this leaves.

use std::fs;
use std::sync::LazyLock;

use anyhow::ensure;
use twoup::host::Picture;
use twoup_bridge::{files, project};

use crate::link::two_people_agree_on_a_match;
use crate::platform::assert_ends;
use crate::probes;
use crate::support::*;

const EXE: &str = "TWOUP.EXE";
const FRUIT_DEMO: &str = "/GARDEN:POND.GDN /DEMO /SEED:7";

/// The slow PC with so much of its memory gone, and no swap file. Its host is CWSDPMI, which leaves
/// the least, if that is at hand.
fn with_ballast(kb: u16) -> Result<Pc> {
    let mut ballast = probes::assemble("ballast")?;
    ballast[1..3].copy_from_slice(&kb.to_le_bytes());
    let pc = Pc::slow().file("BALLAST.COM", ballast).before("BALLAST");
    let cwsdpmi = Host::all()?.into_iter().find(|host| matches!(host, Host::Cwsdpmi(_)));
    Ok(pc.host_without_swap(&cwsdpmi.unwrap_or(Host::Minidpmi)))
}

/// The PC with the least memory that start-up accepts.
fn tightest() -> Result<Pc> {
    static SPARE_KB: LazyLock<u16> = LazyLock::new(|| {
        let steps: Vec<u16> = (0..900).step_by(4).collect();
        let starts =
            |&kb: &u16| with_ballast(kb).and_then(|pc| pc.run("/?")).unwrap().errorlevel == 0;
        let spare = steps[steps.partition_point(starts) - 1];
        assert!(!starts(&(spare + 4)), "the ballast takes no memory");
        println!("The slow PC can spare {spare} KB.");
        spare
    });
    Ok(with_ballast(*SPARE_KB)?.file("POND.GDN", short_garden()))
}

fn asks_for_disk(screen: &Screen) -> bool {
    Picture(screen.pixels.clone()).shows("Put the game's disk back in.")
}

/// Waits until a picture has been up for a while, and then takes the EXE away.
fn take_exe(session: &mut Session) -> Result<Vec<u8>> {
    session.wait_for_picture()?;
    session.wait(1.0)?;
    let path = session.drive_c().join(EXE);
    let exe = files::read(&path)?;
    fs::remove_file(path)?;
    Ok(exe)
}

fn check_play_without_exe(session: &mut Session) -> Result<()> {
    take_exe(session)?;
    session.wait(12.0)?;
    let screen = session.screenshot()?;
    ensure!(!asks_for_disk(&screen), "the match has asked for the disk");
    session.wait_until("the match to go on", |later| *later != screen).map(drop)
}

#[test]
fn an_evening_is_the_same_in_the_least_memory() -> Result<()> {
    let evening = "EVENING /DEMO /FAST /SEED:7";
    let roomy = Pc::fast().run(evening)?.output;
    assert!(roomy.contains("evening result="), "{roomy}");
    assert_eq!(tightest()?.run(evening)?.output, roomy);
    Ok(())
}

#[test]
fn a_linked_match_is_the_same_in_the_least_memory() -> Result<()> {
    let [near, far] = End::local_pair()?;
    let host = tightest()?.link(Cable::Ipx, &near).spawn(&format!("{FRUIT_DEMO} /IPX"))?;
    let guest = Pc::fast().link(Cable::Ipx, &far).spawn("/DEMO /SEED:7 /IPX")?;
    let (host, guest) = (host.finish()?.output, guest.finish()?.output);
    assert!(host.starts_with("fruit result=") && host == guest, "{host}{guest}");
    Ok(())
}

#[test]
fn no_match_reads_the_disk() -> Result<()> {
    for game in ["FRUIT", "GRUNION", "MINDLESS"] {
        let mut session = tightest()?.start(&format!("{game} /DEMO /SEED:7"))?;
        check_play_without_exe(&mut session).context(game)?;
    }
    Ok(())
}

#[test]
fn no_linked_match_reads_the_disk() -> Result<()> {
    let [mut host, _guest] = two_people_agree_on_a_match(tightest()?)?;
    wait_for_words(&mut host, "Pick")?;
    check_play_without_exe(&mut host)
}

#[test]
fn a_missing_or_different_exe_is_asked_for_and_the_game_goes_on() -> Result<()> {
    let mut session = Pc::slow().start("")?;
    wait_for_words(&mut session, "Grunion")?;
    let exe = take_exe(&mut session)?;
    let path = session.drive_c().join(EXE);
    session.tap("enter")?;
    session.wait_until("the request", asks_for_disk)?;

    files::write(&path, [&[0], &exe[..]].concat())?;
    session.wait(2.0)?;
    assert!(asks_for_disk(&session.screenshot()?));

    files::write(&path, exe)?;
    wait_for_words(&mut session, "Match options").map(drop)
}

#[test]
fn keys_at_the_request_neither_quit_nor_count_nor_stay_held() -> Result<()> {
    let mut session = Pc::fast().start("")?;
    wait_for_words(&mut session, "Grunion")?;
    let exe = take_exe(&mut session)?;
    session.press("enter")?;
    session.wait_until("the request", asks_for_disk)?;
    session.hold("esc", 1.0)?;
    // More bytes than the keyboard's queue holds.
    for _ in 0..20 {
        session.tap("up down left right")?;
    }
    session.release("enter")?;
    session.wait(0.5)?;
    files::write(&session.drive_c().join(EXE), exe)?;
    wait_for_words(&mut session, "You against the computer")?;
    session.tap("enter")?;
    wait_for_words(&mut session, "Pick").map(drop)
}

#[test]
fn ctrl_alt_del_at_the_request_quits_and_leaves_the_pc_as_it_was() -> Result<()> {
    under_every_host(|host| {
        let mut session = probes::watch(Pc::fast().host(host))?.start("")?;
        wait_for_words(&mut session, "Grunion")?;
        take_exe(&mut session)?;
        session.tap("enter")?;
        session.wait_until("the request", asks_for_disk)?;
        session.hold("lctrl lalt delete", 0.1)?;
        let outcome = session.wait_for_exit()?;
        assert_ends(&outcome, 1, "cannot read all of its EXE file");
        let [before, after] = probes::before_and_after(&outcome)?;
        assert_eq!((before.settings, before.vectors), (after.settings, after.vectors));
        Ok(())
    })
}

#[test]
fn a_floppy_is_read_at_the_start_if_there_is_room() -> Result<()> {
    let pc = Pc::fast().before("MOUNT A c -t floppy").before("A:");
    let mut session = pc.start("")?;
    wait_for_words(&mut session, "Grunion")?;
    take_exe(&mut session)?;
    session.tap("enter")?;
    wait_for_words(&mut session, "Match options").map(drop)
}

#[test]
fn an_exe_that_is_cut_short_is_refused_at_the_start() -> Result<()> {
    let mut exe = files::read(&project::game_folder().join(EXE))?;
    exe.pop();
    assert_ends(&Pc::fast().file(EXE, exe).run("/?")?, 1, "cannot read all of its EXE file");
    Ok(())
}
