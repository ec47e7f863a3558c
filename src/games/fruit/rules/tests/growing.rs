use super::*;

const FIELD: &str = "1#...... / 2#...... / ........ / ........";

fn field(cap: u8, seed: u32) -> Scene {
    let mut scene = Scene::new(FIELD).seeded(seed);
    scene.game.plant_cap = cap;
    scene.game.soil.remove_all(&Board::square(Tile::new(0, 0), 1));
    scene
}

fn is_sprout(event: &Event) -> bool {
    matches!(event, Event::Sprouted { .. })
}

fn is_ripening(event: &Event) -> bool {
    matches!(event, Event::Ripened { .. })
}

/// The kind of each fruit that ripens in five minutes, and whether it is golden.
fn harvest(extras: Extras) -> Vec<(Fruit, bool)> {
    let mut scene = field(40, 1);
    scene.game.extras = extras;
    scene.game.figures.shelf_life = Ticks::from_seconds(4);
    let events = scene.wait(LONG.0 - 2).events.iter();
    events
        .filter_map(|&event| match event {
            Event::Ripened { fruit, golden, .. } => Some((fruit, golden)),
            _ => None,
        })
        .collect()
}

#[test]
fn sprouts_come_steadily_on_free_soil_up_to_the_cap() {
    let mut scene = field(12, 1);
    scene.wait_for(is_sprout);
    assert_eq!(scene.wait_for(is_sprout), FIGURES.sprout_interval.0);
    scene.wait(1_000);
    let planted = *scene.game.crop.ripe() | *scene.game.crop.sprouts();
    assert_eq!((planted.count(), planted - scene.game.soil), (12, Board::EMPTY));
}

#[test]
fn a_sprout_ripens_after_two_to_four_seconds() {
    let times = (0..100).map(|seed| {
        let mut scene = field(1, seed);
        scene.wait_for(is_sprout);
        scene.wait_for(is_ripening)
    });
    let (shortest, longest) = (times.clone().min().unwrap(), times.max().unwrap());
    assert!(
        (140..150).contains(&shortest) && (271..=280).contains(&longest),
        "{shortest} {longest}"
    );
}

#[test]
fn nothing_ripens_under_a_player() {
    let mut scene = Scene::new("1.2");
    scene.game.plant(Tile::new(0, 0), Plant::Bud, Ticks(1));
    scene.wait(500).hold(RIGHT, NONE, 13).shows(",12");
    assert!(scene.hold(RIGHT, NONE, 1).events.iter().any(is_ripening));
}

#[test]
fn fruit_turns_overripe_and_rots_after_twenty_seconds() {
    let mut scene = field(1, 1);
    scene.wait_for(is_ripening);
    assert_eq!(scene.wait(17 * 70 - 1).game.crop.overripe().count(), 0);
    assert_eq!(scene.wait(1).game.crop.overripe().count(), 1);
    assert_eq!(
        scene.wait_for(|event| matches!(event, Event::Lost { cause: Loss::Rotted, .. })),
        3 * 70
    );
}

#[test]
fn every_eight_fruits_are_four_of_each_kind_in_a_shuffled_order() {
    let harvest = harvest(Extras::NONE);
    let bags: Vec<_> = harvest.chunks_exact(8).collect();
    assert!(bags.len() > 50 && bags.iter().any(|&bag| bag != bags[0]));
    for bag in bags {
        assert_eq!(bag.iter().filter(|&&fruit| fruit == (Fruit::Grape, false)).count(), 4);
        assert_eq!(bag.iter().filter(|&&fruit| fruit == (Fruit::Tomato, false)).count(), 4);
    }
}

#[test]
fn about_one_fruit_in_twenty_is_golden_with_that_extra() {
    let harvest = harvest(Extras { golden_fruit: true, ..Extras::NONE });
    let percent = 100 * harvest.iter().filter(|(_, golden)| *golden).count() / harvest.len();
    assert!((3..=7).contains(&percent), "{percent}");
}

#[test]
fn the_changed_tiles_are_exactly_those_that_look_different() {
    let mut scene = field(20, 1);
    scene.game.extras = Extras::ALL;
    for _ in 0..300 {
        let old = scene.game.crop.clone();
        let new = &scene.wait(20).game.crop;
        let different = Tile::all().filter(|&tile| new.at(tile) != old.at(tile));
        let (mut shown, mut changed) = (old.clone(), Board::EMPTY);
        shown.catch_up(new, &mut changed);
        assert!(changed.tiles().eq(different));
        assert_eq!(shown, *new);
    }
}
