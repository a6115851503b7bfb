#include "base/lines.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"

enum {
    SHOWN_MAX = 32,
    REAL_DIGITS_MAX = 15, /* the most that a double holds exactly */
    INTEGER_DIGITS_MAX = 18,
    HEX_DIGITS_MAX = 16,
};

static const char *line_end(const Line *line)
{
    return line->whole.start + line->whole.length;
}

static size_t wide_blank_length(const char *at)
{
    static const char *const wide_blanks[] = {
        "\xC2\xA0",     /* no-break space */
        "\xE2\x80\x89", /* thin space */
        "\xE2\x80\x8B", /* zero-width space */
        "\xE2\x80\xAF", /* narrow no-break space */
        "\xE3\x80\x80", /* ideographic space */
        "\xEF\xBB\xBF", /* byte-order mark */
        NULL,
    };
    for (const char *const *blank = wide_blanks; *blank != NULL; blank++) {
        if (strncmp(at, *blank, strlen(*blank)) == 0) {
            return strlen(*blank);
        }
    }
    return 0;
}

/* The number of bytes in the blank at `at`, or 0 if there is none. */
static inline size_t blank_length(const char *at, const char *end)
{
    if (at == end) {
        return 0;
    }
    if ((unsigned char)*at >= 0x80) {
        return wide_blank_length(at);
    }
    return *at == ' ' || *at == '\t' || *at == '\f' || *at == '\x1A' /* DOS end of file */;
}

static const char *skip_blanks(const char *at, const char *end)
{
    for (size_t length = blank_length(at, end); length > 0; length = blank_length(at, end)) {
        at += length;
    }
    return at;
}

static const char *find_blank(const char *at, const char *end)
{
    while (at < end && blank_length(at, end) == 0) {
        at++;
    }
    return at;
}

bool lines_check_text(const char *bytes, size_t length, Error *error)
{
    if (length >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0)) {
        return error_set(error, 1, "this file is in UTF-16; save it as UTF-8");
    }
    if (length > 0 && memchr(bytes, '\0', length) != NULL) {
        return error_set(error, 1, "this is a binary file, not text");
    }
    return true;
}

bool lines_check_utf8(const char *text, Error *error)
{
    Lines lines = lines_open(text);
    for (Line line; lines_next_any(&lines, &line);) {
        for (const char *at = line.whole.start; at < line_end(&line);) {
            const char *const start = at;
            if (text_decode(&at, line_end(&line)) == TEXT_MALFORMED && at == start + 1) {
                return error_set(
                    error, line.number,
                    "this file is not UTF-8, so some letters show as '?'; save it as UTF-8");
            }
        }
    }
    return true;
}

Lines lines_open(const char *text)
{
    return (Lines){.next = text};
}

bool lines_next_any(Lines *lines, Line *line)
{
    const char *const start = lines->next;
    if (*start == '\0') {
        return false;
    }
    const size_t length = strcspn(start, "\r\n");
    lines->next += length;
    lines->next += *lines->next == '\r';
    lines->next += *lines->next == '\n';
    *line = (Line){.whole = {start, length}, .cursor = start, .number = ++lines->number};
    return true;
}

bool lines_next(Lines *lines, Line *line)
{
    while (lines_next_any(lines, line)) {
        if (line_has_word(line)) {
            return true;
        }
    }
    return false;
}

bool lines_open_with(const char *text, const char *format)
{
    Lines lines = lines_open(text);
    Line line;
    return lines_next(&lines, &line) && span_is(line_word(&line), format);
}

bool lines_header(Lines *lines, const char *format, int newest, int *version, Error *error)
{
    Line line = {.number = 1};
    if (!lines_next(lines, &line) || !span_is(line_word(&line), format)) {
        return error_set(error, line.number, "expected '%s %d' as the first line", format, newest);
    }
    if (!line_int(&line, "version", 1, INT32_MAX, version, error)) {
        return false;
    }
    if (*version > newest) {
        return error_set(error, line.number,
                         "version %d needs a newer swerve; this one reads up to version %d",
                         *version, newest);
    }
    return line_finish(&line, error);
}

const char *lines_ending(const char *text)
{
    const char *const ending = text + strcspn(text, "\r\n");
    if (ending[0] != '\r') {
        return "\n";
    }
    return ending[1] == '\n' ? "\r\n" : "\r";
}

Line line_of(const char *text)
{
    return (Line){.whole = {text, strcspn(text, "\r\n")}, .cursor = text};
}

bool line_has_word(const Line *line)
{
    const char *const start = skip_blanks(line->cursor, line_end(line));
    return start < line_end(line) && *start != '#';
}

Span line_word(Line *line)
{
    const char *const end = line_end(line);
    const char *const start = skip_blanks(line->cursor, end);
    const char *at = start;
    while (at < end && *at != '#' && blank_length(at, end) == 0) {
        at++;
    }
    line->cursor = at;
    return (Span){start, (size_t)(at - start)};
}

static bool is_sign(char character)
{
    return character == '=' || character == ':';
}

bool line_skip_sign(Line *line)
{
    Line after = *line;
    const Span word = line_word(&after);
    Line value = after;
    if (word.length != 1 || !is_sign(word.start[0]) || line_rest(&value).length == 0) {
        return false;
    }
    *line = after;
    return true;
}

Span line_keyword(Line *line)
{
    const Span word = line_word(line);
    for (size_t length = 1; length < word.length; length++) {
        if (is_sign(word.start[length])) {
            line->cursor = word.start + length + 1;
            return (Span){word.start, length};
        }
    }
    line_skip_sign(line);
    return word;
}

void line_drop_unit(Line *line, const char *unit)
{
    Span last = {line->cursor, 0};
    for (Line rest = *line; line_has_word(&rest);) {
        last = line_word(&rest);
    }
    const size_t length = strlen(unit);
    if (last.length >= length && memcmp(last.start + last.length - length, unit, length) == 0) {
        line->whole.length = (size_t)(last.start - line->whole.start) + last.length - length;
    }
}

Span line_rest(Line *line)
{
    const char *const end = line_end(line);
    const char *const start = skip_blanks(line->cursor, end);
    line->cursor = start;
    for (const char *word = start; word < end; word = skip_blanks(line->cursor, end)) {
        const char *const at = find_blank(word, end);
        if (at - word == 1 && *word == '#') {
            break;
        }
        line->cursor = at;
    }
    return (Span){start, (size_t)(line->cursor - start)};
}

/* Appends `text` with a backslash added to, or else taken from, each word that is a `#` after any
 * number of them. */
static void copy_escaping(Span text, bool adds, Buffer *copy)
{
    const char *const end = text.start + text.length;
    for (const char *word = text.start; word < end;) {
        const char *const after = find_blank(word, end);
        const char *const next = skip_blanks(after, end);
        const bool is_escape =
            after > word && after[-1] == '#' && word + strspn(word, "\\") == after - 1;
        buffer_append(copy, "\\", is_escape && adds);
        word += is_escape && !adds;
        buffer_append(copy, word, (size_t)(next - word));
        word = next;
    }
}

size_t line_text(Line *line, char *text, size_t size)
{
    Buffer plain = {0};
    copy_escaping(line_rest(line), false, &plain);
    const size_t length = plain.length;
    text_clean(text, size, buffer_text(&plain), length);
    buffer_release(&plain);
    return length;
}

void lines_write_text(const char *text, Buffer *written)
{
    copy_escaping((Span){text, strlen(text)}, true, written);
}

Span line_comment(const Line *line)
{
    const char *const start = skip_blanks(line->cursor, line_end(line));
    return (Span){start, (size_t)(line_end(line) - start)};
}

typedef struct {
    int64_t digits; /* signed, with the point removed */
    int64_t divisor;
} Decimal;

/* Reads [+-]DIGITS[.DIGITS]. Decimals past `digits_max` significant digits are dropped; a whole
 * part that long saturates, which every caller then finds out of range. */
static bool parse_decimal(Span word, int digits_max, Decimal *decimal)
{
    const char *after_first = word.start;
    const uint32_t first = text_decode(&after_first, word.start + word.length);
    const bool is_negative = text_is_hyphen(first);
    const size_t sign_length = is_negative || first == '+' ? (size_t)(after_first - word.start) : 0;
    bool has_point = false;
    int seen = 0;
    *decimal = (Decimal){.divisor = 1};
    for (size_t i = sign_length; i < word.length; i++) {
        const char symbol = word.start[i];
        if (symbol == '.' && !has_point) {
            has_point = true;
        } else if (symbol < '0' || symbol > '9') {
            return false;
        } else if (++seen <= digits_max) {
            decimal->digits = 10 * decimal->digits + (symbol - '0');
            decimal->divisor *= has_point ? 10 : 1;
        } else if (!has_point) {
            decimal->digits = INT64_MAX;
        }
    }
    decimal->digits *= is_negative ? -1 : 1;
    return seen > 0;
}

static bool take_decimal(Line *line, const char *what, int digits_max, Span *word, Decimal *decimal,
                         Error *error)
{
    *word = line_word(line);
    *decimal = (Decimal){.divisor = 1};
    if (word->length == 0) {
        return error_set(error, line->number, "%s is missing", what);
    }
    if (parse_decimal(*word, digits_max, decimal)) {
        return true;
    }
    const char *const comma = memchr(word->start, ',', word->length);
    const char *advice = "not a finite decimal number";
    if (comma != NULL) {
        const bool ends_word = comma == word->start + word->length - 1;
        advice = ends_word ? "but values are separated by spaces, not commas"
                           : "but decimals take a point, not a comma";
    }
    return error_set(error, line->number, "%s is '%.*s', %s", what, span_shown(*word), word->start,
                     advice);
}

bool line_real(Line *line, const char *what, double least, double most, double *value, Error *error)
{
    Span word;
    Decimal decimal;
    if (!take_decimal(line, what, REAL_DIGITS_MAX, &word, &decimal, error)) {
        return false;
    }
    *value = (double)decimal.digits / (double)decimal.divisor;
    if (*value < least || *value > most) {
        return error_set(error, line->number, "%s is %.*s, but must be from %g to %g%s", what,
                         span_shown(word), word.start, least, most,
                         *value < 0 && least >= 0 ? ", not negative" : "");
    }
    return true;
}

bool line_integer(Line *line, const char *what, int64_t least, int64_t most, int64_t *value,
                  Error *error)
{
    Span word;
    Decimal decimal;
    if (!take_decimal(line, what, INTEGER_DIGITS_MAX, &word, &decimal, error)) {
        return false;
    }
    *value = decimal.digits / decimal.divisor;
    if (decimal.digits % decimal.divisor != 0 || *value < least || *value > most) {
        return error_set(error, line->number,
                         "%s is %.*s, but must be a whole number from %" PRId64 " to %" PRId64,
                         what, span_shown(word), word.start, least, most);
    }
    return true;
}

bool line_int(Line *line, const char *what, int least, int most, int *value, Error *error)
{
    int64_t wide = 0;
    if (!line_integer(line, what, least, most, &wide, error)) {
        return false;
    }
    *value = (int)wide;
    return true;
}

bool line_count(Line *line, const char *what, int least, int most, int *value, Error *error)
{
    Line ahead = *line;
    const Span word = line_word(&ahead);
    if (strspn(word.start, "+-0123456789") < word.length) {
        const bool is_grouped = strcspn(word.start, ".,") < word.length;
        return error_set(error, line->number, "%s is '%.*s', but must be a whole number%s", what,
                         span_shown(word), word.start,
                         is_grouped ? ", with no point or comma" : "");
    }
    return line_int(line, what, least, most, value, error);
}

bool line_choice(Line *line, const char *what, const char *const *words, int count, int *index,
                 Error *error)
{
    const Span word = line_word(line);
    for (int i = 0; i < count; i++) {
        if (span_is(word, words[i])) {
            *index = i;
            return true;
        }
    }
    char choices[sizeof error->cause] = "";
    for (int i = 0; i < count; i++) {
        const char *const joint = i == 0 ? "" : i == count - 1 ? " or " : ", ";
        text_format(choices, sizeof choices, "%s%s%s", choices, joint, words[i]);
    }
    return word.length == 0
               ? error_set(error, line->number, "%s is missing: it must be %s", what, choices)
               : error_set(error, line->number, "%s is '%.*s', but must be %s", what,
                           span_shown(word), word.start, choices);
}

bool line_hex(Line *line, const char *what, uint64_t *value, Error *error)
{
    static const char digits[] = "0123456789abcdef0123456789ABCDEF";
    const Span word = line_word(line);
    if (word.length == 0) {
        return error_set(error, line->number, "%s is missing", what);
    }
    if (word.length > HEX_DIGITS_MAX || strspn(word.start, digits) < word.length) {
        return error_set(error, line->number, "%s is '%.*s', not up to %d hexadecimal digits", what,
                         span_shown(word), word.start, HEX_DIGITS_MAX);
    }
    *value = 0;
    for (size_t i = 0; i < word.length; i++) {
        *value = *value << 4 | (uint64_t)(strchr(digits, word.start[i]) - digits) % 16;
    }
    return true;
}

bool line_finish(Line *line, Error *error)
{
    const Span word = line_word(line);
    return word.length == 0 || error_set(error, line->number, "unexpected '%.*s' at the end",
                                         span_shown(word), word.start);
}

bool span_is(Span span, const char *keyword)
{
    /* Most words differ in their first letter, which is much quicker to find out. */
    if (span.length > 0 && (span.start[0] | 0x20) != (keyword[0] | 0x20)) {
        return false;
    }
    return span.length == strlen(keyword) && strncasecmp(span.start, keyword, span.length) == 0;
}

int span_shown(Span span)
{
    return span.length < SHOWN_MAX ? (int)span.length : SHOWN_MAX;
}
