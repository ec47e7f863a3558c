//! Proportional text.

use core::fmt;
use core::ops::RangeInclusive;
use core::str::CharIndices;

use arrayvec::ArrayString;

use super::palette::INK;
use super::{Colour, Ink, Point, Rect, Sprite, font};

/// The glyphs of `font::SMALL` that follow ASCII.
const SYMBOLS: [char; 9] = ['←', '→', '↑', '↓', '×', '·', '…', '★', 'ß'];

/// Accented letters, in the order of `font::ACCENTS`, and the plain letters under them.
const ACCENTED: [(&str, &str); 7] = [
    ("àèìòùÀÈÌÒÙ", "aeiouAEIOU"),
    ("áéíóúýÁÉÍÓÚÝ", "aeiouyAEIOUY"),
    ("âêîôûÂÊÎÔÛ", "aeiouAEIOU"),
    ("äëïöüÿÄËÏÖÜ", "aeiouyAEIOU"),
    ("ãñõÃÑÕ", "anoANO"),
    ("åÅ", "aA"),
    ("çÇ", "cC"),
];
/// The same accents as characters of their own, which follow their letter.
const MARKS: [char; ACCENTED.len()] =
    ['\u{300}', '\u{301}', '\u{302}', '\u{308}', '\u{303}', '\u{30A}', '\u{327}'];
const COMBINING: RangeInclusive<char> = '\u{300}'..='\u{36F}';

const CAPITAL_A: usize = 'A' as usize - ' ' as usize;

pub struct Font {
    /// From the space on, in ASCII order. A font that stops at `Z` writes capitals for lower case.
    pub glyphs: &'static [Sprite],
    pub spacing: i32,
    pub line_height: i32,
}

impl Font {
    /// Capitals seven pixels tall, with lower case, accents and `← → ↑ ↓ × · … ★`.
    pub const SMALL: &'static Self = &Self { glyphs: &font::SMALL, spacing: 1, line_height: 10 };
    /// Heavy capitals, ten pixels tall.
    pub const BOLD: &'static Self = &Self { glyphs: &font::BOLD, spacing: 1, line_height: 13 };
    /// The heavy capitals in outlined gold, thirteen pixels tall.
    pub const GOLD: &'static Self = &Self { glyphs: &font::GOLD, spacing: -1, line_height: 15 };

    pub fn width(&self, text: &str) -> i32 {
        let advances = letters(text).map(|(_, letter)| self.glyph(letter).0.width() + self.spacing);
        if text.is_empty() { 0 } else { advances.sum::<i32>() - self.spacing }
    }

    /// Breaks at spaces and at `\n`; a word that is wider than a line is cut.
    pub fn wrap<'a>(&'a self, text: &'a str, width: i32) -> impl Iterator<Item = &'a str> {
        let mut rest = Some(text);
        core::iter::from_fn(move || {
            let (line, after) = self.first_line(rest?, width);
            rest = after;
            Some(line)
        })
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    pub fn fitted(&self, text: &str, width: i32) -> Label {
        let mut label = Label::of(format_args!("{text}"));
        if self.width(text) > width {
            while label.0.pop().is_some()
                && (self.width(&label) + self.width(" …") > width
                    || label.0.remaining_capacity() < 3)
            {}
            label.0.push('…');
        }
        label
    }

    fn first_line<'a>(&self, text: &'a str, width: i32) -> (&'a str, Option<&'a str>) {
        let (mut used, mut last_space) = (-self.spacing, None);
        for (at, letter) in letters(text) {
            match letter {
                '\n' => return (&text[..at], Some(&text[at + 1..])),
                ' ' => last_space = Some(at),
                _ => {}
            }
            used += self.glyph(letter).0.width() + self.spacing;
            if used > width && at > 0 {
                let (end, resume) = last_space.map_or((at, at), |space| (space, space + 1));
                return (&text[..end], Some(&text[resume..]));
            }
        }
        (text, None)
    }

    /// The glyph, and the accent that goes with it.
    #[inline(always)]
    fn glyph(&self, letter: char) -> (&'static Sprite, Option<Accent>) {
        match self.glyphs.get((letter as usize).wrapping_sub(' ' as usize)) {
            Some(glyph) if letter <= '~' => (glyph, None),
            None if letter.is_ascii_lowercase() => {
                (&self.glyphs[letter as usize - 'a' as usize + CAPITAL_A], None)
            }
            _ => self.unusual_glyph(letter),
        }
    }

    fn unusual_glyph(&self, letter: char) -> (&'static Sprite, Option<Accent>) {
        let place = |letter: char| (letter as usize).wrapping_sub(' ' as usize);
        for (mark, (accented, plain)) in font::ACCENTS.iter().zip(ACCENTED) {
            if let Some((_, plain)) = accented.chars().zip(plain.chars()).find(|it| it.0 == letter)
            {
                let has_lower_case = self.glyphs.len() > place('z');
                let raised = plain.is_ascii_uppercase() && plain != 'C';
                let accent = Accent { mark, y: if raised { -3 } else { -1 } };
                let glyph = if plain == 'i' && has_lower_case {
                    &font::DOTLESS_I
                } else {
                    self.glyph(plain).0
                };
                return (glyph, has_lower_case.then_some(accent));
            }
        }
        let symbol = SYMBOLS.iter().position(|&symbol| symbol == letter);
        let glyph = symbol.and_then(|index| self.glyphs.get(place('~') + 1 + index));
        (glyph.or(self.glyphs.get(place('?'))).unwrap_or(&self.glyphs[0]), None)
    }
}

/// Each letter and its place. Text from a Mac may hold an accent apart from its letter.
fn letters(text: &str) -> Letters<'_> {
    Letters(text.char_indices())
}

struct Letters<'a>(CharIndices<'a>);

impl Iterator for Letters<'_> {
    type Item = (usize, char);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let (at, letter) = self.0.next()?;
        let is_next_plain = self.0.as_str().bytes().next().is_none_or(|byte| byte.is_ascii());
        Some((at, if is_next_plain { letter } else { self.with_marks(letter) }))
    }
}

impl Letters<'_> {
    #[cold]
    fn with_marks(&mut self, mut letter: char) -> char {
        while let Some(mark) = self.0.as_str().chars().next().filter(|it| COMBINING.contains(it)) {
            self.0.next();
            let pairs = MARKS.iter().position(|&known| known == mark).map(|it| ACCENTED[it]);
            let accented =
                pairs.and_then(|(accented, plain)| accented.chars().nth(plain.find(letter)?));
            letter = accented.unwrap_or(letter);
        }
        letter
    }
}

#[derive(Clone, Copy)]
struct Accent {
    mark: &'static Sprite,
    y: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    pub const fn anchor(self, area: Rect) -> i32 {
        match self {
            Self::Left => area.left,
            Self::Centre => area.centre().x,
            Self::Right => area.right,
        }
    }
}

/// How text is written.
#[derive(Clone, Copy)]
pub struct Pen {
    pub font: &'static Font,
    pub ink: Ink,
    pub shadow: Option<Colour>,
    pub align: Align,
}

impl Pen {
    pub const GOLD: Self = Self::new(Font::GOLD, Ink::Own);

    pub const fn new(font: &'static Font, ink: Ink) -> Self {
        Self { font, ink, shadow: None, align: Align::Left }
    }

    pub const fn small(colour: Colour) -> Self {
        Self::new(Font::SMALL, Ink::Flat(colour))
    }

    pub const fn bold(colour: Colour) -> Self {
        Self::new(Font::BOLD, Ink::Flat(colour))
    }

    /// With a dark drop shadow, which doubles the cost.
    pub const fn shadowed(self) -> Self {
        Self { shadow: Some(INK.shade(1)), ..self }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    pub(super) fn write(
        &self,
        text: &str,
        mut at: Point,
        put: &mut dyn FnMut(&'static Sprite, Point, Ink),
    ) {
        at.x -= match self.align {
            Align::Left => 0,
            Align::Centre => self.font.width(text) / 2,
            Align::Right => self.font.width(text),
        };
        for (_, letter) in letters(text) {
            let (glyph, accent) = self.font.glyph(letter);
            if letter != ' ' {
                if let Some(shadow) = self.shadow {
                    put(glyph, at.offset(1, 1), Ink::Flat(shadow));
                }
                put(glyph, at, self.ink);
            }
            if let Some(Accent { mark, y }) = accent {
                put(mark, at.offset((glyph.width() - mark.width()) / 2, y), self.ink);
            }
            at.x += glyph.width() + self.font.spacing;
        }
    }
}

/// A short formatted text that needs no heap. What does not fit in 64 bytes is left off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Label(ArrayString<64>);

impl Label {
    pub fn of(text: fmt::Arguments) -> Self {
        let mut label = Self::default();
        let _ = fmt::write(&mut label, text);
        label
    }
}

impl From<&str> for Label {
    fn from(text: &str) -> Self {
        let mut label = Self::default();
        let _ = fmt::Write::write_str(&mut label, text);
        label
    }
}

impl fmt::Write for Label {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.push_str(&text[..text.floor_char_boundary(self.0.remaining_capacity())]);
        Ok(())
    }
}

impl core::ops::Deref for Label {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

/// Like `format!`, but gives a [`Label`].
#[macro_export]
macro_rules! label {
    ($($text:tt)*) => { $crate::gfx::Label::of(format_args!($($text)*)) };
}

#[test]
fn an_accent_after_its_letter_is_drawn_as_one_with_it() {
    let stamps = |text| {
        let mut stamps = alloc::vec::Vec::new();
        let pen = Pen::small(INK.shade(3)).centred();
        pen.write(text, Point::new(99, 9), &mut |it, at, _| stamps.push((&raw const *it, at)));
        stamps
    };
    let apart = "a\u{300} E\u{301} i\u{302} u\u{308} n\u{303} A\u{30A} c\u{327} s\u{30C}";
    assert_eq!(stamps(apart), stamps("à É î ü ñ Å ç s"));
}
