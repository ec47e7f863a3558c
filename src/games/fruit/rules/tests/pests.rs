use super::*;

fn with_flies(picture: &str) -> Scene {
    let mut scene = Scene::new(picture);
    scene.game.extras.flies = true;
    scene
}

fn with_a_fly_beside_player_one(picture: &str, errand: Errand) -> Scene {
    let mut scene = with_flies(picture);
    let tile = Tile::new(1, 0);
    let (at, heading) = (Spot::centre_of(tile), Direction::Left);
    scene.game.flies[0] = Some(Fly { at, heading, errand, wants: Fruit::Tomato, goal: Some(tile) });
    scene
}

#[test]
fn no_pest_comes_unless_it_is_asked_for() {
    assert_eq!(check("1tg2", [NONE; 2], 120 * 70, "1tg2").events, []);
}

#[test]
fn flies_carry_off_each_kind_in_turn() {
    let mut scene = with_flies("1ttttgggg2");
    for stolen in 1..=4 {
        for _ in Fruit::BOTH {
            scene.wait_for(|event| matches!(event, Event::Lost { cause: Loss::Stolen, .. }));
        }
        assert_eq!(
            Fruit::BOTH.map(|fruit| scene.game.crop.ripe_of(fruit).count()),
            [4 - stolen; 2]
        );
    }
    assert_eq!(scene.game.scores(), [0, 0]);
}

#[test]
fn a_fly_that_finds_no_fruit_crosses_the_garden_and_leaves() {
    let mut scene = with_flies("1.2");
    scene.wait_for(|event| *event == Event::FlyArrived);
    assert!(scene.wait(100).game.flies[0].is_some_and(|fly| fly.at.tile().is_some()));
    assert_eq!(scene.wait(300).game.flies, [None; 2]);
}

#[test]
fn a_stab_swats_a_fly_for_no_score_and_spares_the_fruit_under_it() {
    let mut scene = with_a_fly_beside_player_one("1t.2", Errand::Tugging(LONG));
    scene.hold(RIGHT | STAB, NONE, 1).shows("1t.2");
    assert_eq!((scene.game.flies, scene.game.scores()), ([None; 2], [0, 0]));
}

#[test]
fn a_swatted_fly_drops_its_fruit() {
    let errand = Errand::Carrying { fruit: Fruit::Grape, golden: true };
    with_a_fly_beside_player_one("1..2", errand).hold(RIGHT | STAB, NONE, 1).shows("1G.2");
}

#[test]
fn one_fly_stabbed_by_both_counts_for_both() {
    let mut scene = with_a_fly_beside_player_one("1.2", Errand::Leaving);
    scene.hold(RIGHT | STAB, LEFT | STAB, 1);
    assert_eq!(scene.game.stats.map(|stats| stats.swats), [Tally(1); 2]);
}

#[test]
fn locusts_give_three_seconds_of_warning_then_strip_three_rows() {
    for seed in 0..4 {
        let mut scene = Scene::new("1tg2 / t,gT / g..t / ,tg, / tggt").seeded(seed);
        scene.game.extras.locusts = true;
        scene.game.soil = Board::only(Tile::new(1, 2));
        scene.wait_for(|event| *event == Event::SwarmComing);
        assert_eq!(scene.wait_for(|event| *event == Event::SwarmArrived), 3 * 70);
        scene
            .shows("1tg2 / t,gT / g..t / ,tg, / tggt")
            .wait(3 * 70)
            .shows("1tg2 / .... / .... / .... / tggt");
        assert_eq!(scene.game.swarm, None);
    }
}
