//! Choosing who does which job.

use alloc::format;
use alloc::vec::Vec;

use super::QuayMenu;
use crate::engine::Seat;
use crate::games::grunion::progress::Progress;
use crate::games::grunion::rules::{Difficulty, Job, Settings};
use crate::games::grunion::standing::Standing;
use crate::players;
use crate::shell::{Flow, Shell};
use crate::ui::{Item, Pick, cycled};

/// What kind of match is being set up.
#[derive(Clone, Copy)]
pub struct Plan {
    pub with_friend: bool,
    /// The difficulty chosen for practice.
    pub practice: Option<Difficulty>,
}

impl Plan {
    pub fn people(self) -> &'static [Seat] {
        if self.with_friend { &Seat::BOTH } else { &[Seat::One] }
    }

    pub fn difficulty(self, shell: &mut Shell) -> Difficulty {
        let standing = |seat| self.people().contains(&seat).then(|| standing_of(shell, seat));
        self.practice.unwrap_or_else(|| Standing::difficulty_for(Seat::BOTH.map(standing)))
    }
}

fn standing_of(shell: &mut Shell, seat: Seat) -> Standing {
    players::progress::<Progress>(shell, seat).standing
}

#[derive(Clone, Copy)]
enum Row {
    Job(Job),
    Player(Seat),
    Partner,
    Difficulty,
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

fn difficulty_item(difficulty: Difficulty) -> Item<Row> {
    let help = [
        "Small patterns, numbered in order.",
        "Four cells each, marked with letters or numerals.",
        "Overhangs, and only the names tell the order.",
    ];
    Item::choice(Row::Difficulty, "Difficulty", difficulty.name()).help(help[difficulty as usize])
}

/// Player 1 takes a job. Returns the architect's seat, or `None` if they go back.
pub fn choose(shell: &mut Shell, plan: &mut Plan) -> Flow<Option<Seat>> {
    let mut menu = QuayMenu::new(if plan.with_friend { "Player 1's job" } else { "Your job" }, 2);
    let chosen = loop {
        let mut rows = items(Row::Job);
        if let Some(difficulty) = plan.practice {
            let partner = if plan.with_friend { "Player 2" } else { super::COMPUTER };
            rows.push(difficulty_item(difficulty));
            rows.push(
                Item::choice(Row::Partner, "Partner", partner).help("Who takes the other job."),
            );
        } else {
            rows.extend(plan.people().iter().map(|&seat| {
                let (standing, difficulty) =
                    (standing_of(shell, seat), plan.difficulty(shell).name());
                let help = format!("Standing: {}\nDifficulty: {difficulty}", standing.title());
                let label = if plan.with_friend { ["P1 name", "P2 name"][seat] } else { "Name" };
                Item::choice(Row::Player(seat), label, &players::seated(shell, seat).name)
                    .help(&help)
            }));
        }
        match menu.run(shell, &rows, owner_of_row)? {
            Pick::Choose(Row::Job(job)) => break Some(job.architect_if_taken_by(Seat::One)),
            Pick::Adjust(Row::Player(seat), step) => players::cycle(shell, seat, step),
            Pick::Adjust(Row::Partner, _) => plan.with_friend = !plan.with_friend,
            Pick::Adjust(Row::Difficulty, step) => {
                plan.practice = plan.practice.map(|now| cycled(now, &Difficulty::ALL, step));
            }
            Pick::Back => break None,
            _ => {}
        }
    };
    players::save(shell);
    Ok(chosen)
}

/// A linked match counts as practice, because the two PCs keep separate standings.
pub fn choose_for_link(shell: &mut Shell) -> Flow<Option<Settings>> {
    let mut menu = QuayMenu::new("Your job", 2);
    let mut difficulty = Difficulty::Easy;
    loop {
        let mut rows = items(Row::Job);
        rows.push(difficulty_item(difficulty));
        match menu.run(shell, &rows, owner_of_row)? {
            Pick::Choose(Row::Job(job)) => {
                return Ok(Some(Settings::new(job.architect_if_taken_by(Seat::One), difficulty)));
            }
            Pick::Adjust(_, step) => difficulty = cycled(difficulty, &Difficulty::ALL, step),
            Pick::Back => return Ok(None),
            _ => {}
        }
    }
}
