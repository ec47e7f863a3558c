use Job::{Architect, Builder};

use super::*;

fn verdicts(table: &Table) -> Vec<Verdict> {
    let verdict = |event: &Event| match event {
        Event::Judged(verdict) => Some(*verdict),
        _ => None,
    };
    table.events.iter().filter_map(verdict).collect()
}

/// Plays each step's keys, as talk if they start with a quote mark, and waits for the next.
fn follow(job: Job, steps: &[&str]) -> Table {
    let mut table = Table::new(&Settings::lesson(job, Seat::Two), 0);
    for keys in steps {
        if job == Architect {
            table.wait_for_pair();
        }
        match keys.strip_prefix('"') {
            Some(talk) => table.say(job, talk),
            None => table.tap(job, keys),
        }
        table.wait(190);
    }
    table
}

#[test]
fn the_architects_lesson_can_be_finished_with_two_buttons() {
    let table = follow(Architect, &["<A^", "<<A^", "A^", "<<^", "\"A", "\"v^"]);
    assert_eq!(verdicts(&table), [Verdict::Passed; 6]);
    assert!(table.game.is_over());
    assert_eq!(table.game.result(), "lesson-6-of-6");
}

#[test]
fn the_builders_lesson_can_be_finished_with_two_buttons() {
    let steps = [">>vvvvA", "BBB>>vvvA<<<A", "BBB>>vvvA<vA", "\"A", "\"v^"];
    let table = follow(Builder, &steps);
    assert_eq!(verdicts(&table), [Verdict::Passed; 5]);
    assert!(table.game.is_over());
}

#[test]
fn a_spoilt_step_is_set_up_again() {
    let table = follow(Builder, &[">>vvvvA", "<vvvA"]);
    assert_eq!(verdicts(&table), [Verdict::Passed, Verdict::Failed]);
    table.assert_board("W....C WS.WWW CSCSCS");

    let table = follow(Architect, &["^", "<<A^", ">^"]);
    assert_eq!(verdicts(&table).last(), Some(&Verdict::Failed));
    assert_eq!(table.game.lesson.unwrap().index, 2);
}

#[test]
fn the_other_seat_cannot_interfere() {
    let mut table = Table::new(&Settings::lesson(Builder, Seat::One), 0);
    table.wait(200);
    table.tap(Architect, "CD^");
    assert_eq!(table.events, []);
}
