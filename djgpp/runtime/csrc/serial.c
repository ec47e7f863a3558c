/* The serial port's interrupt. An 8250 holds one byte each way, so every byte passes through here. */

#include "pc.h"

#define DATA 0
#define INTERRUPT_ENABLE 1
#define INTERRUPT_CAUSE 2
#define LINE_STATUS 5

#define ON_RECEIVED 0x01
#define ON_TRANSMITTER_EMPTY 0x02
#define NOTHING_PENDING 0x01
#define RECEIVED 0x01
#define TRANSMITTER_EMPTY 0x20

/* A broken port that always has something pending must not hang the PC. */
#define MOST_PASSES 64

#define RING_SIZE 512

/* The counts wrap by overflowing. */
struct Ring {
    uint16_t written, taken;
    uint8_t bytes[RING_SIZE];
};

static volatile struct Ring incoming, outgoing;
static uint16_t base;
static uint8_t burst;

static inline uint16_t used(const volatile struct Ring *ring)
{
    return ring->written - ring->taken;
}

static inline void put(volatile struct Ring *ring, uint8_t byte)
{
    ring->bytes[ring->written % RING_SIZE] = byte;
    ring->written++;
}

static inline uint8_t take(volatile struct Ring *ring)
{
    uint8_t byte = ring->bytes[ring->taken % RING_SIZE];
    ring->taken++;
    return byte;
}

void serial_start(uint16_t port, uint8_t fifo_size)
{
    base = port;
    burst = fifo_size;
    incoming.taken = incoming.written;
    outgoing.taken = outgoing.written;
    port_write(base + INTERRUPT_ENABLE, ON_RECEIVED | ON_TRANSMITTER_EMPTY);
}

/* It goes by the line status and not by the cause, because an 8250 forgets that its transmitter is
 * empty when a byte comes in at the same time. The PIC sees only edges, so it must leave nothing
 * pending. */
void serial_interrupt(void)
{
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        uint8_t cause = port_read(base + INTERRUPT_CAUSE);
        uint8_t status = port_read(base + LINE_STATUS);
        if (status & RECEIVED) {
            uint8_t byte = port_read(base + DATA);
            if (used(&incoming) < RING_SIZE)
                put(&incoming, byte);
        }
        if (status & TRANSMITTER_EMPTY)
            for (uint8_t room = burst; room && used(&outgoing); room--)
                port_write(base + DATA, take(&outgoing));
        if (cause & NOTHING_PENDING)
            break;
    }
}

void serial_write(const uint8_t *bytes, uint32_t count)
{
    if (count <= (uint32_t)(RING_SIZE - used(&outgoing)))
        while (count--)
            put(&outgoing, *bytes++);
    /* This starts an idle transmitter, and revives a port whose interrupt was missed. */
    interrupts_off();
    serial_interrupt();
    interrupts_on();
}

uint32_t serial_backlog(void)
{
    return used(&outgoing);
}

int32_t serial_read(void)
{
    return used(&incoming) ? take(&incoming) : -1;
}
