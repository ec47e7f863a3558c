//! Floppies: what fits on one, and the image of a 1.44 MB one.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{Cursor, Write};

use anyhow::{Context, Result};
use fatfs::{FatType, FileSystem, FormatVolumeOptions, FsOptions};

use crate::contents::{Files, in_dos};

const IMAGE_SIZE: usize = 1440 * 1024;
const FOLDER_ENTRY_SIZE: usize = 32;

struct Format {
    kb: u32,
    name: &'static str,
    cluster: usize,
    /// What the boot sector, the two FATs and the root folder leave.
    clusters: usize,
}

const FORMATS: [Format; 4] = [
    Format { kb: 360, name: "360 KB", cluster: 1024, clusters: 354 },
    Format { kb: 720, name: "720 KB", cluster: 1024, clusters: 713 },
    Format { kb: 1200, name: "1.2 MB", cluster: 512, clusters: 2371 },
    Format { kb: 1440, name: "1.44 MB", cluster: 512, clusters: 2847 },
];

/// What a release leaves of a floppy.
pub struct Space {
    format: &'static str,
    /// Negative if it does not fit.
    bytes: isize,
}

impl Space {
    pub fn after(release: &Files, floppy_kb: u32) -> Result<Self> {
        let format = FORMATS.iter().find(|format| format.kb == floppy_kb);
        let format = format.context("floppy-kb is one of 360, 720, 1200 and 1440")?;
        let folders = folders(release).into_values().map(|entries| entries * FOLDER_ENTRY_SIZE);
        let sizes = release.values().map(Vec::len).chain(folders);
        let used: usize = sizes.map(|size| size.div_ceil(format.cluster)).sum();
        let bytes = (format.clusters as isize - used as isize) * format.cluster as isize;
        Ok(Self { format: format.name, bytes })
    }

    pub fn is_enough(&self) -> bool {
        self.bytes >= 0
    }
}

impl fmt::Display for Space {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (kb, format) = (self.bytes.div_euclid(1024).abs(), self.format);
        let verdict = if self.is_enough() { "left on" } else { "too much for" };
        write!(formatter, "{kb} KB {verdict} a {format} floppy")
    }
}

/// Each folder's path in DOS, parents first, and how many entries it has with `.` and `..`.
fn folders(release: &Files) -> BTreeMap<String, usize> {
    let mut folders = BTreeMap::new();
    for path in release.keys() {
        let path = in_dos(path);
        for (end, _) in path.rmatch_indices('/') {
            let entries = folders.entry(path[..end].to_owned()).or_insert(2);
            *entries += 1;
            // Only a new folder is a further entry of its parent.
            if *entries > 3 {
                break;
            }
        }
    }
    folders
}

pub fn image(release: &Files, title: &str) -> Result<Vec<u8>> {
    let mut label = [b' '; 11];
    let letters =
        title.bytes().filter(|byte| byte.is_ascii_alphanumeric() || b" -_".contains(byte));
    label.iter_mut().zip(letters).for_each(|(place, letter)| *place = letter.to_ascii_uppercase());
    let mut image = Cursor::new(vec![0; IMAGE_SIZE]);
    let format = FormatVolumeOptions::new()
        .fat_type(FatType::Fat12)
        .bytes_per_cluster(512)
        .max_root_dir_entries(224)
        .media(0xF0)
        .sectors_per_track(18)
        .heads(2)
        .volume_id(0x2002_0386)
        .volume_label(label);
    fatfs::format_volume(&mut image, format)?;
    image.set_position(0);
    let volume = FileSystem::new(&mut image, FsOptions::new().time_provider(&Epoch))?;
    let cannot = |path: &str| format!("cannot put {path} on the floppy");
    for folder in folders(release).keys() {
        volume.root_dir().create_dir(folder).with_context(|| cannot(folder))?;
    }
    for (path, bytes) in release {
        let file = volume.root_dir().create_file(&in_dos(path));
        file.and_then(|mut file| file.write_all(bytes)).with_context(|| cannot(path))?;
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

    /// Takes four clusters of 512 bytes besides the EXE: two files and two folders.
    fn release_of(size: usize) -> Files {
        let files = [("DEMO.EXE", size), ("dosbox-x.conf", 1), ("A/B/C.TXT", 1)];
        files.into_iter().map(|(name, size)| (name.into(), vec![0xAA; size])).collect()
    }

    #[test]
    fn a_floppy_can_be_filled_but_not_overfilled() {
        let (full, overfull) = (release_of(2843 * 512), release_of(2843 * 512 + 1));
        let space = |release| Space::after(release, 1440).unwrap().to_string();
        assert_eq!(space(&full), "0 KB left on a 1.44 MB floppy");
        assert_eq!(space(&overfull), "1 KB too much for a 1.44 MB floppy");
        assert_eq!(image(&full, "").unwrap().len(), IMAGE_SIZE);
        assert!(image(&overfull, "").is_err());
    }

    #[test]
    fn the_image_has_the_standard_layout_and_short_names_alone() {
        let image = image(&release_of(1), "My demo: the sequel").unwrap();
        assert_eq!(image[11..28], [0, 2, 1, 1, 0, 2, 224, 0, 0x40, 0x0B, 0xF0, 9, 0, 18, 0, 2, 0]);
        let names = |sectors: &[u8]| -> Vec<String> {
            let entries = sectors.chunks(FOLDER_ENTRY_SIZE).filter(|entry| entry[0] != 0);
            entries.map(|entry| String::from_utf8_lossy(&entry[..11]).into()).collect()
        };
        let root = ["MY DEMO THE", "A          ", "DEMO    EXE", "DOSBOX-XCON"];
        assert_eq!(names(&image[19 * 512..33 * 512]), root);
        assert_eq!(
            names(&image[33 * 512..34 * 512]),
            [".          ", "..         ", "B          "]
        );
    }
}
