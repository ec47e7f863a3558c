//! Version 1, frozen: the layout of its settings, the figures that were constants in it, and the
//! order of its checksum. Old replays depend on every line.

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

use super::{Extras, Figures, FruitPopper, Settings};
use crate::engine::{Ticks, checksum_of};
use crate::games::fruit::garden::{COLUMNS, Garden, Ground, ROWS, Theme, Tile};

const GROUNDS: [Ground; 6] =
    [Ground::Floor, Ground::Path, Ground::Soil, Ground::Wall, Ground::Water, Ground::Prop];
const THEMES: [Theme; 4] = [Theme::Orchard, Theme::Desert, Theme::Frost, Theme::Night];

#[derive(Deserialize)]
struct Stored {
    name: ArrayString<128>,
    theme: u8,
    ground: [[u8; COLUMNS]; ROWS],
    starts: [[u8; 2]; 2],
    plant_cap: u8,
    first_plants: u8,
    gardens_seconds: Option<u16>,
    seconds: u16,
    best_of: u8,
    head_start: [u8; 2],
    extras: [bool; 3],
    amounts: [u8; 8],
    times: [Ticks; 9],
    characters: [u8; 2],
}

/// Present settings that play the same match.
pub(super) fn settings(bytes: &[u8]) -> Option<Settings> {
    let stored: Stored = postcard::from_bytes(bytes).ok()?;
    let mut garden = Garden {
        name: stored.name,
        theme: *THEMES.get(usize::from(stored.theme))?,
        starts: stored.starts.map(|[x, y]| Tile::new(x, y)),
        plant_cap: stored.plant_cap,
        first_plants: stored.first_plants,
        seconds: stored.gardens_seconds,
        ..Garden::default()
    };
    let codes = stored.ground.as_flattened();
    for (ground, &code) in garden.ground.as_flattened_mut().iter_mut().zip(codes) {
        *ground = *GROUNDS.get(usize::from(code))?;
    }
    let [flies, locusts, golden_fruit] = stored.extras;
    Some(Settings {
        seconds: stored.seconds,
        best_of: stored.best_of,
        head_start: stored.head_start,
        extras: Extras { flies, locusts, golden_fruit },
        figures: figures(stored.amounts, stored.times),
        characters: stored.characters,
        is_version_1: true,
        ..Settings::on(garden)
    })
}

const fn figures(amounts: [u8; 8], times: [Ticks; 9]) -> Figures {
    Figures {
        walk_speed: amounts[0],
        slowed_speed: amounts[1],
        corner_slide: amounts[2],
        tack_reach: amounts[3],
        push_distance: amounts[4],
        splash_radius: amounts[5],
        wither_radius: amounts[6],
        golden_percent: amounts[7],
        stab_interval: times[0],
        slowdown: times[1],
        immunity: times[2],
        sprout_interval: times[3],
        ripening: times[4],
        shelf_life: times[5],
        sudden_death: times[6],
        fly_interval: times[7],
        swarm_interval: times[8],
        push_speed: 3,
        bag_share: 4,
        swarm_rows: 3,
        swarm_speed: 2,
        overripe: Ticks(210),
        tug: Ticks(105),
        swarm_warning: Ticks(210),
    }
}

/// The inverse of [`figures`].
fn stored_figures(it: &Figures) -> impl Serialize {
    let amounts = [
        it.walk_speed,
        it.slowed_speed,
        it.corner_slide,
        it.tack_reach,
        it.push_distance,
        it.splash_radius,
        it.wither_radius,
        it.golden_percent,
    ];
    let times = [
        it.stab_interval,
        it.slowdown,
        it.immunity,
        it.sprout_interval,
        it.ripening,
        it.shelf_life,
        it.sudden_death,
        it.fly_interval,
        it.swarm_interval,
    ];
    (amounts, times)
}

/// Covers all that version 1's state had.
pub(super) fn checksum(game: &FruitPopper) -> u32 {
    let FruitPopper { extras, crop, nursery, pests, .. } = game;
    let terms = (
        stored_figures(&game.figures),
        [extras.flies, extras.locusts, extras.golden_fruit],
        (game.round_length, game.best_of, game.head_start),
        (&game.open, &game.soil, game.starts, game.plant_cap, game.first_plants),
    );
    let players = game.players.each_ref().map(|it| {
        let place = (it.at.x, it.at.y, it.facing, it.steps);
        let timers = [it.slowed, it.immune, it.since_stab];
        (it.fruit, it.score, place, timers, it.walking, it.push, it.stride)
    });
    let hands = game.hands.each_ref().map(|it| (it.held, it.newest_first, it.goal));
    let plants = (
        [&crop.sprouts, &crop.ripe, &crop.variety, &crop.late, &crop.golden],
        (&nursery.timers, nursery.bag, nursery.until_sprout),
    );
    let flies = game
        .flies
        .map(|fly| fly.map(|it| (it.at.x, it.at.y, it.heading, it.errand, it.wants, it.goal)));
    let swarm = game.swarm.map(|it| (it.top_row, it.heading, it.warning, it.front));
    let pests = (flies, swarm, pests.until_fly, pests.until_swarm, pests.next_wants);
    let stats = game.stats.map(|it| {
        [it.pops, it.wrong_pops, it.withered, it.splashes, it.pricks, it.swats, it.jackpots]
    });
    let course = (&game.rng, game.phase, game.timer);
    checksum_of(&(terms, course, players, hands, plants, pests, &game.rounds, stats))
}
