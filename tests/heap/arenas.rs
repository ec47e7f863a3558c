//! Gives each simulated PC the smallest heap that start-up accepts, with the allocator of the DOS
//! build. When one runs out, the test ends as the game would: "memory allocation failed".

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use talc::TalcCell;
use talc::source::Manual;
use twoup::host::is_program_allocating;
use twoup::platform::SMALLEST_HEAP;

const SIZE: usize = SMALLEST_HEAP as usize;
/// One for each start of the program, as none is used twice.
const COUNT: usize = 32;

struct Arena(Mutex<TalcCell<Manual>>);

// SAFETY: the lock lets one thread in at a time.
unsafe impl Sync for Arena {}

static mut MEMORY: [[u8; SIZE]; COUNT] = [[0; SIZE]; COUNT];
static ARENAS: [Arena; COUNT] = [const { Arena(Mutex::new(TalcCell::new(Manual))) }; COUNT];
static TAKEN: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    static OWN: Cell<Option<usize>> = const { Cell::new(None) };
}

fn start_of(arena: usize) -> *mut u8 {
    (&raw mut MEMORY).cast::<u8>().wrapping_add(arena * SIZE)
}

fn own_arena() -> &'static Arena {
    let number = OWN.get().unwrap_or_else(|| {
        let number = TAKEN.fetch_add(1, Ordering::Relaxed);
        // SAFETY: no other thread gets this number, and so this memory.
        unsafe { ARENAS[number].0.lock().unwrap().claim(start_of(number), SIZE) };
        OWN.set(Some(number));
        number
    });
    &ARENAS[number]
}

fn arena_of(block: *mut u8) -> Option<&'static Arena> {
    ARENAS.get(block.addr().wrapping_sub(start_of(0).addr()) / SIZE)
}

pub struct Arenas;

// SAFETY: a block goes back to the allocator that it came from.
unsafe impl GlobalAlloc for Arenas {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if is_program_allocating() {
            unsafe { own_arena().0.lock().unwrap().alloc(layout) }
        } else {
            unsafe { System.alloc(layout) }
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match arena_of(block) {
            Some(arena) => unsafe { arena.0.lock().unwrap().dealloc(block, layout) },
            None => unsafe { System.dealloc(block, layout) },
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        match arena_of(block) {
            Some(arena) => unsafe { arena.0.lock().unwrap().realloc(block, layout, size) },
            None => unsafe { System.realloc(block, layout, size) },
        }
    }
}

pub fn have_been_used() -> bool {
    TAKEN.load(Ordering::Relaxed) > 0
}
