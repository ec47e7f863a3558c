//! The game's own menu, and the matches and tutorials that it starts.

use super::jobs::{self, Plan};
use super::{COMPUTER, QuayMenu, THEME, help, results};
use crate::engine::Seat;
use crate::games::grunion::computer::Level;
use crate::games::grunion::progress::Progress;
use crate::games::grunion::rules::{Difficulty, Grunion, Job, Settings};
use crate::label;
use crate::players;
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
    let mut menu = QuayMenu::new("", 2);
    let play = |with_friend, practice| Row::Play(Plan { with_friend, practice });
    let items = [
        Item::action(play(false, None), "Play").help("Build a lighthouse with a computer partner."),
        Item::action(play(true, None), "Two players").help("Build it with a friend at this PC."),
        Item::action(play(false, Some(Difficulty::Easy)), "Practice")
            .help("Any difficulty, and no change to your standing."),
        Item::action(Row::Tutorial, "Tutorial").help("New here? Learn either job in a minute."),
        Item::action(Row::Help, "How to play").help("The rules, in pictures."),
        Item::action(Row::Players, "Players").help("Names, portraits and standings."),
    ];
    loop {
        match menu.run(shell, &items, |_| None)? {
            Pick::Choose(Row::Play(mut plan)) => {
                if let Some(architect) = jobs::choose(shell, &mut plan)? {
                    play_matches(shell, plan, architect)?;
                }
            }
            Pick::Choose(Row::Tutorial) => teach(shell)?,
            Pick::Choose(Row::Help) => help::run(shell)?,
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

fn lineup(shell: &mut Shell, settings: Settings, with_friend: bool) -> Lineup<Grunion> {
    let [one, two] = players::names(shell);
    let computers = [None, (!with_friend).then_some(Level::PARTNER)];
    Lineup::new(settings, [&one, if with_friend { &two } else { COMPUTER }], computers)
}

/// A rematch keeps the jobs, but follows the standings to a new difficulty.
fn play_matches(shell: &mut Shell, plan: Plan, architect: Seat) -> Flow<()> {
    loop {
        let settings = Settings::new(architect, plan.difficulty(shell));
        let lineup = lineup(shell, settings, plan.with_friend);
        let Some(played) = session::play(shell, &lineup)? else { return Ok(()) };
        let ranked = if plan.practice.is_none() { plan.people() } else { &[] };
        let mut changes = [Default::default(); 2];
        for &seat in ranked {
            let mut progress: Progress = players::progress(shell, seat);
            let was = progress.standing;
            progress.enter_result(played.stage.game().ledger().score(), settings.difficulty);
            players::save_progress(shell, seat, &progress);
            changes[seat] = [was, progress.standing];
        }
        let again = played.results(shell, "Rematch", &mut |shell, age| {
            for &seat in ranked {
                results::draw_standing(shell, age, seat, &lineup.names[seat], changes[seat]);
            }
        })?;
        if !again {
            return Ok(());
        }
    }
}

fn teach(shell: &mut Shell) -> Flow<()> {
    let mut menu = QuayMenu::new("Tutorial", 2);
    loop {
        match menu.run(shell, &jobs::items(|job| job), jobs::owner_of_row)? {
            Pick::Choose(job) => {
                let lesson = lineup(shell, Settings::lesson(job, Seat::One), false);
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
