#include "ui/widgets/gallery.h"

#include "base/text.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "ui/widgets/widgets.h"

enum {
    BORDERS = 2,
    TILE_WIDTH_MIN = 11,
    TILE_WIDTH_MAX = 32,
    TILE_HEIGHT_MIN = 5,
};

static Area picture_within(const Frame *frame, int height)
{
    const int width = int_min(frame->grid.columns / registry_count(), TILE_WIDTH_MAX);
    return viewport_fit((Area){0, 0, width - BORDERS, height - BORDERS}).area;
}

int gallery_height(const Frame *frame, int room)
{
    return room < TILE_HEIGHT_MIN ? 1 : picture_within(frame, room).height + BORDERS;
}

static void draw_tile(Frame *frame, Area tile, const Game *game, bool is_chosen)
{
    if (tile.height > BORDERS) {
        const Area inside = {tile.column + 1, tile.row + 1, tile.width - BORDERS,
                             tile.height - BORDERS};
        widget_border(frame, tile, is_chosen ? STYLE_ACCENT : STYLE_FAINT);
        canvas_begin(frame->canvas, &frame->grid, viewport_fit(inside));
        game->picture(frame->canvas);
        canvas_finish(frame->canvas);
    }
    widget_button(frame, tile.column + (tile.width - text_width(game->title)) / 2 - 1,
                  tile.row + tile.height - 1, game->title, NO_ITEM, is_chosen);
}

void gallery_draw(Frame *frame, int row, int height, int chosen, int first_item)
{
    const int width =
        height > BORDERS ? picture_within(frame, height).width + BORDERS : TILE_WIDTH_MIN;
    const int left = (frame->grid.columns - width * registry_count()) / 2;
    for (int index = 0; index < registry_count(); index++) {
        const Area tile = {left + index * width, row, width, height};
        draw_tile(frame, tile, registry_game(index), index == chosen);
        if (first_item != NO_ITEM) {
            frame_mark_item(frame, tile, first_item + index);
        }
    }
}
