//! The choice of garden: the chosen one at full size, over a strip of maps.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::art::ui as icons;
use crate::audio::Effect;
use crate::engine::crc32;
use crate::games::fruit::THEME;
use crate::games::fruit::garden::{self, COLUMNS, Garden, LoadError, Loaded, ROWS};
use crate::games::fruit::rules::Fruit;
use crate::games::fruit::view::figure::{Act, Figure};
use crate::games::fruit::view::{looks, terrain};
use crate::gfx::palette::{GOLD, GREY, INK, RED, WATER, WHITE};
use crate::gfx::{Canvas, Font, Pen, Point, Rect, Surface, WIDTH};
use crate::input::Command;
use crate::label;
use crate::platform::Disk;
use crate::shell::{Exit, Flow, Shell};
use crate::ui::{self, HINT_BAR};

const STRIP: Rect = Rect { top: 159, bottom: HINT_BAR.top, ..HINT_BAR };
const MAP_SCALE: i32 = 2;
const MAPS_SHOWN: usize = 7;
const MAP_PITCH: i32 = 43;
const TROUBLE: Rect = Rect::new(30, 40, 260, 84);

type Entry = Result<Garden, LoadError>;

/// The garden of `/GARDEN`. A bad one ends the program.
pub fn from_arguments(shell: &mut Shell) -> Flow<Option<Garden>> {
    let Some(path) = &shell.arguments.garden else { return Ok(None) };
    let Loaded { garden, note } = garden::load_with_note(shell.platform, path)
        .map_err(|error| Exit::bad_input(format!("{error}")))?;
    if let Some(note) = note {
        shell.warn_once(note);
    }
    Ok(Some(garden))
}

/// Tells gardens of the same name apart.
pub fn fingerprint(garden: &Garden) -> u16 {
    crc32(&postcard::to_allocvec(garden).unwrap_or_default()) as u16
}

/// Of those with this name, the one with this fingerprint, or else the last: a player's own that has
/// been edited. The first garden if none has the name.
pub fn named(shell: &mut Shell, name: &str, wanted: u16) -> Garden {
    let mut found = Garden::built_in(0);
    let mut is_it = |garden: Garden| {
        garden.name.as_str() == name && {
            found = garden;
            fingerprint(&found) == wanted
        }
    };
    if !name.is_empty() && !built_in().any(&mut is_it) {
        garden::each_in_folder(shell.platform).flatten().any(|loaded| is_it(loaded.garden));
    }
    found
}

fn built_in() -> impl Iterator<Item = Garden> {
    (0..Garden::BUILT_IN_COUNT).map(Garden::built_in)
}

/// Every garden, and beside it any note for the player who chooses it.
fn list(disk: &mut dyn Disk) -> (Vec<Entry>, Vec<Option<String>>) {
    let files = garden::each_in_folder(disk);
    // With room for that of `/GARDEN`: a small heap could not hold the list twice as it grew.
    let mut entries = Vec::with_capacity(Garden::BUILT_IN_COUNT + files.len() + 1);
    entries.extend(built_in().map(Ok));
    let mut notes = alloc::vec![None; entries.len()];
    for mut file in files {
        notes.push(file.as_mut().ok().and_then(|loaded| loaded.note.take()));
        entries.push(file.map(|loaded| loaded.garden));
    }
    (entries, notes)
}

/// `None` if the player backs out.
pub fn choose(shell: &mut Shell, current: &Garden) -> Flow<Option<Garden>> {
    shell.new_scene()?;
    let (mut entries, mut notes) = list(shell.platform);
    let known = entries.iter().position(|entry| entry.as_ref().is_ok_and(|it| it == current));
    let mut cursor = known.unwrap_or_else(|| {
        entries.push(Ok(current.clone()));
        entries.len() - 1
    });
    let (count, mut painted) = (entries.len(), None);
    loop {
        let first = cursor.saturating_sub(MAPS_SHOWN / 2).min(count - MAPS_SHOWN);
        if painted.replace(cursor) != Some(cursor) {
            paint(&mut shell.screen.backdrop, &entries, first, cursor);
            shell.forgive_delay();
        }
        shell.screen.cycle(WATER, terrain::ripple(shell.time));
        shell.frame()?;
        let (before, after) = ((cursor + count - 1) % count, (cursor + 1) % count);
        let clicked = shell.input.click().map(|at| {
            match (0..MAPS_SHOWN).find(|&place| map_area(place).inset(-1).contains(at)) {
                Some(place) => first + place,
                None if at.y < STRIP.top => cursor,
                None => {
                    if at.x < WIDTH / 2 {
                        before
                    } else {
                        after
                    }
                }
            }
        });
        cursor = match (shell.input.command(), clicked) {
            (Some(Command::Back), _) => {
                shell.audio.play(Effect::MenuBack);
                return Ok(None);
            }
            (Some(Command::Left | Command::Up), _) => before,
            (Some(Command::Right | Command::Down), _) => after,
            (_, Some(other)) if other != cursor => other,
            (Some(Command::Confirm), _) | (_, Some(_)) if entries[cursor].is_ok() => {
                shell.audio.play(Effect::MenuConfirm);
                if let Some(note) = notes.get_mut(cursor).and_then(Option::take) {
                    shell.warn_once(note);
                }
                return Ok(entries.swap_remove(cursor).ok());
            }
            (Some(Command::Confirm), _) | (_, Some(_)) => {
                shell.audio.play(Effect::MenuRefuse);
                continue;
            }
            _ => continue,
        };
        shell.audio.play(Effect::MenuMove);
    }
}

fn map_area(place: usize) -> Rect {
    let corner = Point::new(11 + place as i32 * MAP_PITCH, STRIP.top + 4);
    Rect::at(corner, COLUMNS as i32 * MAP_SCALE, ROWS as i32 * MAP_SCALE)
}

fn paint(canvas: &mut Canvas, entries: &[Entry], first: usize, cursor: usize) {
    let name = match &entries[cursor] {
        Ok(garden) => {
            paint_preview(canvas, garden);
            garden.name.as_str()
        }
        Err(error) => {
            canvas.gradient(terrain::AREA, INK, 2, 5);
            ui::panel(canvas, TROUBLE, THEME);
            let heading = Point::new(WIDTH / 2, TROUBLE.top + 9);
            canvas.text("Cannot be played", heading, Pen::GOLD.centred());
            let body = Rect { top: heading.y + 20, ..TROUBLE.inset(10) };
            canvas.paragraph(&format!("{error}"), body, Pen::small(GREY.shade(6)).centred());
            &error.file
        }
    };
    let caption =
        label!("{}  ·  {} of {}", &*Font::SMALL.fitted(name, 220), cursor + 1, entries.len());
    let plate = Rect::around(Point::new(WIDTH / 2, 9), Font::SMALL.width(&caption) + 24, 20);
    ui::panel(canvas, plate, THEME);
    canvas.text(&caption, plate.centre().offset(0, -3), Pen::small(WHITE).centred());

    canvas.fill(STRIP, INK.shade(1));
    for (place, entry) in entries[first..first + MAPS_SHOWN].iter().enumerate() {
        let area = map_area(place);
        match entry {
            Ok(garden) => terrain::paint_map(garden, area.corner(), MAP_SCALE, canvas),
            Err(_) => {
                canvas.fill(area, RED.shade(2));
                canvas.text("!", area.centre().offset(0, -5), Pen::bold(WHITE).centred());
            }
        }
        if first + place == cursor {
            canvas.border(area.inset(-1), WHITE);
            canvas.border(area.inset(-2), GOLD.shade(4));
        } else {
            canvas.darken(area);
        }
    }
    canvas.silhouette(&icons::ARROW_LEFT, Point::new(3, STRIP.top + 11), GOLD.shade(5));
    canvas.silhouette(&icons::ARROW_RIGHT, Point::new(WIDTH - 7, STRIP.top + 11), GOLD.shade(5));
    ui::hints(canvas, &[("← →", "Look"), ("Enter", "Choose"), ("Esc", "Back")]);
}

/// The garden with a sample crop, and the heroes where they start.
fn paint_preview(canvas: &mut Canvas, garden: &Garden) {
    terrain::paint(garden, canvas);
    for tile in garden.fertile().tiles().filter(|tile| !garden.starts.contains(tile)) {
        if let Some(&fruit) = Fruit::BOTH.get(terrain::scatter(tile) % 9) {
            canvas.sprite(looks::fresh(fruit, false), terrain::area_of(tile).corner());
        }
    }
    for (hero, (start, fruit)) in (0..).zip(garden.starts.into_iter().zip(Fruit::BOTH)) {
        Figure::new(hero, fruit, Act::IDLE, 0).draw(terrain::area_of(start).centre(), canvas);
    }
}
