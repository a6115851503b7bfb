#include "games/arrow/input/controls.h"

#include "games/arrow/input/pen.h"
#include "games/arrow/input/pointer.h"
#include "games/arrow/level/campaign.h"
#include "games/arrow/solver/solver.h"

enum {
    /* An Enter that bounces or repeats must not abort the flight that it has just launched. */
    LAUNCH_GUARD_TICKS = TICKS_PER_SECOND / 2
};

static void wipe(Sketch *sketches, const Level *level)
{
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        sketch_begin(&sketches[arrow], level_start(level, arrow));
    }
}

static void learn_solution(Controls *controls, const Level *level)
{
    if (!controls->knows_solution) {
        controls->knows_solution = solver_answer(level, &controls->solution).phase == PHASE_WON;
    }
}

static void meet_level(Controls *controls, const Level *level)
{
    wipe(controls->launched, level);
    controls->is_first_level = campaign_opens_with(level);
    if (controls->is_first_level) {
        learn_solution(controls, level);
    }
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
        controls->gesture = GESTURE_NONE;
        controls->arrow = 0;
    }
    controls->picked = NO_PIN;
    controls->notice = NOTICE_NONE;
    if (controls->attempts == 0) {
        meet_level(controls, &state->level);
    }
    if (previous && previous->flight.phase != PHASE_READY) {
        remember_flight(controls, &previous->flight);
    }
    controls->was_aborted = false;
}

static void reveal_more(Controls *controls, const Level *level)
{
    learn_solution(controls, level);
    if (!controls->knows_solution) {
        controls->notice = NOTICE_NO_HINT;
    } else if (controls->hint == HINT_NONE) {
        controls->hint = HINT_START;
    } else {
        controls->hint = controls->hint == HINT_START ? HINT_WHOLE : HINT_NONE;
    }
}

static bool aborts(const Input *input, const Flight *flight)
{
    if (input->kind != EVENT_KEY) {
        return input->kind == EVENT_PRESS;
    }
    if (input->action == ACTION_CONFIRM) {
        return flight->ticks >= LAUNCH_GUARD_TICKS;
    }
    return input->action != ACTION_HURRY;
}

static void abort_flight(Controls *controls, const Input *input, Commands *commands)
{
    commands_add(commands, ARROW_COMMAND_ABORT, 0, 0);
    controls->was_aborted = true;
    if (input->kind == EVENT_PRESS && input->button == BUTTON_LEFT) {
        controls->gesture = GESTURE_ABORTING;
        controls->pressed_at = input->at;
    }
}

/* Appends the launch, and remembers its lines. */
static void launch(Controls *controls, const Level *level, Commands *commands)
{
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        Sketch *sketch = &controls->launched[arrow];
        if (controls_has_line(controls, arrow)) {
            *sketch = controls->sketches[arrow];
        }
        Path path;
        (void)sketch_trace(sketch, level, &path);
        plan_send_path(&path, arrow, commands);
    }
    commands_add(commands, ARROW_COMMAND_LAUNCH, 0, 0);
    wipe(controls->sketches, level);
    controls->picked = NO_PIN;
    controls->attempts++;
}

void controls_interpret(Controls *controls, const ArrowState *state, const Input *input,
                        Commands *commands)
{
    const Level *level = &state->level;
    if (state->flight.phase == PHASE_PLAYING && !controls->was_aborted) {
        if (aborts(input, &state->flight)) {
            abort_flight(controls, input, commands);
        }
        return;
    }

    if (input->kind != EVENT_DRAG && input->kind != EVENT_RELEASE) {
        pointer_let_go(controls, level);
    }
    if (input->kind == EVENT_KEY || input->kind == EVENT_PRESS) {
        controls->notice = NOTICE_NONE;
    }

    bool wants_launch = false;
    if (input->kind != EVENT_KEY) {
        wants_launch = pointer_interpret(controls, level, input);
    } else if (input->action == ACTION_REVEAL) {
        reveal_more(controls, level);
    } else {
        wants_launch = pen_interpret(controls, level, input);
    }

    /* Until an abort has taken effect, the line waits. */
    if (wants_launch && state->flight.phase == PHASE_READY) {
        launch(controls, level, commands);
    }
}

static bool is_stroking(const Controls *controls, int arrow)
{
    return controls->gesture == GESTURE_STROKE && arrow == controls->arrow;
}

bool controls_trace(const Controls *controls, const Level *level, int arrow, Path *path)
{
    const Sketch *sketch = &controls->sketches[arrow];
    if (!is_stroking(controls, arrow)) {
        return sketch_trace(sketch, level, path);
    }
    return sketch_trace_stroke(sketch, &controls->stroke, level, path) &&
           controls->stroke.count < STROKE_POINTS_MAX;
}

bool controls_trace_launch(const Controls *controls, const Level *level, int arrow, Path *path)
{
    Path line;
    const bool has_room = controls_has_line(controls, arrow)
                              ? controls_trace(controls, level, arrow, &line)
                              : sketch_trace(&controls->launched[arrow], level, &line);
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
