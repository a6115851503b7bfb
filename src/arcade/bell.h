/* The FIFO by which others wake a running game, and pass it the host's words. Each ring is one
 * line. swerve-files(5) has the format. */
#ifndef SWERVE_ARCADE_BELL_H
#define SWERVE_ARCADE_BELL_H

#include "arcade/live_file.h"

enum {
    BELL_TEXT_SIZE = 201 /* so that a whole line is written at once, on any system */
};

typedef enum {
    BELL_SAY,   /* words to show */
    BELL_LEAVE, /* why the game must end */
    BELL_CHECK, /* that the names have changed, so the game must check its own */
    BELL_TALK,  /* that somebody has spoken */
    BELL_KINDS,
} BellKind;

/* The latest text of each kind, safe to show. It is empty if there was none. */
typedef struct {
    char texts[BELL_KINDS][BELL_TEXT_SIZE];
} Rings;

/* Makes a visitor's bell. Returns its descriptor, or -1. */
int bell_create(LiveFolder folder, VisitorId id);

/* Has a game look at who is here. */
void bell_wake(int folder, VisitorId id);

/* Returns whether the text was passed on. */
bool bell_ring(int folder, VisitorId id, BellKind kind, const char *text);

/* Empties a bell, and lays what it held over `rings`. Returns whether that was more than talk. */
bool bell_answer(int bell, Rings *rings);

#endif
