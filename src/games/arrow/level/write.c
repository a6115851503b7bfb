/* The one writer of level text. */
#include "games/arrow/level/level.h"

#include <stdlib.h>

#include "core/scalar.h"
#include "games/arrow/level/syntax.h"

enum {
    POINTS_PER_LINE = 6
};

/* Appends a space and `count` parts in `precision`, which is a power of ten. Unlike "%g", this
 * writes a point in every locale. */
static void write_fraction(Buffer *text, int count, int precision)
{
    buffer_print(text, " %s%d", count < 0 ? "-" : "", abs(count) / precision);
    int rest = abs(count) % precision;
    if (rest > 0) {
        buffer_print(text, ".");
    }
    while (rest > 0) {
        precision /= 10;
        buffer_print(text, "%d", rest / precision);
        rest %= precision;
    }
}

static void write_number(Buffer *text, double value)
{
    write_fraction(text, real_round(value * ELEMENT_PRECISION), ELEMENT_PRECISION);
}

static void write_letter(Buffer *text, int letter)
{
    if (letter > 0) {
        buffer_print(text, " %c", letter_capital(letter));
    }
}

void level_write_element(const Element *element, Buffer *text)
{
    const ElementType *const type = element_type(element->kind);
    int count = element_field_count(element->kind);
    while (type->fields[count - 1].is_optional &&
           element->values[count - 1] == type->fields[count - 1].usual) {
        count--;
    }
    buffer_print(text, "%s", type->keyword);
    for (int i = 0; i < count; i++) {
        if (type->fields[i].role == FIELD_LETTER) {
            write_letter(text, element_letter(element));
        } else {
            write_number(text, element->values[i]);
        }
    }
    for (int i = 0; i < element->route_count; i++) {
        write_number(text, element->route[i].x);
        write_number(text, element->route[i].y);
    }
}

static void write_solutions(const Level *level, Buffer *text)
{
    const char *separator = "";
    for (int arrow = 0; arrow < level_count(level, ELEMENT_START); arrow++) {
        const Solution *const solution = &level->solutions[arrow];
        for (int i = 0; i < solution->count; i++) {
            if (i % POINTS_PER_LINE == 0) {
                buffer_print(text, "%s%s", separator, LEVEL_SETTING_KEYWORDS[SETTING_SOLUTION]);
                write_letter(text, level_arrow_letter(level, arrow));
                separator = "\n";
            }
            write_fraction(text, solution->points[i].x, SOLUTION_PRECISION);
            write_fraction(text, solution->points[i].y, SOLUTION_PRECISION);
        }
    }
}

void level_write_setting(const Level *level, LevelSetting setting, Buffer *text)
{
    const char *const keyword = LEVEL_SETTING_KEYWORDS[setting];
    if (setting == SETTING_NAME && level->name[0] != '\0') {
        buffer_print(text, "%s ", keyword);
        lines_write_text(level->name, text);
    } else if ((setting == SETTING_INK && level->ink > 0) ||
               (setting == SETTING_PAR && level->par > 0)) {
        buffer_print(text, "%s", keyword);
        write_number(text, setting == SETTING_INK ? level->ink : level->par);
    } else if ((setting == SETTING_ECHO && level->echoes) ||
               (setting == SETTING_NOCROSS && level->forbids_crossing)) {
        buffer_print(text, "%s", keyword);
    } else if (setting == SETTING_SOLUTION) {
        write_solutions(level, text);
    }
}

static void write_setting_line(const Level *level, LevelSetting setting, Buffer *text)
{
    const size_t before = text->length;
    level_write_setting(level, setting, text);
    if (text->length > before) {
        buffer_print(text, "\n");
    }
}

void level_write(const Level *level, Buffer *text)
{
    buffer_print(text, "%s %d\n", LEVEL_FORMAT, LEVEL_VERSION);
    for (LevelSetting setting = 0; setting < SETTING_SOLUTION; setting++) {
        write_setting_line(level, setting, text);
    }
    for (int i = 0; i < level->element_count; i++) {
        level_write_element(&level->elements[i], text);
        buffer_print(text, "\n");
    }
    write_setting_line(level, SETTING_SOLUTION, text);
}

Hash level_hash_as_written(const Level *level)
{
    Buffer text = {0};
    for (LevelSetting setting = SETTING_INK; setting < SETTING_SOLUTION; setting++) {
        level_write_setting(level, setting, &text);
    }
    for (int i = 0; i < level->element_count; i++) {
        level_write_element(&level->elements[i], &text);
    }
    const Hash hash = hash_text(HASH_START, buffer_text(&text));
    buffer_release(&text);
    return hash;
}
