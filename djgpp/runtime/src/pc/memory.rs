//! The heap and the stack: claimed and locked once at start-up so that nothing is paged in play.
//!
//! A 2 MB PC has less than 1 MB of extended memory, and CWSDPMI would rather swap to disk than use
//! the 640 KB below it. So whatever does not fit above is taken from DOS.

use alloc::vec;
use core::alloc::{GlobalAlloc, Layout};
use core::{fmt, ptr, slice};

use talc::TalcCell;
use talc::source::Manual;

use super::hardware::Global;
use super::real_mode::{self, DosBlock};
use super::{overlays, program, sys, title};

const KB: u32 = 1024;
/// Each part of the heap is a multiple of this.
const GRAIN: u32 = 4 * KB;
/// Left to the host, for its own tables.
const HOST_RESERVE: u32 = 4 * KB;
/// Left to DOS, for network buffers.
const DOS_RESERVE: u32 = 16 * KB;

/// What a stack holds where it has not been used. Zero would not do, as zeroed buffers are common.
const UNUSED: u32 = 0x57AC_F100;
/// The main stack has overflowed if any of so many words at its floor has changed.
const GUARD_WORDS: usize = 64;
/// Unused, under the stack. A small overflow then spoils nothing that its report needs, such as code.
const STACK_MARGIN: u32 = 4 * KB;

static STACK_FLOOR: Global<*const u32> = Global::new(&UNUSED);
static HEAP_SIZE: Global<usize> = Global::new(0);

struct Heap(TalcCell<Manual>);

// SAFETY: there is one thread, and interrupt handlers may not allocate.
unsafe impl Sync for Heap {}

// SAFETY: every call goes straight to Talc.
unsafe impl GlobalAlloc for Heap {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe { self.0.alloc(layout) }
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { self.0.dealloc(block, layout) }
    }

    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        unsafe { self.0.realloc(block, layout, new_size) }
    }
}

#[global_allocator]
static HEAP: Heap = Heap(TalcCell::new(Manual));

pub struct Shortage;

impl fmt::Display for Shortage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // SAFETY: start-up filled it in, and nothing changes it.
        let sys::Image { code_end, data_start, data_end, .. } = unsafe { sys::image };
        let sys::Program { smallest_heap, stack_size, .. } = *program();
        let claimed =
            smallest_heap + stack_size + STACK_MARGIN + overlays::directory().smallest_room;
        let rest = data_end - data_start + claimed + HOST_RESERVE + DOS_RESERVE;
        write!(
            f,
            "Not enough memory: {} needs {} KB of extended memory, and {} KB more\n\
             of either kind. Remove a disk cache or other resident program and try again.",
            title(),
            code_end.div_ceil(KB),
            rest.div_ceil(KB)
        )
    }
}

/// Returns how much of the heap is the overlays'. They get what the program can spare.
pub fn start() -> Result<u32, Shortage> {
    // SAFETY: start-up filled it in, and these calls change no memory.
    let (code_end, block_end) = unsafe {
        let sys::Image { code_end, data_start, data_end, code_alias, .. } = sys::image;
        let (code, data) = (sys::dpmi_segment_base(code_alias), sys::dpmi_data_base());
        require(
            lock(code, code_end) && lock(data.wrapping_add(data_start), data_end - data_start),
        )?;
        (code + code_end, code + sys::dpmi_segment_limit(code_alias) + 1)
    };
    let sys::Program { smallest_heap, largest_heap, stack_size, .. } = *program();
    let sys::Overlays { smallest_room, largest_room, .. } = *overlays::directory();
    let mut wanted = Wanted(largest_heap + stack_size + STACK_MARGIN + largest_room);
    wanted.take_extended(code_end, block_end);
    wanted.take_from_dos(DOS_RESERVE);
    if wanted.0 >= GRAIN {
        real_mode::with_upper_memory(|| while wanted.take_from_dos(0) {});
    }
    let room = largest_room.saturating_sub(wanted.0).max(smallest_room);
    let heap = (largest_heap + largest_room).saturating_sub(wanted.0 + room);
    HEAP_SIZE.set(heap as usize);
    require(heap >= smallest_heap).and(Ok(room))
}

/// The bytes of heap that this PC gave the program: from `heap-kb` to `max-heap-kb`. They may lie
/// in several pieces.
pub fn heap_size() -> usize {
    HEAP_SIZE.get()
}

fn require(success: bool) -> Result<(), Shortage> {
    if success { Ok(()) } else { Err(Shortage) }
}

/// The first megabyte is never paged, and CWSDPMI refuses to lock it.
fn lock(linear: u32, size: u32) -> bool {
    // SAFETY: it changes no memory.
    linear < 1024 * KB || unsafe { sys::dpmi_lock(linear, size) }
}

/// The bytes that the heap still lacks.
struct Wanted(u32);

impl Wanted {
    fn share_of(&self, available: u32) -> u32 {
        available.min(self.0) / GRAIN * GRAIN
    }

    /// The stub rounds the code's block up to a multiple of 64 KB, so its end is free too.
    fn take_extended(&mut self, code_end: u32, block_end: u32) {
        let spare = self.share_of(block_end - code_end);
        let is_usable = reach(block_end - spare, spare).is_some() && lock(block_end - spare, spare);
        let spare = if is_usable { spare } else { 0 };
        // SAFETY: the one block is unused, the other is new, and neither is ever freed.
        unsafe {
            let available = sys::dpmi_lockable_bytes().saturating_sub(HOST_RESERVE);
            let size = self.share_of(spare + available) - spare;
            let linear = if size > 0 { sys::dpmi_allocate(size) } else { 0 };
            let size = if linear != 0 && lock(linear, size) { size } else { 0 };
            if linear == block_end {
                self.claim(block_end - spare, spare + size);
            } else {
                self.claim(block_end - spare, spare);
                self.claim(linear, size);
            }
        }
    }

    /// Takes DOS's largest free block, less `reserve`, and says whether there was one.
    fn take_from_dos(&mut self, reserve: u32) -> bool {
        let size = self.share_of((DosBlock::largest_free() as u32).saturating_sub(reserve));
        let block = if size > 0 { DosBlock::allocate(size as usize) } else { None };
        // SAFETY: the block is new, and is never freed.
        block.inspect(|block| unsafe { self.claim(block.linear(0, 0), size) }).is_some()
    }

    unsafe fn claim(&mut self, linear: u32, size: u32) {
        // SAFETY: the caller owns the region.
        let claim = |start| unsafe { HEAP.0.claim(start, size as usize) };
        if reach(linear, size).and_then(claim).is_some() {
            self.0 -= size;
        }
    }
}

/// Widens the data segment to a region, if the host allows, and gives its place there. Memory below
/// the segment's base has an offset near 4 GB, which wraps round to it.
fn reach(linear: u32, size: u32) -> Option<*mut u8> {
    // SAFETY: neither call changes memory.
    let offset = linear.wrapping_sub(unsafe { sys::dpmi_data_base() });
    let has_no_null = offset != 0 && offset.checked_add(size).is_some();
    // SAFETY: as above.
    (size > 0 && has_no_null && unsafe { sys::dpmi_reach(offset + size - 1) })
        .then(|| ptr::with_exposed_provenance_mut(offset as usize))
}

/// `routine` must not return.
pub fn run_on_main_stack(routine: extern "C" fn()) -> ! {
    let words = (STACK_MARGIN + program().stack_size) as usize / size_of::<u32>();
    let stack = vec![UNUSED; words].leak().as_mut_ptr_range();
    STACK_FLOOR.set(stack.start.wrapping_byte_add(STACK_MARGIN as usize));
    // SAFETY: nothing else has that memory, and nothing on the old stack is used again.
    unsafe { sys::run_on_stack(stack.end.cast(), Some(routine)) }
}

/// The words of the main stack from `word` up. There are none if that lies on another stack.
///
/// # Safety
///
/// They must not change while the slice is in use.
pub unsafe fn main_stack_from(word: *const u32) -> &'static [u32] {
    let below =
        word.addr().wrapping_sub(STACK_FLOOR.get().addr()).wrapping_add(STACK_MARGIN as usize);
    let size = ((STACK_MARGIN + program().stack_size) as usize).saturating_sub(below);
    // SAFETY: they lie in the stack, which was filled as it was made.
    unsafe { slice::from_raw_parts(word, size / size_of::<u32>()) }
}

/// There is no guard page, but a stack that has overflowed has most likely written to its floor.
/// This look is quick enough for every frame.
pub fn check_stack() {
    check_stack_word(0);
}

pub fn check_stack_thoroughly() {
    (0..GUARD_WORDS).for_each(check_stack_word);
}

fn check_stack_word(index: usize) {
    // SAFETY: the stack is never freed, and is larger than its guard.
    let word = unsafe { STACK_FLOOR.get().add(index).read_volatile() };
    assert!(word == UNUSED, "the stack overflowed: raise stack-kb");
}
