//! `cargo dos bench`: the program's own benchmark on the reference PCs.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use twoup_bridge::emulator::Pc;
use twoup_bridge::process::status;
use twoup_bridge::project::Bench;
use twoup_bridge::{files, tools};

use crate::program::Program;
use crate::{build, contents};

const LIMIT: Duration = Duration::from_secs(30 * 60);
const TEXT_MODE_COLOURS: usize = 16;
const WHITE: [u8; 3] = [63; 3];

/// All times are emulated, so the host's speed and load do not show in them.
pub fn execute(program: &Program) -> Result<()> {
    let Bench { arguments, results: csv_name, .. } = program.settings.bench.as_ref().context(
        "Cargo.toml has no table [package.metadata.dos.bench], with the `arguments` that make the \
         program measure itself and the CSV file of its `results`",
    )?;
    let command = format!("{} {arguments}", program.settings.name);
    tools::dosbox::get()?;
    let folder = tempfile::tempdir()?;
    contents::write(&build::in_memory(program)?.files, folder.path())?;
    status("Measuring", "on the reference PCs. This takes some minutes");
    let start = |pc: Pc| Ok((pc.name, pc.game(folder.path()).spawn(arguments)?));
    let jobs = Pc::references().into_iter().map(start).collect::<Result<Vec<_>>>()?;
    let mut results = Vec::new();
    for (name, job) in jobs {
        let outcome = job.with_patience(LIMIT).finish()?;
        let (level, output) = (outcome.errorlevel, outcome.output.trim_end());
        ensure!(level == 0, "{command} ended with errorlevel {level}: {output}");
        let csv =
            outcome.file(csv_name).with_context(|| format!("{command} wrote no {csv_name}"))?;
        files::write(&program.output("bench").join(format!("{name}.csv")), &csv)?;
        results.push((name, String::from_utf8_lossy(&csv).into_owned()));
    }
    print!("{}", table(&results));
    let seconds = seconds_to_title(Pc::slow().game(folder.path()))?;
    println!("\nOn the slow PC the title is up after {seconds:.2} s.");
    Ok(())
}

/// An upper bound, as the screen is looked at only now and then.
fn seconds_to_title(pc: Pc) -> Result<f64> {
    let mut session = pc.before("TIME 0:00:00").start("")?;
    // The title has white in it, and more colours than a text screen.
    session.wait_until("the title", |screen| {
        let colours: HashSet<_> = screen.pixels.iter().collect();
        colours.len() > TEXT_MODE_COLOURS && colours.contains(&WHITE)
    })?;
    session.seconds()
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
        let csv = |mean| format!("scene,mean_us\r\nfruit,{mean}\r\n");
        let expected = "\
| PC    | scene | mean_us |
| ----- | ----- | ------- |
| floor | fruit |    9000 |
| fast  | fruit |     500 |
";
        assert_eq!(table(&[("floor", csv(9000)), ("fast", csv(500))]), expected);
    }
}
