/* A player that is a program: a game's own strategy behind a hand that can be slow and shaky. */
#ifndef SWERVE_GAMES_BOT_H
#define SWERVE_GAMES_BOT_H

#include "core/random.h"
#include "games/game.h"

enum {
    BOT_PENDING_MAX = 64
};

typedef struct {
    int reaction; /* ticks from deciding on a command to giving it */
    double error; /* 0 for none; 1 for a fair player's mistakes of aim and timing */
} Skill;

#define SKILL_PERFECT ((Skill){0, 0})
#define SKILL_FAIR ((Skill){12, 1}) /* 200 ms */

typedef struct {
    Command command;
    int wait; /* ticks that will run before the one that applies it */
} PendingCommand;

struct Bot {
    const Mode *mode;
    int seat; /* that its commands come from */
    Skill skill;
    Random random;
    void *memory;                            /* the game's `bot_size` bytes, zeroed at first */
    PendingCommand pending[BOT_PENDING_MAX]; /* decided but not yet given, oldest first */
    size_t pending_count;
};

/* A bot for one round. `mode` is as in its Setup. */
Bot *bot_create(const Game *game, int mode, Skill skill, uint64_t seed);

/* One for a seat in a round that is played together. */
Bot *bot_create_seated(const Game *game, const Setup *setup, int seat, Skill skill);

void bot_destroy(Bot *bot);

/* Replaces `commands` with those for the next tick. Call it once before each. */
void bot_play(Bot *bot, const void *state, Commands *commands);

/* Runs `state`, a copy of the round's, up to the tick at which a command decided now would be
 * given, applying those that the bot has already decided on. So a slow bot makes up for its
 * slowness as a player does, by acting on what is about to be. */
void bot_look_ahead(const Bot *bot, void *state);

#endif
