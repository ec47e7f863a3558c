//! How to play: each page acts its rule out beside the words.

use super::scenery::{self, Hour};
use crate::art::fruit as art;
use crate::engine::{Buttons, Seat, Ticks};
use crate::games::fruit::THEME;
use crate::games::fruit::garden::{Board, Garden, Ground, Tile};
use crate::games::fruit::rules::{
    Direction, Event, Figures, Fruit, Loss, PickUp, Plant, STAB_POSE, Spot,
};
use crate::games::fruit::view::effects::Effects;
use crate::games::fruit::view::figure::{Act, Figure};
use crate::games::fruit::view::{looks, terrain};
use crate::gfx::palette::{GOLD, GREY, INK};
use crate::gfx::{Canvas, Overlay, Pen, Point, Rect, Screen, Sprite, Surface};
use crate::shell::{Flow, Shell};
use crate::ui::{Book, ControlsPage, HelpBook, HelpPage};

const BOOK: HelpBook<Effects> = HelpBook {
    theme: THEME,
    scenery: |canvas| scenery::paint(canvas, Hour::Noon),
    pages: &[
        HelpPage::new("Pop your fruit", |canvas, _| paint_stage(canvas, WORDS[0]))
            .animated(|screen, effects, age| act(pop, screen, effects, age)),
        HelpPage::new("Spoil theirs", |canvas, _| paint_stage(canvas, WORDS[1]))
            .animated(|screen, effects, age| act(spoil, screen, effects, age)),
        HelpPage::new("Prick your rival", |canvas, _| paint_stage(canvas, WORDS[2]))
            .animated(|screen, effects, age| act(prick, screen, effects, age)),
        HelpPage::new("Extras", |canvas, _| paint_extras(canvas)),
        HelpPage::new("Party: pick-ups", |canvas, _| paint_pick_ups(canvas)),
        HelpPage::new("Party: crown and ground", |canvas, _| paint_party(canvas)),
    ],
    controls: &[ControlsPage {
        heading: "Controls",
        rows: &[("Move", Buttons::DIRECTIONS, "Click"), ("Thumbtack", Buttons::A, "Click fruit")],
        note: "Game design by Gered King.",
    }],
};
const WORDS: [&str; 3] = [
    "One of you has the tomatoes, the other the grapes.\n\nFace a ripe one of your colour and stab it with your thumbtack for a point. The higher score wins.\n\nA sprout may ripen into either kind. Fruit that wobbles is about to rot.",
    "Stab your rival's fruit and it explodes. You score nothing, and lose nothing.\n\nAll fruit of that kind in the 5 × 5 square withers.\n\nA rival caught by the juice, one tile around, is slowed to half speed.",
    "Stab your rival to shove them away from a fruit, or out of a gateway. It does no other harm.\n\nA stab also uproots a sprout, and no sprout ripens while somebody stands on it.\n\nA tie goes to sudden death.",
];
const STAGE: Rect = Rect::new(16, 32, 112, 128);
const TEXT: Rect = Rect { left: STAGE.right + 9, top: STAGE.top + 2, ..Book::PAGE };
/// What is stabbed on every page.
const TARGET: Tile = Tile::new(4, 6);
const STAB_TIME: u32 = 70;
const WALK: u32 = 28;
const SCENE_LENGTH: u32 = 230;
const GRAPES: [Tile; 5] =
    [TARGET, Tile::new(3, 4), Tile::new(6, 5), Tile::new(5, 8), Tile::new(6, 3)];
const TOMATOES: [Tile; 2] = [Tile::new(5, 4), Tile::new(2, 8)];

pub fn run(shell: &mut Shell) -> Flow<()> {
    BOOK.run(shell)
}

fn act(
    scene: fn(u32, &mut Effects, &mut Overlay),
    screen: &mut Screen,
    effects: &mut Effects,
    age: Ticks,
) {
    effects.tick();
    scene(age.0 % SCENE_LENGTH, effects, &mut screen.overlay);
    effects.advance();
    effects.draw(&mut screen.overlay);
}

fn paint_stage(canvas: &mut Canvas, words: &str) {
    let mut garden = Garden::default();
    garden.ground[3..9].iter_mut().for_each(|row| row[2..7].fill(Ground::Soil));
    canvas.within(STAGE, |canvas| terrain::paint(&garden, canvas));
    canvas.border(STAGE.inset(-1), INK.shade(1));
    canvas.paragraph(words, TEXT, Pen::small(GREY.shade(6)));
}

const fn ripe(fruit: Fruit, overripe: bool) -> Plant {
    Plant::Ripe { fruit, golden: false, overripe }
}

fn draw_plant(plant: Plant, tile: Tile, time: u32, overlay: &mut Overlay) {
    overlay.sprite(looks::plant(plant, time / 11), terrain::area_of(tile).corner());
}

/// Pip walks up to the target and stabs it.
fn draw_pip(time: u32, overlay: &mut Overlay) {
    let to_go = (STAB_TIME - 8).saturating_sub(time).min(WALK);
    let act = match time.checked_sub(STAB_TIME).map(Ticks) {
        Some(age) if age < STAB_POSE => Act::Stab(Direction::Right, age),
        Some(Ticks(50..)) => Act::Cheer,
        None if (1..WALK).contains(&to_go) => Act::Walk(Direction::Right, to_go as u8),
        _ => Act::Stand(Direction::Right),
    };
    let figure = Figure::new(0, Fruit::Tomato, act, time);
    figure.draw(terrain::area_of(TARGET).centre().offset(-17 - to_go as i32, 0), overlay);
}

fn draw_posy(act: Act, is_drenched: bool, at: Point, time: u32, overlay: &mut Overlay) {
    Figure { is_drenched, ..Figure::new(1, Fruit::Grape, act, time) }.draw(at, overlay);
}

fn pop(time: u32, effects: &mut Effects, overlay: &mut Overlay) {
    let growth = [Plant::Seedling, Plant::Shoot, Plant::Bud, ripe(Fruit::Grape, false)];
    for (x, plant) in (3..).zip(growth) {
        draw_plant(plant, Tile::new(x, 3), time, overlay);
    }
    draw_plant(ripe(Fruit::Tomato, true), Tile::new(6, 8), time, overlay);
    if time < STAB_TIME {
        draw_plant(ripe(Fruit::Tomato, false), TARGET, time, overlay);
    } else if time == STAB_TIME {
        let event = Event::Popped { by: Seat::One, at: TARGET, fruit: Fruit::Tomato };
        effects.react(&event, &Figures::STANDARD);
    }
    draw_pip(time, overlay);
}

fn spoil(time: u32, effects: &mut Effects, overlay: &mut Overlay) {
    let (figures, fruit, has_burst) = (&Figures::STANDARD, Fruit::Grape, time >= STAB_TIME);
    if time == STAB_TIME {
        effects.react(&Event::Exploded { by: Seat::One, at: TARGET, fruit }, figures);
    }
    if has_burst {
        looks::juice(&art::SPLASH, fruit, terrain::area_of(TARGET).centre(), overlay);
    }
    TOMATOES.into_iter().for_each(|at| draw_plant(ripe(Fruit::Tomato, false), at, time, overlay));
    let doomed = Board::square(TARGET, figures.wither_radius);
    for at in GRAPES {
        let plant = ripe(fruit, false);
        if !has_burst || !doomed.contains(at) {
            draw_plant(plant, at, time, overlay);
        } else if at != TARGET {
            overlay.sprite(&art::HUSK, terrain::area_of(at).corner());
            if time == STAB_TIME {
                effects.react(&Event::Lost { at, plant, cause: Loss::Withered }, figures);
            }
        }
    }
    draw_pip(time, overlay);
    let act = if has_burst { Act::Sulk } else { Act::Stand(Direction::Down) };
    draw_posy(act, has_burst, terrain::area_of(Tile::new(5, 7)).centre(), time, overlay);
}

fn prick(time: u32, effects: &mut Effects, overlay: &mut Overlay) {
    let (figures, since) = (&Figures::STANDARD, time.checked_sub(STAB_TIME));
    if time == STAB_TIME {
        let (at, towards) = (Spot::centre_of(TARGET), Direction::Right);
        effects.react(&Event::Pricked { victim: Seat::Two, at, towards }, figures);
    }
    draw_plant(ripe(Fruit::Grape, false), Tile::new(TARGET.x, TARGET.y + 1), time, overlay);
    draw_plant(Plant::Shoot, Tile::new(6, 4), time, overlay);
    draw_pip(time, overlay);
    let pushed = since.map_or(0, |since| (2 * since).min(figures.push_distance.into()));
    let act = match since {
        None => Act::IDLE,
        Some(..30) => Act::Reel,
        Some(_) => Act::Stand(Direction::Left),
    };
    draw_posy(
        act,
        false,
        terrain::area_of(TARGET).centre().offset(pushed as i32, 0),
        time,
        overlay,
    );
}

fn paint_extras(canvas: &mut Canvas) {
    let extras = [
        (
            [&art::GOLDEN_TOMATO[0], &art::GOLDEN_GRAPES[0]],
            "Golden fruit",
            "Pop yours to score all your ripe fruit at once. Your rival's is an ordinary wrong pop.",
        ),
        (
            [&art::FLY_RIGHT[0], &art::TOMATO[0]],
            "Fruit flies",
            "They carry off ripe fruit of both kinds. A stab swats one, and it lets go.",
        ),
        (
            [&art::LOCUST_RIGHT[0], &art::LOCUST_RIGHT[1]],
            "Locusts",
            "Arrows mark three rows, and then the swarm eats everything in them. Pop yours first!",
        ),
    ];
    for (row, (pictures, name, words)) in (0..).zip(extras) {
        let picture = Rect::new(STAGE.left + 4, STAGE.top + 2 + 44 * row, 48, 32);
        canvas.tile(picture, &art::ORCHARD_SOIL[4]);
        canvas.border(picture.inset(-1), INK.shade(1));
        canvas.sprite_centred(pictures[0], picture.centre().offset(-9, -3));
        canvas.sprite_centred(pictures[1], picture.centre().offset(9, 3));
        let text = Rect { left: picture.right + 10, top: picture.top + 13, ..Book::PAGE };
        canvas.text(name, text.corner().offset(0, -13), Pen::bold(GOLD.shade(5)));
        canvas.paragraph(words, text, Pen::small(GREY.shade(6)));
    }
}

/// A picture, a name and what it does, on one or two lines.
fn paint_entry(canvas: &mut Canvas, top: i32, picture: &'static Sprite, name: &str, words: &str) {
    canvas.sprite_centred(picture, Point::new(Book::PAGE.left + 12, top + 8));
    canvas.text(name, Point::new(Book::PAGE.left + 26, top + 4), Pen::small(GOLD.shade(5)));
    let area = Rect { left: Book::PAGE.left + 94, top: top + 4, ..Book::PAGE };
    canvas.paragraph(words, area, Pen::small(GREY.shade(6)));
}

fn paint_pick_ups(canvas: &mut Canvas) {
    for (row, pick_up) in (0..).zip(PickUp::ALL) {
        let (name, words) = looks::words(pick_up);
        paint_entry(
            canvas,
            Book::PAGE.top + 19 * row,
            &art::PICK_UPS[pick_up as usize],
            name,
            words,
        );
    }
    let note = "They come up between you: get there first. The first four last ten seconds, and a prick snatches any but the shield.";
    let area = Rect { top: Book::PAGE.bottom - 21, ..Book::PAGE };
    canvas.paragraph(note, area, Pen::small(GREY.shade(6)).centred());
}

fn paint_party(canvas: &mut Canvas) {
    let entries = [
        (0, &art::CROWN, "Crown", "The leader wears it. Prick or splash them to take a point."),
        (
            25,
            &art::BADGES[0],
            "Frenzy",
            "At the end fruit grows fast, and pops count twice while you are behind.",
        ),
        (54, &art::ICE[0], "Ice", "A run-up makes you fast, and you slide on."),
        (75, &art::SHALLOWS[0], "Stream", "It carries you the way its arrows point."),
        (96, &art::BURROW, "Burrow", "It leads to the one with the same sign."),
        (117, &art::GATE[2], "Gate", "Gates open and shut by turns."),
    ];
    for (down, picture, name, words) in entries {
        paint_entry(canvas, Book::PAGE.top + down, picture, name, words);
    }
    canvas.sprite(&art::CURRENTS[3], Book::PAGE.corner().offset(4, 75));
}
