#include "ui/screens/map_screen.h"

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "play/medals.h"
#include "ui/screens/course_screen.h"
#include "ui/screens/editor/editor_screen.h"
#include "ui/screens/packs/pack_list.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/list.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/widgets.h"

#define MEDAL "◉"

enum {
    TILES_ACROSS_MAX = 4,
    TILES_A_PAGE_MAX = 8,
    TILE_WIDTH_MIN = 20, /* for a level's number and name */
    PICTURE_HEIGHT_MIN = 4,
    TILE_TRIM = 3, /* rows that are not picture: two borders and the name */
    GAP_MAX = 2,   /* rows between the tabs and each row of tiles */
};

/* Hotspot items are level numbers, and after them the chapters' tabs. */
typedef struct {
    Screen screen;
    Services *services;
    const Pack *pack;
    int level;    /* the one with the focus */
    int frontier; /* the next level to clear, when the map was last looked at */
    int across;   /* tiles, as last drawn */
    int down;
    bool is_over_packs; /* so the key for that list goes back to it */
    PackMedals medals;
    Score bests[PACK_LEVELS_MAX];
    bool aces[PACK_LEVELS_MAX];
    OpenLevels open;
    int stars; /* on them all */
} Map;

static bool is_open(const Map *map, int level)
{
    return map->open.is_open[level - 1];
}

static bool has_medal(const Map *map, int level)
{
    const Score best = map->bests[level - 1];
    return medal_is_won(map->medals.lengths[level - 1], best.stars, best.length);
}

/* The level after the furthest one cleared. */
static int find_frontier(const Map *map)
{
    const int count = map->pack->count;
    int level = count;
    while (level > 0 && map->bests[level - 1].stars == 0) {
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
    return PUSH(course_screen_create(map->services, course_in_pack(map->pack, map->level)));
}

/* The levels that are shown together with `level`, which are all of one chapter. */
static Chapter page_of(const Map *map, int level)
{
    const int size = int_min(map->across * map->down, TILES_A_PAGE_MAX);
    Chapter page = map->pack->chapters[pack_chapter_of(map->pack, level)];
    page.first = level - (level - page.first) % size;
    page.last = int_min(page.first + size - 1, page.last);
    return page;
}

/* The level in the same place, or the nearest, on the page or in the chapter before or after. */
static int turn(const Map *map, int way, bool is_by_chapter)
{
    const Pack *const pack = map->pack;
    const Chapter from = is_by_chapter ? pack->chapters[pack_chapter_of(pack, map->level)]
                                       : page_of(map, map->level);
    const int next = int_wrap((way > 0 ? from.last + 1 : from.first - 1) - 1, pack->count) + 1;
    const Chapter to =
        is_by_chapter ? pack->chapters[pack_chapter_of(pack, next)] : page_of(map, next);
    return int_min(to.first + map->level - from.first, to.last);
}

/* The level that a message moves the focus to. */
static int next_focus(const Map *map, const Message *message)
{
    const Action action = message_action(message);
    const int pages = list_wheel_turn(message) + list_page_turn(message);
    if (pages != 0) {
        return turn(map, pages, false);
    }
    if (action == ACTION_CYCLE) {
        return turn(map, message->event.is_shifted ? -1 : 1, true);
    }
    const Vector way = action_direction(action);
    return int_wrap(map->level - 1 + (int)way.x + map->across * (int)way.y, map->pack->count) + 1;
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
    } else if (action_chooses(action)) {
        return play_level(map);
    } else if (action == ACTION_MODE) {
        return map->is_over_packs ? POP : PUSH(map_screen_list_packs(map->services, ""));
    } else if (action == ACTION_REVEAL) {
        return PUSH(
            editor_screen_create_copy(map->services, pack->game, pack_level(pack, map->level)));
    }
    map->level = next_focus(map, message);
    return action == ACTION_BACK ? POP : STAY;
}

static void draw_tabs(const Map *map, Frame *frame, Area area)
{
    const Pack *const pack = map->pack;
    Flow tabs = {0};
    for (int chapter = 0; chapter < pack->chapter_count; chapter++) {
        flow_add_button(&tabs, pack->chapters[chapter].name, pack->count + 1 + chapter,
                        chapter == pack_chapter_of(pack, map->level));
    }
    flow_draw_tabs(&tabs, frame, area);
}

/* The stars, any medal and the best length, set into the bottom border; and an ace, in the top. */
static void draw_score(const Map *map, Frame *frame, int level, Area tile)
{
    const Score best = map->bests[level - 1];
    const int row = tile.row + tile.height - 1;
    if (!is_open(map, level)) {
        grid_write(&frame->grid, tile.column + 1, row, " locked ", STYLE_FAINT);
        return;
    }
    grid_fill(&frame->grid, (Area){tile.column + 1, row, STARS_MAX + 2, 1}, ' ', STYLE_PLAIN);
    const int after_stars = widget_stars(frame, tile.column + 2, row, best.stars);
    if (has_medal(map, level)) {
        grid_write(&frame->grid, after_stars, row, " " MEDAL " ", STYLE_ACCENT);
    }
    if (map->aces[level - 1]) {
        grid_write(&frame->grid, tile.column + tile.width - 1 - text_width(" ace "), tile.row,
                   " ace ", STYLE_PRIZE);
    }
    if (best.stars > 0) {
        char length[16];
        text_format(length, sizeof length, " %.1f ", best.length / 10.0);
        grid_write(&frame->grid, tile.column + tile.width - 1 - text_width(length), row, length,
                   STYLE_MUTED);
    }
}

/* A locked level is drawn without colour, since a shape that is only paint cannot be faded. */
static void draw_picture(const Map *map, Frame *frame, int level, Area picture)
{
    const Look look = frame->grid.look;
    if (!is_open(map, level)) {
        frame->grid.look.theme = THEME_MONO;
        frame->grid.look.finish = FINISH_BLOCKS;
        frame->grid.look.has_palette = frame->grid.look.paints_paper = false;
    }
    widget_thumbnail(frame, picture, map->pack->game, pack_level(map->pack, level),
                     pack_scenery_of(map->pack, level));
    frame->grid.look = look;
    if (!is_open(map, level)) {
        grid_fade(&frame->grid, picture);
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
    const LevelFacts facts = game_level_facts(game, text);
    text_format(title, sizeof title, "%d %s", level, facts.name);
    if (text_width(title) > name.width && text_width(facts.name) <= name.width) {
        text_format(title, sizeof title, "%s", facts.name);
    }
    widget_border(frame, tile, has_focus ? STYLE_ACCENT : STYLE_FAINT);
    draw_picture(map, frame, level, picture);
    const Style unchosen = is_open(map, level) ? STYLE_PLAIN : STYLE_FAINT;
    grid_fill(&frame->grid, name, ' ', has_focus ? STYLE_SELECTED : unchosen);
    grid_write_centred(&frame->grid, name, title, has_focus ? STYLE_SELECTED : unchosen);
    if (has_focus) {
        grid_put_cursor(&frame->grid, name.column + int_max(name.width - text_width(title), 0) / 2,
                        name.row);
    }
    draw_score(map, frame, level, tile);
    frame_mark_item(frame, tile, level);
}

static Figures count_winnings(const Map *map)
{
    const Pack *const pack = map->pack;
    int offered = 0;
    int won = 0;
    for (int level = 1; level <= pack->count; level++) {
        offered += map->medals.lengths[level - 1] > 0;
        won += has_medal(map, level);
    }
    Figures figures = {0};
    if (offered > 0) {
        figures_add(&figures, won > 0 ? IMPORTANCE_HIGH : IMPORTANCE_LOW, MEDAL " %d of %d", won,
                    offered);
    }
    figures_add(&figures, IMPORTANCE_HIGH, "★ %d of %d", map->stars, STARS_MAX * pack->count);
    return figures;
}

static void draw_bars(const Map *map, Frame *frame)
{
    const Pack *const pack = map->pack;
    const int index = pack_chapter_of(pack, map->level);
    const Chapter *const chapter = &pack->chapters[index];
    const Figures figures = count_winnings(map);
    char title[160];
    if (pack == game_map(pack->game)) {
        const bool is_short = frame_is_narrow(frame); /* its tab names it too */
        text_format(title, sizeof title, "Chapter %d%s%s", index + 1, is_short ? "" : ": ",
                    is_short ? "" : chapter->name);
    } else {
        text_format(title, sizeof title, pack_has_author(pack) ? "%s · by %s" : "%s", pack->title,
                    pack->author);
    }
    widget_status_line(frame, pack->game->title, title, &figures, 1);

    const Chapter page = page_of(map, map->level);
    Offer offers[OFFERS_MAX] = {{ACTION_CONFIRM, "play"}};
    int count = 1;
    if (page.first != chapter->first || page.last != chapter->last) {
        offers[count++] = (Offer){ACTION_UP, "earlier"};
        offers[count++] = (Offer){ACTION_DOWN, "later"};
    } else if (pack->chapter_count > 1) {
        offers[count++] = (Offer){ACTION_CYCLE, "next chapter"};
    }
    offers[count++] = (Offer){ACTION_MODE, "packs"};
    offers[count] = (Offer){ACTION_REVEAL, "edit a copy"};
    widget_key_row(frame, offers);
}

static void draw(Screen *screen, Frame *frame)
{
    Map *const map = (Map *)screen;
    const int tile_rows = frame->grid.rows - (frame_is_narrow(frame) ? 4 : 3);
    map->across = int_clamp(frame->grid.columns / TILE_WIDTH_MIN, 1, TILES_ACROSS_MAX);
    map->down = int_clamp(tile_rows / (PICTURE_HEIGHT_MIN + TILE_TRIM), 1,
                          (TILES_A_PAGE_MAX + map->across - 1) / map->across);
    draw_bars(map, frame);

    const Area body = frame_body(frame);
    const Area room = {0, 0, body.width / map->across - 2,
                       (body.height - 1) / map->down - TILE_TRIM};
    const Area picture = viewport_fit(&frame->grid.look, room).area;
    const int width = int_clamp(picture.width + 6, TILE_WIDTH_MIN, room.width + 2);
    Band bands[1 + TILES_A_PAGE_MAX] = {{.rows = 1}}; /* the tabs, and each row of tiles */
    for (int i = 1; i <= map->down; i++) {
        bands[i].rows = picture.height + TILE_TRIM;
    }
    stack_lay_out(body, bands, 1 + map->down, GAP_MAX);

    const Chapter page = page_of(map, map->level);
    const int left = (body.width - int_min(map->across, page.last - page.first + 1) * width) / 2;
    draw_tabs(map, frame, bands[0].area);
    for (int place = 0; place <= page.last - page.first; place++) {
        const Area band = bands[1 + place / map->across].area;
        draw_tile(map, frame, page.first + place,
                  (Area){left + place % map->across * width, band.row, width, band.height});
    }
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Click a level, or choose with the arrows and Enter. Tab turns to the next chapter, and "
           "the wheel or a swipe to the next page.\n"
           "\n"
           "Clearing a level opens the next two. A copy of any level can be changed in the "
           "editor.\n"
           "\n"
           "★☆☆\treach the goal\n"
           "★★☆\twith every gem\n"
           "★★★\ton a path no longer than par\n" MEDAL "\tthe author's medal: shorter still\n"
           "ace\tthree stars at the first launch, with no hint\n";
}

static void set_covered(Screen *screen, bool is_covered)
{
    Map *const map = (Map *)screen;
    if (!is_covered) {
        map->stars = profile_pack(store_profile(map->services->store), map->pack, map->bests);
        map->open = course_open_levels(store_profile(map->services->store), map->pack);
    }
    for (int level = 1; !is_covered && level <= map->pack->count; level++) {
        map->aces[level - 1] =
            map->bests[level - 1].stars == STARS_MAX &&
            profile_has_ace(store_profile(map->services->store), map->pack, level);
    }
    if (find_frontier(map) != map->frontier) {
        map->level = map->frontier = find_frontier(map);
    }
}

static Transition tick(Screen *screen, int lag)
{
    (void)lag;
    medals_update(&((Map *)screen)->medals);
    return STAY;
}

static Activity activity(const Screen *screen)
{
    return (Activity){.is_moving = ((const Map *)screen)->medals.job != NULL, .is_paused = true};
}

static void release(Screen *screen)
{
    medals_release(&((Map *)screen)->medals);
}

static const ScreenType MAP_SCREEN = {
    .handle = handle,
    .draw = draw,
    .tick = tick,
    .activity = activity,
    .help = help,
    .set_covered = set_covered,
    .release = release,
};

Screen *map_screen_create(Services *services, const Pack *pack)
{
    Map *const map = memory_zeroed(1, sizeof *map);
    map->screen.type = &MAP_SCREEN;
    map->services = services;
    map->pack = pack;
    map->across = TILES_ACROSS_MAX;
    map->down = TILES_A_PAGE_MAX / TILES_ACROSS_MAX;
    set_covered(&map->screen, false);
    medals_open(&map->medals, pack);
    return &map->screen;
}

static Screen *open_from_list(Services *services, const Pack *pack)
{
    Screen *const screen = map_screen_create(services, pack);
    ((Map *)screen)->is_over_packs = true;
    return screen;
}

Screen *map_screen_list_packs(Services *services, const char *path)
{
    return pack_list_create(services, path, open_from_list);
}
