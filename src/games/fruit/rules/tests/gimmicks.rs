use super::*;

fn scene(picture: &str) -> Scene {
    Scene::of_party(picture, Party { gimmicks: true, ..Party::NONE })
}

#[test]
fn a_run_up_on_ice_is_fast_and_ends_in_a_slide() {
    let mut scene = scene("1%%%%%%%%.2");
    let run = scene.hold(RIGHT, NONE, 48).moved(Seat::One).0;
    assert_eq!((run, scene.wait(60).moved(Seat::One).0 - run), (68, 20));
}

#[test]
fn a_stream_carries_a_player_to_its_end_and_can_be_waded_against() {
    let mut scene = scene("1>>>..2");
    scene.hold(RIGHT, NONE, 10).wait(200).shows("....1.2");
    scene.hold(LEFT, NONE, 120).shows("1.....2");
}

#[test]
fn a_burrow_leads_to_its_twin_and_not_back_until_it_is_entered_again() {
    let mut scene = scene("1@#@..2");
    scene.hold(RIGHT, NONE, 8).wait(50).shows("..#1..2");
    scene.hold(RIGHT, NONE, 12).hold(LEFT, NONE, 5).wait(50).shows(".1#...2");
}

#[test]
fn a_burrow_waits_while_the_rival_stands_on_its_twin() {
    let mut scene = scene("1@#@2");
    scene.game.players[1].at = Spot::centre_of(Tile::new(3, 0)).moved(Direction::Right, 9);
    scene.hold(RIGHT, NONE, 16).shows(".1#.2").hold(NONE, RIGHT, 7).shows("..#12");
}

#[test]
fn gates_swap_and_none_shuts_on_a_player() {
    let mut scene = scene("1|.!2");
    scene.shows("1..#2").hold(RIGHT, NONE, 16).wait_for(|it| *it == Event::GatesMoved);
    scene.wait(5).shows(".1..2").hold(RIGHT, NONE, 16).shows(".#1.2");
}

#[test]
fn in_classic_they_are_all_plain_ground() {
    let mut scene = Scene::new("1%<@!@..2");
    assert_eq!(scene.hold(RIGHT, NONE, 100).wait(20).moved(Seat::One), (100, 0));
}
