/* PIT channel 0. Its rate and its interrupt stay the BIOS's, so the time of day stays right. */

#include "pc.h"

#define RATE_GENERATOR 0x34
#define SQUARE_WAVE 0x36 /* The BIOS's choice, which counts down twice in each period. */

static void set_mode(uint8_t mode)
{
    interrupts_off();
    port_write(PIT_CONTROL, mode);
    port_write(PIT_COUNTER, 0); /* A divisor of 65,536. */
    port_write(PIT_COUNTER, 0);
    interrupts_on();
}

void timer_start(void)
{
    set_mode(RATE_GENERATOR);
}

void timer_stop(void)
{
    set_mode(SQUARE_WAVE);
}

void timer_read(struct TimerReading *reading)
{
    interrupts_off();
    __asm__ volatile("movl %%fs:0x46C, %0" : "=r"(reading->bios_ticks));
    reading->phase = pit_phase();
    interrupts_on();
}
