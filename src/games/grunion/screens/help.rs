//! The illustrated how-to-play.

use super::{THEME, chart, paint_dusk};
use crate::art::grunion as art;
use crate::engine::{Buttons, Ticks};
use crate::games::grunion::rules::{
    Award, Building, Clear, Difficulty, Job, Labels, Pattern, Piece, Report, STAGES, Timing,
};
use crate::games::grunion::view::bench::{self, Card};
use crate::games::grunion::view::crew::{self, Mood, Pose};
use crate::games::grunion::view::layout::{CELL_HEIGHT, CELL_WIDTH};
use crate::games::grunion::view::stacks::piece_sprite;
use crate::games::grunion::view::{gauges, tower};
use crate::gfx::palette::{CYAN, GOLD, GREY, WOOD};
use crate::gfx::{Canvas, Pen, Point, Rect, Screen, Surface};
use crate::input::Input;
use crate::label;
use crate::shell::{Flow, Shell};
use crate::ui::{Book, ControlsPage, HelpBook, HelpPage};

const PAGE: Rect = Book::PAGE;
const TEXT: Pen = Pen::small(GREY.shade(6));
const NOTE: Pen = Pen::small(GREY.shade(4));
const HEADING: Pen = Pen::small(GOLD.shade(5));
const FIGURE: Pen = Pen::small(CYAN.shade(6)).right();

const BOOK: HelpBook = HelpBook {
    theme: THEME,
    scenery: paint_dusk,
    pages: &[
        HelpPage::new("Two jobs, one board", paint_jobs).animated(show_film),
        HelpPage::new("The pieces", paint_pieces),
        HelpPage::new("Building order", paint_order),
        HelpPage::new("Talking", paint_talking),
        HelpPage::new("Reading the site", paint_gauges),
        HelpPage::new("The hidden score", paint_score),
        HelpPage::new("Standings", paint_standings),
        HelpPage::new("The voyage", paint_voyage),
        HelpPage::new("The voyage's buildings", paint_buildings),
        HelpPage::new("Chain puzzles", paint_puzzles),
    ],
    controls: &[
        ControlsPage {
            heading: "Architect's controls",
            rows: &[
                ("Move", Buttons::LEFT.union(Buttons::RIGHT), "Point"),
                ("Lower", Buttons::DOWN, ""),
                ("Drop", Buttons::UP, "Click"),
                ("Turn", Buttons::A, "Right-click"),
                ("Turn back", Buttons::B, ""),
                ("Pin a card", Buttons::C, "Click it"),
                ("Wait or Go", Buttons::D, "Click it"),
            ],
            note: "",
        },
        ControlsPage {
            heading: "Builder's controls",
            rows: &[
                ("Move", Buttons::DIRECTIONS, "Point"),
                ("Lay", Buttons::A, "Click"),
                ("Next card", Buttons::B, "Click it"),
                ("Pin", Buttons::C, "Right-click"),
                ("Wait or Go", Buttons::D, "Click it"),
            ],
            note: "Keys 1 to 4 take a card. Of two people, the builder has the mouse.",
        },
    ],
};

/// The first page's film, a picture at a time. See `paint_picture`.
const FILM: [&str; 8] = [
    ".W... .C... ..... ..... CWS.S",
    "..... .WC.. ..... ..... CWS.S",
    "..... ..... .WC.. ..... CWS.S",
    "..... ..... ..... .WC.. CWS.S",
    "..... ..... ..... .1C.. C12.S",
    "..... ..... ..... .1C.. C12.S",
    "..... ..... ..... .*C.. C**.S",
    "..... ..... ..... ..... C.C.S",
];
const TICKS_PER_PICTURE: u32 = 40;

pub fn run(shell: &mut Shell) -> Flow<()> {
    BOOK.run(shell)
}

fn show_film(screen: &mut Screen, _: &mut (), age: Ticks) {
    if age.0.is_multiple_of(TICKS_PER_PICTURE) {
        let picture = FILM[(age.0 / TICKS_PER_PICTURE) as usize % FILM.len()];
        paint_picture(&mut screen.backdrop, at(105, 2), picture);
    }
}

const fn at(x: i32, y: i32) -> Point {
    PAGE.corner().offset(x, y)
}

fn write(canvas: &mut Canvas, text: &str, corner: Point, width: i32, pen: Pen) {
    canvas.paragraph(text, Rect::at(corner, width, 0), pen);
}

/// A corner of a board. Capitals are pieces and `s w c` a pin's missing cells; `1` is wood and
/// `2` stone under the builder's hand, `3` is cloth where it wants stone, `~` is water and `*` is
/// a sparkle.
fn paint_picture(canvas: &mut Canvas, corner: Point, picture: &str) {
    let mut cell = corner;
    for row in picture.split(' ') {
        cell.x = corner.x;
        for letter in row.bytes() {
            canvas.sprite(&art::GRID, cell);
            let (piece, mark) = match letter {
                b's' => (b'.', Some(&art::PIN_MISSING[0])),
                b'w' => (b'.', Some(&art::PIN_MISSING[1])),
                b'c' => (b'.', Some(&art::PIN_MISSING[2])),
                b'1' => (b'W', Some(&art::HAND_RIGHT)),
                b'2' => (b'S', Some(&art::HAND_RIGHT)),
                b'3' => (b'C', Some(&art::HAND_WRONG[0])),
                b'~' => (b'.', Some(&art::WATER[0])),
                b'*' => (b'.', Some(&art::SPARKLE[1])),
                _ => (letter, None),
            };
            let piece = Piece::from_letter(piece).map(|piece| piece_sprite(piece, 0));
            for sprite in [piece, mark].into_iter().flatten() {
                canvas.sprite_centred(sprite, cell.offset(CELL_WIDTH / 2, CELL_HEIGHT / 2));
            }
            cell.x += CELL_WIDTH;
        }
        cell.y += CELL_HEIGHT;
    }
    let area = Rect::new(corner.x, corner.y, cell.x - corner.x, cell.y - corner.y);
    canvas.bevel(area.inset(-1), WOOD.shade(2), WOOD.shade(4));
    canvas.bevel(area.inset(-2), WOOD.shade(5), WOOD.shade(2));
}

fn paint_topic(canvas: &mut Canvas, picture: &str, y: i32, name: &str, text: &str) {
    if !picture.is_empty() {
        paint_picture(canvas, at(2, y + 4), picture);
    }
    canvas.text(name, at(92, y), HEADING);
    write(canvas, text, at(92, y + 10), 198, TEXT);
}

fn paint_card(canvas: &mut Canvas, corner: Point, difficulty: Difficulty, labels: Labels) {
    const DOORWAY: u8 = 2;
    let pattern = Pattern::new(difficulty, DOORWAY, 0);
    let area = Rect::at(corner, 75, 34);
    bench::paint_card(canvas, area, Card { pattern, label: labels.of_stage(DOORWAY) });
    bench::paint_key(canvas, area, 0);
}

fn paint_jobs(canvas: &mut Canvas, _: &Input) {
    let duties = [
        "drops pairs of pieces so that they make the patterns on the cards.",
        "picks a card and lays it on matching pieces. It cannot be turned.",
    ];
    for job in Job::BOTH {
        let middle = at(48 + 194 * job as i32, 46);
        crew::draw_figure(canvas, job, Pose::Working, Mood::Calm, middle);
        canvas.text(&label!("The {}", job.name()), middle.offset(0, 4), HEADING.centred());
        write(canvas, duties[job as usize], middle.offset(-47, 14), 94, TEXT.centred());
    }
    paint_card(canvas, at(107, 68), Difficulty::Easy, Labels::Numbers);
    let aim = "Matched pieces vanish and the rest fall. You are a team:\n\
        clear all twelve patterns to finish the lighthouse.";
    write(canvas, aim, at(0, 114), PAGE.width(), TEXT.centred());
}

fn paint_pieces(canvas: &mut Canvas, _: &Input) {
    let rows = [
        ("S.W.C", 0, "Stone, wood and cloth", "Each cell of a pattern demands one of them."),
        ("..D..", 26, "Diamond", "Matches anything, and multiplies the points."),
        (
            ".WC.. SFFW.",
            52,
            "Fire",
            "Comes in twos and burns its four neighbours. It costs 5 points, but clears rubbish.",
        ),
        (
            "..... .W.S. SC.WS",
            92,
            "Booching",
            "Pairs enter in the fourth column. If it fills to the top, the whole board is lost, along with 20 points.",
        ),
    ];
    for (picture, y, name, text) in rows {
        paint_topic(canvas, picture, y, name, text);
    }
    canvas.sprite(&art::WARNING, at(2 + 3 * CELL_WIDTH, 96));
}

fn paint_order(canvas: &mut Canvas, _: &Input) {
    for stage in 0..STAGES {
        let corner = at(14, 124 - 11 * i32::from(stage));
        canvas.text(Labels::Numbers.of_stage(stage), corner, FIGURE);
        canvas.text(Building::Lighthouse.stage_name(stage), corner.offset(6, 0), TEXT);
    }
    tower::paint_finished(canvas, Building::Lighthouse, at(100, 132));
    let text = "Four cards are on offer, and each one used brings the next. A card's red mark is \
        its place in the order. Its white key only picks it.\n\n\
        Any card may be laid, but clears in building order make a chain, and a long chain is \
        worth far more than speed.\n\n\
        On Hard there is no red mark: learn this order, from the ground up.";
    write(canvas, text, at(136, 6), 154, TEXT);
}

fn paint_talking(canvas: &mut Canvas, input: &Input) {
    paint_picture(canvas, at(2, 4), "..... .w... CWs.S");
    canvas.sprite(&art::PIN, at(29, 11));
    canvas.text("Pin a pattern", at(92, 0), HEADING);
    let pin = "Either player can pin a ghost of a card on the board. It shows the cells that are \
        still missing, and a computer architect works towards it.";
    write(canvas, pin, at(92, 10), 198, TEXT);

    crew::draw_figure(canvas, Job::Architect, Pose::Halting, Mood::Speaking, at(40, 102));
    canvas.text("Wait and Go", at(92, 58), HEADING);
    let signal = "Wait holds a computer builder back from clearing, and slows a computer \
        architect. Go ends it, and tells the builder to clear whatever matches.";
    write(canvas, signal, at(92, 68), 198, TEXT);

    let [a, b] = [Buttons::A, Buttons::B].map(|button| input.legend(None, button));
    let talk = label!("Hold {b} to talk: ↑ says Go, ↓ says Wait, {a} pins.");
    canvas.text(&talk, at(PAGE.width() / 2, 116), HEADING.centred());
    canvas.text("On a pad, hold the second button.", at(PAGE.width() / 2, 127), NOTE.centred());
}

fn paint_score(canvas: &mut Canvas, _: &Input) {
    let mut row = |x, line: usize, word: &str, figure: &str| {
        let corner = at(x, 13 + 10 * line as i32);
        canvas.text(word, corner, TEXT);
        canvas.text(figure, corner.offset(if x == 0 { 104 } else { 74 }, 0), FIGURE);
    };
    for (line, &(seconds, timing)) in Timing::BANDS.iter().enumerate() {
        row(0, line, &label!("<{seconds} s  {}", timing.word()), &label!("{}", timing.points()));
    }
    row(0, 6, "Later  Booched", &label!("{}", Timing::Booched.points()));
    for (line, chain) in [2, 3, 4, 5, 6, 7, STAGES].into_iter().enumerate() {
        let clear = Clear { stage: 0, timing: Timing::First, chain, diamonds: 0 };
        let word = label!("{chain} {}", clear.combo_word().unwrap_or_default());
        row(120, line, &word, &label!("+{}", clear.combo_points()));
    }
    for (line, report) in Report::ALL.into_iter().rev().enumerate() {
        row(212, line, report.word(), &label!("{}", report.threshold()));
    }
    for (x, heading) in [(0, "Since the last clear"), (120, "Chain"), (212, "Duty report")] {
        canvas.text(heading, at(x, 0), HEADING);
    }
    let text = "The first clear earns 15. One diamond multiplies a clear by 1.3, and each further \
        one adds 0.6. You lose 7 for every 20 seconds before the first clear, 5 for each fire \
        and 20 for each booch. The duty report adds it all up at the end.";
    write(canvas, text, at(0, 92), PAGE.width(), NOTE);
}

fn paint_standings(canvas: &mut Canvas, _: &Input) {
    let text = "Each duty report raises or lowers your standing, except in practice. The average \
        of the two standings sets the difficulty.";
    write(canvas, text, at(0, 0), PAGE.width(), TEXT.centred());
    let columns = [
        (Labels::Numbers, "Able\nProficient\nDistinguished\nRespected"),
        (Labels::Roman, "Master\nRenowned"),
        (Labels::Hidden, "Grand-Master\nLegendary\nUltimate"),
    ];
    for (difficulty, (labels, ranks)) in Difficulty::ALL.into_iter().zip(columns) {
        let corner = at(12 + 95 * difficulty as i32, 48);
        canvas.text(difficulty.name(), corner.offset(37, -14), Pen::bold(GOLD.shade(5)).centred());
        paint_card(canvas, corner, difficulty, labels);
        write(canvas, ranks, corner.offset(0, 40), 75, TEXT.centred());
    }
}

fn paint_gauges(canvas: &mut Canvas, _: &Input) {
    let hand = "A tick marks a right piece. A cross marks a wrong one, beside the material \
        wanted. Wrong lays tire your hand: the more in a row, the longer it rests.";
    paint_topic(canvas, "..... C223W", 0, "The card in hand", hand);

    gauges::paint_sample(canvas, at(14, 60));
    let fuse =
        "It names what a clear would be worth now. When it burns down, the next word is worse.";
    paint_topic(canvas, "", 56, "The fuse", fuse);

    for link in 0..3 {
        canvas.sprite(&art::CHAIN_LINK, at(38, 96 + CELL_HEIGHT * link));
    }
    let chain = "The right-hand post gains a link for each clear in order. A clear out of order \
        starts it again.";
    paint_topic(canvas, "", 96, "The chain", chain);
}

fn paint_voyage(canvas: &mut Canvas, _: &Input) {
    let rubble = "It matches nothing. Fire burns it, and a clear beside it breaks it up.";
    paint_topic(canvas, ".R... SRWRC", 0, "Rubble", rubble);
    let tide = "It lifts the stacks, and you lose if it reaches the red mark. Each clear drives it \
        back a row.";
    paint_topic(canvas, ".SW.C ~~~~~", 36, "The tide", tide);
    canvas.sprite(piece_sprite(Piece::Wood, 0), at(34, 82));
    canvas.sprite(piece_sprite(Piece::Stone, 0), at(34, 82 + CELL_HEIGHT));
    let supply = "You lose if they run out while no card matches.";
    paint_topic(canvas, "", 80, "Limited pairs", supply);
    let tasks = ["Finish", "All in order", "In order, and quickly"];
    for ((award, task), x) in Award::ALL.into_iter().zip(tasks).zip([20, 84, 170]) {
        canvas.sprite(chart::medal(Some(award)), at(x, 120));
        canvas.text(task, at(x + 13, 123), HEADING);
    }
}

fn paint_buildings(canvas: &mut Canvas, _: &Input) {
    for (building, x) in Building::ALL.into_iter().skip(1).zip([0, 98, 196]) {
        tower::paint_finished(canvas, building, at(x + 70, 132));
        canvas.text(building.name(), at(x + 70, 0), HEADING.centred());
        for stage in 0..STAGES {
            canvas.text(building.stage_name(stage), at(x, 124 - 11 * i32::from(stage)), TEXT);
        }
    }
}

fn paint_puzzles(canvas: &mut Canvas, input: &Input) {
    let aim = "Place every pair, with no clock. Then the cards must clear one after another, in \
        order.";
    paint_topic(canvas, "..... .s... SWWWS", 0, "One run", aim);
    let fall = "What lies on a card falls when it is cleared, and can finish the next one.";
    paint_topic(canvas, ".S... S***S", 50, "Think of the fall", fall);
    let [b, d] = [Buttons::B, Buttons::D].map(|button| input.legend(None, button));
    canvas.text(
        &label!("{d} takes a pair back, and so does the Undo sign."),
        at(145, 104),
        HEADING.centred(),
    );
    canvas.text(
        &label!("Or hold {b}: ↓ takes one back, and ↑ starts again."),
        at(145, 116),
        NOTE.centred(),
    );
}
