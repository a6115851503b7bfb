/* Rooms and the passages between them, as a graph. Hundreds of ways to furnish one can be tried in
 * the time of one search of the plane, and so a hard one can be chosen. */
#ifndef SWERVE_GAMES_ARROW_GENERATOR_LAYOUTS_NETWORK_H
#define SWERVE_GAMES_ARROW_GENERATOR_LAYOUTS_NETWORK_H

#include "games/arrow/generator/draft.h"

enum {
    NETWORK_ROOMS_MAX = 15,
    NETWORK_PASSAGES_MAX = 24,
    NETWORK_PICKUPS_MAX = 5,
    NETWORK_MOVES_MAX = 16,
};

typedef enum {
    PASSAGE_OPEN,
    PASSAGE_WALL,
    PASSAGE_ONEWAY, /* only from its first room to its second */
    PASSAGE_DOOR,
    PASSAGE_GATE, /* it shuts after the first two moves */
    PASSAGE_PORTAL,
    PASSAGE_KINDS,
} PassageKind;

typedef struct {
    int rooms[2];
    Segment side; /* that the two share, unless it is a portal */
    PassageKind kind;
    int letter; /* of a door or a portal */
} Passage;

/* What to furnish a network with. */
typedef struct {
    int counts[PASSAGE_KINDS]; /* of each kind but the open; each door has a key */
    int gems;
    int moves; /* in the shortest tour, at most */
} Furnishing;

typedef struct {
    int room_count;
    Vector centres[NETWORK_ROOMS_MAX];
    int passage_count;
    Passage passages[NETWORK_PASSAGES_MAX];

    /* The rest is set by network_furnish. Each of these is in a room of its own. */
    int start;
    int goal;
    int pickup_count;
    int pickups[NETWORK_PICKUPS_MAX]; /* the keys in the order of their letters, then the gems */

    int move_count;
    int moves[NETWORK_MOVES_MAX]; /* the passages of the shortest tour */
} Network;

void network_join(Network *network, int room, int other, Segment side);

/* Furnishes it so that every kind of obstacle makes the shortest tour longer, by as much as can be
 * found, and so that the tour needs the portals. */
void network_furnish(Network *network, Draft *draft, const Furnishing *furnishing);

/* The room at the other end of a passage. */
int passage_beyond(const Passage *passage, int room);

#endif
