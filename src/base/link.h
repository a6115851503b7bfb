/* The connection to the player's terminal: how to draw over it, and its state. */
#ifndef SWERVE_BASE_LINK_H
#define SWERVE_BASE_LINK_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    OUTPUT_AUTO,    /* compact over SSH, and otherwise curses */
    OUTPUT_CURSES,  /* ncurses draws */
    OUTPUT_COMPACT, /* our own writer draws, in fewer bytes */
    OUTPUT_COUNT,
} OutputMode;

typedef struct {
    bool is_answering; /* the terminal acknowledges frames; if not, only the rates are known */
    bool counts_bytes; /* not while ncurses draws, as it does not tell what it sends */
    int64_t seen;      /* the stamp of the newest frame that the player's screen has shown */
    int round_trip_ms;
    int frames_per_second;
    int bytes_per_second;
} Link;

#endif
