#include "games/arrow/input/controls.h"

#include "games/arrow/forecast.h"
#include "games/arrow/level/campaign.h"
#include "games/arrow/medals.h"
#include "games/arrow/solver/solver.h"

#define EDGE_MARGIN (2 * ARROW_RADIUS)
#define REJOINING_REACH 3.0 /* units from the old line at which a stroke takes it up again */
#define DETOUR_LEAST 8.0    /* units of the old line that the stroke must have replaced */

static void wipe(Sketch *sketches, const Level *level)
{
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        sketch_begin(&sketches[arrow], level_start(level, arrow));
    }
}

static void meet_level(Controls *controls, const Level *level)
{
    wipe(controls->launched, level);
    controls->medal = medal_length(level_identity(level));
    controls->is_first_level = campaign_opens_with(level);
    controls->knows_solution =
        controls->is_first_level && solver_answer(level, &controls->solution).phase == PHASE_WON;
}

static void remember_flight(Controls *controls, const ArrowState *state)
{
    const Flight *const flight = &state->flight;
    controls->is_starred |= arrow_status(state).stars == 3;
    controls->has_crashed = flight->phase == PHASE_LOST;
    if (controls->has_crashed) {
        controls->crash = flight->arrows[flight->culprit].at;
        controls->crash_progress = flight->arrows[flight->culprit].progress;
        controls->arrow = flight->culprit;
    }
    if (flight->phase == PHASE_VOID && !controls->was_aborted) {
        Forecast forecast;
        forecast_make(&forecast, &state->level, &state->plan);
        controls->notice = forecast_skips_to_end(&forecast.arrows[flight->culprit])
                               ? NOTICE_SKIPPED_TO_END
                               : NOTICE_RAN_OUT;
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
        controls_turn_to(controls, 0);
    }
    controls->pen = (SketchPen){box_grown(PLANE_BOX, -EDGE_MARGIN), NO_PIN};
    controls->notice = NOTICE_NONE;
    if (controls->attempts == 0) {
        meet_level(controls, &state->level);
    }
    if (previous && previous->flight.phase != PHASE_READY) {
        remember_flight(controls, previous);
    }
    controls->was_aborted = false;
}

void controls_keep_best(Controls *controls, const Level *level, const Commands *launch)
{
    plan_from_commands(&controls->best, level, launch);
    controls->knows_best = controls->best.paths[0].count > 1;
    Flight flight;
    controls->is_starred |= flight_run(&flight, level, &controls->best).stars == 3;
}

void controls_reveal_more(Controls *controls, const Level *level, const Commands *launch)
{
    plan_from_commands(&controls->solution, level, launch);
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
            sketch_copy(&controls->launched[arrow], &controls->sketches[arrow]);
        }
        Path path;
        (void)controls_trace_last(controls, level, arrow, &path);
        plan_send_path(&path, arrow, commands);
    }
    commands_add(commands, ARROW_COMMAND_LAUNCH, 0, 0);
    wipe(controls->sketches, level);
    controls_turn_to(controls, controls->arrow);
    controls->attempts++;
}

static bool is_stroking(const Controls *controls, int arrow)
{
    return controls->pointer.gesture == GESTURE_STROKE && arrow == controls->arrow &&
           !controls->reshaping.is_pulling;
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

int controls_rejoining_point(const Controls *controls, const Level *level)
{
    const Reshaping *const reshaping = &controls->reshaping;
    const Stroke *const stroke = &controls->pointer.stroke;
    /* Where an echo's line ends is the whole point of it, so nothing is added there. */
    if (!is_stroking(controls, controls->arrow) || reshaping->fork == 0 || level->echoes) {
        return 0;
    }
    const Path *const before = &reshaping->before;
    const Vector end = stroke->points[stroke->count - 1];
    const double least = bends_place(before, reshaping->fork) + DETOUR_LEAST;
    int found = 0;
    for (int i = reshaping->fork; i + 1 < before->count; i++) {
        if (bends_place(before, i) >= least &&
            vector_distance(before->points[i], end) <= REJOINING_REACH) {
            found = i + 1;
        } else if (found > 0) {
            break;
        }
    }
    const bool is_home =
        element_distance(level_goal(level, controls->arrow), end, (Moment){0}) <= 0;
    return is_home || found == before->count - 1 ? 0 : found;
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
    const Path *const before = &controls->reshaping.before;
    const int rest = arrow == controls->arrow ? controls_rejoining_point(controls, level) : 0;
    for (int i = rest; rest > 0 && i < before->count; i++) {
        (void)path_add(&line, before->points[i]);
    }
    path_clear(path);
    for (int i = 0; i < line.count; i++) {
        (void)path_add(path, plan_round(line.points[i]));
    }
    return has_room;
}

bool controls_trace_plan(const Controls *controls, const Level *level, Plan *plan)
{
    const int arrows =
        controls_line_count(controls, level) > 0 ? level_count(level, ELEMENT_START) : 0;
    bool has_room = true;
    plan_begin(plan, level);
    for (int arrow = 0; arrow < arrows; arrow++) {
        const bool is_whole = controls_trace_launch(controls, level, arrow, &plan->paths[arrow]);
        has_room &= is_whole || arrow != controls->arrow;
    }
    return has_room;
}

void controls_turn_to(Controls *controls, int arrow)
{
    controls->arrow = arrow;
    controls->pen.picked = NO_PIN;
    controls->reshaping.grip = controls->reshaping.fork = 0;
    controls->reshaping.is_pulling = false;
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
