#include "ui/screens/map_screen.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "ui/play/play_screen.h"
#include "ui/widgets/widgets.h"

enum {
    TILES_ACROSS = 4,
    TILES_DOWN = 2,
    TILES_A_PAGE = TILES_ACROSS * TILES_DOWN,
    TILE_TRIM = 3, /* rows that are not picture: two borders and the name */
};

/* Hotspot items are level numbers, and after them the chapters' tabs. */
typedef struct {
    Screen screen;
    Services *services;
    const Pack *pack;
    int level;    /* the one with the focus */
    int frontier; /* the next level to clear, when the map was last looked at */
} Map;

static bool is_open(const Map *map, int level)
{
    return store_level_is_open(map->services->store, map->pack, level);
}

/* The level after the furthest one cleared. */
static int find_frontier(const Map *map)
{
    const int count = map->pack->count;
    int level = count;
    while (level > 0 && store_level_best(map->services->store, map->pack, level).stars == 0) {
        level--;
    }
    return int_min(level + 1, count);
}

static Transition play_level(const Map *map)
{
    if (!is_open(map, map->level)) {
        services_notify(map->services, "Locked: clear one of the two levels before it");
        return STAY;
    }
    return PUSH(play_screen_create(map->services, source_pack(map->pack, map->level)));
}

/* How far a message moves the focus, in levels. */
static int focus_step(const Message *message)
{
    const Event *const event = &message->event;
    const Action action = message_action(message);
    if (event->kind == EVENT_WHEEL) {
        return event->key == KEYCODE_UP ? -TILES_A_PAGE : TILES_A_PAGE;
    }
    if (action == ACTION_CYCLE) {
        return event->is_shifted ? -TILES_A_PAGE : TILES_A_PAGE;
    }
    if (event->kind == EVENT_KEY && action == ACTION_NONE) {
        return TILES_A_PAGE * ((event->key == KEYCODE_PAGE_DOWN) - (event->key == KEYCODE_PAGE_UP));
    }
    const Vector way = action_direction(action);
    return (int)way.x + TILES_ACROSS * (int)way.y;
}

static Transition handle(Screen *screen, const Message *message)
{
    Map *const map = (Map *)screen;
    const Pack *const pack = map->pack;
    const Action action = message_action(message);
    if (message->item > pack->count) {
        map->level = pack->chapters[message->item - pack->count - 1].first;
    } else if (message->item != NO_ITEM) {
        map->level = message->item;
        return play_level(map);
    } else if (action == ACTION_TAP || action == ACTION_CONFIRM) {
        return play_level(map);
    }
    map->level = int_wrap(map->level - 1 + focus_step(message), pack->count) + 1;
    return action == ACTION_BACK ? POP : STAY;
}

static void draw_tabs(const Map *map, Frame *frame, int row)
{
    const Pack *const pack = map->pack;
    const int gap = frame->grid.columns >= 80 ? 3 : 1;
    int width = -gap;
    for (int chapter = 0; chapter < pack->chapter_count; chapter++) {
        width += text_width(pack->chapters[chapter].name) + 2 + gap;
    }
    int column = (frame->grid.columns - width) / 2;
    for (int chapter = 0; chapter < pack->chapter_count; chapter++) {
        const bool is_shown = chapter == pack_chapter_of(pack, map->level);
        column = gap + widget_button(frame, column, row, pack->chapters[chapter].name,
                                     pack->count + 1 + chapter, is_shown);
    }
}

/* The stars and the best length, set into the bottom border. */
static void draw_merit(const Map *map, Frame *frame, int level, Area tile)
{
    const Merit best = store_level_best(map->services->store, map->pack, level);
    const int row = tile.row + tile.height - 1;
    if (!is_open(map, level)) {
        grid_write(&frame->grid, tile.column + 1, row, " locked ", STYLE_FAINT);
        return;
    }
    grid_fill(&frame->grid, (Area){tile.column + 1, row, STARS_MAX + 2, 1}, ' ', STYLE_PLAIN);
    widget_stars(frame, tile.column + 2, row, best.stars);
    if (best.stars > 0) {
        char length[16];
        text_format(length, sizeof length, " %.1f ", best.length / 10.0);
        grid_write(&frame->grid, tile.column + tile.width - 1 - text_width(length), row, length,
                   STYLE_MUTED);
    }
}

static void draw_tile(const Map *map, Frame *frame, int level, Area tile)
{
    const Game *const game = map->pack->game;
    const char *const text = pack_level(map->pack, level);
    const bool has_focus = level == map->level;
    const Area name = {tile.column + 1, tile.row + tile.height - 2, tile.width - 2, 1};
    const Area picture = {name.column, tile.row + 1, name.width, tile.height - TILE_TRIM};
    char title[96];
    text_format(title, sizeof title, "%d %s", level, game_level_facts(game, text).name);
    widget_border(frame, tile, has_focus ? STYLE_ACCENT : STYLE_FAINT);
    widget_thumbnail(frame, picture, game, text);
    if (!is_open(map, level)) {
        grid_fade(&frame->grid, picture);
    }
    const Style unchosen = is_open(map, level) ? STYLE_PLAIN : STYLE_FAINT;
    grid_fill(&frame->grid, name, ' ', has_focus ? STYLE_SELECTED : unchosen);
    grid_write_centred(&frame->grid, name, title, has_focus ? STYLE_SELECTED : unchosen);
    draw_merit(map, frame, level, tile);
    frame_mark_item(frame, tile, level);
}

static void draw(Screen *screen, Frame *frame)
{
    static const Offer offers[] = {{ACTION_CONFIRM, "play"}, {ACTION_CYCLE, "next chapter"}, {0}};
    const Map *const map = (Map *)screen;
    const Pack *const pack = map->pack;
    const int chapter = pack_chapter_of(pack, map->level);
    const int first = map->level - (map->level - pack->chapters[chapter].first) % TILES_A_PAGE;
    const int last = int_min(first + TILES_A_PAGE - 1, pack->chapters[chapter].last);

    char title[64];
    Figures figures = {0};
    text_format(title, sizeof title, "Chapter %d: %s", chapter + 1, pack->chapters[chapter].name);
    figures_add(&figures, IMPORTANCE_HIGH, "★ %d of %d",
                store_pack_stars(map->services->store, pack), STARS_MAX * pack->count);
    widget_status_line(frame, pack->game->title, title, &figures, 1);
    widget_key_row(frame, offers);

    const Area body = frame_body(frame);
    const Area room = {0, 0, body.width / TILES_ACROSS - 2,
                       (body.height - 1) / TILES_DOWN - TILE_TRIM};
    const Area picture = viewport_fit(room).area;
    const int width = int_min(room.width, picture.width + 4) + 2;
    const int height = picture.height + TILE_TRIM;
    const int spare = body.height - 1 - TILES_DOWN * height;
    const int gap = int_min(spare / 4, 2);
    const int top = body.row + (spare - 2 * gap + 1) / 2;
    const int left = (body.width - TILES_ACROSS * width) / 2;
    draw_tabs(map, frame, top);
    for (int level = first; level <= last; level++) {
        const int place = level - first;
        const Area tile = {left + place % TILES_ACROSS * width,
                           top + 1 + gap + place / TILES_ACROSS * (height + gap), width, height};
        draw_tile(map, frame, level, tile);
    }
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Click a level, or choose with the arrows and Enter.\n"
           "Tab or the mouse wheel turns to the next chapter.\n"
           "\n"
           "Clearing a level opens the next two.\n"
           "\n"
           "★☆☆   reach the goal\n"
           "★★☆   with every gem\n"
           "★★★   on a path no longer than par\n";
}

static void set_covered(Screen *screen, bool is_covered)
{
    Map *const map = (Map *)screen;
    if (!is_covered && find_frontier(map) != map->frontier) {
        map->level = map->frontier = find_frontier(map);
    }
}

static const ScreenType MAP_SCREEN = {
    .handle = handle,
    .draw = draw,
    .help = help,
    .set_covered = set_covered,
};

Screen *map_screen_create(Services *services, const Pack *pack)
{
    Map *const map = memory_zeroed(1, sizeof *map);
    map->screen.type = &MAP_SCREEN;
    map->services = services;
    map->pack = pack;
    map->level = map->frontier = find_frontier(map);
    return &map->screen;
}
