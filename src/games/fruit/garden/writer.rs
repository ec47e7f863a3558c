//! Saves a garden as a `*.GDN` file.

use alloc::format;
use alloc::string::String;

use super::files::TEXT_EXTENSION;
use super::{FOLDER, Garden};
use crate::platform::{Disk, DiskError};
use crate::store::{lexer, safe_file};

const STEM_LETTERS: usize = 8;
/// Before any digits. DOS opens a device for a file of such a name.
const DEVICES: [&str; 6] = ["AUX", "COM", "CON", "LPT", "NUL", "PRN"];

impl Garden {
    pub(crate) fn to_text(&self) -> String {
        let mut text = format!(
            "name = {}\r\ntheme = {}\r\nplants = {}\r\nfirst plants = {}\r\n",
            lexer::written_value(&self.name),
            self.theme.name().to_ascii_lowercase(),
            self.plant_cap,
            self.first_plants
        );
        if let Some(seconds) = self.seconds {
            text += &format!("seconds = {seconds}\r\n");
        }
        for (number, start) in (1..).zip(self.starts) {
            text += &format!("start {number} = {}, {}\r\n", start.x + 1, start.y + 1);
        }
        for row in &self.ground {
            text += "\r\n";
            text.extend(row.iter().map(|ground| ground.letter()));
        }
        text + "\r\n"
    }

    /// The names that its file could have, best first: `DUCKPOND.GDN`, `DUCKPON2.GDN` and so on.
    fn file_names(&self) -> impl Iterator<Item = String> + use<> {
        let letters = self.name.chars().filter(char::is_ascii_alphanumeric);
        let mut stem: String = letters.map(|letter| letter.to_ascii_uppercase()).collect();
        let word = stem.trim_end_matches(|it: char| it.is_ascii_digit());
        if stem.is_empty() || DEVICES.contains(&word) {
            stem.insert_str(0, "GARDEN");
        }
        (1..1_000).map(move |copy| {
            let number = if copy == 1 { String::new() } else { format!("{copy}") };
            let kept = stem.len().min(STEM_LETTERS - number.len());
            format!("{}{number}.{TEXT_EXTENSION}", &stem[..kept])
        })
    }

    /// The best name for its file, and the best that no file has yet.
    pub(crate) fn best_and_free_file(&self, disk: &mut dyn Disk) -> Result<[String; 2], DiskError> {
        let mut best = None;
        for file in self.file_names() {
            let path = path_of(disk, &file);
            if !safe_file::exists(disk, &path)? {
                return Ok([best.unwrap_or_else(|| file.clone()), file]);
            }
            best.get_or_insert(file);
        }
        Err(DiskError::Full)
    }

    /// After a failure, whatever had that name is as it was.
    pub(crate) fn save(&self, disk: &mut dyn Disk, file: &str) -> Result<(), DiskError> {
        // It is usually there. If it cannot be made, the write tells why.
        let _ = disk.make_folder(&disk.beside_exe(FOLDER));
        let path = path_of(disk, file);
        if disk.is_read_only(&path) {
            return Err(DiskError::Denied);
        }
        safe_file::replace(disk, &path, self.to_text().as_bytes())
    }
}

fn path_of(disk: &dyn Disk, file: &str) -> String {
    disk.beside_exe(&format!("{FOLDER}\\{file}"))
}

#[cfg(test)]
mod tests {
    use super::super::{Ground, Tile};
    use super::*;

    fn named(name: &str) -> Garden {
        let mut garden = Garden::built_in(0);
        garden.set_name(name);
        garden
    }

    #[test]
    fn what_is_written_reads_back_the_same() {
        let odd_names = ["Zoë's #2; \"best\"", "REM", "a = b"].map(named);
        for mut garden in Garden::all_built_in().chain(odd_names) {
            garden.seconds = Some(45).filter(|_| garden.name.len().is_multiple_of(2));
            assert_eq!(Garden::from_text(garden.to_text().as_bytes()), Ok(garden));
        }
    }

    /// A row could be mistaken for a comment or a setting by the way that it begins.
    #[test]
    fn a_row_may_begin_with_any_two_tiles() {
        for (first, second) in Ground::ALL.iter().flat_map(|&a| Ground::ALL.map(|b| (a, b))) {
            let mut garden = Garden::built_in(0).without_gimmicks();
            for y in [0, 10] {
                garden.set(Tile::new(0, y), first);
                (1..20).for_each(|x| {
                    let is_too_many = second == Ground::Burrow && x > 1;
                    garden.set(Tile::new(x, y), if is_too_many { Ground::Floor } else { second })
                });
            }
            assert_eq!(Garden::from_text(garden.to_text().as_bytes()), Ok(garden));
        }
    }

    #[test]
    fn a_file_is_named_after_its_garden_as_far_as_dos_allows() {
        let file = |name, copy| named(name).file_names().nth(copy).unwrap();
        assert_eq!([file("Duck Pond", 0), file("Duck Pond", 11)], ["DUCKPOND.GDN", "DUCKPO12.GDN"]);
        assert_eq!([file("Été", 0), file("é", 0)], ["T.GDN", "GARDEN.GDN"]);
        assert_eq!([file("Con", 0), file("Com", 1)], ["GARDENCO.GDN", "GARDENC2.GDN"]);
    }
}
