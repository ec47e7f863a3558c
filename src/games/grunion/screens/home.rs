//! The game's own menu, and the matches and tutorials that it starts.

use super::jobs::{self, Plan};
use super::{COMPUTER, QuayMenu, THEME, help, players, results};
use crate::engine::Seat;
use crate::games::grunion::computer::Level;
use crate::games::grunion::roster::Roster;
use crate::games::grunion::rules::{Difficulty, Grunion, Job, Settings};
use crate::session::{self, Lineup};
use crate::shell::{Flow, Shell};
use crate::ui::{self, Item, Pick};

#[derive(Clone, Copy)]
enum Row {
    Play(Plan),
    Tutorial,
    Help,
    Players,
}

pub fn run(shell: &mut Shell) -> Flow<()> {
    let mut roster: Roster = shell.record();
    let mut menu = QuayMenu::new("", 2);
    let play = |with_friend, practice| Row::Play(Plan { with_friend, practice });
    let items = [
        Item::action(play(false, None), "Play").help("Build a lighthouse with a computer partner."),
        Item::action(play(true, None), "Two players").help("Build it with a friend at this PC."),
        Item::action(play(false, Some(Difficulty::Easy)), "Practice")
            .help("Any difficulty, and no change to your standing."),
        Item::action(Row::Tutorial, "Tutorial").help("New here? Learn either job in a minute."),
        Item::action(Row::Help, "How to play").help("The rules, in pictures."),
        Item::action(Row::Players, "Players").help("Names, standings and best scores."),
    ];
    loop {
        match menu.run(shell, &items, |_| None)? {
            Pick::Choose(Row::Play(mut plan)) => {
                if let Some(architect) = jobs::choose(shell, &mut plan, &mut roster)? {
                    play_matches(shell, plan, architect, &mut roster)?;
                }
            }
            Pick::Choose(Row::Tutorial) => teach(shell, &roster)?,
            Pick::Choose(Row::Help) => help::run(shell)?,
            Pick::Choose(Row::Players) => players::run(shell, &mut roster)?,
            Pick::Back => return Ok(()),
            _ => {}
        }
    }
}

fn lineup(settings: Settings, with_friend: bool, roster: &Roster) -> Lineup<Grunion> {
    let partner = if with_friend { &roster.in_seat(Seat::Two).name } else { COMPUTER };
    let computers = [None, (!with_friend).then_some(Level::PARTNER)];
    Lineup::new(settings, [&roster.in_seat(Seat::One).name, partner], computers)
}

/// A rematch keeps the jobs, but follows the standings to a new difficulty.
fn play_matches(shell: &mut Shell, plan: Plan, architect: Seat, roster: &mut Roster) -> Flow<()> {
    loop {
        let settings = Settings::new(architect, plan.difficulty(roster));
        let Some(played) = session::play(shell, &lineup(settings, plan.with_friend, roster))?
        else {
            return Ok(());
        };
        let ranked = if plan.practice.is_none() { plan.people() } else { &[] };
        let before = roster.clone();
        for &seat in ranked {
            let score = played.stage.game().ledger().score();
            roster.in_seat_mut(seat).enter_result(score, settings.difficulty);
        }
        if *roster != before {
            shell.save_record(roster);
        }
        let again = played.results(shell, "Rematch", &mut |shell, age| {
            for &seat in ranked {
                let was = before.in_seat(seat).standing;
                results::draw_standing(shell, age, seat, roster.in_seat(seat), was);
            }
        })?;
        if !again {
            return Ok(());
        }
    }
}

fn teach(shell: &mut Shell, roster: &Roster) -> Flow<()> {
    let mut menu = QuayMenu::new("Tutorial", 2);
    loop {
        match menu.run(shell, &jobs::items(|job| job), jobs::owner_of_row)? {
            Pick::Choose(job) => {
                let lesson = lineup(Settings::lesson(job, Seat::One), false, roster);
                if session::play(shell, &lesson)?.is_some() {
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
