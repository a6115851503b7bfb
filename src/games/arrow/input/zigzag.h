/* Tells a zigzag from rubbing out. Each of its turns begins like that, as the hand comes back
 * through the cells that it has just left. So what is rubbed out is kept for a while, and put back
 * if the hand goes straight on until it is clear of the line, at three turns in a row. */
#ifndef SWERVE_GAMES_ARROW_INPUT_ZIGZAG_H
#define SWERVE_GAMES_ARROW_INPUT_ZIGZAG_H

#include "games/kit/pointer.h"

/* Clear `turns` between strokes. */
typedef struct {
    int turns;     /* in a row, since something was rubbed out that may yet be put back; or 0 */
    int tip;       /* the report at the latest of them */
    bool is_clear; /* the hand has gone straight from there, and left the line */
    Stroke whole;  /* with nothing rubbed out since the first */
} Zigzag;

/* As pointer_rub_out, for after each report. */
void zigzag_rub_out(Zigzag *zigzag, Pointer *pointer, Sketch *sketch, const Obstacles *walls,
                    const Obstacles *landmarks);

#endif
