use super::*;

const FIGURES: PartyFigures = PartyFigures::STANDARD;

fn with_power(picture: &str, seat: Seat, power: PickUp) -> Scene {
    let mut scene = Scene::new(picture);
    scene.game.players[seat].power = Some((power, FIGURES.power));
    scene
}

/// Player 1 finds it where they stand.
fn finding(picture: &str, holds: PickUp) -> Scene {
    let mut scene = Scene::of_party(picture, Party { pick_ups: true, ..Party::NONE });
    scene.game.parcel = Some(Parcel { at: scene.game.starts[0], holds, age: FIGURES.rise });
    scene.wait(1).clone()
}

#[test]
fn pick_ups_come_up_between_the_players_and_every_kind_comes_in_turn() {
    let mut scene = Scene::of_party("1.........2", Party { pick_ups: true, ..Party::NONE });
    let mut kinds = Vec::new();
    for _ in PickUp::ALL {
        scene.wait_for(|it| *it == Event::ParcelComing);
        let parcel = scene.game.parcel.unwrap();
        assert!((4..=6).contains(&parcel.at.x), "{parcel:?}");
        kinds.push(parcel.holds);
    }
    assert!(PickUp::ALL.iter().all(|kind| kinds.contains(kind)), "{kinds:?}");
}

#[test]
fn a_power_lasts_ten_seconds() {
    let mut scene = finding("1.2", PickUp::Boots);
    assert!(scene.wait(10 * 70 - 1).game.players[0].has(PickUp::Boots));
    assert_eq!(scene.wait(1).game.players[0].power, None);
}

#[test]
fn the_long_tack_reaches_a_tile_further_and_boots_are_half_as_fast_again() {
    check("1.t.2", [RIGHT | STAB, NONE], 1, "1.t.2");
    with_power("1.t.2", Seat::One, PickUp::LongTack).hold(RIGHT | STAB, NONE, 1).shows("1...2");
    let mut scene = with_power("1.....2", Seat::One, PickUp::Boots);
    assert_eq!(scene.hold(RIGHT, NONE, 40).moved(Seat::One), (60, 0));
}

#[test]
fn a_shield_turns_a_prick_on_the_attacker_and_keeps_juice_off() {
    let mut scene = with_power("..12..", Seat::Two, PickUp::Shield);
    scene.hold(RIGHT | STAB, NONE, 1).wait(20);
    assert_eq!(Seat::BOTH.map(|seat| scene.moved(seat).0), [-24, 0]);
    let mut scene = with_power("1g2", Seat::Two, PickUp::Shield);
    assert!(scene.hold(RIGHT | STAB, NONE, 1).shows("1.2").game.players[1].slowed.is_zero());
}

#[test]
fn a_squirters_pop_splashes_a_rival_within_three_tiles() {
    for (picture, is_splashed) in [("1t..2", true), ("1t...2", false)] {
        let mut scene = with_power(picture, Seat::One, PickUp::Squirter);
        let game = &scene.hold(RIGHT | STAB, NONE, 1).game;
        assert_eq!((game.scores(), !game.players[1].slowed.is_zero()), ([1, 0], is_splashed));
    }
}

#[test]
fn a_swap_changes_the_fruit_nearest_the_rival_and_a_can_grows_some_around_the_finder() {
    finding("1gg.gg2g", PickUp::Swap).shows("1gg.tt2t");
    finding("...1....2", PickUp::WateringCan).shows(".tt1tt..2");
}

#[test]
fn a_prick_snatches_a_power_and_mutual_pricks_exchange_them() {
    let powers = |scene: &Scene| scene.game.players.each_ref().map(|it| it.power.map(|it| it.0));
    let mut scene = with_power("12", Seat::Two, PickUp::Boots);
    assert_eq!(powers(scene.clone().hold(RIGHT | STAB, NONE, 1)), [Some(PickUp::Boots), None]);
    scene.game.players[0].power = Some((PickUp::Squirter, FIGURES.power));
    assert_eq!(
        powers(scene.hold(RIGHT | STAB, LEFT | STAB, 1)),
        [PickUp::Boots, PickUp::Squirter].map(Some)
    );
}

#[test]
fn only_the_leader_can_be_robbed_and_then_not_for_a_while() {
    let mut scene = Scene::of_party("12", Party { crown: true, ..Party::NONE });
    scene.game.players[1].score = 9;
    assert_eq!(scene.clone().hold(NONE, LEFT | STAB, 1).game.scores(), [0, 9]);
    assert_eq!(scene.hold(RIGHT | STAB, NONE, 1).game.scores(), [1, 8]);
    assert_eq!(scene.wait(200).hold(RIGHT | STAB, NONE, 1).game.scores(), [1, 8]);
    assert_eq!(scene.wait(FIGURES.crown_rest.0).hold(RIGHT | STAB, NONE, 1).game.scores(), [2, 7]);
}

#[test]
fn in_the_frenzy_pops_count_twice_for_whoever_is_behind() {
    let mut scene = Scene::of_party("1tg2", Party { frenzy: true, ..Party::NONE });
    scene.game.players[1].score = 5;
    assert_eq!(scene.clone().hold(RIGHT | STAB, LEFT | STAB, 1).game.scores(), [1, 6]);
    scene.game.timer = FIGURES.frenzy + Ticks(5);
    assert_eq!(scene.wait_for(|it| *it == Event::Frenzy), 6);
    assert_eq!(scene.hold(RIGHT | STAB, LEFT | STAB, 1).game.scores(), [2, 6]);
}

#[test]
fn a_challenge_counts_its_own_thing_and_ends_without_sudden_death() {
    for (counted, score) in [(Counted::Pops, 1), (Counted::CleanPops, 0), (Counted::Spoiled, 2)] {
        let mut scene = Scene::new("t1gg...2");
        scene.game.trial = Some(Trial { counted, marks: [2, 3, 4] });
        scene.hold(LEFT | STAB, NONE, 1).wait(30).hold(RIGHT | STAB, NONE, 1).game.timer = Ticks(1);
        let winner = Some(if score >= 2 { Seat::One } else { Seat::Two });
        assert_eq!(
            (scene.wait(1).game.scores()[0], scene.game.phase),
            (score, Phase::RoundEnd { winner })
        );
    }
}
