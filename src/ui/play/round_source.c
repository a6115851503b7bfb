#include "ui/play/round_source.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum {
    ANY_DIFFICULTY = 0
};

static void generate(const void *context, Buffer *level)
{
    const RoundSource *const source = context;
    LevelRequest request = {.version = 1, .seed = source->seed, .difficulty = ANY_DIFFICULTY};
    if (source->kind == SOURCE_ENDLESS) {
        request.seed = hash_integer(source->seed, source->number);
        request.difficulty = source->number;
    }
    source->game->levels->generate(request, level);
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

RoundSource source_daily(const Game *game)
{
    RoundSource source = {.game = game, .kind = SOURCE_DAILY, .day = calendar_day(calendar_now())};
    /* The date is the seed's text, so `--seed 2030-01-31` plays that day's round again. */
    source.seed = hash_text(HASH_START, calendar_date(source.day).text);
    return source;
}

RoundSource source_pack(const Pack *pack, int number)
{
    return (RoundSource){.game = pack->game, .kind = SOURCE_PACK, .pack = pack, .number = number};
}

RoundSource source_endless(const Game *game, const char *seed, int number)
{
    RoundSource source = {.game = game, .kind = SOURCE_ENDLESS, .number = number};
    source.seed = seed != NULL ? hash_text(HASH_START, seed) : calendar_unique();
    return source;
}

RoundSource source_custom(const Game *game, const char *level)
{
    RoundSource source = {.game = game, .kind = SOURCE_CUSTOM};
    buffer_append(&source.level, level, strlen(level));
    return source;
}

static const char *const ORIGINS[] = {
    [SOURCE_RANDOM] = "random", [SOURCE_SEEDED] = "seeded",   [SOURCE_DAILY] = "daily",
    [SOURCE_PACK] = "pack",     [SOURCE_ENDLESS] = "endless", [SOURCE_CUSTOM] = "custom",
};

void source_describe(const RoundSource *source, Unfinished *round)
{
    text_format(round->game, sizeof round->game, "%s", source->game->name);
    text_format(round->mode, sizeof round->mode, "%s", source->game->modes[source->mode]);
    text_format(round->origin, sizeof round->origin, "%s", ORIGINS[source->kind]);
    text_format(round->pack, sizeof round->pack, "%s",
                source->pack != NULL ? source->pack->name : "-");
    round->number = source->number;
    round->day = source->day;
    round->seed = source->seed;
}

RoundSource source_restore(const Unfinished *round, const Record *record)
{
    const Game *const game = record->game;
    const Pack *const pack = game_map(game);
    if (pack != NULL && text_matches(pack->name, round->pack) && round->number >= 1 &&
        round->number <= pack->count) {
        return source_pack(pack, round->number);
    }
    RoundSource source =
        record->level != NULL ? source_custom(game, record->level) : source_random(game);
    for (SourceKind kind = 0; kind < COUNT_OF(ORIGINS); kind++) {
        if (kind != SOURCE_PACK && text_matches(ORIGINS[kind], round->origin)) {
            source.kind = kind;
        }
    }
    source.mode = record->setup.mode;
    source.seed = round->seed;
    source.number = round->number;
    source.day = round->day;
    return source;
}

void source_summarise(const Unfinished *round, char *words, size_t size)
{
    const int seconds = round->ticks / TICKS_PER_SECOND;
    char standing[32] = "";
    if (round->score > 0 || round->number > 0) {
        text_format(standing, sizeof standing, "%s %d, ", round->score > 0 ? "score" : "level",
                    round->score > 0 ? round->score : round->number);
    }
    text_format(words, size, "%s, %s%d:%02d", round->day > 0 ? "daily" : round->mode, standing,
                seconds / 60, seconds % 60);
}

void source_release(RoundSource *source)
{
    stop_generating(source);
    buffer_release(&source->level);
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

bool source_has_next_level(const RoundSource *source)
{
    return source->kind == SOURCE_ENDLESS ||
           (source->kind == SOURCE_PACK && source->number < source->pack->count);
}

void source_advance(RoundSource *source)
{
    source->number++;
    buffer_clear(&source->level);
}

static bool is_in_last_mode(const RoundSource *source)
{
    return source->mode + 1 == game_mode_count(source->game);
}

const char *source_next_mode(const RoundSource *source)
{
    if (source->level.length > 0 || source->kind == SOURCE_SEEDED) {
        return NULL;
    }
    if (source->kind == SOURCE_DAILY) {
        return source->game->modes[0];
    }
    return is_in_last_mode(source) ? "daily" : source->game->modes[source->mode + 1];
}

void source_change_mode(RoundSource *source)
{
    if (source->kind == SOURCE_DAILY) {
        *source = source_random(source->game);
    } else if (is_in_last_mode(source)) {
        *source = source_daily(source->game);
    } else {
        source->mode++;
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
    }
    if (source->mode > 0) {
        const size_t used = strlen(kind);
        text_format(kind + used, sizeof kind - used, "%s%s", used > 0 ? " " : "",
                    source->game->modes[source->mode]);
        kind[0] = (char)toupper((unsigned char)kind[0]);
    }
    text_format(title, size, "%s%s%s", kind, *kind != '\0' && *name != '\0' ? " · " : "", name);
}
