/* How many times faster than play each game's replays are read and verified.
 *
 * usage: verify [--once] REPLAY...
 *
 * With --once it only verifies them, for a build that has no terminal to link with. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "games/registry.h"
#include "round/replay.h"
#include "store/file.h"

enum {
    GOAL = 1000,
    REPEATS = 5,
};

static Replay open_or_exit(const char *path)
{
    Buffer text = {0};
    Replay replay;
    Error error;
    if (file_read(path, FILE_NAMED, REPLAY_TEXT_MAX, &text, &error) != FILE_READ ||
        !replay_open(&replay, buffer_text(&text), &error)) {
        fprintf(stderr, "%s: %s\n", path, error.cause);
        exit(EXIT_FAILURE);
    }
    buffer_release(&text);
    return replay;
}

/* Returns the speed of the replay at `path`, or 0 if it is not of `game`. */
static double measure(const char *path, const Game *game)
{
    double played = 0;
    const clock_t start = clock();
    for (int i = 0; i < REPEATS; i++) {
        Replay replay = open_or_exit(path);
        played += replay.record.game == game ? replay.record.ticks * TICK_SECONDS : 0;
        replay_release(&replay);
    }
    return played / ((double)(clock() - start) / CLOCKS_PER_SEC);
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "--once") == 0) {
        for (int i = 2; i < argc; i++) {
            Replay replay = open_or_exit(argv[i]);
            replay_release(&replay);
        }
        printf("%d replays verified\n", argc - 2);
        return EXIT_SUCCESS;
    }
    printf("game    replays  slowest, times faster than play (goal %d)\n", GOAL);
    for (int index = 0; index < registry_count(); index++) {
        int count = 0;
        double slowest = 0;
        for (int i = 1; i < argc; i++) {
            const double speed = measure(argv[i], registry_game(index));
            if (speed > 0 && (count++ == 0 || speed < slowest)) {
                slowest = speed;
            }
        }
        printf("%-7s %7d  %7.0f  %s\n", registry_game(index)->name, count, slowest,
               slowest >= GOAL ? "met" : "missed");
    }
    return EXIT_SUCCESS;
}
