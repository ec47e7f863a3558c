/* Preloaded into DOSBox-X to give it a game pad that a test can move.

   The emulator wires its game port only to a joystick that SDL knows of. This attaches one, and
   answers for it from the file that VIRTUAL_PAD names: four axes (-1, 0 or 1), then four buttons. */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

enum { AXES = 4, BUTTONS = 4, FULL_TRAVEL = 32767 };

int SDL_JoystickAttachVirtual(int type, int axes, int buttons, int hats);

static int state_file = -1;

static int8_t state(int index)
{
    int8_t value;
    return pread(state_file, &value, 1, index) == 1 ? value : 0;
}

int SDL_NumJoysticks(void)
{
    int (*count)(void) = (int (*)(void))dlsym(RTLD_NEXT, "SDL_NumJoysticks");
    const char *path = getenv("VIRTUAL_PAD");
    if (path && state_file < 0)
        state_file = open(path, O_RDONLY);
    if (count() == 0)
        SDL_JoystickAttachVirtual(0, AXES, BUTTONS, 0);
    return 1;
}

int16_t SDL_JoystickGetAxis(void *joystick, int axis)
{
    (void)joystick;
    return axis < AXES ? state(axis) * FULL_TRAVEL : 0;
}

uint8_t SDL_JoystickGetButton(void *joystick, int button)
{
    (void)joystick;
    return button < BUTTONS && state(AXES + button);
}
