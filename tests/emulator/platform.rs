//! Starting, failing and leaving: what the executable does to the PC around it.

use crate::probes::{self, before_and_after};
use crate::support::*;

/// Goes into graphics, reads the settings and gives up at once, with errorlevel 1.
pub const SHORT_VISIT: &str = "/PLAY:NONE.RPL";
const SECONDS_PER_DAY: f64 = 86_400.0;

fn watch_with_modifiers_held(pc: Pc) -> Result<Pc> {
    probes::watch(probes::install(pc, "hold")?.before("HOLD"))
}

pub fn text(outcome: &Outcome, file: &str) -> Result<String> {
    Ok(String::from_utf8_lossy(&outcome.file(file)?).replace("\r\n", "\n"))
}

#[track_caller]
pub fn assert_ends(outcome: &Outcome, errorlevel: u8, message: &str) {
    assert!(outcome.output.contains(message), "no {message:?} in {:?}", outcome.output);
    assert_eq!(outcome.errorlevel, errorlevel, "after {:?}", outcome.output);
}

/// Needs a PC from [`probes::watch`].
pub fn assert_restored(outcome: &Outcome) -> Result<()> {
    let [before, after] = before_and_after(outcome)?;
    assert_eq!(after.settings, before.settings);
    let changed = (0..256).filter(|&number| after.vectors[number] != before.vectors[number]);
    assert_eq!(changed.collect::<Vec<_>>(), [0; 0], "interrupt vectors have changed");
    assert_eq!(after.modifiers, 0, "a modifier is stuck");
    Ok(())
}

#[test]
fn a_pc_without_vga_is_told_so() -> Result<()> {
    under_every_host(|host| {
        for machine in ["cga", "ega", "hercules"] {
            let outcome = Pc::fast().host(host).set(format!("dosbox machine={machine}")).run("")?;
            assert_ends(&outcome, 2, "needs a VGA card");
        }
        Ok(())
    })
}

#[test]
fn a_bad_argument_is_named() -> Result<()> {
    under_every_host(|host| {
        assert_ends(&Pc::fast().host(host).run("FRUIT /Bogus:7")?, 1, "/Bogus:7");
        Ok(())
    })
}

#[test]
fn too_little_memory_is_reported() -> Result<()> {
    under_every_host(|host| {
        // Room for the code, but not for the data and the heap.
        let pc = Pc::slow().host(host).before("LOADFIX -528");
        let outcome = probes::watch(pc)?.run("/?")?;
        assert_ends(&outcome, 2, "Not enough memory: Two Up needs");
        assert_restored(&outcome)
    })
}

#[test]
fn extended_memory_makes_up_for_conventional() -> Result<()> {
    under_every_host(|host| {
        let outcome = Pc::fast().host(host).before("LOADFIX -480").run(SHORT_VISIT)?;
        assert_ends(&outcome, 1, "NONE.RPL");
        Ok(())
    })
}

#[test]
fn a_crash_gives_a_report_and_restores_the_pc() -> Result<()> {
    let crashes = [
        ("/CRASH:PANIC", "Panic in src/dos/crash.rs line "),
        ("/CRASH:FAULT", "CPU fault 0 (division error) at EIP="),
    ];
    under_every_host(|host| {
        for (switch, report) in crashes {
            let pc = Pc::slow().host(host).set("sblaster sbtype=none").set("sblaster oplmode=none");
            let outcome = watch_with_modifiers_held(pc)?.run(switch)?;
            assert_eq!(before_and_after(&outcome)?[0].modifiers, 0x0F);
            assert_ends(&outcome, 3, report);
            assert_restored(&outcome)?;
        }
        Ok(())
    })
}

#[test]
fn after_quitting_the_prompt_works() -> Result<()> {
    under_every_host(|host| {
        let mut session = watch_with_modifiers_held(Pc::slow().host(host))?.start("")?;
        session.wait_for_picture()?;
        // The title ignores keys while it fades in, and the first Esc only selects Quit.
        for _ in 0..50 {
            if !session.game_has_exited() {
                session.tap("esc")?;
            }
        }
        let outcome = session.wait_for_exit()?;
        assert_eq!((outcome.errorlevel, outcome.output.as_str()), (0, ""));
        assert_restored(&outcome)?;

        session.type_text("echo hi>typed\n")?;
        assert_eq!(session.wait_for_file("TYPED")?.trim_ascii(), b"hi");
        Ok(())
    })
}

#[test]
fn a_match_in_2_mb_needs_no_swap_file_and_keeps_the_time() -> Result<()> {
    under_every_host(|host| {
        let pc = match host {
            Host::Cwsdpmi(_) => Pc::slow().host(host).before("CWSDPMI -p -s-"),
            _ => Pc::slow().host(host),
        };
        // At its own pace, so that its length does not depend on how fast the code is.
        let pc = pc.file("SHORT.GDN", short_garden());
        let outcome = probes::watch(pc)?.run("/GARDEN:SHORT.GDN /DEMO /SEED:1")?;
        assert_ends(&outcome, 0, "fruit result=");
        assert_restored(&outcome)?;

        let [before, after] = before_and_after(&outcome)?;
        let by_bios = (after.bios_time - before.bios_time).rem_euclid(SECONDS_PER_DAY);
        let by_cmos = (after.cmos_time - before.cmos_time).rem_euclid(SECONDS_PER_DAY);
        assert!(by_cmos > 10.0 && (by_bios - by_cmos).abs() < 1.5, "{by_bios} s, {by_cmos} s");
        Ok(())
    })
}

#[test]
fn settings_are_read_from_beside_the_executable() -> Result<()> {
    under_every_host(|host| {
        let loader = if *host == Host::Minidpmi { r"C:\MINIDPMI " } else { "" };
        let outcome = Pc::fast()
            .host(host)
            .file("TWOUP.INI", "\nnonsense")
            .file("AWAY/TWOUP.INI", "nonsense")
            .after("CD AWAY")
            .after(format!(r"{loader}..\TWOUP.EXE {SHORT_VISIT} >C:\FOLDER"))
            .after("D:")
            .after(format!(r"{loader}C:\TWOUP.EXE {SHORT_VISIT} >C:\DRIVE"))
            .run(SHORT_VISIT)?;
        assert_ends(&outcome, 1, "TWOUP.INI line 2");
        assert_eq!(text(&outcome, "FOLDER")?, outcome.output);
        assert_eq!(text(&outcome, "DRIVE")?, outcome.output);
        Ok(())
    })
}

#[test]
fn a_match_takes_as_long_whatever_the_timer_does() -> Result<()> {
    let pc = probes::install(Pc::slow(), "meddle")?.file("SHORT.GDN", short_garden());
    let seconds = |pc: Pc| -> Result<f64> {
        let outcome = probes::watch(pc)?.run("/GARDEN:SHORT.GDN /DEMO /SEED:1 /NOSOUND")?;
        assert_ends(&outcome, 0, "fruit result=");
        let [before, after] = before_and_after(&outcome)?;
        Ok((after.bios_time - before.bios_time).rem_euclid(SECONDS_PER_DAY))
    };
    let usual = seconds(pc.clone())?;
    for meddling in ["MEDDLE 3", "MEDDLE L"] {
        // The clock may end three ticks ahead, and the probe reads it in whole ticks.
        let found = seconds(pc.clone().before(meddling))?;
        assert!((found - usual).abs() < 0.25, "{found} s after {meddling}, and not {usual} s");
    }
    Ok(())
}

#[test]
fn the_text_mode_comes_back_with_its_rows() -> Result<()> {
    let sizes = [[80, 43], [80, 28], [80, 50], [40, 25], [132, 43], [132, 25]];
    for (letter, size) in ('A'..).zip(sizes) {
        let pc = probes::install(Pc::fast(), "screen")?.before(format!("SCREEN {letter}"));
        let outcome = probes::watch(pc)?.run(SHORT_VISIT)?;
        let [before, after] = before_and_after(&outcome)?;
        assert_eq!(before.settings.columns_and_rows, size);
        assert_eq!(after.settings, before.settings);
    }
    Ok(())
}

#[test]
fn saving_twice_works_on_an_overlay_mount() -> Result<()> {
    let record = "/GARDEN:SHORT.GDN /DEMO /FAST /RECORD:A.RPL";
    let outcome = Pc::fast()
        .host(&Host::Minidpmi)
        .file("SHORT.GDN", short_garden())
        .before(r"MD D:\OVER")
        .before("MOUNT C d/OVER -t overlay")
        .before(format!("MINIDPMI TWOUP.EXE {record}"))
        .run(record)?;
    assert_ends(&outcome, 0, "fruit result=");
    let is_in = |folder: &str| outcome.drive_c().join(folder).join("A.RPL").is_file();
    assert!(is_in("../d/OVER") && !is_in("."));
    Ok(())
}
