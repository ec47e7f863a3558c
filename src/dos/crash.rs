//! `/CRASH:PANIC` and `/CRASH:FAULT`, which show that a crash leaves the PC in order.

use dos_runtime::drill;

/// About a second of frames, by when sound and mouse are running too.
const POLLS_TO_LIVE: u32 = 70;

const SWITCHES: [(&str, drill::Crash); 2] =
    [("/CRASH:PANIC", || panic!("/CRASH:PANIC asked for it")), ("/CRASH:FAULT", drill::fault)];

/// Obeys a switch at the front of the command line, and returns the rest.
pub(super) fn take_switch(command_line: &str) -> &str {
    let (first, rest) = command_line.split_once(' ').unwrap_or((command_line, ""));
    for (switch, crash) in SWITCHES {
        if first.eq_ignore_ascii_case(switch) {
            drill::crash_after(POLLS_TO_LIVE, crash);
            return rest.trim_ascii_start();
        }
    }
    command_line
}
