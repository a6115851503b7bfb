#include "store/transfer/export_file.h"

#include <inttypes.h>
#include <string.h>

#include "round/record_text.h"
#include "store/levels/pack_library.h"

#define FORMAT "swerve-export"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define SEAL "end %016" PRIx64
#define VERSION_MAX (INT64_MAX / 2) /* of a round, which leaves room to continue it */

enum {
    FORMAT_VERSION = 1,
    QUOTE = '|', /* opens each line of an item's text */
};

static const char *const KEYWORDS[CARGO_KINDS] = {"result", "unfinished", "tries", "streak",
                                                  "daily",  "level",      "pack",  "played"};

char *cargo_folder(CargoKind kind)
{
    return kind == CARGO_LEVEL ? shelf_folder(SHELF_OF_FILES, SHELF_LEVELS)
                               : pack_library_folder(kind == CARGO_PLAYED_PACK);
}

const char *cargo_suffix(CargoKind kind)
{
    return kind == CARGO_LEVEL ? "" : PACK_SUFFIX;
}

bool cargo_is_launch(const Contest *contest)
{
    return contest->kind == CONTEST_DAILY && contest_has_stars(contest);
}

static Lines open_lines(const char *text)
{
    const size_t length = strlen(BYTE_ORDER_MARK);
    return lines_open(text + (strncmp(text, BYTE_ORDER_MARK, length) == 0 ? length : 0));
}

/* Mail, editors and terminals add and drop spaces at the end of a line. */
static Span without_last_spaces(Span line)
{
    while (line.length > 0 && line.start[line.length - 1] == ' ') {
        line.length--;
    }
    return line;
}

static Hash hash_line(Hash hash, Span whole)
{
    const Span line = without_last_spaces(whole);
    return line.length > 0 ? hash_text(hash_bytes(hash, line.start, line.length), "\n") : hash;
}

Hash export_file_hash(const char *text)
{
    Hash hash = HASH_START;
    Lines lines = open_lines(text);
    for (Line line; lines_next_any(&lines, &line);) {
        hash = hash_line(hash, line.whole);
    }
    return hash;
}

/* Writing */

void export_file_begin(Buffer *text)
{
    buffer_print(text, FORMAT " %d\n", FORMAT_VERSION);
}

static void end_line(Buffer *text)
{
    text->length = without_last_spaces((Span){text->bytes, text->length}).length;
    buffer_append(text, "\n", 1);
}

static void write_result(const Result *result, Buffer *text)
{
    buffer_print(text, "%" PRId64 " %" PRId64 " %d %d %d ", result->version, result->time,
                 result->owner != 0, (int)result->proof, result->generator);
    save_write_outcome(&(Outcome){result->round, result->contest, result->score,
                                  result->player != 0, result->launch},
                       text);
    end_line(text);
    buffer_print(text, "by%s%s", result->name.text[0] != '\0' ? " " : "", result->name.text);
}

void export_file_add(Buffer *text, const Cargo *cargo)
{
    buffer_print(text, "%s ", KEYWORDS[cargo->kind]);
    switch (cargo->kind) {
    case CARGO_RESULT:
        write_result(&cargo->result, text);
        break;
    case CARGO_UNFINISHED:
        buffer_print(text, "%" PRId64 " %" PRId64 " ", cargo->unfinished.version,
                     cargo->unfinished.time);
        save_write_unfinished(&cargo->unfinished, text);
        break;
    case CARGO_TRIES:
        save_write_tries(&cargo->tries, text);
        buffer_print(text, "%016" PRIx64, cargo->tried);
        break;
    case CARGO_STREAK:
        buffer_print(text, "%s %d %d", cargo->game->name, cargo->first, cargo->last);
        break;
    case CARGO_DAILY_LEVEL:
        buffer_print(text, "%s %d", cargo->game->name, cargo->first);
        break;
    default:
        buffer_print(text, "%s", cargo->name);
    }
    end_line(text);
    Lines lines = open_lines(cargo->text != NULL ? cargo->text : "");
    for (Line line; lines_next_any(&lines, &line);) {
        buffer_append(text, &(char){QUOTE}, 1);
        buffer_append(text, line.whole.start, line.whole.length);
        end_line(text);
    }
}

void export_file_end(Buffer *text)
{
    buffer_print(text, SEAL "\n", export_file_hash(buffer_text(text)));
}

/* Reading */

static bool next_line(Lines *lines, Line *line)
{
    if (!lines_next(lines, line)) {
        return false;
    }
    line->whole = without_last_spaces(line->whole);
    return true;
}

static bool read_stamp(Line *line, int64_t *version, Timestamp *time, Error *error)
{
    return line_integer(line, "the version", 1, VERSION_MAX, version, error) &&
           line_integer(line, "the time", 0, TIMESTAMP_MAX, time, error);
}

static bool read_result(Result *result, Line *line, Lines *lines, Error *error)
{
    Outcome outcome;
    int proof = 0;
    if (!read_stamp(line, &result->version, &result->time, error) ||
        !line_integer(line, "a flag", 0, 1, &result->owner, error) ||
        !line_int(line, "the proof", PROOF_PENDING, PROOF_FAILED, &proof, error) ||
        !line_int(line, "the generator", 0, INT32_MAX, &result->generator, error) ||
        !save_read_outcome(&outcome, line, error)) {
        return false;
    }
    if (!next_line(lines, line) || !span_is(line_word(line), "by")) {
        return error_set(error, line->number, "'by' is missing");
    }
    const Span name = line_comment(line); /* even through a '#' */
    result->name = player_name(name.start, name.length);
    result->round = outcome.round;
    result->contest = outcome.contest;
    result->score = outcome.score;
    result->player = outcome.is_ranked;
    result->launch = outcome.launch;
    result->proof = (Proof)proof;
    return true;
}

static bool read_day(Cargo *cargo, Line *line, Error *error)
{
    cargo->game = record_text_find_game(line_word(line), line, error);
    return cargo->game != NULL && line_int(line, "the day", 0, DAY_MAX, &cargo->first, error);
}

/* Whatever the line says, the name is of a file that is in its folder, and not hidden. */
static void read_file_name(Cargo *cargo, const Line *line)
{
    const Span name = line_comment(line);
    text_clean(cargo->name, sizeof cargo->name, name.start, name.length);
    for (char *slash = cargo->name; (slash = strchr(slash, '/')) != NULL;) {
        *slash = '_';
    }
    if (cargo->name[0] == '.' || cargo->name[0] == '\0') {
        cargo->name[0] = '_';
    }
}

static bool read_words(Cargo *cargo, Line *line, Lines *lines, Error *error)
{
    int kind = 0;
    if (!line_choice(line, "the item", KEYWORDS, CARGO_KINDS, &kind, error)) {
        return false;
    }
    *cargo = (Cargo){.kind = (CargoKind)kind};
    switch (cargo->kind) {
    case CARGO_RESULT:
        return read_result(&cargo->result, line, lines, error);
    case CARGO_UNFINISHED:
        return read_stamp(line, &cargo->unfinished.version, &cargo->unfinished.time, error) &&
               save_read_unfinished(&cargo->unfinished, line, error);
    case CARGO_TRIES:
        return save_read_tries(&cargo->tries, line, error) &&
               line_hex(line, "the contest", &cargo->tried, error);
    case CARGO_STREAK:
        return read_day(cargo, line, error) &&
               line_int(line, "the last day", cargo->first, DAY_MAX, &cargo->last, error);
    case CARGO_DAILY_LEVEL:
        return read_day(cargo, line, error);
    default:
        read_file_name(cargo, line);
        return true;
    }
}

/* Replaces `text` with the quoted lines that come next. */
static bool read_text(Lines *lines, Buffer *text, Error *error)
{
    buffer_clear(text);
    Lines ahead = *lines;
    for (Line line; next_line(&ahead, &line) && line.whole.start[0] == QUOTE; *lines = ahead) {
        if (text->length + line.whole.length > REPLAY_TEXT_MAX) {
            return error_set(error, line.number, "an item is over %d bytes", REPLAY_TEXT_MAX);
        }
        buffer_append(text, line.whole.start + 1, line.whole.length - 1);
        buffer_append(text, "\n", 1);
    }
    return true;
}

static bool is_end(Line line)
{
    return span_is(line_word(&line), "end");
}

bool export_file_visit(const char *text, CargoVisitor *visit, void *context, Error *error)
{
    Lines lines = open_lines(text);
    Buffer quoted = {0};
    int version = 0;
    bool is_fine = lines_header(&lines, FORMAT, FORMAT_VERSION, &version, error);
    for (Line line; is_fine && next_line(&lines, &line) && !is_end(line);) {
        Cargo cargo;
        is_fine = read_words(&cargo, &line, &lines, error) && read_text(&lines, &quoted, error);
        cargo.text = buffer_text(&quoted);
        is_fine = is_fine && (visit == NULL || visit(context, &cargo, error));
    }
    buffer_release(&quoted);
    return is_fine;
}

static bool is_export(const char *text)
{
    return lines_open_with(text, FORMAT);
}

static bool check_seal(const char *text, Error *error)
{
    Hash hash = HASH_START;
    Lines lines = open_lines(text);
    Line line = {0};
    while (lines_next_any(&lines, &line) && !is_end(line)) {
        hash = hash_line(hash, line.whole);
    }
    char seal[32];
    text_format(seal, sizeof seal, SEAL, hash);
    const Span last = without_last_spaces(line.whole);
    if (!is_end(line) || last.length < strlen(seal)) {
        return error_set(error, 0, "the file is damaged: its end is missing");
    }
    return (last.length == strlen(seal) && memcmp(last.start, seal, last.length) == 0 &&
            lines.next[strspn(lines.next, " \r\n")] == '\0') ||
           error_set(error, 0, "the file is damaged: it has changed since it was exported");
}

bool export_file_check(const char *text, Error *error)
{
    Lines lines = open_lines(text);
    int version = 0;
    if (!is_export(text)) {
        return error_set(error, 0, "this is not a file that 'swerve export' wrote");
    }
    if (!lines_header(&lines, FORMAT, FORMAT_VERSION, &version, error) ||
        !check_seal(text, error)) {
        return false;
    }
    /* The file is as it was written, so what makes no sense here is a later game, mode or rules. */
    Error fault;
    return export_file_visit(text, NULL, NULL, &fault) ||
           error_set(error, fault.line, "this needs a newer swerve: %s", fault.cause);
}
