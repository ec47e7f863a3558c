//! The command line.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::net::Ipv4Addr;

use super::bench;
use super::catalogue::{Catalogue, Entry};
use super::evening;
use crate::link::transport::mtcp::parse_address;
use crate::link::{Route, Wish};
use crate::shell::Arguments;

/// What the command line asks for that concerns `app` alone.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Errand {
    /// `/HOST` or `/JOIN`.
    pub wish: Option<Wish>,
    /// The one scene that `/BENCH` is to time.
    pub scene: Option<&'static str>,
    pub is_evening: bool,
}

/// What `/?` prints.
pub fn help(games: Catalogue) -> String {
    let words = words(games).join(" | ");
    let mut text = format!(
        "Two Up: {}\n\nTWOUP [{words} | EVENING] [options]\n\n",
        games.motto().to_ascii_lowercase()
    );
    text += MATCH_OPTIONS;
    for option in games.iter().filter_map(|game| game.file_option) {
        text += &format!("  {:16}{}\n", format!("/{}:file", option.name), option.help);
    }
    text + OTHER_OPTIONS
}

const MATCH_OPTIONS: &str = "  \
  /DEMO           The computer plays one match, then the result is printed
  /SEED:n         A fixed seed, from 0 to 4294967295
  /FAST           Run as fast as the PC can
";
const OTHER_OPTIONS: &str = "  \
  /RECORD:file    Write a replay of each match to this file
  /PLAY:file      Play a replay, then the result is printed
  /BENCH[:scene]  Time fixed scenes, print a table and write BENCH.CSV
  /IPX            Link play over an IPX network
  /COM1 to /COM4  Link play over a null-modem cable
  /UDP[:address]  Link play over a packet driver
  /HOST /JOIN     Be the host or the guest of the link; IPX unless one is named
  /NOSOUND /NOJOY /NOMOUSE   Leave that device alone

Errorlevel: 0 fine, 1 bad argument or file, 2 missing hardware or link
failure, 3 internal error.";

pub fn parse(games: Catalogue, line: &str) -> Result<(Arguments, Errand), String> {
    let (arguments, errand) = Default::default();
    let mut reader = Reader { games, arguments, errand, file_owner: None };
    let mut rest = line.trim_start();
    while !rest.is_empty() {
        let word = first_word(rest);
        if word.matches('"').count() % 2 == 1 && word.contains(char::is_whitespace) {
            return Err(format!("{word}: the closing quote is missing"));
        }
        reader.take(&word.replace('"', "")).map_err(|cause| format!("{word}: {cause}"))?;
        rest = rest[word.len()..].trim_start();
    }
    reader.finish()
}

/// The games' names as they are typed.
fn words(games: Catalogue) -> Vec<String> {
    games.iter().map(|game| game.word.to_ascii_uppercase()).collect()
}

struct Reader {
    games: Catalogue,
    arguments: Arguments,
    errand: Errand,
    /// The game whose own option was given, and that option's name.
    file_owner: Option<(&'static Entry, &'static str)>,
}

impl Reader {
    fn take(&mut self, word: &str) -> Result<(), String> {
        match word.strip_prefix(['/', '-']) {
            Some(option) => self.take_option(option.trim_start_matches('-')),
            None if word.eq_ignore_ascii_case(evening::WORD) => {
                self.errand.is_evening = true;
                Ok(())
            }
            None => self.take_game(word),
        }
    }

    fn take_game(&mut self, word: &str) -> Result<(), String> {
        let Some(game) = self.games.iter().find(|game| game.word.eq_ignore_ascii_case(word)) else {
            let words = words(self.games);
            return Err(match words.split_last() {
                Some((last, others @ [_, ..])) => {
                    format!("the games are {} and {last}", others.join(", "))
                }
                _ => format!("the only game is {}", words.concat()),
            });
        };
        once(&mut self.arguments.game, game.id)
    }

    fn take_option(&mut self, option: &str) -> Result<(), String> {
        let (arguments, (name, value)) = (&mut self.arguments, split_value(option));
        let file = path(value.unwrap_or_default());
        let name = name.to_ascii_uppercase();
        match name.as_bytes() {
            b"SEED" => {
                let seed = value.and_then(|value| value.parse().ok());
                let seed = seed.ok_or("needs a number from 0 to 4294967295")?;
                return once(&mut arguments.seed, seed);
            }
            b"RECORD" => return once(&mut arguments.record, file?),
            b"PLAY" => return once(&mut arguments.play, file?),
            b"UDP" => {
                return once(&mut arguments.link, Route::Udp(value.map(address).transpose()?));
            }
            b"IPX" => once(&mut arguments.link, Route::Ipx)?,
            &[b'C', b'O', b'M', port @ b'1'..=b'4'] => {
                once(&mut arguments.link, Route::Serial(port - b'0'))?;
            }
            b"HOST" => once(&mut self.errand.wish, Wish::Host)?,
            b"JOIN" => once(&mut self.errand.wish, Wish::Join)?,
            b"DEMO" => arguments.demo = true,
            b"FAST" => arguments.fast = true,
            b"BENCH" => {
                arguments.bench = true;
                self.errand.scene = value.map(|name| scene(self.games, name)).transpose()?;
                return Ok(());
            }
            b"NOSOUND" => arguments.no_sound = true,
            b"NOJOY" => arguments.no_joy = true,
            b"NOMOUSE" => arguments.no_mouse = true,
            b"?" | b"H" | b"HELP" => arguments.help = true,
            _ => {
                let mut owners =
                    self.games.iter().filter_map(|it| Some((it, it.file_option?.name)));
                self.file_owner = Some(owners.find(|it| it.1 == name).ok_or("no such option")?);
                return once(&mut arguments.garden, file?);
            }
        }
        value.map_or(Ok(()), |_| Err("takes no value".into()))
    }

    /// Refuses options that would otherwise be ignored.
    fn finish(self) -> Result<(Arguments, Errand), String> {
        let (mut arguments, errand) = (self.arguments, self.errand);
        arguments.link = arguments.link.or(errand.wish.and(Some(Route::Ipx)));
        let file_option = self.file_owner.map_or(String::new(), |(_, name)| format!("/{name}"));
        let shaping = [
            (arguments.demo, "/DEMO"),
            (errand.is_evening, "EVENING"),
            (arguments.seed.is_some(), "/SEED"),
            (arguments.garden.is_some(), &file_option),
            (arguments.record.is_some(), "/RECORD"),
            (arguments.link.is_some(), "link play"),
            (arguments.bench && arguments.play.is_some(), "/BENCH"),
        ];
        let fixed = [(arguments.play.is_some(), "/PLAY"), (arguments.bench, "/BENCH")];
        if let (Some(fixed), Some(other)) = (first_given(&fixed), first_given(&shaping)) {
            return Err(format!("{fixed} cannot be used with {other}"));
        }
        let names_a_game = arguments.game.is_some() || !file_option.is_empty();
        if errand.wish == Some(Wish::Join) && (names_a_game || errand.is_evening) {
            return Err("/JOIN leaves the choice of game to the host".into());
        }
        if errand.is_evening && names_a_game {
            return Err("EVENING chooses its own games and gardens".into());
        }
        if let Some((owner, _)) = self.file_owner {
            let named = self.games.named_or_first(Some(*arguments.game.get_or_insert(owner.id)));
            if named.id != owner.id {
                return Err(format!("{file_option} is for {}, not {}", owner.title, named.title));
            }
        }
        Ok((arguments, errand))
    }
}

fn first_given<'a>(options: &[(bool, &'a str)]) -> Option<&'a str> {
    options.iter().find(|(is_given, _)| *is_given).map(|&(_, name)| name)
}

/// Up to a blank outside quotes or, as DOS allows in `/DEMO/FAST`, the next slash. A file name may
/// hold slashes.
fn first_word(text: &str) -> &str {
    let mut is_quoted = false;
    let ends_word = |letter: char| {
        is_quoted ^= letter == '"';
        letter.is_whitespace() && !is_quoted
    };
    let word = text.split(ends_word).next().unwrap_or(text);
    if word.starts_with('"') {
        return word;
    }
    let (name, _) = split_value(word);
    let is_named = |option| name.get(1..).is_some_and(|name| name.eq_ignore_ascii_case(option));
    let searched = if is_named("SEED") || is_named("BENCH") { word } else { name };
    let slash = searched.bytes().skip(1).position(|byte| byte == b'/');
    slash.map_or(word, |at| &word[..=at])
}

fn split_value(option: &str) -> (&str, Option<&str>) {
    option.split_once([':', '=']).map_or((option, None), |(name, value)| (name, Some(value)))
}

fn once<T: PartialEq>(slot: &mut Option<T>, value: T) -> Result<(), String> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err("contradicts an earlier argument".into());
    }
    *slot = Some(value);
    Ok(())
}

/// DOS silently cuts a long name, and so would open or replace some other file.
fn path(text: &str) -> Result<String, String> {
    if text.is_empty() {
        return Err("needs a file name after a colon".into());
    }
    for name in text.split(['\\', '/', ':']).filter(|name| name.contains(|it| it != '.')) {
        let (stem, extension) = name.split_once('.').unwrap_or((name, ""));
        if stem.chars().count() > 8 || extension.chars().count() > 3 || extension.contains('.') {
            return Err(format!(
                "DOS would cut \"{name}\" to an 8.3 name: up to 8 characters, a dot and 3 more"
            ));
        }
    }
    Ok(text.into())
}

fn scene(games: Catalogue, name: &str) -> Result<&'static str, String> {
    let names: Vec<&str> = bench::all_scenes(games).iter().map(|scene| scene.name).collect();
    let found = names.iter().find(|known| known.eq_ignore_ascii_case(name));
    found.copied().ok_or_else(|| format!("the scenes are {}", names.join(", ")))
}

fn address(text: &str) -> Result<Ipv4Addr, &'static str> {
    let address = parse_address(text).filter(|it| !it.is_unspecified() && !it.is_multicast());
    address.ok_or("needs an address such as 192.168.1.20")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::GameId;

    #[test]
    fn every_spelling_reads_the_same() {
        let expected = Arguments {
            game: Some(GameId::Fruit),
            demo: true,
            seed: Some(7),
            garden: Some("a/b.gdn".into()),
            ..Arguments::default()
        };
        for line in [
            "FRUIT /DEMO /SEED:7 /GARDEN:a/b.gdn",
            "  -demo\t-seed:7 fruit -Garden=a/b.gdn ",
            "Fruit/seed=7/demo/garden:\"a/b.gdn\"",
        ] {
            assert_eq!(Arguments::parse(line).as_ref(), Ok(&expected), "{line}");
        }
    }

    #[test]
    fn a_quoted_path_may_hold_blanks() {
        for line in [
            r#"/PLAY:"..\MY GAME\A B.REP" /FAST"#,
            r#"/FAST "/PLAY:..\MY GAME\A B.REP""#,
            r#"/FAST/PLAY:..\"MY GAME"\"A B".REP"#,
        ] {
            let Arguments { play, fast, .. } = Arguments::parse(line).unwrap();
            assert_eq!((play.as_deref(), fast), (Some(r"..\MY GAME\A B.REP"), true), "{line}");
        }
    }

    #[test]
    fn a_name_that_dos_would_cut_is_refused() {
        for option in ["RECORD", "PLAY", "GARDEN"] {
            for (path, name) in [
                ("ninechars.rep", "ninechars.rep"),
                ("a.replay", "a.replay"),
                ("a.b.c", "a.b.c"),
                (r"c:\documents\a.rep", "documents"),
            ] {
                let error = Arguments::parse(&format!("/{option}:{path}")).unwrap_err();
                assert!(error.contains(&format!("DOS would cut \"{name}\" to an 8.3")), "{error}");
            }
            assert!(Arguments::parse(&format!(r"/{option}:A:.\GÄRTNERN.OLD\EIGHTCHR")).is_ok());
        }
    }

    #[test]
    fn link_options_name_their_cable() {
        let cables =
            ["/ipx", "/COM4", "/UDP", "/UDP:10.0.0.2"].map(|it| Arguments::parse(it).unwrap().link);
        let expected = [
            Route::Ipx,
            Route::Serial(4),
            Route::Udp(None),
            Route::Udp(Some([10, 0, 0, 2].into())),
        ];
        assert_eq!(cables, expected.map(Some));
    }

    #[test]
    fn an_error_names_the_argument_and_the_cause() {
        for (line, error) in [
            ("/DEMO /WARP", "/WARP: no such option"),
            ("é/COM5", "é: the games are FRUIT, GRUNION and MINDLESS"),
            ("/COM5", "/COM5: no such option"),
            ("/SEED:4294967296", "/SEED:4294967296: needs a number from 0 to 4294967295"),
            ("/PLAY", "/PLAY: needs a file name after a colon"),
            ("/PLAY:\"A /FAST", "/PLAY:\"A /FAST: the closing quote is missing"),
            ("/FAST:1", "/FAST:1: takes no value"),
            ("/UDP:1.2.3", "/UDP:1.2.3: needs an address such as 192.168.1.20"),
            ("/IPX /COM1", "/COM1: contradicts an earlier argument"),
            ("/HOST /JOIN", "/JOIN: contradicts an earlier argument"),
            ("FRUIT /JOIN", "/JOIN leaves the choice of game to the host"),
            ("Evening Fruit", "EVENING chooses its own games and gardens"),
            ("EVENING /BENCH", "/BENCH cannot be used with EVENING"),
            ("/PLAY:A /SEED:1", "/PLAY cannot be used with /SEED"),
            ("GRUNION /GARDEN:A", "/GARDEN is for Fruit Popper, not Grunion"),
        ] {
            assert_eq!(Arguments::parse(line), Err(error.into()));
        }
    }
}
