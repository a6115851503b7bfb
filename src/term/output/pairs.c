#include "term/output/pairs.h"

#include <curses.h>

#include "core/scalar.h"

void pairs_reset(Pairs *pairs, int available)
{
    *pairs = (Pairs){.count = 1, .limit = int_min(available, PAIRS_MAX)};
    pairs->entries[0].ink = COLOUR_DEFAULT;
    pairs->entries[0].paper = COLOUR_DEFAULT;
}

static int define(Pairs *pairs, int pair, Colour ink, Colour paper)
{
    init_pair((short)pair, ink, paper);
    pairs->entries[pair].ink = ink;
    pairs->entries[pair].paper = paper;
    return pair;
}

static int choose(Pairs *pairs, Colour ink, Colour paper)
{
    for (int pair = 0; pair < pairs->count; pair++) {
        if (pairs->entries[pair].ink == ink && pairs->entries[pair].paper == paper) {
            return pair;
        }
    }
    if (pairs->count < pairs->limit) {
        return define(pairs, pairs->count++, ink, paper);
    }
    int nearest = 0;
    for (int pair = 1; pair < pairs->count; pair++) {
        if (pairs->entries[pair].users == 0) {
            return define(pairs, pair, ink, paper);
        }
        nearest = pairs->entries[pair].paper == paper ? pair : nearest;
    }
    return nearest;
}

Pair pairs_acquire(Pairs *pairs, Colour ink, Colour paper)
{
    const int pair = choose(pairs, ink, paper);
    pairs->entries[pair].users += pair != 0;
    return (Pair)pair;
}

void pairs_release(Pairs *pairs, Pair pair)
{
    pairs->entries[pair].users -= pair != 0;
}
