/* The DPMI 0.9 calls (int 31h) that the program makes. */

#include "pc.h"

#define PAGE_SIZE 4096
#define BIG_DATA_SEGMENT 0x4093
#define UNKNOWN 0xFFFFFFFF

uint16_t low_selector;

struct Call {
    uint32_t ax, bx, cx, dx, si, di;
};

static bool dpmi(struct Call *call)
{
    struct Call r = *call;
    bool failed;
    __asm__ volatile("int $0x31"
                     : "=@ccc"(failed), "+a"(r.ax), "+b"(r.bx), "+c"(r.cx), "+d"(r.dx), "+S"(r.si),
                       "+D"(r.di)
                     :
                     : "memory");
    *call = r;
    return !failed;
}

static uint32_t join(uint16_t high, uint16_t low)
{
    return (uint32_t)high << 16 | low;
}

static uint16_t code_selector(void)
{
    uint16_t selector;
    __asm__("mov %%cs, %0" : "=r"(selector));
    return selector;
}

/* A host may report success and still set a lower limit. */
static bool set_limit(uint16_t selector, uint32_t limit)
{
    return dpmi(&(struct Call){.ax = 0x0008, .bx = selector, .cx = limit >> 16, .dx = limit})
        && dpmi_segment_limit(selector) >= limit;
}

uint16_t dpmi_new_selector(void)
{
    struct Call call = {.ax = 0x0000, .cx = 1};
    return dpmi(&call) ? call.ax : 0;
}

bool dpmi_allows_wrapping(uint16_t spare_selector)
{
    return set_limit(spare_selector, UINT32_MAX);
}

bool dpmi_set_data_segment(uint16_t selector, uint32_t base, uint32_t last)
{
    uint16_t rights = BIG_DATA_SEGMENT | (code_selector() & 3) << 5; /* At our own privilege level. */
    return set_limit(selector, 0) /* The host judges the base together with the limit. */
        && dpmi(&(struct Call){.ax = 0x0007, .bx = selector, .cx = base >> 16, .dx = base})
        && dpmi(&(struct Call){.ax = 0x0009, .bx = selector, .cx = rights})
        && set_limit(selector, last | (PAGE_SIZE - 1));
}

bool dpmi_map_low_memory(void)
{
    low_selector = dpmi_new_selector();
    if (!low_selector || !dpmi(&(struct Call){.ax = 0x0007, .bx = low_selector}))
        return false;
    if (!set_limit(low_selector, 0x10FFFF)) /* Drivers may live in the high memory area. */
        return false;
    __asm__ volatile("mov %0, %%fs" : : "r"(low_selector));
    return true;
}

uint32_t dpmi_segment_base(uint16_t selector)
{
    struct Call call = {.ax = 0x0006, .bx = selector};
    dpmi(&call);
    return join(call.cx, call.dx);
}

uint32_t dpmi_data_base(void)
{
    return dpmi_segment_base(data_selector);
}

uint32_t dpmi_segment_limit(uint16_t selector)
{
    uint32_t limit = 0;
    __asm__ volatile("lsl %1, %0" : "+r"(limit) : "r"((uint32_t)selector) : "cc");
    return limit;
}

bool dpmi_reach(uint32_t last)
{
    if (last > dpmi_segment_limit(data_selector)) {
        set_limit(data_selector, last | (PAGE_SIZE - 1));
        /* The CPU goes by the old limit until a register is loaded again. */
        __asm__ volatile("mov %0, %%ds; mov %0, %%es; mov %0, %%ss" : : "r"(data_selector));
    }
    return last <= dpmi_segment_limit(data_selector);
}

/* The return from the host loads CS again. */
bool dpmi_reach_code(uint32_t last)
{
    return last <= dpmi_segment_limit(code_selector())
        || set_limit(code_selector(), last | (PAGE_SIZE - 1));
}

uint32_t dpmi_lockable_bytes(void)
{
    struct {
        uint32_t largest_block, unlocked_pages, locked_pages, rest[9];
    } free = {0};
    dpmi(&(struct Call){.ax = 0x0500, .di = (uint32_t)&free});
    if (free.locked_pages == UNKNOWN || free.locked_pages > free.largest_block / PAGE_SIZE)
        return free.largest_block;
    return free.locked_pages * PAGE_SIZE;
}

uint32_t dpmi_allocate(uint32_t size)
{
    struct Call call = {.ax = 0x0501, .bx = size >> 16, .cx = size};
    return dpmi(&call) ? join(call.bx, call.cx) : 0;
}

bool dpmi_lock(uint32_t linear, uint32_t size)
{
    return dpmi(&(struct Call){
        .ax = 0x0600, .bx = linear >> 16, .cx = linear, .si = size >> 16, .di = size});
}

uint16_t dpmi_allocate_dos(uint16_t paragraphs)
{
    struct Call call = {.ax = 0x0100, .bx = paragraphs};
    return dpmi(&call) ? call.ax : 0;
}

void dpmi_real_interrupt(uint8_t vector, struct Registers *registers)
{
    dpmi(&(struct Call){.ax = 0x0300, .bx = vector, .di = (uint32_t)registers});
}

void dpmi_real_call(struct Registers *registers)
{
    dpmi(&(struct Call){.ax = 0x0301, .di = (uint32_t)registers});
}

void dpmi_set_handler(enum HandlerKind kind, uint8_t number, const struct FarPointer *handler)
{
    /* Each "set" function follows its "get". */
    dpmi(&(struct Call){
        .ax = kind + 1, .bx = number, .cx = handler->selector, .dx = handler->offset});
}

void dpmi_hook(enum HandlerKind kind, uint8_t number, const void *entry, struct FarPointer *old)
{
    struct Call get = {.ax = kind, .bx = number};
    dpmi(&get);
    *old = (struct FarPointer){.offset = get.dx, .selector = get.cx};

    dpmi_set_handler(kind, number, &(struct FarPointer){(uint32_t)entry, code_selector()});
}
