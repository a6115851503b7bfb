#include "store/results/profile.h"

#include <stdlib.h>

#include "base/memory.h"
#include "store/folder.h"

Profile profile_open(const char *folder, Notices *notices)
{
    return (Profile){
        .folder = memory_copy_text(folder),
        .path = folder_join(folder, "progress"),
        .replays = {.folder = folder_join(folder, "replays"), .origin = FILE_OWN},
        .notices = notices,
    };
}

static EntryFileState merge_files(Profile *profile, Paths *additions)
{
    profile->is_loaded = true;
    return progress_load(&profile->progress, profile->path, additions, profile->notices);
}

static void improve(Profile *profile, const Best *best, const char *replay)
{
    if (progress_improve(&profile->progress, best)) {
        progress_improve(&profile->unsaved, best);
        if (replay != NULL) {
            replay_folder_put(&profile->replays, best->goal.text, replay);
        }
    }
}

static void keep_best(Profile *profile, const Outcome *outcome)
{
    const Contest *const contest = &outcome->contest;
    improve(profile, &(Best){goal_of(contest), outcome->merit, outcome->time}, outcome->replay);
    if (contest->kind == CONTEST_ENDLESS && merit_counts(outcome->merit)) {
        const Merit reach = {.score = contest->level};
        improve(profile, &(Best){goal_of_endless(contest->game), reach, outcome->time}, NULL);
    }
    if (contest->kind == CONTEST_SCORE && contest->daily != 0) {
        Contest any_day = *contest;
        any_day.daily = 0;
        improve(profile, &(Best){goal_of(&any_day), outcome->merit, outcome->time},
                outcome->replay);
    }
}

static void forget_excess(Profile *profile)
{
    Goal forgotten;
    while (progress_forget_one(&profile->progress, &forgotten)) {
        replay_folder_remove(&profile->replays, forgotten.text);
    }
    while (progress_make_room(&profile->progress, &forgotten)) {
        replay_folder_remove(&profile->replays, forgotten.text);
        notices_add(profile->notices, "progress is full at %d results, so %s was forgotten",
                    PROGRESS_MAX, forgotten.text);
    }
}

/* Replaces the progress file if the lock is held, and otherwise adds to it. */
static void save_progress(Profile *profile, EntryFileState state, const Paths *additions,
                          bool is_locked)
{
    const bool needs_tidying = additions->count > 0 || state == ENTRY_FILE_DAMAGED;
    if (profile->unsaved.count == 0 && !(is_locked && needs_tidying)) {
        return;
    }
    Buffer text = {0};
    progress_write(is_locked ? &profile->progress : &profile->unsaved, &text);
    if (is_locked ? entry_file_save(profile->path, FILE_OWN, state, text.bytes, profile->notices)
                  : additions_save(profile->path, FILE_OWN, text.bytes, profile->notices)) {
        progress_release(&profile->unsaved);
        if (is_locked) {
            paths_remove(additions);
        }
    }
    buffer_release(&text);
}

/* Merges what others have saved, keeps `outcome` unless it is NULL, and saves all that is unsaved.
 * Returns the best before it. */
static Merit save_outcome(Profile *profile, const Outcome *outcome)
{
    FolderLock lock;
    const bool is_locked =
        profile->folder != NULL && additions_try_lock(profile->folder, &lock, profile->notices);
    Paths additions = {0};
    const EntryFileState state = merge_files(profile, &additions);

    Merit previous = {0};
    if (outcome != NULL) {
        const Goal goal = goal_of(&outcome->contest);
        previous = progress_best(&profile->progress, &goal);
        keep_best(profile, outcome);
    }
    forget_excess(profile);
    if (profile->folder != NULL && state != ENTRY_FILE_CLOSED) {
        /* Progress goes first: on a disk with little room, it matters more than a replay. */
        save_progress(profile, state, &additions, is_locked);
        replay_folder_save(&profile->replays, profile->notices);
    }
    if (is_locked) {
        folder_unlock(lock);
    }
    paths_release(&additions);
    return previous;
}

Merit profile_best(Profile *profile, Goal goal)
{
    Paths additions = {0};
    if (!profile->is_loaded && merge_files(profile, &additions) == ENTRY_FILE_DAMAGED) {
        save_outcome(profile, NULL);
    }
    paths_release(&additions);
    return progress_best(&profile->progress, &goal);
}

void profile_catch_up(Profile *profile)
{
    if (profile->unsaved.count > 0 || profile->replays.held != NULL) {
        save_outcome(profile, NULL);
    }
}

Merit profile_record(Profile *profile, const Outcome *outcome)
{
    replay_folder_put(&profile->replays, LATEST_REPLAY, outcome->replay);
    return save_outcome(profile, outcome);
}

void profile_count(Profile *profile, Goal goal)
{
    const Merit count = {.score = profile_best(profile, goal).score + 1};
    improve(profile, &(Best){goal, count, calendar_now()}, NULL);
    save_outcome(profile, NULL);
}

void profile_copy_best(Profile *profile, const Contest *from, const Contest *to)
{
    const Goal goal = goal_of(from);
    const Merit merit = profile_best(profile, goal);
    if (merit_compare(merit, profile_best(profile, goal_of(to))) <= 0) {
        return;
    }
    Buffer replay = {0};
    Error error;
    if (!replay_folder_read(&profile->replays, goal.text, &replay, &error)) {
        notices_fail(profile->notices, "read the replay", goal.text, &error);
    }
    save_outcome(profile, &(Outcome){*to, merit, calendar_now(), buffer_text(&replay), false});
    buffer_release(&replay);
}

void profile_release(Profile *profile)
{
    free(profile->folder);
    free(profile->path);
    progress_release(&profile->progress);
    progress_release(&profile->unsaved);
    replay_folder_release(&profile->replays);
}
