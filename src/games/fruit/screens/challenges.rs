//! The list of challenges, each with its garden, its marks and the player's best.

use alloc::format;
use alloc::vec::Vec;

use super::scenery::{self, Hour};
use crate::art::fruit as art;
use crate::audio::Tune;
use crate::engine::Seat;
use crate::games::fruit::challenges::{CHALLENGES, TARGET_LEVEL};
use crate::games::fruit::honours::CHALLENGE_MEDALS;
use crate::games::fruit::progress::Progress;
use crate::games::fruit::view::terrain;
use crate::games::fruit::{THEME, lineup_here};
use crate::gfx::palette::{GOLD, GREY, WHITE, WOOD};
use crate::gfx::{Canvas, Pen, Point, Rect, Surface, WIDTH};
use crate::session::{paint_tip, play};
use crate::shell::{Flow, Shell};
use crate::ui::{self, Item, Menu, Pick};
use crate::{label, players};

const LIST: Point = Point::new(4, 23);
const LIST_WIDTH: i32 = 150;
const CARD: Rect = Rect::new(160, LIST.y, 153, 158);
const MEDAL_WORDS: [&str; 4] = ["", "Bronze", "Silver", "★ Gold"];

pub fn run(shell: &mut Shell, hero: u8) -> Flow<()> {
    let mut menu = Menu::at(LIST, LIST_WIDTH, THEME);
    let mut progress: Progress = players::progress(shell, Seat::One);
    menu.cursor = (0..CHALLENGES.len()).find(|&it| progress.medal_in(it) == 0).unwrap_or(0);
    loop {
        if menu.is_stale(shell) {
            shell.new_scene()?;
            shell.audio.play_tune(Tune::Fruit);
            let heading = label!("Challenges for {}", players::seated(shell, Seat::One).name);
            let canvas = &mut shell.screen.backdrop;
            scenery::paint(canvas, Hour::Noon);
            canvas.text(&heading, Point::new(WIDTH / 2, 5), Pen::GOLD.centred());
            ui::panel(canvas, CARD, THEME);
        }
        paint_card(&mut shell.screen.backdrop, menu.cursor, &progress);
        let row = |number: usize| {
            Item::detail(number, CHALLENGES[number].name, MEDAL_WORDS[progress.medal_in(number)])
        };
        let rows: Vec<_> = (0..CHALLENGES.len()).map(row).collect();
        match menu.run(shell, &rows)? {
            Pick::Choose(number) => menu.cursor = attempt(shell, number, hero, &mut progress)?,
            Pick::Back => return Ok(()),
            Pick::Adjust(..) | Pick::Focus(_) => {}
        }
    }
}

/// Plays until the player has had enough. Returns the challenge to show in the list.
fn attempt(shell: &mut Shell, number: usize, hero: u8, progress: &mut Progress) -> Flow<usize> {
    let challenge = &CHALLENGES[number];
    let lineup = lineup_here(shell, challenge.settings(hero), Some(TARGET_LEVEL));
    while let Some(played) = play(shell, &lineup)? {
        let (score, before) = (played.stage.game().scores()[Seat::One], progress.bests[number]);
        progress.bests[number] = before.max(Some(score));
        players::save_progress(shell, Seat::One, progress);
        for (least, medal) in (1..).zip(&CHALLENGE_MEDALS) {
            if progress.medals_from(least) == CHALLENGES.len() {
                players::award(shell, Seat::One, medal);
            }
        }
        let record = match before {
            Some(best) if score > best => format!("A new best! It was {best}."),
            Some(best) => format!("Your best is {best}."),
            None => format!("Your first score in {}.", challenge.name),
        };
        let choice = played.results_with(shell, &["Try again", "Next"], &mut |shell, age| {
            if age.is_zero() {
                paint_tip(&mut shell.screen.backdrop, &record);
            }
        })?;
        match choice {
            Some(0) => {}
            Some(_) => return Ok((number + 1) % CHALLENGES.len()),
            None => break,
        }
    }
    Ok(number)
}

fn paint_card(canvas: &mut Canvas, number: usize, progress: &Progress) {
    let (challenge, inside) = (&CHALLENGES[number], CARD.inset(4));
    let (settings, middle) = (challenge.settings(0), inside.centre().x);
    canvas.within(inside, |canvas| {
        canvas.fill(inside, THEME.paper());
        canvas.text(challenge.name, Point::new(middle, inside.top + 3), Pen::GOLD.centred());
        let map = Rect::new(middle - 50, inside.top + 20, 100, 55);
        let garden = if settings.party.gimmicks {
            settings.garden
        } else {
            settings.garden.without_gimmicks()
        };
        terrain::paint_map(&garden, map.corner(), 5, canvas);
        canvas.border(map.inset(-1), WOOD.shade(5));
        let words = Rect { top: map.bottom + 5, ..inside.inset(2) };
        canvas.paragraph(challenge.task, words, Pen::small(GREY.shade(6)).centred());
        for (place, mark) in challenge.trial.marks.into_iter().enumerate() {
            let at = Point::new(middle - 56 + 42 * place as i32, inside.bottom - 27);
            canvas.sprite(&art::SMALL_MEDALS[place], at);
            canvas.text(&label!("{mark}"), at.offset(12, 1), Pen::small(WHITE));
        }
        let best = match progress.bests[number] {
            Some(best) => label!("{} seconds. Your best: {best}", settings.seconds),
            None => label!("{} seconds", settings.seconds),
        };
        canvas.text(
            &best,
            Point::new(middle, inside.bottom - 12),
            Pen::small(GOLD.shade(5)).centred(),
        );
    });
}
