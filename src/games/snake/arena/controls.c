#include "games/snake/arena/arena.h"

#include "core/scalar.h"

enum {
    CHORD_TICKS = 4 /* two keys as close together as this make a diagonal */
};

void arena_prepare(void *controls, const void *state, const void *previous)
{
    (void)state;
    (void)previous;
    *(ArenaControls *)controls = (ArenaControls){0};
}

static void press_key(ArenaControls *controls, const Arena *arena, Action action,
                      Commands *commands)
{
    const Vector way = action_direction(action);
    if (vector_length(way) > 0) {
        const bool is_chord = arena->ticks - controls->last_tick <= CHORD_TICKS &&
                              vector_dot(way, controls->last_way) == 0;
        const Vector sum = is_chord ? vector_add(way, controls->last_way) : way;
        *controls = (ArenaControls){way, arena->ticks};
        commands_add(commands, ARENA_HOLD, (int)sum.x, (int)sum.y);
    } else if (action == ACTION_TAP || action == ACTION_CONFIRM) {
        commands_add(commands, arena->phase == PHASE_READY ? ARENA_START : ARENA_BURST, 0, 0);
    }
}

/* A click is a burst only where the serpent is already heading, so that on a touch screen, which
 * reports no moves, one tap steers and a second bursts. */
void arena_interpret(void *controls, const void *state, const Input *input, Commands *commands)
{
    const Arena *const arena = state;
    const bool is_motion = input->kind == EVENT_MOVE || input->kind == EVENT_DRAG;
    const double off_centre =
        arena->serpents[ARENA_PLAYER].at.x - arena->corner.x - PLANE_WIDTH / 2;
    const Vector aim = {input->at.x + input->cropping * off_centre, input->at.y};
    const bool is_aimed = arena->is_aiming && vector_distance(arena->aim, aim) < 2 * input->cell.y;
    if (input->kind == EVENT_KEY) {
        press_key(controls, arena, input->action, commands);
    } else if (input->kind == EVENT_PRESS || (is_motion && arena->phase != PHASE_READY)) {
        commands_add(commands, ARENA_AIM, real_round(aim.x), real_round(aim.y));
    }
    if (input->kind == EVENT_PRESS && is_aimed) {
        commands_add(commands, ARENA_BURST, 0, 0);
    }
}
