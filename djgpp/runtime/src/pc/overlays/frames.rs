//! The pieces of the heap that hold pages, and which of them is to make room.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::Cell;
use core::slice;

use super::super::sys;

const BYTES: usize = sys::FRAME_BYTES as usize;
const MARK: u32 = u32::from_le_bytes(*b"\xF7Frm");
const NO_PAGE: usize = usize::MAX;

/// `cargo dos profile` finds the first three fields in the emulator's memory.
#[repr(C)]
pub struct Frame {
    mark: u32,
    /// In the code segment.
    pub address: u32,
    page: Cell<usize>,
    pub start: *mut u8,
    pub last_used: Cell<u64>,
    /// When a lead last asked for its page.
    pub last_led: Cell<u64>,
    /// Whether the gates to its page are open.
    pub is_open: Cell<bool>,
    /// Whether a call may return to it, as [`Frames::note_returns`] last found.
    is_awaited: Cell<bool>,
    holders: Cell<u32>,
}

impl Frame {
    /// `None` if the host does not let the code segment reach it.
    fn new(data_to_code: u32) -> Option<Self> {
        let start = vec![0; BYTES].leak().as_mut_ptr();
        let address = (start.addr() as u32).wrapping_add(data_to_code);
        // SAFETY: it changes no memory.
        unsafe { sys::dpmi_reach_code(address + (sys::FRAME_BYTES - 1)) }.then_some(Self {
            mark: MARK,
            address,
            page: Cell::new(NO_PAGE),
            start,
            last_used: Cell::new(0),
            last_led: Cell::new(0),
            is_open: Cell::new(false),
            is_awaited: Cell::new(false),
            holders: Cell::new(0),
        })
    }

    pub fn page(&self) -> Option<usize> {
        Some(self.page.get()).filter(|&page| page != NO_PAGE)
    }

    /// # Safety
    ///
    /// It must be empty, or else be [`Frames::least_needed`] and have no open gate.
    pub unsafe fn fill(&self, page: usize, read: impl FnOnce(&mut [u8])) {
        // SAFETY: nothing else can reach the bytes.
        read(unsafe { slice::from_raw_parts_mut(self.start, BYTES) });
        self.page.set(page);
        self.last_led.set(0);
    }

    pub fn while_held<T>(&self, work: impl FnOnce() -> T) -> T {
        self.holders.update(|count| count + 1);
        let result = work();
        self.holders.update(|count| count - 1);
        result
    }

    /// Whether a CALL may end there. An indirect one is FFh with a 2 in the next byte's middle.
    fn follows_call(&self, offset: usize) -> bool {
        // SAFETY: the offset lies in the frame, which is not being filled.
        let code = unsafe { slice::from_raw_parts(self.start, offset) };
        let last = |length: usize| &code[offset.saturating_sub(length)..];
        matches!(last(5), [0xE8, ..])
            || last(7).array_windows().any(|&[opcode, mode]| opcode == 0xFF && mode >> 3 & 7 == 2)
    }
}

/// In order of address.
pub struct Frames(Vec<Frame>);

impl Frames {
    pub fn new(count: usize) -> Option<Self> {
        // SAFETY: start-up filled it in, and these calls change no memory.
        let data_to_code = unsafe {
            sys::dpmi_data_base().wrapping_sub(sys::dpmi_segment_base(sys::image.code_alias))
        };
        let mut frames = Vec::<Frame>::with_capacity(count);
        for _ in 0..count {
            let frame = Frame::new(data_to_code)?;
            frames.insert(frames.partition_point(|it| it.address < frame.address), frame);
        }
        Some(Self(frames))
    }

    pub fn all(&self) -> &[Frame] {
        &self.0
    }

    pub fn holding(&self, page: usize) -> Option<&Frame> {
        self.0.iter().find(|frame| frame.page.get() == page)
    }

    /// The frame and the offset of an address, which may be that of a frame's end.
    fn around(&self, address: u32) -> Option<(&Frame, usize)> {
        let frame = self.0[..self.0.partition_point(|it| it.address <= address)].last()?;
        Some((frame, (address - frame.address) as usize)).filter(|it| it.1 <= BYTES)
    }

    pub fn address_in_map(&self, address: u32) -> Option<u32> {
        let (frame, offset) = self.around(address)?;
        Some(sys::FIRST_PAGE + frame.page()? as u32 * sys::FRAME_SIZE + offset as u32)
    }

    /// Finds the frames that calls will return to. A word that only looks like a return address
    /// keeps its page in memory for nothing, which does no other harm.
    pub fn note_returns(&self, stack: &[u32]) {
        self.0.iter().for_each(|frame| frame.is_awaited.set(false));
        for (frame, offset) in stack.iter().filter_map(|&word| self.around(word)) {
            if frame.follows_call(offset) {
                frame.is_awaited.set(true);
            }
        }
    }

    pub fn empty(&self) -> Option<&Frame> {
        self.holding(NO_PAGE)
    }

    /// The one that has gone unused for longest, of those that may be filled anew.
    pub fn least_needed(&self, may_go: impl Fn(&Frame) -> bool) -> Option<&Frame> {
        let free = self.0.iter().filter(|it| !it.is_awaited.get() && it.holders.get() == 0);
        free.filter(|it| may_go(it)).min_by_key(|frame| frame.last_used.get())
    }
}
