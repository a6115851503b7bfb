#include "games/snake/arena/arena.h"

#include "core/scalar.h"

/* A click is a burst only where the serpent is already heading, so that on a touch screen, which
 * reports no moves, one tap steers and a second bursts. */
void arena_prepare(void *controls, const void *state, const void *previous)
{
    (void)state;
    (void)previous;
    *(SteeringKeys *)controls = (SteeringKeys){0};
}

void arena_interpret(void *controls, const void *state, const Input *input, Commands *commands)
{
    const Arena *const arena = state;
    const bool is_motion = input->kind == EVENT_MOVE || input->kind == EVENT_DRAG;
    const Vector aim = arena_aim_of(arena, input);
    const Pilot *const pilot = &arena->pilots[input->seat];
    const bool is_aimed = pilot->is_aiming && vector_distance(pilot->aim, aim) < 2 * input->cell.y;
    const Vector way = steering_keys_read(controls, input).way;
    if (vector_length(way) > 0) {
        commands_add(commands, ARENA_HOLD, (int)way.x, (int)way.y);
    } else if (input->kind == EVENT_KEY &&
               (input->action == ACTION_TAP || input->action == ACTION_CONFIRM)) {
        commands_add(commands, arena->phase == PHASE_READY ? ARENA_START : ARENA_BURST, 0, 0);
    } else if (input->kind == EVENT_PRESS || (is_motion && arena->phase != PHASE_READY)) {
        commands_add(commands, ARENA_AIM, real_round(aim.x), real_round(aim.y));
    }
    if (input->kind == EVENT_PRESS && is_aimed) {
        commands_add(commands, ARENA_BURST, 0, 0);
    }
}
