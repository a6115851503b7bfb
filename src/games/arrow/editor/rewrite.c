#include "games/arrow/editor/editor.h"

#include <string.h>

#include "games/arrow/level/syntax.h"

typedef struct {
    const Level *level;
    const Level *original;
    const char *ending; /* of the source's lines */
    bool is_written[LEVEL_SETTING_COUNT];
    Buffer *text;
    Buffer before; /* what the line in hand would be, written afresh, before and after the edits */
    Buffer after;
} Rewriter;

/* Writes the lines in `after`, with `comment` on the first. */
static void write_afresh(Rewriter *writer, Span comment)
{
    Lines lines = lines_open(buffer_text(&writer->after));
    for (Line line; lines_next_any(&lines, &line); comment.length = 0) {
        buffer_print(writer->text, "%.*s%s%.*s%s", (int)line.whole.length, line.whole.start,
                     comment.length > 0 ? "  " : "", (int)comment.length, comment.start,
                     writer->ending);
    }
    if (comment.length > 0) {
        buffer_print(writer->text, "%.*s%s", (int)comment.length, comment.start, writer->ending);
    }
    buffer_clear(&writer->after);
}

static const Element *element_on(const Level *level, int line)
{
    for (int i = 0; i < level->element_count; i++) {
        if (level->elements[i].line == line) {
            return &level->elements[i];
        }
    }
    return NULL;
}

static void write_line(Rewriter *writer, Line line)
{
    const LevelSetting setting = level_find_setting(line_keyword(&line));
    buffer_clear(&writer->before);
    if (setting < LEVEL_SETTING_COUNT) {
        level_write_setting(writer->original, setting, &writer->before);
        level_write_setting(writer->level, setting, &writer->after);
    } else if (element_on(writer->original, line.number) != NULL) {
        level_write_element(element_on(writer->original, line.number), &writer->before);
        if (element_on(writer->level, line.number) != NULL) {
            level_write_element(element_on(writer->level, line.number), &writer->after);
        }
    }

    if (strcmp(buffer_text(&writer->before), buffer_text(&writer->after)) == 0) {
        buffer_print(writer->text, "%.*s%s", (int)line.whole.length, line.whole.start,
                     writer->ending);
        buffer_clear(&writer->after);
        return;
    }
    if (setting < LEVEL_SETTING_COUNT) {
        /* A solution's first line carries the whole of the new one. */
        if (writer->is_written[setting]) {
            buffer_clear(&writer->after);
        }
        writer->is_written[setting] = true;
    }
    if (setting == SETTING_NAME) {
        line_rest(&line);
    }
    while (line_has_word(&line)) {
        line_word(&line);
    }
    write_afresh(writer, line_comment(&line));
}

static void write_new_setting(Rewriter *writer, LevelSetting setting)
{
    buffer_clear(&writer->before);
    level_write_setting(writer->original, setting, &writer->before);
    if (writer->before.length == 0) {
        level_write_setting(writer->level, setting, &writer->after);
        write_afresh(writer, (Span){"", 0});
    }
}

static void write_new_elements(Rewriter *writer)
{
    for (int i = 0; i < writer->level->element_count; i++) {
        if (writer->level->elements[i].line == 0) {
            level_write_element(&writer->level->elements[i], &writer->after);
            write_afresh(writer, (Span){"", 0});
        }
    }
}

/* The line that new settings go after: the name if that comes next after the header. */
static int find_head_end(const char *source)
{
    Lines lines = lines_open(source);
    Line line;
    lines_next(&lines, &line);
    const int header = line.number;
    const bool is_named =
        lines_next(&lines, &line) && level_find_setting(line_keyword(&line)) == SETTING_NAME;
    return is_named ? line.number : header;
}

void rewrite_level(const char *source, const Level *original, const Level *level, Buffer *text)
{
    Rewriter writer = {
        .level = level, .original = original, .ending = lines_ending(source), .text = text};
    const int head_end = find_head_end(source);
    const int count = original->element_count;
    const int body_end = count > 0 ? original->elements[count - 1].line : head_end;
    Lines lines = lines_open(source);
    for (Line line; lines_next_any(&lines, &line);) {
        write_line(&writer, line);
        for (LevelSetting setting = 0; line.number == head_end && setting < SETTING_SOLUTION;
             setting++) {
            write_new_setting(&writer, setting);
        }
        if (line.number == body_end) {
            write_new_elements(&writer);
        }
    }
    write_new_setting(&writer, SETTING_SOLUTION);

    buffer_release(&writer.before);
    buffer_release(&writer.after);
}
