/* The fish game: eat what is smaller, flee what is larger, and outgrow the pond. */
#ifndef SWERVE_GAMES_FISH_FISH_H
#define SWERVE_GAMES_FISH_FISH_H

#include "games/game.h"
#include "games/kit/steering_keys.h"

extern const Game FISH_GAME;

/* controls.c: the pointer and the keys, which steer the player's fish. */

typedef struct {
    Command last_sent;
    SteeringKeys keys;
    bool shows_circles; /* kept from round to round */
} FishControls;

/* As in a Mode. */
void fish_prepare(void *controls, const void *state, const void *previous);
void fish_interpret(void *controls, const void *state, const Input *input, Commands *commands);

/* Sends `command` unless it repeats `last_sent` in a round that has begun. */
void fish_send(Command *last_sent, Phase phase, Command command, Commands *commands);

/* bot.c: the bot heads off the best meal in reach, by a way that keeps clear of threats.
 */

typedef struct {
    Command last_sent;
    int wait; /* ticks until it looks again */
} FishBot;

/* As in a Mode. */
void fish_bot(Bot *bot, const void *state, Commands *commands);

/* view.c: how the pond and all that is in it look. */
void fish_show(const Scene *scene, Canvas *canvas, Caption *caption);
void fish_picture_endless(Canvas *canvas);
void fish_picture_stages(Canvas *canvas);

#endif
