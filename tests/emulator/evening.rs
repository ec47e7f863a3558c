//! The Evening in the real executable.

use crate::support::*;

#[test]
fn the_demo_prints_the_lines_that_the_host_build_prints() -> Result<()> {
    const ARGUMENTS: &str = "EVENING /DEMO /FAST /SEED:7";
    let outcome = Pc::fast().run(ARGUMENTS)?;
    let mut host = twoup::host::Pc::default();
    host.run(ARGUMENTS);
    assert!(host.output.contains("\nevening result="), "{}", host.output);
    assert_eq!(Vec::from_iter(outcome.output.lines()), Vec::from_iter(host.output.lines()));
    assert_eq!(outcome.errorlevel, 0);
    Ok(())
}
