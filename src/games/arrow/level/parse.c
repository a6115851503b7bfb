/* The one reader of level text. */
#include "games/arrow/level/level.h"

#include <string.h>

#include "base/text.h"
#include "games/arrow/level/syntax.h"

/* A box may be given as a hairline. It is kept at the least size that a level can hold. */
#define HAIRLINE 0.001

const char *const LEVEL_SETTING_KEYWORDS[LEVEL_SETTING_COUNT] = {
    [SETTING_NAME] = "name", [SETTING_INK] = "ink",         [SETTING_PAR] = "par",
    [SETTING_ECHO] = "echo", [SETTING_NOCROSS] = "nocross", [SETTING_SOLUTION] = "solution",
};

LevelSetting level_find_setting(Span keyword)
{
    LevelSetting setting = 0;
    while (setting < LEVEL_SETTING_COUNT && !span_is(keyword, LEVEL_SETTING_KEYWORDS[setting])) {
        setting++;
    }
    return setting;
}

/* From 1 for A, in either case; 0 if `word` is not one of the letters. */
static int letter_of(Span word)
{
    for (int letter = 1; letter <= ELEMENT_LETTERS; letter++) {
        if (span_is(word, (const char[]){(char)letter_capital(letter), '\0'})) {
            return letter;
        }
    }
    return 0;
}

static bool read_letter(Line *line, double *value, Error *error)
{
    const Span word = line_word(line);
    if (word.length == 0) {
        return error_set(error, line->number, "letter is missing");
    }
    *value = letter_of(word);
    return *value > 0 || error_set(error, line->number, "'%.*s' is not a letter from A to %c",
                                   span_shown(word), word.start, letter_capital(ELEMENT_LETTERS));
}

static bool read_value(Line *line, const Field *field, double *value, Error *error)
{
    if (field->is_optional && !line_has_word(line)) {
        *value = field->usual;
        return true;
    }
    if (field->role == FIELD_LETTER) {
        return read_letter(line, value, error);
    }
    if (field->role == FIELD_COUNT) {
        int count = 0;
        const bool is_read =
            line_int(line, field->name, (int)field->least, (int)field->most, &count, error);
        *value = count;
        return is_read;
    }
    const bool is_side = field->role == FIELD_WIDTH || field->role == FIELD_HEIGHT;
    return line_real(line, field->name, is_side ? HAIRLINE : field->least, field->most, value,
                     error);
}

static bool read_point(Line *line, Vector *point, Error *error)
{
    return line_real(line, "x", 0, PLANE_WIDTH, &point->x, error) &&
           line_real(line, "y", 0, PLANE_HEIGHT, &point->y, error);
}

static bool read_route(Line *line, Element *element, Error *error)
{
    while (line_has_word(line)) {
        if (element->route_count == ELEMENT_ROUTE_MAX) {
            return error_set(error, line->number, "a route holds at most %d points",
                             ELEMENT_ROUTE_MAX);
        }
        Vector point;
        if (!read_point(line, &point, error)) {
            return false;
        }
        element->route[element->route_count++] =
            (Vector){element_round(point.x), element_round(point.y)};
    }
    return true;
}

static bool refuse_excess(const Level *level, const Element *element, Error *error)
{
    if (level->element_count == LEVEL_ELEMENTS_MAX) {
        return error_set(error, element->line, "a level holds at most %d elements",
                         LEVEL_ELEMENTS_MAX);
    }
    if (element->kind == ELEMENT_START) {
        return error_set(error, element->line, "a level has at most %d starts", LEVEL_ARROWS_MAX);
    }
    return error_set(error, element->line, "routes hold at most %d points in all",
                     LEVEL_ROUTE_POINTS_MAX);
}

static bool read_element(Level *level, Line *line, ElementKind kind, Error *error)
{
    const ElementType *const type = element_type(kind);
    Element element = {.kind = kind, .line = line->number};
    for (int i = 0; i < element_field_count(kind); i++) {
        double value = 0;
        if (!read_value(line, &type->fields[i], &value, error)) {
            return false;
        }
        element_set(&element, i, value);
    }
    if ((type->has_route && !read_route(line, &element, error)) || !line_finish(line, error)) {
        return false;
    }
    return level_add(level, &element) != NULL || refuse_excess(level, &element, error);
}

bool level_read_name(Level *level, Line *line, Error *error)
{
    while (line_skip_sign(line)) {
        /* A name that opened with a sign would lose it when written and read again. */
    }
    char name[LEVEL_NAME_SIZE] = "";
    const size_t length = line_text(line, name, sizeof name);
    if (length == 0) {
        return error_set(error, line->number, "the name is missing");
    }
    if (length >= LEVEL_NAME_SIZE) {
        return error_set(error, line->number, "a name holds at most %d bytes", LEVEL_NAME_SIZE - 1);
    }
    memcpy(level->name, name, sizeof name);
    return true;
}

static bool read_length(Line *line, const char *what, double *length, Error *error)
{
    if (!line_real(line, what, 1, LEVEL_LENGTH_MAX, length, error)) {
        return false;
    }
    *length = element_round(*length);
    return line_finish(line, error);
}

static bool read_setting(Level *level, Line *line, LevelSetting setting, Error *error)
{
    switch (setting) {
    case SETTING_NAME:
        return level_read_name(level, line, error);
    case SETTING_INK:
        return read_length(line, "ink", &level->ink, error);
    case SETTING_PAR:
        return read_length(line, "par", &level->par, error);
    case SETTING_ECHO:
        level->echoes = true;
        return line_finish(line, error);
    case SETTING_NOCROSS:
        level->forbids_crossing = true;
        return line_finish(line, error);
    default:
        return true; /* solutions wait until every start is known */
    }
}

static bool read_line(Level *level, Line *line, bool is_given[LEVEL_SETTING_COUNT], Error *error)
{
    const Span keyword = line_keyword(line);
    for (ElementKind kind = 0; kind < ELEMENT_KINDS; kind++) {
        if (span_is(keyword, element_type(kind)->keyword)) {
            return read_element(level, line, kind, error);
        }
    }
    const LevelSetting setting = level_find_setting(keyword);
    if (setting == LEVEL_SETTING_COUNT) {
        return error_set(error, line->number, "unknown word '%.*s'", span_shown(keyword),
                         keyword.start);
    }
    if (is_given[setting] && setting != SETTING_SOLUTION) {
        return error_set(error, line->number, "%s is given twice", LEVEL_SETTING_KEYWORDS[setting]);
    }
    is_given[setting] = true;
    return read_setting(level, line, setting, error);
}

/* Takes the letter that opens a solution line, if there is one. Returns the arrow, or -1. */
static int read_solution_arrow(const Level *level, Line *line)
{
    const int arrows = level_count(level, ELEMENT_START);
    Line rest = *line;
    const int letter = letter_of(line_word(&rest));
    if (letter == 0) {
        return arrows == 1 ? 0 : -1;
    }
    *line = rest;
    for (int arrow = 0; arrow < arrows; arrow++) {
        if (level_arrow_letter(level, arrow) == letter) {
            return arrow;
        }
    }
    return -1;
}

static bool read_solution(Level *level, Line *line, Error *error)
{
    const int arrow = read_solution_arrow(level, line);
    if (arrow < 0) {
        return error_set(error, line->number, "a solution must open with the letter of a start");
    }
    Solution *const solution = &level->solutions[arrow];
    do {
        Vector point;
        if (!read_point(line, &point, error)) {
            return false;
        }
        if (solution->count == SOLUTION_POINTS_MAX) {
            return error_set(error, line->number, "a solution holds at most %d points",
                             SOLUTION_POINTS_MAX);
        }
        solution->points[solution->count++] = solution_point(point);
    } while (line_has_word(line));
    return true;
}

static bool read_solutions(Level *level, const char *text, Error *error)
{
    Lines lines = lines_open(text);
    Line line;
    while (lines_next(&lines, &line)) {
        if (level_find_setting(line_keyword(&line)) == SETTING_SOLUTION &&
            !read_solution(level, &line, error)) {
            return false;
        }
    }
    return true;
}

static bool check_size(const char *text, Error *error)
{
    if (strlen(text) <= LEVEL_TEXT_MAX) {
        return true;
    }
    Lines lines = lines_open(text);
    for (Line line; lines.next - text <= LEVEL_TEXT_MAX;) {
        lines_next_any(&lines, &line);
    }
    return error_set(error, lines.number, "a level holds at most %d bytes", LEVEL_TEXT_MAX);
}

/* Reads every line but the solutions, and leaves `lines` at the end of the text. */
static bool read_body(Level *level, Lines *lines, Error *error)
{
    memset(level, 0, sizeof *level);
    const char *const text = lines->next;
    int version = 0;
    if (!lines_header(lines, LEVEL_FORMAT, LEVEL_VERSION, &version, error) ||
        !check_size(text, error)) {
        return false;
    }
    bool is_given[LEVEL_SETTING_COUNT] = {false};
    Line line;
    while (lines_next(lines, &line)) {
        if (!read_line(level, &line, is_given, error)) {
            return false;
        }
    }
    return true;
}

bool level_read(Level *level, const char *text, Error *error)
{
    Lines lines = lines_open(text);
    return read_body(level, &lines, error) && read_solutions(level, text, error);
}

bool level_parse(Level *level, const char *text, Error *error)
{
    Lines lines = lines_open(text);
    if (!read_body(level, &lines, error)) {
        return false;
    }
    if (!level_validate(level, error)) {
        /* What is missing is found to be so at the last line. */
        error->line = error->line > 0 ? error->line : lines.number;
        return false;
    }
    return read_solutions(level, text, error);
}

void level_parse_valid(Level *level, const char *text)
{
    Error error;
    error_insist(level_parse(level, text, &error), &error);
}
