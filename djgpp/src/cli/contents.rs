//! The files that ship with a program.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use twoup_bridge::dpmi::CWSDPMI;
use twoup_bridge::process::Run;
use twoup_bridge::project::is_short_name;
use twoup_bridge::{files, tools};

use crate::program::Program;
use crate::{kit, rust};

/// Any target with no operating system selects the same packages as ours.
const BARE_TARGET: &str = "x86_64-unknown-none";

/// Files by their paths, with `/` after a folder.
pub type Files = BTreeMap<String, Vec<u8>>;

pub fn write(contents: &Files, folder: &Path) -> Result<()> {
    contents.iter().try_for_each(|(name, bytes)| files::write(&folder.join(name), bytes))
}

/// Fails if DOS could not tell the file from one that is there.
pub fn add(contents: &mut Files, path: &str, bytes: Vec<u8>) -> Result<()> {
    let ours = in_dos(path) + "/";
    let clashes = |other: &&String| {
        let theirs = in_dos(other) + "/";
        ours.starts_with(&theirs) || theirs.starts_with(&ours)
    };
    if let Some(other) = contents.keys().find(clashes) {
        anyhow::bail!("{path} and {other} cannot both ship, as DOS has one name for them");
    }
    contents.insert(path.into(), bytes);
    Ok(())
}

/// What DOS makes of a path when it unzips it: capitals, and each name cut to 8.3.
pub fn in_dos(path: &str) -> String {
    let cut = |text: &str, most| text.chars().take(most).collect::<String>().to_ascii_uppercase();
    let name = |name: &str| match name.rsplit_once('.') {
        Some((stem, extension)) => format!("{}.{}", cut(stem, 8), cut(extension, 3)),
        None => cut(name, 8),
    };
    path.split('/').map(name).collect::<Vec<_>>().join("/")
}

/// The project's `files`. The program opens these, so DOS must take their names as they are.
pub fn beside_exe(program: &Program) -> Result<Files> {
    let mut contents = Files::new();
    for (path, bytes) in gather(program, &program.settings.files)? {
        let path = path.to_ascii_uppercase();
        ensure!(path == in_dos(&path), "DOS would cut {path} to {}. Rename it", in_dos(&path));
        add(&mut contents, &path, bytes)?;
    }
    Ok(contents)
}

/// Adds the project's `dist-files` and the notices.
pub fn release(program: &Program, mut contents: Files) -> Result<Files> {
    let text = |text: &str| files::dos_text(&program.fill(text)).into_bytes();
    add(&mut contents, "NOTICES.TXT", text(&(kit::NOTICES.to_owned() + &packages(program)?)))?;
    if contents.contains_key(CWSDPMI) {
        add(&mut contents, "CWSDPMI.TXT", text(kit::CWSDPMI_NOTICE))?;
    }
    for (path, bytes) in gather(program, &program.settings.dist_files)? {
        add(&mut contents, &path, bytes)?;
    }
    Ok(contents)
}

fn gather(program: &Program, table: &BTreeMap<String, String>) -> Result<Vec<(String, Vec<u8>)>> {
    let mut found = Vec::new();
    for (name, source) in table {
        let extensions = &program.settings.text_extensions;
        collect(name, &program.root.join(source), extensions, &mut found)
            .with_context(|| format!("cannot ship {name}, which [package.metadata.dos] lists"))?;
    }
    Ok(found)
}

fn collect(
    path: &str,
    source: &Path,
    text_extensions: &[String],
    found: &mut Vec<(String, Vec<u8>)>,
) -> Result<()> {
    ensure!(
        in_dos(path).split('/').all(is_short_name),
        "{path} is no path for DOS: use letters, digits, - and _, one dot, and / after a folder"
    );
    if source.is_dir() {
        for entry in files::list(source)? {
            let name = files::name(&entry);
            if !name.starts_with('.') {
                collect(&format!("{path}/{name}"), &entry, text_extensions, found)?;
            }
        }
        return Ok(());
    }
    let (bytes, extension) = (files::read(source)?, path.rsplit('.').next().unwrap_or_default());
    let is_text = text_extensions.iter().any(|known| known.eq_ignore_ascii_case(extension));
    found.push((path.into(), if is_text { with_dos_line_ends(&bytes) } else { bytes }));
    Ok(())
}

/// By bytes, so that text in any code page stays as it is.
fn with_dos_line_ends(text: &[u8]) -> Vec<u8> {
    let mut result = Vec::new();
    for &byte in text {
        if byte == b'\n' && result.last() != Some(&b'\r') {
            result.push(b'\r');
        }
        result.push(byte);
    }
    result
}

/// A line for each Rust package in the program, with its licence.
fn packages(program: &Program) -> Result<String> {
    let mut cargo = tools::rust::cargo();
    cargo.arg("tree").args(rust::selection(program)).args(["--target", BARE_TARGET]);
    cargo.args(["--edges", "normal,no-proc-macro", "--prefix", "none", "--no-dedupe"]);
    let tree = cargo.args(["--format", "{p}\t{l}"]).read()?;
    let line = |line: &str| {
        let (package, licence) = line.split_once('\t').unwrap_or((line, ""));
        // What follows the version is a path or an address on this machine.
        let package = package.split(" (").next().unwrap_or(package);
        format!("  {package}: {licence}\n")
    };
    Ok(tree.lines().skip(1).map(line).collect::<BTreeSet<_>>().into_iter().collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_ships_whole_and_only_text_changes() {
        let source = tempfile::tempdir().unwrap();
        for name in ["A.TXT", "DEEP/B.BIN", ".hidden"] {
            files::write(&source.path().join(name), b"\x8e\n\r\n").unwrap();
        }
        let mut found = Vec::new();
        collect("DATA", source.path(), &["txt".into()], &mut found).unwrap();
        let expected = [("DATA/A.TXT", &b"\x8e\r\n\r\n"[..]), ("DATA/DEEP/B.BIN", b"\x8e\n\r\n")];
        assert_eq!(found, expected.map(|(name, bytes)| (name.to_owned(), bytes.to_vec())));
    }

    #[test]
    fn a_path_that_dos_cannot_hold_is_refused() {
        for path in ["../UP.TXT", "/ROOT", "A B.TXT", "A.B.C", "Ä.TXT", ""] {
            let error = collect(path, Path::new("none"), &[], &mut Vec::new()).unwrap_err();
            assert!(error.to_string().starts_with(&format!("{path} is no path")), "{error}");
        }
    }

    #[test]
    fn two_files_may_not_share_a_name_in_dos() {
        let mut contents = Files::from([("link/hosting-1.conf".into(), Vec::new())]);
        for path in ["LINK/hosting-2.conf", "LINK"] {
            assert!(add(&mut contents, path, Vec::new()).is_err(), "{path}");
        }
        add(&mut contents, "LINK.TXT", Vec::new()).unwrap();
    }
}
