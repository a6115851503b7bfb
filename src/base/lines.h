/* The tokenizer behind every text format: lines of words, with `#` comments.
 *
 * It reads files as people really save them. A line ends in LF, CRLF or CR, or at the end of the
 * text; a byte-order mark, blank lines and indents are skipped; tabs and no-break spaces separate
 * words; keywords match in any letter case. Numbers read the same in every locale, and a
 * typographer's minus or dash is a minus. */
#ifndef SWERVE_BASE_LINES_H
#define SWERVE_BASE_LINES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

/* A piece of the text being read. It is not terminated. */
typedef struct {
    const char *start;
    size_t length;
} Span;

typedef struct {
    const char *next;
    int number; /* of the line last read */
} Lines;

typedef struct {
    Span whole; /* the line as written, without its ending */
    const char *cursor;
    int number;
} Line;

/* Fails if `bytes` is binary or UTF-16 rather than text. Text that passes holds no NUL. */
bool lines_check_text(const char *bytes, size_t length, Error *error);

/* Fails at the first line that is not UTF-8. Such text can still be read, with stand-ins. */
bool lines_check_utf8(const char *text, Error *error);

/* Starts reading `text`, which must outlive the reader and its lines. */
Lines lines_open(const char *text);

/* Reads the next line that holds a word. Returns false at the end of the text. */
bool lines_next(Lines *lines, Line *line);

/* Reads the next line even if it is blank or a comment, for writers that preserve those. */
bool lines_next_any(Lines *lines, Line *line);

/* Whether the first word of `text` is `format`, of whatever version. */
bool lines_open_with(const char *text, const char *format);

/* Reads the opening `FORMAT VERSION` line, and fails unless VERSION is from 1 to `newest`. */
bool lines_header(Lines *lines, const char *format, int newest, int *version, Error *error);

/* How the first line of `text` ends, or else LF: for adding lines that match the rest. */
const char *lines_ending(const char *text);

/* The first line of `text`, which may be empty: for a value that was typed or given as a flag. */
Line line_of(const char *text);

/* Whether a word remains on the line. */
bool line_has_word(const Line *line);

/* Takes the next word. It is empty if none remains. */
Span line_word(Line *line);

/* Takes the word that names what follows, and any `=` or `:` after it, since other programs'
 * files have one there: "par 9", "par=9", "par: 9" and "par = 9" are alike. */
Span line_keyword(Line *line);

/* Takes an `=` or `:` that stands alone before a value, and returns whether there was one. */
bool line_skip_sign(Line *line);

/* Cuts `unit` off the end of the line's last word, if it is there, and any comment with it. */
void line_drop_unit(Line *line, const char *unit);

/* Takes the rest of the line as it is written, trimmed. Here `#` opens a comment only where it
 * stands as a word of its own, so that "Level #2" survives. */
Span line_rest(Line *line);

/* Each way between free text, such as a name, and the rest of a line. A `#` that stands alone is
 * written `\#`, and a word of backslashes and a `#` gains one more. `line_text` fills `text` as
 * text_clean does, and returns the bytes that the text has before any cut. */
size_t line_text(Line *line, char *text, size_t size);
void lines_write_text(const char *text, Buffer *written);

/* The comment that ends the line, from its `#`, once every word has been taken. */
Span line_comment(const Line *line);

/* Each takes the next word as a value from `least` to `most`. `what` names it in the error. */
bool line_real(Line *line, const char *what, double least, double most, double *value,
               Error *error);
bool line_integer(Line *line, const char *what, int64_t least, int64_t most, int64_t *value,
                  Error *error);
bool line_int(Line *line, const char *what, int least, int most, int *value, Error *error);

/* As line_int, for a number that a person has typed. It may hold no point or comma, which in many
 * countries would part the thousands. */
bool line_count(Line *line, const char *what, int least, int most, int *value, Error *error);

/* Takes the next word as one of `count` others, in any letter case, and gives its index. */
bool line_choice(Line *line, const char *what, const char *const *words, int count, int *index,
                 Error *error);

/* Takes the next word as up to 16 hexadecimal digits. */
bool line_hex(Line *line, const char *what, uint64_t *value, Error *error);

/* Fails if a word remains on the line. */
bool line_finish(Line *line, Error *error);

/* Whether `span` is `keyword`, in any letter case. */
bool span_is(Span span, const char *keyword);

/* The length of `span` for a "%.*s" in a message, cut so that the message stays short. */
int span_shown(Span span);

#endif
