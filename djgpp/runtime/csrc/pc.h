/* Instructions and calls that only the C files share. */

#ifndef PC_H
#define PC_H

#include "runtime.h"

#define PIT_COUNTER 0x40
#define PIT_CONTROL 0x43
#define PIT_LATCH 0x00

struct FarPointer {
    uint32_t offset;
    uint16_t selector;
};

/* Copies of DS and FS. */
extern uint16_t data_selector, low_selector;

static inline uint8_t port_read(uint16_t port)
{
    uint8_t value;
    __asm__ volatile("inb %1, %0" : "=a"(value) : "Nd"(port));
    return value;
}

static inline void port_write(uint16_t port, uint8_t value)
{
    __asm__ volatile("outb %0, %1" : : "a"(value), "Nd"(port));
}

/* POPF cannot restore the flag under a host that virtualises it, so these do not nest. */
static inline void interrupts_off(void)
{
    __asm__ volatile("cli" : : : "memory");
}

static inline void interrupts_on(void)
{
    __asm__ volatile("sti" : : : "memory");
}

/* The PIT's counter, turned round so that it counts up. */
static inline uint16_t pit_phase(void)
{
    port_write(PIT_CONTROL, PIT_LATCH);
    uint8_t low = port_read(PIT_COUNTER);
    return -(low | port_read(PIT_COUNTER) << 8);
}

/* Returns 0 if there is none. */
uint16_t dpmi_new_selector(void);

/* Whether a segment may span 4 GB, and so wrap round to what lies below its base. Under Windows NT
 * it may not. */
bool dpmi_allows_wrapping(uint16_t spare_selector);

/* Makes it a 32-bit data segment that reaches offset `last`. */
bool dpmi_set_data_segment(uint16_t selector, uint32_t base, uint32_t last);

enum HandlerKind { EXCEPTION_HANDLER = 0x0202, INTERRUPT_HANDLER = 0x0204 };

/* Installs an entry point in our code segment, and saves the handler that it replaces. */
void dpmi_hook(enum HandlerKind kind, uint8_t number, const void *entry, struct FarPointer *old);
void dpmi_set_handler(enum HandlerKind kind, uint8_t number, const struct FarPointer *handler);

#endif
