#include "games/fish/fish.h"

#include "games/fish/rules.h"

void fish_send(Command *last_sent, Phase phase, Command command, Commands *commands)
{
    if (phase == PHASE_READY || command.kind != last_sent->kind || command.x != last_sent->x ||
        command.y != last_sent->y) {
        *last_sent = command;
        commands_add(commands, command.kind, command.x, command.y);
    }
}

static void press_key(FishControls *controls, Phase phase, Action action, Commands *commands)
{
    if (action == ACTION_TAP || action == ACTION_CONFIRM) {
        fish_send(&controls->last_sent, phase, (Command){.kind = FISH_REST}, commands);
    } else if (action == ACTION_REVEAL) {
        controls->shows_circles = !controls->shows_circles;
    }
}

void fish_prepare(void *controls, const void *state, const void *previous)
{
    (void)state;
    (void)previous;
    ((FishControls *)controls)->keys = (SteeringKeys){0};
}

void fish_interpret(void *controls, const void *state, const Input *input, Commands *commands)
{
    FishControls *const own = controls;
    const Phase phase = pond_status(state).phase;
    const bool is_motion = input->kind == EVENT_MOVE || input->kind == EVENT_DRAG;
    const KeySteer steer = steering_keys_read(&own->keys, input);
    if (steer.lets_go) {
        fish_send(&own->last_sent, phase, (Command){.kind = FISH_REST}, commands);
    } else if (vector_length(steer.way) > 0) {
        fish_send(&own->last_sent, phase,
                  (Command){FISH_HOLD, (int)steer.way.x, (int)steer.way.y, 0}, commands);
    } else if (input->kind == EVENT_KEY) {
        press_key(own, phase, input->action, commands);
    } else if (input->kind == EVENT_PRESS || (is_motion && phase != PHASE_READY)) {
        fish_send(&own->last_sent, phase, fish_seek(input->at), commands);
    }
}
