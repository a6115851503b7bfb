#include "games/arrow/input/controls.h"

#include "games/arrow/level/campaign.h"
#include "games/arrow/solver/solver.h"

#define EDGE_MARGIN (2 * ARROW_RADIUS)

static void wipe(Sketch *sketches, const Level *level)
{
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        sketch_begin(&sketches[arrow], level_start(level, arrow));
    }
}

static void meet_level(Controls *controls, const Level *level)
{
    wipe(controls->launched, level);
    controls->is_first_level = campaign_opens_with(level);
    controls->knows_solution =
        controls->is_first_level && solver_answer(level, &controls->solution).phase == PHASE_WON;
}

static void remember_flight(Controls *controls, const Flight *flight)
{
    controls->has_crashed = flight->phase == PHASE_LOST;
    if (controls->has_crashed) {
        controls->crash = flight->arrows[flight->culprit].at;
        controls->crash_progress = flight->arrows[flight->culprit].progress;
        controls->arrow = flight->culprit;
    }
    if (flight->phase == PHASE_VOID && !controls->was_aborted) {
        controls->notice = NOTICE_RAN_OUT;
        controls->arrow = flight->culprit;
    }
}

void controls_prepare(Controls *controls, const ArrowState *state, const ArrowState *previous)
{
    /* The press that stopped a flight may go on to draw the next line. */
    const bool goes_on = previous && previous->flight.phase == PHASE_VOID && controls->was_aborted;
    if (!goes_on) {
        wipe(controls->sketches, &state->level);
        controls->pointer.gesture = GESTURE_NONE;
        controls->arrow = 0;
    }
    controls->pen = (SketchPen){box_grown(PLANE_BOX, -EDGE_MARGIN), NO_PIN};
    controls->notice = NOTICE_NONE;
    if (controls->attempts == 0) {
        meet_level(controls, &state->level);
    }
    if (previous && previous->flight.phase != PHASE_READY) {
        remember_flight(controls, &previous->flight);
    }
    controls->was_aborted = false;
}

static void read_launch(Plan *plan, const Level *level, const Commands *launch)
{
    plan_begin(plan, level);
    for (size_t i = 0; i < launch->count && launch->items[i].kind != ARROW_COMMAND_LAUNCH; i++) {
        plan_receive(plan, level, launch->items[i]);
    }
}

void controls_keep_best(Controls *controls, const Level *level, const Commands *launch)
{
    read_launch(&controls->best, level, launch);
    controls->knows_best = controls->best.paths[0].count > 1;
}

void controls_reveal_more(Controls *controls, const Level *level, const Commands *launch)
{
    read_launch(&controls->solution, level, launch);
    controls->knows_solution = launch->count > 0;
    if (!controls->knows_solution) {
        controls->notice = NOTICE_NO_HINT;
    } else if (controls->hint == HINT_NONE) {
        controls->hint = HINT_START;
    } else {
        controls->hint = controls->hint == HINT_START ? HINT_WHOLE : HINT_NONE;
    }
}

void controls_launch(Controls *controls, const Level *level, Commands *commands)
{
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        if (controls_has_line(controls, arrow)) {
            controls->launched[arrow] = controls->sketches[arrow];
        }
        Path path;
        (void)controls_trace_last(controls, level, arrow, &path);
        plan_send_path(&path, arrow, commands);
    }
    commands_add(commands, ARROW_COMMAND_LAUNCH, 0, 0);
    wipe(controls->sketches, level);
    controls->pen.picked = NO_PIN;
    controls->attempts++;
}

static bool is_stroking(const Controls *controls, int arrow)
{
    return controls->pointer.gesture == GESTURE_STROKE && arrow == controls->arrow;
}

static double room_between_walls(const void *level, Segment segment)
{
    return level_wall_clearance(level, segment);
}

Obstacles controls_obstacles(const Level *level)
{
    return (Obstacles){room_between_walls, level};
}

bool controls_trace_last(const Controls *controls, const Level *level, int arrow, Path *path)
{
    const Obstacles walls = controls_obstacles(level);
    return sketch_trace(&controls->launched[arrow], &walls, path);
}

bool controls_trace_launch(const Controls *controls, const Level *level, int arrow, Path *path)
{
    const Obstacles walls = controls_obstacles(level);
    const Sketch *sketch = controls_has_line(controls, arrow) ? &controls->sketches[arrow]
                                                              : &controls->launched[arrow];
    Path line;
    const bool has_room = is_stroking(controls, arrow)
                              ? pointer_trace(&controls->pointer, sketch, &walls, &line)
                              : sketch_trace(sketch, &walls, &line);
    path_clear(path);
    for (int i = 0; i < line.count; i++) {
        (void)path_add(path, plan_round(line.points[i]));
    }
    return has_room;
}

bool controls_has_line(const Controls *controls, int arrow)
{
    return is_stroking(controls, arrow) || !sketch_is_blank(&controls->sketches[arrow]);
}

int controls_line_count(const Controls *controls, const Level *level)
{
    int count = 0;
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        count += controls_has_line(controls, arrow);
    }
    return count;
}

int controls_waiting_arrow(const Controls *controls, const Level *level)
{
    const int arrows = level_count(level, ELEMENT_START);
    for (int i = 0; i < arrows; i++) {
        const int arrow = (controls->arrow + i) % arrows;
        if (!controls_has_line(controls, arrow)) {
            return arrow;
        }
    }
    return -1;
}

bool controls_can_launch(const Controls *controls, const Level *level)
{
    const bool has_last_lines = controls->attempts > 0;
    return controls_line_count(controls, level) > 0 &&
           (has_last_lines || controls_waiting_arrow(controls, level) < 0);
}
