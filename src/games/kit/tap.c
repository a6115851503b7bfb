#include "games/kit/tap.h"

void tap_interpret(void *controls, const void *state, const Input *input, Commands *commands)
{
    (void)controls;
    (void)state;
    const bool is_tap_key =
        input->kind == EVENT_KEY && (input->action == ACTION_TAP || input->action == ACTION_UP);
    if (is_tap_key || input->kind == EVENT_PRESS) {
        commands_add(commands, TAP_COMMAND, 0, 0);
    }
}

bool tap_is_among(const Command *commands, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (commands[i].kind == TAP_COMMAND) {
            return true;
        }
    }
    return false;
}
