#include "store/results/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum {
    LINE_BYTES_MAX = 128,
    HELD_MAX = 2 * PROGRESS_MAX, /* while files are merged, before room is made */
};

static const char TEXT_MARK[] = ".text.";
static const char *const DAILY_MARKS[] = {
    [DAILY_BEST] = ".day.", [DAILY_TRIES] = ".tries.", [DAILY_HINTS] = ".hints."};

Goal goal_of(const Contest *contest)
{
    Goal goal = {{0}};
    if (contest->daily != 0) {
        return goal_of_daily(contest, DAILY_BEST);
    }
    if (contest->kind == CONTEST_SEEDED) {
        /* It is a text goal, so that only so many are kept. */
        const Hash round = hash_text(hash_integer(contest->seed, contest->speed), contest->mode);
        snprintf(goal.text, sizeof goal.text, "%s%s%016" PRIx64, contest->game, TEXT_MARK, round);
    } else if (contest->kind == CONTEST_SCORE) {
        snprintf(goal.text, sizeof goal.text, "%s.%s.%d", contest->game, contest->mode,
                 contest->speed);
    } else if (contest->pack != NULL) {
        snprintf(goal.text, sizeof goal.text, "%s.%s.level.%d", contest->game, contest->pack,
                 contest->level);
    } else if (contest->kind == CONTEST_CAMPAIGN) {
        snprintf(goal.text, sizeof goal.text, "%s.level.%d", contest->game, contest->level);
    } else {
        snprintf(goal.text, sizeof goal.text, "%s%s%016" PRIx64, contest->game, TEXT_MARK,
                 contest->level_hash);
    }
    return goal;
}

Goal goal_of_endless(const char *game)
{
    Goal goal = {{0}};
    snprintf(goal.text, sizeof goal.text, "%s.endless", game);
    return goal;
}

Goal goal_of_daily(const Contest *contest, DailyFact fact)
{
    Goal goal = {{0}};
    snprintf(goal.text, sizeof goal.text, "%s.%s%s%d", contest->game, contest->mode,
             DAILY_MARKS[fact], contest->daily);
    return goal;
}

/* The index of `goal`, or the count if it has no result. */
static size_t find(const Progress *progress, const Goal *goal)
{
    size_t index = 0;
    while (index < progress->count && strcmp(progress->items[index].goal.text, goal->text) != 0) {
        index++;
    }
    return index;
}

Merit progress_best(const Progress *progress, const Goal *goal)
{
    const size_t index = find(progress, goal);
    return index < progress->count ? progress->items[index].merit : (Merit){0};
}

bool progress_improve(Progress *progress, const Best *best)
{
    const size_t index = find(progress, &best->goal);
    if (!merit_counts(best->merit) || index == HELD_MAX) {
        return false;
    }
    if (index == progress->count) {
        progress->items = memory_resize(progress->items, ++progress->count, sizeof *best);
    } else if (merit_compare(best->merit, progress->items[index].merit) <= 0) {
        return false;
    }
    progress->items[index] = *best;
    return true;
}

static Goal forget(Progress *progress, Best *best)
{
    const Goal goal = best->goal;
    const Best *const last = &progress->items[--progress->count];
    memmove(best, best + 1, (size_t)(last - best) * sizeof *best);
    return goal;
}

static bool is_worth_more(const Best *a, const Best *b)
{
    const bool is_level = strstr(a->goal.text, ".level.") != NULL;
    return is_level != (strstr(b->goal.text, ".level.") != NULL) ? is_level : a->time > b->time;
}

bool progress_make_room(Progress *progress, Goal *forgotten)
{
    if (progress->count <= PROGRESS_MAX) {
        return false;
    }
    Best *least = progress->items;
    for (size_t i = 1; i < progress->count; i++) {
        least = is_worth_more(least, &progress->items[i]) ? &progress->items[i] : least;
    }
    *forgotten = forget(progress, least);
    return true;
}

static bool is_stale(const Best *best)
{
    return best->time < calendar_now() - 2 * (Timestamp)DAY_SECONDS &&
           (strstr(best->goal.text, DAILY_MARKS[DAILY_TRIES]) != NULL ||
            strstr(best->goal.text, DAILY_MARKS[DAILY_HINTS]) != NULL);
}

bool progress_forget_one(Progress *progress, Goal *forgotten)
{
    int text_goals = 0;
    Best *oldest = NULL;
    for (size_t i = 0; i < progress->count; i++) {
        Best *const best = &progress->items[i];
        if (is_stale(best)) {
            *forgotten = forget(progress, best);
            return true;
        }
        if (strstr(best->goal.text, TEXT_MARK) != NULL) {
            text_goals++;
            oldest = oldest == NULL || best->time < oldest->time ? best : oldest;
        }
    }
    if (text_goals <= TEXT_GOALS_MAX) {
        return false;
    }
    *forgotten = forget(progress, oldest);
    return true;
}

static bool read_best(void *progress, Line *line, Error *error)
{
    Best best = {0};
    if (!entry_file_take_word(line, "a goal", best.goal.text, sizeof best.goal.text, error) ||
        !entry_file_take_result(line, &best.merit, &best.time, error) ||
        !line_finish(line, error)) {
        return false;
    }
    progress_improve(progress, &best);
    return true;
}

static const EntryFileFormat FORMAT = {
    .name = "swerve-progress",
    .version = 1,
    .text_max = (size_t)PROGRESS_MAX * LINE_BYTES_MAX,
    .read_entry = read_best,
};

EntryFileState progress_parse(Progress *progress, const char *text, Error *error)
{
    return entry_file_parse(&FORMAT, text, progress, error);
}

EntryFileState progress_load(Progress *progress, const char *path, Paths *additions,
                             Notices *notices)
{
    return additions_load(&FORMAT, path, FILE_OWN, progress, additions, notices);
}

void progress_write(const Progress *progress, Buffer *text)
{
    buffer_print(text, "%s %d\n# goal score stars length time\n", FORMAT.name, FORMAT.version);
    for (size_t i = 0; i < progress->count; i++) {
        buffer_print(text, "%s ", progress->items[i].goal.text);
        entry_file_append_result(progress->items[i].merit, progress->items[i].time, text);
        buffer_print(text, "\n");
    }
    buffer_print(text, "end\n");
}

void progress_release(Progress *progress)
{
    free(progress->items);
    *progress = (Progress){0};
}
