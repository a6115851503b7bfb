/* How long an export and an import take, after so many days of heavy play.
 *
 *     transfer FOLDER DAYS
 *
 * FOLDER must be new, and takes 2 GB for ten years. Each day has every game's daily, twenty other
 * rounds, and a new level of the player's own every fourth. */
#include "store/transfer/transfer.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core/random.h"
#include "games/registry.h"
#include "store/calendar_clock.h"
#include "store/results/daily_levels.h"
#include "store/transfer/export_file.h"

enum {
    OTHER_ROUNDS = 20,
    DAYS_A_LEVEL = 4,
    FLIGHT_BYTES = 3000,
    ROUND_BYTES = 16000, /* about the mean of the bots' longer replays in tests/data */
};

static Store *open_home(const char *root, const char *name)
{
    char *const home = folder_join(root, name);
    setenv("XDG_DATA_HOME", home, 1);
    free(home);
    return store_open(&(StoreOptions){.name = "ada"});
}

static void play(Database *database, Random *random, Contest contest, Day day)
{
    const bool has_stars = contest_has_stars(&contest);
    const int luck = 1 + random_below(random, 500);
    Buffer replay = {0};
    while (replay.length < (has_stars ? FLIGHT_BYTES : ROUND_BYTES)) {
        buffer_print(&replay, "check 1200 0123456789abcdef\n");
    }
    const Score score = has_stars ? (Score){0, STARS_MAX, 1000 + luck} : (Score){luck, 0, 0};
    const Save save = {.version = 1,
                       .time = (Timestamp)day * DAY_SECONDS,
                       .outcome_count = 1,
                       .outcomes = {{calendar_unique() | 1, contest, score, true, 0}},
                       .tried = contest.kind != CONTEST_RANDOM ? contest : (Contest){0},
                       .tries = {.count = 1},
                       .name = {"ada"},
                       .is_witnessed = true,
                       .replay = replay.bytes};
    save_apply(&save, database, HOME_OWNER, accounts_add(database, "ada", 0));
    buffer_release(&replay);
}

static void draw_level(const char *level, Day day)
{
    char *const folder = cargo_folder(CARGO_LEVEL);
    char *const path = folder_join_id(folder, (uint64_t)day, ".level");
    Buffer text = {0};
    Error error;
    buffer_print(&text, "%s# day %d\n", level, day);
    error_insist(folder_create(folder, &error) &&
                     file_write(path, FILE_UNSYNCED, text.bytes, &error),
                 &error);
    buffer_release(&text);
    free(path);
    free(folder);
}

static void fill(Database *database, int days)
{
    const Pack *const map = game_map(registry_game_with_levels());
    Random random = random_seeded(1);
    Error error;
    error_insist(database_begin(database, &error), &error);
    for (Day day = calendar_today() - days; day < calendar_today(); day++) {
        const int number = 1 + day % map->count;
        for (int i = 0; i < registry_count(); i++) {
            play(database, &random, contest_of(registry_game(i), CONTEST_DAILY, (uint64_t)day),
                 day);
        }
        for (int i = 0; i < OTHER_ROUNDS; i++) {
            const Game *const game = registry_game(i % registry_count());
            play(database, &random,
                 game == map->game ? contest_of_level(map, number)
                                   : contest_of(game, CONTEST_RANDOM, 0),
                 day);
        }
        daily_levels_add(database, map->game, day, pack_level(map, number));
        if (day % DAYS_A_LEVEL == 0) {
            draw_level(pack_level(map, number), day);
        }
    }
    error_insist(database_commit(database, &error), &error);
}

/* Each does what its command does, and closes the store. */
static TransferCount export_to(Store *store, const char *path)
{
    Buffer text = {0};
    TransferCount count;
    Error error;
    error_insist(transfer_export(store, NULL, &text, &count, &error) &&
                     file_write(path, FILE_NAMED, text.bytes, &error),
                 &error);
    printf("%.1f MB\n", (double)text.length / 1e6);
    buffer_release(&text);
    store_close(store);
    return count;
}

static TransferCount import_from(Store *store, const char *path)
{
    Buffer text = {0};
    TransferCount count;
    Error error;
    error_insist(file_read(path, FILE_NAMED, EXPORT_TEXT_MAX, &text, &error) == FILE_READ &&
                     export_file_check(text.bytes, &error) &&
                     transfer_import(store, text.bytes, &count, &error),
                 &error);
    buffer_release(&text);
    store_close(store);
    return count;
}

static void measure(const char *title, TransferCount (*work)(Store *, const char *), Store *store,
                    const char *path)
{
    struct timespec start;
    struct timespec end;
    const clock_t used = clock();
    clock_gettime(CLOCK_MONOTONIC, &start);
    const TransferCount count = work(store, path);
    clock_gettime(CLOCK_MONOTONIC, &end);
    printf("%-14s %6d results %4d files %7.2f s, %7.2f s of the processor's\n", title,
           count.results, count.files,
           (double)(end.tv_sec - start.tv_sec) + (double)(end.tv_nsec - start.tv_nsec) / 1e9,
           (double)(clock() - used) / CLOCKS_PER_SEC);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fprintf(stderr, "usage: transfer FOLDER DAYS\n");
        return EXIT_FAILURE;
    }
    char *const root = folder_absolute(argv[1]);
    char *const path = folder_join(root, "progress");
    Store *const store = open_home(root, "first");
    fill(store_profile(store).database, (int)strtol(argv[2], NULL, 10));
    store_close(store);
    measure("export", export_to, open_home(root, "first"), path);
    measure("import", import_from, open_home(root, "second"), path);
    measure("import again", import_from, open_home(root, "second"), path);
    free(path);
    free(root);
    return EXIT_SUCCESS;
}
