#include "support/desk.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "games/arrow/arrow.h"

#define SWEEP_STEP 0.25 /* units */

static void begin_round(Desk *desk, const ArrowState *previous)
{
    const Setup setup = {.rules = ARROW_RULES, .level = desk->text};
    Error error;
    memset(&desk->state, 0, sizeof desk->state);
    if (!ARROW_GAME.create(&desk->state, &setup, &error)) {
        abort();
    }
    ARROW_GAME.prepare(&desk->controls, &desk->state, previous);
}

Desk *desk_create(const char *text)
{
    Desk *desk = memory_zeroed(1, sizeof *desk);
    desk->text = text;
    begin_round(desk, NULL);
    return desk;
}

void desk_retry(Desk *desk)
{
    const ArrowState previous = desk->state;
    begin_round(desk, &previous);
}

Vector desk_cell_centre(Vector point)
{
    const Vector held = box_nearest(box_grown(PLANE_BOX, -0.5), point);
    return (Vector){(floor(held.x / DESK_CELL.x) + 0.5) * DESK_CELL.x,
                    (floor(held.y / DESK_CELL.y) + 0.5) * DESK_CELL.y};
}

static void tick(Desk *desk)
{
    Effects effects = {0};
    ARROW_GAME.step(&desk->state, desk->commands.items, desk->commands.count, &effects);
    desk->commands.count = 0;
}

void desk_give(Desk *desk, Input input)
{
    ARROW_GAME.interpret(&desk->controls, &desk->state, &input, &desk->commands);
    if (desk->commands.count > 0) {
        tick(desk);
    }
}

void desk_point(Desk *desk, EventKind kind, Vector point)
{
    desk_give(desk, (Input){.kind = kind, .at = desk_cell_centre(point), .cell = DESK_CELL});
}

void desk_click(Desk *desk, Vector point)
{
    desk_point(desk, EVENT_PRESS, point);
    desk_point(desk, EVENT_RELEASE, point);
}

void desk_hold(Desk *desk, const Vector *points, size_t count)
{
    desk_point(desk, EVENT_PRESS, points[0]);
    for (size_t i = 1; i < count; i++) {
        const int steps = (int)ceil(vector_distance(points[i - 1], points[i]) / SWEEP_STEP);
        for (int step = 1; step <= steps; step++) {
            desk_point(desk, EVENT_DRAG,
                       vector_mix(points[i - 1], points[i], (double)step / steps));
        }
    }
}

void desk_drag(Desk *desk, const Vector *points, size_t count)
{
    desk_hold(desk, points, count);
    desk_point(desk, EVENT_RELEASE, points[count - 1]);
}

void desk_type(Desk *desk, const char *keys)
{
    static const Action BINDINGS[128] = {
        ['h'] = ACTION_LEFT,   ['j'] = ACTION_DOWN,     ['k'] = ACTION_UP,    ['l'] = ACTION_RIGHT,
        [' '] = ACTION_TAP,    ['\r'] = ACTION_CONFIRM, ['\b'] = ACTION_UNDO, ['\t'] = ACTION_CYCLE,
        ['c'] = ACTION_REVEAL, ['m'] = ACTION_MODE,
    };
    for (const unsigned char *key = (const unsigned char *)keys; *key != '\0'; key++) {
        desk_give(desk, (Input){.kind = EVENT_KEY,
                                .action = BINDINGS[tolower(*key)],
                                .is_shifted = isupper(*key) != 0});
    }
}

Status desk_finish(Desk *desk)
{
    while (desk->state.flight.phase == PHASE_PLAYING) {
        tick(desk);
    }
    return ARROW_GAME.status(&desk->state);
}

Caption desk_caption(const Desk *desk)
{
    Caption caption = {0};
    ARROW_GAME.caption(&(Scene){.state = &desk->state, .controls = &desk->controls}, &caption);
    return caption;
}
