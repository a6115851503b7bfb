#include "ui/screens/pack_list.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/registry.h"
#include "store/folder.h"
#include "store/levels/pack_library.h"
#include "ui/dialogs/choice_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/list.h"
#include "ui/widgets/widgets.h"

enum {
    LIST_WIDTH_MAX = 76,
    ENTRY_ROWS = 3, /* a title, a line about it, and a gap */
    PICTURE_WIDTH_MIN = 18,
    PICTURE_ROWS_MIN = 6, /* with the border */
    PICTURES_MAX = 4,
    ITEM_DELETE = INT_MAX, /* the other items are entries */
};

typedef struct {
    Screen screen;
    Services *services;
    PackLibrary library;
    List list;
    PackOpener *open_pack;
} PackList;

static const LibraryEntry *focused(const PackList *view)
{
    return &view->library.entries[view->list.focus];
}

static const char *title_of(const LibraryEntry *entry)
{
    return entry->pack != NULL ? entry->pack->title : folder_name_in(entry->path);
}

static void read_library(PackList *view)
{
    pack_library_release(&view->library);
    view->library = pack_library_open(registry_game_with_levels(), view->services->is_kiosk);
    view->list.count = view->library.count;
    view->list.focus = int_min(view->list.focus, view->list.count - 1);
}

static Screen *open_map(const PackList *view)
{
    const LibraryEntry *const entry = focused(view);
    if (entry->pack == NULL) {
        services_notify(view->services, "%s:%d: %s", title_of(entry),
                        int_max(entry->problem.line, 1), entry->problem.cause);
        return NULL;
    }
    return view->open_pack(view->services, entry->pack);
}

static Screen *ask_before_deleting(const PackList *view)
{
    char question[120];
    text_format(question, sizeof question, "Delete %s? Your stars are kept.",
                title_of(focused(view)));
    return choice_screen_ask("Delete", question, "Keep it", NO_ITEM, "Delete it", ITEM_DELETE);
}

static Transition handle(Screen *screen, const Message *message)
{
    PackList *const view = (PackList *)screen;
    const Action action = message_action(message);
    if (message->item == ITEM_DELETE) {
        if (unlink(focused(view)->path) != 0) {
            services_notify(view->services, "Cannot delete it: %s", strerror(errno));
        }
        read_library(view);
        return STAY;
    }
    if (message->item != NO_ITEM || action_chooses(action)) {
        view->list.focus = message->item != NO_ITEM ? message->item : view->list.focus;
        return PUSH(open_map(view));
    }
    if (action == ACTION_UNDO && focused(view)->path != NULL) {
        return PUSH(ask_before_deleting(view));
    }
    list_move(&view->list, message);
    return action_dismisses(action) ? POP : STAY;
}

static void describe(const LibraryEntry *entry, char *text, size_t size)
{
    const Pack *const pack = entry->pack;
    if (pack == NULL) {
        text_format(text, size, "Not a valid pack: see line %d", int_max(entry->problem.line, 1));
        return;
    }
    const bool has_author = pack->author != NULL && pack->author[0] != '\0';
    text_format(text, size, "%d level%s%s%s%s", pack->count, pack->count == 1 ? "" : "s",
                entry->path == NULL ? ", built in" : "", has_author ? " by " : "",
                has_author ? pack->author : "");
}

static void draw_entry(const PackList *view, Frame *frame, int index, Area area)
{
    const LibraryEntry *const entry = &view->library.entries[index];
    const bool has_focus = index == view->list.focus;
    char stars[32] = "";
    char about[128];
    if (entry->pack != NULL) {
        text_format(stars, sizeof stars, "★ %d of %d",
                    store_pack_stars(view->services->store, entry->pack),
                    STARS_MAX * entry->pack->count);
    }
    describe(entry, about, sizeof about);
    const int stars_column = area.column + area.width - 1 - text_width(stars);
    grid_fill(&frame->grid, (Area){area.column, area.row, area.width, 1}, ' ',
              has_focus ? STYLE_SELECTED : STYLE_PLAIN);
    grid_write_within(&frame->grid, area.column + 1, area.row, stars_column - area.column - 2,
                      title_of(entry), has_focus ? STYLE_SELECTED : STYLE_STRONG);
    grid_write(&frame->grid, stars_column, area.row, stars,
               has_focus ? STYLE_SELECTED : STYLE_PRIZE);
    grid_write_within(&frame->grid, area.column + 1, area.row + 1, area.width - 2, about,
                      STYLE_MUTED);
    frame_mark_item(frame, area, index);
}

/* A few of the pack's levels, taken at even steps through it. */
static void draw_pictures(const Pack *pack, Frame *frame, Area area)
{
    const int places = int_min(area.width / PICTURE_WIDTH_MIN, PICTURES_MAX);
    const int count = int_min(places, pack->count);
    const int width = area.width / places;
    for (int i = 0; i < count; i++) {
        const int number = 1 + (2 * i + 1) * pack->count / (2 * count);
        const int column = area.column + (area.width - count * width) / 2 + i * width;
        const Area picture =
            viewport_fit((Area){column + 1, area.row + 1, width - 2, area.height - 2}).area;
        widget_border_around(frame, picture);
        widget_thumbnail(frame, picture, pack->game, pack_level(pack, number),
                         pack_scenery_of(pack, number));
    }
}

static void draw(Screen *screen, Frame *frame)
{
    PackList *const view = (PackList *)screen;
    const LibraryEntry *const entry = focused(view);
    const Offer offers[] = {
        {ACTION_CONFIRM, "open"}, {entry->path != NULL ? ACTION_UNDO : ACTION_NONE, "delete"}, {0}};
    widget_status_line(frame, "Packs", "", NULL, 1);
    widget_key_row(frame, offers);

    const Area body = frame_body(frame);
    const int width = int_min(body.width - 2, LIST_WIDTH_MAX);
    const int pictures =
        body.height > PICTURE_ROWS_MIN + 2 * ENTRY_ROWS + 1 ? PICTURE_ROWS_MIN + 1 : 0;
    const int shown = int_min((body.height - pictures - 1) / ENTRY_ROWS, view->list.count);
    const int top = body.row + (body.height - pictures - shown * ENTRY_ROWS + 1) / 2;
    const Area list = {(body.width - width) / 2, top + pictures, width, shown * ENTRY_ROWS - 1};
    if (pictures > 0 && entry->pack != NULL) {
        draw_pictures(entry->pack, frame, (Area){list.column, top, width, PICTURE_ROWS_MIN});
    }
    const int end = list_fit(&view->list, shown);
    for (int i = view->list.first; i < end; i++) {
        const int row = list.row + (i - view->list.first) * ENTRY_ROWS;
        draw_entry(view, frame, i, (Area){list.column, row, width, ENTRY_ROWS - 1});
    }
    list_mark_more(&view->list, frame, list);
}

static const char *help(const Screen *screen)
{
    if (((const PackList *)screen)->services->is_kiosk) {
        return "A pack is a set of levels with its own map, stars and scores.\n";
    }
    return "A pack is a set of levels with its own map, stars and scores. Make one in My levels.\n"
           "\n"
           "To add a friend's, play it once with\n"
           "  swerve arrow --pack FILE\n"
           "or put it, as NAME.pack, in swerve/packs under $XDG_DATA_HOME or else "
           "~/.local/share.\n";
}

static void release(Screen *screen)
{
    pack_library_release(&((PackList *)screen)->library);
}

static const ScreenType PACK_LIST = {
    .handle = handle,
    .draw = draw,
    .help = help,
    .release = release,
};

Screen *pack_list_create(Services *services, const char *path, PackOpener *open_pack)
{
    PackList *const view = memory_zeroed(1, sizeof *view);
    view->screen.type = &PACK_LIST;
    view->services = services;
    view->open_pack = open_pack;
    read_library(view);
    for (int i = 0; i < view->library.count; i++) {
        const char *const other = view->library.entries[i].path;
        view->list.focus = other != NULL && strcmp(other, path) == 0 ? i : view->list.focus;
    }
    return &view->screen;
}
