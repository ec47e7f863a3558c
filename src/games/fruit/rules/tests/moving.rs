use super::*;

#[test]
fn a_player_walks_seventy_pixels_a_second() {
    let scene = check("1..... / 2.....", [RIGHT, NONE], 70, "....1. / 2.....");
    assert_eq!(scene.moved(Seat::One), (70, 0));
    assert_eq!(scene.game.players[0].pose(), Pose::Walking);
}

#[test]
fn walls_ripe_fruit_the_rival_and_the_edge_block_but_sprouts_do_not() {
    check("1.#.2", [RIGHT, NONE], 70, ".1#.2");
    check("1.t.g.2", [RIGHT, LEFT], 70, ".1t.g2.");
    check("1..2.", [RIGHT, NONE], 70, "..12.");
    check(".1.2", [LEFT, UP], 70, "1..2");
    check("1,.#2", [RIGHT, NONE], 70, ".,1#2");
}

#[test]
fn of_two_held_directions_the_newer_wins() {
    for (older, newer, moved) in
        [(RIGHT, DOWN, (4, 9)), (DOWN, RIGHT, (9, 4)), (RIGHT, LEFT, (-2, 0))]
    {
        let mut scene = Scene::new("1.. / ... / ..2");
        scene.hold(older, NONE, 4).hold(older | newer, NONE, 9);
        assert_eq!(scene.moved(Seat::One), moved);
    }
}

#[test]
fn the_older_direction_applies_while_the_newer_is_blocked() {
    Scene::new(
        "1....
         ##.##
         2...#",
    )
    .hold(RIGHT, NONE, 1)
    .hold(RIGHT | DOWN, NONE, 60)
    .shows(
        ".....
         ##.##
         2.1.#",
    );
}

#[test]
fn a_corner_missed_by_up_to_six_pixels_is_walked_round() {
    for (side, miss) in
        [UP, DOWN].into_iter().flat_map(|side| (0..=8).map(move |miss| (side, miss)))
    {
        let mut scene = Scene::new(".#. / 1.. / .#2");
        // The body has two pixels to spare on each side.
        scene.hold(side, NONE, 2 + miss).hold(RIGHT, NONE, 20);
        assert_eq!(scene.moved(Seat::One).0 > 2, miss <= 6, "missed by {miss}");
    }
}

#[test]
fn the_last_pixel_between_two_players_goes_to_either_as_often() {
    let won_by_one = (0..200).filter(|&seed| {
        let mut scene = Scene::new("1.2").seeded(seed);
        scene.game.players[1].at.x += 1;
        scene.hold(RIGHT, LEFT, 20);
        assert_eq!(scene.game.players[1].at.x - scene.game.players[0].at.x, 2 * BODY_RADIUS);
        scene.moved(Seat::One).0 == 11
    });
    assert!((80..=120).contains(&won_by_one.count()));
}

#[test]
fn in_version_1_the_pointer_leads_a_player_to_a_tile_until_a_key_is_held() {
    let mut scene = Scene::new("1#.. / .... / 2...");
    scene.game.is_version_1 = true;
    let point = |x, y| [Controls::IDLE.aiming(target_of_tile(Tile::new(x, y))), Controls::IDLE];
    scene.give(point(3, 1)).wait(100).shows(".#.. / ...1 / 2...");
    scene.give(point(0, 1)).hold(UP, NONE, 16).wait(100).shows(".#.1 / .... / 2...");
    scene.give([Controls::IDLE.aiming(Target(222)); 2]).wait(100).shows(".#.1 / .... / 2...");
}
