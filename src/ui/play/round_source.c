#include "ui/play/round_source.h"

#include <ctype.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/text.h"

enum {
    ANY_DIFFICULTY = 0
};

static uint64_t fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return hash_integer(hash_integer(hash_integer(HASH_START, now.tv_sec), now.tv_nsec), getpid());
}

static void load_level(RoundSource *source)
{
    const Levels *const levels = source->game->levels;
    buffer_clear(&source->level);
    if (source->kind == SOURCE_PACK) {
        buffer_print(&source->level, "%s", pack_level(source->pack, source->number));
    } else if (source->kind == SOURCE_ENDLESS) {
        levels->generate(hash_integer(source->seed, source->number), source->number,
                         &source->level);
    } else if (levels != NULL) {
        levels->generate(source->seed, ANY_DIFFICULTY, &source->level);
    }
}

RoundSource source_random(const Game *game)
{
    return (RoundSource){.game = game, .kind = SOURCE_RANDOM};
}

RoundSource source_seeded(const Game *game, const char *seed)
{
    RoundSource source = {.game = game, .kind = SOURCE_SEEDED, .seed = hash_text(HASH_START, seed)};
    load_level(&source);
    return source;
}

RoundSource source_daily(const Game *game)
{
    RoundSource source = {.game = game, .kind = SOURCE_DAILY, .day = calendar_day(calendar_now())};
    /* The date is the seed's text, so `--seed 2030-01-31` plays that day's round again. */
    source.seed = hash_text(HASH_START, calendar_date(source.day).text);
    load_level(&source);
    return source;
}

RoundSource source_pack(const Pack *pack, int number)
{
    RoundSource source = {.game = pack->game, .kind = SOURCE_PACK, .pack = pack, .number = number};
    load_level(&source);
    return source;
}

RoundSource source_endless(const Game *game, const char *seed, int number)
{
    RoundSource source = {.game = game, .kind = SOURCE_ENDLESS, .number = number};
    source.seed = seed != NULL ? hash_text(HASH_START, seed) : fresh_seed();
    load_level(&source);
    return source;
}

RoundSource source_custom(const Game *game, const char *level)
{
    RoundSource source = {.game = game, .kind = SOURCE_CUSTOM};
    buffer_append(&source.level, level, strlen(level));
    return source;
}

void source_release(RoundSource *source)
{
    buffer_release(&source->level);
}

Setup source_setup(RoundSource *source)
{
    if (source->kind == SOURCE_RANDOM) {
        source->seed = fresh_seed();
    }
    return (Setup){source->game->rules, source->mode, source->seed, source->level.bytes};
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
    load_level(source);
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
