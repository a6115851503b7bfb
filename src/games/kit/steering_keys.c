#include "games/kit/steering_keys.h"

/* Of two opposite keys, the later counts. */
static double axis(const SteeringKeys *keys, Action back, Action forth)
{
    return (keys->presses[forth] > keys->presses[back]) -
           (keys->presses[back] > keys->presses[forth]);
}

static Vector way_held(const SteeringKeys *keys)
{
    return (Vector){axis(keys, ACTION_LEFT, ACTION_RIGHT), axis(keys, ACTION_UP, ACTION_DOWN)};
}

static bool is_any_down(const SteeringKeys *keys)
{
    return vector_length(way_held(keys)) > 0;
}

/* A key makes a diagonal with the one before, if it is at right angles and close behind. */
static Vector tap(SteeringKeys *keys, Vector way, int tick)
{
    const bool is_chord =
        tick - keys->last_tick <= STEERING_CHORD_TICKS && vector_dot(way, keys->last_way) == 0;
    const Vector sum = is_chord ? vector_add(way, keys->last_way) : way;
    *keys = (SteeringKeys){.last_way = way, .last_tick = tick};
    return sum;
}

static Vector hold(SteeringKeys *keys, Action action, int tick)
{
    keys->down_since = is_any_down(keys) ? keys->down_since : tick;
    keys->presses[action] = ++keys->last_press;
    keys->last_way = (Vector){0, 0};
    return way_held(keys);
}

/* Two keys are never released at just the same moment. If the second follows closely, the way
 * goes back to the diagonal that they made. */
static KeySteer release(SteeringKeys *keys, Action action, int tick)
{
    const Vector before = way_held(keys);
    keys->presses[action] = 0;
    if (is_any_down(keys)) {
        keys->last_way = before;
        keys->last_tick = tick;
        return (KeySteer){way_held(keys), false};
    }
    const bool is_chord =
        tick - keys->last_tick <= STEERING_CHORD_TICKS && vector_dot(before, keys->last_way) > 0;
    const KeySteer steer = {is_chord ? keys->last_way : (Vector){0, 0},
                            tick - keys->down_since > STEERING_TAP_TICKS};
    *keys = (SteeringKeys){0};
    return steer;
}

KeySteer steering_keys_read(SteeringKeys *keys, const Input *input)
{
    if (input->kind == EVENT_AWAY) {
        const bool lets_go = is_any_down(keys);
        *keys = (SteeringKeys){0};
        return (KeySteer){.lets_go = lets_go};
    }
    const Vector way = action_direction(input->action);
    if (vector_length(way) == 0) {
        return (KeySteer){0};
    }
    if (input->kind == EVENT_KEY) {
        return (KeySteer){input->reports_release ? hold(keys, input->action, input->tick)
                                                 : tap(keys, way, input->tick),
                          false};
    }
    const bool is_release = input->kind == EVENT_KEY_UP && keys->presses[input->action] != 0;
    return is_release ? release(keys, input->action, input->tick) : (KeySteer){0};
}
