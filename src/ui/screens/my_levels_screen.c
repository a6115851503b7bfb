#include "ui/screens/my_levels_screen.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "core/scalar.h"
#include "games/level_editor.h"
#include "games/pack_file.h"
#include "store/file.h"
#include "store/levels/level_folder.h"
#include "ui/dialogs/choice_screen.h"
#include "ui/dialogs/code_screen.h"
#include "ui/dialogs/prompt_screen.h"
#include "ui/screens/course_screen.h"
#include "ui/screens/editor/editor_screen.h"
#include "ui/screens/map_screen.h"
#include "ui/widgets/bars.h"
#include "ui/widgets/notices_view.h"
#include "ui/widgets/stack.h"
#include "ui/widgets/table.h"
#include "ui/widgets/text_field.h"

enum {
    LIST_WIDTH = 26,
    STACKED_ROWS_MIN = 18,
    ITEM_DELETE = INT_MAX, /* the other items are rows */
};

typedef struct {
    char *path;
    char title[96]; /* the level's name, or else the file's; empty until it is first in view */
} LevelRow;

/* The first row makes a new level; the entries follow. */
typedef struct {
    Screen screen;
    Services *services;
    const Game *game;
    char *folder;
    LevelRow *entries;
    List list;
    char *to_delete; /* the path that was last asked about deleting */

    /* The row with the focus. */
    Buffer text;
    bool is_valid;
    Error problem;
} MyLevels;

static void load_focus(MyLevels *mine)
{
    const char *const path = mine->entries[mine->list.focus].path;
    buffer_clear(&mine->text);
    buffer_print(&mine->text, "%s", mine->game->levels->editor->blank);
    mine->is_valid =
        path == NULL || level_folder_read(mine->game, path, &mine->text, &mine->problem);
}

/* A file is read only once its row is in view, as there may be thousands. */
static const char *title_of(const MyLevels *mine, int row)
{
    LevelRow *const entry = &mine->entries[row];
    if (entry->title[0] == '\0') {
        Buffer text = {0};
        Error problem; /* it is shown when the row has the focus */
        const LevelFacts facts = level_folder_read(mine->game, entry->path, &text, &problem)
                                     ? game_level_facts(mine->game, text.bytes)
                                     : (LevelFacts){0};
        text_format(entry->title, sizeof entry->title, "%s",
                    facts.name[0] != '\0' ? facts.name : folder_name_in(entry->path));
        buffer_release(&text);
    }
    return entry->title;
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
    Paths paths = level_folder_list(mine->folder);
    const int found = (int)paths.count;
    forget_entries(mine);
    mine->list.count = found + 1;
    mine->list.focus = int_min(mine->list.focus, found);
    mine->entries = memory_zeroed((size_t)found + 1, sizeof(LevelRow));
    mine->entries[0] = (LevelRow){NULL, "+ Make a level"};
    for (int i = 0; i < found; i++) {
        mine->entries[i + 1].path = memory_copy_text(paths.items[i]);
    }
    paths_release(&paths);
    load_focus(mine);
}

static Screen *edit(const MyLevels *mine)
{
    const char *const path = mine->entries[mine->list.focus].path;
    if (path == NULL) {
        return editor_screen_create_copy(mine->services, mine->game, NULL);
    }
    Error error;
    Screen *const editor = editor_screen_create(mine->services, mine->game, path, &error);
    if (editor == NULL) {
        services_notify(mine->services, "Cannot edit it: %s", error.cause);
    }
    return editor;
}

static Transition accept_code(void *context, const char *code, Error *error)
{
    MyLevels *const mine = context;
    Buffer level = {0};
    const bool is_kept =
        mine->game->levels->decode(code, &level, error) &&
        services_keep_level(mine->services, mine->game, buffer_text(&level), error);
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

static Transition accept_title(void *context, const char *title, Error *error)
{
    const MyLevels *const mine = context;
    char *const path = level_folder_make_pack(mine->folder, mine->game, title,
                                              store_name(mine->services->store), error);
    if (path == NULL) {
        return STAY;
    }
    services_notify(mine->services, "Saved as %s", path);
    Screen *const packs = map_screen_list_packs(mine->services, path);
    free(path);
    return REPLACE(packs);
}

static Screen *ask_for_title(MyLevels *mine)
{
    const Prompt prompt = {"New pack",   "Name a pack of all these levels.",
                           "make it",    PACK_TITLE_SIZE - 1,
                           accept_title, mine};
    return prompt_screen_create(prompt, "");
}

static Screen *ask_before_deleting(MyLevels *mine)
{
    const LevelRow *const entry = &mine->entries[mine->list.focus];
    free(mine->to_delete);
    mine->to_delete = memory_copy_text(entry->path);
    char question[120];
    text_format(question, sizeof question, "Delete %.30s for good?",
                title_of(mine, mine->list.focus));
    return choice_screen_ask("Delete", question, "Keep it", NO_ITEM, "Delete it", ITEM_DELETE);
}

static void delete_level(MyLevels *mine)
{
    Error error;
    if (!file_delete(mine->to_delete, &error)) {
        services_notify(mine->services, "Cannot delete it: %s", error.cause);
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
        return PUSH(course_screen_create(mine->services,
                                         course_of_level(mine->game, buffer_text(&mine->text))));
    }
    if (action == ACTION_SHARE && focus > 0 && mine->is_valid) {
        return PUSH(code_screen_create(mine->services, mine->game, buffer_text(&mine->text)));
    }
    if (action == ACTION_REVEAL && focus > 0 && mine->is_valid) {
        return PUSH(
            editor_screen_create_copy(mine->services, mine->game, buffer_text(&mine->text)));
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

static void write_row(const void *mine, int index, TableRow *row)
{
    row_say(row, 0, STYLE_PLAIN, "%s", title_of(mine, index));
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
    table_draw(&(Table){&(Column){.stretches = true}, 1, write_row, mine, .pitch = 1}, &mine->list,
               frame, area_inset((Area){0, body.row, width, height}, 1, 1));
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
    free(mine->folder);
}

static const ScreenType MY_LEVELS_SCREEN = {
    .handle = handle,
    .draw = draw,
    .help = help,
    .set_covered = set_covered,
    .release = release,
};

Screen *my_levels_screen_create(Services *services, const Game *game)
{
    char *const folder = store_levels_folder(services->store);
    if (folder == NULL) {
        services_notify(services, "There is no home folder to keep levels in");
        return NULL;
    }
    MyLevels *const mine = memory_zeroed(1, sizeof *mine);
    mine->screen.type = &MY_LEVELS_SCREEN;
    mine->services = services;
    mine->game = game;
    mine->folder = folder;
    scan(mine);
    return &mine->screen;
}
