#include "play/stats.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "store/local_time.h"

enum {
    SCORES_BLOCK = 1024 /* by which a list of scores grows */
};

typedef struct {
    Stats *stats;
    int stars[PACK_LEVELS_MAX]; /* on each level of the map, so far */
    Timestamp latest[REGISTRY_MAX * MODES_MAX];
} Gathering;

static bool counts_for(const Ladder *ladder, const Contest *played)
{
    const Contest *const contest = &ladder->contest;
    if (played->game != contest->game || played->mode != contest->mode) {
        return false;
    }
    if (contest->kind == CONTEST_PACK) {
        return played->kind == CONTEST_LEVEL && pack_find(game_map(played->game), played->key) != 0;
    }
    if (contest->kind == CONTEST_RUN) {
        return (played->kind == CONTEST_RUN || played->kind == CONTEST_RUN_WITHOUT_LIVES) &&
               played->is_foreseen == contest->is_foreseen;
    }
    return (played->kind == CONTEST_RANDOM || played->kind == CONTEST_DAILY) &&
           played->speed == contest->speed && played->rules == contest->rules;
}

static void append_score(ModeStats *mode, int score)
{
    if (mode->count % SCORES_BLOCK == 0) {
        mode->scores =
            memory_resize(mode->scores, (size_t)mode->count + SCORES_BLOCK, sizeof *mode->scores);
    }
    mode->scores[mode->count++] = score;
}

static void add_score(Gathering *gathering, ModeStats *mode, const Contest *played, Score score)
{
    const int latest = mode->count > 0 ? mode->scores[mode->count - 1] : 0;
    const int points = score.points;
    if (mode->ladder.contest.kind == CONTEST_PACK) {
        int *const stars = &gathering->stars[pack_find(game_map(played->game), played->key) - 1];
        const int gained = int_clamp(score.stars - *stars, 0, STARS_MAX);
        *stars += gained;
        append_score(mode, latest + gained);
    } else if (mode->ladder.contest.kind == CONTEST_RUN && latest > 0 && points > 1 &&
               (points == latest || points - 1 == latest)) {
        mode->scores[mode->count - 1] = points; /* a run has a result for each level it clears */
    } else {
        append_score(mode, points);
    }
}

static void add_result(void *context, const Contest *played, Score score, Timestamp time)
{
    Gathering *const gathering = context;
    Stats *const stats = gathering->stats;
    stats->results += played->kind != CONTEST_RUN; /* its level has a result too */
    for (int i = 0; i < stats->mode_count; i++) {
        ModeStats *const mode = &stats->modes[i];
        if (counts_for(&mode->ladder, played)) {
            mode->first_day = mode->count == 0 ? local_day(time) : mode->first_day;
            gathering->latest[i] = time;
            add_score(gathering, mode, played, score);
        }
    }
}

Stats *stats_gather(Profile profile, const Settings *settings, Day today)
{
    Stats *const stats = memory_zeroed(1, sizeof *stats);
    for (int game = 0; game < registry_count(); game++) {
        for (int index = 0; index < ladder_count(registry_game(game)); index++) {
            ModeStats *const mode = &stats->modes[stats->mode_count++];
            mode->ladder = ladder_at(profile, settings, registry_game(game), index);
            mode->earlier_best = ladder_earlier_best(profile, &mode->ladder);
            stats->medals += (int)ladder_medal(&mode->ladder);
        }
    }
    Gathering gathering = {.stats = stats};
    profile_visit_scores(profile, add_result, &gathering);
    for (int i = 0; i < stats->mode_count; i++) {
        stats->modes[i].last_day = stats->modes[i].count > 0 ? local_day(gathering.latest[i]) : 0;
    }
    stats->streak = profile_streak(profile, today);
    return stats;
}

void stats_release(Stats *stats)
{
    for (int i = 0; i < stats->mode_count; i++) {
        free(stats->modes[i].scores);
    }
    free(stats);
}
