#include "store/store.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/folder.h"
#include "store/results/profile.h"
#include "store/results/scoreboard.h"
#include "store/settings/settings_file.h"

enum {
    LEVELS_OPENED = 2 /* by each clear, so that one hard level stops nobody */
};

struct Store {
    PlayerName name; /* empty until it is given or first needed */
    bool is_guest;
    char *config_folder;
    char *data_folder;
    char *unfinished_folder;
    Profile profile;
    Scoreboard scoreboard;
    Notices notices;
    Settings saved_settings; /* these two differ by what has yet to be saved */
    Settings wanted_settings;
};

/* The folder of the player's progress, and of a guest's settings; NULL for a nameless guest. */
static char *profile_folder(const Store *store)
{
    if (!store->is_guest) {
        return memory_copy_text(store->data_folder);
    }
    if (store->name.text[0] == '\0') {
        return NULL;
    }
    Buffer name = {0};
    buffer_print(&name, "guests/");
    player_append_file_name(&store->name, &name);
    char *const folder = folder_join(store->data_folder, buffer_text(&name));
    buffer_release(&name);
    return folder;
}

static void open_profile(Store *store)
{
    char *const folder = profile_folder(store);
    profile_release(&store->profile);
    store->profile = profile_open(folder, &store->notices);
    free(store->unfinished_folder);
    store->unfinished_folder = folder_join(folder, "unfinished");
    free(folder);
}

Store *store_open(const StoreOptions *options)
{
    Store *const store = memory_zeroed(1, sizeof *store);
    store->is_guest = options->is_guest;
    store->config_folder = folder_for_config();
    store->data_folder = folder_for_data();
    if (options->name != NULL) {
        store->name = player_name(options->name, strlen(options->name));
    }
    open_profile(store);

    if (options->scores_folder != NULL) {
        store->scoreboard = scoreboard_open(options->scores_folder, FILE_SHARED, &store->notices);
    } else {
        char *const folder = folder_join(store->data_folder, "scores");
        store->scoreboard = scoreboard_open(folder, FILE_OWN, &store->notices);
        free(folder);
    }
    return store;
}

static void save_settings(Store *store)
{
    const char *const folder = store->is_guest ? store->profile.folder : store->config_folder;
    const bool is_nameless = store->is_guest && folder == NULL;
    if (is_nameless ||
        settings_save(&store->saved_settings, &store->wanted_settings, folder, &store->notices)) {
        store->saved_settings = store->wanted_settings;
    }
}

void store_catch_up(Store *store)
{
    profile_catch_up(&store->profile);
    scoreboard_catch_up(&store->scoreboard);
    save_settings(store);
}

void store_close(Store *store)
{
    if (store == NULL) {
        return;
    }
    store_catch_up(store);
    profile_release(&store->profile);
    scoreboard_release(&store->scoreboard);
    notices_release(&store->notices);
    free(store->config_folder);
    free(store->data_folder);
    free(store->unfinished_folder);
    free(store);
}

const char *store_name(Store *store)
{
    if (store->name.text[0] == '\0' && !store->is_guest) {
        store->name = player_login_name();
    }
    return store->name.text;
}

bool store_set_name(Store *store, const char *name)
{
    const PlayerName clean = player_name(name, strlen(name));
    if (clean.text[0] == '\0') {
        return false;
    }
    store_catch_up(store);
    store->name = clean;
    if (store->is_guest) {
        store->saved_settings = store->wanted_settings;
        open_profile(store);
    }
    return true;
}

const char *store_take_notice(Store *store)
{
    return notices_take(&store->notices);
}

Settings store_load_settings(Store *store)
{
    Settings settings = settings_default();
    settings_load(&settings, store->config_folder, &store->notices);
    if (store->is_guest) {
        settings_load(&settings, store->profile.folder, &store->notices);
    }
    return settings;
}

void store_save_settings(Store *store, const Settings *before, const Settings *after)
{
    if (settings_agree(&store->saved_settings, &store->wanted_settings)) {
        store->saved_settings = *before;
    }
    store->wanted_settings = *after;
    save_settings(store);
}

Placing store_record(Store *store, const Outcome *outcome)
{
    Placing placing = {.previous_best = profile_record(&store->profile, outcome)};
    scoreboard_catch_up(&store->scoreboard);
    save_settings(store);
    if (!merit_counts(outcome->merit)) {
        return placing;
    }
    placing.is_personal_best = merit_compare(outcome->merit, placing.previous_best) > 0;

    if (outcome->contest.kind != CONTEST_CUSTOM && !outcome->is_unranked &&
        store_name(store)[0] != '\0') {
        const Score score = score_of(outcome, &store->name);
        placing.entry = score.replay;
        scoreboard_enter(&store->scoreboard, &score, outcome->replay);
        for (Period period = 0; period < PERIOD_COUNT; period++) {
            placing.ranks[period] =
                scores_rank(&store->scoreboard.scores, &score, period, outcome->time);
        }
    }
    return placing;
}

void store_withdraw(Store *store, Hash entry)
{
    if (entry != 0) {
        scoreboard_withdraw(&store->scoreboard, entry);
    }
}

Merit store_best(Store *store, const Contest *contest)
{
    return profile_best(&store->profile, goal_of(contest));
}

Contest store_level_contest(const Pack *pack, int level)
{
    return (Contest){.game = pack->game->name,
                     .mode = pack->name,
                     .kind = CONTEST_CAMPAIGN,
                     .pack = pack != game_map(pack->game) ? pack->name : NULL,
                     .level = pack_level_key(pack, level)};
}

Merit store_level_best(Store *store, const Pack *pack, int level)
{
    const Contest contest = store_level_contest(pack, level);
    return store_best(store, &contest);
}

int store_pack_stars(Store *store, const Pack *pack)
{
    int stars = 0;
    for (int level = 1; level <= pack->count; level++) {
        stars += store_level_best(store, pack, level).stars;
    }
    return stars;
}

bool store_level_is_open(Store *store, const Pack *pack, int level)
{
    bool is_open = level == 1;
    for (int back = 0; back <= LEVELS_OPENED && !is_open; back++) {
        is_open = merit_counts(store_level_best(store, pack, level - back));
    }
    return is_open;
}

void store_migrate_best(Store *store, const Contest *contest, const char *level)
{
    Contest former = *contest;
    former.daily = 0;
    former.level_hash = hash_text(HASH_START, level);
    profile_copy_best(&store->profile, &former, contest);
}

int store_endless_reached(Store *store, const char *game)
{
    return profile_best(&store->profile, goal_of_endless(game)).score;
}

static Merit daily_fact(Store *store, const Game *game, int mode, Day day, DailyFact fact)
{
    const Contest contest = {.game = game->name, .mode = game->modes[mode], .daily = day};
    return profile_best(&store->profile, goal_of_daily(&contest, fact));
}

static bool has_played(Store *store, const Game *game, Day day)
{
    bool has_result = false;
    for (int mode = 0; mode < game_mode_count(game) && !has_result; mode++) {
        has_result = merit_counts(daily_fact(store, game, mode, day, DAILY_BEST));
    }
    return has_result;
}

DailyState store_daily(Store *store, const Game *game, int mode, Day day)
{
    return (DailyState){
        .best = daily_fact(store, game, mode, day, DAILY_BEST),
        .tries = daily_fact(store, game, mode, day, DAILY_TRIES).score,
        .is_hinted = daily_fact(store, game, mode, day, DAILY_HINTS).score > 0,
    };
}

int store_streak(Store *store, const Game *game)
{
    const Day today = calendar_today();
    const Day last = has_played(store, game, today) ? today : today - 1;
    int streak = 0;
    while (has_played(store, game, last - streak)) {
        streak++;
    }
    return streak;
}

void store_count_daily(Store *store, const Contest *contest, DailyFact fact)
{
    profile_count(&store->profile, goal_of_daily(contest, fact));
}

const Scores *store_scores(Store *store)
{
    scoreboard_read(&store->scoreboard);
    return &store->scoreboard.scores;
}

bool store_latest_replay(Store *store, Buffer *text, Error *error)
{
    return replay_folder_read(&store->profile.replays, LATEST_REPLAY, text, error);
}

bool store_best_replay(Store *store, const Contest *contest, Buffer *text, Error *error)
{
    return replay_folder_read(&store->profile.replays, goal_of(contest).text, text, error);
}

bool store_score_replay(Store *store, const Score *score, Buffer *text, Error *error)
{
    return scoreboard_replay(&store->scoreboard, score, text, error);
}

const char *store_unfinished_folder(const Store *store)
{
    return store->unfinished_folder;
}

const char *store_common_folder(const Store *store)
{
    return store->scoreboard.replays.origin == FILE_SHARED ? store->scoreboard.replays.folder
                                                           : store->data_folder;
}

Notices *store_notices(Store *store)
{
    return &store->notices;
}

char *store_levels_folder(const Store *store)
{
    return store->is_guest ? NULL : folder_join(store->data_folder, "levels");
}

char *store_recovery_folder(const Store *store)
{
    return store->is_guest ? NULL : folder_join(store->data_folder, "recovery");
}
