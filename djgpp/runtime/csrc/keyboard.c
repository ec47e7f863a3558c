/* IRQ 1: queues scan codes as they come. The BIOS never sees them. */

#include "pc.h"

#define KEYBOARD_DATA 0x60

/* The indices wrap by overflowing. */
static volatile uint8_t ring[256], written, taken;

void keyboard_interrupt(void)
{
    uint8_t code = port_read(KEYBOARD_DATA);
    if ((uint8_t)(written + 1) != taken) {
        ring[written] = code;
        written++;
    }
}

int32_t keyboard_next(void)
{
    if (taken == written)
        return -1;
    uint8_t code = ring[taken];
    taken++;
    return code;
}

void keyboard_put_back(uint8_t code)
{
    interrupts_off();
    if ((uint8_t)(written + 1) != taken)
        ring[--taken] = code;
    interrupts_on();
}
