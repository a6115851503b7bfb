#include "games/arrow/forecast.h"

#include <stddef.h>
#include <string.h>

#define MARK_SPACING 2.0

/* A flight that nothing but a fixed wall can stop. */
typedef struct {
    Voyage voyage;
    Flyer flyer;
    int ticks;
    Letters keys;
    bool is_in_wall;
    Vector pen;
    double pen_gap; /* at the moment chosen so far */
} ForecastFlight;

static MarkKind kind_of(const ForecastFlight *flight, const Forecast *forecast)
{
    const Flyer *const flyer = &flight->flyer;
    if (flyer->mode == FLYER_COASTING || flyer->mode == FLYER_REJOINING) {
        return MARK_COAST;
    }
    const bool is_repeating = flyer->progress > voyage_length(&flight->voyage);
    return flight->voyage.level->echoes && (forecast->strays || is_repeating) ? MARK_ECHO
                                                                              : MARK_LINE;
}

static Moment moment_of(const ForecastFlight *flight)
{
    return (Moment){flight->ticks * TICK_SECONDS, flight->keys};
}

static void add_mark(Forecast *forecast, const ForecastFlight *flight, MarkKind kind,
                     bool follows_jump)
{
    const Flyer *const flyer = &flight->flyer;
    if (forecast->count < FORECAST_MARKS_MAX) {
        forecast->marks[forecast->count++] =
            (Mark){flyer->at, kind, moment_of(flight), flyer->progress, flyer->flown, follows_jump};
    }
}

/* On the line, the pen is always further on. Off it, the nearest pass will do; but an echo has
 * left the pen behind for good. */
static void time_pen(Forecast *forecast, ForecastFlight *flight, MarkKind kind)
{
    const Flyer *const flyer = &flight->flyer;
    const double gap = vector_distance(flyer->at, flight->pen);
    const bool is_later = flight->voyage.level->echoes
                              ? flyer->progress <= voyage_length(&flight->voyage)
                              : kind == MARK_LINE || gap < flight->pen_gap;
    if (is_later) {
        flight->pen_gap = gap;
        forecast->at_pen = moment_of(flight);
    }
}

static Encounter fly_tick(ForecastFlight *flight, Forecast *forecast)
{
    const Level *const level = flight->voyage.level;
    Encounter encounter = flyer_advance(&flight->flyer, &flight->voyage);
    for (int i = 0; i < level->element_count; i++) {
        const ElementType *const type = element_type(level->elements[i].kind);
        if (type->meet != NULL) {
            encounter.is_taken = false;
            type->meet(&level->elements[i], &encounter);
            forecast->is_taken[i] |= encounter.is_taken && !forecast->arrives;
        }
    }
    flight->is_in_wall = level_wall_clearance(level, encounter.sweep) < 0;
    if (!forecast->arrives && !forecast->is_blocked && flight->is_in_wall) {
        forecast->is_blocked = true;
        forecast->block = encounter.sweep.to;
    }
    if (!forecast->arrives) {
        forecast->arrives = encounter.is_home;
        forecast->length = flight->flyer.flown;
        forecast->seconds = (flight->ticks + 1) * TICK_SECONDS;
    }
    flyer_respond(&flight->flyer, &flight->voyage, &encounter);
    flight->ticks++;
    flight->keys |= encounter.keys;
    return encounter;
}

static bool is_last_tick(const ForecastFlight *flight, const Encounter *encounter, MarkKind kind)
{
    const Voyage *const voyage = &flight->voyage;
    if (flight->flyer.mode == FLYER_SPENT ||
        flyer_is_overdue(&flight->flyer, voyage, flight->ticks)) {
        return true;
    }
    return kind != MARK_LINE && (encounter->is_home || flight->is_in_wall);
}

void forecast_make(Forecast *forecast, const Level *level, int arrow, const Path *path)
{
    ForecastFlight flight = {
        .voyage = {arrow_tuning(ARROW_RULES), level, path},
        .flyer = flyer_create(level, arrow),
        .pen = path_point_at(path, path_length(path)),
    };
    const Flyer *const flyer = &flight.flyer;
    memset(forecast, 0, offsetof(Forecast, marks));
    add_mark(forecast, &flight, MARK_LINE, false);

    for (bool is_over = path_length(path) == 0; !is_over;) {
        const Encounter encounter = fly_tick(&flight, forecast);
        const bool is_thrown = encounter.is_bounced || encounter.is_carried;
        forecast->strays |= is_thrown;
        const MarkKind kind = kind_of(&flight, forecast);
        forecast->strays |= kind != MARK_LINE;
        time_pen(forecast, &flight, kind);
        is_over = is_last_tick(&flight, &encounter, kind);

        const Mark *const last = &forecast->marks[forecast->count - 1];
        if (is_over || is_thrown || kind != last->kind ||
            flyer->flown - last->flown >= MARK_SPACING) {
            add_mark(forecast, &flight, kind, encounter.is_carried);
        }
    }
}

const Mark *forecast_mark_at(const Forecast *forecast, double seconds)
{
    int index = forecast->count - 1;
    while (index > 0 && forecast->marks[index].moment.seconds > seconds) {
        index--;
    }
    return &forecast->marks[index];
}
