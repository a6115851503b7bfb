#include "games/registry.h"

#include "base/memory.h"
#include "base/text.h"
#include "games/arrow/arrow.h"
#include "games/fish/fish.h"
#include "games/flap/flap.h"
#include "games/snake/snake.h"
#include "games/track/track.h"
#include "games/traffic/traffic.h"

static const Game *const GAMES[] = {
    &ARROW_GAME, &SNAKE_GAME, &FISH_GAME, &TRACK_GAME, &FLAP_GAME, &TRAFFIC_GAME,
};

_Static_assert(COUNT_OF(GAMES) <= REGISTRY_MAX, "raise REGISTRY_MAX");

int registry_count(void)
{
    return (int)COUNT_OF(GAMES);
}

const Game *registry_game(int index)
{
    return GAMES[index];
}

int registry_index(const Game *game)
{
    int index = 0;
    while (GAMES[index] != game) {
        index++;
    }
    return index;
}

const Game *registry_find(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(GAMES); i++) {
        if (text_matches(GAMES[i]->name, name)) {
            return GAMES[i];
        }
    }
    return NULL;
}

const Game *registry_game_with_levels(void)
{
    size_t i = 0;
    while (GAMES[i]->levels == NULL) {
        i++;
    }
    return GAMES[i];
}
