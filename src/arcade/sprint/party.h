/* The players in one sprint, and how they agree on it with nobody in charge.
 *
 * Each writes their line in their own file. Whoever first sees that no more will come closes the
 * level, by copying all the lines into their file, and everyone flies those. If two close it at
 * once, the lower id prevails. Nobody waits for one who has died, is silent or writes nonsense. */
#ifndef SWERVE_ARCADE_SPRINT_PARTY_H
#define SWERVE_ARCADE_SPRINT_PARTY_H

#include "arcade/presence.h"
#include "arcade/sprint/sprint_log.h"
#include "base/calendar.h"

enum {
    PARTY_FULL = 8, /* a further player starts another sprint */
    PARTY_SILENCE_TICKS = 4 * TICKS_PER_SECOND,
    PARTY_PATIENCE_TICKS = 45 * TICKS_PER_SECOND, /* with one who is heard from but draws nothing */
    PARTY_WELCOME_TICKS = 8 * TICKS_PER_SECOND,   /* into a level, a newcomer is still waited for */
};

typedef struct Party Party;

/* Joins a sprint that is under way, or else starts one on `seed`. Unless it `takes_any`, only a
 * sprint on that seed will do. */
Party *party_open(Presence *presence, const char *name, uint64_t seed, bool takes_any);
void party_close(Party *party);

uint64_t party_seed(const Party *party);
const Racer *party_self(const Party *party);

/* The level that this player is on, from 1. */
int party_level(const Party *party);

/* Whether they came so late to it that it will fly without them unless they are quick. */
bool party_is_late(const Party *party);

/* The other players who are still taking part. */
int party_others(const Party *party);

/* Those of them whose lines have yet to come. Returns how many, and the name of one in `name`. */
int party_awaited(const Party *party, const char **name);

/* Lets a tick pass, reading what the others have written. */
void party_tick(Party *party, Timestamp now);

/* Says that no ticks will pass for a while. */
void party_rest(Party *party);

/* Gives this player's line, which may have no commands, once on each level. */
void party_enter(Party *party, const Commands *launch);

/* Closes the level if it is time for that, with `stored` as the attempts that may fill seats. */
void party_consider_closing(Party *party, const Seat *stored, int count);

/* The seats that are to fly, or NULL until the level is closed. For a moment after that, another's
 * closing may still take their place. */
const LoggedLevel *party_field(const Party *party);

/* Adds the points of the level's heat to the totals. */
void party_score(Party *party, const Heat *heat);
const Totals *party_totals(const Party *party);

/* Moves on to the next level, which must exist. */
void party_advance(Party *party);

#endif
