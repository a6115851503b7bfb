/* The arrow game played through its Game table with no screen, as on an 80x24 terminal. */
#ifndef SWERVE_SUPPORT_ARROW_PLAYER_H
#define SWERVE_SUPPORT_ARROW_PLAYER_H

#include "games/arrow/input/controls.h"

#define ARROW_PLAYER_CELL ((Vector){2, 4})

typedef struct {
    const char *text; /* the level's */
    ArrowState state;
    Controls controls;
    Commands commands;
} ArrowPlayer;

/* Starts a first round on a valid level, whose text must outlive the player. Release with free().
 */
ArrowPlayer *arrow_player_create(const char *text);

/* Starts the next round, as the play screen does. */
void arrow_player_retry(ArrowPlayer *player);

/* The centre of the cell that holds `point`, or of the nearest on the plane. */
Vector arrow_player_cell_centre(Vector point);

/* Gives one input, and runs a tick if that makes any command. */
void arrow_player_give(ArrowPlayer *player, Input input);

/* These give a press, drag or release of the left button in the cell that holds `point`. */
void arrow_player_point(ArrowPlayer *player, EventKind kind, Vector point);
void arrow_player_click(ArrowPlayer *player, Vector point);

/* Presses at the first point and drags through every cell on the way to each of the rest. */
void arrow_player_hold(ArrowPlayer *player, const Vector *points, size_t count);

/* The same, and then releases. */
void arrow_player_drag(ArrowPlayer *player, const Vector *points, size_t count);

/* Types hjkl or their capitals, space, \r, \b, \t, c and m, under the default bindings. */
void arrow_player_type(ArrowPlayer *player, const char *keys);

/* Runs any flight to its end, and returns how the round stands. */
Status arrow_player_finish(ArrowPlayer *player);

Caption arrow_player_caption(const ArrowPlayer *player);

void arrow_player_ask_hint(ArrowPlayer *player);

#endif
