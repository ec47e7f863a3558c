/* Hardware interrupts. The host forwards those that arrive in real mode, so one hook is enough. */

#include "pc.h"

#define IRQS 16
#define MASTER_PIC 0x20
#define SLAVE_PIC 0xA0
#define END_OF_INTERRUPT 0x20

extern const void *const irq_entries[IRQS]; /* entries.S */

static struct {
    IrqHandler handler;
    struct FarPointer old_vector;
    uint8_t old_mask_bit;
} hooks[IRQS];

static uint8_t vector_of(uint8_t irq)
{
    return irq < 8 ? 0x08 + irq : 0x70 + irq - 8;
}

static uint8_t mask_bit_of(uint8_t irq)
{
    return 1 << irq % 8;
}

/* Sets the IRQ's bit in its PIC's mask as it is in `bits`, and returns the bit as it was. */
static uint8_t swap_mask_bit(uint8_t irq, uint8_t bits)
{
    uint16_t port = (irq < 8 ? MASTER_PIC : SLAVE_PIC) + 1;
    uint8_t bit = mask_bit_of(irq);
    interrupts_off();
    uint8_t mask = port_read(port);
    port_write(port, (mask & ~bit) | (bits & bit));
    interrupts_on();
    return mask & bit;
}

bool irq_hook(uint8_t irq, IrqHandler handler)
{
    if (irq >= IRQS || hooks[irq].handler)
        return false;
    hooks[irq].handler = handler;
    dpmi_hook(INTERRUPT_HANDLER, vector_of(irq), irq_entries[irq], &hooks[irq].old_vector);
    hooks[irq].old_mask_bit = swap_mask_bit(irq, 0);
    return true;
}

void irq_unhook(uint8_t irq)
{
    if (irq >= IRQS || !hooks[irq].handler)
        return;
    swap_mask_bit(irq, hooks[irq].old_mask_bit);
    dpmi_set_handler(INTERRUPT_HANDLER, vector_of(irq), &hooks[irq].old_vector);
    hooks[irq].handler = 0;
}

/* Called by entries.S once segments and stack are ours. */
void irq_dispatch(uint32_t irq)
{
    hooks[irq].handler();
    if (irq >= 8)
        port_write(SLAVE_PIC, END_OF_INTERRUPT);
    port_write(MASTER_PIC, END_OF_INTERRUPT);
}
