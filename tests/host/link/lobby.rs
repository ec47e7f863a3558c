//! Finding a partner and agreeing on a match.

use twoup::engine::{Name, Rng, Seat};
use twoup::host::net::Conditions;
use twoup::link::{Link, MAX_OFFER, Route, Stage, Wish};

use super::rig::{ROUTES, Rig, VERSION};

fn seats(rig: &mut Rig) -> Vec<Seat> {
    rig.stations.iter_mut().map(|station| station.lobby().seat()).collect()
}

#[test]
fn any_two_wishes_give_one_host_and_the_keener_pc_is_it() {
    let wishes = [Wish::Join, Wish::Either, Wish::Host];
    for (seed, route) in (0..).zip(ROUTES) {
        for (first, second) in wishes.into_iter().flat_map(|a| wishes.map(|b| (a, b))) {
            let mut rig = Rig::new(Conditions::AWFUL, seed);
            rig.add(route, first);
            rig.add(route, second);
            rig.run_until(Rig::all_linked);
            let seats = seats(&mut rig);
            assert_eq!(seats[0], seats[1].other());
            assert!(first == second || (seats[0] == Seat::One) == (first > second));
            assert_eq!(rig.stations[0].link.peer().unwrap().name_of(seats[1]), "PC 1");
        }
    }
}

#[test]
fn two_pcs_on_a_cable_that_draw_the_same_number_still_link() {
    let mut rig = Rig::new(Conditions::PERFECT, 1);
    for index in 0..2 {
        rig.add(Route::Serial(1), Wish::Either);
        let station = &mut rig.stations[index];
        let transport = Route::Serial(1).open(&mut station.net, &Default::default(), 0).unwrap();
        station.link = Link::new(transport, VERSION, Wish::Either, Name::new(), 0);
        rig.frame();
    }
    rig.run_until(Rig::all_linked);
    assert_ne!(seats(&mut rig)[0], seats(&mut rig)[1]);
}

#[test]
fn four_pcs_that_start_together_make_two_pairs() {
    for seed in 0..40 {
        let mut rig = Rig::new(Conditions::AWFUL, seed);
        (0..4).for_each(|_| rig.add(Route::Ipx, Wish::Either));
        rig.run_until(Rig::all_linked);
        rig.run_for(12);
        assert_eq!(rig.faults(), [const { None }; 4], "seed {seed}");
        assert_eq!(seats(&mut rig).iter().filter(|&&seat| seat == Seat::One).count(), 2);
    }
}

#[test]
fn the_largest_offer_arrives_whole_and_a_larger_one_is_refused() {
    let mut rng = Rng::new(1);
    let offer: Vec<u8> = (0..MAX_OFFER).map(|_| rng.next_u32() as u8).collect();
    for route in ROUTES {
        let mut rig = Rig::linked(route, Conditions::AWFUL, 2);
        assert!(!rig.stations[0].lobby().propose(vec![0; MAX_OFFER + 1]));
        rig.start_match(&offer);
        assert_eq!(rig.stations[1].lobby().offer(), Some(&offer[..]));
    }
}

#[test]
fn nothing_starts_until_both_have_confirmed_the_same_offer() {
    let mut rig = Rig::linked(Route::Ipx, Conditions::AWFUL, 3);
    assert!(rig.stations[0].lobby().propose(b"first".to_vec()));
    rig.run_until(|rig| rig.stations[1].lobby().offer().is_some());
    rig.stations[1].lobby().confirm();
    rig.run_for(2);
    assert_eq!(rig.stations[0].lobby().their_stage(), Stage::Ready);
    assert_eq!(rig.stations[0].lobby().stage(), Stage::Deciding);

    assert!(rig.stations[0].lobby().propose(b"second".to_vec()));
    rig.stations[0].lobby().confirm();
    rig.run_for(2);
    assert_eq!(rig.stations[0].lobby().stage(), Stage::Ready);
    assert_eq!(rig.stations[1].lobby().stage(), Stage::Deciding);
    assert_eq!(rig.stations[1].lobby().offer(), Some(&b"second"[..]));

    rig.stations[0].lobby().withdraw();
    rig.run_until(|rig| rig.stations[1].lobby().offer().is_none());
}

#[test]
fn either_pc_can_pause_or_leave_a_match_and_the_link_lasts() {
    let mut rig = Rig::linked(Route::Serial(1), Conditions::AWFUL, 4);
    for (actor, other) in [(0, 1), (1, 0)] {
        rig.start_match(b"match");
        rig.stations[actor].lobby().set_paused(true);
        rig.run_for(30);
        assert_eq!(rig.stations[other].lobby().their_stage(), Stage::Paused);
        assert!(!rig.stations[other].lobby().is_deserted());
        rig.stations[actor].lobby().withdraw();
        rig.run_until(|rig| rig.stations[other].lobby().is_deserted());
        rig.stations[other].lobby().withdraw();
    }
    assert_eq!(rig.faults(), [None, None]);
}

#[test]
fn the_round_trip_is_measured_to_within_a_frame_at_each_end() {
    for latency in [0, 50, 200] {
        let mut rig = Rig::linked(Route::Ipx, Conditions { latency, ..Conditions::PERFECT }, 5);
        rig.run_for(3);
        for station in &mut rig.stations {
            let round_trip = station.link.peer().unwrap().round_trip().unwrap();
            assert!((2 * latency..2 * latency + 30).contains(&round_trip), "{round_trip}");
        }
    }
}
