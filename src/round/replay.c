#include "round/replay.h"

#include <inttypes.h>
#include <string.h>

#include "base/lines.h"
#include "base/text.h"
#include "round/record_text.h"

/* How a round ended, by its phase. One still in play was left, or filled its record. */
static const char *const ENDINGS[] = {
    [PHASE_PLAYING] = "stopped",
    [PHASE_WON] = "won",
    [PHASE_LOST] = "lost",
};

/* A checksum of the words before the `end` line. It catches changes that the rules would not
 * notice, and ignores those that editors and mail programs make. */
static Hash seal_of(const char *text)
{
    Hash seal = HASH_START;
    Lines lines = lines_open(text);
    Line line;
    while (lines_next(&lines, &line)) {
        Span word = line_word(&line);
        if (span_is(word, "end")) {
            break;
        }
        for (; word.length > 0; word = line_word(&line)) {
            for (size_t i = 0; i < word.length; i++) {
                const char byte = word.start[i];
                const char lower = (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
                seal = hash_bytes(seal, &lower, 1);
            }
            seal = hash_text(seal, " ");
        }
    }
    return seal;
}

static void write_ticks(const Record *record, Buffer *text)
{
    size_t next = 0;
    for (Tick tick = 0; tick < record->ticks; tick++) {
        if (next < record->command_count && record->command_ticks[next] == tick) {
            buffer_print(text, "at %" PRId32, tick);
            for (; next < record->command_count && record->command_ticks[next] == tick; next++) {
                if (record->setup.is_together) {
                    buffer_print(text, " %" PRId32, record->commands[next].seat);
                }
                record_text_write_command(record->commands[next], text);
            }
            buffer_print(text, "\n");
        }
        const Tick done = tick + 1;
        if (done % CHECKPOINT_TICKS == 0 || done == record->ticks) {
            buffer_print(text, "check %" PRId32 " %016" PRIx64 "\n", done,
                         record->checkpoints[record_checkpoint_index(done)]);
        }
    }
}

/* The seats up to the last that has a name. */
static int count_named(const Record *record)
{
    int count = record->setup.is_together ? SEATS_MAX : 0;
    while (count > 0 && record->names.of[count - 1][0] == '\0') {
        count--;
    }
    return count;
}

void replay_write(const Record *record, const char *player, Buffer *text)
{
    const size_t start = text->length;
    const Setup setup = record->setup;
    const Status result = record->result;
    char name[REPLAY_PLAYER_SIZE];
    text_clean(name, sizeof name, player, strlen(player));

    buffer_print(text, "swerve-replay %d\ngame %s\nrules %d\nmode %s\nseed %016" PRIx64 "\n",
                 setup.is_together ? REPLAY_VERSION : 1, record->game->name, setup.rules,
                 record->game->modes[setup.mode].name, setup.seed);
    buffer_print(text, "player %s\nticks %" PRId32 "\n", name, record->ticks);
    for (int seat = 0; seat < count_named(record); seat++) {
        buffer_print(text, "seat %s\n", record->names.of[seat]);
    }
    record_text_write_level(setup.level, text);
    write_ticks(record, text);
    buffer_print(text, "result %s %d %d %d\n", ENDINGS[result.phase], result.score, result.stars,
                 result.length);
    buffer_print(text, "end %016" PRIx64 "\n", seal_of(buffer_text(text) + start));
}

/* The lines of a replay come in a fixed order, so the reader always holds the next one. */
typedef struct {
    Lines lines;
    Line line;
    Span keyword; /* empty at the end of the text */
    Error *error;
} Reader;

static bool advance(Reader *reader)
{
    if (!line_finish(&reader->line, reader->error)) {
        return false;
    }
    lines_next(&reader->lines, &reader->line);
    reader->keyword = line_word(&reader->line);
    return true;
}

static bool expect(const Reader *reader, const char *keyword)
{
    if (span_is(reader->keyword, keyword)) {
        return true;
    }
    return error_set(reader->error, reader->line.number, "expected '%s', not '%.*s'", keyword,
                     span_shown(reader->keyword), reader->keyword.start);
}

/* The name runs to the end of the line, through any `#`. */
static bool read_name(Reader *reader, const char *keyword, char *player, size_t size)
{
    const Span name = line_comment(&reader->line);
    text_clean(player, size, name.start, name.length);
    for (size_t end = strlen(player); end > 0 && player[end - 1] == ' '; end--) {
        player[end - 1] = '\0';
    }
    line_rest(&reader->line);
    return expect(reader, keyword) && advance(reader);
}

static bool read_int(Reader *reader, const char *keyword, int most, int *value)
{
    return expect(reader, keyword) &&
           line_int(&reader->line, keyword, 1, most, value, reader->error);
}

static bool read_hex(Reader *reader, const char *keyword, uint64_t *value)
{
    return expect(reader, keyword) && line_hex(&reader->line, keyword, value, reader->error) &&
           advance(reader);
}

/* Reads the game, rules, mode and seed, and opens the record with them. */
static bool read_setup(Reader *reader, Record *record)
{
    Line *const line = &reader->line;
    const Game *const game =
        expect(reader, "game") ? record_text_find_game(line_rest(line), line, reader->error) : NULL;
    Setup setup = {0};
    if (game == NULL || !advance(reader) || !read_int(reader, "rules", INT32_MAX, &setup.rules)) {
        return false;
    }
    if (setup.rules > game->rules) {
        return error_set(reader->error, reader->line.number,
                         "rules version %d needs a newer swerve", setup.rules);
    }
    if (!advance(reader) || !expect(reader, "mode")) {
        return false;
    }
    setup.mode = record_text_find_mode(game, line_rest(line), line, reader->error);
    if (setup.mode < 0 || !advance(reader) || !read_hex(reader, "seed", &setup.seed)) {
        return false;
    }
    record_open(record, game, &setup);
    return true;
}

static bool read_seats(Reader *reader, Record *record)
{
    bool is_read = record_together(record) != NULL ||
                   error_set(reader->error, reader->line.number, "that mode has no seats");
    record->setup.is_together = is_read;
    for (int seat = 0; seat < SEATS_MAX && is_read && span_is(reader->keyword, "seat"); seat++) {
        is_read = read_name(reader, "seat", record->names.of[seat], SEAT_NAME_SIZE);
    }
    return is_read;
}

static bool read_level(Reader *reader, Record *record)
{
    if (record->game->levels == NULL) {
        return true;
    }
    Buffer level = {0};
    bool is_read = expect(reader, "level");
    while (is_read && span_is(reader->keyword, "level")) {
        record_text_read_level(&reader->line, &level);
        is_read = advance(reader);
    }
    record->setup.level = record->level = level.bytes;
    return is_read;
}

/* Reads an `at` line, whose tick must be before `limit`. */
static bool read_commands(Reader *reader, Record *record, Tick earliest, Tick limit)
{
    Line *const line = &reader->line;
    int tick = 0;
    if (!line_int(line, "the tick", earliest, limit - 1, &tick, reader->error)) {
        return false;
    }
    do {
        Command command;
        int seat = 0;
        if ((record->setup.is_together &&
             !line_int(line, "the seat", 0, SEATS_MAX - 1, &seat, reader->error)) ||
            !record_text_read_command(line, &command, reader->error)) {
            return false;
        }
        command.seat = seat;
        if (!record_add(record, tick, command)) {
            return error_set(reader->error, line->number,
                             "too many commands: the limits are %d a tick and %d in all",
                             COMMANDS_MAX, RECORD_COMMANDS_MAX);
        }
    } while (line_has_word(line));
    return advance(reader);
}

/* Reads the commands and checkpoints. Every checkpoint must be there, which bounds the work that
 * a false replay can cause by its own length. */
static bool read_ticks(Reader *reader, Record *record)
{
    for (Tick checked = 0; checked < record->ticks;) {
        const Tick due =
            record->ticks - checked > CHECKPOINT_TICKS ? checked + CHECKPOINT_TICKS : record->ticks;
        while (span_is(reader->keyword, "at")) {
            const Tick last = record_last_command_tick(record);
            if (!read_commands(reader, record, last > checked ? last : checked, due)) {
                return false;
            }
        }
        if (!expect(reader, "check") ||
            !line_int(&reader->line, "the checkpoint's tick", due, due, &checked, reader->error) ||
            !read_hex(reader, "check", &record->checkpoints[record_checkpoint_index(due)])) {
            return false;
        }
    }
    return true;
}

static bool read_result(Reader *reader, Status *result)
{
    if (!expect(reader, "result")) {
        return false;
    }
    Line *const line = &reader->line;
    const Span ending = line_word(line);
    for (Phase phase = PHASE_PLAYING; phase <= PHASE_LOST; phase++) {
        result->phase = span_is(ending, ENDINGS[phase]) ? phase : result->phase;
    }
    if (result->phase == PHASE_READY) {
        return error_set(reader->error, line->number, "the result must be won, lost or stopped");
    }
    return line_int(line, "the score", 0, INT32_MAX, &result->score, reader->error) &&
           line_int(line, "the stars", 0, INT32_MAX, &result->stars, reader->error) &&
           line_int(line, "the length", 0, INT32_MAX, &result->length, reader->error) &&
           advance(reader);
}

/* Fails unless the text ends in a whole `end` line, wherever a cut might have fallen. */
static bool check_whole(const char *text, Error *error)
{
    enum {
        SEAL_DIGITS = 16
    };
    Lines lines = lines_open(text);
    Line line;
    while (lines_next(&lines, &line)) {
        if (span_is(line_word(&line), "end") && line_word(&line).length >= SEAL_DIGITS) {
            return true;
        }
    }
    return error_set(error, lines.number, "the replay is cut short");
}

static bool read_replay(Replay *replay, const char *text, bool runs, Error *error)
{
    Reader reader = {.lines = lines_open(text), .line = line_of(""), .error = error};
    Record *const record = &replay->record;
    int version = 0;
    Hash seal = 0;
    const bool is_read =
        lines_header(&reader.lines, "swerve-replay", REPLAY_VERSION, &version, error) &&
        check_whole(text, error) && advance(&reader) && read_setup(&reader, record) &&
        read_name(&reader, "player", replay->player, sizeof replay->player) &&
        read_int(&reader, "ticks", RECORD_TICKS_MAX, &record->ticks) && advance(&reader) &&
        (version == 1 || read_seats(&reader, record)) && read_level(&reader, record) &&
        read_ticks(&reader, record) && read_result(&reader, &record->result) &&
        read_hex(&reader, "end", &seal);
    if (!is_read) {
        return false;
    }
    if (reader.keyword.length > 0) {
        return error_set(error, reader.line.number, "there is more after the end of the replay");
    }
    /* The run comes before the seal, as it can say where a change matters. */
    return (!runs || record_verify(record, error)) &&
           (seal == seal_of(text) || error_set(error, 0, "the replay has been altered"));
}

static bool open_replay(Replay *replay, const char *text, bool runs, Error *error)
{
    *replay = (Replay){0};
    if (strlen(text) > REPLAY_TEXT_MAX) {
        return error_set(error, 0, "a replay holds at most %d bytes", REPLAY_TEXT_MAX);
    }
    if (!read_replay(replay, text, runs, error)) {
        replay_release(replay);
        return false;
    }
    return true;
}

bool replay_open(Replay *replay, const char *text, Error *error)
{
    return open_replay(replay, text, true, error);
}

bool replay_read_any(Replay *replay, const char *text, Error *error)
{
    return open_replay(replay, text, false, error);
}

bool replay_read(Replay *replay, const char *text, Error *error)
{
    if (replay_read_any(replay, text, error) && replay->record.setup.is_together) {
        replay_release(replay);
        return error_set(error, 0, "the replay is of a round in a room");
    }
    return replay->record.game != NULL;
}

bool replay_is_recognised(const char *text)
{
    return lines_open_with(text, "swerve-replay");
}

void replay_release(Replay *replay)
{
    record_release(&replay->record);
}
