//! The game's own menu, and the matches and tutorials that it starts.

use super::jobs::{self, Choice};
use super::plan::{Kind, Plan, progress};
use super::{QuayMenu, THEME, chart, help, puzzles, results, scores};
use crate::engine::Seat;
use crate::games::grunion::progress::{Entry, Progress};
use crate::games::grunion::rules::{Difficulty, Job, PUZZLES, Settings};
use crate::shell::{Flow, Shell};
use crate::ui::{self, Item, Pick};
use crate::{label, players, session};

const SWAP: &str = "Swap jobs";

#[derive(Clone, Copy)]
enum Row {
    Play(Plan),
    Practice,
    Tutorial,
    Help,
    Scores,
    Players,
}

pub fn run(shell: &mut Shell) -> Flow<()> {
    let mut menu = QuayMenu::new("", 1);
    let play = |kind, with_friend| Row::Play(Plan { kind, with_friend });
    let mut practice = Kind::Practice(Difficulty::Easy);
    let items = [
        Item::action(play(Kind::Rated, false), "Play").help("With a computer partner."),
        Item::action(play(Kind::Rated, true), "Two players").help("With a friend at this PC."),
        Item::action(play(Kind::Voyage, false), "Voyage").help("Twelve harbours to rebuild."),
        Item::action(play(Kind::Puzzles, false), "Puzzles").help("No clock, and one right run."),
        Item::action(Row::Practice, "Practice").help("Any difficulty, unrated."),
        Item::action(Row::Tutorial, "Tutorial").help("Learn a job in a minute."),
        Item::action(Row::Help, "How to play").help("The rules, in pictures."),
        Item::action(Row::Scores, "Best scores").help("The top ten, and standings."),
        Item::action(Row::Players, "Players").help("Names and portraits."),
    ];
    loop {
        match menu.run(shell, &items, |_| None)? {
            Pick::Choose(Row::Play(mut plan)) => set_up(shell, &mut plan)?,
            Pick::Choose(Row::Practice) => {
                let mut plan = Plan { kind: practice, with_friend: false };
                set_up(shell, &mut plan)?;
                practice = plan.kind;
            }
            Pick::Choose(Row::Tutorial) => teach(shell)?,
            Pick::Choose(Row::Help) => help::run(shell)?,
            Pick::Choose(Row::Scores) => scores::show(shell)?,
            Pick::Choose(Row::Players) => {
                players::choose_with(shell, THEME, &Seat::BOTH, &|player| {
                    label!("{}", player.progress::<Progress>().standing.title())
                })?
            }
            Pick::Back => return Ok(()),
            _ => {}
        }
    }
}

fn set_up(shell: &mut Shell, plan: &mut Plan) -> Flow<()> {
    loop {
        match (jobs::choose(shell, plan)?, plan.kind) {
            (Choice::Back, _) => return Ok(()),
            (Choice::Tutorial, _) => teach(shell)?,
            (Choice::Architect(seat), Kind::Voyage) => return sail(shell, *plan, seat),
            (Choice::Architect(seat), Kind::Puzzles) => return solve(shell, *plan, seat),
            (Choice::Architect(seat), _) => return play_matches(shell, *plan, seat),
        }
    }
}

/// A rematch follows the standings to a new difficulty.
fn play_matches(shell: &mut Shell, plan: Plan, mut architect: Seat) -> Flow<()> {
    loop {
        let difficulty = plan.difficulty(shell);
        let lineup = plan.lineup(shell, Settings::new(architect, difficulty));
        let Some(played) = session::play(shell, &lineup)? else { return Ok(()) };
        let score = played.stage.game().ledger().score().try_into().unwrap_or(u16::MAX);
        let rated = if plan.kind == Kind::Rated { plan.people() } else { &[] };
        let mut changes = [Default::default(); 2];
        for &seat in rated {
            let (job, with) = (Job::of(seat, architect), plan.crewmate_of(shell, seat));
            let mut progress = progress(shell, seat);
            let was = progress.standing;
            progress.enter_rated(Entry { score, difficulty, job, with });
            players::save_progress(shell, seat, &progress);
            changes[seat] = [was, progress.standing];
        }
        let chosen = played.results_with(shell, &["Rematch", SWAP], &mut |shell, age| {
            for &seat in rated {
                results::draw_standing(shell, age, seat, &lineup.names[seat], changes[seat]);
            }
        })?;
        match chosen {
            None => return Ok(()),
            Some(0) => {}
            Some(_) => architect = architect.other(),
        }
    }
}

fn sail(shell: &mut Shell, plan: Plan, mut architect: Seat) -> Flow<()> {
    let mut cursor = None;
    loop {
        let progress = plan.pooled_progress(shell);
        let Some(harbour) = chart::choose(shell, &progress, cursor)? else { return Ok(()) };
        cursor = Some(harbour);
        loop {
            let lineup = plan.lineup(shell, Settings::harbour(architect, harbour));
            let Some(played) = session::play(shell, &lineup)? else { break };
            let is_won = played.stage.game().award().is_some();
            let onward: &[&str] =
                if is_won { &["Sail on", "Again", SWAP] } else { &["Again", SWAP] };
            match played.results_with(shell, onward, &mut |_, _| {})?.map(|index| onward[index]) {
                Some("Again") => {}
                Some(SWAP) => architect = architect.other(),
                Some(_) => {
                    cursor = Some(harbour + 1);
                    break;
                }
                None => break,
            }
        }
    }
}

fn solve(shell: &mut Shell, plan: Plan, mut architect: Seat) -> Flow<()> {
    let mut cursor = None;
    loop {
        let progress = plan.pooled_progress(shell);
        let Some(first) = puzzles::choose(shell, &progress, cursor)? else { return Ok(()) };
        for puzzle in first..PUZZLES.len() as u8 {
            cursor = Some(puzzle);
            let lineup = plan.lineup(shell, Settings::puzzle(architect, puzzle));
            let Some(played) = session::play(shell, &lineup)? else { break };
            let onward = &["Next puzzle", SWAP][..plan.people().len()];
            match played.results_with(shell, onward, &mut |_, _| {})? {
                None => break,
                Some(0) => {}
                Some(_) => architect = architect.other(),
            }
        }
    }
}

fn teach(shell: &mut Shell) -> Flow<()> {
    let mut menu = QuayMenu::new("Tutorial", 2);
    loop {
        match menu.run(shell, &jobs::items(|job| job), jobs::owner_of_row)? {
            Pick::Choose(job) => {
                let plan = Plan { kind: Kind::Practice(Difficulty::Easy), with_friend: false };
                let lesson = plan.lineup(shell, Settings::lesson(job, Seat::One));
                if session::play(shell, &lesson)?.is_some() {
                    players::save(shell);
                    let text = match job {
                        Job::Architect => {
                            "That is the architect's job. Keep the fourth column low!"
                        }
                        Job::Builder => "That is the builder's job. Be quick, and keep the order!",
                    };
                    ui::message(shell, THEME, "Hired!", text)?;
                    return Ok(());
                }
            }
            Pick::Back => return Ok(()),
            _ => {}
        }
    }
}
