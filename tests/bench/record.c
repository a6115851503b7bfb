/* Prints the replay of a round played by a game's bot, to keep as a sample in tests/data/replays.
 *
 * usage: record GAME MODE NUMBER        NUMBER is the campaign level, or else the seed */
#include <stdio.h>
#include <stdlib.h>

#include "games/registry.h"
#include "round/autoplay.h"
#include "round/replay.h"

int main(int argc, char **argv)
{
    const Game *const game = argc == 4 ? registry_find(argv[1]) : NULL;
    const int mode = game != NULL ? game_find_mode(game, argv[2]) : -1;
    const long number = mode >= 0 ? strtol(argv[3], NULL, 10) : 0;
    if (number < 1 || (game->levels != NULL && number > game_map(game)->count)) {
        fputs("usage: record GAME MODE NUMBER\n", stderr);
        return EXIT_FAILURE;
    }
    const Setup setup = {game->rules, mode, (uint64_t)number,
                         game->levels != NULL ? pack_level(game_map(game), (int)number) : NULL,
                         false};
    Error error;
    Buffer text = {0};
    Round *const round = round_create(game, &setup, &error);
    autoplay(round, SKILL_FAIR);
    replay_write(round_record(round), "bot", &text);
    fputs(buffer_text(&text), stdout);
    buffer_release(&text);
    round_destroy(round);
    return EXIT_SUCCESS;
}
