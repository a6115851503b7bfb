#include "games/arrow/generator/layouts/network.h"

#include "core/scalar.h"

enum {
    STATES = NETWORK_ROOMS_MAX << NETWORK_PICKUPS_MAX,
    TRIES = 400, /* at least */
    GATE_MOVES = 2,
    NO_TOUR = -1,
};

/* A room, and the set of pickups that are taken on reaching it. */
typedef struct {
    int room;
    unsigned taken;
    int moves;
    int before; /* the index of the state that it was reached from */
    int passage;
} TourState;

void network_join(Network *network, int room, int other, Segment side)
{
    network->passages[network->passage_count++] = (Passage){.rooms = {room, other}, .side = side};
}

int passage_beyond(const Passage *passage, int room)
{
    return passage->rooms[passage->rooms[0] == room];
}

static bool may_pass(const Passage *passage, const TourState *state, PassageKind ignored)
{
    if (passage->rooms[0] != state->room && passage->rooms[1] != state->room) {
        return false;
    }
    switch (passage->kind == ignored ? PASSAGE_OPEN : passage->kind) {
    case PASSAGE_WALL:
        return false;
    case PASSAGE_ONEWAY:
        return passage->rooms[0] == state->room;
    case PASSAGE_DOOR:
        return (state->taken >> (passage->letter - 1) & 1) != 0;
    case PASSAGE_GATE:
        return state->moves < GATE_MOVES;
    default:
        return true;
    }
}

static unsigned pickups_in(const Network *network, int room)
{
    unsigned pickups = 0;
    for (int i = 0; i < network->pickup_count; i++) {
        pickups |= (unsigned)(network->pickups[i] == room) << i;
    }
    return pickups;
}

/* Finds the shortest tour, breadth first, as though passages of one kind were open. Puts its
 * passages in `moves`, and returns their number or NO_TOUR. */
static int find_tour(const Network *network, PassageKind ignored, int *moves)
{
    TourState states[STATES];
    bool is_seen[STATES] = {false};
    int count = 1;
    states[0] = (TourState){.room = network->start};
    is_seen[network->start << NETWORK_PICKUPS_MAX] = true;
    for (int i = 0; i < count && states[i].moves <= NETWORK_MOVES_MAX; i++) {
        const TourState *state = &states[i];
        if (state->room == network->goal && state->taken + 1 == 1U << network->pickup_count) {
            for (; state->moves > 0; state = &states[state->before]) {
                moves[state->moves - 1] = state->passage;
            }
            return states[i].moves;
        }
        for (int way = 0; way < network->passage_count && state->room != network->goal; way++) {
            if (may_pass(&network->passages[way], state, ignored)) {
                const int room = passage_beyond(&network->passages[way], state->room);
                const unsigned taken = state->taken | pickups_in(network, room);
                bool *const seen = &is_seen[(unsigned)room << NETWORK_PICKUPS_MAX | taken];
                if (!*seen) {
                    states[count++] = (TourState){room, taken, state->moves + 1, i, way};
                }
                *seen = true;
            }
        }
    }
    return NO_TOUR;
}

/* The goal's room has one way in, so that no tour can slip through it. */
static void furnish_passages(Network *network, Draft *draft, const Furnishing *furnishing)
{
    int order[NETWORK_PASSAGES_MAX];
    draft_shuffle(draft, order, network->passage_count);
    PassageKind kind = PASSAGE_GATE;
    int count = 0;
    bool has_way_in = false;
    for (int i = 0; i < network->passage_count; i++) {
        Passage *const passage = &network->passages[order[i]];
        const int first = passage->rooms[draft_pick(draft, 0, 1)];
        *passage =
            (Passage){{first, passage_beyond(passage, first)}, passage->side, PASSAGE_WALL, 0};
        if (passage->rooms[0] == network->goal || passage->rooms[1] == network->goal) {
            if (has_way_in) {
                continue;
            }
            has_way_in = true;
        }
        for (; kind > PASSAGE_OPEN && count == furnishing->counts[kind]; kind--) {
            count = 0;
        }
        passage->kind = kind;
        passage->letter = ++count;
    }
}

static void furnish_at_random(Network *network, Draft *draft, const Furnishing *furnishing)
{
    int rooms[NETWORK_ROOMS_MAX];
    const int *room = rooms;
    draft_shuffle(draft, rooms, network->room_count);
    network->start = *room++;
    network->goal = *room++;
    network->pickup_count = furnishing->counts[PASSAGE_DOOR] + furnishing->gems;
    for (int i = 0; i < network->pickup_count; i++) {
        network->pickups[i] = *room++;
    }
    furnish_passages(network, draft, furnishing);
    for (int i = 0; i < furnishing->counts[PASSAGE_PORTAL]; i++, room += 2) {
        network->passages[network->passage_count++] =
            (Passage){.rooms = {room[0], room[1]}, .kind = PASSAGE_PORTAL, .letter = i + 1};
    }
}

/* How much there is to work out; 0 if the network will not do. */
static int judge(Network *network, const Furnishing *furnishing)
{
    network->move_count = find_tour(network, PASSAGE_OPEN, network->moves);
    if (network->move_count == NO_TOUR || network->move_count > furnishing->moves) {
        return 0;
    }
    unsigned used[PASSAGE_KINDS] = {0}; /* sets of letters */
    for (int i = 0; i < network->move_count; i++) {
        const Passage *const passage = &network->passages[network->moves[i]];
        used[passage->kind] |= 1U << (passage->letter - 1);
    }
    int merit = 1;
    for (PassageKind kind = PASSAGE_ONEWAY; kind < PASSAGE_KINDS && merit > 0; kind++) {
        int moves[NETWORK_MOVES_MAX];
        if (kind != PASSAGE_ONEWAY && used[kind] + 1 != 1U << furnishing->counts[kind]) {
            return 0;
        }
        if (kind != PASSAGE_PORTAL && furnishing->counts[kind] > 0) {
            merit *= network->move_count - find_tour(network, kind, moves);
        }
    }
    return merit;
}

void network_furnish(Network *network, Draft *draft, const Furnishing *furnishing)
{
    const Network bare = *network;
    int most = 0;
    for (int i = 0; i < TRIES || most == 0; i++) {
        Network next = bare;
        furnish_at_random(&next, draft, furnishing);
        const int merit = judge(&next, furnishing);
        if (merit > most) {
            most = merit;
            *network = next;
        }
    }
}
