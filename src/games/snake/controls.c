#include "games/snake/snake.h"

#include "core/scalar.h"
#include "games/snake/lanes.h"

/* In units: a row or two columns at 80x24, less a little for rounding. */
#define SWIPE_LENGTH 3.9

void snake_prepare(void *controls, const void *state, const void *previous)
{
    (void)previous;
    *(SnakeControls *)controls = (SnakeControls){.last_sent = snake_last_way(state)};
}

static void start(const Snake *snake, Commands *commands)
{
    if (snake->phase == PHASE_READY) {
        commands_add(commands, SNAKE_START, 0, 0);
    }
}

/* Only a sure repeat is held back. The rules judge the rest, since `snake` may not yet show a turn
 * that was sent within this tick. */
static void turn(SnakeControls *controls, const Snake *snake, Way way, Commands *commands)
{
    if (way == controls->last_sent && way == snake_last_way(snake)) {
        start(snake, commands);
        return;
    }
    controls->last_sent = way;
    commands_add(commands, SNAKE_TURN, (int)way, 0);
}

/* Measuring afresh after each swipe lets one drag steer round any number of corners. */
static void swipe(SnakeControls *controls, const Snake *snake, Vector to, Commands *commands)
{
    const Vector moved = vector_subtract(to, controls->anchor);
    if (controls->is_pressed && real_max(fabs(moved.x), fabs(moved.y)) >= SWIPE_LENGTH) {
        controls->anchor = to;
        controls->is_click = false;
        turn(controls, snake, way_of(moved), commands);
    }
}

/* Turns to the side of the snake's lane that `point` is on. */
static void turn_toward(SnakeControls *controls, const Snake *snake, Vector point,
                        Commands *commands)
{
    const Vector right = vector_perpendicular(way_vector(snake_last_way(snake)));
    const double aside = vector_dot(vector_subtract(point, tile_centre(snake->body[0])), right);
    if (fabs(aside) > BOARD_PITCH / 2) {
        turn(controls, snake, way_of(vector_scale(right, aside)), commands);
    }
}

static void press_key(SnakeControls *controls, const Snake *snake, Action action,
                      Commands *commands)
{
    const Vector direction = action_direction(action);
    if (vector_length(direction) > 0) {
        turn(controls, snake, way_of(direction), commands);
    } else if (action == ACTION_TAP || action == ACTION_CONFIRM) {
        start(snake, commands);
    }
}

void snake_interpret(void *controls, const void *state, const Input *input, Commands *commands)
{
    SnakeControls *const own = controls;
    const Snake *const snake = state;
    switch (input->kind) {
    case EVENT_KEY:
        press_key(own, snake, input->action, commands);
        break;
    case EVENT_PRESS:
        own->is_pressed = true;
        own->is_click = snake->phase != PHASE_READY;
        own->anchor = input->at;
        start(snake, commands);
        break;
    case EVENT_DRAG:
        swipe(own, snake, input->at, commands);
        break;
    case EVENT_RELEASE:
        swipe(own, snake, input->at, commands);
        if (own->is_pressed && own->is_click) {
            turn_toward(own, snake, input->at, commands);
        }
        own->is_pressed = false;
        break;
    case EVENT_AWAY:
    case EVENT_CANCEL:
        own->is_pressed = false;
        break;
    default:
        break;
    }
}
