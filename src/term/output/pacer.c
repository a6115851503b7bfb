#include "term/output/pacer.h"

#include "core/scalar.h"
#include "term/clock.h"

/* How long frames may queue, beyond the least round trip. */
#define QUEUEING_TARGET (60 * ONE_MILLISECOND)

/* Silences, beyond the least round trip, with frames unanswered. */
#define NUDGE_AFTER (300 * ONE_MILLISECOND)
#define STALL_AFTER ONE_SECOND
#define ABANDON_AFTER (2 * ONE_SECOND)

/* A terminal that has said nothing this long after the start is asked no more. */
#define MUTE_AFTER (2 * ONE_SECOND)

#define STALLED_FRAME_GAP (250 * ONE_MILLISECOND)
#define REMEASURE_AFTER (3 * ONE_SECOND)

enum {
    WINDOW_LEAST = 2,
    WINDOW_MOST = PACER_QUERIES_MAX / 2,
    FULL_RATE = 60, /* frames a second */
    MARKER_EVERY = 120,
    SMOOTHING = 8,
};

static size_t place_of(const Pacer *pacer, size_t age)
{
    return (pacer->oldest + age) % PACER_QUERIES_MAX;
}

static Query settle_oldest(Pacer *pacer)
{
    const Query query = pacer->queries[pacer->oldest];
    pacer->oldest = place_of(pacer, 1);
    pacer->count--;
    pacer->in_flight -= query.kind == QUERY_STATUS;
    return query;
}

static Queries ask(Pacer *pacer, Microseconds now, Queries kind, int frames_in_flight)
{
    if (pacer->count == PACER_QUERIES_MAX) {
        settle_oldest(pacer);
    }
    if (pacer->in_flight == 0) {
        pacer->heard_at = now; /* a silence counts only while something is owed */
    }
    pacer->queries[place_of(pacer, pacer->count++)] =
        (Query){kind, frames_in_flight, now, pacer->drawn};
    pacer->in_flight += kind == QUERY_STATUS;
    pacer->since_marker = kind == QUERY_MARKER ? 0 : pacer->since_marker + 1;
    return kind;
}

static Queries ask_both(Pacer *pacer, Microseconds now)
{
    const Queries marker = ask(pacer, now, QUERY_MARKER, 0);
    return marker | ask(pacer, now, QUERY_STATUS, 0);
}

static Microseconds target(const Pacer *pacer)
{
    return pacer->least_round_trip + QUEUEING_TARGET;
}

/* Enough frames to fill the target at the full rate. */
static double widest_window(const Pacer *pacer)
{
    return real_min((double)(FULL_RATE * target(pacer)) / ONE_SECOND + WINDOW_LEAST, WINDOW_MOST);
}

Queries pacer_start(Pacer *pacer, Microseconds now)
{
    *pacer = (Pacer){.started_at = now, .meter.start = now};
    return ask_both(pacer, now);
}

Microseconds pacer_room_time(const Pacer *pacer)
{
    if (!pacer->is_answering) {
        return 0;
    }
    if (pacer->silence == SILENCE_STALLED) {
        return pacer->sent_at + STALLED_FRAME_GAP;
    }
    const bool is_remeasuring =
        pacer->remeasuring == REMEASURING_EMPTYING || pacer->remeasuring == REMEASURING_ASKED;
    if (is_remeasuring || pacer->in_flight + 1 > pacer->window) {
        return TIME_NEVER;
    }
    return pacer->sent_at + (Microseconds)((double)pacer->least_round_trip / pacer->window);
}

Microseconds pacer_frame_time(const Pacer *pacer, int fps)
{
    return clock_later(clock_next_beat(pacer->drawn_at, fps), pacer_room_time(pacer));
}

static void meter_count(Meter *meter, Microseconds now, size_t bytes)
{
    const Microseconds elapsed = now - meter->start;
    if (elapsed >= ONE_SECOND) {
        *meter = (Meter){
            .start = now,
            .frames_per_second = (int)((meter->frames * ONE_SECOND + elapsed / 2) / elapsed),
            .bytes_per_second = (int)(meter->bytes * ONE_SECOND / elapsed),
        };
    }
    meter->frames++;
    meter->bytes += (int64_t)bytes;
}

Queries pacer_frame(Pacer *pacer, Microseconds now, int64_t stamp, size_t bytes)
{
    meter_count(&pacer->meter, now, bytes);
    if (pacer->in_flight == 0) {
        pacer->seen = pacer->drawn;
    }
    pacer->drawn_at = now;
    pacer->drawn = stamp;
    if (bytes == 0 || (!pacer->is_answering && now - pacer->started_at > MUTE_AFTER)) {
        if (pacer->count > 0) {
            pacer->queries[place_of(pacer, pacer->count - 1)].stamp = stamp;
        }
        return 0;
    }
    pacer->sent_at = now;
    const bool needs_marker = pacer->since_marker >= MARKER_EVERY;
    const Queries marker = needs_marker ? ask(pacer, now, QUERY_MARKER, 0) : 0;
    return marker | ask(pacer, now, QUERY_STATUS, pacer->in_flight + 1);
}

static void adjust_window(Pacer *pacer, Microseconds now, Query query)
{
    const Microseconds round_trip = now - query.sent_at;
    const double fitting =
        query.frames_in_flight * (double)target(pacer) / (double)(round_trip + 1);
    if (round_trip < target(pacer)) {
        /* Growing much past what this answer vouches for would overshoot on a thin link. */
        const double grown = real_max(pacer->window, real_min(pacer->window, fitting) + 1);
        pacer->window = real_min(grown, widest_window(pacer));
        pacer->timely_at = now;
        if (query.frames_in_flight > WINDOW_LEAST) {
            pacer->remeasuring = REMEASURING_NONE;
        }
        return;
    }
    pacer->window = real_max(WINDOW_LEAST, real_min(pacer->window + 0.25, fitting));
    if (pacer->remeasuring == REMEASURING_NONE &&
        query.sent_at - pacer->timely_at > REMEASURE_AFTER && query.frames_in_flight > 1) {
        pacer->remeasuring = REMEASURING_EMPTYING;
    }
}

static void measure(Pacer *pacer, Microseconds now, Query query)
{
    const Microseconds round_trip = now - query.sent_at;
    if (!pacer->is_answering) {
        pacer->is_answering = true;
        pacer->least_round_trip = round_trip;
        pacer->round_trip = round_trip;
        pacer->window = widest_window(pacer);
        pacer->timely_at = now;
    } else if (pacer->remeasuring == REMEASURING_ASKED) {
        pacer->least_round_trip = round_trip;
        pacer->remeasuring = REMEASURING_DONE;
    }
    pacer->least_round_trip = clock_earlier(pacer->least_round_trip, round_trip);
    pacer->round_trip += (round_trip - pacer->round_trip) / SMOOTHING;
    if (query.frames_in_flight > 0) {
        adjust_window(pacer, now, query);
        budget_note(&pacer->budget, now, round_trip - pacer->least_round_trip,
                    query.frames_in_flight + 1 > pacer->window);
    }
}

void pacer_answer(Pacer *pacer, Microseconds now, Queries kind)
{
    size_t age = 0;
    while (age < pacer->count && pacer->queries[place_of(pacer, age)].kind != kind) {
        age++;
    }
    if (age == pacer->count) {
        return;
    }
    for (; age > 0; age--) {
        settle_oldest(pacer);
    }
    const Query query = settle_oldest(pacer);
    pacer->seen = query.stamp > pacer->seen ? query.stamp : pacer->seen;
    pacer->heard_at = now;
    pacer->silence = SILENCE_NONE;
    if (kind == QUERY_STATUS) {
        measure(pacer, now, query);
    } else if (pacer->remeasuring == REMEASURING_ASKED && pacer->in_flight == 0) {
        pacer->remeasuring = REMEASURING_DONE; /* its answer was lost */
    }
}

Microseconds pacer_deadline(const Pacer *pacer)
{
    if (pacer->in_flight == 0) {
        return pacer->remeasuring == REMEASURING_EMPTYING ? pacer->heard_at : TIME_NEVER;
    }
    if (!pacer->is_answering || pacer->silence == SILENCE_STALLED) {
        return TIME_NEVER;
    }
    const Microseconds due = pacer->heard_at + pacer->least_round_trip;
    if (pacer->silence == SILENCE_NONE) {
        return due + NUDGE_AFTER;
    }
    return due + clock_later(STALL_AFTER, 2 * NUDGE_AFTER + pacer->least_round_trip);
}

Queries pacer_expire(Pacer *pacer, Microseconds now)
{
    if (now < pacer_deadline(pacer)) {
        return 0;
    }
    if (pacer->in_flight == 0) {
        pacer->remeasuring = REMEASURING_ASKED;
        return ask(pacer, now, QUERY_STATUS, 0);
    }
    if (pacer->silence == SILENCE_NONE) {
        pacer->silence = SILENCE_NUDGED;
        return ask(pacer, now, QUERY_MARKER, 0);
    }
    pacer->silence = SILENCE_STALLED;
    pacer->remeasuring = REMEASURING_DONE; /* late answers are to be expected now */
    return 0;
}

bool pacer_is_stalled(const Pacer *pacer)
{
    return pacer->silence == SILENCE_STALLED;
}

Queries pacer_finish(Pacer *pacer, Microseconds now)
{
    return pacer->is_answering ? ask_both(pacer, now) : 0;
}

Microseconds pacer_drain_time(const Pacer *pacer)
{
    if (pacer->in_flight == 0) {
        return 0;
    }
    return pacer->is_answering ? pacer->heard_at + pacer->least_round_trip + ABANDON_AFTER
                               : pacer->started_at + STALL_AFTER;
}

Link pacer_link(const Pacer *pacer, Microseconds now)
{
    const bool is_idle = now - pacer->drawn_at > ONE_SECOND;
    return (Link){
        .is_answering = pacer->is_answering,
        .seen = pacer->is_answering && pacer->in_flight > 0 ? pacer->seen : pacer->drawn,
        .round_trip_ms = (int)(pacer->round_trip / ONE_MILLISECOND),
        .frames_per_second = is_idle ? 0 : pacer->meter.frames_per_second,
        .bytes_per_second = is_idle ? 0 : pacer->meter.bytes_per_second,
    };
}
