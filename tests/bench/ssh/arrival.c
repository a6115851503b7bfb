/* A host with 10,000 guests: how soon the menu opens, and how long a save takes once they
 * all have scores. The program runs on a pty of its own, so no link is in these figures. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/ssh/client.h"
#include "bench/ssh/sections.h"
#include "games/registry.h"
#include "store/calendar_clock.h"
#include "store/file.h"
#include "store/folder.h"
#include "store/store.h"

#define SHARED "arcade"
#define KIOSK "env XDG_DATA_HOME=%s SSH_USER_AUTH=%s ./swerve --kiosk --scores-dir " SHARED

enum {
    GUESTS = 10000,
    TRIES = 11,
    OPENING_MS_MAX = 15,
};

static Store *open_as(const char *name)
{
    return store_open(&(StoreOptions){.name = name, .scores_folder = SHARED, .is_guest = true});
}

static Save save_of(const Game *game, int points)
{
    const Outcome outcome = {
        calendar_unique() | 1, contest_of(game, CONTEST_RANDOM, 0), {.points = points}, true, 0};
    return (Save){.version = 1,
                  .time = calendar_now() - 60, /* before any visit, and so not news */
                  .outcome_count = 1,
                  .outcomes = {outcome},
                  .replay = ""};
}

/* Gives each guest a key, and a best in `games` games. Waiting for the disk after each would take
 * minutes, so it is one transaction. */
static void plant(int games)
{
    Store *const store = open_as(NULL);
    Database *const tables = store_scoreboard(store).database;
    Error error;
    error_insist(database_begin(tables, &error), &error);
    for (int i = 0; i < GUESTS; i++) {
        char key[32];
        PlayerName name;
        text_format(key, sizeof key, "ssh-ed25519 K%d", i);
        text_format(name.text, sizeof name.text, "guest%d", i);
        const PlayerId guest = accounts_add(tables, name.text, 0);
        accounts_give_key(tables, guest, key);
        accounts_note_visit(tables, guest, calendar_now(), true);
        for (int game = 1; game <= games; game++) {
            Save save = save_of(registry_game(game), 1 + i);
            save.name = name;
            save.is_witnessed = true;
            save_apply(&save, tables, guest, guest);
        }
    }
    error_insist(database_commit(tables, &error) &&
                     file_write("proof", FILE_NAMED, "publickey ssh-ed25519 K5000\n", &error) &&
                     file_write("no-proof", FILE_NAMED, "keyboard-interactive/pam\n", &error),
                 &error);
    store_close(store);
}

/* From the start for a guest whose key is known, and from the Enter after its name for another. */
static double time_menu(const char *data, bool is_new)
{
    double times[TRIES];
    char words[1024];
    for (int i = 0; i < TRIES; i++) {
        text_format(words, sizeof words, KIOSK, data, is_new ? "no-proof" : "proof");
        Client *const client = client_connect(ROUTE_LOCAL, SIZE_USUAL, words);
        Microseconds start = clock_now();
        client_begin(client);
        if (is_new) {
            client_wait_for(client, "What name");
            snprintf(words, sizeof words, "new%" PRIx64 "\r", calendar_unique());
            start = clock_now();
            client_type(client, words);
        }
        client_wait_for(client, "Settings");
        times[i] = (double)(client->heard_at - start) / ONE_MILLISECOND;
        client_close(client);
    }
    return percentile(times, TRIES, 50);
}

/* Each is better than any before it, and so is the best of all. */
static double time_save(int least)
{
    double times[TRIES];
    Store *const store = open_as("guest5000");
    Error error;
    error_insist(store_arrive(store, "proof", &error), &error);
    for (int i = 0; i < TRIES; i++) {
        const Save save = save_of(registry_game(1), least + i);
        const Microseconds start = clock_now();
        store_save(store, save, false);
        const int rank = scoreboard_rank(store_scoreboard(store), &save.outcomes[0].contest,
                                         PERIOD_WHOLE, save.outcomes[0].round);
        times[i] = (double)(clock_now() - start) / ONE_MILLISECOND;
        error_insist(rank == 1 || error_set(&error, 0, "it was not saved"), &error);
    }
    store_close(store);
    return percentile(times, TRIES, 50);
}

void measure_arrival(Table *table)
{
    table_heading("A host with %d guests", GUESTS);
    char *const data = folder_absolute("data");
    setenv("XDG_DATA_HOME", data, 1);
    for (int games = 0; games <= 2; games += 2) {
        const int scores = games * GUESTS;
        plant(games);
        table_row(table, AT_MOST(OPENING_MS_MAX), time_menu(data, false),
                  "%d scores: the menu opens for a known key, ms", scores);
        table_row(table, AT_MOST(OPENING_MS_MAX), time_menu(data, true),
                  "%d scores: the menu opens after a new name, ms", scores);
        table_row(table, REPORTED, time_save(1 + scores), "%d scores: saving a round, ms", scores);
    }
    free(data);
}
