#include "games/arrow/flight/forecast.h"

#include <stddef.h>
#include <string.h>

#include "core/scalar.h"

enum {
    LINE_MARKS_MAX = FORECAST_MARKS_MAX / 3 /* which leaves the rest for coasts */
};

/* In units. */
#define MARK_SPACING 2.0
#define VERY_END 6.0
#define MUCH_SKIPPED 24.0

typedef struct {
    Forecast *forecast;
    const Level *level;
    const Plan *plan;
    Flight *flight;
    int horizon;
    Letters keys;                      /* that are known to have been taken */
    bool is_unknown[LEVEL_ARROWS_MAX]; /* it has gone out of sight */
    Vector pens[LEVEL_ARROWS_MAX];
    double pen_gaps[LEVEL_ARROWS_MAX];   /* at the moments chosen so far */
    bool has_killed[LEVEL_ELEMENTS_MAX]; /* by barrier */
} Forecaster;

static bool is_flying(const Forecaster *forecaster, int arrow)
{
    return forecaster->forecast->arrows[arrow].phase == PHASE_PLAYING &&
           !forecaster->is_unknown[arrow];
}

/* Whether an arrow has gone past the end of its line, as an echo does. */
static bool is_repeating(const Forecaster *forecaster, int arrow)
{
    const Flight *const flight = forecaster->flight;
    const FlyerContext context = {flight->tuning, forecaster->level,
                                  &forecaster->plan->paths[arrow]};
    return flight->arrows[arrow].progress > flyer_line_length(&context);
}

static MarkKind kind_of(const Forecaster *forecaster, int arrow)
{
    const ArrowForecast *const own = &forecaster->forecast->arrows[arrow];
    const FlyerMode mode = forecaster->flight->arrows[arrow].mode;
    const Encounter *const encounter = &forecaster->flight->encounters[arrow];
    if (mode == FLYER_HOME) {
        return forecast_end(own)->kind;
    }
    if (mode == FLYER_COASTING || mode == FLYER_REJOINING) {
        return MARK_COAST;
    }
    const bool has_left = own->strays || encounter->is_bounced || encounter->is_carried;
    return forecaster->level->echoes && (has_left || is_repeating(forecaster, arrow)) ? MARK_ECHO
                                                                                      : MARK_LINE;
}

/* With no room left, the last mark keeps moving, so that the end is always right. */
static void add_mark(ArrowForecast *own, Mark mark)
{
    if (own->count == FORECAST_MARKS_MAX) {
        own->count--;
        mark.follows_jump = true;
    }
    own->marks[own->count++] = mark;
}

/* On the line, the pen is always further on. Off it, the nearest pass will do; but an echo has
 * left the pen behind for good. */
static void time_pen(Forecaster *forecaster, int arrow, const Mark *mark)
{
    const double gap = vector_distance(mark->at, forecaster->pens[arrow]);
    const bool is_later = forecaster->level->echoes
                              ? !is_repeating(forecaster, arrow)
                              : mark->kind == MARK_LINE || gap < forecaster->pen_gaps[arrow];
    if (is_later) {
        forecaster->pen_gaps[arrow] = gap;
        forecaster->forecast->arrows[arrow].at_pen = mark->moment;
    }
}

static void note_barriers(Forecaster *forecaster, int arrow, Moment moment)
{
    const Flight *const flight = forecaster->flight;
    const Vicinity *const vicinity = &flight->vicinities[arrow];
    const Encounter *const encounter = &flight->encounters[arrow];
    for (int listed = 0; listed < vicinity->count; listed++) {
        const int i = vicinity->elements[listed];
        const Element *const element = &forecaster->level->elements[i];
        if (element_type(element->kind)->draw_state != NULL && !forecaster->has_killed[i] &&
            !(flight->ignores_timing && flight_is_timed(flight, element)) &&
            element_range(element, encounter->sweep) < ARROW_RADIUS) {
            forecaster->forecast->met[i] = moment;
            forecaster->has_killed[i] = encounter->crash != NULL;
        }
    }
}

/* A flight names only the first arrow that fails in a tick, but others may have crashed too. */
static void note_fate(Forecaster *forecaster, int arrow)
{
    const Flight *const flight = forecaster->flight;
    ArrowForecast *const own = &forecaster->forecast->arrows[arrow];
    const bool has_failed = flight->phase == PHASE_LOST || flight->phase == PHASE_VOID;
    if (has_failed && flight->culprit == arrow) {
        own->phase = flight->phase;
        own->reason = flight->reason;
    } else if (flight->encounters[arrow].crash != NULL) {
        own->phase = PHASE_LOST;
        own->reason = flight->encounters[arrow].crash;
    } else if (flight->arrows[arrow].mode == FLYER_HOME) {
        own->phase = PHASE_WON;
    }
}

static void note_place(Forecaster *forecaster, int arrow, Moment moment)
{
    ArrowForecast *const own = &forecaster->forecast->arrows[arrow];
    const Flyer *const flyer = &forecaster->flight->arrows[arrow];
    const Encounter *const encounter = &forecaster->flight->encounters[arrow];
    const Mark last = *forecast_end(own);
    const Mark mark = {
        .at = flyer->at,
        .moment = moment,
        .progress = flyer->progress,
        .flown = flyer->flown,
        .kind = kind_of(forecaster, arrow),
        .follows_jump =
            vector_distance(flyer->at, encounter->sweep.to) > 0 && encounter->is_carried,
    };
    const double spread = path_length(&forecaster->plan->paths[arrow]) / LINE_MARKS_MAX;
    const double spacing = mark.kind == MARK_LINE ? real_max(spread, MARK_SPACING) : MARK_SPACING;
    if (mark.follows_jump) {
        add_mark(own,
                 (Mark){encounter->sweep.to, moment, last.progress, mark.flown, last.kind, false});
    }
    if (!is_flying(forecaster, arrow) || mark.follows_jump || encounter->is_bounced ||
        mark.kind != last.kind || mark.flown - last.flown >= spacing) {
        add_mark(own, mark);
    }
    own->strays |= mark.kind != MARK_LINE;
    time_pen(forecaster, arrow, &mark);
}

/* Past the horizon, stops following an arrow that is off its line, or that may leave it now. */
static void lose_sight(Forecaster *forecaster, int arrow)
{
    ArrowForecast *const own = &forecaster->forecast->arrows[arrow];
    const Flight *const flight = forecaster->flight;
    const Flyer *const flyer = &flight->arrows[arrow];
    const FlyerContext context = {flight->tuning, forecaster->level,
                                  &forecaster->plan->paths[arrow]};
    const double step = flight->tuning->speed * TICK_SECONDS * flight->tuning->fast_factor;
    const bool will_repeat =
        forecaster->level->echoes && flyer->progress + step > flyer_line_length(&context);
    const MarkKind kind = forecast_end(own)->kind;
    if (kind == MARK_LINE && !will_repeat) {
        return;
    }
    const Moment moment = {flight_moment(flight).seconds, forecaster->keys};
    add_mark(own, (Mark){flyer->at, moment, flyer->progress, flyer->flown, kind, false});
    forecaster->is_unknown[arrow] = true;
    flight_withdraw(forecaster->flight, arrow);
}

/* The same for one that has just been thrown off its line: where to is not told. */
static bool loses_sight_at_throw(Forecaster *forecaster, int arrow, Moment moment)
{
    ArrowForecast *const own = &forecaster->forecast->arrows[arrow];
    const Encounter *const encounter = &forecaster->flight->encounters[arrow];
    if (!forecaster->flight->ignores_timing || !is_flying(forecaster, arrow) ||
        kind_of(forecaster, arrow) == MARK_LINE) {
        return false;
    }
    const Mark *const last = forecast_end(own);
    const double flown = forecaster->flight->arrows[arrow].flown;
    add_mark(own, (Mark){encounter->sweep.to, moment, last->progress + flown - last->flown, flown,
                         MARK_LINE, false});
    own->at_pen = moment;
    forecaster->is_unknown[arrow] = true;
    return true;
}

/* Returns whether any arrow is still flying. */
static bool fly_tick(Forecaster *forecaster)
{
    Forecast *const forecast = forecaster->forecast;
    Flight *const flight = forecaster->flight;
    /* A key that is taken on the tick of a crash has come too late, so these are the keys before
     * it. When one of several arrows takes a key is a matter of timing. */
    if (!flight->ignores_timing || flight->arrow_count == 1) {
        forecaster->keys = flight->keys;
    }
    flight->ignores_timing = flight->ticks >= forecaster->horizon;
    for (int arrow = 0; flight->ignores_timing && arrow < flight->arrow_count; arrow++) {
        if (is_flying(forecaster, arrow)) {
            lose_sight(forecaster, arrow);
        }
    }
    flight_step(flight, forecaster->level, forecaster->plan, NULL);
    if (phase_is_over(flight->phase) && !phase_is_over(forecast->status.phase)) {
        forecast->status = flight_status(flight, forecaster->level);
        forecast->culprit = flight->culprit;
    }

    const Moment moment = {flight_moment(flight).seconds, forecaster->keys};
    bool goes_on = false;
    for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
        if (is_flying(forecaster, arrow)) {
            note_barriers(forecaster, arrow, moment);
            note_fate(forecaster, arrow);
            if (!loses_sight_at_throw(forecaster, arrow, moment)) {
                note_place(forecaster, arrow, moment);
            }
        }
        if (is_flying(forecaster, arrow)) {
            goes_on = true;
        } else {
            flight_withdraw(flight, arrow);
        }
    }
    return goes_on;
}

bool forecast_needs_timing(const Level *level)
{
    bool moves = level_count(level, ELEMENT_START) > 1;
    for (int i = 0; i < level->element_count; i++) {
        moves |= element_type(level->elements[i].kind)->hazard == HAZARD_TIMED;
    }
    return moves;
}

bool forecast_has_horizon(const Level *level)
{
    return forecast_needs_timing(level) || level_has_coasts(level) || level->echoes;
}

void forecast_make(Forecast *forecast, const Level *level, const Plan *plan, int horizon)
{
    Flight flown;
    Flight *const flight = &flown;
    Forecaster forecaster = {.forecast = forecast,
                             .level = level,
                             .plan = plan,
                             .flight = flight,
                             .horizon = forecast_has_horizon(level) ? horizon : HORIZON_NONE};
    flight_begin(flight, level, ARROW_RULES);
    memset(forecast, 0, offsetof(Forecast, arrows));
    forecast->horizon = forecaster.horizon == HORIZON_NONE ? HUGE_VAL : horizon * TICK_SECONDS;

    bool goes_on = false;
    for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
        const Path *const path = &plan->paths[arrow];
        ArrowForecast *const own = &forecast->arrows[arrow];
        memset(own, 0, offsetof(ArrowForecast, marks));
        add_mark(own, (Mark){.at = flight->arrows[arrow].at});
        forecaster.pens[arrow] = path_point_at(path, path_length(path));
        if (path->count > 1) {
            own->phase = PHASE_PLAYING;
            goes_on = true;
        } else {
            flight_withdraw(flight, arrow);
        }
    }
    while (goes_on) {
        goes_on = fly_tick(&forecaster);
    }
    memcpy(forecast->is_taken, flight->is_taken, sizeof forecast->is_taken);
    for (int arrow = 0; arrow < flight->arrow_count; arrow++) {
        const bool fails =
            forecast->status.phase == PHASE_LOST || forecast->status.phase == PHASE_VOID;
        if (forecaster.is_unknown[arrow] && !fails) {
            forecast->status = (Status){.phase = PHASE_PLAYING};
        }
    }
}

const Mark *forecast_end(const ArrowForecast *arrow)
{
    return &arrow->marks[arrow->count - 1];
}

bool forecast_skips_to_end(const ArrowForecast *arrow)
{
    const Mark *const end = forecast_end(arrow);
    const Mark *mark = end;
    while (mark > arrow->marks && mark[-1].kind != MARK_COAST) {
        mark--;
    }
    const double followed = end->flown - mark->flown;
    while (mark > arrow->marks && mark[-1].kind == MARK_COAST) {
        mark--;
    }
    return arrow->phase == PHASE_VOID && followed <= VERY_END &&
           end->progress - mark->progress >= MUCH_SKIPPED;
}

const Mark *forecast_mark_at(const ArrowForecast *arrow, double seconds)
{
    int index = arrow->count - 1;
    while (index > 0 && arrow->marks[index].moment.seconds > seconds) {
        index--;
    }
    return &arrow->marks[index];
}

const Mark *forecast_mark_along(const ArrowForecast *arrow, double progress)
{
    int index = 0;
    while (index < arrow->count - 1 && arrow->marks[index].progress < progress) {
        index++;
    }
    return &arrow->marks[index];
}
