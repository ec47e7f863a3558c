//! Gives each simulated PC the smallest heap that start-up accepts, with the allocator of the DOS
//! build. When one runs out, the test ends as the game would: "memory allocation failed".

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use talc::TalcCell;
use talc::source::Manual;
use twoup::gfx::PIXELS;
use twoup::host::is_program_allocating;
use twoup::platform::SMALLEST_HEAP;

const SIZE: usize = SMALLEST_HEAP as usize;
/// One for each start of the program, as none is used twice.
const COUNT: usize = 32;

struct Arena(Mutex<Heap>);

struct Heap {
    talc: TalcCell<Manual>,
    used: usize,
    peak: usize,
}

impl Heap {
    /// A pop-up does without its copy of the screen if there is no room, so that is not counted.
    fn count(&mut self, freed: usize, taken: usize) {
        let needed = |size| if size == PIXELS { 0 } else { size };
        self.used = self.used + needed(taken) - needed(freed);
        self.peak = self.peak.max(self.used);
    }
}

// SAFETY: the lock lets one thread in at a time.
unsafe impl Sync for Arena {}

static mut MEMORY: [[u8; SIZE]; COUNT] = [[0; SIZE]; COUNT];
static ARENAS: [Arena; COUNT] =
    [const { Arena(Mutex::new(Heap { talc: TalcCell::new(Manual), used: 0, peak: 0 })) }; COUNT];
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
        unsafe { ARENAS[number].0.lock().unwrap().talc.claim(start_of(number), SIZE) };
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
        if !is_program_allocating() {
            return unsafe { System.alloc(layout) };
        }
        let mut heap = own_arena().0.lock().unwrap();
        let block = unsafe { heap.talc.alloc(layout) };
        heap.count(0, if block.is_null() { 0 } else { layout.size() });
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        let Some(arena) = arena_of(block) else { return unsafe { System.dealloc(block, layout) } };
        let mut heap = arena.0.lock().unwrap();
        heap.count(layout.size(), 0);
        unsafe { heap.talc.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let Some(arena) = arena_of(block) else {
            return unsafe { System.realloc(block, layout, size) };
        };
        let mut heap = arena.0.lock().unwrap();
        let block = unsafe { heap.talc.realloc(block, layout, size) };
        heap.count(layout.size(), if block.is_null() { layout.size() } else { size });
        block
    }
}

/// Prints the most that each PC has held so far, for `--nocapture`.
pub fn report() {
    let used = &ARENAS[..TAKEN.load(Ordering::Relaxed)];
    let peaks: Vec<usize> = used.iter().map(|arena| arena.0.lock().unwrap().peak / 1024).collect();
    assert!(!peaks.is_empty(), "the program has not allocated from an arena");
    println!("Peaks in KB, of {}: {peaks:?}", SIZE / 1024);
}
