/* Who sits where in a round that several play together, and the points of each. It is part of such
 * a round's state, and changes only by commands, so that a replay holds the comings and goings. */
#ifndef SWERVE_GAMES_SEATING_H
#define SWERVE_GAMES_SEATING_H

#include <stdbool.h>

#include "base/hash.h"
#include "games/command.h"
#include "gfx/role.h"

enum {
    SEATS_MAX = 8,
    NO_SEAT = -1,
    SEAT_NAME_SIZE = 72,
    PLACES_WITH_POINTS = 4,

    /* The one kind of command that all games share. Its x is the Sitter who has the seat from now
     * on, and its y is 1 for a person who is new to it. The games' own kinds are never negative. */
    COMMAND_SEAT = -1,
};

/* Replays hold these values. */
typedef enum {
    SITTER_NOBODY,
    SITTER_PERSON,
    SITTER_BOT,
    SITTER_KINDS,
} Sitter;

/* A set of seats: bit `1U << seat` for each. */
typedef unsigned SeatSet;

/* A zeroed Seating is empty. */
typedef struct {
    Sitter sitters[SEATS_MAX];
    bool had_person[SEATS_MAX];
    bool is_out[SEATS_MAX];              /* for the rest of the round */
    int points[SEATS_MAX][SITTER_KINDS]; /* so that what a bot wins is never the person's */
    int total;                           /* of all the people, even those whose seats have gone */
} Seating;

/* The last person in each seat; or a stand-in that has a name; or nothing. */
typedef struct {
    char of[SEATS_MAX][SEAT_NAME_SIZE];
} SeatNames;

typedef struct {
    int seat;
    int points;
    int place; /* from 1, and shared by equals; 0 for a bot */
} Placing;

/* Every person who has had a seat, the best first; and then the bots that have one. */
typedef struct {
    int people;
    int count;
    Placing items[2 * SEATS_MAX];
} Placings;

Command seating_command(int seat, Sitter sitter, bool is_new);

/* Obeys a COMMAND_SEAT. Returns whether the command is one for the game to obey instead: of its
 * own kind, and from a seat that is taken. */
bool seating_filter(Seating *seating, Command command);

/* Gives points to whoever has the seat. */
void seating_credit(Seating *seating, int seat, int points);

/* The seats that are taken. */
int seating_count(const Seating *seating);

Placings seating_rank(const Seating *seating);

/* The points of the best person. */
int seating_best(const Seating *seating);

/* What a place, from 1, earns towards a series. */
int place_points(int place);

/* What to call whoever has a seat now, and whoever has a placing. */
const char *seating_name(const Seating *seating, const SeatNames *names, int seat);
const char *placing_name(const Seating *seating, const SeatNames *names, Placing placing);

/* Says in a sentence who has won. */
void seating_name_winner(const Seating *seating, const SeatNames *names, char *words, size_t size);

/* The colour of a seat, on every screen. */
const Role *seat_role(int seat);

Hash hash_seating(Hash hash, const Seating *seating);

#endif
