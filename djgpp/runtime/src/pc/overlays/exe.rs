//! The pages as the EXE holds them.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec;
use core::cell::RefCell;

use dos_platform::ExitCode;

use super::super::{console, disk, display, exit, process, sys, title};
use super::prompt;

const FIELD: usize = size_of::<u32>();

pub struct Exe {
    path: String,
    pages: &'static [sys::StoredPage],
    record: RefCell<Box<[u8]>>,
}

impl sys::StoredPage {
    fn branch_bytes(&self) -> usize {
        usize::from(self.branches) * size_of::<u16>()
    }

    fn record_size(&self) -> usize {
        (self.branch_bytes() + usize::from(self.packed_size)).next_multiple_of(FIELD)
    }
}

impl Exe {
    pub fn new(pages: &'static [sys::StoredPage]) -> Self {
        let longest = pages.iter().map(sys::StoredPage::record_size).max().unwrap_or(0);
        Self { path: process::own_path(), pages, record: RefCell::new(vec![0; longest].into()) }
    }

    pub fn is_on_fixed_disk(&self) -> bool {
        disk::is_fixed(&self.path)
    }

    /// Ends the program if the EXE has been cut short, which is better found out at the start.
    pub fn check_end(&self) {
        if self.pages.last().is_some_and(|last| !self.read_record(last)) {
            give_up();
        }
    }

    /// Reads a page into a frame at this address of the code segment.
    pub fn read(&self, page: usize, frame: &mut [u8], address: u32) {
        let page = &self.pages[page];
        let is_read = self.read_record(page)
            || display::is_in_graphics() && prompt::ask_for_disk(frame, || self.read_record(page));
        if !is_read {
            give_up();
        }
        let record = self.record.borrow();
        let (branches, packed) = record.split_at(page.branch_bytes());
        // SAFETY: the sum shows that it is the linker's block, and a page fits a frame.
        unsafe { sys::lz4_unpack(frame.as_mut_ptr(), packed.as_ptr(), page.packed_size.into()) };
        for &offset in branches.as_chunks().0 {
            let offset = u16::from_le_bytes(offset);
            let next_instruction = address + u32::from(offset) + FIELD as u32;
            if let Some(field) = frame[offset.into()..].first_chunk_mut() {
                *field = u32::from_le_bytes(*field).wrapping_sub(next_instruction).to_le_bytes();
            }
        }
    }

    /// The file is opened for each, as the disk may have been changed. The sum tells another
    /// version of the program from this one.
    fn read_record(&self, page: &sys::StoredPage) -> bool {
        let record = &mut self.record.borrow_mut()[..page.record_size()];
        disk::read_part(&self.path, page.in_file, record) == Ok(true) && {
            let dwords = record.as_chunks().0.iter().map(|&dword| u32::from_le_bytes(dword));
            dwords.fold(0, u32::wrapping_add) == page.sum_of_dwords
        }
    }
}

fn give_up() -> ! {
    exit::restore();
    console::report(format_args!(
        "{} cannot read all of its EXE file. Put its disk in, or copy it again.\n",
        title()
    ));
    exit::exit(ExitCode::BadInput)
}
