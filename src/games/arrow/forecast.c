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
} Rehearsal;

static MarkKind kind_of(const Rehearsal *rehearsal, const Forecast *forecast)
{
    const Flyer *const flyer = &rehearsal->flyer;
    if (flyer->mode == FLYER_COASTING || flyer->mode == FLYER_REJOINING) {
        return MARK_COAST;
    }
    const bool is_repeating = flyer->progress > voyage_length(&rehearsal->voyage);
    return rehearsal->voyage.level->echoes && (forecast->strays || is_repeating) ? MARK_ECHO
                                                                                 : MARK_LINE;
}

static Moment moment_of(const Rehearsal *rehearsal)
{
    return (Moment){rehearsal->ticks * TICK_SECONDS, rehearsal->keys};
}

static void add_mark(Forecast *forecast, const Rehearsal *rehearsal, MarkKind kind,
                     bool follows_jump)
{
    const Flyer *const flyer = &rehearsal->flyer;
    if (forecast->count < FORECAST_MARKS_MAX) {
        forecast->marks[forecast->count++] = (Mark){
            flyer->at, kind, moment_of(rehearsal), flyer->progress, flyer->flown, follows_jump};
    }
}

/* On the line, the pen is always further on. Off it, the nearest pass will do; but an echo has
 * left the pen behind for good. */
static void time_pen(Forecast *forecast, Rehearsal *rehearsal, MarkKind kind)
{
    const Flyer *const flyer = &rehearsal->flyer;
    const double gap = vector_distance(flyer->at, rehearsal->pen);
    const bool is_later = rehearsal->voyage.level->echoes
                              ? flyer->progress <= voyage_length(&rehearsal->voyage)
                              : kind == MARK_LINE || gap < rehearsal->pen_gap;
    if (is_later) {
        rehearsal->pen_gap = gap;
        forecast->at_pen = moment_of(rehearsal);
    }
}

static Encounter rehearse_tick(Rehearsal *rehearsal, Forecast *forecast)
{
    const Level *const level = rehearsal->voyage.level;
    Encounter encounter = flyer_advance(&rehearsal->flyer, &rehearsal->voyage);
    for (int i = 0; i < level->element_count; i++) {
        const ElementType *const type = element_type(level->elements[i].kind);
        if (type->meet != NULL) {
            encounter.is_taken = false;
            type->meet(&level->elements[i], &encounter);
            forecast->is_taken[i] |= encounter.is_taken && !forecast->arrives;
        }
    }
    rehearsal->is_in_wall = level_wall_clearance(level, encounter.sweep) < 0;
    if (!forecast->arrives && !forecast->is_blocked && rehearsal->is_in_wall) {
        forecast->is_blocked = true;
        forecast->block = encounter.sweep.to;
    }
    if (!forecast->arrives) {
        forecast->arrives = encounter.is_home;
        forecast->length = rehearsal->flyer.flown;
        forecast->seconds = (rehearsal->ticks + 1) * TICK_SECONDS;
    }
    flyer_respond(&rehearsal->flyer, &rehearsal->voyage, &encounter);
    rehearsal->ticks++;
    rehearsal->keys |= encounter.keys;
    return encounter;
}

static bool is_last_tick(const Rehearsal *rehearsal, const Encounter *encounter, MarkKind kind)
{
    const Voyage *const voyage = &rehearsal->voyage;
    if (rehearsal->flyer.mode == FLYER_SPENT ||
        flyer_is_overdue(&rehearsal->flyer, voyage, rehearsal->ticks)) {
        return true;
    }
    return kind != MARK_LINE && (encounter->is_home || rehearsal->is_in_wall);
}

void forecast_make(Forecast *forecast, const Level *level, int arrow, const Path *path)
{
    Rehearsal rehearsal = {
        .voyage = {arrow_tuning(ARROW_RULES), level, path},
        .flyer = flyer_create(level, arrow),
        .pen = path_point_at(path, path_length(path)),
    };
    const Flyer *const flyer = &rehearsal.flyer;
    memset(forecast, 0, offsetof(Forecast, marks));
    add_mark(forecast, &rehearsal, MARK_LINE, false);

    for (bool is_over = path_length(path) == 0; !is_over;) {
        const Encounter encounter = rehearse_tick(&rehearsal, forecast);
        const bool is_thrown = encounter.is_bounced || encounter.is_carried;
        forecast->strays |= is_thrown;
        const MarkKind kind = kind_of(&rehearsal, forecast);
        forecast->strays |= kind != MARK_LINE;
        time_pen(forecast, &rehearsal, kind);
        is_over = is_last_tick(&rehearsal, &encounter, kind);

        const Mark *const last = &forecast->marks[forecast->count - 1];
        if (is_over || is_thrown || kind != last->kind ||
            flyer->flown - last->flown >= MARK_SPACING) {
            add_mark(forecast, &rehearsal, kind, encounter.is_carried);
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
