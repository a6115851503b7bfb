#include "arcade/sprint/sprint_log.h"

#include <inttypes.h>
#include <stdlib.h>

#include "round/record_text.h"

enum {
    POINTS_MAX = 99
};

static const char *const KINDS[RACER_KINDS] = {"live", "stored", "bot"};

void sprint_log_write_join(uint64_t seed, int first_level, Buffer *lines)
{
    buffer_print(lines, "join %d %016" PRIx64 "\n", first_level, seed);
}

void sprint_log_write_here(int level, Tick age, Buffer *lines)
{
    buffer_print(lines, "here %d %" PRId32 "\n", level, age);
}

void sprint_log_write_rest(Buffer *lines)
{
    buffer_print(lines, "rest\n");
}

static void write_racer(const Racer *racer, Buffer *lines)
{
    buffer_print(lines, " %s %016" PRIx64 " %s\n", KINDS[racer->kind], racer->id, racer->name);
}

void sprint_log_write_seat(int level, const Seat *seat, Buffer *lines)
{
    for (size_t i = 0; i < seat->count; i++) {
        buffer_print(lines, "at 0");
        record_text_write_command(seat->commands[i], lines);
        buffer_print(lines, "\n");
    }
    buffer_print(lines, "seat %d", level);
    write_racer(&seat->racer, lines);
}

void sprint_log_write_close(int level, Buffer *lines)
{
    buffer_print(lines, "close %d\n", level);
}

void sprint_log_write_totals(int level, const Totals *totals, Buffer *lines)
{
    for (int i = 0; i < totals->count; i++) {
        buffer_print(lines, "total %d %d", level, totals->items[i].points);
        write_racer(&totals->items[i].racer, lines);
    }
}

static bool read_racer(Line *line, Racer *racer, Error *error)
{
    const Span kind = line_word(line);
    racer->kind = 0;
    while (racer->kind < RACER_KINDS && !span_is(kind, KINDS[racer->kind])) {
        racer->kind++;
    }
    if (racer->kind == RACER_KINDS) {
        return error_set(error, 0, "a racer is live, stored or bot");
    }
    const bool is_read = line_hex(line, "the racer", &racer->id, error);
    const Span name = line_comment(line); /* even through a '#' */
    text_clean(racer->name, sizeof racer->name, name.start, name.length);
    return is_read;
}

static bool read_command(Commands *launch, Line *line, Error *error)
{
    int tick = 0;
    if (launch->count == COMMANDS_MAX) {
        return error_set(error, 0, "a launch has at most %d commands", COMMANDS_MAX);
    }
    const bool is_read = line_int(line, "the place of a command", 0, 0, &tick, error) &&
                         record_text_read_command(line, &launch->items[launch->count], error);
    launch->count += is_read;
    return is_read;
}

static bool read_seat(LoggedLevel *level, Commands *launch, Line *line, Error *error)
{
    Racer racer = {0};
    if (level->is_closed || level->seat_count == HEAT_SEATS_MAX) {
        return error_set(error, 0, "the level has no seat left");
    }
    if (!read_racer(line, &racer, error)) {
        return false;
    }
    level->seats[level->seat_count++] = seat_create(racer, launch->items, launch->count);
    launch->count = 0;
    return true;
}

static bool read_total(Totals *totals, Line *line, Error *error)
{
    Total total;
    if (!line_int(line, "the points", 0, POINTS_MAX, &total.points, error) ||
        !read_racer(line, &total.racer, error)) {
        return false;
    }
    if (totals_find(totals, &total.racer) >= 0) {
        return error_set(error, 0, "a racer has two totals");
    }
    totals_add(totals, &total.racer, total.points);
    return true;
}

static bool read_line(SprintLog *log, Line *line, Error *error)
{
    const Span keyword = line_word(line);
    int number = 0;
    if (span_is(keyword, "at")) {
        return read_command(&log->launch, line, error);
    }
    if (span_is(keyword, "rest")) {
        log->is_resting = true;
        return true;
    }
    if (!line_int(line, "the level", 1, SPRINT_LEVELS, &number, error)) {
        return false;
    }
    if (span_is(keyword, "join") && log->first_level == 0) {
        log->first_level = number;
        return line_hex(line, "the seed", &log->seed, error);
    }
    if (span_is(keyword, "here")) {
        log->level = number;
        log->is_resting = false;
        return line_int(line, "the level's age", 0, RECORD_TICKS_MAX, &log->age, error);
    }
    if (span_is(keyword, "seat")) {
        return read_seat(&log->levels[number], &log->launch, line, error);
    }
    if (span_is(keyword, "total")) {
        return read_total(&log->levels[number].totals, line, error);
    }
    if (span_is(keyword, "close")) {
        log->levels[number].is_closed = true;
        return true;
    }
    return error_set(error, 0, "'%.*s' is out of place", span_shown(keyword), keyword.start);
}

bool sprint_log_read(SprintLog *log, Lines *lines, Error *error)
{
    for (Line line; lines_next(lines, &line);) {
        if (!read_line(log, &line, error)) {
            return false;
        }
    }
    return true;
}

const Seat *sprint_log_seat(const SprintLog *log, int level, const Racer *racer)
{
    const LoggedLevel *const logged = &log->levels[level];
    for (int i = 0; i < logged->seat_count; i++) {
        if (racer_is(&logged->seats[i].racer, racer)) {
            return &logged->seats[i];
        }
    }
    return NULL;
}

void sprint_log_release(SprintLog *log)
{
    for (LoggedLevel *level = log->levels; level <= log->levels + SPRINT_LEVELS; level++) {
        for (; level->seat_count > 0; level->seat_count--) {
            free(level->seats[level->seat_count - 1].commands);
        }
    }
}
