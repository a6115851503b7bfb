/* TEMPORARY: the numbers that the text files keep a pack's results under. */
#ifndef SWERVE_STORE_OLD_KEYS_H
#define SWERVE_STORE_OLD_KEYS_H

#include "games/game.h"

enum {
    PACK_KEY_MAX = 1000000
};

/* 0 for a number outside a pack that is not built in. */
static inline int pack_level_key(const Pack *pack, int number)
{
    if (pack->identities == NULL || game_find_pack(pack->game, pack->name) == pack) {
        return number;
    }
    if (number < 1 || number > pack->count) {
        return 0;
    }
    return (int)(pack->game->levels->hash_as_written(pack_level(pack, number)) % PACK_KEY_MAX) + 1;
}

/* The number of the level with that key, or 0. */
static inline int pack_find_key(const Pack *pack, int key)
{
    for (int number = 1; number <= pack->count; number++) {
        if (pack_level_key(pack, number) == key) {
            return number;
        }
    }
    return 0;
}

#endif
