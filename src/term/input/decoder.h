/* Turns the bytes that a terminal sends into events, and into answers to our queries. The bytes
 * may be split anywhere. It reads no clock and no terminal. */
#ifndef SWERVE_TERM_INPUT_DECODER_H
#define SWERVE_TERM_INPUT_DECODER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/event.h"
#include "base/microseconds.h"
#include "term/input/answers.h"
#include "term/input/holds.h"
#include "term/input/repeats.h"
#include "term/input/token.h"

enum {
    DECODER_CAPACITY = 1024, /* bytes; the middle of a longer sequence is dropped */
    DECODER_BURST = 1000,    /* so much text at once is a paste, bracketed or not */
};

typedef enum {
    PASTING_NONE,
    PASTING_BRACKETED,
    PASTING_BURST,
} Pasting;

typedef struct {
    Answer answer;
    Event event; /* if there is no answer */
} Arrival;

/* A zeroed Decoder is ready for use. */
typedef struct {
    char bytes[DECODER_CAPACITY];
    size_t start;
    size_t end;
    Microseconds fed_at;
    bool has_given_escape; /* the ESC at `start` has been taken for the Esc key already */
    bool is_escape_alone;  /* a silence followed that ESC, so it is not the Alt of a chord */
    Pasting pasting;
    Microseconds pasted_at;      /* the last text of the paste */
    Microseconds focusing_until; /* a press before then is the one that gave the window focus */
    Buttons buttons;
    Holds holds;
    Repeats repeats;
    bool has_waiting;
    Event waiting; /* behind the confirmation of the key before it */
} Decoder;

/* How many bytes decoder_feed can take: at least one once decoder_next has returned false. */
size_t decoder_room(const Decoder *decoder);

/* Adds bytes that arrived at `now`, and returns how many there was room for. */
size_t decoder_feed(Decoder *decoder, const char *bytes, size_t length, Microseconds now);

/* Takes the next arrival, or returns false if the bytes so far hold no more. */
bool decoder_next(Decoder *decoder, Microseconds now, Arrival *arrival);

/* When decoder_next will stop waiting for more bytes, and may give a key; or TIME_NEVER. */
Microseconds decoder_deadline(const Decoder *decoder);

#endif
