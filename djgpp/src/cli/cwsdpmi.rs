//! Downloads CWSDPMI. Only `cargo dos setup --cwsdpmi` comes here.

use std::io::{Cursor, Read};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use twoup_bridge::dpmi::{CWSDPMI, CWSDPMI_CACHE_ENTRY};
use twoup_bridge::files;
use twoup_bridge::process::{Run, status};
use twoup_bridge::tools::{Tool, cache};
use zip::ZipArchive;

pub const URL: &str = "https://sandmann.dotster.com/cwsdpmi/csdpmi7b.zip";
const R7_SHA_256: &str = "2de899fecaa90632b8b9bdfc0305cb0375e59ae252c37e32d06c1ed3f98a8f44";
/// Many times the size of the archive, and of the program in it.
const SIZE_LIMIT: u64 = 1 << 20;
const CURL: Tool = Tool::new("curl", "curl", "https://curl.se");

pub fn install() -> Result<()> {
    status("Downloading", URL);
    let fill = |folder: &Path| download(Command::new(CURL.get()?), URL, R7_SHA_256, folder);
    cache::entry(CWSDPMI_CACHE_ENTRY, fill).map(drop).context(
        "CWSDPMI was not set up. Get csdpmi7b.zip from a DJGPP mirror, in current/v2misc, \
         and name its CWSDPMI.EXE in the variable CWSDPMI",
    )
}

/// Puts the archive's `CWSDPMI.EXE` in the folder, if it has this hash.
fn download(mut curl: Command, url: &str, sha_256: &str, folder: &Path) -> Result<()> {
    let archive = tempfile::NamedTempFile::new()?;
    curl.args(["--fail", "--silent", "--show-error", "--location", "--max-time", "120"]);
    curl.args(["--max-filesize", &SIZE_LIMIT.to_string(), "--output"]).arg(archive.path());
    curl.arg(url).read().with_context(|| format!("cannot download {url}"))?;
    let program = extract(files::read(archive.path())?)
        .with_context(|| format!("{url} is no ZIP archive that holds {CWSDPMI}"))?;
    let found = hash(&program);
    ensure!(found == sha_256, "the SHA-256 of {CWSDPMI} in {url} is {found}, and not {sha_256}");
    files::write(&folder.join(CWSDPMI), program)
}

fn extract(archive: Vec<u8>) -> Result<Vec<u8>> {
    let mut archive = ZipArchive::new(Cursor::new(archive))?;
    let is_it = |path: &&str| files::name(Path::new(path)).eq_ignore_ascii_case(CWSDPMI);
    let path = archive.file_names().find(is_it).context("no such file")?.to_owned();
    let mut program = Vec::new();
    archive.by_name(&path)?.take(SIZE_LIMIT).read_to_end(&mut program)?;
    Ok(program)
}

fn hash(bytes: &[u8]) -> String {
    format!("{:x}", Sha256::digest(bytes))
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::{Ipv4Addr, TcpListener};
    use std::thread;

    use super::*;
    use crate::contents::Files;

    /// The SHA-256 of "abc", from the standard's own examples.
    const ABC: &str = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

    fn archive(name: &str, program: &str) -> Vec<u8> {
        let files = [("bin/cwsdpmi.doc", "A made-up manual."), (name, program)];
        crate::dist::zip(&Files::from(files.map(|(name, text)| (name.into(), text.into()))))
            .unwrap()
    }

    /// Downloads from a server on loopback that hangs up `lost` bytes early. A failure must leave
    /// nothing behind.
    fn fetch(status: &'static str, body: Vec<u8>, lost: usize) -> Result<Vec<u8>, String> {
        let server = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let url = format!("http://{}/csdpmi7b.zip", server.local_addr().unwrap());
        thread::spawn(move || {
            let (mut client, _) = server.accept().unwrap();
            BufReader::new(&client).lines().find(|line| line.as_ref().unwrap().is_empty());
            write!(client, "HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n", body.len()).unwrap();
            client.write_all(&body[..body.len() - lost]).unwrap();
        });
        let mut curl = Command::new(CURL.get().unwrap());
        curl.args(["--disable", "--noproxy", "*"]);
        let folder = tempfile::tempdir().unwrap();
        let result = download(curl, &url, ABC, folder.path());
        assert_eq!(files::list(folder.path()).unwrap().len(), usize::from(result.is_ok()));
        result.and_then(|()| files::read(&folder.path().join(CWSDPMI))).map_err(|it| it.to_string())
    }

    #[test]
    fn the_program_with_the_right_hash_is_kept() {
        assert_eq!(fetch("200 OK", archive("bin/CWSDPMI.EXE", "abc"), 0).unwrap(), b"abc");
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        for (status, body, lost, cause) in [
            ("200 OK", archive("bin/CWSDPMI.EXE", "abd"), 0, "the SHA-256 of CWSDPMI.EXE"),
            ("200 OK", archive("bin/CWSDPMI.EXE", "abc"), 30, "cannot download"),
            ("200 OK", archive("bin/CWSDPR0.EXE", "abc"), 0, "no ZIP archive that holds"),
            ("200 OK", b"<html>".into(), 0, "no ZIP archive that holds"),
            ("404 Not Found", Vec::new(), 0, "cannot download"),
        ] {
            let error = fetch(status, body, lost).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }
}
