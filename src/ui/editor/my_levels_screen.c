#include "ui/editor/my_levels_screen.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/arrow/editor/editor.h"
#include "games/pack_file.h"
#include "games/registry.h"
#include "store/file.h"
#include "store/folder.h"
#include "ui/editor/editor_screen.h"
#include "ui/editor/my_levels.h"
#include "ui/play/play_screen.h"
#include "ui/screens/choice_screen.h"
#include "ui/screens/code_screen.h"
#include "ui/screens/map_screen.h"
#include "ui/screens/prompt_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/list.h"
#include "ui/widgets/notices_view.h"
#include "ui/widgets/text_field.h"
#include "ui/widgets/widgets.h"

enum {
    LIST_WIDTH = 26,
    STACKED_ROWS_MIN = 18,
    ITEM_DELETE = INT_MAX, /* the other items are rows */
};

typedef struct {
    char *path;
    char title[96]; /* the level's name, or else the file's */
} Entry;

/* The first row makes a new level; the entries follow. */
typedef struct {
    Screen screen;
    Services *services;
    const Game *game;
    Entry *entries;
    List list;
    char *to_delete; /* the path that was last asked about deleting */

    /* The row with the focus. */
    Buffer text;
    LevelFacts facts;
    bool is_valid;
    Error problem;
} MyLevels;

static void load(MyLevels *mine, const char *path)
{
    const Game *const game = mine->game;
    buffer_clear(&mine->text);
    buffer_print(&mine->text, "%s", EDITOR_BLANK_LEVEL);
    mine->is_valid = (path == NULL || file_read(path, FILE_OWN, LEVEL_TEXT_MAX, &mine->text,
                                                &mine->problem) == FILE_READ) &&
                     game->levels->examine(buffer_text(&mine->text), &mine->facts, &mine->problem);
}

static void load_focus(MyLevels *mine)
{
    load(mine, mine->entries[mine->list.focus].path);
}

static void forget_entries(MyLevels *mine)
{
    for (int i = 0; i < mine->list.count; i++) {
        free(mine->entries[i].path);
    }
    free(mine->entries);
}

static void scan(MyLevels *mine)
{
    Paths paths = my_levels_list(mine->services);
    const int found = (int)paths.count;
    forget_entries(mine);
    mine->list.count = found + 1;
    mine->list.focus = int_min(mine->list.focus, found);
    mine->entries = memory_zeroed((size_t)found + 1, sizeof(Entry));
    mine->entries[0] = (Entry){NULL, "+ Make a level"};
    for (int i = 0; i < found; i++) {
        Entry *const entry = &mine->entries[i + 1];
        entry->path = memory_copy_text(paths.items[i]);
        load(mine, entry->path);
        text_format(entry->title, sizeof entry->title, "%s",
                    mine->is_valid && *mine->facts.name != '\0' ? mine->facts.name
                                                                : folder_name_in(entry->path));
    }
    paths_release(&paths);
    load_focus(mine);
}

static Screen *edit(const MyLevels *mine)
{
    const char *const path = mine->entries[mine->list.focus].path;
    if (path == NULL) {
        return editor_screen_create_copy(mine->services, NULL);
    }
    Error error;
    Screen *const editor = editor_screen_create(mine->services, path, &error);
    if (editor == NULL) {
        services_notify(mine->services, "Cannot edit it: %s", error.cause);
    }
    return editor;
}

static Transition accept_code(void *context, const char *code, Error *error)
{
    MyLevels *const mine = context;
    Buffer level = {0};
    const bool is_kept = mine->game->levels->decode(code, &level, error) &&
                         my_levels_keep(mine->services, buffer_text(&level), error);
    buffer_release(&level);
    return is_kept ? POP : STAY;
}

static Screen *ask_for_code(MyLevels *mine)
{
    const Prompt prompt = {"Share code", "Paste the code of a friend's level.",
                           "keep",       TEXT_FIELD_SIZE,
                           accept_code,  mine};
    return prompt_screen_create(prompt, "");
}

static Transition accept_title(void *services, const char *title, Error *error)
{
    char *const path = my_levels_make_pack(services, title, error);
    Screen *const packs = path != NULL ? map_screen_list_packs(services, path) : NULL;
    free(path);
    return REPLACE(packs);
}

static Screen *ask_for_title(const MyLevels *mine)
{
    const Prompt prompt = {"New pack",   "Name a pack of all these levels.",
                           "make it",    PACK_TITLE_SIZE - 1,
                           accept_title, mine->services};
    return prompt_screen_create(prompt, "");
}

static Screen *ask_before_deleting(MyLevels *mine)
{
    const Entry *const entry = &mine->entries[mine->list.focus];
    free(mine->to_delete);
    mine->to_delete = memory_copy_text(entry->path);
    char question[120];
    text_format(question, sizeof question, "Delete %.30s for good?", entry->title);
    return choice_screen_ask("Delete", question, "Keep it", NO_ITEM, "Delete it", ITEM_DELETE);
}

static void delete_level(MyLevels *mine)
{
    if (unlink(mine->to_delete) != 0) {
        services_notify(mine->services, "Cannot delete it: %s", strerror(errno));
    }
    scan(mine);
}

static Transition handle(Screen *screen, const Message *message)
{
    MyLevels *const mine = (MyLevels *)screen;
    const Action action = message_action(message);
    const int focus = mine->list.focus;
    if (message->item == ITEM_DELETE) {
        delete_level(mine);
        return STAY;
    }
    if (action == ACTION_UNDO && focus > 0) {
        return PUSH(ask_before_deleting(mine));
    }
    if (action == ACTION_CONFIRM || (action == ACTION_TAP && focus == 0) ||
        message->item == focus || message->item == 0) {
        mine->list.focus = message->item == 0 ? 0 : focus;
        return PUSH(edit(mine));
    }
    if (action == ACTION_TAP && mine->is_valid) {
        return PUSH(play_screen_create(mine->services,
                                       source_custom(mine->game, buffer_text(&mine->text))));
    }
    if (action == ACTION_SHARE && focus > 0 && mine->is_valid) {
        return PUSH(code_screen_create(mine->services, mine->game, buffer_text(&mine->text)));
    }
    if (action == ACTION_REVEAL && focus > 0 && mine->is_valid) {
        return PUSH(editor_screen_create_copy(mine->services, buffer_text(&mine->text)));
    }
    if (action == ACTION_NEXT) {
        return PUSH(ask_for_code(mine));
    }
    if (action == ACTION_MODE && mine->list.count > 1) {
        return PUSH(ask_for_title(mine));
    }
    mine->list.focus = message->item != NO_ITEM ? message->item : focus;
    list_move(&mine->list, message);
    if (mine->list.focus != focus) {
        load_focus(mine);
    }
    return action == ACTION_BACK ? POP : STAY;
}

static void draw_preview(const MyLevels *mine, Frame *frame, Area room)
{
    const Area picture = viewport_fit(room).area;
    const char *const path = mine->entries[mine->list.focus].path;
    widget_border_around(frame, picture);
    grid_write_centred(&frame->grid,
                       (Area){room.column - 1, picture.row + picture.height + 1, room.width + 2, 1},
                       path != NULL ? strrchr(path, '/') + 1 : "", STYLE_MUTED);
    if (mine->is_valid) {
        widget_thumbnail(frame, picture, mine->game, buffer_text(&mine->text), 0);
        return;
    }
    char problem[sizeof mine->problem.cause + 16];
    text_format(problem, sizeof problem, "Line %d: %s", mine->problem.line, mine->problem.cause);
    notices_draw_message(frame, mine->problem.line > 0 ? problem : mine->problem.cause);
}

static void draw(Screen *screen, Frame *frame)
{
    MyLevels *const mine = (MyLevels *)screen;
    const Offer on_new[] = {{ACTION_CONFIRM, "edit"},
                            {ACTION_NEXT, "add a code"},
                            {mine->list.count > 1 ? ACTION_MODE : ACTION_NONE, "make a pack"},
                            {0}};
    static const Offer on_level[] = {{ACTION_CONFIRM, "edit"},     {ACTION_TAP, "play"},
                                     {ACTION_SHARE, "share"},      {ACTION_REVEAL, "copy"},
                                     {ACTION_UNDO, "delete"},      {ACTION_NEXT, "add a code"},
                                     {ACTION_MODE, "make a pack"}, {0}};
    widget_status_line(frame, "My levels", "", NULL, 1);
    widget_key_row(frame, mine->list.focus > 0 ? on_level : on_new);

    /* The preview goes beside the list, or under it on a screen that is narrow and tall. */
    const Area body = frame_body(frame);
    const bool is_stacked = frame_is_narrow(frame) && body.height >= STACKED_ROWS_MIN;
    const int width = is_stacked ? body.width : int_min(LIST_WIDTH, body.width / 2 + 2);
    const int height = is_stacked ? body.height / 2 : body.height;
    const Area preview = is_stacked
                             ? (Area){2, body.row + height, width - 4, height - 3}
                             : (Area){width + 2, body.row + 2, body.width - width - 4, height - 4};
    Area row = {1, body.row + 1, width - 2, height - 2};
    const int end = list_lay_out(&mine->list, frame, row);
    row.height = 1;
    for (int i = mine->list.first; i < end; i++, row.row++) {
        const Style style = i == mine->list.focus ? STYLE_SELECTED : STYLE_PLAIN;
        grid_fill(&frame->grid, row, ' ', style);
        grid_write_within(&frame->grid, row.column + 1, row.row, row.width - 2,
                          mine->entries[i].title, style);
        frame_mark_item(frame, row, i);
    }
    draw_preview(mine, frame, preview);
}

static const char *help(const Screen *screen)
{
    (void)screen;
    return "Your levels are text files in swerve/levels, under $XDG_DATA_HOME or else "
           "~/.local/share. Any that you put there show up here.\n"
           "\n"
           "A pack holds all of them in one file for a friend, in the order of their files' "
           "names.\n";
}

static void set_covered(Screen *screen, bool is_covered)
{
    if (!is_covered) {
        scan((MyLevels *)screen);
    }
}

static void release(Screen *screen)
{
    MyLevels *const mine = (MyLevels *)screen;
    forget_entries(mine);
    buffer_release(&mine->text);
    free(mine->to_delete);
}

static const ScreenType MY_LEVELS_SCREEN = {
    .handle = handle,
    .draw = draw,
    .help = help,
    .set_covered = set_covered,
    .release = release,
};

Screen *my_levels_screen_create(Services *services)
{
    char *const folder = store_levels_folder(services->store);
    if (folder == NULL) {
        services_notify(services, "There is no home folder to keep levels in");
        return NULL;
    }
    MyLevels *const mine = memory_zeroed(1, sizeof *mine);
    mine->screen.type = &MY_LEVELS_SCREEN;
    mine->services = services;
    mine->game = registry_game_with_levels();
    free(folder);
    scan(mine);
    return &mine->screen;
}
