/* A host with 10,000 guests: how soon the menu opens, and how long a save takes once the score
 * folder is full. The program runs on a pty of its own, so no link is in these figures. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/memory.h"
#include "bench/ssh/client.h"
#include "bench/ssh/sections.h"
#include "games/registry.h"
#include "store/accounts/account.h"
#include "store/folder.h"
#include "store/scores/scores_file.h"
#include "store/store.h"

#define SHARED "arcade"
#define KIOSK "env XDG_DATA_HOME=%s SSH_USER_AUTH=%s ./swerve --kiosk --scores-dir " SHARED

enum {
    GUESTS = 10000,
    TRIES = 11,
    OPENING_MS_MAX = 50,
};

/* Waiting for the disk after each of so many files would take minutes. */
static void plant(const char *path, const char *text)
{
    FILE *const file = fopen(path, "w");
    if (file == NULL || fputs(text, file) < 0 || fclose(file) != 0) {
        perror(path);
        exit(EXIT_FAILURE);
    }
}

static void plant_guests(void)
{
    static const char *const folders[] = {"data/swerve/guests", SHARED "/names", SHARED "/keys"};
    Error error;
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        error_insist(folder_create(folders[i], &error), &error);
    }
    for (int i = 0; i < GUESTS; i++) {
        char key[32];
        char path[64];
        Account account = {.keys = {key}, .key_count = 1};
        text_format(key, sizeof key, "ssh-ed25519 K%d", i);
        text_format(account.name.text, sizeof account.name.text, "guest%d", i);
        text_format(path, sizeof path, "%s/%s", folders[0], account.name.text);
        mkdir(path, 0700);
        Buffer text = {0};
        account_write(&account, &text);
        text_format(path, sizeof path, "%s/%s", folders[1], account.name.text);
        plant(path, text.bytes);
        buffer_release(&text);
        text_format(path, sizeof path, "%s/%016" PRIx64, folders[2], hash_text(HASH_START, key));
        plant(path, account.name.text);
    }
    plant("proof", "publickey ssh-ed25519 K5000\n");
    plant("no-proof", "keyboard-interactive/pam\n");
}

static Outcome outcome_of(const Game *game, int score)
{
    return (Outcome){
        .contest = {.game = game->name, .mode = game->modes[0].name, .speed = SPEED_NORMAL},
        .merit = {.score = score},
        .time = calendar_now(),
        .replay = ""};
}

/* Each guest has a best in two games, and the file of its replay. */
static void plant_scores(void)
{
    Score *const items = memory_zeroed(SCORES_MAX, sizeof *items);
    for (int i = 0; i < SCORES_MAX; i++) {
        PlayerName name;
        char path[64];
        text_format(name.text, sizeof name.text, "guest%d", i % GUESTS);
        const Outcome outcome = outcome_of(registry_game(1 + i / GUESTS), 1 + i);
        items[i] = score_of(&outcome, &name);
        items[i].replay += (Hash)(i / GUESTS);
        text_format(path, sizeof path, SHARED "/%016" PRIx64 ".replay", items[i].replay);
        plant(path, "");
    }
    Scores scores = {0};
    Buffer text = {0};
    scores_add(&scores, items, SCORES_MAX);
    scores_write(&scores, &text);
    plant(SHARED "/high-scores", text.bytes);
    buffer_release(&text);
    scores_release(&scores);
    free(items);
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

static double time_save(void)
{
    double times[TRIES];
    Store *const store =
        store_open(&(StoreOptions){.name = "guest5000", .scores_folder = SHARED, .is_guest = true});
    Error error;
    error_insist(store_arrive(store, "proof", &error), &error);
    for (int i = 0; i < TRIES; i++) {
        const Outcome outcome = outcome_of(registry_game(1), SCORES_MAX + i);
        const Microseconds start = clock_now();
        const Placing placing = store_record(store, &outcome);
        times[i] = (double)(clock_now() - start) / ONE_MILLISECOND;
        error_insist(placing.ranks[PERIOD_ALL_TIME] == 1 ||
                         error_set(&error, 0, "it was not saved"),
                     &error);
    }
    store_close(store);
    return percentile(times, TRIES, 50);
}

void measure_arrival(Table *table)
{
    table_heading("A host with %d guests", GUESTS);
    plant_guests();
    char *const data = realpath("data", NULL);
    setenv("XDG_DATA_HOME", data, 1);
    for (int pass = 0; pass < 2; pass++) {
        const int scores = pass * SCORES_MAX;
        if (scores > 0) {
            plant_scores();
        }
        table_row(table, AT_MOST(OPENING_MS_MAX), time_menu(data, false),
                  "%d scores: the menu opens for a known key, ms", scores);
        table_row(table, AT_MOST(OPENING_MS_MAX), time_menu(data, true),
                  "%d scores: the menu opens after a new name, ms", scores);
        table_row(table, REPORTED, time_save(), "%d scores: saving a round, ms", scores);
    }
    free(data);
}
