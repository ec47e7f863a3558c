//! Mindless on the simulated PC.

use twoup::app::{Arguments, Lineup, Match, Shell, Stage};
use twoup::engine::{Computer, Rules, Seat};
use twoup::games::mindless::computer::{Level, Mind};
use twoup::games::mindless::rivals::LADDER;
use twoup::games::mindless::rules::{IconSet, Look, Mindless, Omen, Phase, Settings};
use twoup::games::mindless::view::layout::{Layout, PEEK_BUTTON};
use twoup::gfx::{Point, Rect, WIDTH};
use twoup::host::{Pc, Player};
use twoup::platform::{ExitCode, MouseButtons};

use super::opening::{ARGUMENTS, INI, Opening, PROMPT};

const A_TRY: u32 = 90;
const OFF_THE_BOARD: Point = Point::new(10, 100);

fn at_menu(mut pc: Pc, more_settings: &str) -> Player {
    pc.drive.put("TWOUP.INI", format!("{INI}{more_settings}").as_bytes());
    Player::start(pc, ARGUMENTS)
}

fn at_first_choice(pc: Pc) -> Player {
    let mut player = at_menu(pc, "");
    player.keys(&["Enter"]).wait_for(PROMPT, 600);
    player
}

#[test]
fn three_clicks_in_six_frames_all_count() {
    let (opening, mut player) = (Opening::new(), at_first_choice(Pc::default()));
    let (good, bad) = (opening.points(Some(Omen::Good)), opening.points(Some(Omen::Bad)));
    for point in [good[0], bad[0], good[1]] {
        player.click(point, MouseButtons::LEFT);
    }
    player.wait_for("77", 300).wait_for("Computer to play", 100);
}

#[test]
fn keys_play_a_turn_on_a_pc_with_no_mouse() {
    let mut pc = Pc::default();
    pc.mouse = None;
    let mut player = at_first_choice(pc);
    for route in Opening::new().routes() {
        player.keys(&route).tap("Space").wait(A_TRY);
    }
    player.wait_for("37", 0).wait_for("Computer to play", 50);
}

#[test]
fn a_pad_plays_a_turn() {
    const CENTRE: u16 = 600;
    let mut pc = Pc::default();
    pc.game_port.axes = [Some(CENTRE), Some(CENTRE), None, None];
    let mut player = at_first_choice(pc);
    for route in Opening::new().routes() {
        for direction in route {
            let axis = usize::from(matches!(direction, "Up" | "Down"));
            let lean = if matches!(direction, "Left" | "Up") { 30 } else { 2 * CENTRE };
            for reading in [lean, CENTRE] {
                player.game_port.axes[axis] = Some(reading);
                player.wait(6);
            }
        }
        for buttons in [1, 0] {
            player.game_port.buttons = buttons;
            player.wait(A_TRY / 2);
        }
    }
    player.wait_for("37", 0).wait_for("Computer to play", 50);
}

#[test]
fn the_button_the_right_mouse_button_and_the_key_all_peek() {
    let ways: [fn(&mut Player) -> &mut Player; 3] = [
        |player| player.click(PEEK_BUTTON.centre(), MouseButtons::LEFT),
        |player| player.click(Point::new(160, 100), MouseButtons::RIGHT),
        |player| player.tap("Q"),
    ];
    for peek in ways {
        let mut player = at_first_choice(Pc::default());
        peek(&mut player).wait_for("SneakAPeek!", 20).wait_for(PROMPT, 300).wait_for("-11", 0);
    }
    let mut player = at_first_choice(Pc::default());
    player.click(OFF_THE_BOARD, MouseButtons::RIGHT).wait(20).wait_for(PROMPT, 0);
}

#[test]
fn hovering_lights_a_tile_and_neither_it_nor_a_stray_click_leaves_a_trace() {
    let mut player = at_first_choice(Pc::default());
    let tiles = Opening::new().points(None);
    let before = player.point_at(tiles[0]).wait(20).picture();
    let rim = tiles[20].offset(-13, 0);
    assert_ne!(player.point_at(tiles[20]).picture().at(rim), before.at(rim));
    for step in 0..100 {
        player.point_at(Point::new(step * 37 % 320, step * 23 % 200));
    }
    player.click(OFF_THE_BOARD, MouseButtons::LEFT).wait(A_TRY);
    assert!(player.point_at(tiles[0]).picture() == before);
}

#[test]
fn two_people_share_the_mouse_and_a_late_click_spends_nothing() {
    let mut player = at_menu(Pc::default(), "players = player v player\ntries = 1\n");
    let opening = Opening::new();
    player.click_on("Play").wait_for("Enter: turn", 600);
    let good = opening.points(Some(Omen::Good));
    player.click(good[0], MouseButtons::LEFT).wait(40);
    for _ in 0..4 {
        player.click(good[1], MouseButtons::LEFT).wait(30).wait_for("Over to Player 2", 0);
    }
    player.wait_for("Player 2 · Space: turn", 100).wait(2);
    player.click(opening.points(Some(Omen::Bad))[0], MouseButtons::LEFT).wait(2 * A_TRY);
    player.wait_for("40", 0).wait_for("-3", 0).wait_for("Leg 1 · 2/8", 0);
}

#[test]
fn the_pointer_never_covers_a_tile_that_has_turned() {
    let tile = Opening::new().points(None)[0];
    let [under_pointer, alone] = [tile, OFF_THE_BOARD].map(|rest| {
        let mut player = at_first_choice(Pc::default());
        let picture = player.click(tile, MouseButtons::LEFT).point_at(rest).wait(20).picture();
        (0..22 * 22)
            .map(|at| picture.at(tile.offset(at % 22 - 11, at / 22 - 11)))
            .collect::<Vec<_>>()
    });
    assert!(under_pointer == alone);
}

#[test]
fn a_press_hurries_the_computers_turn() {
    let frames = [false, true].map(|presses| {
        let mut player = at_menu(Pc::default(), "peek_uses = turn\ndifficulty = easy\n");
        player.keys(&["Enter"]).wait_for(PROMPT, 600).tap("Q").wait_for("Computer to play", 400);
        if presses {
            player.tap("Space");
        }
        (0..100).take_while(|_| !player.wait(10).shows("Leg 1 · 2/8")).count()
    });
    assert!(frames[1] * 2 <= frames[0] + 2, "{frames:?}");
}

#[test]
fn a_free_bad_image_shows_no_minus_zero() {
    let mut pc = Pc::default();
    pc.drive.put("TWOUP.INI", b"[mindless]\nbad_points = 0\n");
    let mut player = Player::start(pc, ARGUMENTS);
    assert!(!player.keys(&["Enter"]).wait_for("Bad", 40).shows("Bad -"));
}

#[test]
fn any_key_opens_the_menu_when_two_computers_play() {
    let mut player = at_menu(Pc::default(), "players = computer v computer\n");
    player.keys(&["Enter"]).wait_for("any key: menu", 600).keys(&["X"]);
    player.click_on("Leave the match").wait_for("Designed by", 20);
}

#[test]
fn the_results_name_the_winner_and_a_rematch_swaps_who_starts() {
    let mut player =
        at_menu(Pc::default(), "difficulty = hard\nround_limit = 5\nlegs = 1\npeek_uses = turn\n");
    player.keys(&["Enter"]);
    for round in 1..=5 {
        player.wait_for(&format!("Round {round}/5"), 2_000).wait_for(PROMPT, 600).tap("Q");
    }
    player.wait_for("Mesmero wins!", 2_000).wait_for("-55", 0).wait(40).keys(&["Enter"]);
    player.wait_for("Mesmero to play", 480);
}

#[test]
fn settings_are_changed_with_the_mouse_and_kept() {
    let mut player = at_menu(Pc::default(), "");
    player.click_on("Settings").click_on("Width").click_on("Height").wait_for("77 tiles", 0);
    player.click_on("Done");
    player.restart(ARGUMENTS).wait_for("11 × 7", 20);
}

#[test]
fn too_many_specials_in_the_file_are_reported() {
    let mut player = at_menu(Pc::default(), "good_hunters = 10\nshufflers = 9\n");
    player.wait_for("shufflers is \"9\"", 20).keys(&["Enter", "Enter"]).wait_for(PROMPT, 600);
}

#[test]
fn every_page_of_the_help_shows_its_last_line() {
    let mut player = at_menu(Pc::default(), "");
    player.click_on("How to play");
    for ending in ["Avoid these", "every try.", "are losing.", "score wins.", "Esc pauses."] {
        player.wait_for(ending, 0).keys(&["Enter"]);
    }
    player.wait_for("Designed by", 20);
}

#[test]
fn the_demo_ends_with_a_result_line_that_depends_on_the_seed() {
    let line = |seed| {
        let mut pc = Pc::default();
        assert_eq!(pc.run(&format!("MINDLESS /DEMO /FAST /SEED:{seed}")), ExitCode::Fine);
        pc.output
    };
    assert!(line(1).starts_with("mindless result="));
    assert!(line(1) == line(1) && line(1) != line(2));
}

fn pixels_in(shell: &Shell, area: Rect) -> Vec<u8> {
    let rows = shell.screen.backdrop.pixels().chunks(WIDTH as usize);
    let rows = rows.take(area.bottom as usize).skip(area.top as usize);
    rows.flat_map(|row| &row[area.left as usize..area.right as usize]).copied().collect()
}

/// Plays a match that is full of specials, and calls `check` after drawing every so many ticks.
fn watch_match(
    (width, height): (u8, u8),
    ticks_per_frame: u32,
    mut check: impl FnMut(&mut Stage<Mindless>, &mut Shell),
) {
    let (good_hunters, bad_hunters, shufflers, round_limit) = (3, 3, 3, Some(9));
    let board = Settings { width, height, round_limit, ..Settings::default() };
    let settings = Settings { good_hunters, bad_hunters, shufflers, ..board };
    let lineup = Lineup::new(settings, ["One", "Two"], [Some(Level::Hard), Some(Level::Easy)]);
    let (mut pc, mut stage) = (Pc::default(), Stage::<Mindless>::new(&lineup, 5));
    let mut shell = Shell::new(&mut pc, Arguments::default());
    stage.show(&mut shell);
    shell.screen.compose();
    while !stage.is_over() {
        for _ in 0..ticks_per_frame {
            let controls = Seat::BOTH.map(|seat| stage.controls(seat, &mut shell.input));
            stage.tick(controls, Some(&mut shell.audio));
        }
        stage.draw(&mut shell.screen);
        shell.screen.compose();
        check(&mut stage, &mut shell);
    }
}

#[test]
fn the_board_kept_up_frame_by_frame_equals_one_painted_afresh() {
    for (size, ticks_per_frame) in [((10, 6), 1), ((16, 8), 7), ((25, 12), 3)] {
        let (mut was, mut comparisons) = (Phase::Over, 0);
        watch_match(size, ticks_per_frame, |stage, shell| {
            let table = stage.game().table().clone();
            let at_rest = matches!(table.phase, Phase::Choosing | Phase::Looking(_));
            let is_new = std::mem::replace(&mut was, table.phase) != table.phase;
            // A pause can come in the middle of anything, and the view is then made again.
            if (is_new && at_rest) || [4, 33].contains(&table.elapsed) {
                let board = Layout::new(&table.settings).board;
                let kept = pixels_in(shell, board);
                stage.show(shell);
                assert!(kept == pixels_in(shell, board), "{size:?} in round {}", table.round);
                comparisons += 1;
            }
        });
        assert!(comparisons > 10 && matches!(was, Phase::Over | Phase::Looking(Look::Last)));
    }
}

#[test]
fn no_frame_redraws_more_than_an_eighth_of_the_screen() {
    for size in [(12, 6), (25, 12)] {
        watch_match(size, 1, |stage, shell| {
            let areas = shell.screen.dirty_rects().iter().map(|it| it.width() * it.height());
            let (bytes, phase) = (areas.sum::<i32>(), stage.game().table().phase);
            assert!(bytes <= 8_000, "{bytes} bytes in {phase:?} at {size:?}");
        });
    }
}

#[test]
fn both_portraits_and_the_toy_box_are_unpacked_before_play() {
    let settings = Settings { icons: IconSet::ToyBox, legs: 1, ..LADDER[6].settings() };
    let lineup = Lineup::new(settings, ["Ada", "Zelmira"], [None, Some(Level::Hard)]);
    let (mut pc, mut stage) = (Pc::default(), Stage::<Mindless>::new(&lineup, 5));
    let mut shell = Shell::new(&mut pc, Arguments::default());
    stage.show(&mut shell);
    stage.draw(&mut shell.screen);
    shell.frame().unwrap();
    let unpacked = shell.screen.blocks_unpacked();
    let mut stand_in = Mind::new(&Level::Medium, Seat::One, 5);
    while !stage.is_over() {
        let ours = stand_in.think(stage.game().sight());
        let theirs = stage.controls(Seat::Two, &mut shell.input);
        stage.tick([ours, theirs], Some(&mut shell.audio));
        stage.draw(&mut shell.screen);
        shell.screen.compose();
    }
    assert_eq!(shell.screen.blocks_unpacked(), unpacked);
}
