//! Reads `.art` files. `docs/art.md` describes the format.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use super::effects;
use super::image::{CLEAR, Image};
use super::palette::{Palette, SHADES};

pub struct Drawing {
    pub name: String,
    pub frames: Vec<Image>,
    /// A `part` only serves to build other drawings, and is left out of the program.
    pub is_part: bool,
    /// `scenery` is not drawn in play, so a match need not have it unpacked.
    pub is_scenery: bool,
    /// Which of its sheet's files it is in.
    pub file: usize,
    /// The ink in which each frame gets a routine.
    pub compiled: Option<crate::routines::Ink>,
}

/// The drawings of one Rust module.
#[derive(Default)]
pub struct Sheet {
    pub drawings: Vec<Drawing>,
}

impl Sheet {
    /// Reads one `.art` file, or all those in a folder in the order of their names.
    pub fn load(path: &Path, palette: &Palette) -> Result<Self, String> {
        let mut sheet = Self::default();
        let files = if path.is_dir() { crate::entries(path)? } else { vec![path.to_owned()] };
        for (number, file) in files.iter().filter(|file| super::is_art(file)).enumerate() {
            let keys = HashMap::from([('.', CLEAR)]);
            Reader { sheet: &mut sheet, palette, keys, rows: Vec::new(), number }.read(file)?;
        }
        Ok(sheet)
    }

    pub fn frames(&self, name: &str) -> Result<&[Image], String> {
        let drawing = self.drawings.iter().find(|drawing| drawing.name == name);
        drawing.map(|it| &it.frames[..]).ok_or_else(|| format!("`{name}` is not drawn above"))
    }
}

struct Reader<'a> {
    sheet: &'a mut Sheet,
    palette: &'a Palette,
    keys: HashMap<char, u8>,
    /// The file's, among those of the sheet.
    number: usize,
    /// The block being read: by row, then by frame.
    rows: Vec<Vec<Vec<u8>>>,
}

impl Reader<'_> {
    fn read(&mut self, file: &Path) -> Result<(), String> {
        let text = fs::read_to_string(file).map_err(|it| format!("{}: {it}", file.display()))?;
        for (index, line) in text.lines().chain([""]).enumerate() {
            self.line(line, file)
                .map_err(|cause| format!("{} line {}: {cause}", file.display(), index + 1))?;
        }
        Ok(())
    }

    fn line(&mut self, line: &str, file: &Path) -> Result<(), String> {
        let text = line.trim();
        if line.starts_with(' ') && !text.is_empty() && !text.starts_with('|') {
            return self.row(text);
        }
        self.end_block()?;
        if text.starts_with('#') {
            return Ok(());
        }
        let mut steps = text.split('|');
        let words: Vec<&str> = steps.next().unwrap_or_default().split_whitespace().collect();
        match words[..] {
            [] => {}
            ["include", name] => self.read(&file.with_file_name(name))?,
            ["key", ref pairs @ ..] if pairs.len() % 2 == 0 => {
                pairs.chunks(2).try_for_each(|pair| self.key(pair[0], pair[1]))?;
            }
            [kind @ ("sprite" | "scenery" | "part"), name] => self.begin(kind, name, &[])?,
            [kind @ ("sprite" | "scenery" | "part"), name, "=", ref sources @ ..] => {
                self.begin(kind, name, sources)?;
            }
            _ => {
                return Err(format!(
                    "`{text}` is not a key, sprite, scenery, part or include line"
                ));
            }
        }
        for step in steps {
            let frames = std::mem::take(self.current()?);
            *self.current()? = effects::apply(step.trim(), &frames, self.sheet, self.palette)?;
        }
        Ok(())
    }

    fn key(&mut self, letters: &str, first: &str) -> Result<(), String> {
        let colour = self.palette.colour(first)?;
        if usize::from(colour % SHADES) + letters.chars().count() > usize::from(SHADES) {
            return Err(format!("`{letters}` runs off the end of the ramp from {first}"));
        }
        self.keys.extend(letters.chars().zip(colour..=u8::MAX));
        Ok(())
    }

    fn begin(&mut self, kind: &str, name: &str, sources: &[&str]) -> Result<(), String> {
        if self.sheet.frames(name).is_ok() {
            return Err(format!("`{name}` is drawn twice"));
        }
        let mut frames = Vec::new();
        for source in sources {
            frames.extend_from_slice(self.sheet.frames(source)?);
        }
        self.sheet.drawings.push(Drawing {
            name: name.to_owned(),
            frames,
            is_part: kind == "part",
            is_scenery: kind == "scenery",
            file: self.number,
            compiled: None,
        });
        Ok(())
    }

    fn current(&mut self) -> Result<&mut Vec<Image>, String> {
        let drawing = self.sheet.drawings.last_mut();
        drawing.map(|it| &mut it.frames).ok_or_else(|| "a `sprite` line must come first".to_owned())
    }

    fn row(&mut self, text: &str) -> Result<(), String> {
        let colour =
            |letter| self.keys.get(&letter).copied().ok_or(format!("`{letter}` has no key"));
        let row = text.split_whitespace().map(|frame| frame.chars().map(colour).collect());
        let row = row.collect::<Result<Vec<Vec<u8>>, String>>()?;
        let widths = |row: &[Vec<u8>]| row.iter().map(Vec::len).collect::<Vec<_>>();
        if let Some(first) = self.rows.first().filter(|first| widths(first) != widths(&row)) {
            return Err(format!("row has widths {:?}, needs {:?}", widths(&row), widths(first)));
        }
        self.rows.push(row);
        Ok(())
    }

    fn end_block(&mut self) -> Result<(), String> {
        let rows = std::mem::take(&mut self.rows);
        for (frame, first_row) in rows.first().into_iter().flatten().enumerate() {
            let pixel = |x, y| rows[y as usize][frame][x as usize];
            self.current()?.push(Image::from_fn(first_row.len() as i32, rows.len() as i32, pixel));
        }
        Ok(())
    }
}
