/* Paces frames by acknowledgement, so that a thin link loses frames rather than falling behind.
 *
 * Each frame is followed by a query, and only a window of frames may be unanswered. The window
 * grows while answers come within 60 ms of the least round trip, and shrinks when they do not.
 *
 * Answers carry no number: they are matched to queries by order. So that a lost one cannot leave
 * the count out of step for good, a query of a second kind, a marker, is sent now and then. An
 * answer of either kind settles everything that was asked before it.
 *
 * The pacer reads no clock and no terminal: it is told the time, and says what to send. */
#ifndef SWERVE_TERM_OUTPUT_PACER_H
#define SWERVE_TERM_OUTPUT_PACER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/link.h"
#include "base/microseconds.h"
#include "term/output/budget.h"

/* A set of queries. Where there are both, the marker is sent first. */
typedef unsigned Queries;
enum {
    QUERY_MARKER = 1,
    QUERY_STATUS = 2,
};

enum {
    PACER_QUERIES_MAX = 256 /* unanswered; beyond that the oldest is forgotten */
};

typedef struct {
    Queries kind;
    int frames_in_flight; /* when it was sent, its own included; 0 if it follows no frame */
    Microseconds sent_at;
    int64_t stamp;
} Query;

/* Frames and bytes, counted over about a second. */
typedef struct {
    Microseconds start;
    int64_t frames;
    int64_t bytes;
    int frames_per_second;
    int bytes_per_second;
} Meter;

typedef enum {
    SILENCE_NONE,
    SILENCE_NUDGED,  /* a marker has been sent, in case an answer was lost */
    SILENCE_STALLED, /* that went unanswered too */
} Silence;

/* The least round trip is measured again, once, if answers stay late for long. */
typedef enum {
    REMEASURING_NONE,
    REMEASURING_EMPTYING, /* frames are held until the link is empty */
    REMEASURING_ASKED,
    REMEASURING_DONE,
} Remeasuring;

typedef struct {
    Query queries[PACER_QUERIES_MAX]; /* a ring of those unanswered */
    size_t oldest;
    size_t count;
    int in_flight; /* status queries among them */
    int since_marker;
    double window;
    bool is_answering;
    Silence silence;
    Remeasuring remeasuring;
    Microseconds started_at;
    Microseconds drawn_at; /* the last frame, even if nothing changed */
    Microseconds sent_at;
    Microseconds heard_at;
    Microseconds timely_at; /* the last answer within the target */
    Microseconds least_round_trip;
    Microseconds round_trip; /* smoothed */
    int64_t drawn;           /* stamps */
    int64_t seen;
    Meter meter;
    Budget budget;
} Pacer;

/* Starts afresh. The queries returned, sent ahead of any frame, measure the empty link. */
Queries pacer_start(Pacer *pacer, Microseconds now);

/* The earliest time at which the link has room for a frame; TIME_NEVER until an answer. */
Microseconds pacer_room_time(const Pacer *pacer);

/* The same, at no more than `fps` frames a second. */
Microseconds pacer_frame_time(const Pacer *pacer, int fps);

/* Notes a frame of `bytes`, 0 if nothing changed, and returns the queries to send after it. */
Queries pacer_frame(Pacer *pacer, Microseconds now, int64_t stamp, size_t bytes);

/* Notes the answer to one kind of query. */
void pacer_answer(Pacer *pacer, Microseconds now, Queries kind);

/* When pacer_expire must next be called; TIME_NEVER while nothing is owed. */
Microseconds pacer_deadline(const Pacer *pacer);

/* Acts on a deadline that has passed, and returns the queries to send. */
Queries pacer_expire(Pacer *pacer, Microseconds now);

/* Whether answers have been overdue for a second. A few frames a second are still let through. */
bool pacer_is_stalled(const Pacer *pacer);

/* Returns the last queries to send: once they are answered, nothing more is on its way. */
Queries pacer_finish(Pacer *pacer, Microseconds now);

/* Until when to wait for the answers still owed, after pacer_finish; 0 if there are none. */
Microseconds pacer_drain_time(const Pacer *pacer);

Link pacer_link(const Pacer *pacer, Microseconds now);

#endif
