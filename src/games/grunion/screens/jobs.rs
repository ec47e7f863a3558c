//! Choosing who does which job.

use alloc::vec::Vec;

use super::plan::{Kind, Plan, progress};
use super::{QuayMenu, THEME, chart, puzzles, standing_bar};
use crate::engine::{Name, Seat};
use crate::games::grunion::computer::Level;
use crate::games::grunion::progress::Progress;
use crate::games::grunion::rules::{Difficulty, Job, Settings};
use crate::games::grunion::standing::Standing;
use crate::gfx::palette::{GOLD, GREY, INK, WHITE};
use crate::gfx::{Canvas, Font, Pen, Point, Rect, Surface};
use crate::shell::{Flow, Shell};
use crate::ui::{Item, Pick, cycled};
use crate::{label, players};

/// Beside the menu: each seat's standing, and the difficulty that follows.
const STANDINGS: [Rect; 2] = [Rect::new(2, 3, 74, 29), Rect::new(2, 34, 74, 29)];
const DIFFICULTY: Rect = Rect::new(246, 3, 72, 29);

pub enum Choice {
    /// Who is.
    Architect(Seat),
    Tutorial,
    Back,
}

#[derive(Clone, Copy)]
enum Row {
    Job(Job),
    Player(Seat),
    Partner,
    Hints,
    Difficulty,
    Tutorial,
}

/// The first two rows of every menu of jobs.
pub fn items<T>(id: fn(Job) -> T) -> Vec<Item<T>> {
    let help = [
        "Drop pairs of pieces so that they make patterns.",
        "Spot the patterns and clear them in order.",
    ];
    Job::BOTH.map(|job| Item::action(id(job), job.name()).help(help[job as usize])).into()
}

pub fn owner_of_row(row: usize) -> Option<Job> {
    Job::BOTH.get(row).copied()
}

const ABOUT_DIFFICULTY: [&str; 3] = [
    "Small patterns, numbered in order.",
    "Larger ones, marked with letters or numerals.",
    "Overhangs, and only the names tell the order.",
];

fn partner_item(plan: Plan, own: &Progress) -> Item<Row> {
    const ABOUT: [&str; Level::NAMED.len()] = [
        "Slow and a little clumsy. You must carry the crew.",
        "A steady hand, who seldom slips.",
        "Quick, exact, and plans for every card.",
    ];
    let level = usize::from(own.partner);
    let (name, help) = match plan {
        Plan { with_friend: true, .. } => ("A friend", "Two people at this PC."),
        Plan { kind: Kind::Puzzles, .. } => {
            ("Computer", "It lays the cards once your pairs are down.")
        }
        _ => (Level::NAMED[level].0, ABOUT[level]),
    };
    Item::choice(Row::Partner, "Partner", name).help(help)
}

fn hints_item(plan: Plan, own: &Progress) -> Item<Row> {
    let is_allowed = plan.allows_hints(own);
    let help = match is_allowed {
        true => "Your partner pins a card to show you the way.",
        false => "A rated match has hints only while you are Able.",
    };
    Item::toggle(Row::Hints, "Hints", own.wants_hints && is_allowed).enabled(is_allowed).help(help)
}

/// Steps through the computer's levels and then, unless the match is rated, a friend.
fn change_partner(plan: &mut Plan, own: &mut Progress, step: i32) {
    let friend = Level::NAMED.len() as i32;
    let now = if plan.with_friend { friend } else { own.partner.into() };
    match (plan.kind, (now + step).rem_euclid(friend + i32::from(plan.kind != Kind::Rated))) {
        (Kind::Puzzles, _) => plan.with_friend = !plan.with_friend,
        (_, next) if next == friend => plan.with_friend = true,
        (_, next) => (plan.with_friend, own.partner) = (false, next as u8),
    }
}

fn rows(shell: &mut Shell, plan: Plan, own: &Progress) -> Vec<Item<Row>> {
    let mut rows = items(Row::Job);
    if plan.kind == Kind::Puzzles && !plan.with_friend {
        let help = "Alone, you are the architect. This job is for two people.";
        rows[1] = Item::action(Row::Job(Job::Builder), "Builder").enabled(false).help(help);
    }
    if let Kind::Practice(difficulty) = plan.kind {
        let item = Item::choice(Row::Difficulty, "Difficulty", difficulty.name());
        rows.push(item.help(ABOUT_DIFFICULTY[difficulty as usize]));
    }
    if !(plan.kind == Kind::Rated && plan.with_friend) {
        rows.push(partner_item(plan, own));
    }
    let mut name = |seat, label| {
        Item::choice(Row::Player(seat), label, &players::seated(shell, seat).name)
            .help("Add a name under Players, on the last menu.")
    };
    if plan.with_friend {
        rows.extend([name(Seat::One, "P1 name"), name(Seat::Two, "P2 name")]);
    } else {
        if plan.kind != Kind::Puzzles {
            rows.push(hints_item(plan, own));
        }
        rows.push(name(Seat::One, "Name"));
    }
    if own.is_new() && plan.kind == Kind::Rated {
        let item = Item::action(Row::Tutorial, "★ New? Take the tutorial");
        rows.push(item.help("It teaches either job in a minute."));
    }
    rows
}

/// Player 1 takes a job.
pub fn choose(shell: &mut Shell, plan: &mut Plan) -> Flow<Choice> {
    let title = match plan.kind {
        Kind::Rated if plan.with_friend => "Player 1's job",
        Kind::Rated => "Your job",
        Kind::Practice(_) => "Practice",
        Kind::Voyage => "Voyage",
        Kind::Puzzles => "Puzzles",
    };
    let (mut menu, mut length) = (QuayMenu::new(title, 2), 0);
    let chosen = loop {
        let mut own = progress(shell, Seat::One);
        let rows = rows(shell, *plan, &own);
        if core::mem::replace(&mut length, rows.len()) != rows.len() {
            // The panel changes size, so what lies behind it must be painted again.
            menu.0.invalidate();
        }
        let (names, difficulty) = (players::names(shell), plan.difficulty(shell));
        let standings = Seat::BOTH.map(|seat| progress(shell, seat).standing);
        let paint = |canvas: &mut Canvas| {
            if plan.kind == Kind::Rated {
                for &seat in plan.people() {
                    paint_standing(canvas, STANDINGS[seat], &names[seat], standings[seat]);
                }
                paint_difficulty(canvas, difficulty);
            }
        };
        match menu.run_beside(shell, &rows, owner_of_row, &paint)? {
            Pick::Choose(Row::Job(job)) => {
                break Choice::Architect(job.architect_if_taken_by(Seat::One));
            }
            Pick::Choose(Row::Tutorial) => break Choice::Tutorial,
            Pick::Adjust(Row::Player(seat), step) => players::cycle(shell, seat, step),
            Pick::Adjust(Row::Difficulty, step) => {
                plan.kind = Kind::Practice(cycled(difficulty, &Difficulty::ALL, step));
            }
            Pick::Adjust(row, step) => {
                match row {
                    Row::Partner => change_partner(plan, &mut own, step),
                    _ => own.wants_hints = !own.wants_hints,
                }
                if let Err(cause) = players::edit(shell).in_seat_mut(Seat::One).set_progress(&own) {
                    shell.notice(&label!("Not changed: it {cause}."));
                }
            }
            Pick::Back => break Choice::Back,
            _ => {}
        }
    };
    players::save(shell);
    Ok(chosen)
}

fn paint_plate(canvas: &mut Canvas, area: Rect) {
    canvas.fill(area, THEME.paper());
    canvas.border(area, INK.shade(1));
    canvas.bevel(area.inset(1), THEME.frame.shade(5), THEME.frame.shade(2));
}

fn paint_standing(canvas: &mut Canvas, area: Rect, name: &Name, standing: Standing) {
    paint_plate(canvas, area);
    let top = Point::new(area.centre().x, area.top + 3);
    canvas.text(&Font::SMALL.fitted(name, area.width() - 6), top, Pen::small(WHITE).centred());
    canvas.text(standing.title(), top.offset(0, 9), Pen::small(GOLD.shade(5)).centred());
    let bar = Rect::new(area.left + 5, area.bottom - 8, area.width() - 10, 5);
    standing_bar::paint(canvas, bar, [standing; 2]);
}

fn paint_difficulty(canvas: &mut Canvas, difficulty: Difficulty) {
    paint_plate(canvas, DIFFICULTY);
    let top = Point::new(DIFFICULTY.centre().x, DIFFICULTY.top + 5);
    canvas.text("Difficulty", top, Pen::small(GREY.shade(5)).centred());
    canvas.text(difficulty.name(), top.offset(0, 11), Pen::small(GOLD.shade(5)).centred());
}

/// A linked match is not rated, because the two PCs keep separate standings.
pub fn choose_for_link(shell: &mut Shell) -> Flow<Option<Settings>> {
    let [easy, medium, hard] = Difficulty::ALL.map(Kind::Practice);
    let (mut menu, mut kind) = (QuayMenu::new("Your job", 2), easy);
    loop {
        let (word, help) = match kind {
            Kind::Practice(it) => (it.name(), ABOUT_DIFFICULTY[it as usize]),
            Kind::Puzzles => ("Puzzles", "A fixed board and queue, to clear in one run."),
            _ => ("Voyage", "A harbour from your chart. You both keep the medal."),
        };
        let mut rows = items(Row::Job);
        rows.push(Item::choice(Row::Difficulty, "Game", word).help(help));
        match menu.run(shell, &rows, owner_of_row)? {
            Pick::Choose(Row::Job(job)) => {
                let architect = job.architect_if_taken_by(Seat::One);
                let own: Progress = players::list(shell).at_link().progress();
                let settings = match kind {
                    Kind::Practice(difficulty) => Some(Settings::new(architect, difficulty)),
                    Kind::Puzzles => puzzles::choose(shell, &own, None)?
                        .map(|it| Settings::puzzle(architect, it)),
                    _ => {
                        chart::choose(shell, &own, None)?.map(|it| Settings::harbour(architect, it))
                    }
                };
                if settings.is_some() {
                    return Ok(settings);
                }
            }
            Pick::Adjust(_, step) => {
                kind = cycled(kind, &[easy, medium, hard, Kind::Voyage, Kind::Puzzles], step);
            }
            Pick::Back => return Ok(None),
            _ => {}
        }
    }
}
