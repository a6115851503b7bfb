/* What the player has drawn and not yet launched, and what is remembered between attempts.
 *
 * pointer.c and pen.c change it, and overlay.c and caption.c show it. Lines are traced only when
 * they are shown or launched, so a burst of reports costs next to nothing. */
#ifndef SWERVE_GAMES_ARROW_INPUT_CONTROLS_H
#define SWERVE_GAMES_ARROW_INPUT_CONTROLS_H

#include "games/arrow/input/sketch.h"
#include "games/arrow/rules.h"

enum {
    NO_PIN = -1
};

typedef enum {
    GESTURE_NONE,
    GESTURE_PRESSED,  /* the button is down, and this may yet be a click */
    GESTURE_ABORTING, /* the same, but the press stopped a flight, so a click does no more */
    GESTURE_STROKE,
    GESTURE_PIN, /* the picked pin is being dragged */
} Gesture;

typedef enum {
    HINT_NONE,
    HINT_START,
    HINT_WHOLE,
} Hint;

/* Something to tell the player, until the next input. */
typedef enum {
    NOTICE_NONE,
    NOTICE_RAN_OUT,
    NOTICE_INTERRUPTED,
    NOTICE_NO_DRAGS,
    NOTICE_NO_HINT,
} Notice;

typedef struct {
    int arrow; /* the one being drawn for */
    Sketch sketches[LEVEL_ARROWS_MAX];
    int picked; /* the pin that keys and clicks move, or NO_PIN for the pen */

    Gesture gesture;
    Vector pressed_at;
    Stroke stroke;

    int attempts;
    Sketch launched[LEVEL_ARROWS_MAX]; /* in the last of those */
    bool was_aborted;
    bool has_crashed;
    Vector crash;
    double crash_progress; /* how far along its line that arrow had come */

    bool is_first_level;
    Hint hint;
    bool knows_solution;
    Plan solution;
    Notice notice;
} Controls;

/* The Game table's `prepare` and `interpret`, with their real types. */
void controls_prepare(Controls *controls, const ArrowState *state, const ArrowState *previous);
void controls_interpret(Controls *controls, const ArrowState *state, const Input *input,
                        Commands *commands);

/* Replaces `path` with an arrow's line as it stands, any stroke in progress included. Returns
 * false if the line can take no more. */
bool controls_trace(const Controls *controls, const Level *level, int arrow, Path *path);

/* Replaces `path` with exactly what an arrow would be given by a launch now: that line, or else its
 * last one. Returns as controls_trace does. */
bool controls_trace_launch(const Controls *controls, const Level *level, int arrow, Path *path);

/* Whether anything has been drawn for an arrow since the last launch. */
bool controls_has_line(const Controls *controls, int arrow);

/* The number of arrows that have such a line. */
int controls_line_count(const Controls *controls, const Level *level);

/* The next arrow, counting from the present one, that has no such line; or -1. */
int controls_waiting_arrow(const Controls *controls, const Level *level);

/* Whether there is a new line, and every arrow without one has its last to fly again. */
bool controls_can_launch(const Controls *controls, const Level *level);

#endif
