#include "ui/widgets/gallery.h"

#include "base/text.h"
#include "core/scalar.h"
#include "ui/widgets/flow.h"
#include "ui/widgets/medal_view.h"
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

Gallery gallery_of_games(int chosen, int first_item)
{
    Gallery gallery = {.count = registry_count(), .chosen = chosen, .first_item = first_item};
    for (int index = 0; index < gallery.count; index++) {
        GalleryTile *const tile = &gallery.tiles[index];
        text_format(tile->title.text, sizeof tile->title.text, "%s", registry_game(index)->title);
        tile->picture = registry_game(index)->modes[0].picture;
    }
    return gallery;
}

/* A title may lose its margins, but must not cover a corner. */
static int least_tile_width(const Gallery *gallery)
{
    int width = TILE_WIDTH_MIN;
    for (int index = 0; index < gallery->count; index++) {
        width = int_max(width, text_width(gallery->tiles[index].title.text) + BORDERS);
    }
    return width;
}

/* The fewest rows of tiles that give the largest pictures in `room` rows. */
static Tiling tile_within(const Gallery *gallery, const Frame *frame, int room)
{
    Tiling best = {0};
    for (int down = 1; down <= gallery->count && room / down >= TILE_HEIGHT_MIN; down++) {
        const int across = (gallery->count + down - 1) / down;
        const int width = int_min(frame->grid.columns / across, TILE_WIDTH_MAX);
        const Area picture =
            viewport_fit(&frame->grid.look, (Area){0, 0, width - BORDERS, room / down - BORDERS})
                .area;
        if (picture.width + BORDERS >= least_tile_width(gallery) &&
            picture.width + BORDERS > best.width) {
            best = (Tiling){across, down, picture.width + BORDERS, picture.height + BORDERS};
        }
    }
    return best;
}

static Flow list_titles(const Gallery *gallery)
{
    Flow titles = {0};
    for (int index = 0; index < gallery->count; index++) {
        flow_add_button(&titles, gallery->tiles[index].title.text,
                        gallery->first_item != NO_ITEM ? gallery->first_item + index : NO_ITEM,
                        index == gallery->chosen);
    }
    return titles;
}

bool gallery_has_pictures(const Gallery *gallery, const Frame *frame, int room)
{
    return tile_within(gallery, frame, room).down > 0;
}

int gallery_height(const Gallery *gallery, const Frame *frame, int room)
{
    const Tiling tiling = tile_within(gallery, frame, room);
    const Flow titles = list_titles(gallery);
    return tiling.down > 0
               ? tiling.down * tiling.height
               : int_clamp(flow_height(&titles, frame->grid.columns), 1, int_max(room, 1));
}

/* `border` is the top one, between its corners. */
static void draw_winnings(Frame *frame, Area border, const GalleryTile *tile)
{
    if (tile->has_medals) {
        border.width -= MEDAL_COUNT + 2;
        widget_styled_button(frame, border.column + border.width, border.row,
                             medal_marks(tile->medal), NO_ITEM, medal_style(tile->medal));
    }
    if (tile->note[0] != '\0' && text_width(tile->note) + 2 <= border.width) {
        widget_styled_button(frame, border.column, border.row, tile->note, NO_ITEM, STYLE_PRIZE);
    }
}

static void draw_tile(Frame *frame, Area area, const FlowEntry *title, const GalleryTile *tile)
{
    const Area inside = {area.column + 1, area.row + 1, area.width - BORDERS,
                         area.height - BORDERS};
    widget_border(frame, area, title->is_selected ? STYLE_ACCENT : STYLE_FAINT);
    canvas_begin(frame->canvas, &frame->grid, viewport_fit(&frame->grid.look, inside));
    tile->picture(frame->canvas);
    canvas_finish(frame->canvas);
    draw_winnings(frame, (Area){inside.column, area.row, inside.width, 1}, tile);

    const Style style = title->is_selected ? STYLE_SELECTED : STYLE_PLAIN;
    const int width = int_min(text_width(title->label) + 2, inside.width);
    const Area label = {area.column + (area.width - width) / 2, inside.row + inside.height, width,
                        1};
    grid_fill(&frame->grid, label, ' ', style);
    grid_write_centred(&frame->grid, label, title->label, style);
    if (title->is_selected) {
        grid_put_cursor(&frame->grid, label.column + (width - text_width(title->label)) / 2,
                        label.row);
    }
    frame_mark_item(frame, area, title->item);
}

void gallery_draw(const Gallery *gallery, Frame *frame, Area area)
{
    const Tiling tiling = tile_within(gallery, frame, area.height);
    const Flow titles = list_titles(gallery);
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
        draw_tile(frame, tile, &titles.entries[index], &gallery->tiles[index]);
    }
}
