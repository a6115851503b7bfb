#include "round/round_log.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "games/registry.h"

enum {
    LINE_TICKS = 2, /* at least, from one `tick` line to the next */
    CHAPTER_MAX = 1000,
};

struct Follower {
    Buffer level;
    Record record;
    void *state; /* NULL until the record is open */
    int chapter;
    Tick tick;
    bool is_paused;
    bool has_ended;
};

void round_log_begin(const Record *record, int chapter, Buffer *lines)
{
    const Setup setup = record->setup;
    Lines level = lines_open(setup.level != NULL ? setup.level : "");
    for (Line line; lines_next(&level, &line);) {
        const Span words = line_rest(&line);
        buffer_print(lines, "level %.*s\n", (int)words.length, words.start);
    }
    buffer_print(lines, "begin %s %s %d %016" PRIx64 " %d\n", record->game->name,
                 record->game->modes[setup.mode], setup.rules, setup.seed, chapter);
}

void round_log_write_command(int number, Command command, Buffer *lines)
{
    buffer_print(lines, "at %d %" PRId32 " %" PRId32 " %" PRId32 "\n", number, command.kind,
                 command.x, command.y);
}

void round_log_extend(RoundLog *log, const Round *round, bool is_paused, Buffer *lines)
{
    const Record *const record = round_record(round);
    const bool is_final = round_is_final(round);
    const Tick certain =
        is_final ? record->ticks : int_min(record->ticks, round_clock(round) - ROUND_REWIND_MAX);
    if (log->has_ended) {
        return;
    }
    if (is_final || certain >= log->ticks + LINE_TICKS) {
        for (; log->commands < record->command_count &&
               record->command_ticks[log->commands] < certain;
             log->commands++) {
            round_log_write_command(record->command_ticks[log->commands],
                                    record->commands[log->commands], lines);
        }
        buffer_print(lines, "tick %" PRId32 "\n", certain);
        log->ticks = certain;
    }
    if (is_final || is_paused != log->is_paused) {
        buffer_print(lines, "%s\n", is_final ? "end" : is_paused ? "pause" : "go");
    }
    log->is_paused = is_paused;
    log->has_ended = is_final;
}

Follower *follower_create(void)
{
    return memory_zeroed(1, sizeof(Follower));
}

void follower_destroy(Follower *follower)
{
    if (follower != NULL) {
        buffer_release(&follower->level);
        record_release(&follower->record);
        free(follower->state);
        free(follower);
    }
}

static bool read_level(Follower *follower, Line *line, Error *error)
{
    const Span words = line_rest(line);
    buffer_print(&follower->level, "%.*s\n", (int)words.length, words.start);
    return follower->level.length <= LEVEL_TEXT_MAX ||
           error_set(error, 0, "a level holds at most %d bytes", LEVEL_TEXT_MAX);
}

static bool read_setup(Follower *follower, Line *line, Error *error)
{
    char name[32];
    Span word = line_word(line);
    text_clean(name, sizeof name, word.start, word.length);
    const Game *const game = registry_find(name);
    if (game == NULL) {
        return error_set(error, 0, "there is no game '%s'", name);
    }
    word = line_word(line);
    text_clean(name, sizeof name, word.start, word.length);
    Setup setup = {.mode = game_find_mode(game, name),
                   .level = game->levels != NULL ? buffer_text(&follower->level) : NULL};
    if (setup.mode < 0) {
        return error_set(error, 0, "%s has no mode '%s'", game->name, name);
    }
    if (!line_int(line, "the rules version", 1, game->rules, &setup.rules, error) ||
        !line_hex(line, "the seed", &setup.seed, error) ||
        !line_int(line, "the chapter", 0, CHAPTER_MAX, &follower->chapter, error)) {
        return false;
    }
    record_open(&follower->record, game, &setup);
    follower->state = record_first_state(&follower->record, error);
    if (follower->state == NULL) {
        return false;
    }
    follower->record.result = game->status(follower->state);
    return true;
}

bool round_log_read_command(Line *line, int least, int most, int *number, Command *command,
                            Error *error)
{
    int fields[3];
    if (!line_int(line, "the place of a command", least, most, number, error)) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (!line_int(line, "a command's value", -COMMAND_VALUE_MAX, COMMAND_VALUE_MAX, &fields[i],
                      error)) {
            return false;
        }
    }
    *command = (Command){fields[0], fields[1], fields[2]};
    return true;
}

static bool read_command(Record *record, Line *line, Error *error)
{
    int tick = 0;
    Command command;
    return round_log_read_command(line, int_max(record->ticks, record_last_command_tick(record)),
                                  RECORD_TICKS_MAX, &tick, &command, error) &&
           (record_add(record, tick, command) || error_set(error, 0, "too many commands"));
}

static bool read_line(Follower *follower, Line *line, Error *error)
{
    Record *const record = &follower->record;
    const Span keyword = line_word(line);
    if (follower->state == NULL) {
        if (span_is(keyword, "level")) {
            return read_level(follower, line, error);
        }
        if (span_is(keyword, "begin")) {
            return read_setup(follower, line, error);
        }
    } else if (span_is(keyword, "tick")) {
        return line_int(line, "the tick", record->ticks, RECORD_TICKS_MAX, &record->ticks, error);
    } else if (span_is(keyword, "at")) {
        return read_command(record, line, error);
    } else if (span_is(keyword, "pause") || span_is(keyword, "go") || span_is(keyword, "end")) {
        follower->is_paused = span_is(keyword, "pause");
        follower->has_ended = span_is(keyword, "end");
        return true;
    }
    return error_set(error, 0, "'%.*s' is out of place", span_shown(keyword), keyword.start);
}

bool follower_read(Follower *follower, Lines *lines, Error *error)
{
    for (Line line; !follower->has_ended && lines_next(lines, &line);) {
        if (!read_line(follower, &line, error)) {
            follower->has_ended = true;
            return false;
        }
    }
    return true;
}

const Record *follower_record(const Follower *follower)
{
    return follower->state != NULL ? &follower->record : NULL;
}

Scene follower_scene(const Follower *follower)
{
    return (Scene){.state = follower->state, .chapter = follower->chapter};
}

Tick follower_tick(const Follower *follower)
{
    return follower->tick;
}

Tick follower_backlog(const Follower *follower)
{
    const Record *const record = &follower->record;
    return phase_is_over(record->result.phase) ? 0 : record->ticks - follower->tick;
}

void follower_step(Follower *follower, Effects *effects)
{
    Record *const record = &follower->record;
    effects->count = 0;
    if (follower_backlog(follower) > 0) {
        record_run_tick(record, follower->tick++, follower->state, effects);
        record->result = record->game->status(follower->state);
    }
}

bool follower_is_paused(const Follower *follower)
{
    return follower->is_paused;
}

bool follower_has_ended(const Follower *follower)
{
    return follower->has_ended;
}
