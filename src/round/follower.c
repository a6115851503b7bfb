#include "round/follower.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "round/record_text.h"

enum {
    CHAPTER_MAX = 1000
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
    record_text_read_level(line, &follower->level);
    return follower->level.length <= LEVEL_TEXT_MAX ||
           error_set(error, 0, "a level holds at most %d bytes", LEVEL_TEXT_MAX);
}

static bool read_setup(Follower *follower, Line *line, Error *error)
{
    const Game *const game = record_text_find_game(line_word(line), line, error);
    if (game == NULL) {
        return false;
    }
    Setup setup = {.mode = record_text_find_mode(game, line_word(line), line, error),
                   .level = game->levels != NULL ? buffer_text(&follower->level) : NULL};
    if (setup.mode < 0 ||
        !line_int(line, "the rules version", 1, game->rules, &setup.rules, error) ||
        !line_hex(line, "the seed", &setup.seed, error) ||
        !line_int(line, "the chapter", 0, CHAPTER_MAX, &follower->chapter, error)) {
        return false;
    }
    record_open(&follower->record, game, &setup);
    follower->state = record_first_state(&follower->record, error);
    if (follower->state == NULL) {
        return false;
    }
    follower->record.result = record_mode(&follower->record)->status(follower->state);
    return true;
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
        record->result = record_mode(record)->status(follower->state);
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
