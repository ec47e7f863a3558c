//! `cargo dos dist`: the ZIP and the floppy image. The same sources always give the same bytes.

use std::io::{Cursor, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use twoup_bridge::dpmi::CWSDPMI;
use twoup_bridge::files;
use twoup_bridge::process::status;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::contents::{self, Files};
use crate::program::Program;
use crate::{build, floppy, web};

pub fn execute(program: &Program) -> Result<()> {
    let release = write(program, "dist")?;
    if web::exists(program) {
        web::pack(program, &release)?;
    }
    Ok(())
}

/// Leaves the release for DOS in a folder of this name below `target/`, and returns that.
pub fn write(program: &Program, folder_name: &str) -> Result<PathBuf> {
    let built = build::in_memory(program)?;
    let release = contents::release(program, built.files)?;
    if !release.contains_key(CWSDPMI) {
        eprintln!(
            "warning: this release has no CWSDPMI.EXE, so it will not start under EMM386. \
             `cargo dos setup --cwsdpmi` downloads it, or the variable CWSDPMI can name a copy."
        );
    }
    let space = floppy::Space::after(&release, program.settings.floppy_kb)?;
    ensure!(space.is_enough(), "the release is {space}");

    let folder = program.output(folder_name);
    files::empty_folder(&folder)?;
    for (name, bytes) in &release {
        status("Packed", format!("{name:21} {:7} bytes", bytes.len()));
    }
    for (extension, bytes) in [
        ("ZIP", zip(&release)?),
        ("IMG", floppy::image(&release, &program.settings.title)?),
        ("MAP", files::read(&program.map())?),
    ] {
        let name = program.file(extension);
        files::write(&folder.join(&name), &bytes)?;
        status("Wrote", format!("target/{folder_name}/{name} ({} bytes)", bytes.len()));
    }
    status("Disk", space);
    status("Memory", built.footprint);
    Ok(folder)
}

pub fn zip(release: &Files) -> Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    // Deflate is the newest method that PKUNZIP knows. The default date is the first of 1980.
    let options = SimpleFileOptions::default()
        .compression_method(CompressionMethod::Deflated)
        .compression_level(Some(9))
        .last_modified_time(zip::DateTime::default());
    for (name, bytes) in release {
        archive.start_file(name, options)?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
