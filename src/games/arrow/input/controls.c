#include "games/arrow/input/controls.h"

#include "core/scalar.h"
#include "games/arrow/input/aim.h"
#include "games/arrow/levels/built_in.h"
#include "games/arrow/solver/solver.h"

#define EDGE_MARGIN (2 * ARROW_RADIUS)
#define REJOINING_REACH 3.0 /* units from the old line at which a stroke takes it up again */
#define DETOUR_LEAST 8.0    /* units of the old line that the stroke must have replaced */

static void clear_lines(Sketch *sketches, const Level *level)
{
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        sketch_begin(&sketches[arrow], level_start(level, arrow));
    }
}

static bool has_ice(const Level *level)
{
    return level_count(level, ELEMENT_NODRAW) > 0;
}

static bool has_echo(const Level *level)
{
    return level->echoes;
}

/* Whether `level` is the first of the campaign that `has` something. */
static bool introduces(const Level *level, bool (*has)(const Level *level))
{
    for (int number = 1; has(level) && number <= CAMPAIGN_LEVELS; number++) {
        Level other;
        level_parse_valid(&other, campaign_text(number));
        if (has(&other)) {
            return level_identity(level) == CAMPAIGN_IDENTITIES[number - 1];
        }
    }
    return false;
}

static void begin_level(Controls *controls, const Level *level)
{
    clear_lines(controls->launched, level);
    controls->is_first_level = level_identity(level) == CAMPAIGN_IDENTITIES[0];
    controls->introduces_ice = introduces(level, has_ice);
    controls->introduces_echo = introduces(level, has_echo);
    controls->knows_solution =
        controls->is_first_level && solver_answer(level, &controls->solution).phase == PHASE_WON;
}

static void remember_flight(Controls *controls, const ArrowState *state)
{
    const Flight *const flight = &state->flight;
    controls->is_starred |= arrow_status(state).stars == 3;
    controls->horizon =
        flight->phase == PHASE_WON ? HORIZON_NONE : int_max(controls->horizon, flight->ticks);
    controls->has_crashed = flight->phase == PHASE_LOST;
    controls->mistiming = state->mistiming;
    if (controls->has_crashed) {
        controls->crash = flight->arrows[flight->culprit].at;
        controls->crash_progress = flight->arrows[flight->culprit].progress;
        controls->arrow = flight->culprit;
    }
    if (flight->phase == PHASE_VOID && !controls->was_aborted) {
        Forecast forecast;
        forecast_make(&forecast, &state->level, &state->plan, HORIZON_NONE);
        controls->notice = forecast_skips_to_end(&forecast.arrows[flight->culprit])
                               ? NOTICE_SKIPPED_TO_END
                               : NOTICE_RAN_OUT;
        controls->arrow = flight->culprit;
    }
}

void controls_prepare(void *controls, const void *state, const void *previous)
{
    Controls *const self = controls;
    const Level *const level = arrow_level(state);
    const Phase ending = previous != NULL ? arrow_status(previous).phase : PHASE_READY;
    /* The press that stopped a flight may go on to draw the next line. */
    const bool goes_on = ending == PHASE_VOID && self->was_aborted;
    if (!goes_on) {
        clear_lines(self->sketches, level);
        self->pointer.gesture = GESTURE_NONE;
        controls_turn_to(self, 0);
    }
    self->pen = (SketchPen){box_grown(PLANE_BOX, -EDGE_MARGIN), NO_PIN};
    self->notice = NOTICE_NONE;
    if (self->attempts == 0) {
        begin_level(self, level);
    }
    if (ending != PHASE_READY) {
        remember_flight(self, previous);
    }
    self->was_aborted = false;
}

void controls_brief(void *controls, const Briefing *briefing)
{
    ((Controls *)controls)->briefing = *briefing;
}

int controls_horizon(const Controls *controls)
{
    const int earned = int_max(controls->horizon, controls->briefing.longest_try);
    /* The least horizon ends before the first repeat, which would leave nothing to learn from. */
    const bool tells_all = controls->briefing.tells_all || controls->introduces_echo;
    return tells_all ? HORIZON_NONE : int_max(earned, HORIZON_LEAST);
}

void controls_recall(void *controls, const void *state, const char *flown, const Commands *launch)
{
    Controls *const self = controls;
    const Level *const level = arrow_level(state);
    Level other;
    level_parse_valid(&other, flown);
    plan_begin(&self->best, level);
    for (size_t i = 0; i < launch->count && launch->items[i].kind != ARROW_COMMAND_LAUNCH; i++) {
        plan_receive(&self->best, level, plan_renumber(launch->items[i], &other, level));
    }
    self->knows_best = self->best.paths[0].count > 1;
    Flight flight;
    self->is_starred |= flight_run(&flight, level, &self->best).stars == 3;
}

void controls_hint(void *controls, const void *state, const Commands *launch)
{
    Controls *const self = controls;
    plan_from_commands(&self->solution, arrow_level(state), launch);
    self->knows_solution = launch->count > 0;
    self->notice = self->knows_solution ? NOTICE_NONE : NOTICE_NO_HINT;
    if (!self->knows_solution) {
        return;
    }
    if (self->hint == HINT_NONE && self->briefing.idea == NULL) {
        self->hint = HINT_START;
    } else {
        self->hint = self->hint == HINT_WHOLE ? HINT_NONE : self->hint + 1;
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
    clear_lines(controls->sketches, level);
    controls_turn_to(controls, controls->arrow);
    controls->attempts++;
}

static bool is_stroking(const Controls *controls, int arrow)
{
    return controls->pointer.gesture == GESTURE_STROKE && arrow == controls->arrow &&
           !controls->reshaping.is_pulling;
}

bool controls_trace_last(const Controls *controls, const Level *level, int arrow, Path *path)
{
    const Obstacles walls = level_walls(level);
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
    const double least = path_distance_to_control(before, reshaping->fork) + DETOUR_LEAST;
    int found = 0;
    for (int i = reshaping->fork; i + 1 < before->count; i++) {
        if (path_distance_to_control(before, i) >= least &&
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
    const Obstacles walls = level_walls(level);
    const Sketch *const sketch = controls_line(controls, arrow);
    Path line;
    const bool has_room = is_stroking(controls, arrow)
                              ? aim_trace(level, arrow, &controls->pointer.stroke, sketch, &line)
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

const Sketch *controls_line(const Controls *controls, int arrow)
{
    return controls_has_line(controls, arrow) ? &controls->sketches[arrow]
                                              : &controls->launched[arrow];
}

void controls_take_last(Controls *controls)
{
    if (!controls_has_line(controls, controls->arrow)) {
        sketch_copy(controls_sketch(controls), &controls->launched[controls->arrow]);
    }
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
