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
    &ARROW_GAME, &SNAKE_GAME, &FISH_GAME, &TRACK_GAME, &FLAP_GAME, &TRAFFIC_GAME, NULL,
};

int registry_count(void)
{
    return (int)COUNT_OF(GAMES) - 1;
}

const Game *registry_game(int index)
{
    return GAMES[index];
}

const Game *registry_find(const char *name)
{
    const Game *const *game = GAMES;
    while (*game != NULL && !text_matches((*game)->name, name)) {
        game++;
    }
    return *game;
}

const Game *registry_game_with_levels(void)
{
    const Game *const *game = GAMES;
    while (*game != NULL && (*game)->levels == NULL) {
        game++;
    }
    return *game;
}
