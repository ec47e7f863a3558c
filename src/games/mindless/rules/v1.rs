//! Rules version 1, frozen for its replays: one leg, and images drawn from any kind.
//!
//! Two things in the rules also ask [`Settings::is_version_1`]: a right click peeked from anywhere,
//! and a press was never taken for a stray one.

use serde::{Deserialize, Serialize};

use super::checksum::Sum;
use super::settings::Tuning;
use super::{Billing, IconSet, Mindless, PeekCost, Settings};
use crate::engine::Seat;

/// The settings as they were stored.
#[derive(Serialize, Deserialize)]
struct Stored {
    size: [u8; 2],
    specials: [u8; 3],
    points: [u8; 3],
    peek_time: u8,
    peek_uses_try: bool,
    tries: u8,
    round_limit: Option<u8>,
    two_starts: bool,
    tuning: [u8; 13],
}

pub(super) fn settings(bytes: &[u8]) -> Option<Settings> {
    let stored: Stored = postcard::from_bytes(bytes).ok()?;
    let [width, height] = stored.size;
    let [good_hunters, bad_hunters, shufflers] = stored.specials;
    let [good_points, bad_points, peek_points] = stored.points;
    let [tiles_per_kind, dry_rounds, look, wipe, draw, flip, show, rest @ ..] = stored.tuning;
    let [find, flight, shuffle, handover, repeat_delay, repeat_interval] = rest;
    (dry_rounds > 0).then_some(Settings {
        width,
        height,
        good_hunters,
        bad_hunters,
        shufflers,
        good_points,
        bad_points,
        peek_points,
        peek_time: stored.peek_time,
        peek_cost: if stored.peek_uses_try { PeekCost::Try } else { PeekCost::Turn },
        tries: stored.tries,
        round_limit: stored.round_limit,
        starter: if stored.two_starts { Seat::Two } else { Seat::One },
        legs: 1,
        look_time: 1,
        head_start: [0; 2],
        solo: false,
        quick_computer: false,
        icons: IconSet::Parlour,
        billing: Billing::Friendly { rivals: 0 },
        is_version_1: true,
        tuning: Tuning {
            tiles_per_kind,
            fewest_kinds: 6,
            dry_rounds,
            recent: 0,
            look,
            peek: 4,
            interval: show,
            hurry: 1,
            wipe,
            draw,
            flip,
            show,
            find,
            flight,
            shuffle,
            handover,
            repeat_delay,
            repeat_interval,
        },
    })
}

pub(super) fn checksum(game: &Mindless) -> u32 {
    let settings = &game.table.settings;
    let tuning = &settings.tuning;
    let mut sum = Sum::default();
    sum.value(&Stored {
        size: [settings.width, settings.height],
        specials: [settings.good_hunters, settings.bad_hunters, settings.shufflers],
        points: [settings.good_points, settings.bad_points, settings.peek_points],
        peek_time: settings.peek_time,
        peek_uses_try: settings.peek_cost == PeekCost::Try,
        tries: settings.tries,
        round_limit: settings.round_limit,
        two_starts: settings.starter == Seat::Two,
        tuning: [
            tuning.tiles_per_kind,
            tuning.dry_rounds,
            tuning.look,
            tuning.wipe,
            tuning.draw,
            tuning.flip,
            tuning.show,
            tuning.find,
            tuning.flight,
            tuning.shuffle,
            tuning.handover,
            tuning.repeat_delay,
            tuning.repeat_interval,
        ],
    });
    sum.play(game);
    sum.finish()
}
