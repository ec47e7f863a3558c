//! The floppy image under a real DOS, in QEMU. The variable FREEDOS names the image of a bootable
//! FreeDOS floppy, and JEMMEX names that memory manager's EXE.

use std::env;
use std::process::Command;

use twoup_bridge::process::Run;
use twoup_bridge::tools::Tool;
use twoup_bridge::{dpmi, files};

use crate::probes;
use crate::release::DIST;
use crate::support::*;

const QEMU: Tool = Tool::new("qemu-system-i386", "qemu-system-x86", "https://www.qemu.org");
const MCOPY: Tool = Tool::new("mcopy", "mtools", "https://www.gnu.org/software/mtools/");
const DEMO: &str = "/GARDEN:SHORT.GDN /DEMO /FAST /SEED:7";

fn named_by(variable: &str) -> Result<Vec<u8>> {
    files::read(env::var(variable).with_context(|| format!("{variable} is not set"))?.as_ref())
}

/// Boots from A with the release in B, runs the commands, and returns what they wrote to `A:\OUT`.
fn boot(config: &str, commands: &str, is_write_protected: bool) -> Result<String> {
    boot_with("4M", config, commands, is_write_protected)
}

fn boot_with(
    memory: &str,
    config: &str,
    commands: &str,
    is_write_protected: bool,
) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let path = |name: &str| folder.path().join(name);
    let mcopy = |arguments: &[&str]| {
        Command::new(MCOPY.get()?)
            .current_dir(&folder)
            .args(["-o", "-i", "a"])
            .args(arguments)
            .read()
    };
    files::write(&path("a"), named_by("FREEDOS")?)?;
    files::copy(&DIST.join("TWOUP.IMG"), &path("b"))?;
    for (name, bytes) in [
        ("CONFIG.SYS", files::dos_text(&format!("{config}\nSHELL=A:\\COMMAND.COM /P\n")).into()),
        ("AUTOEXEC.BAT", files::dos_text(&format!("@ECHO OFF\n{commands}\nA:\\POWEROFF\n")).into()),
        ("JEMMEX.EXE", named_by("JEMMEX")?),
        ("POWEROFF.COM", probes::assemble("poweroff")?),
        ("SHORT.GDN", short_garden().into()),
    ] {
        files::write(&path(name), bytes)?;
        mcopy(&[name, "::"])?;
    }
    let protection = if is_write_protected { ",readonly=on" } else { "" };
    let mut qemu = Command::new(QEMU.get()?);
    qemu.current_dir(&folder)
        .args(["-cpu", "486", "-m", memory, "-display", "none", "-nic", "none"]);
    qemu.args(["-no-reboot", "-device", "isa-debug-exit,iobase=0xf4"]);
    qemu.args(["-drive", "if=floppy,format=raw,file=a"]);
    qemu.args(["-drive", &format!("if=floppy,format=raw,file=b{protection}")]);
    qemu.start(&path("log"))?.wait(PATIENCE)?.context("the PC hangs")?;
    mcopy(&["::OUT", "OUT"])?;
    Ok(files::read_text(&path("OUT"))?.replace("\r\n", "\n"))
}

#[test]
#[ignore = "needs FreeDOS, JEMMEX and CWSDPMI"]
fn a_seeded_demo_has_one_result_everywhere() -> Result<()> {
    dpmi::find_cwsdpmi()?.context("CWSDPMI is not at hand")?;
    let pc = Pc::slow().file("SHORT.GDN", short_garden());
    let expected = pc.run(DEMO)?.output;
    assert!(expected.starts_with("fruit result="), "{expected}");
    under_every_host(|host| {
        assert_eq!(pc.clone().host(host).run(DEMO)?.output, expected);
        Ok(())
    })?;

    let play = |play| format!(r"COMMAND /C {play} {DEMO} >A:\OUT");
    let by_path =
        format!("COPY B:CWSDPMI.EXE A:\nDEL B:CWSDPMI.EXE\nPATH A:\\;B:\\\n{}", play("PLAY"));
    for config in ["", "DEVICE=A:\\JEMMEX.EXE\nDOS=HIGH,UMB"] {
        assert_eq!(boot(config, &play(r"B:\PLAY"), true)?, expected, "with {config:?}");
        // Without a memory manager this is MINIDPMI.
        assert_eq!(boot(config, &by_path, false)?, expected, "by the PATH, with {config:?}");
    }
    // Here the overlays are read from the floppy as they are wanted.
    for commands in [&play(r"B:\PLAY"), &by_path] {
        assert_eq!(boot_with("2M", "", commands, false)?, expected, "with 2 MB: {commands}");
    }
    Ok(())
}

#[test]
#[ignore = "needs FreeDOS and JEMMEX"]
fn under_jemmex_without_a_host_the_advice_is_given() -> Result<()> {
    let commands = "DEL B:CWSDPMI.EXE\nCOMMAND /C B:PLAY >A:\\OUT";
    let output = boot(r"DEVICE=A:\JEMMEX.EXE", commands, false)?;
    assert!(output.contains("Put CWSDPMI.EXE beside the program"), "{output}");
    Ok(())
}

#[test]
#[ignore = "needs FreeDOS and JEMMEX"]
fn a_write_protected_floppy_is_an_error_and_no_question() -> Result<()> {
    let output = boot("", &format!(r"COMMAND /C B:PLAY {DEMO} /RECORD:B:A.RPL >A:\OUT"), true)?;
    assert!(output.contains("write-protected"), "{output}");
    Ok(())
}
