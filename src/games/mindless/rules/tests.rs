use alloc::vec::Vec;

use super::rig::{Rig, kind};
use super::*;
use crate::engine::{Buttons, Target};

fn sized(width: u8, height: u8) -> Settings {
    Settings { width, height, ..Settings::default() }
}

fn one_try() -> Settings {
    Settings { tries: 1, ..one_leg() }
}

fn one_leg() -> Settings {
    Settings { legs: 1, ..Settings::default() }
}

/// The images stay for two rounds without a find.
fn patient(mut settings: Settings) -> Settings {
    settings.tuning.dry_rounds = 2;
    settings
}

fn cursor(rig: &Rig) -> Spot {
    rig.table().players[Seat::One].cursor.spot()
}

#[test]
fn the_deal_has_one_kind_per_six_tiles_evenly_and_the_chosen_specials() {
    for (width, height, kinds) in [(6, 6, 6), (10, 6, 10), (13, 9, 19), (25, 12, 30)] {
        let settings = Settings { bad_hunters: 2, shufflers: 3, ..sized(width, height) };
        let game = Mindless::new(&settings, 7);
        let counts: Vec<u8> = game.stock.into_iter().filter(|&count| count > 0).collect();
        assert_eq!(counts.len(), kinds);
        assert!(counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 1);
        let dealt = |face| game.table.tiles.iter().filter(|&at| game.faces.at(at) == face).count();
        let specials = [Face::Hunter(Omen::Good), Face::Hunter(Omen::Bad), Face::Shuffler];
        assert_eq!(specials.map(dealt), [1, 2, 3]);
        assert_eq!(game.table.tiles.size() as usize, settings.tiles());
    }
}

#[test]
fn the_seed_decides_the_deal() {
    let deal = |seed| Mindless::new(&Settings::default(), seed).faces;
    assert_eq!(deal(1), deal(1));
    assert_ne!(deal(1), deal(2));
}

#[test]
fn the_board_shows_for_three_seconds_and_only_then_are_two_kinds_drawn() {
    for seed in 0..20 {
        let mut rig = Rig::dealt(Settings::default(), seed);
        let mut shown = 0;
        while rig.table().images.is_none() {
            shown += u32::from(rig.game.sight().faces.is_some());
            rig.press(Buttons::A);
        }
        assert_eq!(shown * 2, 210);
        assert_eq!(rig.game.sight().faces, None);
        let [good, bad] = rig.table().images.unwrap();
        assert!(good.kind != bad.kind && good.left >= 5 && bad.left >= 5);
        rig.settle();
        assert_eq!(rig.table().tries_left, 3, "presses during the look cost nothing");
    }
}

#[test]
fn a_good_image_scores_and_is_removed() {
    let mut rig = Rig::with(Settings { good_points: 7, ..Settings::default() }, "ggbx");
    rig.turn_up(0, 0);
    rig.expect(".gbx");
    assert_eq!((rig.scores(), rig.table().tries_left), ([7, 0], 2));
}

#[test]
fn a_bad_image_is_removed_and_can_make_the_score_negative() {
    let mut rig = Rig::with(Settings { bad_points: 5, ..Settings::default() }, "gbbx");
    rig.turn_up(1, 0);
    rig.expect("g.bx");
    assert_eq!(rig.game.result(), "-5-0");
}

#[test]
fn another_icon_shows_for_eight_tenths_of_a_second_and_stays() {
    let mut rig = Rig::new("gbx");
    rig.click(2, 0);
    assert_eq!(rig.settle_timing(|phase| matches!(phase, Phase::Showing(..))), 56);
    rig.expect("gbx");
    assert_eq!((rig.scores(), rig.table().tries_left), ([0, 0], 2));
}

#[test]
fn a_good_hunter_that_finds_ten_images_at_two_points_scores_twenty() {
    let mut rig = Rig::new(
        "gxgbgg
         gg+gyg
         bgxg+-",
    );
    rig.turn_up(2, 1);
    rig.expect(
        ".x.b..
         ....y.
         b.x.+-",
    );
    assert_eq!((rig.scores(), rig.table().tries_left), ([20, 0], 2));
}

#[test]
fn a_bad_hunter_costs_the_penalty_for_every_bad_image() {
    let mut rig = Rig::with(Settings { bad_points: 3, ..Settings::default() }, "b-gbxb");
    rig.turn_up(1, 0);
    rig.expect("..g.x.");
    assert_eq!(rig.scores(), [-9, 0]);
}

#[test]
fn a_hunter_flies_to_the_nearest_image_each_time() {
    let mut rig = Rig::new("g..+g.gbx");
    rig.turn_up(3, 0);
    let found = rig.events.iter().filter_map(|event| match event {
        Event::Found { cell, .. } => Some(cell.column),
        _ => None,
    });
    assert_eq!(found.collect::<Vec<_>>(), [4, 6, 0]);
}

#[test]
fn a_shuffler_moves_the_hidden_tiles_with_no_new_look_and_is_used_up() {
    let mut rig = Rig::new("%ab.cdefgh");
    rig.click(0, 0);
    assert_eq!(rig.settle_timing(|phase| matches!(phase, Phase::Looking(_))), 0);
    let mut after = rig.picture("0123456789").remove(0).into_bytes();
    assert_ne!(after, b".ab.cdefgh");
    assert_eq!([after[0], after[3]], *b"..");
    after.sort_unstable();
    assert_eq!(after, b"..abcdefgh");
    assert_eq!((rig.images(), rig.table().tries_left), ([kind('g'), kind('b')], 2));
}

#[test]
fn an_empty_place_costs_no_try() {
    let mut rig = Rig::new("g.b");
    rig.turn_up(1, 0);
    assert_eq!((rig.table().tries_left, &rig.events[..]), (3, &[Event::Refused][..]));
}

#[test]
fn the_turn_passes_after_the_set_number_of_tries() {
    let mut rig = Rig::with(patient(Settings { tries: 2, ..Settings::default() }), "gggbx");
    let turns = [4, 0, 1, 4].map(|column| {
        rig.turn_up(column, 0);
        (rig.table().turn, rig.table().round)
    });
    assert_eq!(turns, [(Seat::One, 1), (Seat::Two, 1), (Seat::Two, 1), (Seat::One, 2)]);
    assert_eq!(rig.scores(), [2, 2]);
}

#[test]
fn only_the_player_whose_turn_it_is_can_choose() {
    let mut rig = Rig::with(Settings { starter: Seat::Two, ..Settings::default() }, "ggb");
    let click = Controls::holding(Buttons::A).aiming(Spot::Tile(Cell::new(0, 0)).target());
    rig.tick_both([click, Controls::IDLE]);
    assert_eq!(rig.table().phase, Phase::Choosing);
    rig.tick_both([Controls::IDLE, click]);
    rig.settle();
    assert_eq!(rig.scores(), [0, 2]);
}

#[test]
fn a_peek_shows_everything_for_the_set_time_and_can_cost_points_and_this_turn() {
    let settings = Settings {
        peek_time: 11,
        peek_points: 4,
        peek_cost: PeekCost::Turn,
        ..Settings::default()
    };
    let mut rig = Rig::with(settings, "gbx");
    rig.press(Buttons::B);
    assert_eq!(rig.settle_timing(|phase| phase == Phase::Looking(Look::Peek)), 44);
    assert_eq!((rig.scores(), rig.table().turn, rig.table().tries_left), ([-4, 0], Seat::Two, 3));
}

#[test]
fn a_peek_can_be_set_to_cost_one_try() {
    let mut rig = Rig::with(Settings { peek_cost: PeekCost::Try, ..Settings::default() }, "gbx");
    rig.tick(Controls::holding(Buttons::A).aiming(Spot::PeekButton.target()));
    rig.settle();
    assert_eq!((rig.scores(), rig.table().turn, rig.table().tries_left), ([-4, 0], Seat::One, 2));
}

#[test]
fn holding_both_buttons_to_pause_neither_peeks_nor_turns_a_tile() {
    let mut rig = Rig::dealt(Settings::default(), 1);
    rig.settle();
    for buttons in [Buttons::B, Buttons::A | Buttons::B, Buttons::B, Buttons::empty()] {
        rig.tick(Controls::holding(buttons));
    }
    assert_eq!((rig.table().phase, rig.table().tries_left), (Phase::Choosing, 3));
}

#[test]
fn both_images_are_drawn_anew_when_the_good_one_runs_out() {
    let mut rig = Rig::new("gbx");
    rig.turn_up(0, 0);
    assert!(rig.events.contains(&Event::Began(Phase::Drawing { both: true })));
    assert!([[kind('b'), kind('x')], [kind('x'), kind('b')]].contains(&rig.images()));
}

#[test]
fn only_the_bad_image_is_drawn_anew_when_it_runs_out() {
    let mut rig = Rig::new("gbx");
    rig.turn_up(1, 0);
    assert_eq!(rig.images(), [kind('g'), kind('x')]);
}

#[test]
fn the_images_can_be_tuned_to_last_for_two_rounds_without_a_good_find() {
    let mut rig = Rig::with(patient(one_try()), "ggbxy");
    for column in [3, 3, 3, 0, 3, 3, 3] {
        rig.turn_up(column, 0);
        assert_eq!(rig.images(), [kind('g'), kind('b')]);
    }
    rig.turn_up(3, 0);
    assert_ne!(rig.images()[0], kind('g'));
    assert_eq!((rig.table().turn, rig.table().tries_left), (Seat::One, 1));
}

#[test]
fn the_match_ends_when_fewer_than_two_kinds_remain_and_the_higher_score_wins() {
    let mut rig = Rig::with(one_leg(), "ggbb+%");
    rig.turn_up(0, 0);
    assert!(!rig.game.is_over());
    rig.turn_up(1, 0);
    assert!(rig.game.is_over());
    assert_eq!(rig.table().leader(), Some(Seat::One));
    let end = rig.game.clone();
    rig.press(Buttons::LEFT | Buttons::A);
    assert_eq!(rig.game, end);
}

#[test]
fn the_match_ends_at_the_round_limit_after_equal_turns_and_equal_scores_draw() {
    for starter in Seat::BOTH {
        let settings =
            Settings { round_limit: Some(5), starter, peek_cost: PeekCost::Turn, ..one_try() };
        let mut rig = Rig::with(settings, "gbx");
        for _ in 0..10 {
            assert!(!rig.game.is_over());
            rig.press(Buttons::B);
            rig.settle();
        }
        assert!(rig.game.is_over());
        assert_eq!((rig.scores(), rig.table().leader()), ([-20, -20], None));
    }
}

#[test]
fn quick_clicks_wait_their_turn_up_to_the_tries_left() {
    let mut rig = Rig::new("xggggb");
    (0..4).for_each(|column| rig.click(column, 0));
    rig.settle();
    rig.expect("x..ggb");
    assert_eq!((rig.scores(), rig.table().tries_left), ([4, 0], 3));
}

#[test]
fn a_double_click_costs_one_try() {
    let mut rig = Rig::new("xggb");
    [0, 0, 1, 1].into_iter().for_each(|column| rig.click(column, 0));
    rig.settle();
    assert_eq!(rig.table().tries_left, 1);
}

#[test]
fn waiting_clicks_are_dropped_when_the_board_or_the_images_change() {
    for picture in ["%xgb", "+xgby", "gxby", "bxgy"] {
        let mut rig = Rig::new(picture);
        rig.click(0, 0);
        rig.click(1, 0);
        rig.settle();
        assert_eq!(rig.table().tries_left, 2, "{picture}");
    }
}

#[test]
fn directions_move_the_cursor_round_the_edges_and_over_the_peek_button() {
    let mut rig = Rig::with(sized(6, 6), "gb");
    rig.tick(Controls::IDLE.aiming(Spot::Tile(Cell::new(0, 0)).target()));
    let path = [Buttons::LEFT, Buttons::UP, Buttons::UP, Buttons::RIGHT].map(|direction| {
        rig.press(direction);
        cursor(&rig)
    });
    let tile = |column, row| Spot::Tile(Cell::new(column, row));
    assert_eq!(path, [tile(5, 0), Spot::PeekButton, tile(5, 5), tile(0, 5)]);
}

#[test]
fn a_click_on_nothing_chooses_nothing() {
    let off_the_board = [Cell::new(10, 0), Cell::new(0, 6)].map(|cell| Spot::Tile(cell).target());
    for target in [Spot::NOWHERE, Target(9_999), off_the_board[0], off_the_board[1]] {
        let mut rig = Rig::dealt(Settings::default(), 1);
        rig.settle();
        let before = cursor(&rig);
        rig.tick(Controls::holding(Buttons::A).aiming(target));
        assert_eq!((rig.table().phase, cursor(&rig)), (Phase::Choosing, before));
    }
}

#[test]
fn settings_out_of_range_are_refused_by_name() {
    type Spoil = fn(&mut Settings);
    let faults: [(Spoil, &str); 14] = [
        (|settings| settings.legs = 3, "legs"),
        (|settings| settings.look_time = 0, "look"),
        (|settings| settings.head_start[1] = 100, "head start"),
        (|settings| settings.tuning.recent = 13, "recent"),
        (|settings| settings.tuning.fewest_kinds = 1, "kinds"),
        (|settings| settings.width = 26, "width"),
        (|settings| settings.height = 5, "height"),
        (|settings| settings.shufflers = 14, "quarter"),
        (|settings| settings.bad_points = 100, "points"),
        (|settings| settings.peek_time = 0, "peek time"),
        (|settings| settings.tries = 10, "tries"),
        (|settings| settings.round_limit = Some(4), "round limit"),
        (|settings| settings.tuning.tiles_per_kind = 0, "tuning"),
        (|settings| settings.tuning.wipe = 0, "tuning"),
    ];
    assert_eq!(Settings { shufflers: 13, ..Settings::default() }.check(), Ok(()));
    for (spoil, name) in faults {
        let mut settings = Settings::default();
        spoil(&mut settings);
        assert!(settings.check().unwrap_err().contains(name), "{name}");
    }
}

#[test]
fn trimming_takes_the_commonest_specials_first() {
    let mut settings = Settings { good_hunters: 40, bad_hunters: 2, shufflers: 9, ..sized(6, 6) };
    settings.trim_specials();
    assert_eq!([settings.good_hunters, settings.bad_hunters, settings.shufflers], [4, 2, 3]);
}

/// Spends the rest of the turn on a tile that is neither image.
fn waste_turn(rig: &mut Rig) {
    for _ in 0..rig.table().tries_left {
        let is_dull = |&cell: &Cell| {
            let face = rig.game.faces.at(cell);
            matches!(face, Face::Icon(_)) && rig.table().omen_of(face).is_none()
        };
        let cell = rig.table().tiles.iter().find(is_dull).expect("a third kind");
        rig.turn_up(cell.column, cell.row);
    }
}

#[test]
fn a_turn_with_no_find_draws_the_good_image_from_the_last_six_tiles_covered() {
    let mut drawn = Vec::new();
    for seed in 0..60 {
        let mut rig = Rig::with(Settings { tries: 8, ..Settings::default() }, "gbstuvwxyz");
        rig.game.rng = Rng::new(seed);
        (2..10).for_each(|column| rig.turn_up(column, 0));
        drawn.push(rig.images()[0].0 + b'a');
    }
    drawn.sort_unstable();
    drawn.dedup();
    assert_eq!(drawn, b"uvwxyz");
}

#[test]
fn the_images_stay_for_the_rival_after_a_turn_with_a_find() {
    let mut rig = Rig::new("ggbxy");
    [3, 0, 4].into_iter().for_each(|column| rig.turn_up(column, 0));
    assert_eq!((rig.table().turn, rig.images()), (Seat::Two, [kind('g'), kind('b')]));
}

#[test]
fn the_second_leg_deals_every_tile_again_swaps_the_start_and_keeps_the_scores() {
    for starter in Seat::BOTH {
        let mut rig =
            Rig::dealt(Settings { starter, round_limit: Some(5), ..Settings::default() }, 3);
        let first_deal = rig.game.clone();
        rig.settle();
        let good = Face::Icon(rig.images()[0]);
        let cell = rig.table().tiles.iter().find(|&at| rig.game.faces.at(at) == good).unwrap();
        rig.turn_up(cell.column, cell.row);
        (0..10).for_each(|_| waste_turn(&mut rig));
        let table = rig.table();
        assert_eq!((table.leg, table.round, table.turn), (2, 1, starter.other()));
        assert_eq!((table.tiles.size(), rig.game.stock), (60, first_deal.stock));
        assert_ne!(rig.game.faces, first_deal.faces);
        assert_eq!((rig.scores()[starter], table.half_time), (2, Some(rig.scores())));
        let looks =
            rig.events.iter().filter(|&&it| it == Event::Began(Phase::Uncovering(Look::Opening)));
        assert_eq!(looks.count(), 2);
        (0..9).for_each(|_| waste_turn(&mut rig));
        assert!(!rig.game.is_over());
        waste_turn(&mut rig);
        assert!(rig.game.is_over());
    }
}

#[test]
fn the_look_lasts_as_many_seconds_as_are_set() {
    let mut rig = Rig::dealt(Settings { look_time: 12, ..Settings::default() }, 1);
    assert_eq!(rig.settle_timing(|phase| phase == Phase::Looking(Look::Opening)), 12 * 70);
}

#[test]
fn after_a_peek_the_player_carries_on_and_misses_the_next_turn() {
    let mut rig = Rig::new("gbxyz");
    rig.press(Buttons::B);
    rig.settle();
    assert_eq!((rig.scores(), rig.table().turn, rig.table().tries_left), ([-4, 0], Seat::One, 3));
    let turns = [(); 3].map(|()| {
        waste_turn(&mut rig);
        (rig.table().turn, rig.table().round)
    });
    assert_eq!(turns, [(Seat::Two, 1), (Seat::Two, 2), (Seat::One, 3)]);
}

#[test]
fn a_peek_with_no_next_turn_to_give_ends_this_one() {
    for (round, peeks) in [(1, 2), (8, 1)] {
        let mut rig = Rig::new("gbxyz");
        rig.game.table.round = round;
        for _ in 0..peeks {
            assert_eq!(rig.table().turn, Seat::One);
            rig.press(Buttons::B);
            rig.settle();
        }
        assert_eq!(rig.table().turn, Seat::Two);
    }
}

#[test]
fn a_right_click_peeks_only_on_the_board_or_the_button() {
    let tile = Spot::Tile(Cell::new(1, 0)).target();
    for (target, peeks) in [(tile, 1), (Spot::PeekButton.target(), 1), (Spot::NOWHERE, 0)] {
        let mut rig = Rig::new("gbx");
        rig.tick(Controls::holding(Buttons::B).aiming(target));
        rig.tick(Controls::IDLE);
        assert_eq!(rig.table().players[Seat::One].peeks, peeks);
    }
}

#[test]
fn a_solo_player_takes_every_turn_and_must_pass_the_par() {
    let mut rig = Rig::dealt(Preset::Small.challenge(), 1);
    rig.settle();
    for _ in 0..14 {
        assert_eq!((rig.table().turn, rig.game.is_over()), (Seat::One, false));
        waste_turn(&mut rig);
    }
    assert_eq!((rig.game.is_over(), rig.table().leader()), (true, Some(Seat::Two)));
}

#[test]
fn a_shared_mouse_changes_hands_only_once_it_has_been_left_alone() {
    let mut rig = Rig::with(one_try(), "gggbx");
    rig.turn_up(0, 0);
    let click = Controls::holding(Buttons::A).aiming(Spot::Tile(Cell::new(1, 0)).target());
    for tick in 0..700 {
        assert_eq!((rig.table().turn, rig.table().mouse_holder()), (Seat::Two, Seat::One));
        rig.tick_both([if tick % 50 == 0 { click } else { Controls::IDLE }, Controls::IDLE]);
    }
    (0..10).for_each(|_| rig.tick(Controls::IDLE));
    assert_eq!((rig.table().mouse_holder(), rig.table().tries_left), (Seat::Two, 1));
}

#[test]
fn presses_that_hurry_the_rival_do_not_spill_into_the_next_turn() {
    let mut rig = Rig::with(one_try(), "gggbx");
    rig.click(0, 0);
    let mut buttons = Buttons::empty();
    while rig.table().phase != Phase::Choosing {
        buttons ^= Buttons::A;
        let target = Spot::Tile(Cell::new(1, 0)).target();
        rig.tick_both([Controls::IDLE, Controls::holding(buttons).aiming(target)]);
    }
    rig.settle();
    assert_eq!((rig.table().turn, rig.scores()), (Seat::Two, [2, 0]));
}

#[test]
fn the_default_is_the_classic_preset_and_every_preset_is_sound() {
    assert_eq!(Preset::of(&Settings::default()), Some(Preset::Classic));
    for preset in Preset::ALL {
        assert_eq!([preset.settings().check(), preset.challenge().check()], [Ok(()); 2]);
    }
}
