#include "ui/widgets/prose.h"

#include <string.h>

#include "base/text.h"
#include "core/scalar.h"

enum {
    TERM_GAP = 2,
    TERM_SIZE = 64,
    ROW_SIZE = 1024,
};

/* Reads a text row by row. */
typedef struct {
    const char *rest;
    int width;
    int term_width; /* of the widest, with its gap */
    bool is_mid_paragraph;

    /* The row last read. */
    char term[TERM_SIZE];
    int indent;
    char words[ROW_SIZE];
} Wrapper;

/* Copies the term that opens `paragraph`, if any, and returns where the rest of it begins. */
static const char *take_term(const char *paragraph, char term[TERM_SIZE])
{
    const size_t length = strcspn(paragraph, "\t\n");
    const bool has_term = paragraph[length] == '\t';
    text_clean(term, TERM_SIZE, paragraph, has_term ? length : 0);
    return has_term ? paragraph + length + 1 : paragraph;
}

static Wrapper wrap(const char *text, int width)
{
    Wrapper wrapper = {.rest = text, .width = width};
    while (*text != '\0') {
        take_term(text, wrapper.term);
        wrapper.term_width = int_max(wrapper.term_width, text_width(wrapper.term) + TERM_GAP);
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return wrapper;
}

/* Where a row of `width` cells ends: after a whole word if one fits, and never at its start. */
static const char *find_row_end(const char *text, int width)
{
    const char *const end = text + strcspn(text, "\n");
    const char *last_space = NULL;
    for (const char *next = text; next < end;) {
        const char *const character = next;
        last_space = *next == ' ' ? next : last_space;
        const int cells = text_character_width(text_decode(&next, end));
        width -= cells < 0 ? 1 : cells;
        if (width < 0 && character > text) {
            return last_space != NULL ? last_space : character;
        }
    }
    return end;
}

static bool next_row(Wrapper *wrapper)
{
    const char *start = wrapper->rest;
    if (*start == '\0') {
        return false;
    }
    wrapper->term[0] = '\0';
    if (!wrapper->is_mid_paragraph) {
        start = take_term(start, wrapper->term);
        wrapper->indent = start != wrapper->rest ? wrapper->term_width : 0;
    }
    const char *end = find_row_end(start, wrapper->width - wrapper->indent);
    text_clean(wrapper->words, sizeof wrapper->words, start, (size_t)(end - start));
    end += strspn(end, " ");
    wrapper->is_mid_paragraph = *end != '\n';
    wrapper->rest = end + (*end == '\n');
    return true;
}

int prose_height(const char *text, int width)
{
    int rows = 0;
    for (Wrapper wrapper = wrap(text, width); next_row(&wrapper);) {
        rows++;
    }
    return rows;
}

int prose_width(const char *text, int width)
{
    int widest = 0;
    for (Wrapper wrapper = wrap(text, width); next_row(&wrapper);) {
        widest = int_max(widest, wrapper.indent + text_width(wrapper.words));
    }
    return widest;
}

void prose_draw(Frame *frame, Area area, const char *text, Style style, int skipped)
{
    const Style term = {style.ink, style.paper, style.attributes | ATTRIBUTE_BOLD};
    grid_note(&frame->grid, TEXT_WRAPPED,
              (Area){area.column, area.row - skipped, area.width, area.height + skipped}, text);
    Wrapper wrapper = wrap(text, area.width);
    for (int row = -skipped; row < area.height && next_row(&wrapper); row++) {
        if (row >= 0) {
            grid_write(&frame->grid, area.column, area.row + row, wrapper.term, term);
            grid_write(&frame->grid, area.column + wrapper.indent, area.row + row, wrapper.words,
                       style);
        }
    }
}

int prose_draw_centred(Frame *frame, Area area, const char *text, Style style)
{
    grid_note(&frame->grid, TEXT_WRAPPED, area, text);
    /* Rows of about one length look better than a full row over a lone word. */
    const int rows = prose_height(text, area.width);
    int width = area.width;
    while (rows > 1 && width > area.width / 2 && prose_height(text, width - 1) == rows) {
        width--;
    }
    const int end = area.row + area.height;
    for (Wrapper wrapper = wrap(text, width); area.row < end && next_row(&wrapper); area.row++) {
        grid_write_centred(&frame->grid, area, wrapper.words, style);
    }
    return area.row;
}
