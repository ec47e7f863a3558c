//! `/BENCH`: fixed scenes through the real loop, each frame timed by the PIT.

mod tally;

use alloc::format;
use alloc::string::String;
use core::fmt::Display;

use tally::{MAX_FRAMES, Tally};

use super::catalogue::Catalogue;
pub use super::released::{run_bench as run, scenes};
use crate::audio::MAX_VOLUME;
use crate::session::{Driver, Live, Match, Progress, Scene, run_match};
use crate::shell::{Exit, Flow, Shell};

const FILE: &str = "BENCH.CSV";
const REFRESH_MICROS: u32 = 14_268;

struct Timed {
    live: Live,
    tally: Tally,
    redraws_everything: bool,
}

impl Driver for Timed {
    fn advance(&mut self, shell: &mut Shell, game: &mut dyn Match, ticks: u32) -> Flow<Progress> {
        if shell.input.wants_pause() {
            return Err(Exit::QUIT);
        }
        // The frame before the first tick paints the scene, in the dark.
        if !game.ticks().is_zero() {
            let cost = shell.meter.last;
            self.tally.add(cost, (ticks - 1).max(cost.micros / REFRESH_MICROS));
        }
        if self.tally.frames == MAX_FRAMES {
            return Ok(Progress::Finished);
        }
        if self.redraws_everything {
            shell.screen.invalidate();
        }
        // One tick however many are due, so that every PC draws the same frames.
        Ok(self.live.play_ticks(shell, game, 1))
    }
}

/// The baseline that the dirty rectangles are measured against.
pub(super) const fn full_copy(scene: Scene) -> Scene {
    Scene { name: "full-copy", redraws_everything: true, ..scene }
}

/// Ends with the table, and leaves the same figures in `BENCH.CSV` in the current directory.
pub(super) fn time_scenes(shell: &mut Shell, games: Catalogue) -> Flow<Exit> {
    shell.audio.set_volumes(MAX_VOLUME, MAX_VOLUME);
    let mut report = Report::default();
    report.add_row("scene", &Tally::COLUMNS.each_ref().map(|it| it as _));
    let scenes = games.iter().flat_map(|game| game.scenes).copied();
    for scene in scenes.clone().chain(scenes.take(1).map(full_copy)) {
        let redraws_everything = scene.redraws_everything;
        let mut timed =
            Timed { live: Live::default(), tally: Tally::default(), redraws_everything };
        run_match(shell, &mut *(scene.start)(), &mut timed)?;
        report.add_row(scene.name, &timed.tally.figures().each_ref().map(|it| it as _));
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
