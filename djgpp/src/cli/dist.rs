//! `cargo dos dist`: the ZIP and the floppy image. The same sources always give the same bytes.

use std::collections::BTreeSet;
use std::io::{Cursor, Write};

use anyhow::{Context, Result, ensure};
use fatfs::{FatType, FileSystem, FormatVolumeOptions, FsOptions};
use twoup_bridge::dpmi::CWSDPMI;
use twoup_bridge::process::{Run, status};
use twoup_bridge::{files, project, tools};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::build::{self, Files, dos_text};
use crate::rust::Profile;

const EMULATOR_SETTINGS: &str = "dosbox-x.conf";
/// What DOS makes of that name when it unzips it.
const EMULATOR_SETTINGS_IN_DOS: &str = "DOSBOX-X.CON";
const IMAGE_SIZE: usize = 1440 * 1024;
const CLUSTER: usize = 512;
/// What the boot sector, the two FATs and the root folder leave of a 1.2 MB floppy.
const FLOPPY_CLUSTERS: usize = 2371;
/// Any target with no operating system selects the same packages as ours.
const BARE_TARGET: &str = "x86_64-unknown-none";

pub fn execute() -> Result<()> {
    let mut release = build::game_files(Profile::Release)?;
    release.insert("README.TXT", dos_text(&project::bridge_file("dos/README.TXT"))?);
    release.insert("LICENSE.TXT", dos_text(&project::root().join("LICENSE"))?);
    release.insert("NOTICES.TXT", notices()?);
    release.insert(EMULATOR_SETTINGS, dos_text(&project::root().join(EMULATOR_SETTINGS))?);
    if release.contains_key(CWSDPMI) {
        release.insert("CWSDPMI.TXT", dos_text(&project::bridge_file("dos/CWSDPMI.TXT"))?);
    } else {
        eprintln!(
            "warning: this release has no CWSDPMI.EXE, so it will not start under EMM386. \
             Set the variable CWSDPMI to the path of that file to include it."
        );
    }

    let folder = project::output("dist");
    files::empty_folder(&folder)?;
    let (image, archive) = (floppy(&release)?, zip(&release)?);
    files::write(&folder.join("TWOUP.IMG"), image)?;
    files::write(&folder.join("TWOUP.ZIP"), &archive)?;
    files::copy(&Profile::Release.folder().join("TWOUP.MAP"), &folder.join("TWOUP.MAP"))?;
    for (name, bytes) in &release {
        status("Packed", format!("{name:13} {:7} bytes", bytes.len()));
    }
    status("Wrote", format!("target/dist/TWOUP.ZIP ({} bytes)", archive.len()));
    let free = (FLOPPY_CLUSTERS - clusters(&release)) / 2;
    status("Wrote", format!("target/dist/TWOUP.IMG (1.44 MB; a 1.2 MB floppy has {free} KB left)"));
    Ok(())
}

fn notices() -> Result<Vec<u8>> {
    let mut cargo = tools::rust::cargo();
    cargo.args(["tree", "--package", "twoup", "--features", "dos", "--target", BARE_TARGET]);
    cargo.args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--no-dedupe"]);
    let tree = cargo.args(["--format", "  {p}: {l}"]).read()?;
    let packages: BTreeSet<&str> = tree.lines().skip(1).collect();
    let list: String = packages.into_iter().flat_map(|line| [line, "\n"]).collect();
    let heading = files::read_text(&project::bridge_file("dos/NOTICES.TXT"))?;
    Ok(files::dos_text(&(heading + &list)).into_bytes())
}

fn zip(release: &Files) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    // Deflate is the newest method that PKUNZIP knows. The default date is the first of 1980.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(9))
        .last_modified_time(zip::DateTime::default());
    for (name, bytes) in release {
        archive.start_file(*name, options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

fn clusters(release: &Files) -> usize {
    release.values().map(|bytes| bytes.len().div_ceil(CLUSTER)).sum()
}

fn floppy(release: &Files) -> Result<Vec<u8>> {
    let needed = clusters(release);
    ensure!(
        needed <= FLOPPY_CLUSTERS,
        "the release takes {} KB, but a 1.2 MB floppy holds {} KB of files",
        needed.div_ceil(2),
        FLOPPY_CLUSTERS / 2
    );
    let mut image = Cursor::new(vec![0; IMAGE_SIZE]);
    let format = FormatVolumeOptions::new()
        .fat_type(FatType::Fat12)
        .bytes_per_cluster(CLUSTER as u32)
        .max_root_dir_entries(224)
        .media(0xF0)
        .sectors_per_track(18)
        .heads(2)
        .volume_id(0x2002_0386)
        .volume_label(*b"TWO UP     ");
    fatfs::format_volume(&mut image, format)?;
    image.set_position(0);
    let volume = FileSystem::new(&mut image, FsOptions::new().time_provider(&Epoch))?;
    for (&name, bytes) in release {
        let name = if name == EMULATOR_SETTINGS { EMULATOR_SETTINGS_IN_DOS } else { name };
        let written =
            volume.root_dir().create_file(name).and_then(|mut file| file.write_all(bytes));
        written.with_context(|| format!("cannot put {name} on the floppy"))?;
    }
    volume.unmount()?;
    Ok(image.into_inner())
}

/// The first day that DOS knows.
#[derive(Debug)]
struct Epoch;

impl fatfs::TimeProvider for Epoch {
    fn get_current_date(&self) -> fatfs::Date {
        fatfs::Date { year: 1980, month: 1, day: 1 }
    }

    fn get_current_date_time(&self) -> fatfs::DateTime {
        let time = fatfs::Time { hour: 0, min: 0, sec: 0, millis: 0 };
        fatfs::DateTime { date: self.get_current_date(), time }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn release_of(size: usize) -> Files {
        Files::from([("TWOUP.EXE", vec![0xAA; size]), (EMULATOR_SETTINGS, vec![b'#'])])
    }

    #[test]
    fn a_floppy_can_be_filled_but_not_overfilled() {
        let room = (FLOPPY_CLUSTERS - 1) * CLUSTER;
        assert_eq!(floppy(&release_of(room)).unwrap().len(), IMAGE_SIZE);
        let error = floppy(&release_of(room + 1)).unwrap_err().to_string();
        assert_eq!(error, "the release takes 1186 KB, but a 1.2 MB floppy holds 1185 KB of files");
    }

    #[test]
    fn the_floppy_has_the_standard_layout_and_short_names_alone() {
        let image = floppy(&release_of(1)).unwrap();
        let parameters_of_1440_kb = [0, 2, 1, 1, 0, 2, 224, 0, 0x40, 0x0B, 0xF0, 9, 0, 18, 0, 2, 0];
        assert_eq!(image[11..28], parameters_of_1440_kb);
        let root = image[19 * 512..33 * 512].chunks(32).filter(|entry| entry[0] != 0);
        let names: Vec<_> = root.map(|entry| String::from_utf8_lossy(&entry[..11])).collect();
        assert_eq!(names, ["TWO UP     ", "TWOUP   EXE", "DOSBOX-XCON"]);
    }
}
