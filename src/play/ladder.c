#include "play/ladder.h"

#include "core/scalar.h"

static Ladder ladder_in(Profile profile, const Contest *contest)
{
    const Game *const game = contest->game;
    Ladder ladder = {*contest, game->medals[contest->mode], 0};
    if (contest->kind == CONTEST_PACK) {
        Score bests[PACK_LEVELS_MAX];
        ladder.best = profile_pack(profile, game_map(game), bests);
        return ladder;
    }
    ladder.scores = contest->kind == CONTEST_RUN ? game->levels->run_medals : ladder.scores;
    ladder.best = profile_best(profile, contest).points;
    return ladder;
}

int ladder_count(const Game *game)
{
    return game_mode_count(game) + (game->levels != NULL);
}

Ladder ladder_at(Profile profile, const Settings *settings, const Game *game, int index)
{
    Contest contest = contest_of(game, game->levels != NULL ? CONTEST_PACK : CONTEST_RANDOM, 0);
    contest.speed = settings->speed;
    if (index < game_mode_count(game)) {
        contest.mode = index;
    } else {
        contest.kind = CONTEST_RUN;
        contest.is_foreseen = settings->has_full_forecast;
    }
    return ladder_in(profile, &contest);
}

Ladder ladder_of_course(Profile profile, const Course *course)
{
    const Contest *const own = &course->contest;
    Contest contest = contest_beside(own, own->kind, 0);
    if (own->rules != own->game->rules) {
        return (Ladder){0};
    }
    if (course->pack != NULL && course->pack == game_map(own->game)) {
        contest.kind = CONTEST_PACK;
    } else if (own->kind == CONTEST_DAILY && own->game->levels == NULL) {
        contest.kind = CONTEST_RANDOM;
    } else if (own->kind != CONTEST_RANDOM && (own->kind != CONTEST_RUN || !course->is_ranked)) {
        return (Ladder){0};
    }
    return ladder_in(profile, &contest);
}

Medal ladder_medal(const Ladder *ladder)
{
    int won = 0;
    while (ladder->scores != NULL && won < MEDAL_COUNT && ladder->best >= ladder->scores[won]) {
        won++;
    }
    return (Medal)won;
}

int ladder_medals_won(Profile profile, const Settings *settings, const Game *game)
{
    int won = 0;
    for (int index = 0; index < ladder_count(game); index++) {
        const Ladder ladder = ladder_at(profile, settings, game, index);
        won += (int)ladder_medal(&ladder);
    }
    return won;
}

int ladder_earlier_best(Profile profile, const Ladder *ladder)
{
    int best = 0;
    for (Contest older = ladder->contest; older.kind == CONTEST_RANDOM && --older.rules > 0;) {
        best = int_max(best, profile_best(profile, &older).points);
    }
    return best;
}

ModeTitle ladder_title(const Ladder *ladder)
{
    const Contest *const contest = &ladder->contest;
    return contest->kind == CONTEST_RUN ? (ModeTitle){"Endless"}
                                        : mode_title(&contest->game->modes[contest->mode]);
}

Title ladder_score_title(const Ladder *ladder, int score)
{
    const ContestKind kind = ladder->contest.kind;
    const char *const unit = kind == CONTEST_PACK ? " star" : kind == CONTEST_RUN ? " level" : "";
    Title title;
    text_format(title.text, sizeof title.text, "%d%s%s", score, unit,
                *unit != '\0' ? text_plural(score) : "");
    return title;
}

Title ladder_next(const Ladder *ladder)
{
    static const char *const NAMES[MEDAL_COUNT] = {"bronze", "silver", "gold",
                                                   "the author's medal"};
    const Medal won = ladder_medal(ladder);
    Title title = {""};
    if (ladder->scores != NULL && won < MEDAL_AUTHOR) {
        text_format(title.text, sizeof title.text, "Next: %s at %s", NAMES[won],
                    ladder_score_title(ladder, ladder->scores[won]).text);
    }
    return title;
}

const char *medal_name(Medal medal)
{
    static const char *const NAMES[] = {"", "Bronze", "Silver", "Gold", "Author's"};
    return NAMES[medal];
}
