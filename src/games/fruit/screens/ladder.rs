//! The cup: the ladder of rivals and the ending.

use alloc::format;
use alloc::vec::Vec;

use super::scenery::{self, Hour, LAWN_TOP};
use crate::art::fruit as art;
use crate::audio::Tune;
use crate::engine::Seat;
use crate::games::fruit::computer::STEPS;
use crate::games::fruit::cup::{self, CUPS, HEROES, LADDER};
use crate::games::fruit::honours::CUP_MEDALS;
use crate::games::fruit::progress::{Climb, Progress};
use crate::games::fruit::rules::{Direction, Fruit};
use crate::games::fruit::view::figure::{self, Act, Figure};
use crate::games::fruit::view::{portrait, terrain};
use crate::games::fruit::{THEME, lineup_here};
use crate::gfx::palette::{CREAM, GOLD, GREY, INK, WHITE, WOOD};
use crate::gfx::{Canvas, Font, Ink, Pen, Point, Rect, Surface, WIDTH};
use crate::players::Mood;
use crate::session::{Game, Match, paint_tip, play};
use crate::shell::{Flow, Shell};
use crate::ui::{self, ButtonRow};
use crate::{label, players};

const CARD: Rect = Rect::new(14, 67, 292, 96);
const BUTTONS_TOP: i32 = 169;

const fn character_on(rung: usize) -> u8 {
    (HEROES.len() + rung) as u8
}

pub fn run(shell: &mut Shell, hero: u8) -> Flow<()> {
    let progress = &mut players::progress(shell, Seat::One);
    while meet_rival(shell, progress, hero)? && climb(shell, progress, hero)? {}
    Ok(())
}

#[derive(Clone, Copy)]
enum Button {
    Play,
    Difficulty,
    StartAgain,
    Back,
}

/// Returns whether the player wants the match.
fn meet_rival(shell: &mut Shell, progress: &mut Progress, hero: u8) -> Flow<bool> {
    let (mut cursor, first_cup) = (0, progress.cup);
    loop {
        if cursor == 0 {
            shell.new_scene()?;
            shell.audio.play_tune(Tune::Fruit);
        }
        let (rung, canvas) = (usize::from(progress.climb().rung), &mut shell.screen.backdrop);
        scenery::paint(canvas, Hour::Noon);
        paint_ladder(canvas, progress);
        paint_card(canvas, rung, hero, CUPS[usize::from(progress.cup)].step_on(rung));
        let mut choices =
            Vec::from([(Button::Play, "Play"), (Button::Difficulty, "Change difficulty")]);
        choices.extend((rung > 0).then_some((Button::StartAgain, "Start again")));
        choices.push((Button::Back, "Back"));
        let labels: Vec<_> = choices.iter().map(|it| it.1).collect();
        let mut buttons = ButtonRow::new(BUTTONS_TOP, &labels, THEME);
        buttons.cursor = core::mem::take(&mut cursor);
        buttons.paint_hints(canvas, "Back");
        shell.forgive_delay();
        match choices[buttons.run(shell)?].0 {
            Button::Difficulty => {
                progress.cup = (progress.cup + 1) % CUPS.len() as u8;
                cursor = buttons.cursor;
            }
            Button::StartAgain => {
                let question = "Go back to the first rival? Cups that you have won are kept.";
                if ui::confirm(
                    shell,
                    THEME,
                    "Start again",
                    question,
                    ["Start again", "Keep going"],
                )? {
                    *progress.climb() = Climb { cups: progress.climb().cups, ..Climb::default() };
                    players::save_progress(shell, Seat::One, progress);
                }
            }
            button => {
                if progress.cup != first_cup {
                    players::save_progress(shell, Seat::One, progress);
                }
                return Ok(matches!(button, Button::Play));
            }
        }
    }
}

/// Plays the rival until they are beaten. Returns whether to go on to the ladder.
fn climb(shell: &mut Shell, progress: &mut Progress, hero: u8) -> Flow<bool> {
    let (rung, cup) = (usize::from(progress.climb().rung), usize::from(progress.cup));
    let rival = &LADDER[rung];
    let mut lineup =
        lineup_here(shell, cup::settings_for(rung, hero), Some(CUPS[cup].level_on(rung)));
    while let Some(played) = play(shell, &lineup)? {
        let (game, counts) = (played.stage.game(), !played.stage.was_handed_over());
        game.settle_rematch(&mut lineup.settings);
        let (has_won, setbacks) =
            (counts && game.winner() == Some(Seat::One), progress.climb().setbacks);
        let is_champion = has_won && rung + 1 == LADDER.len();
        if counts {
            if is_champion {
                let id = players::seated(shell, Seat::One).id;
                players::honour(shell, id, &mut |honours| honours.medal(&CUP_MEDALS[cup]));
            }
            progress.enter(has_won);
            players::save_progress(shell, Seat::One, progress);
        }
        let onward = match (has_won, is_champion) {
            (false, _) => "Try again",
            (true, false) => "Next rival",
            (true, true) => "Lift the cup",
        };
        let [mine, theirs] = game.stats();
        let said = if game.winner().is_some() { rival.gloat } else { rival.taunt };
        let goes_on = played.results(shell, onward, &mut |shell, age| {
            let canvas = &mut shell.screen.backdrop;
            match (age.is_zero(), counts, has_won) {
                (false, ..) => {}
                (_, false, _) => paint_tip(canvas, "A seat changed hands, so this does not count."),
                (.., true) => {
                    paint_remark(canvas, character_on(rung), game.fruit_of(Seat::Two), rival.beaten)
                }
                _ => paint_tip(canvas, &format!("\"{said}\"\nTip: {}", cup::tip(mine, theirs))),
            }
        })?;
        if is_champion {
            ending(shell, hero, setbacks)?;
            players::announce(shell);
            return Ok(false);
        }
        if has_won || !goes_on {
            return Ok(goes_on);
        }
    }
    Ok(true)
}

fn paint_ladder(canvas: &mut Canvas, progress: &mut Progress) {
    let (Climb { rung: current, cups, .. }, name) =
        (*progress.climb(), CUPS[usize::from(progress.cup)].name);
    let star = if cups > 0 { " ★" } else { "" };
    canvas.text(&label!("The Harvest Cup: {name}"), Point::new(WIDTH / 2, 2), Pen::GOLD.centred());
    canvas.text(star, Point::new(WIDTH - 40, 5), Pen::small(GOLD.shade(6)).shadowed());
    for rung in 0..LADDER.len() as u8 {
        let (corner, character) =
            (Point::new(3 + i32::from(rung) * (portrait::SIDE + 1), 18), character_on(rung.into()));
        if rung < current {
            portrait::paint(canvas, character, Mood::Sad, corner);
            canvas.sprite(&art::ROSETTE, corner.offset(28, 26));
        } else if rung == current || rung < progress.beaten {
            portrait::paint(canvas, character, Mood::Calm, corner);
        } else {
            portrait::paint_hidden(canvas, character, corner);
        }
        if rung == current {
            let frame = Rect::at(corner, portrait::SIDE, portrait::SIDE);
            canvas.border(frame, GOLD.shade(4));
            canvas.border(frame.inset(1), WHITE);
        }
    }
}

fn paint_card(canvas: &mut Canvas, rung: usize, hero: u8, step: u8) {
    let (rival, settings) = (&LADDER[rung], cup::settings_for(rung, hero));
    let corner = CARD.corner().offset(10, 8);
    ui::panel(canvas, CARD, THEME);
    canvas.text(rival.name, corner, Pen::GOLD);
    canvas.text(rival.manner, corner.offset(1, 15), Pen::small(GREY.shade(6)));
    canvas.text(
        &label!("Level {step} of {STEPS}"),
        corner.offset(1, 25),
        Pen::small(GOLD.shade(5)),
    );
    portrait::paint(canvas, character_on(rung), Mood::Calm, corner.offset(0, 36));
    let bubble = Rect::at(corner.offset(52, 37), 128, 40);
    paint_bubble(canvas, bubble);
    let lines = Font::SMALL.wrap(rival.taunt, bubble.width() - 10).count() as i32;
    let words = Rect { top: bubble.centre().y + 1 - 5 * lines, ..bubble.inset(5) };
    canvas.paragraph(rival.taunt, words, Pen::small(INK.shade(2)).centred());

    let map = Rect::new(CARD.right - 93, corner.y + 12, 80, 44);
    let pen = Pen::small(GREY.shade(6)).centred();
    canvas.text(&settings.garden.name, Point::new(map.centre().x, corner.y + 1), pen);
    terrain::paint_map(&settings.garden.without_gimmicks(), map.corner(), 4, canvas);
    canvas.border(map.inset(-1), WOOD.shade(5));
    canvas.text(
        &label!("Best of {}", rival.best_of),
        Point::new(map.centre().x, map.bottom + 3),
        pen,
    );
    let extras = [
        (rival.extras.flies, &art::FLY_RIGHT[1]),
        (rival.extras.golden_fruit, &art::GOLDEN_TOMATO[0]),
        (rival.extras.locusts, &art::LOCUST_RIGHT[0]),
    ];
    let mut x = map.centre().x + 10 - 10 * extras.iter().filter(|it| it.0).count() as i32;
    for (_, icon) in extras.into_iter().filter(|it| it.0) {
        canvas.sprite_centred(icon, Point::new(x, map.bottom + 19));
        x += 20;
    }
}

/// A speech bubble whose tail points left.
fn paint_bubble(canvas: &mut Canvas, area: Rect) {
    for (part, colour) in [(area.inset(-1), INK.shade(1)), (area, CREAM.shade(7))] {
        canvas.fill(Rect { left: part.left + 1, right: part.right - 1, ..part }, colour);
        canvas.fill(Rect { top: part.top + 1, bottom: part.bottom - 1, ..part }, colour);
    }
    canvas.sprite(&art::BUBBLE_TAIL, Point::new(area.left - 5, area.centre().y - 3));
}

/// What the rival says under the results.
fn paint_remark(canvas: &mut Canvas, character: u8, fruit: Fruit, words: &str) {
    let bubble = Rect::around(Point::new(WIDTH / 2 + 10, 144), Font::SMALL.width(words) + 12, 14);
    paint_bubble(canvas, bubble);
    figure::draw_head(
        character,
        fruit,
        Act::Sulk,
        bubble.corner().offset(-22, -1),
        Ink::Own,
        canvas,
    );
    canvas.text(words, bubble.corner().offset(6, 3), Pen::small(INK.shade(2)));
}

fn ending(shell: &mut Shell, hero: u8, setbacks: u16) -> Flow<()> {
    const STORY: Rect = Rect::new(108, 28, 198, 70);
    const PARADE_GAP: i32 = 34;
    shell.new_scene()?;
    shell.audio.play_tune(Tune::Fanfare);
    let name = players::seated(shell, Seat::One).name;
    let canvas = &mut shell.screen.backdrop;
    scenery::paint(canvas, Hour::Sunset);
    canvas.text(&label!("{name} is the champion!"), Point::new(WIDTH / 2, 8), Pen::GOLD.centred());
    ui::panel(canvas, STORY, THEME);
    let story = "Seven gardens picked clean, and the Harvest Cup comes home. Jam and ketchup for everyone, all winter!";
    let y = canvas.paragraph(story, STORY.inset(9), Pen::small(WHITE).centred());
    let record = match setbacks {
        0 => label!("★ Unbeaten ★"),
        _ => label!("Won in {} matches", LADDER.len() as u32 + u32::from(setbacks)),
    };
    canvas.text(&record, Point::new(STORY.centre().x, y + 4), Pen::small(GOLD.shade(5)).centred());
    portrait::paint(canvas, hero, Mood::Glad, Point::new(10, 40));
    canvas.sprite_centred(&art::TROPHY, Point::new(80, 62));
    let mut buttons = ButtonRow::new(BUTTONS_TOP, &["The end"], THEME);
    buttons.paint_hints(canvas, "Back");
    for age in 0.. {
        let overlay = &mut shell.screen.overlay;
        // They walk on in single file, the champion first, and cheer when they are in place.
        for (place, character) in
            (0..).zip([hero].into_iter().chain((0..LADDER.len()).map(character_on)))
        {
            let (goal, walked) =
                (WIDTH - 41 - place * PARADE_GAP, age.min(2 * WIDTH as u32) as i32);
            let x = goal.min(walked - place * (PARADE_GAP + 8));
            let act = if x == goal { Act::Cheer } else { Act::Walk(Direction::Right, x as u8) };
            let figure = Figure::new(
                character,
                Fruit::BOTH[usize::from(place > 0)],
                act,
                age + 5 * place as u32,
            );
            figure.draw(Point::new(x, LAWN_TOP + 18), overlay);
        }
        scenery::confetti(
            overlay,
            Rect { left: 0, right: STORY.left, top: STORY.top, bottom: LAWN_TOP },
            age,
        );
        buttons.draw(shell);
        shell.frame()?;
        if buttons.read(shell).is_some() {
            break;
        }
    }
    Ok(())
}
