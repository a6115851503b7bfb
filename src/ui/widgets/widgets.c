#include "ui/widgets/widgets.h"

#include "base/text.h"
#include "core/scalar.h"
#include "round/contest.h"

int widget_button(Frame *frame, int column, int row, const char *label, int item, bool is_selected)
{
    return widget_styled_button(frame, column, row, label, item,
                                is_selected ? STYLE_SELECTED : STYLE_PLAIN);
}

int widget_styled_button(Frame *frame, int column, int row, const char *label, int item,
                         Style style)
{
    const Area area = {column, row, text_width(label) + 2, 1};
    grid_fill(&frame->grid, area, ' ', style);
    grid_write(&frame->grid, column + 1, row, label, style);
    frame_mark_item(frame, area, item);
    return column + area.width;
}

void widget_border(Frame *frame, Area area, Style style)
{
    Grid *const grid = &frame->grid;
    const int right = area.column + area.width - 1;
    const int bottom = area.row + area.height - 1;
    grid_fill(grid, (Area){area.column, area.row, area.width, 1}, U'─', style);
    grid_fill(grid, (Area){area.column, bottom, area.width, 1}, U'─', style);
    grid_fill(grid, (Area){area.column, area.row, 1, area.height}, U'│', style);
    grid_fill(grid, (Area){right, area.row, 1, area.height}, U'│', style);
    grid_fill(grid, (Area){area.column, area.row, 1, 1}, U'╭', style);
    grid_fill(grid, (Area){right, area.row, 1, 1}, U'╮', style);
    grid_fill(grid, (Area){area.column, bottom, 1, 1}, U'╰', style);
    grid_fill(grid, (Area){right, bottom, 1, 1}, U'╯', style);
}

void widget_border_around(Frame *frame, Area picture)
{
    widget_border(
        frame, (Area){picture.column - 1, picture.row - 1, picture.width + 2, picture.height + 2},
        STYLE_FAINT);
}

void widget_box(Frame *frame, Area area, const char *title, Style style)
{
    Grid *const grid = &frame->grid;
    grid_cover(grid, area, STYLE_PLAIN);
    frame_mark_item(frame, area, NO_ITEM);
    widget_border(frame, area, style);
    if (title != NULL) {
        char padded[128];
        text_format(padded, sizeof padded, " %s ", title);
        style.attributes |= ATTRIBUTE_BOLD;
        grid_write_centred(grid, (Area){area.column + 1, area.row, area.width - 2, 1}, padded,
                           style);
    }
}

Area widget_centred(const Frame *frame, int width, int height)
{
    width = int_min(width, frame->grid.columns);
    height = int_min(height, frame->grid.rows);
    return (Area){(frame->grid.columns - width) / 2, (frame->grid.rows - height) / 2, width,
                  height};
}

int widget_stars(Frame *frame, int column, int row, int earned)
{
    for (int star = 0; star < STARS_MAX; star++) {
        column = star < earned ? grid_write(&frame->grid, column, row, "★", STYLE_PRIZE)
                               : grid_write(&frame->grid, column, row, "☆", STYLE_MUTED);
    }
    return column;
}

void widget_thumbnail(Frame *frame, Area area, const Game *game, const char *level, int chapter)
{
    canvas_begin(frame->canvas, &frame->grid, viewport_fit(&frame->grid.look, area));
    game->levels->preview(level, chapter, frame->canvas);
    canvas_finish(frame->canvas);
}
