#include "games/arrow/editor/editor.h"

#include <string.h>

#include "base/text.h"
#include "core/scalar.h"
#include "games/arrow/level/syntax.h"

#define LENGTH_STEP 5.0
#define FINE_STEP 0.1
#define ANGLE_STEP 15.0

static const Field *field_of(const Editor *editor, int index)
{
    return &element_type(editor_selected(editor)->kind)->fields[index];
}

static Property element_property(const Editor *editor, int index)
{
    const Field *const field = field_of(editor, index);
    const double value = editor_selected(editor)->values[index];
    Property property = {field->name, "none", true, field->role != FIELD_LETTER, false};
    if (field->role != FIELD_LETTER) {
        text_format(property.value, sizeof property.value, "%g", value);
    } else if (value > 0) {
        text_format(property.value, sizeof property.value, "%c", letter_capital((int)value));
    }
    return property;
}

static Property level_property(const Level *level, LevelSetting setting)
{
    Property property = {LEVEL_SETTING_KEYWORDS[setting], "none", true, true, false};
    const double length = setting == SETTING_INK ? level->ink : level->par;
    if (setting == SETTING_NAME) {
        text_format(property.value, sizeof property.value, "%s", level->name);
        property.can_nudge = false;
        property.is_worth_editing = strcmp(level->name, EDITOR_BLANK_NAME) != 0;
    } else if (setting == SETTING_ECHO || setting == SETTING_NOCROSS) {
        const bool is_on = setting == SETTING_ECHO ? level->echoes : level->forbids_crossing;
        text_format(property.value, sizeof property.value, "%s", is_on ? "on" : "off");
        property.can_type = false;
    } else if (length > 0) {
        text_format(property.value, sizeof property.value, "%g", length);
    }
    return property;
}

Properties properties_get(const Editor *editor)
{
    _Static_assert((int)ELEMENT_VALUES_MAX <= (int)PROPERTIES_MAX, "a form holds every value");
    const Element *const element = editor_selected(editor);
    Properties properties = {.title = "Level", .cursor = editor->cursor, .count = SETTING_SOLUTION};
    if (element != NULL) {
        properties.title = element_type(element->kind)->keyword;
        properties.count = element_field_count(element->kind);
    }
    for (int i = 0; i < properties.count; i++) {
        properties.items[i] = element != NULL ? element_property(editor, i)
                                              : level_property(&editor->level, (LevelSetting)i);
    }
    return properties;
}

/* Ink or par: 0 for none, and otherwise at least 1. */
static void set_length(Level *level, LevelSetting setting, double value)
{
    const double length = value < 1 ? 0 : element_round(real_min(value, LEVEL_LENGTH_MAX));
    *(setting == SETTING_INK ? &level->ink : &level->par) = length;
}

static void nudge_level(Editor *editor, LevelSetting setting, int steps)
{
    Level *const level = &editor->level;
    if (setting == SETTING_ECHO) {
        level->echoes = !level->echoes;
    } else if (setting == SETTING_NOCROSS) {
        level->forbids_crossing = !level->forbids_crossing;
    } else if (setting != SETTING_NAME) {
        /* Coming up from none, it starts at a length worth having. */
        const double length = setting == SETTING_INK ? level->ink : level->par;
        const double proposed = editor_proposed_par(editor);
        const double first = proposed > 0 ? proposed : PLANE_WIDTH;
        set_length(level, setting, length == 0 && steps > 0 ? first : length + steps * LENGTH_STEP);
    }
}

static double step_of(const Field *field)
{
    if (field->role == FIELD_ANGLE) {
        return ANGLE_STEP;
    }
    const bool is_fine = field->role == FIELD_NUMBER && field->least > 0 && field->least < 1;
    return is_fine ? FINE_STEP : 1;
}

void property_nudge(Editor *editor, int index, int steps)
{
    if (editor_selected(editor) != NULL) {
        Element *const element = &editor->level.elements[editor->selection];
        element_set(element, index,
                    element->values[index] + steps * step_of(field_of(editor, index)));
    } else {
        nudge_level(editor, (LevelSetting)index, steps);
    }
    editor_commit(editor);
}

static bool type_name(Level *level, const char *text, Error *error)
{
    Buffer escaped = {0};
    lines_write_text(text, &escaped);
    Line line = line_of(buffer_text(&escaped));
    const bool is_blank = line_comment(&line).length == 0;
    const bool is_set = is_blank || level_read_name(level, &line, error);
    if (is_blank) {
        level->name[0] = '\0';
    }
    buffer_release(&escaped);
    return is_set;
}

static bool type_number(Editor *editor, int index, Line *line, Error *error)
{
    double value = 0;
    if (editor_selected(editor) != NULL) {
        const Field *const field = field_of(editor, index);
        if (!line_real(line, field->name, field->least, field->most, &value, error) ||
            !line_finish(line, error)) {
            return false;
        }
        element_set(&editor->level.elements[editor->selection], index, value);
        return true;
    }
    if (line_has_word(line) &&
        (!line_real(line, LEVEL_SETTING_KEYWORDS[index], 0, LEVEL_LENGTH_MAX, &value, error) ||
         !line_finish(line, error))) {
        return false;
    }
    set_length(&editor->level, (LevelSetting)index, value);
    return true;
}

bool property_type(Editor *editor, int index, const char *text, Error *error)
{
    Line line = line_of(text);
    const bool is_name = editor_selected(editor) == NULL && index == SETTING_NAME;
    const bool is_set =
        is_name ? type_name(&editor->level, text, error) : type_number(editor, index, &line, error);
    editor_commit(editor);
    return is_set;
}
