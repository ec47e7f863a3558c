//! `cargo dos profile`: where the time of a frame goes.
//!
//! The program runs unchanged under a build of MINIDPMI that samples its address by the emulated
//! clock (`minidpmi/sampler.S`). So the waits for the ISA bus count, and the host's load does not.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, ensure};
use clap::Args;
use twoup_bridge::emulator::Host;
use twoup_bridge::files;
use twoup_bridge::process::status;
use twoup_bridge::tools::{self, gcc};

use crate::drive::Reference;
use crate::pages::Frames;
use crate::program::Program;
use crate::{bench, build, rust};

const SAMPLES_ADDRESS: usize = 0x100_0000;
const MICROS_PER_SAMPLE: f64 = 1e6 / 8192.0;
/// The slow frames are one in this many.
const RARITY: usize = 50;
/// A longer stretch of work sets a screen up, and is no frame.
const LONGEST_FRAME_MICROS: f64 = 100_000.0;
/// The runtime's functions that wait between frames.
const WAITING: [&str; 2] = ["wait_for_retrace", "time_game_port_ahead"];
/// Those that serve waiting and working alike, and count as waiting next to a wait.
const EITHER: [&str; 5] = ["Clock>::now", "PitClock", "timer_read", "game_port_time", "time_axes"];

#[derive(Args)]
pub struct Options {
    /// The reference PC. Frames with no wait between them, as on the floor PC, count as one
    #[arg(long, default_value = "slow")]
    pc: Reference,
    /// A setting of DOSBox-X, such as "sblaster oplmode=opl2"
    #[arg(long, value_name = "SETTING")]
    set: Vec<String>,
    /// How many functions to list
    #[arg(long, default_value_t = 25)]
    rows: usize,
    /// Take target/dos as it is
    #[arg(long)]
    no_build: bool,
    /// Arguments with which the program ends by itself
    #[arg(last = true, required = true)]
    arguments: Vec<String>,
}

pub fn execute(program: &Program, options: &Options) -> Result<()> {
    tools::dosbox::get()?;
    if !options.no_build {
        build::runnable_folder(program)?;
    }
    let sampler = gcc::assemble_flat(&rust::kit_folder(program)?.join("minidpmi/sampler.S"))?;
    let pc = options.set.iter().fold(options.pc.pc().pad(), |pc, setting| pc.set(setting));
    let pc = pc.game(&program.folder()).host(&Host::Minidpmi).file("MINIDPMI.EXE", sampler);
    let pc = pc.set("dosbox memsize=32").set("dosbox memory file=memory");
    status("Sampling", format!("on the {} PC", pc.name));
    let outcome = pc.spawn(&options.arguments.join(" "))?.with_patience(bench::LIMIT).finish()?;
    let (level, output) = (outcome.errorlevel, outcome.output.trim_end());
    ensure!(level == 0, "the program ended with errorlevel {level}: {output}");

    let memory = outcome.memory()?;
    let memory: Vec<u32> = memory.as_chunks().0.iter().map(|&it| u32::from_le_bytes(it)).collect();
    let (memory, log) = (memory.split_at_checked(SAMPLES_ADDRESS / size_of::<u32>()))
        .filter(|(_, log)| !log.is_empty())
        .context("the PC has no samples")?;
    let (frames, count) = (Frames::find(memory), log[0] as usize / size_of::<u32>());
    let samples: Vec<u32> = log[1..=count].iter().map(|&it| frames.in_map(it)).collect();
    let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    files::write(&program.output("profile").join("samples"), bytes)?;
    print!("{}", report(&files::read_text(&program.map())?, &samples, options.rows)?);
    Ok(())
}

/// The function of each sample, for every stretch of work between two waits.
fn frames<'a>(map: &'a str, samples: &[u32]) -> Vec<Vec<&'a str>> {
    let functions: BTreeMap<u32, &str> = map
        .lines()
        .filter_map(|line| {
            let (start, rest) = line.split_once(' ')?;
            Some((u32::from_str_radix(start, 16).ok()?, rest.trim_start().split_once(' ')?.1))
        })
        .collect();
    let (mut frames, mut frame) = (Vec::new(), Vec::<&str>::new());
    let is_among = |parts: &[&str], name: &str| parts.iter().any(|part| name.contains(part));
    for &address in samples {
        let name = functions.range(..=address).next_back().map_or("(the host)", |it| it.1);
        if is_among(&WAITING, name) {
            while frame.pop_if(|last| is_among(&EITHER, last)).is_some() {}
            frames.push(std::mem::take(&mut frame));
        } else if !(frame.is_empty() && is_among(&EITHER, name)) {
            frame.push(name);
        }
    }
    frames
        .retain(|it| !it.is_empty() && it.len() as f64 * MICROS_PER_SAMPLE < LONGEST_FRAME_MICROS);
    frames
}

fn report(map: &str, samples: &[u32], rows: usize) -> Result<String> {
    let mut frames = frames(map, samples);
    ensure!(!frames.is_empty(), "the program never waited for a retrace, so it has no frames");
    frames.sort_by_key(|frame| std::cmp::Reverse(frame.len()));
    let groups = [&frames[..], &frames[..frames.len().div_ceil(RARITY)]];
    let mut micros: BTreeMap<&str, [f64; 2]> = BTreeMap::new();
    for (column, group) in groups.iter().enumerate() {
        for name in group.iter().flatten() {
            micros.entry(name).or_default()[column] += MICROS_PER_SAMPLE / group.len() as f64;
        }
    }
    let total = [0, 1].map(|column| micros.values().map(|it| it[column]).sum::<f64>());
    let mut lines: Vec<_> = micros.into_iter().collect();
    let share = |[all, slow]: [f64; 2]| (all / total[0]).max(slow / total[1]);
    lines.sort_by(|one, other| share(other.1).total_cmp(&share(one.1)));
    let mut text = format!(
        "Microseconds in a frame: the mean of {} frames, and of the slowest {}.\n\n   all   slow\n",
        groups[0].len(),
        groups[1].len()
    );
    for (name, [all, slow]) in [("(total)", total)].iter().chain(lines.iter().take(rows)) {
        writeln!(text, "{all:6.0} {slow:6.0}  {name}")?;
    }
    Ok(text)
}

#[test]
fn a_frame_is_the_work_between_two_waits() {
    let map = "00000100 16 draw\n00000110 16 timer_read\n00000120 16 Dos::wait_for_retrace\n";
    let (draw, clock, wait) = (0x10F, 0x110, 0x125);
    let samples = [wait, clock, wait, clock, draw, clock, draw, wait, clock, draw, clock, wait];
    assert_eq!(frames(map, &samples), [vec!["draw", "timer_read", "draw"], vec!["draw"]]);
    let text = report(map, &samples, 1).unwrap();
    assert!(text.ends_with("   244    366  (total)\n   183    244  draw\n"), "{text}");
}
