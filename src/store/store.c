#include "store/store.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "store/folder.h"
#include "store/old_keys.h"
#include "store/results/profile.h"
#include "store/scores/scoreboard.h"
#include "store/settings/settings_file.h"

enum {
    LEVELS_OPENED = 2 /* by each clear, so that one hard level stops nobody */
};

struct Store {
    Identity identity;
    bool is_named; /* a user's login name is not looked up until it is needed */
    bool is_guest;
    char *config_folder;
    char *data_folder;
    char *unfinished_folder;
    Profile profile;
    Scoreboard scoreboard;
    Verdicts verdicts;
    Notices notices;
    Settings saved_settings; /* these two differ by what has yet to be saved */
    Settings wanted_settings;
};

/* Opens the files of whoever the player now is. What another guest left unsaved is let go. */
static void open_profile(Store *store)
{
    const char *const folder = store->is_guest ? store->identity.folder : store->data_folder;
    const char *const present = store->profile.folder;
    if (present != NULL && folder != NULL ? strcmp(present, folder) == 0 : present == folder) {
        return;
    }
    profile_release(&store->profile);
    store->profile = profile_open(folder, &store->notices);
    free(store->unfinished_folder);
    store->unfinished_folder = folder_join(folder, "unfinished");
    store->saved_settings = store->wanted_settings;
}

/* It comes before every save, so that none is made under a name that has become another's. */
static void confirm_identity(Store *store)
{
    identity_confirm(&store->identity);
    open_profile(store);
}

Store *store_open(const StoreOptions *options)
{
    Store *const store = memory_zeroed(1, sizeof *store);
    store->is_guest = options->is_guest;
    store->config_folder = folder_for_config();
    store->data_folder = folder_for_data();
    char *const own = folder_join(store->data_folder, "scores");
    const char *const shared = options->scores_folder;
    store->scoreboard = shared != NULL ? scoreboard_open(shared, FILE_SHARED, &store->notices)
                                       : scoreboard_open(own, FILE_OWN, &store->notices);
    store->identity = store->is_guest ? identity_guest(shared, store->data_folder, &store->notices)
                                      : identity_user(shared, &store->notices);
    free(own);
    if (store->identity.shared != NULL) {
        store->verdicts.path = folder_join(store->data_folder, "verified");
    }
    if (options->name != NULL) {
        identity_assume(&store->identity, player_name(options->name, strlen(options->name)));
    }
    store->is_named = store->is_guest || store->identity.name.text[0] != '\0';
    store->profile = profile_open(NULL, &store->notices);
    open_profile(store);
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
    if (store->identity.visit.is_open) {
        confirm_identity(store);
    }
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
    verdicts_release(&store->verdicts);
    identity_release(&store->identity);
    notices_release(&store->notices);
    free(store->config_folder);
    free(store->data_folder);
    free(store->unfinished_folder);
    free(store);
}

const char *store_name(Store *store)
{
    if (!store->is_named) {
        identity_assume(&store->identity, player_login_name());
        store->is_named = true;
    }
    return store->identity.name.text;
}

const char *store_confirmed_name(Store *store)
{
    store_name(store);
    confirm_identity(store);
    return store->identity.name.text;
}

bool store_arrive(Store *store, const char *proof, Error *error)
{
    Identity *const identity = &store->identity;
    if (identity->shared == NULL) {
        return true;
    }
    store_name(store);
    if (!identity_arrive(identity, proof, error)) {
        identity_assume(identity, (PlayerName){""});
        return false;
    }
    if (!store->is_guest && !guest_visit_begin(&identity->visit, store->data_folder, error)) {
        notices_fail(&store->notices, "save", store->data_folder, error);
    }
    open_profile(store);
    return true;
}

bool store_is_shared(const Store *store)
{
    return store->identity.shared != NULL;
}

Identity *store_identity(Store *store)
{
    confirm_identity(store);
    return &store->identity;
}

bool store_rename(Store *store, const char *name, Error *error)
{
    store_catch_up(store);
    const PlayerName former = store->identity.name;
    const bool is_renamed = identity_rename(&store->identity, name, error);
    open_profile(store);
    if (is_renamed) {
        scoreboard_rename_player(&store->scoreboard, former.text, &store->identity.name);
    }
    return is_renamed;
}

const char *store_take_notice(Store *store)
{
    return notices_take(&store->notices);
}

Settings store_load_settings(Store *store)
{
    open_profile(store);
    Settings settings = settings_default();
    settings_load(&settings, store->config_folder, &store->notices);
    if (store->is_guest) {
        settings_load(&settings, store->profile.folder, &store->notices);
    }
    return settings;
}

void store_save_settings(Store *store, const Settings *before, const Settings *after)
{
    confirm_identity(store);
    if (settings_agree(&store->saved_settings, &store->wanted_settings)) {
        store->saved_settings = *before;
    }
    store->wanted_settings = *after;
    save_settings(store);
}

static Viewpoint viewpoint_at(const Store *store, Timestamp now)
{
    return (Viewpoint){.scores = &store->scoreboard.scores,
                       .now = now,
                       .is_shared = store_is_shared(store),
                       .player = store->identity.name};
}

Placing store_record(Store *store, const Outcome *outcome)
{
    const bool has_name = store_confirmed_name(store)[0] != '\0';
    Placing placing = {.previous_best = profile_record(&store->profile, outcome)};
    scoreboard_catch_up(&store->scoreboard);
    save_settings(store);
    identity_trim(&store->identity);
    if (!merit_counts(outcome->merit)) {
        return placing;
    }
    placing.is_personal_best = merit_compare(outcome->merit, placing.previous_best) > 0;

    if (outcome->contest.kind != CONTEST_CUSTOM && !outcome->is_unranked && has_name) {
        const Score score = score_of(outcome, &store->identity.name);
        placing.entry = score.replay;
        scoreboard_enter(&store->scoreboard, &score, outcome->replay);
        verdicts_note_true(&store->verdicts, &score, outcome->replay);
        const Viewpoint view = viewpoint_at(store, outcome->time);
        for (Period period = 0; period < PERIOD_COUNT; period++) {
            placing.ranks[period] = ranking_place(&view, &score, period);
        }
    }
    return placing;
}

void store_withdraw(Store *store, Hash entry)
{
    /* One who has lost their name can enter no round in its place. */
    if (entry != 0 && store_confirmed_name(store)[0] != '\0') {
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
    confirm_identity(store);
    profile_copy_best(&store->profile, &former, contest);
}

int store_endless_reached(Store *store, const char *game)
{
    return profile_best(&store->profile, goal_of_endless(game)).score;
}

static Merit daily_fact(Store *store, const Game *game, int mode, Day day, DailyFact fact)
{
    const Contest contest = {.game = game->name, .mode = game->modes[mode].name, .daily = day};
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
    confirm_identity(store);
    profile_count(&store->profile, goal_of_daily(contest, fact));
}

const Scores *store_scores(Store *store)
{
    scoreboard_read(&store->scoreboard);
    return &store->scoreboard.scores;
}

static Verdict judge(void *context, const Score *score)
{
    Store *const store = context;
    Verdict verdict = verdicts_recall(&store->verdicts, score);
    if (verdict == VERDICT_PENDING) {
        Buffer replay = {0};
        Error error; /* it is for `swerve admin verify` to tell */
        scoreboard_replay(&store->scoreboard, score, &replay, &error);
        verdict = verdicts_reach(&store->verdicts, score, buffer_text(&replay));
        buffer_release(&replay);
    }
    return verdict;
}

Viewpoint store_viewpoint(Store *store)
{
    store_name(store);
    scoreboard_read(&store->scoreboard);
    Viewpoint view = viewpoint_at(store, calendar_now());
    view.judge = judge;
    view.context = store;
    return view;
}

Verdict store_known_verdict(const Store *store, const Score *score)
{
    return verdicts_recall(&store->verdicts, score);
}

int store_remove_scores(Store *store, const char *player)
{
    return scoreboard_remove_player(&store->scoreboard, player);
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

const char *store_unfinished_folder(Store *store)
{
    confirm_identity(store);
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
