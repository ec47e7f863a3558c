//! A program with far more code than its PC has room for.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;
use twoup_bridge::emulator::{Host, Pc};
use twoup_bridge::files;

use crate::support::Demo;
use crate::{memory, rooms};

/// Six frames, for over 20 pages.
const SETTINGS: &str = r#"heap-kb = 256
overlay-kb = 60
overlays.rooms.parts = ["demo::rooms", "demo::fault", "verse"]"#;

const START: &str = r#"#![no_std]
use dos_runtime::{ExitCode, Platform, Stored, println, stored};

mod rooms;

static VERSE: Stored = stored!("verse", b"Roses are red");

dos_runtime::main!(start);

fn start(_: &mut impl Platform, arguments: &str) -> ExitCode {
    let Ok(depth) = arguments.parse() else { return fault() };
    VERSE.with(|verse| println!("{} {}", rooms::walk(depth), str::from_utf8(verse).unwrap()));
    ExitCode::Fine
}

#[inline(never)]
fn fault() -> ExitCode {
    unsafe { core::arch::asm!("ud2") };
    ExitCode::Fine
}
"#;

fn demo() -> Result<Demo> {
    let demo = Demo::new()?;
    files::write(&demo.path("src/lib.rs"), START)?;
    files::write(&demo.path("src/rooms.rs"), include_str!("rooms.rs"))?;
    demo.edit("Cargo.toml", "heap-kb = 256", SETTINGS)?;
    Ok(demo)
}

#[test]
fn it_gives_the_same_result_in_the_least_memory() -> Result<()> {
    let demo = demo()?;
    let [left, _] = memory::left(&demo)?;
    // The heap takes what it can before the overlays get any more than their least.
    demo.edit("Cargo.toml", "= 256", &format!("= {}\nmax-heap-kb = 65536", 256 + left / 4 * 4))?;
    demo.cargo_dos(&["build"])?.assert(0, "KB left on a 2 MB");

    for host in Host::all()? {
        let pc = if matches!(host, Host::Hdpmi(_)) { Pc::fast() } else { Pc::slow() };
        let pc = pc.host_without_swap(&host).game(&demo.path("target/dos")).program("DEMO");
        let expected = format!("{} Roses are red", rooms::walk(2));
        assert_eq!(pc.run("2")?.output.trim_end(), expected, "under {host}");
        let too_deep = pc.run("30")?;
        assert!(too_deep.output.contains("raise overlay-kb"), "{host}: {}", too_deep.output);
    }
    demo.cargo_dos(&["drive", "--", "fault"])?.assert(3, "in demo::fault, 0 bytes from its start");
    Ok(())
}

#[test]
fn mistakes_in_its_settings_are_named() -> Result<()> {
    let demo = demo()?;
    for (line, code, words) in [
        ("overlays.rooms.leads = ['room::<1,']", 1, "rooms needs an overlay-kb of at least 2"),
        ("overlays.rooms.leads = ['rooms::enter']", 1, "no function for its lead \"rooms::enter\""),
        ("overlays.rooms.lead = ['room']", 1, "unknown field `lead`"),
        ("pack = true", 1, "a program with overlays cannot be packed"),
        ("overlays.cellar.parts = ['demo::celar']", 0, "holds the overlay part \"demo::celar\""),
    ] {
        let settings = format!("{SETTINGS}\n{line}");
        demo.edit("Cargo.toml", SETTINGS, &settings)?;
        demo.cargo_dos(&["build"])?.assert(code, words);
        demo.edit("Cargo.toml", &settings, SETTINGS)?;
    }
    Ok(())
}

#[test]
fn a_lead_brings_in_its_whole_overlay_and_another_call_one_page() -> Result<()> {
    let program = r#"
    if arguments == "lead" { far::lead() } else { far::plain() }
    pc.remove("DEMO.EXE").unwrap();
    far::rest();
    println!("#;
    let demo = Demo::new()?;
    demo.edit("src/lib.rs", "\n    println!(", program)?;
    demo.edit("src/lib.rs", "\nfn play(", &(module("far", 1, 20_000) + "\nfn play("))?;
    let overlay = "overlays.far = { parts = ['demo::far'], leads = ['far::lead'] }\nheap-kb";
    demo.edit("Cargo.toml", "heap-kb", overlay)?;
    demo.cargo_dos(&["drive", "--", "lead"])?.assert(0, "Hello");
    demo.cargo_dos(&["drive", "--", "plain"])?.assert(1, "cannot read all of its EXE file");
    Ok(())
}

#[test]
fn two_leads_that_do_not_both_fit_stop_reading_the_disk() -> Result<()> {
    let program = r#"
    for round in 0..9 {
        far::lead();
        near::lead();
        if round == 3 {
            pc.remove("DEMO.EXE").unwrap();
        }
    }
    if arguments == "never" { far::rest(); near::rest() }
    println!("#;
    let demo = Demo::new()?;
    demo.edit("src/lib.rs", "\n    println!(", program)?;
    // Five pages each, in nine frames.
    let mut settings = "max-heap-kb = 65536\noverlay-kb = 84\n".to_owned();
    for (name, nops) in [("far", 1), ("near", 2)] {
        demo.edit("src/lib.rs", "\nfn play(", &(module(name, nops * 99, 39_000) + "\nfn play("))?;
        settings +=
            &format!("overlays.{name} = {{ parts = ['demo::{name}'], leads = ['::lead'] }}\n");
    }
    demo.edit("Cargo.toml", "heap-kb", &(settings + "heap-kb"))?;
    demo.cargo_dos(&["drive"])?.assert(0, "Hello");
    Ok(())
}

#[test]
fn the_request_for_the_disk_leaves_screen_and_palette_as_they_were() -> Result<()> {
    let demo = Demo::new()?;
    let call = "keys.poll(pc);\n        if keys.was_pressed(Key::ENTER) { far::plain() }";
    demo.edit("src/lib.rs", "keys.poll(pc);", call)?;
    // The request is written in this colour.
    demo.edit("src/lib.rs", "BLUE: u8 = 1;", "BLUE: u8 = 255;")?;
    let colours = "pc.set_palette(255, &[[9, 20, 40]]);\n    let mut frame";
    demo.edit("src/lib.rs", "let mut frame", colours)?;
    demo.edit("src/lib.rs", "\nfn play(", &(module("far", 1, 1) + "\nfn play("))?;
    demo.edit("Cargo.toml", "heap-kb", "overlays.far.parts = ['demo::far']\nheap-kb")?;
    demo.cargo_dos(&["build"])?.assert(0, "overlays");

    let mut session = Pc::fast().game(&demo.path("target/dos")).program("DEMO").start("/PLAY")?;
    session.wait_for_picture()?;
    session.wait(0.5)?;
    let (before, path) = (session.screenshot()?, session.drive_c().join("DEMO.EXE"));
    let exe = files::read(&path)?;
    fs::remove_file(&path)?;
    session.tap("enter")?;
    session.wait_until("white words on a black band", |screen| {
        let band = screen.crop(0, 84, 320, 24).pixels;
        BTreeSet::from_iter(band) == BTreeSet::from([[0; 3], [63; 3]])
    })?;
    files::write(&path, exe)?;
    session.wait_for_screen("the square as it was", &before)
}

/// A module whose functions are as long as these counts.
fn module(name: &str, lead: usize, rest: usize) -> String {
    let function = |name, nops| {
        format!(
            "#[inline(never)] pub fn {name}() {{ unsafe {{ asm!(\".fill {nops}, 1, 0x90\") }} }}"
        )
    };
    let functions = [("lead", lead), ("plain", lead + 1), ("rest", rest + lead)];
    let functions = functions.map(|(name, nops)| function(name, nops)).join("\n");
    format!("\n#[allow(unused)] mod {name} {{ use core::arch::asm;\n{functions} }}")
}
