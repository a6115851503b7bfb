#include "play/keeping.h"

#include "store/calendar_clock.h"

enum {
    WORTH_KEEPING_TICKS = 10 * TICKS_PER_SECOND /* even with no score */
};

/* A claim raises the version by more than all the saves of a round could, and by a random amount,
 * so that of two claims at once only one stands. */
#define CLAIM_STEP (INT64_C(1) << 24)
#define CLAIM_SPREAD (UINT64_C(1) << 44)

static bool is_run(const Course *course)
{
    return course->contest.kind == CONTEST_RUN;
}

/* Whether its flights are numbered, as only so many count. */
static bool is_launch(const Course *course)
{
    return course->contest.kind == CONTEST_DAILY && contest_has_stars(&course->contest);
}

/* Any flight that risks a life is, since leaving must not be a way to save one. */
bool keeping_is_worthwhile(const Course *course, Progress progress)
{
    const Record *const record = progress.record;
    return is_run(course) ? course->lives > 0 && !progress.is_cleared
                          : record->result.score > 0 || record->ticks > WORTH_KEEPING_TICKS;
}

RoundId keeping_continued_flight(uint64_t seed, int64_t version)
{
    return hash_text(hash_integer(seed, version), "continued");
}

/* A daily round that goes on as practice leaves its day's result as it was, and makes another. */
static void add_outcomes(Save *save, const Course *course, Progress progress)
{
    const Score score = score_of(course->contest.game, progress.record->result);
    const Contest scored = course_scored_contest(course);
    if (!score_counts(score)) {
        return;
    }
    const RoundId flight = course->number == course->continued_level
                               ? keeping_continued_flight(course->seed, course->version)
                               : hash_integer(course->id, course->version);
    if (is_run(course) && course->is_ranked) {
        const Score reach = {course->number, score.stars, score.length};
        save->outcomes[save->outcome_count++] = (Outcome){flight, course->contest, reach, true, 0};
    }
    RoundId round = is_run(course) ? hash_text(flight, "level") : course->id;
    round = course->contest.kind == CONTEST_PRACTICE ? hash_text(round, "practice") : round;
    save->outcomes[save->outcome_count++] =
        (Outcome){round, scored, score, course->is_ranked && !is_run(course),
                  is_launch(course) ? progress.number : 0};
}

/* A run that has cleared a level stays open between its flights. */
static Unfinished describe(const Course *course, Progress progress, bool is_under_way)
{
    Unfinished round = {.id = course->id,
                        .contest = course->contest,
                        .is_ranked = course->is_ranked,
                        .level = is_launch(course) ? progress.number : course->number,
                        .lives = course->lives,
                        .stars = course->stars,
                        .seed = course->seed};
    if (is_under_way && keeping_is_worthwhile(course, progress)) {
        round.is_open = true;
        round.points = progress.record->result.score;
        round.ticks = progress.record->ticks;
    } else if (is_run(course)) {
        round.level += progress.is_cleared;
        round.is_open = course->lives > 0 && round.level > 1;
    }
    return round;
}

RoundId keeping_save(Store *store, Course *course, Progress progress, Occasion occasion)
{
    /* A loss may yet be undone by a key that is on its way, but not by leaving or by a kill. */
    const bool is_under_way =
        occasion < OCCASION_ENDED && !phase_is_over(progress.record->result.phase);
    Save save = {.version = ++course->version, .time = calendar_now(), .replay = progress.replay};
    if (occasion != OCCASION_BETWEEN) {
        add_outcomes(&save, course, progress);
    }
    const Unfinished round = describe(course, progress, is_under_way);
    course->is_kept |= round.is_open;
    if (course->is_kept) {
        save.unfinished = round;
    }
    save.tried = course_tried_contest(course);
    save.tries = progress.tries;
    save.is_latest =
        progress.replay[0] != '\0' &&
        (occasion == OCCASION_ENDED || (occasion == OCCASION_LEFT && save.outcome_count > 0));
    if (occasion == OCCASION_RUNNING) {
        store_checkpoint(store, save);
    } else if (save.outcome_count > 0 || course->is_kept || save.tried.game != NULL ||
               save.is_latest) {
        store_save(store, save, occasion == OCCASION_RESUMED);
    }
    return save.outcomes[0].round;
}

void keeping_note_tries(Store *store, const Course *course, Tries tries)
{
    const Save save = {.version = 1,
                       .time = calendar_now(),
                       .tried = course_tried_contest(course),
                       .tries = tries,
                       .replay = ""};
    store_save(store, save, false);
}

void keeping_abandon(Store *store, Course *course)
{
    const Save save = {.version = ++course->version,
                       .time = calendar_now(),
                       .unfinished = {.id = course->id, .contest = course->contest},
                       .replay = ""};
    store_save(store, save, false);
}

bool keeping_is_taken(Store *store, const Course *course)
{
    return course->is_kept &&
           unfinished_version(store_profile(store).database, course->id) > course->version;
}

static bool find_afresh(Store *store, Unfinished *round)
{
    const UnfinishedList list = store_unfinished(store, round->contest.game);
    for (int i = 0; i < list.count; i++) {
        if (list.items[i].id == round->id) {
            *round = list.items[i];
            return true;
        }
    }
    return false;
}

/* The level comes from the replay, as the pack or the generator may have changed since. */
static bool restore(const Unfinished *round, const Pack *near, Course *course, Error *error)
{
    const Contest *const contest = &round->contest;
    const Pack *const pack =
        near != NULL && pack_find(near, contest->key) != 0 ? near : contest_built_in_pack(contest);
    course->pack = round->is_ranked && contest->kind == CONTEST_LEVEL ? pack : NULL;
    course->number = course->pack != NULL ? pack_find(pack, contest->key) : round->level;
    if (is_launch(course)) {
        course->launch = round->level <= DAILY_LAUNCHES ? round->level : 0;
        course->number = 0;
    }
    if (round->ticks == 0) {
        return (contest->kind == CONTEST_RUN && contest->game->levels != NULL &&
                round->level > 0) ||
               error_set(error, 0, "its replay is missing");
    }
    Replay replay;
    if (!replay_read(&replay, buffer_text(&course->resumed), error)) {
        return false;
    }
    const Record *const record = &replay.record;
    const bool is_fit =
        ((record->game == contest->game && record->setup.mode == contest->mode) ||
         error_set(error, 0, "its replay is of another game")) &&
        (record->level == NULL || game_check_level(record->game, record->level, error));
    if (is_fit && record->level != NULL) {
        buffer_print(&course->level, "%s", record->level);
        course->continued_level = is_run(course) ? course->number : 0;
    }
    replay_release(&replay);
    return is_fit;
}

static bool claim(Store *store, const Unfinished *round, const Pack *near, Course *course,
                  Error *error)
{
    Unfinished kept = *round;
    if (!find_afresh(store, &kept)) {
        return error_set(error, 0, "it has been continued elsewhere");
    }
    *course = (Course){
        .contest = kept.contest,
        .is_ranked = kept.is_ranked,
        .seed = kept.seed,
        .lives = kept.lives,
        .stars = kept.stars,
        .id = kept.id,
        .version = kept.version + CLAIM_STEP + (int64_t)(calendar_unique() % CLAIM_SPREAD),
        .is_kept = true,
    };
    if (kept.ticks > 0) {
        profile_unfinished_replay(store_profile(store), &kept, &course->resumed);
    }
    kept.is_open = restore(&kept, near, course, error);
    store_save(store,
               (Save){.version = course->version,
                      .time = calendar_now(),
                      .unfinished = kept,
                      .replay = buffer_text(&course->resumed)},
               false);
    if (!kept.is_open) {
        course_release(course);
    }
    return kept.is_open;
}

bool keeping_claim(Services *services, const Unfinished *round, const Pack *near, Course *course)
{
    Error error;
    const bool is_claimed = claim(services->store, round, near, course, &error);
    if (!is_claimed) {
        services_notify(services, "Cannot continue that round: %s", error.cause);
    }
    return is_claimed;
}

Title keeping_describe(const Unfinished *round)
{
    const Contest *const contest = &round->contest;
    const int seconds = round->ticks / TICKS_PER_SECOND;
    char standing[32] = "";
    Title title;
    if (round->points > 0 || round->level > 0) {
        text_format(standing, sizeof standing, "%s %d, ",
                    round->points > 0           ? "score"
                    : contest_day(contest) != 0 ? "launch"
                                                : "level",
                    round->points > 0 ? round->points : round->level);
    }
    if (contest->kind == CONTEST_RUN) {
        text_format(title.text, sizeof title.text, "endless, %s%d of %d lives", standing,
                    round->lives, RUN_LIVES);
    } else {
        text_format(title.text, sizeof title.text, "%s, %s%d:%02d",
                    contest_day(contest) != 0        ? "daily"
                    : contest->kind == CONTEST_BOARD ? "practice"
                                                     : contest->game->modes[contest->mode].name,
                    standing, seconds / 60, seconds % 60);
    }
    return title;
}
