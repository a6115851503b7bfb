#include "round/contest.h"

#include <inttypes.h>

#include "round/record_text.h"

static const char *const KIND_NAMES[CONTEST_KINDS] = {
    [CONTEST_RANDOM] = "random", [CONTEST_SEED] = "seed",
    [CONTEST_DAILY] = "daily",   [CONTEST_PRACTICE] = "practice",
    [CONTEST_LEVEL] = "level",   [CONTEST_PACK] = "pack",
    [CONTEST_RUN] = "run",       [CONTEST_RUN_WITHOUT_LIVES] = "run-without-lives",
    [CONTEST_SPRINT] = "sprint", [CONTEST_BOARD] = "board",
    [CONTEST_ROOM] = "room",
};

/* No other kind is set apart by its forecast. A random contest stands for all of a game's. */
static const char *const FORESEEN_NAMES[CONTEST_KINDS] = {
    [CONTEST_RANDOM] = "foreseen-random",
    [CONTEST_DAILY] = "foreseen-daily",
    [CONTEST_RUN] = "foreseen-run",
};

Contest contest_of(const Game *game, ContestKind kind, uint64_t key)
{
    return (Contest){
        .game = game, .rules = game->rules, .speed = SPEED_NORMAL, .kind = kind, .key = key};
}

Contest contest_of_seed(const Game *game, ContestKind kind, const char *seed)
{
    Contest contest = contest_of(game, kind, hash_text(HASH_START, seed));
    text_format(contest.name, sizeof contest.name, "%s", seed);
    return contest;
}

/* A built-in pack goes by the word that follows --pack. */
static const char *name_of_pack(const Pack *pack)
{
    return game_find_pack(pack->game, pack->name) == pack ? pack->name : pack->title;
}

Contest contest_of_level(const Pack *pack, int number)
{
    Contest contest = contest_of(pack->game, CONTEST_LEVEL, pack->identities[number - 1]);
    text_format(contest.name, sizeof contest.name, "%s, level %d", name_of_pack(pack), number);
    return contest;
}

Contest contest_of_pack(const Pack *pack)
{
    Contest contest = contest_of(pack->game, CONTEST_PACK, HASH_START);
    for (int i = 0; i < pack->count; i++) {
        contest.key = hash_unsigned(contest.key, pack->identities[i]);
    }
    text_format(contest.name, sizeof contest.name, "%s", name_of_pack(pack));
    return contest;
}

Contest contest_beside(const Contest *contest, ContestKind kind, uint64_t key)
{
    Contest beside = *contest;
    beside.kind = kind;
    beside.key = key;
    beside.name[0] = '\0';
    return beside;
}

static bool is_set_apart(const Contest *contest)
{
    return contest->is_foreseen && FORESEEN_NAMES[contest->kind] != NULL;
}

const char *contest_kind_name(const Contest *contest)
{
    return (is_set_apart(contest) ? FORESEEN_NAMES : KIND_NAMES)[contest->kind];
}

Hash contest_id(const Contest *contest)
{
    Hash id = hash_text(HASH_START, contest->game->name);
    id = hash_text(hash_integer(id, contest->rules), contest->game->modes[contest->mode].name);
    id = hash_text(hash_integer(id, contest->speed), contest_kind_name(contest));
    return hash_unsigned(id, contest->key);
}

Day contest_day(const Contest *contest)
{
    const bool has_day = contest->kind == CONTEST_DAILY || contest->kind == CONTEST_PRACTICE;
    return has_day && contest->key <= DAY_MAX ? (Day)contest->key : 0;
}

const Pack *contest_built_in_pack(const Contest *contest)
{
    const Levels *const levels = contest->kind == CONTEST_LEVEL ? contest->game->levels : NULL;
    for (int i = 0; levels != NULL && i < levels->pack_count; i++) {
        if (pack_find(&levels->packs[i], contest->key) != 0) {
            return &levels->packs[i];
        }
    }
    return NULL;
}

uint64_t contest_seed(const Contest *contest)
{
    if (contest_day(contest) != 0) {
        return hash_text(HASH_START, calendar_date(contest_day(contest)).text);
    }
    return contest->kind == CONTEST_SEED || contest->kind == CONTEST_RUN ? contest->key : 0;
}

int contest_first_generator(const Contest *contest)
{
    static const Day SECOND_GENERATOR = 20817; /* its first day: 30 December 2026 */
    return contest->kind == CONTEST_RUN || contest_day(contest) >= SECOND_GENERATOR ? 2 : 1;
}

bool contest_has_stars(const Contest *contest)
{
    return contest->game->traits.judging == JUDGED_BY_STARS && contest->kind != CONTEST_RUN &&
           contest->kind != CONTEST_RUN_WITHOUT_LIVES;
}

void contest_generate(const Contest *contest, uint64_t seed, int number, Buffer *level)
{
    const Levels *const levels = contest->game->levels;
    LevelRequest request = {.seed = seed};
    if (contest->kind == CONTEST_RUN) {
        request.seed = hash_integer(seed, number);
        request.difficulty = number;
    } else if (contest_day(contest) != 0) {
        request.day = contest_day(contest);
        request.difficulty = levels->week[calendar_weekday(request.day)];
    }
    levels->generate(request, level);
}

static Title name_key(const Contest *contest)
{
    const bool has_name = contest->name[0] != '\0';
    Title title = {""};
    if (contest_day(contest) != 0) {
        text_format(title.text, sizeof title.text, "%s %s", KIND_NAMES[contest->kind],
                    calendar_date(contest_day(contest)).text);
    } else if (contest->kind == CONTEST_SEED) {
        text_format(title.text, sizeof title.text, "on %s chosen seed%s%s", has_name ? "the" : "a",
                    has_name ? " " : "", contest->name);
    } else if (contest->kind == CONTEST_BOARD) {
        text_format(title.text, sizeof title.text, "practice from board %" PRIu64, contest->key);
    } else if (contest->kind == CONTEST_ROOM) {
        title = (Title){"together"};
    } else if (contest->kind == CONTEST_RUN) {
        title = (Title){"endless runs"};
    } else if (contest->kind == CONTEST_RUN_WITHOUT_LIVES) {
        title = (Title){"endless"};
    } else if (contest->kind != CONTEST_RANDOM) {
        text_format(title.text, sizeof title.text, "%s", has_name ? contest->name : "a level");
    }
    return title;
}

Title contest_title(const Contest *contest, const char *detail)
{
    const Game *const game = contest->game;
    const Title key = name_key(contest);
    Buffer text = {0};
    buffer_print(&text, "%s", game->title);
    if (game_mode_count(game) > 1) {
        buffer_print(&text, ", %s", game->modes[contest->mode].name);
    }
    if (contest->speed != SPEED_NORMAL) {
        buffer_print(&text, ", at %d%% speed", contest->speed);
    }
    if (is_set_apart(contest)) {
        buffer_print(&text, ", with the full forecast");
    }
    if (contest->rules != game->rules) {
        buffer_print(&text, ", under rules %d", contest->rules);
    }
    if (key.text[0] != '\0') {
        buffer_print(&text, ": %s", key.text);
    }
    if (detail[0] != '\0') {
        buffer_print(&text, "%s %s", key.text[0] != '\0' ? "," : ":", detail);
    }
    Title title;
    text_format(title.text, sizeof title.text, "%s", buffer_text(&text));
    buffer_release(&text);
    return title;
}

void contest_write(const Contest *contest, Buffer *text)
{
    buffer_print(text, "%s %s %d %d %s %016" PRIx64 " %s", contest->game->name,
                 contest->game->modes[contest->mode].name, contest->rules, contest->speed,
                 contest_kind_name(contest), contest->key, contest->name);
}

static bool read_kind(Contest *contest, Line *line, Error *error)
{
    Line rest = *line;
    const Span word = line_word(&rest);
    int kind = 0;
    while (kind < CONTEST_KINDS &&
           (FORESEEN_NAMES[kind] == NULL || !span_is(word, FORESEEN_NAMES[kind]))) {
        kind++;
    }
    contest->is_foreseen = kind < CONTEST_KINDS;
    if (contest->is_foreseen) {
        *line = rest;
    } else if (!line_choice(line, "the kind", KIND_NAMES, CONTEST_KINDS, &kind, error)) {
        return false;
    }
    contest->kind = (ContestKind)kind;
    return true;
}

bool contest_read(Contest *contest, Line *line, Error *error)
{
    *contest = (Contest){.game = record_text_find_game(line_word(line), line, error)};
    if (contest->game == NULL) {
        return false;
    }
    contest->mode = record_text_find_mode(contest->game, line_word(line), line, error);
    if (contest->mode < 0 ||
        !line_int(line, "the rules version", 1, contest->game->rules, &contest->rules, error) ||
        !line_int(line, "the speed", SPEED_MIN, SPEED_MAX, &contest->speed, error) ||
        !read_kind(contest, line, error) || !line_hex(line, "the key", &contest->key, error)) {
        return false;
    }
    const Span name = line_comment(line); /* even through a '#' */
    text_clean(contest->name, sizeof contest->name, name.start, name.length);
    return true;
}

Score score_of(const Game *game, Status status)
{
    const bool counts = game->traits.judging == JUDGED_BY_SCORE || status.phase == PHASE_WON;
    return counts ? (Score){status.score, status.stars, status.length} : (Score){0};
}

Score score_of_sprint(Status status)
{
    return status.phase == PHASE_WON ? (Score){status.gems, 1, status.length} : (Score){0};
}

bool score_counts(Score score)
{
    return score.points > 0 || score.stars > 0;
}

int score_compare(Score a, Score b)
{
    if (a.points != b.points) {
        return a.points - b.points;
    }
    return a.stars != b.stars ? a.stars - b.stars : b.length - a.length;
}

const char *score_stars(int stars)
{
    static const char *const STARS[STARS_MAX + 1] = {"☆☆☆", "★☆☆", "★★☆", "★★★"};
    return STARS[stars];
}

Title score_title(Score score)
{
    Title title;
    if (score.points == 0 && score.stars > 0 && score.stars <= STARS_MAX) {
        text_format(title.text, sizeof title.text, "%s %.1f", score_stars(score.stars),
                    score.length / 10.0);
    } else {
        text_format(title.text, sizeof title.text, "%d", score.points);
    }
    return title;
}
