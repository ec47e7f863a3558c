//! The DPMI host that is always at hand.

use crate::platform::{SHORT_VISIT, assert_ends, assert_restored, text};
use crate::probes;
use crate::support::*;

fn without_xms(pc: Pc) -> Pc {
    pc.set("dos xms=false").set("dos umb=false")
}

#[test]
fn it_runs_on_raw_and_on_xms_memory() -> Result<()> {
    let pc = Pc::slow().host(&Host::Minidpmi);
    let raw = without_xms(pc.clone());
    for pc in [pc, raw.clone(), raw.before("A20GATE OFF")] {
        let outcome = probes::watch(pc)?.run("/CRASH:FAULT")?;
        assert_ends(&outcome, 3, "CPU fault 0");
        assert_restored(&outcome)?;
    }
    Ok(())
}

#[test]
fn it_runs_in_dosbox_074() -> Result<()> {
    let outcome = Pc::fast().host(&Host::Minidpmi).dosbox_074().run("/CRASH:FAULT")?;
    assert_ends(&outcome, 3, "CPU fault 0");
    Ok(())
}

#[test]
fn it_declines_what_it_cannot_host() -> Result<()> {
    let pc = Pc::fast().host(&Host::Minidpmi);
    assert_ends(&pc.clone().set("dosbox memsize=1").run("")?, 2, "no extended memory");
    assert_ends(&pc.set("cpu cputype=286").run("")?, 2, "needs a 386");
    Ok(())
}

#[test]
fn it_answers_other_clients_and_bad_command_lines() -> Result<()> {
    let cases = [
        ("CLIENT.COM", "YYYYY", 42),
        ("CLIENT.COM FAULT", "caused exception 0Dh at EIP=0000011", 255),
        ("NONE.EXE", "cannot run NONE.EXE: no such file", 1),
        ("", "Usage: MINIDPMI PROGRAM.EXE", 1),
    ];
    let mut pc = probes::install(Pc::fast().host(&Host::Minidpmi), "client")?;
    for (index, (arguments, _, level)) in cases.iter().enumerate() {
        let above =
            if *level < 255 { format!("IF NOT ERRORLEVEL {}", level + 1) } else { "".into() };
        pc = pc
            .after(format!("MINIDPMI {arguments} >CASE{index}"))
            .after(format!("IF ERRORLEVEL {level} {above} ECHO right level>>CASE{index}"));
    }
    let outcome = probes::watch(pc)?.run("/?")?;
    for (index, (_, message, _)) in cases.iter().enumerate() {
        let output = text(&outcome, &format!("CASE{index}"))?;
        assert!(output.contains(message) && output.contains("right level"), "{output:?}");
    }
    assert_restored(&outcome)
}

#[test]
fn it_leaves_a_ram_disk_alone() -> Result<()> {
    let pc = probes::install(without_xms(Pc::fast().host(&Host::Minidpmi)), "ramdisk")?;
    for mark in ["RAMDISK V", "RAMDISK B"] {
        let pc = pc.clone().set("dos ems=false").set("dosbox memsize=4");
        let outcome = pc.before(mark).after("RAMDISK C >DISK").run(SHORT_VISIT)?;
        assert_ends(&outcome, 1, "NONE.RPL");
        assert_eq!(text(&outcome, "DISK")?, "intact", "after {mark}");
    }
    Ok(())
}

#[test]
fn it_opens_the_a20_gate_again() -> Result<()> {
    let pc = probes::install(Pc::slow().host(&Host::Minidpmi), "meddle")?.before("MEDDLE A");
    for pc in [pc.clone(), without_xms(pc)] {
        assert_ends(&pc.run("/CRASH:PANIC")?, 3, "/CRASH:PANIC asked for it");
    }
    Ok(())
}

#[test]
fn an_abort_while_it_loads_leaves_nothing_behind() -> Result<()> {
    let pc = probes::install(Pc::fast().host(&Host::Minidpmi), "abort")?;
    let outcome = probes::watch(pc.after("ABORT E >ERROR").after("ABORT C >BREAK"))?.run("/?")?;
    assert!(text(&outcome, "ERROR")?.contains("cannot run TWOUP.EXE"));
    assert_eq!(text(&outcome, "BREAK")?, outcome.output);
    assert_restored(&outcome)
}
