use super::*;
use crate::engine::{Buttons, Rules, Ticks, play_out};
use crate::games::grunion::rules::tests::{Table, easy};
use crate::games::grunion::rules::{Cell, Difficulty, Event, HARBOURS, Placement, Settings, Spot};

struct Crew {
    table: Table,
    partner: Partner,
    job: Job,
}

impl Crew {
    fn new(job: Job, table: Table) -> Self {
        Self { table, partner: Partner::new(&Level::SHIPWRIGHT, job.seat(Seat::One), 1), job }
    }

    fn builder(picture: &str) -> Self {
        Self::new(Job::Builder, Table::with_board(picture))
    }

    fn work(&mut self, seconds: u32) {
        for _ in 0..Ticks::from_seconds(seconds).0 {
            self.tick();
        }
    }

    fn work_until_lock(&mut self) -> u32 {
        let locked = |_: &u32| {
            self.tick();
            self.table.site().pair.is_none()
        };
        (1..2_000).find(locked).expect("the pair locks")
    }

    fn tick(&mut self) {
        let controls = self.partner.think(self.table.site());
        self.table.act(self.job, controls);
    }
}

#[test]
fn the_architect_finishes_the_next_pattern_in_order() {
    let mut crew = Crew::new(Job::Architect, Table::with_pair("SS..WW", "SC"));
    crew.work_until_lock();
    let foundation = Placement { pattern: easy(0), at: Cell::new(0, 0) };
    assert!(foundation.is_matched(&crew.table.site().board));
}

#[test]
fn the_architect_works_towards_its_partners_pin() {
    let mut crew = Crew::new(Job::Architect, Table::with_pair("S.....", "SS"));
    crew.table.click(Job::Builder, Buttons::A, Spot::Card(3));
    crew.table.click(Job::Builder, Buttons::B, Spot::Cell(Cell::new(5, 1)));
    crew.work_until_lock();
    crew.table.assert_board(".....S S....S");
}

#[test]
fn the_architect_keeps_fire_away_from_the_patterns() {
    let mut crew = Crew::new(Job::Architect, Table::with_pair("WW.... SSS..C", "FF"));
    crew.work_until_lock();
    crew.table.wait(45);
    crew.table.assert_board("WW.... SSS...");
}

#[test]
fn the_architect_lets_a_pair_drift_on_wait() {
    let ticks = |keys| {
        let mut crew = Crew::new(Job::Architect, Table::with_pair("", "SW"));
        crew.table.tap(Job::Builder, keys);
        crew.work_until_lock()
    };
    assert!(ticks("") < 140 && ticks("D") > 450);
}

#[test]
fn the_architect_pins_a_missed_pattern_only_with_hints_and_once_it_has_cost_points() {
    for hints in [true, false] {
        let mut crew = Crew::new(Job::Architect, Table::with_pair("...SSS", "CC"));
        crew.partner.fingers.level.hints = hints;
        crew.work(29);
        assert_eq!(crew.table.site().pin, None);
        crew.work(3);
        let site = crew.table.site();
        assert_eq!(site.pin.is_some_and(|pin| pin.placement.is_matched(&site.board)), hints);
    }
}

#[test]
fn either_partner_drops_a_pin_of_its_own_that_is_spoilt() {
    for by in Job::BOTH {
        let mut crew = Crew::new(by, Table::with_pair("WC....", "CC"));
        let spoilt = Placement { pattern: easy(0), at: Cell::new(0, 0) };
        crew.table.pin(spoilt, by);
        crew.work(3);
        assert_ne!(crew.table.site().pin.map(|pin| pin.placement), Some(spoilt), "{by:?}");
    }
}

#[test]
fn the_builder_clears_in_order() {
    let mut crew = Crew::builder("W..... WS.WWW SSSCCC");
    crew.work(12);
    assert_eq!(crew.table.cleared_stages(), [0, 1, 2]);
}

#[test]
fn the_builder_holds_back_on_wait_until_go() {
    let mut crew = Crew::builder("SSS...");
    crew.table.tap(Job::Architect, "D");
    crew.work(70);
    assert_eq!(crew.table.cleared_stages(), []);
    crew.table.tap(Job::Architect, "D");
    crew.work(2);
    assert_eq!(crew.table.cleared_stages(), [0]);
}

#[test]
fn the_builder_leaves_a_chain_being_laid_until_told_to_go_or_long_ignored() {
    for urged in [true, false] {
        let mut crew = Crew::builder("SS.WWW");
        crew.work(40);
        assert_eq!(crew.table.cleared_stages(), []);
        if urged {
            crew.table.say(Job::Architect, "^");
        }
        crew.work(if urged { 3 } else { 9 });
        assert_eq!(crew.table.cleared_stages(), [1]);
    }
}

#[test]
fn the_builder_takes_the_match_that_spares_the_next_pattern() {
    for picture in ["WWW... SSSS..", ".WWW.. SSSS.."] {
        let mut crew = Crew::builder(picture);
        crew.work(8);
        assert_eq!(crew.table.cleared_stages(), [0, 1]);
    }
}

#[test]
fn the_builder_spares_the_architects_pin_for_as_long_as_a_supreme_allows() {
    let mut crew = Crew::builder("..WW.. SSSC..");
    crew.table.click(Job::Architect, Buttons::A, Spot::Card(1));
    crew.work(10);
    assert_eq!(crew.table.cleared_stages(), []);
    crew.work(5);
    assert_eq!(crew.table.cleared_stages(), [0]);
}

#[test]
fn the_builder_pins_where_the_next_pattern_is_nearest_done() {
    let mut crew = Crew::builder("W...SS");
    crew.work(4);
    let suggestion = Placement { pattern: easy(0), at: Cell::new(3, 0) };
    assert_eq!(crew.table.site().pin.map(|pin| pin.placement), Some(suggestion));
}

#[test]
fn the_builder_neither_pins_nor_leaves_its_pin_high_in_the_fourth_column() {
    let tempting = Placement { pattern: easy(0), at: Cell::new(3, 9) };
    for is_pinned in [false, true] {
        let mut crew = Crew::builder(&["....SS ", &"...CCC ".repeat(9)].concat());
        if is_pinned {
            crew.table.pin(tempting, Job::Builder);
        }
        crew.work(6);
        let safe = Placement { at: Cell::new(0, 0), ..tempting };
        assert_eq!(crew.table.site().pin.map(|pin| pin.placement), Some(safe));
    }
}

#[test]
fn partners_press_at_a_human_pace_and_never_lay_a_mismatch() {
    let mut table = Table::new(&Settings::new(Seat::Two, Difficulty::Medium), 3);
    let mut partners = Seat::BOTH.map(|seat| Partner::new(&Level::PARTNER, seat, 3));
    let mut before = [Controls::IDLE; 2];
    let mut since_press = [u32::MAX; 2];
    while !table.game.is_over() {
        let controls = Seat::BOTH.map(|seat| partners[seat].think(table.site()));
        for seat in Seat::BOTH {
            since_press[seat] = since_press[seat].saturating_add(1);
            let pressed = controls[seat].buttons.pressed_since(before[seat].buttons);
            if !pressed.difference(Buttons::DOWN).is_empty() {
                assert!(core::mem::take(&mut since_press[seat]) >= 10);
            }
        }
        before = controls;
        table.tick(controls);
    }
    assert!(!table.events.iter().any(|event| matches!(event, Event::Refused(_))));
}

/// With how long it took.
fn played(settings: &Settings, level: Level, seed: u32) -> (Grunion, Ticks) {
    let mut game = Grunion::new(settings, seed);
    let mut partners = Seat::BOTH.map(|seat| Partner::new(&level, seat, seed));
    let time = play_out(&mut game, &mut partners, Ticks::from_seconds(1_800), |_, _| {});
    (game, time.expect("it ends"))
}

#[test]
fn each_level_of_partner_finishes_at_each_difficulty_and_sooner_than_the_one_below() {
    let [deckhand, mate, shipwright] = Level::NAMED.map(|(_, level)| {
        let settings = Difficulty::ALL.map(|difficulty| Settings::new(Seat::One, difficulty));
        (0..9).map(|seed| played(&settings[seed as usize % 3], level, seed).1.0).sum::<u32>()
    });
    assert!(deckhand > mate && mate > shipwright, "{deckhand} {mate} {shipwright}");
}

#[test]
fn two_partners_can_finish_every_harbour() {
    for (index, harbour) in (0..).zip(&HARBOURS) {
        let settings = Settings::harbour(Seat::One, index);
        let finishes = |seed| played(&settings, Level::PARTNER, seed).0.award().is_some();
        assert!((0..4).any(finishes), "{}", harbour.name);
    }
}
