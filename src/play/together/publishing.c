#include "play/together/publishing.h"

#include <stdlib.h>

#include "base/memory.h"
#include "play/chat.h"
#include "play/daily.h"
#include "round/autoplay.h"
#include "store/calendar_clock.h"
#include "store/levels/pack_library.h"

/* Flies the player's best again under their present name, and returns its score. The level may have
 * been spelt in another way then, so that flight's own text is used. */
static Score fly_best(Store *store, const Contest *contest, Buffer *flown)
{
    Buffer text = {0};
    Replay replay;
    Error error; /* then there is no best to go by */
    Score score = {0};
    if (profile_best_replay(store_profile(store), contest, &text, &error) &&
        replay_read(&replay, buffer_text(&text), &error)) {
        const Record *const record = &replay.record;
        Commands *const launch = memory_zeroed(1, sizeof *launch);
        record_opening(record, launch);
        if (record->game == contest->game && record->setup.rules == contest->rules &&
            game_check_level(record->game, record->level, &error) &&
            game_level_facts(record->game, record->level).identity == contest->key) {
            score = score_of(record->game, autoplay_opening(record->game, &record->setup, launch,
                                                            store_name(store), flown));
        }
        free(launch);
        replay_release(&replay);
    }
    buffer_release(&text);
    return score;
}

static Contest contest_on(const Game *game, const char *level)
{
    return contest_of(game, CONTEST_LEVEL, game_level_facts(game, level).identity);
}

bool publishing_is_cleared(Store *store, const Game *game, const char *level)
{
    const Contest contest = contest_on(game, level);
    Buffer flown = {0};
    const bool is_cleared = score_counts(fly_best(store, &contest, &flown));
    buffer_release(&flown);
    return is_cleared;
}

Contest publishing_contest(const Game *game, const Published *published)
{
    Contest contest = contest_of(game, CONTEST_LEVEL, published->identity);
    text_format(contest.name, sizeof contest.name, "%s", published->title);
    return contest;
}

/* Its flights already have a table, and may count in an event only when they are flown. */
static bool is_in_a_pack(Store *store, const Contest *contest)
{
    PackLibrary library = pack_library_open(contest->game, store_shared_folder(store), true);
    bool is_found = false;
    for (int i = 0; i < library.count && !is_found; i++) {
        const LibraryEntry *const entry = pack_library_read(&library, i);
        is_found = entry->pack != NULL && pack_find(entry->pack, contest->key) != 0;
    }
    pack_library_release(&library);
    return is_found;
}

static bool check_allowed(Store *store, const Game *game, const char *level, Error *error)
{
    const Identity *const identity = store_identity(store);
    const Contest contest = contest_on(game, level);
    if (identity->player == 0 || (identity->is_guest && identity->key_count == 0)) {
        return error_set(error, 0,
                         identity->is_guest ? "only a guest with an SSH key can"
                                            : "play under your own name first");
    }
    if (is_in_a_pack(store, &contest)) {
        return error_set(error, 0, "that level is in one of the arcade's packs");
    }
    return !daily_is_secret_level(store, game, level) || error_set(error, 0, DAILY_SECRET);
}

void publishing_publish(Services *services, const Game *game, const char *level)
{
    Store *const store = services->store;
    const Scoreboard board = store_scoreboard(store);
    Contest contest = contest_on(game, level);
    Buffer flown = {0};
    Buffer tidy = {0};
    Error error;
    text_format(contest.name, sizeof contest.name, "%s", game_level_facts(game, level).name);
    game->levels->tidy(level, &tidy);
    const Score score = fly_best(store, &contest, &flown);
    if ((score_counts(score) || error_set(&error, 0, "clear it first")) &&
        check_allowed(store, game, level, &error) &&
        published_add(board.database, board.viewer, game, buffer_text(&tidy), board.now, &error)) {
        store_save(store,
                   (Save){.version = 1,
                          .time = board.now,
                          .outcome_count = 1,
                          .outcomes = {{calendar_unique() | 1, contest, score, true, 0}},
                          .replay = buffer_text(&flown)},
                   false);
        services_notify(services, "Published, with your %s to beat", score_title(score).text);
        const bool is_named = *contest.name != '\0' && chat_allowance(services) == SPEECH_FREE;
        chat_tell_news(services, NULL, is_named ? "published a level: %s" : "published a level",
                       contest.name);
    } else {
        services_notify(services, "Cannot publish it: %s", error.cause);
    }
    buffer_release(&tidy);
    buffer_release(&flown);
}

bool publishing_course(Store *store, const Game *game, const Published *published, Course *course,
                       Error *error)
{
    Buffer level = {0};
    const bool is_read =
        published_read(store_scoreboard(store).database, published->number, game, &level, error);
    if (is_read) {
        *course = course_of_level(game, buffer_text(&level));
        course->is_from_code = true;
        course->is_ranked = true;
        text_format(course->contest.name, sizeof course->contest.name, "%s", published->title);
    }
    buffer_release(&level);
    return is_read;
}
