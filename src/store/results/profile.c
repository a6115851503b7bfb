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

static bool take_lock(const Profile *profile, FolderLock *lock)
{
    Error error;
    return profile->folder != NULL &&
           (folder_lock(profile->folder, lock, &error) ||
            notices_fail(profile->notices, "save", profile->folder, &error));
}

static EntryFileState merge_file(Profile *profile)
{
    profile->is_loaded = true;
    return progress_load(&profile->progress, profile->path, profile->notices);
}

static void save_progress(Profile *profile, EntryFileState state)
{
    if (profile->is_unsaved || state == ENTRY_FILE_DAMAGED) {
        Buffer text = {0};
        progress_write(&profile->progress, &text);
        profile->is_unsaved =
            !entry_file_save(profile->path, FILE_OWN, state, buffer_text(&text), profile->notices);
        buffer_release(&text);
    }
}

Merit profile_best(Profile *profile, Goal goal)
{
    FolderLock lock;
    if (!profile->is_loaded && merge_file(profile) == ENTRY_FILE_DAMAGED &&
        take_lock(profile, &lock)) {
        /* Read it again, as another copy may have mended it before the lock was taken. */
        save_progress(profile, merge_file(profile));
        folder_unlock(lock);
    }
    return progress_best(&profile->progress, &goal);
}

static void keep_best(Profile *profile, const Goal *goal, const Outcome *outcome)
{
    const Best best = {*goal, outcome->merit, outcome->time};
    if (progress_improve(&profile->progress, &best)) {
        replay_folder_put(&profile->replays, goal->text, outcome->replay);
        profile->is_unsaved = true;
    }

    const Contest *const contest = &outcome->contest;
    if (contest->kind == CONTEST_ENDLESS && merit_counts(outcome->merit)) {
        const Best reach = {goal_of_endless(contest->game), {.score = contest->level}, best.time};
        profile->is_unsaved |= progress_improve(&profile->progress, &reach);
    }
    for (Goal forgotten; progress_forget_one(&profile->progress, &forgotten);) {
        replay_folder_remove(&profile->replays, forgotten.text);
    }
}

static Merit save_outcome(Profile *profile, const Outcome *outcome)
{
    FolderLock lock;
    const bool is_locked = take_lock(profile, &lock);
    const EntryFileState state = merge_file(profile);

    const Goal goal = goal_of(&outcome->contest);
    const Merit previous = progress_best(&profile->progress, &goal);
    keep_best(profile, &goal, outcome);
    if (is_locked) {
        /* Progress goes first: on a disk with little room, it matters more than a replay. */
        save_progress(profile, state);
        if (state != ENTRY_FILE_CLOSED) {
            replay_folder_save(&profile->replays, profile->notices);
        }
        folder_unlock(lock);
    }
    return previous;
}

Merit profile_record(Profile *profile, const Outcome *outcome)
{
    replay_folder_put(&profile->replays, LATEST_REPLAY, outcome->replay);
    return save_outcome(profile, outcome);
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
    save_outcome(profile, &(Outcome){*to, merit, calendar_now(), buffer_text(&replay)});
    buffer_release(&replay);
}

void profile_release(Profile *profile)
{
    free(profile->folder);
    free(profile->path);
    progress_release(&profile->progress);
    replay_folder_release(&profile->replays);
}
