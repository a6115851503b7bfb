#include "round/round_log.h"

#include <inttypes.h>

#include "core/scalar.h"
#include "round/record_text.h"

enum {
    LINE_TICKS = 2, /* at least, from one `tick` line to the next */
    CHAPTER_MAX = 1000,
};

void round_log_begin(const Record *record, int chapter, Buffer *lines)
{
    const Setup setup = record->setup;
    record_text_write_level(setup.level, lines);
    buffer_print(lines, "begin %s %s %d %016" PRIx64 " %d\n", record->game->name,
                 record->game->modes[setup.mode].name, setup.rules, setup.seed, chapter);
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
            buffer_print(lines, "at %" PRId32, record->command_ticks[log->commands]);
            record_text_write_command(record->commands[log->commands], lines);
            buffer_print(lines, "\n");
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

static bool read_setup(Runner *runner, const Buffer *level, Line *line, Error *error)
{
    const Game *const game = record_text_find_game(line_word(line), line, error);
    if (game == NULL) {
        return false;
    }
    Setup setup = {.mode = record_text_find_mode(game, line_word(line), line, error),
                   .level = game->levels != NULL ? buffer_text(level) : NULL};
    return setup.mode >= 0 &&
           line_int(line, "the rules version", 1, game->rules, &setup.rules, error) &&
           line_hex(line, "the seed", &setup.seed, error) &&
           line_int(line, "the chapter", 0, CHAPTER_MAX, &runner->chapter, error) &&
           runner_begin(runner, game, &setup, error);
}

static bool read_command(Record *record, Line *line, Error *error)
{
    int tick = 0;
    Command command;
    const Tick earliest = int_max(record->ticks, record_last_command_tick(record));
    return line_int(line, "the place of a command", earliest, RECORD_TICKS_MAX, &tick, error) &&
           record_text_read_command(line, &command, error) &&
           (record_add(record, tick, command) || error_set(error, 0, "too many commands"));
}

static bool read_line(Runner *runner, Buffer *level, Line *line, Error *error)
{
    Record *const record = &runner->replay.record;
    const Span keyword = line_word(line);
    if (runner->state == NULL) {
        if (span_is(keyword, "level")) {
            record_text_read_level(line, level);
            return level->length <= LEVEL_TEXT_MAX ||
                   error_set(error, 0, "a level holds at most %d bytes", LEVEL_TEXT_MAX);
        }
        if (span_is(keyword, "begin")) {
            return read_setup(runner, level, line, error);
        }
    } else if (span_is(keyword, "tick")) {
        return line_int(line, "the tick", record->ticks, RECORD_TICKS_MAX, &record->ticks, error);
    } else if (span_is(keyword, "at")) {
        return read_command(record, line, error);
    } else if (span_is(keyword, "pause") || span_is(keyword, "go") || span_is(keyword, "end")) {
        runner->is_paused = span_is(keyword, "pause");
        runner->is_whole = span_is(keyword, "end");
        return true;
    }
    return error_set(error, 0, "'%.*s' is out of place", span_shown(keyword), keyword.start);
}

bool round_log_read(Runner *runner, Buffer *level, Lines *lines, Error *error)
{
    for (Line line; !runner->is_whole && lines_next(lines, &line);) {
        if (!read_line(runner, level, &line, error)) {
            runner->is_whole = true;
            return false;
        }
    }
    return true;
}
