/* CPU exceptions. Left to the host, they would end the program in graphics mode with sound on. */

#include "pc.h"

#define EXCEPTIONS 15

/* All but the debugger's two (1 and 3), the non-maskable interrupt (2) and the obsolete 9. */
#define CAUGHT 0x7DF1

extern const void *const fault_entries[EXCEPTIONS]; /* entries.S */

static struct FarPointer old_handlers[EXCEPTIONS];

void faults_catch(void)
{
    for (uint8_t number = 0; number < EXCEPTIONS; number++)
        if (CAUGHT >> number & 1)
            dpmi_hook(EXCEPTION_HANDLER, number, fault_entries[number], &old_handlers[number]);
}

void faults_release(void)
{
    for (uint8_t number = 0; number < EXCEPTIONS; number++)
        if (old_handlers[number].selector)
            dpmi_set_handler(EXCEPTION_HANDLER, number, &old_handlers[number]);
}
