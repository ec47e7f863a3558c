//! What a frame may cost, in things that can be counted. Times belong to `cargo dos bench`.

use twoup::app::bench::scenes;
use twoup::app::catalogue::Catalogue;
use twoup::app::{Arguments, Game, Lineup, Live, Match, Progress, Shell, Stage};
use twoup::engine::{Seat, Ticks, play_out};
use twoup::games::fruit::garden::Garden;
use twoup::games::{fruit, mindless};
use twoup::host::{Pc, Player};
use twoup::platform::{ExitCode, SMALLEST_HEAP};

#[test]
fn the_benchmark_has_long_scenes_and_copies_little() {
    let mut pc = Pc::default();
    assert_eq!(pc.run("/BENCH /FAST"), ExitCode::Fine);
    let csv = String::from_utf8_lossy(pc.drive.file("BENCH.CSV").unwrap());
    let rows: Vec<Vec<&str>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(rows[0].join(","), "scene,frames,mean_us,p99_us,max_us,dropped,vga_bytes");
    let names: Vec<&str> = rows[1..].iter().map(|row| row[0]).collect();
    assert_eq!(names[..5], ["fruit", "fruit-chaos", "grunion", "mindless", "full-copy"]);
    assert_eq!(names.last(), Some(&"rollback"));
    let figure = |row: usize, column: usize| rows[row][column].parse::<u32>().unwrap();
    assert!((1..rows.len()).all(|row| figure(row, 1) >= 2_000), "{csv}");
    assert!(figure(1, 6) <= 2_500 && figure(5, 6) == 64_000, "{csv}");
}

#[test]
fn the_benchmark_can_time_one_scene() {
    let mut pc = Pc::default();
    assert_eq!(pc.run("/BENCH:Grunion/NOSOUND"), ExitCode::Fine);
    let row: Vec<&str> = pc.output.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!((row[0], row[5], pc.output.lines().count()), ("grunion", "0", 3), "{}", pc.output);

    let mut pc = Pc::default();
    assert_eq!(pc.run("/BENCH:soup"), ExitCode::BadInput);
    assert!(pc.output.starts_with("/BENCH:soup: the scenes are fruit, "), "{}", pc.output);
}

#[test]
fn a_key_changes_the_very_next_picture() {
    let picture_after = |key| {
        let mut player = Player::start(Pc::default(), "FRUIT /SEED:1");
        player.keys(&["Enter", "Enter"]).wait(400).hold(key).wait(1).picture()
    };
    assert!(
        picture_after("F1") == picture_after("F2") && picture_after("F1") != picture_after("Left")
    );
}

/// Whether each kind of event happens in the first minute.
fn happenings<G: Game, const N: usize>(
    lineup: &Lineup<G>,
    kinds: [fn(&G::Event) -> bool; N],
) -> [bool; N] {
    let mut game = G::new(&lineup.settings, scenes::SEED);
    let mut players = Seat::BOTH.map(|seat| lineup.computer(seat, scenes::SEED).unwrap());
    let mut seen = [false; N];
    play_out(&mut game, &mut players, Ticks::from_seconds(60), |_, events| {
        seen.iter_mut().zip(kinds).for_each(|(seen, kind)| *seen |= events.iter().any(kind));
    });
    seen
}

#[test]
fn the_busy_scenes_hold_what_they_promise() {
    use fruit::rules::Event as Fruit;
    use mindless::rules::{Event::Began, Phase};
    let chaos = happenings(
        &scenes::fruit_chaos(),
        [
            |it| matches!(it, Fruit::FlyArrived),
            |it| matches!(it, Fruit::SwarmArrived),
            |it| matches!(it, Fruit::Splashed { .. }),
        ],
    );
    let magic = happenings(
        &scenes::mindless(),
        [
            |it| matches!(it, Began(Phase::Hunting { .. })),
            |it| matches!(it, Began(Phase::Gathering)),
        ],
    );
    assert_eq!((chaos, magic), ([true; 3], [true; 2]));
}

#[test]
fn nothing_is_allocated_or_unpacked_during_play() {
    for scene in Catalogue::TWO_UP.iter().flat_map(|game| game.scenes) {
        let mut pc = Pc::default();
        pc.sound.opl_writes.reserve(1 << 20);
        let mut shell = Shell::new(&mut pc, Arguments::default());
        let (mut game, mut live) = ((scene.start)(), Live::default());
        game.show(&mut shell);
        game.draw(&mut shell.screen);
        shell.frame().unwrap();
        let unpacked = shell.screen.blocks_unpacked();
        let allocations = allocation_counter::measure(|| {
            while game.ticks() < Ticks::from_seconds(60)
                && live.play_ticks(&mut shell, &mut *game, 1) == Progress::Playing
            {
                game.draw(&mut shell.screen);
                shell.frame().unwrap();
            }
        });
        assert_eq!(allocations.count_total, 0, "{}", scene.name);
        assert_eq!(shell.screen.blocks_unpacked(), unpacked, "{} drew `scenery` late", scene.name);
    }
}

/// The most that setting a match up holds at once. Pointers make it a little more than under DOS.
fn heap_for<G: Game>(lineup: &Lineup<G>) -> u64 {
    let mut pc = Pc::default();
    pc.sound.opl_writes.reserve(1 << 10);
    let set_up = || {
        let mut shell = Box::new(Shell::new(&mut pc, Arguments::default()));
        let (mut game, mut live) = (Stage::new(lineup, 1), Live::default());
        game.show(&mut shell);
        live.play_ticks(&mut shell, &mut *game, 1);
    };
    allocation_counter::measure(set_up).bytes_max
}

#[test]
fn every_garden_and_board_fits_the_smallest_heap() {
    let gardens = (0..Garden::BUILT_IN_COUNT).map(|number| {
        let mut lineup = scenes::fruit();
        lineup.settings.garden = Garden::built_in(number);
        heap_for(&lineup)
    });
    let boards = (6..=25).flat_map(|width| (6..=12).map(move |height| (width, height)));
    let boards = boards.map(|(width, height)| {
        let mut lineup = scenes::mindless();
        lineup.settings = mindless::rules::Settings { width, height, ..Default::default() };
        heap_for(&lineup)
    });
    let needs = [gardens.max(), boards.max(), Some(heap_for(&scenes::grunion()))];
    assert!(needs.iter().flatten().all(|&bytes| bytes <= SMALLEST_HEAP.into()), "{needs:?}");
}
