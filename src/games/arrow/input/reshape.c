#include "games/arrow/input/controls.h"

#include "core/scalar.h"

/* In units. */
#define END_REACH 5.0   /* a drag from so near the line's end goes on with it */
#define PULL_MOST 32.0  /* a longer drag draws */
#define DRIFT_MOST 8.0  /* along the line, for a drag that has not gone further across it */
#define SLIDE_STEP 12.0 /* that a key moves the grip along */
#define NUDGE_STEP 1.0  /* that a key pulls, or PEN_STEP with Shift */

static void flatten(Controls *controls, const Level *level)
{
    Path path;
    (void)controls_trace_launch(controls, level, controls->arrow, &path);
    sketch_settle(controls_sketch(controls), &path, path.count);
}

void reshape_settle(Controls *controls, const Level *level)
{
    if (controls_sketch(controls)->bends.count > 0) {
        flatten(controls, level);
    }
    controls->reshaping.grip = controls->reshaping.fork = 0;
}

/* The lines of a flight are timed to each other, so every arrow that has none takes its own. */
static void take_best(Controls *controls, const Level *level)
{
    for (int arrow = 0; controls->knows_best && arrow < level_count(level, ELEMENT_START);
         arrow++) {
        const Path *const path = &controls->best.paths[arrow];
        if (!controls_has_line(controls, arrow)) {
            sketch_settle(&controls->sketches[arrow], path, path->count);
        }
    }
}

/* Begins a bend at the grip. Pins would no longer lie on the line, so they go. */
static Bend *add_bend(Controls *controls, const Level *level)
{
    Sketch *const sketch = controls_sketch(controls);
    Bends *const bends = &sketch->bends;
    if (sketch->pins.count > 0 || !sketch_is_anchored(sketch) || bends->count == BENDS_MAX) {
        flatten(controls, level);
    }
    bends->items[bends->count] = (Bend){.point = controls->reshaping.grip};
    return &bends->items[bends->count++];
}

/* Pulls by keys or taps at one place add up to one bend, which is undone as one. */
static void pull_by(Controls *controls, const Level *level, Vector offset)
{
    Bends *const bends = &controls_sketch(controls)->bends;
    const bool goes_on =
        bends->count > 0 && bends->items[bends->count - 1].point == controls->reshaping.grip;
    Bend *const bend = goes_on ? &bends->items[bends->count - 1] : add_bend(controls, level);
    const Vector held = controls_sketch(controls)->head.points[bend->point];
    const Vector wanted = vector_add(held, vector_add(bend->offset, offset));
    bend->offset = vector_subtract(box_nearest(PLANE_BOX, wanted), held);
}

/* Cuts the line at the grip, for the stroke to go on from there. */
static void fork_line(Controls *controls, const Path *path)
{
    Reshaping *const reshaping = &controls->reshaping;
    path_copy(&reshaping->before, path);
    reshaping->fork = reshaping->grip;
    reshaping->grip = 0;
    reshaping->is_pulling = false;
    sketch_settle(controls_sketch(controls), path, reshaping->fork + 1);
}

/* Turns to the line under the pointer's press, traces it, and grips it there. Where lines run
 * together, the present arrow's is meant, and the last before the best. */
static bool grip_under_press(Controls *controls, const Level *level, Vector cell, Path *path)
{
    const int arrows = level_count(level, ELEMENT_START);
    for (int i = 0; i < (controls->knows_best ? 2 : 1) * arrows; i++) {
        const int arrow = (controls->arrow + i) % arrows;
        const bool is_best = i >= arrows;
        if (!is_best) {
            (void)controls_trace_launch(controls, level, arrow, path);
        } else if (!controls_has_line(controls, arrow)) {
            path_copy(path, &controls->best.paths[arrow]);
        } else {
            continue;
        }
        const int point = sketch_point_under(path, controls->pointer.pressed_at, cell);
        if (point > 0) {
            controls_turn_to(controls, arrow);
            controls->reshaping.grip = point;
            if (is_best) {
                take_best(controls, level);
            }
            controls_take_last(controls);
            return true;
        }
    }
    return false;
}

bool reshape_begin_drag(Controls *controls, const Level *level, const Input *drag)
{
    Reshaping *const reshaping = &controls->reshaping;
    Path path;
    if (!grip_under_press(controls, level, drag->cell, &path)) {
        return false;
    }
    const double place = path_distance_to_control(&path, reshaping->grip);
    const Vector origin = path.points[reshaping->grip];
    (void)add_bend(controls, level);
    reshaping->is_pulling = true;
    reshaping->way = path_place_at(&path, place).tangent;
    pointer_begin_stroke(&controls->pointer, origin, controls->pointer.pressed_at, drag);
    reshape_follow_drag(controls, level, drag->at);
    return true;
}

static bool grips_end(const Controls *controls)
{
    const Path *const line = &controls->sketches[controls->arrow].head;
    return path_length(line) - path_distance_to_control(line, controls->reshaping.grip) <=
           END_REACH;
}

static bool is_still_pull(const Controls *controls, const Level *level, Vector at)
{
    if (pointer_is_near_press(&controls->pointer, at, controls->pointer.stroke.cell)) {
        return true;
    }
    const Vector offset = vector_subtract(at, controls->pointer.pressed_at);
    const double along = fabs(vector_dot(offset, controls->reshaping.way));
    const double across = fabs(vector_cross(offset, controls->reshaping.way));
    return !grips_end(controls) && along <= real_max(across, DRIFT_MOST) &&
           vector_length(offset) <= PULL_MOST &&
           element_distance(level_goal(level, controls->arrow), at, (Moment){0}) > 0;
}

void reshape_follow_drag(Controls *controls, const Level *level, Vector at)
{
    Bends *const bends = &controls_sketch(controls)->bends;
    if (!controls->reshaping.is_pulling) {
        return;
    }
    if (is_still_pull(controls, level, at)) {
        bends->items[bends->count - 1].offset = vector_subtract(at, controls->pointer.pressed_at);
        return;
    }
    const bool goes_on = grips_end(controls);
    Path path;
    bends->count--;
    (void)controls_trace_launch(controls, level, controls->arrow, &path);
    fork_line(controls, &path);
    if (goes_on) {
        controls->reshaping.fork = 0;
    }
}

bool reshape_end_drag(Controls *controls, const Level *level)
{
    if (controls_rejoining_point(controls, level) > 0) {
        flatten(controls, level);
    } else if (!controls->reshaping.is_pulling) {
        return false;
    }
    controls->reshaping.is_pulling = false;
    controls->pointer.gesture = GESTURE_NONE;
    return true;
}

/* Takes hold where the line last crashed, or near its start; or, holding it already, slides the
 * grip a step in the `way` of 1 or -1, and from either end round to the other. */
static void slide_grip(Controls *controls, const Level *level, int way)
{
    Reshaping *const reshaping = &controls->reshaping;
    const bool mends = controls->has_crashed && !controls_has_line(controls, controls->arrow);
    controls_take_last(controls);
    if (!controls_has_line(controls, controls->arrow)) {
        take_best(controls, level);
    }
    Path path;
    (void)controls_trace_launch(controls, level, controls->arrow, &path);
    const int last = path.count - 1;
    const double place = path_distance_to_control(&path, reshaping->grip);
    int point = path_piece_at(&path, mends ? controls->crash_progress : place + way * SLIDE_STEP);
    point += point == reshaping->grip ? way : 0;
    reshaping->grip = point > last ? int_min(1, last) : point < 1 ? last : point;
    controls->pen.picked = NO_PIN;
}

bool reshape_take_key(Controls *controls, const Level *level, const Input *key)
{
    const bool is_held = controls->reshaping.grip > 0;
    const bool has_pins = controls_line(controls, controls->arrow)->pins.count > 0;
    const Vector way = action_direction(key->action);
    if (key->action == ACTION_WATCH && controls->knows_best &&
        !controls_has_line(controls, controls->arrow)) {
        take_best(controls, level);
        slide_grip(controls, level, 1);
    } else if (key->action == ACTION_NEXT ||
               (key->action == ACTION_CYCLE && (is_held || !has_pins))) {
        slide_grip(controls, level, key->is_shifted ? -1 : 1);
    } else if (is_held && key->action == ACTION_TAP) {
        controls->reshaping.grip = 0;
    } else if (is_held && vector_length(way) > 0) {
        pull_by(controls, level, vector_scale(way, key->is_shifted ? PEN_STEP : NUDGE_STEP));
    } else {
        return false;
    }
    return true;
}

bool reshape_take_click(Controls *controls, const Level *level, Vector at, Vector cell)
{
    Reshaping *const reshaping = &controls->reshaping;
    if (reshaping->grip == 0) {
        return false;
    }
    Path path;
    (void)controls_trace_launch(controls, level, controls->arrow, &path);
    const int point = sketch_point_under(&path, at, cell);
    const Vector offset = vector_subtract(at, path.points[reshaping->grip]);
    const double apart = fabs(path_distance_to_control(&path, point) -
                              path_distance_to_control(&path, reshaping->grip));
    if (point > 0 && apart > END_REACH) {
        reshaping->grip = point;
    } else if (vector_length(offset) <= PULL_MOST) {
        pull_by(controls, level, offset);
    } else {
        reshaping->grip = 0;
        return false;
    }
    return true;
}

bool reshape_undo(Controls *controls)
{
    Reshaping *const reshaping = &controls->reshaping;
    Sketch *const sketch = controls_sketch(controls);
    if (controls->launched[controls->arrow].bends.count > 0) {
        controls_take_last(controls);
    }
    if (sketch->bends.count > 0) {
        reshaping->grip = sketch->bends.items[--sketch->bends.count].point;
    } else if (reshaping->fork > 0) {
        sketch_settle(sketch, &reshaping->before, reshaping->before.count);
        reshaping->grip = reshaping->fork;
        reshaping->fork = 0;
    } else if (reshaping->grip > 0) {
        reshaping->grip = 0;
    } else {
        return false;
    }
    return true;
}
