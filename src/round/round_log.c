#include "round/round_log.h"

#include <inttypes.h>

#include "core/scalar.h"
#include "round/record_text.h"

enum {
    LINE_TICKS = 2 /* at least, from one `tick` line to the next */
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
