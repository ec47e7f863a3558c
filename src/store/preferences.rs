//! Typed sections of the INI. Each lists its fields once, for reading and for writing.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::Ini;
use super::lexer::{excerpt, same_word};

pub trait Preferences: Default + Clone {
    const SECTION: &'static str;

    fn fields(&mut self, fields: &mut Fields);

    /// Bad values take their defaults and are added to `problems`.
    fn read(ini: &mut Ini, problems: &mut Vec<String>) -> Self {
        read_from(ini, problems)
    }

    /// Does nothing, and returns false, if the INI already says the same. A value that has not
    /// changed stays as the player spelt it.
    fn write(&self, ini: &mut Ini) -> bool {
        write_section(ini, Section::of::<Self>(), &entries_of(self.clone()))
    }
}

/// Each key with its value, as it would be written.
type Entries = Vec<(String, String)>;

fn read_from<P: Preferences>(ini: &Ini, problems: &mut Vec<String>) -> P {
    let mut value = P::default();
    value.fields(&mut Fields(Task::Read { ini, section: P::SECTION, problems }));
    value
}

fn entries_of(mut value: impl Preferences) -> Entries {
    let mut entries = Entries::new();
    value.fields(&mut Fields(Task::List(&mut entries)));
    entries
}

fn write_section(ini: &mut Ini, Section { name, read }: Section, wanted: &Entries) -> bool {
    let held = read(ini);
    if held == *wanted {
        return false;
    }
    for entry @ (key, value) in wanted {
        if !held.contains(entry) || ini.get(name, key).is_none() {
            ini.set(name, key, value);
        }
    }
    // One value can decide whether another is allowed.
    if read(ini) != *wanted {
        wanted.iter().for_each(|(key, value)| ini.set(name, key, value));
    }
    true
}

/// A section that some part of the program reads.
#[derive(Clone, Copy)]
pub struct Section {
    name: &'static str,
    read: fn(&Ini) -> Entries,
}

impl Section {
    pub const fn of<P: Preferences>() -> Self {
        Self { name: P::SECTION, read: |ini| entries_of(read_from::<P>(ini, &mut Vec::new())) }
    }
}

impl Ini {
    /// A warning for each section and key that is not one of `known`.
    pub(crate) fn unknown(&self, known: &[Section]) -> Vec<String> {
        self.strangers(&|name| {
            let mut readers = known.iter().filter(|it| same_word(name, it.name)).peekable();
            readers.peek()?;
            Some(readers.flat_map(|section| (section.read)(self)).map(|(key, _)| key).collect())
        })
    }
}

pub struct Fields<'a>(Task<'a>);

enum Task<'a> {
    Read { ini: &'a Ini, section: &'static str, problems: &'a mut Vec<String> },
    List(&'a mut Entries),
}

impl Fields<'_> {
    /// Writes `current`, or hands the file's text to `accept`, whose error says what it needs.
    pub fn custom(
        &mut self,
        key: &str,
        current: &str,
        accept: &mut dyn FnMut(&str) -> Result<(), String>,
    ) {
        match &mut self.0 {
            Task::List(entries) => entries.push((key.into(), current.into())),
            Task::Read { ini, section, .. } => {
                if let Some((text, _)) = ini.get(section, key)
                    && let Err(needs) = accept(text)
                {
                    let text = excerpt(text);
                    self.complain(key, &format!("is \"{text}\", needs {needs}; using {current}"));
                }
            }
        }
    }

    /// Whether a file is being read, and has this key.
    pub(crate) fn reads(&self, key: &str) -> bool {
        matches!(&self.0, Task::Read { ini, section, .. } if ini.get(section, key).is_some())
    }

    /// Reports a clash between values, at the line of `key`.
    pub fn complain(&mut self, key: &str, complaint: &str) {
        if let Task::Read { ini, section, problems } = &mut self.0
            && let Some((_, line)) = ini.get(section, key)
        {
            problems.push(format!("{} line {line}: {key} {complaint}", Ini::FILE));
        }
    }

    pub fn number<N>(&mut self, key: &str, value: &mut N, range: RangeInclusive<N>)
    where
        N: Copy + Into<i32> + TryFrom<i32>,
    {
        let number =
            self.integer(key, (*value).into(), (*range.start()).into(), (*range.end()).into());
        *value = N::try_from(number).unwrap_or(*value);
    }

    fn integer(&mut self, key: &str, mut value: i32, least: i32, most: i32) -> i32 {
        self.custom(key, &value.to_string(), &mut |text| {
            let number = text.parse().ok().filter(|number| (least..=most).contains(number));
            value = number.ok_or_else(|| format!("a number from {least} to {most}"))?;
            Ok(())
        });
        value
    }

    pub fn flag(&mut self, key: &str, value: &mut bool) {
        const WORDS: [&str; 8] = ["off", "on", "no", "yes", "false", "true", "0", "1"];
        self.custom(key, WORDS[usize::from(*value)], &mut |text| {
            *value =
                WORDS.iter().position(|word| word.eq_ignore_ascii_case(text)).ok_or("on or off")?
                    % 2
                    == 1;
            Ok(())
        });
    }

    pub fn choice<T: Copy + PartialEq>(&mut self, key: &str, value: &mut T, choices: &[(T, &str)]) {
        let names: Vec<&str> = choices.iter().map(|&(_, name)| name).collect();
        let current = choices.iter().position(|(choice, _)| choice == value).unwrap_or_default();
        *value = choices[self.one_of(key, current, &names)].0;
    }

    fn one_of(&mut self, key: &str, mut index: usize, names: &[&str]) -> usize {
        self.custom(key, names[index], &mut |text| {
            let found = names.iter().position(|name| same_word(name, text));
            index = found.ok_or_else(|| format!("one of {}", names.join(", ")))?;
            Ok(())
        });
        index
    }

    pub fn text(&mut self, key: &str, value: &mut String) {
        self.custom(key, &value.clone(), &mut |text| {
            *value = text.into();
            Ok(())
        });
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::host::{Drive, seeded};

    #[derive(Clone, Debug, Default, PartialEq)]
    struct Sample {
        board_width: u8,
        flies: bool,
        level: u8,
    }

    const CHANGED: Sample = Sample { board_width: 12, flies: true, level: 1 };

    impl Preferences for Sample {
        const SECTION: &'static str = "game";

        fn fields(&mut self, fields: &mut Fields) {
            fields.number("board_width", &mut self.board_width, 0..=25);
            fields.flag("flies", &mut self.flies);
            fields.choice("level", &mut self.level, &[(0, "easy"), (1, "very hard")]);
        }
    }

    fn read(bytes: &[u8]) -> (Sample, Vec<String>) {
        let mut ini = Ini::parse(bytes);
        let mut problems = ini.problems();
        (Sample::read(&mut ini, &mut problems), problems)
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_typed_and_saved() {
        let clean = "[game]\nboard_width = 12\nflies = on\nlevel = very hard\n";
        let utf16 = [0xFEFF].into_iter().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes);
        let texts = [
            clean.into(),
            clean.to_uppercase(),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.replace('\n', " ; why not\n\n# é\n"),
            clean.replace(' ', "\t "),
            clean.replace(" = ", ":"),
            format!("\u{FEFF}{}\x1Ajunk", clean.trim_end()),
            "[other]\nflies=off\n [ Game ] \nflies=no\nBoard Width=+012\nflies=\"Yes\"\nlevel=VeryHard".into(),
        ];
        for bytes in texts.map(String::into_bytes).into_iter().chain([utf16.collect()]) {
            assert_eq!(read(&bytes), (CHANGED, Vec::new()), "{}", bytes.escape_ascii());
        }
    }

    #[test]
    fn bad_lines_are_reported_and_the_rest_still_counts() {
        let (sample, problems) =
            read(b"[game]\nboard_width = 99\nflies = on\nlevel = brutal\noops");
        assert_eq!(sample, Sample { flies: true, ..Sample::default() });
        let expected = [
            "TWOUP.INI line 5: expected key = value, [section] or ; comment",
            "TWOUP.INI line 2: board_width is \"99\", needs a number from 0 to 25; using 0",
            "TWOUP.INI line 4: level is \"brutal\", needs one of easy, very hard; using easy",
        ];
        assert_eq!(problems, expected);
    }

    #[test]
    fn comments_and_unknown_keys_survive_a_save() {
        let mut ini = Ini::parse(b"[game]\nFLIES=off ; buzz\nfuture = 3\n\n[mine]\nflies=2");
        CHANGED.write(&mut ini);
        let expected = "[game]\nFLIES=on ; buzz\nfuture = 3\nboard_width = 12\nlevel = very hard\n\n[mine]\nflies=2\n";
        assert_eq!(ini.text(), expected.replace('\n', "\r\n"));
    }

    fn saved(file: &[u8], change: impl FnOnce(&mut Ini)) -> Vec<u8> {
        let (mut drive, mut ini) = (Drive::default(), Ini::parse(file));
        change(&mut ini);
        ini.save(&mut drive).unwrap();
        drive.file(Ini::FILE).unwrap().into()
    }

    #[test]
    fn a_save_changes_no_byte_but_the_values_that_changed() {
        let file = |width: &[u8], added: &[u8]| {
            let own =
                b"\xEF\xBB\xBF; \xC4\xC4 \x93box\x94\n[me]\r\nname = Ren\x82e\rpet=J\xC3\xBCrgen\n";
            let rest = b" ; sch\x94n\r\n  FLIES: \"Yes\"";
            [own, &b"[game]\nboard width="[..], width, rest, added, b"\x1Ajunk\xFF"].concat()
        };
        let after = saved(&file(b"3", b""), |ini| assert!(CHANGED.write(ini)));
        let expected = file(b"12", b"\nlevel = very hard\n");
        assert_eq!(after.escape_ascii().to_string(), expected.escape_ascii().to_string());
        let ini = Ini::parse(&after);
        assert_eq!(ini.get("me", "name"), Some(("Renée", 3)));
        assert_eq!(ini.get("me", "pet"), Some(("Jürgen", 4)));
        let note = "TWOUP.INI line 3: not UTF-8, so code page 437 (DOS) was assumed: \"Renée\"";
        assert_eq!(ini.problems(), [note]);
    }

    #[test]
    fn a_new_value_is_utf8_beside_a_comment_that_is_not() {
        let after = saved(b"[me]\nname = Ren\x82e ; \xC4\n", |ini| ini.set("me", "name", "Zoë"));
        assert_eq!(after, b"[me]\nname = Zo\xC3\xAB ; \xC4\n");
        assert_eq!(Ini::parse(&after).get("me", "name"), Some(("Zoë", 2)));
    }

    #[test]
    fn a_file_in_utf16_stays_so() {
        for bytes_of in [u16::to_le_bytes, u16::to_be_bytes] {
            let file = |name| -> Vec<u8> {
                let text = format!("\u{FEFF}; 𝄞 é\r\n[me]\r\nname={name}\r\n");
                text.encode_utf16().flat_map(bytes_of).collect()
            };
            assert_eq!(saved(&file("Bo"), |ini| ini.set("me", "name", "Zoë")), file("Zoë"));
        }
    }

    #[test]
    fn unknown_keys_and_sections_are_reported_with_their_lines() {
        let ini = Ini::parse(b"[Game]\nflys = on\nFlies=on\n//x=1\n[my game] ; mine\nlevel = easy");
        let expected = [
            "TWOUP.INI line 2: unknown key \"flys\" in [Game]; it is ignored",
            "TWOUP.INI line 5: unknown section [my game]; it is ignored",
        ];
        assert_eq!(ini.unknown(&[Section::of::<Sample>()]), expected);
    }

    #[test]
    fn the_spare_stands_in_for_an_empty_file() {
        let mut drive = Drive::default();
        drive.put(Ini::FILE, b"");
        drive.put("TWOUP.IN~", b"[game]\nflies=on");
        assert_eq!(Ini::load(&mut drive).get("game", "flies"), Some(("on", 2)));
    }

    #[test]
    fn a_value_with_comment_marks_reads_back() {
        let mut ini = Ini::parse(b"[game]\nname = old ; the \"best\" one");
        for name in ["Maze #2", "a;b", "\"Hi\"", "plain"] {
            ini.set("game", "name", name);
            assert_eq!(Ini::parse(ini.text().as_bytes()).get("game", "name"), Some((name, 2)));
        }
    }

    #[test]
    fn a_stray_entry_is_reported_and_a_flood_of_nonsense_is_capped() {
        assert_eq!(read(b"flies = on").1, ["TWOUP.INI line 1: needs a [section] above it"]);
        assert_eq!(read(&b"x\n".repeat(8_000)).1[19..], ["TWOUP.INI: and 482 more like these"]);
    }

    #[test]
    fn a_failed_save_is_tried_again() {
        let (mut drive, mut ini) = (Drive { capacity: 1, ..Drive::default() }, Ini::default());
        CHANGED.write(&mut ini);
        assert!(ini.save(&mut drive).is_err());
        drive.capacity = 999;
        assert_eq!((ini.save(&mut drive), drive.files.len()), (Ok(()), 1));
    }

    #[test]
    fn nothing_is_written_until_a_value_changes() {
        let (mut drive, mut ini) = (Drive::default(), Ini::default());
        Sample::default().write(&mut ini);
        assert_eq!((ini.save(&mut drive), drive.files.len()), (Ok(()), 0));
    }

    #[test]
    fn a_file_over_the_limit_is_reported_and_never_replaced() {
        let mut drive = Drive::default();
        drive.put(Ini::FILE, &[b';'; Ini::MAX_BYTES + 1]);
        let before = drive.files.clone();
        let mut ini = Ini::load(&mut drive);
        assert_eq!(
            ini.problems(),
            ["TWOUP.INI: larger than the limit of 16384 bytes; using defaults"]
        );
        CHANGED.write(&mut ini);
        assert!(ini.save(&mut drive).is_err() && drive.files == before);
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn whatever_the_file_held_a_save_reads_back(
            pieces in prop::collection::vec(prop_oneof![
                prop::sample::select(&["[game]", "[", "flies", "level", "=", ":", "\"", ";", " #", " ", "\n", "\r", "é"][..])
                    .prop_map(|piece| piece.as_bytes().to_vec()),
                prop::collection::vec(any::<u8>(), 0..3),
            ], 0..24),
        ) {
            let after = saved(&pieces.concat(), |ini| assert!(CHANGED.write(ini)));
            prop_assert_eq!(read(&after).0, CHANGED);
        }
    }
}
