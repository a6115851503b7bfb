#include "play/rivals.h"

#include <stdlib.h>

#include "base/memory.h"
#include "play/daily.h"
#include "play/medals.h"
#include "play/search.h"
#include "round/autoplay.h"

enum {
    LEADERS_RACED = 3
};

/* Whether the level's stored solution stands for a flight by its author. In a file that anyone may
 * have written, outside a pack, it does not. */
static bool solution_is_medal(const Course *course, const Record *record)
{
    return course->contest.kind != CONTEST_LEVEL ||
           (course->pack != NULL && medals_length(record->game, record->level) > 0);
}

/* Appends the replay of the author's flight, and returns its score; all zero if there is none. */
static Score fly_as_author(const Course *course, const Record *record, Buffer *replay)
{
    Commands *const launch = memory_zeroed(1, sizeof *launch);
    const char *name = "Author";
    record->game->levels->author(record->level, launch);
    if (launch->count == 0 && solution_is_medal(course, record)) {
        search_by_bot(record, launch); /* which takes the stored solution */
        name = course->pack != NULL && pack_has_author(course->pack) ? course->pack->author : name;
    }
    const Status result = autoplay_opening(record->game, &record->setup, launch, name, replay);
    free(launch);
    return score_of(record->game, result);
}

int rivals_medal(const Course *course, const Record *record)
{
    const int built_in =
        record->level != NULL ? game_level_facts(record->game, record->level).medal : 0;
    if (record->level == NULL || built_in > 0) {
        return built_in;
    }
    Buffer unwanted = {0};
    const int medal = fly_as_author(course, record, &unwanted).length;
    buffer_release(&unwanted);
    return medal;
}

/* A replay that is lost or false is only a ghost the fewer. */
static bool add_entry(Ghosts *ghosts, Scoreboard board, const Entry *entry, const Record *beside)
{
    Buffer replay = {0};
    Error error;
    const bool is_added =
        entry->player != 0 && entry->proof != PROOF_FAILED &&
        result_replay(board.database, entry->result, &replay, &error) &&
        ghosts_add(ghosts, buffer_text(&replay), entry->name.text, beside, &error);
    buffer_release(&replay);
    return is_added;
}

/* A round of reflexes gives nothing away, so the player's best on the seed flies along, and so do
 * the leaders and whoever is playing it now. */
static void add_rounds_on_seed(Ghosts *ghosts, Services *services, const Course *course,
                               const Record *beside)
{
    const Scoreboard board = store_scoreboard(services->store);
    const Ranking ranking = course->contest.kind != CONTEST_RANDOM
                                ? scoreboard_top(board, &course->contest, PERIOD_WHOLE)
                                : (Ranking){0};
    for (const Entry *entry = ranking.items; entry < ranking.items + ranking.count; entry++) {
        if ((entry->rank <= LEADERS_RACED || entry->player == board.viewer) &&
            ghosts_find(ghosts, entry->name.text) == NULL) {
            add_entry(ghosts, board, entry, beside);
        }
    }
    ghosts->presence = services->presence;
}

/* A flight with more stars would give away what the player has yet to work out. */
static bool is_fair_rival(Score rival, Score best)
{
    return score_compare(rival, best) > 0 && rival.stars == best.stars;
}

/* Whoever is just ahead in the table, or else the author, or else the player's own best. */
static bool add_flight(Ghosts *ghosts, Services *services, const Course *course,
                       const Record *beside, Error *error)
{
    const Contest contest = daily_best_contest(services->store, course);
    const Profile profile = store_profile(services->store);
    const Score best = profile_best(profile, &contest);
    const bool wants_rival =
        services->ghost == GHOST_RIVAL && !daily_is_secret(services->store, &course->contest);
    if (!score_counts(best)) {
        return true;
    }
    const bool has_table =
        contest.kind == CONTEST_DAILY || (course->is_ranked && course->contest.kind != CONTEST_RUN);
    if (wants_rival && has_table) {
        const Scoreboard board = store_scoreboard(services->store);
        const Entry ahead = scoreboard_just_ahead(board, &contest, best);
        if (is_fair_rival(ahead.score, best) && add_entry(ghosts, board, &ahead, beside)) {
            return true;
        }
    }
    Buffer replay = {0};
    const bool is_authors =
        wants_rival && is_fair_rival(fly_as_author(course, beside, &replay), best);
    const bool is_added =
        (is_authors || profile_best_replay(profile, &contest, &replay, error)) &&
        ghosts_add(ghosts, buffer_text(&replay), is_authors ? NULL : store_name(services->store),
                   beside, error);
    buffer_release(&replay);
    return is_added;
}

void rivals_choose(Ghosts *ghosts, Services *services, const Course *course, const Record *beside)
{
    const Traits *const traits = &course->contest.game->traits;
    ghosts_release(ghosts);
    if (!traits->shows_ghosts || services->ghost == GHOST_NONE) {
        return;
    }
    Error error;
    const bool is_challenged =
        course->rival.length > 0 && (services->ghost == GHOST_RIVAL || !traits->is_planned);
    if (is_challenged
            ? !ghosts_add(ghosts, buffer_text(&course->rival), NULL, beside, &error)
            : traits->is_planned && !add_flight(ghosts, services, course, beside, &error)) {
        services_notify(services, "Cannot show the ghost: %s", error.cause);
    }
    if (!traits->is_planned) {
        add_rounds_on_seed(ghosts, services, course, beside);
    }
    ghosts_follow(ghosts, beside);
}

Score rivals_score(const LiveRound *rival)
{
    const Record *const record = &rival->runner.replay.record;
    return score_of(record->game, record->result);
}

Title rivals_compare(const LiveRound *rival, Score score)
{
    const char *const name = rival->visitor.name.text;
    const Score theirs = rivals_score(rival);
    const int order = score_compare(score, theirs);
    const int stars = abs(score.stars - theirs.stars);
    char margin[32];
    Title words;
    if (stars > 0) {
        text_format(margin, sizeof margin, "%d star%s", stars, stars > 1 ? "s" : "");
    } else {
        text_format(margin, sizeof margin, "%.1f", abs(score.length - theirs.length) / 10.0);
    }
    if (order == 0) {
        text_format(words.text, sizeof words.text, "A dead heat with %s", name);
    } else if (order > 0) {
        text_format(words.text, sizeof words.text, "You beat %s by %s", name, margin);
    } else {
        text_format(words.text, sizeof words.text, "%s leads by %s", name, margin);
    }
    return words;
}

/* A random round is raced on its own seed only where the rival can be seen, as that ranks apart. */
static Course course_of_race(const Contest *contest, const Entry *entry, const Record *record)
{
    if (contest->kind == CONTEST_LEVEL) {
        Course course = course_built_in(contest);
        if (course.pack == NULL) {
            course = course_of_level(contest->game, record->level);
            course.is_ranked = course.contest.key == contest->key;
        }
        return course;
    }
    Contest raced = *contest;
    if (raced.kind == CONTEST_RUN_WITHOUT_LIVES) {
        raced.kind = CONTEST_RUN;
    } else if (raced.kind == CONTEST_RANDOM && raced.game->traits.shows_ghosts) {
        raced = contest_beside(contest, CONTEST_SEED, record->setup.seed);
        text_format(raced.name, sizeof raced.name, "of %s's round", entry->name.text);
    }
    return course_of(raced);
}

bool rivals_race(Store *store, const Contest *contest, const Entry *entry, Course *course,
                 Error *error)
{
    const Game *const game = contest->game;
    Buffer text = {0};
    Replay replay = {0};
    const Record *const record = &replay.record;
    const bool is_open =
        result_replay(store_scoreboard(store).database, entry->result, &text, error) &&
        replay_read(&replay, buffer_text(&text), error) &&
        (record->game == game || error_set(error, 0, "the replay is of another game")) &&
        (record->level != NULL
             ? game_check_level(game, record->level, error)
             : contest->kind != CONTEST_LEVEL || error_set(error, 0, "the replay has no level"));
    if (is_open) {
        *course = course_of_race(contest, entry, record);
        if (game->traits.shows_ghosts && course->contest.kind != CONTEST_RUN &&
            !daily_is_secret(store, contest)) {
            replay_write(record, entry->name.text, &course->rival);
        }
    }
    replay_release(&replay);
    buffer_release(&text);
    return is_open;
}
