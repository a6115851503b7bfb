#include "games/pack_file.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/memory.h"

#define PACK_FORMAT "swerve-pack"

enum {
    PACK_VERSION = 1,
    NAME_LETTERS_MAX = 14, /* of the title, which leaves room in a score for the hash */
    WRITTEN_CHAPTER_LEVELS = 8,
};

struct PackFile {
    Pack pack;
    char name[NAME_LETTERS_MAX + sizeof "-12345678"];
    char title[PACK_TITLE_SIZE];
    char author[PACK_TITLE_SIZE];
    char *levels[PACK_LEVELS_MAX];
    Hash identities[PACK_LEVELS_MAX];
    int lines[PACK_LEVELS_MAX];
    Chapter chapters[PACK_CHAPTERS_MAX];
    char chapter_names[PACK_CHAPTERS_MAX][PACK_CHAPTER_SIZE];
};

bool pack_file_is_meant(const char *text)
{
    return lines_open_with(text, PACK_FORMAT);
}

/* Takes the rest of the line into `text`, which must be empty so far. */
static bool read_text(Line *line, const char *what, char *text, size_t size, Error *error)
{
    if (text[0] != '\0') {
        return error_set(error, line->number, "the %s is given twice", what);
    }
    const size_t length = line_text(line, text, size);
    if (length == 0) {
        return error_set(error, line->number, "the %s is missing", what);
    }
    return length < size ||
           error_set(error, line->number, "the %s holds at most %zu bytes", what, size - 1);
}

static bool check_last_chapter(const Pack *pack, int line, Error *error)
{
    const Chapter *const last = &pack->chapters[pack->chapter_count - 1];
    return last->last >= last->first ||
           error_set(error, line, "the chapter '%s' has no levels", last->name);
}

static bool read_chapter(PackFile *file, Line *line, Error *error)
{
    Pack *const pack = &file->pack;
    if (pack->chapter_count > 0 && !check_last_chapter(pack, line->number, error)) {
        return false;
    }
    if (pack->chapter_count == PACK_CHAPTERS_MAX) {
        return error_set(error, line->number, "a pack holds at most %d chapters",
                         PACK_CHAPTERS_MAX);
    }
    char *const name = file->chapter_names[pack->chapter_count];
    file->chapters[pack->chapter_count++] = (Chapter){name, pack->count + 1, pack->count};
    return read_text(line, "chapter's name", name, PACK_CHAPTER_SIZE, error);
}

/* Moves on to just before the next level or chapter, or to the end. */
static void skip_level(Lines *lines)
{
    Lines ahead = *lines;
    for (Line line; lines_next(&ahead, &line); *lines = ahead) {
        const Span keyword = line_keyword(&line);
        if (span_is(keyword, LEVEL_FORMAT) || span_is(keyword, "chapter")) {
            return;
        }
    }
}

static bool read_level(PackFile *file, Lines *lines, const Line *opening, Error *error)
{
    Pack *const pack = &file->pack;
    if (pack->count == PACK_LEVELS_MAX) {
        return error_set(error, opening->number, "a pack holds at most %d levels", PACK_LEVELS_MAX);
    }
    skip_level(lines);
    Buffer text = {0};
    buffer_append(&text, opening->whole.start, (size_t)(lines->next - opening->whole.start));
    LevelFacts facts;
    if (!pack->game->levels->examine(text.bytes, &facts, error)) {
        buffer_release(&text);
        const Error inner = *error;
        return error_set(error, opening->number + (inner.line > 0 ? inner.line - 1 : 0),
                         "level %d: %s", pack->count + 1, inner.cause);
    }
    if (pack->chapter_count == 0) {
        file->chapters[pack->chapter_count++] = (Chapter){"Levels", 1, 0};
    }
    file->levels[pack->count] = text.bytes;
    file->identities[pack->count] = facts.identity;
    file->lines[pack->count] = opening->number;
    file->chapters[pack->chapter_count - 1].last = ++pack->count;
    return true;
}

static bool read_line(PackFile *file, Lines *lines, Line *line, Error *error)
{
    const Span keyword = line_keyword(line);
    if (span_is(keyword, LEVEL_FORMAT)) {
        return read_level(file, lines, line, error);
    }
    if (span_is(keyword, "chapter")) {
        return read_chapter(file, line, error);
    }
    if (span_is(keyword, "name")) {
        return read_text(line, "pack's name", file->title, sizeof file->title, error);
    }
    if (span_is(keyword, "author")) {
        return read_text(line, "author", file->author, sizeof file->author, error);
    }
    return error_set(error, line->number, "unknown word '%.*s'; a level opens with '%s 1'",
                     span_shown(keyword), keyword.start, LEVEL_FORMAT);
}

static bool read_pack(PackFile *file, const char *text, Error *error)
{
    Lines lines = lines_open(text);
    int version = 0;
    if (!lines_header(&lines, PACK_FORMAT, PACK_VERSION, &version, error)) {
        return false;
    }
    const int header = lines.number;
    for (Line line; lines_next(&lines, &line);) {
        if (!read_line(file, &lines, &line, error)) {
            return false;
        }
    }
    if (file->title[0] == '\0') {
        return error_set(error, header, "the pack needs a 'name' line before its first level");
    }
    return file->pack.count > 0 ? check_last_chapter(&file->pack, lines.number, error)
                                : error_set(error, lines.number, "the pack has no levels");
}

/* Results are kept under this name, so the way that it is made must never change. */
static void make_name(PackFile *file)
{
    size_t length = 0;
    for (const char *at = file->title; *at != '\0' && length < NAME_LETTERS_MAX; at++) {
        if ((unsigned char)*at < 0x80 && isalnum((unsigned char)*at)) {
            file->name[length++] = (char)(*at | ('a' ^ 'A')); /* lower case in any locale */
        }
    }
    const Hash hash = hash_text(hash_text(hash_text(HASH_START, file->title), "\n"), file->author);
    text_format(file->name + length, sizeof file->name - length, "%s-%08" PRIx32,
                length == 0 ? "pack" : "", (uint32_t)(hash ^ hash >> 32));
}

PackFile *pack_file_parse(const Game *game, const char *text, Error *error)
{
    PackFile *const file = memory_zeroed(1, sizeof *file);
    file->pack = (Pack){.game = game,
                        .name = file->name,
                        .title = file->title,
                        .author = file->author,
                        .levels = (const char *const *)file->levels,
                        .identities = file->identities,
                        .chapters = file->chapters};
    if (!read_pack(file, text, error)) {
        pack_file_destroy(file);
        return NULL;
    }
    make_name(file);
    return file;
}

void pack_file_destroy(PackFile *file)
{
    for (int i = 0; file != NULL && i < file->pack.count; i++) {
        free(file->levels[i]);
    }
    free(file);
}

const Pack *pack_file_pack(const PackFile *file)
{
    return &file->pack;
}

int pack_file_line(const PackFile *file, int number)
{
    return file->lines[number - 1];
}

bool pack_file_write_heading(const char *title, const char *author, Buffer *text, Error *error)
{
    char name[PACK_TITLE_SIZE] = "";
    Buffer escaped = {0};
    lines_write_text(title, &escaped);
    Line line = line_of(buffer_text(&escaped));
    const bool is_fit = read_text(&line, "pack's name", name, sizeof name, error);
    buffer_release(&escaped);
    if (!is_fit) {
        return false;
    }
    buffer_print(text, "%s %d\nname ", PACK_FORMAT, PACK_VERSION);
    lines_write_text(name, text);
    text_format(name, sizeof name, "%s", author);
    line = line_of(name);
    if (line_comment(&line).length > 0) {
        buffer_print(text, "\nauthor ");
        lines_write_text(name, text);
    }
    buffer_print(text, "\n");
    return true;
}

void pack_file_write_level(const Game *game, const char *level, int number, Buffer *text)
{
    if ((number - 1) % WRITTEN_CHAPTER_LEVELS == 0) {
        buffer_print(text, "\nchapter Part %d\n", (number - 1) / WRITTEN_CHAPTER_LEVELS + 1);
    }
    buffer_print(text, "\n");
    game->levels->tidy(level, text);
}
