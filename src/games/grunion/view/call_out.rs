//! The words that are called out beside the board, where they hide nothing. They come and go a
//! letter at a time, which also keeps each frame's share of the drawing small.

use arrayvec::ArrayVec;

use crate::art::grunion as art;
use crate::games::grunion::rules::{Clear, Event, Verdict};
use crate::gfx::palette::WHITE;
use crate::gfx::{Font, Group, Ink, Overlay, Point, Sprite, Surface};

/// The top of the middle of the first line.
const PLACE: Point = Point::new(52, 84);
/// The lines below keep to the left of the architect's head.
const COMBO_MIDDLE: i32 = 33;
const MAX_LETTERS: usize = 20;
const TICKS_PER_LETTER: usize = 2;
/// How long each letter stays.
const STAY_TICKS: usize = 80;
/// How far above its place a letter is, on each of its first ticks.
const BOUNCE: [i8; 5] = [6, 3, 0, -1, -1];

struct Letter {
    sprite: &'static Sprite,
    corner: Point,
}

#[derive(Default)]
pub struct CallOut {
    letters: ArrayVec<Letter, MAX_LETTERS>,
    age: usize,
    group: Group<usize>,
}

impl CallOut {
    pub fn react(&mut self, event: Event) {
        match event {
            Event::Cleared { clear, .. } => self.praise(clear),
            Event::Booched { .. } => self.say("Booched!"),
            Event::Lost(loss) => self.say(loss.word()),
            Event::Stuck => self.say("Stuck!"),
            Event::TookBack => self.letters.clear(),
            Event::Judged(Verdict::Passed) => self.say("Well done"),
            Event::Judged(Verdict::Failed) => self.say("Try again"),
            _ => {}
        }
    }

    pub fn say(&mut self, words: &str) {
        self.letters.clear();
        (self.age, self.group) = (0, Group::default());
        self.add_line(words, PLACE);
    }

    fn praise(&mut self, clear: Clear) {
        self.say(clear.timing.word());
        let mut y = PLACE.y + Font::GOLD.line_height;
        if let Some(combo) = clear.combo_word() {
            self.add_line(combo, Point::new(COMBO_MIDDLE.max(Font::GOLD.width(combo) / 2), y));
            y += Font::GOLD.line_height;
        }
        let (sprite, count) = (&art::SMALL_DIAMOND, i32::from(clear.diamonds));
        for index in 0..count {
            let corner = Point::new(COMBO_MIDDLE + (2 * index - count) * sprite.width() / 2, y);
            let _ = self.letters.try_push(Letter { sprite, corner });
        }
    }

    fn add_line(&mut self, words: &str, middle: Point) {
        let font = Font::GOLD;
        let mut corner = middle.offset(-font.width(words) / 2, 0);
        for letter in words.bytes() {
            let sprite = &font.glyphs[usize::from(letter.to_ascii_uppercase() - b' ')];
            let _ = self.letters.try_push(Letter { sprite, corner });
            corner.x += sprite.width() + font.spacing;
        }
    }

    pub const fn is_silent(&self) -> bool {
        self.letters.is_empty()
    }

    pub fn tick(&mut self) {
        self.age += 1;
        if self.age >= STAY_TICKS + self.letters.len() * TICKS_PER_LETTER {
            self.letters.clear();
        }
    }

    /// Its age, except that this stands still while no letter moves.
    fn look(&self) -> usize {
        let settled = self.letters.len() * TICKS_PER_LETTER + BOUNCE.len();
        if (settled..STAY_TICKS).contains(&self.age) { settled } else { self.age }
    }

    pub fn is_moving(&self) -> bool {
        !self.is_silent() && self.group.look() != Some(&self.look())
    }

    pub fn draw(&mut self, overlay: &mut Overlay, may_move: bool) {
        if !self.is_silent() {
            let age = self.group.look().copied().filter(|_| !may_move).unwrap_or(self.look());
            self.group.draw(overlay, age, |overlay| list(&self.letters, age, overlay));
        }
    }
}

fn list(letters: &[Letter], mut age: usize, overlay: &mut Overlay) {
    for &Letter { sprite, corner } in letters {
        match BOUNCE.get(age) {
            Some(&rise) => {
                let ink = if age == 0 { Ink::Flat(WHITE) } else { Ink::Own };
                overlay.inked(sprite, corner.offset(0, -i32::from(rise)), ink);
            }
            None if age < STAY_TICKS => overlay.sprite(sprite, corner),
            None => {}
        }
        let Some(younger) = age.checked_sub(TICKS_PER_LETTER) else { return };
        age = younger;
    }
}
