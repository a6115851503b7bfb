/* A race: each seat plays a round of its own, from one setup and in step with the others. It makes
 * a Together of any game that shows ghosts. */
#ifndef SWERVE_GAMES_KIT_RACE_H
#define SWERVE_GAMES_KIT_RACE_H

#include "games/game.h"

typedef struct {
    const Game *game;
    const Mode *mode; /* of each racer's round */
    Seating seating;
    Phase phase;
    int ticks;
    int last_tick;        /* unless all are out sooner */
    int last_point;       /* when a person last scored */
    max_align_t racers[]; /* the state of each seat's round */
} Race;

/* Initialises the Together of a game whose own state has `size`. `creator` calls race_create. */
#define RACE_TOGETHER(creator, size, is_scrolling)                                         \
    {                                                                                      \
        .mode = {.create = (creator),                                                      \
                 .interpret = race_interpret,                                              \
                 .step = race_step,                                                        \
                 .status = race_status,                                                    \
                 .hash = race_hash,                                                        \
                 .bot = race_bot,                                                          \
                 .show = race_show,                                                        \
                 .scrolls = (is_scrolling)},                                               \
        .noun = "race", .aim = "The highest score wins. There is one life each.",          \
        .seats = SEATS_MAX, .company = 1, .state_size = sizeof(Race) + SEATS_MAX * (size), \
        .seating = race_seating                                                            \
    }

bool race_create(void *state, const Game *game, const Setup *setup, Error *error);

/* The state of a seat's own round. */
const void *race_racer(const void *state, int seat);

/* As in a Mode and a Together. Only those who are seated on the first tick take part. A game of
 * reflexes then starts by itself, and a planned one by that tick's commands. */
void race_interpret(void *controls, const void *state, const Input *input, Commands *commands);
void race_step(void *state, const Command *commands, size_t count, Effects *effects);
Status race_status(const void *state);
Hash race_hash(const void *state);
void race_bot(Bot *bot, const void *state, Commands *commands);
void race_show(const Scene *scene, Canvas *canvas, Caption *caption);
const Seating *race_seating(const void *state);

#endif
