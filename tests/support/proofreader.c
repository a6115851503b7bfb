#include "support/proofreader.h"

#include <check.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/scalar.h"
#include "ui/widgets/prose.h"

enum {
    MARKS_MAX = 512
};

/* One thing that was done to the frame. */
typedef struct {
    TextChange change;
    Area area;
    char *text;
    bool is_under_dialog;
} TextMark;

struct Proofreader {
    TextWatcher watcher;
    Frame *frame;
    TextMark marks[MARKS_MAX];
    int count;
    Buffer faults;
};

static void report(Proofreader *reader, const char *kind, const TextMark *mark)
{
    buffer_print(&reader->faults, "%s at %d,%d: %.*s\n", kind, mark->area.column, mark->area.row,
                 (int)strcspn(mark->text, "\n"), mark->text);
}

static bool is_on_grid(const Grid *grid, int column, int row)
{
    return area_contains((Area){0, 0, grid->columns, grid->rows}, column, row);
}

/* Whether `place` is in a word of `text` that is the player's own, or is the path of a file. */
static bool is_in_own_word(const char *text, const char *place)
{
    const char *start = place;
    while (start > text && !isspace((unsigned char)start[-1])) {
        start--;
    }
    const char *const own = strstr(start, OWN_MARK);
    return *start == '/' || (own != NULL && own < start + strcspn(start, " \n"));
}

static bool loses_only_own_word(const char *text, int width)
{
    const char *const end = text + strlen(text);
    const char *lost = text;
    for (int kept = 1; kept < width && lost < end;) {
        kept += text_character_width(text_decode(&lost, end));
    }
    const char *const after = lost + strcspn(lost, " ");
    return width > 0 && is_in_own_word(text, lost) && after[strspn(after, " ")] == '\0';
}

/* Checks the room that a row of text has, and narrows its area to the cells that it will take. */
static void check_room(Proofreader *reader, TextMark *mark)
{
    const Grid *const grid = &reader->frame->grid;
    Area *const area = &mark->area;
    const int room = area->width;
    area->width = int_min(text_width(mark->text), room);
    if (!is_on_grid(grid, area->column, area->row) || area->column + area->width > grid->columns ||
        (text_width(mark->text) > room && !loses_only_own_word(mark->text, room))) {
        report(reader, "cut", mark);
        area->width = 0;
    }
    /* A lone mark such as a ▼ may be set into a border, and so may words between spaces. */
    for (int column = area->column; area->width > 1 && column < area->column + area->width;
         column++) {
        const Glyph glyph = grid_cell(grid, column, area->row)->glyph;
        if (glyph == U'│' || (glyph == U'─' && mark->text[0] != ' ') ||
            (glyph >= U'╭' && glyph <= U'╰')) {
            report(reader, "overdrawn", mark);
        }
    }
}

static void note(TextWatcher *watcher, TextChange change, Area area, const char *text)
{
    Proofreader *const reader = (Proofreader *)watcher;
    if (change == TEXT_COVERED ? area.height <= 0 : text[strspn(text, " ")] == '\0') {
        return;
    }
    if (reader->count == MARKS_MAX) {
        ck_abort_msg("a frame has too much text");
    }
    TextMark *const mark = &reader->marks[reader->count++];
    *mark = (TextMark){change, area, memory_copy_text(text), reader->frame->is_covered};
    if (change == TEXT_WRITTEN) {
        check_room(reader, mark);
    }
}

Proofreader *proofreader_begin(Frame *frame)
{
    Proofreader *const reader = memory_zeroed(1, sizeof *reader);
    reader->watcher.note = note;
    reader->frame = frame;
    frame->grid.watcher = &reader->watcher;
    return reader;
}

/* Whether the cells show the text, up to any ellipsis. */
static bool is_intact(const Grid *grid, const TextMark *mark)
{
    const char *text = mark->text;
    const char *const end = text + strlen(text);
    const int last = mark->area.column + mark->area.width - (text_width(text) > mark->area.width);
    for (int column = mark->area.column; column < last && text < end;) {
        const Glyph glyph = text_decode(&text, end);
        if (text_character_width(glyph) > 0 &&
            grid_cell(grid, column, mark->area.row)->glyph != glyph) {
            return false;
        }
        column += text_character_width(glyph);
    }
    return true;
}

/* A notice is the last thing to cover anything. */
static bool is_notice(const Proofreader *reader, const TextMark *cover)
{
    const TextMark *next = cover + 1;
    while (next < reader->marks + reader->count && next->change != TEXT_COVERED) {
        next++;
    }
    return reader->frame->has_notice && next == reader->marks + reader->count;
}

/* Whether a cover has taken away all of the text, alone or with the text that it adjoins. */
static bool is_erased(const Grid *grid, const TextMark *mark, const TextMark *cover)
{
    for (int column = mark->area.column; column < mark->area.column + mark->area.width; column++) {
        if (!area_contains(cover->area, column, mark->area.row) &&
            grid_cell(grid, column, mark->area.row)->glyph != ' ') {
            return false;
        }
    }
    return mark->area.row >= cover->area.row &&
           mark->area.row < cover->area.row + cover->area.height;
}

static void check_written(Proofreader *reader, const TextMark *mark)
{
    const Grid *const grid = &reader->frame->grid;
    for (const TextMark *later = mark + 1; later < reader->marks + reader->count; later++) {
        const bool overlaps = area_overlaps(mark->area, later->area);
        if (later->change == TEXT_WRITTEN && overlaps) {
            report(reader, "overdrawn", mark);
            return;
        }
        const bool may_hide =
            later->change == TEXT_COVERED &&
            (mark->is_under_dialog != later->is_under_dialog || is_notice(reader, later));
        if (may_hide && is_erased(grid, mark, later)) {
            return;
        }
        if (later->change == TEXT_COVERED && overlaps && !may_hide) {
            report(reader, "covered", mark);
            return;
        }
    }
    if (!is_intact(grid, mark)) {
        report(reader, "overdrawn", mark);
    }
}

static void check_cover(Proofreader *reader, const TextMark *mark)
{
    for (const TextMark *later = mark + 1; later < reader->marks + reader->count; later++) {
        if (later->change == TEXT_COVERED && area_overlaps(mark->area, later->area) &&
            !is_notice(reader, later)) {
            report(reader, "half hidden", mark);
        }
    }
}

/* Whether a line goes on with the sentence of the one before, or is indented to seem to. */
static bool has_hard_break(const char *text)
{
    for (const char *end = strchr(text, '\n'); end != NULL; end = strchr(end + 1, '\n')) {
        const bool has_term = end[1 + strcspn(end + 1, "\t\n")] == '\t';
        const bool is_open = end > text && (islower((unsigned char)end[-1]) || end[-1] == ',');
        const bool follows_text = end > text && end[-1] != '\n';
        if (!has_term &&
            ((is_open && islower((unsigned char)end[1])) || (follows_text && end[1] == ' '))) {
            return true;
        }
    }
    return false;
}

static bool ends_in_mid_word(const char *row, const char *prose)
{
    bool is_broken = false;
    for (const char *at = strstr(prose, row); at != NULL; at = strstr(at + 1, row)) {
        const char *const after = at + strlen(row);
        if (*after == '\0' || isspace((unsigned char)*after) || is_in_own_word(prose, after)) {
            return false;
        }
        is_broken = true;
    }
    return is_broken;
}

/* Rows that do not fit may be scrolled to, if a ▼ beside or under the last one says so. */
static void check_wrapped(Proofreader *reader, const TextMark *mark)
{
    const int bottom = mark->area.row + mark->area.height;
    bool scrolls = false;
    for (const TextMark *other = reader->marks; other < reader->marks + reader->count; other++) {
        scrolls |= strcmp(other->text, "▼") == 0 && other->area.row >= bottom - 1 &&
                   other->area.row <= bottom;
        if (other > mark && other->change == TEXT_WRITTEN &&
            area_overlaps(other->area, mark->area) && !mark->is_under_dialog &&
            ends_in_mid_word(other->text, mark->text)) {
            report(reader, "cut", other);
        }
    }
    if (prose_height(mark->text, mark->area.width) > mark->area.height && !scrolls) {
        report(reader, "cut", mark);
    }
    if (has_hard_break(mark->text)) {
        report(reader, "rewrapped", mark);
    }
}

void proofreader_finish(Proofreader *reader, Buffer *faults)
{
    static void (*const CHECKS[])(Proofreader *,
                                  const TextMark *) = {[TEXT_WRITTEN] = check_written,
                                                       [TEXT_WRAPPED] = check_wrapped,
                                                       [TEXT_COVERED] = check_cover};
    reader->frame->grid.watcher = NULL;
    for (int i = 0; i < reader->count; i++) {
        CHECKS[reader->marks[i].change](reader, &reader->marks[i]);
    }
    for (int i = 0; i < reader->count; i++) {
        free(reader->marks[i].text);
    }
    buffer_print(faults, "%s", buffer_text(&reader->faults));
    buffer_release(&reader->faults);
    free(reader);
}
