#include "ui/widgets/notices_view.h"

#include <string.h>

#include "base/text.h"
#include "core/scalar.h"
#include "ui/widgets/widgets.h"

enum {
    NOTICE_ROWS_MAX = 5
};

void notices_draw_too_small(Frame *frame)
{
    Grid *const grid = &frame->grid;
    char need[64];
    text_format(need, sizeof need, "%dx%d, need %dx%d", grid->columns, grid->rows,
                SCREEN_COLUMNS_MIN, SCREEN_ROWS_MIN);
    const int row = (grid->rows - 1) / 2;
    const char *const heading = grid->columns >= 20 ? "Terminal too small" : "too small";
    grid_write_centred(grid, (Area){0, row, grid->columns, 1}, heading, STYLE_STRONG);
    grid_write_centred(grid, (Area){0, row + 1, grid->columns, 1}, need, STYLE_MUTED);
}

void notices_draw_link(Frame *frame, Link link, int round_clock)
{
    char round_trip[16] = "?";
    if (link.is_answering) {
        text_format(round_trip, sizeof round_trip, "%d", link.round_trip_ms);
    }
    char figures[96];
    text_format(figures, sizeof figures, " %2d fps  %3s ms round trip  %6d B/s  tick %-5d ",
                link.frames_per_second, round_trip, link.bytes_per_second, round_clock);
    grid_write(&frame->grid, frame->grid.columns - text_width(figures), 1, figures,
               (Style){&ROLE_MUTED, &ROLE_PANEL, 0});
}

/* The bytes of `text` that go on a row of `width` cells: whole words, if there is one. */
static size_t row_length(const char *text, int width)
{
    const char *const end = text + strlen(text);
    const char *fits = text;
    const char *last_space = NULL;
    for (const char *next = text; next < end; fits = next) {
        last_space = *next == ' ' ? next : last_space;
        width -= int_max(1, text_character_width(text_decode(&next, end)));
        if (width < 0) {
            return (size_t)((last_space != NULL ? last_space + 1 : fits) - text);
        }
    }
    return (size_t)(end - text);
}

void notices_draw_message(Frame *frame, const char *notice)
{
    const Style style = {&ROLE_PRIZE, NULL, ATTRIBUTE_REVERSE};
    const int width = int_min(text_width(notice), frame->grid.columns - 4);
    size_t lengths[NOTICE_ROWS_MAX];
    int rows = 0;
    for (const char *rest = notice; *rest != '\0' && rows < NOTICE_ROWS_MAX; rows++) {
        lengths[rows] = row_length(rest, width);
        rest += lengths[rows];
    }
    const Area area = {(frame->grid.columns - width) / 2 - 1, frame->grid.rows - 1 - rows,
                       width + 2, rows};
    grid_fill(&frame->grid, area, ' ', style);
    for (int row = 0; row < rows; notice += lengths[row++]) {
        char text[256];
        text_clean(text, sizeof text, notice, lengths[row]);
        grid_write(&frame->grid, area.column + 1, area.row + row, text, style);
    }
}
