use proptest::prelude::*;

use super::*;
use crate::engine::{Rng, checksum_of};

fn start(settings: &Settings, seed: u32) -> Scene {
    Scene { game: FruitPopper::new(settings, seed), events: Vec::new() }
}

fn choosing(seed: u32) -> Scene {
    start(&Settings::default(), seed).wait(1).clone()
}

fn fruits(scene: &Scene) -> [Fruit; 2] {
    scene.game.players.each_ref().map(|player| player.fruit)
}

fn is_round_over(event: &Event) -> bool {
    matches!(event, Event::RoundOver { .. })
}

/// Plays a match whose rounds end with these scores.
fn play_rounds(best_of: u8, rounds: &[[u16; 2]]) -> FruitPopper {
    let mut scene = start(&Settings { best_of, seconds: 10, ..Settings::default() }, 1);
    scene.wait(1).hold(STAB, NONE, 1);
    for scores in rounds {
        scene.wait_for(|event| *event == Event::Go);
        for seat in Seat::BOTH {
            scene.game.players[seat].score += scores[seat];
        }
        scene.wait_for(is_round_over);
    }
    scene.wait(ROUND_END_PAUSE.0).game.clone()
}

#[test]
fn the_first_to_confirm_gets_their_fruit_and_the_other_the_other() {
    use Fruit::{Grape, Tomato};
    assert_eq!(fruits(choosing(1).hold(RIGHT, NONE, 1).hold(STAB, NONE, 1)), [Grape, Tomato]);
    assert_eq!(fruits(choosing(1).hold(RIGHT, STAB, 1).hold(STAB, NONE, 1)), [Tomato, Grape]);
    let click = Controls::holding(STAB).aiming(Tomato.target());
    assert_eq!(fruits(choosing(1).give([Controls::IDLE, click])), [Grape, Tomato]);
}

#[test]
fn a_coin_settles_confirmations_on_the_same_tick() {
    let got_it =
        |&seed: &u32| fruits(choosing(seed).hold(STAB, LEFT | STAB, 1))[0] == Fruit::Tomato;
    assert!((80..=120).contains(&(0..200).filter(got_it).count()));
}

#[test]
fn the_press_that_left_the_menu_chooses_nothing() {
    assert_eq!(start(&Settings::default(), 1).hold(STAB, STAB, 50).game.phase, Phase::Choosing);
}

#[test]
fn nobody_moves_during_the_three_two_one_while_the_garden_is_sown() {
    let mut scene = choosing(1);
    scene.hold(STAB, NONE, 1).hold(LEFT, RIGHT, CHOSEN_PAUSE.0 + 3 * 70);
    assert_eq!(scene.events.iter().filter(|e| matches!(e, Event::Sprouted { .. })).count(), 10);
    scene.events.retain(|event| matches!(event, Event::Countdown(_) | Event::Go));
    assert_eq!(
        scene.events,
        [Event::Countdown(3), Event::Countdown(2), Event::Countdown(1), Event::Go]
    );
    assert_eq!(Seat::BOTH.map(|seat| scene.moved(seat)), [(0, 0); 2]);
}

#[test]
fn with_the_fruit_settled_a_match_begins_with_the_three_two_one() {
    let mut scene = start(&Settings { fruit: Some(Fruit::Grape), ..Settings::default() }, 1);
    assert_eq!(scene.wait(1).events, [Event::Countdown(3)]);
    assert_eq!(fruits(&scene), [Fruit::Grape, Fruit::Tomato]);
}

#[test]
fn a_round_lasts_two_minutes_counts_its_last_ten_seconds_and_goes_to_the_higher_score() {
    let mut scene = start(&Settings { head_start: [0, 5], ..Settings::default() }, 1);
    scene.wait(1).hold(STAB, NONE, 1).wait_for(|event| *event == Event::Go);
    assert_eq!(scene.wait_for(is_round_over), 120 * 70);
    scene.events.retain(|event| matches!(event, Event::SecondsLeft(_)));
    assert!(scene.events.iter().copied().eq((1..=10).rev().map(Event::SecondsLeft)));
    scene.wait(ROUND_END_PAUSE.0);
    assert_eq!((scene.game.winner(), scene.game.result()), (Some(Seat::Two), "0-5".into()));
    assert_eq!(scene.clone().hold(STAB | LEFT, UP, 9).game, scene.game);
}

#[test]
fn a_tie_goes_to_sudden_death_which_the_next_point_wins() {
    let mut scene = Scene::new("1tg2");
    scene.game.timer = Ticks(1);
    assert_eq!(scene.wait(1).game.phase, Phase::SuddenDeath);
    assert_eq!(scene.clone().hold(RIGHT | STAB, LEFT | STAB, 1).game.phase, Phase::SuddenDeath);
    assert_eq!(
        scene.clone().wait_for(|event| *event == Event::RoundOver { winner: None }),
        30 * 70
    );
    assert_eq!(
        scene.hold(NONE, LEFT | STAB, 1).game.phase,
        Phase::RoundEnd { winner: Some(Seat::Two) }
    );
}

#[test]
fn a_match_ends_as_soon_as_it_is_decided() {
    const ONE: [u16; 2] = [9, 1];
    const TWO: [u16; 2] = [2, 3];
    const DRAW: [u16; 2] = [4, 4];
    let matches: [(_, &[_], _, _); 5] = [
        (1, &[DRAW], "4-4", None),
        (3, &[ONE, ONE], "2-0", Some(Seat::One)),
        (3, &[ONE, TWO, TWO], "1-2", Some(Seat::Two)),
        (3, &[ONE, DRAW, TWO], "1-1", None),
        (5, &[TWO, DRAW, DRAW, TWO], "0-2", Some(Seat::Two)),
    ];
    for (best_of, rounds, result, winner) in matches {
        let game = play_rounds(best_of, rounds);
        assert_eq!((game.phase, game.result().as_str()), (Phase::Over { winner }, result));
        assert_eq!(game.rounds(), rounds);
    }
}

#[test]
fn each_round_begins_afresh() {
    let game = play_rounds(3, &[[9, 1]]);
    assert_eq!(
        (game.phase, game.scores(), &game.crop),
        (Phase::Countdown, [0, 0], &Crop::default())
    );
}

#[test]
fn settings_out_of_range_are_refused() {
    let changes: [fn(&mut Settings); 7] = [
        |settings| settings.seconds = 9,
        |settings| settings.best_of = 2,
        |settings| settings.head_start[1] = 31,
        |settings| settings.characters[0] = CHARACTERS,
        |settings| settings.figures.sprout_interval = Ticks::ZERO,
        |settings| settings.garden.starts[0].y = 11,
        |settings| settings.garden.plant_cap = 41,
    ];
    assert_eq!(FruitPopper::check(&Settings::default()), Ok(()));
    for change in changes {
        let mut settings = Settings::default();
        change(&mut settings);
        assert!(FruitPopper::check(&settings).is_err(), "{settings:?}");
    }
}

/// Any figures that `check` accepts, the extremes as often as not.
fn any_figures(rng: &mut Rng) -> Figures {
    let mut up_to = |most: u32| [0, most, rng.within(0..=most), most / 2][rng.below(4) as usize];
    let sizes = [70, 70, 8, 12, 255, 4, 4, 100].map(|most| up_to(most) as u8);
    let times = [30, 200, 50, 30, 200, 2_000, 200, 100, 300].map(|most| Ticks(1 + up_to(most)));
    let counts = [3, 99, 10, 7].map(|most| 1 + up_to(most) as u8);
    let spells = [300, 200, 300].map(|most| Ticks(1 + up_to(most)));
    postcard::from_bytes(&postcard::to_allocvec(&(sizes, times, counts, spells)).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(crate::host::seeded(150))]

    #[test]
    fn whatever_is_pressed_nobody_is_inside_anything_and_a_copy_plays_alike(seed: u32) {
        let mut rng = Rng::new(seed);
        let mut settings = Settings::on(Garden::built_in(seed as usize));
        settings.party = if rng.coin() { Party::ALL } else { Party::NONE };
        settings.party_figures.pick_up_interval = Ticks(20);
        (settings.seconds, settings.extras, settings.figures) = (30, Extras::ALL, any_figures(&mut rng));
        settings.garden.starts[0] = settings.garden.starts[1].offset(1, 0).unwrap();
        settings.garden.plant_cap = 40;
        prop_assume!(FruitPopper::check(&settings).is_ok());
        let (mut scene, mut copy) = (start(&settings, seed), start(&settings, seed));
        let mut controls = [Controls::IDLE; 2];
        while !scene.game.is_over() {
            if rng.percent(20) {
                let aim = rng.coin().then(|| Target(rng.below(300) as u16));
                let buttons = Buttons::from_bits_retain((rng.next_u32() & rng.next_u32()) as u8);
                controls[usize::from(rng.coin())] = Controls { buttons, aim };
            }
            copy.give(controls);
            let FruitPopper { players, open, crop, .. } = &scene.give(controls).game;
            prop_assert!(!players[0].at.is_within(2 * BODY_RADIUS, players[1].at));
            for player in players {
                let solid = (Board::square(player.at.tile().unwrap(), 1) - *open) | *crop.ripe();
                prop_assert!(solid.tiles().all(|tile| !player.at.touches(tile, 0)));
            }
        }
        prop_assert_eq!(checksum_of(&scene.game), checksum_of(&copy.game));
    }
}
