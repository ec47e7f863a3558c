//! What `cargo dos dist` writes, tried as a player gets it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use tempfile::TempDir;
use twoup_bridge::process::Run;
use twoup_bridge::{files, project, tools};

use crate::support::*;

/// The folder of the release, which is built once for all these tests.
pub static DIST: LazyLock<PathBuf> =
    LazyLock::new(|| dist(&project::root()).expect("cannot build"));

fn dist(checkout: &Path) -> Result<PathBuf> {
    // This test program is in `deps`, below the bridge that `cargo dos test` has just built.
    let bridge = env::current_exe()?.ancestors().nth(2).context("no folder")?.join("cargo-dos");
    Command::new(bridge).arg("dist").current_dir(checkout).read()?;
    Ok(checkout.join("target/dist"))
}

fn unzip() -> Result<TempDir> {
    let folder = tempfile::tempdir()?;
    Command::new(tools::UNZIP.get()?).current_dir(&folder).arg(DIST.join("TWOUP.ZIP")).read()?;
    Ok(folder)
}

fn plays_alike_in_both_emulators(game: &str) -> Result<()> {
    let folder = unzip()?;
    let arguments = format!("{game} /DEMO /FAST /SEED:7");
    let pc = Pc::slow().game(folder.path()).play_bat();
    let (new, old) = (pc.run(&arguments)?, pc.dosbox_074().run(&arguments)?);
    assert!(new.output.starts_with(&format!("{} result=", game.to_lowercase())), "{}", new.output);
    assert_eq!(old.output, new.output);
    assert_eq!((new.errorlevel, old.errorlevel), (0, 0));
    Ok(())
}

#[test]
fn the_zip_plays_fruit_popper() -> Result<()> {
    plays_alike_in_both_emulators("FRUIT")
}

#[test]
fn the_zip_plays_grunion() -> Result<()> {
    plays_alike_in_both_emulators("GRUNION")
}

#[test]
fn the_zip_plays_mindless() -> Result<()> {
    plays_alike_in_both_emulators("MINDLESS")
}

#[test]
fn play_bat_passes_on_arguments_and_errorlevel() -> Result<()> {
    let folder = unzip()?;
    let as_shipped = Pc::slow().game(folder.path()).play_bat();
    for pc in [as_shipped.clone(), as_shipped.before("DEL CWSDPMI.EXE")] {
        let outcome = pc.run("/NOJOY /NONSENSE")?;
        assert!(outcome.output.contains("/NONSENSE"), "{}", outcome.output);
        assert_eq!(outcome.errorlevel, 1);
    }
    Ok(())
}

/// Each PC does what its configuration file says, with the settings of a reference PC.
#[test]
fn the_zip_links_two_pcs_by_its_own_batch_files() -> Result<()> {
    let folder = unzip()?;
    let settings = |name: &str| -> Result<(String, String)> {
        let text = files::read_text(&folder.path().join(name))?;
        let (settings, command) = text.trim_end().rsplit_once('\n').context("one line")?;
        Ok((settings.split_once("[sdl]").context("no settings")?.1.into(), command.into()))
    };
    let pc = |conf: &str, arguments: &str| -> Result<Pc> {
        let (own, batch) = settings(conf)?;
        assert!(own == settings("dosbox-x.conf")?.0 && own.contains("\nipx = true"), "{conf}");
        let pc = Pc::fast().game(folder.path()).set("ipx ipx=true").real_time();
        let pc = pc.file("KEY.TXT", " ").file("POND.GDN", short_garden());
        Ok(pc.after(format!("COMMAND /C {batch} {arguments} /DEMO <KEY.TXT >LINK.TXT")))
    };
    let host = pc("host.conf", "/GARDEN:POND.GDN")?.spawn("/?")?;
    let guest = pc("join.conf", "127.0.0.1")?.run("/?")?;
    let [host, guest] = [host.finish()?, guest].map(|it| it.file("LINK.TXT"));
    let (host, guest) = (String::from_utf8(host?)?, String::from_utf8(guest?)?);
    let result = host.lines().last().filter(|line| line.starts_with("fruit result="));
    assert!(result.is_some() && result == guest.lines().last(), "{host}\n{guest}");
    Ok(())
}

#[test]
fn the_files_suit_dos() -> Result<()> {
    let folder = unzip()?;
    let gardens = folder.path().join("GARDENS");
    for path in [files::list(folder.path())?, files::list(&gardens)?].concat() {
        if path == gardens {
            continue;
        }
        let (name, bytes) = (files::name(&path), files::read(&path)?);
        let (stem, extension) = name.split_once('.').context("no extension")?;
        let is_short = stem.len() <= 8 && extension.len() == 3 && name == name.to_uppercase();
        assert!(is_short || extension == "conf", "{name}");
        if extension == "EXE" {
            continue;
        }
        for line in String::from_utf8(bytes)?.split_inclusive('\n') {
            let fits = line.strip_suffix("\r\n").is_some_and(|text| text.len() < 80);
            assert!(fits && line.is_ascii(), "{name}: {line:?}");
        }
    }
    Ok(())
}

#[test]
fn the_program_names_no_folder_of_this_machine() -> Result<()> {
    LazyLock::force(&DIST);
    let unpacked = files::read_text(&project::output("bridge/i386-dos/dos-release/program.exe"))?;
    assert!(unpacked.contains("src/dos/"), "panic messages should name source files");
    for folder in [project::root().to_string_lossy().as_ref(), ".cargo", ".rustup", "rustlib"] {
        assert!(!unpacked.contains(folder), "{folder}");
    }
    Ok(())
}

#[test]
fn another_checkout_builds_the_same_bytes() -> Result<()> {
    let ours = &*DIST;
    let checkout = tempfile::tempdir()?;
    for path in files::list(&project::root())? {
        match &*files::name(&path) {
            "target" | ".git" => {}
            name if path.is_dir() => files::copy_folder(&path, &checkout.path().join(name))?,
            name => files::copy(&path, &checkout.path().join(name))?,
        }
    }
    files::remove_folder(&checkout.path().join("web/node_modules"))?;
    let theirs = dist(checkout.path())?;
    for name in ["TWOUP.ZIP", "TWOUP.IMG", "twoup-web.zip"] {
        assert!(
            files::read(&ours.join(name))? == files::read(&theirs.join(name))?,
            "{name} differs"
        );
    }
    Ok(())
}
