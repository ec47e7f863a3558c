/* Gives the program's data a block of its own.
 *
 * A PC with 2 MB has under 1 MB of extended memory, which is all that the go32 stub loads into. So
 * the linker hides the data from the stub, and this reads it into conventional memory, under a
 * segment whose base gives it the offsets that it was linked at.
 *
 * Only the first sector of the data is there so far: `program`, `image` and what is marked EARLY.
 * No other static may be used here, nor in the functions that this calls. */

#include "pc.h"

#define EARLY __attribute__((section(".early")))

#define PSP_ENVIRONMENT 0x2C
#define REAL_STACK_SIZE 2048 /* At the start of the stub's memory. The rest is the buffer. */
#define CARRY 0x0001
#define INTERRUPTS_ON 0x0200

#define OPEN_TO_READ 0x3D00
#define CLOSE 0x3E00
#define READ 0x3F00
#define SEEK_FROM_START 0x4200
#define PRINT_CHARACTER 0x0200

#define BAD_INPUT 1
#define MISSING_HARDWARE 2

EARLY static const uint8_t no_memory[] =
    "Not enough memory: % needs more than is free.\r\n"
    "Remove a disk cache or other resident program and try again.\r\n";
EARLY static const uint8_t no_segment[] =
    "The DPMI host refuses % a segment. Start it from plain DOS.\r\n";
EARLY static const uint8_t unreadable[] = "% cannot read all of its EXE file. Copy it again.\r\n";

/* Prints text in which % stands for the program's title. */
static void print(const uint8_t *text)
{
    for (; *text; text++) {
        uint32_t function = PRINT_CHARACTER;
        if (*text == '%')
            print(program.title);
        else
            __asm__ volatile("int $0x21" : "+a"(function) : "d"(*text) : "cc");
    }
}

static void require(bool success, const uint8_t *message, uint8_t errorlevel)
{
    if (!success) {
        print(message);
        dos_exit(errorlevel);
    }
}

static void far_copy(struct FarPointer to, struct FarPointer from, uint32_t size)
{
    uint32_t dwords = size / 4;
    __asm__ volatile("push %%es; mov %w3, %%es; mov %w4, %%fs\n\t"
                     "rep movsl %%fs:(%%esi), %%es:(%%edi)\n\t"
                     "mov %5, %%ecx\n\t"
                     "rep movsb %%fs:(%%esi), %%es:(%%edi)\n\t"
                     "pop %%es"
                     : "+&D"(to.offset), "+&S"(from.offset), "+&c"(dwords)
                     : "r"(to.selector), "r"(from.selector), "r"(size % 4)
                     : "memory");
}

static struct FarPointer here(const void *address)
{
    struct FarPointer pointer = {.offset = (uint32_t)address};
    __asm__("mov %%ds, %0" : "=r"(pointer.selector));
    return pointer;
}

static uint16_t far_word(uint16_t selector, uint32_t offset)
{
    uint16_t word;
    far_copy(here(&word), (struct FarPointer){offset, selector}, sizeof word);
    return word;
}

/* Calls DOS with DS on the buffer, and returns AX. */
static uint16_t dos(const struct StubInfo *stub, struct Registers registers)
{
    registers.ss = stub->buffer_segment;
    registers.sp = REAL_STACK_SIZE;
    registers.ds = stub->buffer_segment + REAL_STACK_SIZE / 16;
    registers.flags = INTERRUPTS_ON;
    dpmi_real_interrupt(0x21, &registers);
    require(!(registers.flags & CARRY), unreadable, BAD_INPUT);
    return registers.ax;
}

/* The environment ends in two zeros, a count and the path of the EXE. */
static void copy_own_path(const struct StubInfo *stub, struct FarPointer to)
{
    uint16_t environment = far_word(stub->psp_selector, PSP_ENVIRONMENT);
    uint32_t start = 0, length = 0;
    while (far_word(environment, start))
        start++;
    start += 4;
    while (far_word(environment, start + length - 1) >> 8)
        length++;
    far_copy(to, (struct FarPointer){start, environment}, length + 1);
}

static void read_data(const struct StubInfo *stub, struct FarPointer to)
{
    struct FarPointer buffer = {REAL_STACK_SIZE, stub->buffer_selector};
    uint32_t place = program.data_in_file, room = stub->buffer_size - REAL_STACK_SIZE;
    copy_own_path(stub, buffer);
    uint16_t file = dos(stub, (struct Registers){.ax = OPEN_TO_READ});
    dos(stub, (struct Registers){.ax = SEEK_FROM_START, .bx = file, .cx = place >> 16, .dx = place});
    while (to.offset < image.stored_end) {
        uint32_t left = image.stored_end - to.offset, size = left < room ? left : room;
        uint16_t got = dos(stub, (struct Registers){.ax = READ, .bx = file, .cx = size});
        require(got == size, unreadable, BAD_INPUT);
        far_copy(to, buffer, size);
        to.offset += size;
    }
    dos(stub, (struct Registers){.ax = CLOSE, .bx = file});
}

void require_segment(bool is_made)
{
    require(is_made, no_segment, MISSING_HARDWARE);
}

static bool points_at(uint16_t selector, uint32_t linear)
{
    return linear && dpmi_set_data_segment(selector, linear - image.data_start, image.data_end);
}

/* Conventional memory comes first, as the code cannot go there. But the data's offsets may be higher
 * than its address there, and then the segment's base wraps round. */
static uint16_t make_data_segment(void)
{
    uint32_t size = image.data_end - image.data_start, paragraphs = (size + 15) / 16;
    uint16_t selector = dpmi_new_selector();
    require_segment(selector);
    if (paragraphs <= UINT16_MAX && dpmi_allows_wrapping(selector)
        && points_at(selector, dpmi_allocate_dos(paragraphs) * 16))
        return selector;
    uint32_t linear = dpmi_allocate(size);
    require(linear, no_memory, MISSING_HARDWARE);
    require_segment(points_at(selector, linear));
    return selector;
}

/* Called by start.S. Returns the new segment's selector. */
uint32_t load_data(struct StubInfo stub)
{
    struct FarPointer data = {image.data_start, make_data_segment()};
    if (program.data_in_file)
        read_data(&stub, data);
    else /* A packed program has been unpacked whole. */
        far_copy(data, here(&program), image.stored_end - image.data_start);
    return data.selector;
}
