//! `/BENCH`: fixed scenes through the real loop and pacer, each frame timed by the PIT.

mod rollback;
mod tally;

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

use rollback::Rollback;
use tally::{MAX_TICKS, Tally};

use super::catalogue::Catalogue;
pub use super::released::{run_bench as run, scenes};
use crate::audio::MAX_VOLUME;
use crate::session::{Driver, Live, Match, Progress, Scene, run_match};
use crate::shell::{Exit, Flow, Shell};

const FILE: &str = "BENCH.CSV";
/// The first scene, as one of two linked PCs plays it.
const ROLLBACK: &str = "rollback";

type PlayTicks<'a> = dyn FnMut(&mut Shell, &mut dyn Match, u32) -> Progress + 'a;

struct Timed<'a> {
    play_ticks: &'a mut PlayTicks<'a>,
    tally: Tally,
    redraws_everything: bool,
}

impl Driver for Timed<'_> {
    fn advance(&mut self, shell: &mut Shell, game: &mut dyn Match, ticks: u32) -> Flow<Progress> {
        if shell.input.wants_pause() {
            return Err(Exit::QUIT);
        }
        // The frame before the first tick paints the scene, in the dark.
        if !game.ticks().is_zero() {
            self.tally.add(shell.meter.last, shell.meter.dropped);
        }
        if game.ticks().0.max(self.tally.frames) >= MAX_TICKS {
            return Ok(Progress::Finished);
        }
        if self.redraws_everything {
            shell.screen.invalidate();
        }
        Ok((self.play_ticks)(shell, game, ticks))
    }
}

/// The baseline that the dirty rectangles are measured against.
pub(super) const fn full_copy(scene: Scene) -> Scene {
    Scene { name: "full-copy", redraws_everything: true, ..scene }
}

/// The games' scenes, and the two that are made of the first one.
pub(super) fn all_scenes(games: Catalogue) -> Vec<Scene> {
    let mut all: Vec<Scene> = games.iter().flat_map(|game| game.scenes).copied().collect();
    if let Some(&first) = all.first() {
        all.extend([full_copy(first), Scene { name: ROLLBACK, ..first }]);
    }
    // The rows of the first release keep their places.
    let is_old = |scene: &Scene| scenes::SCENES.iter().any(|old| old.name == scene.name);
    let (old, new): (Vec<_>, Vec<_>) = all.into_iter().partition(is_old);
    [old, new].concat()
}

fn time_scene(shell: &mut Shell, scene: &Scene) -> Flow<Tally> {
    let mut game = (scene.start)();
    let recording;
    let play_ticks: &mut PlayTicks = if scene.name == ROLLBACK {
        recording = rollback::record(shell, &mut *game);
        game = game.rewound().map_err(Exit::bad_input)?;
        let mut linked = Rollback::new(&mut *game, &recording);
        &mut move |shell, game, ticks| linked.play_ticks(shell, game, ticks)
    } else {
        let mut live = Live::default();
        &mut move |shell, game, ticks| live.play_ticks(shell, game, ticks)
    };
    let redraws_everything = scene.redraws_everything;
    let mut timed = Timed { play_ticks, tally: Tally::default(), redraws_everything };
    run_match(shell, &mut *game, &mut timed)?;
    Ok(timed.tally)
}

/// Ends with the table, and leaves the same figures in `BENCH.CSV` in the current directory.
pub(super) fn time_scenes(shell: &mut Shell, games: Catalogue, only: Option<&str>) -> Flow<Exit> {
    shell.audio.set_volumes(MAX_VOLUME, MAX_VOLUME);
    let mut report = Report::default();
    report.add_row("scene", &Tally::COLUMNS.each_ref().map(|it| it as _));
    for scene in all_scenes(games).iter().filter(|it| only.is_none_or(|name| it.name == name)) {
        let figures = time_scene(shell, scene)?.figures();
        report.add_row(scene.name, &figures.each_ref().map(|it| it as _));
    }
    let Report { table, csv } = report;
    Ok(match shell.platform.write(FILE, csv.as_bytes()) {
        Ok(()) => Exit::fine(format!("{table}Written to {FILE}.")),
        Err(error) => Exit::bad_input(format!("{table}{FILE} not written: {error}")),
    })
}

#[derive(Default)]
struct Report {
    table: String,
    csv: String,
}

impl Report {
    fn add_row(&mut self, name: &str, cells: &[&dyn Display]) {
        self.table += &format!("{name:12}");
        self.csv += name;
        for cell in cells {
            self.table += &format!("{cell:>10}");
            self.csv += &format!(",{cell}");
        }
        self.table += "\n";
        self.csv += "\r\n";
    }
}
