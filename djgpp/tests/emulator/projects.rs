//! A new project, and every command in it.

use anyhow::Result;
use twoup_bridge::emulator::{Host, Pc};
use twoup_bridge::process::Run;
use twoup_bridge::{files, tools};

use crate::support::{Demo, TARGET, cargo_dos, checkout, share_profile};

const GREETING: &str = "Hello from Rust on DOS!";
const FILES_TABLE: &str = "[package.metadata.dos.files]";

#[test]
fn a_new_project_works_at_once() -> Result<()> {
    let demo = Demo::new()?;
    assert!(files::read_text(&demo.path("Cargo.toml"))?.contains(r#"git = "file://"#));
    demo.cargo_dos(&["build"])?.assert(0, "KB left on a 2 MB PC");
    let size = files::read(&demo.path("target/dos/DEMO.EXE"))?.len();
    assert!(size <= 40_000, "DEMO.EXE has {size} bytes");

    demo.cargo_dos(&["run"])?.assert(0, GREETING);
    demo.cargo_dos(&["drive", "shot prompt.png"])?.assert(0, GREETING);
    let script = "hold left 0.5; shot left.png; key esc; end";
    demo.cargo_dos(&["drive", script, "--", "/PLAY"])?.assert(0, "Saved left.png");

    let tests = demo.cargo_dos(&["test"])?;
    tests.assert(0, "the_square_stays_on_the_screen ... ok");
    tests.assert(0, "an_arrow_key_moves_the_square ... ok");
    assert!(demo.path("target/screenshots/square.png").is_file());
    demo.cargo_dos(&["test", "--host", "qdpmi"])?.assert(1, "no DPMI host qdpmi is at hand");
    demo.cargo_dos(&["lint"])?.assert(0, "with Clippy for DOS");
    cargo_dos(&demo.path(".."), &["new", "demo"])?.assert(1, "demo is already there");
    Ok(())
}

#[test]
fn the_floppy_image_holds_the_program_and_its_folders() -> Result<()> {
    let demo = Demo::new()?;
    files::write(&demo.path("maps/deep/one.txt"), "first\n")?;
    demo.edit("Cargo.toml", FILES_TABLE, &format!("{FILES_TABLE}\nMAPS = 'maps'"))?;
    demo.cargo_dos(&["dist"])?.assert(0, "KB left on a 1.44 MB floppy");
    let outcome = Pc::slow()
        .game(&demo.path("target/dist"))
        .host(&Host::Minidpmi)
        .before("IMGMOUNT A DEMO.IMG -t floppy")
        .before("A:")
        .program("DEMO")
        .after(r"COPY MAPS\DEEP\ONE.TXT C:\")
        .run("")?;
    assert!(outcome.output.starts_with(GREETING), "{}", outcome.output);
    assert_eq!(outcome.file("ONE.TXT")?, b"first\r\n");

    files::write(&demo.path("maps/huge.bin"), vec![0; 1440 * 1024])?;
    demo.cargo_dos(&["dist"])?.assert(1, "KB too much for a 1.44 MB floppy");
    Ok(())
}

#[test]
fn a_packed_program_is_smaller_and_a_cut_one_says_so() -> Result<()> {
    let demo = Demo::new()?;
    let build = || {
        demo.cargo_dos(&["build"])?.assert(0, "Built");
        files::read(&demo.path("target/dos/DEMO.EXE"))
    };
    let plain = build()?;
    demo.edit("Cargo.toml", "heap-kb", "pack = true\nheap-kb")?;
    assert!(build()?.len() < plain.len() * 3 / 4);
    for host in Host::all()? {
        let pc = Pc::slow().host(&host).game(&demo.path("target/dos")).program("DEMO");
        assert!(pc.run("")?.output.starts_with(GREETING), "under {host}");
        let cut = pc.file("DEMO.EXE", &plain[..plain.len() - 600]).run("")?;
        assert_eq!(cut.output, "DEMO cannot read all of its EXE file. Copy it again.\n");
        assert_eq!(cut.errorlevel, 1);
    }
    Ok(())
}

#[test]
fn floats_work_in_software_unless_they_are_denied() -> Result<()> {
    let demo = Demo::new()?;
    let sum = r#"println!("{}", (arguments.len() as f32 * 2.5) as u32);"#;
    demo.edit("src/lib.rs", &format!(r#"println!("{GREETING}");"#), sum)?;
    demo.cargo_dos(&["drive", "--", "FOUR"])?.assert(0, "10\nAdd /PLAY");
    demo.edit("Cargo.toml", "heap-kb", "floats = false\nheap-kb")?;
    demo.cargo_dos(&["build"])?.assert(1, "the program does float arithmetic");
    Ok(())
}

#[test]
fn outside_a_project_it_sets_up_and_says_how_to_make_one() -> Result<()> {
    let nowhere = tempfile::tempdir()?;
    cargo_dos(nowhere.path(), &["setup"])?.assert(0, "Ready");
    cargo_dos(nowhere.path(), &["build"])?.assert(1, "`cargo dos new NAME`");
    Ok(())
}

#[test]
fn the_checkouts_alias_still_works_once_the_tool_is_installed() -> Result<()> {
    cargo_dos(&checkout(), &["setup"])?.assert(0, "Ready");
    Ok(())
}

#[test]
fn the_crates_can_be_packaged() -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let mut cargo = tools::rust::cargo();
    cargo.arg("--config").arg(share_profile(scratch.path())?);
    cargo.current_dir(checkout()).args(["package", "--allow-dirty", "--target-dir"]).arg(&*TARGET);
    cargo.args(["-p", "dos-platform", "-p", "dos-runtime", "-p", "twoup-bridge"]).read()?;
    Ok(())
}
