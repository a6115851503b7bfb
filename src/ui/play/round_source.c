#include "ui/play/round_source.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "round/challenge.h"

enum {
    SEEDED_EDITION = 1, /* marks a kept run whose seed the player chose */
};

static void generate(const void *context, Buffer *level)
{
    const RoundSource *const source = context;
    const Levels *const levels = source->game->levels;
    LevelRequest request = {.seed = source->seed};
    if (source->kind == SOURCE_ENDLESS) {
        request.seed = hash_integer(source->seed, source->number);
        request.difficulty = source->number;
    } else if (source->day != 0) {
        request.difficulty = levels->week[calendar_weekday(source->day)];
    }
    levels->generate(request, level);
}

static bool lacks_level(const RoundSource *source)
{
    return source->game->levels != NULL && source->level.length == 0;
}

static void stop_generating(RoundSource *source)
{
    job_destroy(source->generating);
    source->generating = NULL;
}

const char *source_level(RoundSource *source)
{
    if (lacks_level(source) && source->pack != NULL) {
        buffer_print(&source->level, "%s", pack_level(source->pack, source->number));
    } else if (lacks_level(source)) {
        stop_generating(source);
        generate(source, &source->level);
    }
    return source->level.bytes;
}

bool source_await_level(RoundSource *source, int milliseconds)
{
    if (!lacks_level(source) || source->pack != NULL) {
        return true;
    }
    if (source->generating == NULL) {
        source->generating = job_start(generate, source);
    }
    if (!job_wait(source->generating, milliseconds)) {
        return false;
    }
    Error error;
    const Buffer *const level = job_result(source->generating, &error);
    if (level != NULL) {
        /* Otherwise source_level will do the work: slowly is better than not at all. */
        buffer_append(&source->level, level->bytes, level->length);
    }
    stop_generating(source);
    if (source->kind == SOURCE_ENDLESS && level != NULL) {
        RoundSource next = *source;
        next.number++;
        source->generating = job_start(generate, &next);
    }
    return true;
}

RoundSource source_random(const Game *game)
{
    return (RoundSource){.game = game, .kind = SOURCE_RANDOM};
}

RoundSource source_seeded(const Game *game, const char *seed)
{
    return (RoundSource){.game = game, .kind = SOURCE_SEEDED, .seed = hash_text(HASH_START, seed)};
}

RoundSource source_daily(const Game *game, Day day)
{
    return (RoundSource){
        .game = game,
        .kind = day == calendar_today() ? SOURCE_DAILY : SOURCE_PRACTICE,
        .day = day,
        .seed = hash_text(HASH_START, calendar_date(day).text),
    };
}

void source_check_day(RoundSource *source)
{
    if (source->kind == SOURCE_DAILY && source->day != calendar_today()) {
        source->kind = SOURCE_PRACTICE;
    }
}

RoundSource source_pack(const Pack *pack, int number)
{
    return (RoundSource){.game = pack->game, .kind = SOURCE_PACK, .pack = pack, .number = number};
}

RoundSource source_endless(const Game *game, const char *seed)
{
    return (RoundSource){
        .game = game,
        .kind = SOURCE_ENDLESS,
        .number = 1,
        .lives = RUN_LIVES,
        .seed = seed != NULL ? hash_text(HASH_START, seed) : calendar_unique(),
        .is_seeded_run = seed != NULL,
    };
}

bool source_has_chosen_seed(const RoundSource *source)
{
    return source->kind == SOURCE_SEEDED || source->kind == SOURCE_PRACTICE ||
           source->is_seeded_run;
}

RoundSource source_next_run(const RoundSource *source)
{
    RoundSource next = source_endless(source->game, NULL);
    if (source_has_chosen_seed(source)) {
        next.seed = source->seed;
        next.is_seeded_run = true;
    }
    return next;
}

RoundSource source_custom(const Game *game, const char *level)
{
    RoundSource source = {.game = game, .kind = SOURCE_CUSTOM};
    buffer_append(&source.level, level, strlen(level));
    return source;
}

static const char *const ORIGINS[] = {
    [SOURCE_RANDOM] = "random",     [SOURCE_SEEDED] = "seeded", [SOURCE_DAILY] = "daily",
    [SOURCE_PRACTICE] = "practice", [SOURCE_PACK] = "pack",     [SOURCE_ENDLESS] = "endless",
    [SOURCE_CUSTOM] = "custom",
};

void source_describe(const RoundSource *source, Unfinished *round)
{
    text_format(round->game, sizeof round->game, "%s", source->game->name);
    text_format(round->mode, sizeof round->mode, "%s", source->game->modes[source->mode].name);
    text_format(round->origin, sizeof round->origin, "%s", ORIGINS[source->kind]);
    text_format(round->pack, sizeof round->pack, "%s",
                source->pack != NULL ? source->pack->name : "-");
    round->number = source->number;
    round->day = source->day;
    round->seed = source->seed;
    round->edition = source->is_seeded_run ? SEEDED_EDITION : 0;
    round->lives = source->lives;
}

RoundSource source_restore(const Game *game, const Unfinished *round, const char *level)
{
    const Pack *const pack = game_find_pack(game, round->pack);
    if (pack != NULL && round->number >= 1 && round->number <= pack->count) {
        return source_pack(pack, round->number);
    }
    RoundSource source = level != NULL ? source_custom(game, level) : source_random(game);
    for (SourceKind kind = 0; kind < COUNT_OF(ORIGINS); kind++) {
        if (kind != SOURCE_PACK && text_matches(ORIGINS[kind], round->origin)) {
            source.kind = kind;
        }
    }
    source.mode = int_max(game_find_mode(game, round->mode), 0);
    source.seed = round->seed;
    source.number = round->number;
    source.day = round->day;
    source.lives = int_min(round->lives, RUN_LIVES);
    source.is_seeded_run = source.kind == SOURCE_ENDLESS && round->edition == SEEDED_EDITION;
    return source;
}

RoundSource source_of_level(const Game *game, const char *level)
{
    const Hash identity = game_level_facts(game, level).identity;
    for (const Pack *pack = game->levels->packs;
         pack < game->levels->packs + game->levels->pack_count; pack++) {
        if (pack_find(pack, identity) > 0) {
            return source_pack(pack, pack_find(pack, identity));
        }
    }
    return source_custom(game, level);
}

bool source_is_code(const char *text)
{
    return challenge_is_in(text) || registry_game_with_levels()->levels->is_code(text);
}

bool source_from_code(RoundSource *source, const char *text, Error *error)
{
    const Game *const game = registry_game_with_levels();
    Buffer decoded = {0};
    Replay replay;
    if (!challenge_is_in(text) && game->levels->decode(text, &decoded, error)) {
        *source = source_custom(game, buffer_text(&decoded));
        buffer_release(&decoded);
        return true;
    }
    if (challenge_is_in(text) && challenge_read(text, &decoded, error) &&
        replay_open(&replay, buffer_text(&decoded), error)) {
        *source = source_of_level(game, replay.record.level);
        source->rival = decoded;
        replay_release(&replay);
        return true;
    }
    buffer_release(&decoded);
    return false;
}

void source_summarise(const Unfinished *round, char *words, size_t size)
{
    const int seconds = round->ticks / TICKS_PER_SECOND;
    char standing[32] = "";
    if (round->score > 0 || round->number > 0) {
        text_format(standing, sizeof standing, "%s %d, ", round->score > 0 ? "score" : "level",
                    round->score > 0 ? round->score : round->number);
    }
    if (round->lives > 0) {
        text_format(words, size, "endless, %s%d of %d lives", standing, round->lives, RUN_LIVES);
        return;
    }
    text_format(words, size, "%s, %s%d:%02d", round->day > 0 ? "daily" : round->mode, standing,
                seconds / 60, seconds % 60);
}

void source_release(RoundSource *source)
{
    stop_generating(source);
    unfinished_leave(&source->kept);
    buffer_release(&source->level);
    buffer_release(&source->rival);
}

RoundSource source_take(RoundSource *source)
{
    const RoundSource taken = *source;
    *source = (RoundSource){0};
    return taken;
}

Setup source_setup(RoundSource *source)
{
    if (source->kind == SOURCE_RANDOM) {
        source->seed = calendar_unique();
    }
    return (Setup){source->game->rules, source->mode, source->seed, source_level(source)};
}

Round *source_create_round(RoundSource *source)
{
    const Setup setup = source_setup(source);
    Error error;
    Round *const round = round_create(source->game, &setup, &error);
    error_insist(round != NULL, &error);
    return round;
}

int source_chapter(const RoundSource *source)
{
    return source->pack != NULL ? pack_scenery_of(source->pack, source->number) : 0;
}

bool source_has_next_level(const RoundSource *source)
{
    return source->kind == SOURCE_ENDLESS ||
           (source->kind == SOURCE_PACK && source->number < source->pack->count);
}

void source_advance(RoundSource *source)
{
    source->number++;
    buffer_clear(&source->level);
    buffer_clear(&source->rival);
}

static bool is_in_last_mode(const RoundSource *source)
{
    return source->mode + 1 == game_mode_count(source->game);
}

const char *source_next_mode(const RoundSource *source)
{
    if (source->level.length > 0 || source_has_chosen_seed(source)) {
        return NULL;
    }
    if (is_in_last_mode(source)) {
        return source->kind == SOURCE_DAILY ? source->game->modes[0].name : "daily";
    }
    return source->game->modes[source->mode + 1].name;
}

void source_change_mode(RoundSource *source)
{
    if (!is_in_last_mode(source)) {
        source->mode++;
    } else if (source->kind == SOURCE_DAILY) {
        *source = source_random(source->game);
    } else {
        *source = source_daily(source->game, calendar_today());
    }
}

void source_title(const RoundSource *source, const char *name, char *title, size_t size)
{
    char kind[32] = "";
    if (source->kind == SOURCE_PACK) {
        text_format(kind, sizeof kind, "%d", source->number);
    } else if (source->kind == SOURCE_ENDLESS) {
        text_format(kind, sizeof kind, "Endless %d", source->number);
    } else if (source->kind == SOURCE_DAILY) {
        text_format(kind, sizeof kind, "Daily");
    } else if (source->kind == SOURCE_PRACTICE) {
        text_format(kind, sizeof kind, "Practice %s", calendar_date(source->day).text);
    }
    if (source->mode > 0) {
        const size_t used = strlen(kind);
        text_format(kind + used, sizeof kind - used, "%s%s", used > 0 ? " " : "",
                    source->game->modes[source->mode].name);
        kind[0] = (char)toupper((unsigned char)kind[0]);
    }
    text_format(title, size, "%s%s%s", kind, *kind != '\0' && *name != '\0' ? " · " : "", name);
}
