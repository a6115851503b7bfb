#include "ui/screens/packs/pack_list.h"

#include <limits.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "store/file.h"
#include "store/folder.h"
#include "store/levels/pack_library.h"
#include "ui/dialogs/choice_screen.h"
#include "ui/screens/packs/pack_adder.h"
#include "ui/screens/rooms/room_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/table.h"

enum {
    LIST_WIDTH_MAX = 76,
    ENTRY_ROWS = 3, /* a title, a line about it, and a gap */
    PICTURE_WIDTH_MIN = 18,
    PICTURE_ROWS_MIN = 6, /* with the border */
    PICTURES_MAX = 4,

    /* The items below these are entries. */
    ITEM_DELETE = INT_MAX,
    ITEM_ADD = ITEM_DELETE - 1,
    ITEM_RECEIVED = ITEM_ADD - CHOICES_MAX, /* plus an index into those files */
};

typedef struct {
    Screen screen;
    Services *services;
    PackLibrary library;
    List list;
    PackOpener *open_pack;
    Paths received; /* the files that were last offered for adding */
} PackList;

static const LibraryEntry *focused(const PackList *view)
{
    return pack_library_read(&view->library, view->list.focus);
}

static bool is_own(const LibraryEntry *entry)
{
    return entry->path != NULL && !entry->is_shared;
}

static const char *title_of(const LibraryEntry *entry)
{
    return entry->pack != NULL ? entry->pack->title : folder_name_in(entry->path);
}

/* The focus goes to the pack at `path`, if there is one. */
static void read_library(PackList *view, const char *path)
{
    pack_library_release(&view->library);
    view->library =
        pack_library_open(view->services->puzzle, store_shared_folder(view->services->store),
                          view->services->is_kiosk);
    view->list.count = view->library.count;
    view->list.focus = int_min(view->list.focus, view->list.count - 1);
    for (int i = 0; i < view->library.count; i++) {
        const char *const other = view->library.entries[i].path;
        view->list.focus = other != NULL && strcmp(other, path) == 0 ? i : view->list.focus;
    }
}

static Transition show_new_pack(void *view, const char *path)
{
    read_library(view, path);
    return POP;
}

static Screen *ask_for_pack(PackList *view, const char *path, const Message *pasted)
{
    return pack_adder_create(view->services, path, pasted, show_new_pack, view);
}

/* Offers the files that are at hand, since a path is slow to type, and slower by mouse. */
static Screen *offer_received(PackList *view)
{
    paths_release(&view->received);
    view->received = pack_library_find_received();
    Choices choices = {.title = "Add a pack"};
    for (int i = 0; i < int_min((int)view->received.count, CHOICES_MAX - 1); i++) {
        choices_add(&choices, folder_name_in(view->received.items[i]), "", ITEM_RECEIVED + i);
    }
    choices_add(&choices, "Another file, or pasted text", "", ITEM_ADD);
    return choices.count > 1 ? choice_screen_create(&choices) : ask_for_pack(view, "", NULL);
}

/* The screen that `message` opens for making or adding a pack, or NULL. */
static Screen *open_for_new_pack(PackList *view, const Message *message)
{
    const Action action = message_action(message);
    if (message->event.kind == EVENT_PASTE) {
        return ask_for_pack(view, "", message);
    }
    if (message->item == ITEM_ADD) {
        return ask_for_pack(view, "", NULL);
    }
    if (message->item >= ITEM_RECEIVED) {
        return ask_for_pack(view, view->received.items[message->item - ITEM_RECEIVED], NULL);
    }
    if (action == ACTION_NEXT) {
        return offer_received(view);
    }
    return action == ACTION_MODE ? pack_maker_create(view->services, false, show_new_pack, view)
                                 : NULL;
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
        Error error;
        if (!file_delete(focused(view)->path, &error)) {
            services_notify(view->services, "Cannot delete it: %s", error.cause);
        }
        read_library(view, "");
        return STAY;
    }
    Screen *const next = view->services->is_kiosk ? NULL : open_for_new_pack(view, message);
    if (next != NULL) {
        return PUSH(next);
    }
    if (action == ACTION_SHARE && is_own(focused(view))) {
        services_copy(view->services, focused(view)->path);
        services_notify(view->services, "Send this file: %s", focused(view)->path);
    }
    if (action == ACTION_HURRY && focused(view)->pack != NULL) {
        return PUSH(room_screen_create_sprint(view->services, 0, focused(view)->pack));
    }
    if (list_choose(&view->list, message)) {
        return PUSH(open_map(view));
    }
    if (action == ACTION_UNDO && is_own(focused(view))) {
        return PUSH(ask_before_deleting(view));
    }
    list_move(&view->list, message);
    return action_dismisses(action) ? POP : STAY;
}

static void write_row(const void *context, int index, TableRow *row)
{
    const PackList *const view = context;
    const LibraryEntry *const entry = pack_library_read(&view->library, index);
    const Pack *const pack = entry->pack;
    row_say(row, 0, STYLE_STRONG, "%s", title_of(entry));
    if (pack == NULL) {
        row_say(row, TABLE_NOTE, STYLE_MUTED, "Not a valid pack: see line %d",
                int_max(entry->problem.line, 1));
        return;
    }
    Score bests[PACK_LEVELS_MAX];
    const bool has_author = pack_has_author(pack);
    row_say(row, 1, STYLE_PRIZE, "★ %d of %d",
            profile_pack(store_profile(view->services->store), pack, bests),
            STARS_MAX * pack->count);
    row_say(row, TABLE_NOTE, STYLE_MUTED, "%d level%s%s%s%s", pack->count, text_plural(pack->count),
            entry->path == NULL ? ", built in"
            : entry->is_shared  ? ", the club's"
                                : "",
            has_author ? " by " : "", has_author ? pack->author : "");

    /* Editions of one pack are told apart by their files. */
    char *const note = row->cells[TABLE_NOTE].text;
    const char *const file = is_own(entry) ? folder_name_in(entry->path) : "";
    if (*file != '\0' && text_width(note) + text_width(file) <= row->stretch) {
        text_format(note, sizeof row->cells[0].text, "%s · %s", note, file);
    }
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
        const Area picture = viewport_fit(&frame->grid.look, (Area){column + 1, area.row + 1,
                                                                    width - 2, area.height - 2})
                                 .area;
        widget_border_around(frame, picture);
        widget_thumbnail(frame, picture, pack->game, pack_level(pack, number),
                         pack_scenery_of(pack, number));
    }
}

static void draw(Screen *screen, Frame *frame)
{
    PackList *const view = (PackList *)screen;
    const LibraryEntry *const entry = focused(view);
    const Offer offers[] = {{ACTION_CONFIRM, "open"},
                            {ACTION_HURRY, "sprint"},
                            {view->services->is_kiosk ? ACTION_NONE : ACTION_MODE, "make"},
                            {ACTION_NEXT, "add"},
                            {is_own(entry) ? ACTION_SHARE : ACTION_NONE, "send"},
                            {ACTION_UNDO, "delete"},
                            {0}};
    widget_status_line(frame, "Packs", "", NULL, 1);
    widget_key_row(frame, offers);

    static const Column COLUMNS[] = {{.stretches = true}, {.width = 12, .is_right = true}};
    const Table table = {COLUMNS, COUNT_OF(COLUMNS), write_row, view, .pitch = ENTRY_ROWS};
    const Area body = area_inset(frame_body(frame), 1, 0);
    const int pictures = body.height > PICTURE_ROWS_MIN + 2 * ENTRY_ROWS + 1 ? PICTURE_ROWS_MIN : 0;
    const int shown = int_min((body.height - pictures - 1) / ENTRY_ROWS, view->list.count);
    Band bands[] = {{.rows = pictures, .width = LIST_WIDTH_MAX},
                    {.rows = table_height(&table, shown) + 1, .width = LIST_WIDTH_MAX}};
    stack_lay_out(body, bands, COUNT_OF(bands), 1);
    if (pictures > 0 && entry->pack != NULL) {
        draw_pictures(entry->pack, frame, bands[0].area);
    }
    table_draw(&table, &view->list, frame, bands[1].area);
}

static const char *help(const Screen *screen)
{
    if (((const PackList *)screen)->services->is_kiosk) {
        return "A pack is a set of levels with its own map, stars and scores. A sprint races five "
               "of them.\n";
    }
    return "A pack is a set of levels with its own map, stars and scores. Its author's best "
           "flights are its medals.\n"
           "\n"
           "sprint\trace others over five of its levels\n"
           "make\tone from your own levels\n"
           "add\ta friend's; or drop its file here\n"
           "send\tshows where a pack's file is\n"
           "\n"
           "A file that you play with --pack is listed too.\n";
}

static void release(Screen *screen)
{
    PackList *const view = (PackList *)screen;
    pack_library_release(&view->library);
    paths_release(&view->received);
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
    read_library(view, path);
    return &view->screen;
}
