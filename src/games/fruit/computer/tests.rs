use alloc::vec::Vec;

use super::*;
use crate::engine::{Events, Rng, Rules, play_out};
use crate::games::fruit::garden::{Board, Garden, Ground};
use crate::games::fruit::rules::{Event, Extras, Party, PickUp, Settings, TILE_SIZE};

const LEVELS: [Level; 3] = [Level::EASY, Level::NORMAL, Level::HARD];
const AN_HOUR: Ticks = Ticks::from_seconds(3_600);

fn settings(garden: Garden) -> Settings {
    Settings { seconds: 60, extras: Extras::ALL, ..Settings::on(garden) }
}

/// A garden with no border and a third of its tiles solid, full of dead ends.
fn thicket(seed: u32) -> Garden {
    let mut rng = Rng::new(seed);
    let mut garden = Garden::built_in(0);
    loop {
        for ground in garden.ground.as_flattened_mut() {
            *ground = *rng.pick(&[Ground::Wall, Ground::Soil, Ground::Floor]).unwrap();
        }
        let reached = Board::only(garden.starts[0]).flood(&garden.open());
        if garden.check().is_ok() && reached.contains(garden.starts[1]) {
            return garden;
        }
    }
}

/// The longest times for which the computer, with a fruit of its own to go to, neither moved
/// a tile nor stabbed, and did not score. `rival` is `None` for a person who has walked away.
fn longest_lapses(
    settings: &Settings,
    level: Level,
    rival: Option<Level>,
    seed: u32,
) -> [Ticks; 2] {
    let mut game = FruitPopper::new(settings, seed);
    let mut player = Gardener::new(&level, Seat::One, seed);
    let mut rival = rival.map(|level| Gardener::new(&level, Seat::Two, seed));
    let (mut lapses, mut longest) = ([Ticks::ZERO; 2], [Ticks::ZERO; 2]);
    let mut anchor = Spot::default();
    while !game.is_over() {
        let score = game.scores()[0];
        let answer = rival.as_mut().map_or(Controls::IDLE, |rival| rival.think(game.sight()));
        game.tick([player.think(game.sight()), answer], &mut Events::default());
        let sight = game.sight();
        let me = &sight.players[0];
        let has_work = sight.phase.is_live() && !sight.crop.ripe_of(me.fruit).is_empty();
        let is_busy = me.since_stab.is_zero() || !me.at.is_within(TILE_SIZE, anchor);
        if is_busy {
            anchor = me.at;
        }
        for (measure, is_doing_well) in [is_busy, me.score > score].into_iter().enumerate() {
            let is_lapsing = has_work && !is_doing_well;
            lapses[measure] = if is_lapsing { lapses[measure] + Ticks(1) } else { Ticks::ZERO };
            longest[measure] = longest[measure].max(lapses[measure]);
        }
    }
    longest
}

#[test]
fn no_level_sticks_or_idles_while_it_has_fruit_to_go_to() {
    let gardens = (0..Garden::BUILT_IN_COUNT).map(Garden::built_in).chain((0..12).map(thicket));
    for (seed, mut settings) in (0..).zip(gardens.map(settings)) {
        let step = Level::step(5 + seed as u8 % 8);
        for (level, party) in
            [(LEVELS[seed as usize % 3], Party::NONE), (step, Party::NONE), (step, Party::ALL)]
        {
            settings.party = party;
            let pauses = level.reaction + level.aim + level.rest + level.off_day + level.hesitation;
            // In Party it may wait for a gate, and have better things to do than pop.
            let [stillest, longest] =
                if party == Party::ALL { [6, 30] } else { [2, 20] }.map(Ticks::from_seconds);
            for rival in [None, Some(level)] {
                let [still, scoreless] = longest_lapses(&settings, level, rival, seed);
                assert!(still < pauses + stillest, "{still:?}, seed {seed}, {party:?}, {level:?}");
                assert!(scoreless < longest, "{scoreless:?}, seed {seed}, {party:?}, {level:?}");
            }
        }
    }
}

#[test]
fn in_party_it_takes_every_pick_up_robs_snatches_and_goes_by_burrow() {
    let warren = Settings { seconds: 300, party: Party::ALL, ..Settings::on(Garden::built_in(8)) };
    let mut game = FruitPopper::new(&warren, 1);
    let mut players = Seat::BOTH.map(|seat| Gardener::new(&Level::step(9), seat, 1));
    let (mut kinds, mut counts) = ([0; PickUp::ALL.len()], [0; 4]);
    play_out(&mut game, &mut players, AN_HOUR, |_, events| {
        for event in events {
            match *event {
                Event::PickedUp { pick_up, .. } => kinds[pick_up as usize] += 1,
                Event::Robbed { .. } => counts[0] += 1,
                Event::Snatched { .. } => counts[1] += 1,
                Event::Burrowed { .. } => counts[2] += 1,
                Event::Squirted { .. } => counts[3] += 1,
                _ => {}
            }
        }
    });
    assert!(kinds.iter().chain(&counts).all(|&count| count >= 3), "{kinds:?} {counts:?}");
}

#[test]
fn hard_waits_near_a_lone_sprout_and_lets_it_ripen() {
    let mut settings = Settings::default();
    (settings.garden.plant_cap, settings.garden.first_plants) = (1, 0);
    settings.figures.ripening = Ticks::from_seconds(6);
    let mut game = FruitPopper::new(&settings, 1);
    let mut player = Gardener::new(&Level::HARD, Seat::One, 1);
    let mut ripenings = 0;
    while !game.is_over() {
        let mut events = Events::default();
        game.tick([player.think(game.sight()), Controls::IDLE], &mut events);
        if let [Event::Ripened { at, .. }, ..] = events.as_slice() {
            assert!(game.sight().players[0].at.touches(*at, 1));
            ripenings += 1;
        }
    }
    assert!(ripenings >= 9, "{ripenings}");
}

#[test]
fn no_fruit_is_popped_sooner_after_it_ripens_than_a_person_could() {
    for level in LEVELS {
        let mut game = FruitPopper::new(&Settings::default(), 1);
        let mut player = Gardener::new(&level, Seat::One, 1);
        let mut ripened = Vec::new();
        let mut quickest = AN_HOUR;
        for now in (0..120 * 70).map(Ticks) {
            let mut events = Events::default();
            game.tick([player.think(game.sight()), Controls::IDLE], &mut events);
            for &event in events.as_slice() {
                match event {
                    Event::Ripened { at, .. } => ripened.push((at, now)),
                    Event::Popped { at, .. } => {
                        let (_, then) = ripened.iter().rfind(|(tile, _)| *tile == at).unwrap();
                        quickest = quickest.min(now - *then);
                    }
                    _ => {}
                }
            }
        }
        assert!((level.reaction..AN_HOUR).contains(&quickest), "{quickest:?}");
    }
}

#[test]
fn hard_uses_every_trick_and_its_honest_copy_makes_no_wrong_pop() {
    let levels = [Level::HARD, Level { wrong_pops: false, ..Level::HARD }];
    let mut game = FruitPopper::new(&Settings { seconds: 600, ..settings(Garden::built_in(0)) }, 1);
    let mut players = Seat::BOTH.map(|seat| Gardener::new(&levels[seat], seat, 1));
    play_out(&mut game, &mut players, AN_HOUR, |_, _| {}).unwrap();
    let [hard, honest] = game.stats();
    let tricks = [hard.withered, hard.splashes, hard.pricks, hard.swats, hard.jackpots];
    assert!(tricks.iter().all(|count| count.0 >= 3), "{hard:?}");
    assert_eq!(honest.wrong_pops.0, 0);
}

#[test]
fn a_polite_computer_leaves_the_choice_of_fruit_to_the_person() {
    for (level, chooses) in [(Level::HARD, true), (Level::HARD.polite(), false)] {
        let mut game = FruitPopper::new(&Settings::default(), 1);
        let mut player = Gardener::new(&level, Seat::Two, 1);
        for _ in 0..1_000 {
            game.tick([Controls::IDLE, player.think(game.sight())], &mut Events::default());
        }
        assert_eq!(game.sight().phase != Phase::Choosing, chooses);
    }
}
