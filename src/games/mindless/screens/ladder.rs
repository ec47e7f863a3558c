//! The magic show: the ladder of rivals, and the bow at the top of it.

use super::{medals, results, stage};
use crate::audio::{Effect, Tune};
use crate::engine::Seat;
use crate::games::mindless::Mindless;
use crate::games::mindless::honours::{self, Progress};
use crate::games::mindless::options::Options;
use crate::games::mindless::rivals::{LADDER, RUNGS};
use crate::games::mindless::view::portraits::{self, Mood, SIZE};
use crate::gfx::palette::{GOLD, GREY, INK, VIOLET, WHITE};
use crate::gfx::{Canvas, Pen, Point, Rect, Surface, WIDTH};
use crate::input::Command;
use crate::players::Metal;
use crate::session::{self, Game, Lineup};
use crate::shell::{Flow, Shell};
use crate::ui::{self, ButtonRow};
use crate::{label, players};

const COLUMNS: usize = 3;
const PITCH: i32 = SIZE + 6;
/// The first rival hangs at the bottom left, and the last at the top right.
const FIRST: Point = Point::new(11, 136);
const BILL: Rect = Rect::new(163, 33, 150, 149);

pub fn run(shell: &mut Shell, options: &Options) -> Flow<()> {
    let mut rung = progress(shell).met() - 1;
    while choose(shell, &mut rung)? {
        if !face(shell, rung, options)? {
            continue;
        }
        if rung + 1 < RUNGS {
            rung += 1;
        } else {
            take_a_bow(shell)?;
        }
    }
    Ok(())
}

fn progress(shell: &mut Shell) -> Progress {
    players::progress(shell, Seat::One)
}

/// Plays one rival until the player wins or leaves. Returns whether they won and chose to go on.
fn face(shell: &mut Shell, rung: usize, options: &Options) -> Flow<bool> {
    let (rival, name) = (&LADDER[rung], players::seated(shell, Seat::One).name);
    let settings = options.furnish(rival.settings());
    let mut lineup =
        Lineup::<Mindless>::new(settings, [&name, rival.name], [None, Some(rival.level)]);
    while let Some(played) = session::play(shell, &lineup)? {
        let metal = honours::enter_rung(shell, rung, played.stage.game().table());
        let onward = match metal {
            None => "Rematch",
            Some(_) if rung + 1 == RUNGS => "Take a bow",
            Some(_) => "Next act",
        };
        let goes_on = played
            .results(shell, onward, &mut |shell, age| results::draw_metal(shell, age, metal))?;
        if metal.is_some() || !goes_on {
            return Ok(goes_on);
        }
        Mindless::prepare_rematch(&mut lineup.settings);
    }
    Ok(false)
}

fn frame_of(rung: usize) -> Rect {
    let (column, row) = ((rung % COLUMNS) as i32, (rung / COLUMNS) as i32);
    Rect::at(FIRST.offset(column * PITCH, -row * PITCH), SIZE, SIZE)
}

/// Returns whether a rival was chosen.
fn choose(shell: &mut Shell, rung: &mut usize) -> Flow<bool> {
    let progress = progress(shell);
    ui::show_warnings(shell, Mindless::THEME)?;
    stage::begin(shell)?;
    let name = players::seated(shell, Seat::One).name;
    paint_gallery(&mut shell.screen.backdrop, &name, &progress);
    let mut billed = None;
    loop {
        if billed.replace(*rung) != Some(*rung) {
            paint_bill(&mut shell.screen.backdrop, *rung, &progress);
        }
        let (overlay, frame) = (&mut shell.screen.overlay, frame_of(*rung));
        overlay.border(frame.inset(-2), WHITE);
        overlay.border(frame.inset(-3), GOLD.shade(4 + (shell.time / 12 % 3) as i32));
        if *rung == progress.beaten() && shell.time % 160 < 50 {
            portraits::put_mood(overlay, *rung, frame.corner(), Mood::Glad);
        }
        shell.frame()?;
        let under = |point| (0..RUNGS).find(|&rung| frame_of(rung).inset(-3).contains(point));
        let (before, pointed) = (*rung, shell.input.pointing().and_then(under));
        let along = |steps| (before + steps) % RUNGS;
        *rung = match shell.input.command() {
            Some(Command::Back) => {
                shell.audio.play(Effect::MenuBack);
                return Ok(false);
            }
            Some(Command::Right) => along(1),
            Some(Command::Left) => along(RUNGS - 1),
            Some(Command::Up) => along(COLUMNS),
            Some(Command::Down) => along(RUNGS - COLUMNS),
            _ => pointed.unwrap_or(before),
        };
        let is_clicked =
            shell.input.click().is_some_and(|at| pointed.is_some() || BILL.contains(at));
        if is_clicked || shell.input.command() == Some(Command::Confirm) {
            let is_met = *rung < progress.met();
            shell.audio.play(if is_met { Effect::MenuConfirm } else { Effect::MenuRefuse });
            if is_met {
                return Ok(true);
            }
        } else if *rung != before {
            shell.audio.play(Effect::MenuMove);
        }
    }
}

fn paint_gallery(canvas: &mut Canvas, name: &str, progress: &Progress) {
    canvas.text("The Magic Show", Point::new(BILL.centre().x - 4, 16), Pen::GOLD.centred());
    let pen = Pen::small(WHITE).shadowed().centred();
    let standing = label!("{name}: {}", &*progress.summary());
    canvas.text(&standing, Point::new(frame_of(1).centre().x + 6, 20), pen);
    for rung in 0..RUNGS {
        let frame = frame_of(rung);
        canvas.darken(frame.offset(3, 3));
        if rung < progress.met() {
            portraits::paint(canvas, rung, frame.corner());
        } else {
            portraits::paint_stranger(canvas, rung, frame.corner());
        }
        if let Some(metal) = progress.metal(rung) {
            portraits::put_mood(canvas, rung, frame.corner(), Mood::Cross);
            canvas.sprite(metal.sprite(), Point::new(frame.right - 13, frame.bottom - 19));
        }
        let tag = Rect::at(frame.corner(), 9, 11);
        canvas.fill(tag, INK.shade(1));
        canvas.text(&label!("{}", rung + 1), tag.corner().offset(2, 2), Pen::small(GOLD.shade(5)));
    }
    ui::panel(canvas, BILL, Mindless::THEME);
    ui::hints(canvas, &[("← ↑ ↓ →", "Select"), ("Enter", "Play"), ("Esc", "Back")]);
}

fn paint_bill(canvas: &mut Canvas, rung: usize, progress: &Progress) {
    let (rival, page) = (&LADDER[rung], BILL.inset(8));
    let at = |y| Point::new(page.centre().x, page.top + y);
    let from = |y| Rect { top: page.top + y, ..page };
    let small = |colour| Pen::small(colour).centred();
    canvas.within(BILL.inset(4), |canvas| {
        canvas.fill(BILL, Mindless::THEME.paper());
        canvas.text(rival.act, at(16), small(VIOLET.shade(7)));
        if rung >= progress.met() {
            canvas.text(&label!("Act {}", rung + 1), at(0), Pen::GOLD.centred());
            let next = LADDER[progress.beaten()].name;
            canvas.text("Waiting in the wings.", at(56), small(GREY.shade(6)));
            canvas.text(&label!("Beat {next} first."), at(68), small(GREY.shade(6)));
            return;
        }
        canvas.text(rival.name, at(0), Pen::GOLD.centred());
        let bubble = Rect::new(page.left + 2, page.top + 28, page.width() - 4, 26);
        stage::paint_speech(canvas, bubble, Seat::One, rival.words[0]);
        canvas.paragraph(rival.habit, from(59), small(GREY.shade(6)));
        let settings = rival.settings();
        let board = label!("{} × {} tiles", settings.width, settings.height);
        let facts = match progress.leads[rung] {
            0 => board,
            lead => label!("{} · Won by {lead}", &*board),
        };
        canvas.text(&facts, at(90), small(VIOLET.shade(7)));
        let task = |lead| if lead == 0 { label!("Win") } else { label!("By {lead}") };
        medals::paint_row(canvas, at(112), progress.metal(rung), &task);
    });
}

/// The whole cast, round the player.
fn take_a_bow(shell: &mut Shell) -> Flow<()> {
    const ACROSS: usize = 5;
    const STAR: usize = 2;
    let corner = |place: usize| {
        let (column, row) = ((place % ACROSS) as i32, (place / ACROSS) as i32);
        Point::new(WIDTH / 2 - SIZE / 2 + (column - 2) * PITCH, 66 + row * PITCH)
    };
    let &players::Player { name, portrait, .. } = players::seated(shell, Seat::One);
    shell.new_scene()?;
    shell.audio.play_tune(Tune::Win);
    let canvas = &mut shell.screen.backdrop;
    stage::paint(canvas);
    canvas.text("Top of the bill!", Point::new(WIDTH / 2, 17), Pen::GOLD.centred());
    let praise = label!("{name} has beaten the whole show.");
    canvas.text(&praise, Point::new(WIDTH / 2, 33), Pen::small(WHITE).shadowed().centred());
    let places = (0..=RUNGS).filter(|&place| place != STAR);
    for (rung, place) in (0..RUNGS).rev().zip(places) {
        portraits::paint(canvas, rung, corner(place));
        let mood = if rung + 1 == RUNGS { Mood::Cross } else { Mood::Glad };
        portraits::put_mood(canvas, rung, corner(place), mood);
    }
    portrait.paint(canvas, corner(STAR), players::Mood::Glad);
    let prize = corner(STAR).offset(SIZE / 2, -12);
    canvas.sprite_centred(Metal::Gold.sprite(), prize);
    let mut buttons = ButtonRow::new(168, &["Curtain"], Mindless::THEME);
    buttons.paint_hints(canvas, "Back");
    loop {
        stage::show_stars(&mut shell.screen.overlay, prize.offset(0, 4), shell.time);
        buttons.draw(shell);
        shell.frame()?;
        if buttons.read(shell).is_some() {
            return Ok(());
        }
    }
}
