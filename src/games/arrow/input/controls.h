/* What the player has drawn and not yet launched, and what is remembered between attempts.
 *
 * interpret.c and reshape.c change it, and view/ shows it. Lines are traced only when they
 * are shown or launched, so a burst of reports costs next to nothing. */
#ifndef SWERVE_GAMES_ARROW_INPUT_CONTROLS_H
#define SWERVE_GAMES_ARROW_INPUT_CONTROLS_H

#include "games/arrow/flight/forecast.h"
#include "games/arrow/flight/rules.h"
#include "games/arrow/input/zigzag.h"

typedef enum {
    HINT_NONE,
    HINT_IDEA,
    HINT_START,
    HINT_WHOLE,
} Hint;

/* Something to tell the player, until the next input. */
typedef enum {
    NOTICE_NONE,
    NOTICE_RAN_OUT,
    NOTICE_SKIPPED_TO_END,
    NOTICE_INTERRUPTED,
    NOTICE_NO_DRAGS,
    NOTICE_NO_HINT,
    NOTICE_WILL_FAIL, /* and so it has not been launched. Asking again launches it. */
} DrawingNotice;

/* How the present line is being reshaped. A zeroed one is at rest. */
typedef struct {
    int grip;        /* the control point that is held; 0 for none */
    bool is_pulling; /* the pointer's stroke bends the line there, rather than drawing it anew */
    Vector way;      /* of the line at the grip, before that pull */
    int fork;        /* the control point of `before` from which it was drawn anew; or 0 */
    Path before;
} Reshaping;

/* What a drag can change, kept so that it can be called off. */
typedef struct {
    int arrow;
    Sketch sketches[LEVEL_ARROWS_MAX];
} BeforeDrag;

typedef struct {
    int arrow; /* the one being drawn for */
    Sketch sketches[LEVEL_ARROWS_MAX];
    SketchPen pen;
    Pointer pointer;
    Zigzag zigzag;
    BeforeDrag before_drag;
    Reshaping reshaping;

    Briefing briefing;
    int horizon; /* of the forecast, as earned since the controls were made */

    int attempts;
    Sketch launched[LEVEL_ARROWS_MAX]; /* in the last of those */
    bool was_aborted;
    bool has_crashed;
    Vector crash;
    double crash_progress; /* how far along its line that arrow had come */
    int mistiming;         /* of that crash */

    bool is_starred; /* the player has had three stars here */
    bool knows_best;
    Plan best; /* of the player's best flight */

    bool is_first_level;
    bool introduces_ice; /* it is the first level of the campaign that has any */
    bool introduces_echo;
    Hint hint;
    bool knows_solution;
    Plan solution;
    DrawingNotice notice;
} Controls;

/* As in a Mode. Hints give any idea, then the start of the way, then all of it, then none. */
void controls_prepare(void *controls, const void *state, const void *previous);
void controls_brief(void *controls, const Briefing *briefing);
void controls_hint(void *controls, const void *state, const Commands *launch);
void controls_recall(void *controls, const void *state, const char *flown, const Commands *launch);

/* How far the forecast tells everything, in ticks. */
int controls_horizon(const Controls *controls);

/* Appends the launch, and remembers its lines. */
void controls_launch(Controls *controls, const Level *level, Commands *commands);

/* Replaces `path` with the line that an arrow was last given. Returns false if it ends early. */
bool controls_trace_last(const Controls *controls, const Level *level, int arrow, Path *path);

/* Replaces `path` with exactly what an arrow would be given by a launch now: its line as it stands,
 * any stroke included, or else its last one. Returns false if the line can take no more. */
bool controls_trace_launch(const Controls *controls, const Level *level, int arrow, Path *path);

/* The same for every arrow, or for none until something is drawn. Returns what that does for the
 * present one. */
bool controls_trace_plan(const Controls *controls, const Level *level, Plan *plan);

/* If a stroke has left the present line and come back to it further on, the control point of
 * `reshaping.before` from which the old line goes on; otherwise 0. */
int controls_rejoining_point(const Controls *controls, const Level *level);

/* The present arrow's new line. */
static inline Sketch *controls_sketch(Controls *controls)
{
    return &controls->sketches[controls->arrow];
}

/* An arrow's new line, or else its last. */
const Sketch *controls_line(const Controls *controls, int arrow);

/* Makes the present arrow's last line its new one, unless it has one. */
void controls_take_last(Controls *controls);

/* Makes `arrow` the present one, and lets go of whatever was held. */
void controls_turn_to(Controls *controls, int arrow);

/* Whether anything has been drawn for an arrow since the last launch. */
bool controls_has_line(const Controls *controls, int arrow);

/* The number of arrows that have such a line. */
int controls_line_count(const Controls *controls, const Level *level);

/* The next arrow, counting from the present one, that has no such line; or -1. */
int controls_waiting_arrow(const Controls *controls, const Level *level);

/* Whether there is a new line, and every arrow without one has its last to fly again. */
bool controls_can_launch(const Controls *controls, const Level *level);

/* interpret.c: what keys and the mouse mean in the arrow game: which arrow they draw for, and when
 * it flies. */
void arrow_interpret(void *controls, const void *state, const Input *input, Commands *commands);

/* reshape.c: perfecting a line: taking hold of the present one, the last or the best, and changing
 * a part.
 *
 * A drag from the line that goes across it bends it there. One that goes along it, or far from it,
 * draws it anew from there, and keeps the rest if it comes back to the line. Keys and taps bend it
 * by a grip that slides along it. None of these launches a line that is still whole. */

/* Begins a stroke at the pointer's press, if that is on a line. Returns whether it was. */
bool reshape_begin_drag(Controls *controls, const Level *level, const Input *drag);

/* Follows the pointer to `at`, while it is pulling. */
void reshape_follow_drag(Controls *controls, const Level *level, Vector at);

/* Ends a stroke that has bent the line or come back to it. Returns false for any other. */
bool reshape_end_drag(Controls *controls, const Level *level);

/* Each returns whether the input was one for reshaping, and has been dealt with. */
bool reshape_take_key(Controls *controls, const Level *level, const Input *key);
bool reshape_take_click(Controls *controls, const Level *level, Vector at, Vector cell);

/* Takes back the latest change of these kinds, or else lets go. Returns false if it did neither. */
bool reshape_undo(Controls *controls);

/* Makes the changes part of the line for good, so that the pen can go on from its end. */
void reshape_settle(Controls *controls, const Level *level);

#endif
