#include "store/store.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/calendar_clock.h"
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
    char *scores_folder; /* absolute; NULL if the tables are at home */
    char *shared_folder;
    Database *home;
    Database *tables; /* the same as `home`, without a shared folder */
    Identity identity;
    Outbox outbox;
    Findings findings;
    Notices notices;
    bool is_ready;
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
    store->scores_folder = folder_absolute(options->scores_folder);
    store->shared_folder = options->scores_folder == NULL && (options->is_guest || options->is_host)
                               ? folder_join(store->data_folder, "scores")
                               : memory_copy_text(options->scores_folder);
    store->home = database_open(store->data_folder, false, &store->notices);
    store->tables = store->scores_folder != NULL
                        ? database_open(store->scores_folder, true, &store->notices)
                        : store->home;
    store->outbox = outbox_open(store->data_folder, &store->notices);
    store->identity = (Identity){.tables = store->tables,
                                 .home = store->home,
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
    const ImportSources shared = {.shared = store->scores_folder,
                                  .kiosk =
                                      options->is_guest || options->is_host ? home.home : NULL};
    if (store->tables == store->home) {
        home.kiosk = options->is_guest ? home.home : NULL;
    }
    const bool is_shared_saved =
        store->tables == store->home ||
        import_old_files(store->tables, shared, options->import_progress, &store->notices);
    return import_old_files(store->home, home, options->import_progress, &store->notices) &&
           is_shared_saved;
}

/* The player whose entries a save makes; 0 for one who has no name or has been banned since. */
static PlayerId find_player(Database *database, const Save *save)
{
    if (save->name.text[0] == '\0') {
        return 0;
    }
    Account account = accounts_by_id(database, save->player);
    if (account.id == 0) {
        account = accounts_by_id(database, accounts_add(database, save->name.text, save->player));
    }
    if (save->is_guest && !account.is_guest) {
        accounts_note_visit(database, account.id, save->time, true);
    }
    return account.is_banned ? 0 : account.id;
}

static bool is_ranked(const Save *save)
{
    return save->outcomes[0].is_ranked || save->outcomes[1].is_ranked;
}

/* A lock is usually gone in a moment, so the first try does not tell of one. */
static bool apply(Store *store, Database *database, const Save *save, bool has_tables,
                  bool is_retry)
{
    Error error;
    if (database_begin(database, &error)) {
        const bool needs_player = has_tables && (save->is_guest || is_ranked(save));
        const PlayerId player = needs_player ? find_player(database, save) : 0;
        const PlayerId owner = save->is_guest ? player : database == store->home ? HOME_OWNER : 0;
        save_apply(save, database, owner, player);
        if (database_commit(database, &error)) {
            return true;
        }
    }
    return (is_retry || !database_is_locked(database)) &&
           notices_fail(&store->notices, "save", database_path(database), &error);
}

/* A save that another game left behind may be for another shared folder than this one's. */
static bool deliver(Store *store, const Save *save, bool is_retry)
{
    if (save->shared == NULL) {
        return apply(store, store->home, save, true, is_retry);
    }
    const bool is_at_home = save->is_guest || apply(store, store->home, save, false, is_retry);
    if (!save->is_guest && !is_ranked(save)) {
        return is_at_home;
    }
    const bool is_here =
        store->scores_folder != NULL && strcmp(save->shared, store->scores_folder) == 0;
    Database *const other = is_here ? NULL : database_open(save->shared, true, &store->notices);
    const bool is_in_tables = apply(store, is_here ? store->tables : other, save, true, is_retry);
    database_close(other);
    return is_at_home && is_in_tables;
}

static int count_waiting(const Store *store)
{
    int count = 0;
    for (const WaitingSave *waiting = store->outbox.first; waiting != NULL;
         waiting = waiting->next) {
        count++;
    }
    return count;
}

/* Gives up after `failures` of them, as the rest would most likely fail in the same way. */
static void deliver_waiting(Store *store, int failures, bool is_retry)
{
    while (store->outbox.first != NULL && failures > 0) {
        if (deliver(store, &store->outbox.first->save, is_retry)) {
            outbox_remove_first(&store->outbox);
        } else {
            outbox_put_off_first(&store->outbox);
            failures--;
        }
    }
}

static void set_patience(Store *store, int milliseconds)
{
    database_set_patience(store->home, milliseconds);
    database_set_patience(store->tables, milliseconds);
}

/* It comes before every use of a database. */
static void get_ready(Store *store)
{
    if (!store->is_ready) {
        store->is_ready = true;
        store->is_import_saved = import_all(store);
        set_patience(store, store->options.is_host ? DATABASE_PATIENT_MS : DATABASE_BRIEF_MS);
        outbox_collect(&store->outbox);
        deliver_waiting(store, count_waiting(store), false);
        const bool has_own_name = store->options.is_guest || store->identity.name.text[0] != '\0';
        store->identity.name = has_own_name ? store->identity.name : player_login_name();
    }
    salvage_results(store->home, &store->notices);
    salvage_results(store->tables, &store->notices);
}

static bool save_guests_settings(Store *store, Error *error)
{
    if (!database_begin(store->tables, error)) {
        return false;
    }
    Settings hosts = settings_default();
    Buffer text = {0};
    Buffer changed = {0};
    settings_load(&hosts, store->config_folder, &store->notices);
    accounts_read_settings(store->tables, store->identity.player, &text);
    settings_rewrite(buffer_text(&text), &hosts, &store->saved_settings, &store->wanted_settings,
                     &changed);
    accounts_write_settings(store->tables, store->identity.player, buffer_text(&changed));
    buffer_release(&changed);
    buffer_release(&text);
    return database_commit(store->tables, error) &&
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
        is_saved = !database_is_locked(store->tables) &&
                   notices_fail(&store->notices, "save", database_path(store->tables), &error);
    }
    store->saved_settings = is_saved ? store->wanted_settings : store->saved_settings;
}

void store_catch_up(Store *store)
{
    identity_catch_up(&store->identity);
    deliver_waiting(store, 1, true);
    save_settings(store);
}

Microseconds store_update(Store *store, Microseconds now)
{
    if (store->retry_delay > 0 && now >= store->next_try) {
        store_catch_up(store);
    }
    if (store->outbox.first == NULL && !store->identity.is_unsaved &&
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

static void tell_of_waiting(Store *store)
{
    int kept = 0;
    int lost = 0;
    for (const WaitingSave *waiting = store->outbox.first; waiting != NULL;
         waiting = waiting->next) {
        const bool counts = waiting->save.outcome_count > 0;
        kept += counts && waiting->path != NULL;
        lost += counts && waiting->path == NULL;
    }
    if (kept > 0) {
        notices_add(&store->notices, "%d result%s will be saved the next time that swerve runs",
                    kept, kept == 1 ? "" : "s");
    }
    if (lost > 0) {
        notices_add(&store->notices, "%d result%s could not be saved", lost, lost == 1 ? "" : "s");
    }
}

void store_finish(Store *store)
{
    if (store->is_finished) {
        return;
    }
    store->is_finished = true;
    if (store->is_ready && !store->is_import_saved && store->outbox.first != NULL) {
        database_use_memory(store->home, NULL);
        database_use_memory(store->tables, NULL);
        import_all(store);
    }
    set_patience(store, PARTING_MS);
    identity_catch_up(&store->identity);
    deliver_waiting(store, count_waiting(store), true);
    save_settings(store);
    salvage_results(store->home, &store->notices);
    salvage_results(store->tables, &store->notices);
    tell_of_waiting(store);
    identity_leave(&store->identity);
    outbox_close(&store->outbox);
    if (store->tables != store->home) {
        database_close(store->tables);
    }
    database_close(store->home);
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
    free(store->scores_folder);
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

const char *store_shared_folder(const Store *store)
{
    return store->shared_folder;
}

char *store_levels_folder(const Store *store)
{
    return store->options.is_guest ? NULL : folder_join(store->data_folder, "levels");
}

char *store_recovery_folder(const Store *store)
{
    return store->options.is_guest ? NULL : folder_join(store->data_folder, "recovery");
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
        accounts_read_settings(store->tables, store_identity(store)->player, &text);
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
               ? (Profile){store->tables, store_identity(store)->player, &store->outbox}
               : (Profile){store->home, HOME_OWNER, &store->outbox};
}

Scoreboard store_scoreboard(Store *store)
{
    return (Scoreboard){store->tables, store_identity(store)->player, store->identity.is_shared,
                        calendar_now(), &store->findings};
}

/* Fails for a guest with no name, who has nowhere to keep anything. */
static bool address(Store *store, Save *save)
{
    const Identity *const identity = store_identity(store);
    save->name = identity->name;
    save->player = identity->player;
    save->is_guest = identity->is_guest;
    save->shared = store->scores_folder;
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
    save.unfinished.holder = is_running ? store->outbox.id : 0;
    outbox_add(&store->outbox, &save);
    deliver_waiting(store, 1, false);
    if (save.is_latest && !save.is_guest) {
        write_latest_replay(store, save.replay);
    }
}

void store_checkpoint(Store *store, Save save)
{
    Error error;
    if (address(store, &save) && !outbox_checkpoint(&store->outbox, &save, &error)) {
        notices_fail(&store->notices, "save", store->outbox.root, &error);
    }
}

UnfinishedList store_unfinished(Store *store, const Game *game)
{
    const Profile profile = store_profile(store);
    const WaitingSave *const first = store->outbox.first;
    outbox_collect(&store->outbox);
    if (store->outbox.first != first) {
        deliver_waiting(store, 1, false);
    }
    return profile_unfinished(profile, game);
}

bool store_daily_level(Store *store, const Game *game, Day day, Buffer *level)
{
    get_ready(store);
    /* Today's must be the same for all who share the tables. */
    return daily_levels_find(store->tables, game, day, level) ||
           (day < calendar_today() && daily_levels_find(store->home, game, day, level));
}

void store_keep_daily_level(Store *store, const Game *game, Day day, const char *level)
{
    Error error; /* the same release makes the same level again */
    if (database_begin(store->tables, &error)) {
        daily_levels_add(store->tables, game, day, level);
        database_commit(store->tables, &error);
    }
}
