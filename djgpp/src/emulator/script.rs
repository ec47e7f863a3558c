//! The little language of `cargo dos drive`.

use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Error, Result, bail, ensure};

use super::{Session, keys};
use crate::process::status;

const MAX_ZOOM: usize = 8;

/// Steps with semicolons or line ends between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Script(Vec<Step>);

#[derive(Clone, Debug, PartialEq)]
enum Step {
    Wait(f64),
    Key(String),
    Hold(String, f64),
    Press(String),
    Release(String),
    Type(String),
    Point(u16, u16),
    Click(u16, u16),
    Shot(PathBuf, usize),
    End,
}

impl Script {
    /// The steps, as `cargo dos drive --help` lists them.
    pub const HELP: &str = "\
Steps, with semicolons between them. Times are emulated seconds.
  wait SECONDS
  key KEY...             tap keys one after the other
  hold KEY... SECONDS    hold keys together
  press KEY...           keep keys down, until
  release KEY...
  type TEXT
  point X Y              move the mouse
  click X Y
  shot FILE [ZOOM]       save a PNG, enlarged 3 times unless told
  end                    wait for the program to exit
Keys: a 1 f1 esc enter space left lctrl rshift kp8 lmouse pad1-left button1 and their like";

    /// Takes the steps in order.
    pub fn play(&self, session: &mut Session) -> Result<()> {
        self.0.iter().try_for_each(|step| step.play(session))
    }
}

impl FromStr for Script {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let steps = text.split([';', '\n']).map(str::trim).filter(|step| !step.is_empty());
        let parse = |step| Step::parse(step).with_context(|| format!("in the step `{step}`"));
        steps.map(parse).collect::<Result<_>>().map(Self)
    }
}

impl Step {
    fn parse(text: &str) -> Result<Self> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let names = |names: &[&str]| {
            ensure!(!keys::parse(&names.join(" "))?.is_empty(), "it names no key");
            Ok(names.join(" "))
        };
        Ok(match words[..] {
            ["wait", time] => Self::Wait(number(time, 0.0, f64::MAX)?),
            ["key", ref keys @ ..] => Self::Key(names(keys)?),
            ["hold", ref keys @ .., time] => Self::Hold(names(keys)?, number(time, 0.0, f64::MAX)?),
            ["press", ref keys @ ..] => Self::Press(names(keys)?),
            ["release", ref keys @ ..] => Self::Release(names(keys)?),
            ["type", ref words @ ..] => Self::Type(words.join(" ")),
            ["point", x, y] => Self::Point(number(x, 0, 319)?, number(y, 0, 199)?),
            ["click", x, y] => Self::Click(number(x, 0, 319)?, number(y, 0, 199)?),
            ["shot", file] => Self::Shot(file.into(), 3),
            ["shot", file, zoom] => Self::Shot(file.into(), number(zoom, 1, MAX_ZOOM)?),
            ["end"] => Self::End,
            _ => bail!("there is no such step.\n{}", Script::HELP),
        })
    }

    fn play(&self, session: &mut Session) -> Result<()> {
        match self {
            Self::Wait(seconds) => session.wait(*seconds),
            Self::Key(names) => session.tap(names),
            Self::Hold(names, seconds) => session.hold(names, *seconds),
            Self::Press(names) => session.press(names),
            Self::Release(names) => session.release(names),
            Self::Type(text) => session.type_text(text),
            Self::Point(x, y) => session.point(*x, *y),
            Self::Click(x, y) => session.click(*x, *y),
            Self::Shot(path, zoom) => {
                session.screenshot()?.save(path, *zoom)?;
                status("Saved", path.display());
                Ok(())
            }
            Self::End => session.wait_for_exit().map(drop),
        }
    }
}

fn number<T: FromStr + PartialOrd>(word: &str, least: T, most: T) -> Result<T> {
    let value = word.parse().ok().with_context(|| format!("`{word}` is no number that fits"))?;
    ensure!((least..=most).contains(&value), "{word} is out of range");
    Ok(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_are_read_in_order() {
        let script: Script =
            "wait 2; hold w left 0.5\n click 100 80;; shot a.png 1".parse().unwrap();
        let hold = Step::Hold("w left".into(), 0.5);
        assert_eq!(
            script.0,
            [Step::Wait(2.0), hold, Step::Click(100, 80), Step::Shot("a.png".into(), 1)]
        );
    }

    #[test]
    fn a_bad_step_is_named() {
        for step in
            ["jump", "key", "key return", "hold left", "wait nan", "click 320 0", "shot a 0"]
        {
            let error = format!("wait 1; {step}").parse::<Script>().unwrap_err();
            assert_eq!(error.to_string(), format!("in the step `{step}`"));
        }
    }
}
