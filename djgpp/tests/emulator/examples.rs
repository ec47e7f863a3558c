//! Each example does what it says.

use anyhow::Result;
use twoup_bridge::emulator::{Capture, Host, Pc};
use twoup_bridge::project;

use crate::support::{Said, installed_tool};

fn with_example(command: &str, name: &str, arguments: &[&str]) -> Result<Said> {
    let words = [&[command, "--example", name], arguments].concat();
    installed_tool(&project::bridge_file("examples"), &words)
}

fn pc_with(name: &str) -> Result<Pc> {
    with_example("build", name, &[])?.assert(0, "Built");
    let folder = project::bridge_file("examples/target/dos-examples").join(name);
    Ok(Pc::slow().game(&folder).program(name))
}

#[test]
fn hello_greets_its_arguments_under_every_host() -> Result<()> {
    let pc = pc_with("hello")?;
    for host in Host::all()? {
        let outcome = pc.clone().host(&host).run("Ada Grace")?;
        assert_eq!((&*outcome.output, outcome.errorlevel), ("Hello, Ada and Grace!\n", 0));
    }
    Ok(())
}

#[test]
fn keys_and_pad_move_the_sprite() -> Result<()> {
    const HULL: [u8; 3] = [44, 44, 48];
    let mut pc = pc_with("sprite")?.pad().start("")?;
    pc.wait_until("the saucer", |screen| screen.pixel(154, 100) == HULL)?;
    pc.press("left")?;
    pc.wait_until("the left edge", |screen| screen.pixel(0, 100) == HULL)?;
    pc.release("left")?;
    pc.press("pad1-up")?;
    pc.wait_until("the corner", |screen| screen.pixel(0, 3) == HULL)?;
    pc.tap("button1")?;
    assert_eq!(pc.wait_for_exit()?.errorlevel, 0);
    Ok(())
}

#[test]
fn a_stick_that_takes_over_2_ms_is_found() -> Result<()> {
    // An untimed port falls after 64 reads, which at this speed take about 2.5 ms.
    let pc = pc_with("sprite")?.pad().set("joystick timed=false").set("cpu cycles=fixed 800");
    let mut pc = pc.start("")?;
    pc.wait_for_picture()?;
    pc.press("button1")?;
    assert_eq!(pc.wait_for_exit()?.errorlevel, 0);
    Ok(())
}

#[test]
fn the_mouse_paints() -> Result<()> {
    let mut pc = pc_with("paint")?.start("")?;
    pc.wait_until("the paper", |screen| screen.pixel(100, 80) == [63; 3])?;
    pc.click(100, 80)?;
    pc.wait_until("a blue dot", |screen| screen.pixel(100, 80) == [0, 0, 42]).map(drop)
}

#[test]
fn the_tune_sounds_for_as_long_as_it_is_written() -> Result<()> {
    let outcome = pc_with("tune")?.capture(Capture::Audio).run("")?;
    assert_eq!(outcome.output, "Played 7 notes.\n");
    let audio = outcome.audio()?;
    let tenths = audio.samples.chunks(audio.rate as usize / 10);
    let loud = tenths.filter(|tenth| tenth.iter().any(|&sample| sample > 200)).count();
    assert!((20..=24).contains(&loud), "{loud} tenths of a second");
    Ok(())
}

#[test]
fn files_are_shipped_read_written_and_listed() -> Result<()> {
    let pc = pc_with("files")?;
    let outcome = pc.run("")?;
    assert!(outcome.output.ends_with("blinks on.\nText files: LOUD.TXT, POEM.TXT\n"));
    assert!(outcome.file("LOUD.TXT")?.starts_with(b"SIX HUNDRED AND FORTY\r\n"));
    let outcome = pc.before("DEL POEM.TXT").run("")?;
    assert_eq!(outcome.output, "Cannot copy POEM.TXT to LOUD.TXT: no such file or folder.\n");
    Ok(())
}

#[test]
fn a_panic_names_its_line_and_a_fault_its_function() -> Result<()> {
    let panic = with_example("run", "crash", &[])?;
    panic.assert(3, "crash.rs line 16: cannot read MISSING.DAT: NotFound");
    with_example("run", "crash", &["--", "FAULT"])?.assert(3, "Fault in crash::execute_nonsense");
    Ok(())
}
