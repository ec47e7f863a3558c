//! The real games, played by their computers through the real driver, with no screen.

use twoup::app::link::Linked;
use twoup::app::{Game, Lineup, Match, Role, Stage};
use twoup::audio::Audio;
use twoup::engine::{Buttons, Controls, Rng, Rules, Seat, Setup, Target};
use twoup::games::fruit::garden::Garden;
use twoup::games::fruit::rules::{Extras, FruitPopper, Phase};
use twoup::games::grunion::rules::{Difficulty, Grunion};
use twoup::games::mindless::Mindless;
use twoup::games::{fruit, grunion, mindless};
use twoup::host::Pc;
use twoup::host::net::Conditions;
use twoup::input::Input;
use twoup::link::{Link, Route};
use twoup::platform::{Clock, Instant};
use twoup::store::Track;

use super::rig::Rig;

const HUNDRED_MILLIS: Conditions = Conditions { latency: 50, ..Conditions::PERFECT };

fn fruit(seed: u32) -> Lineup<FruitPopper> {
    let garden = Garden::built_in(seed as usize % Garden::BUILT_IN_COUNT);
    let usual = fruit::rules::Settings::on(garden);
    let settings = fruit::rules::Settings { seconds: 10, best_of: 1, extras: Extras::ALL, ..usual };
    Lineup::new(settings, ["", ""], [Some(fruit::computer::Level::HARD); 2])
}

/// Pick-ups come quickly, so that a short round has several.
fn fruit_party(seed: u32) -> Lineup<FruitPopper> {
    let mut lineup = fruit(seed);
    lineup.settings.party = fruit::rules::Party::ALL;
    lineup.settings.party_figures.pick_up_interval.0 = 20;
    lineup
}

fn grunion(seed: u32) -> Lineup<Grunion> {
    use grunion::rules::{HARBOURS, Settings};
    let architect = Seat::BOTH[seed as usize % 2];
    let settings = match seed % 3 {
        0 => Settings::new(architect, Difficulty::Hard),
        _ => Settings::harbour(architect, (seed as usize / 3 % HARBOURS.len()) as u8),
    };
    Lineup::new(settings, ["", ""], [Some(grunion::computer::Level::PARTNER); 2])
}

fn mindless(seed: u32) -> Lineup<Mindless> {
    let (width, round_limit, starter) = (6, Some(5), Seat::BOTH[seed as usize % 2]);
    let (legs, head_start) = if seed % 4 == 1 { (2, [0, 8]) } else { (1, [0; 2]) };
    let usual = mindless::rules::Settings { tries: 1, look_time: 1, ..Default::default() };
    let settings =
        mindless::rules::Settings { width, round_limit, starter, legs, head_start, ..usual };
    Lineup::new(settings, ["", ""], [Some(mindless::computer::Level::Hard); 2])
}

/// Moves on by this many PIT counts with each reading, which is then what each request costs.
struct Stopwatch(Instant, u32);

impl Clock for Stopwatch {
    fn now(&mut self) -> Instant {
        self.0 = self.0.plus(self.1);
        self.0
    }

    fn entropy(&mut self) -> u32 {
        0
    }
}

struct Side<G: Game> {
    game: Box<Stage<G>>,
    driver: Linked,
    input: Input,
    clock: Stopwatch,
    is_finished: bool,
}

impl<G: Game> Side<G> {
    fn frame(&mut self, link: &mut Link, audio: &mut Audio) {
        assert_eq!(link.fault(), None);
        let lobby = &mut link.peer().unwrap().lobby;
        if self.is_finished {
            return lobby.withdraw();
        }
        let session = link.peer().unwrap().session().unwrap();
        let devices = (&mut self.input, audio, &mut self.clock as &mut dyn Clock);
        self.driver.play_ticks(session, &mut *self.game, devices, 1);
        self.is_finished = session.agreed_length().is_some();
        assert!(self.is_finished || !link.peer().unwrap().lobby.is_deserted());
    }
}

struct Contest<G: Game> {
    rig: Rig,
    sides: [Side<G>; 2],
    audio: Audio,
}

impl<G: Game> Contest<G> {
    /// Each side starts from the offer as it has it.
    fn start(mut rig: Rig, lineup: &Lineup<G>, seed: u32, roles: [Role; 2]) -> Self {
        rig.start_match(&postcard::to_allocvec(Stage::new(lineup, seed).setup()).unwrap());
        let sides = Seat::BOTH.map(|seat| {
            let offer = rig.stations[seat as usize].lobby().offer().unwrap();
            let setup: Setup = postcard::from_bytes(offer).unwrap();
            let roles =
                Seat::BOTH.map(|any| if any == seat { roles[seat] } else { Role::Elsewhere });
            let mut game = Stage::from_setup(&setup, roles, lineup.computers.clone()).unwrap();
            let (driver, clock) = (Linked::new(&mut *game), Stopwatch(Instant(0), 1));
            Side { game, driver, input: Input::default(), clock, is_finished: false }
        });
        Self { rig, sides, audio: Audio::silent() }
    }

    fn of_computers(route: Route, conditions: Conditions, lineup: &Lineup<G>, seed: u32) -> Self {
        Self::start(Rig::linked(route, conditions, seed), lineup, seed, [Role::Computer; 2])
    }

    fn frame(&mut self) {
        self.rig.frame_with(|index, link| self.sides[index].frame(link, &mut self.audio));
    }

    fn finish(&mut self) {
        let finished = (0..70 * 900).any(|_| {
            self.frame();
            self.sides.iter().all(|side| side.is_finished)
        });
        assert!(finished, "the match does not end");
        assert_eq!(self.sides[0].game.result_line(), self.sides[1].game.result_line());
    }

    fn windows(&mut self) -> [u8; 2] {
        [0, 1]
            .map(|index| self.rig.stations[index].link.peer().unwrap().session().unwrap().window())
    }
}

/// Both sides end alike, and so does a third that plays back what one of them recorded.
fn check_matches<G: Game>(lineup: fn(u32) -> Lineup<G>, routes: &[Route], count: u32) {
    for (seed, &route) in (0..count).zip(routes.iter().cycle()) {
        println!("seed {seed}");
        let lineup = lineup(seed);
        let mut contest = Contest::of_computers(route, Conditions::AWFUL, &lineup, seed);
        contest.finish();
        let Side { driver, game, .. } = &mut contest.sides[seed as usize % 2];
        let track = std::mem::take(&mut driver.live.recorder).finish().unwrap();
        let mut replayed = Stage::new(&lineup, seed);
        let ticks = Track::new(&track).map(|controls| replayed.tick(controls, None)).count();
        assert_eq!((ticks as u32, replayed.result_line()), (game.ticks().0, game.result_line()));
    }
}

const NETWORKS: [Route; 2] = [Route::Ipx, Route::Udp(None)];

#[test]
fn fruit_popper_ends_alike_600_times_on_an_awful_network() {
    check_matches(fruit, &NETWORKS, 600);
}

#[test]
fn grunion_ends_alike_200_times_on_an_awful_network() {
    check_matches(grunion, &NETWORKS, 200);
}

#[test]
fn mindless_ends_alike_200_times_on_an_awful_network() {
    check_matches(mindless, &NETWORKS, 200);
}

#[test]
fn every_game_ends_alike_on_a_noisy_cable() {
    check_matches(fruit, &[Route::Serial(1)], 5);
    check_matches(grunion, &[Route::Serial(1)], 5);
    check_matches(mindless, &[Route::Serial(1)], 5);
}

/// Before every tick, one copy of the match takes a wrong turning and is rewound.
fn check_sync<G: Game>(lineup: fn(u32) -> Lineup<G>) {
    for seed in 0..3 {
        let (mut rng, mut input) = (Rng::new(seed), Input::default());
        let [mut straight, mut rewound] = [(); 2].map(|()| Stage::new(&lineup(seed), seed));
        rewound.reserve_slots(1);
        let mut wrong_turnings = 0;
        while !straight.is_over() {
            rewound.save(0);
            for _ in 0..rng.within(1..=8) {
                let buttons = Buttons::from_bits_retain(rng.next_u32() as u8);
                let guess = Controls::holding(buttons).aiming(Target(rng.below(300) as u16));
                rewound.tick([guess; 2], None);
            }
            wrong_turnings += u32::from(rewound.checksum() != straight.checksum());
            rewound.load(0);
            let controls = Seat::BOTH.map(|seat| straight.controls(seat, &mut input));
            straight.tick(controls, None);
            rewound.repeat_tick(controls);
            assert_eq!(rewound.checksum(), straight.checksum(), "tick {}", straight.ticks().0);
        }
        assert_eq!(rewound.result_line(), straight.result_line());
        assert!(wrong_turnings > straight.ticks().0 / 2, "the guesses must change the match");
    }
}

#[test]
fn every_game_can_be_rolled_back_on_every_tick() {
    check_sync(fruit);
    check_sync(fruit_party);
    check_sync(grunion);
    check_sync(mindless);
}

#[test]
fn fruit_popper_never_stalls_at_100_ms() {
    for (seed, route) in (0..).zip(super::rig::ROUTES) {
        let mut lineup = fruit(seed);
        lineup.settings.seconds = 60;
        let mut contest = Contest::of_computers(route, HUNDRED_MILLIS, &lineup, seed);
        contest.finish();
        assert_eq!(contest.sides.map(|side| side.driver.stalls), [0, 0], "{route:?}");
    }
}

#[test]
fn a_key_moves_the_local_player_within_three_ticks_at_100_ms() {
    const W_S_A_D: [u8; 4] = [0x11, 0x1F, 0x1E, 0x20];
    let rig = Rig::linked(Route::Ipx, HUNDRED_MILLIS, 1);
    let mut contest = Contest::start(rig, &fruit(0), 0, [Role::Person, Role::Computer]);
    while contest.sides[0].game.game().sight().phase != Phase::Playing {
        contest.frame();
    }
    let mut keyboard = Pc::default();
    let mut stroke = |contest: &mut Contest<FruitPopper>, code| {
        keyboard.scan_codes.push_back(code);
        contest.sides[0].input.poll(&mut keyboard);
    };
    let facing = |it: &Contest<FruitPopper>| it.sides[0].game.game().sight().players[0].facing;
    for key in W_S_A_D.repeat(3) {
        let before = facing(&contest);
        stroke(&mut contest, key);
        (0..3).for_each(|_| contest.frame());
        assert_ne!(facing(&contest), before);
        stroke(&mut contest, key | 0x80);
        (0..10).for_each(|_| contest.frame());
    }
}

#[test]
fn a_slow_pc_falls_back_to_lockstep_and_then_keeps_up() {
    let mut contest = Contest::of_computers(Route::Ipx, HUNDRED_MILLIS, &fruit(1), 1);
    contest.sides[1].clock.1 = 5_000;
    (0..200).for_each(|_| contest.frame());
    assert_eq!(contest.windows(), [8, 0]);
    let stalls = contest.sides.each_ref().map(|side| side.driver.stalls);
    contest.finish();
    assert_eq!(contest.sides.map(|side| side.driver.stalls), stalls);
}

#[test]
fn games_with_something_hidden_never_guess() {
    let mut cards = Contest::of_computers(Route::Ipx, HUNDRED_MILLIS, &mindless(1), 1);
    let mut blocks = Contest::of_computers(Route::Ipx, HUNDRED_MILLIS, &grunion(1), 1);
    for _ in 0..500 {
        cards.frame();
        blocks.frame();
        assert_eq!([cards.windows(), blocks.windows()], [[0; 2]; 2]);
    }
}

#[test]
fn a_match_fills_less_than_a_third_of_the_serial_line() {
    let mut contest = Contest::of_computers(Route::Serial(1), Conditions::PERFECT, &fruit(1), 1);
    let before = contest.rig.stations[0].net.bytes_sent;
    (0..700).for_each(|_| contest.frame());
    let per_second = (contest.rig.stations[0].net.bytes_sent - before) / 10;
    println!("{per_second} bytes a second");
    assert!(per_second < twoup::link::transport::BAUD as usize / 10 / 3);
}
