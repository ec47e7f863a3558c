/* Port 201h. Interrupts stay on, for the serial port's sake; one that comes while an axis falls
 * only widens that axis's bracket. */

#include "pc.h"

#define GAME_PORT 0x201

static uint16_t phase(void)
{
    interrupts_off(); /* A driver's handler may latch the counter too. */
    uint16_t phase = pit_phase();
    interrupts_on();
    return phase;
}

uint8_t game_port_time(uint8_t axes, uint16_t timeout, struct AxisFall falls[4])
{
    interrupts_off();
    uint16_t start = pit_phase();
    port_write(GAME_PORT, 0);
    interrupts_on();

    uint8_t waiting = axes;
    uint16_t last_seen_high = 0, before_read = 0;
    /* Counting passes bounds the wait even if the PIT has stopped. */
    for (uint32_t pass = 0; waiting && last_seen_high < timeout && pass < 0x10000; pass++) {
        uint8_t fell = waiting & ~port_read(GAME_PORT);
        uint16_t after_read = phase() - start;
        waiting &= ~fell;
        for (struct AxisFall *fall = falls; fell; fell >>= 1, fall++)
            if (fell & 1)
                *fall = (struct AxisFall){.after = last_seen_high, .before = after_read};
        last_seen_high = before_read;
        before_read = after_read;
    }
    return axes & ~waiting;
}
