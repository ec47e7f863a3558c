//! `/CRASH:PANIC` and `/CRASH:FAULT`, which show that a crash leaves the PC in order.

use core::arch::asm;

/// About a second of frames, by when sound and mouse are running too.
const POLLS_TO_LIVE: u32 = 70;

#[derive(Clone, Copy)]
enum Kind {
    Panic,
    Fault,
}

pub struct Plan {
    kind: Kind,
    polls_left: u32,
}

impl Plan {
    /// Splits the switch off the front of the command line, if it is there.
    pub fn take_from(command_line: &str) -> (Option<Self>, &str) {
        for (switch, kind) in [("/CRASH:PANIC", Kind::Panic), ("/CRASH:FAULT", Kind::Fault)] {
            if let Some((first, rest)) = command_line.split_at_checked(switch.len())
                && first.eq_ignore_ascii_case(switch)
                && matches!(rest.bytes().next(), None | Some(b' '))
            {
                return (Some(Self { kind, polls_left: POLLS_TO_LIVE }), rest.trim_ascii_start());
            }
        }
        (None, command_line)
    }

    /// Called each time the keyboard is polled.
    #[cold]
    pub fn count_down(&mut self) {
        self.polls_left -= 1;
        match self.kind {
            _ if self.polls_left > 0 => {}
            Kind::Panic => panic!("/CRASH:PANIC asked for it"),
            // SAFETY: the fault handler takes over and never comes back.
            Kind::Fault => unsafe { asm!("div {:e}", in(reg) 0, options(noreturn)) },
        }
    }
}
