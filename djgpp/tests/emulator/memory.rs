//! The memory that a build says is left is really there, and little more is.

use anyhow::{Context, Result};
use twoup_bridge::emulator::{Host, Pc};

use crate::support::Demo;

/// Builds the project, and returns the KB that are left in all and for code.
pub fn left(demo: &Demo) -> Result<[u32; 2]> {
    let text = demo.cargo_dos(&["build"])?.text;
    let before = |words| text.split_once(words)?.0.rsplit(' ').next()?.parse().ok();
    let figures = before(" KB left on a 2 MB PC").zip(before(" KB of it for code"));
    Ok(figures.with_context(|| text.clone())?.into())
}

fn starts(demo: &Demo, host: &Host) -> Result<bool> {
    let pc = Pc::slow().host_without_swap(host).game(&demo.path("target/dos")).program("DEMO");
    Ok(pc.run("")?.output.starts_with("Hello"))
}

#[test]
fn a_program_can_grow_by_what_is_left() -> Result<()> {
    // The figures are CWSDPMI's. MINIDPMI, which is always at hand, leaves a little more.
    let mut hosts = Host::all()?;
    hosts.retain(|host| !matches!(host, Host::Hdpmi(_)));
    hosts.push(Host::Minidpmi);
    hosts.dedup();

    let demo = Demo::new()?;
    let [_, for_code] = left(&demo)?;
    let filler = format!(r#"".fill {}, 1, 0x90""#, (for_code - 1) * 1024);
    let grown = format!("unsafe {{ core::arch::asm!({filler}) }};\n    println!");
    demo.edit("src/lib.rs", "println!", &grown)?;
    let [in_all, for_code] = left(&demo)?;
    assert!(for_code <= 2, "{for_code} KB");

    let mut heap = 256;
    for (more, fits) in [(in_all / 4 * 4, true), (96, false)] {
        demo.edit("Cargo.toml", &format!("= {heap}"), &format!("= {}", heap + more))?;
        heap += more;
        demo.cargo_dos(&["build"])?.assert(0, if fits { "KB left on a 2 MB" } else { "too much" });
        for host in &hosts {
            assert_eq!(starts(&demo, host)?, fits, "with {heap} KB of heap under {host}");
        }
    }
    Ok(())
}

#[test]
fn a_stack_that_overflows_with_zeros_is_reported() -> Result<()> {
    let demo = Demo::new()?;
    let buffer = "core::hint::black_box(&mut [0_u8; 33 * 1024]);\n    println!";
    demo.edit("src/lib.rs", "println!", buffer)?;
    demo.cargo_dos(&["drive"])?.assert(3, "the stack overflowed");
    Ok(())
}
