/* How many times faster than play each game's replays are read and verified.
 *
 * usage: verify REPLAY... */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "games/registry.h"
#include "round/replay.h"
#include "store/file.h"

enum {
    GOAL = 1000,
    REPEATS = 5,
};

/* Returns the speed of the replay at `path`, or 0 if it is not of `game`. */
static double measure(const char *path, const Game *game)
{
    Buffer text = {0};
    Error error;
    double played = 0;
    const bool is_read = file_read(path, FILE_NAMED, REPLAY_TEXT_MAX, &text, &error) == FILE_READ;
    const clock_t start = clock();
    for (int i = 0; i < REPEATS; i++) {
        Replay replay;
        if (!is_read || !replay_open(&replay, buffer_text(&text), &error)) {
            fprintf(stderr, "%s: %s\n", path, error.cause);
            exit(EXIT_FAILURE);
        }
        played += replay.record.game == game ? replay.record.ticks * TICK_SECONDS : 0;
        replay_release(&replay);
    }
    buffer_release(&text);
    return played / ((double)(clock() - start) / CLOCKS_PER_SEC);
}

int main(int argc, char **argv)
{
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
