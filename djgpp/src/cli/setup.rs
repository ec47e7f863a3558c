//! `cargo dos setup`.

use anyhow::Result;
use clap::Args;
use twoup_bridge::dpmi;
use twoup_bridge::process::status;
use twoup_bridge::tools::plan::{self, Step};
use twoup_bridge::tools::{CHROMIUM, NPM};

use crate::program::Program;
use crate::{cwsdpmi, web};

#[derive(Args)]
pub struct Options {
    /// Also download the DPMI host CWSDPMI r7 from its maker
    #[arg(long)]
    cwsdpmi: bool,
    /// Only say what would be set up
    #[arg(long)]
    dry_run: bool,
}

pub fn execute(options: &Options) -> Result<()> {
    let mut steps = plan::lacking()?;
    if Program::release().is_ok_and(|program| web::exists(&program)) {
        steps.extend(plan::packages(&[NPM, CHROMIUM]));
    }
    if options.cwsdpmi && dpmi::downloaded_cwsdpmi().is_none() {
        let what =
            format!("CWSDPMI r7: downloaded into the cache with curl, from {}", cwsdpmi::URL);
        steps.push(Step { what, run: Box::new(cwsdpmi::install) });
    }
    for step in &steps {
        status("Will set up", &step.what);
    }
    if options.dry_run && !steps.is_empty() {
        return Ok(());
    }
    steps.into_iter().try_for_each(|step| (step.run)())?;
    status("Ready", "to build, run and test for DOS");
    Ok(())
}
