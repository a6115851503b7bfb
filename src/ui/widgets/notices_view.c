#include "ui/widgets/notices_view.h"

#include "base/text.h"
#include "core/scalar.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/prose.h"
#include "ui/widgets/widgets.h"

enum {
    NOTICE_ROWS_MAX = 8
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
    char bytes[16] = "?";
    if (link.counts_bytes) {
        text_format(bytes, sizeof bytes, "%d", link.bytes_per_second);
    }
    char figures[96];
    text_format(figures, sizeof figures, " %2d fps  %3s ms round trip  %6s B/s  tick %-5d ",
                link.frames_per_second, round_trip, bytes, round_clock);
    if (text_width(figures) > frame->grid.columns) {
        text_format(figures, sizeof figures, " %2d fps  %3s ms  %6s B/s ", link.frames_per_second,
                    round_trip, bytes);
    }
    const Style style = {&ROLE_MUTED, &ROLE_PANEL, 0};
    Area area = {frame->grid.columns - text_width(figures), 1, text_width(figures), 1};
    while (area.row < frame->grid.rows && grid_has_words_in(&frame->grid, area)) {
        area.row++;
    }
    if (area.row < frame->grid.rows) {
        grid_cover(&frame->grid, area, style);
        grid_write(&frame->grid, area.column, area.row, figures, style);
    }
}

void notices_draw_message(Frame *frame, const char *notice)
{
    const Style style = {&ROLE_PRIZE, NULL, ATTRIBUTE_REVERSE};
    const Area body = frame_body(frame);
    const int width = prose_width(notice, body.width - 4);
    const int rows = int_min(prose_height(notice, width), NOTICE_ROWS_MAX);
    const Area area = {(body.width - width) / 2, body.row + body.height - rows, width, rows};
    frame->has_notice |= rows > 0;
    grid_cover(&frame->grid, (Area){area.column - 1, area.row, width + 2, rows}, style);
    prose_draw(frame, area, notice, style, 0);
}

void notices_draw_whisper(Frame *frame, const char *whisper)
{
    const Style style = {&ROLE_PRIZE, &ROLE_PANEL, ATTRIBUTE_BOLD};
    const int row = frame->key_rows > 0 ? frame->grid.rows - 1 : 0;
    const Area area = {
        0, row,
        row > 0 ? frame->grid.columns : int_min(text_width(whisper) + 2, frame->grid.columns), 1};
    grid_cover(&frame->grid, area, style);
    grid_write_within(&frame->grid, 1, row, area.width - 2, whisper, style);
    frame_mark_item(frame, area, NO_ITEM);
}

void notices_draw_working(Frame *frame, int row, const char *work, int ticks)
{
    enum {
        TURN_TICKS = 8
    };
    if (frame->is_covered) {
        return;
    }
    static const char marks[] = "|/-\\";
    const Style style = {NULL, &ROLE_PANEL, ATTRIBUTE_BOLD};
    char words[80];
    text_format(words, sizeof words, " %c %s ", marks[ticks / TURN_TICKS % 4], work);
    Flow stop = {0};
    flow_add_offer(&stop, frame, (Offer){ACTION_CLOSE, "stop"});

    const int width = text_width(words) + flow_entry_width(&stop.entries[0]);
    const Area body = frame_body(frame);
    row = int_min(row, body.row + body.height - 1);
    const Area area = {(body.width - width) / 2, row, width, 1};
    grid_cover(&frame->grid, area, style);
    flow_entry_draw(&stop.entries[0], frame,
                    grid_write(&frame->grid, area.column, row, words, style), row, &ROLE_PANEL);
}
