//! What DOS told the program: its command line, its environment and its own path.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use dos_platform::cp437;

use super::real_mode::DosBlock;
use super::sys;

const PSP_SIZE: usize = 0x100;
const PSP_ENVIRONMENT: usize = 0x2C;
const PSP_TAIL_LENGTH: usize = 0x80;
const LONGEST_TAIL: u8 = 126;
const LARGEST_ENVIRONMENT: usize = 0x8000;

fn block_behind(selector: u16, size: usize) -> DosBlock {
    // SAFETY: this module only reads.
    unsafe { DosBlock::at((sys::dpmi_segment_base(selector) >> 4) as u16, size) }
}

fn psp() -> DosBlock {
    // SAFETY: start-up filled it in, and nothing changes it.
    block_behind(unsafe { sys::stub_info.psp_selector }, PSP_SIZE)
}

pub(super) fn command_line() -> String {
    let psp = psp();
    let mut tail = vec![0; psp.byte(PSP_TAIL_LENGTH).min(LONGEST_TAIL).into()];
    psp.read(PSP_TAIL_LENGTH + 1, &mut tail);
    cp437::decode(tail.trim_ascii())
}

/// The environment block: variables, an empty string, a 16-bit count and the program's path.
struct Environment {
    block: DosBlock,
    position: usize,
}

impl Environment {
    fn open() -> Self {
        // The DPMI host has put a selector where DOS keeps the segment.
        let block = block_behind(psp().word(PSP_ENVIRONMENT), LARGEST_ENVIRONMENT);
        Self { block, position: 0 }
    }

    /// `None` for an empty one.
    fn next_string(&mut self) -> Option<String> {
        let rest = (self.position..self.block.size()).map(|offset| self.block.byte(offset));
        let bytes: Vec<u8> = rest.take_while(|&byte| byte != 0).collect();
        self.position += bytes.len() + 1;
        (!bytes.is_empty()).then(|| cp437::decode(&bytes))
    }
}

/// The value of an environment variable. DOS keeps their names in upper case.
pub fn variable(name: &str) -> Option<String> {
    let mut environment = Environment::open();
    loop {
        let entry = environment.next_string()?;
        if let Some(value) = entry.strip_prefix(name).and_then(|rest| rest.strip_prefix('=')) {
            return Some(value.into());
        }
    }
}

/// The EXE's, as DOS was given it.
pub(super) fn own_path() -> String {
    let mut environment = Environment::open();
    if environment.next_string().is_none() {
        // Even an environment with no variables ends in two zeros.
        environment.position += 1;
    } else {
        while environment.next_string().is_some() {}
    }
    environment.position += size_of::<u16>();
    environment.next_string().unwrap_or_default()
}

/// The folder that holds the EXE, ending in a backslash.
pub(super) fn home() -> String {
    let mut path = own_path();
    while !path.ends_with(['\\', '/', ':']) && path.pop().is_some() {}
    // A loader may have given DOS a bare name, or a drive and a name.
    if !path.ends_with('\\') {
        path.push_str(".\\");
    }
    path
}
