/* What the C and assembly layer offers. bindgen generates the Rust side from this file. */

#ifndef RUNTIME_H
#define RUNTIME_H

#include <stdbool.h>
#include <stdint.h>

/* The linker writes this, at the start of the data. */
struct Program {
    uint32_t data_in_file; /* Where the EXE holds the data, or 0 if the stub has loaded it. */
    uint32_t smallest_heap, largest_heap, stack_size;
    uint8_t title[48]; /* ASCII, and ends in a zero. */
};

extern const struct Program program;

/* The memory that a page of an overlay takes, with the allocator's own. */
#define FRAME_SIZE 8192
#define FRAME_BYTES (FRAME_SIZE - 16)
/* Beside the frames, for a packed page and the loader's tables. */
#define LOADER_ROOM (12 * 1024)
/* The map counts the pages' addresses from here, one frame apart. */
#define FIRST_PAGE 0x1000000

/* The EXE holds the offsets of the page's branch fields as words, then the page as an LZ4 block,
 * then zeros up to a whole dword. */
struct StoredPage {
    uint32_t in_file, sum_of_dwords;
    uint16_t branches, packed_size;
};

/* The pages that a call of a lead brings in. */
struct Lead {
    uint16_t first_page, end_page;
};

/* Where a gate leads. */
struct Gate {
    uint16_t page, offset;
};

/* The linker writes this too. It is all zeros in a program with no overlays. */
struct Overlays {
    bool (*start)(uint32_t room);
    uint32_t first_gate; /* In the code. Each is one CALL or JMP. */
    const struct Gate *gates; /* In order of their pages, but those of the leads come last. */
    const struct Lead *leads;
    const struct StoredPage *pages;
    uint32_t gate_count, lead_count, page_count;
    uint32_t smallest_room, largest_room;
};

extern const struct Overlays overlays;

/* gates.S */

/* What a closed gate calls. It has dosovl_enter open the gate, and then goes through. */
void overlay_entry(void);

/* Makes a gate a CALL or a JMP to `target`. */
void gate_aim(uint32_t gate, uint32_t opcode, uint32_t target);

/* lz4.S */

/* It checks nothing, so the block must be sound and must fit. */
void lz4_unpack(uint8_t *to, const uint8_t *block, uint32_t block_size);

/* start.S */

/* The part of the go32 stub's information block that we use. */
struct StubInfo {
    uint16_t buffer_size; /* Of the DOS memory that held the stub and is now ours. */
    uint16_t buffer_selector;
    uint16_t buffer_segment;
    uint16_t psp_selector;
};

extern const struct StubInfo stub_info;

/* Offsets in the code segment and the data segment, which have different bases. */
struct Image {
    uint32_t code_end, data_start;
    uint32_t stored_end, data_end; /* Between these the data is all zeros. */
    uint16_t code_alias; /* A data selector for the stub's block, which holds the code. */
};

extern const struct Image image;

/* `routine` must not return. */
void run_on_stack(void *top, void (*routine)(void)) __attribute__((noreturn));

void dos_exit(uint8_t errorlevel) __attribute__((noreturn));

/* load.c */

/* Unless the host has made a segment, ends the program with a message. It needs nothing set up. */
void require_segment(bool is_made);

/* dpmi.c */

/* DPMI's real-mode call structure. */
struct Registers {
    uint16_t di, di_high, si, si_high, bp, bp_high, reserved, reserved_high;
    uint16_t bx, bx_high, dx, dx_high, cx, cx_high, ax, ax_high;
    uint16_t flags, es, ds, fs, gs, ip, cs, sp, ss;
};

/* Points FS at the first megabyte for good. Everything that touches DOS memory needs it. */
bool dpmi_map_low_memory(void);

uint32_t dpmi_segment_base(uint16_t selector);
uint32_t dpmi_segment_limit(uint16_t selector);
uint32_t dpmi_data_base(void);

/* Widens the data segment to reach offset `last`, and checks that the host really did. */
bool dpmi_reach(uint32_t last);

/* The same for the code segment. */
bool dpmi_reach_code(uint32_t last);

/* Bytes that can be allocated and locked without paging. */
uint32_t dpmi_lockable_bytes(void);

/* Returns a linear address, or 0. */
uint32_t dpmi_allocate(uint32_t size);

bool dpmi_lock(uint32_t linear, uint32_t size);

/* Returns a real-mode segment, or 0. */
uint16_t dpmi_allocate_dos(uint16_t paragraphs);

void dpmi_real_interrupt(uint8_t vector, struct Registers *registers);
void dpmi_real_call(struct Registers *registers);

/* memory.S */

void low_memory_read(void *to, uint32_t linear, uint32_t size);
void low_memory_write(uint32_t linear, const void *from, uint32_t size);

/* irq.c */

/* Runs with interrupts off on a 4 KB stack. It must not call DOS or allocate. The end of
 * interrupt is sent for it. */
typedef void (*IrqHandler)(void);

/* Takes over and unmasks an IRQ. Fails if we hold it already. */
bool irq_hook(uint8_t irq, IrqHandler handler);

/* Gives back the vector and the mask bit. Does nothing if we do not hold the IRQ. */
void irq_unhook(uint8_t irq);

/* fault.c */

/* The registers are in the order that PUSHA leaves them. */
struct Fault {
    uint32_t edi, esi, ebp, esp, ebx, edx, ecx, eax;
    uint32_t exception, error_code, eip;
};

/* From now on a CPU exception ends up in dosrt_fault, on a fresh stack. */
void faults_catch(void);
void faults_release(void);

/* keyboard.c */

void keyboard_interrupt(void);

/* The oldest unread byte, or -1. */
int32_t keyboard_next(void);

/* Makes it the oldest unread byte, unless the queue is full. Turns interrupts on. */
void keyboard_put_back(uint8_t code);

/* timer.c */

struct TimerReading {
    uint32_t bios_ticks;
    uint16_t phase; /* PIT counts since the last BIOS tick fell due. */
};

/* Makes the PIT count evenly, at the BIOS's own rate. */
void timer_start(void);
void timer_stop(void);

/* Turns interrupts on. */
void timer_read(struct TimerReading *reading);

/* gameport.c */

/* A one-shot fell between these two times, in PIT counts from the trigger. */
struct AxisFall {
    uint16_t after, before;
};

/* Times the axes in the mask `axes`, and returns the mask of those that fell in time. */
uint8_t game_port_time(uint8_t axes, uint16_t timeout, struct AxisFall falls[4]);

/* vga.S */

/* Copies `rows` rows of `width` bytes, a multiple of four, from `offset` in a 320 by 200 frame to
 * the same place on the screen. */
void vga_copy(const uint8_t *frame, uint32_t offset, uint32_t width, uint32_t rows);

void vga_set_colours(uint8_t first, const uint8_t *rgb, uint32_t count);

/* resident.S */

struct MouseState {
    uint16_t x, y, buttons;
    uint16_t press_x, press_y;
    uint16_t events; /* The driver's event bits, gathered until we clear them. */
};

/* Real-mode handlers and their data, to be copied to the start of a DOS segment. */
struct Resident {
    struct MouseState mouse;
    uint16_t critical_error; /* The DOS error number of the last int 24h, until we clear it. */
    uint16_t mouse_handler, critical_error_handler, break_handler; /* Offsets. */
    uint16_t size;                                                 /* With the code that follows. */
};

extern const struct Resident resident;

/* typist.S */

/* A real-mode routine, to be copied to the start of a DOS segment. */
struct Typist {
    uint16_t routine; /* Its offset. */
    uint16_t size;    /* With the code that follows. */
};

extern const struct Typist typist;

/* serial.c */

/* Empties the queues and turns on the interrupts of the UART at `port`. */
void serial_start(uint16_t port, uint8_t fifo_size);

void serial_interrupt(void);

/* Queues all of the bytes, or none if there is no room. Turns interrupts on. */
void serial_write(const uint8_t *bytes, uint32_t count);

uint32_t serial_backlog(void);

/* The oldest unread byte, or -1. */
int32_t serial_read(void);

/* receiver.S */

/* A packet driver's receiver and its data, to be copied to the start of a DOS segment. A ring of
 * slots follows its code, and each slot holds a 16-bit length and a frame. */
struct Receiver {
    uint16_t written, taken;           /* Counts of frames, which wrap. */
    uint16_t longest_frame, slot_size; /* For the copy's owner to fill in. */
    uint16_t slots;
    uint16_t handler, ring; /* Offsets. */
};

extern const struct Receiver receiver;

#endif
