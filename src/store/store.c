#include "store/store.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/calendar_clock.h"
#include "store/courier.h"
#include "store/folder.h"
#include "store/import/import.h"
#include "store/import/salvage.h"
#include "store/results/daily_levels.h"
#include "store/settings/settings_file.h"
#include "store/settings/settings_rewrite.h"

#define FIRST_RETRY (ONE_SECOND / 4)
#define SLOWEST_RETRY (4 * ONE_SECOND)

enum {
    PARTING_MS = 500 /* the wait for a lock on the way out */
};

struct Store {
    StoreOptions options;
    char *config_folder;
    char *data_folder;
    char *shared_folder;
    Courier courier;
    Identity identity;
    Findings findings;
    Notices notices;
    bool is_ready;
    bool has_left;
    bool is_finished;
    bool is_import_saved;
    Settings saved_settings; /* these two differ by what has yet to be saved */
    Settings wanted_settings;
    Microseconds next_try;
    Microseconds retry_delay; /* 0 while nothing is waiting */
};

Store *store_open(const StoreOptions *options)
{
    Store *const store = memory_zeroed(1, sizeof *store);
    store->options = *options;
    store->config_folder = folder_for_config();
    store->data_folder = folder_for_data();
    store->courier.scores_folder = folder_absolute(options->scores_folder);
    store->shared_folder = options->scores_folder == NULL && (options->is_guest || options->is_host)
                               ? folder_join(store->data_folder, "scores")
                               : memory_copy_text(options->scores_folder);
    store->courier.home = database_open(store->data_folder, false, &store->notices);
    store->courier.tables = store->courier.scores_folder != NULL
                                ? database_open(store->courier.scores_folder, true, &store->notices)
                                : store->courier.home;
    store->courier.outbox = outbox_open(store->data_folder, &store->notices);
    store->identity = (Identity){.tables = store->courier.tables,
                                 .home = store->courier.home,
                                 .notices = &store->notices,
                                 .is_shared = store->shared_folder != NULL,
                                 .is_guest = options->is_guest,
                                 .rules = host_rules_load(NULL, NULL)};
    if (options->name != NULL) {
        store->identity.name = player_name(options->name, strlen(options->name));
    }
    return store;
}

static bool import_all(Store *store)
{
    const StoreOptions *const options = &store->options;
    ImportSources home = {.home = store->data_folder};
    /* A host who forgets --scores-dir must not take the guests away from their arcade. */
    const ImportSources shared = {.shared = store->courier.scores_folder,
                                  .kiosk =
                                      options->is_guest || options->is_host ? home.home : NULL};
    if (store->courier.tables == store->courier.home) {
        home.kiosk = options->is_guest ? home.home : NULL;
    }
    const bool is_shared_saved =
        store->courier.tables == store->courier.home ||
        import_old_files(store->courier.tables, shared, options->import_progress, &store->notices);
    return import_old_files(store->courier.home, home, options->import_progress, &store->notices) &&
           is_shared_saved;
}

static void set_patience(Store *store, int milliseconds)
{
    database_set_patience(store->courier.home, milliseconds);
    database_set_patience(store->courier.tables, milliseconds);
}

static void salvage(Store *store)
{
    salvage_results(store->courier.home, &store->notices);
    salvage_results(store->courier.tables, &store->notices);
}

/* It comes before every use of a database. */
static void get_ready(Store *store)
{
    if (!store->is_ready) {
        store->is_ready = true;
        salvage(store);
        store->is_import_saved = import_all(store);
        set_patience(store, store->options.is_host ? DATABASE_PATIENT_MS : DATABASE_BRIEF_MS);
        outbox_collect(&store->courier.outbox);
        courier_deliver_all(&store->courier, false);
        const bool has_own_name = store->options.is_guest || store->identity.name.text[0] != '\0';
        store->identity.name = has_own_name ? store->identity.name : player_login_name();
    }
    salvage(store);
}

static bool save_guests_settings(Store *store, Error *error)
{
    if (!database_begin(store->courier.tables, error)) {
        return false;
    }
    Settings hosts = settings_default();
    Buffer text = {0};
    Buffer changed = {0};
    settings_load(&hosts, store->config_folder, &store->notices);
    accounts_read_settings(store->courier.tables, store->identity.player, &text);
    settings_rewrite(buffer_text(&text), &hosts, &store->saved_settings, &store->wanted_settings,
                     &changed);
    accounts_write_settings(store->courier.tables, store->identity.player, buffer_text(&changed));
    buffer_release(&changed);
    buffer_release(&text);
    return database_commit(store->courier.tables, error) &&
           (!store->identity.is_unsaved || error_set(error, 0, "your name is not saved yet"));
}

static bool has_unsaved_settings(const Store *store)
{
    return !settings_agree(&store->saved_settings, &store->wanted_settings);
}

static void save_settings(Store *store)
{
    if (!has_unsaved_settings(store)) {
        return;
    }
    Error error;
    bool is_saved = true;
    if (!store->options.is_guest) {
        is_saved = settings_save(&store->saved_settings, &store->wanted_settings,
                                 store->config_folder, &store->notices);
    } else if (store->identity.player != 0 && !save_guests_settings(store, &error)) {
        is_saved =
            !database_is_locked(store->courier.tables) &&
            notices_fail(&store->notices, "save", database_path(store->courier.tables), &error);
    }
    store->saved_settings = is_saved ? store->wanted_settings : store->saved_settings;
}

void store_catch_up(Store *store)
{
    identity_catch_up(&store->identity);
    courier_deliver(&store->courier, true);
    save_settings(store);
}

Microseconds store_update(Store *store, Microseconds now)
{
    if (store->retry_delay > 0 && now >= store->next_try) {
        store_catch_up(store);
    }
    if (store->courier.outbox.first == NULL && !store->identity.is_unsaved &&
        !has_unsaved_settings(store)) {
        store->retry_delay = 0;
        return TIME_NEVER;
    }
    if (store->retry_delay == 0 || now >= store->next_try) {
        const Microseconds delay = store->retry_delay == 0 ? FIRST_RETRY : 2 * store->retry_delay;
        store->retry_delay = delay < SLOWEST_RETRY ? delay : SLOWEST_RETRY;
        store->next_try = now + store->retry_delay;
    }
    return store->next_try;
}

void store_leave(Store *store)
{
    if (store->has_left) {
        return;
    }
    store->has_left = true;
    if (store->is_ready && !store->is_import_saved && store->courier.outbox.first != NULL) {
        database_use_memory(store->courier.home, NULL);
        database_use_memory(store->courier.tables, NULL);
        import_all(store);
    }
    set_patience(store, PARTING_MS);
    identity_catch_up(&store->identity);
    courier_deliver_all(&store->courier, true);
    save_settings(store);
    if (store->is_ready) {
        salvage(store);
    }
    courier_report(&store->courier);
    identity_leave(&store->identity);
    outbox_close(&store->courier.outbox);
}

void store_finish(Store *store)
{
    if (store->is_finished) {
        return;
    }
    store->is_finished = true;
    store_leave(store);
    if (store->courier.tables != store->courier.home) {
        database_close(store->courier.tables);
    }
    database_close(store->courier.home);
}

void store_close(Store *store)
{
    if (store == NULL) {
        return;
    }
    store_finish(store);
    notices_release(&store->notices);
    free(store->findings.items);
    free(store->config_folder);
    free(store->data_folder);
    free(store->courier.scores_folder);
    free(store->shared_folder);
    free(store);
}

bool store_arrive(Store *store, const char *auth_file, Error *error)
{
    get_ready(store);
    if (store->shared_folder == NULL) {
        return true;
    }
    store->identity.rules = host_rules_load(store->shared_folder, NULL);
    return identity_arrive(&store->identity, auth_file, error);
}

const char *store_name(Store *store)
{
    get_ready(store);
    return store->identity.name.text;
}

Identity *store_identity(Store *store)
{
    get_ready(store);
    identity_confirm(&store->identity);
    return &store->identity;
}

const HostRules *store_rules(const Store *store)
{
    return &store->identity.rules;
}

const char *store_shared_folder(const Store *store)
{
    return store->shared_folder;
}

Shelf store_shelf(Store *store)
{
    const Identity *const identity = store_identity(store);
    const PlayerId guest =
        player_is_same(identity->name.text, NAME_OF_ANYONE) ? 0 : identity->player;
    return store->options.is_guest ? (Shelf){store->courier.tables, guest} : SHELF_OF_FILES;
}

Notices *store_notices(Store *store)
{
    return &store->notices;
}

Settings store_load_settings(Store *store)
{
    Settings settings = settings_default();
    settings_load(&settings, store->config_folder, &store->notices);
    if (store->options.is_guest) {
        Buffer text = {0};
        SettingsFaults unused; /* a guest has no way to mend them */
        accounts_read_settings(store->courier.tables, store_identity(store)->player, &text);
        settings_parse(&settings, buffer_text(&text), &unused);
        buffer_release(&text);
    }
    settings_merge(&settings, &store->saved_settings, &store->wanted_settings);
    return settings;
}

void store_save_settings(Store *store, const Settings *before, const Settings *after)
{
    if (store->options.is_guest) {
        store_identity(store);
    }
    if (!has_unsaved_settings(store)) {
        store->saved_settings = store->wanted_settings = *before;
    }
    settings_merge(&store->wanted_settings, before, after);
    save_settings(store);
}

Profile store_profile(Store *store)
{
    get_ready(store);
    return store->options.is_guest
               ? (Profile){store->courier.tables, store_identity(store)->player,
                           &store->courier.outbox}
               : (Profile){store->courier.home, HOME_OWNER, &store->courier.outbox};
}

Scoreboard store_scoreboard(Store *store)
{
    return (Scoreboard){store->courier.tables, store_identity(store)->player,
                        store->identity.is_shared, calendar_now(), &store->findings};
}

/* Fails for a guest with no name, who has nowhere to keep anything. */
static bool address(Store *store, Save *save)
{
    const Identity *const identity = store_identity(store);
    save->name = identity->name;
    save->player = identity->player;
    save->is_guest = identity->is_guest;
    save->shared = store->courier.scores_folder;
    return !save->is_guest || save->name.text[0] != '\0';
}

/* The database has it too, so this file need not wait for the disk. */
static void write_latest_replay(Store *store, const char *replay)
{
    char *const folder = folder_join(store->data_folder, "replays");
    char *const path = folder_join(folder, "latest.replay");
    Error error;
    if (!folder_create(folder, &error) || !file_write(path, FILE_UNSYNCED, replay, &error)) {
        notices_fail(&store->notices, "save", path, &error);
    }
    free(path);
    free(folder);
}

void store_save(Store *store, Save save, bool is_running)
{
    if (!address(store, &save)) {
        return;
    }
    save.unfinished.holder = is_running ? store->courier.outbox.id : 0;
    outbox_add(&store->courier.outbox, &save);
    courier_deliver(&store->courier, false);
    if (save.is_latest && !save.is_guest) {
        write_latest_replay(store, save.replay);
    }
}

void store_checkpoint(Store *store, Save save)
{
    Error error;
    if (address(store, &save) && !outbox_checkpoint(&store->courier.outbox, &save, &error)) {
        notices_fail(&store->notices, "save", store->courier.outbox.root, &error);
    }
}

UnfinishedList store_unfinished(Store *store, const Game *game)
{
    const Profile profile = store_profile(store);
    const WaitingSave *const first = store->courier.outbox.first;
    outbox_collect(&store->courier.outbox);
    if (store->courier.outbox.first != first) {
        courier_deliver(&store->courier, false);
    }
    return profile_unfinished(profile, game);
}

bool store_daily_level(Store *store, const Game *game, Day day, Buffer *level)
{
    get_ready(store);
    /* Today's must be the same for all who share the tables. */
    return daily_levels_find(store->courier.tables, game, day, level) ||
           (day < calendar_today() && daily_levels_find(store->courier.home, game, day, level));
}

void store_keep_daily_level(Store *store, const Game *game, Day day, const char *level)
{
    Error error; /* the same release makes the same level again */
    if (database_begin(store->courier.tables, &error)) {
        daily_levels_add(store->courier.tables, game, day, level);
        database_commit(store->courier.tables, &error);
    }
}
