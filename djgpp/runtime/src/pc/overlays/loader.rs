//! Brings pages into frames, and opens their gates.
//!
//! Before a page makes room for another, all gates close. The next call into a page opens its gates
//! again, and so tells which pages are still in use.

use core::cell::Cell;
use core::ops::Range;
use core::slice;

use super::super::sys;
use super::directory;
use super::exe::Exe;
use super::frames::{Frame, Frames};

const GATE_SIZE: u32 = 5;
const CALL: u32 = 0xE8;
const JUMP: u32 = 0xE9;

pub struct Loader {
    pub frames: Frames,
    exe: Exe,
    gates: &'static [sys::Gate],
    /// One for each of the last gates.
    leads: &'static [sys::Lead],
    /// Goes on with each call of [`Self::bring_in`].
    clock: Cell<u64>,
    /// When the gates were last closed.
    closed_at: Cell<u64>,
}

impl Loader {
    pub fn new(room: u32) -> Option<Self> {
        let sys::Overlays { gates, gate_count, leads, lead_count, pages, page_count, .. } =
            *directory();
        // SAFETY: the linker wrote these tables, and nothing changes them.
        let (gates, leads, pages) = unsafe {
            (
                slice::from_raw_parts(gates, gate_count as usize),
                slice::from_raw_parts(leads, lead_count as usize),
                slice::from_raw_parts(pages, page_count as usize),
            )
        };
        let frames = Frames::new(((room - sys::LOADER_ROOM) / sys::FRAME_SIZE) as usize)?;
        Some(Self {
            frames,
            exe: Exe::new(pages),
            gates,
            leads,
            clock: Cell::new(1),
            closed_at: Cell::new(1),
        })
    }

    /// A floppy is slow to start and may be taken out, so it is read now if there is room for all.
    pub fn read_ahead(&self) {
        let pages = directory().page_count as usize;
        if self.frames.all().len() < pages || self.exe.is_on_fixed_disk() {
            self.exe.check_end();
        } else {
            self.bring_in(0..pages, 0, &[]);
        }
    }

    /// `stack` must hold every return address of the code that waits for this call.
    pub fn open_gate(&self, address: u32, stack: &[u32]) {
        let gate = gate_at(address);
        let page = usize::from(self.gates[gate].page);
        let lead = gate.checked_sub(self.first_lead()).map(|lead| self.leads[lead]);
        let pages = lead.map_or(page..page + 1, |it| it.first_page.into()..it.end_page.into());
        self.open(gate, self.bring_in(pages.clone(), page, stack));
        for frame in pages.filter_map(|page| self.frames.holding(page)) {
            if !frame.is_open.replace(true) {
                self.gates_of(frame).for_each(|gate| self.open(gate, frame));
            }
        }
    }

    /// Brings in the data behind a gate, and returns its frame and its start.
    pub fn fetch(&self, address: u32, stack: &[u32]) -> (&Frame, *const u8) {
        let sys::Gate { page, offset } = self.gates[gate_at(address)];
        let page = usize::from(page);
        let frame = self.bring_in(page..page + 1, page, stack);
        (frame, frame.start.wrapping_add(offset.into()))
    }

    /// Reads those that are missing. If not all fit, `needed` is among those that do, and its frame
    /// is returned.
    fn bring_in(&self, pages: Range<usize>, needed: usize, stack: &[u32]) -> &Frame {
        self.clock.update(|count| count + 2);
        let (now, closed_at) = (self.clock.get(), self.closed_at.get());
        let note_use = |frame: &Frame| {
            frame.last_used.set(now + u64::from(frame.page() == Some(needed)));
            if pages.len() > 1 {
                frame.last_led.set(now);
            }
        };
        pages.clone().filter_map(|page| self.frames.holding(page)).for_each(note_use);
        let mut knows_returns = false;
        for page in pages.clone().filter(|&page| self.frames.holding(page).is_none()) {
            let frame = self.frames.empty().or_else(|| {
                if !core::mem::replace(&mut knows_returns, true) {
                    self.frames.note_returns(stack);
                }
                // Two leads that do not both fit would otherwise push each other out for ever.
                let may_go = |frame: &Frame| page == needed || frame.last_led.get() < closed_at;
                self.frames.least_needed(may_go).inspect(|_| self.close_all())
            });
            if let Some(frame) = frame {
                // SAFETY: it is empty, or all gates are closed.
                unsafe { frame.fill(page, |bytes| self.exe.read(page, bytes, frame.address)) };
                note_use(frame);
            }
        }
        let frame = self.frames.holding(needed);
        frame.expect("calls will return to every page in memory: raise overlay-kb")
    }

    fn first_lead(&self) -> usize {
        self.gates.len() - self.leads.len()
    }

    /// Without those of leads, which only their own call opens.
    fn gates_of(&self, frame: &Frame) -> Range<usize> {
        let plain = &self.gates[..self.first_lead()];
        let before = |page| plain.partition_point(|gate| usize::from(gate.page) < page);
        frame.page().map_or(0..0, |page| before(page)..before(page + 1))
    }

    fn open(&self, gate: usize, frame: &Frame) {
        aim(gate, JUMP, frame.address + u32::from(self.gates[gate].offset));
    }

    fn close_all(&self) {
        self.closed_at.set(self.clock.get());
        let entry = (sys::overlay_entry as *const ()).addr() as u32;
        let open = self.frames.all().iter().filter(|frame| frame.is_open.take());
        let leads = self.first_lead()..self.gates.len();
        for gate in open.flat_map(|frame| self.gates_of(frame)).chain(leads) {
            aim(gate, CALL, entry);
        }
    }
}

fn gate_at(address: u32) -> usize {
    ((address - directory().first_gate) / GATE_SIZE) as usize
}

fn aim(gate: usize, opcode: u32, target: u32) {
    // SAFETY: it is one of the program's gates, and no interrupt handler goes through those.
    unsafe { sys::gate_aim(directory().first_gate + gate as u32 * GATE_SIZE, opcode, target) }
}
