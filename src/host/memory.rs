//! Tells the program's allocations from those of the simulated hardware, for an allocator that
//! holds the program to a DOS heap.

use core::cell::Cell;

std::thread_local! {
    static IS_PROGRAM: Cell<bool> = const { Cell::new(false) };
}

/// Whether what this thread allocates now would come from the heap under DOS.
pub fn is_program_allocating() -> bool {
    IS_PROGRAM.get()
}

/// Decides whose the allocations are, until it is dropped.
pub(super) struct Owner {
    was_program: bool,
}

impl Owner {
    pub fn program() -> Self {
        Self { was_program: IS_PROGRAM.replace(true) }
    }

    pub fn hardware() -> Self {
        Self { was_program: IS_PROGRAM.replace(false) }
    }
}

impl Drop for Owner {
    fn drop(&mut self) {
        IS_PROGRAM.set(self.was_program);
    }
}
