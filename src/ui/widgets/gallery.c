#include "ui/widgets/gallery.h"

#include "base/text.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/widgets.h"

enum {
    BORDERS = 2,
    TILE_WIDTH_MIN = 10,
    TILE_WIDTH_MAX = 32,
    TILE_HEIGHT_MIN = 5,
};

/* All zero where there is no room for pictures. */
typedef struct {
    int across;
    int down;
    int width; /* of one tile */
    int height;
} Tiling;

/* The fewest rows of tiles that give the largest pictures in `room` rows. */
static Tiling tile_within(const Frame *frame, int room)
{
    Tiling best = {0};
    for (int down = 1; down <= registry_count() && room / down >= TILE_HEIGHT_MIN; down++) {
        const int across = (registry_count() + down - 1) / down;
        const int width = int_min(frame->grid.columns / across, TILE_WIDTH_MAX);
        const Area picture =
            viewport_fit(&frame->grid.look, (Area){0, 0, width - BORDERS, room / down - BORDERS})
                .area;
        if (width >= TILE_WIDTH_MIN && picture.width + BORDERS > best.width) {
            best = (Tiling){across, down, picture.width + BORDERS, picture.height + BORDERS};
        }
    }
    return best;
}

static Flow list_titles(int chosen, int first_item)
{
    Flow titles = {0};
    for (int index = 0; index < registry_count(); index++) {
        flow_add_button(&titles, registry_game(index)->title,
                        first_item != NO_ITEM ? first_item + index : NO_ITEM, index == chosen);
    }
    return titles;
}

int gallery_height(const Frame *frame, int room)
{
    const Tiling tiling = tile_within(frame, room);
    const Flow titles = list_titles(NO_ITEM, NO_ITEM);
    return tiling.down > 0
               ? tiling.down * tiling.height
               : int_clamp(flow_height(&titles, frame->grid.columns), 1, int_max(room, 1));
}

bool gallery_has_pictures(const Frame *frame, int room)
{
    return tile_within(frame, room).down > 0;
}

static void draw_tile(Frame *frame, Area tile, const FlowEntry *title, const Game *game)
{
    const Area inside = {tile.column + 1, tile.row + 1, tile.width - BORDERS,
                         tile.height - BORDERS};
    widget_border(frame, tile, title->is_selected ? STYLE_ACCENT : STYLE_FAINT);
    canvas_begin(frame->canvas, &frame->grid, viewport_fit(&frame->grid.look, inside));
    game->modes[0].picture(frame->canvas);
    canvas_finish(frame->canvas);

    /* A title loses its margins before it covers a corner. */
    const Style style = title->is_selected ? STYLE_SELECTED : STYLE_PLAIN;
    const int width = int_min(text_width(title->label) + 2, inside.width);
    const Area label = {tile.column + (tile.width - width) / 2, inside.row + inside.height, width,
                        1};
    grid_fill(&frame->grid, label, ' ', style);
    grid_write_centred(&frame->grid, label, title->label, style);
    if (title->is_selected) {
        grid_put_cursor(&frame->grid, label.column + (width - text_width(title->label)) / 2,
                        label.row);
    }
    frame_mark_item(frame, tile, title->item);
}

void gallery_draw(Frame *frame, Area area, int chosen, int first_item)
{
    const Tiling tiling = tile_within(frame, area.height);
    const Flow titles = list_titles(chosen, first_item);
    if (tiling.down == 0 && flow_height(&titles, area.width) > area.height) {
        flow_draw_tabs(&titles, frame, area);
    } else if (tiling.down == 0) {
        flow_draw(&titles, frame, area);
    }
    for (int index = 0; tiling.down > 0 && index < titles.count; index++) {
        const int place = index % tiling.across;
        const int in_row = int_min(tiling.across, titles.count - (index - place));
        const Area tile = {(area.width - in_row * tiling.width) / 2 + place * tiling.width,
                           area.row + index / tiling.across * tiling.height, tiling.width,
                           tiling.height};
        draw_tile(frame, tile, &titles.entries[index], registry_game(index));
    }
}
