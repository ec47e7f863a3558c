//! The end of an Evening: the awards one by one, a roll of drums, and the cup.

use alloc::vec::Vec;

use super::Evening;
use super::awards::{AWARDS_EACH, Award, awards};
use super::lounge::{THEME, draw_cup};
use crate::app::window;
use crate::art::players::CROWN;
use crate::art::title::TWINKLE;
use crate::audio::{Effect, Tune};
use crate::engine::{Seat, Ticks};
use crate::gfx::curves::{Ease, cosine, sine};
use crate::gfx::palette::{CREAM, CYAN, DUSK, GOLD, GREEN, INK, ORANGE, RED, WHITE, WOOD};
use crate::gfx::{Canvas, Font, Overlay, Pen, Point, Ramp, Rect, Surface, WIDTH};
use crate::input::Command;
use crate::label;
use crate::players::{Metal, Mood, Portrait};
use crate::shell::{Flow, Shell};
use crate::ui::{self, ButtonRow};

const SKY: Rect = Rect::new(0, 0, WIDTH, 152);
const BOARDS: Rect = Rect { top: SKY.bottom, bottom: ui::HINT_BAR.top, ..Rect::SCREEN };
const HEADING: Rect = Rect::new(0, 0, WIDTH, 30);
/// Between the two columns of awards.
const MIDDLE: Rect = Rect::new(104, HEADING.bottom, 112, 135);
const COLUMNS: [i32; 2] = [2, MIDDLE.right + 2];
const PLAQUE: Point = Point::new(100, 32);
const BLOCK_WIDTH: i32 = 42;
const LOW_BLOCK: i32 = 24;
const HIGH_BLOCK: i32 = 58;
const COLOURS: [Ramp; 5] = [GOLD, CYAN, GREEN, ORANGE, CREAM];

const PER_AWARD: Ticks = Ticks::from_millis(1_400);
const DRUM_ROLL: Ticks = Ticks::from_seconds(2);
/// After the champion is named: until the button works, and until `/DEMO` ends.
const APPLAUSE: Ticks = Ticks::from_millis(1_500);
const DEMO_LENGTH: Ticks = Ticks::from_seconds(4);

pub fn run(shell: &mut Shell, evening: &Evening) -> Flow<()> {
    shell.new_scene()?;
    shell.audio.stop_tune();
    paint_stage(&mut shell.screen.backdrop, evening);
    paint_heading(&mut shell.screen.backdrop, "The awards", "");
    ui::hints(&mut shell.screen.backdrop, &[("Enter", "Next"), ("Esc", "Skip")]);
    let mut is_skipping = false;
    let mut moods = [Mood::Calm; 2];
    let won = Seat::BOTH.map(|seat| awards(&evening.card, evening.games, seat));
    for place in 0..AWARDS_EACH {
        for seat in Seat::BOTH {
            let Some(award) = won[seat].get(place) else { continue };
            is_skipping = is_skipping || wait(shell, evening, moods, PER_AWARD, false)?;
            paint_award(&mut shell.screen.backdrop, seat, place, award);
            shell.audio.play_shifted(Effect::Promotion, 2 * place as i8);
            moods = Seat::BOTH.map(|any| if any == seat { Mood::Glad } else { Mood::Calm });
        }
    }
    if !(is_skipping || wait(shell, evening, moods, PER_AWARD, false)?) {
        paint_heading(&mut shell.screen.backdrop, "The cup goes to...", "");
        wait(shell, evening, [Mood::Calm; 2], DRUM_ROLL, true)?;
    }
    crown(shell, evening)
}

/// Returns whether the players want to skip to the end.
fn wait(
    shell: &mut Shell,
    evening: &Evening,
    moods: [Mood; 2],
    length: Ticks,
    has_drums: bool,
) -> Flow<bool> {
    let mut age = Ticks::ZERO;
    while age < length {
        draw_audience(&mut shell.screen.overlay, evening, None);
        draw_podium(&mut shell.screen.overlay, evening, moods, None);
        let beat = age.0 / 4;
        age += Ticks(shell.frame()?);
        if has_drums && age.0 / 4 != beat {
            shell.audio.play_shifted(Effect::Drum, (beat / 4) as i8);
        }
        let is_skipped = shell.input.command() == Some(Command::Back);
        if is_skipped || shell.input.is_confirmed() {
            return Ok(is_skipped);
        }
    }
    Ok(false)
}

fn crown(shell: &mut Shell, evening: &Evening) -> Flow<()> {
    let (card, champion) = (&evening.card, evening.card.leader());
    let heading = champion.map_or(label!("A shared cup!"), |seat| {
        label!("{} wins!", &*Font::GOLD.fitted(&evening.cast.names[seat], 240))
    });
    let stars: u8 = card.rounds().iter().map(|round| round.stars()).sum();
    let cup = label!("{} cup for ★ × {stars} earned together", card.cup().name());
    paint_heading(&mut shell.screen.backdrop, &heading, &cup);
    shell.audio.play_tune(Tune::Fanfare);
    let mut buttons = ButtonRow::new(MIDDLE.bottom + 4, &["Good night"], THEME);
    buttons.paint_hints(&mut shell.screen.backdrop, "Back");
    let moods =
        champion.map_or([Mood::Glad; 2], |_| Seat::BOTH.map(|it| Mood::after(champion, it)));
    let mut age = Ticks::ZERO;
    loop {
        let overlay = &mut shell.screen.overlay;
        draw_fireworks(overlay, age.0);
        draw_audience(overlay, evening, Some(age.0));
        draw_podium(overlay, evening, moods, Some(age.0));
        if age >= APPLAUSE {
            buttons.draw(shell);
        }
        age += Ticks(shell.frame()?);
        let is_demo_over = shell.arguments.demo && age >= DEMO_LENGTH;
        if is_demo_over || (age >= APPLAUSE && buttons.read(shell).is_some()) {
            return Ok(());
        }
    }
}

/// A roof terrace at night, dark outside the beam of one lamp. Only the rows down to `bottom`.
fn paint_scenery(canvas: &mut Canvas, bottom: i32) {
    canvas.gradient(SKY, DUSK, 2, 6);
    if bottom > HEADING.bottom {
        window::paint_stars(canvas, Rect { top: HEADING.bottom + 14, bottom: 105, ..SKY }, 40);
        window::paint_houses(canvas, SKY, 3);
        canvas.gradient(BOARDS, WOOD, 3, 5);
        for y in [0, 4, 10, 18, 28] {
            canvas.darken(Rect::new(0, BOARDS.top + y, WIDTH, 1));
        }
    }
    for y in 0..bottom {
        let (beam, carpet) = (12 + y / 3, 44 + (y - BOARDS.top));
        if y > BOARDS.top {
            let row = Rect::new(WIDTH / 2 - carpet, y, 2 * carpet, 1);
            canvas.fill(Rect { left: row.left - 2, right: row.right + 2, ..row }, GOLD.shade(4));
            canvas.within(row, |canvas| canvas.gradient(BOARDS, RED, 1, 4));
        }
        canvas.darken(Rect::new(0, y, WIDTH / 2 - beam, 1));
        canvas.darken(Rect::new(WIDTH / 2 + beam, y, WIDTH / 2 - beam, 1));
    }
}

fn paint_stage(canvas: &mut Canvas, evening: &Evening) {
    canvas.within(Rect::SCREEN, |canvas| paint_scenery(canvas, BOARDS.bottom));
    canvas.darken(Rect { top: MIDDLE.bottom, bottom: MIDDLE.bottom + 2, ..MIDDLE });
    for seat in Seat::BOTH {
        let name = Font::SMALL.fitted(&evening.cast.names[seat], PLAQUE.x - 4);
        let ribbon = Rect::new(COLUMNS[seat], HEADING.bottom, PLAQUE.x, 13);
        canvas.fill(ribbon, INK.shade(1));
        canvas.gradient(ribbon.inset(1), RED, 3, 2);
        let at = Point::new(ribbon.centre().x, ribbon.top + 3);
        canvas.text(&name, at, Pen::small(WHITE).shadowed().centred());
    }
}

fn paint_heading(canvas: &mut Canvas, heading: &str, detail: &str) {
    canvas.within(HEADING, |canvas| {
        paint_scenery(canvas, HEADING.bottom);
        canvas.text(heading, Point::new(WIDTH / 2, 4), Pen::GOLD.centred());
        let pen = Pen::small(CREAM.shade(6)).shadowed().centred();
        canvas.text(detail, Point::new(WIDTH / 2, 20), pen);
    });
}

fn paint_award(canvas: &mut Canvas, seat: Seat, place: usize, award: &Award) {
    let top = HEADING.bottom + 14 + place as i32 * (PLAQUE.y + 2);
    let plaque = Rect::new(COLUMNS[seat], top, PLAQUE.x, PLAQUE.y);
    canvas.fill(plaque, INK.shade(1));
    canvas.gradient(plaque.inset(1), THEME.panel, 3, 1);
    canvas.bevel(plaque.inset(1), GOLD.shade(5), GOLD.shade(2));
    let metal = [Metal::Gold, Metal::Silver, Metal::Bronze][place];
    canvas.sprite(metal.sprite(), plaque.corner().offset(3, 2));
    let text = Rect { left: plaque.left + 19, ..plaque.inset(3) };
    let lines = |words| Font::SMALL.wrap(words, text.width());
    let lines = lines(award.name)
        .map(|line| (line, GOLD.shade(6)))
        .chain(lines(&award.reason).map(|line| (line, CREAM.shade(6))));
    let lines: Vec<_> = lines.take(3).collect();
    let first = plaque.centre().y - lines.len() as i32 * 9 / 2 + 1;
    for ((line, colour), y) in lines.into_iter().zip((first..).step_by(9)) {
        canvas.text(line, Point::new(text.centre().x, y), Pen::small(colour).centred());
    }
}

/// `cheered_for` counts ticks since the champion was named.
fn draw_podium(
    overlay: &mut Overlay,
    evening: &Evening,
    moods: [Mood; 2],
    cheered_for: Option<u32>,
) {
    let (card, age) = (&evening.card, cheered_for.unwrap_or(0));
    let raised = |from, to| Ease::Overshoot.between(from, to, age, 50);
    for (seat, left) in Seat::BOTH.into_iter().zip([MIDDLE.left, MIDDLE.right - BLOCK_WIDTH]) {
        let is_champion = card.leader() != Some(seat.other());
        let height = if is_champion { raised(LOW_BLOCK, HIGH_BLOCK) } else { LOW_BLOCK };
        let block = Rect::new(left, MIDDLE.bottom - height, BLOCK_WIDTH, height);
        let head = block.corner().offset(1, -40);
        evening.portraits[seat].draw_bust(overlay, head, moods[seat]);
        draw_block(overlay, block);
        let points = cheered_for.map_or(label!("?"), |_| label!("{}", card.points()[seat]));
        overlay.text(&points, Point::new(block.centre().x, block.top + 6), Pen::GOLD.centred());
        if is_champion && age > 20 {
            overlay.sprite_centred(Metal::Gold.sprite(), block.corner().offset(20, 34));
        }
        if is_champion && cheered_for.is_some() {
            let y = Ease::Out.between(MIDDLE.top + 8, head.y - 1, age, 80);
            overlay.sprite_centred(&CROWN, Point::new(block.centre().x, y));
        }
    }
    let (width, height) = (MIDDLE.width() - 2 * BLOCK_WIDTH + 2, raised(12, 38));
    let plinth = Rect::new(MIDDLE.left + BLOCK_WIDTH - 1, MIDDLE.bottom - height, width, height);
    draw_block(overlay, plinth);
    let cup = Point::new(WIDTH / 2 - 18, plinth.top - 39);
    draw_cup(overlay, cup, card.cup());
    if let Some(&glow) = [1, 2, 2, 1].get(age as usize / 5 % 6).filter(|_| cheered_for.is_some()) {
        let (x, y) = [(8, 1), (24, 9), (12, 15), (26, 0)][age as usize / 30 % 4];
        overlay.sprite(&TWINKLE[glow], cup.offset(x, y));
    }
}

fn draw_block(overlay: &mut Overlay, block: Rect) {
    overlay.fill(block, INK.shade(1));
    overlay.fill(block.inset(1), THEME.panel.shade(5));
    overlay.fill(Rect { left: block.right - 5, ..block.inset(1) }, THEME.panel.shade(3));
    overlay.fill(Rect { right: block.left + 3, ..block.inset(1) }, THEME.panel.shade(7));
    overlay.fill(Rect { top: block.bottom - 3, ..block.inset(1) }, GOLD.shade(2));
    overlay.fill(Rect { bottom: block.top + 4, ..block.inset(1) }, GOLD.shade(3));
    overlay.fill(Rect { bottom: block.top + 2, ..block.inset(1) }, GOLD.shade(6));
}

/// Everybody who is not on the podium.
fn draw_audience(overlay: &mut Overlay, evening: &Evening, cheered_for: Option<u32>) {
    const PLACES: [i32; 6] = [-3, 283, 29, 251, 61, 219];
    let guests = Portrait::all().filter(|guest| !evening.portraits.contains(guest));
    let mood = if cheered_for.is_some() { Mood::Glad } else { Mood::Calm };
    for ((guest, x), turn) in guests.zip(PLACES).zip(0..) {
        // They jump in turns, so that a 386 has few to draw in any frame.
        let is_up = cheered_for.is_some_and(|age| (age + turn * 5) / 15 % 2 == 1);
        guest.draw_bust(overlay, Point::new(x, BOARDS.bottom - 40 - i32::from(is_up)), mood);
    }
}

fn draw_fireworks(overlay: &mut Overlay, age: u32) {
    const LIFE: u32 = 66;
    const SPARKS: i32 = 12;
    const PLACES: [(i32, i32); 6] =
        [(160, 54), (24, 15), (190, 56), (296, 15), (130, 56), (160, 62)];
    for rocket in 0..3 {
        let time = age + rocket * LIFE / 3;
        let (number, life) = ((time / LIFE * 3 + rocket) as usize, time % LIFE);
        let ((x, y), ramp) = (PLACES[number % PLACES.len()], COLOURS[number % COLOURS.len()]);
        let reach = if y < HEADING.bottom { 15 } else { 23 };
        let radius = Ease::Out.between(1, reach, life, LIFE * 2 / 3);
        let centre = Point::new(x, y + (life * life / 900) as i32);
        for angle in (0..SPARKS).map(|spark| spark * 256 / SPARKS + number as i32 % 8 * 5) {
            let at = |radius| centre.offset(cosine(angle, radius), sine(angle, radius));
            overlay.fill(Rect::at(at(radius), 2, 2), ramp.shade(7 - (life * 3 / LIFE) as i32));
            overlay.fill(Rect::at(at(radius * 3 / 4), 2, 2), ramp.shade(5));
        }
    }
}
