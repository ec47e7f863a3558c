use super::*;

const STAB_RIGHT: Buttons = RIGHT.union(STAB);
const STAB_LEFT: Buttons = LEFT.union(STAB);

#[test]
fn ones_own_fruit_scores_on_the_tick_of_the_press_and_nothing_else_happens() {
    let scene = check("1tt / .2g", [STAB_RIGHT, NONE], 1, "1.t / .2g");
    assert_eq!(scene.game.scores(), [1, 0]);
    assert!(scene.game.players[1].slowed.is_zero());
    let popped = Event::Popped { by: Seat::One, at: Tile::new(1, 0), fruit: Fruit::Tomato };
    assert_eq!(scene.events[1..], [popped]);
}

#[test]
fn the_tack_reaches_only_the_next_tile_in_the_facing_direction() {
    check(".t. / t1t / .t2", [UP | STAB, NONE], 1, "... / t1t / .t2");
    check("1.t2", [STAB_RIGHT, NONE], 1, "1.t2");
}

#[test]
fn of_two_fruits_in_reach_the_nearer_is_taken_and_ones_own_in_a_tie() {
    for (down, before, after) in [
        (7, "1t / .t / 2.", "1. / .t"),
        (9, "1t / .t / 2.", ".t / 1."),
        (8, "1g / .t / 2.", ".g / 1."),
        (8, "1t / .g / 2.", ".. / 1g"),
    ] {
        Scene::new(before).hold(DOWN, NONE, down).hold(STAB_RIGHT, NONE, 1).shows(after);
    }
}

#[test]
fn the_tack_needs_a_new_press_and_a_quarter_of_a_second() {
    let stabs =
        |scene: &Scene| scene.events.iter().filter(|e| matches!(e, Event::Stabbed { .. })).count();
    assert_eq!(stabs(Scene::new("1.2").hold(STAB, NONE, 70)), 1);
    for (gap, expected) in [(16, 1), (17, 2)] {
        assert_eq!(
            stabs(Scene::new("1.2").hold(STAB, NONE, 1).wait(gap).hold(STAB, NONE, 1)),
            expected
        );
    }
}

#[test]
fn a_player_blocked_both_ways_faces_the_fruit() {
    Scene::new("1t2")
        .hold(RIGHT, NONE, 5)
        .hold(RIGHT | UP, NONE, 5)
        .hold(STAB_RIGHT | UP, NONE, 1)
        .shows("1.2");
}

#[test]
fn a_sprout_is_destroyed_with_no_other_effect() {
    let scene = check("1,g / .2t", [STAB_RIGHT, NONE], 1, "1.g / .2t");
    assert_eq!(scene.game.scores(), [0, 0]);
    assert!(scene.game.players[1].slowed.is_zero());
}

#[test]
fn a_wrong_pop_withers_its_kind_in_five_by_five_with_no_chain_and_no_score() {
    let scene = check(
        "...g...
         gg.t.gg
         ....#g.
         ..1g,.g
         ..t.G..
         .g...g.
         2..g...",
        [STAB_RIGHT, NONE],
        1,
        "...g...
         g..t..g
         ....#..
         ..1.,.g
         ..t....
         .......
         2..g...",
    );
    assert_eq!(scene.game.scores(), [0, 0]);
    assert_eq!(
        (scene.game.stats[0].wrong_pops, scene.game.stats[0].withered),
        (Tally(1), Tally(6))
    );
}

#[test]
fn juice_slows_a_rival_who_overlaps_the_three_by_three_and_never_the_popper() {
    for (steps, is_splashed) in [(2, false), (3, true)] {
        let mut scene = Scene::new("1g.2");
        scene.hold(NONE, LEFT, steps).hold(STAB_RIGHT, NONE, 1);
        assert_eq!(
            scene.game.players.each_ref().map(|p| !p.slowed.is_zero()),
            [false, is_splashed]
        );
    }
}

#[test]
fn a_splash_halves_speed_for_two_and_a_half_seconds() {
    let mut scene = Scene::new("1g2...........");
    scene.hold(STAB_RIGHT, NONE, 1).hold(NONE, RIGHT, 174);
    assert_eq!(scene.moved(Seat::Two), (87, 0));
    assert_eq!(scene.hold(NONE, RIGHT, 10).moved(Seat::Two), (97, 0));
}

#[test]
fn a_second_splash_refreshes_and_does_not_stack() {
    let mut scene = Scene::new("1g2 / ...");
    scene.hold(STAB_RIGHT, NONE, 1).wait(50);
    scene.game.plant(Tile::new(0, 1), plant_drawn_as('g').unwrap(), LONG);
    scene.game.players[1].at.x -= TILE_SIZE;
    scene.hold(DOWN | STAB, NONE, 1);
    assert_eq!(scene.game.players[1].slowed, FIGURES.slowdown);
}

#[test]
fn a_prick_pushes_the_rival_24_pixels_whatever_they_hold() {
    let mut scene = Scene::new("12...");
    scene.hold(STAB_RIGHT, LEFT, 1).hold(NONE, LEFT, 7);
    assert_eq!(scene.moved(Seat::Two), (24, 0));
    assert_eq!((scene.game.scores(), scene.game.players[1].slowed), ([0, 0], Ticks::ZERO));
}

#[test]
fn anything_solid_stops_a_push() {
    for picture in ["12#.", "12g."] {
        assert_eq!(check(picture, [STAB_RIGHT, NONE], 20, picture).moved(Seat::Two), (2, 0));
    }
}

#[test]
fn a_pricked_player_is_immune_for_half_a_second() {
    for (gap, pricks) in [(33, 1), (34, 2)] {
        let mut scene = Scene::new("12#");
        scene.hold(STAB_RIGHT, NONE, 1).wait(gap).hold(STAB, NONE, 1);
        assert_eq!(scene.game.stats[0].pricks, Tally(pricks));
    }
}

#[test]
fn mutual_pricks_push_both() {
    let mut scene = Scene::new("..12..");
    scene.hold(STAB_RIGHT, STAB_LEFT, 1).wait(10);
    assert_eq!(Seat::BOTH.map(|seat| scene.moved(seat)), [(-24, 0), (24, 0)]);
}

#[test]
fn when_both_stab_one_fruit_the_owner_scores_and_it_also_explodes() {
    for (before, owner) in [("1t2 / t..", Seat::One), ("1g2 / g..", Seat::Two)] {
        let game = check(before, [STAB_RIGHT, STAB_LEFT], 1, "1.2 / ...").game;
        assert_eq!([game.players[owner].score, game.players[owner.other()].score], [1, 0]);
        assert_eq!(game.players[owner].slowed, FIGURES.slowdown);
    }
}

#[test]
fn a_fruit_popped_as_it_withers_still_scores_for_either_seat() {
    assert_eq!(check("1tt2", [STAB_RIGHT, STAB_LEFT], 1, "1..2").game.scores(), [1, 0]);
    assert_eq!(check("1gg2", [STAB_RIGHT, STAB_LEFT], 1, "1..2").game.scores(), [0, 1]);
}

#[test]
fn its_owner_scores_all_of_a_kind_with_a_golden_fruit_and_the_rival_only_explodes_it() {
    let before = "1T2..t / tg,..T";
    assert_eq!(check(before, [STAB_RIGHT, NONE], 1, "1.2... / .g,...").game.scores(), [4, 0]);
    assert_eq!(check(before, [NONE, STAB_LEFT], 1, "1.2..t / .g,..T").game.scores(), [0, 0]);
}
