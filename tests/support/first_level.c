#include "support/first_level.h"

#include "base/memory.h"
#include "support/mouse.h"

Pty *first_level_start(Launch launch)
{
    launch.arguments[0] = "arrow";
    launch.arguments[1] = "--level";
    launch.arguments[2] = "1";
    Pty *const pty = pty_start(launch);
    pty_wait_for(pty, "First bend");
    return pty;
}

void first_level_fly_round(Pty *pty)
{
    static const Vector WAY[] = {{80, 80}, {58, 58}, {58, 30}, {80, 10}};
    mouse_drag(pty, WAY, COUNT_OF(WAY));
}

void first_level_fly_straight(Pty *pty)
{
    static const Vector WAY[] = {{80, 80}, {80, 10}};
    mouse_drag(pty, WAY, COUNT_OF(WAY));
}
