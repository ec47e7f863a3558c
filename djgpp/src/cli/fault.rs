//! Turns the address in a fault report into a function's name.

use anyhow::Result;
use twoup_bridge::files;
use twoup_bridge::process::status;

use crate::program::Program;

/// Says where the program faulted, if its output holds a report.
pub fn explain(program: &Program, output: &str) -> Result<()> {
    if let Some(address) = reported_address(output) {
        let place = locate(&files::read_text(&program.map())?, address);
        status("Fault", format!("in {}", place.as_deref().unwrap_or("no function of the program")));
    }
    Ok(())
}

fn reported_address(output: &str) -> Option<u32> {
    u32::from_str_radix(output.split_once("at EIP=")?.1.get(..8)?, 16).ok()
}

fn locate(map: &str, address: u32) -> Option<String> {
    map.lines().find_map(|line| {
        let (start, rest) = line.split_once(' ')?;
        let (size, name) = rest.trim_start().split_once(' ')?;
        let offset = address.checked_sub(u32::from_str_radix(start, 16).ok()?)?;
        (offset < size.parse().ok()?).then(|| format!("{name}, {offset} bytes from its start"))
    })
}

#[test]
fn an_address_belongs_to_the_function_that_holds_it() {
    let map = "00001000     16 start\n00001010     32 <demo::A as demo::B>::c\n";
    let place = |report| locate(map, reported_address(report).unwrap());
    let found = place("CPU fault 0 (division error) at EIP=0000102F, error code 0000");
    assert_eq!(found.unwrap(), "<demo::A as demo::B>::c, 31 bytes from its start");
    assert_eq!([place("at EIP=00001030"), place("at EIP=00000FFF")], [None, None]);
}
