//! `cargo dos bench`: the program's own benchmark on the reference PCs.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::Args;
use twoup_bridge::emulator::{Pc, Screen};
use twoup_bridge::process::status;
use twoup_bridge::project::Bench;
use twoup_bridge::{files, tools};

use crate::build;
use crate::drive::Reference;
use crate::program::Program;

pub const LIMIT: Duration = Duration::from_secs(30 * 60);
const TEXT_MODE_COLOURS: usize = 16;
const WHITE: [u8; 3] = [63; 3];

#[derive(Args)]
pub struct Options {
    /// Only this reference PC. It may be given more than once
    #[arg(long)]
    pc: Vec<Reference>,
    /// A setting of DOSBox-X, such as "sblaster oplmode=opl2"
    #[arg(long, value_name = "SETTING")]
    set: Vec<String>,
    /// Take target/dos as it is
    #[arg(long)]
    no_build: bool,
    /// Time only the waits for the first screen and for those that Cargo.toml lists
    #[arg(long, conflicts_with = "arguments")]
    waits: bool,
    /// Other arguments than those in Cargo.toml. The waits are then left out
    #[arg(last = true)]
    arguments: Vec<String>,
}

/// All times are emulated, so the host's speed and load do not show in them.
pub fn execute(program: &Program, options: &Options) -> Result<()> {
    let bench = program.settings.bench.as_ref().context(
        "Cargo.toml has no table [package.metadata.dos.bench], with the `arguments` that make the \
         program measure itself and the CSV file of its `results`",
    )?;
    tools::dosbox::get()?;
    if !options.no_build {
        build::runnable_folder(program)?;
    }
    let mut pcs: Vec<Pc> = options.pc.iter().map(|reference| reference.pc()).collect();
    if pcs.is_empty() {
        pcs.extend(Pc::references());
    }
    // DOSBox-X always has a mouse.
    let equip = |pc: Pc| options.set.iter().fold(pc.pad().game(&program.folder()), Pc::set);
    let pcs: Vec<Pc> = pcs.into_iter().map(equip).collect();
    status("Measuring", "with a pad and a mouse. This takes some minutes");
    if !options.arguments.is_empty() {
        return print_results(program, bench, &pcs, &options.arguments.join(" "));
    }
    if !options.waits {
        print_results(program, bench, &pcs, &bench.arguments)?;
    }
    pcs.iter().try_for_each(|pc| print_waits(bench, pc))
}

fn print_results(program: &Program, bench: &Bench, pcs: &[Pc], arguments: &str) -> Result<()> {
    let (command, csv_name) = (format!("{} {arguments}", program.settings.name), &bench.results);
    let jobs = pcs.iter().map(|pc| pc.spawn(arguments)).collect::<Result<Vec<_>>>()?;
    let mut results = Vec::new();
    for (Pc { name, .. }, job) in pcs.iter().zip(jobs) {
        let outcome = job.with_patience(LIMIT).finish()?;
        let (level, output) = (outcome.errorlevel, outcome.output.trim_end());
        ensure!(level == 0, "{command} ended with errorlevel {level}: {output}");
        let csv =
            outcome.file(csv_name).with_context(|| format!("{command} wrote no {csv_name}"))?;
        files::write(&program.output("bench").join(format!("{name}.csv")), &csv)?;
        results.push((*name, String::from_utf8_lossy(&csv).into_owned()));
    }
    print!("{}", table(&results));
    Ok(())
}

/// Upper bounds, as the screen is looked at only now and then.
fn print_waits(bench: &Bench, pc: &Pc) -> Result<()> {
    let mut session = pc.clone().before("TIME 0:00:00").start("")?;
    session.wait_until("the title", is_lit)?;
    println!("\nOn the {} PC the title is up after {:.2} s.", pc.name, session.seconds()?);
    for (name, keys) in &bench.waits {
        let (leading, last) = keys.rsplit_once(' ').unwrap_or(("", keys));
        session.tap(leading)?;
        let (before, pressed) = (session.screenshot()?, session.seconds()?);
        session.tap(last)?;
        let after = session.wait_until(name, |screen| is_lit(screen) && is_new(screen, &before))?;
        println!("{name} is up {:.2} s after its key.", session.seconds()? - pressed);
        session.tap("esc")?;
        session.wait_until("the title", |screen| is_lit(screen) && is_new(screen, &after))?;
    }
    Ok(())
}

/// A screen that has faded in has white in it, and more colours than a text screen.
fn is_lit(screen: &Screen) -> bool {
    let colours: HashSet<_> = screen.pixels.iter().collect();
    colours.len() > TEXT_MODE_COLOURS && colours.contains(&WHITE)
}

fn is_new(screen: &Screen, old: &Screen) -> bool {
    let changed = screen.pixels.iter().zip(&old.pixels).filter(|(is, was)| is != was).count();
    changed > screen.pixels.len() / 2
}

/// Joins the PCs' CSV files into one Markdown table.
fn table(results: &[(&str, String)]) -> String {
    let mut rows: Vec<Vec<&str>> = Vec::new();
    for (pc, csv) in results {
        let lines = csv.lines().enumerate().skip(usize::from(!rows.is_empty()));
        let first_cell = |number| if number == 0 { "PC" } else { *pc };
        rows.extend(lines.map(|(number, line)| {
            [first_cell(number)].into_iter().chain(line.split(',')).collect()
        }));
    }
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.len()).max();
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |cells: &[&str]| {
        let pad = |(cell, &width): (&&str, &usize)| match cell.parse::<u64>() {
            Ok(_) => format!("| {cell:>width$} "),
            Err(_) => format!("| {cell:width$} "),
        };
        cells.iter().zip(&widths).map(pad).collect::<String>() + "|\n"
    };
    let mut lines: Vec<String> = rows.iter().map(|row| line(row)).collect();
    let rule = widths.iter().map(|&width| format!("| {} ", "-".repeat(width)));
    lines.insert(lines.len().min(1), rule.collect::<String>() + "|\n");
    lines.concat()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pcs_share_one_heading() {
        let csv = |mean| format!("scene,mean_us\r\nintro,{mean}\r\n");
        let expected = "\
| PC    | scene | mean_us |
| ----- | ----- | ------- |
| floor | intro |    9000 |
| fast  | intro |     500 |
";
        assert_eq!(table(&[("floor", csv(9000)), ("fast", csv(500))]), expected);
    }
}
