/* The four direction keys, as steering in eight directions.
 *
 * Where keys are reported going up, the way is that of the keys that are down. Elsewhere it is that
 * of the last key, or of two that were pressed together. */
#ifndef SWERVE_GAMES_KIT_STEERING_KEYS_H
#define SWERVE_GAMES_KIT_STEERING_KEYS_H

#include "games/game.h"

enum {
    STEERING_CHORD_TICKS = 4, /* two keys that go down or up as close as this do so together */
    STEERING_TAP_TICKS = 12,  /* keys that are down for longer are held, and not tapped */
};

/* Zero it for each round: none is then down. */
typedef struct {
    int presses[ACTION_RIGHT + 1]; /* by action: 0 if it is up, and higher for a later press */
    int last_press;
    int down_since;  /* the tick from which some key has been down */
    Vector last_way; /* of the last key, or before the last release */
    int last_tick;   /* of that press or release */
} SteeringKeys;

typedef struct {
    Vector way;   /* each part -1, 0 or 1; zero for no change */
    bool lets_go; /* keys were held, and now none is */
} KeySteer;

/* What any `input` means for steering. */
KeySteer steering_keys_read(SteeringKeys *keys, const Input *input);

#endif
