#include "play/medals.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "round/replay.h"

int medals_length(const Game *game, const char *level)
{
    const int built_in = game_level_facts(game, level).medal;
    return built_in > 0 ? built_in : game->levels->solution_medal(level);
}

/* On failure there is nothing to release. */
static bool read_best(Store *store, const Contest *contest, Replay *replay)
{
    const Profile profile = store_profile(store);
    Buffer text = {0};
    Error error; /* a replay that is lost only leaves the level as it is */
    const bool is_read = profile_best(profile, contest).stars == STARS_MAX &&
                         profile_best_replay(profile, contest, &text, &error) &&
                         replay_read(replay, buffer_text(&text), &error);
    buffer_release(&text);
    return is_read;
}

void medals_set(Store *store, const Game *game, const char *level, Buffer *text)
{
    const LevelFacts facts = game_level_facts(game, level);
    const Contest contest = contest_of(game, CONTEST_LEVEL, facts.identity);
    Replay replay = {0};
    const Record *const best = &replay.record;
    Error error;
    if (facts.medal == 0 && read_best(store, &contest, &replay) && best->level != NULL &&
        game_check_level(game, best->level, &error)) {
        Commands *const launch = memory_zeroed(1, sizeof *launch);
        record_opening(best, launch);
        game->levels->adopt_flight(level, best->level, launch, text);
        free(launch);
    } else {
        buffer_print(text, "%s", level);
    }
    replay_release(&replay);
}

static void measure(const Pack *pack, int lengths[PACK_LEVELS_MAX])
{
    for (int number = 1; number <= pack->count; number++) {
        lengths[number - 1] = medals_length(pack->game, pack_level(pack, number));
    }
}

static void measure_as_job(const void *pack, Buffer *result)
{
    int lengths[PACK_LEVELS_MAX] = {0};
    measure(pack, lengths);
    buffer_append(result, (const char *)lengths, sizeof lengths);
}

static void await(PackMedals *medals, int milliseconds)
{
    if (medals->job == NULL || !job_wait(medals->job, milliseconds)) {
        return;
    }
    Error error; /* the map then lacks its marks, but each level still has its medal */
    const Buffer *const result = job_result(medals->job, &error);
    if (result != NULL) {
        memcpy(medals->lengths, result->bytes, sizeof medals->lengths);
    }
    medals_release(medals);
}

void medals_open(PackMedals *medals, const Pack *pack)
{
    *medals = (PackMedals){0};
    if (game_find_pack(pack->game, pack->name) == pack) {
        measure(pack, medals->lengths); /* nothing has to be flown */
        return;
    }
    medals->job = job_start(measure_as_job, pack);
    await(medals, JOB_BRIEF_MS);
}

void medals_update(PackMedals *medals)
{
    await(medals, 0);
}

void medals_release(PackMedals *medals)
{
    job_destroy(medals->job);
    medals->job = NULL;
}
