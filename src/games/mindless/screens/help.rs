//! The illustrated how-to-play.

use super::stage;
use crate::art::mindless as art;
use crate::engine::{Buttons, Ticks};
use crate::games::mindless::Mindless;
use crate::games::mindless::rules::{Face, Kind, Omen, Settings};
use crate::games::mindless::view::cards::{Cards, FLIP_STEPS, SPECIALS, Side};
use crate::games::mindless::view::layout::PEEK_BUTTON;
use crate::games::mindless::view::{hud, props};
use crate::gfx::curves::sine;
use crate::gfx::palette::{GOLD, GREY};
use crate::gfx::{Canvas, Pen, Point, Rect, Screen, Surface};
use crate::input::Input;
use crate::session::Game;
use crate::shell::{Flow, Shell};
use crate::ui::{Book, ControlsPage, HelpBook, HelpPage};

const PAGE: Rect = Book::PAGE;
const BODY: Pen = Pen::small(GREY.shade(6));
const TERM: Pen = Pen::small(GOLD.shade(5));
const TILE: i32 = 24;

const STAR: Face = Face::Icon(Kind(2));
const MUSHROOM: Face = Face::Icon(Kind(9));
const FISH: Face = Face::Icon(Kind(8));
/// The kinds in the row of tiles that turns over by itself.
const SAMPLE: [u8; 10] = [8, 2, 7, 9, 0, 2, 17, 9, 6, 8];

const BOOK: HelpBook = HelpBook {
    theme: Mindless::THEME,
    scenery: stage::paint,
    pages: &[
        HelpPage::new("Look hard", opening_look)
            .animated(|screen, _, age| turn_sample(&mut screen.backdrop, 30, age)),
        HelpPage::new("Good and bad", good_and_bad),
        HelpPage::new("Three surprises", specials).animated(fly_hunters),
        HelpPage::new("A second look", peek)
            .animated(|screen, _, age| turn_sample(&mut screen.backdrop, 50, age)),
    ],
    controls: &[ControlsPage {
        heading: "Controls",
        rows: &[
            ("Point", Buttons::DIRECTIONS, "Move"),
            ("Turn a tile", Buttons::A, "Click"),
            ("SneakAPeek", Buttons::B, "Right-click"),
        ],
        note: "Two people can share the mouse. Click ahead: marked tiles turn in order. A press hurries the computer.",
    }],
};

pub fn help(shell: &mut Shell) -> Flow<()> {
    BOOK.run(shell)
}

fn write_from(canvas: &mut Canvas, top: i32, text: &str) {
    canvas.paragraph(text, Rect { top: PAGE.top + top, ..PAGE }, BODY.centred());
}

/// A row of tiles that a wave turns up, and after a while turns down again.
fn turn_sample(canvas: &mut Canvas, top: i32, age: Ticks) {
    const HALF_CYCLE: i32 = 150;
    let step_at = |time: i32| {
        let turned = (time.max(0) % HALF_CYCLE / 2).min(FLIP_STEPS as i32) as usize;
        if time / HALF_CYCLE % 2 == 0 { turned } else { FLIP_STEPS - turned }
    };
    for (kind, place) in SAMPLE.into_iter().zip(0..) {
        let time = age.0 as i32 - 20 - place * 4;
        if age.is_zero() || step_at(time) != step_at(time - 1) {
            let tile = Rect::new(PAGE.left + 16 + place * (TILE + 2), PAGE.top + top, TILE, TILE);
            Cards::LARGE.paint_flip(canvas, tile, Face::Icon(Kind(kind)), step_at(time));
        }
    }
}

fn opening_look(canvas: &mut Canvas, _: &Input) {
    write_from(
        canvas,
        3,
        "Every tile shows for a few seconds and is then covered.\nRemember all you can.",
    );
    write_from(
        canvas,
        62,
        "Only then do you learn what to look for: a good image\nat the top left, and a bad one at the top right.",
    );
    for (omen, face, name, x) in
        [(Omen::Good, STAR, "Find these", -80), (Omen::Bad, MUSHROOM, "Avoid these", 80)]
    {
        let frame =
            Rect::around(Point::new(PAGE.centre().x + x, PAGE.top + 105), TILE + 4, TILE + 4);
        hud::paint_image_frame(canvas, frame, omen);
        Cards::LARGE.paint(canvas, frame.inset(2), Side::Front(face));
        canvas.text(
            name,
            frame.centre().offset(0, 18),
            Pen::small(hud::omen_ramp(omen).shade(6)).centred(),
        );
    }
}

/// Where the picture of a page's first, second or third entry goes.
fn picture(row: i32) -> Rect {
    Rect::new(PAGE.left + 12, PAGE.top + 16 + row * 32, TILE, TILE)
}

fn entry(canvas: &mut Canvas, row: i32, term: &str, meaning: &str) {
    let corner = picture(row).corner().offset(TILE + 16, 2);
    canvas.text(term, corner, TERM);
    canvas.text(meaning, corner.offset(0, 11), BODY);
}

fn good_and_bad(canvas: &mut Canvas, _: &Input) {
    write_from(canvas, 1, "Take turns. Each of your tries turns up one tile.");
    let entries = [
        (STAR, "The good image", "You win points, and the tile is taken."),
        (MUSHROOM, "The bad image", "You lose points, and the tile is taken."),
        (FISH, "Anything else", "It is covered again. It may be wanted later."),
    ];
    for ((face, term, meaning), row) in entries.into_iter().zip(0..) {
        Cards::LARGE.paint(canvas, picture(row), Side::Front(face));
        entry(canvas, row, term, meaning);
    }
    for omen in Omen::BOTH {
        hud::paint_image_frame(canvas, picture(omen as i32).inset(-2), omen);
    }
    write_from(
        canvas,
        113,
        "A turn with no good find brings new images. The good\none is then a tile just seen, so watch every try.",
    );
}

fn specials(canvas: &mut Canvas, _: &Input) {
    write_from(canvas, 1, "These hide among the tiles, and each works once.");
    entry(canvas, 0, "The good hunter", "Gathers every good image, and scores each.");
    entry(canvas, 1, "The bad hunter", "Gathers every bad image, and you pay for each.");
    entry(canvas, 2, "The shuffler", "Mixes up the hidden tiles, with no new look.");
    canvas.sprite_centred(Cards::LARGE.icon(SPECIALS[2]), picture(2).centre());
    write_from(
        canvas,
        113,
        "A shuffle wipes the computer's memory too,\nso keep one in mind for when you are losing.",
    );
}

fn fly_hunters(screen: &mut Screen, _: &mut (), age: Ticks) {
    for (omen, row) in Omen::BOTH.into_iter().zip(0..) {
        let at = picture(row).centre().offset(0, sine(age.0 as i32 * 3 + row * 90, 2));
        props::show_winged(&mut screen.overlay, omen, at, age.0 / 2);
    }
}

fn peek(canvas: &mut Canvas, _: &Input) {
    write_from(
        canvas,
        3,
        "Lost? SneakAPeek shows every tile for a moment.\nIt costs points and your next turn. Your rival sees too.",
    );
    let centre = Point::new(PAGE.centre().x, PAGE.top + 36);
    let button = Rect::around(centre, PEEK_BUTTON.width(), PEEK_BUTTON.height());
    hud::paint_peek_button(canvas, button, Settings::default().peek_points);
    canvas.sprite(&art::GLOVES[0], Point::new(button.right - 5, centre.y - 2));
    canvas.text("Two legs", Point::new(centre.x, PAGE.top + 88), TERM.centred());
    write_from(
        canvas,
        101,
        "After the last round the tiles are dealt again, and the\nother player starts. The higher total score wins.",
    );
}
