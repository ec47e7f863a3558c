//! Calls into DOS, the BIOS and drivers, and the memory below 1 MB that they can see.
//!
//! The go32 stub leaves us the 16 KB that it ran in. They hold the handlers of `csrc/resident.S`,
//! a stack for real-mode calls and the transfer buffer, in that order.

use core::slice;

use super::sys;
/// The registers of a real-mode call, as DPMI lays them out. Each field is named after its register.
pub use super::sys::Registers;

const PARAGRAPH: usize = 16;
const RESIDENT_SIZE: usize = 128;
const STACK_TOP: usize = 2048;

const CARRY: u16 = 0x0001;
const INTERRUPTS_ON: u16 = 0x0200;

const SET_BREAK_VECTOR: u16 = 0x2523;
const SET_CRITICAL_VECTOR: u16 = 0x2524;
const ALLOCATE_MEMORY: u16 = 0x4800;
/// Each is followed by the function that sets it.
const GET_STRATEGY: u16 = 0x5800;
const GET_UPPER_LINK: u16 = 0x5802;
const UPPER_MEMORY_ONLY: u16 = 0x40;

impl Registers {
    /// With every other register zero.
    pub fn with_ax(ax: u16) -> Self {
        Self { ax, ..Self::default() }
    }

    /// The carry flag, by which DOS reports failure.
    pub fn carry(&self) -> bool {
        self.flags & CARRY != 0
    }

    fn prepared(mut self) -> Self {
        (self.ss, self.sp) = (resident().segment, STACK_TOP as u16);
        self.flags = INTERRUPTS_ON;
        self
    }
}

/// A real-mode address.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct FarPointer {
    /// In paragraphs of 16 bytes.
    pub segment: u16,
    /// In bytes from the start of the segment.
    pub offset: u16,
}

impl FarPointer {
    /// Where a real-mode interrupt vector points.
    pub fn vector(number: u8) -> Self {
        let entry = Self { segment: 0, offset: u16::from(number) * 4 };
        let [offset_low, offset_high, segment_low, segment_high] = entry.peek();
        Self {
            segment: u16::from_le_bytes([segment_low, segment_high]),
            offset: u16::from_le_bytes([offset_low, offset_high]),
        }
    }

    /// Whether both parts are zero.
    pub fn is_null(self) -> bool {
        self == Self::default()
    }

    /// The bytes that it points at.
    pub fn peek<const N: usize>(self) -> [u8; N] {
        let mut bytes = [0; N];
        // SAFETY: the block is only read.
        unsafe { DosBlock::at(self.segment, 0x1_0000) }.read(self.offset.into(), &mut bytes);
        bytes
    }
}

/// Memory below 1 MB that starts on a segment. Access outside it panics.
#[derive(Clone, Copy)]
pub struct DosBlock {
    segment: u16,
    size: usize,
}

impl DosBlock {
    /// The memory is not cleared. DOS takes it back at exit.
    pub fn allocate(size: usize) -> Option<Self> {
        let paragraphs = size.div_ceil(PARAGRAPH).try_into().ok()?;
        // SAFETY: it changes no memory of ours.
        let segment = unsafe { sys::dpmi_allocate_dos(paragraphs) };
        (segment != 0).then_some(Self { segment, size })
    }

    /// The size in bytes of the largest block that DOS could give.
    pub fn largest_free() -> usize {
        let too_much = Registers { bx: u16::MAX, ..Registers::with_ax(ALLOCATE_MEMORY) };
        // SAFETY: DOS refuses, and says what it has.
        usize::from(unsafe { interrupt(0x21, too_much) }.bx) * PARAGRAPH
    }

    /// Memory that someone else has allocated.
    ///
    /// # Safety
    ///
    /// Whatever is written there must do its owner no harm.
    pub const unsafe fn at(segment: u16, size: usize) -> Self {
        Self { segment, size }
    }

    /// Where it starts.
    pub const fn segment(self) -> u16 {
        self.segment
    }

    /// In bytes.
    pub const fn size(self) -> usize {
        self.size
    }

    /// The linear address of a part of the block.
    #[inline]
    pub fn linear(self, offset: usize, length: usize) -> u32 {
        assert!(offset <= self.size && length <= self.size - offset, "outside a DOS block");
        (usize::from(self.segment) * PARAGRAPH + offset) as u32
    }

    /// Copies bytes out of the block.
    #[inline]
    pub fn read(self, offset: usize, into: &mut [u8]) {
        let linear = self.linear(offset, into.len());
        // SAFETY: both ranges are in bounds.
        unsafe { sys::low_memory_read(into.as_mut_ptr().cast(), linear, into.len() as u32) }
    }

    /// Copies bytes into the block.
    #[inline]
    pub fn write(self, offset: usize, bytes: &[u8]) {
        let linear = self.linear(offset, bytes.len());
        // SAFETY: both ranges are in bounds.
        unsafe { sys::low_memory_write(linear, bytes.as_ptr().cast(), bytes.len() as u32) }
    }

    /// The byte at this offset.
    #[inline]
    pub fn byte(self, offset: usize) -> u8 {
        let mut byte = 0;
        self.read(offset, slice::from_mut(&mut byte));
        byte
    }

    /// Little-endian.
    #[inline]
    pub fn word(self, offset: usize) -> u16 {
        let mut bytes = [0; 2];
        self.read(offset, &mut bytes);
        u16::from_le_bytes(bytes)
    }
}

/// Raises a real-mode interrupt, on a stack of nearly 2 KB, and returns the registers after it.
///
/// # Safety
///
/// The vector must point at a handler, and the call must write only to DOS memory of ours.
pub unsafe fn interrupt(vector: u8, registers: Registers) -> Registers {
    let mut registers = registers.prepared();
    // SAFETY: promised by the caller.
    unsafe { sys::dpmi_real_interrupt(vector, &mut registers) };
    registers
}

/// Like [`interrupt`], for a routine that ends with a far return.
///
/// # Safety
///
/// As for [`interrupt`].
pub unsafe fn far_call(routine: FarPointer, registers: Registers) -> Registers {
    let mut registers =
        Registers { cs: routine.segment, ip: routine.offset, ..registers.prepared() };
    // SAFETY: promised by the caller.
    unsafe { sys::dpmi_real_call(&mut registers) };
    registers
}

/// Runs `work` with DOS allocating from the blocks above 640 KB, if it has any.
pub(super) fn with_upper_memory(work: impl FnOnce()) {
    // SAFETY: these functions take no buffer.
    let dos = |ax, bx| unsafe { interrupt(0x21, Registers { ax, bx, ..Registers::default() }) };
    let (link, strategy) = (dos(GET_UPPER_LINK, 0).ax & 0xFF, dos(GET_STRATEGY, 0).ax);
    if !dos(GET_UPPER_LINK + 1, 1).carry() {
        if !dos(GET_STRATEGY + 1, UPPER_MEMORY_ONLY).carry() {
            work();
        }
        dos(GET_STRATEGY + 1, strategy);
        dos(GET_UPPER_LINK + 1, link);
    }
}

/// For data on its way to or from one call. Any file or console call overwrites it, and so may
/// any call into an overlay.
pub fn transfer_buffer() -> DosBlock {
    // SAFETY: start-up filled it in, and nothing changes it.
    let stub = unsafe { sys::stub_info };
    DosBlock {
        segment: stub.buffer_segment + (STACK_TOP / PARAGRAPH) as u16,
        size: usize::from(stub.buffer_size) - STACK_TOP,
    }
}

/// The live copy of [`sys::Resident`].
pub(super) fn resident() -> DosBlock {
    // SAFETY: start-up filled it in, and nothing changes it.
    DosBlock { segment: unsafe { sys::stub_info.buffer_segment }, size: RESIDENT_SIZE }
}

/// The BIOS data area, for the fields that it leaves to whoever holds the keyboard or the screen.
pub(super) const BIOS_DATA: DosBlock = DosBlock { segment: 0x40, size: 0x100 };

pub(super) fn start() {
    // SAFETY: `size` covers the structure and its code. DOS puts both vectors back at exit.
    unsafe {
        sys::require_segment(sys::dpmi_map_low_memory());
        let (image, live) = (&raw const sys::resident, resident());
        let sys::Resident { size, break_handler, critical_error_handler, .. } = *image;
        live.write(0, slice::from_raw_parts(image.cast(), size.into()));
        // Through DOS: after DPMI's call for this, HDPMI crashes at the first critical error.
        for (ax, dx) in
            [(SET_BREAK_VECTOR, break_handler), (SET_CRITICAL_VECTOR, critical_error_handler)]
        {
            interrupt(0x21, Registers { ax, dx, ds: live.segment, ..Registers::default() });
        }
    }
}
