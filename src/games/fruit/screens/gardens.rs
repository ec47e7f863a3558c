//! The choice of garden: the chosen one at full size, over a strip of maps.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::editor;
use crate::art::ui as icons;
use crate::audio::Effect;
use crate::games::fruit::garden::{self, COLUMNS, Draft, Garden, LoadError, Loaded, ROWS};
use crate::games::fruit::options::{Options, Touring};
use crate::games::fruit::rules::Fruit;
use crate::games::fruit::view::figure::{Act, Figure};
use crate::games::fruit::view::{looks, terrain};
use crate::games::fruit::{THEME, lineup_here};
use crate::gfx::palette::{GOLD, GREY, INK, RED, SKY, WATER, WHITE};
use crate::gfx::{Canvas, Font, Pen, Point, Ramp, Rect, Surface, WIDTH};
use crate::input::{Command, Input, Key};
use crate::session::{Live, Stage, run_match};
use crate::shell::{Flow, Shell};
use crate::ui::{self, HINT_BAR};

const STRIP: Rect = Rect { top: 159, bottom: HINT_BAR.top, ..HINT_BAR };
const MAP_SCALE: i32 = 2;
const MAPS_SHOWN: usize = 7;
const MAP_PITCH: i32 = 43;
const CARD: Rect = Rect::new(30, 40, 260, 84);
const EDIT_BUTTON: Rect = Rect::new(262, STRIP.top - 21, 54, 19);
/// The entries before the first garden.
const LEADING: usize = 3;
const TRY_OUT_SECONDS: u16 = 45;

#[derive(PartialEq)]
pub enum Choice {
    Garden(Box<Garden>),
    Tour(Touring),
}

enum Entry {
    New,
    Playable(Choice, Source),
    Broken(LoadError),
}

/// Empty unless the garden is from the folder.
#[derive(Default)]
struct Source {
    file: Option<String>,
    /// For the player who chooses it.
    note: Option<String>,
}

enum Wish {
    Leave,
    Take,
    Edit,
}

fn list(shell: &mut Shell) -> Vec<Entry> {
    let tours = [Touring::Random, Touring::Rotate]
        .map(|it| Entry::Playable(Choice::Tour(it), Source::default()));
    let playable = |garden, source| Entry::Playable(Choice::Garden(Box::new(garden)), source);
    let built_in = Garden::all_built_in().map(|garden| playable(garden, Source::default()));
    let files = garden::each_in_folder(shell.platform).map(|found| match found {
        Ok(Loaded { garden, file, note }) => playable(garden, Source { file: Some(file), note }),
        Err(error) => Entry::Broken(error),
    });
    [Entry::New].into_iter().chain(tours).chain(built_in).chain(files).collect()
}

/// `None` if the player backs out.
pub fn choose(shell: &mut Shell, mut current: Choice, options: &Options) -> Flow<Option<Choice>> {
    let shows_gimmicks = options.settings(&Garden::default()).party.gimmicks;
    // Copies of a garden differ only in this.
    let mut current_file = None;
    loop {
        shell.new_scene()?;
        let mut entries = list(shell);
        let is_current = |entry: &Entry| {
            matches!(entry, Entry::Playable(it, source)
                if *it == current && (current_file.is_none() || source.file == current_file))
        };
        let mut cursor = entries.iter().position(is_current).unwrap_or(entries.len());
        if cursor == entries.len() {
            entries.push(Entry::Playable(current, Source::default()));
        }
        let wish = browse(shell, &entries, &mut cursor, shows_gimmicks)?;
        let entry = entries.swap_remove(cursor);
        // The editor tries its garden with a match, which needs the memory.
        drop(entries);
        let (draft, before, opened) = match (wish, entry) {
            (Wish::Take, Entry::Playable(choice, source)) => {
                source.note.into_iter().for_each(|note| shell.warn_once(note));
                return Ok(Some(choice));
            }
            (Wish::Edit, Entry::Playable(Choice::Garden(garden), source)) => {
                (Draft::of((*garden).clone()), *garden, source.file)
            }
            (Wish::Leave, _) => return Ok(None),
            _ => (Draft::empty(), Garden::built_in(0), None),
        };
        let try_out = |shell: &mut Shell, garden: &Garden| try_out(shell, garden, options);
        (current, current_file) = match editor::run(shell, draft, opened.clone(), &try_out)? {
            Some((garden, file)) => (Choice::Garden(Box::new(garden)), Some(file)),
            None => (Choice::Garden(Box::new(before)), opened),
        };
    }
}

/// Every tile works in it, whatever the mode. It leaves no result, record or replay.
fn try_out(shell: &mut Shell, garden: &Garden, options: &Options) -> Flow<()> {
    let mut settings = options.settings(garden);
    (settings.seconds, settings.best_of) = (TRY_OUT_SECONDS, 1);
    (settings.party.gimmicks, settings.fruit) = (true, Some(Fruit::BOTH[0]));
    let lineup = lineup_here(shell, settings, Some(options.rival().1));
    let mut stage = Stage::new(&lineup, shell.next_seed());
    run_match(shell, &mut *stage, &mut Live::default()).map(drop)
}

fn browse(
    shell: &mut Shell,
    entries: &[Entry],
    cursor: &mut usize,
    shows_gimmicks: bool,
) -> Flow<Wish> {
    let (count, mut painted, mut album) = (entries.len(), None, 0..0);
    loop {
        let first = cursor.saturating_sub(MAPS_SHOWN / 2).min(count - MAPS_SHOWN);
        if painted.replace(*cursor) != Some(*cursor) {
            paint(&mut shell.screen.backdrop, entries, first, *cursor, shows_gimmicks);
            shell.forgive_delay();
            let is_tour = matches!(entries[*cursor], Entry::Playable(Choice::Tour(_), _));
            album = 0..if is_tour { Garden::BUILT_IN_COUNT } else { 0 };
        } else if let Some(number) = album.next() {
            // All sixteen at once would keep the keys waiting.
            paint_in_album(&mut shell.screen.backdrop, number, shows_gimmicks);
        }
        shell.screen.cycle(WATER, terrain::ripple(shell.time));
        shell.frame()?;
        let steps = steps_asked(&shell.input);
        if steps != 0 {
            *cursor = (*cursor as i32 + steps).rem_euclid(count as i32) as usize;
            shell.audio.play(Effect::MenuMove);
        }
        let entry = &entries[*cursor];
        let can_edit = matches!(entry, Entry::Playable(Choice::Garden(_), _));
        let place_of = |at| (0..MAPS_SHOWN).find(|&place| map_area(place).inset(-1).contains(at));
        let command = match shell.input.click().map(|at| (at, place_of(at))) {
            Some((_, Some(place))) if first + place != *cursor => {
                *cursor = first + place;
                shell.audio.play(Effect::MenuMove);
                continue;
            }
            Some((at, _)) if can_edit && EDIT_BUTTON.contains(at) => Some(Command::Up),
            Some((at, None)) if at.y >= STRIP.top && at.x < WIDTH / 2 => Some(Command::Left),
            Some((at, None)) if at.y >= STRIP.top => Some(Command::Right),
            Some(_) => Some(Command::Confirm),
            None => {
                shell.input.command().filter(|it| !matches!(it, Command::Left | Command::Right))
            }
        };
        let (effect, wish) = match command {
            None => continue,
            Some(Command::Back) => (Effect::MenuBack, Some(Wish::Leave)),
            Some(Command::Up) if can_edit => (Effect::MenuConfirm, Some(Wish::Edit)),
            Some(Command::Confirm) if !matches!(entry, Entry::Broken(_)) => {
                (Effect::MenuConfirm, Some(Wish::Take))
            }
            Some(way @ (Command::Left | Command::Right)) => {
                *cursor = (*cursor + if way == Command::Left { count - 1 } else { 1 }) % count;
                (Effect::MenuMove, None)
            }
            Some(_) => (Effect::MenuRefuse, None),
        };
        shell.audio.play(effect);
        if let Some(wish) = wish {
            return Ok(wish);
        }
    }
}

/// To the right. A slow PC may gather several taps while it paints, and each of them counts.
fn steps_asked(input: &Input) -> i32 {
    let taps = |key| input.pressed_keys().iter().filter(|&&it| it == key).count() as i32;
    match (taps(Key::LEFT), taps(Key::RIGHT), input.command()) {
        (0, 0, Some(Command::Left)) => -1,
        (0, 0, Some(Command::Right)) => 1,
        (left, right, _) => right - left,
    }
}

/// As a match would have it.
fn as_played(garden: &Garden, shows_gimmicks: bool) -> Garden {
    if shows_gimmicks { garden.clone() } else { garden.without_gimmicks() }
}

fn map_area(place: usize) -> Rect {
    let corner = Point::new(11 + place as i32 * MAP_PITCH, STRIP.top + 4);
    Rect::at(corner, COLUMNS as i32 * MAP_SCALE, ROWS as i32 * MAP_SCALE)
}

fn paint(
    canvas: &mut Canvas,
    entries: &[Entry],
    first: usize,
    cursor: usize,
    shows_gimmicks: bool,
) {
    let numbered = |name, file: Option<&str>| {
        let file = file.map_or_else(String::new, |file| format!("  ·  {file}"));
        let name = Font::SMALL.fitted(name, 220 - Font::SMALL.width(&file));
        format!("{}{file}  ·  {} of {}", &*name, cursor + 1 - LEADING, entries.len() - LEADING)
    };
    let mut hints = Vec::from([("← →", "Look"), ("Enter", "Choose"), ("Esc", "Back")]);
    let caption = match &entries[cursor] {
        Entry::Playable(Choice::Garden(garden), source) => {
            paint_preview(canvas, &as_played(garden, shows_gimmicks));
            ui::panel(canvas, EDIT_BUTTON, THEME);
            canvas.text("↑ Edit", EDIT_BUTTON.centre().offset(0, -3), Pen::small(WHITE).centred());
            hints.insert(1, ("↑", "Edit"));
            numbered(&garden.name, source.file.as_deref())
        }
        Entry::Playable(Choice::Tour(touring), _) => {
            canvas.gradient(terrain::AREA, THEME.panel, 1, 3);
            match touring {
                Touring::Random => "Random: a surprise for each match".into(),
                _ => "Rotate: the next garden for each match".into(),
            }
        }
        Entry::New => {
            terrain::paint(Draft::empty().garden(), canvas);
            let text = "Paint a garden of your own, try it at once and save it.\n\n\
                This list shows the .GDN and .MAP files in the GARDENS folder, beside TWOUP.EXE.";
            paint_card(canvas, "Garden editor", text);
            "New garden".into()
        }
        Entry::Broken(error) => {
            canvas.gradient(terrain::AREA, INK, 2, 5);
            paint_card(canvas, "Cannot be played", &format!("{error}"));
            numbered(&error.file, None)
        }
    };
    let plate = Rect::around(Point::new(WIDTH / 2, 9), Font::SMALL.width(&caption) + 24, 20);
    ui::panel(canvas, plate, THEME);
    canvas.text(&caption, plate.centre().offset(0, -3), Pen::small(WHITE).centred());
    paint_strip(canvas, &entries[first..first + MAPS_SHOWN], cursor - first, shows_gimmicks);
    ui::hints(canvas, &hints);
}

fn paint_card(canvas: &mut Canvas, title: &str, text: &str) {
    ui::panel(canvas, CARD, THEME);
    let heading = Point::new(WIDTH / 2, CARD.top + 9);
    canvas.text(title, heading, Pen::GOLD.centred());
    let body = Rect { top: heading.y + 20, ..CARD.inset(10) };
    canvas.paragraph(text, body, Pen::small(GREY.shade(6)).centred());
}

/// A built-in garden, as a small map among the others.
fn paint_in_album(canvas: &mut Canvas, number: usize, shows_gimmicks: bool) {
    const ACROSS: i32 = 4;
    let place = number as i32;
    let corner = Point::new(25 + place % ACROSS * 70, 21 + place / ACROSS * 34);
    terrain::paint_map(&as_played(&Garden::built_in(number), shows_gimmicks), corner, 3, canvas);
    canvas.border(Rect::at(corner, COLUMNS as i32 * 3, ROWS as i32 * 3), INK.shade(1));
}

fn paint_strip(canvas: &mut Canvas, entries: &[Entry], chosen: usize, shows_gimmicks: bool) {
    canvas.fill(STRIP, INK.shade(1));
    for (place, entry) in entries.iter().enumerate() {
        let area = map_area(place);
        let mut sign = |ramp: Ramp, word| {
            canvas.gradient(area, ramp, 4, 2);
            canvas.text(word, area.centre().offset(0, -3), Pen::small(WHITE).shadowed().centred());
        };
        match entry {
            Entry::New => sign(SKY, "New"),
            Entry::Playable(Choice::Tour(Touring::Random), _) => sign(THEME.panel, "Random"),
            Entry::Playable(Choice::Tour(_), _) => sign(THEME.panel, "Rotate"),
            Entry::Broken(_) => sign(RED, "!"),
            Entry::Playable(Choice::Garden(garden), _) => {
                terrain::paint_map(
                    &as_played(garden, shows_gimmicks),
                    area.corner(),
                    MAP_SCALE,
                    canvas,
                );
                if place != chosen {
                    canvas.darken(area);
                }
            }
        }
        if place == chosen {
            canvas.border(area.inset(-1), WHITE);
            canvas.border(area.inset(-2), GOLD.shade(4));
        }
    }
    canvas.silhouette(&icons::ARROW_LEFT, Point::new(3, STRIP.top + 11), GOLD.shade(5));
    canvas.silhouette(&icons::ARROW_RIGHT, Point::new(WIDTH - 7, STRIP.top + 11), GOLD.shade(5));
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
