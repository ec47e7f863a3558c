//! The Evening and the running score between two PCs.

use twoup::engine::{Rng, Seat};
use twoup::host::Pc;
use twoup::host::net::Conditions;
use twoup::platform::ExitCode;
use twoup::players::Contest;

use super::screens::Room;
use crate::evening::{has_finished_an_evening, next_keys, tug_pc};
use crate::players::{pc_of, saved};

fn linked(conditions: Conditions, pc: fn([&str; 2]) -> Pc, host_line: &str) -> Room {
    let mut room = Room::new(conditions, &[]);
    room.start(pc(["Ada", "Cy"]), host_line);
    room.start(pc(["Bo", "Di"]), "/JOIN");
    room
}

fn pull(room: &mut Room, winner: usize) -> &mut Room {
    room.expect(winner, "Pull!", 3).wait(20);
    for _ in 0..14 {
        room.players[winner].hold("Space").release("Space");
        room.wait(3);
    }
    room.expect(winner, "Watch again", 2).wait(45)
}

#[test]
fn two_people_play_a_whole_evening_of_the_three_games_over_a_lossy_link() {
    let mut room = linked(Conditions::AWFUL, pc_of, "EVENING /HOST /SEED:5");
    room.expect(0, "A short one", 10).keys(0, &["Enter"]).expect(1, "Match 1 of 5", 5).wait(30);
    let (mut plans, mut rests, mut rng) = ([Vec::new(), Vec::new()], [0; 2], Rng::new(1));
    while !room.players.iter_mut().all(has_finished_an_evening) {
        let host = &room.players[0];
        assert!(host.retraces < 150_000, "stuck; see {}", host.picture().save_evidence());
        for (place, player) in room.players.iter_mut().enumerate() {
            if rests[place] == 0 && !has_finished_an_evening(player) {
                if plans[place].is_empty() {
                    plans[place].extend(next_keys(player, &mut rng).into_iter().rev());
                }
                let (key, frames) = plans[place].pop().unwrap();
                player.hold(key).release(key);
                rests[place] = frames;
            }
            rests[place] = rests[place].saturating_sub(1);
        }
        room.wait(1);
    }
    room.expect(0, "Good night", 20).expect(1, "Good night", 20);
    let [host, guest] = [0, 1].map(|place| saved(&mut room.players[place]));
    let (ours, theirs) = (&host.rivalries()[0], &guest.rivalries()[0]);
    assert_eq!(host.score_line(ours), guest.score_line(theirs));
    assert_eq!(ours.wins(Contest::Evening), theirs.wins(Contest::Evening));
    assert!(ours.score[0] + ours.score[1] + ours.draws >= 4);
    assert_eq!(theirs.linked_portrait, Some(host.in_seat(Seat::One).portrait));
    room.keys(0, &["Enter"]).keys(1, &["Enter"]).expect(1, "Ada is choosing a game.", 2);
}

#[test]
fn the_guest_picks_when_behind_and_hears_when_the_host_ends_the_evening() {
    let mut room = linked(Conditions::PERFECT, tug_pc, "EVENING /HOST /SEED:2");
    room.expect(0, "A short one", 3).keys(0, &["Right", "Enter"]).expect(1, "Ada is picking.", 2);
    room.keys(0, &["Up", "Enter"]).expect(1, "Ada is ready. Are you?", 1).keys(1, &["Enter"]);
    pull(&mut room, 0).keys(0, &["Enter"]).keys(1, &["Enter"]).expect(0, "Match 2 of 12", 0);
    room.keys(1, &["Up", "Enter"]).expect(0, "Bo picks Standard.", 1);
    room.keys(0, &["Esc", "Left", "Enter"]).expect(1, "Ada has ended the Evening.", 1);
    room.expect(0, "Choose a game", 1).expect(1, "Ada is choosing a game.", 1);
}

#[test]
fn a_linked_demo_prints_the_same_lines_on_both_pcs() {
    let mut room = Room::new(Conditions::AWFUL, &[]);
    room.start(tug_pc(["Ada", "Cy"]), "EVENING /HOST /DEMO /SEED:3");
    room.start(tug_pc(["Bo", "Di"]), "/JOIN /DEMO");
    let endings = room.finish(120);
    assert_eq!((&endings[0], endings[0].1), (&endings[1], ExitCode::Fine));
    assert!(endings[0].0.lines().nth(5).unwrap().starts_with("evening result="), "{endings:?}");
}

#[test]
fn each_sees_the_score_and_the_others_wish_for_a_rematch_and_a_handicap_needs_both() {
    let mut room = linked(Conditions::PERFECT, tug_pc, "TUG /HOST");
    room.expect(1, "both ready", 3).keys(0, &["Enter"]).keys(1, &["Enter"]);
    for (asker, news) in [(0, "Ada wants a rematch"), (1, "Bo wants a rematch")] {
        assert!(!pull(&mut room, 0).players[1 - asker].shows("wants a rematch"));
        room.keys(asker, &["Enter"]).expect(1 - asker, news, 1).keys(1 - asker, &["Enter"]);
    }
    pull(&mut room, 0).expect(0, "Ada 3 - 0 Bo", 0).expect(1, "Ada 3 - 0 Bo", 0);
    room.keys(1, &["Enter"]).keys(0, &["Enter"]).expect(0, "For Bo: 6 steps", 0);
    room.keys(0, &["Left", "Enter"]).expect(1, "Ada is ready. Are you?", 2);
}

#[test]
fn long_names_are_shown_whole() {
    let names = ["Wolfgang Amadeus M", "Mary Wollstonecraft"];
    let mut room = Room::new(Conditions::PERFECT, &[]);
    room.start(tug_pc([names[0], "Cy"]), "/HOST");
    room.start(tug_pc([names[1], "Di"]), "/JOIN");
    room.expect(0, "Choose a game", 3).expect(0, names[0], 1).expect(0, names[1], 0);
}
