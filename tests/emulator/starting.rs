//! Starting from anywhere on any PC, or being told why not.

use twoup_bridge::tools::gcc;
use twoup_bridge::{dpmi, files, project};

use crate::platform::{SHORT_VISIT, assert_ends, text};
use crate::probes;
use crate::support::*;

/// Stands in for CWSDPMI where only the choice of host is tested: it prints `C`.
const PRETEND_CWSDPMI: [u8; 7] = *b"\xB2C\xB4\x02\xCD\x21\xC3";

fn under_emm386(pc: Pc) -> Pc {
    pc.set("dos ems=emm386").set("dos emm386 startup active=true")
}

#[test]
fn play_works_from_any_folder_and_drive() -> Result<()> {
    let game = tempfile::tempdir()?;
    files::copy_folder(&project::game_folder(), &game.path().join("GAME"))?;
    let starts = [
        (r"CD \", r"GAME\PLAY"),
        (r"CD \GAME", "PLAY"),
        ("D:", "C:PLAY"),
        ("D:", r"C:\GAME\PLAY.BAT"),
        (r"PATH Z:\;Z:\SYSTEM;C:\GAME", "PLAY"),
    ];
    for has_cwsdpmi in [true, false] {
        let mut pc = Pc::fast().game(game.path()).program(r"GAME\TWOUP").host(&Host::Minidpmi);
        if !has_cwsdpmi {
            pc = pc.after(r"DEL GAME\CWSDPMI.EXE");
        }
        for (index, (place, play)) in starts.iter().enumerate() {
            // Only a shell of its own can redirect a batch file, and that passes no errorlevel on.
            pc = pc
                .after(*place)
                .after(format!(r"COMMAND /C {play} FRUIT /Bogus:7 >C:\OUT{index}"))
                .after(format!("CALL {play} /CRASH:FAULT"))
                .after(format!(
                    r"IF ERRORLEVEL 3 IF NOT ERRORLEVEL 4 ECHO level 3 >>C:\OUT{index}"
                ));
        }
        let outcome = pc.run("/?")?;
        for (index, start) in starts.iter().enumerate() {
            let output = text(&outcome, &format!("OUT{index}"))?;
            assert!(
                output.contains("/Bogus:7") && output.contains("level 3"),
                "{start:?}: {output}"
            );
        }
    }
    Ok(())
}

#[test]
fn play_takes_cwsdpmi_from_beside_the_program_and_under_emm386_from_the_path() -> Result<()> {
    // Some builds of DOSBox-X have a CWSDPMI on their PATH.
    let pc = Pc::fast().play_bat().before(r"PATH Z:\;Z:\SYSTEM");
    let beside = pc.clone().file(dpmi::CWSDPMI, PRETEND_CWSDPMI).run("/?")?;
    assert!(beside.output.starts_with("CC"), "{}", beside.output);
    assert_ends(&beside, 2, "needs a DPMI host");

    let bare = under_emm386(pc).before("DEL CWSDPMI.EXE");
    let advice = "Put CWSDPMI.EXE beside the program";
    assert_ends(&bare.run("/?")?, 2, advice);
    let with_host = |program: Vec<u8>| {
        bare.clone().file("BIN/CWSDPMI.EXE", program).before(r"PATH Z:\;Z:\SYSTEM;C:\BIN")
    };
    assert_ends(&with_host(PRETEND_CWSDPMI.into()).run("/?")?, 2, "CUnder a memory manager");
    if let Some(real) = dpmi::find_cwsdpmi()? {
        assert_ends(&with_host(files::read(&real)?).run(SHORT_VISIT)?, 1, "NONE.RPL");
    }
    Ok(())
}

#[test]
fn play_starts_a_match_on_a_2_mb_pc_with_no_upper_memory() -> Result<()> {
    // DOS and its drivers have left 450 KB.
    let pc = Pc::slow().play_bat().set("dos umb=false").set("dos minimum mcb free=2F80");
    for xms in [true, false] {
        let with_any_host =
            pc.clone().set(format!("dos xms={xms}")).file("POND.GDN", short_garden());
        for pc in [with_any_host.clone().before("DEL CWSDPMI.EXE"), with_any_host] {
            let outcome = pc.run("/GARDEN:POND.GDN /DEMO /FAST")?;
            assert!(outcome.output.starts_with("fruit result="), "XMS {xms}: {}", outcome.output);
        }
    }
    Ok(())
}

#[test]
fn an_old_cpu_is_named_however_the_program_is_started() -> Result<()> {
    for cpu in ["8086", "286"] {
        let pc = Pc::fast().set(format!("cpu cputype={cpu}")).set("dosbox memsize=1");
        assert_ends(&pc.clone().play_bat().run("")?, 2, "needs a 386");
        let typed = pc.host(&Host::Minidpmi).after("TWOUP >TYPED").run("")?;
        let output = text(&typed, "TYPED")?;
        assert!(output.contains("needs a 386") && !output.contains("DPMI"), "{output}");
    }
    Ok(())
}

#[test]
fn a_disk_cache_that_holds_the_memory_is_named() -> Result<()> {
    under_every_host(|host| {
        for cache in ["CACHE", "CACHE SOME"] {
            let pc = probes::install(Pc::slow(), "cache")?.before(cache);
            if matches!(host, Host::Cwsdpmi(_)) {
                assert_ends(&pc.clone().host(host).run("/?")?, 2, "disk cache");
            }
            assert_ends(&pc.host_without_swap(host).run("/?")?, 2, "disk cache");
        }
        Ok(())
    })
}

/// MINIDPMI, changed to do this to a limit in EAX that would make a segment wrap round 4 GB, or that
/// is over 2 GB.
fn strict_host(instruction: &str) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir()?;
    files::copy_folder(&project::bridge_file("minidpmi"), folder.path())?;
    let services = folder.path().join("services.inc");
    let strict = format!(
        "call check_selector; call get_base; join %cx, %dx, %esi; add %esi, %eax; jc 1f
         test %esi, %esi; jns lenient
         1: {instruction}
         lenient:"
    );
    let source = files::read_text(&services)?;
    let changed = source.replace("set_segment_limit:", &format!("set_segment_limit: {strict}"));
    assert_ne!(changed, source);
    files::write(&services, changed)?;
    gcc::assemble_flat(&folder.path().join("minidpmi.S"))
}

#[test]
fn a_host_that_lets_no_segment_wrap_is_enough() -> Result<()> {
    let (refuses, cuts_it_short) = ("mov $0x8025, %ax; jmp fail", "xor %cx, %cx");
    for instruction in [refuses, cuts_it_short] {
        let pc = Pc::fast().host(&Host::Minidpmi).file("MINIDPMI.EXE", strict_host(instruction)?);
        assert_ends(&pc.run("/CRASH:PANIC")?, 3, "/CRASH:PANIC asked for it");
    }
    Ok(())
}
