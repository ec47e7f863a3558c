use super::*;

fn click(scene: &mut Scene, x: u8, y: u8) -> &mut Scene {
    scene.give([Controls::holding(STAB).aiming(target_of_tile(Tile::new(x, y))), Controls::IDLE])
}

#[test]
fn a_click_on_a_fruit_walks_round_walls_and_the_rivals_fruit_and_pops_it() {
    let mut scene = Scene::new("1#t. / .#g. / .... / 2###");
    click(&mut scene, 2, 0).wait(200).shows(".#.1 / .#g. / .... / 2###");
    assert_eq!(scene.game.scores(), [1, 0]);
    assert_eq!(scene.events.iter().filter(|it| matches!(it, Event::Stabbed { .. })).count(), 1);
}

#[test]
fn a_click_bursts_the_rivals_fruit_too_and_pops_its_way_through_ones_own() {
    let mut scene = Scene::new("1.t.g....2");
    click(&mut scene, 4, 0).wait(200).shows("...1.....2");
    assert_eq!((scene.game.scores(), scene.game.stats[0].wrong_pops), ([1, 0], Tally(1)));
}

#[test]
fn a_click_on_the_ground_walks_there_and_one_on_a_sprout_waits_beside_it() {
    let mut scene = Scene::new("1...,.2");
    click(&mut scene, 2, 0).wait(100).shows("..1.,.2");
    click(&mut scene, 4, 0).wait(100).shows("...1,.2");
    assert!(scene.events.is_empty(), "{:?}", scene.events);
}

#[test]
fn a_click_on_a_rival_in_reach_pricks_them() {
    click(&mut Scene::new("12..."), 1, 0).wait(20).shows("1..2.");
}

#[test]
fn a_moving_pointer_moves_nobody_and_a_tap_does_not_move_a_player_on_the_keys() {
    let mut scene = Scene::new("1....2");
    scene.give([Controls::IDLE.aiming(target_of_tile(Tile::new(3, 0))), Controls::IDLE]).wait(60);
    assert_eq!(scene.moved(Seat::One), (0, 0));
    click(scene.hold(RIGHT, NONE, 1).wait(140), 3, 0).wait(60);
    assert_eq!(scene.moved(Seat::One), (1, 0));
}
