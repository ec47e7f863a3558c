//! The command line.

use alloc::format;
use alloc::string::String;
use core::net::Ipv4Addr;

use crate::engine::GameId;
use crate::link::Route;
use crate::link::transport::mtcp::parse_address;

pub const HELP: &str = "\
Two Up: three games for two players

TWOUP [FRUIT | GRUNION | MINDLESS] [options]

  /DEMO           The computer plays one match, then the result is printed
  /SEED:n         A fixed seed, from 0 to 4294967295
  /FAST           Run as fast as the PC can
  /GARDEN:file    Play Fruit Popper on this .GDN or .MAP garden
  /RECORD:file    Write a replay of each match to this file
  /PLAY:file      Play a replay, then the result is printed
  /BENCH          Time fixed scenes, print a table and write BENCH.CSV
  /IPX            Link play over an IPX network
  /COM1 to /COM4  Link play over a null-modem cable
  /UDP[:address]  Link play over a packet driver
  /NOSOUND /NOJOY /NOMOUSE   Leave that device alone

Errorlevel: 0 fine, 1 bad argument or file, 2 missing hardware or link
failure, 3 internal error.
";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Arguments {
    pub game: Option<GameId>,
    pub demo: bool,
    pub seed: Option<u32>,
    pub fast: bool,
    pub garden: Option<String>,
    pub record: Option<String>,
    pub play: Option<String>,
    pub bench: bool,
    pub link: Option<Route>,
    pub no_sound: bool,
    pub no_joy: bool,
    pub no_mouse: bool,
    pub help: bool,
}

impl Arguments {
    pub fn parse(line: &str) -> Result<Self, String> {
        let mut arguments = Self::default();
        let mut rest = line.trim_start();
        while !rest.is_empty() {
            let word = first_word(rest);
            arguments.take(word).map_err(|cause| format!("{word}: {cause}"))?;
            rest = rest[word.len()..].trim_start();
        }
        arguments.check()?;
        if arguments.garden.is_some() {
            arguments.game = Some(GameId::Fruit);
        }
        Ok(arguments)
    }

    fn take(&mut self, word: &str) -> Result<(), &'static str> {
        let Some(option) = word.strip_prefix(['/', '-']) else {
            let game = GameId::ALL.into_iter().find(|game| game.word().eq_ignore_ascii_case(word));
            return once(&mut self.game, game.ok_or("the games are FRUIT, GRUNION and MINDLESS")?);
        };
        let (name, value) = split_value(option.trim_start_matches('-'));
        let file =
            value.map(|it| it.trim_matches('"')).filter(|it| !it.is_empty()).map(String::from);
        let file = file.ok_or("needs a file name after a colon");
        let mut name = String::from(name);
        name.make_ascii_uppercase();
        let flag = match name.as_bytes() {
            b"SEED" => {
                let seed = value.and_then(|value| value.parse().ok());
                return once(&mut self.seed, seed.ok_or("needs a number from 0 to 4294967295")?);
            }
            b"GARDEN" => return once(&mut self.garden, file?),
            b"RECORD" => return once(&mut self.record, file?),
            b"PLAY" => return once(&mut self.play, file?),
            b"UDP" => return once(&mut self.link, Route::Udp(value.map(address).transpose()?)),
            b"IPX" => once(&mut self.link, Route::Ipx).map(|()| None)?,
            &[b'C', b'O', b'M', port @ b'1'..=b'4'] => {
                once(&mut self.link, Route::Serial(port - b'0')).map(|()| None)?
            }
            b"DEMO" => Some(&mut self.demo),
            b"FAST" => Some(&mut self.fast),
            b"BENCH" => Some(&mut self.bench),
            b"NOSOUND" => Some(&mut self.no_sound),
            b"NOJOY" => Some(&mut self.no_joy),
            b"NOMOUSE" => Some(&mut self.no_mouse),
            b"?" | b"H" | b"HELP" => Some(&mut self.help),
            _ => return Err("no such option"),
        };
        flag.into_iter().for_each(|flag| *flag = true);
        value.map_or(Ok(()), |_| Err("takes no value"))
    }

    /// Refuses options that would otherwise be ignored.
    fn check(&self) -> Result<(), String> {
        let shaping = [
            (self.demo, "/DEMO"),
            (self.seed.is_some(), "/SEED"),
            (self.garden.is_some(), "/GARDEN"),
            (self.record.is_some(), "/RECORD"),
            (self.link.is_some(), "link play"),
            (self.bench && self.play.is_some(), "/BENCH"),
        ];
        let fixed = [(self.play.is_some(), "/PLAY"), (self.bench, "/BENCH")];
        let first =
            |options: &[(bool, &'static str)]| options.iter().find(|it| it.0).map(|it| it.1);
        match (first(&fixed), first(&shaping), self.game) {
            (Some(fixed), Some(other), _) => Err(format!("{fixed} cannot be used with {other}")),
            (_, _, Some(game)) if self.garden.is_some() && game != GameId::Fruit => {
                Err(format!("/GARDEN is for Fruit Popper, not {}", game.title()))
            }
            _ => Ok(()),
        }
    }
}

/// Up to a blank or, as DOS allows in `/DEMO/FAST`, the next slash. A file name may hold slashes.
fn first_word(text: &str) -> &str {
    let word = text.split(char::is_whitespace).next().unwrap_or(text);
    let (name, _) = split_value(word);
    let is_seed = name.get(1..).is_some_and(|name| name.eq_ignore_ascii_case("SEED"));
    let searched = if is_seed { word } else { name };
    let slash = searched.bytes().skip(1).position(|byte| byte == b'/');
    slash.map_or(word, |at| &word[..=at])
}

fn split_value(option: &str) -> (&str, Option<&str>) {
    option.split_once([':', '=']).map_or((option, None), |(name, value)| (name, Some(value)))
}

fn once<T: PartialEq>(slot: &mut Option<T>, value: T) -> Result<(), &'static str> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err("contradicts an earlier argument");
    }
    *slot = Some(value);
    Ok(())
}

fn address(text: &str) -> Result<Ipv4Addr, &'static str> {
    let address = parse_address(text).filter(|it| !it.is_unspecified() && !it.is_multicast());
    address.ok_or("needs an address such as 192.168.1.20")
}

#[cfg(test)]
mod tests {
    use super::*;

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
            ("/FAST:1", "/FAST:1: takes no value"),
            ("/UDP:1.2.3", "/UDP:1.2.3: needs an address such as 192.168.1.20"),
            ("/IPX /COM1", "/COM1: contradicts an earlier argument"),
            ("/PLAY:A /SEED:1", "/PLAY cannot be used with /SEED"),
            ("GRUNION /GARDEN:A", "/GARDEN is for Fruit Popper, not Grunion"),
        ] {
            assert_eq!(Arguments::parse(line), Err(error.into()));
        }
    }
}
